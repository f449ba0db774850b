//! Guess rules and other grids, from the session to the record.

use mineshaft_engine::act::Event;
use mineshaft_engine::face::{Face, Faces};
use mineshaft_engine::variant::{GuessRule, Rubble, Variant};
use mineshaft_engine::verify::{GameResult, verify};
use mineshaft_records::modes::ALL;
use mineshaft_rules::{Cell, GridKind, Move, Rng, Spec};
use mineshaft_session::settings::{BoardType, FirstClick, Settings};
use mineshaft_view::timeline::Timeline;

use crate::player::{Player, covered, judge_guesses, log_of};

/// A game whose first click showed a number and proved nothing.
fn must_guess() -> Player {
    let settings = Settings {
        dealing: BoardType::Classic,
        first_click: FirstClick::Safe,
        guesses: GuessRule::Mercy,
        ..Settings::default()
    };
    let begun = |seed| {
        let mut player = Player::classic(Spec::new(9, 9, 25).unwrap(), &settings, seed);
        player.click(Cell::new(4, 4));
        Some(player).filter(|player| player.picture().contains('3'))
    };
    (0..).find_map(begun).unwrap()
}

#[test]
fn a_guess_waits_for_its_ruling_and_later_input_follows_it_in_order() {
    let mut player = must_guess();
    let mine = covered(&player.session, true).unwrap();
    assert_eq!(player.click(mine), []);
    player.now += 30;
    assert_eq!(player.flag(Cell::new(3, 3)), []);
    assert_eq!(player.session.pressed(), [mine]);

    let events = judge_guesses(&mut player.session);
    assert!(matches!(events[..], [Event::Opened { .. }, Event::Spared(_), Event::Marked(_)]));
    assert_eq!(verify(&log_of(&player.session), ALL).unwrap().time, 30);
}

#[test]
fn a_safe_guess_waits_as_long_as_a_mine_would_so_that_waiting_tells_nothing() {
    let mut player = must_guess();
    assert_eq!(player.click(covered(&player.session, false).unwrap()), []);
    assert!(matches!(judge_guesses(&mut player.session)[..], [Event::Opened { .. }]));
}

#[test]
fn a_move_that_gets_no_ruling_is_not_made() {
    let mut player = must_guess();
    let before = player.picture();
    player.click(covered(&player.session, true).unwrap());
    player.session.take_back_waiting_move();
    assert_eq!((player.picture(), player.session.is_waiting()), (before, false));
}

#[test]
fn any_play_of_any_variant_verifies_and_plays_back_to_the_same_board() {
    let mut results = Vec::new();
    for seed in 0..150 {
        let mut rng = Rng::new(seed);
        let grid = GridKind::ALL[seed as usize % 5];
        let (dealing, rubble, guesses) = [
            (BoardType::NoGuess, Rubble::new(20).unwrap(), GuessRule::Chance),
            (BoardType::Classic, Rubble::NONE, GuessRule::Mercy),
            (BoardType::Classic, Rubble::NONE, GuessRule::Strict),
        ][seed as usize % 3];
        let settings = Settings { dealing, rubble, guesses, ..Settings::default() };
        let board = Spec::new(6, 5, 6).unwrap().with_kind(grid).unwrap();
        let mut player = Player::classic(board, &settings, seed);
        while player.session.state().report().is_none() {
            player.now += 40;
            let cell = rng.choose(board.grid().cells()).unwrap();
            match rng.below(8) {
                0 => player.click(cell),
                1 => player.flag(cell),
                2 => player.session.play(Move::Chord(cell), player.now),
                _ if !player.session.state().is_dealt() => player.click(cell),
                _ => match covered(&player.session, false) {
                    Some(safe) => player.click(safe),
                    None => player.flag(cell),
                },
            };
            if rng.below(3) > 0 {
                judge_guesses(&mut player.session);
            }
        }
        let log = log_of(&player.session);
        let state = player.session.state();
        let mut game = verify(&log, ALL).unwrap_or_else(|misfit| panic!("{misfit:?} {log:?}"));
        assert_eq!(log.ruleset.variant(), Variant { grid, rubble, guesses });
        let mut timeline = Timeline::new(game.floors.remove(0).recording, None, 1);
        timeline.seek(i64::MAX);
        let opened = |board: &dyn Faces| {
            let faces = board.grid().cells().map(|cell| board.face(cell));
            faces.filter(|face| face.is_opened()).collect::<Vec<Face>>()
        };
        assert_eq!(opened(&timeline), opened(state), "seed {seed}");
        results.push(game.result);
    }
    assert!(results.contains(&GameResult::Won) && results.contains(&GameResult::Lost));
}
