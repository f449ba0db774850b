//! The names and sentences of Endless. Those here are of the strata, which both editions have.

mod feats;
pub mod first;
mod gear;
mod places;

use mineshaft_descent::ground::{Layer, Stratum};
use mineshaft_text::Lang;

pub use self::feats::{feat, glass, unlock};
pub use self::gear::{burden, family, family_bonus, goods, miner, payment, relic, tool};
pub use self::places::{
    advice_on_arrival, guardian, guardian_notice, journey, kind, kind_note, place, place_rule,
    start,
};
use crate::messages::*;

/// A thing's name, and a sentence about it.
pub struct Entry {
    pub name: &'static str,
    pub text: String,
}

fn entry(name: &'static str, text: impl Into<String>) -> Entry {
    Entry { name, text: text.into() }
}

pub fn list<T: Into<String>>(lang: Lang, items: impl IntoIterator<Item = T>) -> String {
    let items = items.into_iter().map(T::into);
    items.reduce(|first, next| lang.list_next(first, next)).unwrap_or_default()
}

/// Its name and its rule.
pub fn stratum(lang: Lang, stratum: Stratum) -> (&'static str, &'static str) {
    match stratum {
        Stratum::Topsoil => (lang.stratum_topsoil(), lang.stratum_topsoil_rule()),
        Stratum::Cave => (lang.stratum_cave(), lang.stratum_cave_rule()),
        Stratum::Crystal => (lang.stratum_crystal(), lang.stratum_crystal_rule()),
        Stratum::Rockfall => (lang.stratum_rockfall(), lang.stratum_rockfall_rule()),
        Stratum::Vault => (lang.stratum_vault(), lang.stratum_vault_rule()),
        Stratum::Fossils => (lang.stratum_fossils(), lang.stratum_fossils_rule()),
        Stratum::Lodestone => (lang.stratum_lodestone(), lang.stratum_lodestone_rule()),
        Stratum::Timbers => (lang.stratum_timbers(), lang.stratum_timbers_rule()),
        Stratum::Echoes => (lang.stratum_echoes(), lang.stratum_echoes_rule()),
        Stratum::Lair => (lang.stratum_lair(), ""),
        Stratum::Treasury => (lang.place_vault(), ""),
    }
}

pub fn layer(lang: Lang, layer: Layer) -> String {
    let name = |rule| stratum(lang, rule).0;
    layer.second.map_or(name(layer.stratum).into(), |second| {
        lang.place_of_two(name(layer.stratum), name(second))
    })
}

pub fn rules(lang: Lang, layer: Layer) -> String {
    let rules = layer.rules().map(|rule| stratum(lang, rule).1.to_owned());
    rules.reduce(|first, next| lang.sentences(first, next)).unwrap_or_default()
}
