//! The frames of each effect. None draws outside its box or its cell, which is all that gets
//! repainted.

use mineshaft_engine::face::Face;
use mineshaft_view::animation::Animation;
use mineshaft_view::effects::Art;
use mineshaft_view::geometry::Rect;

use super::atlas::{Atlas, Look};
use super::pen::Pen;
use super::tiles::{self, AMBER, Sprite};

/// Uneven directions and reaches for puffs and debris, so that a blast is no perfect star.
pub const SCATTER: [(f64, f64); 11] = [
    (0.97, 0.10),
    (0.58, 0.52),
    (0.30, 0.93),
    (-0.22, 0.70),
    (-0.72, 0.66),
    (-0.80, 0.08),
    (-0.84, -0.50),
    (-0.34, -0.68),
    (0.04, -1.00),
    (0.46, -0.62),
    (0.80, -0.48),
];

pub fn draw(pen: &Pen, atlas: &Atlas, art: Art, animation: &Animation, frame: u32, rect: Rect) {
    let progress = f64::from(frame) / f64::from(animation.frames);
    let last = frame + 1 == animation.frames;
    let Look { palette, shape, .. } = atlas.look;
    let wash = |opacity, colour| {
        pen.opacity(opacity);
        shape.fill(pen, 10.0, colour);
    };
    match art {
        Art::Cover => atlas.copy(Sprite::of(Face::Covered, animation.position), pen, rect),
        Art::Plant => atlas.copy(Sprite::Stone(0), pen, rect),
        _ => {}
    }
    pen.within(rect, || match art {
        Art::Cover | Art::OfMode(_) => {}
        Art::Plant => {
            let scale = [0.45, 0.72, 0.95, 1.12, 1.08, 1.02][frame as usize];
            shape.inside(pen, &|| {
                pen.moved(35.0 * (1.0 - scale), 75.0 * (1.0 - scale), scale, || tiles::flag(pen))
            });
        }
        Art::Ripple => wash(0.42 * (1.0 - progress), palette.lit),
        Art::Flash => wash(
            [0.75, 0.85, 0.6, 0.35, 0.65, 0.5, 0.3, 0.12][frame as usize],
            if palette.is_plain() { "#ff8c00" } else { "#fff0c8" },
        ),
        Art::Beckon => {
            pen.opacity(1.0 - progress);
            let colour = if palette.has_light_ground() { "#d9741a" } else { AMBER };
            pen.ring(50.0, 50.0, 22.0 + 25.0 * ease_out(progress), 2.5, colour);
        }
        Art::Sparkle => sparkle(pen, progress),
        Art::Blast if last => scorch(pen),
        Art::Blast | Art::ChainBlast => blast(pen, progress),
        Art::HoldCue => {
            let radius = 44.0 * ease_out(f64::from(frame + 1) / f64::from(animation.frames));
            pen.ring(50.0, 50.0, radius, 5.0, "#1a0f08");
            pen.ring(50.0, 50.0, radius, 3.0, AMBER);
        }
    });
}

pub fn ease_out(progress: f64) -> f64 {
    1.0 - (1.0 - progress).powi(3)
}

fn sparkle(pen: &Pen, progress: f64) {
    let size = 4.0 * progress * (1.0 - progress);
    pen.opacity(0.7 * size);
    pen.glow(48.0, AMBER);
    pen.opacity(1.0);
    pen.moved(60.0, 38.0, size, || star(pen));
}

/// Around the origin.
pub fn star(pen: &Pen) {
    pen.fill("M0-34Q3-3 34 0 3 3 0 34-3 3-34 0-3-3 0-34Z", "#fffbe8");
}

/// A flash, then a fireball that burns out from its rim into smoke, with a shock ring and debris.
fn blast(pen: &Pen, progress: f64) {
    let spread = ease_out(progress);
    pen.opacity(1.0 - progress * 1.3);
    pen.glow(50.0, "#ffb340");
    pen.opacity(0.9 - progress * 1.6);
    pen.ring(50.0, 50.0, 10.0 + 38.0 * spread, 2.5 * (1.0 - progress), "#fff0c8");

    // Each layer is smaller and hotter than the one below, and is gone sooner.
    for (colour, size, lifetime) in [
        ("#40332d", 1.0, 1.0),
        ("#d8391b", 0.9, 0.72),
        ("#ff8c22", 0.74, 0.6),
        ("#ffd54f", 0.55, 0.46),
        ("#fffbe8", 0.38, 0.3),
    ] {
        let life = 1.0 - (progress / lifetime).powi(3);
        if life <= 0.0 {
            continue;
        }
        pen.opacity(life * 2.0);
        let reach = size * (6.0 + 22.0 * spread);
        let rise = 6.0 * progress * progress;
        let radius = size * (6.0 + 8.0 * spread) * life;
        pen.disc(50.0, 50.0 - rise, radius * 1.7 * life, colour);
        for (x, y) in SCATTER {
            pen.disc(
                50.0 + x * reach,
                50.0 + y * reach - rise,
                radius * (1.0 + 0.2 * x * y),
                colour,
            );
        }
    }

    pen.opacity(2.5 * (1.0 - progress));
    for (x, y) in SCATTER {
        let reach = 8.0 + 33.0 * spread;
        let fall = 5.0 * progress * progress;
        let colour = if x > y { "#ffd98a" } else { "#a98560" };
        pen.moved(50.0 - y * reach, 50.0 + x * reach + fall, 1.2 - 0.6 * progress, || {
            pen.fill("M-2-1 1-2 2 1-1 2Z", colour);
        });
    }
}

/// The frame that stays: embers around the mine that was hit, too faint to hide a number.
fn scorch(pen: &Pen) {
    pen.opacity(0.3);
    pen.glow(30.0, "#ff4a1c");
}
