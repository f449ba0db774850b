//! What the features take from an export.

use mineshaft_features::coach::training::KeptTraining;
use mineshaft_features::endless::depths::Depths;
use mineshaft_records::export::LocalData;
use mineshaft_session::settings::Settings;
use mineshaft_session::transfer;
use mineshaft_text::Lang;

#[test]
fn impossible_parts_of_a_heading_are_named_and_left_out() {
    let documents = [
        ("settings", r#"{"long_press_ms": 0}"#),
        ("depths", r#"{"best": {"9x9x10": 4000000000, "16x16x40": 3}}"#),
        (
            "training",
            r#"{"drills": {"1-1": {"tried": 2, "streak": 9}, "1-2": {"tried": 2, "streak": 1}}}"#,
        ),
    ];
    let documents = documents.map(|(name, text)| (name.into(), text.into())).into();
    let data = LocalData { line: 1, documents, saves: Vec::new() };
    let mut faults = Vec::new();

    assert_eq!(transfer::read::<Settings>(&data, Lang::En, &mut faults), None);
    let depths: Depths = transfer::read(&data, Lang::En, &mut faults).unwrap();
    assert_eq!(Vec::from_iter(depths.all().map(|(_, floor)| floor)), [3]);
    let KeptTraining(training) = transfer::read(&data, Lang::En, &mut faults).unwrap();
    assert_eq!(["1-1", "1-2"].map(|key| training.standing(key).streak), [0, 1]);
    assert_eq!(faults.iter().filter(|fault| fault.starts_with("line 1: ")).count(), 3);
}
