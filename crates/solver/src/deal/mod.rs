//! Boards that never need a guess.

mod deepen;
pub(crate) mod dig;
mod opening;
mod repair;
mod route;
mod rubble;

use mineshaft_rules::{Cell, Grid, Layout, Rng, Spec};

pub use self::deepen::Depth;
use self::dig::Dig;
use self::repair::Repair;
pub use self::route::clicks_to_reach;
use crate::budget::{Budget, Spent};
use crate::field::At;

const STANDARD_LEVELS: [Spec; 4] = [Spec::EASY, Spec::NORMAL, Spec::HARD, Spec::TOURNAMENT];
/// What other boards may spend on rejection before they are repaired.
const REJECTION_TRIAL: Budget = Budget::steps(600_000);
/// Steps for each cell that the first repair may take. Each one that jams gives the next more.
const FIRST_ATTEMPT: u64 = 700;

/// The hardest reasoning that a board needs, for a player who always uses the easiest that works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// One number at a time.
    Gentle,
    /// Two numbers together: subsets, 1-1, 1-2, 1-2-1 and 1-2-2-1.
    Standard,
    /// A chain of numbers that refutes a supposition, or seeing that no mine is left.
    Hard,
    /// Proof by cases, or the mine count together with numbers.
    Evil,
}

impl Grade {
    /// Easiest first.
    pub const ALL: [Grade; 4] = [Grade::Gentle, Grade::Standard, Grade::Hard, Grade::Evil];
}

/// A board that logic alone wins from its first click.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// The mines.
    pub layout: Layout,
    /// What it takes.
    pub grade: Grade,
}

/// Why no board was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// The first click is not on the board.
    #[error("the start {0} is off the board")]
    StartOffBoard(Cell),
    /// There are more mines than [`max_mines`] allows.
    #[error("a no-guess {grid} board holds from 0 to {} mines", max_mines(*grid))]
    TooDense {
        /// The board's size.
        grid: Grid,
    },
    /// The budget ran out. Such a board may not exist at all.
    #[error("no such no-guess board was found within the work budget")]
    NotFound,
}

/// Deals a board that needs no guess from `start`, which is an opening wherever the mines leave
/// room for one. With a `grade`, the board has exactly that grade. A Hard or an Evil one needs more than
/// two numbers at once at several moments.
///
/// With any other grade or none, every such board is equally likely at the four standard levels on squares.
/// The result depends on `rng` alone: a larger budget can only turn [`DealError::NotFound`] into a board.
pub fn deal(
    spec: Spec,
    start: Cell,
    grade: Option<Grade>,
    rng: &mut Rng,
    budget: Budget,
) -> Result<Deal, DealError> {
    deal_with_silent_cells(spec, 0, start, grade, rng, budget)
}

/// Like [`deal`], but `silent` of the safe cells show no number. They are never `start` or its
/// neighbours, so a crowded board may have fewer.
pub fn deal_with_silent_cells(
    spec: Spec,
    silent: u32,
    start: Cell,
    grade: Option<Grade>,
    rng: &mut Rng,
    budget: Budget,
) -> Result<Deal, DealError> {
    deal_to_depth(spec, silent, start, grade, Depth::BY_HINTS, rng, budget)
}

/// Like [`deal_with_silent_cells`].
pub fn deal_to_depth(
    spec: Spec,
    silent: u32,
    start: Cell,
    grade: Option<Grade>,
    depth: Depth,
    rng: &mut Rng,
    budget: Budget,
) -> Result<Deal, DealError> {
    if !spec.grid().contains(start) {
        return Err(DealError::StartOffBoard(start));
    }
    deal_into(Dig::new(spec, start), |_| false, silent, grade, depth, rng, budget)
}

/// Like [`deal_with_silent_cells`], but the `walls` are silent too, and known to be safe from the
/// start. None may be `start` or its neighbour.
pub fn deal_among_walls(
    spec: Spec,
    walls: &[Cell],
    silent: u32,
    start: Cell,
    grade: Option<Grade>,
    rng: &mut Rng,
    budget: Budget,
) -> Result<Deal, DealError> {
    let mut dig = Dig::new(spec, start);
    let mut is_wall = vec![false; spec.grid().area() as usize];
    for &wall in walls {
        dig.add_wall(wall);
        is_wall[spec.grid().index(wall)] = true;
    }
    let mut deal = deal_into(
        dig,
        |cell| is_wall[spec.grid().index(cell)],
        silent,
        grade,
        Depth::AT_LEAST_ONCE,
        rng,
        budget,
    )?;
    walls.iter().for_each(|&wall| deal.layout.silence(wall));
    Ok(deal)
}

fn deal_into(
    mut dig: Dig,
    is_wall: impl Fn(Cell) -> bool,
    silent: u32,
    grade: Option<Grade>,
    depth: Depth,
    rng: &mut Rng,
    mut budget: Budget,
) -> Result<Deal, DealError> {
    let spec = dig.spec;
    let grid = dig.spec.grid();
    let start = dig.field.cell(dig.start);
    let mut clear = vec![start];
    if spec.has_room_for_opening(start) {
        clear.extend(grid.neighbours(start));
    }
    let allowed =
        |cell: Cell| (grid.distance(cell, start) > 2 || !clear.contains(&cell)) && !is_wall(cell);
    let mut places: Vec<At> =
        grid.cells().filter(|&cell| allowed(cell)).map(|cell| dig.field.at(cell)).collect();
    // If the mines fill every place, the first click wins.
    if spec.mines() > max_mines(grid) && spec.mines() < places.len() as u32 {
        return Err(DealError::TooDense { grid });
    }

    let mut search = || -> Result<Grade, Spent> {
        loop {
            let mut found = lay_mines(&mut dig, grade, &mut places, &allowed, rng, &mut budget)?;
            if silent > 0 {
                // Fewer numbers never make a board easier, so a wanted grade is kept.
                let ceiling = grade.unwrap_or(found.max(Grade::Hard));
                match rubble::silence(
                    &mut dig,
                    silent as usize,
                    &places,
                    ceiling,
                    rng,
                    &mut budget,
                )? {
                    Some(silenced) if grade.is_none_or(|wanted| wanted == silenced) => {
                        found = silenced
                    }
                    _ => continue,
                }
            }
            let is_deep = grade < Some(Grade::Hard)
                || (depth.deepen)(&mut dig, found, &places, rng, &mut budget)?;
            if is_deep || !STANDARD_LEVELS.contains(&spec) {
                return Ok(found);
            }
        }
    };
    let grade = search().map_err(|Spent| DealError::NotFound)?;
    Ok(Deal { layout: dig.layout(), grade })
}

/// Lays the mines among `places` so that logic wins, and returns the grade.
fn lay_mines(
    dig: &mut Dig,
    grade: Option<Grade>,
    places: &mut [At],
    allowed: &dyn Fn(Cell) -> bool,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Grade, Spent> {
    let spec = dig.spec;
    let fits = |found: Grade| grade.is_none_or(|wanted| wanted == found);
    let mut reject = |budget: &mut Budget| loop {
        scatter(dig, places, rng, budget)?;
        if let Some(found) =
            dig.solve(grade.unwrap_or(Grade::Evil), budget)?.filter(|&found| fits(found))
        {
            return Ok(found);
        }
    };
    if STANDARD_LEVELS.contains(&spec) {
        return reject(budget);
    }
    if suits_rejection(spec)
        && let Ok(found) = budget.lend(REJECTION_TRIAL, reject)
    {
        return Ok(found);
    }
    let mut attempt = FIRST_ATTEMPT * u64::from(spec.grid().area());
    loop {
        scatter(dig, places, rng, budget)?;
        if fits(Grade::Gentle) && opening::is_known_to_win(dig) {
            return Ok(Grade::Gentle);
        }
        let repair = Repair::new(dig, grade.unwrap_or(Grade::Standard), allowed, rng);
        // An unlucky layout can jam, and a fresh one is then quicker.
        match budget.lend(Budget::steps(attempt), |budget| repair.run(budget)) {
            Ok(found) if fits(found) => return Ok(found),
            Ok(_) => {}
            Err(Spent) => attempt += attempt / 2,
        }
    }
}

/// The budget that Mineshaft gives to [`deal`]: a few seconds at most on boards of ordinary size.
pub fn dealing_budget(grid: Grid) -> Budget {
    let area = u64::from(grid.area());
    Budget::steps((area * 1_000_000).min(150_000_000) + area * 1_500)
}

/// The most mines that [`deal`] attempts on a board of this size.
pub fn max_mines(grid: Grid) -> u32 {
    // Past these densities, repair rarely ends within the budget.
    let percent = match grid.area() {
        ..=100 => 60,
        101..=256 => 50,
        257..=600 => 45,
        601..=10_000 => 40,
        _ => 35,
    };
    (grid.area() * percent / 100).min(grid.max_mines())
}

/// Grades a layout from its first click. `None` if it needs a guess, if `start` is not a safe
/// cell, or if the budget runs out first.
pub fn grade(layout: &Layout, start: Cell, mut budget: Budget) -> Option<Grade> {
    if !layout.grid().contains(start) || layout.is_mine(start) {
        return None;
    }
    Dig::of(layout, start).solve(Grade::Evil, &mut budget).ok()?
}

/// Whether a fair share of random layouts is solvable.
fn suits_rejection(spec: Spec) -> bool {
    let area = spec.grid().area();
    area <= 100 || area <= 2_500 && spec.mines() <= area / 4
}

/// Lays the mines afresh, uniformly among `places`.
fn scatter(
    dig: &mut Dig,
    places: &mut [At],
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<(), Spent> {
    let mines = dig.spec.mines() as usize;
    budget.spend(2 * mines + 10)?;
    dig.truth.fill(0);
    for laid in 0..places.len().min(mines) {
        places.swap(laid, laid + rng.below((places.len() - laid) as u32) as usize);
        dig.toggle_mine(places[laid]);
    }
    Ok(())
}
