//! Files that were dropped or chosen. One alone is opened; several go into the records.

use js_sys::Array;
use mineshaft_play::practice::Practice;
use mineshaft_play::progress::Mode;
use mineshaft_play::save;
use mineshaft_records::backup::Heading;
use mineshaft_records::errand::{Answer, Bookmark, Contents, Errand, Intake};
use mineshaft_records::record::Record;
use mineshaft_web::app::App;
use mineshaft_web::browser::{self, LocalStorage};
use mineshaft_web::navigation::{self, Screen};
use mineshaft_web::screens::widgets::{button, live};
use sycamore::prelude::*;
use web_sys::File;

use crate::errands::{ask, tell};
use crate::state::Shelf;
use crate::viewer::Opening;
use crate::{analysis, files, viewer, widgets};

/// Files go to the worker this many at a time, or as many as make this size.
const BATCH_FILES: usize = 40;
const BATCH_BYTES: f64 = 8e6;
const FAILURES_LISTED: usize = 500;

#[derive(Clone, Default)]
pub struct Import {
    /// In bytes, with a little extra for each file.
    done: f64,
    total: f64,
    added: u32,
    already_kept: u32,
    failed: Vec<[String; 2]>,
    restored: bool,
    stopping: bool,
    finished: bool,
}

pub async fn receive(app: App, dropped: Array) {
    if Shelf::get()
        .import
        .with_untracked(|import| import.as_ref().is_some_and(|import| !import.finished))
    {
        return;
    }
    match &files::gather(&dropped).await[..] {
        [] if dropped.length() == 0 => {}
        [] => tell(app, app.lang().import_no_files().into()),
        [file] => match open(app, file).await {
            Ok(true) => {}
            Ok(false) => import(app, std::slice::from_ref(file)).await,
            Err(cause) => tell(app, app.lang().cannot_open(file.name(), cause)),
        },
        files => import(app, files).await,
    }
}

/// Returns false for an export, which has no screen to open in.
async fn open(app: App, file: &File) -> Answer<bool> {
    let (contents, damaged) =
        (ask(app, &Errand::Open, &Array::of1(file)).await?, app.lang().record_damaged());
    Shelf::get().import.set(None);
    match contents {
        Contents::Game(line) => {
            viewer::open(app, Record::from_line(&line).or(Err(damaged))?, Opening::File)
        }
        Contents::Board(spec, text) => {
            practise(app, Practice::from_text(&text, spec.0).ok_or(damaged)?)
        }
        Contents::Position(position) => analysis::open(app, position.unpack().ok_or(damaged)?),
        Contents::Export => return Ok(false),
    }
    Ok(true)
}

pub fn practise(app: App, practice: Practice) {
    app.start(Mode::Practice(practice));
    navigation::open(app, Screen::Game);
}

async fn import(app: App, files: &[File]) {
    let shelf = Shelf::get();
    navigation::open(app, Screen::Records);
    browser::ask_to_keep_storage();
    shelf.import.set(Some(Import { total: files.iter().map(weight).sum(), ..Import::default() }));
    let mut rest = files;
    while !rest.is_empty() && !is_stopping() {
        let mut size = 0.0;
        let fits = |file: &&File| {
            size += file.size();
            size - file.size() < BATCH_BYTES
        };
        let batch;
        (batch, rest) = rest.split_at(rest.iter().take(BATCH_FILES).take_while(fits).count());
        let intake =
            ask(app, &Errand::Import, &batch.iter().collect()).await.unwrap_or_else(|cause| {
                Intake {
                    failed: batch.iter().map(|file| [file.name(), cause.clone()]).collect(),
                    ..Intake::default()
                }
            });
        let exports: Vec<&File> =
            intake.exports.iter().map(|&index| &batch[index as usize]).collect();
        advance(
            batch.iter().map(weight).sum::<f64>()
                - exports.iter().map(|file| file.size()).sum::<f64>(),
            intake,
        );
        for file in exports {
            if let Err(cause) = restore(app, file).await {
                advance(0.0, Intake { failed: vec![[file.name(), cause]], ..Intake::default() });
            }
        }
    }
    update(|import| import.finished = true);
    shelf.changed.set(());
}

async fn restore(app: App, file: &File) -> Answer<()> {
    let mut mark = Bookmark::default();
    while (mark.byte as f64) < file.size() && !is_stopping() {
        let (before, mut intake): (u64, Intake);
        before = mark.byte;
        (intake, mark) = ask(app, &Errand::Restore(mark), &Array::of1(file)).await?;
        if let Some(Heading { settings, depths, training, saves, .. }) =
            intake.heading.take().and_then(|line| Heading::from_line(&line).ok())
        {
            app.change(app.settings, |kept| *kept = settings.clone());
            app.change(app.depths, |kept| {
                depths.all().for_each(|(spec, floor)| kept.reach(spec, floor))
            });
            app.change(Shelf::get().training, |kept| kept.merge(&training));
            let refused = saves
                .into_iter()
                .filter_map(|game| save::restore(&LocalStorage, game.book, game.time).err());
            intake
                .failed
                .extend(refused.map(|_| [file.name(), app.lang().import_save_refused().into()]));
            update(|import| import.restored = true);
        }
        advance((mark.byte - before) as f64, intake);
    }
    Ok(())
}

fn weight(file: &File) -> f64 {
    file.size() + 10_000.0
}

fn is_stopping() -> bool {
    Shelf::get()
        .import
        .with_untracked(|import| import.as_ref().is_none_or(|import| import.stopping))
}

fn update(change: impl FnOnce(&mut Import)) {
    Shelf::get().import.update(|import| import.as_mut().map(change));
}

fn advance(done: f64, intake: Intake) {
    update(|import| {
        import.done += done;
        import.added += intake.added;
        import.already_kept += intake.already_kept;
        import.failed.extend(intake.failed);
    });
}

pub fn view(app: App) -> View {
    let import = Shelf::get().import;
    let is_open = create_selector(move || import.with(Option::is_some));
    View::from_dynamic(
        move || if is_open.get() { untrack(|| dialog(app, import)) } else { View::new() },
    )
}

fn dialog(app: App, import: Signal<Option<Import>>) -> View {
    fn read<T: Default>(import: Signal<Option<Import>>, part: impl Fn(&Import) -> T) -> T {
        import.with(|import| import.as_ref().map(part).unwrap_or_default())
    }
    let finished = create_selector(move || read(import, |import| import.finished));
    let close = move || {
        if finished.get_untracked() {
            import.set(None)
        } else {
            update(|import| import.stopping = true)
        }
    };
    let counts = live(move || {
        let counts = read(import, |import| {
            app.lang().import_counts(import.added, import.already_kept, import.failed.len())
        });
        if read(import, |import| import.restored) {
            format!("{counts} {}", app.lang().import_restored())
        } else {
            counts
        }
    });
    let failures = View::from_dynamic(move || {
        let failed = if finished.get() {
            untrack(|| read(import, |import| import.failed.clone()))
        } else {
            Vec::new()
        };
        let items = failed
            .into_iter()
            .take(FAILURES_LISTED)
            .map(|[name, cause]| view! { li { strong { (name) } " " (cause) } });
        let (items, name) = (items.collect::<Vec<View>>(), app.lang().import_failures());
        if items.is_empty() {
            View::new()
        } else {
            view! { ul(class="failures", tabindex="0", aria-label=name) { (items) } }
        }
    });
    let share = move || {
        read(import, |import| {
            if import.finished { 1000 } else { (1000.0 * import.done / import.total) as u32 }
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
