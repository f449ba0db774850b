use mineshaft_coach::advice::{Advice, Mark};
use mineshaft_coach::habits::{self, Digest, Habit, Sightings, Trend};
use mineshaft_coach::idea::Idea;
use mineshaft_coach::review::{self, Naming, Review, Verdict};
use mineshaft_engine::clues::Clues;
use mineshaft_engine::variant::GuessRule;
use mineshaft_rules::{Action, Cell, Game, Input, KeepClear, Layout, Move, Recording, Rng, Spec};
use mineshaft_solver::{Budget, analyze};
use mineshaft_text::Lang;

use crate::game;

const ONE_TWO_ONE: &str = "*.....* ##*#*## ###*###";
/// The two cells at the left are a coin flip, though those at the right risk far less.
const COIN_FLIP: &str = "*..*#### #..*###*";

fn verdicts(picture: &str, moves: &str) -> String {
    let moves = Review::of(&game(picture, moves)).moves;
    let names =
        moves.iter().map(|made| match made.proof.filter(|_| made.verdict == Verdict::Proved) {
            Some(proof) => proof.reason.idea.key(),
            None => made.verdict.key(),
        });
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn each_loss_gets_its_cause_in_one_sentence() {
    let cases = [
        ("*#*# #.##", "f1,0 f2,1 c1,1", "The flag at (1,0) was wrong, so the chord opened a mine."),
        (ONE_TWO_ONE, "o2,1", "The cell at (2,1) was provably a mine (1-2-1 pattern)."),
        (
            ONE_TWO_ONE,
            "o0,0",
            "A needless guess: it risked 50%, while (1,1) was provably safe (1-2-1 pattern).",
        ),
        (
            ".*###### ########",
            "o1,0",
            "A needless guess: it risked 33%, while (2,0) was provably safe (Mine count).",
        ),
        (
            ".*###### ######## #######*",
            "o1,0",
            "A poor guess: it risked 33%, while (3,0) risked only 5%.",
        ),
        // In a strip, no number tells a column's cells apart, so the 8% guesses win no more.
        (
            ".*###### #######*",
            "o1,0",
            "Plain bad luck: you had to guess, and 33% was a fair risk to take.",
        ),
        (
            ".*###### #######*",
            "o7,1",
            "Plain bad luck: these cells needed a guess sooner or later, and 8% was a fair risk to take.",
        ),
        (
            "*### ####",
            "o0,0",
            "Plain bad luck: these cells needed a guess sooner or later, and 13% was a fair risk to take.",
        ),
        (
            COIN_FLIP,
            "o0,0",
            "Plain bad luck: these cells needed a guess sooner or later, and 50% was a fair risk to take.",
        ),
    ];
    for (picture, moves, sentence) in cases {
        let recording = game(picture, moves);
        let quick = review::loss(&recording, Clues::NONE).unwrap().0;
        let review = Review::of(&recording);
        assert_eq!(
            [&quick, review.loss().unwrap()]
                .map(|loss| loss.explain(Lang::En, Naming::Coordinates)),
            [sentence; 2]
        );
    }
    assert_eq!(review::loss(&game(ONE_TWO_ONE, "o3,1"), Clues::NONE), None);
}

#[test]
fn a_pattern_is_credited_once_with_flags_or_without() {
    assert_eq!(verdicts(ONE_TWO_ONE, "f2,1 f4,1 c3,0 c3,0"), "1-2-1 single single wasted");
    assert_eq!(verdicts(ONE_TWO_ONE, "o3,1 o1,1 o5,1"), "1-2-1 single single");
}

#[test]
fn flags_are_judged_and_a_chord_takes_their_risk() {
    assert_eq!(verdicts(ONE_TWO_ONE, "f3,1 f3,1 f0,0"), "wrong_flag wasted unproved_flag");
    let review = Review::of(&game("*#*### #.###*", "f0,0 f2,0 c1,1"));
    assert_eq!(review.moves[2].verdict, Verdict::PoorGuess);
    assert!(
        review.moves[2]
            .explain(Lang::En, Naming::Coordinates)
            .starts_with("This chord relied on an unproved flag at (0,0)")
    );
    assert!((review.survival() - 0.1).abs() < 1e-12);
}

#[test]
fn a_coin_flip_that_must_come_is_no_mistake_however_early() {
    let with_safe_cell = "*..*.### #..*.##*";
    assert_eq!(
        [COIN_FLIP, with_safe_cell].map(|picture| verdicts(picture, "o0,1")),
        ["forced_guess"; 2]
    );
    let lost = Review::of(&game(with_safe_cell, "o0,0"));
    assert_eq!((lost.loss().unwrap().verdict, lost.accuracy()), (Verdict::ForcedGuess, Some(1.0)));
}

#[test]
fn a_chord_on_a_guessed_flag_has_one_verdict_whether_it_lives_or_dies() {
    let picture = "*..*.### #..*.##*";
    let chords = ["f0,0 c1,0", "f0,1 c1,0"].map(|moves| Review::of(&game(picture, moves)).moves[1]);
    assert_eq!(
        chords.map(|chord| (chord.verdict, chord.exploded)),
        [(Verdict::ForcedGuess, false), (Verdict::ForcedGuess, true)]
    );
    assert_eq!(chords[1].cause_key(), "wrong_flag");
    assert!(
        chords[1]
            .explain(Lang::En, Naming::Turned)
            .contains("the flag at row 1, column 2 was wrong")
    );
}

#[test]
fn a_hint_goes_straight_to_a_guess_that_is_forced() {
    let recording = game(COIN_FLIP, "o0,1");
    let advice =
        Advice::of(&recording.play().game().position(), Cell::new(2, 0), Lang::En).unwrap();
    assert_eq!((advice.mines, advice.glance.marks[0].1), (vec![], Mark::Guess));
}

#[test]
fn each_cell_of_a_long_coin_flip_is_an_unavoidable_guess() {
    for x in [0, 1, 3, 4] {
        let review = Review::of(&game("..... *#**# ##### ##### ####*", &format!("o{x},1")));
        assert_eq!(
            (review.moves[0].verdict, review.moves[0].unavoidable),
            (Verdict::ForcedGuess, true)
        );
    }
}

#[test]
fn the_best_guess_is_never_poor() {
    // The last cell risks 24% and another 13%, but it wins 176 of the 496 layouts to that one's 166.
    let moves = "o0,0 o2,0 o0,1 o0,2 o1,2 o3,4 o4,1";
    assert!(verdicts("###** #**#* ##### #**## ####*", moves).ends_with(" forced_guess"));
    for seed in 0..300 {
        let spec = Spec::new(6, 6, 11).unwrap();
        let start = Cell::new(0, 0);
        let layout = Layout::deal(spec, KeepClear::Cell(start), &mut Rng::new(seed));
        let mut recording = Recording::new(layout.clone());
        let mut game = Game::new(layout);
        while !game.status().is_over() {
            let cell = analyze(&game.position(), Budget::default()).unwrap().best().unwrap();
            let [x, y] = [cell.x, cell.y].map(|along| 16 * along as i32);
            recording.inputs.push(Input { time: 0, action: Action::Open, x, y });
            game.apply(Move::Open(cell));
        }
        assert!(
            Review::of(&recording).moves.iter().all(|made| !made.verdict.is_mistake()),
            "seed {seed}"
        );
    }
}

#[test]
fn accuracy_survival_and_pauses_sum_the_game_up() {
    let review = Review::of(&game(ONE_TWO_ONE, "o6,1 ~o3,1 o3,1 o1,1"));
    assert_eq!((review.accuracy(), review.survival()), (Some(1.0 - 1.0 / 3.0), 0.5));
    assert_eq!(review.pauses.len(), 1);
    assert!(
        review.pauses[0]
            .explain(&review, Lang::En, Naming::RowAndColumn)
            .starts_with("A pause of 5.0 s, while row 2, column ")
    );
}

#[test]
fn verdicts_agree_with_a_fresh_analysis_of_each_position() {
    for seed in 0..150 {
        let mut rng = Rng::new(seed);
        let layout = Layout::deal(Spec::new(8, 8, 13).unwrap(), KeepClear::Nothing, &mut rng);
        let mut recording = Recording::new(layout.clone());
        let mut game = Game::new(layout);
        let mut expected = Vec::new();
        while !game.status().is_over() {
            let position = game.position();
            let analysis = analyze(&position, Budget::default()).unwrap();
            let covered = game.grid().cells().filter(|&cell| game.tile(cell).can_open());
            let cell =
                if rng.below(6) == 0 { rng.choose(covered) } else { analysis.best() }.unwrap();
            expected.push((analysis.probability(cell).unwrap(), analysis.safe().is_empty()));
            recording.inputs.push(Input {
                time: 0,
                action: Action::Open,
                x: 16 * cell.x as i32,
                y: 16 * cell.y as i32,
            });
            game.apply(Move::Open(cell));
        }
        for (made, (risk, is_stuck)) in Review::of(&recording).moves.iter().zip(expected).skip(1) {
            assert!((made.risk - risk).abs() < 1e-9, "seed {seed}");
            let fits = match made.verdict {
                Verdict::Proved => risk == 0.0,
                Verdict::KnownMine => risk == 1.0,
                Verdict::NeedlessGuess => !is_stuck && !made.unavoidable,
                Verdict::ForcedGuess => is_stuck || made.unavoidable,
                verdict => verdict == Verdict::PoorGuess && is_stuck,
            };
            assert!(fits, "seed {seed}: {made:?}");
        }
    }
}

#[test]
fn habits_wait_for_enough_games_and_then_show_a_trend() {
    let digest = |moves| {
        let mut digest = Digest::default();
        digest.add(&Review::of(&game(ONE_TWO_ONE, moves)));
        digest
    };
    let slow = digest("o6,1 ~o3,1");
    let quick = digest("o6,1 o3,1");
    let miss = digest("o2,1");
    assert_eq!(Habit::of(&vec![slow.clone(); 4]), []);
    assert_eq!(Habit::of(&vec![slow.clone(); 6])[0].trend, None);
    let games = [vec![slow; 6], vec![quick; 6]].concat();
    let habit = Habit::of(&games)[0];
    assert_eq!((habit.idea, habit.trend), (Idea::OneTwoOne, Some(Trend::Faster)));
    assert_eq!(habit.sightings, Sightings { found: 12, thought: 30_600, missed: 12 });
    assert_eq!(
        [1, 6].map(|games| habits::weak(&vec![miss.clone(); games])),
        [vec![], vec![Idea::OneTwoOne]]
    );
}

#[test]
fn a_guess_that_a_rule_decides_is_not_given_odds() {
    let judged = |picture, moves, rule| {
        let made = *Review::of(&game(picture, moves)).under(rule).moves.last().unwrap();
        (made.verdict, made.risk, made.explain(Lang::En, Naming::Coordinates))
    };
    let spared = "You had to guess, so under Mercy this move could not lose.".into();
    let poor_by_chance = judged(".*###### ######## #######*", "o0,1", GuessRule::Mercy);
    assert_eq!(poor_by_chance, (Verdict::ForcedGuess, 0.0, spared));
    let (_, risk, sentence) = judged(ONE_TWO_ONE, "o0,0", GuessRule::Strict);
    assert!(risk == 1.0 && sentence.starts_with("Under Strict"), "{sentence}");
    let (_, risk, sentence) = judged(ONE_TWO_ONE, "o0,0", GuessRule::Mercy);
    assert!(risk == 0.5 && sentence.starts_with("Mercy does not spare"), "{sentence}");
}
