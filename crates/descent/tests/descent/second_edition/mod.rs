//! The second edition, played by the benchmark's players.

mod fairness;
mod landings;
mod oil;
mod stored;
mod tools;

use mineshaft_descent::ruleset::second_edition;
use mineshaft_descent::second::{Miner, Relics, Terms, Tier};
use mineshaft_engine::act::Act;
use mineshaft_engine::hidden::Deal;
use mineshaft_engine::log::{Line, Log, readable_lines};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_rules::Spec;

use crate::player::{GREEDY, MODES, Player, Style};

const TERMS: Terms =
    Terms { miner: Miner::Hewer, tier: Tier::FIRST, pool: Relics::ALL, awaits_seeds: false };
/// Takes much ore, and neither slips nor gambles with the oil for the way.
const THOROUGH: Style = Style { slips: 0.0, is_greedy: false, ..GREEDY };

fn run(seed: u64, terms: Terms) -> Ruleset {
    second_edition(Spec::EASY, None, seed, terms)
}

/// The words after the time, in each line that deals a floor.
fn deals(log: &Log) -> Vec<&str> {
    log.lines.lines().filter_map(|line| Some(line.split_once(" deal ")?.1)).collect()
}

/// Deals the floor that the player awaits, and gives its secrets.
fn deal(player: &mut Player) -> Deal {
    let dealt = MODES.deal(player.state.deal_request(player.state.focus(), 0)).unwrap();
    player.act(Act::Deal(dealt));
    last_deal(player)
}

fn last_deal(player: &Player) -> Deal {
    let deals = readable_lines(&player.log.lines).filter_map(|line| match line {
        Line::Act(Act::Deal(dealt)) => Some(dealt),
        _ => None,
    });
    Deal::open(&deals.last().unwrap(), player.state.grid()).unwrap()
}
