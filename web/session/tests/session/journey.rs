//! The whole journey on two browsers, driven by any bytes: load, resume, move, record, export and
//! import. The fuzzers share it.

use mineshaft_descent::first::Relics;
use mineshaft_descent::second::{Terms, Tool, choose};
use mineshaft_descent::stairs::Bearing;
use mineshaft_descent::{RunState, ruleset};
use mineshaft_engine::given::GivenBoard;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::variant::{GuessRule, Rubble};
use mineshaft_engine::verify::{GameResult, verify};
use mineshaft_records::modes::ALL;
use mineshaft_records::summary::Summary;
use mineshaft_rules::{Cell, GridKind, MouseEvent, Move, Spec};
use mineshaft_session::save::Slot;
use mineshaft_session::settings::{BoardType, FirstClick, Settings};
use mineshaft_session::{NewGame, Session, transfer};

use crate::device::Browser;
use crate::player::{covered, judge_guesses, layout, log_of};

const MONDAY: u32 = 20_808;
const START: u64 = 1_798_000_000_000;

/// `first` may begin with any stored data. Every two bytes are a step. Returns the games recorded.
pub fn travel(first: Browser, steps: &[u8]) -> Vec<Summary> {
    let mut browsers = [first, Browser::default()];
    let mut session = None::<Session>;
    browsers[0].record_ended();
    let mut settings = Settings::default();
    for (count, &[step, value]) in (1..).zip(steps.as_chunks().0) {
        let now = 600 * count;
        let [here, other] = &mut browsers;
        let before = here.records.clone();
        let best_streak = here.totals().best_streak;
        match (step % 32, &mut session) {
            (0, _) => {
                browsers.swap(0, 1);
                session = None;
                continue;
            }
            (1, _) => {
                let (_, faults) = here.import(other.export().as_bytes());
                // The page takes a damaged daily's save on trust, and an import does not.
                let causes = ["as many saved games", "its board is not that day"];
                let is_expected = |fault: &String| causes.iter().any(|cause| fault.contains(cause));
                assert!(faults.iter().all(is_expected), "{faults:?}");
                // A save outlives only a copy that was abandoned before it got so far.
                let history = here.history();
                for (_, saved) in transfer::summaries(&here.memory, |_| true) {
                    let copy = history.iter().find(|game| game.id == saved.id);
                    assert!(copy.is_none_or(
                        |copy| copy.result == GameResult::Unfinished && copy.time < saved.time
                    ));
                }
                assert!(here.records.starts_with(&before));
                session = None;
                continue;
            }
            (2 | 3, _) => {
                session = here.resume(Slot::all(ALL.others())[usize::from(value % 4)], count)
            }
            (4, _) | (_, None) => {
                session = Some(Session::new(
                    new_game(&settings, value),
                    ALL,
                    &settings,
                    count,
                    [START + now, now],
                ))
            }
            (5, Some(session)) => {
                settings.question_marks = value & 1 == 1;
                settings.dealing =
                    if value & 2 == 0 { BoardType::NoGuess } else { BoardType::Classic };
                settings.first_click =
                    if value & 4 == 0 { FirstClick::Safe } else { FirstClick::Dug };
                settings.guesses = GuessRule::ALL[usize::from(value / 8 % 3)];
                settings.rubble = Rubble::new(value / 128 * 20).unwrap();
                session.configure(&settings, now);
            }
            (step, Some(session)) => play(session, step, value, now),
        }
        if let Some(playing) = &mut session {
            playing.set_date(START + now, now);
            if let Some(pending) = playing.pending() {
                playing.deliver(ALL.deal(pending.request), now);
            }
            judge_guesses(playing);
            // Only stored data that was damaged can hold one game twice.
            let _ = playing.save(&here.memory, now);
            check(playing);
            session.take_if(|playing| playing.finished_log().is_some());
        }
        here.record_ended();
        assert!(here.records.starts_with(&before));
        assert!(
            here.totals().best_streak >= best_streak
                || before.iter().any(|(game, _)| game.ended > START + now)
        );
    }
    browsers.iter().flat_map(Browser::history).collect()
}

fn new_game(settings: &Settings, value: u8) -> NewGame {
    let small = Spec::new(5, 4, 3).unwrap();
    match value % 8 {
        0 => Ruleset::daily_board(MONDAY).into(),
        1 => mineshaft_descent::ruleset::daily(MONDAY).into(),
        2 => NewGame::practice(&GivenBoard::new(layout(".*.. ...*"))),
        3 => ruleset::plain(small, settings.grade).into(),
        4 => ruleset::first_edition(small, None, value.into(), Relics::all()).into(),
        5 => ruleset::second_edition(small, None, 7, Terms::of_daily((value / 8).into())).into(),
        _ => {
            let kind = GridKind::ALL[usize::from(value / 8) % GridKind::ALL.len()];
            settings.classic(small.with_kind(kind).unwrap()).into()
        }
    }
}

fn play(session: &mut Session, step: u8, value: u8, now: u64) {
    let grid = session.state().grid();
    let mut cell: Cell = grid.cell(usize::from(value) % grid.area() as usize);
    if session.state().second_edition().is_some() && step == 9 {
        let tool = Tool::ALL[usize::from(value) % Tool::ALL.len()];
        session.act(tool.act(if tool.is_aimed() { grid.index(cell) } else { 0 }), now);
    }
    if session.state().is_between_floors() && step >= 14 {
        session.act(choose(usize::from(value % 4)), now);
        session.act(mineshaft_descent::buy(usize::from(value % 4)), now);
        return drop(session.act(mineshaft_descent::take_way(usize::from(value / 4 % 3)), now));
    }
    let click = [MouseEvent::LeftPress, MouseEvent::LeftRelease];
    let buttons: &[MouseEvent] = match step {
        6 => return session.set_hidden(value & 3 == 0, now),
        7 => return session.mark_assisted(now),
        8 => return drop(session.play(Move::Mark(cell), now)),
        9 => return drop(session.activate(cell, now)),
        10 => &[MouseEvent::RightPress, MouseEvent::RightRelease],
        11 => &[MouseEvent::MiddlePress, MouseEvent::MiddleRelease],
        12 => &click[usize::from(value & 1)..][..1],
        13 => &click,
        _ => {
            let stairs = match session.state().bearing() {
                Some(Bearing::Found(stairs)) if step < 18 => Some(stairs),
                _ => None,
            };
            let is_sound = session.state().is_dealt() && verify(&log_of(session), ALL).is_ok();
            let safe = if is_sound { covered(session, false) } else { None };
            cell = stairs.or(safe).unwrap_or(cell);
            &click
        }
    };
    buttons.iter().for_each(|&button| drop(session.mouse(button, Some(cell), now)));
}

/// What verification derives is what the player saw.
fn check(session: &Session) {
    let log = log_of(session);
    let state = session.state();
    let game = match verify(&log, ALL) {
        Ok(game) => game,
        // The page takes a stored daily's boards on trust, and the records do not.
        Err(misfit) => {
            return assert_eq!(misfit.cause, mineshaft_engine::misfit::Cause::NotTheDaily);
        }
    };
    match state.report() {
        Some(report) => assert_eq!((game.time, game.score), (report.time, report.total_score)),
        None => assert_eq!((game.result, game.score), (GameResult::Unfinished, state.score())),
    }
    if let Some(floor) = game.floors.last()
        && state.is_dealt()
    {
        let mut playback = floor.recording.play();
        playback.finish();
        assert_eq!(playback.game().position(), state.position(), "{log:?}");
    }
}
