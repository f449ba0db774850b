//! The board, the rounds and the lives of a room.

use mineshaft_engine::board::{Level, PackedSpec};
use mineshaft_protocol::club::{Deed, MOST_LIVES, MOST_ROUNDS, Phase, RoomKind, RoomView, Setup};
use mineshaft_rules::{Grid, GridKind, Spec};
use mineshaft_text::Lang;
use sycamore::prelude::*;

use super::state::Room;
use crate::full::widgets::{select, when};
use crate::messages::*;
use crate::widgets::live;
use crate::widgets::size_fields::SizeFields;
use crate::words;

#[derive(Clone, Copy, PartialEq)]
enum Size {
    Level(usize),
    /// A square with this side, as dense as Normal.
    Large(u32),
    Custom,
}

impl Size {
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

pub fn summary(lang: Lang, view: &RoomView) -> String {
    let spec = view.setup.board.unpack();
    let kind = Some(spec.grid().kind()).filter(|&kind| kind != GridKind::Square);
    let length = match view.setup.kind {
        RoomKind::Coop { lives } => Some(lang.room_lives_count(lives)),
        RoomKind::Race { rounds: 1 } => None,
        RoomKind::Race { rounds } if view.phase == Phase::Lobby => {
            Some(lang.room_rounds_count(rounds))
        }
        RoomKind::Race { rounds } => Some(lang.room_round_of(view.rounds.len(), rounds)),
    };
    let parts =
        [kind.map(|kind| words::grid(kind).0(lang).into()), Some(words::board(lang, spec)), length];
    Vec::from_iter(parts.into_iter().flatten()).join(" · ")
}

/// It keeps its own state, so that the server's answers do not take the focus from it.
pub fn editor(room: Room) -> View {
    let (app, lang) = (room.club.app, room.club.app.lang());
    let Some(Setup { kind, board }) = room.read(|view| Some(view.setup)) else {
        return View::new();
    };
    let spec = board.unpack();
    let large =
        [50, 100, 200].into_iter().filter(|&side| side <= kind.longest_side()).map(Size::Large);
    let sizes = Vec::from_iter((0..3).map(Size::Level).chain(large).chain([Size::Custom]));
    let size = sizes.iter().copied().find(|size| size.spec(spec.grid().kind()) == Some(spec));
    let (size, grid, kind) = (
        create_signal(size.unwrap_or(Size::Custom)),
        create_signal(spec.grid().kind()),
        create_signal(kind),
    );
    let (fields, cause) =
        (SizeFields::new(spec.grid(), spec.mines()), create_signal(String::new()));
    let send = move || {
        let spec =
            size.get().spec(grid.get()).map_or_else(|| fields.read()?.with_kind(grid.get()), Ok);
        let setup = spec.map(|spec| Setup { kind: kind.get(), board: PackedSpec::of(spec) });
        cause.set(match setup {
            Err(error) => words::board_error(lang, error),
            Ok(setup) if setup.checked().is_none() => {
                lang.room_board_limit(setup.kind.longest_side())
            }
            Ok(setup) => {
                room.act(Deed::Configure(setup));
                String::new()
            }
        });
    };
    let size_name = |size| match size {
        Size::Level(level) => words::level(Level::ALL[level])(lang).into(),
        Size::Large(side) => format!("{side}×{side}"),
        Size::Custom => lang.level_custom().into(),
    };
    let grids =
        GridKind::ALL.iter().map(|&kind| (kind, words::grid(kind).0(lang).into())).collect();
    let (label, kinds): (_, Vec<_>) = match kind.get() {
        RoomKind::Race { .. } => (
            lang.room_rounds(),
            (1..=MOST_ROUNDS).map(|rounds| RoomKind::Race { rounds }).collect(),
        ),
        RoomKind::Coop { .. } => {
            (lang.room_lives(), (1..=MOST_LIVES).map(|lives| RoomKind::Coop { lives }).collect())
        }
    };
    let lists = vec![
        select(
            lang.club_leaderboard_of(),
            sizes.into_iter().map(|size| (size, size_name(size))).collect(),
            size.get(),
            move |chosen| {
                size.set(chosen);
                send();
            },
        ),
        select(lang.room_grid(), grids, grid.get(), move |chosen| {
            grid.set(chosen);
            send();
        }),
        select(
            label,
            kinds.into_iter().zip((1..).map(|count: u32| count.to_string())).collect(),
            kind.get(),
            move |chosen| {
                kind.set(chosen);
                send();
            },
        ),
    ];
    let custom = when(
        move || size.get() == Size::Custom,
        move || {
            let fields = fields.view(app, send);
            view! { div(class="custom") { (fields) } }
        },
    );
    let cause = live(move || cause.get_clone());
    view! { section { div(class="thirds") { (lists) } (custom) p(class="fault-text", role="alert") { (cause) } } }
}
