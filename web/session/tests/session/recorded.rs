//! Our own games, from the session to the record.

use mineshaft_descent::RunState;
use mineshaft_descent::stairs::Bearing;
use mineshaft_engine::face::{Face, Faces};
use mineshaft_engine::given::GivenBoard;
use mineshaft_engine::log::Device;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::verify::{GameResult, verify};
use mineshaft_records::modes::ALL;
use mineshaft_records::record::Record;
use mineshaft_records::summary::Summary;
use mineshaft_rules::MouseEvent::*;
use mineshaft_rules::{Cell, Grid, Layout, MouseEvent, Move, Rng, Spec};
use mineshaft_session::save::{self, Slot};
use mineshaft_session::settings::{BoardType, FirstClick, Settings};
use mineshaft_session::{NewGame, Session, transfer};
use mineshaft_view::timeline::Timeline;

use crate::memory::Memory;
use crate::player::{covered, log_of};

fn record(session: &Session) -> Record {
    Record::from_line(&mineshaft_records::record::to_line(&log_of(session))).unwrap()
}

fn start(game: impl Into<NewGame>, settings: &Settings, seed: u64) -> Session {
    Session::new(game.into(), ALL, settings, seed, [0; 2])
}

fn click(session: &mut Session, cell: Cell, now: u64) {
    for event in [LeftPress, LeftRelease] {
        session.mouse(event, Some(cell), now);
    }
    if let Some(pending) = session.pending() {
        session.deliver(ALL.deal(pending.request), now);
    }
}

/// `..*.` over `....`
fn practice() -> Session {
    let layout = Layout::new(Grid::new(4, 2).unwrap(), [Cell::new(2, 0)]).unwrap();
    start(NewGame::practice(&GivenBoard::new(layout)), &Settings::default(), 1)
}

#[test]
fn any_play_is_recorded_with_its_path_and_plays_back_to_the_same_board() {
    let events: [MouseEvent; 10] = [
        LeftPress,
        LeftRelease,
        LeftPress,
        LeftRelease,
        RightPress,
        RightRelease,
        MiddlePress,
        MiddleRelease,
        ShiftLeftPress,
        Cancel,
    ];
    let mut endings = Vec::new();
    for seed in 0..300 {
        let mut rng = Rng::new(seed);
        let memory = Memory::default();
        let spec = Spec::new(7, 6, 6).unwrap();
        let mut settings = Settings {
            dealing: BoardType::Classic,
            first_click: if seed % 5 == 0 { FirstClick::Dug } else { FirstClick::Safe },
            ..Settings::default()
        };
        let mut session = start(settings.classic(spec), &settings, seed);
        let mut now = 0;
        while now < 30_000 && session.state().report().is_none() {
            now += 50;
            let cell = rng.choose(spec.grid().cells()).unwrap();
            let floor = verify(&log_of(&session), ALL).unwrap().floors.pop();
            if floor.is_some_and(|floor| floor.recording.layout.is_mine(cell)) && rng.below(8) > 0 {
                continue;
            }
            session.hover([3, 3], now - 20);
            match rng.below(24) {
                0 => session.set_flag_mode(rng.below(3) == 0),
                1 => drop(session.activate(cell, now)),
                2 => drop(session.long_press(cell, now)),
                3 => {
                    settings.question_marks = rng.below(2) == 0;
                    settings.click_chords = rng.below(2) == 0;
                    session.configure(&settings, now);
                }
                4 => {
                    session.save(&memory, now).unwrap();
                    if let Some(loaded) = save::load(&memory, ALL, Slot::CLASSIC).unwrap() {
                        session = Session::resume(loaded, &settings, seed);
                        session.set_hidden(false, now);
                    }
                }
                _ => drop(session.mouse(
                    events[rng.below(10) as usize],
                    (rng.below(9) > 0).then_some(cell),
                    now,
                )),
            }
        }
        let record = record(&session);
        let state = session.state();
        let recording = record.game.floors[0].recording.clone();
        let mut playback = recording.play();
        playback.finish();
        assert_eq!(playback.game().position(), state.position(), "seed {seed}");
        if let Some(report) = state.report().filter(|report| report.time > 100) {
            assert_eq!(
                [playback.figures().time.into(), record.game.time],
                [report.time; 2],
                "seed {seed}"
            );
            assert!(
                recording.inputs.iter().any(|input| (input.x, input.y) == (3, 3)),
                "seed {seed}"
            );
        }
        endings.push(record.game.result);
    }
    assert!(endings.contains(&GameResult::Won) && endings.contains(&GameResult::Lost));
}

#[test]
fn clicks_count_as_the_player_made_them() {
    let mut session = practice();
    session.set_date(1_000_000, 0);
    click(&mut session, Cell::new(0, 0), 50);
    session.set_flag_mode(true);
    click(&mut session, Cell::new(2, 0), 100);
    session.set_flag_mode(false);
    click(&mut session, Cell::new(0, 0), 150);
    click(&mut session, Cell::new(1, 1), 200);
    session.set_device(Device::Keys, None);
    session.activate(Cell::new(2, 1), 250);
    let record = record(&session);
    let clicks = record.game.floors[0].figures.clicks;
    assert_eq!([clicks.left, clicks.right, clicks.double], [1, 1, 3]);
    assert_eq!(
        (record.game.date, record.game.time, record.game.devices),
        (1_000_050, 200, [true, false, true])
    );
}

#[test]
fn only_an_unbroken_unaided_win_on_an_unseen_board_is_ranked() {
    let play = |mut session: Session, interrupt: fn(&mut Session)| {
        session.set_hidden(true, 0);
        session.set_hidden(false, 0);
        click(&mut session, Cell::new(0, 0), 0);
        interrupt(&mut session);
        while let Some(cell) = covered(&session, false) {
            click(&mut session, cell, 900);
        }
        Summary::of(&record(&session)).is_ranked()
    };
    let classic = || start(Ruleset::no_guess(Spec::NORMAL, None), &Settings::default(), 1);
    let pause = |session: &mut Session| {
        [true, false].into_iter().for_each(|hidden| session.set_hidden(hidden, 10))
    };
    let reload = |session: &mut Session| {
        let memory = Memory::default();
        session.save(&memory, 10).unwrap();
        *session = Session::resume(
            save::load(&memory, ALL, Slot::CLASSIC).unwrap().unwrap(),
            &Settings::default(),
            1,
        );
    };
    assert!(play(classic(), |_| {}));
    assert!(!play(classic(), pause));
    assert!(!play(classic(), reload));
    assert!(!play(classic(), |session| session.mark_assisted(10)));
    assert!(!play(practice(), |_| {}));
}

#[test]
fn an_endless_run_keeps_each_floor_and_its_spare_life() {
    let mut session =
        start(mineshaft_descent::ruleset::plain(Spec::EASY, None), &Settings::default(), 3);
    let mut now = 0;
    click(&mut session, Cell::new(0, 0), now);
    while let Some(cell) = covered(&session, false) {
        now += 100;
        click(&mut session, cell, now);
    }
    let Some(Bearing::Found(stairs)) = session.state().bearing() else { panic!() };
    click(&mut session, stairs, now + 1000);
    for wait in [2000, 3000] {
        let mine = covered(&session, true).unwrap();
        click(&mut session, mine, now + wait);
    }
    let record = record(&session);
    let summary = Summary::of(&record);
    assert_eq!(
        (summary.floors, summary.result, summary.ruleset.board(), u64::from(summary.time)),
        (2, GameResult::Lost, Spec::EASY, now + 3000)
    );
    assert_eq!(record.game.floors[0].stairs, Some(stairs));
    let mut last = Timeline::new(record.game.floors[1].recording.clone(), None, 2);
    last.seek(i64::MAX);
    assert_eq!(last.grid().cells().filter(|&cell| last.face(cell) == Face::Exploded).count(), 2);
}

#[test]
fn practice_from_a_position_waits_for_the_player_and_survives_a_reload() {
    let mut begun = practice();
    begun.play(Move::Open(Cell::new(0, 0)), 0);
    let layout = crate::player::layout("..*. ....");
    let memory = Memory::default();
    let game =
        NewGame::practice(&GivenBoard::from_position(layout, &begun.state().position()).unwrap());
    let mut session = start(game.clone(), &Settings::default(), 1);
    session.set_hidden(false, 0);
    assert!(
        !session.clock().is_running() && session.state().face(Cell::new(1, 1)) == Face::Open(1)
    );
    click(&mut session, Cell::new(3, 1), 10);
    session.save(&memory, 10).unwrap();
    assert!(save::load(&memory, ALL, Slot::PRACTICE).unwrap().unwrap().began_as(&game));
    assert_eq!(Summary::of(&record(&session)).solved_bbbv, 1);
}

#[test]
fn a_damaged_path_leaves_the_moves() {
    let mut session = practice();
    click(&mut session, Cell::new(0, 0), 0);
    click(&mut session, Cell::new(2, 0), 70);
    let mut log = log_of(&session);
    log.lines = log.lines.replace("trail ", "trail f39/");
    let summary = Summary::of(&Record::of(log).unwrap());
    assert_eq!((summary.result, summary.clicks), (GameResult::Lost, 2));
}

#[test]
fn a_path_of_hours_stays_small() {
    let mut session = practice();
    click(&mut session, Cell::new(0, 0), 0);
    (1..1_000_000).for_each(|step| session.hover([step % 7, 0], 16 * step as u64));
    click(&mut session, Cell::new(3, 1), 16_000_000);
    assert!(log_of(&session).lines.len() < 500_000);
}

#[test]
fn a_daily_is_the_same_whatever_the_settings_and_after_a_reload() {
    let odd = Settings {
        dealing: BoardType::Classic,
        first_click: FirstClick::Dug,
        ..Settings::default()
    };
    let [usual, other] = [(Settings::default(), 1), (odd, 2)].map(|(settings, seed)| {
        let mut session = start(mineshaft_descent::ruleset::daily(20_808), &settings, seed);
        let memory = Memory::default();
        let stairs = record(&session).game.floors[0].stairs.unwrap();
        click(&mut session, stairs, 0);
        session.save(&memory, 0).unwrap();
        session = Session::resume(
            save::load(&memory, ALL, Slot::of_mode(mineshaft_descent::MODE)).unwrap().unwrap(),
            &settings,
            seed + 9,
        );
        click(&mut session, stairs, 9_000);
        record(&session)
            .game
            .floors
            .into_iter()
            .map(|floor| floor.recording.layout)
            .collect::<Vec<_>>()
    });
    assert_eq!((usual.len(), &usual), (2, &other));
}

#[test]
fn a_daily_try_begins_when_its_board_is_shown_and_outlasts_a_short_game() {
    let memory = Memory::default();
    let settings = Settings::default();
    let mut session =
        Session::new(Ruleset::daily_board(20_808).into(), ALL, &settings, 1, [77_000, 0]);
    session.mark_assisted(500);
    session.save(&memory, 900).unwrap();
    let mut other = start(settings.classic(Spec::EASY), &settings, 2);
    other.play(Move::Open(Cell::new(4, 4)), 0);
    other.save(&memory, 0).unwrap();
    let (slot, kept) = transfer::summaries(&memory, |_| true).pop().unwrap();
    let time = save::load(&memory, ALL, slot).unwrap().unwrap().time;
    assert_eq!(
        (slot.is_earlier, time, kept.date, kept.assisted, kept.devices),
        (true, 900, 77_000, true, [false; 3])
    );
}
