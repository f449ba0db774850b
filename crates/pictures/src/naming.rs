//! Gives each cell its symbol. Cells that look alike share the network's evidence, and get another name
//! together if the rules of the game speak for that.

use std::collections::{BTreeMap, BTreeSet};

use crate::extent::Extent;
use crate::network::class;
use crate::picture::distance;
use crate::rules::Board;
use crate::sites::{Group, Sites};
use crate::{ReadCell, Symbol, blanks};

/// A cell whose name is less likely than this is doubtful.
const SURE: f32 = 0.8;
/// The same, near a number that cannot be right.
const SURE_NEAR_FAULT: f32 = 0.99;
/// Few pictures show a mine, and the solver trusts one that does.
const MINE_RARITY: f32 = 0.1;
const SURE_LEANING: f32 = 0.5;
/// What a number that cannot be right costs, as the logarithm of a chance, and one that is only odd.
const FAULT_COST: f32 = 4.0;
const ODDITY_COST: f32 = 1.5;
const MOST_RENAMINGS: usize = 8;
/// In each round, only this many other names are tried.
const MOST_TRIED: usize = 24;

/// The network's classes, with all blank cells as covered.
type Chances = [f32; class::COUNT];

struct Naming<'a> {
    width: usize,
    groups: &'a [Group],
    group_of: Vec<usize>,
    look_of: Vec<usize>,
    chances: Vec<Chances>,
    classes: Vec<usize>,
    /// For blank cells. See [`blanks::leanings`].
    leanings: Vec<f32>,
    is_renamed: Vec<bool>,
}

pub fn name(sites: &mut Sites, extent: Extent) -> Vec<ReadCell> {
    let group_of = Vec::from_iter(extent.sites().map(|site| sites.at(site).group));
    let mut naming = Naming::new(extent.count(0), &sites.groups, group_of);
    naming.sort_blanks();
    for _ in 0..MOST_RENAMINGS {
        if !naming.rename_a_look() {
            break;
        }
        naming.sort_blanks();
    }
    naming.cells()
}

impl<'a> Naming<'a> {
    fn new(width: usize, groups: &'a [Group], group_of: Vec<usize>) -> Self {
        let look_of = looks(groups, &group_of);
        let own = Vec::from_iter(group_of.iter().map(|&group| {
            let mut chances = groups[group].verdict.chances;
            chances[class::COVERED] += std::mem::take(&mut chances[class::OPEN]);
            chances[class::MINE] *= MINE_RARITY;
            chances.map(|chance| chance / chances.iter().sum::<f32>())
        }));
        let mut sums = BTreeMap::<usize, Chances>::new();
        for (&look, own) in look_of.iter().zip(&own) {
            sums.entry(look).or_default().iter_mut().zip(own).for_each(|(sum, own)| *sum += own);
        }
        let chances = Vec::from_iter(look_of.iter().zip(own).map(|(look, own)| {
            // Cells of one look are evidence for each other, and one alone is none for itself.
            let others: Chances =
                std::array::from_fn(|class| (sums[look][class] - own[class]).max(0.0) + 0.3);
            let weights: Chances = std::array::from_fn(|class| own[class] * others[class]);
            weights.map(|weight| weight / weights.iter().sum::<f32>())
        }));
        let likeliest = |chances: &Chances| {
            (0..class::COUNT)
                .max_by(|&a, &b| chances[a].total_cmp(&chances[b]))
                .unwrap_or(class::OTHER)
        };
        let classes = chances.iter().map(likeliest).collect();
        Self {
            width,
            groups,
            is_renamed: vec![false; group_of.len()],
            group_of,
            look_of,
            chances,
            classes,
            leanings: Vec::new(),
        }
    }

    fn sort_blanks(&mut self) {
        let symbols = Vec::from_iter(self.classes.iter().copied().map(symbol_of));
        self.leanings = blanks::leanings(
            Board { width: self.width, symbols: &symbols },
            self.groups,
            &self.group_of,
        );
    }

    fn symbols(&self) -> Vec<Symbol> {
        let symbol = |(&class, &leaning): (&usize, &f32)| {
            if class == class::COVERED && leaning < 0.0 {
                Symbol::Number(0)
            } else {
                symbol_of(class)
            }
        };
        self.classes.iter().zip(&self.leanings).map(symbol).collect()
    }

    /// The cells within two steps of a number that cannot be right, or within one of one that is odd.
    fn suspects(&self, board: Board) -> BTreeSet<usize> {
        let widened = |cells: Vec<usize>| {
            Vec::from_iter(cells.into_iter().flat_map(|cell| board.neighbours(cell).chain([cell])))
        };
        widened([widened(board.faults([true; 4])), board.oddities()].concat()).into_iter().collect()
    }

    /// Returns whether there was a look whose other name fits the rules so much better that it is likelier.
    fn rename_a_look(&mut self) -> bool {
        let symbols = self.symbols();
        let cost = |symbols: &[Symbol]| {
            let board = Board { width: self.width, symbols };
            FAULT_COST * board.faults([true; 4]).len() as f32
                + ODDITY_COST * board.oddities().len() as f32
        };
        let suspects = self.suspects(Board { width: self.width, symbols: &symbols });
        let mut options = Vec::new();
        for kind in BTreeSet::from_iter(
            suspects.into_iter().map(|cell| (self.look_of[cell], self.classes[cell])),
        ) {
            let cells = Vec::from_iter(
                (0..symbols.len()).filter(|&cell| (self.look_of[cell], self.classes[cell]) == kind),
            );
            for new in (1..class::OTHER).filter(|&new| new != kind.1) {
                let doubt = |&cell: &usize| {
                    (self.chances[cell][kind.1] / self.chances[cell][new].max(1e-12)).ln()
                };
                options.push((
                    cells.iter().map(doubt).sum::<f32>() / (cells.len() as f32).sqrt(),
                    new,
                    cells.clone(),
                ));
            }
        }
        options.sort_by(|a, b| a.0.total_cmp(&b.0));
        let totals = options.into_iter().take(MOST_TRIED).map(|(doubt, new, cells)| {
            let mut changed = symbols.clone();
            cells.iter().for_each(|&cell| changed[cell] = symbol_of(new));
            (doubt + cost(&changed), new, cells)
        });
        let best = totals.min_by(|a, b| a.0.total_cmp(&b.0));
        let Some((_, new, cells)) = best.filter(|best| best.0 < cost(&symbols)) else {
            return false;
        };
        for cell in cells {
            self.classes[cell] = new;
            self.is_renamed[cell] = true;
        }
        true
    }

    fn cells(&self) -> Vec<ReadCell> {
        let symbols = self.symbols();
        let board = Board { width: self.width, symbols: &symbols };
        let suspects = self.suspects(board);
        let faults = board.faults([true; 4]);
        let mines = symbols.iter().filter(|&&symbol| symbol == Symbol::Mine).count();
        let cell = |(index, &symbol): (usize, &Symbol)| {
            let class = self.classes[index];
            let is_suspect = suspects.contains(&index);
            let is_doubtful = self.is_renamed[index]
                || faults.contains(&index)
                || symbol == Symbol::Mine && mines < 3
                || self.chances[index][class] < if is_suspect { SURE_NEAR_FAULT } else { SURE }
                || class == class::COVERED && self.leanings[index].abs() < SURE_LEANING
                || symbol == Symbol::Hidden
                    && board.neighbours(index).all(|near| symbols[near] != Symbol::Hidden);
            let look = 2 * (self.look_of[index] * class::COUNT + class)
                + usize::from(symbol == Symbol::Number(0));
            ReadCell { symbol, is_doubtful, look: look as u32 }
        };
        symbols.iter().enumerate().map(cell).collect()
    }
}

fn symbol_of(class: usize) -> Symbol {
    match class {
        class::COVERED => Symbol::Covered,
        class::FLAG => Symbol::Flag,
        class::MINE => Symbol::Mine,
        class::OTHER => Symbol::Hidden,
        number => Symbol::Number(number as u8),
    }
}

/// For each cell, the first group that looks like its own.
fn looks(groups: &[Group], group_of: &[usize]) -> Vec<usize> {
    let inks = Vec::from_iter(groups.iter().map(|group| group.patch.ink()));
    let is_alike = |one: usize, other: usize| {
        let traits = groups[one].verdict.traits.iter().zip(&groups[other].verdict.traits);
        distance(groups[one].patch.ground, groups[other].patch.ground) < 35.0
            && distance(inks[one], inks[other]) < 60.0
            && traits.map(|(a, b)| a * b).sum::<f32>() > 0.88
    };
    let mut firsts = Vec::new();
    let mut known = BTreeMap::new();
    let look = |&group: &usize| {
        *known.entry(group).or_insert_with(|| {
            firsts.iter().copied().find(|&first| is_alike(first, group)).unwrap_or_else(|| {
                firsts.push(group);
                group
            })
        })
    };
    group_of.iter().map(look).collect()
}
