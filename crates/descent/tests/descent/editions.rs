//! A second edition changes its own runs, and no others.

use mineshaft_descent::edition::{Edition, FIRST, FloorRules, OreRules, RelicRules, TradeRules};
use mineshaft_descent::strata::{Relic, Stratum};
use mineshaft_descent::{Endless, RunRuleset, RunState, ruleset, take_way};
use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::misfit::Cause;
use mineshaft_engine::mode::Modes;
use mineshaft_engine::verify::verify;
use mineshaft_engine::word::Word;
use mineshaft_rules::{Cell, Spec};

use crate::Run;
use crate::player::{FAULTLESS, MODES, Player, buy_any};

const SECOND: Edition = Edition {
    name: Word::new("second"),
    relics: &[RelicRules { relic: Relic::Flask, price: 1, figure: 99, is_common: true }],
    strata: &[Stratum::Fossils, Stratum::Cave, Stratum::Rockfall],
    floors: FloorRules { least_density: 200, ..FIRST.floors },
    ore: OreRules { dug: 5, points: 7, ..FIRST.ore },
    trade: TradeRules { price: |own, _| own, ..FIRST.trade },
    ..FIRST
};
const BOTH: Modes = Modes(&[&Endless { editions: &[&FIRST, &SECOND] }]);

#[test]
fn a_run_of_the_first_edition_is_the_same_beside_a_second() {
    for seed in 0..3 {
        let own = ruleset::strata(&FIRST, Spec::EASY, None, seed, FIRST.all_relics());
        let mut deal = |request| MODES.deal(request).unwrap();
        let mut player = Player::new(own, FAULTLESS, seed, &mut deal);
        player.play(5, &mut buy_any);
        assert!(player.descent().relics().count() > 0);
        assert_eq!(verify(&player.log, BOTH).unwrap(), verify(&player.log, MODES).unwrap());
        let (again, _) = player.log.play(BOTH).unwrap();
        assert_eq!(again.landing(), player.state.landing());
        assert_eq!(again.descent().unwrap().visits(), player.descent().visits());
    }
}

#[test]
fn a_run_of_the_second_edition_follows_its_own_rules() {
    let at_landing = |edition: &Edition| {
        let own = ruleset::strata(edition, Spec::EASY, None, 7, edition.all_relics());
        let mut run = Run::among(BOTH, own);
        let stairs = run.deal(0).stairs.unwrap();
        run.descend(stairs);
        run
    };
    let [mut first, mut second] = [&FIRST, &SECOND].map(at_landing);
    let offers = &second.state.landing().unwrap().offers;
    assert_eq!(Vec::from_iter(offers.iter().map(|it| (it.relic, it.price))), [(Relic::Flask, 1)]);
    assert_eq!(first.state.landing().unwrap().offers.len(), 3);
    for run in [&mut first, &mut second] {
        run.act(take_way(0));
        run.deal(0);
        verify(&run.log, BOTH).unwrap();
    }
    assert!(SECOND.strata.contains(&second.state.descent().unwrap().way().layer.stratum));
    assert_ne!(first.state.spec(), second.state.spec());
}

#[test]
fn an_unknown_edition_is_refused_and_no_link_is_taken_for_it() {
    let own = ruleset::strata(&SECOND, Spec::EASY, None, 7, SECOND.all_relics());
    assert_eq!(own.to_string().parse(), Ok(own));
    let refusal = verify(&Log::new(GameId(1), own), MODES).unwrap_err();
    assert_eq!(refusal.cause, Cause::ImpossibleRuleset);
    assert_eq!(ruleset::shared(&SECOND, own, Cell::new(4, 4)).to_link(), None);
    let linked = ruleset::from_link("9x9x10-any-40-0000000000000abc").unwrap();
    assert_eq!(linked.edition().unwrap().name, FIRST.name);
}
