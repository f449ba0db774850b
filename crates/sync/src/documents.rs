//! All progress beside the records: the saved games of each mode, and small documents that merge.

use std::collections::BTreeMap;

use mineshaft_engine::log::GameId;
use mineshaft_engine::ruleset::Mode;
use mineshaft_protocol::club::{Change, Cursor, Section};
use mineshaft_records::export::SavedGame;
use mineshaft_records::fingerprint;
use serde::{Deserialize, Serialize};

use crate::games::GameCopy;
use crate::{Club, Fault, saves};

/// What a device knew of the club after its last round. Field names are stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Known {
    cursor: Cursor,
    /// The club's, by name.
    bodies: BTreeMap<String, String>,
    /// Of each document here, as it was when the club last had all that it holds.
    fingerprints: BTreeMap<String, u64>,
}

pub trait Device {
    async fn known(&self) -> Result<Known, Fault>;

    async fn keep(&self, known: &Known) -> Result<(), Fault>;

    /// What its records hold of a game.
    async fn recorded(&self, id: GameId) -> Result<GameCopy, Fault>;

    fn document_names(&self) -> Vec<&'static str>;

    /// As it is stored, if it is.
    fn document(&self, name: &str) -> Option<String>;

    fn merge_document(&self, name: &str, text: &str) -> Result<(), Fault>;

    fn modes(&self) -> Vec<Mode>;

    fn saves(&self, mode: Mode) -> Vec<SavedGame>;

    /// Those for which the mode has no slot are abandoned, and so go into the records.
    fn set_saves(&self, mode: Mode, saves: &[SavedGame]) -> Result<(), Fault>;

    /// That of the game which is under way on the screen.
    fn mode_in_play(&self) -> Option<Mode>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    Done,
    /// Another device has just written.
    Behind,
    /// Another device has played too, so the saves must wait until the player leaves their game.
    Postponed,
}

/// Reads all that is new, merges it, and writes what the club lacks. It can be broken off at any moment.
pub async fn round(club: &impl Club, device: &impl Device) -> Result<Round, Fault> {
    let before = device.known().await?;
    let mut known = before.clone();
    let mut arrived = BTreeMap::new();
    loop {
        let page = club.read(Section::Documents, known.cursor, false).await?;
        if page.starts_over {
            known = Known::default();
            arrived.clear();
        }
        known.cursor = page.cursor;
        arrived.extend(page.items);
        if known.cursor.has_read_all() {
            break;
        }
    }
    for mode in device.modes() {
        if !merge_saves(device, mode, &known, &arrived).await? {
            return Ok(Round::Postponed);
        }
    }
    for name in device.document_names() {
        if let Some(text) = arrived.get(name) {
            known.merge_document(device, name, text)?;
        }
    }
    known.bodies.extend(arrived);
    if known != before {
        device.keep(&known).await?;
    }
    send(club, device, known).await
}

/// Gives whether it could be done now.
async fn merge_saves(
    device: &impl Device,
    mode: Mode,
    known: &Known,
    arrived: &BTreeMap<String, String>,
) -> Result<bool, Fault> {
    let own = device.saves(mode);
    let base = known.saves(mode)?;
    let theirs = arrived.get(&saves_name(mode)).map(|body| saves::from_body(body)).transpose()?;
    let theirs = theirs.filter(|theirs| !saves::are_same(theirs, &base));
    let is_changed_here = !saves::are_same(&own, &base);
    let has_news = theirs.is_some();
    let merged = match theirs {
        Some(theirs) if is_changed_here && !saves::are_same(&own, &theirs) => {
            saves::merge(&own, &theirs, &base)
        }
        Some(theirs) => theirs,
        None => own.clone(),
    };
    let mut left = Vec::new();
    for save in &merged {
        left.extend(saves::unless_ended(save, &device.recorded(save.log.id).await?));
    }
    if saves::are_same(&left, &own) {
        return Ok(true);
    }
    // The player may have moved while the records were being read.
    let is_busy = is_changed_here && device.mode_in_play() == Some(mode);
    if is_busy || !saves::are_same(&device.saves(mode), &own) {
        return Ok(!has_news);
    }
    device.set_saves(mode, &left).map(|()| true)
}

async fn send(club: &impl Club, device: &impl Device, mut known: Known) -> Result<Round, Fault> {
    let mut bodies = Vec::new();
    for mode in device.modes() {
        let own = device.saves(mode);
        if !saves::are_same(&own, &known.saves(mode)?) {
            bodies.push((saves_name(mode), saves::to_body(&own)));
        }
    }
    for name in device.document_names() {
        bodies.extend(known.news_in(device, name).map(|text| (name.into(), text)));
    }
    if bodies.is_empty() {
        return Ok(Round::Done);
    }
    let changes = bodies.iter().map(|(name, body)| known.change(name, body)).collect();
    let Some(cursor) = club.write(Section::Documents, known.cursor, changes).await? else {
        return Ok(Round::Behind);
    };
    known.cursor = cursor;
    for (name, body) in bodies {
        known.fingerprints.insert(name.clone(), fingerprint(body.as_bytes()));
        known.bodies.insert(name, body);
    }
    device.keep(&known).await.map(|()| Round::Done)
}

impl Known {
    fn saves(&self, mode: Mode) -> Result<Vec<SavedGame>, Fault> {
        self.bodies.get(&saves_name(mode)).map_or(Ok(Vec::new()), |body| saves::from_body(body))
    }

    /// The document, if it has changed here since the club last had all of it.
    fn news_in(&self, device: &impl Device, name: &str) -> Option<String> {
        let text = device.document(name)?;
        let is_known = self.fingerprints.get(name) == Some(&fingerprint(text.as_bytes()))
            || self.bodies.get(name) == Some(&text);
        (!is_known).then_some(text)
    }

    /// What merely arrives is never sent back, though a device may keep a choice of its own in a document.
    fn merge_document(
        &mut self,
        device: &impl Device,
        name: &str,
        text: &str,
    ) -> Result<(), Fault> {
        let had_news = self.news_in(device, name).is_some();
        device.merge_document(name, text)?;
        if had_news {
            self.fingerprints.remove(name);
        } else if let Some(merged) = device.document(name) {
            self.fingerprints.insert(name.into(), fingerprint(merged.as_bytes()));
        }
        Ok(())
    }

    fn change(&self, name: &str, body: &str) -> Change {
        let old = self.bodies.get(name).map_or("", String::as_str);
        let same = old.bytes().zip(body.bytes()).take_while(|(old, new)| old == new).count();
        let kept = body.floor_char_boundary(same);
        Change { name: name.into(), kept, text: body[kept..].into() }
    }
}

fn saves_name(mode: Mode) -> String {
    format!("saves/{}", mode.name())
}
