//! The app icon as a PNG, which home screens need. It is `icon.svg`'s mine, on a full square and
//! small enough for any mask.

use anyhow::Result;

const AMBER: [f64; 3] = [255.0, 181.0, 61.0];
const IRON: [f64; 3] = [26.0, 15.0, 8.0];
const GLINT: [f64; 3] = [255.0, 243.0, 217.0];
/// The side of the picture in the units of `icon.svg`.
const SPAN: f64 = 72.0;

pub fn png(side: u32) -> Result<Vec<u8>> {
    let pixel = SPAN / f64::from(side);
    let colour = |index: u32| {
        let [x, y] =
            [index % side, index / side].map(|place| (f64::from(place) + 0.5) * pixel - SPAN / 2.0);
        let spike = |along: f64, across: f64| (along.abs() - 23.0).max(0.0).hypot(across) - 3.0;
        let rising = (x - y) / 2f64.sqrt();
        let falling = (x + y) / 2f64.sqrt();
        let spikes = [spike(x, y), spike(y, x), spike(rising, falling), spike(falling, rising)];
        let mine = spikes.into_iter().fold(x.hypot(y) - 17.0, f64::min);
        let glint = (x + 6.0).hypot(y + 6.0) - 4.5;
        let mix = |under: f64, over: f64, distance: f64| {
            under + (over - under) * (0.5 - distance / pixel).clamp(0.0, 1.0)
        };
        [0, 1, 2].map(|channel| {
            mix(mix(AMBER[channel], IRON[channel], mine), GLINT[channel], glint) as u8
        })
    };
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()?
        .write_image_data(&(0..side * side).flat_map(colour).collect::<Vec<u8>>())?;
    Ok(bytes)
}
