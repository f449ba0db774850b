//! A browser's storage, with the page's and the worker's parts in recording, exporting and importing.

use mineshaft_engine::log::GameId;
use mineshaft_records::copies;
use mineshaft_records::export::{self, Importer, Lines};
use mineshaft_records::history::{self, Filter};
use mineshaft_records::modes::ALL;
use mineshaft_records::record::{self, Record};
use mineshaft_records::statistics::Totals;
use mineshaft_records::summary::Summary;
use mineshaft_session::save::{self, Slot};
use mineshaft_session::settings::Settings;
use mineshaft_session::{Session, transfer};
use mineshaft_text::Lang;

use crate::memory::Memory;

#[derive(Default)]
pub struct Browser {
    pub memory: Memory,
    pub records: Vec<(Summary, String)>,
}

impl Browser {
    pub fn history(&self) -> Vec<Summary> {
        let mut games: Vec<Summary> = self.records.iter().map(|(game, _)| game.clone()).collect();
        history::by_date(&mut games);
        games
    }

    pub fn totals(&self) -> Totals {
        Totals::of(&self.history(), Filter { imported: Some(false), ..Filter::default() })
    }

    pub fn saved_ids(&self) -> Vec<GameId> {
        transfer::summaries(&self.memory, |_| true).into_iter().map(|(_, game)| game.id).collect()
    }

    pub fn resume(&self, slot: Slot, seed: u64) -> Option<Session> {
        Some(Session::resume(
            save::load(&self.memory, ALL, slot).ok()??,
            &Settings::default(),
            seed,
        ))
    }

    /// Returns how many of the ended games do not fit the rules.
    pub fn record_ended(&mut self) -> usize {
        let mut misfits = 0;
        for log in save::unrecorded(&self.memory) {
            save::forget_recorded(&self.memory, log.id);
            let line = record::to_line(&log);
            match Record::from_line(&line) {
                Ok(record) => _ = self.add(vec![(Summary::of(&record), line)]),
                Err(cause) => misfits += usize::from(cause != record::Unreadable::Empty),
            }
        }
        misfits
    }

    pub fn export(&mut self) -> String {
        self.record_ended();
        let request = transfer::export(vec![transfer::field(&Settings::default())], &self.memory);
        let lines = self.records.iter().map(|(_, line)| format!("{line}\n"));
        export::heading(self.records.len() as u32, &request.local_data) + &lines.collect::<String>()
    }

    /// Returns how many games were new, and the faults.
    pub fn import(&mut self, file: &[u8]) -> (usize, Vec<String>) {
        self.record_ended();
        let lines = Lines::new(file).take(usize::MAX, Lang::En);
        let mut importer = Importer::default();
        let mut batch = match lines.and_then(|lines| importer.read(lines, Lang::En)) {
            Ok(batch) => batch,
            Err(cause) => return (0, vec![cause]),
        };
        let added = self.add(batch.games);
        if let Some(data) = batch.local_data {
            transfer::read::<Settings>(&data, Lang::En, &mut batch.faults);
            batch.faults.extend(transfer::restore_saves(
                &self.memory,
                &data,
                &self.history(),
                Lang::En,
            ));
        }
        batch.faults.extend(importer.finish(Lang::En));
        (added, batch.faults)
    }

    fn add(&mut self, games: Vec<(Summary, String)>) -> usize {
        let sorted = copies::sort_out(games, &self.history());
        self.records.retain(|(kept, _)| !sorted.replaced.contains(&kept.id));
        let before = self.records.len();
        for game in sorted.new {
            if self.records.iter().all(|(kept, _)| kept.id != game.0.id) {
                self.records.push(game);
            }
        }
        self.records.len() - before
    }
}
