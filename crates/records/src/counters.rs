//! The figures that a speed player watches beside the board.

use mineshaft_rules::Figures;

use crate::wording::{NONE, decimal, percent};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    Time,
    EstimatedTime,
    Bbbv,
    BbbvPerSecond,
    Clicks,
    ClicksPerSecond,
    Ioe,
    Correctness,
    Throughput,
    Openings,
    Islands,
    Path,
    Rqp,
    Stnb,
}

/// A game at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reading {
    pub time: u32,
    /// Left, right and chords.
    pub clicks: [u32; 3],
    pub path: f64,
    /// `None` while they would tell of hidden mines.
    pub figures: Option<Figures>,
}

impl From<Figures> for Reading {
    fn from(figures: Figures) -> Self {
        let Figures { time, clicks, path, .. } = figures;
        Self {
            time,
            clicks: [clicks.left, clicks.right, clicks.double],
            path,
            figures: Some(figures),
        }
    }
}

impl Counter {
    /// With the names by which they are stored.
    pub const ALL: [(Counter, &str); 14] = [
        (Counter::Time, "time"),
        (Counter::EstimatedTime, "estimated_time"),
        (Counter::Bbbv, "bbbv"),
        (Counter::BbbvPerSecond, "bbbv_per_second"),
        (Counter::Clicks, "clicks"),
        (Counter::ClicksPerSecond, "clicks_per_second"),
        (Counter::Ioe, "ioe"),
        (Counter::Correctness, "correctness"),
        (Counter::Throughput, "throughput"),
        (Counter::Openings, "openings"),
        (Counter::Islands, "islands"),
        (Counter::Path, "path"),
        (Counter::Rqp, "rqp"),
        (Counter::Stnb, "stnb"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// Whether the time can be worked out from it.
    pub fn tells_time(self) -> bool {
        use Counter::*;
        matches!(self, Time | EstimatedTime | BbbvPerSecond | ClicksPerSecond | Rqp | Stnb)
    }

    pub fn value(self, &Reading { time, clicks, path, figures }: &Reading) -> String {
        let seconds = f64::from(time) / 1000.0;
        let [left, right, chords] = clicks;
        match (self, figures) {
            (Counter::Time, _) => format!("{}.{:02}", time / 1000, time % 1000 / 10),
            (Counter::Clicks, _) => format!("{left}+{right}+{chords}"),
            (Counter::ClicksPerSecond, _) => {
                decimal((time > 0).then(|| f64::from(left + right + chords) / seconds))
            }
            (Counter::Path, _) => (path.round() as u64).to_string(),
            (_, None) => NONE.into(),
            (Counter::EstimatedTime, Some(now)) => decimal(now.estimated_seconds()),
            (Counter::Bbbv, Some(now)) => format!("{}/{}", now.solved_bbbv, now.bbbv),
            (Counter::BbbvPerSecond, Some(now)) => decimal(now.bbbv_per_second()),
            (Counter::Ioe, Some(now)) => decimal(now.efficiency()),
            (Counter::Correctness, Some(now)) => percent(now.correctness()),
            (Counter::Throughput, Some(now)) => decimal(now.throughput()),
            (Counter::Openings, Some(now)) => now.openings.to_string(),
            (Counter::Islands, Some(now)) => now.islands.to_string(),
            (Counter::Rqp, Some(now)) => decimal(now.rqp()),
            (Counter::Stnb, Some(now)) => decimal(now.stnb()),
        }
    }
}
