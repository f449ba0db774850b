//! Files that were dropped or chosen. One alone is opened; several go into the records.

mod dialog;
mod owner;
mod sorting;

use js_sys::Array;
use mineshaft_engine::given::GivenBoard;
use mineshaft_protocol::Answer;
use mineshaft_protocol::files::{Contents, Failure, OpenFiles, ReadExport};
use mineshaft_protocol::records::{AddGames, Added, ImportLines};
use mineshaft_records::export::{Importer, LocalData};
use mineshaft_records::record::Record;
use mineshaft_session::{NewGame, transfer};
use mineshaft_shell::app::{App, SharedSession};
use mineshaft_shell::browser::LocalStorage;
use mineshaft_shell::{navigation, persistence};
use sycamore::prelude::*;
use web_sys::File;

use self::sorting::{Sorted, path};
use crate::common::destinations::{Analyse, OpenPuzzle, Opening, RECORDS, Watch};
use crate::common::requests::{self, ask, ask_about, tell};
use crate::common::{files, streak};
use crate::messages::*;

/// Files go to the worker this many at a time, or as many as make this size.
const BATCH_FILES: usize = 40;
const BATCH_BYTES: f64 = 8e6;

#[derive(Clone, Copy)]
pub struct Import {
    app: App,
    records_changed: Signal<()>,
    status: Signal<Option<Status>>,
    /// An export whose owner is being asked for.
    asking: Signal<Option<owner::Asking>>,
    pub is_shown: ReadSignal<bool>,
}

#[derive(Clone, Default)]
struct Status {
    /// In bytes, with a little extra for each file.
    done: f64,
    total: f64,
    added: u32,
    already_kept: u32,
    failed: Vec<Failure>,
    restored: bool,
    stopping: bool,
    finished: bool,
}

impl Import {
    pub fn new(app: App, records_changed: Signal<()>) -> Self {
        let status = create_signal(None);
        let is_shown = create_selector(move || status.with(Option::is_some));
        Self { app, records_changed, status, asking: create_signal(None), is_shown }
    }

    pub async fn receive(self, dropped: Array) {
        let app = self.app;
        if self
            .status
            .with_untracked(|status| status.as_ref().is_some_and(|status| !status.finished))
        {
            return;
        }
        if dropped.length() == 0 {
            return;
        }
        let gathered = files::gather(&dropped).await;
        if let [only] = &gathered[..]
            && app.handles::<OpenPuzzle>()
            && files::holds_puzzle(only).await
        {
            return app.send(OpenPuzzle(only.clone()));
        }
        let sorted = match sorting::sort(app, gathered).await {
            Ok(sorted) => sorted,
            Err(cause) => return tell(app, cause),
        };
        match (&sorted.exports[..], &sorted.others[..], &sorted.failures[..]) {
            ([], [], []) => tell(app, app.lang().import_no_files().into()),
            ([], [], [only]) => tell(app, app.lang().cannot_open(&only.file, &only.cause)),
            ([], [only], []) => match self.open(only).await {
                Ok(true) => {}
                Ok(false) => self.import(sorted).await,
                Err(cause) => tell(app, app.lang().cannot_open(only.name(), cause)),
            },
            _ => self.import(sorted).await,
        }
    }

    /// Returns false for a series, which has no screen to open in.
    async fn open(self, file: &File) -> Answer<bool> {
        let app = self.app;
        let damaged = self.app.lang().record_damaged();
        let contents =
            ask_about(app, &OpenFiles, &Array::of1(file)).await?.pop().ok_or(damaged)??;
        self.status.set(None);
        match contents {
            Contents::Game(log) => {
                let record = Record::of(log).map_err(|cause| cause.explain(app.lang()))?;
                app.send(Watch(record, Opening::File));
            }
            Contents::Board(spec, text) => {
                navigation::play(
                    app,
                    NewGame::practice(&GivenBoard::from_text(&text, spec.unpack()).ok_or(damaged)?),
                );
            }
            Contents::Position(position) => {
                app.send(Analyse(position.unpack_excerpt().ok_or(damaged)?))
            }
            Contents::Series(_) => return Ok(false),
        }
        Ok(true)
    }

    /// Every question is asked first, so that Cancel adds nothing.
    async fn import(self, Sorted { exports, others, failures }: Sorted) {
        navigation::open(self.app, RECORDS);
        let total = exports.iter().chain(&others).map(weight).sum();
        self.status.set(Some(Status { total, failed: failures, ..Status::default() }));
        let mut importers = Vec::new();
        for file in &exports {
            let Some(importer) = self.ask_owner(file.name()).await else {
                return self.status.set(None);
            };
            importers.push(importer);
        }
        // A game that has ended here counts before any copy of it.
        requests::catch_up(self.app).await;
        let mut done = 0.0;
        for (file, importer) in exports.iter().zip(importers) {
            if !self.is_stopping() {
                self.import_export(file, importer, done)
                    .await
                    .unwrap_or_else(|cause| self.fail(file, cause));
            }
            done += weight(file);
            self.update(&|status| status.done = done);
        }
        let mut rest = &others[..];
        while !rest.is_empty() && !self.is_stopping() {
            let mut size = 0.0;
            let fits = |file: &&File| {
                size += file.size();
                size - file.size() < BATCH_BYTES
            };
            let batch;
            (batch, rest) = rest.split_at(rest.iter().take(BATCH_FILES).take_while(fits).count());
            self.import_batch(batch).await;
        }
        self.update(&|status| status.finished = true);
        if self
            .status
            .with_untracked(|status| status.as_ref().is_some_and(|status| status.added > 0))
        {
            persistence::ask_to_keep();
        }
        self.records_changed.set(());
    }

    async fn import_batch(self, batch: &[File]) {
        let opened = ask_about(self.app, &OpenFiles, &batch.iter().collect()).await;
        let opened =
            opened.unwrap_or_else(|cause| batch.iter().map(|_| Err(cause.clone())).collect());
        let mut logs = Vec::new();
        let mut replays = Vec::new();
        for (file, contents) in batch.iter().zip(opened) {
            let outcome = match contents {
                Ok(Contents::Game(log)) => {
                    logs.push(log);
                    replays.push(file);
                    Ok(())
                }
                Ok(Contents::Series(games)) => {
                    for game in games {
                        game.map(|log| logs.push(log))
                            .unwrap_or_else(|cause| self.fail(file, cause));
                    }
                    replays.resize(logs.len(), file);
                    Ok(())
                }
                Ok(_) => Err(self.app.lang().import_not_a_game().into()),
                Err(cause) => Err(cause),
            };
            outcome.unwrap_or_else(|cause| self.fail(file, cause));
            self.update(&|status| status.done += weight(file));
        }
        match ask(self.app, &AddGames(logs)).await {
            Ok(added) => self.count(added, &replays),
            Err(cause) => replays.iter().for_each(|file| self.fail(file, cause.clone())),
        }
    }

    /// `before` is how much was done before this file.
    async fn import_export(self, file: &File, mut importer: Importer, before: f64) -> Answer<()> {
        let app = self.app;
        let mut local_data = None;
        let mut part = ask_about(app, &ReadExport, &Array::of1(file)).await?;
        while !part.lines.is_empty() && !self.is_stopping() {
            let imported = ask(app, &ImportLines { importer, lines: part.lines }).await?;
            importer = imported.importer;
            local_data = local_data.or(imported.local_data);
            self.count(imported.added, &[file]);
            self.update(&|status| status.done = before + part.bytes_read as f64);
            part = ask(app, &ReadExport).await?;
        }
        streak::forget(&LocalStorage);
        if let Some(data) = local_data {
            self.restore(&data).await?.into_iter().for_each(|cause| self.fail(file, cause));
        }
        match importer.finish(app.lang()) {
            Some(fault) if part.lines.is_empty() => Err(fault),
            _ => Ok(()),
        }
    }

    /// Returns the faults of the parts that were left out.
    async fn restore(self, data: &LocalData) -> Answer<Vec<String>> {
        let app = self.app;
        let history = requests::load_games(self.app).await?;
        let restored = app.documents().into_iter().flat_map(|document| (document.restore)(data));
        let mut faults = Vec::from_iter(restored);
        faults.extend(transfer::restore_saves(&LocalStorage, data, &history, app.lang()));
        // The import may have ended the game in memory, or carried it on. Its save knows best.
        let is_saved = |session: &SharedSession| {
            session.borrow().is_under_way() && !app.unsaved.get_untracked()
        };
        app.session.set(app.session.get_clone_untracked().filter(|session| !is_saved(session)));
        self.update(&|status| status.restored = true);
        Ok(faults)
    }

    fn count(self, Added { new, already_kept, refused }: Added, files: &[&File]) {
        self.update(&|status| {
            (status.added, status.already_kept) =
                (status.added + new, status.already_kept + already_kept)
        });
        refused.into_iter().for_each(|(place, cause)| self.fail(files[place], cause));
    }

    fn fail(self, file: &File, cause: String) {
        self.update(&|status| {
            status.failed.push(Failure { file: path(file), cause: cause.clone() })
        });
    }

    fn is_stopping(self) -> bool {
        self.status.with_untracked(|status| status.as_ref().is_none_or(|status| status.stopping))
    }

    fn update(self, change: &dyn Fn(&mut Status)) {
        self.status.update(|status| status.as_mut().map(change));
    }
}

fn weight(file: &File) -> f64 {
    file.size() + 10_000.0
}
