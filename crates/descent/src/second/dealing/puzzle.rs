//! Lays a guardian's or a vault's floor. Most numbers are taken away or made special, and one is given
//! back whenever two clues together settle nothing more.

use mineshaft_engine::clues::MineRule;
use mineshaft_engine::dealing::opened_at;
use mineshaft_rules::{Cell, Game, Grid, Layout, Move, Outcome, Rng, Status};
use mineshaft_solver::Grade;
use mineshaft_solver::internal::Reasoner;

use super::explorer::Explorer;
use crate::ground::shuffled;
use crate::second::puzzle_rule::SpecialNumbers;
use crate::second::{Kind, Plan, PuzzleRule};

/// After each of these many layouts that need a guess, it tries with two mines fewer.
const ATTEMPTS: u32 = 100;
const SIDES: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
const LINES: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

pub fn lay(plan: &Plan, rule: PuzzleRule, rng: &mut Rng) -> Layout {
    let mut layouts = (0..).filter_map(|attempt| {
        let mines = plan.spec.mines().saturating_sub(attempt / ATTEMPTS * 2);
        let plain = scatter(plan.spec.grid(), plan.start, mines, rule.of_mines(), rng);
        let game = opened_at(&plain, plan.start);
        let is_too_open = game.opened() > plain.spec().safe_cells() / 3 && mines > 0;
        let thinned =
            (!is_too_open && needs_no_guess(game)).then(|| thin_out(plan, rule, &plain, rng))??;
        let needs_rule = !needs_no_guess(opened_at(&thinned, plan.start));
        (needs_rule || mines == 0).then_some(thinned)
    });
    layouts.next().expect("a floor with no mines needs no guess")
}

/// Under a rule, the mines are laid two at a time, so that it has much to say.
fn scatter(grid: Grid, start: Cell, count: u32, rule: Option<MineRule>, rng: &mut Rng) -> Layout {
    let mut mines = Mines { grid, is_mine: vec![false; grid.area() as usize] };
    let mut laid = Vec::new();
    for cell in shuffled(grid.cells().collect(), rng) {
        let steps: &[_] = if rule == Some(MineRule::Pairs) { &SIDES } else { &LINES };
        let partner = rule.map(|_| grid.step(cell, steps[rng.below(4) as usize]));
        let Some(group) = [Some(cell)].into_iter().chain(partner).collect::<Option<Vec<_>>>()
        else {
            continue;
        };
        let is_free = |&cell: &Cell| cell.distance(start) > 1 && !mines.has(cell, (0, 0));
        if laid.len() + group.len() > count as usize || !group.iter().all(is_free) {
            continue;
        }
        mines.set(&group, true);
        if group.iter().all(|&cell| mines.obeys(rule, cell)) {
            laid.extend(group);
        } else {
            mines.set(&group, false);
        }
    }
    Layout::new(grid, laid).expect("each mine is laid once")
}

struct Mines {
    grid: Grid,
    is_mine: Vec<bool>,
}

impl Mines {
    fn has(&self, from: Cell, step: (i32, i32)) -> bool {
        self.grid.step(from, step).is_some_and(|cell| self.is_mine[self.grid.index(cell)])
    }

    fn set(&mut self, cells: &[Cell], is_mine: bool) {
        cells.iter().for_each(|&cell| self.is_mine[self.grid.index(cell)] = is_mine);
    }

    fn obeys(&self, rule: Option<MineRule>, mine: Cell) -> bool {
        let is_in_three = |(x, y): (i32, i32)| {
            (-2..=0).any(|first| (first..first + 3).all(|at| self.has(mine, (at * x, at * y))))
        };
        match rule {
            None => true,
            Some(MineRule::Pairs) => {
                SIDES.iter().filter(|&&side| self.has(mine, side)).count() == 1
            }
            Some(MineRule::NoThree) => !LINES.into_iter().any(is_in_three),
        }
    }
}

/// By plain numbers alone, two at a time.
fn needs_no_guess(mut game: Game) -> bool {
    let mut reasoner = Reasoner::new(&game.position());
    loop {
        let safe = reasoner.safe_cells(Grade::Standard);
        if safe.is_empty() {
            return game.status() == Status::Won;
        }
        for cell in safe {
            if let Outcome::Opened(cells) = game.apply(Move::Open(cell)) {
                cells.into_iter().for_each(|cell| reasoner.see(cell, game.layout().clue(cell)));
            }
        }
    }
}

fn thin_out(plan: &Plan, rule: PuzzleRule, plain: &Layout, rng: &mut Rng) -> Option<Layout> {
    let percent = if matches!(plan.place.kind, Kind::Vault(_)) { 95 } else { 75 };
    let opening = opened_at(plain, plan.start);
    let special = SpecialNumbers::of(plain, Some(rule), false, plan.seed);
    let mut silent = Vec::from_iter(plain.grid().cells().filter(|&cell| {
        !plain.is_mine(cell)
            && !opening.tile(cell).is_opened()
            && rng.below(100) < percent
            && !special.as_ref().is_some_and(|special| special.would_lack_number(plain, cell))
    }));
    // A plain number may tell less than the special one that it replaces, so it is played again.
    loop {
        let before = silent.len();
        play_through(plan, plain, &mut silent)?;
        if silent.len() == before {
            return Some(silenced(plain, &silent));
        }
    }
}

/// Takes from `silent` each cell whose plain number was needed. `None` if that was not enough.
fn play_through(plan: &Plan, plain: &Layout, silent: &mut Vec<Cell>) -> Option<()> {
    let mut explorer = Explorer::at_opening(plan, &silenced(plain, silent), plan.start);
    while explorer.game.status() != Status::Won {
        match explorer.reasoning.easiest_safe_cells(&[Grade::Gentle, Grade::Standard]) {
            Some(safe) => safe.into_iter().for_each(|cell| explorer.dig(cell)),
            None => {
                let worth = |&index: &usize| worth(&explorer, plain, silent[index]);
                let best = (0..silent.len()).max_by_key(worth).filter(|best| worth(best) > 0)?;
                explorer.restore(silent.swap_remove(best), plain);
            }
        }
    }
    Some(())
}

/// How much a silent cell's plain number would tell now. It is 0 if that is nothing.
fn worth(explorer: &Explorer, plain: &Layout, cell: Cell) -> usize {
    let around = plain.grid().neighbours(cell);
    let unknown = Vec::from_iter(around.filter(|&near| explorer.reasoning.is_unknown(near)));
    let mines = unknown.iter().filter(|&&near| plain.is_mine(near)).count();
    match unknown.len() {
        _ if !explorer.is_open(cell) => 0,
        0 => 0,
        count if mines == 0 || mines == count => 1 + count,
        _ => 1,
    }
}

fn silenced(plain: &Layout, cells: &[Cell]) -> Layout {
    let mut layout = plain.clone();
    cells.iter().for_each(|&cell| layout.silence(cell));
    layout
}
