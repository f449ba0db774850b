use mineshaft_features::puzzles::plan::{Home, Plan};
use mineshaft_features::puzzles::progress::{Origin, Outcome, Progress, Save};
use mineshaft_puzzles::campaign::Stage;
use mineshaft_puzzles::formats::json;
use mineshaft_session::transfer::Exported;
use serde_json::Value;

fn stored() -> (Value, Progress) {
    let mut sample: Value =
        serde_json::from_str(include_str!("../stored/puzzles-v1.json")).unwrap();
    (sample["data"].clone(), serde_json::from_value(sample["data"].take()).unwrap())
}

fn solved(origin: Origin, slips: u32) -> Save {
    let mut save = Save { is_solved: true, ..Save::new(origin, String::new(), Some(0)) };
    save.work.slips = slips;
    save
}

#[test]
fn version_1_opens_whole_and_moves_to_an_empty_device() {
    let (data, progress) = stored();
    assert_eq!(serde_json::to_value(&progress).unwrap(), data);
    let mut other = Progress::default();
    other.take_in(progress.clone());
    other.take_in(progress.clone());
    other.saves.reverse();
    assert_eq!(other, progress);
}

#[test]
fn a_stage_keeps_its_best_result_and_a_daily_its_first() {
    let (_, mut progress) = stored();
    progress.keep(solved(Origin::Campaign("overlaps-1".into()), 0));
    progress.keep(solved(Origin::Campaign("overlaps-1".into()), 5));
    progress.keep(solved(Origin::Daily { edition: 1, day: 20_818 }, 0));
    assert!(progress.results["overlaps-1"].is_perfect());
    assert_eq!(progress.results["daily-1-20818"], Outcome { slips: 2, hints: 0 });
    assert_eq!(progress.next_stage(None).unwrap().name(), "1-2");
    assert_eq!(progress.next_stage(Stage::all().last()).unwrap().name(), "1-2");
    assert_eq!(progress.saves.iter().filter(|save| save.is_under_way()).count(), 2);
}

#[test]
fn only_a_whole_line_is_labelled_at_its_end() {
    let clue = |cells: &str| format!(r#"{{"kind": "count", "value": 0, "cells": {cells}}}"#);
    let clues = ["[[0,1],[1,1],[2,1]]", "[[0,1],[1,1]]", "[[0,0],[1,1],[2,2]]"].map(clue).join(",");
    let puzzle =
        json::read(&format!(r#"{{"rows": ["...", "...", "..."], "clues": [{clues}]}}"#)).unwrap();
    assert!(matches!(
        Plan::of(&puzzle, false).homes[..],
        [Home::Label(_, 0.0), Home::Region(0), Home::Label(..)]
    ));
}

#[test]
fn each_line_of_the_campaign_has_room_for_its_label() {
    for stage in Stage::all() {
        let puzzle = stage.puzzle();
        let mut homes = puzzle.clues.iter().zip(Plan::of(&puzzle, false).homes);
        assert!(
            homes.all(|(clue, home)| clue.colour.is_some() == matches!(home, Home::Region(_))),
            "{}",
            stage.key()
        );
    }
}

#[test]
fn only_the_last_eight_fresh_puzzles_stay_under_way() {
    let mut progress = Progress::default();
    for number in 0..10 {
        let mut save = Save::new(Origin::Fresh, number.to_string(), Some(0));
        save.work.settled.push(0);
        progress.keep(save);
    }
    assert_eq!(String::from_iter(progress.saves.into_iter().map(|save| save.puzzle)), "23456789");
}

#[test]
fn a_label_at_the_edge_has_room_for_its_letter() {
    let puzzle = json::read(
        r#"{"rows": ["......."], "clues": [{"kind": "count", "value": 0, "cells": [[0,0],[1,0],[2,0],[3,0],[4,0],[5,0],[6,0]]}]}"#,
    );
    let plan = Plan::of(&puzzle.unwrap(), false);
    let Home::Label([left, _], _) = plan.homes[0] else { panic!("it is a line") };
    assert_eq!(left - plan.frame[0], 52.0);
}
