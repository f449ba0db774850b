-- The same for names that look alike, where name_key is the same for names that differ only in case.
-- The server fills in both for each player who has none.
ALTER TABLE players ADD COLUMN look_key TEXT;
CREATE UNIQUE INDEX players_by_look ON players (look_key);

-- Each lets its player sign in once without a password.
CREATE TABLE return_codes (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    hash TEXT NOT NULL,
    expires BIGINT NOT NULL
);

-- How long the server made the player wait.
ALTER TABLE games ADD COLUMN waited_ms BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN log_bytes BIGINT NOT NULL DEFAULT 0;

-- An open game's log goes on in these. They are moved to logs as it ends.
CREATE TABLE log_parts (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    first_byte BIGINT NOT NULL,
    part TEXT NOT NULL,
    PRIMARY KEY (game, first_byte)
);

-- When the first player who had seen a daily was deleted.
CREATE TABLE deleted_tries (
    contest TEXT NOT NULL,
    day BIGINT NOT NULL,
    deleted BIGINT NOT NULL,
    PRIMARY KEY (contest, day)
);

-- Its one row says when a server was last known to be up.
CREATE TABLE heartbeat (
    id BIGINT PRIMARY KEY,
    beat BIGINT NOT NULL
);

CREATE TABLE outages (
    began BIGINT PRIMARY KEY,
    ended BIGINT NOT NULL
);

-- The health check writes to its one row.
CREATE TABLE trial_writes (
    id BIGINT PRIMARY KEY,
    filler TEXT NOT NULL
);

ALTER TABLE room_entries ADD COLUMN written BIGINT;

-- A racer's round.
CREATE TABLE races (
    id TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    began BIGINT NOT NULL,
    ended BIGINT NOT NULL,
    place BIGINT NOT NULL,
    racers BIGINT NOT NULL,
    -- With the penalties. Only one who cleared the board has one.
    time_ms BIGINT,
    mines BIGINT NOT NULL,
    ruleset TEXT NOT NULL,
    lines TEXT NOT NULL
);
CREATE INDEX races_by_player ON races (player, began);
