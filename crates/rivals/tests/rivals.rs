use mineshaft_engine::board::Grade;
use mineshaft_engine::dealing::Dealt;
use mineshaft_engine::hidden::Deal;
use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::mode::Modes;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::variant::Rubble;
use mineshaft_engine::verify::{GameResult, Verified, verify};
use mineshaft_rivals::Pace;
use mineshaft_rivals::bot::Bot;
use mineshaft_rivals::medal::{Medal, MedalTimes, Work};
use mineshaft_rules::{Cell, Grid, GridKind, Layout, Move, Spec};

/// `*` is a mine, and a space lies between rows.
fn layout(picture: &str) -> Layout {
    let rows = Vec::from_iter(picture.split(' '));
    let grid = Grid::new(rows[0].len() as u32, rows.len() as u32).unwrap();
    let symbols = grid.cells().zip(rows.concat().into_bytes());
    Layout::new(grid, symbols.filter(|pair| pair.1 == b'*').map(|pair| pair.0)).unwrap()
}

fn deal(ruleset: Ruleset, seed: u64) -> Dealt {
    let (state, _) = Log::new(GameId(0), ruleset).play(Modes::CLASSIC).unwrap();
    state.deal_request(Cell::new(4, 4), seed).deal_classic().unwrap()
}

fn game(bot: Bot, ruleset: Ruleset, seed: u64) -> Verified {
    let played = bot.play(GameId(seed), ruleset, &deal(ruleset, seed), 1).unwrap();
    verify(&played.log(1), Modes::CLASSIC).unwrap()
}

#[test]
fn a_boards_work_is_its_clicks_and_its_stops() {
    let work = |picture| Work::of(&layout(picture), Cell::new(0, 2));
    assert_eq!(work("*.* ... ..."), Some(Work { clicks: 2, stops: [1, 0, 0, 0] }));
    assert_eq!(work("*. .. .."), Some(Work { clicks: 2, stops: [0, 0, 0, 1] }));
    assert_eq!(
        Work::of(&layout(".. ** .. .."), Cell::new(0, 3)),
        Some(Work { clicks: 3, stops: [0; 4] })
    );
    assert_eq!(work("*** ... ..."), None);
    assert_eq!(work("*.* ... ...").unwrap().times(), MedalTimes { gold: 2_100 });
}

#[test]
fn a_time_has_its_medal_and_a_gap_to_the_next() {
    let times = MedalTimes { gold: 10_000 };
    let standing = |time| (times.medal(time), times.next(time));
    assert_eq!(standing(10_000), (Some(Medal::Gold), None));
    assert_eq!(standing(10_001), (Some(Medal::Silver), Some((Medal::Gold, 1))));
    assert_eq!(standing(25_000), (Some(Medal::Bronze), Some((Medal::Silver, 5_000))));
    assert_eq!(standing(41_000), (None, Some((Medal::Bronze, 1_000))));
}

#[test]
fn harder_reasoning_allows_more_time_for_a_click() {
    let allowance = |grade| {
        let ruleset = Ruleset::no_guess(Spec::NORMAL, Some(grade));
        let each = (0..5).map(|seed| {
            let deal = Deal::open(&deal(ruleset, seed), Spec::NORMAL.grid()).unwrap();
            MedalTimes::of(&deal.layout, deal.start).unwrap().gold / deal.layout.bbbv()
        });
        each.sum::<u32>()
    };
    assert!(Grade::ALL.map(allowance).is_sorted());
}

#[test]
fn every_bots_game_is_a_log_that_verifies_on_any_board() {
    for (seed, &kind) in (0..).zip(GridKind::ALL) {
        let spec = Spec::EASY.with_kind(kind).unwrap();
        let rubble = Ruleset::no_guess(spec, None).with_rubble(Rubble::new(20).unwrap());
        for ruleset in [Ruleset::random(spec, false), Ruleset::no_guess(spec, None), rubble] {
            for bot in Bot::ALL {
                let game = game(bot, ruleset, seed);
                let pace = Pace::of(&game.floors[0].recording);
                assert_ne!(game.result, GameResult::Unfinished);
                assert_eq!(pace.is_won(), game.result == GameResult::Won);
                assert_eq!(u64::from(pace.time()), game.time);
            }
        }
    }
}

#[test]
fn each_bot_is_slower_than_the_next_and_some_slip() {
    let ruleset = Ruleset::no_guess(Spec::HARD, Some(Grade::Standard));
    let games = Bot::ALL.map(|bot| Vec::from_iter((0..20).map(|seed| game(bot, ruleset, seed))));
    let wins = |games: &Vec<Verified>| {
        Vec::from_iter(games.iter().filter(|game| game.result == GameResult::Won).map(|it| it.time))
    };
    let times = games.each_ref().map(wins);
    let means = times.each_ref().map(|times| times.iter().sum::<u64>() / times.len() as u64);
    assert!(means.is_sorted_by(|slower, faster| 2 * slower > 3 * faster), "{means:?}");
    assert!((70..100).contains(&times.iter().map(Vec::len).sum::<usize>()));
    assert!(games[0][0].floors[0].recording.inputs.len() > 500, "the pointer's path is kept");
}

#[test]
fn a_bot_guesses_alike_whichever_cell_hides_the_mine() {
    let ruleset = Ruleset::random(Spec::new(2, 3, 1).unwrap(), false);
    let guess = |picture| {
        let start = Cell::new(0, 2);
        let deal = Deal { layout: layout(picture), start, grade: None, stairs: None, digs: None };
        Bot::Champion.play(GameId(1), ruleset, &deal.seal(), 1).unwrap().moves().next()
    };
    assert!(matches!(guess("*. .. .."), Some((_, Move::Open(_)))));
    assert_eq!(guess("*. .. .."), guess(".* .. .."));
}

/// Stored races are played again from these rules.
#[test]
fn the_bots_games_never_change() {
    let play = |bot| {
        let rulesets = [
            Ruleset::random(Spec::HARD, true),
            Ruleset::no_guess(Spec::HARD, Some(Grade::Standard)),
        ];
        rulesets.map(|ruleset| (0..4).map(|seed| game(bot, ruleset, seed).time).sum::<u64>())
    };
    assert_eq!(
        Bot::ALL.map(play),
        [
            [2_045_066, 1_721_425],
            [1_144_470, 963_272],
            [608_426, 553_824],
            [324_365, 295_679],
            [180_100, 164_160]
        ]
    );
}
