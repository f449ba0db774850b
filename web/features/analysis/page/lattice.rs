//! The stage at which the player drags the lattice into place over the picture.

use mineshaft_protocol::pictures::{Details, Lattice};
use mineshaft_rules::{Excerpt, Grid, Position};
use mineshaft_shell::art::pen::Pen;
use mineshaft_shell::browser;
use mineshaft_shell::widgets::{Icon, button, focus_on_mount, icon_button, live, on_escape, say};
use mineshaft_shell::words::Message;
use mineshaft_text::{Lang, typed};
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, HtmlCanvasElement, HtmlElement, HtmlInputElement, KeyboardEvent, PointerEvent,
};

use super::{Analysis, Picture, Stage};
use crate::messages::*;

const MOST_LINES: u32 = 100;
/// The picture is shown with at most this many pixels along a side.
const LONGEST_SIDE: f32 = 2_000.0;
/// In the picture's pixels.
const LEAST_SIDE: f32 = 8.0;

/// Which of the left, top, right and bottom sides a handle moves.
type Sides = [bool; 4];

#[derive(Clone, Copy)]
struct Placing {
    lattice: Signal<Lattice>,
    /// The picture's.
    size: [f32; 2],
    frame: NodeRef,
}

/// `None` if there is no picture.
pub(super) fn view(analysis: Analysis) -> Option<View> {
    let app = analysis.app;
    let unread = analysis.unread.get_clone();
    let is_new = unread.is_some();
    let picture = unread.or(analysis.picture.get_clone())?;
    let size = [picture.bitmap.width(), picture.bitmap.height()].map(|side| side as f32);
    let read = analysis.board.get_clone().and_then(|board| board.borrow().details());
    let lattice = match read {
        Some(details) if !is_new => details.lattice,
        _ => first_guess(size),
    };
    let placing = Placing { lattice: create_signal(lattice), size, frame: create_node_ref() };
    let leave =
        move || analysis.stage.set(if is_new { Stage::Invitation } else { Stage::Checking });
    on_escape(leave);
    focus_on_mount(".placing h2");
    analysis.fault.set(String::new());

    let canvas = create_node_ref();
    let picture = create_signal(picture);
    on_mount(move || {
        picture.with(|picture| paint(canvas.get().unchecked_ref(), picture, size));
        create_effect(move || placing.arrange());
    });
    let back = icon_button(app, Icon::Back, Lang::back, leave);
    let lang = app.lang();
    let handles = vec![
        placing.handle("whole", lang.lattice_whole(), [true; 4]),
        placing.handle("first", lang.lattice_first_corner(), [true, true, false, false]),
        placing.handle("last", lang.lattice_last_corner(), [false, false, true, true]),
    ];
    let counts =
        vec![placing.count(analysis, Lang::columns, 0), placing.count(analysis, Lang::rows, 1)];
    let read = move || analysis.read(picture.get_clone().file, Some(placing.lattice.get()));
    let buttons = vec![
        button("plank primary", say(app, Lang::read_cells), read),
        button("plank", say(app, Lang::trace_by_hand), move || {
            trace(analysis, picture.get_clone(), placing.lattice.get())
        }),
    ];
    let fault = live(move || analysis.fault.get_clone());
    Some(view! {
        div(class="game board-screen placing") {
            div(class="top") { (back) h2(tabindex="-1") { (lang.place_grid()) } }
            div(class="field") {
                div(r#ref=placing.frame, class="picture-frame") { canvas(r#ref=canvas, aria-hidden="true") div(class="lattice") { (handles) } }
            }
            section(class="side") {
                small { (lang.place_grid_note()) }
                div(class="custom") { (counts) }
                p(class="fault-text", role="alert") { (fault) }
                div(class="buttons") { (buttons) }
            }
        }
    })
}

impl Placing {
    /// Lays the lattice over the picture, and fits both to the field.
    fn arrange(self) {
        let Lattice { area, counts } = self.lattice.get();
        let frame: HtmlElement = self.frame.get().unchecked_into();
        let share = |side: usize| 100.0 * area[side] / self.size[side % 2];
        let styles = [
            ("--left", format!("{}%", share(0))),
            ("--top", format!("{}%", share(1))),
            ("--right", format!("{}%", 100.0 - share(2))),
            ("--bottom", format!("{}%", 100.0 - share(3))),
            ("--columns", counts[0].to_string()),
            ("--rows", counts[1].to_string()),
            ("--ratio", (self.size[0] / self.size[1]).to_string()),
        ];
        styles.iter().for_each(|(name, value)| browser::set_style(&frame, name, value));
    }

    /// It is dragged, or moved by the arrow keys.
    fn handle(self, class: &'static str, name: &'static str, sides: Sides) -> View {
        let last = create_signal(None::<[f32; 2]>);
        let place = |event: &PointerEvent| [event.client_x() as f32, event.client_y() as f32];
        let press = move |event: PointerEvent| {
            event.target().inspect(|handle| {
                _ = handle.unchecked_ref::<Element>().set_pointer_capture(event.pointer_id())
            });
            last.set(Some(place(&event)));
        };
        let drag = move |event: PointerEvent| {
            let Some(from) = last.get() else { return };
            let to = place(&event);
            let scale = self.size[0]
                / self.frame.get().unchecked_ref::<Element>().get_bounding_client_rect().width()
                    as f32;
            self.shift(sides, [0, 1].map(|axis| scale * (to[axis] - from[axis])));
            last.set(Some(to));
        };
        let nudge = move |event: KeyboardEvent| {
            let step = if event.shift_key() { 10.0 } else { 1.0 };
            let by = match event.key().as_str() {
                "ArrowLeft" => [-step, 0.0],
                "ArrowRight" => [step, 0.0],
                "ArrowUp" => [0.0, -step],
                "ArrowDown" => [0.0, step],
                _ => return,
            };
            event.prevent_default();
            self.shift(sides, by);
        };
        view! {
            button(r#type="button", class=class, aria-label=name, on:pointerdown=press, on:pointermove=drag, on:lostpointercapture=move |_| last.set(None), on:keydown=nudge)
        }
    }

    /// A handle stays near the picture, where it can be reached.
    fn shift(self, sides: Sides, by: [f32; 2]) {
        self.lattice.update(|Lattice { area, .. }| {
            for axis in 0..2 {
                let [first, last] = [axis, axis + 2]
                    .map(|side| area[side] + if sides[side] { by[axis] } else { 0.0 });
                let slack = 0.04 * self.size[axis];
                if first >= (-slack).min(area[axis])
                    && last <= (self.size[axis] + slack).max(area[axis + 2])
                    && last - first >= LEAST_SIDE
                {
                    area[axis] = first;
                    area[axis + 2] = last;
                }
            }
        });
    }

    fn count(self, analysis: Analysis, name: Message, axis: usize) -> View {
        let change = move |event: Event| {
            let text = event
                .target()
                .map(|field| field.unchecked_ref::<HtmlInputElement>().value())
                .unwrap_or_default();
            let count = typed::whole_number(&text).filter(|count| (1..=MOST_LINES).contains(count));
            count.inspect(|&count| self.lattice.update(|lattice| lattice.counts[axis] = count));
            analysis.fault.set(if count.is_some() {
                String::new()
            } else {
                analysis.app.lang().lattice_limit(MOST_LINES)
            });
        };
        let name = say(analysis.app, name);
        let value = self.lattice.get().counts[axis].to_string();
        view! { label { (name) input(role="spinbutton", inputmode="numeric", autocomplete="off", value=value, on:input=change) } }
    }
}

fn first_guess([width, height]: [f32; 2]) -> Lattice {
    let reach = 0.35 * width.min(height);
    Lattice {
        area: [
            width / 2.0 - reach,
            height / 2.0 - reach,
            width / 2.0 + reach,
            height / 2.0 + reach,
        ],
        counts: [9, 9],
    }
}

fn paint(canvas: &HtmlCanvasElement, picture: &Picture, size: [f32; 2]) {
    let scale = (LONGEST_SIDE / size[0].max(size[1])).min(1.0);
    let [width, height] = size.map(|side| (side * scale).ceil());
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let _ = Pen::new(canvas).context.draw_image_with_image_bitmap_and_dw_and_dh(
        &picture.bitmap,
        0.0,
        0.0,
        width.into(),
        height.into(),
    );
}

/// Gives the player a covered board over the picture.
fn trace(analysis: Analysis, picture: Picture, lattice: Lattice) {
    let Ok(grid) = Grid::new(lattice.counts[0], lattice.counts[1]) else { return };
    let excerpt =
        Excerpt { is_counted: false, cut: [true; 4], ..Position::covered(grid, 0).into() };
    let details =
        Details { lattice, looks: (0..grid.area()).collect(), doubtful: Vec::new(), counter: None };
    analysis.show(excerpt, Some((picture, details)), Stage::Drawing);
}
