//! Logic finishes every floor, and every floor fits a phone.

use mineshaft_coach::advice::Advice;
use mineshaft_descent::second::figures::BOTTOM;
use mineshaft_descent::second::{
    Kind, Map, Miner, PuzzleRule, Reasoning, Relic, Relics, Terms, Tier,
};
use mineshaft_descent::{ruleset, take_way};
use mineshaft_engine::act::Act;
use mineshaft_engine::board::Grade;
use mineshaft_engine::face::Faces;
use mineshaft_engine::verify::{GameResult, verify};
use mineshaft_rules::{GridKind, Move, Spec};
use mineshaft_text::Lang;

use super::{TERMS, THOROUGH, deal, deals, run};
use crate::player::{Dealer, FAULTLESS, MODES, Player};

/// The player panics at a floor that needs a guess.
#[test]
fn logic_alone_reaches_the_bottom_with_any_miner_and_relics() {
    let mut held = Vec::new();
    for seed in 0..16 {
        let terms = Terms { miner: Miner::ALL[seed as usize % 4], ..TERMS };
        let mut dealer = Dealer::default();
        let mut player = Player::new(run(seed, terms), THOROUGH, seed, &mut dealer);
        player.play(BOTTOM);
        assert!(player.run().has_reached_bottom(), "seed {seed}");
        assert!(player.run().visits().iter().all(|visit| visit.mines_hit == 0));
        held.extend(player.pack().relics.iter());
    }
    assert_eq!(Relic::ALL.iter().find(|relic| !held.contains(relic)), None);
}

#[test]
fn the_last_tier_goes_on_below_the_bottom_and_no_floor_is_wider_than_a_phone() {
    let mut dealer = Dealer::default();
    let terms = Terms { tier: Tier::LAST, pool: Relics::default(), ..TERMS };
    let mut player = Player::new(run(1, terms), FAULTLESS, 1, &mut dealer);
    player.play(BOTTOM + 5);
    let game = verify(&player.log, MODES).unwrap();
    assert_eq!((game.result, game.floors.len()), (GameResult::Won, 17));
    for grid in game.floors.iter().map(|floor| floor.recording.layout.grid()) {
        let copies = if grid.kind() == GridKind::Torus { 2 } else { 0 };
        assert!(grid.height() + copies <= 12 && grid.width() >= grid.height(), "{grid}");
    }
}

#[test]
fn any_first_floor_leads_on() {
    let firsts =
        [(1, 1, 0), (2, 1, 1), (40, 1, 9), (3, 3, 8), (9, 9, 70), (30, 16, 99), (80, 60, 900)];
    for (seed, (width, height, mines)) in (0..).zip(firsts) {
        let first = Spec::new(width, height, mines).unwrap();
        let terms = Terms { miner: Miner::ALL[seed as usize % 4], ..TERMS };
        let mut dealer = Dealer::default();
        let ruleset = ruleset::second_edition(first, Some(Grade::Hard), seed, terms);
        let mut player = Player::new(ruleset, FAULTLESS, seed, &mut dealer);
        player.play(2);
        assert_eq!(verify(&player.log, MODES).unwrap().floors.len(), 2, "{first}");
    }
}

#[test]
fn relics_move_no_mine_and_no_stairs() {
    let play = |terms| {
        let mut dealer = Dealer::default();
        let mut player = Player::new(run(5, terms), THOROUGH, 5, &mut dealer);
        for floor in 1..=8 {
            player.play(floor);
            player.try_act(mineshaft_descent::second::choose(0));
            player.act(take_way(1));
        }
        (player.pack().relics.iter().count(), player.log)
    };
    let (few, without) = play(Terms { pool: Relics::default(), ..TERMS });
    let (many, with) = play(Terms { miner: Miner::Surveyor, ..TERMS });
    assert!(few == 1 && many >= 4);
    assert_eq!(deals(&without), deals(&with));
}

/// A vault is small, and has the same rule and the same making as its guardian.
#[test]
fn hints_clear_a_vault_of_each_rule_and_need_its_rule() {
    for (index, rule) in (0..).zip(PuzzleRule::ALL) {
        let has_vault = |&seed: &u64| {
            Map::of(seed, index / 2).rows[1].iter().any(|place| place.kind == Kind::Vault(rule))
        };
        let seed = (0..).find(has_vault).unwrap();
        let mut dealer = Dealer::default();
        let mut player = Player::new(run(seed, TERMS), FAULTLESS, seed, &mut dealer);
        player.play(1 + index / 2 * 4);
        let vault = player.run().ways_down().into_iter().find(|way| way.kind == Kind::Vault(rule));
        player.act(take_way(vault.unwrap().lane));
        deal(&mut player);
        let mut beyond_numbers = 0;
        while !player.state.is_board_over() {
            let state = &player.state;
            let position = state.position();
            let by_numbers =
                Reasoning::new(&position, None).safe_cells(mineshaft_solver::Grade::Standard);
            beyond_numbers += usize::from(by_numbers.is_empty());
            let advice =
                Advice::with_clues(&position, state.clues(), state.focus(), Lang::En).unwrap();
            player.act(Act::Move(Move::Open(position.grid().cell(advice.safe[0] as usize))));
        }
        let visit = player.run().visits().last().unwrap();
        assert!(visit.mines_hit == 0 && beyond_numbers > 0, "{rule:?}: {beyond_numbers}");
        assert!(player.state.report().is_none(), "{rule:?}");
    }
}

#[test]
fn each_map_has_every_kind_and_no_choice_between_two_of_one() {
    for (seed, act) in (0..200).flat_map(|seed| (0..4).map(move |act| (seed, act))) {
        let map = Map::of(seed, act);
        let rule = map.guardian().kind.rule().unwrap();
        let places = map.rows.concat();
        for kind in [Kind::Quiet, Kind::Rich, Kind::Trader, Kind::Camp, Kind::Vault(rule)] {
            assert!(places.iter().any(|place| place.kind == kind));
        }
        for row in &map.rows[1..3] {
            assert!((0..3).all(|lane| row[lane].kind != row[(lane + 1) % 3].kind));
        }
        assert!(map.rows[..2].concat().into_iter().all(|place| map.below(place).count() >= 2));
        assert!(map.rows[2].iter().all(|&place| map.below(place).eq([map.guardian()])));
    }
}
