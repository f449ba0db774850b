use encoding_rs::{GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use mineshaft_formats::{Content, Format, write};

use crate::replay;
use crate::samples::{self, RAWVF};

#[test]
fn names_come_out_right_in_each_code_page() {
    let chinese = [
        "王嘉宁",
        "匿",
        "中文_English",
        "Tom王",
        "张Wei",
        "王喆",
        "郭蔚嘉(China)",
        "阿 明",
        "珺",
        "李明",
        "王玥",
        "欧阳修文",
    ];
    let western = [
        "José",
        "Müller",
        "Jürgen Öz",
        "Conceição",
        "Jääskeläinen",
        "Þórður",
        "O’Brien",
        "Élodie",
        "MÜLLER",
        "Søren Åkesson",
        "Großmann",
    ];
    let cases =
        chinese.map(|name| (name, GBK)).into_iter().chain(western.map(|name| (name, WINDOWS_1252)));
    let cases = cases.chain([
        ("Paweł Żółć", WINDOWS_1250),
        ("Иван Петров", WINDOWS_1251),
        ("山田太郎", SHIFT_JIS),
    ]);
    for (name, encoding) in cases.flat_map(|case| [case, (case.0, UTF_8)]) {
        let text = RAWVF.replace("42", name);
        let files = samples::all(&encoding.encode(name).0)
            .into_iter()
            .chain([("rawvf", encoding.encode(&text).0.into())]);
        for (kind, file) in files {
            assert_eq!(replay(&file).player, name, "{kind} in {}", encoding.name());
        }
    }
}

#[test]
fn a_name_is_one_line_of_plain_text() {
    assert_eq!(
        replay(&samples::rmv(2, "a\x1b[2Jb\u{9b}\u{202e}c\n".as_bytes())).player,
        "a [2Jb  c"
    );
    let mut game = replay(RAWVF.as_bytes());
    game.player = "x\r\nWidth: 9\0".into();
    for format in [Format::Rawvf, Format::Evf] {
        let back = replay(&write(&Content::Replay(game.clone()), format).unwrap());
        assert_eq!(
            (back.player.as_str(), &back.recording.layout),
            ("x  Width: 9", &game.recording.layout)
        );
    }
}

#[test]
fn the_files_country_settles_a_name_that_is_too_short_to_tell() {
    for (name, encoding, country) in [("Олег", WINDOWS_1251, "RU"), ("山田", SHIFT_JIS, "JP")]
    {
        let name_bytes = encoding.encode(name).0;
        let mut evf = samples::evf(3, &name_bytes);
        let at = evf.windows(2).position(|window| window == b"XX").unwrap();
        evf[at..][..2].copy_from_slice(country.as_bytes());
        let rawvf = RAWVF.replace("42", &format!("{name}\nCountry: {country}"));
        assert_eq!(
            [&evf[..], &encoding.encode(&rawvf).0].map(|file| replay(file).player),
            [name; 2]
        );
    }
}
