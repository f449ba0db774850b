//! The export file: a heading with all that local storage holds, then a line for each record. A club's
//! export of a player's data is read here too.

use std::collections::BTreeMap;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;
use mineshaft_engine::log::{GameId, Log, Origin};
use mineshaft_engine::verify::{GameResult, verify};
use mineshaft_engine::{Millis, TIME_LIMIT};
use mineshaft_text::Lang;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::messages::Messages;
use crate::record::{Record, Unreadable, parse, read_log, to_line};
use crate::summary::Summary;
use crate::{club_export, fingerprint, version_1};

const FORMAT: &str = "mineshaft-export";
const VERSION: u32 = 2;
const OWN_FIELDS: [&str; 4] = ["format", "version", "games", "saves"];
/// No record that we write is longer.
const MAX_LINE: usize = 256 << 20;
/// How much of a file's start [`is_export`] needs.
pub const SAMPLE: usize = 4 << 10;

/// A game under way, and its clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    pub time: u32,
    pub log: Log,
}

/// What a heading holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LocalData {
    /// The heading's line in the file.
    pub line: u32,
    /// Its other fields, such as the settings. Each is JSON that only the page understands.
    pub documents: BTreeMap<String, String>,
    /// Each fits the rules, and is unfinished.
    pub saves: Vec<SavedGame>,
}

impl LocalData {
    fn player_name(&self) -> Option<String> {
        #[derive(Deserialize)]
        struct SpeedPlay {
            name: String,
        }
        Some(parse::<SpeedPlay>(self.documents.get("speed_play")?).ok()?.name)
    }
}

/// The first line of an export. `local_data` is a JSON object of the rest of its fields.
pub fn heading(games: u32, local_data: &str) -> String {
    let fields = local_data.strip_prefix('{').unwrap_or("}");
    format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"games\":{games},{fields}\n")
}

/// An export of this game alone.
pub fn of_one(log: &Log) -> String {
    heading(1, r#"{"saves":[]}"#) + &to_line(log) + "\n"
}

pub fn is_export(start: &[u8]) -> bool {
    let lines = Lines::new(&start[..start.len().min(SAMPLE)]).take(SAMPLE, Lang::En);
    let lines = lines.unwrap_or_default();
    let Some(first) = lines.iter().find(|line| !line.is_empty()) else { return false };
    first.starts_with('{') && lines.concat().contains(FORMAT)
        || club_export::player_name(first).is_some()
}

/// Reads a file's lines, also if an editor or a shell has saved it again as UTF-16.
pub struct Lines<R> {
    reader: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    count: u32,
}

impl<R: Read> Lines<R> {
    pub fn new(file: R) -> Self {
        Self { reader: BufReader::new(DecodeReaderBytes::new(file)), count: 0 }
    }

    /// The next lines, trimmed, that make about this many bytes. There are none at the end.
    pub fn take(&mut self, bytes: usize, lang: Lang) -> Result<Vec<String>, String> {
        let mut lines = Vec::new();
        let mut taken = 0;
        while taken < bytes {
            let line = self.next_line().map_err(|_| lang.file_unreadable())?;
            if line.is_empty() {
                break;
            }
            self.count += 1;
            taken += line.len();
            if line.len() > MAX_LINE {
                return Err(lang
                    .export_fault_at_line(self.count, lang.export_line_too_long(MAX_LINE >> 20)));
            }
            let is_blank = |symbol: char| symbol.is_whitespace() || symbol == '\u{feff}';
            lines.push(String::from_utf8_lossy(&line).trim_matches(is_blank).into());
        }
        Ok(lines)
    }

    fn next_line(&mut self) -> io::Result<Vec<u8>> {
        let mut line = Vec::new();
        self.reader.by_ref().take(MAX_LINE as u64 + 1).read_until(b'\n', &mut line)?;
        Ok(line)
    }
}

/// The name of an export's player, and then each of its records or what is wrong with it.
pub fn records(
    file: impl Read,
    lang: Lang,
) -> Result<(String, impl Iterator<Item = Result<Record, String>>), String> {
    let mut lines = Lines::new(file);
    let mut is_over = false;
    let mut next = move || loop {
        match lines.take(1, lang).map(|mut taken| taken.pop()).transpose()? {
            Ok(line) if line.is_empty() => {}
            line => return Some(line.map(|line| (lines.count, line))),
        }
    };
    let at_line = move |number: u32, cause: Unreadable| {
        lang.export_fault_at_line(number, cause.explain(lang))
    };
    let (number, heading) = next().ok_or(lang.file_unreadable())??;
    let club_player = club_export::player_name(&heading).transpose();
    let club_player = club_player.map_err(|cause| at_line(number, cause))?;
    let is_from_club = club_player.is_some();
    let (mut awaited, player) = match club_player {
        Some(name) => (0, name),
        None => {
            let (games, local_data, _) =
                read_heading(&heading, lang).map_err(|cause| at_line(number, cause))?;
            (games, local_data.player_name().unwrap_or_default())
        }
    };
    let records = std::iter::from_fn(move || match (!is_over).then(&mut next)? {
        Some(Ok((number, line))) => {
            awaited = awaited.saturating_sub(1);
            let record = read_record(&line, is_from_club).map_err(|cause| at_line(number, cause));
            Some(record.map(|found| found.map(|(record, _)| record)))
        }
        last => {
            is_over = true;
            last.and_then(Result::err).or((awaited > 0).then(|| lang.export_cut(awaited))).map(Err)
        }
    });
    Ok((player, records.filter_map(Result::transpose)))
}

/// Checks an export, a batch of lines at a time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Importer {
    /// Whose export it is, unless it is the player's own.
    owner: Option<Origin>,
    lines_read: u32,
    /// The records that the heading promised and that have not come yet. `None` before the heading.
    awaited: Option<u32>,
    is_from_club: bool,
}

/// What a batch of lines holds.
#[derive(Debug, Default)]
pub struct Batch {
    pub local_data: Option<LocalData>,
    /// Each with its line as it came.
    pub games: Vec<(Summary, String)>,
    pub faults: Vec<String>,
}

impl Importer {
    /// For someone else's export. Its games become imported ones, and the rest of it is left out.
    pub fn of_other(player: String, file: String) -> Self {
        Self {
            owner: Some(Origin { file, player, program: "Mineshaft".into() }),
            ..Self::default()
        }
    }

    /// A game that does not fit hides no others, but a heading that cannot be read refuses the file.
    pub fn read(&mut self, lines: Vec<String>, lang: Lang) -> Result<Batch, String> {
        let mut batch = Batch::default();
        for line in lines {
            self.lines_read += 1;
            let number = self.lines_read;
            let at_line = |cause: String| lang.export_fault_at_line(number, cause);
            match self.awaited {
                _ if line.is_empty() => {}
                None => {
                    if let Some(name) = club_export::player_name(&line) {
                        name.map_err(|cause| at_line(cause.explain(lang)))?;
                        self.awaited = Some(0);
                        self.is_from_club = true;
                        continue;
                    }
                    let (games, local_data, faults) =
                        read_heading(&line, lang).map_err(|cause| at_line(cause.explain(lang)))?;
                    self.awaited = Some(games);
                    self.take_local_data(local_data, faults, &mut batch, lang);
                }
                Some(awaited) => {
                    if let Some(fields) =
                        self.is_from_club.then(|| club_export::progress(&line)).flatten()
                    {
                        let read = read_heading(&heading(0, fields), lang);
                        let (_, local_data, faults) =
                            read.map_err(|cause| at_line(cause.explain(lang)))?;
                        self.take_local_data(local_data, faults, &mut batch, lang);
                    }
                    match read_record(&line, self.is_from_club) {
                        Ok(Some((record, line))) => batch.games.push(self.adopt(record, line)),
                        Ok(None) => {}
                        Err(cause) => batch.faults.push(at_line(cause.explain(lang))),
                    }
                    self.awaited = Some(awaited.saturating_sub(1));
                }
            }
        }
        Ok(batch)
    }

    fn take_local_data(&self, data: LocalData, faults: Vec<String>, batch: &mut Batch, lang: Lang) {
        let line = self.lines_read;
        if self.owner.is_none() {
            batch.local_data = Some(LocalData { line, ..data });
            batch
                .faults
                .extend(faults.into_iter().map(|cause| lang.export_fault_at_line(line, cause)));
        }
    }

    /// Someone else's game gets an id of its own, so that it can never stand in for the player's.
    fn adopt(&self, mut record: Record, line: &str) -> (Summary, String) {
        let (Some(owner), None) = (self.owner.clone(), &record.log.imported) else {
            return (Summary::of(&record), line.into());
        };
        record.log.id = GameId(fingerprint(record.log.id.to_string().as_bytes()));
        record.log.imported = Some(owner);
        record.is_version_1 = false;
        (Summary::of(&record), to_line(&record.log))
    }

    /// At the file's end, says whether it was cut short.
    pub fn finish(&self, lang: Lang) -> Option<String> {
        self.awaited.filter(|&missing| missing > 0).map(|missing| lang.export_cut(missing))
    }
}

fn read_heading(line: &str, lang: Lang) -> Result<(u32, LocalData, Vec<String>), Unreadable> {
    #[derive(Deserialize)]
    struct Version {
        version: u32,
    }
    #[derive(Deserialize)]
    struct Heading<'a> {
        games: u32,
        #[serde(default, borrow)]
        saves: Vec<&'a RawValue>,
    }
    if parse::<Version>(line)?.version > VERSION {
        return Err(Unreadable::Newer);
    }
    let Heading { games, saves } = parse(line)?;
    let mut documents = BTreeMap::new();
    for (field, json) in parse::<BTreeMap<String, &RawValue>>(line)? {
        if !OWN_FIELDS.contains(&field.as_str()) && json.get() != "null" {
            documents.insert(field, json.get().to_owned());
        }
    }
    let settings = documents.get("settings").map_or("", String::as_str);
    let mut sound = Vec::new();
    let mut faults = Vec::new();
    for save in saves {
        match read_save(save.get(), settings) {
            Ok(Some(save)) => sound.push(save),
            Ok(None) => faults.push(lang.save_refused(lang.save_is_over())),
            Err(cause) => faults.push(lang.save_refused(cause.explain(lang))),
        }
    }
    Ok((games, LocalData { line: 0, documents, saves: sound }, faults))
}

/// The record and the part of the line that holds it, unless the line has none.
fn read_record(line: &str, is_from_club: bool) -> Result<Option<(Record, &str)>, Unreadable> {
    let found = if is_from_club {
        club_export::record(line)?
    } else {
        Some((Record::from_line(line)?, line))
    };
    if let Some((record, _)) = &found {
        check_time(record.game.time)?;
    }
    Ok(found)
}

fn check_time(time: Millis) -> Result<(), Unreadable> {
    if time > TIME_LIMIT { Err(Unreadable::TooLong) } else { Ok(()) }
}

/// `None` if the game is over.
fn read_save(json: &str, settings: &str) -> Result<Option<SavedGame>, Unreadable> {
    #[derive(Deserialize)]
    struct Save<'a> {
        time: u32,
        #[serde(borrow)]
        log: Option<&'a RawValue>,
        book: Option<&'a RawValue>,
    }
    let Save { time, log, book } = parse(json)?;
    let log = match log {
        Some(log) => read_log(log.get())?,
        None => version_1::save(book.ok_or(Unreadable::Damaged)?.get(), settings)?,
    };
    let game = verify(&log, crate::modes::ALL)?;
    check_time(game.time.max(time.into()))?;
    let is_under_way =
        game.result == GameResult::Unfinished && log.ended.is_none() && log.imported.is_none();
    Ok(is_under_way.then_some(SavedGame { time, log }))
}
