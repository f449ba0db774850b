mod guessing;
mod verifying;

use mineshaft_engine::act::Act;
use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::mode::Modes;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::state::GameState;
use mineshaft_rules::Cell;

/// Some of the logs are of runs, since only they have floors.
const MODES: Modes = Modes(&[&mineshaft_descent::Endless]);

/// Plays a game straight into its log.
struct Run {
    log: Log,
    state: GameState,
}

impl Run {
    fn new(ruleset: Ruleset) -> Self {
        let log = Log::new(GameId(1), ruleset);
        Self { state: log.play(MODES).unwrap().0, log }
    }

    fn deal(&mut self, seed: u64) {
        let request = self.state.deal_request(Cell::new(0, 0), seed);
        self.act(Act::Deal(MODES.deal(request).unwrap()));
    }

    fn act(&mut self, act: Act) {
        if act.is_logged(&self.state.apply(&act, 0).unwrap()) {
            self.log.push_act(0, &act);
        }
    }
}
