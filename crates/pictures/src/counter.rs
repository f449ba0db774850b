//! Reads the classic counter of mines left: three digits of red segments, above the board's left end.

use crate::Picture;

/// The middles of the top, upper right, lower right, bottom, lower left, upper left and middle segments, in
/// units of the digits' height from a digit's upper right corner.
const SEGMENTS: [[f32; 2]; 7] = [
    [-0.26, 0.05],
    [-0.06, 0.27],
    [-0.06, 0.73],
    [-0.26, 0.95],
    [-0.46, 0.73],
    [-0.46, 0.27],
    [-0.26, 0.5],
];
/// For each digit, a bit for each of those that is lit.
const DIGITS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const DIGIT_PITCH: f32 = 0.62;

/// `area` is the board's, and `pitch` the height of a cell.
pub fn read(picture: &Picture, [left, top, right, _]: [f32; 4], pitch: f32) -> Option<u32> {
    let columns = left as usize
        ..((left + (right - left) / 3.0 + pitch / 4.0).min(left + 6.0 * pitch) as usize)
            .min(picture.width);
    let is_lit = |x: usize, y: usize| {
        let [red, green, blue] = picture.pixel(x.min(picture.width - 1), y);
        red > 170 && green.max(blue) < 90
    };
    let last_lit = |y: usize| columns.clone().rfind(|&x| is_lit(x, y));
    let above = (top - 5.0 * pitch) as usize..((top - 0.2 * pitch) as usize).min(picture.height);
    let bottom = above.clone().rfind(|&y| last_lit(y).is_some())?;
    let mut first = bottom;
    // There are small gaps between the segments.
    while let Some(y) = (first.saturating_sub(2 + pitch as usize / 8).max(above.start)..first)
        .find(|&y| last_lit(y).is_some())
    {
        first = y;
    }
    let end = (first..=bottom).filter_map(last_lit).max()? as f32 + 1.0;
    let height = (bottom + 1 - first) as f32;
    if height < 12.0 {
        return None;
    }
    let digit = |place: f32| {
        let is_on = |&[x, y]: &[f32; 2]| {
            is_lit(
                (end + (x - place * DIGIT_PITCH) * height) as usize,
                first + (y * height) as usize,
            )
        };
        let lit =
            SEGMENTS.iter().rev().fold(0, |bits, segment| bits << 1 | u8::from(is_on(segment)));
        DIGITS.iter().position(|&digit| digit == lit)
    };
    Some((100 * digit(2.0)? + 10 * digit(1.0)? + digit(0.0)?) as u32)
}
