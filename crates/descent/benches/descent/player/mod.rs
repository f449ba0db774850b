//! Simulated players. They see only what a person would. The tests share them.

mod floor;
mod landing;

use mineshaft_descent::RunState;
use mineshaft_descent::second::{Pack, Run};
use mineshaft_engine::act::{Act, Event};
use mineshaft_engine::dealing::{DealRequest, Dealt};
use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::mode::Modes;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::state::GameState;
use mineshaft_rules::Rng;

pub use self::landing::Buying;

pub const MODES: Modes = Modes(&[&mineshaft_descent::Endless]);

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub name: &'static str,
    /// The chance of digging a mine by mistake, where one number would have done.
    pub slips: f64,
    /// How far from the open cells a vein still tempts. With none, no vein does.
    pub reach: Option<u32>,
    /// The spare oil that is never spent on ore.
    pub reserve: u32,
    /// Whether veins come before the stairs, and rich floors before calm ones.
    pub is_greedy: bool,
    pub buying: Buying,
}

pub const CAREFUL: Style = Style {
    name: "Careful",
    slips: 0.003,
    reach: Some(1),
    reserve: 12,
    is_greedy: false,
    buying: Buying::AtRandom,
};
pub const ORDINARY: Style =
    Style { name: "Ordinary", slips: 0.006, reach: Some(3), reserve: 5, ..CAREFUL };
pub const ERROR_PRONE: Style = Style { name: "Error-prone", slips: 0.015, ..ORDINARY };
pub const GREEDY: Style =
    Style { name: "Greedy", reach: Some(u32::MAX), reserve: 2, is_greedy: true, ..ORDINARY };
pub const FAULTLESS: Style = Style { name: "Faultless", slips: 0.0, reach: None, ..CAREFUL };

/// Deals each floor once, however many players come to it.
#[derive(Default)]
pub struct Dealer(Vec<(DealRequest, Dealt)>);

pub struct Player<'a> {
    pub style: Style,
    pub state: GameState,
    pub log: Log,
    pub seconds: f64,
    pub digs: u32,
    rng: Rng,
    dealer: &'a mut Dealer,
}

impl Dealer {
    fn deal(&mut self, request: DealRequest) -> Dealt {
        // Neither the miner nor the relics have a say in a floor.
        let is_same =
            |known: &DealRequest| *known == DealRequest { ruleset: known.ruleset, ..request };
        let known = self.0.iter().position(|(known, _)| is_same(known)).unwrap_or_else(|| {
            self.0.push((request, MODES.deal(request).expect("a floor is always dealt")));
            self.0.len() - 1
        });
        self.0[known].1.clone()
    }
}

impl<'a> Player<'a> {
    /// The dealer must serve one tier alone.
    pub fn new(ruleset: Ruleset, style: Style, seed: u64, dealer: &'a mut Dealer) -> Self {
        let log = Log::new(GameId(seed), ruleset);
        let state = log.play(MODES).expect("an empty log fits").0;
        Self { style, state, log, seconds: 0.0, digs: 0, rng: Rng::new(seed), dealer }
    }

    /// Plays until the run ends, or until the Landing below floor `last`. It may start at a Landing.
    pub fn play(&mut self, last: u32) {
        while self.state.report().is_none() {
            match self.run().landing() {
                Some(_) if self.state.floor() >= last => return,
                Some(_) => self.leave_landing(),
                None => self.play_floor(),
            }
        }
    }

    pub fn act(&mut self, act: Act) -> Vec<Event> {
        self.try_act(act).expect("the player keeps to the rules")
    }

    pub fn try_act(&mut self, act: Act) -> Option<Vec<Event>> {
        let time = (self.seconds * 1000.0) as u64;
        let events = self.state.apply(&act, time).ok()?;
        if act.is_logged(&events) {
            self.log.push_act(time, &act);
        }
        Some(events)
    }

    pub fn run(&self) -> &Run {
        self.state.second_edition().expect("it is a run of the second edition")
    }

    pub fn pack(&self) -> &Pack {
        self.run().pack()
    }
}
