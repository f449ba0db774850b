//! All of a position's layouts as one Markov chain: a walk through it lays the mines group by
//! group, and takes each layout with equal chance. The cells that touch no clue come last.

use std::ops::Range;

use super::Survey;
use super::graph::ways;
use super::sorting::sorted_by;
use super::weight::Weight;
use crate::budget::{Budget, Spent};
use crate::field::{At, State};

/// Each look ahead passes over all steps, so a longer chain is not worth having.
const MAX_STEPS: usize = 60_000;
const MAX_LINKS: usize = 4_000;
/// Steps that so few walks take are dropped, once they have been counted for certainty.
const NEGLIGIBLE: f32 = 1e-8;

#[derive(Clone, Copy)]
pub struct Step {
    pub from: u32,
    pub to: u32,
    pub mines: u32,
    /// The chance that a walk at `from` takes this step.
    pub chance: f32,
}

/// Interchangeable cells.
#[derive(Clone)]
pub struct Link {
    /// Their places in [`Chain::cells`], which does not list the last link's.
    pub cells: Range<usize>,
    pub size: u32,
    pub steps: Range<usize>,
    /// The states where its steps begin.
    pub states: Range<usize>,
    /// The links of a region follow each other.
    pub region: u32,
    /// Whether the clues alone fix the number of mines in its region.
    pub has_fixed_total: bool,
    /// Each cell's chance of a mine.
    pub risk: f32,
    pub known: State,
}

#[derive(Clone, Default)]
pub struct Chain {
    pub links: Vec<Link>,
    pub cells: Vec<At>,
    pub steps: Vec<Step>,
    /// The chance that a walk passes each state. It begins at the first and ends at the last.
    pub reach: Vec<f32>,
    pub log2_layouts: f32,
    /// For each state, the ways to finish from it.
    onward: Vec<Weight>,
    reachable: Vec<bool>,
    first_states: Vec<u32>,
}

impl Chain {
    /// Becomes the chain of a complete survey that some layout fits.
    pub fn rebuild(&mut self, survey: &Survey, budget: &mut Budget) -> Result<(), Spent> {
        self.lay_out(survey)?;
        budget.spend(4 * self.steps.len())?;
        self.count_backward(survey);
        if self.onward[0].is_zero() {
            return Err(Spent);
        }
        self.log2_layouts = self.onward[0].log2();
        self.walk_forward();
        Ok(())
    }

    /// A state is a node of a region's graph together with the mines laid so far.
    fn lay_out(&mut self, survey: &Survey) -> Result<(), Spent> {
        self.links.clear();
        self.cells.clear();
        self.steps.clear();
        // A region's spread of totals multiplies the states of all later ones.
        let order = sorted_by(Vec::from_iter(&survey.solved), |(_, graph)| {
            ((graph.mines().len() - 1) * 4096 / graph.edges.len()) as u32
        });
        let mut first = 0;
        let mut spread = 0;
        let mut fewest = 0;
        for (number, (region, graph)) in (0..).zip(order) {
            self.first_states.clear();
            self.first_states.push(first);
            for mines in &graph.mines {
                first += mines.len() as u32 + spread;
                self.first_states.push(first);
            }
            let states = &self.first_states;
            for layer in &graph.layers {
                let edges = &graph.edges[layer.edges.clone()];
                let first_step = self.steps.len();
                for edge in edges {
                    let from = edge.from as usize;
                    let to = edge.to as usize;
                    let mines = edge.mines.into();
                    let landing =
                        states[to] + graph.mines[from].start + mines - graph.mines[to].start;
                    let pairs = (states[from]..states[from + 1]).zip(landing..);
                    self.steps.extend(pairs.map(|(from, to)| Step {
                        from,
                        to,
                        mines,
                        chance: 0.0,
                    }));
                    if self.steps.len() > MAX_STEPS || self.links.len() > MAX_LINKS {
                        return Err(Spent);
                    }
                }
                let cells = &region.groups[layer.group].cells;
                let steps = &self.steps[first_step..];
                self.links.push(Link {
                    cells: self.cells.len()..self.cells.len() + cells.len(),
                    size: cells.len() as u32,
                    steps: first_step..self.steps.len(),
                    states: steps[0].from as usize..steps[steps.len() - 1].from as usize + 1,
                    region: number,
                    has_fixed_total: graph.mines().len() == 1,
                    risk: 0.0,
                    known: State::Unknown,
                });
                self.cells.extend_from_slice(cells);
            }
            first = states[graph.mines.len() - 1];
            spread += graph.mines().len() as u32 - 1;
            fewest += graph.mines().start;
        }
        let spare = survey.mines_left as u32 - fewest;
        let end = first + spread + 1;
        let first_step = self.steps.len();
        let extras = spare.saturating_sub(survey.free)..=spare.min(spread);
        let fill = |extra| Step { from: first + extra, to: end, mines: spare - extra, chance: 0.0 };
        self.steps.extend(extras.map(fill));
        self.links.push(Link {
            cells: 0..0,
            size: survey.free,
            steps: first_step..self.steps.len(),
            states: first as usize..end as usize,
            region: survey.solved.len() as u32,
            has_fixed_total: false,
            risk: 0.0,
            known: State::Unknown,
        });
        Ok(())
    }

    fn count_backward(&mut self, survey: &Survey) {
        let (free, links) = self.links.split_last().expect("the free cells always have a link");
        self.onward.clear();
        self.onward.resize(free.states.end + 1, Weight::ZERO);
        let mut fillings = Weight::ONE;
        let mut laid = 0;
        for step in self.steps[free.steps.clone()].iter_mut().rev() {
            while laid < step.mines {
                // A few factors at a time, since each division and each rescaling is slow.
                let run = laid..step.mines.min(laid + 8);
                let (above, below) = run.clone().fold((1.0, 1.0), |(above, below), mine| {
                    (above * f64::from(survey.free - mine), below * f64::from(mine + 1))
                });
                fillings = fillings * Weight::new(above / below);
                laid = run.end;
            }
            self.onward[step.from as usize] = fillings;
            step.chance = 1.0;
        }
        self.onward[free.states.end] = Weight::ONE;
        for link in links.iter().rev() {
            let steps = &mut self.steps[link.steps.clone()];
            let through = |step: &Step, onward: &[Weight]| {
                onward[step.to as usize] * ways(link.size as u8, step.mines as u8)
            };
            for step in &*steps {
                let layouts = through(step, &self.onward);
                self.onward[step.from as usize] += layouts;
            }
            for step in steps.iter_mut().filter(|step| !self.onward[step.to as usize].is_zero()) {
                step.chance =
                    through(step, &self.onward).over(self.onward[step.from as usize]) as f32;
            }
        }
    }

    fn walk_forward(&mut self) {
        self.reach.clear();
        self.reach.resize(self.onward.len(), 0.0);
        self.reachable.clear();
        self.reachable.resize(self.onward.len(), false);
        self.reach[0] = 1.0;
        self.reachable[0] = true;
        let mut kept = 0;
        for link in &mut self.links {
            let first = kept;
            let mut mines = 0.0;
            let mut may_be_mine = false;
            let mut may_be_safe = false;
            for index in link.steps.clone() {
                let step = self.steps[index];
                let from = step.from as usize;
                let to = step.to as usize;
                if !self.reachable[from] || self.onward[to].is_zero() {
                    continue;
                }
                self.reachable[to] = true;
                may_be_mine |= step.mines > 0;
                may_be_safe |= step.mines < link.size;
                let taken = self.reach[from] * step.chance;
                if taken > NEGLIGIBLE {
                    self.reach[to] += taken;
                    mines += taken * step.mines as f32;
                    self.steps[kept] = step;
                    kept += 1;
                }
            }
            link.steps = first..kept;
            link.risk = mines / link.size.max(1) as f32;
            link.known = match (may_be_mine, may_be_safe) {
                (true, false) => State::Mine,
                (false, true) => State::Safe,
                _ => State::Unknown,
            };
        }
        self.steps.truncate(kept);
    }
}
