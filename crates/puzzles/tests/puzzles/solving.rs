//! The solver and its proofs, against brute force.

use mineshaft_puzzles::proof::Names;
use mineshaft_puzzles::{
    Assessment, Board, Budget, Clue, Finding, Kind, Puzzle, Rule, Solving, Tiling,
};
use mineshaft_rules::{GridKind, Rng};
use mineshaft_text::Lang;

use crate::puzzle;

/// By geometry, and without the solver's constraints.
fn obeys(board: &Board, mines: &[bool], rule: Rule) -> bool {
    let is = |place, offset, wanted| {
        board.beside(place, offset).is_some_and(|near| mines[near] == wanted)
    };
    let mut laid = board.cells().filter(|&place| mines[place]);
    match rule {
        Rule::EverySquare => !board.cells().any(|place| {
            [(0, 0), (1, 0), (0, 1), (1, 1)].iter().all(|&offset| is(place, offset, false))
        }),
        Rule::NoThree => !laid.any(|place| {
            [(1, 0), (0, 1), (1, 1), (1, -1)]
                .iter()
                .any(|&(x, y)| is(place, (x, y), true) && is(place, (-x, -y), true))
        }),
        Rule::Pairs => laid.all(|place| {
            [(1, 0), (-1, 0), (0, 1), (0, -1)]
                .iter()
                .filter(|&&offset| is(place, offset, true))
                .count()
                == 1
        }),
        Rule::Connected => {
            let mut group = Vec::from_iter(laid.next());
            let mut rest = Vec::from_iter(laid);
            while let Some(place) = group.pop() {
                group
                    .extend(rest.extract_if(.., |near| board.around(place).contains(&Some(*near))));
            }
            rest.is_empty()
        }
    }
}

fn random_puzzle(seed: u64) -> Puzzle {
    let rng = &mut Rng::new(seed);
    let kind = if seed.is_multiple_of(3) {
        GridKind::ALL[rng.below(5) as usize]
    } else {
        GridKind::Square
    };
    let board =
        Board::new(Tiling::Grid(kind), 4, (0..16).map(|_| rng.below(8) > 0).collect()).unwrap();
    let rules = Vec::from_iter(
        Rule::ALL.iter().copied().filter(|_| kind == GridKind::Square && rng.below(4) == 0),
    );
    let mut layouts = (0..3_000)
        .map(|_| Vec::from_iter((0..16).map(|place| board.is_cell(place) && rng.below(3) == 0)));
    let mut puzzle =
        match layouts.find(|mines| rules.iter().all(|&rule| obeys(&board, mines, rule))) {
            Some(mines) => Puzzle { rules, ..Puzzle::new(board.clone(), mines) },
            None => Puzzle::new(board.clone(), vec![false; 16]),
        };
    puzzle.given = board.cells().filter(|place| place % 4 == 1 || rng.below(6) == 0).collect();
    for _ in 0..2 + rng.below(7) {
        let kind = rng.choose(Kind::ALL.iter().copied()).unwrap();
        let clue = match rng.below(6) {
            0 => Clue::new(if rng.below(3) > 0 { Kind::Count } else { kind }),
            1 => Clue::about(kind, board.cells().filter(|_| rng.below(3) == 0).collect()),
            _ => Clue::at(kind, rng.choose(puzzle.given.iter().copied()).unwrap()),
        };
        let value = rng.choose(puzzle.values_for(&clue).into_iter());
        puzzle.clues.extend(value.map(|value| Clue { value, ..clue }));
    }
    puzzle
}

/// Each layout that fits the rules, with a bit for each clue that is true of it.
fn layouts(puzzle: &Puzzle) -> Vec<(Vec<bool>, u32)> {
    let unknown =
        Vec::from_iter(puzzle.board.cells().filter(|place| !puzzle.given.contains(place)));
    let mut other = puzzle.clone();
    let layout = |bits: u32| {
        (0..).zip(&unknown).for_each(|(bit, &place)| other.mines[place] = bits >> bit & 1 == 1);
        let true_clues = (0..)
            .zip(&puzzle.clues)
            .filter(|(_, clue)| other.values_for(clue).contains(&clue.value));
        let fits = puzzle.rules.iter().all(|&rule| obeys(&puzzle.board, &other.mines, rule));
        fits.then(|| (other.mines.clone(), true_clues.map(|(bit, _)| 1 << bit).sum()))
    };
    (0..1 << unknown.len()).filter_map(layout).collect()
}

#[test]
fn certain_cells_and_proofs_agree_with_brute_force() {
    let mut proved = 0;
    for seed in 0..400 {
        let puzzle = random_puzzle(seed);
        let layouts = layouts(&puzzle);
        let follows = |finding: &Finding, clues: u32| {
            layouts.iter().all(|(mines, holding)| {
                holding & clues != clues || mines[finding.place] == finding.is_mine
            })
        };
        let solving = Solving::of(&puzzle);
        let position = solving.position();
        let truths =
            position.unknown().map(|place| Finding { place, is_mine: puzzle.mines[place] });
        let expected =
            Vec::from_iter(truths.filter(|truth| follows(truth, (1 << puzzle.clues.len()) - 1)));
        assert_eq!(position.certain(&mut { Budget::HINT }).findings, expected, "seed {seed}");
        let hint = position.hint(&mut { Budget::HINT });
        assert_eq!(hint.is_some(), !expected.is_empty(), "seed {seed}");
        let Some(hint) = hint else { continue };
        let clues: u32 = hint.clues.iter().map(|clue| 1 << clue).sum();
        let proves = |clues| hint.findings.iter().all(|finding| follows(finding, clues));
        assert!(proves(clues), "seed {seed}");
        assert!(!hint.clues.iter().any(|clue| proves(clues ^ 1 << clue)), "seed {seed}");
        for lang in Lang::ALL {
            assert!(
                !hint
                    .explain(position, &puzzle.board, &puzzle.clues, lang, Names::Letters)
                    .pages
                    .is_empty()
            );
        }
        proved += 1;
    }
    assert!(proved > 250, "{proved}");
}

#[test]
fn a_proof_says_which_of_two_equal_clues_it_means() {
    let puzzle = puzzle("*.. 11o");
    let solving = Solving::of(&puzzle);
    let hint = solving.position().hint(&mut { Budget::HINT }).unwrap();
    let words = hint.explain(
        solving.position(),
        &puzzle.board,
        &puzzle.clues,
        Lang::En,
        Names::Coordinates,
    );
    assert_eq!(words.conclusion, "(2,0) is safe.");
    assert!(words.pages[0].text.starts_with("The 1 at (0,1) needs 1 mine"), "{words:?}");
    assert!(words.pages[0].text.contains("The 1 at (1,1)"));
}

#[test]
fn stops_are_counted_and_what_logic_never_settles_is_left() {
    let assessment = Assessment::of(&puzzle("*.. 11o"));
    assert_eq!(assessment, Assessment { stops: 1, left: vec![0, 1], is_complete: true });
}

#[test]
fn past_its_budget_it_says_that_it_does_not_know() {
    let certain = Solving::of(&puzzle("*.. 11o")).position().certain(&mut Budget(1));
    assert!(!certain.is_complete && certain.findings.is_empty());
}
