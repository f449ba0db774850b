//! The times in which the club could not take a move. They are charged to no player.

use mineshaft_engine::{Date, Millis};

/// A page may take this long to notice that the club is back.
const RECONNECTING: Millis = 10_000;

#[derive(Clone, Copy)]
pub struct Outage {
    pub began: Date,
    pub ended: Date,
}

pub struct Outages(Vec<Outage>);

impl FromIterator<Outage> for Outages {
    fn from_iter<I: IntoIterator<Item = Outage>>(outages: I) -> Self {
        let mut outages = Vec::from_iter(outages);
        outages.sort_by_key(|outage| outage.began);
        Self(outages)
    }
}

impl Outages {
    /// Outages may overlap, since each process notes its own.
    pub fn downtime(&self, from: Date, to: Date) -> Millis {
        let mut counted_to = from;
        let mut downtime = 0;
        for outage in &self.0 {
            let end = to.min(outage.ended + RECONNECTING);
            downtime += end.saturating_sub(outage.began.max(counted_to));
            counted_to = counted_to.max(end);
        }
        downtime
    }

    pub fn uptime(&self, from: Date, to: Date) -> Millis {
        to.saturating_sub(from) - self.downtime(from, to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlapping_outages_count_once_and_only_within_the_game() {
        let seconds = [(120, 140), (0, 20), (100, 130), (900, 950)];
        let outages = Outages::from_iter(
            seconds.map(|(began, ended)| Outage { began: began * 1_000, ended: ended * 1_000 }),
        );
        assert_eq!(outages.downtime(25_000, 200_000), 5_000 + 50_000);
        assert_eq!(outages.uptime(40_000, 110_000), 60_000);
        assert_eq!(outages.uptime(110_000, 40_000), 0);
    }
}
