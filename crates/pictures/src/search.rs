//! Tries the lattices that a picture's edges suggest, and keeps the one that shows the best board.

use crate::edges::Edges;
use crate::extent::Extent;
use crate::lattice::{RepeatedEdges, Site};
use crate::network::class;
use crate::sites::{Kind, Sites};
use crate::{Fault, Picture, Reading, Symbol, pitch, rules, unfit};

/// A lattice is first judged by this many of its sites.
const TRIED_SITES: usize = 16;
/// A wider or higher lattice is taken for a texture.
const MOST_LINES: usize = 250;
const LATTICES_READ: usize = 3;
/// Once a lattice has this much, a poor one is soon given up.
const GOOD_PROMISE: f32 = 10.0;
/// A board with no number must have this many cells.
const LEAST_UNTOUCHED: usize = 49;

struct Trial<'a> {
    sites: Sites<'a>,
    /// Those that were tried, and seem to be cells.
    seeds: Vec<Site>,
    promise: f32,
}

pub struct Found {
    pub reading: Reading,
    /// About the number of digits and flags that fit the rules.
    pub merit: f32,
    /// No other lattice need be read.
    is_flawless: bool,
}

pub fn read(picture: &Picture) -> Result<Reading, Fault> {
    let edges = Edges::of(picture);
    if unfit::has_hexagons(&edges) {
        return Err(Fault::Hexagons);
    }
    let found = find(picture, &edges);
    let is_sure = found.as_ref().is_some_and(|found| found.reading.cut.contains(&false));
    if !is_sure && unfit::is_skewed(picture, found.as_ref().map_or(0.0, |found| found.merit)) {
        return Err(Fault::Skewed);
    }
    found.map(|found| found.reading).ok_or(Fault::NoBoard)
}

pub fn find(picture: &Picture, edges: &Edges) -> Option<Found> {
    let mut trials: Vec<Trial> = Vec::new();
    for pitch in pitch::candidates(edges) {
        let repeated = RepeatedEdges::of(edges, pitch);
        for lattice in repeated.lattices() {
            let has_good_one = trials.iter().any(|trial| trial.promise > GOOD_PROMISE);
            trials.push(Trial::of(
                Sites::new(picture, lattice),
                repeated.busy_sites(lattice),
                has_good_one,
            ));
        }
    }
    trials.sort_by(|a, b| b.promise.total_cmp(&a.promise));
    let least = 0.4 * trials.first()?.promise;
    let mut best: Option<Found> = None;
    for (rank, trial) in trials.into_iter().take(2 * LATTICES_READ).enumerate() {
        if best
            .as_ref()
            .is_some_and(|best| best.is_flawless || rank >= LATTICES_READ || trial.promise < least)
        {
            break;
        }
        best = best
            .into_iter()
            .chain(trial.read())
            .reduce(|best, next| if next.merit > best.merit { next } else { best });
    }
    best
}

impl<'a> Trial<'a> {
    fn of(mut sites: Sites<'a>, mut busy: Vec<Site>, is_in_a_hurry: bool) -> Self {
        busy.retain(|&site| sites.shows(site));
        // The busiest come closest together, since a board may have few digits among many covered cells.
        let ranks = (0..TRIED_SITES).map(|index| {
            index + busy.len().saturating_sub(TRIED_SITES) * index.pow(3) / (2 * TRIED_SITES.pow(3))
        });
        let mut seeds = Vec::new();
        let mut promise = 0.0;
        for (tried, &site) in ranks.filter_map(|rank| busy.get(rank)).enumerate() {
            if is_in_a_hurry && promise < 0.5 * tried as f32 - 2.0 {
                break;
            }
            let seen = sites.at(site);
            let group = &sites.groups[seen.group];
            let chances = group.verdict.chances;
            promise += group.chance_of_digit().powi(4)
                + 0.5 * chances[class::FLAG].powi(4)
                + 0.05 * chances[class::COVERED];
            seeds.extend((seen.kind != Kind::Other).then_some(site));
        }
        Self { sites, seeds, promise }
    }

    fn read(mut self) -> Option<Found> {
        let seeds = std::mem::take(&mut self.seeds);
        // What passed for digits may lie beside a board that is nearly all covered.
        self.read_around(&seeds).or_else(|| {
            let blank = seeds.into_iter().rfind(|&site| self.sites.at(site).kind == Kind::Blank)?;
            self.read_around(&[blank])
        })
    }

    fn read_around(&mut self, seeds: &[Site]) -> Option<Found> {
        let extent = Extent::around(&mut self.sites, seeds)?;
        if extent.count(0).max(extent.count(1)) > MOST_LINES {
            return None;
        }
        let reading = Reading::of(&mut self.sites, extent);
        let symbols = Vec::from_iter(reading.cells.iter().map(|cell| cell.symbol));
        let board = rules::Board { width: reading.width, symbols: &symbols };
        let count = |is_wanted: fn(&Symbol) -> bool| {
            symbols.iter().filter(|symbol| is_wanted(symbol)).count()
        };
        let digits = count(|symbol| matches!(symbol, Symbol::Number(1..)));
        let hidden = count(|&symbol| symbol == Symbol::Hidden);
        let faults = board.faults([true; 4]).len();
        let is_untouched = count(|&symbol| symbol == Symbol::Covered)
            >= LEAST_UNTOUCHED.max(symbols.len() * 9 / 10);
        let is_board = extent.count(0).min(extent.count(1)) >= 2
            && (digits >= 3 || is_untouched && (digits > 0 || !reading.cut.contains(&true)))
            && 3 * faults <= digits
            && 3 * hidden <= symbols.len();
        let doubts = reading.doubtful().len();
        let merit = (digits + count(|&symbol| symbol == Symbol::Flag)) as f32
            + 0.05 * symbols.len() as f32
            - 0.5 * (4 * faults + hidden + doubts) as f32;
        let is_flawless = digits >= 20 && faults + doubts == 0;
        is_board.then_some(Found { reading, merit, is_flawless })
    }
}
