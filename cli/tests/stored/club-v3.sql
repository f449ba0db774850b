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
INSERT INTO "_sqlx_migrations" VALUES(2,'club','2026-12-31 03:34:11',1,X'7463ED2BB653AEEAECA77122AC27B9D9DA717EA4A69BC92858CB39489D34D8CF338F4D23CFAB341D197E3F3592154062',4134709);
INSERT INTO "_sqlx_migrations" VALUES(3,'club','2026-12-31 15:33:20',1,X'9C1D00BB43E60608B81085A2FE1076541E98753E1DBEF7CC2883B9FB9DD3A07205340E8EB0DC2B270AA318C71125753B',15376601);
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
INSERT INTO "bests" VALUES(8027207455764480,'easy bbbv_s week 20815',-333333,1798551366341,'ab52eeaafdc2441b',1799107200000);
INSERT INTO "bests" VALUES(8027207455764480,'easy time all 0',30000,1798551366341,'ab52eeaafdc2441b',NULL);
INSERT INTO "bests" VALUES(8027207455764480,'easy time week 20815',30000,1798551366341,'ab52eeaafdc2441b',1799107200000);
INSERT INTO "bests" VALUES(2514024244853676,'easy bbbv_s all 0',-400000,1798551366352,'5b5b26edd71756d1',NULL);
INSERT INTO "bests" VALUES(2514024244853676,'easy bbbv_s week 20815',-400000,1798551366352,'5b5b26edd71756d1',1799107200000);
INSERT INTO "bests" VALUES(2514024244853676,'easy time all 0',40000,1798551366352,'5b5b26edd71756d1',NULL);
INSERT INTO "bests" VALUES(2514024244853676,'easy time week 20815',40000,1798551366352,'5b5b26edd71756d1',1799107200000);
CREATE TABLE dailies (
    day BIGINT PRIMARY KEY,
    seed BIGINT NOT NULL
);
INSERT INTO "dailies" VALUES(20816,411910955145147735);
INSERT INTO "dailies" VALUES(20818,-8444846344690511162);
CREATE TABLE deleted_tries (
    contest TEXT NOT NULL,
    day BIGINT NOT NULL,
    deleted BIGINT NOT NULL,
    PRIMARY KEY (contest, day)
);
INSERT INTO "deleted_tries" VALUES('daily',20818,1798688062506);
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
, waited_ms BIGINT NOT NULL DEFAULT 0, log_bytes BIGINT NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES('ab52eeaafdc2441b',8027207455764480,'easy','ranked',1798551366341,30000,10,0,NULL,NULL,1,0,0);
INSERT INTO "games" VALUES('5b5b26edd71756d1',2514024244853676,'easy','ranked',1798551366352,40000,16,0,NULL,NULL,1,0,0);
INSERT INTO "games" VALUES('4a52029dda5ef589',2514024244853676,'daily','abandoned',1798551366362,136684432,0,0,'2514024244853676 daily 20816',NULL,2,0,0);
INSERT INTO "games" VALUES('c9ff36721bc0f6f5',8230362868773177,'hard','open',1798688063569,0,0,0,'8230362868773177',1798774463569,1,0,11);
CREATE TABLE heartbeat (
    id BIGINT PRIMARY KEY,
    beat BIGINT NOT NULL
);
INSERT INTO "heartbeat" VALUES(1,1798731215466);
CREATE TABLE log_parts (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    first_byte BIGINT NOT NULL,
    part TEXT NOT NULL,
    PRIMARY KEY (game, first_byte)
);
INSERT INTO "log_parts" VALUES('c9ff36721bc0f6f5',0,'0 by mouse
');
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
INSERT INTO "logs" VALUES('c9ff36721bc0f6f5','classic 30x16x99 square no_guess chance','0 deal 325 3 - QAwABQHAUBiQoACAQgCoAIBGJCAIBhEcMhKJEQRAEBBBCBKgJIQ4BwAABthABgYgEEIQAChmBJQgAhSA
','');
CREATE TABLE outages (
    began BIGINT PRIMARY KEY,
    ended BIGINT NOT NULL
);
INSERT INTO "outages" VALUES(1798688052320,1798688060932);
INSERT INTO "outages" VALUES(1798688074684,1798731200842);
CREATE TABLE players (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    -- The same for names that look alike.
    name_key TEXT NOT NULL UNIQUE,
    password_hash TEXT,
    banned BIGINT NOT NULL,
    joined BIGINT NOT NULL
, look_key TEXT);
INSERT INTO "players" VALUES(8027207455764480,'Ada','ada','$argon2id$v=19$m=19456,t=2,p=1$KvH7t8DEr2bBX6G/YsetEA$Qm28rikYaGyl80+176t+x8cmFGhld/JF344TzwHprRE',0,1798551366272,'Ada');
INSERT INTO "players" VALUES(2514024244853676,'小波','小波',NULL,0,1798551366277,'小波');
INSERT INTO "players" VALUES(8230362868773177,'Cy','cy',NULL,0,1798688063265,'Cy');
INSERT INTO "players" VALUES(8057374161895438,'Dora','dora',NULL,0,1798731206131,'Dora');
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
INSERT INTO "races" VALUES('f1c1667bc0876c69',8057374161895438,1798731211203,1798731212074,1,2,871,0,'race 9x9x10 square no_guess chance','0 date 1798731211203
0 deal 40 0 - SBBAARIAQAABgAA
393 o 0 5
462 o 5 2
507 o 4 1
549 o 5 1
594 o 6 1
638 o 5 0
685 o 4 0
736 o 1 8
789 o 0 8
832 o 0 7
871 o 8 8
');
CREATE TABLE return_codes (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    hash TEXT NOT NULL,
    expires BIGINT NOT NULL
);
INSERT INTO "return_codes" VALUES(8230362868773177,'K/eA3u63PmVIPJ0A6Tq3XCRcLmNaq7DU6rArMen9zrU',1799292874673);
CREATE TABLE room_entries (
    room TEXT NOT NULL,
    number BIGINT NOT NULL,
    -- Only an entry that holds all of the room has a date. Those before it are no longer needed.
    snapshot BIGINT,
    body TEXT NOT NULL, written BIGINT,
    PRIMARY KEY (room, number)
);
INSERT INTO "room_entries" VALUES('H6D63T',56,1798688074007,'{"before":{"setup":{"kind":{"race":{"rounds":1}},"board":[[9,9,10],"square"]},"members":[{"seat":0,"player":8027207455764480,"connection":17851420954263882638,"presence":"here","seen":1798688073012,"plays":true},{"seat":1,"player":2514024244853676,"connection":1392431578871094460,"presence":"away","seen":1798551366385,"plays":true},{"seat":2,"player":8230362868773177,"connection":1538033292939514701,"presence":"here","seen":1798688073012,"plays":true}],"next_seat":3,"founder":8027207455764480,"host":0,"rounds":[],"earlier_matches":[[{"number":1,"setup":{"kind":{"race":{"rounds":1}},"board":[[9,9,10],"square"]},"cells":30,"racer_lives":null,"scores":[{"seat":0,"opened":30,"mines":0,"time":59},{"seat":1,"opened":0,"mines":0,"time":null}],"time":59}]],"rounds_begun":2,"now":1798688073856,"live":{"round":{"number":2,"setup":{"kind":{"race":{"rounds":1}},"board":[[9,9,10],"square"]},"cells":50,"racer_lives":3,"scores":[{"seat":0,"opened":6,"mines":0,"time":null},{"seat":2,"opened":0,"mines":0,"time":null}],"time":null},"dealt":{"mines":[4,64,32,10,4,0,0,9,32,8,0],"start":40,"grade":"standard","stairs":null,"digs":null},"positions":[{"open":[3,6,204,241,227,199,15,0,0,0,0],"flags":[0,0,0,0,0,0,0,0,0,0,0]},{"open":[0,0,192,241,227,199,15,0,0,0,0],"flags":[0,0,0,0,0,0,0,0,0,0,0]}],"made":[1,2688],"begins":1798688066869,"has_begun":true,"last_move":1798688073856,"downtime":4063}},"events":[[1798688073856,"tick"]]}',1798688074007);
CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('Ns9HasrUlcpR4jf7VsIXjAlIs1+OAWrjqFXMMJxkst0',8027207455764480);
INSERT INTO "tokens" VALUES('no62rUAi74Gp9I+6Z0jO54D76HwHuEnY3K28SDUjy90',2514024244853676);
INSERT INTO "tokens" VALUES('HNTeNbNTbmavSu5ymfr0iSayzPSbGGjIzmLoTNzNdlM',8027207455764480);
INSERT INTO "tokens" VALUES('CquLOaHn4cOtGsgObPgf/Bx9BIx5kFjuBNZkAsKdYKk',8230362868773177);
INSERT INTO "tokens" VALUES('5ja7dW87Nx9lxAZvY2qBz4g2/ZqNYWK49wOmufzKLTo',8057374161895438);
CREATE TABLE trial_writes (
    id BIGINT PRIMARY KEY,
    filler TEXT NOT NULL
);
CREATE TABLE race_rounds (
    game TEXT PRIMARY KEY REFERENCES races ON DELETE CASCADE,
    round TEXT NOT NULL,
    bots TEXT NOT NULL
);
INSERT INTO "race_rounds" VALUES('f1c1667bc0876c69','f1c1667bc0876c69','[{"bot":"amateur","id":"f1c1667bc0876c6a","place":2}]');
CREATE TABLE devices (
    token TEXT PRIMARY KEY REFERENCES tokens ON DELETE CASCADE,
    name TEXT NOT NULL,
    seen BIGINT NOT NULL
);
INSERT INTO "devices" VALUES('5ja7dW87Nx9lxAZvY2qBz4g2/ZqNYWK49wOmufzKLTo','Chrome, Linux',1798731206144);
CREATE TABLE pairing_codes (
    token TEXT PRIMARY KEY REFERENCES tokens ON DELETE CASCADE,
    hash TEXT NOT NULL UNIQUE,
    expires BIGINT NOT NULL
);
INSERT INTO "pairing_codes" VALUES('5ja7dW87Nx9lxAZvY2qBz4g2/ZqNYWK49wOmufzKLTo','Aa0Kpey/FpxuKXVK+zPc8avoEaUL6sFSDXylk/syM5c',1798731806831);
CREATE TABLE progress_accounts (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    is_kept BIGINT NOT NULL,
    bytes BIGINT NOT NULL
);
INSERT INTO "progress_accounts" VALUES(8057374161895438,1,319);
CREATE TABLE progress (
    player BIGINT NOT NULL REFERENCES progress_accounts ON DELETE CASCADE,
    section TEXT NOT NULL,
    name TEXT NOT NULL,
    number BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (player, section, name)
);
INSERT INTO "progress" VALUES(8057374161895438,'games','c092a5e1372bf96d',549388,319,'0 {"version":2,"data":{"id":"c092a5e1372bf96d","ruleset":"practice 3x1x1 square given chance","ended":1798731203025,"imported":null,"lines":"layout AQ\n0 date 1798731203025\n0 by mouse\n0 trail AQBQEAIAAAA\n0 o 2 0\n"}}');
CREATE TABLE progress_heads (
    player BIGINT NOT NULL REFERENCES progress_accounts ON DELETE CASCADE,
    section TEXT NOT NULL,
    head BIGINT NOT NULL,
    PRIMARY KEY (player, section, head)
);
INSERT INTO "progress_heads" VALUES(8057374161895438,'games',0);
CREATE TABLE visits (
    player BIGINT PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    seen BIGINT NOT NULL
);
INSERT INTO "visits" VALUES(8057374161895438,1798731206164);
CREATE INDEX tokens_by_player ON tokens (player);
CREATE INDEX games_by_player ON games (player, began);
CREATE INDEX open_games ON games (expires) WHERE expires IS NOT NULL;
CREATE INDEX held_games ON games (began) WHERE status = 'held';
CREATE INDEX bests_in_order ON bests (list, score, began, player);
CREATE INDEX expiring_bests ON bests (expires) WHERE expires IS NOT NULL;
CREATE INDEX room_snapshots ON room_entries (room, number, snapshot) WHERE snapshot IS NOT NULL;
CREATE UNIQUE INDEX players_by_look ON players (look_key);
CREATE INDEX races_by_player ON races (player, began);
CREATE INDEX games_of_rounds ON race_rounds (round);
CREATE UNIQUE INDEX progress_in_order ON progress (player, section, number);
CREATE INDEX latest_visits ON visits (seen);
COMMIT;
