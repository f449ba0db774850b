//! Figures as the page writes them. Both languages read these alike.

/// Stands for a figure that is undefined.
pub const NONE: &str = "–";

pub fn seconds(time: u32) -> String {
    format!("{}.{:03}", time / 1000, time % 1000)
}

/// A half is rounded up, as other programs do.
pub fn decimal(value: Option<f64>) -> String {
    value.map_or(NONE.into(), |value| format!("{:.2}", (value * 100.0).round() / 100.0))
}

pub fn percent(share: Option<f64>) -> String {
    share.map_or(NONE.into(), |share| format!("{}%", (share * 100.0).round() as u64))
}

/// `12/40`, or just `40` once all of it is solved.
pub fn solved(solved: u32, bbbv: u32) -> String {
    if solved == bbbv { bbbv.to_string() } else { format!("{solved}/{bbbv}") }
}
