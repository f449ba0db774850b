use mineshaft_play::DOUBLE_CLICK;
use mineshaft_play::endless::floor_below;
use mineshaft_play::face::Face;
use mineshaft_play::session::{Event, Mode};
use mineshaft_play::settings::{FirstClick, Settings};
use mineshaft_rules::MouseEvent::*;
use mineshaft_rules::{Cell, Spec};

use crate::player::Player;

/// A run that can be played again from its seed, which is how a test learns where mines lie
/// without the session telling.
#[derive(Clone)]
struct Script {
    seed: u64,
    first_click: FirstClick,
    clicks: Vec<Cell>,
}

impl Script {
    fn new(seed: u64) -> Self {
        Self { seed, first_click: FirstClick::Opening, clicks: Vec::new() }
    }

    fn play(&self) -> Player {
        let settings = Settings { first_click: self.first_click, ..Settings::default() };
        let mut player =
            Player::new(Mode::Endless(Spec::new(5, 5, 4).unwrap()), &settings, self.seed);
        for &cell in &self.clicks {
            player.now += 1_000;
            player.click(cell);
        }
        player
    }

    fn covered(&self, mine: bool) -> Option<Cell> {
        self.play()
            .cells(|face| face == Face::Covered)
            .into_iter()
            .find(|&cell| self.play().click(cell).contains(&Event::Exploded(cell)) == mine)
    }

    fn stairs(&self) -> Option<Cell> {
        self.play().cells(|face| matches!(face, Face::Stairs(_))).pop()
    }

    fn find_stairs(&mut self) -> Cell {
        while self.stairs().is_none() {
            self.clicks.push(self.covered(false).unwrap());
        }
        self.stairs().unwrap()
    }

    fn clear_floor(&mut self) {
        while let Some(cell) = self.covered(false) {
            self.clicks.push(cell);
        }
    }

    fn descend(&mut self) {
        let stairs = self.find_stairs();
        self.clicks.push(stairs);
    }

    fn floor_and_lives(&self) -> (u32, u32) {
        let player = self.play();
        let run = player.session.run().unwrap();
        (run.floor(), run.lives())
    }
}

#[test]
fn floors_grow_wider_taller_and_denser_until_the_limit_and_then_go_on() {
    let density = |spec: Spec| f64::from(spec.mines()) / f64::from(spec.grid().area());
    for first in [Spec::EASY, Spec::HARD, Spec::new(1, 1, 0).unwrap(), Spec::new(3, 3, 8).unwrap()]
    {
        let mut above = first;
        for _ in 0..600 {
            let below = floor_below(above);
            assert_eq!(below.grid().width(), (above.grid().width() + 2).min(1000));
            assert_eq!(below.grid().height(), (above.grid().height() + 2).min(1000));
            assert!(density(below) > density(above) || density(above) >= 0.25);
            assert!(density(below) >= density(above));
            above = below;
        }
        assert_eq!(floor_below(above), above);
    }
    assert_eq!(floor_below(Spec::EASY).to_string(), "11x11x17");
}

#[test]
fn the_stairs_lie_outside_the_first_opening() {
    for seed in 0..20 {
        let mut script = Script { clicks: vec![Cell::new(0, 0)], ..Script::new(seed) };
        assert_eq!(script.stairs().is_some(), script.covered(false).is_none());
        script = Script { first_click: FirstClick::Dug, ..Script::new(seed) };
        assert_eq!(script.stairs(), None);
        script.descend();
        assert_eq!(script.floor_and_lives().0, 2);
    }
}

#[test]
fn only_a_deliberate_click_descends() {
    for seed in 0..10 {
        let mut script = Script::new(seed);
        let stairs = script.find_stairs();
        let descends = |wait, presses: &[_], press_at| {
            let mut player = script.play();
            player.now += wait;
            let (last, first) = presses.split_last().unwrap();
            let mut events = player.send(press_at, first);
            events.extend(player.send(stairs, &[*last]));
            events.contains(&Event::Descended)
        };
        let beside = Cell::new((stairs.x + 1) % 5, stairs.y);
        assert!(descends(DOUBLE_CLICK, &[LeftPress, LeftRelease], stairs));
        assert!(!descends(DOUBLE_CLICK - 1, &[LeftPress, LeftRelease], stairs));
        assert!(!descends(9_000, &[LeftPress, LeftRelease], beside));
        for chord in [
            &[LeftPress, RightPress, LeftRelease, RightRelease][..],
            &[LeftPress, RightPress, RightRelease, LeftRelease],
            &[RightPress, LeftPress, LeftRelease, RightRelease],
            &[RightPress, LeftPress, RightRelease, LeftRelease],
            &[MiddlePress, MiddleRelease],
            &[ShiftLeftPress, LeftRelease],
        ] {
            assert!(!descends(9_000, chord, stairs), "{chord:?}");
        }
    }
}

#[test]
fn score_and_time_carry_over() {
    let mut script = Script::new(3);
    script.find_stairs();
    let above = script.play();
    script.descend();
    let below = script.play();
    assert!(above.session.score() > 0);
    assert_eq!(below.session.score(), above.session.score());
    assert_eq!(below.session.clock().elapsed(below.now), above.session.clock().elapsed(below.now));
}

#[test]
fn clearing_a_floor_earns_a_life_up_to_three() {
    let mut script = Script::new(5);
    for (floor, lives) in [(1, 1), (2, 2), (3, 3), (4, 3)] {
        script.clear_floor();
        assert_eq!(script.floor_and_lives(), (floor, lives));
        assert_eq!(script.play().session.report(), None);
        script.descend();
    }
}

#[test]
fn a_mine_takes_a_spare_life_and_then_the_run() {
    let mut script = Script::new(5);
    script.clear_floor();
    script.descend();
    script.find_stairs();
    script.clicks.push(script.covered(true).unwrap());
    let saved = script.play();
    assert_eq!((script.floor_and_lives(), saved.session.report()), ((2, 0), None));
    assert_eq!(saved.cells(|face| matches!(face, Face::Mine | Face::Exploded)).len(), 1);

    script.clicks.push(script.covered(true).unwrap());
    script.descend();
    assert!(script.play().session.report().is_some());
    assert_eq!(script.floor_and_lives(), (2, 0));
}
