//! Endless: a run down through floors, each with hidden stairs. This crate is internal to Mineshaft.
//!
//! A [`plain`] run has only floors and spare lives. Any other follows the rules of the [`first`] or the
//! [`second`] edition. Stored runs are dealt again to verify them, so an edition never changes.

pub mod first;
pub mod ground;
pub mod plain;
pub mod ruleset;
pub mod second;
pub mod stairs;
mod state;

use mineshaft_engine::dealing::{DealRequest, Dealt, Refusal};
use mineshaft_engine::misfit::Cause;
use mineshaft_engine::mode::{ModeRules, ModeState};
use mineshaft_engine::ruleset::{Mode, Ruleset};

use self::ruleset::Rules;
pub use self::ruleset::{MODE, RunRuleset};
pub use self::state::{Lives, RunEvent, RunState, buy, take_way};

/// The mode, for a list of [`Modes`](mineshaft_engine::mode::Modes).
pub struct Endless;

impl ModeRules for Endless {
    fn mode(&self) -> Mode {
        MODE
    }

    fn begin(&self, ruleset: Ruleset) -> Result<Box<dyn ModeState>, Cause> {
        Ok(match ruleset::check(ruleset)? {
            Rules::Plain => Box::new(plain::Run::default()),
            Rules::First => Box::new(first::Run::new(ruleset)),
            Rules::Second(terms) => Box::new(second::Run::new(ruleset, terms)),
        })
    }

    fn deal(&self, request: DealRequest) -> Result<Dealt, Refusal> {
        let dealt = match Rules::of(request.ruleset).ok_or(Refusal::NotFound)? {
            Rules::Plain => Some(plain::deal(request)),
            Rules::First => first::deal(request),
            Rules::Second(terms) => second::deal(request, terms),
        };
        dealt.ok_or(Refusal::NotFound)
    }

    fn deal_quickly(&self, request: DealRequest) -> Option<Dealt> {
        if Rules::of(request.ruleset)? == Rules::Plain {
            return plain::deal_quickly(request);
        }
        // Other floors cannot be given up half-way, so only a first floor like Easy is quick.
        let spec = request.board.unpack();
        let is_small = spec.grid().area() <= 100 && spec.mines() <= spec.grid().area() / 6;
        let is_first = spec == request.ruleset.board();
        if is_small && is_first { self.deal(request).ok() } else { None }
    }
}
