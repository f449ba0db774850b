//! `stored/played-v1` is one browser's data after playing the first release: its local storage, its
//! database, an export from mid-game, and the CSV files that it wrote of them.

use std::cell::RefCell;

use mineshaft_descent::RunState;
use mineshaft_engine::bitmap;
use mineshaft_engine::log::GameId;
use mineshaft_engine::verify::GameResult;
use mineshaft_records::modes::ALL;
use mineshaft_records::record::Record;
use mineshaft_records::statistics::Totals;
use mineshaft_records::summary::Summary;
use mineshaft_records::{history, index};
use mineshaft_session::Session;
use mineshaft_session::save::{self, Slot};
use mineshaft_session::store::{Fault, Storage};

use crate::device::Browser;
use crate::memory::Memory;
use crate::player::{Player, covered};

const EXPORT: &str = include_str!("../stored/played-v1/export.jsonl");
const RECORDS: &str = include_str!("../stored/played-v1/records.jsonl");
const CSV: &str = include_str!("../stored/played-v1/records.csv");

fn storage(json: &str) -> Memory {
    Memory { items: RefCell::new(serde_json::from_str(json).unwrap()), ..Memory::default() }
}

fn released() -> Browser {
    let records =
        RECORDS.lines().map(|line| (Summary::of(&Record::from_line(line).unwrap()), line.into()));
    Browser {
        memory: storage(include_str!("../stored/played-v1/local-storage.json")),
        records: records.collect(),
    }
}

/// Without the columns that version 1 lacked.
fn csv(browser: &Browser) -> String {
    let csv = history::to_csv(browser.history().iter().rev());
    csv.replace(",grid,rubble,guesses,strata\r", "\r").replace(",square,0,chance,false\r", "\r")
}

/// Each save's id, ruleset, clock and third row.
fn saves(browser: &Browser) -> Vec<String> {
    let sessions = Slot::all(ALL.others()).into_iter().filter_map(|slot| browser.resume(slot, 0));
    let describe = |session: Session| {
        let id = session.id().0;
        let ruleset = session.state().ruleset();
        let time = session.clock().elapsed(0);
        let picture = Player { session, now: 0 }.picture();
        format!("{id} {ruleset} {time} {}", picture.split(' ').nth(2).unwrap())
    };
    sessions.map(describe).collect()
}

const SAVES: [&str; 3] = [
    "816084450 classic 9x9x10 square no_guess chance 178 #F2001110",
    "1529670682 endless 9x9x10 square no_guess:gentle chance 1987 0002F######",
    "1865209076 classic 30x16x99 square daily:20812 chance 806 ##########################4221",
];

#[test]
fn every_record_gives_the_figures_that_the_release_gave_and_keeps_its_id() {
    let mut browser = released();
    assert_eq!(browser.record_ended(), 0);
    assert_eq!(csv(&browser), CSV);
    assert_eq!(
        browser.totals(),
        Totals { games: 11, played: 6, won: 4, streak: 2, best_streak: 2 }
    );
    for (game, line) in &browser.records {
        assert!(line.contains(&format!(r#""id":"{}""#, game.id)));
    }
    assert_eq!(browser.records.last().unwrap().0.id, GameId(857_748_800));
}

#[test]
fn every_save_opens_under_its_id_and_can_be_played_to_a_record() {
    let mut browser = released();
    assert_eq!(saves(&browser), SAVES);
    for slot in [Slot::CLASSIC, Slot::of_mode(mineshaft_descent::MODE), Slot::CLASSIC.earlier()] {
        let mut player = Player { session: browser.resume(slot, 0).unwrap(), now: 0 };
        while player.session.finished_log().is_none() {
            player.click(covered(&player.session, true).unwrap());
            player.session.save(&browser.memory, 0).unwrap();
        }
        assert_eq!(browser.record_ended(), 0);
        assert_eq!(browser.records.last().unwrap().0.id, player.session.id());
    }
    assert_eq!((browser.records.len(), saves(&browser)), (16, vec![]));
}

#[test]
fn the_old_index_is_known_to_need_rebuilding() {
    let page = include_str!("../stored/played-v1/index.base64").trim_end_matches(['=', '\n']);
    assert_eq!(index::read_page(&bitmap::from_text(page).unwrap(), &mut Vec::new()), None);
}

#[test]
fn the_export_opens_whole_and_exports_again() {
    let mut browser = Browser::default();
    assert_eq!(browser.import(EXPORT.as_bytes()), (11, vec![]));
    assert_eq!(csv(&browser), include_str!("../stored/played-v1/export.csv"));
    let mut next = Browser::default();
    assert_eq!(next.import(browser.export().as_bytes()), (11, vec![]));
    assert_eq!((next.history(), saves(&next)), (browser.history(), saves(&browser)));
    assert_eq!(saves(&next).len(), 3);
}

/// The release gave that game a new id when it recorded it.
#[test]
fn a_game_that_the_release_recorded_is_known_by_its_start() {
    let mut browser = released();
    assert_eq!(browser.import(EXPORT.as_bytes()), (0, vec![]));
    assert_eq!(saves(&browser), SAVES);

    let mut other = Browser::default();
    other.import(EXPORT.as_bytes());
    let mut player = Player { session: other.resume(Slot::CLASSIC, 0).unwrap(), now: 0 };
    player.click(covered(&player.session, true).unwrap());
    player.session.save(&other.memory, 0).unwrap();
    assert_eq!(other.import(browser.export().as_bytes()), (1, vec![]));
    assert_eq!(other.history().len(), browser.history().len());
}

#[test]
fn a_migration_that_stops_at_any_write_loses_nothing() {
    for room in 0..12 {
        let mut browser = released();
        browser.memory.room.set(room);
        for slot in [Slot::CLASSIC.earlier(), Slot::of_mode(mineshaft_descent::MODE)] {
            let mut player = Player { session: browser.resume(slot, 0).unwrap(), now: 0 };
            player.flag(covered(&player.session, true).unwrap());
            let _ = player.session.save(&browser.memory, 0);
        }
        browser.memory.room.set(usize::MAX);
        assert_eq!(browser.record_ended(), 0);
        let known =
            [browser.saved_ids(), browser.history().iter().map(|game| game.id).collect()].concat();
        for id in [816_084_450, 1_529_670_682, 1_865_209_076, 857_748_800] {
            assert_eq!(
                known.iter().filter(|known| known.0 == id).count(),
                1,
                "{id} after {room} writes"
            );
        }
    }
}

#[test]
fn version_2_saves_and_exports_open_whole() {
    let mut browser =
        Browser { memory: storage(include_str!("../stored/saves-v2.json")), records: Vec::new() };
    assert_eq!(browser.record_ended(), 0);
    let export = include_str!("../stored/export-v2.jsonl");
    let mut other = Browser::default();
    assert_eq!(other.import(export.as_bytes()), (1, vec![]));
    assert_eq!((other.history(), saves(&other)), (browser.history(), saves(&browser)));
    let game = &other.history()[0];
    assert_eq!(
        (game.id, game.result, game.time, game.ended),
        (GameId(0xa1 << 56), GameResult::Won, 700, 1_798_185_600_700)
    );
    assert_eq!(saves(&other), ["18446744073709551615 classic 3x3x1 square random chance 4200 #F#"]);
}

#[test]
fn version_2_games_on_other_grids_and_rules_open_whole() {
    let mut browser = Browser::default();
    let export = include_str!("../stored/export-v2-variants.jsonl");
    assert_eq!(browser.import(export.as_bytes()), (3, vec![]));
    let describe = |game: &Summary| format!("{} {:?} {}", game.ruleset, game.result, game.time);
    let mut games: Vec<String> = browser.history().iter().map(describe).collect();
    games.sort();
    assert_eq!(
        games,
        [
            "classic 15x15x48 cross random:opening strict Lost 23327",
            "classic 3x3x7 torus random mercy Won 92",
            "classic 8x8x11 hex+rubble:20 no_guess:standard chance Won 2181",
        ]
    );
    assert_eq!(
        saves(&browser),
        ["8492110632787943505 classic 5x5x18 knight random mercy 661 ##4##"]
    );
}

#[test]
fn version_2_runs_through_the_strata_open_whole() {
    let mut browser = Browser::default();
    assert_eq!(browser.import(include_bytes!("../stored/export-v2-strata.jsonl")), (1, vec![]));
    let run = &browser.history()[0];
    assert_eq!(
        (run.result, run.floors, run.time, run.score),
        (GameResult::Lost, 5, 15_748, 11_538)
    );
    let saved = browser.resume(Slot::of_mode(mineshaft_descent::MODE), 0).unwrap();
    let state = saved.state();
    let descent = saved.state().first_edition().unwrap();
    assert_eq!((descent.visits().len(), descent.ore(), state.score()), (2, 10, 1_566));
    assert_eq!(state.first_edition().unwrap().landing().unwrap().offers.len(), 3);
}

#[test]
fn a_stored_daily_on_another_board_is_set_aside() {
    let memory = Memory::holding("mineshaft.game.8.0", "0 daily 20800\n");
    memory
        .set(
            "mineshaft.save.classic",
            r#"{"version":1,"data":{"id":8,"mode":"classic","board":[4,2,1],"chunks":1}}"#,
        )
        .unwrap();
    assert_eq!(save::load(&memory, ALL, Slot::CLASSIC).err(), Some(Fault::Unreadable));
    assert!(save::load(&memory, ALL, Slot::CLASSIC).unwrap().is_none());
}
