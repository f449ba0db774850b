//! The names of commands and of keys.

use mineshaft_shell::words::Message;
use mineshaft_text::Lang;

use crate::common::bindings::Command;
use crate::messages::*;

pub fn command(command: Command) -> Message {
    match command {
        Command::DigAtPointer => Lang::command_dig_at_pointer,
        Command::FlagAtPointer => Lang::command_flag_at_pointer,
        Command::ChordAtPointer => Lang::command_chord_at_pointer,
        Command::Restart => Lang::restart,
        Command::SameBoard => Lang::same_board,
        Command::Dig => Lang::command_dig,
        Command::Flag => Lang::command_flag,
        Command::Chord => Lang::command_chord,
        Command::Up => Lang::command_up,
        Command::Left => Lang::command_left,
        Command::Down => Lang::command_down,
        Command::Right => Lang::command_right,
        Command::Frontier => Lang::command_frontier,
        Command::Hint => Lang::hint,
        Command::Odds => Lang::odds,
        Command::Read => Lang::command_read,
        Command::Standing => Lang::command_standing,
        Command::Mute => Lang::sound,
    }
}

/// As it is printed on the key.
pub fn key(name: &str) -> String {
    match name {
        " " => "Space".into(),
        "arrowup" => "↑".into(),
        "arrowleft" => "←".into(),
        "arrowdown" => "↓".into(),
        "arrowright" => "→".into(),
        _ => {
            name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)).collect()
        }
    }
}
