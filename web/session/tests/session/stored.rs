use mineshaft_coach::training::Training;
use mineshaft_engine::board::{Grade, Level, StoredSpec};
use mineshaft_engine::strata::{Glass, Relic, Relics, Stratum};
use mineshaft_rules::{BoardError, Spec};
use mineshaft_session::collection::Collection;
use mineshaft_session::custom;
use mineshaft_session::depths::Depths;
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
    assert_eq!(settings.chosen(false).to_string(), "classic 5x5x18 knight random mercy");
    assert_eq!((settings.rubble.percent(), settings.light_neighbours), (10, true));
}

#[test]
fn version_1_depths_open_whole() {
    let memory = Memory::holding("mineshaft.depths", include_str!("../stored/depths-v1.json"));
    let depths: Depths = store::load(&memory).unwrap().unwrap();
    assert_eq!([Spec::EASY, Spec::NORMAL, Spec::HARD].map(|spec| depths.best(spec)), [7, 0, 2]);
}

#[test]
fn two_tabs_keep_each_others_changes() {
    let memory = Memory::default();
    let (mut first, mut second) = (Depths::default(), Depths::default());
    store::update(&memory, &mut first, &|depths| depths.reach(Spec::EASY, 5)).unwrap();
    store::update(&memory, &mut second, &|depths| depths.reach(Spec::EASY, 2)).unwrap();
    assert_eq!(second.best(Spec::EASY), 5);
    assert_eq!(store::load(&memory), Ok(Some(first)));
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

#[test]
fn version_1_training_opens_whole_and_merges() {
    let stored: Training = store::load(&Memory::holding(
        "mineshaft.training",
        include_str!("../stored/training-v1.json"),
    ))
    .unwrap()
    .unwrap();
    assert!(
        stored.has_finished("1-2")
            && stored.standing("1-1").streak == 4
            && stored.is_puzzle_due("00000000000000a1")
    );
    let mut merged = Training::default();
    (0..2).for_each(|_| merged.merge(&stored));
    assert_eq!(merged, stored);
}

#[test]
fn a_version_1_collection_opens_whole_and_unlocks_what_its_feats_earned() {
    let memory = Memory::holding(Collection::KEY, include_str!("../stored/collection-v1.json"));
    let mut stored: Collection = store::load(&memory).unwrap().unwrap();
    assert!(stored.has_visited(Stratum::Vault) && !stored.has_visited(Stratum::Cave));
    assert!(stored.has_held(Relic::Tongs) && stored.depths.best(Spec::EASY) == 5);
    let unlocked = [Relic::Rod, Relic::Map, Relic::Tank, Relic::Rope];
    assert_eq!(stored.pool(), unlocked.into_iter().fold(Relics::STARTING, Relics::with));
    stored.choose_glass(Glass::Ruby);
    assert_eq!(stored.glass(), Glass::Amber);
    let mut merged = Collection::default();
    (0..2).for_each(|_| merged.merge(&stored));
    assert_eq!(merged, stored);
}

#[test]
fn version_1_of_the_tries_opens() {
    use mineshaft_records::tries::Tries;
    let text = r#"{"version":1,"data":{"dailies":{"classic 20454":1767268800000},"boards":[7]}}"#;
    let tries: Tries = mineshaft_session::store::from_text(text).unwrap();
    let daily = mineshaft_engine::ruleset::Ruleset::daily_board(20_454);
    assert_eq!((tries.deleted(daily), tries.has_seen(7)), (Some(1_767_268_800_000), true));
}
