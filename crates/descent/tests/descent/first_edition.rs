//! Whole runs of the first edition.

use std::any::Any;
use std::fmt::Write;

use mineshaft_descent::first::{Danger, Landing, Offer, Relic, Relics};
use mineshaft_descent::ground::{Scenery, Stratum};
use mineshaft_descent::ruleset::{FIRST_DAY_OF_ACTS, first_edition, first_edition_daily};
use mineshaft_descent::{RunRuleset, RunState};
use mineshaft_engine::act::Act;
use mineshaft_engine::bitmap;
use mineshaft_engine::board::Grade;
use mineshaft_engine::dealing::{DealRequest, Dealt};
use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::misfit::Cause;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::verify::{GameResult, verify};
use mineshaft_rules::{Rng, Spec};

use crate::Run;
use crate::first_player::{CAREFUL, ERROR_PRONE, FAULTLESS, Player, Style, buy_any};
use crate::player::MODES;

const PINNED: &str = include_str!("../stored/strata.txt");
const DIRECT: Style = Style { slips: 0.0, ..CAREFUL };

fn deal(request: DealRequest) -> Dealt {
    MODES.deal(request).unwrap()
}

fn easy(seed: u64) -> Ruleset {
    first_edition(Spec::EASY, None, seed, Relics::all())
}

fn buy_none(_: &Landing, _: u32, _: &mut Rng) -> Option<usize> {
    None
}

/// The words after the time, in each line that deals a floor.
fn deals(log: &Log) -> Vec<&str> {
    log.lines.lines().filter_map(|line| Some(line.split_once(" deal ")?.1)).collect()
}

/// The player panics at a floor that needs a guess.
#[test]
fn logic_alone_finishes_every_floor_with_any_relics() {
    let mut held = Relics::default();
    let mut strata = Vec::new();
    let mut combined = 0;
    for seed in 0..12 {
        let mut deal = deal;
        let mut player = Player::new(easy(seed), FAULTLESS, seed, &mut deal);
        player.play(11, &mut |landing, ore, rng| {
            let is_new = |offer: &Offer| !held.has(offer.relic) && offer.price <= ore;
            let pick = landing.offers.iter().position(is_new).or(buy_any(landing, ore, rng))?;
            held = held.with(landing.offers[pick].relic);
            Some(pick)
        });
        let visits = player.descent().visits();
        assert_eq!((visits.len(), visits.iter().map(|visit| visit.mines_hit).sum()), (11, 0));
        assert_ne!(visits[1].way.layer.stratum, Stratum::Topsoil);
        assert!([3, 6, 9].iter().all(|&last| visits[last].way.danger.is_set_piece()));
        strata.extend(visits.iter().map(|visit| visit.way.layer.stratum));
        combined += usize::from(visits[10].way.layer.second.is_some());
    }
    assert_eq!((held, combined), (Relics::all(), 12));
    assert!(Stratum::WITH_RULES.iter().all(|stratum| strata.contains(stratum)));
}

/// The page knows a floor that was dealt ahead by the request that comes back with it.
#[test]
fn a_request_is_the_same_after_its_trip_to_the_worker() {
    for seed in 0..8 {
        for request in Run::new(easy(seed)).state.requests_ahead() {
            assert_eq!(
                postcard::from_bytes(&postcard::to_allocvec(&request).unwrap()),
                Ok(request)
            );
        }
    }
}

#[test]
fn any_first_floor_leads_on() {
    let firsts =
        [(1, 1, 0), (2, 1, 1), (40, 1, 9), (3, 3, 8), (9, 9, 70), (30, 16, 99), (80, 60, 900)];
    for (seed, (width, height, mines)) in (0..).zip(firsts) {
        let first = Spec::new(width, height, mines).unwrap();
        let mut deal = deal;
        let ruleset = first_edition(first, Some(Grade::Hard), seed, Relics::common());
        let mut player = Player::new(ruleset, DIRECT, seed, &mut deal);
        player.play(4, &mut buy_any);
        assert_eq!(verify(&player.log, MODES).unwrap().floors.len(), 4, "{first}");
    }
}

#[test]
fn the_oil_reaches_the_stairs_with_no_relic_on_the_dangerous_ways_too() {
    let mut floors = Vec::new();
    for seed in 100..110 {
        let style = Style { takes_dangers: seed % 2 == 0, ..DIRECT };
        let mut deal = deal;
        let mut player = Player::new(easy(seed), style, seed, &mut deal);
        player.play(10, &mut buy_none);
        floors.extend(player.floors);
    }
    let in_the_dark = floors.iter().filter(|floor| floor.searched_in_dark).count();
    assert!(floors.len() == 100 && in_the_dark <= 3, "{in_the_dark}");
}

#[test]
fn relics_move_no_mine_and_no_stairs() {
    let play = |buy: fn(&Landing, u32, &mut Rng) -> Option<usize>| {
        let mut deal = deal;
        let mut player = Player::new(easy(5), FAULTLESS, 5, &mut deal);
        for way in [0, 1, 1, 0, 1, 0] {
            player.play_floor();
            let offer =
                buy(player.descent().landing().unwrap(), player.descent().ore(), &mut Rng::new(0));
            offer.map(|offer| player.act(mineshaft_descent::buy(offer)));
            player.act(mineshaft_descent::take_way(way));
        }
        (player.descent().relics().count(), player.log)
    };
    let [(none, without), (some, with)] = [play(buy_none), play(buy_any)];
    assert!(none == 0 && some >= 3);
    assert_eq!(deals(&without), deals(&with));
}

#[test]
fn a_glint_is_a_mine_as_often_as_its_cell_would_be() {
    // Each seed's glints against its own mines, and against those of the seed before.
    let mut own = 0_i32;
    let mut others = 0;
    let mut before = None;
    for seed in 0..400 {
        let mut run = Run::new(first_edition(Spec::NORMAL, None, seed, Relics::all()));
        let glints = run.state.first_edition().unwrap().scenery().veins().concat();
        run.act(Act::Deal(deal(run.state.deal_request(run.state.focus(), 0))));
        assert_eq!(run.state.first_edition().unwrap().scenery().veins().concat(), glints);
        let mines = bitmap::from_text(deals(&run.log)[0].split(' ').nth(3).unwrap()).unwrap();
        let layout = bitmap::unpack_layout(run.state.grid(), &mines).unwrap();
        if let Some(before) = before.replace(layout.clone()) {
            own += glints.iter().filter(|&&glint| layout.is_mine(glint)).count() as i32;
            others += glints.iter().filter(|&&glint| before.is_mine(glint)).count() as i32;
        }
    }
    // The difference has a standard deviation of about 45.
    assert!(own > 1000 && (own - others).abs() < 135, "{own} against {others}");
}

#[test]
fn a_landing_sells_one_relic_that_can_be_paid_for_and_then_leads_down() {
    let mut deal = deal;
    let ruleset = first_edition(Spec::EASY, None, 3, Relics::common());
    let mut player = Player::new(ruleset, DIRECT, 3, &mut deal);
    let refuses = |player: &mut Player, act| player.state.apply(&act, 0).is_err();
    assert!(
        refuses(&mut player, mineshaft_descent::buy(0))
            && refuses(&mut player, mineshaft_descent::take_way(0))
    );
    let mut too_dear = 0;
    for _ in 0..6 {
        player.play_floor();
        let Landing { offers, ways, .. } = player.descent().landing().unwrap().clone();
        let ore = player.descent().ore();
        let is_fresh = |relic| Relics::common().has(relic) && !player.descent().relics().has(relic);
        assert!(offers.len() == 3 && offers.iter().all(|offer| is_fresh(offer.relic)));
        assert!(ways[0] != ways[1] && ways.iter().any(|way| way.danger != Danger::None));
        for act in [Act::Descend, mineshaft_descent::buy(3), mineshaft_descent::take_way(2)] {
            assert!(refuses(&mut player, act));
        }
        for (index, _) in (0..).zip(&offers).filter(|(_, offer)| offer.price > ore) {
            too_dear += 1;
            assert!(refuses(&mut player, mineshaft_descent::buy(index)));
        }
        if let Some((index, offer)) = (0..).zip(&offers).find(|(_, offer)| offer.price <= ore) {
            player.act(mineshaft_descent::buy(index));
            assert_eq!(player.descent().ore(), ore - offer.price);
            assert!((0..3).all(|index| refuses(&mut player, mineshaft_descent::buy(index))));
        }
        player.act(mineshaft_descent::take_way(1));
        assert_eq!(player.descent().way(), ways[1]);
    }
    assert!(too_dear > 0 && player.descent().relics().count() > 2);
}

#[test]
fn a_run_verifies_and_a_forged_one_does_not() {
    let mut deal = deal;
    let mut player = Player::new(easy(8), FAULTLESS, 8, &mut deal);
    player.play(3, &mut buy_any);
    player.act(mineshaft_descent::take_way(0));
    player.style = ERROR_PRONE;
    player.play(30, &mut buy_any);
    let game = verify(&player.log, MODES).unwrap();
    let log = &player.log;
    let report = player.state.report().unwrap();
    assert_eq!((game.result, game.score), (GameResult::Lost, report.total_score));
    assert!(game.floors.len() > 1 && game.floors.len() == player.descent().visits().len());

    for (floor, visit) in game.floors.iter().zip(player.descent().visits()) {
        let scenery: &dyn Any = floor.scenery.as_deref().unwrap();
        assert_eq!(scenery.downcast_ref::<Scenery>().unwrap().layer, visit.way.layer);
    }

    let cause = |log: Log| verify(&log, MODES).err().map(|misfit| misfit.cause);
    let edited = |from, to: &str| Log { lines: log.lines.replacen(from, to, 1), ..log.clone() };
    assert_eq!(cause(Log { ruleset: easy(9), ..log.clone() }), Some(Cause::ImpossibleDeal));
    let first = deals(log)[0];
    let more_oil = deals(log)[0].rsplit_once(' ').unwrap().0.to_owned() + " 99";
    assert_eq!(cause(edited(first, &more_oil)), Some(Cause::ImpossibleDeal));
    let way = &log.lines[log.lines.find(" way ").unwrap()..][..6];
    let other = if way == " way 0" { " way 1" } else { " way 0" };
    assert!(cause(edited(way, other)).is_some());
}

#[test]
fn a_link_gives_the_same_floors_and_a_cut_one_gives_none() {
    let play = |ruleset| {
        let mut deal = deal;
        let mut player = Player::new(ruleset, DIRECT, 0, &mut deal);
        player.play(3, &mut buy_any);
        (player.descent().to_share().unwrap(), player.log)
    };
    let (shared, own) = play(first_edition(Spec::EASY, None, 0xabc, Relics::common()));
    let link = shared.to_link().unwrap();
    assert_eq!(
        (&*link, shared.edition().unwrap().options),
        ("9x9x10-any-40-0000000000000abc", 0xff_ffff)
    );
    assert_eq!(play(mineshaft_descent::ruleset::from_link(&link).unwrap()).1.lines, own.lines);
    assert_eq!(
        mineshaft_descent::ruleset::from_link(&format!("{}).", link.to_uppercase())),
        Some(shared)
    );
    assert!(
        (0..link.len())
            .all(|length| mineshaft_descent::ruleset::from_link(&link[..length]).is_none())
    );
    assert_eq!(mineshaft_descent::ruleset::from_link(&link.replace("-40-", "-81-")), None);
}

#[test]
fn the_ruleset_and_not_the_date_picks_the_rules() {
    let words = |day| mineshaft_descent::ruleset::daily(day).to_string();
    assert_eq!(words(FIRST_DAY_OF_ACTS - 1), "endless 30x16x99 square daily:20849 chance");
    assert_eq!(words(FIRST_DAY_OF_ACTS), "endless 9x9x10 acts:78383153151 daily:20850 chance");
    let mut plain = Run::new("endless 9x9x10 square daily:20850 chance".parse().unwrap());
    plain.deal(0);
    assert!(plain.state.first_edition().is_none() && verify(&plain.log, MODES).is_ok());

    assert_eq!(easy(7).to_string().parse(), Ok(easy(7)));
    for words in [
        "endless 9x9x10 strata:4095 daily:20850 chance",
        "endless 30x16x99 strata:16777215 daily:20849 chance",
        "endless 9x9x10 strata:1 seed:7:any chance",
        "endless 9x9x10 strata:33554431 seed:7:any chance",
        "endless 9x9x10 strata:4095 no_guess chance",
        "endless 9x9x10 square seed:7:any chance",
        "classic 9x9x10 strata:4095 seed:7:any chance",
    ] {
        let begun =
            words.parse().ok().and_then(|ruleset| Log::new(GameId(1), ruleset).play(MODES).ok());
        assert!(begun.is_none(), "{words}");
    }
    assert!(Relic::ALL.iter().all(|relic| relic.partner().partner() == *relic));
}

/// Stored runs are dealt again to verify them, so the floors, the offers and the pay may never change.
#[test]
fn the_pinned_runs_never_change() {
    let mut now = String::new();
    let dailies = (0..7).map(|day| (first_edition_daily(FIRST_DAY_OF_ACTS + day), 4));
    for (ruleset, floors) in dailies.chain((0..6).map(|seed| (easy(seed), 14))) {
        let mut deal = deal;
        let mut player = Player::new(ruleset, FAULTLESS, 0, &mut deal);
        player.play(floors, &mut buy_any);
        let hash = (deals(&player.log).concat().bytes())
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        let score = player.state.score();
        let ore = player.descent().ore_found();
        let relics = player.descent().visits().iter().filter_map(|visit| visit.bought);
        let relics = Vec::from_iter(relics.map(Relic::name)).join(",");
        writeln!(now, "{ruleset}: {hash:08x} {score} {ore} {relics}").unwrap();
    }
    assert!(now == PINNED, "the runs are now:\n{now}");
}
