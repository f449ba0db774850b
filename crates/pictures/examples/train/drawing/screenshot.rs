//! A whole picture of a board, as it reaches us: scaled, drawn on and compressed.

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};
use mineshaft_pictures::Lattice;
use tiny_skia::{Pixmap, Transform};

use super::canvas::Canvas;
use super::dice::Dice;
use super::skin::Skin;
use super::typeface::Typeface;
use super::{chrome, marks};

#[derive(Clone, Copy)]
pub struct Plan {
    pub pitch: f32,
    /// How many cells' room there is around the board.
    pub margin: f32,
    /// The share of cells that are drawn on.
    pub marked: f32,
    pub covers: usize,
}

pub struct Screenshot {
    pub image: RgbImage,
    pub lattice: Lattice,
    /// The areas that buttons hide, in cells.
    pub covers: Vec<[f32; 4]>,
}

impl Screenshot {
    pub fn draw(rows: &[String], plan: Plan, dice: &mut Dice, fonts: &[Typeface]) -> Self {
        let skin = Skin::random(dice, fonts);
        let words = if fonts.is_empty() {
            Typeface::stroked(dice)
        } else {
            fonts[dice.below(fonts.len())].clone()
        };
        let size = [rows[0].len() as f32, rows.len() as f32];
        // Small sprites are often blown up, and large pictures shrunk.
        let drawn_pitch =
            if dice.chance(0.3) { dice.pick(&[16.0, 16.0, 20.0, 24.0, 32.0]) } else { plan.pitch };
        let margin = (plan.margin * drawn_pitch).round();
        let [width, height] = size.map(|cells| (cells * drawn_pitch + 2.0 * margin) as u32);
        let mut canvas = Canvas {
            pixmap: Pixmap::new(width, height).expect("it has an area"),
            transform: Transform::from_translate(margin, margin)
                .pre_scale(drawn_pitch, drawn_pitch),
            opacity: 1.0,
            is_smooth: dice.chance(0.8) || drawn_pitch < 16.0,
        };
        chrome::paint_surroundings(&mut canvas, dice, &skin, size, &words);
        let mut annotated = Vec::new();
        for (y, row) in rows.iter().enumerate() {
            for (x, symbol) in row.chars().enumerate() {
                let corner = [x as f32, y as f32];
                canvas.within(corner, [1.0; 2], |canvas| {
                    skin.paint(canvas, dice, symbol, (x + y) % 2 == 1);
                    for toward in [[-1, 0], [1, 0], [0, -1], [0, 1]] {
                        let row = rows.get(y.wrapping_add_signed(toward[1]));
                        let near = row
                            .and_then(|row| row.as_bytes().get(x.wrapping_add_signed(toward[0])));
                        if symbol == '.' && near.is_some_and(|&near| near != b'.') {
                            skin.paint_border(canvas, toward);
                        }
                    }
                    if symbol == '.' && !fonts.is_empty() && dice.chance(4.0 * plan.marked) {
                        marks::paint_note_on_covered(canvas, dice, &words);
                    } else if dice.chance(plan.marked) {
                        marks::paint_tint(canvas, dice);
                    }
                });
                annotated.extend(dice.chance(plan.marked).then_some(corner));
            }
        }
        for corner in annotated {
            canvas.within(corner, [1.0; 2], |canvas| marks::paint_annotation(canvas, dice));
        }
        let covers = Vec::from_iter((0..plan.covers).map(|_| cover(dice, size)));
        for &area in &covers {
            chrome::paint_cover(&mut canvas, dice, area, &words);
        }

        let pixel = |x, y| {
            Rgb([0, 1, 2]
                .map(|channel| canvas.pixmap.data()[4 * (y * width + x) as usize + channel]))
        };
        let mut image = RgbImage::from_fn(width, height, pixel);
        if drawn_pitch != plan.pitch {
            let [across, down] =
                [width, height].map(|side| (side as f32 * plan.pitch / drawn_pitch) as u32);
            let can_be_sharp = plan.pitch > drawn_pitch && dice.chance(0.4);
            image = imageops::resize(
                &image,
                across,
                down,
                if can_be_sharp { FilterType::Nearest } else { FilterType::Triangle },
            );
        }
        let scale = [image.width() as f32 / width as f32, image.height() as f32 / height as f32];
        let lattice = Lattice {
            origin: scale.map(|scale| scale * margin),
            pitch: scale.map(|scale| scale * drawn_pitch),
        };
        if dice.chance(0.35) {
            image = compressed(&image, dice.between(55.0, 92.0) as u8);
        }
        Self { image, lattice, covers }
    }
}

/// A button on the board, or a bar along one side of it.
fn cover(dice: &mut Dice, [width, height]: [f32; 2]) -> [f32; 4] {
    let depth = dice.between(0.02, 0.9);
    let [left, top] = [dice.between(0.0, width - 2.0), dice.between(0.0, height - 1.0)];
    match dice.below(4) {
        0 => [-3.0, -1.0, width + 3.0, depth],
        1 => [-3.0, height - depth, width + 3.0, height + 1.0],
        _ => [left, top, left + dice.between(1.2, 3.0), top + dice.between(0.8, 1.6)],
    }
}

/// Most JPEGs also keep their hues at half the size, which this encoder does not.
fn compressed(sharp: &RgbImage, quality: u8) -> RgbImage {
    let lightness = |pixel: &Rgb<u8>| super::dice::lightness(pixel.0.map(f32::from));
    let image = &RgbImage::from_fn(sharp.width(), sharp.height(), |x, y| {
        let block = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| {
            sharp.get_pixel(
                (x & !1 | dx).min(sharp.width() - 1),
                (y & !1 | dy).min(sharp.height() - 1),
            )
        });
        let hue = |channel: usize| {
            block.iter().map(|pixel| f32::from(pixel[channel]) - lightness(pixel)).sum::<f32>()
                / 4.0
        };
        Rgb([0, 1, 2]
            .map(|channel| (lightness(sharp.get_pixel(x, y)) + hue(channel)).round() as u8))
    });
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, quality)
        .encode_image(image)
        .expect("memory takes it");
    image::load_from_memory(&bytes).expect("it was just written").into_rgb8()
}
