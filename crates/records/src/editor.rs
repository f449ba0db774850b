//! The analysis board: a position that the player edits, and what the solver makes of it.

use mineshaft_play::advice::{Advice, Odds};
use mineshaft_play::face::{Face, Faces};
use mineshaft_rules::{Cell, Grid, Position, Spec, Status, Tile};
use mineshaft_solver::{Budget, Language, analyze};
use mineshaft_text::Lang;

pub struct Editor {
    position: Position,
    /// Each edit's cell, and what it showed before.
    edits: Vec<(Cell, Tile)>,
}

impl Editor {
    pub fn new(position: Position) -> Self {
        Self { position, edits: Vec::new() }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Shows `tile` on a cell, or covers the cell if it already does.
    pub fn toggle(&mut self, cell: Cell, tile: Tile) {
        self.set(cell, if self.position.tile(cell) == tile { Tile::Covered } else { tile });
    }

    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if self.position.tile(cell) != tile {
            self.edits.push((cell, self.position.tile(cell)));
            self.position.set(cell, tile);
        }
    }

    pub fn undo(&mut self) {
        if let Some((cell, tile)) = self.edits.pop() {
            self.position.set(cell, tile);
        }
    }

    /// Keeps the cells that still fit.
    pub fn resize(&mut self, spec: Spec) {
        let (before, grid) = (self.position.clone(), spec.grid());
        self.position = Position::covered(grid, spec.mines());
        for cell in before.grid().cells().filter(|&cell| grid.contains(cell)) {
            self.position.set(cell, before.tile(cell));
        }
        self.edits.retain(|&(cell, _)| grid.contains(cell));
    }
}

impl Faces for Editor {
    fn grid(&self) -> Grid {
        self.position.grid()
    }

    fn face(&self, cell: Cell) -> Face {
        Face::of_tile(self.position.tile(cell), Status::Playing, false)
    }
}

/// The odds and the next move with its proof, or why no layout fits.
pub fn examine(position: &Position, lang: Lang) -> Result<(Odds, Advice), String> {
    let language = if lang == Lang::Zh { Language::Chinese } else { Language::English };
    let analysis = analyze(position, Budget::default()).map_err(|cause| cause.explain(language))?;
    let advice = Advice::from_analysis(position, &analysis, None, lang);
    let nothing_left = || Advice::note(lang.analysis_finished(), lang.analysis_finished_note());
    Ok((Odds::from_analysis(position, &analysis), advice.unwrap_or_else(nothing_left)))
}
