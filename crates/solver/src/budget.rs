/// How much work a call may do. Work is counted in steps, not time, so a result is the same on
/// every machine; one core does roughly 100 million steps a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(u64);

/// The budget ran out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spent;

impl Budget {
    /// A budget of this many steps.
    pub const fn steps(steps: u64) -> Self {
        Self(steps)
    }

    #[inline]
    pub(crate) fn spend(&mut self, steps: usize) -> Result<(), Spent> {
        self.0 = self.0.saturating_sub(steps as u64);
        if self.0 == 0 { Err(Spent) } else { Ok(()) }
    }

    /// Runs `work` on at most `limit` of this budget.
    pub(crate) fn lend<T>(&mut self, limit: Budget, work: impl FnOnce(&mut Budget) -> T) -> T {
        let lent = self.0.min(limit.0);
        let mut share = Budget(lent);
        let result = work(&mut share);
        self.0 -= lent - share.0;
        result
    }

    pub(crate) fn min(self, other: Budget) -> Budget {
        Budget(self.0.min(other.0))
    }

    pub(crate) fn part(self, divisor: u64) -> Budget {
        Budget(self.0 / divisor)
    }
}

/// Enough for any position from a real game: a second or two at worst, and about 300 MB.
impl Default for Budget {
    fn default() -> Self {
        Self(100_000_000)
    }
}
