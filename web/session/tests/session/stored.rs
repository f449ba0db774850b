use mineshaft_engine::board::{Grade, Level, StoredSpec};
use mineshaft_rules::{BoardError, Spec};
use mineshaft_session::custom;
use mineshaft_session::settings::{BoardType, FirstClick, Settings, StoredLang, Theme};
use mineshaft_session::store::{self, Fault, Storage, Stored};
use mineshaft_text::Lang;

use crate::memory::Memory;

#[test]
fn version_1_settings_open_whole() {
    let memory = Memory::holding("mineshaft.settings", include_str!("../stored/settings-v1.json"));
    let expected = Settings {
        level: Level::Custom,
        custom: Some(StoredSpec(Spec::new(20, 12, 33).unwrap())),
        dealing: BoardType::Classic,
        grade: Some(Grade::Evil),
        first_click: FirstClick::Dug,
        question_marks: true,
        click_chords: false,
        sound: false,
        language: Some(StoredLang(Lang::Zh)),
        theme: Some(Theme::Classic),
        cell_size: Some(24),
        quick: true,
        long_press_ms: 500,
        vibration: false,
        ..Settings::default()
    };
    assert_eq!(store::load(&memory), Ok(Some(expected)));
}

#[test]
fn settings_with_a_grid_and_rules_open_whole() {
    let heading = include_str!("../stored/export-v2-variants.jsonl").lines().next().unwrap();
    let heading: serde_json::Value = serde_json::from_str(heading).unwrap();
    let stored = format!(r#"{{"version":1,"data":{}}}"#, heading["settings"]);
    let settings: Settings =
        store::load(&Memory::holding(Settings::KEY, &stored)).unwrap().unwrap();
    assert_eq!(settings.classic(settings.spec()).to_string(), "classic 5x5x18 knight random mercy");
    assert_eq!((settings.rubble.percent(), settings.light_neighbours), (10, true));
}

#[test]
fn damaged_or_newer_text_is_set_aside_before_it_is_replaced() {
    let memory = Memory::default();
    let texts =
        ["{\"vers", r#"{"version":99,"data":{}}"#, r#"{"version":1,"data":{"custom":[0,5,1]}}"#];
    for text in texts {
        memory.set(Settings::KEY, text).unwrap();
        assert_eq!(store::load::<Settings>(&memory), Err(Fault::Unreadable));
        store::update(&memory, &mut Settings::default(), &|settings| settings.sound = false)
            .unwrap();
        assert!(!store::load::<Settings>(&memory).unwrap().unwrap().sound);
    }
    let kept =
        [1, 2, 3].map(|n| memory.get(&format!("mineshaft.settings.unreadable.{n}")).unwrap());
    assert_eq!(kept, texts);
}

#[test]
fn changes_add_up_in_memory_when_storage_is_full() {
    let memory = Memory::holding(Settings::KEY, r#"{"version":1,"data":{}}"#);
    memory.room.set(0);
    let mut settings = Settings::default();
    let muted = store::update(&memory, &mut settings, &|settings| settings.sound = false);
    let harder = store::update(&memory, &mut settings, &|settings| settings.level = Level::Hard);
    assert_eq!([muted, harder], [Err(Fault::CannotWrite); 2]);
    assert_eq!((settings.sound, settings.level), (false, Level::Hard));
}

#[test]
fn a_typed_board_must_be_whole_numbers_in_range() {
    assert_eq!(custom::read(" 30", "016 ", "99"), Ok(Spec::HARD));
    for bad in ["", "0", "-3", "2.5", "abc", "1001", "99999999999999999999"] {
        assert!(matches!(custom::read(bad, "5", "1"), Err(BoardError::Width(_))), "{bad}");
        assert!(matches!(custom::read("5", bad, "1"), Err(BoardError::Height(_))), "{bad}");
    }
    for bad in ["", "-1", "25"] {
        assert!(matches!(custom::read("5", "5", bad), Err(BoardError::TooManyMines { .. })));
    }
}
