//! Shares a result: a daily as text that gives nothing away, and a run as a picture, text and a link.

use js_sys::{Array, Function, Object, Promise, Reflect};
use mineshaft_engine::daily::Day;
use mineshaft_engine::state::GameState;
use mineshaft_records::calendar::Calendar;
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, FilePropertyBag, HtmlCanvasElement};

use super::{files, requests, strata_words, widgets};
use crate::app::App;
use crate::art::shaft::Shaft;
use crate::messages::*;
use crate::widgets::{button, say};
use crate::{address, browser, navigation, words};

#[derive(Clone, Copy)]
pub struct Sharing {
    app: App,
    /// What is shown where the device has no sheet of its own, and whether its text was copied.
    shown: Signal<Option<(Shared, bool)>>,
}

#[derive(Clone)]
struct Shared {
    text: String,
    picture: Option<File>,
}

impl Sharing {
    pub fn new(app: App) -> Self {
        let shown = create_signal(None);
        create_effect(on(app.screen, move || shown.set(None)));
        Self { app, shown }
    }

    pub fn share_result(self) {
        let Some(session) = self.app.session.get_clone_untracked() else { return };
        let (session, lang) = (session.borrow(), self.app.lang());
        if let Some(day) = session.state().ruleset().day() {
            spawn_local(self.share_daily(day));
        } else if let Some((text, canvas)) = describe_run(session.state(), lang) {
            spawn_local(async move {
                self.send(Shared { text, picture: to_file(&canvas).await }).await
            });
        }
    }

    pub fn dialog(self) -> View {
        let (app, close) = (self.app, move || self.shown.set(None));
        View::from_dynamic(move || {
            let Some((Shared { text, picture }, is_copied)) = self.shown.get_clone() else {
                return View::new();
            };
            let note = match picture {
                _ if !is_copied => "",
                Some(_) => app.lang().share_saved(),
                None => app.lang().share_copied(),
            };
            let mut buttons = vec![widgets::copier(
                app,
                "plank",
                Lang::copy_text,
                text.clone(),
                ".modal .shared",
            )];
            buttons.extend(picture.map(|file| {
                button("plank", say(app, Lang::save_picture), move || {
                    files::save(&file.name(), &file)
                })
            }));
            buttons.push(button("plank primary", say(app, Lang::close), close));
            let content = view! { p { (note) } p(class="shared") { (text) } div(class="answers") { (buttons) } };
            widgets::modal(say(app, Lang::share), content, close)
        })
    }

    /// The day's first tries are what counts, whichever game has just ended.
    async fn share_daily(self, day: Day) {
        let result = requests::load_games(self.app).await.and_then(|games| {
            let text =
                Calendar::of(&games, &[], crate::recording::tries()).share(day, self.app.lang());
            text.ok_or_else(|| self.app.lang().records_unavailable().into())
        });
        match result {
            Ok(text) => {
                self.send(Shared {
                    text: format!("{text}\n{}", address::with_query("")),
                    picture: None,
                })
                .await
            }
            Err(cause) => requests::tell(self.app, cause),
        }
    }

    async fn send(self, shared: Shared) {
        if browser::matches("(pointer: coarse)") && send_by_device(&shared).await.is_some() {
            return;
        }
        shared.picture.iter().for_each(|file| files::save(&file.name(), file));
        let clipboard = browser::window().navigator().clipboard();
        let is_copied = !clipboard.is_undefined()
            && JsFuture::from(clipboard.write_text(&shared.text)).await.is_ok();
        self.shown.set(Some((shared, is_copied)));
    }
}

fn describe_run(state: &GameState, lang: Lang) -> Option<(String, HtmlCanvasElement)> {
    let (descent, score) = (state.descent()?, state.report()?.total_score);
    let link =
        address::with_query(&format!("{}={}", navigation::RUN_KEY, descent.to_share()?.to_link()?));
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
        name: &|visit| strata_words::place(lang, visit.way.place),
        heading: Some(&lines[0]),
        captions: &captions,
    }
    .draw(&canvas);
    Some((lines.join("\n"), canvas))
}

async fn to_file(canvas: &HtmlCanvasElement) -> Option<File> {
    let picture = requests::until(&mut |done| _ = canvas.to_blob(&done)).await;
    let options = FilePropertyBag::new();
    options.set_type("image/png");
    let parts = picture.is_object().then(|| Array::of1(&picture))?;
    File::new_with_blob_sequence_and_options(
        &parts,
        &files::dated_name(browser::date(), "png"),
        &options,
    )
    .ok()
}

pub fn has_sheet() -> bool {
    Reflect::has(&browser::window().navigator(), &"share".into()).unwrap_or(false)
}

pub async fn send_text(text: String) {
    send_by_device(&Shared { text, picture: None }).await;
}

/// `None` if the device has no sheet for sharing, or refuses. Closing the sheet is no refusal.
async fn send_by_device(Shared { text, picture }: &Shared) -> Option<()> {
    let (navigator, data) = (browser::window().navigator(), Object::new());
    Reflect::set(&data, &"text".into(), &text.into()).ok()?;
    if let Some(file) = picture {
        Reflect::set(&data, &"files".into(), &Array::of1(file)).ok()?;
    }
    let share: Function = Reflect::get(&navigator, &"share".into()).ok()?.dyn_into().ok()?;
    let sent =
        JsFuture::from(share.call1(&navigator, &data).ok()?.dyn_into::<Promise>().ok()?).await;
    let is_closed = |error: JsValue| {
        Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError")
    };
    sent.err().is_none_or(is_closed).then_some(())
}
