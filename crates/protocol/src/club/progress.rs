//! A player's solo progress, as the club keeps it: named texts that it never reads. Each write gives its
//! texts higher numbers than any before, and is taken only from a device that has read all of those.

use mineshaft_engine::Date;
use serde::{Deserialize, Serialize};

/// In bytes.
pub const LONGEST_BODY: usize = 8 << 20;
/// A request is sent as JSON, in parts of at most this many bytes.
pub const LONGEST_PART: usize = 100_000;
pub const MOST_CHANGES: usize = 1_000;

/// Each is read and written apart, so that a long list of games holds nothing else up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Section {
    Games,
    Documents,
}

/// How far a device has read a section. Field names are stored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    /// The number of the last text that it has.
    pub read: u64,
    /// The section's highest number at that time. A club that does not know it has been restored.
    pub head: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProgressRequest {
    Read { section: Section, cursor: Cursor, counts_rest: bool },
    Write { section: Section, head: u64, changes: Vec<Change> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    pub name: String,
    /// This many bytes at the start of the old body stay, and the text follows them.
    pub kept: usize,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProgressReply {
    Page(Page),
    /// With the new head.
    Written(u64),
    /// Another device has written since.
    Behind,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Page {
    /// Names and bodies.
    pub items: Vec<(String, String)>,
    pub cursor: Cursor,
    /// The device's cursor was not known, so this is the first page.
    pub starts_over: bool,
    /// How many items follow this page, if that was asked.
    pub rest: u32,
    pub usage: Usage,
}

/// In bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    pub used: u64,
    pub quota: u64,
}

/// What a member is told of their own account.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub id: u64,
    /// `None` until they have been asked.
    pub keeps_progress: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SignedInDevice {
    pub id: String,
    /// Such as `Chrome, Android`. It is empty until the device has been used with this release.
    pub name: String,
    pub seen: Option<Date>,
    pub is_this: bool,
}

/// Where a part of a player's export begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ExportFrom {
    /// At the club's game of this index.
    Played(u32),
    /// After the solo game of this number.
    Solo(u64),
}

impl Section {
    pub fn name(self) -> &'static str {
        ["games", "documents"][self as usize]
    }
}

impl Cursor {
    pub fn at(head: u64) -> Self {
        Self { read: head, head }
    }

    pub fn has_read_all(self) -> bool {
        self.read == self.head
    }
}
