//! Each version of what the features store.

use mineshaft_coach::training::Training;
use mineshaft_descent::ground::Stratum;
use mineshaft_descent::second::{Feat, Glass, Miner, PuzzleRule, Relic, Tier};
use mineshaft_features::club::keeping::{Keeping, Standing};
use mineshaft_features::coach::training::{KeptTraining, RushScores};
use mineshaft_features::common::tries::KeptTries;
use mineshaft_features::endless::collection::Collection;
use mineshaft_features::endless::depths::Depths;
use mineshaft_features::rivals::rivalry::{Beaten, ChosenRival, Rival};
use mineshaft_protocol::club::Account;
use mineshaft_rivals::bot::Bot;
use mineshaft_rules::Spec;
use mineshaft_session::store::{self, Stored};

use crate::memory::Memory;

#[test]
fn version_1_depths_open_whole() {
    let memory = Memory::holding("mineshaft.depths", include_str!("../stored/depths-v1.json"));
    let depths: Depths = store::load(&memory).unwrap().unwrap();
    assert_eq!([Spec::EASY, Spec::NORMAL, Spec::HARD].map(|spec| depths.best(spec)), [7, 0, 2]);
}

#[test]
fn two_tabs_keep_each_others_changes() {
    let memory = Memory::default();
    let mut first = Depths::default();
    let mut second = Depths::default();
    store::update(&memory, &mut first, &|depths| depths.reach(Spec::EASY, 5)).unwrap();
    store::update(&memory, &mut second, &|depths| depths.reach(Spec::EASY, 2)).unwrap();
    assert_eq!(second.best(Spec::EASY), 5);
    assert_eq!(store::load(&memory), Ok(Some(first)));
}

#[test]
fn version_1_training_opens_whole_and_merges() {
    let KeptTraining(stored) = store::load(&Memory::holding(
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
    assert_eq!(stored.rating().points, 1_300, "a mastered 1-1 starts the rating higher");
}

#[test]
fn version_2_training_and_version_1_of_rush_and_the_rivals_open_whole() {
    let KeptTraining(training) =
        store::from_text(include_str!("../stored/training-v2.json")).unwrap();
    assert_eq!(training.rated.graph(), [1_471, 1_300]);
    let RushScores(scores) = store::from_text(include_str!("../stored/rush-v1.json")).unwrap();
    assert_eq!((scores.best(), scores.best_on(20_818)), (31, 23));
    let chosen: ChosenRival = store::from_text(include_str!("../stored/rival-v1.json")).unwrap();
    assert_eq!(chosen.rival, Some(Rival::Bot(Bot::Expert)));
    let beaten: Beaten = store::from_text(include_str!("../stored/beaten-v1.json")).unwrap();
    assert!(beaten.has(Spec::EASY, Bot::Regular) && !beaten.has(Spec::HARD, Bot::Regular));
}

#[test]
fn a_version_1_collection_opens_whole_and_unlocks_what_its_feats_earned() {
    let memory = Memory::holding(Collection::KEY, include_str!("../stored/collection-v1.json"));
    let mut stored: Collection = store::load(&memory).unwrap().unwrap();
    assert!(stored.has_visited(Stratum::Vault) && !stored.has_visited(Stratum::Cave));
    assert!(stored.has_held(Relic::Tongs) && stored.depths.best(Spec::EASY) == 5);
    let at_first = Collection::default().terms().pool;
    let unlocked = Vec::from_iter(stored.terms().pool.iter().filter(|&relic| !at_first.has(relic)));
    assert_eq!(unlocked, [Relic::SafetyLamp, Relic::Rod, Relic::Rope, Relic::Key]);
    stored.choose_glass(Glass::Ruby);
    assert_eq!(stored.glass(), Glass::Amber);
    let mut merged = Collection::default();
    (0..2).for_each(|_| merged.merge(&stored));
    assert_eq!(merged, stored);
}

#[test]
fn a_version_2_collection_opens_whole_and_a_merge_keeps_the_higher_win() {
    let memory = Memory::holding(Collection::KEY, include_str!("../stored/collection-v2.json"));
    let stored: Collection = store::load(&memory).unwrap().unwrap();
    let terms = stored.terms();
    assert_eq!(
        (terms.miner, terms.tier.number(), stored.open_tier().number()),
        (Miner::Sapper, 2, 4)
    );
    assert!(stored.has_met(PuzzleRule::Liars) && stored.has_done(Feat::Bottom));
    assert_eq!(stored.glass(), Glass::Frost);
    let mut merged: Collection =
        serde_json::from_str(r#"{"wins":{"hewer":1,"sapper":5}}"#).unwrap();
    merged.merge(&stored);
    assert_eq!(merged.wins(), [Tier::new(3), None, Tier::new(5), None]);
}

#[test]
fn version_1_of_the_tries_opens() {
    let text = r#"{"version":1,"data":{"dailies":{"classic 20454":1767268800000},"boards":[7]}}"#;
    let KeptTries(tries) = store::from_text(text).unwrap();
    let daily = mineshaft_engine::ruleset::Ruleset::daily_board(20_454);
    assert_eq!((tries.deleted(daily), tries.has_seen(7)), (Some(1_767_268_800_000), true));
}

#[test]
fn version_1_of_the_choice_to_keep_progress_opens() {
    let keeping: Keeping = store::from_text(include_str!("../stored/keeping-v1.json")).unwrap();
    let standing = |id| keeping.standing(Account { id, keeps_progress: Some(true) });
    assert_eq!([42, 7, 8].map(standing), [Standing::On, Standing::Apart, Standing::Undecided]);
    assert_eq!(keeping.standing(Account { id: 42, keeps_progress: None }), Standing::Off);
    assert_eq!(keeping.caught_up, Some(1_798_718_400_000));
}
