//! How far a guess is thought through.

use crate::budget::Budget;

#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// The cells that get a glance, by their promise.
    pub glances: Shortlist,
    /// Of those, the ones that get a look, by their rough worth.
    pub looks: Shortlist,
    /// With no more layouts than this, every play is tried.
    pub exact_layouts: usize,
    pub endgame: Option<LongEndgame>,
    /// Rounds among ever fewer guesses, each looking further ahead.
    pub rounds: &'static [Deepening],
    /// No guess takes more than this, however large the board.
    pub budget: Budget,
}

/// The best few, down to a share of the very best's score.
#[derive(Clone, Copy, Debug)]
pub struct Shortlist {
    pub most: usize,
    pub share: f32,
}

/// A search to the end of the game that tries only the likeliest plays.
#[derive(Clone, Copy, Debug)]
pub struct LongEndgame {
    pub layouts: usize,
    pub guesses: Shortlist,
    /// The guesses tried in each later position, the safest first.
    pub breadth: usize,
    pub budget: Budget,
}

#[derive(Clone, Copy, Debug)]
pub struct Deepening {
    pub guesses: Shortlist,
    /// A number that is less likely keeps its estimate.
    pub least_chance: f32,
    /// For the position after each number.
    pub effort: &'static Effort,
}

const fn best(most: usize, share: f32) -> Shortlist {
    Shortlist { most, share }
}

impl Effort {
    pub const FAST: Self = Self {
        glances: best(14, 0.75),
        looks: best(7, 0.9),
        exact_layouts: 200,
        endgame: None,
        rounds: &[],
        budget: Budget::steps(20_000_000),
    };

    pub const BEST: Self = Self {
        glances: best(24, 0.7),
        looks: best(16, 0.8),
        exact_layouts: 1000,
        endgame: Some(LongEndgame {
            layouts: 8000,
            guesses: best(6, 0.95),
            breadth: 4,
            budget: Budget::steps(3_000_000),
        }),
        rounds: &[
            Deepening { guesses: best(6, 0.97), least_chance: 0.02, effort: &Self::ONE_AHEAD },
            Deepening { guesses: best(4, 0.988), least_chance: 0.015, effort: &Self::TWO_AHEAD },
        ],
        ..Self::FAST
    };

    pub const MAX: Self = Self {
        glances: best(36, 0.65),
        looks: best(28, 0.75),
        endgame: Some(LongEndgame {
            layouts: 150_000,
            guesses: best(8, 0.94),
            breadth: 4,
            budget: Budget::steps(90_000_000),
        }),
        rounds: &[
            Deepening {
                guesses: best(18, 0.91),
                least_chance: 0.005,
                effort: &Self::WIDE_ONE_AHEAD,
            },
            Deepening {
                guesses: best(12, 0.955),
                least_chance: 0.008,
                effort: &Self::WIDE_TWO_AHEAD,
            },
            Deepening { guesses: best(6, 0.982), least_chance: 0.01, effort: &Self::THREE_AHEAD },
        ],
        budget: Budget::steps(200_000_000),
        ..Self::BEST
    };

    /// For the positions after a move that is judged. It is exact wherever `BEST` is.
    pub const WEIGHING: Self = Self { exact_layouts: Self::BEST.exact_layouts, ..Self::FAST };

    const ONE_AHEAD: Self = Self { glances: best(8, 0.8), looks: best(4, 0.93), ..Self::FAST };

    const TWO_AHEAD: Self = Self {
        rounds: &[Deepening {
            guesses: best(2, 0.99),
            least_chance: 0.04,
            effort: &Self::ONE_AHEAD,
        }],
        ..Self::ONE_AHEAD
    };

    const WIDE_ONE_AHEAD: Self =
        Self { glances: best(12, 0.78), looks: best(6, 0.91), ..Self::FAST };

    const WIDE_TWO_AHEAD: Self = Self {
        rounds: &[Deepening {
            guesses: best(3, 0.98),
            least_chance: 0.03,
            effort: &Self::ONE_AHEAD,
        }],
        ..Self::WIDE_ONE_AHEAD
    };

    const THREE_AHEAD: Self = Self {
        rounds: &[Deepening {
            guesses: best(3, 0.99),
            least_chance: 0.04,
            effort: &Self::TWO_AHEAD,
        }],
        ..Self::WIDE_ONE_AHEAD
    };

    /// Sets the targets that the estimate is fitted to.
    #[cfg(feature = "fitting")]
    pub const TEACHER: Self = Self { glances: best(20, 0.7), looks: best(10, 0.85), ..Self::FAST };
}
