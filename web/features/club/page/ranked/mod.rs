//! A ranked game: the game screen, with its session tied to the server.

mod placing;

use std::rc::Rc;

use mineshaft_engine::act::Event;
use mineshaft_engine::log::GameId;
use mineshaft_protocol::club::{
    Contest, RankedGame, RankedResult, Refusal, Status, ToPage, ToServer,
};
use mineshaft_session::Session;
use mineshaft_shell::browser::{self, now};
use mineshaft_shell::game::{self, Extension, GameArea, GameScreen, Host, ResultCard};
use mineshaft_shell::widgets::{button, live, say};
use mineshaft_shell::words::Message;
use mineshaft_shell::{navigation, recording, remembered};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use crate::club::authority::ranked;
use crate::club::page::hosted::HostedGame;
use crate::club::page::{Club, door, unsent, words};
use crate::common::widgets::{self, confirm, when};
use crate::messages::*;

/// Session storage keeps the game's id, for a reload or the way back from its replay.
const GAME: &str = "mineshaft.ranked";

#[derive(Clone, Copy)]
struct Ranked {
    club: Club,
    hosted: HostedGame,
    game: Signal<Option<(GameId, Contest)>>,
    /// Whether this connection has been shown the game, and so knows where its log goes on.
    is_in_step: Signal<bool>,
    result: Signal<Option<RankedResult>>,
    /// Why there is no game to go on with.
    obstacle: Signal<Option<Obstacle>>,
    is_asking: Signal<bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum Obstacle {
    Refused(Refusal),
    Ended(Status),
}

pub fn screen(club: Club) -> View {
    let ranked = Ranked {
        club,
        hosted: HostedGame::new(club.app, unsent::RANKED.into()),
        game: create_signal(None),
        is_in_step: create_signal(false),
        result: create_signal(None),
        obstacle: create_signal(None),
        is_asking: create_signal(false),
    };
    on_cleanup(move || club.wanted.set_silent(None));
    club.listen(move |message| ranked.hear(message));
    club.keep_asking(move || untrack(|| ranked.question()));
    let shown = create_selector(move || (ranked.obstacle.get(), ranked.hosted.sessions.get()));
    let is_stranger = create_selector(move || door::is_stranger(club));
    let content = View::from_dynamic(move || match shown.get() {
        _ if is_stranger.get() => untrack(|| {
            let banner = club.banner();
            let form = door::form(club);
            widgets::sheet(club.app, Lang::ranked, view! { (banner) (form) })
        }),
        (None, 1..) => untrack(|| game::screen(club.app, Some(Rc::new(ranked)))),
        (obstacle, _) => untrack(|| ranked.without_board(obstacle)),
    });
    let question = when(move || ranked.is_asking.get(), move || ranked.give_up_dialog());
    view! { (content) (question) }
}

impl Ranked {
    /// Only a button deals a game. A reload or a new connection asks for the same one.
    fn question(self) -> Option<ToServer> {
        self.is_in_step.set(false);
        if self.obstacle.get() == Some(Obstacle::Refused(Refusal::Elsewhere))
            || door::is_stranger(self.club)
        {
            return None;
        }
        let remembered = || remembered::recall(GAME).and_then(|id| GameId::try_from(id).ok());
        let id = self.game.get().map(|(id, _)| id).or_else(remembered).unwrap_or(GameId(0));
        Some(self.club.wanted.get().map_or(ToServer::Resume(id), ToServer::Play))
    }

    fn hear(self, message: &ToPage) {
        match message {
            ToPage::Game(game) => self.take_game(game),
            ToPage::KnownCells { at, known, elapsed } => {
                let events = self.hosted.with_session(|session| {
                    ranked::take_known_cells(session, *at, known.clone(), *elapsed, now())
                });
                self.hosted.screen().zip(events).inspect(|(screen, events)| screen.show(events));
            }
            &ToPage::FloorSeed { floor, seed } => {
                let take =
                    |session: &mut Session| ranked::take_floor_seed(session, floor, seed, now());
                let events = self.hosted.with_session(take);
                self.hosted.screen().zip(events).inspect(|(screen, events)| screen.show(events));
            }
            ToPage::Result(result) => {
                result
                    .abandoned
                    .iter()
                    .for_each(|log| recording::record(self.club.app, log.clone(), Box::new(drop)));
                let is_over =
                    self.hosted.with_session(|session| session.state().report().is_some());
                match self.club.wanted.get() {
                    // It is the end of the game before the one that is being dealt.
                    Some(contest) if !contest.is_daily() => {}
                    _ if is_over == Some(true) => self.result.set(Some(result.clone())),
                    _ => self.obstacle.set(Some(Obstacle::Ended(result.game.status))),
                }
            }
            ToPage::Refused(Refusal::Unavailable) => {}
            // The form shows these itself.
            ToPage::Refused(_) if door::is_stranger(self.club) => {}
            ToPage::Refused(cause) => self.obstacle.set(Some(Obstacle::Refused(*cause))),
            _ => {}
        }
    }

    fn take_game(self, game: &RankedGame) {
        let app = self.club.app;
        remembered::remember(GAME, &game.id().to_string());
        self.club.wanted.set(None);
        self.club.listed.set(game.contest);
        self.game.set(Some((game.id(), game.contest)));
        self.is_in_step.set(true);
        self.result.set(None);
        if let Some(events) =
            self.hosted.with_session(|session| ranked::rejoin(session, game, now())).flatten()
        {
            self.hosted.screen().inspect(|screen| screen.show(&events));
        } else if unsent::deliver(self.club, game) {
            self.club.send(&ToServer::Resume(game.id()));
            return self.is_in_step.set(false);
        } else {
            let settings = app.settings.get_clone();
            let times = [browser::date(), now()];
            match ranked::join(game, app.modes(), &settings, browser::random_seed(), times) {
                Some(session) => self.hosted.take_up(session),
                None => return self.obstacle.set(Some(Obstacle::Refused(Refusal::Outdated))),
            }
        }
        self.obstacle.set(None);
        self.send_moves();
    }

    /// The moves of a game that has ended must reach the server before another is asked for.
    fn deal_again(self) {
        let (Some((id, contest)), None) = (self.game.get(), self.club.wanted.get()) else {
            return;
        };
        let is_over =
            self.hosted.with_session(|session| session.state().report().is_some()) == Some(true);
        if !self.is_in_step.get()
            || !self.club.send(&if is_over {
                ToServer::Play(contest)
            } else {
                ToServer::GiveUp(id)
            })
        {
            return self.club.notify(self.club.app.lang().club_reconnecting().into());
        }
        if !is_over {
            self.club.send(&ToServer::Play(contest));
        }
        self.club.wanted.set(Some(contest));
    }

    fn send_moves(self) {
        if self.is_in_step.get_untracked() {
            self.hosted.send_moves(self.club);
        }
    }

    fn give_up_dialog(self) -> View {
        let app = self.club.app;
        let texts = [Lang::ranked_give_up_note as Message, Lang::ranked_give_up];
        confirm(
            app,
            say(app, Lang::ranked_give_up_question),
            texts,
            move || self.deal_again(),
            move || self.is_asking.set(false),
        )
    }

    fn without_board(self, obstacle: Option<Obstacle>) -> View {
        let club = self.club;
        let app = self.club.app;
        let lang = self.club.app.lang();
        let text = obstacle.map(|obstacle| match obstacle {
            Obstacle::Refused(cause) => words::refusal(lang, cause),
            Obstacle::Ended(Status::Refused) => lang.ranked_refused().into(),
            Obstacle::Ended(_) => lang.ranked_ended().into(),
        });
        let mut buttons =
            vec![button("plank", say(app, Lang::club), move || navigation::back(app))];
        if matches!(obstacle, Some(Obstacle::Refused(Refusal::Elsewhere | Refusal::TooFast))) {
            buttons.push(button("plank primary", say(app, Lang::club_play_here), move || {
                self.obstacle.set_silent(None);
                self.question().inspect(|question| club.ask(question));
            }));
        }
        let content = match text {
            Some(text) => view! { p(role="alert") { (text) } div(class="buttons") { (buttons) } },
            None => door::waiting(club),
        };
        let banner = club.banner();
        widgets::sheet(app, Lang::ranked, view! { (banner) (content) })
    }
}

impl Host for Ranked {
    fn name(&self) -> Message {
        match self.game.get_untracked() {
            Some((_, Contest::Daily)) => Lang::club_daily_board,
            Some((_, Contest::Run)) => Lang::club_daily_run,
            _ => Lang::ranked_game,
        }
    }

    fn way_back(&self) -> Message {
        match self.game.get_untracked() {
            Some((_, Contest::Daily | Contest::Run)) => Lang::back,
            _ => Lang::club,
        }
    }

    fn connect(&self, screen: Option<GameScreen>) {
        self.hosted.connect(screen);
    }

    fn can_restart(&self) -> bool {
        self.game.get_untracked().is_some_and(|(_, contest)| !contest.is_daily())
    }

    /// A classic game that was never dug is no loss.
    fn restart(&self) {
        let would_lose = |session: &mut Session| {
            session.state().report().is_none()
                && (session.state().is_dealt() || session.is_waiting())
        };
        match self.hosted.with_session(would_lose) {
            _ if !self.can_restart() => {}
            Some(true) => self.is_asking.set(true),
            _ => self.deal_again(),
        }
    }
}

impl Extension for Ranked {
    fn view(&self, area: GameArea) -> Option<View> {
        matches!(area, GameArea::InField).then(|| self.club.banner())
    }

    fn after_showing(&self, _: &[Event]) {
        self.send_moves();
    }

    fn fill_card(&self, card: &mut ResultCard) {
        let Self { club, hosted, result, .. } = *self;
        let headline = live(move || match result.get_clone() {
            Some(result) => placing::headline(club.app.lang(), &result),
            None => club.app.lang().ranked_checking().into(),
        });
        let notes = live(move || {
            let Some(result) = result.get_clone() else { return String::new() };
            let own_time = hosted.with_session(|session| Some(session.state().report()?.time));
            placing::notes(club.app.lang(), &result, own_time.flatten())
        });
        card.verdict = view! { strong(class="outcome placing", role="status") { (headline) small { (notes) } } };
    }
}
