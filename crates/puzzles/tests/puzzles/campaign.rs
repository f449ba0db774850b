use mineshaft_puzzles::campaign::{PUZZLES_IN_A_CHAPTER, Stage};
use mineshaft_puzzles::{Assessment, Budget, Solving};

#[test]
fn every_puzzle_is_fair_and_small_and_most_take_thought() {
    let mut stops = Vec::new();
    for stage in Stage::all() {
        let puzzle = stage.puzzle();
        let assessment = Assessment::of(&puzzle);
        assert!(assessment.is_fair() && puzzle.board.width() <= 8, "{}", stage.key());
        assert!(
            stage.numbers()[1] < PUZZLES_IN_A_CHAPTER || assessment.stops >= 10,
            "{}",
            stage.key()
        );
        stops.push(assessment.stops);
    }
    stops.sort_unstable();
    assert!(stops.len() >= 120 && stops[(stops.len() - 1) / 2] >= 5);
}

#[test]
fn hints_finish_every_puzzle_with_short_proofs() {
    for stage in Stage::all() {
        let mut solving = Solving::of(&stage.puzzle());
        while let Some(hint) = solving.position().hint(&mut { Budget::HINT }) {
            assert!(hint.length().is_some_and(|lines| lines <= 10), "{}", stage.key());
            hint.findings.iter().for_each(|finding| solving.reveal(finding.place));
        }
        assert!(solving.position().is_solved(), "{}", stage.key());
    }
}
