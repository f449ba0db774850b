//! Chooses the campaign's puzzles by measure, and writes them to the file that its argument names.

mod plans;
mod shapes;

use std::sync::Mutex;
use std::{env, fs, io, thread};

use mineshaft_puzzles::campaign::{Idea, Stage};
use mineshaft_puzzles::formats::json;
use mineshaft_puzzles::generate::Preference;
use mineshaft_puzzles::{Assessment, Budget, Kind, Puzzle, Solving};

use self::plans::Plan;

/// With its title and its conclusion, a hint then has at most 12 lines.
const LONGEST_PROOF: usize = 10;
const POINTS_FOR_A_STOP: u32 = 20;
const TRIES_FOR_A_STOP: usize = 300;

fn main() -> io::Result<()> {
    let target = env::args().nth(1).ok_or(io::Error::other("give the file to write"))?;
    let waiting = Mutex::new(Stage::all().enumerate());
    let chosen = Mutex::new(Vec::new());
    let work = || {
        while let Some((index, stage)) = waiting.lock().ok().and_then(|mut stages| stages.next()) {
            let line = json::write(&choose(stage, index as u64)) + "\n";
            chosen.lock().unwrap().push((index, line));
        }
    };
    let cores = thread::available_parallelism()?.get();
    thread::scope(|scope| (0..cores).for_each(|_| _ = scope.spawn(work)));
    let mut chosen = chosen.into_inner().unwrap();
    chosen.sort();
    fs::write(target, String::from_iter(chosen.into_iter().map(|(_, line)| line)))
}

/// The first that meets its plan.
fn choose(stage: Stage, index: u64) -> Puzzle {
    let Plan { recipe, stops, most_given } = plans::of(stage);
    let preference = Preference {
        score: &score,
        enough: POINTS_FOR_A_STOP * stops.start(),
        tries: TRIES_FOR_A_STOP * *stops.start() as usize,
    };
    for attempt in 0.. {
        let Ok(puzzle) = recipe.generate_with(index << 32 | attempt, Some(&preference)) else {
            continue;
        };
        let found = Assessment::of(&puzzle).stops;
        if stops.contains(&found)
            && puzzle.given.len() <= most_given
            && needs(&puzzle, stage.chapter().idea)
            && has_short_proofs(&puzzle)
        {
            println!("{}: {found} stops, after {} attempts", stage.key(), attempt + 1);
            return puzzle;
        }
    }
    unreachable!("the attempts never end")
}

/// Of two with the same stops, it prefers the one that spreads them more evenly, since that is nearer to
/// having one more.
fn score(mut solving: Solving) -> u32 {
    let cells = solving.position().unknown().count();
    let mut before = cells;
    let mut stops = 0;
    let mut squares = 0;
    loop {
        solving.follow_single_clues();
        let left = solving.position().unknown().count();
        squares += (before - left).pow(2);
        before = left;
        if left == 0 {
            let unevenness = 2 * POINTS_FOR_A_STOP as usize * squares / cells.pow(2).max(1);
            return POINTS_FOR_A_STOP * stops
                + (POINTS_FOR_A_STOP - 1).saturating_sub(unevenness as u32);
        }
        stops += 1;
        let certain = solving.position().certain(&mut { Budget::WHOLE_PUZZLE });
        certain.findings.iter().for_each(|finding| solving.reveal(finding.place));
    }
}

/// Whether it would be unfair without its chapter's idea.
fn needs(puzzle: &Puzzle, idea: Idea) -> bool {
    let mut without = puzzle.clone();
    match idea {
        Idea::Overlaps => return true,
        Idea::Extra(_) => without.clues.retain(|clue| clue.cells.is_none()),
        Idea::Rule(rule) => without.rules.retain(|&other| other != rule),
        Idea::Kinds([Kind::Together, ..]) => {
            without.clues.iter_mut().for_each(|clue| clue.kind = Kind::Count)
        }
        Idea::Kinds(kinds) => without.clues.retain(|clue| !kinds.contains(&clue.kind)),
    }
    !Assessment::of(&without).is_fair()
}

/// For a player who follows each hint, and for one who settles all that is certain each time.
fn has_short_proofs(puzzle: &Puzzle) -> bool {
    [true, false].into_iter().all(|follows_hints| {
        let mut solving = Solving::of(puzzle);
        while let Some(hint) = solving.position().hint(&mut { Budget::HINT }) {
            if hint.length().is_none_or(|lines| lines > LONGEST_PROOF) {
                return false;
            }
            let findings = if follows_hints {
                hint.findings
            } else {
                solving.position().certain(&mut { Budget::HINT }).findings
            };
            findings.iter().for_each(|finding| solving.reveal(finding.place));
        }
        true
    })
}
