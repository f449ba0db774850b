use mineshaft_engine::board::{Grade, Level};
use mineshaft_engine::log::GameId;
use mineshaft_engine::ruleset::{Category, Ruleset};
use mineshaft_engine::variant::GuessRule;
use mineshaft_engine::verify::GameResult;
use mineshaft_records::charts::{self, Charts};
use mineshaft_records::evening::Evening;
use mineshaft_records::history::{self, Column, Filter, Sorting};
use mineshaft_records::result::{ResultDetails, Storing};
use mineshaft_records::statistics::{Totals, bests};
use mineshaft_records::summary::Summary;
use mineshaft_records::trends::{self, Trends};
use mineshaft_rules::{GridKind, Spec};
use mineshaft_text::Lang;

use crate::{GAME, imported};

/// Games in order, each a time in seconds and letters: lost, unfinished, just one click, assisted,
/// no flags, no-guess, Hard, practice, imported, on hexagons, under Mercy, Evil, easy to clear.
fn games(list: &str) -> Vec<Summary> {
    let sample = Summary::of(&imported(GAME));
    let entries = (0..).zip(list.split(' ')).map(|(index, word)| Summary {
        id: GameId(index),
        date: index,
        ended: index,
        time: 1000 * word.trim_end_matches(char::is_alphabetic).parse::<u32>().unwrap(),
        result: [('l', GameResult::Lost), ('u', GameResult::Unfinished)]
            .iter()
            .find(|pair| word.contains(pair.0))
            .map_or(GameResult::Won, |pair| pair.1),
        clicks: if word.contains('o') { 1 } else { 4 },
        bbbv: if word.contains('e') { 1 } else { 100 },
        assisted: word.contains('a'),
        flagged: !word.contains('n'),
        grade: word
            .contains('g')
            .then_some(Grade::Gentle)
            .or(word.contains('v').then_some(Grade::Evil)),
        ruleset: match if word.contains('h') { Spec::HARD } else { Spec::EASY } {
            board if word.contains('p') => Ruleset::practice(board),
            board if word.contains('x') => {
                Ruleset::random(board.with_kind(GridKind::Hex).unwrap(), true)
            }
            board if word.contains('m') => {
                Ruleset::random(board, true).with_guesses(GuessRule::Mercy)
            }
            board => Ruleset::random(board, true),
        },
        imported: word.contains('i'),
        ..sample.clone()
    });
    entries.collect()
}

#[test]
fn leaving_a_game_breaks_a_streak_unless_it_had_barely_begun() {
    let totals = Totals::of(&games("9 9 0uo 9lp 9 9u 9 9l 9 9"), Filter::default());
    assert_eq!(totals, Totals { games: 10, played: 8, won: 6, streak: 2, best_streak: 3 });
    assert_eq!(Totals::of(&[], Filter::default()).win_rate(), None);
}

#[test]
fn best_times_tell_dealings_grades_and_flags_apart() {
    let games = games("9 8 1l 2a 3p 7n 6g 8 50h 11v 1e 1o");
    let rows = bests(&games, Filter::default()).into_iter().filter(|row| row.quickest.is_some());
    let rows =
        rows.map(|row| (row.spec, row.grade, row.games.map(|game| game.map(|game| game.id.0))));
    let expected = [
        (Spec::EASY, None, [Some(1), Some(5)]),
        (Spec::EASY, Some(Grade::Gentle), [Some(6), None]),
        (Spec::EASY, Some(Grade::Evil), [Some(9), None]),
        (Spec::HARD, None, [Some(8), None]),
    ];
    assert_eq!(Vec::from_iter(rows), expected);
}

#[test]
fn a_best_time_needs_a_real_board() {
    let is_ranked = |(board, bbbv)| {
        Summary { ruleset: Ruleset::random(board, false), bbbv, ..games("9").remove(0) }.is_ranked()
    };
    let one_mine = Spec::new(16, 16, 1).unwrap();
    assert_eq!(
        [(Spec::EASY, 2), (Spec::NORMAL, 30), (Spec::HARD, 100), (one_mine, 2)].map(is_ranked),
        [true; 4]
    );
    assert_eq!(
        [(Spec::EASY, 1), (Spec::NORMAL, 29), (Spec::HARD, 99), (one_mine, 1)].map(is_ranked),
        [false; 4]
    );
}

#[test]
fn an_evening_counts_one_kind_of_game_since_the_last_long_break() {
    const HOUR: u64 = 3_600_000;
    let mut games = games("1 2 30 10 1l 20 5a 50h 3x 1i 0uo 30 40 50");
    (0..)
        .zip(&mut games)
        .for_each(|(index, game)| game.date = index * HOUR + if index < 2 { 0 } else { 4 * HOUR });
    let at = |hour| Evening::of(&games, Ruleset::random(Spec::EASY, false), hour * HOUR);
    assert_eq!(
        at(18),
        Evening { games: 8, wins: 7, best: Some(10_000), means: [Some(30_000), None] }
    );
    assert_eq!(at(22), Evening::default());
}

#[test]
fn trends_keep_the_best_of_each_period_and_of_each_3bv() {
    let mut games = games("20 12 15 18 30");
    for (game, (day, bbbv)) in
        games.iter_mut().zip([(0, 40), (3, 10), (4, 40), (100, 10), (400, 90)])
    {
        game.date = day * 86_400_000;
        game.bbbv = bbbv;
    }
    let wins = Vec::from_iter(&games);
    let ids = |games: Vec<&Summary>| Vec::from_iter(games.iter().map(|game| game.id.0));
    let found = Trends::of(&wins);
    assert_eq!(
        (found.days_per_period, ids(found.fastest), ids(found.quickest)),
        (7, vec![0, 1, 3, 4], vec![0, 2, 3, 4])
    );
    assert_eq!(ids(trends::by_bbbv(&wins).into_values().collect()), [1, 2, 4]);
}

#[test]
fn each_grid_and_guess_rule_has_its_own_bests_and_statistics() {
    let games = games("9 2x 1lx 3m");
    let figures = |variant| {
        let filter = Filter { variant, ..Filter::default() }.for_statistics(&games);
        let times = bests(&games, filter).into_iter().filter_map(|board| board.games[0]);
        let times: Vec<u32> = times.map(|game| game.time).collect();
        (Totals::of(&games, filter).played, times)
    };
    let each: Vec<_> = history::variants(&games).into_iter().map(Some).map(figures).collect();
    assert_eq!(each, [(1, vec![9000]), (1, vec![3000]), (2, vec![2000])]);
    assert_eq!(figures(None), each[1], "the latest game's variant is shown first");
}

#[test]
fn the_card_says_how_a_win_stands() {
    let cases = [
        ("1i 1g 1h 1a 9", "Your first best time on this board!"),
        ("9 8", "New best time, by 1.000 s!"),
        ("1x 1m 9", "Your first best time on this board!"),
        ("8 8", "Best time: 8.000 s"),
        ("8 9n", "Your best time without flags!"),
        ("9 1a", "An assisted game sets no best time and wins no medal."),
        ("9 1p", ""),
        ("9 1l", ""),
        ("9 0", ""),
        ("9 1o", ""),
        ("9 1e", "A board with a 3BV under 2 sets no best time."),
        ("1g 9v", "Your first best time on this board!"),
    ];
    for (list, standing) in cases {
        let games = games(list);
        assert_eq!(
            ResultDetails::of(games.last().unwrap(), Storing::Stored(&games), Lang::En).standing,
            standing
        );
    }
    let instant = ResultDetails::of(&games("0")[0], Storing::Failed, Lang::En);
    assert_eq!(
        (instant.is_best, instant.figures.iter().map(|figure| &*figure[1]).collect()),
        (false, vec!["2/100", "–", "4", "50%"])
    );
}

#[test]
fn the_history_filters_and_ranks_wins_first() {
    let games = games("9 1l 7i 8 5h");
    let newest = Sorting { column: Column::Date, descending: true };
    let easy = Filter { category: Some(Category::Level(Level::Easy)), ..Filter::default() };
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
    let csv = history::to_csv([Summary::of(&imported(GAME))].iter());
    let row = "2021-06-04T11:39:02Z,classic,3,2,1,false,,,won,500,2,2,3,4.000,0.667,1,0,true,mouse,false,false,true,'=王,square,0,chance,false";
    assert_eq!(csv.split("\r\n").nth(1), Some(row));
}

#[test]
fn charts_follow_the_commonest_board_and_shrug_off_an_outlier() {
    let charts =
        Charts::of(&charts::wins(&games("20 90h 14 900 16 1l 12 15"), Filter::default())).unwrap();
    assert_eq!(
        (charts.spec, charts.best, charts.median, charts.range),
        (Spec::EASY, 12_000, 15_000, [12_000, 40_000])
    );
    assert_eq!(charts.bars.iter().sum::<u32>(), 6);
    assert_eq!(
        charts.progress.iter().map(|point| point.best / 1000).collect::<Vec<_>>(),
        [20, 14, 14, 14, 12, 12]
    );
    assert_eq!(Charts::of(&charts::wins(&games("9 9l"), Filter::default())), None);
}
