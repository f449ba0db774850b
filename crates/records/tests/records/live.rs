//! Our own games, from the session to the record.

use mineshaft_play::face::{Face, Faces};
use mineshaft_play::practice::Practice;
use mineshaft_play::progress::Mode;
use mineshaft_play::save::{self, Device, Slot};
use mineshaft_play::session::Session;
use mineshaft_play::settings::{Dealing, FirstClick, Settings};
use mineshaft_play::stairs::Bearing;
use mineshaft_play::trail;
use mineshaft_records::index::{Ending, Entry};
use mineshaft_records::record::Record;
use mineshaft_records::timeline::Timeline;
use mineshaft_rules::MouseEvent::{self, *};
use mineshaft_rules::{Action, Cell, Grid, Input, Layout, Move, Rng, Spec};

use crate::memory::Memory;

fn record(session: &Session) -> Record {
    Record::from_line(&Record::of_logbook(session.logbook()).unwrap().to_line()).unwrap()
}

fn click(session: &mut Session, cell: Cell, now: u64) {
    for event in [LeftPress, LeftRelease] {
        session.mouse(event, Some(cell), now);
    }
    if let Some(pending) = session.pending() {
        session.deliver(pending.order.fill(), now);
    }
}

fn covered(session: &Session, mine: bool) -> Option<Cell> {
    let game = session.progress().game();
    game.grid()
        .cells()
        .find(|&cell| game.tile(cell).can_open() && game.layout().is_mine(cell) == mine)
}

/// `..*.` over `....`
fn practice() -> Session {
    let layout = Layout::new(Grid::new(4, 2).unwrap(), [Cell::new(2, 0)]).unwrap();
    Session::new(Mode::Practice(Practice::new(layout)), &Settings::default(), 1)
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
        let (mut rng, memory, spec) =
            (Rng::new(seed), Memory::default(), Spec::new(7, 6, 6).unwrap());
        let mut settings = Settings {
            dealing: Dealing::Classic,
            first_click: if seed % 5 == 0 { FirstClick::Dug } else { FirstClick::Safe },
            ..Settings::default()
        };
        let (mut session, mut now) = (Session::new(Mode::Classic(spec), &settings, seed), 0);
        while now < 30_000 && session.progress().report().is_none() {
            now += 50;
            let cell = rng.choose(spec.grid().cells()).unwrap();
            if session.progress().game().layout().is_mine(cell) && rng.below(8) > 0 {
                continue;
            }
            session.hover([3, 3], now - 20);
            match rng.below(24) {
                0 => session.set_flag_mode(rng.below(3) == 0),
                1 => drop(session.activate(cell, now)),
                2 => drop(session.long_press(cell, now)),
                3 => {
                    (settings.question_marks, settings.click_chords) =
                        (rng.below(2) == 0, rng.below(2) == 0);
                    session.configure(&settings, now);
                }
                4 => {
                    session.save(&memory, now).unwrap();
                    if let Some(loaded) = save::load(&memory, Slot::CLASSIC).unwrap() {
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
        let (record, progress) = (record(&session), session.progress());
        let recording = record.floors[0].recording().unwrap();
        let mut playback = recording.play();
        playback.finish();
        assert_eq!(playback.game().position(), progress.game().position(), "seed {seed}");
        if let Some(report) = progress.report().filter(|report| report.time > 100) {
            assert_eq!(
                [playback.figures().time, record.time].map(u64::from),
                [report.time; 2],
                "seed {seed}"
            );
            assert!(
                recording.inputs.iter().any(|input| (input.x, input.y) == (3, 3)),
                "seed {seed}"
            );
        }
        endings.push(Entry::of(&record).unwrap().ending);
    }
    assert!(endings.contains(&Ending::Won) && endings.contains(&Ending::Lost));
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
    session.set_hand(Device::Keys, None);
    session.activate(Cell::new(2, 1), 250);
    let record = record(&session);
    let clicks = record.floors[0].recording().unwrap().figures().clicks;
    assert_eq!([clicks.left, clicks.right, clicks.double], [1, 1, 3]);
    assert_eq!(
        (record.date, record.time, &record.input[..]),
        (1_000_050, 200, &[Device::Mouse, Device::Keys][..])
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
        Entry::of(&record(&session)).unwrap().is_ranked()
    };
    let classic = || Session::new(Mode::Classic(Spec::NORMAL), &Settings::default(), 1);
    let pause = |session: &mut Session| {
        [true, false].into_iter().for_each(|hidden| session.set_hidden(hidden, 10))
    };
    let reload = |session: &mut Session| {
        let memory = Memory::default();
        session.save(&memory, 10).unwrap();
        *session = Session::resume(
            save::load(&memory, Slot::CLASSIC).unwrap().unwrap(),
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
    let (mut session, mut now) =
        (Session::new(Mode::Endless(Spec::EASY), &Settings::default(), 3), 0);
    click(&mut session, Cell::new(0, 0), now);
    while let Some(cell) = covered(&session, false) {
        now += 100;
        click(&mut session, cell, now);
    }
    let Some(Bearing::Found(stairs)) = session.progress().bearing() else { panic!() };
    click(&mut session, stairs, now + 1000);
    for wait in [2000, 3000] {
        let mine = covered(&session, true).unwrap();
        click(&mut session, mine, now + wait);
    }
    let record = record(&session);
    let entry = Entry::of(&record).unwrap();
    assert_eq!(
        (entry.floors, entry.ending, entry.spec, u64::from(entry.time)),
        (2, Ending::Lost, Spec::EASY, now + 3000)
    );
    assert_eq!(record.floors[0].stairs(), Some(stairs));
    let mut last = Timeline::new(record.floors[1].recording().unwrap(), None, 2);
    last.seek(i64::MAX);
    assert_eq!(last.grid().cells().filter(|&cell| last.face(cell) == Face::Exploded).count(), 2);
}

#[test]
fn practice_from_a_position_waits_for_the_player_and_survives_a_reload() {
    let mut begun = practice();
    begun.play(Move::Open(Cell::new(0, 0)), 0);
    let (game, memory) = (begun.progress().game(), Memory::default());
    let mode =
        Mode::Practice(Practice::from_position(game.layout().clone(), &game.position()).unwrap());
    let mut session = Session::new(mode.clone(), &Settings::default(), 1);
    session.set_hidden(false, 0);
    assert!(
        !session.clock().is_running() && session.progress().face(Cell::new(1, 1)) == Face::Open(1)
    );
    click(&mut session, Cell::new(3, 1), 10);
    session.save(&memory, 10).unwrap();
    assert_eq!(save::load(&memory, Slot::CLASSIC).unwrap().unwrap().progress.mode(), &mode);
    assert_eq!(Entry::of(&record(&session)).unwrap().solved_bbbv, 1);
}

#[test]
fn a_damaged_path_leaves_the_moves() {
    let mut session = practice();
    click(&mut session, Cell::new(0, 0), 0);
    click(&mut session, Cell::new(2, 0), 70);
    let mut book = session.logbook().clone();
    book.chunks = vec![book.chunks.concat().replace("trail ", "trail f39/")];
    let entry = Entry::of(&Record::of_logbook(&book).unwrap()).unwrap();
    assert_eq!((entry.ending, entry.clicks), (Ending::Lost, 2));
}

#[test]
fn a_path_of_hours_stays_small() {
    let mut session = practice();
    click(&mut session, Cell::new(0, 0), 0);
    (1..1_000_000).for_each(|step| session.hover([step % 7, 0], 16 * step as u64));
    click(&mut session, Cell::new(3, 1), 16_000_000);
    assert!(session.logbook().chunks.concat().len() < 500_000);
}

#[test]
fn any_inputs_survive_their_encoding() {
    let (mut rng, mut time) = (Rng::new(1), 0);
    let inputs: Vec<Input> = (0..2_000)
        .map(|_| {
            let range = [4, 16, 300, u32::MAX][rng.below(4) as usize];
            time += rng.below(range.min(100_000));
            let action = [Action::Mouse(MouseEvent::Move), Action::Revive][rng.below(2) as usize];
            Input { time, action, x: rng.below(range) as i32, y: rng.below(range) as i32 }
        })
        .collect();
    assert_eq!(trail::decode(&trail::encode(&inputs)), Some(inputs));
}
