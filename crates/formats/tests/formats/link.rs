use mineshaft_formats::link::{self, LinkError};
use mineshaft_rules::Spec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn picture(b: &str, m: &str) -> String {
    link::read(b, m).unwrap().to_string().replace('\n', " ")
}

fn error(b: &str, m: &str) -> String {
    link::read(b, m).unwrap_err().to_string()
}

#[test]
fn mines_run_row_by_row_from_the_high_bit() {
    assert_eq!(picture("32", "40"), "..* ...");
    assert_eq!(picture("32", "hg"), "*.. .**");
    assert_eq!(picture("1001", "g1"), "*........*");
    assert_eq!(picture("11", "0"), ".");
}

#[test]
fn one_digit_names_a_standard_size() {
    for (b, length, spec) in [("1", 17, Spec::EASY), ("2", 52, Spec::NORMAL), ("3", 96, Spec::HARD)]
    {
        assert_eq!(link::read(b, &"0".repeat(length)).unwrap().grid(), spec.grid());
    }
}

#[test]
fn other_tools_leave_out_padding_and_an_empty_bitmap() {
    let spec = |b, m: &str| link::read(b, m).unwrap().spec().to_string();
    assert_eq!(spec("916", &format!("g{}", "0".repeat(28))), "9x16x1");
    assert_eq!(spec("9123", &"0".repeat(222)), "9x123x0");
    assert_eq!([spec("2", ""), spec("9100", "")], ["16x16x0", "9x100x0"]);
    assert!(mineshaft_formats::read(b"https://example.org/?b=2", None).is_ok());
    assert!(crate::fault(b"Let a=1 and b=2").starts_with("not a replay"));
}

#[test]
fn capitals_and_stray_spaces_read_like_a_clean_link() {
    assert_eq!(picture(" 32", "HG\r\n"), picture("32", "hg"));
}

#[test]
fn the_largest_board_is_read() {
    let layout = link::read("10001000", &format!("g{}", "0".repeat(199_999))).unwrap();
    assert_eq!(layout.spec(), Spec::new(1000, 1000, 1).unwrap());
}

#[test]
fn a_bad_link_names_its_fault() {
    for b in ["", "4", "3x2", "+1+1", "９９", "9999999999999999999999"] {
        assert_eq!(link::read(b, "0"), Err(LinkError::Size), "{b}");
    }
    assert_eq!(error("10010001", "0"), "the width must be from 1 to 1000, not 1001");
    assert_eq!(error("30", "0"), "the height must be from 1 to 1000, not 0");
    assert_eq!(error("32", "4"), "a 3x2 board needs 2 characters in m, not 1");
    assert_eq!(error("32", "4w"), "m may hold only 0-9 and a-v, not 'w'");
    assert_eq!(error("32", "vg"), "a 3x2 board holds from 0 to 5 mines, not 6");
    assert_eq!(error("32", "08"), "the mine at (0,2) is off the board");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn whatever_reads_has_one_mine_for_each_set_bit(b in "[0-5]{0,2}|.{0,4}", m in "[0-9a-w]{0,3}|.{0,3}") {
        if let Ok(layout) = link::read(&b, &m) {
            let bits: u32 = m.chars().filter_map(|c| c.to_digit(32)).map(u32::count_ones).sum();
            prop_assert_eq!(layout.spec().mines(), bits);
        }
    }
}
