//! What a new game costs.

use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::verify::GameResult;
use mineshaft_records::modes::ALL;
use mineshaft_records::record::Record;
use mineshaft_rules::{Cell, Spec};
use mineshaft_session::Session;
use mineshaft_session::save::{self, Fate, Slot};
use mineshaft_session::settings::Settings;
use mineshaft_session::store::Fault;

use crate::device::Browser;
use crate::player::{Player, covered, log_of};

const MONDAY: u32 = 20_808;

fn start(ruleset: Ruleset, browser: &Browser, seed: u64) -> Player {
    let session = Session::new(ruleset.into(), ALL, &Settings::default(), seed, [seed, 0]);
    let mut player = Player { session, now: 0 };
    if ruleset.day().is_none() {
        player.click(Cell::new(4, 4));
    }
    player.session.save(&browser.memory, 30_000).unwrap();
    player
}

fn fate(browser: &Browser, new: Ruleset) -> Option<Fate> {
    save::at_stake(&browser.memory, new).map(|stake| stake.fate)
}

#[test]
fn a_second_try_at_a_daily_ends_the_first_in_every_tab() {
    let mut browser = Browser::default();
    let daily = Ruleset::daily_board(MONDAY);
    let mut first = start(daily, &browser, 1);
    assert_eq!(
        [daily, Ruleset::daily_board(MONDAY + 1)].map(|new| fate(&browser, new)),
        [Some(Fate::TryEnds), None]
    );
    let second = start(daily, &browser, 2);
    browser.record_ended();
    assert_eq!(browser.saved_ids(), [second.session.id()]);
    assert_eq!(browser.history()[0].result, GameResult::Unfinished);

    for _ in 0..2 {
        first.click(covered(&first.session, false).unwrap());
        let saves = [(); 2].map(|()| first.session.save(&browser.memory, first.now));
        assert_eq!(saves, [Err(Fault::OtherTab), Ok(())]);
    }
    assert!(!Record::from_line(&browser.records[0].1).unwrap().goes_on_in(&log_of(&first.session)));
}

#[test]
fn only_a_valued_game_is_asked_about() {
    let browser = Browser::default();
    let classic = Ruleset::random(Spec::HARD, true);
    (1..3).for_each(|seed| drop(start(classic, &browser, seed)));
    assert_eq!(fate(&browser, classic), None);
    start(Ruleset::daily_board(MONDAY), &browser, 3);
    assert_eq!(fate(&browser, classic), None);
    start(classic, &browser, 4);
    assert_eq!(fate(&browser, classic), Some(Fate::Ends));
    assert!(browser.resume(Slot::CLASSIC.earlier(), 0).is_some());
}
