//! Where the colour changes, and at which distances such places repeat.

use crate::Picture;

/// The least change of colour over two pixels that counts as an edge.
const LEAST_STEP: u8 = 7;
/// Distances are counted up to this, in pixels.
pub const LONGEST_LAG: usize = 480;
/// Of a taller picture, only some rows are looked at, and likewise for columns.
const MOST_LINES: usize = 600;

/// Axis 0 runs across and axis 1 down. An edge of axis 0 lies between two columns.
pub struct Edges {
    pub size: [usize; 2],
    /// For each pixel, a bit for each axis.
    map: Vec<u8>,
    /// For each axis, the edges on some of the lines that run along it.
    pub lines: [Vec<Line>; 2],
}

pub struct Line {
    /// Its place on the other axis.
    pub at: usize,
    pub edges: Vec<u32>,
}

impl Edges {
    pub fn of(picture: &Picture) -> Self {
        let size @ [width, height] = [picture.width, picture.height];
        let mut map = vec![0; width * height];
        let mut across = vec![0; width];
        let mut down = [(); 3].map(|()| vec![0; width]);
        for y in 1..height.saturating_sub(1) {
            let row = picture.row(y);
            steps(row, row.get(6..).unwrap_or_default(), &mut across[1..]);
            for (bits, three) in map[y * width + 1..].iter_mut().zip(across.windows(3)) {
                *bits |= u8::from(is_peak(three[0], three[1], three[2]));
            }
            down.rotate_left(1);
            steps(picture.row(y - 1), picture.row(y + 1), &mut down[2]);
            let threes = down[0].iter().zip(&down[1]).zip(&down[2]);
            for (bits, ((&before, &here), &after)) in map[(y - 1) * width..].iter_mut().zip(threes)
            {
                *bits |= u8::from(is_peak(before, here, after)) << 1;
            }
        }
        let mut edges = Self { size, map, lines: Default::default() };
        edges.lines = [0, 1].map(|axis| edges.some_lines(axis));
        edges
    }

    /// `along` is a place on the axis, and `at` one on the other.
    pub fn has(&self, axis: usize, along: isize, at: isize) -> bool {
        let [x, y] = if axis == 0 { [along, at] } else { [at, along] }.map(|place| place as usize);
        x < self.size[0] && y < self.size[1] && self.map[y * self.size[0] + x] >> axis & 1 == 1
    }

    /// Likewise, to within a pixel along the axis.
    pub fn has_near(&self, axis: usize, along: f32, at: f32) -> bool {
        let along = (along + 0.5) as isize;
        (along - 1..=along + 1).any(|along| self.has(axis, along, (at + 0.5) as isize))
    }

    /// How many pairs of edges lie each distance apart.
    pub fn pairs_by_distance(&self, axis: usize) -> Vec<f32> {
        let mut counts = vec![0_u32; LONGEST_LAG.min(self.size[axis])];
        for Line { edges, .. } in &self.lines[axis] {
            for (index, first) in edges.iter().enumerate() {
                for second in &edges[index + 1..] {
                    let Some(count) = counts.get_mut((second - first) as usize) else { break };
                    *count += 1;
                }
            }
        }
        counts.into_iter().map(|count| count as f32).collect()
    }

    fn some_lines(&self, axis: usize) -> Vec<Line> {
        let count = self.size[1 - axis];
        // The step is no whole number, so that it does not keep time with the cells.
        let step = (count as f32 / MOST_LINES as f32 + 0.013).max(1.0);
        let places = (0..).map(|index| (index as f32 * step) as usize).take_while(|&at| at < count);
        let line = |at: usize| {
            let places = 0..self.size[axis] as u32;
            Line {
                at,
                edges: places
                    .filter(|&along| self.has(axis, along as isize, at as isize))
                    .collect(),
            }
        };
        places.map(line).collect()
    }
}

/// The largest change in any of red, green and blue, pixel by pixel.
fn steps(from: &[u8], to: &[u8], steps: &mut [u8]) {
    let pairs = from.as_chunks::<3>().0.iter().zip(to.as_chunks::<3>().0);
    for (step, (from, to)) in steps.iter_mut().zip(pairs) {
        *step = from[0].abs_diff(to[0]).max(from[1].abs_diff(to[1])).max(from[2].abs_diff(to[2]));
    }
}

fn is_peak(before: u8, here: u8, after: u8) -> bool {
    (here >= LEAST_STEP) & (here >= before) & (here > after)
}
