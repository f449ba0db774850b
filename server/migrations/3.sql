-- The round in which a racer's game was played. The bots of that round are a JSON list, since their games
-- are played again from the board.
CREATE TABLE race_rounds (
    game TEXT PRIMARY KEY REFERENCES races ON DELETE CASCADE,
    round TEXT NOT NULL,
    bots TEXT NOT NULL
);
CREATE INDEX games_of_rounds ON race_rounds (round);
