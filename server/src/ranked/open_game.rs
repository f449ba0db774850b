//! Follows a ranked game's log on its true mines. Nothing that tells of them is sent before it is
//! stored, so no crash and no second connection can take a guess back.
//!
//! Each move is timed by when it `arrived`.

use mineshaft_club::KnownCells;
use mineshaft_descent::second::{floor_seed, supplied_seed, supply_seed};
use mineshaft_descent::{RunRuleset, RunState};
use mineshaft_engine::act::Act;
use mineshaft_engine::hidden::seal;
use mineshaft_engine::log::{GameId, Line, Note, read_line};
use mineshaft_engine::state::GameState;
use mineshaft_engine::{Date, Millis};
use mineshaft_protocol::club::{Contest, RankedGame, RankedResult, Refusal, Status, ToPage};
use mineshaft_rules::Rng;

use super::{day_of, dealing, has_passed, verdict};
use crate::club::Club;
use crate::error::{Error, Result};
use crate::store::StoredGame;
use crate::workers::Job;
use crate::{limits, now, secrets};

pub struct OpenGame {
    stored: StoredGame,
    state: GameState,
    /// Of the last line.
    time: Millis,
    /// What the page holds.
    known: Option<KnownCells>,
    /// `None` unless it is a run.
    secret_of_floors: Option<u64>,
    saved_length: usize,
    saved_wait: Millis,
    excused_until: Date,
}

fn job_for(game: &StoredGame) -> Job {
    if game.summary.contest == Contest::Run { Job::LongLog } else { Job::Board }
}

impl OpenGame {
    /// From now on, no other connection can write to it. It may be over already.
    pub async fn take_up(club: &Club, player: i64, id: GameId) -> Result<Self> {
        let stored = club.store()?.take_up_game(player, id).await?.ok_or(Refusal::NoSuchGame)?;
        let replayed = club
            .workers
            .run(job_for(&stored), || stored.log.play(mineshaft_records::modes::ALL))
            .await;
        let (state, time) = replayed.map_err(|_| Error::Damaged("a log"))?;
        let secret_of_floors = match stored.summary.contest {
            Contest::Run => {
                Some(dealing::secret_of_floors(club, day_of(stored.summary.date)).await?)
            }
            _ => None,
        };
        Ok(Self {
            secret_of_floors,
            saved_length: stored.log.lines.len(),
            saved_wait: stored.waited,
            stored,
            state,
            time,
            known: None,
            excused_until: 0,
        })
    }

    pub fn id(&self) -> GameId {
        self.stored.summary.id
    }

    pub fn is_open(&self) -> bool {
        self.stored.summary.status == Status::Open
    }

    pub fn has_unsaved_moves(&self) -> bool {
        self.stored.log.lines.len() > self.saved_length
    }

    pub async fn save(&mut self, club: &Club) -> Result<()> {
        if self.has_unsaved_moves() || self.stored.waited > self.saved_wait {
            self.write(club).await?;
        }
        Ok(())
    }

    /// The game as the page may see it, and its result if it has one.
    pub async fn show(&mut self, club: &Club) -> Result<Vec<ToPage>> {
        if self.has_expired(club, now()) {
            return self.give_up(club, now()).await;
        }
        if !self.is_open() && self.state.report().is_none() {
            return Ok(vec![self.result(club).await?]);
        }
        self.draw_known_cells(club).await?;
        self.supply_first_seed();
        let summary = self.stored.summary;
        let mut log = self.stored.log.clone();
        self.known.iter().for_each(|known| log.replace_deal(known.dealt()));
        // A run is ranked by its depth, so its clock may rest as it does in solo play.
        let is_timed = self.is_open() && self.known.is_some();
        if is_timed && self.is_first_connection() && log.lines.is_empty() {
            self.excuse_wait(club, summary.date);
        }
        let elapsed = if is_timed { self.elapsed(club, now()) } else { 0 };
        let game = RankedGame {
            contest: summary.contest,
            log: seal(log),
            known: self.known.clone(),
            elapsed,
        };
        let next = if self.is_open() {
            self.seed_message(club).await?
        } else {
            Some(self.result(club).await?)
        };
        Ok([ToPage::Game(game)].into_iter().chain(next).collect())
    }

    /// Lays a classic game's mines, and starts its clock.
    pub async fn dig_first(&mut self, club: &Club, cell: u32) -> Result<ToPage> {
        let ruleset = self.stored.log.ruleset;
        let grid = self.state.grid();
        if !self.stored.summary.contest.is_classic() || cell >= grid.area() {
            return Err(Refusal::Malformed.into());
        }
        if self.stored.truth.is_none() {
            let lay = || {
                dealing::lay(ruleset, grid.cell(cell as usize), &mut Rng::new(secrets::random()))
            };
            self.stored.truth =
                Some(club.workers.run(Job::Board, lay).await.ok_or(Refusal::Unavailable)?);
            self.draw_known_cells(club).await?;
            self.stored.summary.date = now();
            self.write(club).await?;
            self.excuse_wait(club, self.stored.summary.date);
        }
        Ok(self.known_cells_message(club).ok_or(Refusal::Malformed)?)
    }

    /// A line that does not fit ends the game, or a forger could try one log after another.
    pub async fn take_lines(
        &mut self,
        club: &Club,
        from: usize,
        text: &str,
        arrived: Date,
    ) -> Result<Vec<ToPage>> {
        if self.has_expired(club, arrived) {
            return self.give_up(club, arrived).await;
        }
        let is_run = self.stored.summary.contest == Contest::Run;
        let length = self.stored.log.lines.len();
        let limit = if is_run { limits::RUN_LOG_BYTES } else { limits::BOARD_LOG_BYTES };
        // What has come before is not read again.
        let new = length.checked_sub(from).and_then(|known| text.get(known.min(text.len())..));
        let has_guessed = match new.filter(|new| length + new.len() <= limit) {
            Some(new) if is_run => club.workers.run(Job::LongLog, || self.follow(new)).await,
            Some(new) => self.follow(new),
            None => None,
        };
        let mut replies = Vec::new();
        match has_guessed {
            None => self.end(club, arrived, true).await?,
            Some(_) if self.state.report().is_some() => self.end(club, arrived, false).await?,
            Some(true) => self.save(club).await?,
            Some(false) => {}
        }
        if has_guessed == Some(true) {
            self.draw_known_cells(club).await?;
            self.excuse_wait(club, arrived);
            replies.extend(self.known_cells_message(club));
        }
        if self.is_open() {
            replies.extend(self.seed_message(club).await?);
        } else {
            replies.push(self.result(club).await?);
        }
        Ok(replies)
    }

    /// A classic game that was never dug is only forgotten.
    pub async fn give_up(&mut self, club: &Club, arrived: Date) -> Result<Vec<ToPage>> {
        if self.stored.summary.contest.is_classic() && self.stored.truth.is_none() {
            club.store()?.remove_game(&self.stored).await?;
            self.stored.summary.status = Status::Abandoned;
        } else if self.is_open() {
            self.end(club, arrived, false).await?;
        }
        Ok(vec![self.result(club).await?])
    }

    fn has_expired(&self, club: &Club, now: Date) -> bool {
        self.is_open() && self.stored.expires.is_some_and(|expires| has_passed(club, expires, now))
    }

    /// No page has been shown the game before this one.
    fn is_first_connection(&self) -> bool {
        self.stored.revision == 1
    }

    /// The server's clock, which stands still in an outage and while the player waits for it.
    fn elapsed(&self, club: &Club, now: Date) -> Millis {
        club.outages().uptime(self.stored.summary.date, now).saturating_sub(self.stored.waited)
    }

    /// Guesses may queue up behind each other, and no moment is excused twice.
    fn excuse_wait(&mut self, club: &Club, since: Date) {
        let now = now();
        self.stored.waited += club.outages().uptime(since.max(self.excused_until), now);
        self.excused_until = now;
    }

    async fn write(&mut self, club: &Club) -> Result<()> {
        club.store()?.save_game(&self.stored, self.saved_length).await?;
        self.saved_length = self.stored.log.lines.len();
        self.saved_wait = self.stored.waited;
        Ok(())
    }

    /// Gives whether a move went beyond the known, or `None` at the first line that does not fit.
    fn follow(&mut self, text: &str) -> Option<bool> {
        let mut has_guessed = false;
        for text in text.split_inclusive('\n') {
            if self.state.report().is_some() {
                break;
            }
            let (time, line) = read_line(text).filter(|&(time, _)| time >= self.time)?;
            let act = match line {
                Line::Note(note) => {
                    is_allowed(note).then(|| self.stored.log.push_note(time, note))?;
                    self.time = time;
                    continue;
                }
                Line::Act(Act::Assist) => return None,
                Line::Act(Act::Deal(_)) if !self.stored.log.ruleset.is_endless() => {
                    if time > 0 {
                        return None;
                    }
                    Act::Deal(self.stored.truth.clone()?)
                }
                Line::Act(ref act) if supplied_seed(act).is_some() => {
                    let (_, seed) = self.awaited_seed()?;
                    Some(supply_seed(seed)).filter(|due| due == act)?
                }
                Line::Act(act) => act,
            };
            if let (Act::Move(made), Some(known)) = (&act, &self.known) {
                has_guessed |= !known.covers(&self.state, *made);
            }
            act.is_logged(&self.state.apply(&act, time).ok()?).then_some(())?;
            self.stored.log.push_act(time, &act);
            self.time = time;
        }
        Some(has_guessed)
    }

    /// The floor at which a run has arrived, and its seed, if the log lacks that yet.
    fn awaited_seed(&self) -> Option<(u32, u32)> {
        let place = self.state.second_edition()?.awaited()?;
        Some((place.floor, floor_seed(self.secret_of_floors?, place)))
    }

    /// No choice leads to the first floor, so the page need not ask for it.
    fn supply_first_seed(&mut self) {
        if let Some((1, seed)) = self.awaited_seed()
            && self.state.apply(&supply_seed(seed), self.time).is_ok()
        {
            self.stored.log.push_act(self.time, &supply_seed(seed));
        }
    }

    /// The way is stored first, or a player could look down each one in turn.
    async fn seed_message(&mut self, club: &Club) -> Result<Option<ToPage>> {
        let Some((floor, seed)) = self.awaited_seed() else { return Ok(None) };
        self.save(club).await?;
        Ok(Some(ToPage::FloorSeed { floor, seed }))
    }

    async fn draw_known_cells(&mut self, club: &Club) -> Result<()> {
        let Some(truth) = &self.stored.truth else { return Ok(()) };
        self.known = Some(if self.stored.summary.contest.is_classic() && self.is_open() {
            let draw = || KnownCells::of(truth, &self.state, &mut Rng::new(secrets::random()));
            club.workers.run(Job::Board, draw).await.ok_or(Refusal::Unavailable)?
        } else {
            KnownCells::whole(truth.clone())
        });
        Ok(())
    }

    fn known_cells_message(&self, club: &Club) -> Option<ToPage> {
        let at = self.stored.log.lines.len();
        Some(ToPage::KnownCells {
            at,
            known: self.known.clone()?,
            elapsed: self.elapsed(club, now()),
        })
    }

    async fn end(&mut self, club: &Club, arrived: Date, is_refused: bool) -> Result<()> {
        let elapsed = self.elapsed(club, arrived);
        let job = job_for(&self.stored);
        club.workers
            .run(job, || verdict::pass(&mut self.stored, arrived, elapsed, is_refused))
            .await;
        self.write(club).await
    }

    async fn result(&self, club: &Club) -> Result<ToPage> {
        let StoredGame { summary, player, ref log, .. } = self.stored;
        let placings = match summary.status {
            Status::Ranked => club.store()?.placings(player, summary).await?,
            _ => Vec::new(),
        };
        let is_abandoned = self.state.report().is_none() && self.state.has_open_cells();
        let abandoned = is_abandoned.then(|| log.clone());
        Ok(ToPage::Result(RankedResult { game: summary, placings, abandoned }))
    }
}

fn is_allowed(note: Note) -> bool {
    match note {
        Note::Date(date) => date < mineshaft_engine::DATE_LIMIT,
        Note::By(_) => true,
        Note::Path(path) => path.bytes().all(|byte| byte.is_ascii_graphic()),
        _ => false,
    }
}
