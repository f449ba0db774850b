//! The parts of a canvas that must be painted again.

use crate::geometry::Rect;

/// Past this many, each new part joins the last.
const MOST_PARTS: usize = 32;

/// Parts that lie far apart stay apart, so that two sparks do not repaint all that lies between them.
#[derive(Debug, Default)]
pub struct Damage(Vec<Rect>);

impl Damage {
    pub fn add(&mut self, mut rect: Rect) {
        let area = |rect: Rect| i64::from(rect.width()) * i64::from(rect.height());
        let is_near = |a: Rect, b: Rect| 2 * area(a.union(b)) <= 3 * (area(a) + area(b));
        if rect.width() <= 0 || rect.height() <= 0 {
            return;
        }
        while let Some(index) =
            (self.0.iter().position(|&part| is_near(part, rect)))
                .or((self.0.len() == MOST_PARTS).then_some(MOST_PARTS - 1))
        {
            rect = rect.union(self.0.swap_remove(index));
        }
        self.0.push(rect);
    }

    pub fn within(self, window: Rect) -> impl Iterator<Item = Rect> {
        self.0.into_iter().filter_map(move |part| part.intersection(window))
    }
}
