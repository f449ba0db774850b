//! Links, seeds and forgeries, and the runs that may never change.

use std::fmt::Write;

use mineshaft_descent::ruleset::{self, FIRST_DAY_OF_ACTS};
use mineshaft_descent::second::{Miner, Relic, Terms, Tier, supply_seed};
use mineshaft_descent::{RunRuleset, take_way};
use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::misfit::Cause;
use mineshaft_engine::verify::verify;

use super::{TERMS, THOROUGH, deals, run};
use crate::player::{Dealer, FAULTLESS, MODES, Player};

const PINNED: &str = include_str!("../../stored/acts.txt");

#[test]
fn a_link_gives_the_same_run_and_a_cut_one_gives_none() {
    let play = |ruleset| {
        let mut dealer = Dealer::default();
        let mut player = Player::new(ruleset, THOROUGH, 0, &mut dealer);
        player.play(3);
        (player.run().to_share().unwrap(), player.log.lines)
    };
    let pool = [Relic::Loupe, Relic::Rod, Relic::Shale].into_iter().collect();
    let terms = Terms { miner: Miner::Sapper, tier: Tier::new(2).unwrap(), pool, ..TERMS };
    let (shared, own) = play(run(0xabc, terms));
    let link = shared.to_link().unwrap();
    assert_eq!(link, "9x9x10-any-40-2201001004-0000000000000abc");
    assert_eq!(play(ruleset::from_link(&link).unwrap()).1, own);
    assert!((0..link.len()).all(|length| ruleset::from_link(&link[..length]).is_none()));
    for terms in ["9201001004", "2401001004", "22c1001004", "12201001004"] {
        assert_eq!(ruleset::from_link(&link.replace("2201001004", terms)), None);
    }
}

#[test]
fn a_run_that_awaits_its_seeds_has_no_floor_without_one() {
    let play = |seeds: [u32; 2]| {
        let mut dealer = Dealer::default();
        let ruleset = run(1, Terms { awaits_seeds: true, ..TERMS });
        let mut player = Player::new(ruleset, FAULTLESS, 1, &mut dealer);
        assert!(player.state.is_between_floors());
        player.act(supply_seed(seeds[0]));
        player.play(1);
        assert!(
            player.try_act(supply_seed(9)).is_none() && player.state.requests_ahead().is_empty()
        );
        player.act(take_way(1));
        assert_eq!((player.run().awaited().unwrap().floor, player.state.floor()), (2, 1));
        player.act(supply_seed(seeds[1]));
        player.play(2);
        assert_eq!(verify(&player.log, MODES).unwrap().floors.len(), 2);
        assert_eq!(player.run().to_share().unwrap().to_link(), None);
        player.log
    };
    let [one, other] = [[5, 6], [5, 7]].map(play);
    assert!(deals(&one)[0] == deals(&other)[0] && deals(&one)[1] != deals(&other)[1]);
}

#[test]
fn a_forged_run_is_refused() {
    let mut dealer = Dealer::default();
    let mut player = Player::new(run(8, TERMS), FAULTLESS, 8, &mut dealer);
    player.play(2);
    let log = &player.log;
    let cause = |log: Log| verify(&log, MODES).err().map(|misfit| misfit.cause);
    let edited = |from, to: &str| Log { lines: log.lines.replacen(from, to, 1), ..log.clone() };
    assert_eq!(cause(log.clone()), None);
    assert_eq!(cause(Log { ruleset: run(9, TERMS), ..log.clone() }), Some(Cause::ImpossibleDeal));
    let first = deals(log)[0];
    let more_oil = first.rsplit_once(' ').unwrap().0.to_owned() + " 99";
    assert_eq!(cause(edited(first, &more_oil)), Some(Cause::ImpossibleDeal));
    assert_eq!(cause(edited(" descend", " flask 0")), Some(Cause::ImpossibleMove));
    for words in [
        "endless 9x9x10 later:0 seed:7:any chance",
        "endless 9x9x10 acts:69793218559 daily:20850 chance",
    ] {
        assert_eq!(
            cause(Log::new(GameId(1), words.parse().unwrap())),
            Some(Cause::ImpossibleRuleset)
        );
    }
}

/// Stored runs are dealt again to verify them, so the floors, the offers and the pay may never change.
#[test]
fn the_pinned_runs_never_change() {
    let mut now = String::new();
    let dailies = (0..4).map(|day| (ruleset::daily(FIRST_DAY_OF_ACTS + day), 12));
    let tiers =
        Tier::all().skip(1).map(|tier| (run(tier.number().into(), Terms { tier, ..TERMS }), 5));
    for (ruleset, floors) in dailies.chain(tiers) {
        let mut dealer = Dealer::default();
        let mut player = Player::new(ruleset, THOROUGH, 0, &mut dealer);
        player.play(floors);
        let hash = (player.log.lines.bytes())
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        let relics = Vec::from_iter(player.pack().relics.iter().map(Relic::name)).join(",");
        writeln!(now, "{ruleset}: {hash:08x} {} {relics}", player.state.score()).unwrap();
    }
    assert!(now == PINNED, "the runs are now:\n{now}");
}
