use mineshaft_descent::RunState;
use mineshaft_descent::plain::floor_below;
use mineshaft_descent::stairs::Bearing;
use mineshaft_engine::act::Event;
use mineshaft_engine::face::Face;
use mineshaft_rules::MouseEvent::*;
use mineshaft_rules::{Cell, Spec};
use mineshaft_session::settings::Settings;
use mineshaft_view::double_click::DOUBLE_CLICK;

use crate::player::Player;

fn begin(first_floor: Spec, seed: u64) -> Player {
    let mut player = Player::endless(first_floor, &Settings::default(), seed);
    player.click(Cell::new(0, 0));
    player
}

fn covered(player: &Player, mine: bool) -> Option<Cell> {
    crate::player::covered(&player.session, mine)
}

fn find_stairs(player: &mut Player) -> Cell {
    loop {
        match player.session.state().bearing() {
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
    let state = player.session.state();
    (state.floor(), state.lives().unwrap().spare)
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
fn each_floor_opens_under_the_stairs_and_the_grade_rises_once_density_is_capped() {
    let mut player = begin(Spec::new(9, 9, 16).unwrap(), 1);
    let mut floors = Vec::new();
    for _ in 0..11 {
        let state = player.session.state();
        floors
            .push(((100.0 * density(state.spec())).round() as u32, state.grade().unwrap() as u32));
        let stairs = descend(&mut player);
        assert_eq!(player.session.state().face(stairs), Face::Open(0));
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
        assert!(player.session.state().grade().is_some());
        descend(&mut player);
        assert_eq!(floor_and_lives(&player).0, 2);
    }
}

#[test]
fn the_pointer_leads_roughly_to_the_stairs() {
    for seed in 0..10 {
        let mut player = begin(Spec::NORMAL, seed);
        let bearing = player.session.state().bearing().unwrap();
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
    assert!(player.session.state().score() > 473);
    assert_eq!(player.session.clock().elapsed(player.now + 500), 1_500);
}

#[test]
fn clearing_a_floor_earns_a_life_up_to_three() {
    let mut player = begin(Spec::EASY, 5);
    for (floor, lives) in [(1, 1), (2, 2), (3, 3), (4, 3)] {
        clear_floor(&mut player);
        assert_eq!(
            (floor_and_lives(&player), player.session.state().report()),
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
    assert_eq!((floor_and_lives(&player), player.session.state().report()), ((2, 0), None));
    assert_eq!(player.cells(|face| matches!(face, Face::Mine | Face::Exploded)).len(), 1);

    let stairs = find_stairs(&mut player);
    player.click(covered(&player, true).unwrap());
    player.now += 1_000;
    player.click(stairs);
    assert!(player.session.state().report().is_some());
    assert_eq!(floor_and_lives(&player), (2, 0));
}
