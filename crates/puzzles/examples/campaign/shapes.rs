//! Outlines of boards, with `o` for a cell and a space between rows. None is wider than eight cells.

pub const SMALL: &[&str] = &[
    // A ball.
    ".ooo. ooooo ooooo ooooo .ooo.",
    // A washer.
    "ooooo ooooo oo.oo ooooo ooooo",
    // A house.
    "..o.. .ooo. ooooo ooooo ooooo",
    // A pinwheel.
    "oooo. ooooo ooooo ooooo .oooo",
];

pub const MIDDLE: &[&str] = &[
    // A heart.
    ".oo.oo. ooooooo ooooooo ooooooo .ooooo. ..ooo.. ...o...",
    // A gem.
    ".ooooo. ooooooo ooooooo ooooooo .ooooo. ..ooo..",
    // A cart.
    "ooooooo ooooooo ooooooo .ooooo. .ooooo. .oo.oo.",
    // A cross.
    "..ooo.. ..ooo.. ooooooo ooooooo ooooooo ..ooo.. ..ooo..",
    // A lantern.
    "..oo.. .oooo. oooooo oooooo oooooo .oooo. oooooo",
    // A square.
    "oooooo oooooo oooooo oooooo oooooo oooooo",
    // An hourglass.
    "oooooo oooooo .oooo. .oooo. .oooo. oooooo oooooo",
    // A tunnel.
    ".ooooo. ooooooo ooooooo ooo.ooo ooo.ooo ooo.ooo",
    // A bat.
    "oo...oo ooo.ooo ooooooo ooooooo ooooooo .oo.oo.",
];

pub const LARGE: &[&str] = &[
    // A skull.
    ".ooooo. ooooooo oo.o.oo ooooooo ooooooo .ooooo. .ooooo.",
    // A ring.
    ".ooooo. ooooooo ooooooo ooo.ooo ooooooo ooooooo .ooooo.",
    // A shield.
    "ooooooo ooooooo ooooooo ooooooo ooooooo .ooooo. ..ooo..",
    // A bell.
    "..ooo.. .ooooo. .ooooo. ooooooo ooooooo ooooooo ooooooo ...o...",
    // A butterfly.
    "ooo.ooo ooooooo ooooooo .ooooo. ooooooo ooooooo ooo.ooo",
];

pub const LAST: &[&str] = &[
    // An octagon.
    "..oooo.. .oooooo. oooooooo oooooooo oooooooo oooooooo .oooooo. ..oooo..",
    // A crown.
    "oo.oo.oo oooooooo oooooooo oooooooo oooooooo oooooooo oooooooo",
    // A shaft.
    ".oooooo. oooooooo oooooooo ooo..ooo ooo..ooo oooooooo oooooooo .oooooo.",
    // A hall.
    "ooooooo ooooooo ooooooo ooooooo ooooooo ooooooo ooooooo ooooooo",
];

/// Smallest first.
pub const HEXAGONS: [&str; 6] = [
    ".ooo oooo .ooo",
    ".ooo. oooo. ooooo oooo. .ooo.",
    ".oooo. ooooo. oooooo ooooo. .oooo.",
    "..ooo.. .oooo.. .ooooo. oooooo. ooooooo",
    "..oooo. .ooooo. .oooooo ooooooo .oooooo .ooooo. ..oooo.",
    "oooooo ooooo. oooooo ooooo. oooooo ooooo. oooooo",
];
