//! A signal for figures that run with a game's clock.

use gloo_timers::callback::{Interval, Timeout};
use mineshaft_shell::game::GameScreen;
use sycamore::prelude::*;

/// In milliseconds.
const BEAT: u32 = 100;

/// It fires while the clock runs, and once after it starts or stops. It never fires within an input
/// event, so no move waits for a counter.
pub fn follow(game: GameScreen) -> ReadSignal<()> {
    let beat = create_signal(());
    let timers = create_signal(None::<(Timeout, Option<Interval>)>);
    let phase = create_selector(move || {
        game.hud.changed.track();
        game.read(|session| {
            (session.id(), session.clock().is_running(), session.state().report().is_some())
        })
    });
    create_effect(move || {
        let interval = phase.get().1.then(|| Interval::new(BEAT, move || beat.set(())));
        timers.set_silent(Some((Timeout::new(0, move || beat.set(())), interval)));
    });
    *beat
}
