use mineshaft_play::DOUBLE_CLICK;
use mineshaft_play::dealing::{Method, Order};
use mineshaft_play::endless::floor_below;
use mineshaft_play::face::Face;
use mineshaft_play::progress::{Act, Event, Mode, Progress};
use mineshaft_play::settings::{Grade, Settings, StoredSpec};
use mineshaft_play::stairs::{self, Bearing};
use mineshaft_rules::MouseEvent::*;
use mineshaft_rules::{Cell, Move, Spec};
use mineshaft_solver::{Budget, clicks_to_reach, grade};

use crate::player::Player;

fn begin(first_floor: Spec, seed: u64) -> Player {
    let mut player = Player::new(Mode::Endless(first_floor), &Settings::default(), seed);
    player.click(Cell::new(0, 0));
    player
}

/// Learns where mines lie by trying cells on a copy of the game.
fn covered(player: &Player, mine: bool) -> Option<Cell> {
    player.cells(|face| face == Face::Covered).into_iter().find(|&cell| {
        let mut copy: Progress = player.session.progress().clone();
        copy.apply(&Act::Move(Move::Open(cell)), 0).unwrap().contains(&Event::Exploded(cell))
            == mine
    })
}

fn find_stairs(player: &mut Player) -> Cell {
    loop {
        match player.session.progress().bearing() {
            Some(Bearing::Found(stairs)) => return stairs,
            _ => player.click(covered(player, false).unwrap()),
        };
    }
}

fn clear_floor(player: &mut Player) {
    while let Some(cell) = covered(player, false) {
        player.click(cell);
    }
}

fn descend(player: &mut Player) -> Cell {
    let stairs = find_stairs(player);
    player.now += 1_000;
    player.click(stairs);
    stairs
}

fn floor_and_lives(player: &Player) -> (u32, u32) {
    let run = player.session.progress().run().unwrap();
    (run.floor(), run.lives())
}

fn density(spec: Spec) -> f64 {
    f64::from(spec.mines()) / f64::from(spec.grid().area())
}

#[test]
fn floors_grow_wider_taller_and_denser_until_the_limits_and_then_go_on() {
    for first in [Spec::EASY, Spec::HARD, Spec::new(1, 1, 0).unwrap(), Spec::new(3, 3, 8).unwrap()]
    {
        let mut above = first;
        for _ in 0..600 {
            let below = floor_below(above);
            assert_eq!(below.grid().width(), (above.grid().width() + 2).min(1000));
            assert_eq!(below.grid().height(), (above.grid().height() + 2).min(1000));
            assert!(density(below) > density(above) || density(below) > 0.22, "{above} to {below}");
            above = below;
        }
        assert_eq!(floor_below(above), above);
    }
    assert_eq!(floor_below(Spec::EASY).to_string(), "11x11x16");
}

#[test]
fn every_floor_to_100_is_fair_and_its_stairs_are_minutes_away() {
    for (seed, first) in [(1, Spec::EASY), (2, Spec::NORMAL), (3, Spec::HARD)] {
        let (mut spec, mut start) = (first, 0);
        for floor in 1..=100 {
            let wanted = Grade::ALL[(1 + floor / 8).min(3)];
            let order = Order {
                spec: StoredSpec(spec),
                start,
                method: Method::Floor(wanted),
                seed: seed * 1000 + floor as u64,
            };
            let dealt = order.fill().unwrap();
            let (grid, layout) = (spec.grid(), dealt.layout(spec.grid()).unwrap());
            let [from, stairs] =
                [start, dealt.stairs.unwrap()].map(|index| grid.cell(index as usize));
            assert_eq!(
                (layout.spec(), layout.number(from), dealt.grade),
                (spec, Some(0), Some(wanted))
            );
            assert_eq!(
                grade(&layout, from, Budget::default()).map(|grade| grade as usize),
                Some(wanted as usize)
            );

            let clicks = clicks_to_reach(&layout, from, stairs, *stairs::CLICKS.end()).unwrap();
            let too_small_to_take_a_minute = grid.area() < stairs::ROOMY;
            assert!(
                clicks >= if too_small_to_take_a_minute { 1 } else { *stairs::CLICKS.start() },
                "{spec}: {clicks}"
            );
            spec = floor_below(spec);
            start = spec.grid().index(stairs) as u32;
        }
    }
}

#[test]
fn each_floor_opens_under_the_stairs_and_the_grade_rises_once_density_is_capped() {
    let mut player = begin(Spec::new(9, 9, 16).unwrap(), 1);
    let mut floors = Vec::new();
    for _ in 0..11 {
        let progress = player.session.progress();
        floors.push((
            (100.0 * density(progress.spec())).round() as u32,
            progress.grade().unwrap() as u32,
        ));
        let stairs = descend(&mut player);
        assert_eq!(player.session.progress().face(stairs), Face::Open(0));
        assert!(player.cells(|face| matches!(face, Face::Stairs(_))).is_empty());
    }
    assert_eq!(
        floors,
        [
            (20, 1),
            (21, 1),
            (21, 1),
            (22, 1),
            (23, 1),
            (23, 1),
            (23, 1),
            (23, 2),
            (23, 2),
            (23, 2),
            (23, 3)
        ]
    );
}

#[test]
fn a_first_floor_that_cannot_be_fair_gives_up_mines() {
    for (width, height, mines) in [(2, 2, 1), (30, 1, 15), (9, 9, 80), (1, 1, 0)] {
        let mut player = begin(Spec::new(width, height, mines).unwrap(), 1);
        assert!(player.session.progress().grade().is_some());
        descend(&mut player);
        assert_eq!(floor_and_lives(&player).0, 2);
    }
}

#[test]
fn the_pointer_leads_roughly_to_the_stairs() {
    for seed in 0..10 {
        let mut player = begin(Spec::NORMAL, seed);
        let bearing = player.session.progress().bearing().unwrap();
        let stairs = find_stairs(&mut player);
        let step = |along: u32, other: u32| {
            i32::from(f64::from(along).atan2(other.into()).to_degrees() > 22.6)
        };
        assert_eq!(bearing, Bearing::Toward(step(stairs.x, stairs.y), step(stairs.y, stairs.x)));
    }
}

#[test]
fn only_a_deliberate_click_descends() {
    for seed in 0..5 {
        let descends = |wait, presses: &[_], press_beside| {
            let mut player = begin(Spec::EASY, seed);
            let stairs = find_stairs(&mut player);
            player.now += wait;
            let (last, first) = presses.split_last().unwrap();
            let mut events = player.send(Cell::new((stairs.x + press_beside) % 9, stairs.y), first);
            events.extend(player.send(stairs, &[*last]));
            events.contains(&Event::Descended)
        };
        assert!(descends(DOUBLE_CLICK, &[LeftPress, LeftRelease], 0));
        assert!(!descends(DOUBLE_CLICK - 1, &[LeftPress, LeftRelease], 0));
        assert!(!descends(9_000, &[LeftPress, LeftRelease], 1));
        for chord in [
            &[LeftPress, RightPress, LeftRelease, RightRelease][..],
            &[LeftPress, RightPress, RightRelease, LeftRelease],
            &[RightPress, LeftPress, LeftRelease, RightRelease],
            &[RightPress, LeftPress, RightRelease, LeftRelease],
            &[MiddlePress, MiddleRelease],
            &[ShiftLeftPress, LeftRelease],
        ] {
            assert!(!descends(9_000, chord, 0), "{chord:?}");
        }
    }
}

#[test]
fn score_and_time_carry_over() {
    let mut player = begin(Spec::EASY, 3);
    clear_floor(&mut player);
    descend(&mut player);
    assert!(player.session.progress().score() > 473);
    assert_eq!(player.session.clock().elapsed(player.now + 500), 1_500);
}

#[test]
fn clearing_a_floor_earns_a_life_up_to_three() {
    let mut player = begin(Spec::EASY, 5);
    for (floor, lives) in [(1, 1), (2, 2), (3, 3), (4, 3)] {
        clear_floor(&mut player);
        assert_eq!(
            (floor_and_lives(&player), player.session.progress().report()),
            ((floor, lives), None)
        );
        descend(&mut player);
    }
}

#[test]
fn a_mine_takes_a_spare_life_and_then_the_run() {
    let mut player = begin(Spec::EASY, 5);
    clear_floor(&mut player);
    descend(&mut player);
    player.click(covered(&player, true).unwrap());
    assert_eq!((floor_and_lives(&player), player.session.progress().report()), ((2, 0), None));
    assert_eq!(player.cells(|face| matches!(face, Face::Mine | Face::Exploded)).len(), 1);

    let stairs = find_stairs(&mut player);
    player.click(covered(&player, true).unwrap());
    player.now += 1_000;
    player.click(stairs);
    assert!(player.session.progress().report().is_some());
    assert_eq!(floor_and_lives(&player), (2, 0));
}
