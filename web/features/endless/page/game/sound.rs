//! The sounds of Endless. Each stratum rings in its own way under the pick, and has its own few notes.

use mineshaft_descent::RunEvent;
use mineshaft_descent::ground::Stratum;
use mineshaft_descent::second::Tool;
use mineshaft_engine::act::Event;
use mineshaft_shell::game::sound::{Played, Synth};
use web_sys::OscillatorType::{self, Sawtooth, Sine, Square, Triangle};

struct Voice {
    wave: OscillatorType,
    /// Of the ring that follows a dig, in hertz and seconds.
    pitch: [f32; 2],
    length: f64,
    /// How long after it an echo comes, if any does.
    echo: Option<f64>,
    arrival: [f32; 3],
}

fn voice(stratum: Stratum) -> Voice {
    let (wave, pitch, length, echo, arrival) = match stratum {
        Stratum::Topsoil => (Sine, [140.0, 90.0], 0.08, None, [262.0, 330.0, 392.0]),
        Stratum::Cave => (Sine, [700.0, 1500.0], 0.07, Some(0.19), [220.0, 262.0, 330.0]),
        Stratum::Crystal => (Sine, [2093.0, 2093.0], 0.45, None, [1047.0, 1319.0, 1976.0]),
        Stratum::Rockfall => (Sawtooth, [110.0, 55.0], 0.12, Some(0.06), [196.0, 185.0, 147.0]),
        Stratum::Vault => (Triangle, [311.0, 305.0], 0.4, None, [147.0, 220.0, 294.0]),
        Stratum::Fossils => (Square, [880.0, 660.0], 0.03, Some(0.05), [349.0, 415.0, 311.0]),
        Stratum::Lodestone => (Sawtooth, [98.0, 104.0], 0.25, None, [165.0, 233.0, 330.0]),
        Stratum::Timbers => (Triangle, [420.0, 380.0], 0.07, None, [294.0, 392.0, 440.0]),
        Stratum::Echoes => (Sine, [587.0, 587.0], 0.14, Some(0.26), [440.0, 659.0, 494.0]),
        Stratum::Lair => (Triangle, [82.0, 73.0], 0.3, Some(0.14), [147.0, 139.0, 98.0]),
        Stratum::Treasury => (Triangle, [1319.0, 1319.0], 0.2, None, [523.0, 659.0, 1047.0]),
    };
    Voice { wave, pitch, length, echo, arrival }
}

pub fn play(synth: &Synth, event: &Event, stratum: Option<Stratum>) -> Played {
    match (event, stratum.map(voice)) {
        (Event::Opened { .. }, Some(Voice { wave, pitch, length, echo, .. })) => {
            let volume = if matches!(wave, Sine | Triangle) { 0.08 } else { 0.03 };
            synth.tone(wave, 0.01, length, pitch, volume)?;
            echo.map_or(Ok(()), |delay| synth.tone(wave, delay, length, pitch, volume / 2.5))
        }
        (Event::Dealt, Some(voice)) if stratum != Some(Stratum::Topsoil) => {
            synth.chime(0.5, &voice.arrival)
        }
        (Event::StairsFound(_), _) => synth.chime(0.05, &[784.0, 1175.0]),
        (Event::FloorCleared { .. }, _) => synth.chime(0.3, &[659.0, 880.0, 1319.0]),
        (Event::LeftFloor | Event::Descended, _) => (0..5).map(f64::from).try_for_each(|step| {
            let pitch = (300.0 - 40.0 * step) as f32;
            synth.thud(step * 0.085, 0.1, [pitch, pitch * 0.6], 0.35)
        }),
        _ => event.downcast().map_or(Ok(()), |&own| play_own(synth, own)),
    }
}

fn play_own(synth: &Synth, event: RunEvent) -> Played {
    match event {
        // Ore that comes all at once rings as a run of notes.
        RunEvent::Ore { cell, .. } => {
            let step = (cell.x + cell.y) % 4;
            let pitch = [1568.0, 1760.0, 2093.0, 2349.0][step as usize];
            synth.tone(Triangle, 0.04 + 0.05 * f64::from(step), 0.22, [pitch; 2], 0.1)
        }
        RunEvent::RanDry => synth.noise(0.1, 0.9, [1800.0, 120.0], 0.25),
        RunEvent::Bought => synth.chime(0.0, &[988.0, 1319.0]),
        RunEvent::LifeSpent | RunEvent::Saved(_) => synth.chime(0.5, &[587.0, 440.0]),
        RunEvent::ToolUsed(Tool::Dynamite) => synth.noise(0.0, 0.5, [900.0, 60.0], 0.5),
        RunEvent::ToolUsed(_) => synth.chime(0.0, &[660.0, 990.0]),
        RunEvent::LifeEarned | RunEvent::SceneryChanged => Ok(()),
    }
}
