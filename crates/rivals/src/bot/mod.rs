//! Bots that play as people do. A stored race names only its bot, whose game is played again from the
//! board and the game's id. So no move of theirs may ever change: another way of playing is a new bot.

mod hand;
mod mind;

use mineshaft_engine::act::Act;
use mineshaft_engine::dealing::{Dealt, opened_at};
use mineshaft_engine::hidden::Deal;
use mineshaft_engine::log::{GameId, Log, Note, path};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::variant::GuessRule;
use mineshaft_engine::{Date, bitmap};
use mineshaft_rules::{Input, Move, Outcome, Status};
use serde::{Deserialize, Serialize};

use self::hand::Hand;
use self::mind::Mind;
use crate::MOST_CELLS;

/// Slowest first. Variant names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bot {
    Beginner,
    Amateur,
    Regular,
    Expert,
    Champion,
}

#[derive(Clone, Copy)]
struct Skill {
    /// How long it takes over everything, as a percentage of what the champion takes.
    slowness: u32,
    /// In 10,000 digs, how many land on a cell beside the one that was meant.
    slips: u32,
    /// How many clicks more than digging a chord may cost, its flags included.
    spare_clicks: usize,
}

/// A bot's whole game on one board.
pub struct BotGame {
    id: GameId,
    ruleset: Ruleset,
    dealt: Dealt,
    first_click: Input,
    clicks: Vec<Click>,
}

struct Click {
    time: u32,
    made: Move,
    /// The pointer's way to it, and the click itself.
    inputs: Vec<Input>,
}

impl Bot {
    pub const ALL: [Bot; 5] =
        [Bot::Beginner, Bot::Amateur, Bot::Regular, Bot::Expert, Bot::Champion];

    /// Its name in storage.
    pub fn key(self) -> &'static str {
        ["beginner", "amateur", "regular", "expert", "champion"][self as usize]
    }

    /// Plays a dealt board until it is won, or `lives` mines are hit. The id decides the bot's luck. No
    /// guess rule spares it. `None` if the board is too large.
    pub fn play(self, id: GameId, ruleset: Ruleset, dealt: &Dealt, lives: u32) -> Option<BotGame> {
        let grid = ruleset.board().grid();
        if grid.area() > MOST_CELLS {
            return None;
        }
        let Deal { layout, start, .. } = Deal::open(dealt, grid)?;
        let mut game = opened_at(&layout, start);
        let mut view = game.position();
        let mut mind = Mind::new(self.skill(), &view);
        let mut hand = Hand::new(self.skill(), grid.kind(), start, id.0);
        let first_click = hand.input(Move::Open(start));
        let mut clicks = Vec::new();
        let mut mines_hit = 0;
        while game.status() == Status::Playing {
            let (meant, stop) = mind.choose(&view, hand.cell())?;
            let click = hand.click(meant, stop, &view);
            let outcome = game.apply(click.made);
            clicks.push(click);
            mines_hit += u32::from(game.status() == Status::Lost);
            if mines_hit < lives {
                game.revive();
            }
            view = game.position();
            if let Outcome::Opened(cells) = outcome {
                mind.see(&cells, &view);
            }
        }
        let ruleset = ruleset.with_guesses(GuessRule::Chance);
        Some(BotGame { id, ruleset, dealt: dealt.clone(), first_click, clicks })
    }

    fn skill(self) -> Skill {
        match self {
            Bot::Beginner => Skill { slowness: 1_000, slips: 40, spare_clicks: 2 },
            Bot::Amateur => Skill { slowness: 560, slips: 30, spare_clicks: 2 },
            Bot::Regular => Skill { slowness: 330, slips: 25, spare_clicks: 1 },
            Bot::Expert => Skill { slowness: 180, slips: 20, spare_clicks: 0 },
            Bot::Champion => Skill { slowness: 100, slips: 15, spare_clicks: 0 },
        }
    }
}

impl BotGame {
    /// Those after the first click, each with its time.
    pub fn moves(&self) -> impl Iterator<Item = (u32, Move)> {
        self.clicks.iter().map(|click| (click.time, click.made))
    }

    /// For a game that began at this date.
    pub fn log(&self, date: Date) -> Log {
        let mut log = Log::new(self.id, self.ruleset);
        log.push_note(0, Note::Date(date));
        let mut push = |time: u32, inputs: &[Input], act: Act| {
            log.push_note(time.into(), Note::Path(&bitmap::to_text(&path::encode(inputs))));
            log.push_act(time.into(), &act);
        };
        push(0, &[self.first_click], Act::Deal(self.dealt.clone()));
        for click in &self.clicks {
            push(click.time, &click.inputs, Act::Move(click.made));
        }
        log
    }
}
