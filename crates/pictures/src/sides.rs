//! Whether the board ends at each side of what was read. A wrong "it ends" gives wrong proofs, so that takes
//! evidence: a strip beyond the side that no cell would show.

use crate::Symbol;
use crate::extent::{Extent, Side};
use crate::picture::{Colour, distance};
use crate::rules::Board;
use crate::sites::{Kind, Sites};

/// The columns and rows of boards that programs offer.
const USUAL_SIZES: [[usize; 2]; 10] =
    [[8, 8], [9, 9], [10, 10], [16, 16], [30, 16], [16, 30], [30, 20], [10, 8], [18, 14], [24, 20]];
/// Along fewer, a line that someone drew could pass for a frame.
const LEAST_CELLS_OF_A_SIDE: usize = 5;
const SAMPLES_IN_A_CELL: usize = 12;
/// A strip whose colour varies less than this within a cell's length is plain.
const PLAIN: f32 = 12.0;
/// The board's end must show within this part of a cell.
const REACH: f32 = 0.22;
const MOST_LINES_COMPARED: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum End {
    /// Something of several colours runs along it.
    Framed,
    /// Something else begins there, which may also be a bar that lies over the board.
    Plain,
    /// The picture ends there too.
    Flush,
    Cut,
}

/// One cell's length of a strip.
struct Part {
    colour: Colour,
    is_plain: bool,
}

pub fn cut(sites: &mut Sites, extent: Extent, board: Board) -> [bool; 4] {
    let faults = board.faults([true; 4]).len();
    let ends = Side::ALL.map(|side| {
        let needs_more = board.faults(Side::ALL.map(|other| other != side)).len() > faults;
        let is_short = extent.count(1 - side.axis()) < LEAST_CELLS_OF_A_SIDE;
        if needs_more || is_short { End::Cut } else { end(sites, extent, board, side) }
    });
    let is_usual = USUAL_SIZES.contains(&[extent.count(0), extent.count(1)]);
    let is_whole = !ends.contains(&End::Cut) && (is_usual || !ends.contains(&End::Flush));
    ends.map(|end| !is_whole && end != End::Framed)
}

fn end(sites: &mut Sites, extent: Extent, board: Board, side: Side) -> End {
    let axis = side.axis();
    let pitch = sites.lattice.pitch[axis];
    let beyond = extent.line(side, 1);
    let room = sites.visible(axis, beyond.first[axis]) * pitch;
    // Where every cell has a seam, a strip must not pass for plain by just missing one.
    let seamless = extent.sites().filter(|&site| sites.at(site).seams[1 - axis] < PLAIN).count();
    let overlap = if 10 * seamless < board.symbols.len() { 2 } else { 0 };
    let step = (pitch / 24.0).max(1.0);
    let depths = (0..)
        .map(|index| 0.5 + index as f32 * step)
        .take_while(|&depth| depth < room.min(0.75 * pitch));
    let strange =
        Vec::from_iter(depths.filter_map(|depth| {
            Some((depth, strange_colour(sites, extent, side, depth, overlap)?))
        }));
    match strange.first() {
        Some(&(depth, first)) if depth <= (REACH * pitch).max(3.5) => {
            let is_framed = strange.iter().any(|&(later, colour)| {
                later > depth + 2.0 * step && distance(first, colour) > 30.0
            });
            if is_framed { End::Framed } else { End::Plain }
        }
        _ if room.abs() < 2.5 || (0.0..0.14 * pitch).contains(&room) => End::Flush,
        _ if is_background_beyond(sites, extent, board, side) => End::Plain,
        _ => End::Cut,
    }
}

/// The colour of the strip at this depth beyond a side, if no cells have such a strip there.
fn strange_colour(
    sites: &Sites,
    extent: Extent,
    side: Side,
    depth: f32,
    overlap: usize,
) -> Option<Colour> {
    let count = extent.count(side.axis());
    let mut usual = Vec::new();
    for back in (1..=count).step_by(count.div_ceil(MOST_LINES_COMPARED)) {
        for slip in [-1.0, 0.0, 1.0] {
            usual.extend(parts(&strip(sites, extent, side, back, depth + slip), overlap));
        }
    }
    let is_like = |own: &Part, other: &Part| {
        let apart = distance(own.colour, other.colour);
        if own.is_plain { other.is_plain && apart <= PLAIN } else { apart <= 3.0 * PLAIN }
    };
    let mut strange = parts(&strip(sites, extent, side, 0, depth), 0);
    strange.retain(|own| !usual.iter().any(|other| is_like(own, other)));
    (10 * strange.len() >= 7 * extent.count(1 - side.axis()))
        .then(|| strange[strange.len() / 2].colour)
}

/// The colours at this depth beyond a line between cells, which lies `back` cells inside a side.
fn strip(sites: &Sites, extent: Extent, side: Side, back: usize, depth: f32) -> Vec<Colour> {
    let axis = side.axis();
    let pitch = sites.lattice.pitch;
    let cells = extent.count(1 - axis);
    let mut corner = sites.lattice.corner(extent.line(side, -(back as i32)).first);
    corner[axis] += if side.outward() < 0 { -depth } else { pitch[axis] + depth } - 0.5;
    let mut size = [1.0, cells as f32 * pitch[1 - axis]];
    let mut counts = [1, cells * SAMPLES_IN_A_CELL];
    size.rotate_left(axis);
    counts.rotate_left(axis);
    sites.picture.sample(corner, size, counts)
}

/// Each takes in this many samples of its neighbours.
fn parts(strip: &[Colour], overlap: usize) -> Vec<Part> {
    let part = |start: usize| {
        let colour = strip[start + SAMPLES_IN_A_CELL / 2];
        let samples = &strip
            [start.saturating_sub(overlap)..strip.len().min(start + SAMPLES_IN_A_CELL + overlap)];
        Part { colour, is_plain: samples.iter().all(|&sample| distance(sample, colour) < PLAIN) }
    };
    (0..strip.len()).step_by(SAMPLES_IN_A_CELL).map(part).collect()
}

/// Where the background has the colour of empty cells, it still shows itself by touching a covered one.
fn is_background_beyond(sites: &mut Sites, extent: Extent, board: Board, side: Side) -> bool {
    let beyond = extent.line(side, 1);
    if sites.visible(side.axis(), beyond.first[side.axis()]) < 0.5 {
        return false;
    }
    let symbol = |[x, y]: [i32; 2]| {
        board.symbols[(y - extent.first[1]) as usize * board.width + (x - extent.first[0]) as usize]
    };
    let digits = extent.sites().filter(|&site| matches!(symbol(site), Symbol::Number(_)));
    let open_grounds = Vec::from_iter(digits.map(|site| sites.at(site).ground));
    let is_like_empty = |site| {
        let seen = sites.at(site);
        seen.kind == Kind::Blank
            && open_grounds.iter().any(|&ground| distance(ground, seen.ground) < PLAIN)
    };
    beyond.sites().all(is_like_empty)
        && extent
            .line(side, 0)
            .sites()
            .any(|site| matches!(symbol(site), Symbol::Covered | Symbol::Flag))
}
