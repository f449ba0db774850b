//! What the page knows of a room, kept in step with the server.

use std::rc::Rc;

use gloo_timers::callback::{Interval, Timeout};
use mineshaft_engine::Millis;
use mineshaft_engine::state::Event;
use mineshaft_protocol::club::{
    Deed, HostPowers, Phase, Presence, Progress, Refusal, RoomKind, RoomView, Round, RoundBoard,
    Seat, ToPage, ToServer,
};
use mineshaft_session::Session;
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::{editor, round};
use crate::browser::now;
use crate::full::club::remote::{Owner, Remote};
use crate::full::club::{Club, unsent, words};
use crate::messages::*;
use crate::words::Message;
use crate::{address, navigation};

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
    remote: Remote,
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

fn code() -> String {
    address::current().search_params().get(navigation::ROOM_KEY).unwrap_or_default()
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
            remote: Remote::new(club.app, unsent_key()),
            deadline: create_signal(None),
            board: create_signal(None),
            lingering: create_signal(None),
            is_in_step: create_signal(false),
            has_progress: create_signal(false),
            pointed: create_signal(None),
        };
        room.remote.set_owner(room);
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
        let (board, sessions) = (self.board.get(), self.remote.sessions.get());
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
            21..=42 => "many",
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

    pub fn act(self, deed: Deed) {
        self.club.ask(&ToServer::InRoom(deed));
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
        self.view.set(Some(Rc::new(view.clone())));
        self.has_progress.set(true);
        if was_host == Some(false) && self.is_host() {
            self.news.set(lang.room_you_host().into());
        }
        if view.phase == Phase::Results {
            self.put_board_away();
        }
    }

    fn take_board(self, board: &RoundBoard) {
        let (app, before) =
            (self.club.app, self.remote.with_session(|session| session.own_moves()));
        let before = before.unwrap_or_else(|| unsent::recall(&unsent_key()));
        let session = Session::in_room(board, before, &app.settings.get_clone(), now());
        let Some(session) = session else { return self.shut.set(Some(Refusal::Outdated)) };
        let is_shown = !self.is_done();
        self.lingering.set(None);
        self.cursors.set(Vec::new());
        self.pointed.set(None);
        self.board.set_silent(Some((board.round, is_shown)));
        self.is_in_step.set(true);
        self.remote.take_up(session);
        self.news.set(app.lang().room_go().into());
        self.send_moves();
    }

    fn take_progress(self, progress: &Progress) {
        let lang = self.club.app.lang();
        let (you, mut news) = (self.read(|view| view.you), None);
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
        let events =
            self.remote.with_session(|session| {
                let moves = progress.moves.iter();
                Vec::<Event>::from_iter(moves.flat_map(|(seat, made)| {
                    session.take_room_move(made, Some(*seat) == you, now())
                }))
            });
        if let Some((table, events)) =
            self.remote.table().zip(events.filter(|events| !events.is_empty()))
        {
            table.show_quietly(&events);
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
        let grid = self.remote.with_session(|session| session.state().grid()).filter(|_| is_coop);
        let pointed =
            grid.and_then(|grid| Some(grid.index(self.remote.table()?.pointed()?) as u32));
        if let Some(cell) = pointed.filter(|_| self.pointed.replace(pointed) != pointed) {
            self.club.send(&ToServer::InRoom(Deed::Point(cell)));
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
            self.remote.table().inspect(|table| table.show_quietly(&[]));
        }
    }
}

impl Owner for Room {
    fn name(&self) -> Message {
        self.view.with_untracked(|view| {
            view.as_ref().map_or(Lang::room as Message, |view| kind_name(view.setup.kind))
        })
    }

    fn send_moves(&self) {
        if self.is_in_step.get_untracked() {
            let messages = self.remote.with_session(Session::take_messages).unwrap_or_default();
            messages.iter().for_each(|message| _ = self.club.send(message));
        }
    }

    fn views(&self) -> [View; 2] {
        let (banner, cursors) = (self.club.banner(), round::cursors(*self));
        [round::strip(*self), view! { (cursors) (banner) }]
    }
}
