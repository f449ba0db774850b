//! The bots of a race. Each plays its whole game as the round is dealt, and the journal holds the moves.

use mineshaft_club::race::{self, RaceMove};
use mineshaft_engine::Date;
use mineshaft_engine::dealing::Dealt;
use mineshaft_engine::log::{GameId, Log};
use mineshaft_protocol::club::{MOST_BOTS, MemberView, Presence, Seat};
use mineshaft_rivals::bot::Bot;
use mineshaft_rules::Spec;
use serde::{Deserialize, Serialize};

/// The one that a host gets who starts a race alone.
pub const COMPANION: Bot = Bot::Amateur;

/// Field names are stored.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bots(Vec<SeatedBot>);

#[derive(Clone, Copy, Serialize, Deserialize)]
struct SeatedBot {
    seat: Seat,
    bot: Bot,
    /// One that has been removed stays for as long as a round names it.
    is_removed: bool,
}

/// Field names are stored.
#[derive(Clone, Serialize, Deserialize)]
pub struct BotMoves {
    pub seat: Seat,
    pub bot: Bot,
    pub moves: Vec<RaceMove>,
}

impl Bots {
    pub fn seated(&self) -> impl Iterator<Item = (Seat, Bot)> {
        self.0.iter().filter(|own| !own.is_removed).map(|own| (own.seat, own.bot))
    }

    pub fn has_room(&self) -> bool {
        self.seated().count() < MOST_BOTS
    }

    pub fn add(&mut self, seat: Seat, bot: Bot) {
        self.0.push(SeatedBot { seat, bot, is_removed: false });
    }

    pub fn remove(&mut self, seat: Seat, has_results: bool) {
        self.0.retain(|own| own.seat != seat || has_results);
        self.0.iter_mut().filter(|own| own.seat == seat).for_each(|own| own.is_removed = true);
    }

    pub fn views(&self) -> impl Iterator<Item = MemberView> {
        self.0.iter().map(|&SeatedBot { seat, bot, is_removed }| MemberView {
            seat,
            name: String::new(),
            presence: if is_removed { Presence::Left } else { Presence::Here },
            plays: true,
            bot: Some(bot),
        })
    }
}

impl BotMoves {
    pub fn play(seat: Seat, bot: Bot, game: GameId, board: Spec, dealt: &Dealt) -> Option<Self> {
        let played = bot.play(game, race::ruleset(board), dealt, race::LIVES)?;
        let moves =
            played.moves().map(|(time, made)| RaceMove::new(time.into(), made, board.grid()));
        Some(Self { seat, bot, moves: moves.collect() })
    }
}

/// A bot's game in the round of a player's log. It is played again, and is not kept.
pub fn log_beside(players: &Log, date: Date, bot: Bot, game: GameId) -> Option<Log> {
    Some(bot.play(game, players.ruleset, &players.first_deal()?, race::LIVES)?.log(date))
}
