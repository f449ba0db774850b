//! Checks a reading against the rules of the game, by single numbers. Flags are not trusted.

use crate::Symbol;

#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub width: usize,
    /// Row by row.
    pub symbols: &'a [Symbol],
}

#[derive(Clone, Copy, PartialEq)]
enum Known {
    Nothing,
    Safe,
    Mine,
}

impl Board<'_> {
    pub fn neighbours(self, index: usize) -> impl Iterator<Item = usize> {
        let width = self.width;
        let (x, y) = (index % width, index / width);
        let columns = move |row| {
            (x.saturating_sub(1)..width.min(x + 2)).map(move |column| row * width + column)
        };
        let rows = y.saturating_sub(1)..(self.symbols.len() / width).min(y + 2);
        rows.flat_map(columns).filter(move |&near| near != index)
    }

    /// The numbers that cannot be right, if the board goes on beyond the `cut` sides.
    pub fn faults(self, cut: [bool; 4]) -> Vec<usize> {
        let start = |symbol: &Symbol| match symbol {
            Symbol::Number(_) => Known::Safe,
            Symbol::Mine => Known::Mine,
            _ => Known::Nothing,
        };
        let mut known = Vec::from_iter(self.symbols.iter().map(start));
        let mut faults = Vec::new();
        let mut is_settled = vec![false; known.len()];
        let mut waiting = std::collections::VecDeque::from_iter(0..known.len());
        while let Some(index) = waiting.pop_front() {
            let (Symbol::Number(number), false) = (self.symbols[index], is_settled[index]) else {
                continue;
            };
            let count =
                |wanted| self.neighbours(index).filter(|&near| known[near] == wanted).count();
            let least = count(Known::Mine);
            let most = least + count(Known::Nothing) + self.cells_beyond(index, cut);
            let number = usize::from(number);
            if number < least || number > most {
                faults.push(index);
            } else if number == least || number == most {
                for near in self.neighbours(index) {
                    if known[near] == Known::Nothing {
                        known[near] = if number == least { Known::Safe } else { Known::Mine };
                        waiting.extend(self.neighbours(near));
                    }
                }
            } else {
                continue;
            }
            is_settled[index] = number < least || number > most;
        }
        faults
    }

    /// The numbers that are possible, but that a real game seldom shows: those with too many flags, and empty
    /// cells that did not open their neighbours.
    pub fn oddities(self) -> Vec<usize> {
        let is_odd = |&index: &usize| {
            let count = |wanted| {
                self.neighbours(index).filter(|&near| self.symbols[near] == wanted).count()
            };
            match self.symbols[index] {
                Symbol::Number(0) => count(Symbol::Flag) + count(Symbol::Covered) > 0,
                Symbol::Number(number) => count(Symbol::Flag) > number.into(),
                _ => false,
            }
        };
        (0..self.symbols.len()).filter(is_odd).collect()
    }

    fn cells_beyond(self, index: usize, cut: [bool; 4]) -> usize {
        let height = self.symbols.len() / self.width;
        let spans = [(index % self.width, self.width, 0), (index / self.width, height, 1)].map(
            |(place, count, axis)| {
                let ends = [(place == 0, cut[axis]), (place + 1 == count, cut[axis + 2])];
                let inside = 3 - ends.iter().filter(|(is_at_end, _)| *is_at_end).count();
                [inside, inside + ends.iter().filter(|&&end| end == (true, true)).count()]
            },
        );
        spans[0][1] * spans[1][1] - spans[0][0] * spans[1][0]
    }
}
