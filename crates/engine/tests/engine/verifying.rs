use mineshaft_engine::bitmap;
use mineshaft_engine::board::Grade;
use mineshaft_engine::log::{GameId, Log, path};
use mineshaft_engine::misfit::Cause::*;
use mineshaft_engine::misfit::{Cause, Misfit};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::variant::{GuessRule, Rubble};
use mineshaft_engine::verify::{GameResult, Verified, verify};
use mineshaft_rules::{Action, GridKind, Input, MouseEvent, Rng, Spec};

use crate::{MODES, Run};

/// `Cg` is `.*.*.`
const CLASSIC: &str = "classic 5x1x2 square random chance";
const ENDLESS: &str = "endless 5x1x2 square no_guess chance";

/// Semicolons end the lines.
pub fn check(ruleset: &str, lines: &str) -> Result<Verified, Misfit> {
    verify(&Log { lines: lines.replace(';', "\n"), ..Log::new(GameId(1), ruleset.parse()?) }, MODES)
}

#[test]
fn a_log_gives_its_result_time_and_score() {
    let outcome = |lines| check(CLASSIC, lines).map(|game| (game.result, game.time, game.score));
    assert_eq!(
        outcome("0 deal 0 - - Cg;300 o 2 0;800 o 4 0;900 clock;"),
        Ok((GameResult::Won, 800, 23))
    );
    assert_eq!(outcome("0 deal 0 - - Cg;300 o 1 0;"), Ok((GameResult::Lost, 300, 7)));
    assert_eq!(outcome("0 deal 0 - - Cg;900 clock;"), Ok((GameResult::Unfinished, 900, 5)));
}

#[test]
fn the_first_line_that_does_not_fit_is_named() {
    let cases: &[(&str, &str, u32, Cause)] = &[
        (CLASSIC, "0 deal 0 - - Cg;5 dance;", 2, Unreadable),
        (CLASSIC, "0 deal 0 - - Cg;5 o 2 0", 2, Unreadable),
        (CLASSIC, "0 date 9999999999999;", 1, ImpossibleDate),
        (CLASSIC, "0 deal 0 - - Cg;9 o 2 0;8 o 4 0;", 3, TimeRunsBack),
        (CLASSIC, "0 deal 0 - - Cg;1 o 1 0;2 o 2 0;", 3, AfterTheEnd),
        (CLASSIC, "0 o 0 0;", 1, ImpossibleMove),
        (CLASSIC, "0 deal 0 - - Cg;1 o 0 0;", 2, ImpossibleMove),
        (CLASSIC, "0 deal 0 - - Cg;1 o 4000000000 0;", 2, ImpossibleMove),
        (CLASSIC, "0 deal 1 - - Cg;", 1, ImpossibleDeal),
        (CLASSIC, "0 deal 0 - - Ag;", 1, ImpossibleDeal),
        (CLASSIC, "0 deal 0 - - Cg;0 deal 2 - - Cg;", 2, ImpossibleDeal),
        (CLASSIC, "0 deal 0 - - Cg;1 descend;", 2, StairsNotFound),
        (CLASSIC, "0 daily 20808;", 1, NotTheDaily),
        ("classic 5x1x2 square random:opening chance", "0 deal 0 - - Cg;", 1, ImpossibleDeal),
        ("classic 5x1x2 square given chance", "layout Cg;", 1, ImpossibleDeal),
        (ENDLESS, "0 deal 0 0 3 Cg;", 1, ImpossibleDeal),
        (ENDLESS, "0 deal 0 0 2 Cg;1 descend;", 2, StairsNotFound),
        (ENDLESS, "0 deal 0 0 2 Cg;1 o 2 0;2 descend;2 deal 0 0 5 AAAQ;", 4, ImpossibleDeal),
        (
            "endless 9x9x10 square no_guess chance",
            "0 deal 0 0 5 AAAAAAAAAAAAAAA;",
            1,
            ImpossibleDeal,
        ),
        ("endless 5x1x2 square random chance", "", 0, ImpossibleRuleset),
        ("classic 5x1x2 square no_guess mercy", "", 0, ImpossibleRuleset),
        ("classic 5x1x2 square+rubble:20 random chance", "", 0, ImpossibleRuleset),
        ("classic 5x1x2 torus random chance", "", 0, ImpossibleRuleset),
        ("endless 5x1x2 hex no_guess chance", "", 0, ImpossibleRuleset),
        ("classic 5x1x2 square no_guess chance", "0 deal 0 0 - CgQ;", 1, ImpossibleDeal),
    ];
    for &(ruleset, lines, line, cause) in cases {
        assert_eq!(check(ruleset, lines).err(), Some(Misfit { line, cause }), "{lines}");
    }
}

#[test]
fn a_daily_must_have_its_own_days_mines() {
    let mut monday = Run::new(Ruleset::daily_board(20_808));
    monday.deal(0);
    let next_monday = Log { ruleset: Ruleset::daily_board(20_815), ..monday.log };
    assert_eq!(verify(&next_monday, MODES).err(), Some(Misfit { line: 1, cause: NotTheDaily }));
}

#[test]
fn a_path_counts_only_if_it_makes_the_same_moves_at_the_same_times() {
    let clicks = |second_dig: u32, x: i32| {
        let dig = |time, x| Input { time, action: Action::Open, x, y: 0 };
        let trail = bitmap::to_text(&path::encode(&[dig(0, 0), dig(1, 0), dig(second_dig, x)]));
        let game =
            check(CLASSIC, &format!("0 deal 0 - - Cg;300 trail {trail};300 o 2 0;")).unwrap();
        (game.floors[0].figures.time, game.floors[0].figures.clicks.total())
    };
    assert_eq!([clicks(300, 32), clicks(2, 32), clicks(300, 64)], [(300, 3), (300, 2), (300, 2)]);
}

#[test]
fn every_ruleset_reads_back_from_its_words() {
    let rulesets = [
        Ruleset::random(Spec::HARD, false),
        Ruleset::random(Spec::HARD, true),
        Ruleset::no_guess(Spec::EASY, None),
        mineshaft_descent::ruleset::plain(Spec::EASY, Some(Grade::Evil)),
        Ruleset::practice(Spec::NORMAL),
        mineshaft_descent::ruleset::daily(20_812),
        Ruleset::no_guess(Spec::levels(GridKind::Hex)[0], None)
            .with_rubble(Rubble::new(20).unwrap()),
        Ruleset::random(Spec::HARD, false).with_guesses(GuessRule::Strict),
    ];
    assert_eq!(rulesets.map(|ruleset| ruleset.to_string().parse()), rulesets.map(Ok));
    assert_eq!(rulesets[3].to_string(), "endless 9x9x10 square no_guess:evil chance");
    assert_eq!(rulesets[6].to_string(), "classic 8x8x11 hex+rubble:20 no_guess chance");
}

#[test]
fn any_inputs_survive_their_encoding() {
    let mut rng = Rng::new(1);
    let mut time = 0;
    let inputs: Vec<Input> = (0..2_000)
        .map(|_| {
            let range = [4, 16, 300, u32::MAX][rng.below(4) as usize];
            time += rng.below(range.min(100_000));
            let action = [Action::Mouse(MouseEvent::Move), Action::Revive][rng.below(2) as usize];
            Input { time, action, x: rng.below(range) as i32, y: rng.below(range) as i32 }
        })
        .collect();
    let mut back = Vec::new();
    assert_eq!((path::decode(&path::encode(&inputs), &mut back), back), (Some(()), inputs));
}

#[test]
fn a_daily_is_dealt_by_the_edition_in_its_ruleset_and_not_by_its_date() {
    // The first Sunday of the new edition.
    let rulesets = [Ruleset::first_daily_board(20_856), Ruleset::daily_board(20_856)];
    let words = rulesets.map(String::from);
    assert_eq!(
        words,
        ["square", "deep:0"].map(|word| format!("classic 30x16x99 {word} daily:20856 chance"))
    );
    let logs = words.map(|words| {
        let mut run = Run::new(words.parse().unwrap());
        run.deal(0);
        run.log
    });
    assert!(logs.iter().all(|log| verify(log, MODES).is_ok()));
    let swapped = Log { ruleset: rulesets[1], ..logs[0].clone() };
    assert!(verify(&swapped, MODES).is_err());
    assert!("classic 30x16x99 deep:0 daily:20849 chance".parse::<Ruleset>().is_err());
}
