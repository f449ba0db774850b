use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_formats::{Content, Format};
use mineshaft_records::community::{self, File, Opened};
use mineshaft_records::copies;
use mineshaft_records::record::Record;
use mineshaft_records::series::{EVFS_HEADER, Entry};
use mineshaft_records::summary::Summary;

use crate::{GAME, imported};

fn read(bytes: &[u8]) -> Vec<Summary> {
    let logs =
        match community::open(&File { name: "a", bytes, modified: 7, to_utc: &|local| local })
            .unwrap()
        {
            Opened::Game(log) => vec![log],
            Opened::Series(logs) => logs.into_iter().map(Result::unwrap).collect(),
            _ => panic!("not a game"),
        };
    logs.into_iter().map(|log| Summary::of(&Record::of(log).unwrap())).collect()
}

#[test]
fn a_series_holds_each_game_under_its_players_name() {
    let theirs = imported(GAME);
    let own = Record { log: Log { imported: None, ..theirs.log.clone() }, ..theirs.clone() };
    let entries = [&theirs, &own].map(|record| Entry::of(record, "Ada").unwrap());
    assert!(entries[0].name.starts_with("2021-06-04T113902Z_3x2x1_0.500_"), "{}", entries[0].name);
    let games = read(&[&EVFS_HEADER[..], &entries[0].in_evfs(), &entries[1].in_evfs()].concat());
    assert_eq!(
        Vec::from_iter(games.iter().map(|game| (&*game.player, game.time))),
        [("=王", 500), ("Ada", 500)]
    );
}

#[test]
fn one_game_in_two_formats_is_kept_once() {
    let content: Content = community::replay(&imported(GAME), 0, "").unwrap();
    let evf = mineshaft_formats::write(&content, Format::Evf).unwrap();
    let count = |files: &[&[u8]], kept: &[Summary]| {
        let offered = files.iter().flat_map(|file| read(file)).map(|game| (game, ()));
        copies::sort_out(offered.collect(), kept).new.len()
    };
    assert_eq!(count(&[GAME.as_bytes(), &evf], &[]), 1);
    assert_eq!(count(&[&evf], &read(GAME.as_bytes())), 0);
    let others = [
        GAME.replace("0.5 lr", "0.6 lr"),
        GAME.replace("=王", "Ada"),
        GAME.replace("00*\n000", "000\n00*"),
    ];
    assert_eq!(count(&others.each_ref().map(String::as_bytes), &read(&evf)), 3);
}

#[test]
fn the_copy_that_is_nearest_to_the_game_is_kept_in_any_order() {
    let replay = read(GAME.as_bytes()).remove(0);
    let ruleset = Ruleset::random(replay.ruleset.board(), false);
    let friends = Summary { id: GameId(1), ruleset, player: "Ada".into(), ..replay.clone() };
    let own = Summary { id: GameId(2), imported: false, player: String::new(), ..friends.clone() };
    for (worse, better) in [(&replay, &own), (&friends, &own), (&replay, &friends)] {
        let offer = |game: &Summary, kept: &Summary| {
            let sorted = copies::sort_out(vec![(game.clone(), ())], std::slice::from_ref(kept));
            (sorted.new.len(), sorted.replaced)
        };
        assert_eq!(offer(worse, better), (0, vec![]));
        assert_eq!(offer(better, worse), (1, vec![worse.id]));
    }
}
