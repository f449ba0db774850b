//! The club under load, on loopback. With `MINESHAFT_TEST_POSTGRES` set, it is run on both engines.
//! An argument picks the parts whose names hold it. It reads `/proc`, so it needs Linux.

mod leaderboards;
mod load;
#[path = "../../tests/club/support/mod.rs"]
mod support;
mod times;

use self::load::Load;
use self::support::{Database, postgres};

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
            ("rooms of 8", Load::Rooms { race: 8, coop: 8 }, 1),
            ("races of 40 and co-op for 16", Load::Rooms { race: 40, coop: 16 }, 1),
            ("ranked games", Load::Ranked, 1),
            ("rooms of 8 across two processes", Load::Rooms { race: 8, coop: 8 }, 2),
        ];
        for (name, load, processes) in loads {
            if (processes == 1 || engine != "SQLite") && is_wanted(&format!("{engine}, {name}")) {
                load::run(&database().await, load, processes).await;
            }
        }
        if is_wanted(&format!("{engine}, leaderboards")) {
            leaderboards::run(&database().await).await;
        }
    }
}
