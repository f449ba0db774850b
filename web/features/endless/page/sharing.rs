//! Shares a run as a picture, text and a link.

use mineshaft_descent::RunRuleset;
use mineshaft_engine::state::GameState;
use mineshaft_shell::app::App;
use mineshaft_shell::{address, browser};
use mineshaft_text::Lang;
use wasm_bindgen_futures::spawn_local;
use web_sys::HtmlCanvasElement;

use super::LINK_KEY;
use super::summary::Summary;
use crate::common::files;
use crate::common::sharing::{Shared, Sharing};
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
    let Summary { shaft, mut heading, journey, shared, .. } = Summary::of(state, lang)?;
    let link = address::with_query(&format!("{LINK_KEY}={}", shared?.to_link()?));
    if state.is_assisted() {
        heading = format!("{heading} · {}", lang.assisted());
    }
    let heading = lang.name_and_value(lang.page_title(), &heading);

    let canvas = browser::create("canvas");
    let cause = browser::find(".result .cause").and_then(|cause| cause.text_content());
    let captions = Vec::from_iter(journey.first().cloned().into_iter().chain(cause));
    shaft.draw(&canvas, Some(&heading), &captions);
    let lines = [vec![heading], journey, vec![lang.share_run_link(link)]];
    Some((lines.concat().join("\n"), canvas))
}
