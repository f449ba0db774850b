use mineshaft_engine::daily::{DAY, Day};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::verify::GameResult;
use mineshaft_records::calendar::{self, Calendar};
use mineshaft_records::summary::Summary;
use mineshaft_records::tries::Tries;
use mineshaft_text::Lang;

use crate::{GAME, imported};

/// Monday 21 December 2026.
const MONDAY: Day = 20_808;

#[test]
fn only_first_tries_won_on_the_day_make_a_streak() {
    let sample = Summary::of(&imported(GAME));
    let sample = Summary { imported: false, ..sample };
    let attempt = |day: Day, hour: u64, result| Summary {
        ruleset: Ruleset::daily_board(MONDAY + day),
        date: u64::from(MONDAY + day) * DAY + hour * 3_600_000,
        result,
        ..sample.clone()
    };
    let games = [
        attempt(0, 1, GameResult::Won),
        attempt(1, 30, GameResult::Won),
        attempt(2, 5, GameResult::Won),
        attempt(2, 4, GameResult::Lost),
        attempt(3, 1, GameResult::Won),
        attempt(4, 1, GameResult::Won),
        attempt(4, 2, GameResult::Lost),
    ];
    assert!(!games[0].is_ranked());
    let calendar = Calendar::of(&games, &[], Tries::default());
    assert_eq!(
        ([0, 1, 2, 4, 5, 6].map(|day| calendar.streak(MONDAY + day)), calendar.best_streak()),
        ([1, 0, 0, 2, 2, 0], 2)
    );
    assert_eq!(
        calendar.share(MONDAY + 4, Lang::En).unwrap(),
        "Mineshaft daily #359, 2026-12-25\nBoard: Won in 0.500 s\nDaily streak: 2"
    );
    assert_eq!(calendar.share(MONDAY + 5, Lang::En), None);
    let friday = calendar.standing(MONDAY + 4);
    assert_eq!((friday.is_done, friday.days), (true, 2));
    for day in MONDAY + 4..MONDAY + 8 {
        assert_eq!(friday.on(day), calendar.standing(day));
    }
}

#[test]
fn an_assisted_win_adds_nothing_to_a_streak_unless_version_1_counted_it() {
    let win = |day: Day, assisted, is_version_1| Summary {
        ruleset: Ruleset::daily_board(MONDAY + day),
        date: u64::from(MONDAY + day) * DAY,
        assisted,
        is_version_1,
        imported: day == 4,
        ..Summary::of(&imported(GAME))
    };
    let games = [
        win(0, true, true),
        win(1, false, false),
        win(2, true, false),
        win(3, false, false),
        win(4, false, false),
    ];
    let calendar = Calendar::of(&games, &[], Tries::default());
    assert_eq!([0, 1, 2, 3, 4].map(|day| calendar.streak(MONDAY + day)), [1, 2, 2, 3, 3]);
    assert!(calendar.share(MONDAY + 2, Lang::En).unwrap().contains("Assisted"));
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

fn attempt(day: Day, minute: u64, result: GameResult) -> Summary {
    Summary {
        id: mineshaft_engine::log::GameId(u64::from(day) << 8 | minute),
        ruleset: Ruleset::daily_board(MONDAY + day),
        date: u64::from(MONDAY + day) * DAY + minute * 60_000,
        result,
        imported: false,
        ..Summary::of(&imported(GAME))
    }
}

#[test]
fn deleting_a_first_try_does_not_make_the_second_count() {
    let lost = attempt(1, 1, GameResult::Lost);
    let mut games = vec![attempt(0, 1, GameResult::Won), attempt(1, 2, GameResult::Won)];
    let mut tries = Tries::default();
    tries.note_deleted(&lost);
    let calendar = Calendar::of(&games, &[], tries.clone());
    assert!(calendar.is_tried(lost.ruleset) && calendar.first_try(lost.ruleset).is_none());
    assert_eq!(calendar.streak(MONDAY + 1), 0);
    games.push(lost.clone());
    assert_eq!(Calendar::of(&games, &[], tries).first_try(lost.ruleset), Some(&lost));
}

#[test]
fn an_unfinished_try_keeps_the_streak_only_while_it_can_go_on() {
    let games = [attempt(0, 1, GameResult::Won), attempt(1, 1, GameResult::Unfinished)];
    let saved = Calendar::of(&games[..1], &games[1..], Tries::default());
    let ended = Calendar::of(&games, &[attempt(1, 2, GameResult::Unfinished)], Tries::default());
    assert_eq!([saved, ended].map(|calendar| calendar.streak(MONDAY + 1)), [1, 0]);
}
