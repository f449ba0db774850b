//! A plain run: floors, stairs and spare lives.

mod dealing;
mod floors;

use mineshaft_engine::act::Event;
use mineshaft_engine::board::Grade;
use mineshaft_engine::dealing::{DealRequest, Dealt};
use mineshaft_engine::hidden;
use mineshaft_engine::mode::{Arrival, CurrentBoard, ModeState};
use mineshaft_engine::score::Earnings;
use mineshaft_rules::{Cell, Game, Layout, Spec};

pub(crate) use self::dealing::{deal, deal_quickly};
pub use self::floors::{MAX_FLOOR, first_floor, floor_below};
use crate::stairs::Compass;
use crate::{Lives, RunEvent};

pub const MAX_LIVES: u32 = 3;

pub(crate) struct Run {
    floor: u32,
    lives: Lives,
    /// The floors that were as dense as a floor gets.
    floors_at_cap: u32,
    banked: Earnings,
    /// `None` until the floor is dealt.
    stairs: Option<Cell>,
}

impl Default for Run {
    fn default() -> Self {
        Self {
            floor: 1,
            lives: Lives { spare: 0, most: MAX_LIVES },
            floors_at_cap: 0,
            banked: Earnings::default(),
            stairs: None,
        }
    }
}

impl Run {
    pub fn lives(&self) -> Lives {
        self.lives
    }

    pub fn guide(&self) -> (Option<Cell>, Compass) {
        (self.stairs, Compass::Direction)
    }
}

impl ModeState for Run {
    fn first_board(&self, chosen: Spec) -> Spec {
        first_floor(chosen)
    }

    fn deal_request(&self, classic: DealRequest) -> DealRequest {
        let first = classic.grade.unwrap_or(Grade::Standard);
        DealRequest { grade: Some(floors::grade(first, self.floors_at_cap)), ..classic }
    }

    fn take_deal(
        &mut self,
        board: &CurrentBoard,
        dealt: &Dealt,
        layout: Layout,
    ) -> Option<Arrival> {
        let stairs = stairs_if_as_planned(self, board, dealt, &layout)?;
        if hidden::digs(dealt).is_some() {
            return None;
        }
        self.stairs = Some(stairs);
        Some(Arrival::Covered(layout))
    }

    fn survive_mine(&mut self) -> Option<Vec<Event>> {
        self.lives.spend().then(|| vec![RunEvent::LifeSpent.into()])
    }

    fn after_clearing(&mut self) -> Vec<Event> {
        Vec::from_iter(self.lives.earn().then(|| RunEvent::LifeEarned.into()))
    }

    fn descend(&mut self, board: &mut CurrentBoard) -> Vec<Event> {
        let left = board.game.layout().spec();
        let stairs = self.stairs.take().expect("they were found");
        self.floors_at_cap += u32::from(floors::is_at_cap(left));
        self.banked = self.banked + Earnings::of(&board.game, true);
        self.floor += 1;
        board.await_deal(floor_below(left), stairs);
        vec![Event::Descended]
    }

    fn earnings(&self, game: &Game, is_over: bool) -> Earnings {
        self.banked + Earnings::of(game, is_over)
    }

    fn floor(&self) -> u32 {
        self.floor
    }

    fn stairs(&self, _: &CurrentBoard) -> Option<Cell> {
        self.stairs
    }
}

/// The stairs of a deal, if a run of any kind may have dealt it for the floor that it awaits.
pub(crate) fn stairs_if_as_planned(
    run: &dyn ModeState,
    board: &CurrentBoard,
    dealt: &Dealt,
    layout: &Layout,
) -> Option<Cell> {
    let grid = layout.grid();
    let stairs = hidden::stairs(dealt, grid)?;
    let is_as_planned = !run.is_between_floors()
        && floors::may_hold(board.spec, layout.spec().mines())
        && grid.contains(stairs)
        && layout.clue(stairs).is_some()
        && (run.floor() == 1 || dealt.start(grid) == board.focus)
        && (run.arrives_dug() || !layout.has_silent_cells());
    is_as_planned.then_some(stairs)
}
