use mineshaft_rules::MouseEvent::*;
use mineshaft_rules::{Cell, Game, Mouse, MouseEvent, Move, Pressed};

use crate::picture::{assert_view, game};

const MINE: Option<Cell> = Some(Cell::new(0, 0));
const NUMBER: Option<Cell> = Some(Cell::new(1, 1));
const COVERED: Option<Cell> = Some(Cell::new(1, 0));

struct Played {
    game: Game,
    mouse: Mouse,
}

impl Played {
    /// One open 1, whose mine is at the top left.
    fn new() -> Self {
        let mut game = game("*..* .... ...*");
        game.apply(Move::Open(NUMBER.unwrap()));
        Self { game, mouse: Mouse::default() }
    }

    fn send(&mut self, at: Option<Cell>, events: &[MouseEvent]) -> Vec<Option<Move>> {
        let mut step = |&event| {
            self.mouse.handle(event, at, &self.game).inspect(|&action| {
                self.game.apply(action);
            })
        };
        events.iter().map(&mut step).collect()
    }

    fn clicks(&self) -> [u32; 3] {
        let clicks = self.mouse.clicks();
        [clicks.left, clicks.right, clicks.double]
    }
}

#[test]
fn every_order_of_two_buttons_chords_once_at_the_first_release() {
    for [first, second] in [[LeftPress, RightPress], [RightPress, LeftPress]] {
        for [third, fourth] in [[LeftRelease, RightRelease], [RightRelease, LeftRelease]] {
            let mut table = Played::new();
            let moves = table.send(NUMBER, &[first, second, third, fourth]);
            assert_eq!(moves, [None, None, NUMBER.map(Move::Chord), None]);
            assert_eq!(table.clicks(), [0, 0, 1]);
        }
    }
}

#[test]
fn the_one_and_a_half_click_flags_and_chords() {
    let mut table = Played::new();
    table.send(MINE, &[RightPress]);
    table.send(NUMBER, &[MouseEvent::Move, LeftPress, LeftRelease, RightRelease]);
    assert_view(&table.game, "F11# 112# 001#");
    assert_eq!(table.clicks(), [0, 1, 1]);
}

#[test]
fn the_middle_button_and_shift_chord() {
    for events in [[MiddlePress, MiddleRelease], [ShiftLeftPress, LeftRelease]] {
        assert_eq!(Played::new().send(NUMBER, &events), [None, NUMBER.map(Move::Chord)]);
    }
}

#[test]
fn a_click_on_a_number_chords_only_when_asked() {
    let mut table = Played::new();
    assert_eq!(table.send(NUMBER, &[LeftPress, LeftRelease])[1], NUMBER.map(Move::Open));
    table.mouse.set_click_chords(true);
    assert_eq!(table.send(NUMBER, &[LeftPress, LeftRelease])[1], NUMBER.map(Move::Chord));
    assert_eq!(table.send(COVERED, &[LeftPress, LeftRelease])[1], COVERED.map(Move::Open));
}

#[test]
fn the_press_follows_the_pointer_and_the_release_decides() {
    let mut table = Played::new();
    table.send(MINE, &[LeftPress]);
    assert_eq!(table.mouse.pressed(), Pressed::Cell(MINE.unwrap()));
    table.send(COVERED, &[MouseEvent::Move]);
    assert_eq!(table.mouse.pressed(), Pressed::Cell(COVERED.unwrap()));
    table.send(COVERED, &[LeftRelease]);
    assert_view(&table.game, "#1## #1## ####");
}

#[test]
fn the_button_still_held_after_a_chord_presses_nothing() {
    let mut table = Played::new();
    table.send(NUMBER, &[LeftPress, RightPress]);
    assert_eq!(table.mouse.pressed(), Pressed::Block(NUMBER.unwrap()));
    table.send(NUMBER, &[RightRelease]);
    assert_eq!(table.mouse.pressed(), Pressed::Nothing);
    assert_eq!(table.send(MINE, &[LeftRelease]), [None]);
}

#[test]
fn wasted_clicks_count() {
    let mut table = Played::new();
    table.send(NUMBER, &[RightPress, RightRelease]);
    assert_eq!(table.send(None, &[LeftPress, LeftRelease]), [None, None]);
    assert_eq!(table.clicks(), [1, 1, 0]);
}

#[test]
fn a_cancelled_press_makes_no_move() {
    let mut table = Played::new();
    assert_eq!(table.send(MINE, &[LeftPress, Cancel, LeftRelease]), [None; 3]);
    assert_eq!(table.mouse.pressed(), Pressed::Nothing);
}
