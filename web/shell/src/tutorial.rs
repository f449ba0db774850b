//! The signboard. Its pictures are drawn with the game's own tiles.

use mineshaft_engine::face::Face;
use mineshaft_rules::Cell;
use mineshaft_session::settings::Theme;
use mineshaft_text::Lang;
use mineshaft_view::geometry::Rect;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlCanvasElement;

use crate::app::App;
use crate::art::atlas::{Atlas, Look};
use crate::art::palette::Palette;
use crate::art::pen::Pen;
use crate::art::shape::Shape;
use crate::art::tiles::{AMBER, Sprite};
use crate::feature::Area;
use crate::messages::*;
use crate::screen::Screen;
use crate::widgets::{Icon, focus_on_mount, icon_button, on_escape, say};
use crate::words::Message;
use crate::{browser, navigation};

const CELL: f64 = 36.0;

/// One item of the signboard.
pub struct Sign {
    pub name: Message,
    pub text: Message,
    /// Three rows of three: `#` covered, `F` flag, `*` mine, `>` stairs, `_` about to open.
    pub tiles: &'static [u8; 9],
    pub rings_middle: bool,
}

const SIGNS: [Sign; 4] = [
    Sign {
        name: Lang::lesson_goal,
        text: Lang::lesson_goal_text,
        tiles: b"1##1*#111",
        rings_middle: false,
    },
    Sign {
        name: Lang::lesson_numbers,
        text: Lang::lesson_numbers_text,
        tiles: b"*2*121000",
        rings_middle: true,
    },
    Sign {
        name: Lang::lesson_flags,
        text: Lang::lesson_flags_text,
        tiles: b"01F011000",
        rings_middle: true,
    },
    Sign {
        name: Lang::lesson_chording,
        text: Lang::lesson_chording_text,
        tiles: b"F__11_01_",
        rings_middle: true,
    },
];

pub fn screen(app: App) -> View {
    let leave = move || navigation::to_title(app);
    on_escape(leave);
    focus_on_mount("#tutorial-heading");
    browser::capture("contextrestored", Box::new(move |_| app.screen.set(Screen::TUTORIAL)));
    // The signboard is dark wood in every theme.
    let theme = if app.theme.get() == Theme::Light { Theme::Lantern } else { app.theme.get() };
    let size = (CELL * browser::window().device_pixel_ratio()) as i32;
    let atlas = Atlas::new(Look { palette: Palette::of(theme), shape: Shape::Square, size });
    let signs = SIGNS.iter().chain(app.features().flat_map(|feature| feature.signs()));
    let lessons = Vec::from_iter(signs.map(|&Sign { name, text, tiles, rings_middle }| {
        let canvas = create_node_ref();
        let name = say(app, name);
        let text = say(app, text);
        let lesson = view! { li { canvas(r#ref=canvas, aria-hidden="true") div { h3 { (name) } p { (text) } } } };
        draw_picture(canvas.get().unchecked_ref(), &atlas, tiles, rings_middle);
        lesson
    }));
    let heading = say(app, Lang::tutorial);
    let close = icon_button(app, Icon::Close, Lang::close, leave);
    let play = app.views(Area::BelowTutorial);
    view! {
        div(class="overlay hanging") {
            div(class="signboard", role="dialog", aria-labelledby="tutorial-heading") {
                div(class="heading") { h2(id="tutorial-heading", tabindex="-1") { (heading) } (close) }
                ol(tabindex="0") { (lessons) }
                (play)
            }
        }
    }
}

fn draw_picture(canvas: &HtmlCanvasElement, atlas: &Atlas, tiles: &[u8; 9], ringed: bool) {
    let size = atlas.look.size;
    canvas.set_width(3 * size as u32);
    canvas.set_height(3 * size as u32);
    let pen = Pen::new(canvas);
    let place = |x, y| Rect::square(x * size, y * size, size);
    for (index, &symbol) in (0..).zip(tiles) {
        let face = match symbol {
            b'#' | b'_' => Face::Covered,
            b'F' => Face::Flag,
            b'*' => Face::Mine,
            b'>' => Face::Stairs(1),
            digit => Face::Open(digit - b'0'),
        };
        let rect = place(index % 3, index / 3);
        atlas.copy(Sprite::of(face, Cell::new(index as u32, 0)), &pen, rect);
        if symbol == b'_' {
            pen.within(rect, || pen.stroke("M30 47 44 61 68 31", 12.0, "#eaffd9"));
        }
    }
    if ringed {
        pen.within(place(1, 1), || pen.ring(48.5, 48.5, 47.0, 6.0, AMBER));
    }
}
