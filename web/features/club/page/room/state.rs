//! What the page knows of a room, kept in step with the server.

use std::rc::Rc;

use gloo_timers::callback::{Interval, Timeout};
use mineshaft_engine::Millis;
use mineshaft_engine::act::Event;
use mineshaft_engine::log::Log;
use mineshaft_protocol::club::{
    HostPowers, Phase, Presence, Progress, Refusal, RoomAction, RoomKind, RoomView, Round,
    RoundBoard, Seat, ToPage, ToServer,
};
use mineshaft_rivals::bot::Bot;
use mineshaft_shell::browser::{self, now};
use mineshaft_shell::words::Message;
use mineshaft_shell::{address, recording};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::editor;
use crate::club::authority::{self, OwnMoves};
use crate::club::page::hosted::HostedGame;
use crate::club::page::{Club, ROOM_KEY, unsent, words};
use crate::common::bots;
use crate::messages::*;

pub const PROJECTOR: &str = "#projector";
/// In milliseconds: how often scores, cursors and clocks are shown afresh, which keeps that work out
/// of the player's frames, and how long a finished board stays in view.
const BEAT: u32 = 150;
const LINGER: u32 = 1_600;

#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Connecting,
    Door,
    Shut(Refusal),
    Lobby,
    Countdown,
    /// With the number of its session.
    Board(u32),
    Standings,
    Results,
}

#[derive(Clone, Copy)]
pub struct Room {
    pub club: Club,
    pub is_projector: bool,
    /// Its scores change silently, and `scores_changed` tells of that.
    pub view: Signal<Option<Rc<RoomView>>>,
    pub scores_changed: Signal<()>,
    /// The cell at which each of the others is.
    pub cursors: Signal<Vec<(Seat, u32)>>,
    pub seconds_left: Signal<Option<Millis>>,
    /// For screen readers.
    pub news: Signal<String>,
    pub shut: Signal<Option<Refusal>>,
    /// The member whom the host is being asked about.
    pub removing: Signal<Option<Seat>>,
    pub shows_people: Signal<bool>,
    pub hosted: HostedGame,
    /// The log of the last race that the player had a part in on this visit, once it is over.
    pub own_race: Signal<Option<Log>>,
    deadline: Signal<Option<Millis>>,
    /// The round whose board the session holds, and whether that is still to be shown.
    board: Signal<Option<(u32, bool)>>,
    lingering: Signal<Option<Timeout>>,
    /// Whether this connection has been sent the board, and so knows where the moves go on.
    is_in_step: Signal<bool>,
    has_progress: Signal<bool>,
    pointed: Signal<Option<u32>>,
}

pub fn kind_name(kind: RoomKind) -> Message {
    if kind.is_race() { Lang::race } else { Lang::coop }
}

/// A second bot of a kind is numbered.
fn with_bots_named(lang: Lang, mut view: RoomView) -> RoomView {
    let mut counts = [0; Bot::ALL.len()];
    for member in &mut view.members {
        let Some(bot) = member.bot else { continue };
        counts[bot as usize] += 1;
        member.name = match counts[bot as usize] {
            1 => bots::name(lang, bot).into(),
            number => format!("{} {number}", bots::name(lang, bot)),
        };
    }
    view
}

fn code() -> String {
    address::current().search_params().get(ROOM_KEY).unwrap_or_default()
}

fn unsent_key() -> String {
    format!("{}.{}", unsent::RANKED, code())
}

impl Room {
    pub fn new(club: Club) -> Self {
        let room = Self {
            club,
            is_projector: address::current().hash() == PROJECTOR,
            view: create_signal(None),
            scores_changed: create_signal(()),
            cursors: create_signal(Vec::new()),
            seconds_left: create_signal(None),
            news: create_signal(String::new()),
            shut: create_signal(None),
            removing: create_signal(None),
            shows_people: create_signal(false),
            hosted: HostedGame::new(club.app, unsent_key()),
            own_race: create_signal(None),
            deadline: create_signal(None),
            board: create_signal(None),
            lingering: create_signal(None),
            is_in_step: create_signal(false),
            has_progress: create_signal(false),
            pointed: create_signal(None),
        };
        let code = code();
        club.listen(move |message| room.hear(message));
        club.keep_asking(move || {
            room.is_in_step.set_silent(false);
            let may_enter = room.shut.get().is_none() && untrack(|| room.is_let_in()) == Some(true);
            may_enter.then(|| ToServer::Enter { code: code.clone(), spectates: room.is_projector })
        });
        let beat = Interval::new(BEAT, move || room.beat());
        on_cleanup(move || drop(beat));
        room
    }

    pub fn stage(self) -> Stage {
        let board = self.board.get();
        let sessions = self.hosted.sessions.get();
        self.view.with(|view| match (self.is_let_in(), self.shut.get(), view) {
            (Some(false), ..) => Stage::Door,
            _ if self.club.is_banned() => Stage::Shut(Refusal::Banned),
            (_, Some(cause), _) => Stage::Shut(cause),
            (_, _, None) => Stage::Connecting,
            (_, _, Some(view)) => {
                let round = view.rounds.last();
                let board =
                    board.filter(|&(number, _)| Some(number) == round.map(|round| round.number));
                let gets_board = round.is_some_and(|round| {
                    !round.setup.kind.is_race() || round.score_of(view.you).is_some()
                });
                match (view.phase, board) {
                    (Phase::Lobby, _) => Stage::Lobby,
                    (_, Some((_, true))) => Stage::Board(sessions),
                    (Phase::Countdown, _) => Stage::Countdown,
                    (Phase::Playing, None) if gets_board => Stage::Countdown,
                    (Phase::Playing, _) => Stage::Standings,
                    (Phase::Results, _) => Stage::Results,
                }
            }
        })
    }

    /// Reads the room, and makes the caller follow all but its scores.
    pub fn read<T: Default>(self, read: impl FnOnce(&RoomView) -> T) -> T {
        // No view can be built while a signal is borrowed.
        self.view.get_clone().map(|view| read(&view)).unwrap_or_default()
    }

    /// Reads the latest round, and makes the caller follow its scores too.
    pub fn read_round<T: Default>(self, read: impl FnOnce(&RoomView, &Round) -> T) -> T {
        self.scores_changed.track();
        self.read(|view| view.rounds.last().map(|round| read(view, round)).unwrap_or_default())
    }

    /// The class by which the styles fit the latest round's players on a projector.
    pub fn crowd(self) -> &'static str {
        match self.read_round(|_, round| round.scores.len()) {
            ..=8 => "few",
            9..=20 => "some",
            21..=30 => "many",
            _ => "most",
        }
    }

    pub fn is_host(self) -> bool {
        self.read(|view| view.you.is_some() && view.you == view.host)
    }

    /// A stand-in is the host too, but does not run the room.
    pub fn is_in_charge(self) -> bool {
        self.is_host() && self.read(|view| view.host_powers == HostPowers::All)
    }

    pub fn act(self, action: RoomAction) {
        self.club.ask(&ToServer::InRoom(action));
    }

    /// A projector needs no name, unless the club has a code. `None` before the server has answered.
    fn is_let_in(self) -> Option<bool> {
        self.club.welcome.with(|welcome| {
            welcome.as_ref().map(|own| own.name.is_some() || self.is_projector && !own.needs_code)
        })
    }

    fn hear(self, message: &ToPage) {
        match message {
            ToPage::Room(view) => self.take_view(view),
            ToPage::Board(board) => self.take_board(board),
            ToPage::Progress(progress) => self.take_progress(progress),
            ToPage::Refused(cause) if self.is_let_in() == Some(true) => match cause {
                Refusal::Unavailable
                | Refusal::Banned
                | Refusal::Outdated
                | Refusal::NoSuchGame => {}
                Refusal::Elsewhere | Refusal::NoSuchRoom | Refusal::RoomFull | Refusal::Removed => {
                    self.shut.set(Some(*cause))
                }
                _ if self.view.with(Option::is_none) => self.shut.set(Some(*cause)),
                // The lobby's form shows these itself.
                _ if editor::is_about_board(*cause) && self.stage() == Stage::Lobby => {}
                _ => self.club.tell(*cause),
            },
            _ => {}
        }
    }

    fn take_view(self, view: &RoomView) {
        let lang = self.club.app.lang();
        let was_host =
            self.view.with(|before| before.as_ref().map(|before| before.host == before.you));
        self.deadline.set(view.time_left.map(|left| now() + left));
        self.seconds_left.set(view.time_left.map(|left| left.div_ceil(1_000)));
        self.cursors.update(|cursors| {
            cursors.retain(|&(seat, _)| {
                view.member(Some(seat)).is_some_and(|member| member.presence == Presence::Here)
            });
        });
        self.view.set(Some(Rc::new(with_bots_named(lang, view.clone()))));
        self.has_progress.set(true);
        if was_host == Some(false) && self.is_host() {
            self.news.set(lang.room_you_host().into());
        }
        for round in view.rounds.iter().filter(|round| round.time.is_some()) {
            self.record_race(round);
        }
        if view.phase == Phase::Results {
            self.put_board_away();
        }
    }

    fn take_board(self, board: &RoundBoard) {
        let app = self.club.app;
        let before = self.hosted.with_session(|session| OwnMoves::of(session));
        let before = before.unwrap_or_else(|| unsent::recall(&unsent_key()));
        let session = authority::join_round(
            board,
            before,
            &app.settings.get_clone(),
            [browser::date(), now()],
        );
        let Some(session) = session else { return self.shut.set(Some(Refusal::Outdated)) };
        let is_shown = !self.is_done();
        self.lingering.set(None);
        self.cursors.set(Vec::new());
        self.pointed.set(None);
        self.board.set_silent(Some((board.round, is_shown)));
        self.is_in_step.set(true);
        self.hosted.take_up(session);
        self.news.set(app.lang().room_go().into());
        self.send_moves();
    }

    fn take_progress(self, progress: &Progress) {
        let lang = self.club.app.lang();
        let you = self.read(|view| view.you);
        let mut news = None;
        self.view.update_silent(|view| {
            let Some(view) = view.as_mut().map(Rc::make_mut) else { return };
            let lives = |view: &RoomView| view.rounds.last()?.lives_left();
            let before = lives(view);
            view.follow(progress);
            let finisher = progress
                .scores
                .iter()
                .rfind(|score| score.time.is_some() && Some(score.seat) != you);
            news = match lives(view).filter(|&left| Some(left) != before) {
                Some(left) => Some(lang.room_life_lost(left)),
                None => finisher
                    .map(|score| lang.room_finished(words::name(lang, view.name(score.seat)))),
            };
        });
        news.into_iter().for_each(|news| self.news.set(news));
        let touched = progress.moves.iter().filter_map(|(seat, made)| Some((*seat, made.cell()?)));
        self.cursors.update_silent(|cursors| {
            for (seat, cell) in progress
                .pointers
                .iter()
                .copied()
                .chain(touched)
                .filter(|&(seat, _)| Some(seat) != you)
            {
                cursors.retain(|cursor| cursor.0 != seat);
                cursors.push((seat, cell));
            }
        });
        self.has_progress.set(true);
        let events = self.hosted.with_session(|session| {
            let moves = progress.moves.iter();
            Vec::<Event>::from_iter(moves.flat_map(|(seat, made)| {
                authority::take_move_in_coop(session, made, Some(*seat) == you, now())
            }))
        });
        if let Some((screen, events)) =
            self.hosted.screen().zip(events.filter(|events| !events.is_empty()))
        {
            screen.show_quietly(&events);
        }
    }

    fn beat(self) {
        let seconds =
            self.deadline.get().map(|deadline| deadline.saturating_sub(now()).div_ceil(1_000));
        if seconds != self.seconds_left.get() {
            self.seconds_left.set(seconds);
        }
        if self.has_progress.replace(false) {
            self.scores_changed.set(());
            if self.is_done() {
                self.put_board_away();
            }
        }
        let is_coop = self.read(|view| {
            !view.setup.kind.is_race() && view.phase == Phase::Playing && view.you.is_some()
        });
        if is_coop {
            self.send_pointer();
        }
    }

    fn send_pointer(self) {
        let Some(screen) = self.hosted.screen() else { return };
        let grid = screen.read(|session| session.state().grid());
        let Some(cell) = screen.pointed().map(|cell| grid.index(cell) as u32) else { return };
        if self.pointed.replace(Some(cell)) != Some(cell) {
            self.club.send(&ToServer::InRoom(RoomAction::Point(cell)));
        }
    }

    /// Whether a racer has finished or is out, as far as the server knows.
    fn is_done(self) -> bool {
        self.read_round(|view, round| {
            round.score_of(view.you).is_some_and(|own| round.is_done(own))
        })
    }

    fn put_board_away(self) {
        if self.lingering.with(Option::is_none) {
            let put_away =
                move || self.board.set(self.board.get().map(|(round, _)| (round, false)));
            self.lingering.set(Some(Timeout::new(LINGER, put_away)));
        }
    }

    pub fn redraw(self) {
        if self.view.is_alive() {
            self.hosted.screen().inspect(|screen| screen.show_quietly(&[]));
        }
    }

    pub fn send_moves(self) {
        if self.is_in_step.get_untracked() {
            self.hosted.send_moves(self.club);
        }
    }

    /// The records know a race that was won by its id, and keep it once.
    fn record_race(self, round: &Round) {
        let id = round.game_of(self.read(|view| view.you).unwrap_or_default());
        let is_new = self.own_race.with(|own| own.as_ref().map(|own| own.id) != id);
        let log = self.hosted.with_session(|session| authority::log_of_ended_race(session, now()));
        if let Some(log) = log.flatten().filter(|log| is_new && Some(log.id) == id) {
            self.own_race.set(Some(log.clone()));
            recording::record(self.club.app, log, Box::new(drop));
        }
    }
}
