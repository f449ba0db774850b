//! A race on the game screen: the rival's progress, and who won.

use std::rc::Rc;

use mineshaft_engine::act::Event;
use mineshaft_engine::log::Note;
use mineshaft_engine::state::{Ending, Report};
use mineshaft_protocol::records::Recorded;
use mineshaft_protocol::rivals::PlayBot;
use mineshaft_rivals::Pace;
use mineshaft_rivals::bot::Bot;
use mineshaft_shell::game::{Extension, GameArea, GameScreen, ResultCard};
use mineshaft_shell::widgets::live;
use mineshaft_shell::words;
use mineshaft_shell::worker::Worker;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{Rivals, name};
use crate::common::ghost;
use crate::messages::*;
use crate::rivals::rivalry::Rival;

#[derive(Clone, Copy)]
pub struct Race {
    rivals: Rivals,
    game: GameScreen,
    rival: Signal<Option<Rival>>,
    pace: Signal<RivalPace>,
    worker: Signal<Worker>,
}

#[derive(Clone)]
enum RivalPace {
    Awaited,
    /// The player has no best time yet.
    Absent,
    Known(Rc<Pace>),
}

impl Race {
    pub fn new(rivals: Rivals, game: GameScreen) -> Self {
        Self {
            rivals,
            game,
            rival: create_signal(game.read(|session| Rival::in_notes(session.notes()))),
            pace: create_signal(RivalPace::Awaited),
            worker: create_signal(Worker::default()),
        }
    }

    /// Takes the rival's pace when it arrives, unless another game has begun by then.
    fn receiver(self) -> impl FnOnce(Option<Pace>) {
        let id = self.game.read(|session| session.id());
        move |pace| {
            if self.pace.is_alive() && self.game.read(|session| session.id()) == id {
                self.pace.set(pace.map_or(RivalPace::Absent, |pace| RivalPace::Known(pace.into())));
            }
        }
    }

    fn find_best(self) {
        let app = self.game.app;
        let ruleset = self.game.read(|session| session.state().ruleset());
        let began = self.game.read(|session| {
            session
                .notes()
                .find_map(|note| if let Note::Date(date) = note { Some(date) } else { None })
        });
        let receive = self.receiver();
        spawn_local(async move {
            let best = super::best_before(app, ruleset, began.unwrap_or(u64::MAX)).await;
            receive(best.and_then(|best| Some(Pace::of(&best.game.floors.first()?.recording))));
        });
    }

    fn play_bot(self, bot: Bot) {
        let request = self.game.read(|session| {
            let ruleset = session.state().ruleset();
            Some(PlayBot { bot, game: session.id(), ruleset, dealt: session.first_deal()? })
        });
        let worker = self.worker.get_clone_untracked();
        match request {
            Some(request) => worker.ask(&request, Lang::En, self.receiver()),
            None => worker.wake(),
        }
    }

    /// Its share of the board at this time, and what has become of it by then.
    fn standing(self, rival: Rival, time: u32) -> (f64, String) {
        let lang = self.game.app.lang();
        match self.pace.get_clone() {
            RivalPace::Absent if rival == Rival::Best => (0.0, lang.rival_no_best().into()),
            RivalPace::Awaited | RivalPace::Absent => (0.0, String::new()),
            RivalPace::Known(pace) => {
                let note = match pace.is_won() {
                    // How long a bot will take would tell of the board.
                    _ if time < pace.time() && rival != Rival::Best => String::new(),
                    true => words::exact_time(lang, pace.time().into()),
                    false => lang.rival_hit_mine().into(),
                };
                (pace.at(time), note)
            }
        }
    }

    fn verdict(self, report: Report) -> Option<String> {
        let lang = self.game.app.lang();
        let RivalPace::Known(pace) = self.pace.get_clone() else { return None };
        let is_won = report.ending == Ending::Won;
        let time = report.time as u32;
        let gap = words::exact_time(lang, time.abs_diff(pace.time()).into());
        match self.rival.get()? {
            Rival::Best if !is_won => None,
            Rival::Best if time < pace.time() => Some(lang.rival_ahead_of_best(gap)),
            Rival::Best => Some(lang.rival_behind_best(gap)),
            rival => Some(ghost::verdict(lang, is_won, time, name(lang, rival), &pace)),
        }
    }

    /// A bot that hit a mine is not beaten.
    fn beaten_bot(self) -> Option<Bot> {
        let Rival::Bot(bot) = self.rival.get_untracked()? else { return None };
        let RivalPace::Known(pace) = self.pace.get_clone_untracked() else { return None };
        let report = self.game.read(|session| session.state().report())?;
        let is_assisted = self.game.read(|session| session.state().is_assisted());
        let is_faster = report.ending == Ending::Won && report.time < pace.time().into();
        (is_faster && pace.is_won() && !is_assisted).then_some(bot)
    }
}

impl Extension for Race {
    fn view(&self, area: GameArea) -> Option<View> {
        let GameArea::Extras = area else { return None };
        let race = *self;
        let rival = create_selector(move || race.rival.get());
        Some(View::from_dynamic(move || {
            let Some(rival) = rival.get() else { return View::new() };
            let name = name(race.game.app.lang(), rival).into();
            untrack(|| ghost::view(race.game, name, move |time| race.standing(rival, time)))
        }))
    }

    fn fill_card(&self, card: &mut ResultCard) {
        let race = *self;
        if let (Some(report), Some(_)) = (race.game.hud.report.get(), race.rival.get()) {
            let text = live(move || race.verdict(report).unwrap_or_default());
            card.verdict = view! { strong(class="outcome") { (text) } };
        }
    }

    fn begin_game(&self) {
        let rival = self.game.read(|session| Rival::in_notes(session.notes()));
        self.pace.set(RivalPace::Awaited);
        self.rival.set(rival);
        match rival {
            Some(Rival::Best) => self.find_best(),
            Some(Rival::Bot(bot)) => self.play_bot(bot),
            None => {}
        }
    }

    fn after_showing(&self, events: &[Event]) {
        if let Some(Rival::Bot(bot)) = self.rival.get_untracked()
            && events.contains(&Event::Dealt)
        {
            self.play_bot(bot);
        }
    }

    fn after_recording(&self, _: Option<&Recorded>) {
        if let Some(bot) = self.beaten_bot() {
            let board = self.game.read(|session| session.state().spec());
            self.game.app.change(self.rivals.beaten, |beaten| beaten.add(board, bot));
        }
    }
}
