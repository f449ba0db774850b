//! The distances from one cell to the next that a picture's edges suggest.

use crate::edges::Edges;

const LEAST_PITCH: f32 = 9.0;
const MOST_PITCH: f32 = 260.0;
/// Some programs stretch their cells to fill a window.
const MOST_STRETCH: f32 = 1.25;
/// Pitches that are tried lie this far apart, as a ratio.
const STEP: f32 = 1.004;
const MOST_MULTIPLES: usize = 4;
const CANDIDATES: usize = 5;

/// How strongly the edges of one axis repeat.
pub struct Repeats {
    /// The running total of the pairs of edges, by their distance.
    totals: Vec<f32>,
}

impl Repeats {
    pub fn of(edges: &Edges, axis: usize) -> Self {
        let mut totals = vec![0.0];
        for count in edges.pairs_by_distance(axis) {
            totals.push(count + totals[totals.len() - 1]);
        }
        Self { totals }
    }

    /// The pitch of the strongest repeat.
    pub fn strongest(&self) -> f32 {
        pitches()
            .max_by(|&a, &b| self.strength(a).total_cmp(&self.strength(b)))
            .unwrap_or(LEAST_PITCH)
    }

    /// How far the first multiples of a pitch stand out from the distances around them.
    fn strength(&self, pitch: f32) -> f32 {
        let lags = (1..=MOST_MULTIPLES).map(|multiple| multiple as f32 * pitch);
        let lags =
            Vec::from_iter(lags.take_while(|lag| lag + 0.4 * pitch < self.totals.len() as f32));
        let excess = |&lag: &f32| self.mean(lag, 0.9 + 0.004 * lag) - self.mean(lag, 0.4 * pitch);
        (lags.iter().map(excess).sum::<f32>() / (lags.len() as f32 + 0.5)).max(0.0)
    }

    fn mean(&self, lag: f32, reach: f32) -> f32 {
        let total = |lag: f32| {
            let place = (lag + 0.5).clamp(0.0, self.totals.len() as f32 - 1.001);
            let index = place as usize;
            self.totals[index] + place.fract() * (self.totals[index + 1] - self.totals[index])
        };
        (total(lag + reach) - total(lag - reach)) / (2.0 * reach)
    }
}

/// Each is across and down, and right to a per cent or two. The likeliest comes first.
pub fn candidates(edges: &Edges) -> Vec<[f32; 2]> {
    let pitches = Vec::from_iter(pitches());
    let [across, down] = [0, 1].map(|axis| {
        let repeats = Repeats::of(edges, axis);
        Vec::from_iter(pitches.iter().map(|&pitch| repeats.strength(pitch)))
    });
    let reach = (MOST_STRETCH.ln() / STEP.ln()) as usize;
    let mut pairs = Vec::new();
    for x in 0..pitches.len() {
        for y in x.saturating_sub(reach)..pitches.len().min(x + reach) {
            let squareness = 0.5 + 0.5 / (1.0 + (x.abs_diff(y) as f32 / 6.0).powi(2));
            pairs.push((across[x] * down[y] * squareness * squareness, [pitches[x], pitches[y]]));
        }
    }
    let is_near = |one: [f32; 2], other: [f32; 2]| {
        (0..2).any(|axis| (one[axis] / other[axis] - 1.0).abs() < 0.06)
    };
    let mut found: Vec<[f32; 2]> = Vec::new();
    while found.len() < CANDIDATES
        && let Some(&(strength, best)) = pairs.iter().max_by(|a, b| a.0.total_cmp(&b.0))
        && strength > 0.0
    {
        found.push(best);
        pairs.retain(|&(_, pair)| !is_near(pair, best));
    }
    // A chequered board repeats best after two cells.
    for divisor in [2.0, 3.0] {
        if let Some(part) = found.first().map(|best| best.map(|pitch| pitch / divisor))
            && part[0].min(part[1]) >= LEAST_PITCH
            && found.iter().all(|&known| !is_near(known, part))
        {
            found.push(part);
        }
    }
    found
}

fn pitches() -> impl Iterator<Item = f32> {
    std::iter::successors(Some(LEAST_PITCH), |pitch| Some(pitch * STEP))
        .take_while(|&pitch| pitch < MOST_PITCH)
}
