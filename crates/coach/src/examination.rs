//! The answer to a position that someone has brought, of which some cells may have been misread.

use mineshaft_rules::{Cell, Excerpt, Tile};
use mineshaft_solver::{Budget, Impossible, Language, analyze_excerpt};
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};

use crate::advice::{Advice, Mark, Odds};
use crate::messages::Messages;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Examination {
    Answer(Odds, Advice),
    /// The only moves rest on this doubtful cell, by its index.
    Question(u32),
    /// The advice says why no layout fits, and marks any numbers that clash.
    Impossible(Advice),
}

pub fn examine(excerpt: &Excerpt, doubtful: &[Cell], lang: Lang) -> Examination {
    let as_read = examine_as_it_is(excerpt, lang);
    let (Examination::Answer(_, advice), Some(&first)) = (&as_read, doubtful.first()) else {
        return as_read;
    };
    let mut sure = excerpt.clone();
    for &cell in doubtful {
        sure.position.set(cell, Tile::Covered);
        sure.hidden.insert(cell);
    }
    let grid = excerpt.position.grid();
    match examine_as_it_is(&sure, lang) {
        Examination::Answer(odds, sure) if !sure.safe.is_empty() => Examination::Answer(odds, sure),
        _ => {
            let marks = advice.pages.iter().chain([&advice.glance]).flat_map(|page| &page.marks);
            let marked = Vec::from_iter(marks.map(|&(index, _)| grid.cell(index as usize)));
            let distance =
                |&&cell: &&Cell| marked.iter().map(|&other| grid.distance(cell, other)).min();
            Examination::Question(
                grid.index(*doubtful.iter().min_by_key(distance).unwrap_or(&first)) as u32,
            )
        }
    }
}

fn examine_as_it_is(excerpt: &Excerpt, lang: Lang) -> Examination {
    let position = &excerpt.position;
    let index = |&cell: &Cell| position.grid().index(cell);
    match analyze_excerpt(excerpt, Budget::default()) {
        Ok(analysis) => {
            let nothing_left =
                || Advice::note(lang.analysis_finished(), lang.analysis_finished_note());
            let advice =
                Advice::from_analysis(position, &analysis, None, lang).unwrap_or_else(nothing_left);
            let mut odds = Odds::from_analysis(position, &analysis);
            excerpt.hidden.iter().for_each(|cell| odds.percents[index(cell)] = Odds::NONE);
            Examination::Answer(odds, advice)
        }
        Err(Impossible::Clash(cells)) => {
            let mut advice = Advice::note("", lang.analysis_clash());
            advice.glance.marks =
                cells.iter().map(|cell| (index(cell) as u32, Mark::Clue)).collect();
            Examination::Impossible(advice)
        }
        Err(cause) => {
            Examination::Impossible(Advice::note("", &cause.explain(Language::of_tag(lang.tag()))))
        }
    }
}

/// The share of cells that the odds take to be mines, where they have no count to go by.
pub fn assumed_percent() -> u32 {
    (100.0 * mineshaft_solver::ASSUMED_DENSITY).round() as u32
}
