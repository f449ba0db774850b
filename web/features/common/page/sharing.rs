//! Shares a result: by the device's own sheet, or else through the clipboard and a file.

use js_sys::{Array, Function, Object, Promise, Reflect};
use mineshaft_shell::app::App;
use mineshaft_shell::browser;
use mineshaft_shell::widgets::{button, say};
use mineshaft_text::Lang;
use sycamore::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::{files, widgets};
use crate::messages::*;

#[derive(Clone, Copy)]
pub struct Sharing {
    app: App,
    /// What is shown where the device has no sheet of its own.
    shown: Signal<Option<(Shared, Copied)>>,
}

#[derive(Clone)]
pub struct Shared {
    pub text: String,
    pub picture: Option<File>,
}

#[derive(Clone, Copy)]
enum Copied {
    Nothing,
    Text,
    Picture,
}

impl Sharing {
    pub fn new(app: App) -> Self {
        let shown = create_signal(None);
        create_effect(on(app.screen, move || shown.set(None)));
        Self { app, shown }
    }

    pub fn dialog(self) -> View {
        let app = self.app;
        let close = move || self.shown.set(None);
        View::from_dynamic(move || {
            let Some((Shared { text, picture }, copied)) = self.shown.get_clone() else {
                return View::new();
            };
            let note = match copied {
                Copied::Nothing => "",
                Copied::Text if picture.is_some() => app.lang().share_saved(),
                Copied::Text => app.lang().share_copied(),
                Copied::Picture => app.lang().share_picture_copied(),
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

    pub async fn send(self, shared: Shared) {
        if browser::matches("(pointer: coarse)") && send_by_device(&shared).await.is_some() {
            return;
        }
        shared.picture.iter().for_each(|file| files::save(&file.name(), file));
        let clipboard = browser::window().navigator().clipboard();
        let is_copied = !clipboard.is_undefined()
            && JsFuture::from(clipboard.write_text(&shared.text)).await.is_ok();
        self.shown.set(Some((shared, if is_copied { Copied::Text } else { Copied::Nothing })));
    }

    /// Where the picture is what matters, a computer copies that rather than the text.
    pub async fn send_picture(self, shared: Shared) {
        let has_device_sheet = browser::matches("(pointer: coarse)") && has_sheet();
        if !has_device_sheet && copy_picture(shared.picture.as_ref()).await.is_some() {
            return self.shown.set(Some((shared, Copied::Picture)));
        }
        self.send(shared).await;
    }
}

pub fn has_sheet() -> bool {
    Reflect::has(&browser::window().navigator(), &"share".into()).unwrap_or(false)
}

pub async fn send_text(text: String) {
    send_by_device(&Shared { text, picture: None }).await;
}

/// `None` if the device has no sheet for sharing, or refuses. Closing the sheet is no refusal.
async fn send_by_device(Shared { text, picture }: &Shared) -> Option<()> {
    let navigator = browser::window().navigator();
    let data = Object::new();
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

async fn copy_picture(picture: Option<&File>) -> Option<()> {
    let contents = Object::new();
    Reflect::set(&contents, &"image/png".into(), picture?).ok()?;
    let class: Function =
        Reflect::get(&browser::window(), &"ClipboardItem".into()).ok()?.dyn_into().ok()?;
    let item = Reflect::construct(&class, &Array::of1(&contents)).ok()?;
    JsFuture::from(browser::window().navigator().clipboard().write(&Array::of1(&item)))
        .await
        .ok()
        .map(drop)
}
