use std::collections::BTreeMap;

use mineshaft_engine::act::Act;
use mineshaft_engine::guess::relay;
use mineshaft_engine::misfit::{Cause, Misfit};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::variant::GuessRule;
use mineshaft_engine::variant::GuessRule::*;
use mineshaft_engine::verify::{GameResult, verify};
use mineshaft_rules::{
    Cell, Game, Grid, GridKind, Layout, Move, Position, Rng, Spec, Status, Tile,
};
use mineshaft_solver::{Budget, analyze};

use crate::verifying::check;
use crate::{MODES, Run};

/// `#` covered, `F` flag, and digits.
fn view(mines: u32, picture: &str) -> Position {
    let rows: Vec<&[u8]> = picture.split_whitespace().map(str::as_bytes).collect();
    let grid = Grid::new(rows[0].len() as u32, rows.len() as u32).unwrap();
    let mut view = Position::covered(grid, mines);
    for cell in grid.cells() {
        match rows[cell.y as usize][cell.x as usize] {
            b'#' => {}
            b'F' => view.set(cell, Tile::Flag),
            digit => view.set(cell, Tile::Open(digit - b'0')),
        }
    }
    view
}

/// Every game that looks like `view`.
fn games(view: &Position) -> Vec<Game> {
    let grid = view.grid();
    let covered: Vec<Cell> = grid.cells().filter(|&cell| !view.tile(cell).is_opened()).collect();
    let choices = (0..1_u32 << covered.len()).filter(|bits| bits.count_ones() == view.mines());
    let game = |bits: u32| {
        let mines = (0..).zip(&covered).filter(|(bit, _)| bits >> bit & 1 == 1).map(|(_, &c)| c);
        Game::from_position(Layout::new(grid, mines).unwrap(), view)
    };
    choices.filter_map(game).collect()
}

fn play(rule: GuessRule, game: &Game, made: Move, rng: &mut Rng, budget: Budget) -> Game {
    let mut game = game.clone();
    if let Some(layout) = relay(rule, &game, made, rng, budget) {
        assert!(game.relay(layout), "the new mines fit all that was seen");
    }
    game.apply(made);
    game
}

#[derive(Debug, PartialEq)]
enum Fate {
    Survives,
    Loses,
    Luck,
}

/// What each rule makes of a move, over every layout that fits the view.
fn fates(view: &Position, made: Move) -> [Fate; 3] {
    GuessRule::ALL.map(|rule| {
        let games = games(view);
        let mut rng = Rng::new(1);
        let played = games.iter().map(|game| play(rule, game, made, &mut rng, Budget::default()));
        let played: Vec<Game> = played.collect();
        match played.iter().filter(|game| game.status() == Status::Lost).count() {
            0 => Fate::Survives,
            lost if lost == games.len() => Fate::Loses,
            _ => {
                assert!(games.iter().zip(&played).all(|(a, b)| a.layout() == b.layout()));
                Fate::Luck
            }
        }
    })
}

fn dig(x: u32, y: u32) -> Move {
    Move::Open(Cell::new(x, y))
}

#[test]
fn each_rule_follows_its_row_of_the_table() {
    use Fate::*;
    let nothing_safe = view(2, "1### ####");
    assert_eq!(fates(&nothing_safe, dig(1, 0)), [Luck, Survives, Survives]);
    assert_eq!(fates(&nothing_safe, dig(3, 1)), [Luck, Survives, Survives]);

    let something_safe = view(2, "####### 11#####");
    assert_eq!(fates(&something_safe, dig(2, 0)), [Survives, Survives, Survives]);
    assert_eq!(fates(&something_safe, dig(5, 0)), [Luck, Luck, Loses]);

    let certain_mine = view(2, "1####");
    assert_eq!(fates(&certain_mine, dig(1, 0)), [Loses, Loses, Loses]);
}

#[test]
fn an_unavoidable_guess_is_forced_even_while_another_cell_is_safe() {
    let early = view(4, "#3F3### #3F3#1#");
    assert!(!analyze(&early, Budget::default()).unwrap().safe().is_empty());
    assert_eq!(fates(&early, dig(0, 0)), [Fate::Luck, Fate::Survives, Fate::Survives]);
}

#[test]
fn a_chord_over_a_guessed_flag_is_a_guess() {
    let chord = |x, y| Move::Chord(Cell::new(x, y));
    assert_eq!(
        fates(&view(2, "1F## ####"), chord(0, 0)),
        [Fate::Luck, Fate::Survives, Fate::Survives]
    );
    assert_eq!(
        fates(&view(2, "F###### 11#####"), chord(0, 1)),
        [Fate::Luck, Fate::Luck, Fate::Loses]
    );
}

#[test]
fn the_mines_end_uniform_among_the_layouts_that_fit_the_view_and_the_verdict() {
    let cases = [
        (Mercy, view(3, "1#### ###2#"), dig(1, 1), false),
        (Mercy, view(3, "1F### #####"), Move::Chord(Cell::new(0, 0)), false),
        (Strict, view(3, "###### 11####"), dig(4, 0), true),
        (Strict, view(4, "####F## 11###2F"), Move::Chord(Cell::new(5, 1)), true),
    ];
    for (rule, view, made, loses) in cases {
        let games = games(&view);
        let mut rng = Rng::new(2);
        let mines = |game: &Game| game.layout().mines().collect::<Vec<_>>();
        let ends_right = |game: &&Game| {
            (play(Chance, game, made, &mut Rng::new(0), Budget::default()).status() == Status::Lost)
                == loses
        };
        let mut counts: BTreeMap<_, u32> =
            games.iter().filter(ends_right).map(|g| (mines(g), 0)).collect();
        assert!(counts.len() > 5 && counts.len() < games.len());
        for game in games.iter().cycle().take(400 * games.len()) {
            let played = play(rule, game, made, &mut rng, Budget::default());
            *counts.get_mut(&mines(&played)).expect("it fits the verdict") += 1;
        }
        // Chi-squared, with a bound of four standard deviations.
        let each = 400.0 * games.len() as f64 / counts.len() as f64;
        let freedom = counts.len() as f64 - 1.0;
        let chi: f64 = counts.values().map(|&count| (f64::from(count) - each).powi(2) / each).sum();
        assert!(chi < freedom + 4.0 * (2.0 * freedom).sqrt(), "{made:?}: {chi} of {freedom}");
    }
}

#[test]
fn past_the_budget_the_player_gets_the_benefit() {
    let view = view(4, "######## 11#2#2##");
    let mut rng = Rng::new(3);
    assert!(!analyze(&view, Budget::steps(1)).unwrap().is_exact());
    for game in games(&view) {
        let played = |rng: &mut Rng, budget| play(Strict, &game, dig(4, 0), rng, budget).status();
        assert_eq!(played(&mut rng, Budget::default()), Status::Lost);
        assert_ne!(played(&mut rng, Budget::steps(1)), Status::Lost);
    }
}

#[test]
fn sound_play_wins_every_game_on_every_grid_and_its_log_verifies() {
    let mut relays = 0;
    for (seed, &kind) in (0..40).zip(GridKind::ALL.iter().cycle()) {
        let board = Spec::new(9, 9, 22).unwrap().with_kind(kind).unwrap();
        let rule = [Mercy, Strict][seed as usize % 2];
        let mut run = Run::new(Ruleset::random(board, false).with_guesses(rule));
        run.deal(seed);
        while !run.state.is_board_over() {
            let view = run.state.position();
            let made = Move::Open(analyze(&view, Budget::default()).unwrap().best().unwrap());
            let ruling = run.state.guess_request(made, seed).map(|asked| asked.answer().unwrap());
            run.act(ruling.map_or(Act::Move(made), |ruling| ruling.act(made)));
        }
        assert_eq!(
            verify(&run.log, MODES).map(|game| game.result),
            Ok(GameResult::Won),
            "{kind} {seed}"
        );
        relays += run.log.lines.matches(" relay ").count();
    }
    assert!(relays > 10);
}

#[test]
fn a_log_verifies_only_if_its_rule_allowed_each_answer() {
    // `Cg` is `.*.*..`, `Eg` is `.*..*.` and `BQ` is `*.*...`.
    let result = |rule, lines| {
        check(&format!("classic 6x1x2 square random {rule}"), lines).map(|game| game.result)
    };
    let broken = |line| Err(Misfit { line, cause: Cause::GuessRuleBroken });
    let spared = "0 deal 0 - - Cg;1 relay Eg o 3 0;";
    assert_eq!(result("mercy", spared), Ok(GameResult::Unfinished));
    assert_eq!(result("chance", spared), broken(2));
    // A forced guess that lost, a needless answer, and mines that the first number rules out.
    assert_eq!(result("mercy", "0 deal 0 - - Cg;1 o 3 0;"), broken(2));
    assert_eq!(result("mercy", "0 deal 0 - - Cg;1 relay Eg o 2 0;"), broken(2));
    assert_eq!(result("mercy", "0 deal 0 - - Cg;1 relay BQ o 3 0;"), broken(2));

    // After the second dig the row is `1#1###`, where the fourth cell is safe.
    let lucky = "0 deal 0 - - Eg;1 o 2 0;2 o 5 0;";
    let punished = "0 deal 0 - - Eg;1 o 2 0;2 relay Ig o 5 0;";
    let rescued = "0 deal 0 - - Eg;1 o 2 0;2 relay Ig o 4 0;";
    assert_eq!(
        [result("mercy", lucky), result("strict", lucky)],
        [Ok(GameResult::Unfinished), broken(3)]
    );
    assert_eq!(
        [result("mercy", punished), result("strict", punished)],
        [broken(3), Ok(GameResult::Lost)]
    );
    assert_eq!([result("mercy", rescued), result("strict", rescued)], [broken(3), broken(3)]);
}
