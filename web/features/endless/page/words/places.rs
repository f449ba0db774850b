//! The words for the places of a second-edition run.

use mineshaft_descent::ground::Stratum;
use mineshaft_descent::second::figures::{QUIET_OIL, RICH_ORE};
use mineshaft_descent::second::{Kind, Map, Place, PuzzleRule, Run, Terms};
use mineshaft_text::Lang;

use super::{Entry, entry, layer, list, miner, relic, rules};
use crate::messages::*;

pub fn guardian(lang: Lang, rule: PuzzleRule) -> Entry {
    match rule {
        PuzzleRule::Pairs => entry(lang.guardian_pairs(), lang.guardian_pairs_rule()),
        PuzzleRule::NoThree => entry(lang.guardian_no_three(), lang.guardian_no_three_rule()),
        PuzzleRule::Runs => entry(lang.guardian_runs(), lang.guardian_runs_rule()),
        PuzzleRule::Double => entry(lang.guardian_double(), lang.guardian_double_rule()),
        PuzzleRule::Liars => entry(lang.guardian_liars(), lang.guardian_liars_rule()),
        PuzzleRule::LyingPairs => {
            entry(lang.guardian_lying_pairs(), lang.guardian_lying_pairs_rule())
        }
    }
}

/// Names an act's guardian and its floor.
pub fn guardian_notice(lang: Lang, map: &Map) -> String {
    lang.guardian_notice(map.guardian().floor, kind(lang, map.guardian()))
}

/// The name of a place's kind.
pub fn kind(lang: Lang, place: Place) -> String {
    match place.kind {
        Kind::Entrance => lang.act_number(place.act() + 1),
        Kind::Quiet => lang.place_quiet().into(),
        Kind::Rich => lang.place_rich().into(),
        Kind::Trader => lang.place_trader().into(),
        Kind::Camp => lang.place_camp().into(),
        Kind::Vault(_) => lang.place_vault().into(),
        Kind::Guardian(rule) => guardian(lang, rule).name.into(),
    }
}

/// What the player will do there.
pub fn kind_note(lang: Lang, kind: Kind) -> String {
    match kind {
        Kind::Entrance => lang.place_entrance_note().into(),
        Kind::Quiet => lang.place_quiet_note(QUIET_OIL),
        Kind::Rich => lang.place_rich_note(RICH_ORE),
        Kind::Trader => lang.place_trader_note().into(),
        Kind::Camp => lang.place_camp_note().into(),
        Kind::Vault(_) => lang.place_vault_note().into(),
        Kind::Guardian(_) => lang.place_guardian_note().into(),
    }
}

/// Its kind, and its rock where that is more than a look.
pub fn place(lang: Lang, place: Place) -> String {
    match place.kind.rule() {
        Some(_) => kind(lang, place),
        None => format!("{} · {}", kind(lang, place), layer(lang, place.layer)),
    }
}

pub fn place_rule(lang: Lang, place: Place) -> String {
    match place.kind.rule() {
        Some(rule) => guardian(lang, rule).text,
        None if place.layer.has(Stratum::Topsoil) => lang.advice_first_floor().into(),
        None => rules(lang, place.layer),
    }
}

/// It fits one line of a phone.
pub fn advice_on_arrival(lang: Lang, place: Place) -> String {
    match place.layer.second {
        Some(_) => lang.advice_two_rules(layer(lang, place.layer)),
        None => place_rule(lang, place),
    }
}

pub fn start(lang: Lang, terms: Terms) -> String {
    format!("{} · {}", miner(lang, terms.miner).name, lang.tier_number(terms.tier.number()))
}

/// Who went down and which guardians they met, and then their relics.
pub fn journey(lang: Lang, run: &Run) -> Vec<String> {
    let places = run.visits().iter().map(|visit| visit.place);
    let guardians = places.filter(|place| matches!(place.kind, Kind::Guardian(_)));
    let steps = [start(lang, run.terms())].into_iter().chain(guardians.map(|it| kind(lang, it)));
    let relics = list(lang, run.pack().relics.iter().map(|it| relic(lang, it).name));
    vec![Vec::from_iter(steps).join(" › "), lang.name_and_value(lang.relics(), relics)]
}
