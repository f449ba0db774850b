//! The keys that the player has chosen for the game's commands. Keys go by their
//! [names](mineshaft_view::keys::name).

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// These always keep their meaning, or are the browser's.
const RESERVED: [&str; 19] = [
    "escape",
    "tab",
    "enter",
    "?",
    "f2",
    "f5",
    "f11",
    "f12",
    "arrowleft",
    "arrowright",
    "arrowup",
    "arrowdown",
    "shift",
    "control",
    "alt",
    "altgraph",
    "meta",
    "capslock",
    "unidentified",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    DigAtPointer,
    FlagAtPointer,
    ChordAtPointer,
    Restart,
    SameBoard,
    Dig,
    Flag,
    Chord,
    Up,
    Left,
    Down,
    Right,
    Frontier,
    Hint,
    Odds,
    Read,
    Standing,
    Mute,
}

/// By the command's name. An empty key means that it has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bindings(BTreeMap<String, String>);

/// What a press comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Usual,
    /// Its command has moved to another key.
    Nothing,
    Command(Command),
}

impl Command {
    /// With its stored name, and the key that gives it until another is chosen.
    pub const ALL: [(Command, &str, &str); 18] = [
        (Command::DigAtPointer, "dig_at_pointer", ""),
        (Command::FlagAtPointer, "flag_at_pointer", ""),
        (Command::ChordAtPointer, "chord_at_pointer", ""),
        (Command::Restart, "restart", "f2"),
        (Command::SameBoard, "same_board", "f3"),
        (Command::Dig, "dig", " "),
        (Command::Flag, "flag", "f"),
        (Command::Chord, "chord", "c"),
        (Command::Up, "up", "arrowup"),
        (Command::Left, "left", "arrowleft"),
        (Command::Down, "down", "arrowdown"),
        (Command::Right, "right", "arrowright"),
        (Command::Frontier, "frontier", "n"),
        (Command::Hint, "hint", "i"),
        (Command::Odds, "odds", "o"),
        (Command::Read, "read", "r"),
        (Command::Standing, "standing", "g"),
        (Command::Mute, "mute", "m"),
    ];

    pub fn usual_key(self) -> &'static str {
        Self::ALL[self as usize].2
    }

    fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

impl Bindings {
    /// It is empty if the command has none.
    pub fn key(&self, command: Command) -> &str {
        self.0.get(command.name()).map_or(command.usual_key(), String::as_str)
    }

    pub fn can_bind(command: Command, key: &str) -> bool {
        key == command.usual_key() || !RESERVED.contains(&key)
    }

    /// Returns the command that has lost this key, if any.
    pub fn bind(&mut self, command: Command, key: &str) -> Option<Command> {
        let loser = self.command_on(key).filter(|&other| other != command && !key.is_empty());
        self.0.extend(loser.map(|loser| (loser.name().into(), String::new())));
        self.0.insert(command.name().into(), key.into());
        self.0.retain(|name, key| {
            !Command::ALL.iter().any(|usual| (usual.1, usual.2) == (name, key))
        });
        loser
    }

    pub fn meaning(&self, key: &str) -> Meaning {
        match self.command_on(key) {
            _ if RESERVED.contains(&key) || key.is_empty() => Meaning::Usual,
            Some(command) if command.usual_key() != key => Meaning::Command(command),
            None if Command::ALL.iter().any(|usual| usual.2 == key) => Meaning::Nothing,
            _ => Meaning::Usual,
        }
    }

    fn command_on(&self, key: &str) -> Option<Command> {
        Command::ALL.into_iter().map(|entry| entry.0).find(|&command| self.key(command) == key)
    }
}
