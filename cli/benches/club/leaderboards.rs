//! A million games by 100,000 players, all on one board and all of today. They go in as a backup.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::time::Instant;

use mineshaft_protocol::club::*;
use mineshaft_rules::Rng;
use serde_json::{Value, json};

use crate::hear;
use crate::support::*;
use crate::times::Times;

const PLAYERS: u64 = 100_000;
const GAMES_EACH: u64 = 10;
const REQUESTS: usize = 90;

pub async fn run(database: &Database) {
    let server = database.serve(&[]);
    // This real game gives the rows their shapes, and its player comes last on every list.
    let mut last = Client::join(&server.address, "Last").await;
    last.win(Contest::Easy, 900_000).await;
    write_backup(database);
    let began = Instant::now();
    database.operate(&["restore", "--replace", "million.jsonl"]);
    println!("  Restoring: {:.0} s", began.elapsed().as_secs_f64());
    if database.url.starts_with("postgres") {
        // Its own vacuuming would do this within minutes.
        execute(&database.url, "VACUUM").await;
    }
    let time = |query: &str| {
        let began = Instant::now();
        assert_eq!(server.entries(query).len(), PAGE as usize);
        began.elapsed()
    };
    let periods = || Period::ALL.iter().copied().cycle().take(REQUESTS);
    println!(
        "  The first page: {}",
        Times::from_iter(periods().map(|period| time(&format!("period={}", period.name()))))
    );
    println!(
        "  The page at place 50,000: {}",
        Times::from_iter(periods().map(|_| time("from=50000")))
    );
    let mut last = Client::connect(&server.address, &last.token).await;
    let mut times = Times::default();
    for period in periods() {
        let began = Instant::now();
        let list = List { contest: Contest::Easy, measure: Measure::Time, period };
        last.send(ToServer::Leaderboard { list, from: 0 }).await;
        assert_eq!(
            u64::from(hear!(last, ToPage::Leaderboard(page) => page.own.unwrap().rank)),
            PLAYERS + 1
        );
        times.add(began.elapsed());
    }
    println!("  The first page, with the asker's own place, which is last: {times}");
}

fn write_backup(database: &Database) {
    let real = Vec::from_iter(
        database.contents().lines().map(|line| serde_json::from_str::<Value>(line).unwrap()),
    );
    let mut file =
        BufWriter::new(File::create(database.folder.path().join("million.jsonl")).unwrap());
    let mut rng = Rng::new(1);
    let mut count = 0;
    let bests = Vec::from_iter(
        (0..PLAYERS).map(|_| (5_000 + u64::from(rng.below(60_000)), rng.next_seed() >> 8 << 4)),
    );
    writeln!(file, "{}", real[0]).unwrap();
    for row in &real[1..real.len() - 1] {
        let games = (0..PLAYERS).flat_map(|player| (0..GAMES_EACH).map(move |game| (player, game)));
        let copies = games.filter_map(|(player, game)| {
            let time = bests[player as usize].0 + 100 * game;
            let id = format!("{:016x}", bests[player as usize].1 + game);
            Some(match row[0].as_str()? {
                "players" if game == 0 => json!([
                    "players",
                    player,
                    format!("P{player}"),
                    format!("p{player}"),
                    null,
                    0,
                    row[6]
                ]),
                "games" => json!([
                    "games", id, player, row[3], row[4], row[5], time, row[7], 0, null, null, 1
                ]),
                "logs" => json!(["logs", id, row[2], row[3], row[4]]),
                "bests" if game == 0 => {
                    let score = row[3].as_i64()? as f64;
                    let score =
                        if score > 0.0 { time as f64 } else { score * 900_000.0 / time as f64 };
                    json!(["bests", player, row[2], score as i64, row[4], id, row[6]])
                }
                _ => return None,
            })
        });
        for row in [row.clone()].into_iter().chain(copies) {
            writeln!(file, "{row}").unwrap();
            count += 1;
        }
    }
    writeln!(file, "{}", json!({ "rows": count })).unwrap();
    file.flush().unwrap();
}
