//! Deals a planned floor, hides its stairs, and measures the oil that they take.

mod explorer;
mod puzzle;
mod route;

use mineshaft_engine::board::Grade;
use mineshaft_engine::dealing::{DealRequest, Dealt};
use mineshaft_engine::hidden::Deal;
use mineshaft_rules::{Cell, Layout, Rng};

use self::explorer::Explorer;
use self::route::Habit;
use super::{Plan, Stream, Terms};
use crate::ground::{REACH, lay_mines};
use crate::stairs::Compass;

/// Layouts tried for one that has a good place for its stairs.
const LAYOUTS: u32 = 12;
/// Places tried on each, for stairs that are the planned digs away.
const PLACES: u32 = 6;
/// One stop too few is as bad as this many digs too few or too many.
const DIGS_PER_STOP: u32 = 6;
const MOST_WANDERING: u32 = 20;

struct Candidate {
    layout: Layout,
    grade: Grade,
    stairs: Cell,
    digs: u32,
    /// How far it is from the plan, in digs.
    miss: u32,
}

pub fn deal(request: DealRequest, terms: Terms) -> Option<Dealt> {
    let plan = Plan::of_request(request, terms.tier)?;
    let start = plan.spec.grid().cell(request.start as usize);
    let rng = &mut Stream::Mines.of(plan.seed, 0);
    // A puzzle takes too long to make twice, and so may a first floor.
    let has_one_try = plan.place.kind.rule().is_some() || plan.place.floor == 1;
    let mut best = candidate(&plan, start, rng);
    for attempt in 1..if has_one_try { 1 } else { LAYOUTS } {
        if best.miss > attempt {
            best = std::cmp::min_by_key(best, candidate(&plan, start, rng), |it| it.miss);
        }
    }
    let Candidate { layout, grade, stairs, digs, .. } = best;
    let oil = oil_for(&plan, Explorer::at_opening(&plan, &layout, start), stairs, digs);
    Some(Deal { layout, start, grade: Some(grade), stairs: Some(stairs), digs: Some(oil) }.seal())
}

fn candidate(plan: &Plan, start: Cell, rng: &mut Rng) -> Candidate {
    let (layout, grade) = match plan.place.kind.rule() {
        Some(rule) => (puzzle::lay(plan, rule, rng), plan.grade),
        None => lay_mines((plan.spec, plan.grade), &plan.walls, plan.rubble(), start, rng),
    };
    let explorer = Explorer::at_opening(plan, &layout, start);
    let (places, stops) = places_for_stairs(plan, &explorer);
    let (stairs, digs) = hide_stairs(plan, &explorer, &places, rng);
    let miss = miss(plan, digs) + DIGS_PER_STOP * (plan.stops() - stops);
    Candidate { layout, grade, stairs, digs, miss }
}

/// They lie behind as many of the planned stops as the layout allows, and it gives that number too.
fn places_for_stairs(plan: &Plan, explorer: &Explorer) -> (Vec<Cell>, u32) {
    let layout = explorer.game.layout();
    let grid = layout.grid();
    let is_hidden = |&cell: &Cell| layout.clue(cell).is_some() && !explorer.is_open(cell);
    let near = grid.cells().filter(|&cell| cell.distance(explorer.last) <= REACH);
    let mut places = Vec::from_iter(near.filter(is_hidden));
    if places.iter().any(|&cell| plan.ahead(cell) >= 0) {
        places.retain(|&cell| plan.ahead(cell) >= 0);
    }
    if plan.stops() == 0 {
        return (places, 0);
    }
    let before = route::stops_before(explorer.clone());
    let most = places.iter().map(|&cell| before[grid.index(cell)]).max().unwrap_or(0);
    let stops = most.min(plan.stops());
    places.retain(|&cell| before[grid.index(cell)] >= stops);
    (places, stops)
}

fn miss(plan: &Plan, digs: u32) -> u32 {
    plan.digs().start().saturating_sub(digs) + digs.saturating_sub(*plan.digs().end())
}

/// Gives the digs that lead to them too. If the opening has cleared the floor, they lie at the start.
fn hide_stairs(plan: &Plan, explorer: &Explorer, places: &[Cell], rng: &mut Rng) -> (Cell, u32) {
    let start = explorer.last;
    let wanted = plan.digs();
    let mut radius = wanted.start() / 3 + 1;
    let mut tried = Vec::new();
    for _ in 0..PLACES {
        let gap = |cell: Cell| explorer.game.grid().distance(cell, start).abs_diff(radius);
        let Some(least) = places.iter().map(|&cell| gap(cell)).min() else { break };
        let ring = places.iter().copied().filter(|&cell| gap(cell) <= least + 1);
        let stairs = rng.choose(ring).expect("the nearest is among them");
        let digs = route::digs_to(stairs, explorer.clone(), plan.compass(), Habit::Searching);
        tried.push((stairs, digs));
        if miss(plan, digs) == 0 {
            break;
        }
        radius = if digs < *wanted.start() { radius + 2 } else { radius.saturating_sub(2) };
    }
    tried.into_iter().min_by_key(|&(_, digs)| miss(plan, digs)).unwrap_or((start, 0))
}

/// Enough for whichever habit takes more digs, and a little more.
fn oil_for(plan: &Plan, explorer: Explorer, stairs: Cell, by_searching: u32) -> u32 {
    let by_heading = match plan.compass() {
        // A person does not narrow distances down as fast as the search does.
        Compass::Distance => by_searching + 8,
        compass => route::digs_to(stairs, explorer, compass, Habit::Heading),
    };
    // A needle that leads far astray would else make the player rich in oil.
    let digs = by_heading.clamp(by_searching, by_searching + MOST_WANDERING);
    digs + digs / 10 + 2
}
