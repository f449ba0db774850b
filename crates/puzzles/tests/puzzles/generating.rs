use mineshaft_puzzles::formats::json;
use mineshaft_puzzles::generate::{Difficulty, Extra, Recipe, Refusal};
use mineshaft_puzzles::{Assessment, Board, Kind, Rule, Tiling, daily};

fn recipe(kinds: &[Kind], rules: &[Rule]) -> Recipe {
    let extras = vec![Extra::Total, Extra::Lines, Extra::Regions, Extra::OnMines];
    let board = Board::full(Tiling::SQUARE, 5, 5).unwrap();
    Recipe {
        board,
        kinds: kinds.into(),
        rules: rules.into(),
        extras,
        difficulty: Difficulty::Medium,
    }
}

#[test]
fn each_kind_goes_with_each_rule() {
    for (seed, (&kind, &rule)) in
        (0..).zip(Kind::ALL.iter().flat_map(|kind| Rule::ALL.iter().map(move |rule| (kind, rule))))
    {
        let puzzle = recipe(&[kind], &[rule]).generate(seed).unwrap();
        assert!(puzzle.clues.iter().any(|clue| clue.kind == kind), "{kind:?}");
        assert!(Assessment::of(&puzzle).is_fair(), "{kind:?} {rule:?}");
        assert_eq!(json::read(&json::write(&puzzle)), Ok(puzzle));
    }
}

#[test]
fn rules_are_refused_on_hexagons() {
    let board = Board::full(Tiling::HEX, 5, 5).unwrap();
    assert_eq!(
        Recipe { board, ..recipe(&[], &[Rule::Pairs]) }.generate(1),
        Err(Refusal::RulesNeedSquares)
    );
}

/// Each idea on each day of the week.
#[test]
fn the_dailies_of_the_first_edition_never_change() {
    let all = String::from_iter(
        (20_818..20_818 + 77).map(|day| json::write(&daily::puzzle(day).unwrap())),
    );
    let mut checksum = flate2::Crc::new();
    checksum.update(all.as_bytes());
    assert_eq!(checksum.sum(), 4_235_041_993);
}
