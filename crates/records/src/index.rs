//! Summaries packed many to a page, so that 50,000 load at once. Pages follow from the records, and
//! are made afresh if one is damaged or of another version.

use mineshaft_engine::board::Grade;
use mineshaft_engine::log::GameId;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::verify::GameResult;
use mineshaft_rivals::medal::MedalTimes;

use crate::fingerprint;
use crate::summary::{Attempt, Summary};

pub const PAGE_GAMES: usize = 512;
const VERSION: u64 = 4;
const WORDS: usize = 16;
const RESULTS: [GameResult; 3] = [GameResult::Won, GameResult::Lost, GameResult::Unfinished];

/// A page is a line for each of its rulesets, an empty line, its summaries, and a checksum.
pub fn write_page(games: &[Summary]) -> Vec<u8> {
    let mut rulesets = Vec::new();
    let mut summaries = Vec::new();
    for game in games {
        let number =
            rulesets.iter().position(|&known| known == game.ruleset).unwrap_or(rulesets.len());
        rulesets.extend((number == rulesets.len()).then_some(game.ruleset));
        write_summary(game, number as u32, &mut summaries);
    }
    let mut page: Vec<u8> =
        rulesets.iter().flat_map(|ruleset| format!("{ruleset}\n").into_bytes()).collect();
    page.push(b'\n');
    page.extend(summaries);
    page.extend(checksum(&page));
    page
}

/// Adds a page's summaries to `games`. `None` if it is damaged, or of another version.
pub fn read_page(page: &[u8], games: &mut Vec<Summary>) -> Option<()> {
    let (mut page, _) =
        page.split_last_chunk().filter(|(page, stated)| checksum(page) == **stated)?;
    let mut rulesets = Vec::new();
    loop {
        let line = page.split_off(..=page.iter().position(|&byte| byte == b'\n')?)?;
        match str::from_utf8(line).ok()?.trim_ascii_end() {
            "" => break,
            ruleset => rulesets.push(ruleset.parse().ok()?),
        }
    }
    while !page.is_empty() {
        games.push(read_summary(&mut page, &rulesets)?);
    }
    Some(())
}

fn checksum(page: &[u8]) -> [u8; 8] {
    fingerprint(page).wrapping_add(VERSION).to_le_bytes()
}

fn write_summary(game: &Summary, ruleset: u32, page: &mut Vec<u8>) {
    let [mouse, touch, keys] = game.devices;
    let switches = [
        game.is_version_1,
        game.assisted,
        game.paused,
        game.imported,
        game.flagged,
        mouse,
        touch,
        keys,
    ];
    let switches = switches.into_iter().rev().fold(0, |bits, on| bits << 1 | u8::from(on));
    page.extend([game.id.0, game.date, game.ended].into_iter().flat_map(u64::to_le_bytes));
    let grade = game.grade.map_or(u8::MAX, |grade| grade as u8);
    let result = game.result as u8 | (game.attempt as u8) << 4;
    page.extend([result, grade, switches, game.player.len() as u8]);
    let words = [
        ruleset,
        game.time,
        game.bbbv,
        game.solved_bbbv,
        game.clicks,
        game.floors,
        game.score,
        game.layout,
        game.medal_times.map_or(0, |times| times.gold),
    ];
    page.extend(words.into_iter().flat_map(u32::to_le_bytes));
    page.extend(game.player.bytes());
}

fn read_summary(page: &mut &[u8], rulesets: &[Ruleset]) -> Option<Summary> {
    let fixed: &[u8; 4 * WORDS] = page.split_off(..4 * WORDS)?.try_into().ok()?;
    let word = |index: usize| u32::from_le_bytes(fixed.as_chunks().0[index]);
    let long = |index: usize| u64::from_le_bytes(fixed.as_chunks().0[index]);
    let [result, grade, switches, name] = word(6).to_le_bytes();
    let on = |bit: u8| switches >> bit & 1 == 1;
    Some(Summary {
        id: GameId(long(0)),
        date: long(1),
        ended: long(2),
        result: *RESULTS.get(usize::from(result & 15))?,
        attempt: *Attempt::ALL.get(usize::from(result >> 4))?,
        grade: Grade::ALL.get(usize::from(grade)).copied(),
        is_version_1: on(0),
        assisted: on(1),
        paused: on(2),
        imported: on(3),
        flagged: on(4),
        devices: [on(5), on(6), on(7)],
        ruleset: *rulesets.get(word(7) as usize)?,
        time: word(8),
        bbbv: word(9),
        solved_bbbv: word(10),
        clicks: word(11),
        floors: word(12),
        score: word(13),
        layout: word(14),
        medal_times: (word(15) > 0).then(|| MedalTimes { gold: word(15) }),
        player: str::from_utf8(page.split_off(..name.into())?).ok()?.into(),
    })
}
