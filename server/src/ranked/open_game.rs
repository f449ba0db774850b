//! Follows a ranked game's log on its true mines. Nothing that tells of them is sent before it is
//! stored, so no crash and no second connection can take a guess back.

use mineshaft_engine::Millis;
use mineshaft_engine::club::Stretch;
use mineshaft_engine::log::{GameId, Line, Note, read_line};
use mineshaft_engine::state::{Act, GameState};
use mineshaft_protocol::club::{Contest, RankedGame, RankedResult, Refusal, Status, ToPage};
use mineshaft_rules::Rng;

use super::{dealing, verdict};
use crate::club::Club;
use crate::error::{Error, Result};
use crate::store::StoredGame;
use crate::{limits, now, secrets};

pub struct OpenGame {
    stored: StoredGame,
    state: GameState,
    /// Of the last line.
    time: Millis,
    /// What the page holds.
    stretch: Option<Stretch>,
    saved_length: usize,
}

impl OpenGame {
    /// From now on, no other connection can write to it. It may be over already.
    pub async fn take_up(club: &Club, player: i64, id: GameId) -> Result<Self> {
        let stored = club.store()?.take_up_game(player, id).await?.ok_or(Refusal::NoSuchGame)?;
        let replayed = club.compute(|| stored.log.replay(&mut |_, _, _| Ok(()))).await;
        let (state, time) = replayed.map_err(|_| Error::damaged("a log"))?;
        Ok(Self { saved_length: stored.log.lines.len(), stored, state, time, stretch: None })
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
        if self.has_unsaved_moves() {
            club.store()?.save_game(&self.stored).await?;
            self.saved_length = self.stored.log.lines.len();
        }
        Ok(())
    }

    /// The game as the page may see it, and its result if it has one.
    pub async fn show(&mut self, club: &Club) -> Result<Vec<ToPage>> {
        if self.has_expired() {
            return self.give_up(club).await;
        }
        if !self.is_open() && self.state.report().is_none() {
            return Ok(vec![self.result(club).await?]);
        }
        self.draw_stretch(club).await?;
        let (summary, mut log) = (self.stored.summary, self.stored.log.clone());
        self.stretch.iter().for_each(|stretch| log.replace_deal(stretch.dealt()));
        // A run is ranked by its depth, so its clock may rest as it does in solo play.
        let is_timed = self.is_open() && self.stretch.is_some();
        let elapsed = if is_timed { now().saturating_sub(summary.date) } else { 0 };
        let game =
            RankedGame { contest: summary.contest, log, stretch: self.stretch.clone(), elapsed };
        let result = if self.is_open() { None } else { Some(self.result(club).await?) };
        Ok([ToPage::Game(game)].into_iter().chain(result).collect())
    }

    /// Lays a classic game's mines, and starts its clock.
    pub async fn dig_first(&mut self, club: &Club, cell: u32) -> Result<ToPage> {
        let (ruleset, grid) = (self.stored.log.ruleset, self.state.grid());
        if !self.stored.summary.contest.is_classic() || cell >= grid.area() {
            return Err(Refusal::Malformed.into());
        }
        if self.stored.truth.is_none() {
            let lay = || {
                dealing::lay(ruleset, grid.cell(cell as usize), &mut Rng::new(secrets::random()))
            };
            self.stored.truth = Some(club.compute(lay).await.ok_or(Refusal::Unavailable)?);
            self.draw_stretch(club).await?;
            self.stored.summary.date = now();
            club.store()?.save_game(&self.stored).await?;
        }
        Ok(self.stretch_message().ok_or(Refusal::Malformed)?)
    }

    /// A line that does not fit ends the game, or a forger could try one log after another.
    pub async fn take_lines(
        &mut self,
        club: &Club,
        from: usize,
        text: &str,
    ) -> Result<Vec<ToPage>> {
        if self.has_expired() {
            return self.give_up(club).await;
        }
        let (is_run, length) =
            (self.stored.summary.contest == Contest::Run, self.stored.log.lines.len());
        let limit = if is_run { limits::RUN_LOG_BYTES } else { limits::BOARD_LOG_BYTES };
        // What has come before is not read again.
        let new = length.checked_sub(from).and_then(|known| text.get(known.min(text.len())..));
        let has_guessed = match new.filter(|new| length + new.len() <= limit) {
            Some(new) if is_run => club.compute(|| self.follow(new)).await,
            Some(new) => self.follow(new),
            None => None,
        };
        let mut replies = Vec::new();
        match has_guessed {
            None => self.end(club, true).await?,
            Some(_) if self.state.report().is_some() => self.end(club, false).await?,
            Some(true) => self.save(club).await?,
            Some(false) => {}
        }
        if has_guessed == Some(true) {
            self.draw_stretch(club).await?;
            replies.extend(self.stretch_message());
        }
        if !self.is_open() {
            replies.push(self.result(club).await?);
        }
        Ok(replies)
    }

    /// A classic game that was never dug is only forgotten.
    pub async fn give_up(&mut self, club: &Club) -> Result<Vec<ToPage>> {
        if self.stored.summary.contest.is_classic() && self.stored.truth.is_none() {
            club.store()?.remove_game(&self.stored).await?;
            self.stored.summary.status = Status::Abandoned;
        } else if self.is_open() {
            self.end(club, false).await?;
        }
        Ok(vec![self.result(club).await?])
    }

    fn has_expired(&self) -> bool {
        self.is_open() && self.stored.expires.is_some_and(|expires| now() >= expires)
    }

    /// Gives whether a move went beyond the stretch, or `None` at the first line that does not fit.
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
                    Act::Deal(self.stored.truth.clone().filter(|_| time == 0)?)
                }
                Line::Act(act) => act,
            };
            if let (Act::Move(made), Some(stretch)) = (&act, &self.stretch) {
                has_guessed |= !stretch.covers(&self.state, *made);
            }
            act.is_logged(&self.state.apply(&act, time).ok()?).then_some(())?;
            self.stored.log.push_act(time, &act);
            self.time = time;
        }
        Some(has_guessed)
    }

    async fn draw_stretch(&mut self, club: &Club) -> Result<()> {
        let Some(truth) = &self.stored.truth else { return Ok(()) };
        self.stretch = Some(if self.stored.summary.contest.is_classic() && self.is_open() {
            let draw = || Stretch::of(truth, &self.state, &mut Rng::new(secrets::random()));
            club.compute(draw).await.ok_or(Refusal::Unavailable)?
        } else {
            Stretch::whole(truth.clone())
        });
        Ok(())
    }

    fn stretch_message(&self) -> Option<ToPage> {
        Some(ToPage::Stretch { at: self.stored.log.lines.len(), stretch: self.stretch.clone()? })
    }

    async fn end(&mut self, club: &Club, is_refused: bool) -> Result<()> {
        let ended = now();
        club.compute(|| verdict::pass(&mut self.stored, ended, is_refused)).await;
        club.store()?.save_game(&self.stored).await
    }

    async fn result(&self, club: &Club) -> Result<ToPage> {
        let StoredGame { summary, player, ref log, .. } = self.stored;
        let places = match summary.status {
            Status::Ranked => club.store()?.places(player, summary).await?,
            _ => [None; 3],
        };
        let is_abandoned = self.state.report().is_none() && self.state.has_open_cells();
        let abandoned = is_abandoned.then(|| log.clone());
        Ok(ToPage::Result(RankedResult { game: summary, places, abandoned }))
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
