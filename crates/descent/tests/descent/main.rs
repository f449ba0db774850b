mod dailies;
mod first_edition;
mod first_player;
mod floors;
#[path = "../../benches/descent/player/mod.rs"]
#[allow(dead_code, reason = "the benchmark reads the rest")]
mod player;
mod second_edition;

use mineshaft_engine::act::Act;
use mineshaft_engine::bitmap;
use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::state::GameState;
use mineshaft_rules::{Cell, Layout, Move};

use crate::player::MODES;

/// Plays a game straight into its log.
struct Run {
    log: Log,
    state: GameState,
}

/// A board as its log gives it.
struct Dealt {
    layout: Layout,
    start: Cell,
    stairs: Option<Cell>,
}

impl Run {
    fn new(ruleset: Ruleset) -> Self {
        let log = Log::new(GameId(1), ruleset);
        Self { state: log.play(MODES).unwrap().0, log }
    }

    fn act(&mut self, act: Act) {
        if act.is_logged(&self.state.apply(&act, 0).unwrap()) {
            self.log.push_act(0, &act);
        }
    }

    fn deal(&mut self, seed: u64) -> Dealt {
        let request = self.state.deal_request(Cell::new(0, 0), seed);
        let grid = self.state.grid();
        let dealt = MODES.deal(request).unwrap();
        assert!(MODES.deal_quickly(request).is_none_or(|quick| quick == dealt));
        self.act(Act::Deal(dealt));
        let words: Vec<&str> = self.log.lines.lines().next_back().unwrap().split(' ').collect();
        Dealt {
            layout: bitmap::unpack_layout(grid, &bitmap::from_text(words[5]).unwrap()).unwrap(),
            start: self.state.focus(),
            stairs: words[4].parse().ok().map(|index| grid.cell(index)),
        }
    }

    fn descend(&mut self, stairs: Cell) {
        self.act(Act::Move(Move::Open(stairs)));
        self.act(Act::Descend);
    }
}
