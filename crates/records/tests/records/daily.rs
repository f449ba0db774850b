use mineshaft_formats::link;
use mineshaft_play::daily::{DAY, Daily, Day};
use mineshaft_play::save::{self, Slot};
use mineshaft_play::session::Session;
use mineshaft_play::settings::{Dealing, FirstClick, Settings};
use mineshaft_play::stairs::Bearing;
use mineshaft_records::calendar::{self, Calendar};
use mineshaft_records::index::{Ending, Entry};
use mineshaft_records::record::Record;
use mineshaft_rules::Move;
use mineshaft_text::Lang;

use crate::memory::Memory;
use crate::{GAME, imported};

/// Monday 21 December 2026.
const MONDAY: Day = 20_808;

fn dealt(mut session: Session) -> Session {
    if let Some(pending) = session.pending() {
        session.deliver(pending.order.fill(), 0);
    }
    session
}

fn board(session: &Session) -> String {
    let progress = session.progress();
    format!(
        "{:.24} {} {:?}",
        link::write(progress.game().layout()),
        progress.focus(),
        progress.grade().unwrap()
    )
}

#[test]
fn the_boards_of_past_days_never_change() {
    let odd =
        Settings { dealing: Dealing::Classic, first_click: FirstClick::Dug, ..Settings::default() };
    let boards = [0, 2, 4, 6].map(|days| {
        let daily = Daily { day: MONDAY + days, endless: false };
        let [usual, other] = [(&Settings::default(), 1), (&odd, 2)]
            .map(|(settings, seed)| board(&dealt(Session::daily(daily, settings, seed, [0; 2]))));
        assert_eq!(usual, other);
        usual
    });
    assert_eq!(
        boards,
        [
            "b=1&m=01g08000200g2d100 (2,4) Gentle",
            "b=2&m=008200g11402210a0g (4,8) Standard",
            "b=3&m=ijcag200012t0gdg00 (27,9) Standard",
            "b=3&m=3602gg804ga6500u80 (4,9) Evil"
        ]
    );
}

#[test]
fn a_days_run_has_the_same_floors_after_a_reload() {
    let (daily, memory) = (Daily { day: MONDAY + 4, endless: true }, Memory::default());
    let mut session = dealt(Session::daily(daily, &Settings::default(), 1, [0; 2]));
    let (first, layout) = (board(&session), session.progress().game().layout().clone());
    layout
        .grid()
        .cells()
        .filter(|&cell| !layout.is_mine(cell))
        .for_each(|cell| drop(session.play(Move::Open(cell), 0)));
    session.save(&memory, 0).unwrap();
    session = Session::resume(
        save::load(&memory, Slot::ENDLESS).unwrap().unwrap(),
        &Settings::default(),
        99,
    );
    let Some(Bearing::Found(stairs)) = session.progress().bearing() else { panic!() };
    session.activate(stairs, 9_000);
    session = dealt(session);
    assert_eq!(
        format!("{first} | {}", board(&session)),
        "b=2&m=0g2010a011c0g0ag20 (4,12) Standard | b=1818&m=00060a1124h141g (12,15) Standard"
    );
    assert_eq!(Record::of_logbook(session.logbook()).unwrap().daily, Some(daily.day));
}

#[test]
fn only_first_tries_won_on_the_day_make_a_streak() {
    let sample = Entry::of(&imported(GAME)).unwrap();
    let attempt = |day: Day, hour: u64, ending| Entry {
        daily: Some(MONDAY + day),
        date: u64::from(MONDAY + day) * DAY + hour * 3_600_000,
        ending,
        ..sample.clone()
    };
    let games = [
        attempt(0, 1, Ending::Won),
        attempt(1, 30, Ending::Won),
        attempt(2, 5, Ending::Won),
        attempt(2, 4, Ending::Lost),
        attempt(3, 1, Ending::Won),
        attempt(4, 1, Ending::Won),
        attempt(4, 2, Ending::Lost),
    ];
    assert!(!games[0].is_ranked());
    let calendar = Calendar::of(games.iter());
    assert_eq!(
        ([0, 1, 2, 4, 5, 6].map(|day| calendar.streak(MONDAY + day)), calendar.best_streak()),
        ([1, 0, 0, 2, 2, 0], 2)
    );
    assert_eq!(
        calendar.share(MONDAY + 4, Lang::En).unwrap(),
        "Mineshaft daily, 2026-12-25\nBoard: Won in 0.500 s\nDaily streak: 2"
    );
    assert_eq!(calendar.share(MONDAY + 5, Lang::En), None);
}

#[test]
fn months_have_their_own_lengths() {
    let months = [MONDAY, 20_512, 21_243]
        .map(calendar::month)
        .map(|month| (calendar::date(month.start), month.len()));
    assert_eq!(
        months,
        [("2026-12-01".into(), 31), ("2026-02-01".into(), 28), ("2028-02-01".into(), 29)]
    );
}

#[test]
fn a_try_begins_when_its_board_is_shown_and_outlasts_a_short_game() {
    let (daily, memory, settings) =
        (Daily { day: MONDAY, endless: false }, Memory::default(), Settings::default());
    let mut session = Session::daily(daily, &settings, 1, [77_000, 0]);
    session.mark_assisted(500);
    session.save(&memory, 900).unwrap();
    let mut other = Session::new(daily.mode(), &settings, 2);
    other.play(Move::Open(daily.start()), 0);
    other.save(&memory, 0).unwrap();
    let kept = save::load(&memory, Slot { endless: false, earlier: true }).unwrap().unwrap();
    let record = Record::of_logbook(kept.journal.logbook()).unwrap();
    assert_eq!(
        (kept.time, record.date, record.assisted, record.input.len()),
        (900, 77_000, true, 0)
    );
}
