use mineshaft_engine::face::Face;
use mineshaft_engine::log::Device;
use mineshaft_engine::verify::verify;
use mineshaft_features::common::bindings::{Bindings, Command, Meaning};
use mineshaft_features::common::speed_play::SpeedPlay;
use mineshaft_records::challenge::Challenge;
use mineshaft_records::counters::{Counter, Reading};
use mineshaft_records::modes::ALL;
use mineshaft_rules::{Cell, MouseEvent, Move, Rng, Spec};
use mineshaft_session::NewGame;
use mineshaft_session::save::Slot;
use mineshaft_session::settings::{BoardType, Settings, Theme};
use mineshaft_session::store::{self, Stored};

use crate::device::Browser;
use crate::memory::Memory;
use crate::player::{Player, covered, log_of};

fn shown(reading: &Reading) -> Vec<&'static str> {
    let known = Counter::ALL.into_iter().filter(|(counter, _)| counter.value(reading) != "–");
    known.map(|(_, name)| name).collect()
}

#[test]
fn competition_puts_back_what_it_replaced_and_nothing_else() {
    let before =
        Settings { theme: Some(Theme::Light), question_marks: true, ..Settings::default() };
    let mut speed = SpeedPlay::default();
    let mut settings = before.clone();
    (0..2).for_each(|_| speed.set_competition(true, &mut settings, 24));
    assert_eq!(
        settings.classic(settings.spec()).to_string(),
        "classic 9x9x10 square random chance"
    );
    assert!(settings.quick && !settings.click_chords && speed.show_panel && speed.is_competition());
    settings.sound = false;
    settings.cell_size = Some(16);
    (0..2).for_each(|_| speed.set_competition(false, &mut settings, 24));
    assert_eq!((speed, settings), (SpeedPlay::default(), Settings { sound: false, ..before }));
}

#[test]
fn version_1_of_speed_play_opens_whole() {
    let memory = Memory::holding(SpeedPlay::KEY, include_str!("../stored/speed-v1.json"));
    let mut speed: SpeedPlay = store::load(&memory).unwrap().unwrap();
    assert_eq!(
        (&*speed.name, speed.keys.key(Command::DigAtPointer), speed.restart_below),
        ("王", "z", 25)
    );
    assert!(speed.swap_buttons && speed.no_flags && speed.hide_clock && speed.show_panel);
    assert_eq!(Vec::from_iter(speed.counters()), [Counter::Time, Counter::Stnb]);
    let mut settings = Settings::default();
    speed.set_competition(false, &mut settings, 24);
    assert_eq!((settings.theme, settings.dealing), (Some(Theme::Light), BoardType::NoGuess));
}

#[test]
fn a_key_gives_one_command_and_leaves_its_old_one_keyless() {
    let mut keys = Bindings::default();
    assert_eq!(keys.bind(Command::FlagAtPointer, "f"), Some(Command::Flag));
    assert_eq!(keys.bind(Command::Hint, "w"), None);
    keys.bind(Command::Restart, "p");
    let commands = [Command::FlagAtPointer, Command::Hint, Command::Restart].map(Meaning::Command);
    assert_eq!(["f", "w", "p"].map(|key| keys.meaning(key)), commands);
    assert_eq!(
        ["i", "f2", "c"].map(|key| keys.meaning(key)),
        [Meaning::Nothing, Meaning::Usual, Meaning::Usual]
    );
    assert!(keys.key(Command::Flag).is_empty() && !Bindings::can_bind(Command::Dig, "f2"));
    for command in [Command::Flag, Command::Hint, Command::Restart] {
        keys.bind(command, command.usual_key());
    }
    assert_eq!(keys, Bindings::default());
}

#[test]
fn live_counters_tell_nothing_of_the_mines_and_agree_with_the_replay() {
    use MouseEvent::{
        Cancel, LeftPress, LeftRelease, MiddlePress, MiddleRelease, RightPress, RightRelease,
    };
    let clicks: [&[MouseEvent]; 5] = [
        &[LeftPress, LeftRelease],
        &[RightPress, RightRelease, RightPress, RightRelease],
        &[MiddlePress, MiddleRelease],
        &[LeftPress, RightPress, RightRelease, LeftRelease],
        &[LeftPress, Cancel],
    ];
    for seed in 0..20 {
        let browser = Browser::default();
        let mut rng = Rng::new(seed);
        let settings = Settings { click_chords: seed % 2 == 0, ..Settings::default() };
        let mut player = Player::classic(Spec::NORMAL, &settings, seed);
        player.click(Cell::new(8, 8));
        for step in 0..30 {
            player.now += 100;
            let open = player.cells(|face| matches!(face, Face::Open(_)));
            let cell = if step % 2 == 0 {
                open[rng.below(open.len() as u32) as usize]
            } else {
                covered(&player.session, false).unwrap()
            };
            player.send(cell, clicks[rng.below(5) as usize]);
            if step == 14 && seed % 4 == 0 {
                player
                    .session
                    .play(Move::Open(covered(&player.session, false).unwrap()), player.now);
                player.session.save(&browser.memory, player.now).unwrap();
                player.session = browser.resume(Slot::CLASSIC, 0).unwrap();
            }
        }
        player.session.play(Move::Mark(covered(&player.session, true).unwrap()), player.now);
        let live = player.session.reading(player.now);
        let replayed =
            Reading::from(verify(&log_of(&player.session), ALL).unwrap().floors[0].figures);
        assert_eq!(
            (shown(&live), live.clicks),
            (vec!["time", "clicks", "clicks_per_second", "path"], replayed.clicks)
        );
        assert!(seed % 4 == 0 || (live.path - replayed.path).abs() < 1e-6);
        player.click(covered(&player.session, true).unwrap());
        assert_eq!(shown(&player.session.reading(player.now)).len(), Counter::ALL.len());
    }
}

#[test]
fn a_practice_game_shows_every_counter_as_it_goes() {
    let mut player = Player::practice(".*.*.");
    player.click(Cell::new(0, 0));
    player.flag(Cell::new(2, 0));
    let reading = player.session.reading(player.now + 2_000);
    let values = [Counter::Bbbv, Counter::Correctness, Counter::EstimatedTime]
        .map(|counter| counter.value(&reading));
    assert_eq!(values, ["1/3", "50%", "6.00"]);
}

#[test]
fn with_no_flags_nothing_marks_a_cell() {
    let mut player = Player::practice(".*.*.");
    player.session.set_no_flags(true);
    player.session.set_flag_mode(true);
    player.click(Cell::new(0, 0));
    player.flag(Cell::new(1, 0));
    player.session.play(Move::Mark(Cell::new(3, 0)), 0);
    player.session.long_press(Cell::new(2, 0), 0);
    assert_eq!((player.picture(), player.session.reading(0).clicks), ("1#2##".into(), [2, 0, 0]));
}

#[test]
fn a_challenge_starts_dug_and_keeps_its_rival_and_its_secrets_through_a_reload() {
    let mut first = Player::classic(Spec::EASY, &Settings::default(), 3);
    first.click(Cell::new(2, 5));
    let opening = first.picture();
    while let Some(cell) = covered(&first.session, false) {
        first.now += 250;
        first.click(cell);
    }
    let log = log_of(&first.session);
    let challenge =
        Challenge::of(&verify(&log, ALL).unwrap(), log.ruleset).unwrap().with_name("Ada");

    let browser = Browser::default();
    let mut friend = Player::new(NewGame::from_log(challenge.log()), &Settings::default(), 4);
    assert!(friend.picture() == opening && friend.session.clock().is_running());
    friend.session.set_device(Device::Touch, None);
    friend.click(covered(&friend.session, false).unwrap());
    friend.session.save(&browser.memory, friend.now).unwrap();
    let resumed = browser.resume(Slot::CLASSIC, 0).unwrap();
    assert!(resumed.is_long(0) && resumed.next_try().is_none());
    assert_eq!(
        (Challenge::answered_by(&log_of(&resumed)), resumed.reading(0).figures),
        (Some(challenge), None)
    );
    assert_eq!(verify(&log_of(&resumed), ALL).unwrap().devices, [false, true, false]);
}
