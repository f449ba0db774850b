//! A player's devices come to agree, whatever the order, the losses and their clocks.

mod model;

use std::collections::BTreeSet;

use futures_util::FutureExt;
use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::ruleset::{Mode, Ruleset};
use mineshaft_features::endless::depths::Depths;
use mineshaft_records::calendar::Calendar;
use mineshaft_records::modes::ALL;
use mineshaft_records::record;
use mineshaft_records::summary::{Attempt, Summary};
use mineshaft_records::tries::Tries;
use mineshaft_rules::{Cell, Rng, Spec};
use mineshaft_session::save::{self, Slot};
use mineshaft_session::settings::{BoardType, Settings};
use mineshaft_session::{NewGame, Session, store};
use mineshaft_sync::documents::{self, Device, Round};
use mineshaft_sync::{Fault, games};

use self::model::{Browser, Server};
use crate::player::{Player, covered, log_of};

const DAY: u32 = 20_454;
const DATE: u64 = DAY as u64 * 86_400_000;

/// In the order that the page keeps.
fn exchange(club: &Server, device: &Browser) -> Result<(), Fault> {
    let documents = async || {
        device.record_ended();
        while documents::round(club, device).await? == Round::Behind {}
        device.record_ended();
        Ok::<_, Fault>(())
    };
    let all = async {
        documents().await?;
        while !games::step(club, device, false).await?.is_last {}
        documents().await
    };
    all.now_or_never().unwrap()
}

fn settle(club: &Server, devices: &[Browser]) {
    club.losses.set(0);
    for device in devices.iter().cycle().take(3 * devices.len()) {
        exchange(club, device).unwrap();
    }
}

fn begin(device: &Browser, game: NewGame, seed: u64) -> Player {
    let session = Session::new(game, ALL, &Settings::default(), seed, [device.date.get(), 0]);
    let mut player = Player { session, now: 1_000 };
    if let Some(pending) = player.session.pending() {
        player.session.deliver(ALL.deal(pending.request), 0);
    } else if player.session.state().ruleset().day().is_none() {
        player.click(Cell::new(4, 4));
    }
    player
}

fn classic() -> NewGame {
    Settings { dealing: BoardType::Classic, ..Settings::default() }.classic(Spec::NORMAL).into()
}

fn resume(device: &Browser, slot: Slot) -> Option<Player> {
    let loaded = save::load(&device.memory, ALL, slot).unwrap()?;
    Some(Player { session: Session::resume(loaded, &Settings::default(), 1), now: 1_000 })
}

/// Digs safe cells, each after `pause`, and then perhaps a mine.
fn play(device: &Browser, mut player: Player, (digs, pause): (u32, u64), loses: bool) -> Log {
    for is_mine in (0..digs).map(|_| false).chain(loses.then_some(true)) {
        player.now += pause;
        let is_over = player.session.state().report().is_some();
        if let Some(cell) = covered(&player.session, is_mine).filter(|_| !is_over) {
            player.click(cell);
        }
    }
    player.session.set_date(device.date.get(), player.now);
    player.session.save(&device.memory, player.now).unwrap();
    device.record_ended();
    log_of(&player.session)
}

fn try_daily(device: &Browser, digs: u32, seed: u64) -> GameId {
    let daily = Ruleset::daily_board(DAY);
    let is_tried = calendar(device).is_tried(daily);
    let game = if is_tried { NewGame::from(daily).seen_before() } else { daily.into() };
    play(device, begin(device, game, seed), (digs, 500), true).id
}

fn calendar(device: &Browser) -> Calendar {
    Calendar::of(&device.history(), &[], Tries::default())
}

fn first_try(device: &Browser) -> Option<GameId> {
    calendar(device).first_try(Ruleset::daily_board(DAY)).map(|game| game.id)
}

fn saved_logs(device: &Browser) -> Vec<Log> {
    device.saves(Mode::Classic).into_iter().map(|save| save.log).collect()
}

fn depths(device: &Browser) -> Depths {
    store::load(&device.memory).unwrap().unwrap_or_default()
}

/// What the three did, wherever they did it.
#[derive(Default)]
struct Story {
    played: Vec<Log>,
    deleted: BTreeSet<GameId>,
    deepest: u32,
}

fn act(device: &Browser, story: &mut Story, rng: &mut Rng) {
    let digs = (1 + rng.below(4), 8_000 + u64::from(rng.below(5_000)));
    match rng.below(10) {
        0 | 1 => {
            let player = begin(device, classic(), rng.next_seed());
            story.played.push(play(device, player, digs, rng.below(2) == 0));
        }
        2..=5 => {
            let slot = if rng.below(4) == 0 { Slot::CLASSIC.earlier() } else { Slot::CLASSIC };
            let played = resume(device, slot).map(|it| play(device, it, digs, rng.below(5) == 0));
            story.played.extend(played);
        }
        6 => _ = try_daily(device, digs.0, rng.next_seed()),
        7 => {
            let is_ordinary = |game: &Summary| game.ruleset.day().is_none();
            let games = Vec::from_iter(device.history().into_iter().filter(is_ordinary));
            if let Some(game) = games.get(rng.below(4) as usize) {
                device.delete(game.id);
                story.deleted.insert(game.id);
            }
        }
        _ => {
            let floor = 1 + rng.below(50);
            story.deepest = story.deepest.max(floor);
            let reach = |depths: &mut Depths| depths.reach(Spec::EASY, floor);
            store::update(&device.memory, &mut Depths::default(), &reach).unwrap();
        }
    }
}

fn assert_nothing_is_lost(device: &Browser, story: &Story, seed: u64) {
    let copies = device.copies.borrow();
    let recorded = copies.values().filter_map(|copy| record::log_in(copy.line.as_ref()?));
    let kept = Vec::from_iter(recorded.chain(saved_logs(device)));
    for log in &story.played {
        // Of two endings of one game, only one is kept.
        let has_ended = copies.contains_key(&log.id);
        let is_held = kept.iter().any(|kept| kept.lines.starts_with(&log.lines));
        assert!(has_ended || is_held && log.ended.is_none(), "seed {seed}: {} is lost", log.id);
    }
    for &id in &story.deleted {
        assert!(device.copy(id).is_deleted(), "seed {seed}: {id} is back");
        assert!(kept.iter().all(|log| log.id != id), "seed {seed}: {id} is saved");
    }
    assert_eq!(depths(device).best(Spec::EASY), story.deepest, "seed {seed}");
    let firsts = device.history().into_iter().filter(|game| game.attempt == Attempt::First);
    assert_eq!(first_try(device), firsts.min_by_key(Summary::merit).map(|game| game.id));
}

#[test]
fn three_devices_agree_in_the_end() {
    for seed in 0..150 {
        let mut rng = Rng::new(seed);
        let club = Server::new(seed);
        let devices: [Browser; 3] = Default::default();
        let mut story = Story::default();
        let mut backup = club.sections.borrow().clone();
        club.losses.set(12);
        for _ in 0..50 {
            let device = &devices[rng.below(3) as usize];
            // Each clock jumps about, by up to a day.
            device.date.set(DATE + u64::from(rng.below(86_400_000)));
            match rng.below(30) {
                0 => backup = club.sections.borrow().clone(),
                1 => _ = club.sections.replace(backup.clone()),
                2..=13 => _ = exchange(&club, device),
                _ => act(device, &mut story, &mut rng),
            }
        }
        settle(&club, &devices);
        for device in &devices[1..] {
            assert_eq!(device.copies, devices[0].copies, "seed {seed}");
            assert_eq!(saved_logs(device), saved_logs(&devices[0]), "seed {seed}");
            assert_eq!(depths(device), depths(&devices[0]), "seed {seed}");
        }
        assert_nothing_is_lost(&devices[0], &story, seed);
        let taken = club.bytes_taken.get();
        settle(&club, &devices);
        assert_eq!(club.bytes_taken.get(), taken, "seed {seed}: they go on sending");
    }
}

#[test]
fn a_game_played_on_in_two_places_keeps_the_further_and_offers_the_other_as_earlier() {
    let club = Server::new(1);
    let devices: [Browser; 2] = Default::default();
    let [phone, laptop] = &devices;
    play(phone, begin(phone, classic(), 1), (2, 9_000), false);
    settle(&club, &devices);
    let further = play(laptop, resume(laptop, Slot::CLASSIC).unwrap(), (5, 700), false);
    let other = play(phone, resume(phone, Slot::CLASSIC).unwrap(), (2, 900), false);
    settle(&club, &devices);
    for device in &devices {
        let [current, earlier] = saved_logs(device).try_into().unwrap();
        assert_eq!((current, earlier.lines), (further.clone(), other.lines.clone()));
        assert!(resume(device, Slot::CLASSIC.earlier()).is_some());
    }
}

#[test]
fn a_first_try_stays_the_first_and_of_two_the_worse_counts() {
    for knows_of_the_other in [true, false] {
        let club = Server::new(1);
        let devices: [Browser; 2] = Default::default();
        let [phone, laptop] = &devices;
        phone.date.set(DATE + 3_600_000);
        let better = try_daily(phone, 6, 1);
        if knows_of_the_other {
            settle(&club, &devices);
        }
        // Its clock is an hour slow.
        laptop.date.set(DATE);
        let worse = try_daily(laptop, 1, 2);
        settle(&club, &devices);
        let counted = Some(if knows_of_the_other { better } else { worse });
        assert_eq!(devices.each_ref().map(first_try), [counted; 2]);
    }
}

#[test]
fn a_move_sends_little_more_than_its_own_lines() {
    let club = Server::new(1);
    let phone = Browser::default();
    play(&phone, begin(&phone, classic(), 1), (3, 500), true);
    let long = play(&phone, begin(&phone, classic(), 2), (40, 500), false);
    exchange(&club, &phone).unwrap();
    club.bytes_taken.set(0);
    play(&phone, resume(&phone, Slot::CLASSIC).unwrap(), (1, 500), false);
    exchange(&club, &phone).unwrap();
    assert!((1..long.lines.len() / 4).contains(&club.bytes_taken.get()));
}
