//! A decoded picture, and the mean colour of any part of it.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage};

use crate::Fault;

pub const MAX_BYTES: usize = 100 << 20;
pub const MOST_MEGAPIXELS: u64 = 50;
/// A larger picture is shrunk before it is read.
const WORKING_PIXELS: usize = 9_000_000;

/// Each of red, green and blue runs from 0 to 255.
pub type Colour = [f32; 3];

pub struct Picture {
    pub width: usize,
    pub height: usize,
    /// Red, green and blue, row by row.
    bytes: Vec<u8>,
    /// How many of the file's pixels lie along one of these.
    pub(crate) shrink: f32,
}

/// The largest difference in any of red, green and blue.
pub fn distance(one: Colour, other: Colour) -> f32 {
    (0..3).map(|channel| (one[channel] - other[channel]).abs()).fold(0.0, f32::max)
}

/// By its first bytes, or else by its name, so that a damaged picture gets a picture's fault.
pub fn is_meant_as_picture(name: &str, bytes: &[u8]) -> bool {
    let extension = name
        .rsplit_once('.')
        .map_or(String::new(), |(_, extension)| extension.to_ascii_lowercase());
    is_picture(bytes)
        || ["png", "jpg", "jpeg", "webp", "gif", "bmp", "heic", "avif"].contains(&&*extension)
}

fn is_picture(bytes: &[u8]) -> bool {
    matches!(
        image::guess_format(bytes),
        Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP)
    )
}

impl Picture {
    /// It is turned upright, as a viewer would show it.
    pub fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        if !is_picture(bytes) {
            return Err(Fault::UnknownFormat);
        }
        let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format();
        let mut decoder =
            reader.ok().and_then(|reader| reader.into_decoder().ok()).ok_or(Fault::Damaged)?;
        let (width, height) = decoder.dimensions();
        let megapixels = (u64::from(width) * u64::from(height)).div_ceil(1_000_000);
        if megapixels > MOST_MEGAPIXELS {
            return Err(Fault::TooLarge { megapixels });
        }
        if is_cut_jpeg(bytes) {
            return Err(Fault::Damaged);
        }
        let orientation = decoder.orientation();
        let decoded = DynamicImage::from_decoder(decoder).map_err(|_| Fault::Damaged)?;
        let mut upright = DynamicImage::ImageRgb8(decoded.into_rgb8());
        if let Ok(orientation) = orientation {
            upright.apply_orientation(orientation);
        }
        Ok(Self::from(upright.into_rgb8()).shrunk_to(WORKING_PIXELS))
    }

    pub fn row(&self, y: usize) -> &[u8] {
        &self.bytes[3 * y * self.width..][..3 * self.width]
    }

    pub fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        self.row(y).as_chunks().0[x]
    }

    /// The mean colours of `counts` boxes across and down, which fill an area. Beyond the picture, its
    /// outermost pixels go on.
    pub fn sample(&self, corner: [f32; 2], size: [f32; 2], counts: [usize; 2]) -> Vec<Colour> {
        let columns = Span::all(corner[0], size[0], counts[0], self.width);
        let rows = Span::all(corner[1], size[1], counts[1], self.height);
        let left = columns[0].first;
        let right = columns.iter().map(Span::end).max().unwrap_or(left);
        let mut sums = vec![0.0; 3 * (right - left)];
        let mut colours = Vec::with_capacity(counts[0] * counts[1]);
        for row in &rows {
            sums.fill(0.0);
            for (y, weight) in (row.first..).zip(&row.weights) {
                for (sum, &byte) in sums.iter_mut().zip(&self.row(y)[3 * left..]) {
                    *sum += weight * f32::from(byte);
                }
            }
            colours.extend(columns.iter().map(|column| {
                let pixels: &[Colour] = &sums.as_chunks().0[column.first - left..];
                let add = |sum: Colour, (pixel, weight): (&Colour, &f32)| {
                    [0, 1, 2].map(|channel| sum[channel] + weight * pixel[channel])
                };
                pixels.iter().zip(&column.weights).fold([0.0; 3], add)
            }));
        }
        colours
    }

    pub(crate) fn shrunk_to(self, most_pixels: usize) -> Self {
        let factor =
            ((self.width * self.height) as f32 / most_pixels as f32).sqrt().ceil() as usize;
        if factor <= 1 || factor > self.width.min(self.height) {
            self
        } else {
            self.shrunk_by(factor)
        }
    }

    pub(crate) fn shrunk_by(&self, factor: usize) -> Self {
        let (width, height) = (self.width / factor, self.height / factor);
        let row = |y: usize| {
            let size = [(width * factor) as f32, factor as f32];
            self.sample([0.0, (y * factor) as f32], size, [width, 1])
        };
        let bytes = (0..height).flat_map(row).flatten().map(|value| value.round() as u8).collect();
        Self { width, height, bytes, shrink: self.shrink * factor as f32 }
    }

    /// Turned about its middle, by an angle in radians.
    pub(crate) fn turned(&self, angle: f32) -> Self {
        let (sin, cos) = angle.sin_cos();
        let mut bytes = Vec::with_capacity(self.bytes.len());
        for y in 0..self.height {
            for x in 0..self.width {
                let (dx, dy) =
                    (x as f32 - self.width as f32 / 2.0, y as f32 - self.height as f32 / 2.0);
                let from_x = (self.width as f32 / 2.0 + dx * cos - dy * sin) as usize;
                let from_y = (self.height as f32 / 2.0 + dx * sin + dy * cos) as usize;
                bytes.extend(self.pixel(from_x.min(self.width - 1), from_y.min(self.height - 1)));
            }
        }
        Self { bytes, ..*self }
    }
}

impl From<RgbImage> for Picture {
    fn from(image: RgbImage) -> Self {
        let (width, height) = (image.width() as usize, image.height() as usize);
        Self { width, height, bytes: image.into_raw(), shrink: 1.0 }
    }
}

/// The decoder would fill in what is missing with grey.
fn is_cut_jpeg(bytes: &[u8]) -> bool {
    let last = |marker: u8| bytes.windows(2).rposition(|pair| pair == [0xff, marker]);
    let end_of_picture = 0xd9;
    let is_jpeg = image::guess_format(bytes).is_ok_and(|format| format == ImageFormat::Jpeg);
    // A thumbnail's own end lies near the start.
    is_jpeg
        && last(end_of_picture)
            .is_none_or(|end| last(0xda).is_some_and(|scan| end < scan && end < 1 << 16))
}

/// The pixels of one row or column that a box covers, and the share of each.
struct Span {
    first: usize,
    weights: Vec<f32>,
}

impl Span {
    fn all(start: f32, length: f32, count: usize, limit: usize) -> Vec<Self> {
        let step = length / count as f32;
        // A box of one pixel interpolates between two.
        let width = step.max(1.0).min(limit as f32);
        let span = |index: usize| {
            let middle = start + (index as f32 + 0.5) * step;
            let from = (middle - width / 2.0).clamp(0.0, limit as f32 - width);
            let first = from as usize;
            let end = ((from + width).ceil() as usize).min(limit);
            let share = |pixel: usize| {
                ((from + width).min(pixel as f32 + 1.0) - from.max(pixel as f32)) / width
            };
            Self { first, weights: (first..end).map(share).collect() }
        };
        (0..count).map(span).collect()
    }

    fn end(&self) -> usize {
        self.first + self.weights.len()
    }
}
