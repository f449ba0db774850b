//! The result of a ranked game that has ended.

use mineshaft_engine::board::Level;
use mineshaft_engine::log::{Line, Log, readable_lines};
use mineshaft_engine::verify::{GameResult, verify};
use mineshaft_engine::{Date, Millis, TIME_LIMIT};
use mineshaft_protocol::club::{Contest, Status};

use crate::limits::LAG_ALLOWANCE;
use crate::store::StoredGame;

/// On Easy, Normal and Hard, a game with more 3BV a second than this is held.
const FASTEST: [f64; 3] = [13.0, 9.0, 7.0];
/// A run is held if it has more moves a second than this.
const FASTEST_MOVES: u64 = 12;

/// `elapsed` is the server's clock as the game `ended`.
pub fn pass(game: &mut StoredGame, ended: Date, elapsed: Millis, is_refused: bool) {
    let StoredGame { summary, log, .. } = game;
    let seen = elapsed.saturating_sub(LAG_ALLOWANCE).min(TIME_LIMIT);
    log.ended = Some(ended);
    game.expires = None;
    summary.time = seen;
    let verified = if is_refused { None } else { verify(log, mineshaft_records::modes::ALL).ok() };
    let Some(verified) = verified else {
        summary.status = Status::Refused;
        return;
    };
    summary.time = verified.time.max(seen);
    summary.bbbv = verified.floors.iter().map(|floor| floor.figures.bbbv).sum();
    let is_superhuman = if summary.contest == Contest::Run {
        // A winner who rides up must stand above those who died on the same floor.
        let is_leaving = |line: Line| line == Line::Act(mineshaft_descent::second::leave());
        let has_left = readable_lines(&log.lines).any(is_leaving);
        summary.depth = verified.floors.len() as u32 + u32::from(has_left);
        let is_move = |line: &Line| matches!(line, Line::Act(act) if act.is_move());
        1_000 * readable_lines(&log.lines).filter(is_move).count() as u64
            > FASTEST_MOVES * seen.max(1_000)
    } else {
        FASTEST
            .get(Level::of(log.ruleset.board()) as usize)
            .is_some_and(|&most| summary.rate() > most)
    };
    summary.status = match verified.result {
        GameResult::Lost if summary.depth == 0 => Status::Lost,
        GameResult::Unfinished if summary.depth == 0 => Status::Abandoned,
        _ if is_superhuman => Status::Held,
        _ => Status::Ranked,
    };
    if verified.result == GameResult::Won && summary.time > verified.time {
        delay_last_line(log, summary.time);
    }
}

/// So that the replay shows the time that was ranked.
fn delay_last_line(log: &mut Log, time: Millis) {
    let start = log.lines.trim_end().rfind('\n').map_or(0, |feed| feed + 1);
    let digits = log.lines[start..].find(' ').unwrap_or(0);
    log.lines.replace_range(start..start + digits, &time.to_string());
}
