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
use crate::messages::*;
use crate::screen::Screen;
use crate::widgets::{Icon, button, focus_on_mount, icon_button, on_escape, say};
use crate::words::Message;
use crate::{browser, navigation};

const CELL: f64 = 36.0;

/// Each picture is 3x3: `#` covered, `F` flag, `*` mine, `>` stairs, `_` about to open.
/// The flag says whether to ring its middle cell.
const LESSONS: [(Message, Message, &[u8; 9], bool); 5] = [
    (Lang::lesson_goal, Lang::lesson_goal_text, b"1##1*#111", false),
    (Lang::lesson_numbers, Lang::lesson_numbers_text, b"*2*121000", true),
    (Lang::lesson_flags, Lang::lesson_flags_text, b"01F011000", true),
    (Lang::lesson_chording, Lang::lesson_chording_text, b"F__11_01_", true),
    (Lang::lesson_stairs, Lang::lesson_stairs_text, b"###1>1000", false),
];

pub fn screen(app: App) -> View {
    let leave = move || navigation::to_title(app);
    on_escape(leave);
    focus_on_mount("#tutorial-heading");
    browser::capture("contextrestored", Box::new(move |_| app.screen.set(Screen::Tutorial)));
    // The signboard is dark wood in every theme.
    let theme = if app.theme.get() == Theme::Light { Theme::Lantern } else { app.theme.get() };
    let size = (CELL * browser::window().device_pixel_ratio()) as i32;
    let atlas = Atlas::new(Look { palette: Palette::of(theme, 1), shape: Shape::Square, size });
    let lessons = Vec::from(LESSONS.map(|(name, text, tiles, ringed)| {
        let canvas = create_node_ref();
        let (name, text) = (say(app, name), say(app, text));
        let lesson = view! { li { canvas(r#ref=canvas, aria-hidden="true") div { h3 { (name) } p { (text) } } } };
        draw_picture(canvas.get().unchecked_ref(), &atlas, tiles, ringed);
        lesson
    }));
    let (heading, close) =
        (say(app, Lang::tutorial), icon_button(app, Icon::Close, Lang::close, leave));
    let play = button(
        "plank primary",
        say(app, Lang::play_lessons),
        app.requesting(Screen::Lesson.name()),
    );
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
