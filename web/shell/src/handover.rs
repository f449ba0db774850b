//! WebAssembly modules cannot share memory, so the first hands the full one whatever storage may
//! not hold, because it is denied or the game is over.

use mineshaft_session::{Snapshot, store};
use mineshaft_view::double_click::Release;
use mineshaft_view::geometry::Point;
use serde::{Deserialize, Serialize};

use crate::app::{App, Deferred};
use crate::browser;

#[derive(Serialize, Deserialize)]
pub struct Handover {
    /// As they are stored.
    settings: String,
    game: Option<Snapshot>,
    by_keys: bool,
    /// The last click's place and time, and whether it was a finger's. Its second half may be to come.
    release: Option<([f64; 2], u64, bool)>,
    request: Option<Deferred>,
}

impl Handover {
    pub fn of(app: App, request: Option<Deferred>) -> Self {
        let game = app.session.get_clone_untracked().and_then(|session| {
            let session = session.borrow();
            let is_stored = session.state().report().is_none() && !app.unsaved.get_untracked();
            (!is_stored).then(|| session.snapshot(browser::now()))
        });
        let release = app.last_release.get_untracked();
        Self {
            settings: app.settings.with_untracked(store::to_text),
            game,
            by_keys: app.by_keys.get_untracked(),
            release: release.map(|Release { at, time, by_finger }| ([at.x, at.y], time, by_finger)),
            request,
        }
    }

    /// Gives back the request.
    pub fn unpack(self, app: App) -> Option<Deferred> {
        app.settings.set(store::from_text(&self.settings).unwrap_or_default());
        app.by_keys.set(self.by_keys);
        let release = |([x, y], time, by_finger): ([f64; 2], u64, bool)| Release {
            at: Point { x, y },
            time,
            by_finger,
        };
        app.last_release.set(self.release.map(release));
        if let Some(loaded) = self.game.and_then(|game| game.load(app.modes())) {
            app.unsaved.set(loaded.state().report().is_none());
            app.take_up(loaded);
        }
        self.request
    }
}
