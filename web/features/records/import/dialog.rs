//! The card that shows how an import is going, and then what failed.

use mineshaft_protocol::files::Failure;
use mineshaft_shell::widgets::{button, live};
use sycamore::prelude::*;

use super::{Import, Status};
use crate::common::widgets;
use crate::messages::*;

const FAILURES_LISTED: usize = 500;

impl Import {
    pub fn dialog(self) -> View {
        let is_asking = move || self.asking.with(Option::is_some);
        View::from(vec![
            widgets::when(move || self.is_shown.get() && !is_asking(), move || card(self)),
            widgets::when(is_asking, move || self.owner_card()),
        ])
    }
}

fn card(this: Import) -> View {
    fn read<T: Default>(status: Signal<Option<Status>>, part: impl Fn(&Status) -> T) -> T {
        status.with(|status| status.as_ref().map(part).unwrap_or_default())
    }
    let Import { app, status, .. } = this;
    let finished = create_selector(move || read(status, |status| status.finished));
    let close = move || {
        if finished.get_untracked() {
            status.set(None)
        } else {
            this.update(&|status| status.stopping = true)
        }
    };
    let counts = live(move || {
        let counts = read(status, |status| {
            app.lang().import_counts(status.added, status.already_kept, status.failed.len())
        });
        if read(status, |status| status.restored) {
            format!("{counts} {}", app.lang().import_restored())
        } else {
            counts
        }
    });
    let failures = View::from_dynamic(move || {
        let failed = if finished.get() {
            untrack(|| read(status, |status| status.failed.clone()))
        } else {
            Vec::new()
        };
        let items = failed
            .into_iter()
            .take(FAILURES_LISTED)
            .map(|Failure { file, cause }| view! { li { strong { (file) } " " (cause) } });
        let items = items.collect::<Vec<View>>();
        let name = app.lang().import_failures();
        if items.is_empty() {
            View::new()
        } else {
            view! { ul(class="failures", tabindex="0", aria-label=name) { (items) } }
        }
    });
    let share = move || {
        read(status, |status| {
            if status.finished { 1000 } else { (1000.0 * status.done / status.total) as u32 }
        })
        .to_string()
    };
    let heading = live(move || {
        if finished.get() { app.lang().import_finished() } else { app.lang().importing() }.into()
    });
    let action = button(
        "plank primary",
        live(move || if finished.get() { app.lang().close() } else { app.lang().stop() }.into()),
        close,
    );
    let content = view! {
        progress(max="1000", "value"=share, aria-labelledby="modal-heading")
        p(role="status") { (counts) }
        (failures)
        div(class="answers") { (action) }
    };
    widgets::modal(heading, content, close)
}
