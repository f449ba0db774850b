//! One small game in every format, built byte by byte from the formats' descriptions.
//!
//! The board is `..*` over `...`. The player opens (0,0), flags the mine, and chords (1,1).

pub const RAWVF: &str = "RawVF_Version: Rev6\nPlayer: 42\nWidth: 3\nHeight: 2\nMarks: Off\nBoard:\n00*\n000\nEvents:
-0.10 lc 1 1 (8 8)\n0.00 lr 1 1 (8 8)\nnumber0 1 1\n0.10 mv (40 8) ()\n0.20 rc (40 8)\n0.30 mv (24 24) (r)
0.40 lc (24 24)\n0.50 lr (24 24)\n0.50 won\n";

/// EVF's code, milliseconds, x and y.
const EVENTS: [(u8, u32, u16, u16); 7] = [
    (2, 0, 8, 8),
    (3, 100, 8, 8),
    (1, 200, 40, 8),
    (4, 300, 40, 8),
    (1, 400, 24, 24),
    (2, 500, 24, 24),
    (3, 600, 24, 24),
];

pub fn all(name: &[u8]) -> Vec<(&'static str, Vec<u8>)> {
    vec![
        ("avf", avf(name)),
        ("evf 0", evf(0, name)),
        ("evf 1", evf(1, name)),
        ("evf 2", evf(2, name)),
        ("evf 2 labelled 0", [&[0], &evf(2, name)[1..]].concat()),
        ("evf 3", evf(3, name)),
        ("evf 4", evf(4, name)),
        ("rmv 1", rmv(1, name)),
        ("rmv 2", rmv(2, name)),
        ("mvf 0.96", old_mvf(name)),
        ("mvf 0.97", mvf(b'5', name)),
        ("mvf 2007", mvf(b'7', name)),
    ]
}

pub fn avf(name: &[u8]) -> Vec<u8> {
    let mut file = b"\x34\0\0\0\0\x06\x02\x01\0\x01\x01\x03[\x7f\x05[3|W3H2M1|4.6.2021.12:39:02:3390|B2T1,50]\x09\x09".to_vec();
    for (code, time, x, y) in EVENTS {
        file.extend([
            [1, 3, 5, 9][usize::from(code) - 1],
            0,
            1,
            x as u8,
            (time / 10) as u8,
            0,
            0,
            y as u8,
        ]);
    }
    [
        &file,
        &[0; 8][..],
        b"cs=0123456789abcdef.\rSkin: 3.1\r",
        name,
        b"\rMinesweeper Arbiter 0.52. Copyright",
    ]
    .concat()
}

pub fn evf(version: u8, name: &[u8]) -> Vec<u8> {
    let mut file = vec![version, 0xe0];
    file.extend((version >= 3).then_some(0));
    file.extend([2, 3, 0, 1, 16, 0, 0, 0, 2]);
    file.extend(&500_u32.to_be_bytes()[usize::from(version < 4)..]);
    if version < 4 {
        let device: &[u8] = if version >= 2 { b"device\0" } else { b"" };
        file.extend([b"Test\0", name, b"\0\0\0\x31\0\x32\0XX\0", device, b"\x20"].concat());
    } else {
        file.extend(
            [
                b"XX",
                &[0; 16][..],
                b"Test\0",
                name,
                b"\0\0\0\0\x01d\x20\0\x01m\0\xc9\0\x27\x10text\0",
            ]
            .concat(),
        );
    }
    let mut last = (0, 0, 0);
    for (code, time, x, y) in EVENTS {
        // `cc` presses the button that is still up, and 10 flips the left one.
        let code = [(500, 9), (100, 10)]
            .iter()
            .find(|(at, _)| *at == time && version >= 3)
            .map_or(code, |pair| pair.1);
        if version < 4 {
            file.extend(
                [&[code], &time.to_be_bytes()[1..], &x.to_be_bytes(), &y.to_be_bytes()].concat(),
            );
        } else {
            let [across, down] =
                [x.wrapping_sub(last.1), y.wrapping_sub(last.2)].map(u16::to_be_bytes);
            file.extend(
                [[255, 0], [(time - last.0) as u8, code], [0, across[0]], [across[1], down[0]]]
                    .concat(),
            );
            file.push(down[1]);
        }
        last = (time, x, y);
    }
    file.extend(if version < 4 { vec![0; 33] } else { vec![82, 0, 0, 0, 1, 7] });
    file
}

pub fn rmv(version: u8, name: &[u8]) -> Vec<u8> {
    let mut events = Vec::new();
    for (code, time, x, y) in &EVENTS[1..] {
        let (x, y) = if version == 1 { (x + 12, y + 56) } else { (*x, *y) };
        events.extend(
            [
                &[*code],
                &(time - 100).to_be_bytes()[1..],
                &[0],
                &x.to_be_bytes(),
                &y.to_be_bytes(),
                &[9, 0, 0],
            ]
            .concat(),
        );
    }
    events.extend([16, 0, 1, 244]);
    let player = [&[0, 1, name.len() as u8], name].concat();
    let mut sections: Vec<&[u8]> = vec![
        b"Vienna",
        &player,
        b"\x50\xc3\x1d\x1a\x03\x02\0\x01\x02\0",
        b"",
        b"\0\0\0\x03\x02\0\x10",
    ];
    sections.insert(if version == 1 { 0 } else { 5 }, b"\0\0");
    let mut file = [b"*rmv\0", &[version][..], &vec![0; 2 + 2 * usize::from(version)]].concat();
    file.extend(sections.iter().flat_map(|section| [0, section.len() as u8]));
    [file, vec![0, 0, 0, events.len() as u8, 0, 2], sections.concat(), events, vec![7, 7]].concat()
}

/// Milliseconds, left held, right held, x and y.
fn states() -> impl Iterator<Item = (u32, bool, bool, u16, u16)> {
    EVENTS.into_iter().map(|(code, time, x, y)| (time, code == 2, time >= 300, x, y))
}

pub fn old_mvf(name: &[u8]) -> Vec<u8> {
    let mut file = vec![3, 2, 0, 1, 2, 0, 0];
    for (time, left, right, x, y) in states() {
        file.extend([
            0,
            0,
            (time / 10) as u8,
            u8::from(left) + 4 * u8::from(right),
            0,
            x as u8,
            0,
            y as u8,
        ]);
    }
    [&file, &[0, 0, 60][..], name, &vec![b' '; 100 - name.len()], &[0; 22]].concat()
}

pub fn mvf(kind: u8, name: &[u8]) -> Vec<u8> {
    let is_097 = kind == b'5';
    let mut file = vec![b' '; if is_097 { 74 } else { 71 }];
    file[0] = 0x11;
    file[1] = b'M';
    file[27] = kind;
    file.extend([5, 0, 7, 221, 11, 55, 13, 4, 1, 0, 0, 50]);
    file.extend(vec![0; if is_097 { 10 } else { 0 }]);
    file.extend([&[0, 3, 2, 0, 1, 3, 1, name.len() as u8], name, &[0, 0, 0, 0, 7]].concat());
    // The digits that a key of 0 gives.
    let c = 1000_f64.sqrt();
    let d = (1000_f64.sqrt() + 1000.0).sqrt();
    let waves = [(c + 1000.0).cos(), c.sqrt().sin(), c.cos(), 1000_f64.sin(), d.cos(), d.sin()];
    let digits = waves.map(|wave| format!("{:08.0}", wave.abs() * 1e8)).concat().into_bytes();
    let width = if is_097 { 5 } else { 6 };
    let mut places: Vec<usize> = (0..8 * width).collect();
    places.sort_by_key(|&place| digits[place]);
    for (time, left, right, x, y) in states() {
        let time = u64::from(time);
        let x = u64::from(x);
        let y = u64::from(y);
        let fields = if is_097 {
            y << 3 | x << 12 | (time / 10) << 21
        } else {
            (y + 32) << 3 | (x + 32) << 14 | time << 25
        };
        let bits = fields | u64::from(right) | u64::from(left) << 2;
        let stored: u64 =
            places.iter().enumerate().map(|(logical, place)| (bits >> logical & 1) << place).sum();
        file.extend(&stored.to_le_bytes()[..width]);
    }
    file
}
