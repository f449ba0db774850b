//! Reasoning with a relic's count of the mines in a vein or a row. The solver knows only numbers, so
//! each count is tried against them in turn.

use mineshaft_engine::face::MineCount;
use mineshaft_rules::{Cell, Position, Tile};
use mineshaft_solver::{Analysis, Budget, analyze};
use mineshaft_text::Lang;

use crate::advice::{Advice, Mark, Odds, Page, percent};
use crate::idea::{Idea, Reason};
use crate::messages::Messages;

/// With more undecided cells than this, a count tells something only if they are all alike.
const MOST_TRIED: usize = 6;
const MOST_STEPS: usize = 60;
const SCALING_ROUNDS: usize = 4;
const BUDGET: Budget = Budget::steps(2_000_000);

/// What one count settles that was not settled before.
struct Step<'a> {
    mine_count: &'a MineCount,
    known_mines: Vec<Cell>,
    undecided: Vec<Cell>,
    safe: Vec<Cell>,
    mines: Vec<Cell>,
    /// It took trying each way to place the count's other mines.
    by_cases: bool,
}

/// All that the counts add to a position, in an order in which it can be proved.
pub struct Findings<'a> {
    position: &'a Position,
    mine_counts: &'a [MineCount],
    steps: Vec<Step<'a>>,
    /// The position with what they found: mines as exploded, and safe cells as silent.
    settled: Position,
}

impl<'a> Findings<'a> {
    pub fn of(position: &'a Position, mine_counts: &'a [MineCount]) -> Self {
        let mut steps = Vec::new();
        let mut settled = position.clone();
        while steps.len() < MOST_STEPS
            && let Some(step) = next_step(&settled, mine_counts)
        {
            step.safe.iter().for_each(|&cell| settled.set_silent(cell));
            step.mines.iter().for_each(|&cell| settled.set(cell, Tile::Exploded));
            steps.push(step);
        }
        Self { position, mine_counts, steps, settled }
    }

    /// Whether the counts show `cell` to be a mine, and by what reasoning.
    pub fn settle(&self, cell: Cell) -> Option<(bool, Reason)> {
        let step = &self.steps[self.step_for(cell)?];
        let idea = if step.by_cases { Idea::Cases } else { Idea::MineCount };
        Some((step.mines.contains(&cell), Reason { idea, reduced: false }))
    }

    pub fn prove(&self, cell: Cell, lang: Lang) -> Option<Advice> {
        let last = self.step_for(cell)?;
        // A step that rests on no other is shown alone.
        let alone = Findings::of(self.position, std::slice::from_ref(self.steps[last].mine_count));
        let steps =
            if alone.step_for(cell) == Some(0) { &alone.steps[..1] } else { &self.steps[..=last] };
        Some(advice(self.position, steps, lang))
    }

    /// A count whose mines are all in sight or flagged, so that the rest of its cells are safe.
    pub fn hint(position: &Position, mine_counts: &[MineCount], lang: Lang) -> Option<Advice> {
        let analysis = (!mine_counts.is_empty()).then(|| analyze(position, BUDGET).ok())??;
        let is_flagged = |cell: &Cell| !position.tile(*cell).can_open();
        let mut steps = mine_counts
            .iter()
            .filter_map(|mine_count| step(position, &analysis, mine_count, false));
        let step =
            steps.find(|step| !step.safe.is_empty() && step.known_mines.iter().all(is_flagged))?;
        Some(advice(position, &[step], lang))
    }

    /// What is certain is exact, and the rest are [estimates](Self::risks).
    pub fn odds(&self) -> Option<Odds> {
        let (risks, exact) = self.risks()?;
        Some(Odds { exact, percents: risks.into_iter().map(percent).collect() })
    }

    /// Each cell's chance of a mine, and whether that is exact. While a count is open, its cells'
    /// odds by the numbers alone are scaled until they add up to it.
    pub fn risks(&self) -> Option<(Vec<f64>, bool)> {
        let grid = self.settled.grid();
        let analysis = analyze(&self.settled, Budget::default()).ok()?;
        let risk = |cell| match self.settled.tile(cell) {
            Tile::Exploded => 1.0,
            _ => analysis.probability(cell).unwrap_or(0.0),
        };
        let mut risks = Vec::from_iter(grid.cells().map(risk));
        let mut exact = analysis.is_exact();
        for mine_count in (0..SCALING_ROUNDS).flat_map(|_| self.mine_counts) {
            let cells = || mine_count.cells.iter().map(|&index| index as usize);
            let open = Vec::from_iter(cells().filter(|&index| risks[index].fract() > 0.0));
            let known = cells().filter(|&index| risks[index] == 1.0).count();
            let left = f64::from(mine_count.mines) - known as f64;
            let expected: f64 = open.iter().map(|&index| risks[index]).sum();
            let odds = |mines: f64| mines / (open.len() as f64 - mines);
            let factor = odds(left) / odds(expected);
            exact &= open.is_empty();
            if factor.is_normal() && factor > 0.0 {
                for &index in open.iter() {
                    risks[index] = factor * risks[index] / (1.0 + (factor - 1.0) * risks[index]);
                }
            }
        }
        Some((risks, exact))
    }

    fn step_for(&self, cell: Cell) -> Option<usize> {
        self.steps.iter().position(|step| step.safe.contains(&cell) || step.mines.contains(&cell))
    }
}

fn next_step<'a>(position: &Position, mine_counts: &'a [MineCount]) -> Option<Step<'a>> {
    let analysis = (!mine_counts.is_empty()).then(|| analyze(position, BUDGET).ok())??;
    let find = |by_cases| {
        mine_counts.iter().find_map(|mine_count| step(position, &analysis, mine_count, by_cases))
    };
    find(false).or_else(|| find(true))
}

fn step<'a>(
    position: &Position,
    analysis: &Analysis,
    mine_count: &'a MineCount,
    by_cases: bool,
) -> Option<Step<'a>> {
    let grid = position.grid();
    let with_risk = |wanted: fn(f64) -> bool| -> Vec<Cell> {
        let cells = mine_count.cells.iter().map(|&index| grid.cell(index as usize));
        cells.filter(|&cell| analysis.probability(cell).is_some_and(wanted)).collect()
    };
    let known_mines = with_risk(|risk| risk == 1.0);
    let undecided = with_risk(|risk| risk.fract() > 0.0);
    let left = (mine_count.mines as usize).checked_sub(known_mines.len())?;
    let is_plain = left == 0 || left == undecided.len();
    if undecided.is_empty() || is_plain == by_cases || by_cases && undecided.len() > MOST_TRIED {
        return None;
    }

    // What every way to place the mines agrees on.
    let mut agreed: Option<[Vec<Cell>; 2]> = None;
    let placings = if by_cases { 0..1_u32 << undecided.len() } else { 0..1 };
    for placing in placings.filter(|placing| !by_cases || placing.count_ones() as usize == left) {
        let mut supposed = position.clone();
        let mut safe = Vec::new();
        for (place, &cell) in undecided.iter().enumerate() {
            if if by_cases { placing >> place & 1 == 1 } else { left > 0 } {
                supposed.set(cell, Tile::Exploded);
            } else {
                supposed.set_silent(cell);
                safe.push(cell);
            }
        }
        let Ok(outcome) = analyze(&supposed, BUDGET) else { continue };
        safe.extend(outcome.safe());
        let [all_safe, all_mines] =
            agreed.get_or_insert_with(|| [safe.clone(), outcome.mines().to_vec()]);
        all_safe.retain(|cell| safe.contains(cell));
        all_mines.retain(|cell| outcome.mines().contains(cell));
    }
    let [mut safe, mut mines] = agreed?;
    let is_new = |&cell: &Cell| analysis.probability(cell).is_some_and(|risk| risk.fract() > 0.0);
    safe.retain(is_new);
    mines.retain(is_new);
    (!safe.is_empty() || !mines.is_empty()).then_some(Step {
        mine_count,
        known_mines,
        undecided,
        safe,
        mines,
        by_cases,
    })
}

fn advice(position: &Position, steps: &[Step], lang: Lang) -> Advice {
    let grid = position.grid();
    let marked = |cells: &[Cell], mark| {
        Vec::from_iter(cells.iter().map(|&cell| (grid.index(cell) as u32, mark)))
    };
    let page = |step: &Step| {
        let known = step.known_mines.len() as u32;
        let total = step.mine_count.mines;
        let holds = if step.mine_count.is_row {
            lang.mine_count_line(total)
        } else {
            lang.mine_count_vein(total)
        };
        let found = if known > 0 { lang.mine_count_known(known) } else { String::new() };
        let is_inside = |cell: &Cell| step.undecided.contains(cell);
        let follows = match (step.by_cases, total == known) {
            (true, _) => lang.mine_count_cases(total - known),
            (false, true) => lang.mine_count_rest_safe().into(),
            (false, false) => lang.mine_count_rest_mines(total - known),
        };
        let leads_on = !step.by_cases && !step.safe.iter().chain(&step.mines).all(is_inside);
        let more = if leads_on { lang.mine_count_leads_on() } else { "" };
        let sentences =
            [&holds, &found, &follows, more].into_iter().filter(|text| !text.is_empty());
        let marks = [
            marked(&step.undecided, Mark::Undecided),
            marked(&step.known_mines, Mark::Mine),
            marked(&step.safe, Mark::Safe),
            marked(&step.mines, Mark::Mine),
        ];
        let text =
            sentences.map(String::from).reduce(|first, next| lang.mine_count_and(first, next));
        Page { text: text.unwrap_or_default(), supposed: false, marks: marks.concat() }
    };
    let last = &steps[steps.len() - 1];
    let indices = |cells: &[Cell]| cells.iter().map(|&cell| grid.index(cell) as u32).collect();
    let counted = last.mine_count.cells.iter().map(|&index| (index, Mark::Undecided)).collect();
    Advice {
        title: if last.mine_count.is_row {
            lang.mine_count_line_title()
        } else {
            lang.mine_count_vein_title()
        }
        .into(),
        glance: Page { text: lang.mine_count_glance().into(), supposed: false, marks: counted },
        conclusion: match last.safe.len() {
            0 => lang.mine_count_are_mines(last.mines.len() as u32),
            count => lang.mine_count_are_safe(count as u32),
        },
        pages: steps.iter().map(page).collect(),
        safe: indices(&last.safe),
        mines: indices(&last.mines),
        ..Advice::default()
    }
}
