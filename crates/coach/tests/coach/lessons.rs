use mineshaft_coach::idea::Reason;
use mineshaft_coach::lesson::Attempt;
use mineshaft_coach::syllabus::{LESSONS, Task};
use mineshaft_engine::face::{Face, Faces};
use mineshaft_rules::Cell;
use mineshaft_solver::{Budget, analyze};
use mineshaft_text::Lang;

#[test]
fn every_step_is_finished_by_following_its_help() {
    for step in LESSONS.iter().flat_map(|lesson| lesson.steps) {
        let mut attempt = Attempt::new(step);
        let grid = attempt.grid();
        assert!(!attempt.is_done(), "{}", step.picture);
        for _ in 0..grid.area() {
            let help = attempt.help(Lang::En);
            let least = help.odds.and_then(|odds| {
                grid.cells()
                    .filter(|&cell| attempt.face(cell) == Face::Covered)
                    .min_by_key(|&cell| odds.percents[grid.index(cell)])
            });
            let digs = match step.task {
                Task::Solve => {
                    help.advice.safe.iter().map(|&index| grid.cell(index as usize)).collect()
                }
                Task::Chord => {
                    grid.cells().filter(|&cell| attempt.face(cell).is_opened()).collect()
                }
                Task::Guess => Vec::from_iter(least),
            };
            help.advice
                .mines
                .iter()
                .for_each(|&index| drop(attempt.tap(grid.cell(index as usize), true, Lang::En)));
            digs.into_iter().for_each(|cell| drop(attempt.tap(cell, false, Lang::En)));
        }
        assert!(attempt.is_done(), "{}", step.picture);
    }
}

#[test]
fn each_pattern_lesson_needs_its_pattern() {
    let reasons = LESSONS[3..9].iter().flat_map(|lesson| lesson.steps).map(|step| {
        let position = Attempt::new(step).position();
        let reason =
            Reason::of(&analyze(&position, Budget::default()).unwrap().hint(None).unwrap());
        format!("{}{}", reason.idea.key(), if reason.reduced { "r" } else { "" })
    });
    assert_eq!(
        reasons.collect::<Vec<_>>().join(" "),
        "1-1 1-1 1-2 1-2 1-2-1 1-2-1 1-2-2-1 1-2-2-1 1-1r 1-2-1r mine_count mine_count"
    );
}

#[test]
fn a_move_that_is_not_proved_is_refused_with_its_reason() {
    let mut attempt = Attempt::new(&LESSONS[5].steps[0]);
    let before = attempt.position();
    let remarks = [(2, false), (3, true), (0, false)]
        .map(|(x, flagging)| attempt.tap(Cell::new(x, 0), flagging, Lang::En));
    assert_eq!(
        remarks.each_ref().map(|remark| (&remark.text[..8], remark.advice.pages.is_empty())),
        [("Careful:", false), ("That cel", false), ("The numb", true)]
    );
    assert_eq!(attempt.position(), before);

    let mut guess = Attempt::new(&LESSONS[9].steps[0]);
    assert_eq!(
        guess.tap(Cell::new(4, 0), false, Lang::En).text,
        "That risks 55%, but there is a cell that risks 13%. Each cell now shows its risk, so dig one with the lowest."
    );
    assert!(!guess.is_done());
}

#[test]
fn every_step_asks_for_all_that_it_waits_for() {
    for step in LESSONS.iter().flat_map(|lesson| lesson.steps) {
        let text = (step.text)(Lang::En).to_lowercase();
        let asks = |words: &[&str]| words.iter().any(|word| text.contains(word));
        assert!(!step.picture.contains('x') || asks(&["flag the", "flag its"]), "{text}");
        assert!(
            step.picture.contains('x') && !step.picture.contains('o')
                || asks(&["dig ", "click or tap"]),
            "{text}"
        );
    }
    assert_eq!(
        Attempt::new(&LESSONS[5].steps[0]).to_do(Lang::En),
        "Mines to flag: 2. Cells to open: 3."
    );
}

#[test]
fn no_tap_goes_unanswered_and_no_flag_passes_for_a_guess() {
    for step in LESSONS.iter().flat_map(|lesson| lesson.steps) {
        let before = Attempt::new(step).position();
        for (cell, flagging) in before.grid().cells().flat_map(|cell| [(cell, false), (cell, true)])
        {
            let mut attempt = Attempt::new(step);
            let remark = attempt.tap(cell, flagging, Lang::En);
            assert!(
                attempt.position() != before || !remark.text.is_empty(),
                "{} {cell}",
                step.picture
            );
            assert!(!(step.task == Task::Guess && flagging && attempt.is_done()));
        }
    }
}
