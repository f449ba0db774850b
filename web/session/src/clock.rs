//! A stopwatch over readings that the caller supplies.

use mineshaft_engine::{Millis, TIME_LIMIT};

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    banked: Millis,
    running_since: Option<Millis>,
}

impl Clock {
    pub fn stopped_at(elapsed: Millis) -> Self {
        Self { banked: elapsed, running_since: None }
    }

    pub fn run(&mut self, now: Millis) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: Millis) {
        *self = Self { banked: self.elapsed(now), running_since: None };
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn elapsed(self, now: Millis) -> Millis {
        let running = self.running_since.map_or(0, |since| now.saturating_sub(since));
        self.banked.max((self.banked + running).min(TIME_LIMIT))
    }
}
