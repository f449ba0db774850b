//! What a Landing offers, and what it refuses.

use mineshaft_descent::second::figures::{BOTTOM, RELIC_PRICE, RESTOCK_PRICE};
use mineshaft_descent::second::{Goods, Kind, Price, Unit, choose, leave, restock};
use mineshaft_descent::{buy, take_way};
use mineshaft_engine::act::Act;
use mineshaft_engine::state::Ending;
use mineshaft_engine::verify::{GameResult, verify};

use super::{TERMS, THOROUGH, run};
use crate::player::{Dealer, FAULTLESS, MODES, Player};

fn refuses(player: &mut Player, act: Act) -> bool {
    player.try_act(act).is_none()
}

#[test]
fn one_prize_is_taken_and_only_an_open_way() {
    let mut dealer = Dealer::default();
    let mut player = Player::new(run(2, TERMS), FAULTLESS, 2, &mut dealer);
    assert!(
        [choose(0), buy(0), restock(), take_way(1), leave()].map(|act| refuses(&mut player, act))
            == [true; 5]
    );
    player.play(1);
    assert!(
        [choose(3), buy(0), restock(), take_way(3), leave()].map(|act| refuses(&mut player, act))
            == [true; 5]
    );
    player.act(choose(1));
    assert!(refuses(&mut player, choose(0)) && player.pack().relics.iter().count() == 2);
    player.act(take_way(0));
    player.play(2);
    assert!(refuses(&mut player, take_way(2)));
}

#[test]
fn the_trader_has_fixed_prices_and_new_stock_for_ore() {
    let mut dealer = Dealer::default();
    let mut player = Player::new(run(4, TERMS), THOROUGH, 4, &mut dealer);
    player.play(1);
    while player.run().place().kind != Kind::Trader
        || player.pack().ore < RELIC_PRICE + RESTOCK_PRICE
    {
        player.play(player.state.floor() + 1);
    }
    let stock = |player: &Player| player.run().landing().unwrap().stock.clone();
    let before = stock(&player);
    let ore = player.pack().ore;
    let first = before[0].unwrap();
    assert!(matches!(first.goods, Goods::Relic(_)) && first.price == Price::Ore(RELIC_PRICE));
    player.act(buy(0));
    assert!(stock(&player)[0].is_none() && refuses(&mut player, buy(0)));
    player.act(restock());
    assert_eq!(player.pack().ore, ore - RELIC_PRICE - RESTOCK_PRICE);
    assert_eq!(stock(&player)[0].unwrap().price, first.price);
    assert_ne!(stock(&player)[1..3], before[1..3]);
}

#[test]
fn a_landing_lists_all_the_ore_that_its_floor_paid() {
    let mut dealer = Dealer::default();
    let mut player = Player::new(run(6, TERMS), THOROUGH, 6, &mut dealer);
    for floor in 1..=8 {
        let before = player.pack().ore_found;
        player.play(floor);
        let payments = player.run().landing().unwrap().payments.iter();
        let listed: i32 = payments.filter(|it| it.unit == Unit::Ore).map(|it| it.amount).sum();
        assert_eq!(player.pack().ore_found - before, listed as u32);
    }
}

#[test]
fn riding_up_from_the_bottom_wins() {
    let mut dealer = Dealer::default();
    let mut player = Player::new(run(7, TERMS), FAULTLESS, 7, &mut dealer);
    player.play(BOTTOM - 1);
    assert!(refuses(&mut player, leave()));
    assert_eq!(verify(&player.log, MODES).unwrap().result, GameResult::Unfinished);
    player.play(BOTTOM);
    player.act(leave());
    let report = player.state.report().unwrap();
    let game = verify(&player.log, MODES).unwrap();
    assert_eq!((report.ending, game.result), (Ending::Won, GameResult::Won));
    assert_eq!((game.score, game.floors.len()), (report.total_score, 12));
}
