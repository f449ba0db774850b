use std::cell::RefCell;

use mineshaft_descent::RunState;
use mineshaft_engine::face::Face;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::verify::{GameResult, verify};
use mineshaft_records::modes::ALL;
use mineshaft_rules::{Cell, Rng, Spec};
use mineshaft_session::Session;
use mineshaft_session::save::{self, Slot};
use mineshaft_session::settings::{BoardType, Settings};
use mineshaft_session::store::{Fault, Storage};

use crate::memory::Memory;
use crate::player::{Player, log_of};

const EARLIER: Slot = Slot::CLASSIC.earlier();

fn start(spec: Spec, seed: u64, memory: &Memory) -> Player {
    let mut player = Player::classic(
        spec,
        &Settings { dealing: BoardType::Classic, ..Settings::default() },
        seed,
    );
    player.click(Cell::new(0, 0));
    player.session.save(memory, player.now).unwrap();
    player
}

fn resume(memory: &Memory, slot: Slot) -> Player {
    let loaded = save::load(memory, ALL, slot).unwrap().unwrap();
    Player { session: Session::resume(loaded, &Settings::default(), 1), now: 77 }
}

fn flag_last(player: &mut Player, memory: &Memory) -> Result<(), Fault> {
    player.now += 100;
    let covered = player.cells(|face| face == Face::Covered).pop().unwrap();
    player.flag(covered);
    player.session.save(memory, player.now)
}

fn record_all(memory: &Memory) -> usize {
    save::unrecorded(memory).iter().map(|log| save::forget_recorded(memory, log.id)).count()
}

fn sample() -> Memory {
    let items = serde_json::from_str(include_str!("../stored/saves-v1.json")).unwrap();
    Memory { items: RefCell::new(items), ..Memory::default() }
}

#[test]
fn version_1_saves_open_whole() {
    let state = |slot| {
        let player = resume(&sample(), slot);
        let state = player.session.state();
        let run = state.lives().map(|lives| (state.floor(), lives.spare));
        (player.picture(), player.session.clock().elapsed(0), state.is_assisted(), run)
    };
    assert_eq!(state(Slot::CLASSIC), ("1F##?".into(), 4200, true, None));
    assert_eq!(state(EARLIER), ("01F2##".into(), 26000, false, None));
    assert_eq!(
        state(Slot::of_mode(mineshaft_descent::MODE)),
        ("#F1000 #21000 #10000".into(), 3500, false, Some((2, 1)))
    );
    assert!(verify(&save::unrecorded(&sample())[0], ALL).unwrap().result == GameResult::Won);
}

#[test]
fn a_reload_after_any_move_keeps_the_board_the_score_and_the_time() {
    for (seed, ruleset, slot) in [
        (1, Settings::default().classic(Spec::NORMAL), Slot::CLASSIC),
        (
            2,
            mineshaft_descent::ruleset::plain(Spec::EASY, None),
            Slot::of_mode(mineshaft_descent::MODE),
        ),
    ] {
        let memory = Memory::default();
        let mut rng = Rng::new(seed);
        let mut player = Player::new(ruleset.into(), &Settings::default(), seed);
        for step in 0..400 {
            player.now += 600;
            let cell = rng.choose(player.session.state().grid().cells()).unwrap();
            let events = if rng.below(3) == 0 { player.flag(cell) } else { player.click(cell) };
            player.session.save(&memory, player.now).unwrap();
            if player.session.state().report().is_some() {
                assert_eq!(save::unrecorded(&memory), [log_of(&player.session)]);
                record_all(&memory);
                assert!(
                    memory
                        .items
                        .borrow()
                        .keys()
                        .all(|key| key.ends_with(".finished") || key.ends_with(".unfiled"))
                );
                player = Player::new(ruleset.into(), &Settings::default(), step + 10);
            } else if !events.is_empty() {
                let state = |player: &Player| {
                    (
                        player.picture(),
                        player.session.state().score(),
                        player.session.clock().elapsed(player.now),
                    )
                };
                let mut reloaded = resume(&memory, slot);
                reloaded.session.set_hidden(false, reloaded.now);
                assert_eq!(state(&reloaded), state(&player));
                player = reloaded;
            }
        }
    }
}

#[test]
fn saving_a_move_costs_the_same_on_the_largest_board() {
    let memory = Memory::default();
    let mut player = start(Spec::new(1000, 1000, 200_000).unwrap(), 1, &memory);
    for x in 0..500 {
        memory.traffic.set(0);
        player.flag(Cell::new(x, 900));
        player.session.save(&memory, player.now).unwrap();
        assert!(memory.traffic.get() < 2_500);
    }
    assert_eq!(resume(&memory, Slot::CLASSIC).session.state().mines_left(), 199_500);
}

#[test]
fn a_long_game_outlasts_any_number_of_short_ones() {
    let memory = Memory::default();
    let mut long = start(Spec::HARD, 1, &memory);
    (0..20).for_each(|_| flag_last(&mut long, &memory).unwrap());
    Player::classic(Spec::EASY, &Settings::default(), 2).session.save(&memory, 0).unwrap();
    assert_eq!(resume(&memory, Slot::CLASSIC).picture(), long.picture());

    for seed in 3..9 {
        start(Spec::NORMAL, seed, &memory);
    }
    let mut back = resume(&memory, EARLIER);
    assert_eq!(back.picture(), long.picture());
    flag_last(&mut back, &memory).unwrap();
    assert_eq!(resume(&memory, Slot::CLASSIC).picture(), back.picture());
    assert_eq!(record_all(&memory), 6);
    assert_eq!(memory.items.borrow().len(), 4, "one head, one chunk, one time and the empty list");
}

#[test]
fn two_tabs_never_mix_their_moves() {
    let memory = Memory::default();
    let mut first = start(Spec::HARD, 1, &memory);
    let mut second = resume(&memory, Slot::CLASSIC);
    first.session.save(&memory, first.now + 5_000).unwrap();
    flag_last(&mut second, &memory).unwrap();
    first.flag(Cell::new(20, 10));
    assert_eq!(first.session.save(&memory, first.now), Err(Fault::OtherTab));
    assert_eq!(resume(&memory, Slot::CLASSIC).picture(), second.picture());

    // With different games, the save is the whole of the one last played.
    let mut third = start(Spec::NORMAL, 2, &memory);
    for player in [&mut second, &mut third] {
        flag_last(player, &memory).unwrap();
        assert_eq!(resume(&memory, Slot::CLASSIC).picture(), player.picture());
    }
}

#[test]
fn storage_that_fills_at_any_point_leaves_a_whole_save_and_catches_up() {
    for room in 0..260 {
        let memory = Memory::default();
        let mut player = start(Spec::HARD, 1, &memory);
        memory.room.set(room);
        while flag_last(&mut player, &memory).is_ok() {}
        let behind = resume(&memory, Slot::CLASSIC).session.state().mines_left()
            - player.session.state().mines_left();
        assert!(behind <= 1);
        memory.room.set(usize::MAX);
        flag_last(&mut player, &memory).unwrap();
        assert_eq!(resume(&memory, Slot::CLASSIC).picture(), player.picture());
    }
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_and_outlives_the_next_game() {
    let damages = [
        ("mineshaft.save.classic", r#"{"version":3,"data":"from the future"}"#),
        ("mineshaft.save.classic", "{\"ver"),
        ("mineshaft.game.7.1", "900 m 1"),
        ("mineshaft.game.7.1", "900 o 1 0\n"),
        ("mineshaft.game.7.1", "900 m 99 0\n"),
        ("mineshaft.game.7.1", "900 descend\n"),
        ("mineshaft.game.7.0", "layout Cw\n"),
    ];
    for (key, text) in damages {
        let memory = sample();
        memory.set(key, text).unwrap();
        let before: Vec<String> = memory.items.borrow().values().cloned().collect();
        assert_eq!(
            save::load(&memory, ALL, Slot::CLASSIC).err(),
            Some(Fault::Unreadable),
            "{text}"
        );
        start(Spec::HARD, 1, &memory);
        assert!(
            before.iter().all(|value| memory.items.borrow().values().any(|kept| kept == value)),
            "{text}"
        );
    }
}

#[test]
fn no_damage_to_a_save_makes_the_loader_panic() {
    let mut refused = 0;
    for seed in 0..3000 {
        let memory = sample();
        let mut rng = Rng::new(seed);
        let (key, mut text) = rng
            .choose(memory.items.borrow().iter())
            .map(|(key, text)| (key.clone(), text.clone()))
            .unwrap();
        let at = rng.below(text.len() as u32) as usize;
        text.replace_range(
            at..=at,
            rng.choose(["", "0", "9", " ", "\n", "-", "A", "4000000000"].iter()).unwrap(),
        );
        memory.set(&key, &text).unwrap();
        refused += Slot::all(ALL.others())
            .into_iter()
            .filter(|&slot| save::load(&memory, ALL, slot).is_err())
            .count();
    }
    assert!(refused > 1500);
}

#[test]
fn games_get_different_ids_even_if_their_seeds_are_the_same() {
    let id = |times| {
        Session::new(Ruleset::random(Spec::EASY, true).into(), ALL, &Settings::default(), 1, times)
            .id()
    };
    assert!(id([0, 0]) != id([1, 0]) && id([0, 0]) != id([0, 1]));
}

#[test]
fn a_game_that_ended_in_another_tab_stays_ended() {
    let memory = Memory::default();
    let mut first = start(Spec::HARD, 1, &memory);
    let mut second = resume(&memory, Slot::CLASSIC);
    for cell in Spec::HARD.grid().cells() {
        second.click(cell);
    }
    second.session.save(&memory, second.now).unwrap();
    assert_eq!(flag_last(&mut first, &memory), Err(Fault::OtherTab));
    assert!(save::load(&memory, ALL, Slot::CLASSIC).unwrap().is_none());
}

#[test]
fn games_that_cannot_be_recorded_never_fill_storage() {
    let memory = Memory::default();
    (0..20).for_each(|seed| drop(start(Spec::new(1000, 600, 200_000).unwrap(), seed, &memory)));
    assert!(memory.items.borrow().values().map(String::len).sum::<usize>() < 1_500_000);
}
