-- SQLite and PostgreSQL both read this. A released migration never changes. Dates are milliseconds
-- since 1970, in UTC.

CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    -- The same for names that look alike.
    name_key TEXT NOT NULL UNIQUE,
    password_hash TEXT,
    banned BIGINT NOT NULL,
    joined BIGINT NOT NULL
);

CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE
);
CREATE INDEX tokens_by_player ON tokens (player);

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    contest TEXT NOT NULL,
    status TEXT NOT NULL,
    began BIGINT NOT NULL,
    time_ms BIGINT NOT NULL,
    bbbv BIGINT NOT NULL,
    depth BIGINT NOT NULL,
    -- Allows a player one open game, and one try at each daily.
    slot TEXT UNIQUE,
    -- Only an open game has one.
    expires BIGINT,
    -- Counts the connections that took the game up. Only the latest may write.
    revision BIGINT NOT NULL
);
CREATE INDEX games_by_player ON games (player, began);
CREATE INDEX open_games ON games (expires) WHERE expires IS NOT NULL;
CREATE INDEX held_games ON games (began) WHERE status = 'held';

CREATE TABLE logs (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    ruleset TEXT NOT NULL,
    -- The true mines, as a line of a log.
    deal TEXT,
    lines TEXT NOT NULL
);

-- Each player's best game on each leaderboard. A lower score is better.
CREATE TABLE bests (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    list TEXT NOT NULL,
    score BIGINT NOT NULL,
    began BIGINT NOT NULL,
    game TEXT NOT NULL,
    expires BIGINT,
    PRIMARY KEY (player, list)
);
CREATE INDEX bests_in_order ON bests (list, score, began, player);
CREATE INDEX expiring_bests ON bests (expires) WHERE expires IS NOT NULL;

CREATE TABLE dailies (
    day BIGINT PRIMARY KEY,
    seed BIGINT NOT NULL
);

-- What has happened in each room, in the order that holds for every process.
CREATE TABLE room_entries (
    room TEXT NOT NULL,
    number BIGINT NOT NULL,
    -- Only an entry that holds all of the room has a date. Those before it are no longer needed.
    snapshot BIGINT,
    body TEXT NOT NULL,
    PRIMARY KEY (room, number)
);
CREATE INDEX room_snapshots ON room_entries (room, number, snapshot) WHERE snapshot IS NOT NULL;
