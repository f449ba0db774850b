//! The move and its proof, or the question that must be answered first.

use mineshaft_coach::advice::{Advice, Odds};
use mineshaft_coach::examination::Examination;
use mineshaft_engine::face::Faces;
use mineshaft_records::position_link;
use mineshaft_rules::Cell;
use mineshaft_shell::address;
use mineshaft_shell::widgets::{Icon, button, labelled, say, toggle};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{Screen, brushes};
use crate::analysis::edited::EditedBoard;
use crate::analysis::page::reply;
use crate::analysis::page::skin::OverPicture;
use crate::common::sharing::Shared;
use crate::common::{files, widgets};
use crate::messages::*;

const SEND: Icon = Icon::Drawn("M12 15V4M8 7.5 12 3.5l4 4M6 11v9h12v-9");

pub(super) fn view(screen: Screen) -> View {
    let lang = screen.analysis.app.lang();
    let content = View::from_dynamic(move || {
        let answer = screen.answer.get_clone();
        let selected = screen.selected.get();
        let is_blank = screen.read(EditedBoard::is_blank);
        untrack(|| match (answer, selected) {
            (Some(Ok(Examination::Question(_))), Some(cell)) => {
                question(screen, cell, lang.doubt_first())
            }
            (_, Some(cell)) => question(screen, cell, lang.correction_note()),
            (Some(Ok(Examination::Answer(odds, advice))), _) => proof(screen, odds, advice),
            (Some(Ok(Examination::Question(_))), _) => {
                let check = button(
                    "plank primary",
                    say(screen.analysis.app, Lang::check_cell),
                    move || screen.show_answer(),
                );
                view! { p { (lang.doubt_first()) } (check) }
            }
            (Some(Ok(Examination::Impossible(advice))), _) => {
                let remedy = if screen.is_drawing() { "" } else { lang.impossible_remedy() };
                let cause = advice.glance.text;
                view! { p(class="fault-text", role="alert") { (cause) } small { (remedy) } }
            }
            (Some(Err(cause)), _) => view! { p(class="fault-text", role="alert") { (cause) } },
            (None, _) if is_blank => {
                view! { h3 { (lang.draw_position()) } small { (lang.analysis_tip()) } }
            }
            (None, _) => view! { p(class="waiting") { (lang.hint_thinking()) } },
        })
    });
    let offer = View::from_dynamic(move || offer_for_alike(screen).unwrap_or_default());
    view! { (offer) div(class="proof", aria-live="polite") { (content) } }
}

fn question(screen: Screen, cell: Cell, reason: &'static str) -> View {
    let app = screen.analysis.app;
    let choices = brushes::for_correcting(screen, cell);
    let read = screen.read(|edited| edited.editor().at(cell));
    let confirm = button("pill", say(app, Lang::read_rightly), move || screen.correct(cell, read));
    view! { div(class="heading") { h3 { (app.lang().what_is_cell()) } (confirm) } (choices) small { (reason) } }
}

fn offer_for_alike(screen: Screen) -> Option<View> {
    let app = screen.analysis.app;
    let (cells, brush) = screen.alike.get_clone()?;
    let name = app.lang().correct_alike(cells.len() as u32);
    Some(button("plank", name.into(), move || {
        let cells = cells.clone();
        screen.edit(&|edited| edited.correct_all(&cells, brush));
    }))
}

fn proof(screen: Screen, odds: Odds, advice: Advice) -> View {
    let app = screen.analysis.app;
    let lang = app.lang();
    let summary =
        if advice.pages.is_empty() { &advice.glance.text } else { &advice.conclusion }.clone();
    let title = advice.title.clone();
    let caveat = if odds.exact { "" } else { lang.tip_estimates() };
    let switch_odds = move || {
        screen.shows_odds.set(!screen.shows_odds.get());
        screen.show_answer();
    };
    let steps = screen.steps.list(advice.clone());
    let mut buttons = Vec::from_iter((!advice.safe.is_empty()).then(|| {
        toggle(
            "pill",
            labelled(app, Icon::Percent, Lang::odds),
            move || screen.shows_odds.get(),
            switch_odds,
        )
    }));
    buttons.push(button("pill", labelled(app, SEND, Lang::share_answer), move || {
        share(screen, odds.clone(), advice.clone())
    }));
    buttons.push(button("pill", labelled(app, widgets::LINK, Lang::share_position), move || {
        spawn_local(screen.analysis.sharing.send(Shared { text: link(screen), picture: None }));
    }));
    view! { h3 { (title) } p { (summary) } (steps) small { (caveat) } div(class="buttons") { (buttons) } }
}

fn share(screen: Screen, odds: Odds, advice: Advice) {
    let analysis = screen.analysis;
    let odds = screen.wanted_odds(odds, &advice);
    let text = link(screen);
    let canvas = screen.read(|edited| {
        reply::draw(
            edited as &dyn Faces,
            &OverPicture::of(analysis),
            odds,
            advice,
            analysis.app.lang(),
        )
    });
    spawn_local(async move {
        analysis
            .sharing
            .send_picture(Shared { text, picture: files::of_canvas(&canvas).await })
            .await
    });
}

fn link(screen: Screen) -> String {
    address::with_query("") + &screen.read(|edited| position_link::write(edited.editor().excerpt()))
}
