-- The round in which a racer's game was played. The bots of that round are a JSON list, since their games
-- are played again from the board.
CREATE TABLE race_rounds (
    game TEXT PRIMARY KEY REFERENCES races ON DELETE CASCADE,
    round TEXT NOT NULL,
    bots TEXT NOT NULL
);
CREATE INDEX games_of_rounds ON race_rounds (round);

-- What the list of a player's devices shows.
CREATE TABLE devices (
    token TEXT PRIMARY KEY REFERENCES tokens ON DELETE CASCADE,
    name TEXT NOT NULL,
    seen BIGINT NOT NULL
);

-- Each signs one more device in. It goes with the token of the device that asked for it.
CREATE TABLE pairing_codes (
    token TEXT PRIMARY KEY REFERENCES tokens ON DELETE CASCADE,
    hash TEXT NOT NULL UNIQUE,
    expires BIGINT NOT NULL
);

-- A player has a row once they have been asked whether to keep their progress here.
CREATE TABLE progress_accounts (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    is_kept BIGINT NOT NULL,
    bytes BIGINT NOT NULL
);

CREATE TABLE progress (
    player BIGINT NOT NULL REFERENCES progress_accounts ON DELETE CASCADE,
    section TEXT NOT NULL,
    name TEXT NOT NULL,
    number BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (player, section, name)
);
CREATE UNIQUE INDEX progress_in_order ON progress (player, section, number);

-- Each number that was once a section's highest. A device that names another has seen a future that a
-- restore has undone.
CREATE TABLE progress_heads (
    player BIGINT NOT NULL REFERENCES progress_accounts ON DELETE CASCADE,
    section TEXT NOT NULL,
    head BIGINT NOT NULL,
    PRIMARY KEY (player, section, head)
);

-- When each player was last in the club. No backup holds it.
CREATE TABLE visits (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    seen BIGINT NOT NULL
);
CREATE INDEX latest_visits ON visits (seen);
