//! The boards of ranked games.

use mineshaft_descent::ruleset::{second_edition, shared};
use mineshaft_descent::second::Terms;
use mineshaft_engine::daily::{DAY, Day};
use mineshaft_engine::dealing::{DealRequest, Dealt};
use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_protocol::club::{Contest, GameSummary, QUOTA_MEGABYTES, Refusal, Status};
use mineshaft_rules::{Cell, GridKind, Rng, Spec};

use super::{day_of, slot};
use crate::club::Club;
use crate::error::Result;
use crate::store::StoredGame;
use crate::workers::Job;
use crate::{now, secrets};

/// On Easy, Normal and Hard. With less, a leaderboard would rank luck.
const LEAST_BBBV: [u32; 3] = [10, 30, 100];
const ATTEMPTS: usize = 1_000;

/// Gives the game in the player's slot, which is a new one only if that was free.
pub async fn deal(club: &Club, player: i64, contest: Contest) -> Result<GameId> {
    let store = club.store()?;
    let day = day_of(now());
    let slot = slot(player, contest, day);
    if let Some(game) = store.game_in_slot(&slot).await? {
        return Ok(game.id);
    }
    if store.bytes_stored(player, now() - DAY).await? >= QUOTA_MEGABYTES << 20 {
        return Err(Refusal::QuotaUsed.into());
    }
    let mut seed = secrets::random();
    if contest.is_daily() {
        seed = store.daily_seed(day, seed).await?;
    }
    let (ruleset, truth) = club
        .workers
        .run(Job::Board, || board(contest, day, seed))
        .await
        .ok_or(Refusal::Unavailable)?;
    let id = GameId(secrets::random());
    let date = now();
    let summary =
        GameSummary { id, contest, status: Status::Open, date, time: 0, bbbv: 0, depth: 0 };
    // A daily ends with its day, since its replays show from then on.
    let expires = if contest.is_daily() { u64::from(day + 1) * DAY } else { date + DAY };
    let summary = GameSummary { date: date.min(expires - 1), ..summary };
    let log = Log::new(id, ruleset);
    let game =
        StoredGame { summary, player, expires: Some(expires), revision: 0, waited: 0, log, truth };
    store.add_game(&game, &slot).await?;
    Ok(store.game_in_slot(&slot).await?.ok_or(Refusal::Elsewhere)?.id)
}

/// What the seeds of a day's floors follow from. No page is ever told it.
pub async fn secret_of_floors(club: &Club, day: Day) -> Result<u64> {
    let mut seeds = Rng::new(club.store()?.daily_seed(day, secrets::random()).await?);
    let [_of_map, _of_board, of_floors] = [(); 3].map(|()| seeds.next_seed());
    Ok(of_floors)
}

/// A classic board waits for its first dig, and a run's floors wait for their seeds.
fn board(contest: Contest, day: Day, seed: u64) -> Option<(Ruleset, Option<Dealt>)> {
    // The page is told the seed of a run's map, which must say nothing of the day's board.
    let mut seeds = Rng::new(seed);
    let [mut for_run, mut rng] = [(); 2].map(|()| Rng::new(seeds.next_seed()));
    let ruleset = match contest.level().map(|level| Spec::levels(GridKind::Square)[level]) {
        Some(spec) if contest.is_classic() => return Some((Ruleset::random(spec, false), None)),
        Some(spec) => Ruleset::no_guess(spec, None),
        None if contest == Contest::Run => {
            let terms = Terms { awaits_seeds: true, ..Terms::of_daily(day) };
            let run = second_edition(Spec::EASY, None, for_run.next_seed(), terms);
            return Some((shared(run, inner_cell(Spec::EASY, &mut for_run)), None));
        }
        None => {
            let public = Ruleset::daily_board(day);
            let dealt = lay(public, inner_cell(public.board(), &mut rng), &mut rng)?;
            return Some((Ruleset::no_guess(public.board(), public.grade()), Some(dealt)));
        }
    };
    let start = inner_cell(ruleset.board(), &mut rng);
    Some((ruleset, Some(lay(ruleset, start, &mut rng)?)))
}

fn inner_cell(board: Spec, rng: &mut Rng) -> Cell {
    let [x, y] = [board.grid().width(), board.grid().height()].map(|side| 2 + rng.below(side - 4));
    Cell::new(x, y)
}

pub fn lay(ruleset: Ruleset, start: Cell, rng: &mut Rng) -> Option<Dealt> {
    let (state, _) = Log::new(GameId(0), ruleset).play(mineshaft_records::modes::ALL).ok()?;
    let level = Spec::levels(GridKind::Square).iter().position(|&spec| spec == ruleset.board())?;
    // A daily's request would have the public board's seed and start.
    let request = |seed| DealRequest {
        seed,
        start: state.grid().index(start) as u32,
        ..state.deal_request(start, seed)
    };
    let mut boards = (0..ATTEMPTS).flat_map(|_| request(rng.next_seed()).deal_classic());
    boards.find(|dealt| dealt.bbbv(state.grid()) >= LEAST_BBBV[level])
}
