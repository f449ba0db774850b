//! WebAssembly modules cannot share memory, so the first hands the full one whatever storage may
//! not hold, because it is denied or the game is over.

use mineshaft_session::{Snapshot, store};
use mineshaft_view::double_click::Release;
use mineshaft_view::geometry::Point;
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::browser;

#[derive(Serialize, Deserialize)]
struct Handover {
    /// As JSON, which both modules can read and write already.
    settings: String,
    depths: String,
    game: Option<Snapshot>,
    by_keys: bool,
    /// The last click's place and time, and whether it was a finger's. Its second half may be to come.
    release: Option<([i32; 2], u64, bool)>,
}

pub fn pack(app: App) -> Vec<u8> {
    let game = app.session.get_clone_untracked().and_then(|session| {
        let session = session.borrow();
        let is_stored = session.state().report().is_none() && !app.unsaved.get_untracked();
        (!is_stored).then(|| session.snapshot(browser::now()))
    });
    let handover = Handover {
        settings: app.settings.with_untracked(store::to_text),
        depths: app.depths.with_untracked(store::to_text),
        game,
        by_keys: app.by_keys.get_untracked(),
        release: (app.last_release.get_untracked())
            .map(|Release { at, time, by_finger }| ([at.x as i32, at.y as i32], time, by_finger)),
    };
    postcard::to_allocvec(&handover).unwrap_or_default()
}

pub fn unpack(app: App, state: &[u8]) -> Option<()> {
    let Handover { settings, depths, game, by_keys, release } = postcard::from_bytes(state).ok()?;
    app.settings.set(store::from_text(&settings)?);
    app.depths.set(store::from_text(&depths)?);
    app.by_keys.set(by_keys);
    app.last_release.set(release.map(|([x, y], time, by_finger)| Release {
        at: Point { x: x.into(), y: y.into() },
        time,
        by_finger,
    }));
    let loaded = game?.load()?;
    app.unsaved.set(loaded.state().report().is_none());
    app.take_up(loaded);
    Some(())
}
