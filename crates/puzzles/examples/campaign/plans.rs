//! What each puzzle of the campaign is to be like.

use std::ops::RangeInclusive;

use mineshaft_puzzles::campaign::{CHAPTERS, Idea, Stage};
use mineshaft_puzzles::generate::{Difficulty, Extra, Recipe};
use mineshaft_puzzles::{Board, Kind, Tiling};

use crate::shapes;

/// Through a chapter: the least stops, and the difficulty.
const RISE: [(u32, Difficulty); 10] = [
    (0, Difficulty::Easy),
    (2, Difficulty::Easy),
    (3, Difficulty::Easy),
    (4, Difficulty::Medium),
    (5, Difficulty::Medium),
    (5, Difficulty::Medium),
    (5, Difficulty::Medium),
    (6, Difficulty::Hard),
    (7, Difficulty::Hard),
    (10, Difficulty::Hard),
];

/// For each chapter, the earlier ones whose ideas its last puzzle takes up.
const FINAL_COMPANIONS: [&[usize]; 13] = [
    &[],
    &[],
    &[2],
    &[2, 3],
    &[3],
    &[2, 3],
    &[2],
    &[3, 7],
    &[2, 7],
    &[9],
    &[3, 9],
    &[2, 7],
    &[3, 9],
];

pub struct Plan {
    pub recipe: Recipe,
    pub stops: RangeInclusive<u32>,
    pub most_given: usize,
}

pub fn of(stage: Stage) -> Plan {
    let [chapter, number] = stage.numbers();
    let idea = stage.chapter().idea;
    let is_hex = matches!((chapter, number), (4, 1..=5 | 7) | (1 | 3 | 9 | 11, 5));
    let (least_stops, difficulty) = RISE[number - 1];
    let board = board(chapter, number, is_hex);
    let mut recipe =
        Recipe { board, kinds: Vec::new(), rules: Vec::new(), extras: Vec::new(), difficulty };
    add(&mut recipe, idea);
    // Alone, a difference says too little to start from.
    if idea == Idea::Kinds(&[Kind::Difference]) && number > 1 && number % 2 == 1 {
        recipe.kinds.push(Kind::Count);
    }
    if number > 2 && number != 6 {
        recipe.extras.push(Extra::Total);
    }
    if number == 7 && chapter % 2 == 1 && recipe.kinds.is_empty() || (chapter, number) == (4, 7) {
        recipe.extras.push(Extra::OnMines);
    }
    let earlier = |back: usize| chapter.checked_sub(back + 1).map(|index| CHAPTERS[index].idea);
    match number {
        8 => earlier(chapter.saturating_sub(2 + chapter % 2).max(1))
            .into_iter()
            .for_each(|idea| add(&mut recipe, idea)),
        9 => earlier(2).into_iter().for_each(|idea| add(&mut recipe, idea)),
        10 => FINAL_COMPANIONS[chapter - 1]
            .iter()
            .for_each(|&other| add(&mut recipe, CHAPTERS[other - 1].idea)),
        _ => {}
    }
    if !matches!(idea, Idea::Kinds(_)) && !recipe.kinds.is_empty() {
        recipe.kinds.push(Kind::Count);
    }
    let stops = match number {
        1 if idea == Idea::Overlaps => 1..=1,
        1 => 0..=1,
        10 => least_stops..=20,
        _ => least_stops..=least_stops + 2,
    };
    Plan { most_given: 2 + recipe.board.cells().count() / 5, recipe, stops }
}

/// A rule is left out where there is one already, since few layouts fit two.
fn add(recipe: &mut Recipe, idea: Idea) {
    match idea {
        Idea::Overlaps => {}
        Idea::Extra(extra) => recipe.extras.push(extra),
        Idea::Kinds(kinds) => recipe.kinds.extend(kinds),
        Idea::Rule(rule) if recipe.rules.is_empty() && recipe.board.tiling() == Tiling::SQUARE => {
            recipe.rules.push(rule)
        }
        Idea::Rule(_) => {}
    }
}

fn board(chapter: usize, number: usize, is_hex: bool) -> Board {
    let pick = |shapes: &[&'static str]| shapes[(chapter + number) % shapes.len()];
    let picture = match (is_hex, number) {
        (true, _) => shapes::HEXAGONS[number.min(6) - 1],
        (_, 1) => "ooo ooo ooo",
        (_, 2) => "oooo oooo oooo oooo",
        (_, 3) => pick(shapes::SMALL),
        (_, 4..=7) => pick(shapes::MIDDLE),
        (_, 8..=9) => pick(shapes::LARGE),
        _ => pick(shapes::LAST),
    };
    let rows = Vec::from_iter(picture.split(' '));
    let is_cell = rows.concat().chars().map(|symbol| symbol == 'o').collect();
    Board::new(if is_hex { Tiling::HEX } else { Tiling::SQUARE }, rows[0].len(), is_cell)
        .expect("it is small")
}
