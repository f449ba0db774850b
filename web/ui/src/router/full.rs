//! The screens that only the full module holds, and what each keeps while another shows.

use mineshaft_coach::syllabus::LESSONS;
use mineshaft_coach::training::Training;
use mineshaft_engine::challenge::Challenge;
use mineshaft_records::record::Record;
use mineshaft_session::save::Slot;
use sycamore::prelude::*;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use crate::app::{self, App};
use crate::full::challenging;
use crate::full::club::Club;
use crate::full::destinations::{Destinations, Opening};
use crate::full::sharing::Sharing;
use crate::navigation;
use crate::screen::Screen;
use crate::screens::import::Import;
use crate::screens::records::Records;
use crate::screens::{
    analysis, club, coach, collection, daily, dare, drill, duel, game, lesson, player, ranked,
    records, room, speed_play, viewer,
};
use crate::worker::{self, Worker};

#[derive(Clone, Copy)]
pub struct FullScreens {
    app: App,
    destinations: Destinations,
    training: Signal<Training>,
    import: Import,
    records: Records,
    viewer: viewer::Options,
    sharing: Sharing,
    club: Club,
}

impl FullScreens {
    pub fn new(app: App) -> Self {
        let (destinations, training) =
            (Destinations::new(app), create_signal(app::load(app.notice)));
        let records_changed = create_signal(());
        let import = Import::new(app, destinations, training, records_changed);
        let records = Records::new(app, destinations, training, records_changed, import.is_shown);
        Self {
            app,
            destinations,
            training,
            import,
            records,
            viewer: viewer::Options::new(),
            sharing: Sharing::new(app),
            club: Club::new(app),
        }
    }

    pub fn view(self, screen: Screen) -> Option<View> {
        let Self { app, destinations, training, .. } = self;
        Some(match screen {
            Screen::Analysis => analysis::screen(app, destinations.editor),
            Screen::Coach => coach::screen(app, destinations, training),
            Screen::Drill => drill::screen(app, destinations.drilled.get(), training),
            Screen::Lesson => lesson::screen(app, destinations, training),
            Screen::Collection => collection::screen(app),
            Screen::SpeedPlay => speed_play::screen(app),
            Screen::Dare => dare::screen(app, destinations),
            Screen::Duel => {
                duel::screen(app, destinations).unwrap_or_else(|| records::screen(self.records))
            }
            Screen::Daily => daily::screen(app),
            Screen::Club => club::screen(self.club, destinations),
            Screen::Player => player::screen(self.club, destinations),
            Screen::Ranked => ranked::screen(self.club, game::screen),
            Screen::Room => room::screen(self.club, game::screen),
            // The viewer's history entry may have outlived its game.
            Screen::Viewer => viewer::screen(app, destinations, self.viewer)
                .unwrap_or_else(|| records::screen(self.records)),
            Screen::Records => {
                worker::SPARE.with_borrow(Worker::wake);
                records::screen(self.records)
            }
            Screen::Title | Screen::Game | Screen::Settings | Screen::Tutorial => return None,
        })
    }

    pub fn dialogs(self) -> Vec<View> {
        vec![
            self.import.dialog(),
            self.sharing.dialog(),
            challenging::dialog(self.app, self.destinations.offered),
        ]
    }

    /// Meets a request of [`App::request`].
    pub fn meet(self, request: JsValue) -> Option<()> {
        let Self { app, destinations, .. } = self;
        let record =
            || Record::of(app.session.get_clone_untracked()?.borrow().finished_log()?.clone()).ok();
        match request.as_string().as_deref() {
            Some(app::REPLAY) => destinations.open_viewer(record()?, Opening::LastFloor),
            Some(app::WHY) => destinations.open_viewer(record()?, Opening::Loss),
            Some(app::RETRY) => viewer::retry(app, record()?),
            Some(app::SHARE) => self.sharing.share_result(),
            Some(app::NEW_RUN) => navigation::play(app, app.chosen_rules(true).into()),
            Some(name) if name.starts_with(app::RESUME) => navigation::resume(
                app,
                *Slot::ALL.get(name[app::RESUME.len()..].parse::<usize>().ok()?)?,
            ),
            Some(app::CHALLENGE) => destinations.offer_challenge(&record()?),
            Some(app::COMPARE) => {
                let own = record()?;
                destinations.open_duel(Challenge::answered_by(&own.log)?, own);
            }
            Some(app::COMPETITION) => speed_play::switch_competition(app),
            Some(app::EXPORT) => {
                navigation::open(app, Screen::Records);
                self.records.export();
            }
            Some(name) if name.starts_with(app::LESSON) => {
                let key = &name[app::LESSON.len()..];
                destinations
                    .open_lesson(Some((LESSONS.iter().position(|lesson| lesson.key == key)?, 0)));
            }
            Some(name) => match Screen::named(name)? {
                Screen::Lesson => destinations.open_lesson(None),
                screen => navigation::open(app, screen),
            },
            None => {
                let files = request.dyn_into().ok()?;
                worker::SPARE.with_borrow(Worker::wake);
                spawn_local(self.import.receive(files));
            }
        }
        Some(())
    }
}
