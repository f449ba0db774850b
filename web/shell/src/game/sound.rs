//! Every sound, synthesised from tones and filtered noise.

use std::cell::OnceCell;

use mineshaft_engine::Millis;
use mineshaft_engine::act::Event;
use mineshaft_rules::Rng;
use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioContext, AudioContextState, AudioNode, AudioParam, AudioScheduledSourceNode,
    OscillatorType,
};

/// Blasts closer together than this blur into one, so only the first sounds.
const CHAIN_GAP: Millis = 70;
const NOISE_RATE: u32 = 22_050;

pub type Played = Result<(), JsValue>;

thread_local! {
    static SYNTH: OnceCell<Option<Synth>> = const { OnceCell::new() };
}

/// Opens the audio device, which is slow the first time, ahead of the first move.
pub fn warm_up() {
    with_synth(|_| Ok(()));
}

pub fn play(event: &Event) {
    with_synth(|synth| match event {
        Event::Opened { cells, .. } if cells.len() > 8 => {
            synth.noise(0.0, 0.28, [2400.0, 260.0], 0.3)?;
            synth.thud(0.0, 0.16, [170.0, 70.0], 0.3)
        }
        Event::Opened { .. } => {
            synth.noise(0.0, 0.05, [4200.0, 900.0], 0.22)?;
            synth.thud(0.0, 0.07, [290.0, 150.0], 0.2)
        }
        Event::Marked(_) => synth.tone(OscillatorType::Triangle, 0.0, 0.09, [480.0, 820.0], 0.22),
        Event::ChordRefused(_) => synth.thud(0.0, 0.09, [150.0, 120.0], 0.22),
        Event::Exploded(_) => {
            synth.noise(0.0, 1.2, [3200.0, 60.0], 0.9)?;
            synth.thud(0.0, 0.7, [130.0, 28.0], 0.9)
        }
        Event::Spared(_) => synth.chime(0.08, &[440.0, 659.0]),
        Event::Won => synth.chime(0.05, &[523.0, 659.0, 784.0, 1047.0, 1319.0]),
        _ => Ok(()),
    });
}

/// Sounds the chain of blasts that follows a loss, each this long from now.
pub fn play_chain(delays: impl Iterator<Item = Millis>) {
    let mut free_from = 0;
    for delay in delays {
        if delay >= free_from {
            free_from = delay + CHAIN_GAP;
            let cutoff = 900.0 + (delay * 37 % 1100) as f32;
            with_synth(|synth| synth.noise(delay as f64 / 1000.0, 0.3, [cutoff, 90.0], 0.4));
        }
    }
}

/// A browser without audio plays on in silence.
pub fn with_synth(play: impl FnOnce(&Synth) -> Played) {
    SYNTH.with(|synth| {
        if let Some(synth) = synth.get_or_init(|| Synth::new().ok()) {
            if synth.context.state() != AudioContextState::Running {
                let _ = synth.context.resume();
            }
            let _ = play(synth);
        }
    });
}

/// Delays and lengths are in seconds, and sweeps run from one frequency to another in hertz.
pub struct Synth {
    context: AudioContext,
    output: AudioNode,
    noise: AudioBuffer,
}

impl Synth {
    fn new() -> Result<Self, JsValue> {
        let context = AudioContext::new()?;
        // Keeps overlapping blasts from clipping.
        let output = context.create_dynamics_compressor()?;
        output.connect_with_audio_node(&context.destination())?;
        let mut rng = Rng::new(0);
        let samples: Vec<f32> =
            (0..NOISE_RATE).map(|_| rng.below(2001) as f32 / 1000.0 - 1.0).collect();
        let noise = context.create_buffer(1, NOISE_RATE, NOISE_RATE as f32)?;
        noise.copy_to_channel(&samples, 0)?;
        Ok(Self { context, output: output.into(), noise })
    }

    pub fn chime(&self, delay: f64, notes: &[f32]) -> Played {
        notes.iter().zip(0..).try_for_each(|(&note, order)| {
            self.tone(
                OscillatorType::Triangle,
                delay + 0.09 * f64::from(order),
                0.6,
                [note; 2],
                0.2,
            )
        })
    }

    pub fn thud(&self, delay: f64, length: f64, pitch: [f32; 2], volume: f32) -> Played {
        self.tone(OscillatorType::Sine, delay, length, pitch, volume)
    }

    pub fn tone(
        &self,
        wave: OscillatorType,
        delay: f64,
        length: f64,
        pitch: [f32; 2],
        volume: f32,
    ) -> Played {
        let start = self.context.current_time() + delay;
        let oscillator = self.context.create_oscillator()?;
        oscillator.set_type(wave);
        sweep(&oscillator.frequency(), start, length, pitch)?;
        self.ring(&oscillator, &oscillator, start, length, volume)
    }

    pub fn noise(&self, delay: f64, length: f64, cutoff: [f32; 2], volume: f32) -> Played {
        let start = self.context.current_time() + delay;
        let source = self.context.create_buffer_source()?;
        source.set_buffer(Some(&self.noise));
        source.set_loop(true);
        let filter = self.context.create_biquad_filter()?;
        sweep(&filter.frequency(), start, length, cutoff)?;
        source.connect_with_audio_node(&filter)?;
        self.ring(&source, &filter, start, length, volume)
    }

    /// Plays `source`, heard through `voice`, and lets it die away.
    fn ring(
        &self,
        source: &AudioScheduledSourceNode,
        voice: &AudioNode,
        start: f64,
        length: f64,
        volume: f32,
    ) -> Played {
        let gain = self.context.create_gain()?;
        sweep(&gain.gain(), start, length, [volume, 0.002])?;
        voice.connect_with_audio_node(&gain)?.connect_with_audio_node(&self.output)?;
        source.start_with_when(start)?;
        source.stop_with_when(start + length)
    }
}

fn sweep(parameter: &AudioParam, start: f64, length: f64, [from, to]: [f32; 2]) -> Played {
    parameter
        .set_value_at_time(from, start)?
        .exponential_ramp_to_value_at_time(to, start + length)?;
    Ok(())
}
