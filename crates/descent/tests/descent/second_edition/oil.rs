//! The oil is enough for the way, and running dry costs a life.

use mineshaft_descent::ground::Light;
use mineshaft_descent::second::figures::{BOTTOM, REFILL};
use mineshaft_descent::second::{Relics, Terms};
use mineshaft_descent::{RunEvent, RunState};
use mineshaft_engine::act::{Act, Event};
use mineshaft_engine::state::Ending;
use mineshaft_engine::verify::{GameResult, verify};
use mineshaft_rules::Move;

use super::{TERMS, THOROUGH, deal, run};
use crate::player::{Dealer, FAULTLESS, MODES, Player, Style};

#[test]
fn the_way_has_oil_enough_for_a_player_who_brings_none() {
    for seed in 100..112 {
        let mut dealer = Dealer::default();
        let terms = Terms { pool: Relics::default(), ..TERMS };
        let style = Style { reserve: 0, ..THOROUGH };
        let mut player = Player::new(run(seed, terms), style, seed, &mut dealer);
        player.play(BOTTOM);
        assert!(player.run().visits().iter().all(|visit| visit.times_dry == 0), "seed {seed}");
        assert!(player.run().has_reached_bottom());
    }
}

/// Digs every number on floor after floor, until a dig is made with no oil. Gives what that led to.
fn run_dry(player: &mut Player) -> Vec<Event> {
    loop {
        if let Some(events) = dig_every_number(player) {
            return events;
        }
        player.act(Act::Descend);
        player.leave_landing();
    }
}

/// `None` if the oil outlasts the floor.
fn dig_every_number(player: &mut Player) -> Option<Vec<Event>> {
    let floor = deal(player);
    player.act(Act::Move(Move::Open(floor.stairs.unwrap())));
    let mut lights = Vec::new();
    let numbers = floor.layout.grid().cells().filter(|&cell| floor.layout.clue(cell) > Some(0));
    for cell in numbers {
        let oil = player.pack().lantern.oil();
        lights.push(player.run().scenery().light);
        let events = player.act(Act::Move(Move::Open(cell)));
        if events.contains(&RunEvent::RanDry.into()) {
            lights.dedup();
            assert_eq!(oil, 0);
            assert!(lights.ends_with(&[Light::Guttering, Light::Out]), "{lights:?}");
            return Some(events);
        }
    }
    None
}

#[test]
fn a_dig_with_no_oil_and_no_spare_life_ends_the_run() {
    let mut dealer = Dealer::default();
    let mut player = Player::new(run(3, TERMS), THOROUGH, 3, &mut dealer);
    player.play(1);
    player.leave_landing();
    assert!(matches!(run_dry(&mut player).last(), Some(Event::Lost { .. })));
    assert_eq!(player.state.report().unwrap().ending, Ending::OfMode);
    assert_eq!(verify(&player.log, MODES).unwrap().result, GameResult::Lost);
}

#[test]
fn a_spare_life_lights_the_lantern_again() {
    let mut dealer = Dealer::default();
    let terms = Terms { pool: Relics::default(), ..TERMS };
    let mut player = Player::new(run(3, terms), FAULTLESS, 3, &mut dealer);
    while player.pack().lives.spare == 0 {
        player.play(player.state.floor());
        player.leave_landing();
    }
    run_dry(&mut player);
    assert_eq!((player.state.lives().unwrap().spare, player.pack().lantern.spare), (0, REFILL));
    assert_eq!(player.state.report(), None);
}
