//! The dust of a dig, and the ore that leaps out of a cell.

use mineshaft_shell::art::effects::{SCATTER, ease_out};
use mineshaft_shell::art::palette::Palette;
use mineshaft_shell::art::pen::Pen;
use mineshaft_shell::art::tiles;
use mineshaft_view::effects::{Art, ModeArt};

use super::details;

const DUST: u8 = 0;
const ORE: u8 = 1;

pub const DIG: Art =
    Art::OfMode(ModeArt { picture: [DUST, 0], frames: 12, interval: 36, percent: 240 });

pub fn ore(amount: u8) -> Art {
    Art::OfMode(ModeArt { picture: [ORE, amount], frames: 18, interval: 40, percent: 300 })
}

pub fn draw(pen: &Pen, palette: Palette, art: ModeArt, progress: f64) {
    match art.picture {
        [ORE, amount] => leaping_ore(pen, progress, amount),
        _ => dust(pen, progress, palette.lit),
    }
}

/// Chips fly outward, clear of the number that was dug.
fn dust(pen: &Pen, progress: f64, colour: &str) {
    let reach = 19.0 + 21.0 * ease_out(progress);
    let fall = 6.0 * progress * progress;
    for (x, y) in SCATTER {
        pen.opacity(0.16 * (1.0 - progress));
        pen.disc(50.0 + x * reach * 0.9, 50.0 + y * reach * 0.9, 4.0 + 6.0 * progress, colour);
        pen.opacity(1.6 * (1.0 - progress));
        pen.moved(50.0 - y * reach, 50.0 + x * reach + fall, 0.9 - 0.4 * progress, || {
            pen.fill("M-2-1 1-2 2 1-1 2Z", colour);
        });
    }
}

fn leaping_ore(pen: &Pen, progress: f64, ore: u8) {
    let height = 38.0 - 26.0 * ease_out(progress);
    let text = format!("+{ore}");
    pen.opacity(3.0 * (1.0 - progress));
    pen.moved(40.0, height, 0.27, || details::nugget(pen));
    pen.text(&text, 61.0, height + 1.0, 17.0, tiles::OUTLINE);
    pen.text(&text, 60.0, height, 17.0, details::GOLD);
}
