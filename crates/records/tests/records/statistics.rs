use mineshaft_play::save::Kind;
use mineshaft_play::settings::Level;
use mineshaft_records::charts::Charts;
use mineshaft_records::history::{self, Board, Column, Filter, Order};
use mineshaft_records::index::{Ending, Entry};
use mineshaft_records::receipt;
use mineshaft_records::record::Id;
use mineshaft_records::standings::{Tally, bests};
use mineshaft_rules::Spec;
use mineshaft_text::Lang;

use crate::{GAME, imported};

/// Games in order, each a time in seconds and letters: lost, unfinished, just one click, assisted,
/// no flags, no-guess, Hard, practice, imported.
fn games(list: &str) -> Vec<Entry> {
    let sample = Entry::of(&imported(GAME)).unwrap();
    let entries = (0..).zip(list.split(' ')).map(|(index, word)| Entry {
        id: Id(index),
        date: index,
        time: 1000 * word.trim_end_matches(char::is_alphabetic).parse::<u32>().unwrap(),
        ending: [('l', Ending::Lost), ('u', Ending::Unfinished)]
            .iter()
            .find(|pair| word.contains(pair.0))
            .map_or(Ending::Won, |pair| pair.1),
        clicks: if word.contains('o') { 1 } else { 4 },
        assisted: word.contains('a'),
        flagged: !word.contains('n'),
        no_guess: word.contains('g'),
        spec: if word.contains('h') { Spec::HARD } else { Spec::EASY },
        mode: if word.contains('p') { Kind::Practice } else { Kind::Classic },
        imported: word.contains('i'),
        ..sample.clone()
    });
    entries.collect()
}

#[test]
fn leaving_a_game_breaks_a_streak_unless_it_had_barely_begun() {
    let tally = Tally::of(&games("9 9 0uo 9lp 9 9u 9 9l 9 9"), Filter::default());
    assert_eq!(tally, Tally { games: 10, played: 8, won: 6, streak: 2, best_streak: 3 });
    assert_eq!(Tally::of(&[], Filter::default()).win_rate(), None);
}

#[test]
fn best_times_tell_dealings_and_flags_apart() {
    let games = games("9 8 1l 2a 3p 7n 6g 8 50h");
    let times = |level: usize| {
        bests(&games, Filter::default())[level]
            .games
            .map(|pair| pair.map(|game| game.map(|game| (game.time, game.id.0))))
    };
    assert_eq!(times(0), [[Some((6000, 6)), None], [Some((8000, 1)), Some((7000, 5))]]);
    assert_eq!(times(2), [[None, None], [Some((50_000, 8)), None]]);
}

#[test]
fn the_card_says_how_a_win_stands() {
    let cases = [
        ("1i 1g 1h 1a 9", "Your first best time on this board!"),
        ("9 8", "New personal best, by 1.000 s!"),
        ("8 8", "Personal best: 8.000 s"),
        ("8 9n", "Your best time without flags!"),
        ("9 1a", "An assisted game sets no best time."),
        ("9 1p", ""),
        ("9 1l", ""),
    ];
    for (list, standing) in cases {
        let games = games(list);
        assert_eq!(
            receipt::write(games.last().unwrap(), Some(&games), Lang::En).standing,
            standing
        );
    }
    let instant = receipt::write(&games("0")[0], None, Lang::En);
    assert_eq!(
        (instant.filed, instant.figures.iter().map(|figure| &*figure[1]).collect()),
        (false, vec!["2", "–", "4", "50%"])
    );
}

#[test]
fn the_history_filters_and_ranks_wins_first() {
    let (games, newest) = (games("9 1l 7i 8 5h"), Order { column: Column::Date, descending: true });
    let easy = Filter { board: Some(Board::Level(Level::Easy)), ..Filter::default() };
    assert_eq!(history::select(&games, easy, newest), [3, 2, 1, 0]);
    assert_eq!(history::select(&games, easy, newest.by(Column::Time)), [2, 3, 0, 1]);
    assert_eq!(
        history::select(
            &games,
            easy.for_statistics(&games),
            newest.by(Column::Speed).by(Column::Speed)
        ),
        [0, 3, 1]
    );
}

#[test]
fn csv_holds_no_formula() {
    let csv = history::to_csv([Entry::of(&imported(GAME)).unwrap()].iter());
    let row = "2021-06-04T11:39:02Z,classic,3,2,1,false,,,won,500,2,2,3,4.000,0.667,1,0,true,mouse,false,false,true,'=王";
    assert_eq!(csv.split("\r\n").nth(1), Some(row));
}

#[test]
fn charts_follow_the_commonest_board_and_shrug_off_an_outlier() {
    let charts = Charts::of(&games("20 90h 14 900 16 1l 12 15"), Filter::default()).unwrap();
    assert_eq!(
        (charts.spec, charts.best, charts.median, charts.range),
        (Spec::EASY, 12_000, 15_000, [12_000, 40_000])
    );
    assert_eq!(charts.bars.iter().sum::<u32>(), 6);
    assert_eq!(
        charts.progress.iter().map(|point| point.best / 1000).collect::<Vec<_>>(),
        [20, 14, 14, 14, 12, 12]
    );
    assert_eq!(Charts::of(&games("9 9l"), Filter::default()), None);
    assert_eq!(Charts::of(&games("0 0"), Filter::default()).unwrap().bars, [2]);
}
