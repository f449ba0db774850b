//! Random choices.

use mineshaft_pictures::picture::{Colour, distance};
use mineshaft_rules::Rng;

pub struct Dice(pub Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Rng::new(seed))
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.below(1 << 24) as f32 / (1 << 24) as f32
    }

    pub fn around(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    pub fn chance(&mut self, chance: f32) -> bool {
        self.between(0.0, 1.0) < chance
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound as u32) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Most are greyish, as in real programs.
    pub fn colour(&mut self) -> Colour {
        let lightness = self.between(10.0, 250.0);
        let spread = self.pick(&[0.0, 10.0, 40.0, 120.0, 200.0]);
        [(); 3].map(|()| (lightness + self.around(spread)).clamp(0.0, 255.0))
    }

    pub fn colour_apart_from(&mut self, ground: Colour, least: f32) -> Colour {
        loop {
            let colour = self.colour();
            if distance(colour, ground) >= least
                && (lightness(colour) - lightness(ground)).abs() >= least / 3.0
            {
                return colour;
            }
        }
    }
}

pub fn lightness([red, green, blue]: Colour) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

pub fn lighter(colour: Colour, by: f32) -> Colour {
    colour.map(|value| (value + by).clamp(0.0, 255.0))
}

pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    [0, 1, 2].map(|channel| from[channel] + share * (to[channel] - from[channel]))
}
