//! How a run's floors look: their rock, and among the strata their light, walls and glints.

mod lantern;
mod line_counts;

use mineshaft_descent::RunEvent;
use mineshaft_descent::ground::{Decoration, Scenery, Stratum};
use mineshaft_engine::Millis;
use mineshaft_engine::act::Event;
use mineshaft_engine::clues::ClueKind;
use mineshaft_engine::face::Faces;
use mineshaft_rules::Cell;
use mineshaft_session::settings::Theme;
use mineshaft_shell::app::App;
use mineshaft_shell::art::atlas::Atlas;
use mineshaft_shell::art::palette::Palette;
use mineshaft_shell::art::pen::Pen;
use mineshaft_shell::art::tiles::Sprite;
use mineshaft_shell::board::{Change, Skin, Tile};
use mineshaft_shell::words::Decorations;
use mineshaft_text::Lang;
use mineshaft_view::effects::{Art, Effects, ModeArt, RIPPLE_TIME};
use mineshaft_view::geometry::CellRange;
use mineshaft_view::viewport::Viewport;
use web_sys::HtmlElement;

use self::lantern::Lantern;
use self::line_counts::LineCounts;
use super::art::details::Detail;
use super::art::{effects, rocks};
use crate::endless::collection::Collection;
use crate::endless::lighting;
use crate::messages::*;

struct PlainFloor(u32);

struct Strata {
    stratum: Stratum,
    stage: HtmlElement,
    lantern: Lantern,
    line_counts: Option<LineCounts>,
}

/// The first floor of a plain run looks like a classic board.
pub fn of(app: App, board: &dyn Faces, stage: &HtmlElement) -> Option<Box<dyn Skin>> {
    let Some(scenery) = Scenery::of(board) else {
        return (board.floor() > 1).then(|| Box::new(PlainFloor(board.floor())) as _);
    };
    let light = rocks::light(app.stored().with_untracked(Collection::glass));
    let lantern = Lantern::on(stage, light);
    Some(Box::new(Strata {
        stratum: scenery.layer.stratum,
        stage: stage.clone(),
        lantern,
        line_counts: None,
    }))
}

impl Skin for PlainFloor {
    fn palette(&self, theme: Theme) -> Palette {
        rocks::of_plain_floor(theme, self.0)
    }
}

impl Skin for Strata {
    fn palette(&self, theme: Theme) -> Palette {
        rocks::of_stratum(theme, self.stratum)
    }

    fn paint_cell(
        &self,
        pen: &Pen,
        atlas: &Atlas,
        tile: Tile,
        board: &dyn Faces,
        viewport: &Viewport,
    ) {
        let Tile { placed, sprite, display } = tile;
        let Some(scenery) = Scenery::of(board) else { return };
        let is_lit =
            scenery.has_lantern && !atlas.look.palette.is_plain() && sprite != Sprite::Pressed;
        let lighting = is_lit.then(|| lighting::at(board, placed.cell, viewport.is_turned()));
        let base = Detail::base(placed.cell, display.face, lighting, scenery.light);
        if !matches!(base, Some(Detail::DeepRock(_))) {
            atlas.copy(sprite, pen, placed.rect);
        }
        for detail in base.into_iter().chain(Detail::of_decoration(placed.cell, display)) {
            atlas.copy_detail(detail.index(), pen, placed.rect);
        }
    }

    fn paint_effect(&self, pen: &Pen, palette: Palette, art: ModeArt, progress: f64) {
        effects::draw(pen, palette, art, progress);
    }

    fn draw_around(&mut self, viewport: &Viewport, board: &dyn Faces) {
        let Some(scenery) = Scenery::of(board) else { return };
        self.lantern.draw(viewport, board.focus(), scenery.light);
        if scenery.lines().next().is_some() {
            let counts = self.line_counts.get_or_insert_with(|| LineCounts::beside(&self.stage));
            counts.draw(viewport, board, scenery);
        }
    }

    fn changed_by(&self, event: &Event, board: &dyn Faces) -> Option<Change> {
        match event {
            // Light spills past the cells that opened, even from out of view.
            Event::Opened { cells, .. } => {
                let opened = CellRange::around(cells.iter().copied())?;
                Some(Change::Look(opened.grown(lighting::REACH, board.grid())))
            }
            Event::Dealt => Some(Change::Everything),
            _ => matches!(event.downcast(), Some(RunEvent::RanDry | RunEvent::SceneryChanged))
                .then_some(Change::Everything),
        }
    }

    fn start_effects(
        &self,
        playing: &mut Effects,
        event: &Event,
        board: &dyn Faces,
        visible: CellRange,
        now: Millis,
    ) {
        if let Some(&RunEvent::Ore { cell, ore }) = event.downcast() {
            playing.start(effects::ore(ore as u8), cell, now);
        }
        let (&Event::Opened { from, ref cells }, Some(scenery)) = (event, Scenery::of(board))
        else {
            return;
        };
        playing.start(effects::DIG, from, now);
        // A few glints catch the light at each dig, and all of them at a large one.
        let catches =
            |cell: Cell| cells.len() > 8 || (cell.x + 2 * cell.y + from.x).is_multiple_of(5);
        let glints =
            visible.cells().filter(|&cell| catches(cell) && scenery.glints(cell, board.face(cell)));
        playing.spread(Art::Sparkle, from, &Vec::from_iter(glints), now + RIPPLE_TIME);
    }

    /// A floor that nearly fits would lose more cells under the map than it has out of view.
    fn wants_minimap(&self, share_in_view: f64) -> bool {
        share_in_view <= 0.6
    }

    /// A vein may lie out of view, and the player must know of it to choose.
    fn landmarks(&self, board: &dyn Faces) -> Vec<Cell> {
        let Some(scenery) = Scenery::of(board) else { return Vec::new() };
        let cells = scenery.veins().iter().flatten().copied();
        cells.filter(|&cell| scenery.glints(cell, board.face(cell))).collect()
    }

    fn decorations(&self) -> Decorations {
        describe
    }
}

fn describe(lang: Lang, decoration: u32) -> Vec<String> {
    let decoration = Decoration::unpack(decoration);
    let kind = decoration.kind.map(|kind| match kind {
        ClueKind::Together => lang.cell_together(),
        ClueKind::Apart => lang.cell_apart(),
        ClueKind::Liar => lang.cell_liar(),
        ClueKind::Double | ClueKind::Count => lang.cell_double(),
    });
    let notes = [
        decoration.glints.then(|| lang.cell_glint().into()),
        decoration.is_gem.then(|| lang.cell_gem().into()),
        decoration.is_dark.then(|| lang.cell_dark().into()),
        decoration.has_flare.then(|| lang.cell_flare().into()),
        kind.map(String::from),
        decoration.vein_mines.map(|mines| lang.cell_vein_mines(mines)),
        decoration.block_mines.map(|mines| lang.cell_block_mines(mines)),
    ];
    notes.into_iter().flatten().collect()
}
