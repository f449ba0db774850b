//! The reader on made-up screenshots, whose seeds the training does not use.

#[path = "../examples/train/drawing/mod.rs"]
#[allow(dead_code, reason = "the training uses the rest")]
mod drawing;

use std::io::Cursor;

use image::{ImageFormat, Rgb, RgbImage, imageops};
use mineshaft_pictures::{Fault, Picture, Reading, read};
use mineshaft_rules::{Cell, Game, KeepClear, Layout, Move, Spec, Tile};

use self::drawing::dice::Dice;
use self::drawing::screenshot::{Plan, Screenshot};

/// The rows of a game that is about half played.
fn played(spec: Spec, dice: &mut Dice) -> Vec<String> {
    let grid = spec.grid();
    let start = grid.cell(dice.below(grid.area() as usize));
    let layout = Layout::deal(spec, KeepClear::Opening(start), &mut dice.0);
    let mut game = Game::new(layout.clone());
    game.apply(Move::Open(start));
    for _ in 0..2 * grid.area() {
        let cell = grid.cell(dice.below(grid.area() as usize));
        let is_reached = grid.neighbours(cell).any(|near| game.tile(near).is_opened());
        if is_reached && game.tile(cell) == Tile::Covered {
            game.apply(if layout.is_mine(cell) { Move::Mark(cell) } else { Move::Open(cell) });
        }
    }
    let symbol = |x, y| match game.tile(Cell::new(x, y)) {
        Tile::Open(number) => char::from(b'0' + number),
        Tile::Flag => 'F',
        _ => '.',
    };
    (0..grid.height()).map(|y| (0..grid.width()).map(|x| symbol(x, y)).collect()).collect()
}

fn screenshot(seed: u64, spec: Spec, pitch: f32) -> (Vec<String>, Screenshot) {
    let mut dice = Dice::new(seed);
    let rows = played(spec, &mut dice);
    let plan = Plan { pitch, margin: 1.5, marked: 0.0, covers: 0 };
    let screenshot = Screenshot::draw(&rows, plan, &mut dice, &[]);
    (rows, screenshot)
}

fn sample() -> (Vec<String>, Screenshot) {
    screenshot(5_001, Spec::NORMAL, 32.0)
}

fn encoded(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn four_in_five_new_skins_are_read_whole() {
    let is_read = |seed: &u64| {
        let pitch = [13.3, 17.6, 24.0, 41.7, 66.2][*seed as usize % 5];
        let (rows, screenshot) = screenshot(*seed, Spec::NORMAL, pitch);
        read(&screenshot.image.into()).is_ok_and(|reading| reading.rows() == rows)
    };
    let whole = (5_000..5_030).filter(is_read).count();
    assert!(whole >= 24, "{whole} of 30");
}

#[test]
fn a_board_of_100_by_100_is_read() {
    let (rows, screenshot) = screenshot(5_001, Spec::new(100, 100, 1_500).unwrap(), 16.0);
    assert_eq!(read(&screenshot.image.into()).unwrap().rows(), rows);
}

#[test]
fn each_format_is_read() {
    let (rows, screenshot) = sample();
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let picture = Picture::decode(&encoded(&screenshot.image, format)).unwrap();
        assert_eq!(read(&picture).unwrap().rows(), rows, "{format:?}");
    }
}

#[test]
fn a_crop_is_cut_where_the_board_goes_on() {
    let (rows, Screenshot { image, lattice, .. }) = sample();
    let [left, top] = [0, 1].map(|axis| (lattice.origin[axis] + 2.5 * lattice.pitch[axis]) as u32);
    let crop = imageops::crop_imm(&image, left, top, u32::MAX, u32::MAX).to_image();
    let reading = read(&crop.into()).unwrap();
    assert_eq!(reading.rows(), Vec::from_iter(rows[3..].iter().map(|row| &row[3..])));
    assert_eq!(reading.cut[..2], [true, true]);
}

#[test]
fn a_lattice_that_a_person_placed_is_read() {
    let (rows, Screenshot { image, lattice, .. }) = sample();
    let [left, top] = lattice.origin;
    let area = [left, top, left + 16.0 * lattice.pitch[0], top + 16.0 * lattice.pitch[1]];
    assert_eq!(Reading::of_area(&image.into(), area, [16, 16]).rows(), rows);
}

#[test]
fn a_picture_with_no_board_says_so() {
    let mut dice = Dice::new(1);
    let noise = RgbImage::from_fn(400, 300, |_, _| Rgb([dice.below(256) as u8; 3]));
    let gradient = RgbImage::from_fn(400, 300, |x, y| Rgb([(x / 2) as u8, (y / 2) as u8, 90]));
    for image in [noise, gradient, RgbImage::new(1, 1), RgbImage::new(3_000, 2)] {
        assert_eq!(read(&image.into()), Err(Fault::NoBoard));
    }
}

#[test]
fn a_skewed_photo_says_so() {
    let (_, Screenshot { image, .. }) = sample();
    let (sin, cos) = 0.2_f32.sin_cos();
    let skewed = RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [x, y] = [x, y].map(|place| place as f32 - 300.0);
        let [from_x, from_y] =
            [x * cos - y * sin, x * sin + y * cos].map(|place| (place + 300.0) as u32);
        *image.get_pixel(from_x.min(image.width() - 1), from_y.min(image.height() - 1))
    });
    assert_eq!(read(&skewed.into()), Err(Fault::Skewed));
}

#[test]
fn a_file_that_stops_short_is_damaged() {
    let (_, screenshot) = sample();
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let bytes = encoded(&screenshot.image, format);
        assert_eq!(
            Picture::decode(&bytes[..bytes.len() / 2]).err(),
            Some(Fault::Damaged),
            "{format:?}"
        );
    }
    assert_eq!(Picture::decode(b"GIF89a").err(), Some(Fault::UnknownFormat));
}

#[test]
fn too_many_pixels_are_refused_from_the_header_alone() {
    let mut bytes = encoded(&RgbImage::new(8, 8), ImageFormat::Jpeg);
    let frame = bytes.windows(2).position(|pair| pair == [0xff, 0xc0]).unwrap();
    bytes[frame + 5..frame + 9].copy_from_slice(&[8_000_u16.to_be_bytes(); 2].concat());
    assert_eq!(Picture::decode(&bytes).err(), Some(Fault::TooLarge { megapixels: 64 }));
}
