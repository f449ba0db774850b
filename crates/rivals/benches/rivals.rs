//! The bots' times beside the medal times, and the real replays in a folder beside both.

use std::fs;

use mineshaft_engine::dealing::Dealt;
use mineshaft_engine::hidden::Deal;
use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::mode::Modes;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::verify::{GameResult, verify};
use mineshaft_formats::Content;
use mineshaft_rivals::bot::Bot;
use mineshaft_rivals::medal::MedalTimes;
use mineshaft_rules::{Cell, Move, Outcome, Recording, Spec, Status};

const BOARDS: u64 = 300;
/// The champion plays each replay's board this often.
const TRIES: u64 = 20;

fn main() {
    println!("| Board | Gold | Each bot's median seconds and losses, slowest first |");
    for spec in [Spec::EASY, Spec::NORMAL, Spec::HARD] {
        no_guess_boards(spec);
    }
    match std::env::args().skip(1).find(|word| !word.starts_with('-')) {
        Some(folder) => replays(&folder),
        None => println!("No folder of replays was given."),
    }
}

fn no_guess_boards(spec: Spec) {
    let ruleset = Ruleset::no_guess(spec, None);
    let (state, _) = Log::new(GameId(0), ruleset).play(Modes::CLASSIC).expect("it is empty");
    let deal = |seed| state.deal_request(Cell::new(4, 4), seed).deal_classic().ok();
    let boards = Vec::from_iter((0..BOARDS).filter_map(deal));
    let gold =
        boards.iter().filter_map(|dealt| Some(MedalTimes::of_deal(dealt, spec.grid())?.gold));
    let bots = Bot::ALL.map(|bot| {
        let games = (0..).zip(&boards);
        let wins = Vec::from_iter(games.filter_map(|(seed, dealt)| win(bot, seed, ruleset, dealt)));
        let losses = 100 * (boards.len() - wins.len()) / boards.len();
        format!("{:.1}, {losses}%", median(wins))
    });
    println!("| {spec} | {:.1} | {} |", median(gold.collect()), bots.join(" | "));
}

fn replays(folder: &str) {
    println!("| Board | 3BV | The player | Gold | The champion bot |");
    let files = fs::read_dir(folder).expect("the folder can be read");
    let read =
        |file: fs::DirEntry| match mineshaft_formats::read(&fs::read(file.path()).ok()?, None) {
            Ok((_, Content::Replay(replay))) => Some(replay),
            _ => None,
        };
    let rows = files.flatten().filter_map(read).filter_map(|replay| row(&replay.recording));
    let mut rows = Vec::from_iter(rows);
    rows.sort();
    // Some files are one game in several formats.
    rows.dedup();
    rows.iter().for_each(|row| println!("{row}"));
}

/// `None` unless it is a win on one of the three tournament boards.
fn row(recording: &Recording) -> Option<String> {
    let figures = recording.figures();
    let is_tournament = [Spec::TOURNAMENT, Spec::NORMAL, Spec::HARD].contains(&figures.spec);
    if figures.status != Status::Won || !is_tournament {
        return None;
    }
    let start = recording.play().find_map(|turn| match (turn.made, turn.outcome) {
        (Some(Move::Open(cell)), Outcome::Opened(_)) => Some(cell),
        _ => None,
    })?;
    let layout = recording.layout.clone();
    let gold = f64::from(MedalTimes::of(&layout, start)?.gold) / 1000.0;
    let dealt = Deal { layout, start, grade: None, stairs: None, digs: None }.seal();
    let ruleset = Ruleset::random(figures.spec, false);
    // The player's guesses came off, so the bot plays on after any mine.
    let time =
        |seed| Some(Bot::Champion.play(GameId(seed), ruleset, &dealt, u32::MAX)?.moves().last()?.0);
    let champion = median((0..TRIES).filter_map(time).collect());
    let seconds = figures.seconds();
    Some(format!(
        "| {} | {} | {seconds:.1} | {gold:.1} | {champion:.1} |",
        figures.spec, figures.bbbv
    ))
}

/// The time of a game that the bot wins.
fn win(bot: Bot, seed: u64, ruleset: Ruleset, dealt: &Dealt) -> Option<u32> {
    let log = bot.play(GameId(seed), ruleset, dealt, 1)?.log(1);
    let game = verify(&log, Modes::CLASSIC).expect("a bot keeps the rules");
    (game.result == GameResult::Won).then_some(game.time as u32)
}

/// In seconds.
fn median(mut times: Vec<u32>) -> f64 {
    times.sort_unstable();
    times.get(times.len() / 2).map_or(f64::NAN, |&time| f64::from(time) / 1000.0)
}
