//! A room's boards. Each kind is dealt once on trial, so that no room is set up with one that cannot be.

use mineshaft_engine::dealing::Dealt;
use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_protocol::club::{Refusal, Setup};
use mineshaft_rules::{Cell, Rng, Spec};
use mineshaft_solver::{Budget, dealing_budget, max_mines};

use crate::secrets;
use crate::workers::{Job, Workers};

/// Every trial has the same luck, so a board that is accepted once always is.
const TRIAL_SEED: u64 = 1;

#[derive(Clone, Copy)]
enum Effort {
    /// Tens of milliseconds at most, which is enough for any board of ordinary density.
    Quick,
    Trial,
    /// Several times a trial's, so that a board that passed by luck is still dealt.
    Full,
}

enum Miss {
    TooSparse,
    TooDense,
}

impl Effort {
    fn budget(self, spec: Spec) -> Budget {
        let area = u64::from(spec.grid().area());
        match self {
            Effort::Quick => Budget::steps(2_000_000 + 100 * area),
            Effort::Trial => Budget::steps(20_000_000 + 1_000 * area),
            Effort::Full => dealing_budget(spec.grid()),
        }
    }

    /// Deals tried for a board that its first opening does not win.
    fn deals(self) -> usize {
        match self {
            Effort::Quick => 3,
            Effort::Trial => 20,
            Effort::Full => 200,
        }
    }
}

pub async fn try_out(workers: &Workers, setup: Setup) -> Result<(), Refusal> {
    find(workers, setup, Effort::Trial, TRIAL_SEED).await.map(drop)
}

pub async fn deal(workers: &Workers, setup: Setup) -> Result<Dealt, Refusal> {
    find(workers, setup, Effort::Full, secrets::random()).await
}

async fn find(
    workers: &Workers,
    setup: Setup,
    effort: Effort,
    seed: u64,
) -> Result<Dealt, Refusal> {
    let spec = setup.checked().ok_or(Refusal::UnfitBoard)?;
    if let Ok(dealt) = workers.run(Job::RoomDeal, || seek(spec, Effort::Quick, seed)).await {
        return Ok(dealt);
    }
    let seek_harder = || {
        seek(spec, effort, seed).map_err(|miss| match miss {
            Miss::TooSparse => Refusal::TooSparse,
            Miss::TooDense => mines_that_work(spec)
                .map_or(Refusal::UnfitBoard, |mines_that_work| Refusal::TooDense {
                    mines_that_work,
                }),
        })
    };
    workers.run(Job::HardDeal, seek_harder).await
}

fn seek(spec: Spec, effort: Effort, seed: u64) -> Result<Dealt, Miss> {
    let grid = spec.grid();
    if spec.mines() > max_mines(grid) {
        return Err(Miss::TooDense);
    }
    let log = Log::new(GameId(0), Ruleset::no_guess(spec, None));
    let (state, _) = log.play(mineshaft_records::modes::ALL).map_err(|_| Miss::TooDense)?;
    let centre = Cell::new(grid.width() / 2, grid.height() / 2);
    let mut seeds = Rng::new(seed);
    for _ in 0..effort.deals() {
        let request = state.deal_request(centre, seeds.next_seed());
        let dealt = request.deal_within(effort.budget(spec)).map_err(|_| Miss::TooDense)?;
        if !dealt.wins_at_once(grid) {
            return Ok(dealt);
        }
    }
    Err(Miss::TooSparse)
}

/// Fewer than `spec` has. `None` if no number was found for this size.
fn mines_that_work(spec: Spec) -> Option<u32> {
    let most = max_mines(spec.grid()).min(spec.mines() - 1);
    let mut counts = std::iter::successors(Some(most), |mines| Some(mines * 7 / 8))
        .take_while(|&mines| mines > 0);
    counts.find(|&mines| {
        Spec::on(spec.grid(), mines).is_ok_and(|spec| seek(spec, Effort::Quick, TRIAL_SEED).is_ok())
    })
}
