//! The club under load, on loopback. With `MINESHAFT_TEST_POSTGRES` set, it is run on both engines.
//! An argument picks the parts whose names hold it. It reads `/proc`, so it needs Linux.

mod keeping;
mod leaderboards;
mod load;
#[path = "../../tests/club/support/mod.rs"]
mod support;
mod times;

use self::load::{Crowd, Load};
use self::support::{Database, postgres};

const USUAL: Crowd = Crowd { players: 2_000, processes: 1, keepers: 0 };
const SPLIT: Crowd = Crowd { processes: 2, ..USUAL };
const LARGE: Crowd = Crowd { players: 5_000, processes: 1, keepers: 500 };

fn main() {
    rlimit::increase_nofile_limit(16_384).unwrap();
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(run());
}

async fn run() {
    let filter =
        std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let is_wanted = |name: &str| name.contains(&filter).then(|| println!("\n{name}")).is_some();
    if postgres().is_none() {
        println!("PostgreSQL is left out, as MINESHAFT_TEST_POSTGRES is not set.");
    }
    for engine in ["SQLite"].into_iter().chain(postgres().map(|_| "PostgreSQL")) {
        let database = async || {
            if engine == "SQLite" { Database::sqlite() } else { Database::postgres().await }
        };
        let loads = [
            ("rooms of 8", Load::Rooms { race: 8, coop: 8 }, USUAL),
            ("races of 40 and co-op for 16", Load::Rooms { race: 40, coop: 16 }, USUAL),
            ("ranked games", Load::Ranked, USUAL),
            ("rooms of 8 across two processes", Load::Rooms { race: 8, coop: 8 }, SPLIT),
            ("5,000 in ranked play", Load::Ranked, LARGE),
            ("5,000 in small rooms", Load::Rooms { race: 8, coop: 8 }, LARGE),
        ];
        for (name, load, crowd) in loads {
            if (crowd.processes == 1 || engine != "SQLite")
                && is_wanted(&format!("{engine}, {name}"))
            {
                load::run(&database().await, load, crowd).await;
            }
        }
        if is_wanted(&format!("{engine}, leaderboards")) {
            leaderboards::run(&database().await).await;
        }
    }
}
