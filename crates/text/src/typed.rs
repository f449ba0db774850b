//! Numbers as people type them.

/// Reads plain digits, or the full-width ones of a Chinese keyboard, with any space around them.
pub fn whole_number(text: &str) -> Option<u32> {
    let plain = |symbol| match symbol {
        '０'..='９' => char::from((u32::from(symbol) - 0xfee0) as u8),
        _ => symbol,
    };
    text.trim().chars().map(plain).collect::<String>().parse().ok()
}
