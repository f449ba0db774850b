//! What a key means, on any keyboard layout.

/// A letter that is a command keeps that meaning even where it lies among W, A, S and D.
const COMMANDS: &str = "cfghijklmnor";

/// A key's name in lower case, from the browser's `key` and `code`. A key that types no Latin letter
/// is named by its place, and so are the digits, which need Shift on some layouts.
pub fn name(key: &str, code: &str, shift: bool) -> String {
    let is_foreign = !key.is_ascii() || matches!(key, "Process" | "Dead");
    let by_place = match (code.strip_prefix("Digit"), code) {
        (Some(digit @ ("1" | "2" | "3")), _) if !shift => digit,
        // These zoom.
        (Some(digit), _) if !shift && !matches!(key, "+" | "-" | "[" | "]") => digit,
        _ if !is_foreign => key,
        (_, "BracketLeft") => "[",
        (_, "BracketRight") => "]",
        (_, "Comma") => ",",
        (_, "Period") => ".",
        (_, "Slash") if shift => "?",
        _ => code.strip_prefix("Key").unwrap_or(key),
    };
    by_place.to_ascii_lowercase()
}

/// The arrow that a key stands for in a game. W, A, S and D go by their place, and H, J, K and L by
/// their letter.
pub fn arrow(name: &str, code: &str) -> Option<&'static str> {
    match (name, code) {
        ("h", _) => Some("arrowleft"),
        ("l", _) => Some("arrowright"),
        ("k", _) => Some("arrowup"),
        ("j", _) => Some("arrowdown"),
        _ if name.len() == 1 && COMMANDS.contains(name) => None,
        // A keyboard on the screen gives no place.
        (_, "KeyA") | ("a", "") => Some("arrowleft"),
        (_, "KeyD") | ("d", "") => Some("arrowright"),
        (_, "KeyW") | ("w", "") => Some("arrowup"),
        (_, "KeyS") | ("s", "") => Some("arrowdown"),
        _ => None,
    }
}

/// The diagonal that a key stands for: Q, E, Z and X by their place, around W, A, S and D.
pub fn diagonal(name: &str, code: &str) -> Option<&'static str> {
    match (name, code) {
        _ if name.len() == 1 && COMMANDS.contains(name) => None,
        (_, "KeyQ") | ("q", "") => Some("upleft"),
        (_, "KeyE") | ("e", "") => Some("upright"),
        (_, "KeyZ") | ("z", "") => Some("downleft"),
        (_, "KeyX") | ("x", "") => Some("downright"),
        _ => None,
    }
}
