//! Times counted by the tenth of a millisecond. A list of millions would stall the clients as it grew.

use std::fmt;
use std::time::Duration;

#[derive(Default)]
pub struct Times(Vec<usize>);

impl Times {
    pub fn add(&mut self, time: Duration) {
        let tenths = time.as_micros().div_ceil(100) as usize;
        self.0.resize(self.0.len().max(tenths + 1), 0);
        self.0[tenths] += 1;
    }

    pub fn count(&self) -> usize {
        self.0.iter().sum()
    }

    fn percentile(&self, percent: usize) -> f64 {
        let wanted = (self.count() * percent).div_ceil(100);
        let mut reached = 0;
        let below = self.0.iter().take_while(|&count| {
            reached += count;
            reached < wanted
        });
        below.count() as f64 / 10.0
    }
}

impl FromIterator<Duration> for Times {
    fn from_iter<I: IntoIterator<Item = Duration>>(each: I) -> Self {
        let mut times = Self::default();
        each.into_iter().for_each(|time| times.add(time));
        times
    }
}

impl fmt::Display for Times {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [median, high, worst] = [50, 99, 100].map(|percent| self.percentile(percent));
        write!(
            f,
            "median {median} ms, 99th percentile {high} ms, worst {worst} ms, of {}",
            self.count()
        )
    }
}
