use mineshaft_engine::act::Event;
use mineshaft_engine::board::Grade;
use mineshaft_engine::dealing::Refusal;
use mineshaft_engine::face::Face;
use mineshaft_engine::state::Ending;
use mineshaft_records::modes::ALL;
use mineshaft_rules::{Cell, MouseEvent, Spec};
use mineshaft_session::settings::{BoardType, FirstClick, Settings};

use crate::player::Player;

fn classic(spec: Spec, first_click: FirstClick, seed: u64) -> Player {
    Player::classic(
        spec,
        &Settings { first_click, dealing: BoardType::Classic, ..Settings::default() },
        seed,
    )
}

#[test]
fn the_first_click_is_safe_or_an_opening_as_set() {
    let start = Cell::new(7, 3);
    let first_face = |first_click, seed| {
        let mut player = classic(Spec::HARD, first_click, seed);
        player.click(start);
        player.session.state().face(start)
    };
    assert!((0..50).all(|seed| first_face(FirstClick::Opening, seed) == Face::Open(0)));
    assert!((0..50).all(|seed| matches!(first_face(FirstClick::Safe, seed), Face::Open(_))));
    assert!((0..50).any(|seed| first_face(FirstClick::Safe, seed) != Face::Open(0)));
}

#[test]
fn a_click_on_an_early_flag_does_not_use_up_the_safe_first_click() {
    for seed in 0..20 {
        let mut player = classic(Spec::new(3, 1, 2).unwrap(), FirstClick::Safe, seed);
        player.flag(Cell::new(0, 0));
        player.click(Cell::new(0, 0));
        player.click(Cell::new(2, 0));
        assert_eq!(player.picture(), "FF1");
    }
}

#[test]
fn a_dug_opening_lies_anywhere() {
    let players: Vec<_> = (0..20).map(|seed| classic(Spec::EASY, FirstClick::Dug, seed)).collect();
    for player in &players {
        assert_eq!(player.session.state().face(player.session.state().focus()), Face::Open(0));
    }
    assert!(
        players
            .iter()
            .any(|player| player.session.state().focus() != players[0].session.state().focus())
    );
}

#[test]
fn a_board_that_cannot_start_dug_starts_covered_with_a_safe_click() {
    // No room for an opening, and an opening that would win by itself.
    for spec in [Spec::new(3, 3, 8).unwrap(), Spec::new(3, 3, 0).unwrap()] {
        let mut player = classic(spec, FirstClick::Dug, 1);
        assert_eq!(player.picture(), "### ### ###");
        assert_eq!(player.click(Cell::new(1, 1)).last(), Some(&Event::Won));
    }
}

#[test]
fn the_clock_runs_from_the_first_opening_to_the_end_except_while_paused() {
    let mut player = Player::practice(".*.");
    player.flag(Cell::new(1, 0));
    player.now += 5_000;
    player.click(Cell::new(0, 0));
    player.session.set_hidden(true, player.now + 1_000);
    player.session.set_hidden(true, player.now + 2_000);
    player.session.set_hidden(false, player.now + 60_000);
    player.now += 60_234;
    player.click(Cell::new(2, 0));
    player.session.set_hidden(false, player.now);
    assert_eq!(player.session.state().report().unwrap().time, 1_234);
    assert_eq!(player.session.clock().elapsed(player.now + 9_000), 1_234);
}

#[test]
fn a_loss_shows_the_mines_the_blast_and_the_wrong_flags() {
    let mut player = Player::practice("*..** .....");
    player.click(Cell::new(0, 1));
    player.flag(Cell::new(1, 0));
    player.flag(Cell::new(4, 0));
    player.flag(Cell::new(4, 1));
    assert_eq!(player.picture(), "#F##F 1###F");
    player.click(Cell::new(0, 1));
    assert_eq!(player.picture(), "XW#*F 11##w");
    assert_eq!(player.session.state().report().unwrap().ending, Ending::ChordOverWrongFlag);
}

#[test]
fn a_win_flags_the_mines_that_are_left() {
    let mut player = Player::practice("..*");
    player.click(Cell::new(0, 0));
    assert_eq!((player.picture().as_str(), player.session.state().mines_left()), ("01F", 0));
}

#[test]
fn flag_mode_swaps_digging_and_marking_but_still_chords() {
    let mut player = Player::practice("*. ..");
    player.session.set_flag_mode(true);
    player.session.long_press(Cell::new(1, 1), player.now);
    player.click(Cell::new(0, 0));
    assert_eq!(player.picture(), "F# #1");
    player.click(Cell::new(1, 1));
    assert_eq!(player.picture(), "F1 11");
}

#[test]
fn holding_a_number_presses_its_covered_neighbours() {
    let mut player = Player::practice("*. ..");
    player.click(Cell::new(1, 1));
    player.flag(Cell::new(0, 0));
    player.send(Cell::new(1, 1), &[MouseEvent::LeftPress]);
    assert_eq!(player.session.pressed(), [Cell::new(1, 0), Cell::new(0, 1)]);
    player.session.set_hidden(true, player.now);
    assert_eq!(player.session.pressed(), []);
}

#[test]
fn new_players_get_no_guess_boards_and_can_ask_for_a_grade() {
    for grade in Grade::ALL.map(Some).into_iter().chain([None]) {
        let mut player = Player::classic(Spec::HARD, &Settings { grade, ..Settings::default() }, 4);
        player.click(Cell::new(29, 0));
        let dealt = player.session.state().grade().unwrap();
        assert_eq!(dealt, grade.unwrap_or(dealt));
    }
}

#[test]
fn waiting_for_a_board_costs_no_time_and_ignores_other_digs() {
    let mut player = Player::classic(Spec::new(50, 50, 500).unwrap(), &Settings::default(), 1);
    for x in [5, 40] {
        assert_eq!(player.session.play(mineshaft_rules::Move::Open(Cell::new(x, 5)), 0), []);
    }
    player.session.deliver(ALL.deal(player.session.pending().unwrap().request), 3_000);
    assert_eq!(player.session.state().focus(), Cell::new(5, 5));
    assert_eq!(player.session.clock().elapsed(3_200), 200);
}

#[test]
fn a_refused_board_stays_covered_until_the_player_takes_a_classic_one() {
    let mut player = Player::classic(Spec::new(30, 16, 400).unwrap(), &Settings::default(), 1);
    assert_eq!(player.click(Cell::new(3, 3)), []);
    assert_eq!(
        player.session.pending().unwrap().refusal,
        Some(Refusal::TooDense { max_mines: 216 })
    );
    player.session.settle_for_classic(player.now);
    let state = player.session.state();
    assert_eq!((state.face(Cell::new(3, 3)), state.grade()), (Face::Open(0), None));
}
