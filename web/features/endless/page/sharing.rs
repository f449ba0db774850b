//! Shares a run as a picture, text and a link.

use mineshaft_descent::{RunRuleset, RunState};
use mineshaft_engine::state::GameState;
use mineshaft_shell::app::App;
use mineshaft_shell::{address, browser, words};
use mineshaft_text::Lang;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlCanvasElement;

use super::LINK_KEY;
use super::art::shaft::Shaft;
use crate::common::files;
use crate::common::sharing::{Shared, Sharing};
use crate::endless::page::words as strata_words;
use crate::messages::*;

/// The one that has just ended.
pub fn share_run(app: App, sharing: Sharing) {
    let Some(session) = app.session.get_clone_untracked() else { return };
    let Some((text, canvas)) = describe_run(session.borrow().state(), app.lang()) else { return };
    spawn_local(async move {
        sharing.send(Shared { text, picture: files::of_canvas(&canvas).await }).await
    });
}

fn describe_run(state: &GameState, lang: Lang) -> Option<(String, HtmlCanvasElement)> {
    let descent = state.descent()?;
    let score = state.report()?.total_score;
    let link = address::with_query(&format!("{LINK_KEY}={}", descent.to_share()?.to_link()?));
    let visits = descent.visits();
    let mut heading = lang.shaft_heading(visits.len(), words::grouped(score));
    if state.is_assisted() {
        heading = format!("{heading} · {}", lang.assisted());
    }
    let mut lines = vec![lang.name_and_value(lang.page_title(), &heading)];
    lines.extend(strata_words::journey(lang, visits));
    lines.push(lang.share_run_link(link));

    let canvas = browser::create("canvas");
    let cause = browser::find(".result .cause").and_then(|cause| cause.text_content());
    let captions = [cause, strata_words::journey(lang, visits).get(1).cloned()];
    let captions = Vec::from_iter(captions.into_iter().flatten());
    Shaft {
        visits,
        name: &|visit| strata_words::layer(lang, visit.way.layer),
        heading: Some(&lines[0]),
        captions: &captions,
    }
    .draw(&canvas);
    Some((lines.join("\n"), canvas))
}
