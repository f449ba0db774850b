//! Endless: a run down through floors, each with hidden stairs. This crate is internal to Mineshaft.
//!
//! A plain run has only floors and spare lives. A run through the [`strata`] has ore, oil, relics and a
//! choice of ways down, and follows the rules of one [`edition`].

mod dealing;
pub mod edition;
pub mod plain;
pub mod ruleset;
mod run;
pub mod stairs;
pub mod strata;

use mineshaft_engine::dealing::{DealRequest, Dealt, Refusal};
use mineshaft_engine::misfit::Cause;
use mineshaft_engine::mode::{ModeRules, ModeState};
use mineshaft_engine::ruleset::{Mode, Ruleset};

use self::edition::Edition;
pub use self::ruleset::{MODE, RunRuleset};
pub use self::run::{Run, RunEvent, RunState, buy, take_way};

/// The mode, for a list of [`Modes`](mineshaft_engine::mode::Modes).
pub struct Endless {
    pub editions: &'static [&'static Edition],
}

pub const ENDLESS: Endless = Endless { editions: &[&edition::FIRST] };

impl Endless {
    /// `None` for a plain run.
    pub fn edition_of(&self, ruleset: Ruleset) -> Result<Option<&'static Edition>, Cause> {
        let Some(named) = ruleset.edition() else { return Ok(None) };
        let known = self.editions.iter().copied().find(|edition| edition.name == named.name);
        known.map(Some).ok_or(Cause::ImpossibleRuleset)
    }
}

impl ModeRules for Endless {
    fn mode(&self) -> Mode {
        MODE
    }

    fn begin(&self, ruleset: Ruleset) -> Result<Box<dyn ModeState>, Cause> {
        let edition = self.edition_of(ruleset)?;
        ruleset::check(ruleset, edition)?;
        Ok(Box::new(Run::new(ruleset, edition)))
    }

    fn deal(&self, request: DealRequest) -> Result<Dealt, Refusal> {
        let edition = self.edition_of(request.ruleset).map_err(|_| Refusal::NotFound)?;
        dealing::deal(request, edition).ok_or(Refusal::NotFound)
    }

    fn deal_quickly(&self, request: DealRequest) -> Option<Dealt> {
        dealing::deal_quickly(request, self.edition_of(request.ruleset).ok()?)
    }
}
