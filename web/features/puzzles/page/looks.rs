//! What each cell and each clue looks like at one moment, and what a screen reader calls it.

use mineshaft_puzzles::play::Work;
use mineshaft_puzzles::{Clue, Finding, Kind, Place, Puzzle};
use mineshaft_text::Lang;

use super::art;
use crate::messages::*;
use crate::puzzles::plan::{Home, Plan};

#[derive(Clone, Default, PartialEq)]
pub struct Look {
    pub class: String,
    pub name: String,
    pub markup: String,
}

/// What lies over the board for a while. Clues are indices.
#[derive(Clone, Default)]
pub struct Overlay {
    pub lit: Vec<Place>,
    pub ringed: Vec<usize>,
    pub broken: Vec<usize>,
    pub faulty: Vec<Place>,
    /// What a proof or another layout has in cells that are still covered.
    pub ghosts: Vec<Finding>,
    pub cell_letters: Vec<(Place, String)>,
    pub clue_letters: Vec<(usize, String)>,
}

pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    pub plan: &'a Plan,
    pub known: &'a [Option<bool>],
    pub work: &'a Work,
    pub overlay: &'a Overlay,
    /// Covered cells then show what they hold, and no clue is used up.
    pub is_edited: bool,
    pub lang: Lang,
}

impl Scene<'_> {
    /// For each place.
    pub fn cells(&self) -> Vec<Look> {
        let board = &self.puzzle.board;
        let mut own = vec![Vec::new(); board.area()];
        let mut regions = vec![Vec::new(); board.area()];
        for (index, home) in self.plan.homes.iter().enumerate() {
            match *home {
                Home::Cell(place) => own[place].push(index),
                Home::Region(colour) => self.puzzle.clues[index]
                    .cells
                    .iter()
                    .flatten()
                    .for_each(|&place| regions[place].push(colour)),
                _ => {}
            }
        }
        let has_shades = self.puzzle.has_shades();
        let look = |place| {
            if !board.is_cell(place) {
                return Look {
                    class: "gap".into(),
                    name: self.lang.puzzle_cell_gap().into(),
                    ..Look::default()
                };
            }
            let mut look = Look::default();
            self.add_content(&mut look, place, &own[place]);
            self.add_ground(&mut look, has_shades && board.is_dark(place), &regions[place]);
            self.add_marks(&mut look, place);
            look
        };
        (0..board.area()).map(look).collect()
    }

    /// For one that lies on no cell.
    pub fn clue(&self, index: usize) -> Look {
        let clue = &self.puzzle.clues[index];
        let lang = self.lang;
        let mut look =
            Look { name: name_of(clue, lang), markup: art::clue(clue), ..Look::default() };
        match self.plan.homes[index] {
            Home::Label(_, angle) => {
                let arrow = format!(
                    r#"<path class="arrow" transform="rotate({angle})" d="M27-8 35 0 27 8"/>"#
                );
                look.markup = art::moved([0.0; 2], 0.72, &look.markup) + &arrow;
                let ends = clue.cells.as_deref().and_then(|cells| cells.first().zip(cells.last()));
                let [first, last] = ends.map_or([[0; 2]; 2], |(&first, &last)| {
                    [first, last].map(|place| self.puzzle.board.xy(place))
                });
                self.note(
                    &mut look,
                    &lang.puzzle_line_from(first[1] + 1, first[0] + 1, last[1] + 1, last[0] + 1),
                );
            }
            Home::Region(colour) => self.note(&mut look, &lang.puzzle_region(colour + 1)),
            _ => self.note(&mut look, lang.puzzle_whole_board()),
        }
        self.add_state(&mut look, &[index]);
        if let Some((_, letter)) = self.overlay.clue_letters.iter().find(|(clue, _)| *clue == index)
        {
            look.markup += &art::letter(letter);
            look.name = format!("{} {letter}, {}", clue.text(), look.name);
        }
        look
    }

    fn add_content(&self, look: &mut Look, place: Place, own: &[usize]) {
        let lang = self.lang;
        let is_covered = self.known[place].is_none();
        look.class = if is_covered { "covered" } else { "open" }.into();
        let Some(is_mine) =
            self.known[place].or_else(|| self.is_edited.then(|| self.puzzle.mines[place]))
        else {
            return self.note(look, lang.cell_covered());
        };
        let clues = Vec::from_iter(own.iter().map(|&index| &self.puzzle.clues[index]));
        if is_mine {
            look.class += " mine";
            self.note(look, if self.is_edited { lang.cell_mine() } else { lang.cell_flag() });
        }
        let picture = if self.is_edited { art::MINE } else { art::FLAG };
        look.markup = match (clues.is_empty(), is_mine) {
            (true, true) => picture.into(),
            (true, false) => art::SILENT.into(),
            (false, true) => {
                art::moved([-27.0, -18.0], 0.5, picture)
                    + &art::moved([8.0, 6.0], 0.85, &art::clues(&clues))
            }
            (false, false) => art::clues(&clues),
        };
        clues.iter().for_each(|clue| self.note(look, &name_of(clue, lang)));
        if clues.iter().any(|clue| clue.cells.is_some()) {
            look.markup += art::REACH;
        }
        if clues.is_empty() && !is_mine {
            self.note(look, lang.puzzle_cell_silent());
        }
        if self.is_edited && !is_covered {
            self.note(look, lang.puzzle_given());
        }
        self.add_state(look, own);
    }

    fn add_state(&self, look: &mut Look, clues: &[usize]) {
        let is_among = |list: &[usize]| clues.iter().any(|clue| list.contains(clue));
        let is_used_up = |&index: &usize| {
            let counted = self.puzzle.clues[index].counted(&self.puzzle.board, self.known);
            counted.iter().all(|&place| self.known[place].is_some())
        };
        let (class, note) = match () {
            () if is_among(&self.overlay.broken) => (" broken", self.lang.puzzle_broken()),
            () if is_among(&self.overlay.ringed) => (" ringed", self.lang.mark_clue()),
            () if !self.is_edited && !clues.is_empty() && clues.iter().all(is_used_up) => {
                (" used", self.lang.puzzle_used_up())
            }
            () => return,
        };
        look.class += class;
        self.note(look, note);
    }

    fn add_ground(&self, look: &mut Look, is_dark: bool, regions: &[usize]) {
        let mut ground = String::new();
        if is_dark {
            look.class += " dark";
            ground += &art::moved(
                [0.0; 2],
                if self.plan.outline().contains('q') { 1.0 } else { 0.8 },
                art::HATCHING,
            );
            self.note(look, self.lang.puzzle_dark());
        }
        for (index, &colour) in regions.iter().enumerate().take(4) {
            if index == 0 {
                ground += &format!(
                    r#"<path class="region colour-{}" transform="scale(.94)" d="{}"/>"#,
                    colour % art::SIGNS.len(),
                    self.plan.outline()
                );
            }
            ground += &art::sign("sign", colour, [30.0 - 20.0 * index as f32, 28.0], 0.85);
            self.note(look, &self.lang.puzzle_region(colour + 1));
        }
        look.markup.insert_str(0, &ground);
    }

    fn add_marks(&self, look: &mut Look, place: Place) {
        let lang = self.lang;
        let pencil = self.work.pencil.get(&place).copied().unwrap_or(0);
        for colour in (0..3).filter(|colour| pencil >> colour & 1 == 1) {
            look.markup += &art::sign("pencil", colour, [27.0 * (colour as f32 - 1.0), -8.0], 1.25);
            self.note(look, &lang.puzzle_pencil(colour + 1));
        }
        let ghost = self
            .overlay
            .ghosts
            .iter()
            .find(|ghost| ghost.place == place)
            .map(|ghost| ghost.is_mine);
        let supposed =
            self.work.supposed.get(&place).copied().filter(|_| self.overlay.ghosts.is_empty());
        if let Some(is_mine) = ghost.or(supposed) {
            look.class += if is_mine { " ghost-mine" } else { " ghost-safe" };
            look.markup += if is_mine { art::MINE } else { art::TICK };
            self.note(
                look,
                if is_mine { lang.puzzle_supposed_mine() } else { lang.puzzle_supposed_safe() },
            );
        }
        if self.overlay.lit.contains(&place) {
            look.class += " lit";
        }
        if self.overlay.faulty.contains(&place) {
            look.class += " faulty";
            self.note(look, lang.puzzle_marked());
        }
        if let Some((_, letter)) = self.overlay.cell_letters.iter().find(|(cell, _)| *cell == place)
        {
            look.markup += &art::letter(letter);
            self.note(look, letter);
        }
    }

    fn note(&self, look: &mut Look, note: &str) {
        look.name = if look.name.is_empty() {
            note.into()
        } else {
            self.lang.cell_with_note(&look.name, note)
        };
    }
}

fn name_of(clue: &Clue, lang: Lang) -> String {
    let numbers =
        if clue.kind == Kind::Runs { clue.text() } else { clue.value.number().to_string() };
    if clue.kind == Kind::Count {
        numbers
    } else {
        lang.cell_with_note(numbers, clue.kind.title(lang))
    }
}
