use std::fmt;

/// A step across and down from a cell to one of its neighbours.
type Step = (i32, i32);

/// Which cells are neighbours. On every kind, cells lie in a rectangle and no cell has more than
/// eight neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum GridKind {
    /// The eight cells around.
    #[default]
    Square,
    /// Six cells. The odd rows lie half a cell to the right.
    Hex,
    /// The eight cells around, with each edge joined to the opposite one.
    Torus,
    /// The eight cells a knight's move away.
    Knight,
    /// The cells one and two steps up, down, left and right.
    Cross,
}

impl GridKind {
    /// Every kind. Later releases may add more at the end.
    pub const ALL: &[GridKind] = &[Self::Square, Self::Hex, Self::Torus, Self::Knight, Self::Cross];

    /// Its name in commands, links and JSON, such as `hex`.
    pub fn name(self) -> &'static str {
        ["square", "hex", "torus", "knight", "cross"][self as usize]
    }

    /// The kind of this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    /// The steps across and down from a cell in row `y` to its neighbours, row by row. The step back
    /// from the first neighbour is that neighbour's last, and so on inward.
    #[inline]
    pub fn steps(self, y: u32) -> &'static [Step] {
        match self {
            Self::Square | Self::Torus => {
                &[(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
            }
            Self::Hex if y.is_multiple_of(2) => {
                &[(-1, -1), (0, -1), (-1, 0), (1, 0), (-1, 1), (0, 1)]
            }
            Self::Hex => &[(0, -1), (1, -1), (-1, 0), (1, 0), (0, 1), (1, 1)],
            Self::Knight => {
                &[(-1, -2), (1, -2), (-2, -1), (2, -1), (-2, 1), (2, 1), (-1, 2), (1, 2)]
            }
            Self::Cross => &[(0, -2), (0, -1), (-2, 0), (-1, 0), (1, 0), (2, 0), (0, 1), (0, 2)],
        }
    }
}

impl fmt::Display for GridKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
