//! Where a panel goes so that it hides none of the cells that it speaks of.

use crate::geometry::Rect;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PanelPlace {
    /// Over the bottom of the board.
    #[default]
    Bottom,
    Top,
    /// Beside the board, which gives up that room.
    Docked,
}

impl PanelPlace {
    /// For a panel of this size that is centred across the window. It stays where it is if it can,
    /// so that its buttons do not move under the hand.
    pub fn clear_of(self, cells: Rect, [width, height]: [i32; 2], window: Rect) -> Self {
        let left = (window.right - width) / 2;
        let right = (window.right + width) / 2;
        let is_clear = |place: &PanelPlace| {
            let top = if *place == PanelPlace::Top { 0 } else { window.bottom - height };
            let panel = Rect { left, top, right, bottom: top + height };
            *place == PanelPlace::Docked || panel.intersection(cells).is_none()
        };
        [self, PanelPlace::Bottom, PanelPlace::Top]
            .into_iter()
            .find(is_clear)
            .unwrap_or(PanelPlace::Docked)
    }
}
