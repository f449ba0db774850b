mod challenges;
mod daily;
mod export;
mod medals;
mod misfits;
mod positions;
mod replays;
mod statistics;

use mineshaft_records::community::{self, File, Opened};
use mineshaft_records::record::Record;

/// Opens (0,0), flags the mine at (2,0), and chords (1,1), in 500 ms.
const GAME: &str = "Player: =王\nTimestamp: 4.6.2021.12:39:02:3390\nWidth: 3\nHeight: 2\nBoard:\n00*\n000
-9 mv (0 0)\n0 lc (8 8)\n0 lr (8 8)\n0.1 mv (40 8)\n0.2 rc (40 8)\n0.4 lc (24 24)\n0.5 lr (24 24)\n";

fn open(text: &str) -> Opened {
    community::open(&File {
        name: "a",
        bytes: text.as_bytes(),
        modified: 7,
        to_utc: &|local| local - 3_600_000,
    })
    .unwrap()
}

fn imported(text: &str) -> Record {
    let Opened::Game(log) = open(text) else { panic!("not a game") };
    Record::of(log).unwrap()
}
