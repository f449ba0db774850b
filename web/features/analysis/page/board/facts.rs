//! What the player can say of the board beyond its cells: its mines, its sides, its size and its grid.

use mineshaft_engine::face::Faces;
use mineshaft_rules::GridKind;
use mineshaft_shell::widgets::size_fields::SizeFields;
use mineshaft_shell::widgets::{button, live, say, toggle};
use mineshaft_shell::words::{self, Message};
use mineshaft_shell::worker::Worker;
use mineshaft_text::{Lang, typed};
use mineshaft_view::editor::Editor;
use sycamore::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement};

use super::Screen;
use crate::analysis::edited::{Count, EditedBoard};
use crate::analysis::page::Stage;
use crate::common::widgets::{self, when};
use crate::messages::*;

const SIDES: [Message; 4] = [Lang::side_left, Lang::side_top, Lang::side_right, Lang::side_bottom];

pub(super) fn view(screen: Screen) -> View {
    let app = screen.analysis.app;
    let has_fields = move || {
        screen.read(|edited| !edited.is_from_picture() && edited.editor().excerpt().is_counted)
    };
    let is_whole = move || screen.read(|edited| !edited.marks().cut.contains(&true));
    let size = when(has_fields, move || size(screen));
    let count = when(move || !has_fields() && is_whole(), move || count(screen));
    let density = when(
        move || screen.read(|edited| !edited.editor().excerpt().count_applies()),
        move || {
            let note = live(move || {
                let lang = app.lang();
                let percent = mineshaft_coach::examination::assumed_percent();
                if is_whole() { lang.count_unknown(percent) } else { lang.count_useless(percent) }
            });
            view! { small { (note) } }
        },
    );
    let sides = when(
        move || screen.read(|edited| edited.grid().kind() == GridKind::Square),
        move || sides(screen),
    );
    let trust = say(app, Lang::trust_flags);
    let switch = move |_| {
        screen.trust_flags.set(!screen.trust_flags.get());
        screen.edit(&|_| {});
    };
    let tools = tools(screen);
    view! {
        div(class="facts") {
            (size) (count) (density) (sides)
            label(class="switch") { (trust) input(r#type="checkbox", role="switch", prop:checked=screen.trust_flags.get(), on:change=switch) }
            div(class="buttons") { (tools) }
        }
    }
}

fn size(screen: Screen) -> View {
    let app = screen.analysis.app;
    let lang = app.lang();
    let shape = create_selector(move || {
        screen.read(|edited| (edited.grid(), edited.editor().position().mines()))
    });
    let fields = SizeFields::new(shape.get().0, shape.get().1);
    // It may be a choice that the board's size does not allow yet.
    let kind = create_signal(shape.get().0.kind());
    create_effect(move || {
        let (grid, mines) = shape.get();
        fields.show(grid, mines);
        if kind.get_untracked() != grid.kind() {
            kind.set(grid.kind());
        }
    });
    let apply = move || match fields.read().and_then(|spec| spec.with_kind(kind.get())) {
        Ok(spec) => screen.edit(&|edited| edited.edit(|editor| editor.resize(spec))),
        Err(error) => refuse(screen, words::board_error(lang, error)),
    };
    let kinds =
        Vec::from_iter(GridKind::ALL.iter().map(|&kind| (kind, words::grid(kind).0(lang).into())));
    // Its own choices are set silently, since building it anew would take the focus from it.
    let grids = View::from_dynamic(move || {
        widgets::select(lang.grid(), kinds.clone(), kind.get(), move |chosen| {
            kind.set_silent(chosen);
            apply();
        })
    });
    let fields = fields.view(app, apply);
    view! { div(class="custom") { (fields) } (grids) }
}

fn count(screen: Screen) -> View {
    let lang = screen.analysis.app.lang();
    let set = move |mines| screen.edit(&|edited| edited.change(|excerpt| excerpt.set_mines(mines)));
    let mines = create_selector(move || screen.read(|edited| edited.editor().excerpt().mines()));
    let offers = create_selector(move || screen.read(EditedBoard::counts));
    let offers = View::from_dynamic(move || {
        Vec::from_iter(offers.get_clone().into_iter().map(|count| {
            let name = match count {
                Count::Usual(total) => lang.count_usual(total),
                Count::FromCounter { left, total } => lang.count_from_counter(total, left),
            };
            let is_taken = move || mines.get() == Some(count.total());
            toggle("pill", name.into(), is_taken, move || {
                set((!is_taken()).then_some(count.total()))
            })
        }))
    });
    let change = move |event: Event| {
        let text = event
            .target()
            .map(|field| field.unchecked_ref::<HtmlInputElement>().value())
            .unwrap_or_default();
        match typed::whole_number(&text) {
            None if !text.trim().is_empty() => refuse(screen, lang.count_no_number().into()),
            mines => set(mines),
        }
    };
    let name = live(move || lang.count_in_all(screen.read(EditedBoard::flags)));
    let value = move || mines.get().map_or(String::new(), |mines| mines.to_string());
    view! {
        div(class="buttons") { (offers) }
        label(class="select") { (name) input(class="link", inputmode="numeric", autocomplete="off", prop:value=value(), on:change=change) }
    }
}

fn sides(screen: Screen) -> View {
    let app = screen.analysis.app;
    let side = |(index, name): (usize, Message)| {
        let switch = move || {
            screen.edit(&|edited| edited.change(|excerpt| excerpt.cut[index] = !excerpt.cut[index]))
        };
        toggle(
            "choice",
            say(app, name),
            move || screen.read(|edited| edited.marks().cut[index]),
            switch,
        )
    };
    let sides = Vec::from_iter(SIDES.into_iter().enumerate().map(side));
    view! { fieldset { legend { (app.lang().board_goes_on()) } div(class="choices") { (sides) } } }
}

fn tools(screen: Screen) -> Vec<View> {
    let analysis = screen.analysis;
    let app = analysis.app;
    let mut tools = Vec::new();
    if screen.read(EditedBoard::is_from_picture) && analysis.picture.with(Option::is_some) {
        let stage = analysis.stage.get_untracked();
        let switch_picture = move || {
            analysis.shows_picture.set(!analysis.shows_picture.get());
            analysis.stage.set(stage);
        };
        let other_stage = if screen.is_drawing() { Stage::Checking } else { Stage::Drawing };
        tools.extend([
            toggle(
                "pill",
                say(app, Lang::show_picture),
                move || analysis.shows_picture.get(),
                switch_picture,
            ),
            button("pill", say(app, Lang::place_grid), move || analysis.stage.set(Stage::Placing)),
            toggle(
                "pill",
                say(app, Lang::draw_cells),
                move || screen.is_drawing(),
                move || analysis.stage.set(other_stage),
            ),
        ]);
    }
    if screen.is_drawing() {
        tools.push(button("pill", say(app, Lang::clear_board), move || {
            screen.edit(&|edited| edited.edit(Editor::clear))
        }));
    }
    tools.push(button("pill", say(app, Lang::save_position), move || screen.save()));
    tools
}

fn refuse(screen: Screen, cause: String) {
    screen.worker.set(Worker::default());
    screen.answer.set(Some(Err(cause)));
}
