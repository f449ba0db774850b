//! The part of a game's state that only Endless has: stairs, spare lives and Landings.

use mineshaft_rules::{Cell, Layout};

use super::{Ending, Event, GameState, blank};
use crate::Millis;
use crate::board::PackedSpec;
use crate::dealing::{DealRequest, Dealt};
use crate::endless::{self, Run};
use crate::linking::has_endless;
use crate::ruleset::Ruleset;
use crate::stairs::{Bearing, Compass};
use crate::strata::{Descent, Landing, Plan, Relic};

impl GameState {
    #[inline(always)]
    pub fn run(&self) -> Option<&Run> {
        if has_endless() { self.run.as_ref() } else { None }
    }

    /// `None` unless it is a run through the strata.
    #[inline(always)]
    pub fn descent(&self) -> Option<&Descent> {
        self.run()?.descent.as_deref()
    }

    #[inline(always)]
    pub fn landing(&self) -> Option<&Landing> {
        self.descent()?.landing()
    }

    /// Whether the floor comes with its opening dug, as part of a head start, rather than by a move.
    #[inline(always)]
    pub fn arrives_dug(&self) -> bool {
        self.descent().is_some_and(|descent| descent.floor() > 1)
    }

    /// The way to the stairs from the last cell dug.
    #[inline(always)]
    pub fn bearing(&self) -> Option<Bearing> {
        let stairs = self.stairs().filter(|_| self.report.is_none() && self.dealt)?;
        let compass = self.descent().map_or(Compass::Direction, Descent::compass);
        Some(if self.game.tile(stairs).is_opened() {
            Bearing::Found(stairs)
        } else {
            compass.read(self.grid(), stairs, self.focus)
        })
    }

    /// Among the strata, the two floors that may come next. They can be dealt before the choice.
    pub fn requests_below(&self) -> Option<[DealRequest; 2]> {
        let descent = self.descent()?;
        Some(descent.ways_down().map(|way| {
            let plan = Plan::new(self.ruleset, descent.floor() + 1, way);
            request(self.ruleset, &plan, plan.start)
        }))
    }

    #[inline(always)]
    pub(crate) fn stairs(&self) -> Option<Cell> {
        self.run()?.stairs
    }

    pub(super) fn deal_floor(
        &mut self,
        dealt: &Dealt,
        layout: Layout,
        time: Millis,
    ) -> Option<Vec<Event>> {
        let (grid, arrives_dug) = (self.grid(), self.arrives_dug());
        let (start, stairs) = (dealt.start(grid), grid.cell(dealt.stairs? as usize));
        let is_as_planned = self.landing().is_none()
            && endless::may_hold(self.spec, layout.spec().mines())
            && grid.contains(stairs)
            && layout.clue(stairs).is_some()
            && (self.run()?.floor == 1 || start == self.focus)
            && (arrives_dug || !layout.has_silent_cells())
            && dealt.digs.is_some_and(|digs| digs <= 2 * grid.area()) == self.descent().is_some();
        let run = self.run.as_mut().filter(|_| is_as_planned)?;
        let Some(descent) = run.descent.as_deref_mut() else {
            run.stairs = dealt.digs.is_none().then_some(stairs);
            return run.stairs.map(|_| self.open_first(dealt, layout, time));
        };
        let arrival =
            if arrives_dug { Some(descent.arrive(layout.clone(), stairs)?) } else { None };
        descent.fill_lantern(start, dealt.digs?);
        run.stairs = Some(stairs);
        let Some((game, opening)) = arrival else {
            return Some(self.open_first(dealt, layout, time));
        };
        (self.spec, self.grade, self.game) = (layout.spec(), dealt.grade, game);
        self.game.set_question_marks(self.question_marks);
        let mut events = vec![Event::Dealt];
        events.extend(self.after_opening(start, opening, Ending::OpenedMine, time));
        self.dealt = true;
        Some(events)
    }

    /// The ore, the oil and the stairs, after a move at `from` has opened `cells`.
    pub(super) fn note_finds(&mut self, from: Cell, cells: &[Cell]) -> Vec<Event> {
        let Some(Run { stairs: Some(stairs), descent, .. }) = &mut self.run else {
            return Vec::new();
        };
        let is_found = cells.contains(stairs);
        let had_stairs = !is_found && self.game.tile(*stairs).is_opened();
        let mut events = Vec::from_iter(is_found.then_some(Event::StairsFound(*stairs)));
        match descent {
            Some(descent) if self.dealt => {
                events.extend(descent.dig(from, cells, &self.game, had_stairs))
            }
            Some(descent) => events.extend(descent.collect_opening(&self.game)),
            None => {}
        }
        events
    }

    /// Lets the run go on after a mine, if it has the means.
    pub(super) fn survive_mine(&mut self) -> Option<Event> {
        let run = self.run.as_mut()?;
        run.descent.iter_mut().for_each(|descent| descent.note_mine());
        let event = match run.spend_life() {
            true => Event::LifeSpent,
            false => Event::CharmPaid(run.descent.as_mut()?.pay_charm()?),
        };
        self.game.revive();
        run.mines_survived += 1;
        Some(event)
    }

    /// Returns whether clearing the floor earned a spare life. Among the strata, it pays ore instead.
    pub(super) fn reward_clearing(&mut self) -> bool {
        self.run.as_mut().is_some_and(|run| run.descent.is_none() && run.earn_life())
    }

    pub(super) fn descend(&mut self) -> Option<Vec<Event>> {
        let (Bearing::Found(stairs), run) = (self.bearing()?, self.run.as_mut()?) else {
            return None;
        };
        let Some(descent) = run.descent.as_deref_mut() else {
            self.spec = run.descend(&self.game);
            return Some(self.await_floor(stairs));
        };
        let (earnings, lives) = descent.land(&self.game, run.lives);
        (run.banked, run.lives, self.dealt) = (run.banked + earnings, run.lives + lives, false);
        Some(vec![Event::Landed])
    }

    pub(super) fn buy(&mut self, offer: usize) -> Option<Vec<Event>> {
        let run = self.run.as_mut()?;
        let relic = run.descent.as_mut()?.buy(offer)?;
        if relic == Relic::Helmet {
            run.earn_life();
        }
        Some(vec![Event::Bought(relic)])
    }

    pub(super) fn take_way(&mut self, way: usize) -> Option<Vec<Event>> {
        let run = self.run.as_mut()?;
        let plan = run.descent.as_mut()?.take_way(way)?;
        (run.floor, run.stairs, self.spec) = (plan.floor, None, plan.spec);
        Some(self.await_floor(plan.start))
    }

    fn await_floor(&mut self, start: Cell) -> Vec<Event> {
        (self.game, self.dealt, self.grade, self.focus) = (blank(self.grid()), false, None, start);
        self.game.set_question_marks(self.question_marks);
        vec![Event::Descended]
    }
}

pub(super) fn request(ruleset: Ruleset, plan: &Plan, start: Cell) -> DealRequest {
    DealRequest {
        ruleset,
        board: PackedSpec::of(plan.spec),
        grade: Some(plan.grade),
        start: plan.spec.grid().index(start) as u32,
        seed: plan.seed,
        way: Some((plan.floor, plan.way)),
    }
}
