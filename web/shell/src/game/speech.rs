//! What a screen reader is told beyond the cells' own labels. Rows and columns count from 1,
//! as the screen shows them.

use mineshaft_coach::advice::Mark;
use mineshaft_engine::act::Event;
use mineshaft_engine::face::Face;
use mineshaft_engine::state::GameState;
use mineshaft_rules::Cell;
use mineshaft_text::Lang;
use mineshaft_view::aids::{Aids, Stage};
use mineshaft_view::neighbours;

use super::hud::Hud;
use crate::messages::*;
use crate::words::{self, Decorations};

/// The most cells of a hint whose places are read out.
const MAX_PLACES: usize = 12;

#[derive(Clone, Copy)]
pub struct Speaker {
    pub lang: Lang,
    /// The board is shown with its rows running down the screen.
    pub turned: bool,
    pub decorations: Decorations,
}

pub fn outcome(speaker: Speaker, events: &[Event], state: &GameState) -> Vec<String> {
    let lang = speaker.lang;
    let sentence = |event: &Event| {
        Some(match *event {
            Event::Opened { ref cells, .. } => match cells[..] {
                [cell] => described(speaker, cell, words::face(lang, state.face(cell))),
                _ => lang.say_opened(cells.len()),
            },
            Event::Marked(cell) if state.face(cell) == Face::Flag => {
                lang.say_flagged(state.mines_left())
            }
            Event::Marked(cell) if state.face(cell) == Face::Question => lang.say_question().into(),
            Event::Marked(_) => lang.say_unmarked(state.mines_left()),
            Event::ChordRefused(_) => lang.say_chord_refused().into(),
            Event::StairsFound(cell) => {
                described(speaker, cell, words::face(lang, state.face(cell)))
            }
            Event::Spared(_) => lang.tip_spared().into(),
            Event::Won => lang.say_won().into(),
            Event::Lost { at } => {
                described(speaker, at, lang.cell_exploded()) + " " + lang.say_lost()
            }
            _ => return None,
        })
    };
    // A hint's move can be a great many.
    let mut sentences = Vec::from_iter(events.iter().rev().filter_map(sentence).take(4));
    sentences.reverse();
    sentences
}

/// A cell and its neighbours, by the directions in which the screen shows them.
pub fn surroundings(speaker: Speaker, state: &GameState, cell: Cell) -> Vec<String> {
    let Speaker { lang, turned, decorations } = speaker;
    let label = |cell| {
        words::cell(lang, Aids::default().display(state, cell), &Aids::default(), decorations)
    };
    let mut sentences = vec![described(speaker, cell, label(cell))];
    for (neighbour, [across, down]) in neighbours::clockwise(state.grid(), cell, turned) {
        let place = if across.abs().max(down.abs()) == 1 {
            words::direction(across, down)(lang).into()
        } else {
            let legs = [
                (down, words::direction(0, down.signum())),
                (across, words::direction(across.signum(), 0)),
            ];
            let legs = legs.into_iter().filter(|leg| leg.0 != 0);
            let legs = legs.map(|(count, direction)| lang.say_steps(count.abs(), direction(lang)));
            legs.reduce(|first, second| lang.cell_with_note(first, second)).unwrap_or_default()
        };
        sentences.push(lang.say_pair(place, label(neighbour)));
    }
    sentences
}

pub fn standing(lang: Lang, hud: Hud) -> Vec<String> {
    vec![
        lang.say_pair(lang.mines_left(), hud.mines_left.get_untracked()),
        lang.say_pair(lang.time(), lang.seconds(hud.seconds.get_untracked())),
    ]
}

/// Where the cells lie that the hint's current page rings or names.
pub fn hint_places(speaker: Speaker, aids: &Aids, state: &GameState) -> String {
    let marks = aids.page().map_or(&[][..], |page| &page.marks);
    let named = marks.iter().filter_map(|&(index, mark)| {
        let cell = state.grid().cell(index as usize);
        let display = aids.display(state, cell);
        let spoken = matches!(mark, Mark::Clue | Mark::Guess)
            || display.letter.is_some() && aids.stage() != Stage::Glance;
        spoken.then(|| {
            described(speaker, cell, words::cell(speaker.lang, display, aids, speaker.decorations))
        })
    });
    let mut places: Vec<String> = Vec::new();
    for place in named.take(2 * MAX_PLACES) {
        if places.len() < MAX_PLACES && !places.contains(&place) {
            places.push(place);
        }
    }
    places.join(" ")
}

pub fn described(
    Speaker { lang, turned, .. }: Speaker,
    cell: Cell,
    what: impl std::fmt::Display,
) -> String {
    let [row, column] = if turned { [cell.x, cell.y] } else { [cell.y, cell.x] };
    lang.say_pair(lang.say_place(row + 1, column + 1), what.to_string())
}
