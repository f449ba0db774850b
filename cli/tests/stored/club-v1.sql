PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "_sqlx_migrations" VALUES(1,'club','2026-12-29 13:36:06',1,X'2A591B047FD1962A48A789DE5A6720C907873F62A7ACDF738705E18E95A69DBDB39B15513884B3F2162BB3498B2DE73F',4632591);
CREATE TABLE bests (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    list TEXT NOT NULL,
    score BIGINT NOT NULL,
    began BIGINT NOT NULL,
    game TEXT NOT NULL,
    expires BIGINT,
    PRIMARY KEY (player, list)
);
INSERT INTO "bests" VALUES(8027207455764480,'easy bbbv_s all 0',-333333,1798551366341,'ab52eeaafdc2441b',NULL);
INSERT INTO "bests" VALUES(8027207455764480,'easy bbbv_s day 20816',-333333,1798551366341,'ab52eeaafdc2441b',1798675200000);
INSERT INTO "bests" VALUES(8027207455764480,'easy bbbv_s week 20815',-333333,1798551366341,'ab52eeaafdc2441b',1799107200000);
INSERT INTO "bests" VALUES(8027207455764480,'easy time all 0',30000,1798551366341,'ab52eeaafdc2441b',NULL);
INSERT INTO "bests" VALUES(8027207455764480,'easy time day 20816',30000,1798551366341,'ab52eeaafdc2441b',1798675200000);
INSERT INTO "bests" VALUES(8027207455764480,'easy time week 20815',30000,1798551366341,'ab52eeaafdc2441b',1799107200000);
INSERT INTO "bests" VALUES(2514024244853676,'easy bbbv_s all 0',-400000,1798551366352,'5b5b26edd71756d1',NULL);
INSERT INTO "bests" VALUES(2514024244853676,'easy bbbv_s day 20816',-400000,1798551366352,'5b5b26edd71756d1',1798675200000);
INSERT INTO "bests" VALUES(2514024244853676,'easy bbbv_s week 20815',-400000,1798551366352,'5b5b26edd71756d1',1799107200000);
INSERT INTO "bests" VALUES(2514024244853676,'easy time all 0',40000,1798551366352,'5b5b26edd71756d1',NULL);
INSERT INTO "bests" VALUES(2514024244853676,'easy time day 20816',40000,1798551366352,'5b5b26edd71756d1',1798675200000);
INSERT INTO "bests" VALUES(2514024244853676,'easy time week 20815',40000,1798551366352,'5b5b26edd71756d1',1799107200000);
CREATE TABLE dailies (
    day BIGINT PRIMARY KEY,
    seed BIGINT NOT NULL
);
INSERT INTO "dailies" VALUES(20816,411910955145147735);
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
INSERT INTO "games" VALUES('ab52eeaafdc2441b',8027207455764480,'easy','ranked',1798551366341,30000,10,0,NULL,NULL,1);
INSERT INTO "games" VALUES('5b5b26edd71756d1',2514024244853676,'easy','ranked',1798551366352,40000,16,0,NULL,NULL,1);
INSERT INTO "games" VALUES('4a52029dda5ef589',2514024244853676,'daily','open',1798551366362,0,0,0,'2514024244853676 daily 20816',1798588800000,1);
CREATE TABLE logs (
    game TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    ruleset TEXT NOT NULL,
    -- The true mines, as a line of a log.
    deal TEXT,
    lines TEXT NOT NULL
);
INSERT INTO "logs" VALUES('ab52eeaafdc2441b','classic 9x9x10 square no_guess chance','0 deal 41 0 - AAIIDChIgAACAAA
','0 date 1800000000000
0 by mouse
0 trail CQCwAZAB
0 deal 41 0 - AAIIDChIgAACAAA
30000 trail CbDqARBQ
30000 o 0 2
30000 trail CbDqARAQ
30000 o 0 0
30000 trail CbDqATBw
30000 o 1 3
30000 trail CbDqARCQAQ
30000 o 0 4
30000 trail CbDqAZACkAE
30000 o 8 4
30000 trail CbDqARCwAQ
30000 o 0 5
30000 trail CbDqARDQAQ
30000 o 0 6
30000 trail CbDqARDwAQ
30000 o 0 7
30000 trail CbDqATDwAQ
30000 o 1 7
30000 trail CbDqARCQAg
30000 o 0 8
30000 trail CbDqAVCQAg
30000 o 2 8
');
INSERT INTO "logs" VALUES('5b5b26edd71756d1','classic 9x9x10 square no_guess chance','0 deal 20 0 - AAACAUIAkAgYCAA
','0 date 1800000000000
0 by mouse
0 trail CQBQUA
0 deal 20 0 - AAACAUIAkAgYCAA
40000 trail CcC4AvABUA
40000 o 7 2
40000 trail CcC4ApACUA
40000 o 8 2
40000 trail CcC4AtABkAE
40000 o 6 4
40000 trail CcC4AlCwAQ
40000 o 2 5
40000 trail CcC4AtABsAE
40000 o 6 5
40000 trail CcC4AhDQAQ
40000 o 0 6
40000 trail CcC4AlDQAQ
40000 o 2 6
40000 trail CcC4AnDQAQ
40000 o 3 6
40000 trail CcC4ApAB0AE
40000 o 4 6
40000 trail CcC4AtAB0AE
40000 o 6 6
40000 trail CcC4AhDwAQ
40000 o 0 7
40000 trail CcC4AjDwAQ
40000 o 1 7
40000 trail CcC4AlDwAQ
40000 o 2 7
40000 trail CcC4ApACEA
40000 o 8 0
40000 trail CcC4AvABcA
40000 o 7 3
40000 trail CcC4ApACcA
40000 o 8 3
40000 trail CcC4ApACsAE
40000 o 8 5
40000 trail CcC4AvAB0AE
40000 o 7 6
40000 trail CcC4ApAC0AE
40000 o 8 6
40000 trail CcC4AnDwAQ
40000 o 3 7
40000 trail CcC4AtAB8AE
40000 o 6 7
40000 trail CcC4AvAB8AE
40000 o 7 7
40000 trail CcC4AhCQAg
40000 o 0 8
40000 trail CcC4ApABkAI
40000 o 4 8
40000 trail CcC4ArABkAI
40000 o 5 8
');
INSERT INTO "logs" VALUES('4a52029dda5ef589','classic 9x9x10 square no_guess:standard chance','0 deal 60 1 - ACAggAIGAgIAEgA
','');
CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    -- The same for names that look alike.
    name_key TEXT NOT NULL UNIQUE,
    password_hash TEXT,
    banned BIGINT NOT NULL,
    joined BIGINT NOT NULL
);
INSERT INTO "players" VALUES(8027207455764480,'Ada','ada','$argon2id$v=19$m=19456,t=2,p=1$KvH7t8DEr2bBX6G/YsetEA$Qm28rikYaGyl80+176t+x8cmFGhld/JF344TzwHprRE',0,1798551366272);
INSERT INTO "players" VALUES(2514024244853676,'小波','小波',NULL,0,1798551366277);
CREATE TABLE room_entries (
    room TEXT NOT NULL,
    number BIGINT NOT NULL,
    -- Only an entry that holds all of the room has a date. Those before it are no longer needed.
    snapshot BIGINT,
    body TEXT NOT NULL,
    PRIMARY KEY (room, number)
);
INSERT INTO "room_entries" VALUES('H6D63T',1,1798551366366,'{"before":{"setup":{"kind":{"race":{"rounds":1}},"board":[[9,9,10],"square"]},"members":[],"next_seat":0,"founder":8027207455764480,"host":null,"rounds":[],"rounds_begun":0,"now":1798551366366},"events":[]}');
INSERT INTO "room_entries" VALUES('H6D63T',2,NULL,'{"events":[[1798551366369,{"arrive":[8027207455764480,14224506726300605208]}]]}');
INSERT INTO "room_entries" VALUES('H6D63T',3,NULL,'{"events":[[1798551366385,{"arrive":[2514024244853676,1392431578871094460]}]]}');
INSERT INTO "room_entries" VALUES('H6D63T',4,1798551366419,'{"before":{"setup":{"kind":{"race":{"rounds":1}},"board":[[9,9,10],"square"]},"members":[{"seat":0,"player":8027207455764480,"connection":14224506726300605208,"presence":"here","seen":1798551366369,"plays":true},{"seat":1,"player":2514024244853676,"connection":1392431578871094460,"presence":"here","seen":1798551366385,"plays":true}],"next_seat":2,"founder":8027207455764480,"host":0,"rounds":[],"rounds_begun":0,"now":1798551366385},"events":[[1798551366402,{"start":[8027207455764480,{"kind":{"race":{"rounds":1}},"board":[[9,9,10],"square"]},{"mines":[16,1,130,32,68,32,0,68,0,0,0],"start":40,"grade":"gentle","stairs":null,"digs":null}]}]]}');
INSERT INTO "room_entries" VALUES('H6D63T',5,NULL,'{"events":[[1798551369457,"tick"]]}');
INSERT INTO "room_entries" VALUES('H6D63T',6,NULL,'{"events":[[1798551369461,{"deed":[8027207455764480,{"moves":{"round":1,"from":0,"moves":[{"dig":[20]},{"dig":[10]},{"dig":[13]},{"dig":[5]},{"dig":[6]},{"dig":[22]},{"dig":[24]},{"dig":[25]},{"dig":[26]},{"dig":[35]},{"dig":[44]},{"dig":[53]}]}}]}],[1798551369461,{"deed":[8027207455764480,"end_round"]}]]}');
CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('Ns9HasrUlcpR4jf7VsIXjAlIs1+OAWrjqFXMMJxkst0',8027207455764480);
INSERT INTO "tokens" VALUES('no62rUAi74Gp9I+6Z0jO54D76HwHuEnY3K28SDUjy90',2514024244853676);
CREATE INDEX tokens_by_player ON tokens (player);
CREATE INDEX games_by_player ON games (player, began);
CREATE INDEX open_games ON games (expires) WHERE expires IS NOT NULL;
CREATE INDEX held_games ON games (began) WHERE status = 'held';
CREATE INDEX bests_in_order ON bests (list, score, began, player);
CREATE INDEX expiring_bests ON bests (expires) WHERE expires IS NOT NULL;
CREATE INDEX room_snapshots ON room_entries (room, number, snapshot) WHERE snapshot IS NOT NULL;
COMMIT;
