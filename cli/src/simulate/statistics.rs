//! Win rates and their 95% intervals.

/// The normal distribution's 97.5th percentile.
const Z: f64 = 1.959_964;

/// Games by whether the player won, and then by whether the solver won the same board.
#[derive(Clone, Copy, Default)]
pub struct PairedWins([[u64; 2]; 2]);

impl PairedWins {
    pub fn add(&mut self, [player, solver]: [bool; 2]) {
        self.0[usize::from(player)][usize::from(solver)] += 1;
    }

    pub fn join(&mut self, other: Self) {
        self.0
            .as_flattened_mut()
            .iter_mut()
            .zip(other.0.as_flattened())
            .for_each(|(own, more)| *own += more);
    }

    pub fn games(self) -> u64 {
        self.0.as_flattened().iter().sum()
    }

    /// The player's, and the solver's.
    pub fn wins(self) -> [u64; 2] {
        self.lone_wins().map(|alone| alone + self.0[1][1])
    }

    /// The boards that only the player won, and those that only the solver won.
    pub fn lone_wins(self) -> [u64; 2] {
        [self.0[1][0], self.0[0][1]]
    }

    /// Of the player's rate less the solver's. This is Agresti and Min's interval for pairs, which adds
    /// half a game to each kind of outcome so that it holds for few games too.
    pub fn difference_interval(self) -> [f64; 2] {
        let [ahead, behind] = self.lone_wins().map(|wins| wins as f64 + 0.5);
        let games = self.games() as f64 + 2.0;
        let spread = Z * (ahead + behind - (ahead - behind).powi(2) / games).sqrt();
        [-spread, spread].map(|spread| ((ahead - behind + spread) / games).clamp(-1.0, 1.0))
    }
}

/// Unlike the usual formula, it holds for few games and for rates near 0 or 1.
pub fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    let lower = |wins: f64, games: f64| {
        let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
        if wins == 0.0 { 0.0 } else { (wins + Z * Z / 2.0 - spread) / (games + Z * Z) }
    };
    [lower(wins as f64, games as f64), 1.0 - lower((games - wins) as f64, games as f64)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn boards_that_both_won_or_both_lost_narrow_the_paired_interval() {
        // 1.959964 × √(30.5 + 10.5 − 20² / 1002) = 12.4886
        let [low, high] = PairedWins([[500, 10], [30, 460]]).difference_interval();
        assert!((low * 1002.0 - 7.5114).abs() < 1e-3 && (high * 1002.0 - 32.4886).abs() < 1e-3);
    }
}
