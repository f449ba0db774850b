//! The form in which a room's maker sets it up. What is refused does not stay in it.

use gloo_timers::callback::Timeout;
use mineshaft_engine::Millis;
use mineshaft_engine::board::{Level, PackedSpec};
use mineshaft_protocol::club::{
    MOST_LIVES, MOST_ROUNDS, Refusal, RoomAction, RoomKind, Setup, ToPage, ToServer,
};
use mineshaft_rules::{Grid, GridKind, Spec};
use mineshaft_shell::browser::{self, now};
use mineshaft_shell::widgets::live;
use mineshaft_shell::widgets::size_fields::SizeFields;
use mineshaft_shell::words;
use sycamore::prelude::*;

use super::state::Room;
use crate::club::page as club;
use crate::common::widgets::{select, when};
use crate::messages::*;

/// A press of Start that left a refused size was meant for that size.
const PRESS: Millis = 600;

#[derive(Clone, Copy, PartialEq)]
enum Size {
    Level(usize),
    /// A square with this side, as dense as Normal.
    Large(u32),
    Custom,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// The form shows the room's setup.
    Settled,
    /// The server has yet to answer, and Start may have been pressed meanwhile.
    Sent {
        setup: Setup,
        starts: bool,
    },
    Refused,
}

/// It keeps its own state, so that the server's answers do not take the focus from it.
#[derive(Clone, Copy)]
pub struct Editor {
    room: Room,
    size: Signal<Size>,
    grid: Signal<GridKind>,
    kind: Signal<RoomKind>,
    fields: SizeFields,
    state: Signal<State>,
    cause: Signal<String>,
    /// Builds the lists anew.
    lists_reset: Signal<()>,
    last_reset: Signal<Option<Millis>>,
    reset_timer: Signal<Option<Timeout>>,
}

impl Size {
    fn all(kind: RoomKind) -> impl Iterator<Item = Size> {
        let large = [50, 100, 200].into_iter().filter(move |&side| side <= kind.longest_side());
        (0..3).map(Size::Level).chain(large.map(Size::Large)).chain([Size::Custom])
    }

    fn of(setup: Setup) -> Size {
        let spec = setup.board.unpack();
        Size::all(setup.kind)
            .find(|size| size.spec(spec.grid().kind()) == Some(spec))
            .unwrap_or(Size::Custom)
    }

    fn spec(self, kind: GridKind) -> Option<Spec> {
        let levels = Spec::levels(kind);
        match self {
            Size::Level(level) => Some(levels[level]),
            Size::Large(side) => {
                let mines = side * side * levels[1].mines() / levels[1].grid().area();
                Spec::on(Grid::new(side, side).ok()?.with_kind(kind).ok()?, mines).ok()
            }
            Size::Custom => None,
        }
    }
}

pub fn is_about_board(refusal: Refusal) -> bool {
    matches!(refusal, Refusal::UnfitBoard | Refusal::TooSparse | Refusal::TooDense { .. })
}

impl Editor {
    pub fn new(room: Room) -> Option<Self> {
        let setup = room.read(|view| Some(view.setup))?;
        let spec = setup.board.unpack();
        let editor = Self {
            room,
            size: create_signal(Size::of(setup)),
            grid: create_signal(spec.grid().kind()),
            kind: create_signal(setup.kind),
            fields: SizeFields::new(spec.grid(), spec.mines()),
            state: create_signal(State::Settled),
            cause: create_signal(String::new()),
            lists_reset: create_signal(()),
            last_reset: create_signal(None),
            reset_timer: create_signal(None),
        };
        room.club.listen(move |message| editor.hear(message));
        create_effect(on(room.club.fault, move || {
            if editor.state.get() != State::Settled {
                editor.refuse(String::new());
            }
        }));
        Some(editor)
    }

    pub fn view(self) -> View {
        let lists = View::from_dynamic(move || {
            self.lists_reset.track();
            untrack(|| self.lists())
        });
        let custom = when(
            move || self.size.get() == Size::Custom,
            move || {
                let fields = self.fields.view(self.room.club.app, move || self.send());
                // If the cause went only with the press of Start, that button would move from under it.
                let drop_cause = move |_| self.cause.set(String::new());
                view! { div(class="custom", on:input=drop_cause, on:focusout=move |_| self.reset_soon()) { (fields) } }
            },
        );
        let cause = live(move || self.cause.get_clone());
        view! { section { div(class="thirds") { (lists) } (custom) p(class="fault-text", role="alert") { (cause) } } }
    }

    /// Only ever on the board that the form shows.
    pub fn start(self) {
        match self.state.get() {
            State::Sent { setup, .. } => self.state.set(State::Sent { setup, starts: true }),
            State::Refused => {}
            State::Settled if self.last_reset.get().is_some_and(|reset| now() < reset + PRESS) => {}
            State::Settled => self.room.club.ask(&ToServer::Start),
        }
    }

    fn lists(self) -> Vec<View> {
        let lang = self.room.club.app.lang();
        let size_name = |size| match size {
            Size::Level(level) => words::level(Level::ALL[level])(lang).into(),
            Size::Large(side) => format!("{side}×{side}"),
            Size::Custom => lang.level_custom().into(),
        };
        let sizes = Size::all(self.kind.get()).map(|size| (size, size_name(size)));
        let grids = GridKind::ALL.iter().map(|&kind| (kind, words::grid(kind).0(lang).into()));
        let (label, kinds): (_, Vec<_>) = match self.kind.get() {
            RoomKind::Race { .. } => (
                lang.room_rounds(),
                (1..=MOST_ROUNDS).map(|rounds| RoomKind::Race { rounds }).collect(),
            ),
            RoomKind::Coop { .. } => (
                lang.room_lives(),
                (1..=MOST_LIVES).map(|lives| RoomKind::Coop { lives }).collect(),
            ),
        };
        let kinds = kinds.into_iter().zip((1..).map(|count: u32| count.to_string()));
        vec![
            self.list(lang.club_leaderboard_of(), sizes.collect(), self.size),
            self.list(lang.room_grid(), grids.collect(), self.grid),
            self.list(label, kinds.collect(), self.kind),
        ]
    }

    fn list<T: Copy + PartialEq>(
        self,
        label: &'static str,
        options: Vec<(T, String)>,
        value: Signal<T>,
    ) -> View {
        select(label, options, value.get(), move |chosen| {
            value.set(chosen);
            self.send();
        })
    }

    fn send(self) {
        let lang = self.room.club.app.lang();
        let typed = || self.fields.read()?.with_kind(self.grid.get());
        let setup = match self.size.get().spec(self.grid.get()).map_or_else(typed, Ok) {
            Ok(spec) => Setup { kind: self.kind.get(), board: PackedSpec::of(spec) },
            Err(error) => return self.refuse(words::board_error(lang, error)),
        };
        if setup.checked().is_none() {
            return self.refuse(lang.room_board_limit(setup.kind.longest_side()));
        }
        self.cause.set(String::new());
        self.last_reset.set(None);
        self.state.set(State::Sent { setup, starts: false });
        self.room.act(RoomAction::Configure(setup));
    }

    fn hear(self, message: &ToPage) {
        match (message, self.state.get()) {
            (ToPage::Room(view), State::Sent { setup, starts }) if view.setup == setup => {
                self.state.set(State::Settled);
                if starts {
                    self.room.club.ask(&ToServer::Start);
                }
            }
            (&ToPage::Refused(refusal), state)
                if is_about_board(refusal) || matches!(state, State::Sent { .. }) =>
            {
                self.refuse(club::words::refusal(self.room.club.app.lang(), refusal));
            }
            _ => {}
        }
    }

    fn refuse(self, cause: String) {
        self.cause.set(cause);
        self.state.set(State::Refused);
        self.reset_soon();
    }

    /// A size that is still being typed may pass through others that are refused, so it is left
    /// until the focus has gone from all three fields.
    fn reset_soon(self) {
        let reset = move || {
            if self.state.get() == State::Refused && browser::find(".custom :focus").is_none() {
                self.reset();
            }
        };
        self.reset_timer.set(Some(Timeout::new(0, reset)));
    }

    fn reset(self) {
        let Some(setup) = self.room.read(|view| Some(view.setup)) else { return };
        let spec = setup.board.unpack();
        let before = (self.size.get(), self.grid.get(), self.kind.get());
        if self.size.get() != Size::Custom {
            self.size.set(Size::of(setup));
        }
        self.grid.set(spec.grid().kind());
        self.kind.set(setup.kind);
        self.fields.show(spec.grid(), spec.mines());
        if before != (self.size.get(), self.grid.get(), self.kind.get()) {
            self.lists_reset.set(());
        }
        self.state.set(State::Settled);
        self.last_reset.set(Some(now()));
    }
}
