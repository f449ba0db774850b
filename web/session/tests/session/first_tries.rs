//! No game passes for fairer than it was, and none costs another unasked.

use mineshaft_engine::given::GivenBoard;
use mineshaft_engine::ruleset::{Mode, Ruleset};
use mineshaft_engine::verify::verify;
use mineshaft_records::challenge::Challenge;
use mineshaft_records::modes::ALL;
use mineshaft_rules::{Cell, Spec};
use mineshaft_session::NewGame;
use mineshaft_session::save::{self, Fate, Slot};
use mineshaft_session::settings::{FirstClick, Settings};
use mineshaft_session::store::Storage;

use crate::device::Browser;
use crate::player::{Player, covered, layout, log_of};

fn start(game: NewGame, seed: u64) -> Player {
    Player::new(game, &Settings::default(), seed)
}

fn win(player: &mut Player) {
    while let Some(cell) = covered(&player.session, false) {
        player.now += 100;
        player.click(cell);
    }
}

fn won_game() -> Player {
    let mut player = Player::classic(Spec::EASY, &Settings::default(), 1);
    player.click(Cell::new(4, 4));
    win(&mut player);
    player
}

fn challenge(player: &Player) -> Challenge {
    let log = log_of(&player.session);
    Challenge::of(&verify(&log, ALL).unwrap(), log.ruleset).unwrap()
}

#[test]
fn the_clock_of_a_dug_board_starts_as_it_shows_but_it_ends_no_saved_game() {
    let settings = Settings { first_click: FirstClick::Dug, ..Settings::default() };
    let mut player = Player::classic(Spec::EASY, &settings, 1);
    assert_eq!(player.session.clock().elapsed(7_000), 7_000);
    let browser = Browser::default();
    player.session.save(&browser.memory, 7_000).unwrap();
    assert_eq!(browser.saved_ids(), []);
    win(&mut player);
    assert!(challenge(&player).time() > 10_000 && !challenge(&player).is_aided());
}

#[test]
fn a_later_try_is_sent_as_such() {
    let rival = challenge(&won_game());
    let tries = [NewGame::from_log(rival.log()), NewGame::from_log(rival.log()).seen_before()];
    let first_daily = start(Ruleset::daily_board(20_808).into(), 1);
    let aided = tries.into_iter().chain([first_daily.session.next_try().unwrap()]).map(|game| {
        let mut player = start(game, 2);
        win(&mut player);
        challenge(&player).is_aided()
    });
    assert_eq!(Vec::from_iter(aided), [false, true, true]);
}

#[test]
fn a_half_played_challenge_is_not_ended_unasked() {
    let browser = Browser::default();
    let classic = Ruleset::random(Spec::HARD, true);
    let mut answer = start(NewGame::from_log(challenge(&won_game()).log()), 2);
    answer.session.save(&browser.memory, 0).unwrap();
    let mut later = start(classic.into(), 3);
    later.click(Cell::new(4, 4));
    later.session.save(&browser.memory, 60_000).unwrap();
    assert_eq!(save::at_stake(&browser.memory, classic).map(|stake| stake.fate), Some(Fate::Ends));
}

#[test]
fn practice_never_ends_a_real_game() {
    let mut browser = Browser::default();
    let mut real = Player::classic(Spec::HARD, &Settings::default(), 1);
    real.click(Cell::new(4, 4));
    real.session.save(&browser.memory, real.now).unwrap();
    for seed in 2..6 {
        let mut practice = start(NewGame::practice(&GivenBoard::new(layout(".*.. ...*"))), seed);
        practice.click(Cell::new(0, 0));
        practice.session.save(&browser.memory, 60_000).unwrap();
    }
    browser.record_ended();
    assert!(browser.history().iter().all(|game| game.ruleset.mode() == Mode::Practice));
    assert_eq!(browser.resume(Slot::CLASSIC, 0).unwrap().id(), real.session.id());
}

#[test]
fn practice_that_was_saved_among_classic_games_moves_apart() {
    let browser = Browser::default();
    let mut practice = Player::practice(".*.. ...*");
    practice.click(Cell::new(0, 0));
    practice.session.save(&browser.memory, practice.now).unwrap();
    let head = browser.memory.get("mineshaft.save.practice").unwrap();
    browser.memory.remove("mineshaft.save.practice");
    browser.memory.set("mineshaft.save.classic", &head).unwrap();

    let mut real = Player::classic(Spec::HARD, &Settings::default(), 1);
    real.click(Cell::new(4, 4));
    real.session.save(&browser.memory, real.now).unwrap();
    assert_eq!(browser.saved_ids(), [real.session.id(), practice.session.id()]);
}

#[test]
fn same_board_marks_its_safe_start_and_then_leads_to_new_mines() {
    let first = won_game();
    let mut again = start(first.session.same_board().unwrap(), 2);
    assert_eq!(again.session.safe_start(), Some(Cell::new(4, 4)));
    win(&mut again);
    assert_eq!(again.session.safe_start(), None);
    let third = start(again.session.same_board().unwrap(), 3);
    assert_eq!(third.session.safe_start(), Some(Cell::new(4, 4)));
    let mut answer = start(NewGame::from_log(challenge(&first).log()), 4);
    win(&mut answer);
    for player in [again, third, answer] {
        assert!(player.session.next_try().is_none());
    }
}
