use mineshaft_engine::board::Level;
use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::ruleset::{Category, Ruleset};
use mineshaft_records::calendar::Calendar;
use mineshaft_records::index;
use mineshaft_records::medals::{self, MedalWords};
use mineshaft_records::modes;
use mineshaft_records::record::Record;
use mineshaft_records::result::{ResultDetails, Storing};
use mineshaft_records::summary::Summary;
use mineshaft_rivals::bot::Bot;
use mineshaft_rivals::medal::Medal;
use mineshaft_rules::Cell;
use mineshaft_text::Lang;

fn win(time: u32, note: &str) -> Summary {
    let ruleset = "classic 5x1x2 square random chance".parse().unwrap();
    let lines = format!("0 date 5\n0 deal 0 - - Cg\n{note}1 o 2 0\n{time} o 4 0\n");
    Summary::of(&Record::of(Log { lines, ..Log::new(GameId(time.into()), ruleset) }).unwrap())
}

fn daily(bot: Bot, date: u64) -> Summary {
    let ruleset = Ruleset::daily_board(20_808);
    let (state, _) = Log::new(GameId(0), ruleset).play(modes::ALL).unwrap();
    let dealt = modes::ALL.deal(state.deal_request(Cell::new(0, 0), 0)).unwrap();
    let log = bot.play(GameId(date), ruleset, &dealt, 1).unwrap().log(date);
    Summary::of(&Record::of(log).unwrap())
}

#[test]
fn the_card_gives_the_medal_and_the_gap_to_the_next() {
    let words = |time| {
        let MedalWords { name, gap, .. } = MedalWords::of(&win(time, ""), Lang::En).unwrap();
        format!("{name}, {gap}")
    };
    assert_eq!(
        MedalWords::of(&win(9, ""), Lang::En).unwrap().times,
        "Gold 2.9 s · Silver 5.8 s · Bronze 11.6 s"
    );
    assert_eq!(words(2_000), "Gold, 0.900 s to spare");
    assert_eq!(words(3_000), "Silver, 0.100 s short of gold");
    assert_eq!(words(12_000), "No medal, 0.400 s short of bronze");
}

#[test]
fn an_aid_or_a_pause_wins_no_medal() {
    let medals = ["", "0 assist\n", "0 pause\n"].map(|note| win(9, note).medal());
    assert_eq!(medals, [Some(Medal::Gold), None, None]);
}

#[test]
fn only_the_first_try_at_a_daily_has_a_medal() {
    let games = [daily(Bot::Expert, 1), daily(Bot::Champion, 2), win(2_000, ""), win(9, "")];
    assert_eq!(ResultDetails::of(&games[1], Storing::Stored(&games), Lang::En).medal, None);
    let shelves = medals::shelves(&games, &Calendar::of(&games, &[], Default::default()));
    let shelves = shelves.iter().map(|it| (it.category, it.counts, it.best.map(|game| game.id.0)));
    assert_eq!(
        Vec::from_iter(shelves.skip(2)),
        [
            (Category::Level(Level::Hard), [0, 0, 0], None),
            (Category::Level(Level::Custom), [2, 0, 0], Some(9)),
            (Category::Daily, [0, 1, 0], Some(1)),
        ]
    );
    let mut indexed = Vec::new();
    index::read_page(&index::write_page(&games), &mut indexed).unwrap();
    assert_eq!(indexed, games);
}
