//! Slow work, done without holding up any socket.

use tokio::sync::Semaphore;

/// Each kind has a queue of its own, so that none waits for another.
#[derive(Clone, Copy)]
pub enum Job {
    /// Milliseconds of work, for which a player's clock may be waiting.
    Board,
    /// A run's log, or a replay's file.
    LongLog,
    Journal,
    Password,
    RoomDeal,
    /// A room's board that was not found at once.
    HardDeal,
}

pub struct Workers([Semaphore; 6]);

impl Workers {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let half = cores.div_ceil(2);
        // In the order of `Job`.
        Self([cores, cores, cores, cores, cores, half].map(Semaphore::new))
    }

    pub async fn run<T>(&self, job: Job, work: impl FnOnce() -> T) -> T {
        let _turn = self.0[job as usize].acquire().await;
        tokio::task::block_in_place(work)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(flavor = "multi_thread")]
    async fn a_board_is_dealt_while_hard_deals_fill_their_queue() {
        let workers = Workers::new();
        let hard = &workers.0[Job::HardDeal as usize];
        let _taken = hard.acquire_many(hard.available_permits() as u32).await;
        assert_eq!(workers.run(Job::Board, || "dealt").await, "dealt");
    }
}
