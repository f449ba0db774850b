use mineshaft_records::json_position::JsonPosition;
use mineshaft_records::{position_link, typed_position};
use mineshaft_text::Lang;

fn rows(text: &str) -> Result<String, String> {
    typed_position::read(text, Lang::En)
        .map(|excerpt| JsonPosition::of_excerpt(&excerpt).rows.join(" "))
}

#[test]
fn rows_are_read_as_people_type_them() {
    for text in [
        "..F\n110",
        "\u{feff}. . F\r\n1 1 0\r\n\r\n",
        "```\n##!\n11.\n```",
        "|?|?|F|\n|1|1|.|",
        "xxP\n11 ",
        "⬜⬜🚩\n1\u{fe0f}\u{20e3}1\u{fe0f}\u{20e3}0\u{fe0f}\u{20e3}",
        "3x2x1\nHHF\n110",
        r#"{"rows": ["..F", "110"]}"#,
    ] {
        assert_eq!(rows(text).as_deref(), Ok("..F 110"), "{text}");
    }
}

#[test]
fn text_that_is_no_board_gets_its_cause() {
    assert!(rows("...\n12").unwrap_err().contains("2"));
    assert_eq!(rows("Hello, world\nagain"), rows(""));
    assert!(rows("").is_err());
}

#[test]
fn a_link_of_version_1_opens_whole() {
    let link = include_str!("../stored/position-v1.txt").trim();
    let excerpt = position_link::read(&format!("{link}).")).unwrap();
    let JsonPosition { rows, cut, mines, .. } = JsonPosition::of_excerpt(&excerpt);
    assert_eq!(rows, [".F*?", "12-1"]);
    assert_eq!(cut, ["left", "bottom"]);
    assert_eq!(mines, None);
    assert!(link.ends_with(&position_link::write(&excerpt)));
    assert_eq!(position_link::read(&link[..link.len() - 1]), None);
}
