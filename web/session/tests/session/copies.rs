//! A game counts once, when it ends, on whichever device it is copied to.

use mineshaft_engine::verify::GameResult;
use mineshaft_records::export::Importer;
use mineshaft_records::record::Record;
use mineshaft_records::statistics::Totals;
use mineshaft_records::summary::Summary;
use mineshaft_rules::{Cell, Rng, Spec};
use mineshaft_session::save::Slot;
use mineshaft_session::settings::Settings;
use mineshaft_session::store::Fault;
use mineshaft_text::Lang;

use crate::device::Browser;
use crate::journey::travel;
use crate::player::{Player, covered, log_of};

/// Opens a Normal board at this minute, and leaves it for half a minute.
fn begin(browser: &Browser, minute: u64) -> Player {
    let mut player = Player::classic(Spec::NORMAL, &Settings::default(), minute);
    player.now = 60_000 * minute;
    player.click(Cell::new(8, 8));
    player.now += 30_000;
    dig(&mut player, browser, false);
    player
}

fn dig(player: &mut Player, browser: &Browser, mine: bool) {
    player.click(covered(&player.session, mine).unwrap());
    player.session.save(&browser.memory, player.now).unwrap();
}

fn win(mut player: Player, browser: &mut Browser) {
    while player.session.finished_log().is_none() {
        dig(&mut player, browser, false);
    }
    assert_eq!(browser.record_ended(), 0);
}

fn resume(browser: &Browser, minute: u64) -> Player {
    Player { session: browser.resume(Slot::CLASSIC, 0).unwrap(), now: 60_000 * minute }
}

#[test]
fn an_export_from_mid_game_does_not_bring_back_a_game_that_has_ended() {
    let mut browser = Browser::default();
    let first = begin(&browser, 1);
    let export = browser.export();
    win(first, &mut browser);
    win(begin(&browser, 2), &mut browser);
    assert_eq!(browser.import(export.as_bytes()), (0, vec![]));
    assert_eq!((browser.saved_ids(), browser.totals().games), (vec![], 2));
}

#[test]
fn a_game_that_ended_on_another_device_leaves_its_save_and_counts_once() {
    let mut desktop = Browser::default();
    let mut phone = Browser::default();
    let mut left_open = begin(&desktop, 1);
    phone.import(desktop.export().as_bytes());
    win(resume(&phone, 5), &mut phone);
    assert_eq!(desktop.import(phone.export().as_bytes()), (1, vec![]));
    assert_eq!((desktop.saved_ids(), desktop.history()[0].id), (vec![], left_open.session.id()));

    left_open.click(covered(&left_open.session, false).unwrap());
    assert_eq!(left_open.session.save(&desktop.memory, left_open.now), Err(Fault::OtherTab));
}

#[test]
fn of_two_endings_each_device_keeps_its_own() {
    let mut desktop = Browser::default();
    let mut phone = Browser::default();
    let mut player = begin(&desktop, 1);
    phone.import(desktop.export().as_bytes());
    win(resume(&phone, 5), &mut phone);
    dig(&mut player, &desktop, true);
    assert_eq!(desktop.import(phone.export().as_bytes()), (0, vec![]));
    assert_eq!(
        desktop.history().iter().map(|game| game.result).collect::<Vec<_>>(),
        [GameResult::Lost]
    );
}

#[test]
fn a_save_follows_the_copy_that_has_gone_further() {
    let mut desktop = Browser::default();
    let mut phone = Browser::default();
    begin(&desktop, 1);
    let early = desktop.export();
    phone.import(early.as_bytes());
    let mut player = resume(&phone, 5);
    dig(&mut player, &phone, false);
    for export in [phone.export(), early] {
        assert_eq!(desktop.import(export.as_bytes()), (0, vec![]));
        assert_eq!(
            (resume(&desktop, 9).picture(), desktop.saved_ids().len()),
            (player.picture(), 1)
        );
    }
}

#[test]
fn an_abandoned_game_counts_when_it_is_pushed_out_and_spares_the_best_streak() {
    let mut browser = Browser::default();
    win(begin(&browser, 1), &mut browser);
    begin(&browser, 2);
    win(begin(&browser, 3), &mut browser);
    assert_eq!((browser.totals().streak, browser.totals().best_streak), (2, 2));
    begin(&browser, 4);
    begin(&browser, 5);
    browser.record_ended();
    assert_eq!(browser.totals(), Totals { games: 3, played: 3, won: 2, streak: 0, best_streak: 2 });
}

#[test]
fn a_game_that_another_tab_pushed_out_goes_on_under_its_id() {
    let mut browser = Browser::default();
    let mut first = begin(&browser, 1);
    (2..4).for_each(|minute| drop(begin(&browser, minute)));
    browser.record_ended();
    let abandoned = Record::from_line(&browser.records[0].1).unwrap();
    dig(&mut first, &browser, false);
    assert_eq!(browser.saved_ids()[0], abandoned.log.id);
    assert!(abandoned.goes_on_in(&log_of(&first.session)));
}

#[test]
fn a_copy_that_was_abandoned_elsewhere_spares_the_save_that_has_gone_further() {
    let mut desktop = Browser::default();
    let mut phone = Browser::default();
    let id = begin(&desktop, 1).session.id();
    phone.import(desktop.export().as_bytes());
    let mut player = resume(&phone, 5);
    player.session.set_hidden(false, player.now);
    player.now += 1_000;
    dig(&mut player, &phone, false);
    (2..4).for_each(|minute| drop(begin(&desktop, minute)));
    phone.import(desktop.export().as_bytes());
    assert_eq!((phone.saved_ids()[0], resume(&phone, 9).picture()), (id, player.picture()));
}

#[test]
fn a_game_stays_ended_after_its_record_is_deleted() {
    let mut browser = Browser::default();
    let first = begin(&browser, 1);
    let export = browser.export();
    win(first, &mut browser);
    win(begin(&browser, 2), &mut browser);
    browser.records.clear();
    assert_eq!((browser.import(export.as_bytes()), browser.saved_ids()), ((0, vec![]), vec![]));
}

#[test]
fn the_first_ending_in_any_tab_ends_the_game_in_all() {
    let mut browser = Browser::default();
    let mut first = begin(&browser, 1);
    let mut second = resume(&browser, 2);
    dig(&mut first, &browser, false);
    dig(&mut second, &browser, true);
    win(begin(&browser, 3), &mut browser);
    first.click(covered(&first.session, false).unwrap());
    assert_eq!(first.session.save(&browser.memory, first.now), Err(Fault::OtherTab));
    let results: Vec<_> = browser.history().iter().map(|game| game.result).collect();
    assert_eq!((results, browser.saved_ids()), (vec![GameResult::Lost, GameResult::Won], vec![]));
}

#[test]
fn any_journey_counts_each_game_once_and_as_it_was_played() {
    let mut seen = Vec::new();
    for seed in 0..40 {
        let mut rng = Rng::new(seed);
        let steps: Vec<u8> = (0..600).map(|_| rng.below(256) as u8).collect();
        seen.extend(travel(Browser::default(), &steps));
    }
    for result in [GameResult::Won, GameResult::Lost, GameResult::Unfinished] {
        assert!(seen.iter().any(|game| game.result == result));
    }
    assert!(seen.iter().any(|game| game.floors > 1));
}

#[test]
fn a_friends_games_stay_theirs_and_nothing_else_of_theirs_comes_along() {
    let mut friend = Browser::default();
    win(begin(&friend, 1), &mut friend);
    begin(&friend, 2);
    let lines = friend.export().lines().map(String::from).collect();
    let batch = Importer::of_other("Ana".into(), "a.jsonl".into()).read(lines, Lang::En).unwrap();
    assert_eq!((batch.local_data, batch.games.len()), (None, 1));
    let (game, line) = &batch.games[0];
    let own = &friend.history()[0];
    assert_eq!(*game, Summary::of(&Record::from_line(line).unwrap()));
    assert_eq!((game.imported, &*game.player, game.time), (true, "Ana", own.time));
    assert!(!game.is_same_game(own));
}
