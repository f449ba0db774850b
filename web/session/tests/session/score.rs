use mineshaft_engine::score::Earnings;
use mineshaft_rules::{Cell, Game, KeepClear, Layout, Move, Rng, Spec};

use crate::player::Player;

fn win(spec: Spec, flagging: bool) -> Earnings {
    let layout = Layout::deal(spec, KeepClear::Nothing, &mut Rng::new(1));
    let mut game = Game::new(layout.clone());
    if flagging {
        for mine in layout.mines() {
            game.apply(Move::Mark(mine));
        }
    }
    for cell in spec.grid().cells().filter(|&cell| !layout.is_mine(cell)) {
        game.apply(Move::Open(cell));
    }
    Earnings::of(&game, true)
}

#[test]
fn wins_score_what_the_manual_says() {
    let row = |spec, seconds: u64| {
        [false, true]
            .map(|flagging| win(spec, flagging))
            .map(|won| (won.points, won.total(seconds * 1000)))
    };
    assert_eq!(row(Spec::EASY, 40), [(473, 604), (607, 776)]);
    assert_eq!(row(Spec::NORMAL, 150), [(3240, 4166), (4440, 5709)]);
    assert_eq!(row(Spec::HARD, 400), [(10330, 13187), (15698, 20039)]);
    assert!(win(Spec::EASY, true).total(0) < 1000);
}

#[test]
fn of_two_equal_wins_the_faster_scores_more() {
    for (spec, ordinary_seconds) in [(Spec::EASY, 50), (Spec::NORMAL, 300), (Spec::HARD, 1000)] {
        let won = win(spec, false);
        assert!((0..ordinary_seconds).all(|s| won.total(s * 1000) > won.total((s + 1) * 1000)));
    }
}

#[test]
fn the_live_score_says_nothing_about_flags() {
    let mut player = Player::practice("*..* ....");
    player.click(Cell::new(0, 1));
    let before = player.session.state().score();
    player.flag(Cell::new(0, 0));
    assert_eq!(player.session.state().score(), before);
}

#[test]
fn flags_pay_once_and_blind_flags_pay_nothing() {
    let final_score = |flags: &[u32]| {
        let mut player = Player::practice("*..*..*.* .........");
        player.click(Cell::new(0, 1));
        for &x in flags {
            player.flag(Cell::new(x, 0));
        }
        player.click(Cell::new(0, 0));
        player.session.state().report().unwrap().board_score
    };
    assert_eq!([final_score(&[]), final_score(&[3])], [6, 17]);
    assert_eq!(final_score(&[3, 3, 3, 3, 3]), 17);
    assert_eq!(final_score(&[1, 2, 3, 4, 5, 6, 7, 8]), 6);
}

#[test]
fn trivial_custom_boards_pay_less_than_easy() {
    for (width, height, mines) in [(1000, 1000, 1), (30, 16, 479), (1, 1, 0)] {
        assert!(win(Spec::new(width, height, mines).unwrap(), true).total(0) < 473);
    }
}
