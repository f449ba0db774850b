//! What a mode adds to the look of its boards.

use mineshaft_engine::Millis;
use mineshaft_engine::act::Event;
use mineshaft_engine::face::Faces;
use mineshaft_rules::Cell;
use mineshaft_session::settings::Theme;
use mineshaft_view::aids::CellDisplay;
use mineshaft_view::effects::{Effects, ModeArt};
use mineshaft_view::geometry::CellRange;
use mineshaft_view::viewport::{Placed, Viewport};

use crate::art::atlas::Atlas;
use crate::art::palette::Palette;
use crate::art::pen::Pen;
use crate::art::tiles::Sprite;
use crate::words::Decorations;

/// It lasts for one board. Each method's default is the classic game's look.
pub trait Skin {
    fn palette(&self, theme: Theme) -> Palette {
        Palette::of(theme)
    }

    fn paint_cell(&self, pen: &Pen, atlas: &Atlas, tile: Tile, _: &dyn Faces, _: &Viewport) {
        atlas.copy(tile.sprite, pen, tile.placed.rect);
    }

    fn paint_effect(&self, _: &Pen, _: Palette, _: ModeArt, _progress: f64) {}

    /// Keeps whatever it has put over the canvas, or beside it, in step.
    fn draw_around(&mut self, _: &Viewport, _: &dyn Faces) {}

    /// The cells that an event changes, besides those that it names.
    fn changed_by(&self, _: &Event, _: &dyn Faces) -> Option<Change> {
        None
    }

    fn start_effects(
        &self,
        _: &mut Effects,
        _: &Event,
        _: &dyn Faces,
        _visible: CellRange,
        _now: Millis,
    ) {
    }

    /// Whether the minimap shows when this share of the board is in view, but not all of it.
    fn wants_minimap(&self, _share_in_view: f64) -> bool {
        true
    }

    /// The cells that stand out on the minimap.
    fn landmarks(&self, _: &dyn Faces) -> Vec<Cell> {
        Vec::new()
    }

    fn decorations(&self) -> Decorations {
        |_, _| Vec::new()
    }
}

pub struct Tile {
    pub placed: Placed,
    pub sprite: Sprite,
    pub display: CellDisplay,
}

pub enum Change {
    /// These need only be painted again.
    Look(CellRange),
    /// Any cell may show something else, on the minimap too.
    Everything,
}

pub(super) struct Classic;

impl Skin for Classic {}
