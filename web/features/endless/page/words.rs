//! The names and sentences of the strata, their relics and their feats.

use mineshaft_descent::edition::{Edition, LATEST};
use mineshaft_descent::strata::{
    Danger, Feat, Glass, Layer, Relic, Reward, Stratum, Unlock, Visit,
};
use mineshaft_text::Lang;

use crate::messages::*;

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
    rules.reduce(|first, next| lang.mine_count_and(first, next)).unwrap_or_default()
}

/// A set piece's name, and what the danger is.
pub fn danger(lang: Lang, danger: Danger) -> (Option<&'static str>, &'static str) {
    match danger {
        Danger::None => (None, lang.danger_none()),
        Danger::MoreMines => (None, lang.danger_more_mines()),
        Danger::HarderReasoning => (None, lang.danger_harder_reasoning()),
        Danger::FarStairs => (None, lang.danger_far_stairs()),
        Danger::LessOil => (None, lang.danger_less_oil()),
        Danger::Strongroom => (Some(lang.piece_strongroom()), lang.piece_strongroom_rule()),
        Danger::Gauntlet => (Some(lang.piece_gauntlet()), lang.piece_gauntlet_rule()),
        Danger::MotherLode => (Some(lang.piece_mother_lode()), lang.piece_mother_lode_rule()),
    }
}

pub fn reward(lang: Lang, edition: &Edition, reward: Reward) -> String {
    match reward {
        Reward::Oil => lang.reward_oil(edition.floors.reward_oil),
        Reward::Veins => lang.reward_veins(edition.floors.reward_veins),
        Reward::Gem => lang.reward_gem(edition.ore.gem),
        Reward::RichOre => lang.reward_rich_ore().into(),
        Reward::Life => lang.reward_life().into(),
        Reward::HalfPrice => lang.reward_half_price().into(),
    }
}

/// Its name and its one sentence.
pub fn relic(lang: Lang, edition: &Edition, relic: Relic) -> (&'static str, String) {
    let figure = edition.figure(relic);
    match relic {
        Relic::Loupe => (lang.relic_loupe(), lang.relic_loupe_rule().into()),
        Relic::Chalk => (lang.relic_chalk(), lang.relic_chalk_rule().into()),
        Relic::Canary => (lang.relic_canary(), lang.relic_canary_rule(figure)),
        Relic::Flask => (lang.relic_flask(), lang.relic_flask_rule(figure)),
        Relic::Shovel => (lang.relic_shovel(), lang.relic_shovel_rule().into()),
        Relic::Shale => (lang.relic_shale(), lang.relic_shale_rule(figure)),
        Relic::Tongs => (lang.relic_tongs(), lang.relic_tongs_rule().into()),
        Relic::Magnet => (lang.relic_magnet(), lang.relic_magnet_rule().into()),
        Relic::Hammer => (lang.relic_hammer(), lang.relic_hammer_rule(figure)),
        Relic::Press => (lang.relic_press(), lang.relic_press_rule(figure)),
        Relic::Helmet => (lang.relic_helmet(), lang.relic_helmet_rule().into()),
        Relic::Charm => (lang.relic_charm(), lang.relic_charm_rule(figure)),
        Relic::Drill => (lang.relic_drill(), lang.relic_drill_rule().into()),
        Relic::Rod => (lang.relic_rod(), lang.relic_rod_rule().into()),
        Relic::Map => (lang.relic_map(), lang.relic_map_rule().into()),
        Relic::Tinderbox => (lang.relic_tinderbox(), lang.relic_tinderbox_rule(figure)),
        Relic::Tank => (lang.relic_tank(), lang.relic_tank_rule(figure)),
        Relic::Ember => (lang.relic_ember(), lang.relic_ember_rule(figure)),
        Relic::Scales => (lang.relic_scales(), lang.relic_scales_rule(figure)),
        Relic::Strongbox => {
            (lang.relic_strongbox(), lang.relic_strongbox_rule(figure, edition.ore.most_interest))
        }
        Relic::Pennant => (lang.relic_pennant(), lang.relic_pennant_rule(figure)),
        Relic::Gloves => (lang.relic_gloves(), lang.relic_gloves_rule().into()),
        Relic::Dice => (lang.relic_dice(), lang.relic_dice_rule().into()),
        Relic::Rope => (lang.relic_rope(), lang.relic_rope_rule(figure)),
    }
}

pub fn relic_name(lang: Lang, named: Relic) -> &'static str {
    relic(lang, LATEST, named).0
}

/// Its name and its condition.
pub fn feat(lang: Lang, feat: Feat) -> (&'static str, String) {
    let figure = feat.figure();
    let piece_rule = |piece| lang.feat_piece_rule(figure, piece);
    match feat {
        Feat::Floor3 => (lang.feat_floor_3(), lang.feat_floor_rule(figure)),
        Feat::Floor5 => (lang.feat_floor_5(), lang.feat_floor_rule(figure)),
        Feat::Floor8 => (lang.feat_floor_8(), lang.feat_floor_rule(figure)),
        Feat::Floor14 => (lang.feat_floor_14(), lang.feat_floor_rule(figure)),
        Feat::Floor20 => (lang.feat_floor_20(), lang.feat_floor_rule(figure)),
        Feat::Cleared => (lang.feat_cleared(), lang.feat_cleared_rule().into()),
        Feat::WholeVeins => (lang.feat_whole_veins(), lang.feat_whole_veins_rule(figure)),
        Feat::RichFloor => (lang.feat_rich_floor(), lang.feat_rich_floor_rule(figure)),
        Feat::Savings => (lang.feat_savings(), lang.feat_savings_rule(figure)),
        Feat::MineOre => (lang.feat_mine_ore(), lang.feat_mine_ore_rule(figure)),
        Feat::LastDrop => (lang.feat_last_drop(), lang.feat_last_drop_rule(figure)),
        Feat::HalfFull => (lang.feat_half_full(), lang.feat_half_full_rule(figure)),
        Feat::Dark => (lang.feat_dark(), lang.feat_dark_rule().into()),
        Feat::NoFlags => (lang.feat_no_flags(), lang.feat_no_flags_rule(figure)),
        Feat::Pair => (lang.feat_pair(), lang.feat_pair_rule(figure)),
        Feat::Dangers => (lang.feat_dangers(), lang.feat_dangers_rule(figure)),
        Feat::Strongroom => (lang.feat_strongroom(), piece_rule(lang.piece_strongroom())),
        Feat::Gauntlet => (lang.feat_gauntlet(), piece_rule(lang.piece_gauntlet())),
        Feat::MotherLode => (lang.feat_mother_lode(), piece_rule(lang.piece_mother_lode())),
        Feat::Faultless => (lang.feat_faultless(), lang.feat_faultless_rule(figure)),
    }
}

pub fn glass(lang: Lang, glass: Glass) -> &'static str {
    match glass {
        Glass::Amber => lang.glass_amber(),
        Glass::Rose => lang.glass_rose(),
        Glass::Moss => lang.glass_moss(),
        Glass::Frost => lang.glass_frost(),
        Glass::Violet => lang.glass_violet(),
        Glass::Moon => lang.glass_moon(),
        Glass::Ruby => lang.glass_ruby(),
        Glass::Sea => lang.glass_sea(),
        Glass::Gold => lang.glass_gold(),
    }
}

pub fn unlocks(lang: Lang, feat: Feat) -> String {
    lang.unlocks(match feat.unlocks() {
        Unlock::Relic(unlocked) => relic_name(lang, unlocked).into(),
        Unlock::Glass(unlocked) => lang.glass_of(glass(lang, unlocked)),
    })
}

/// The strata that a run passed through, and then its relics if it had any.
pub fn journey(lang: Lang, visits: &[Visit]) -> Vec<String> {
    let strata = visits.chunk_by(|above, below| above.way.layer == below.way.layer);
    let strata: Vec<String> = strata.map(|floors| layer(lang, floors[0].way.layer)).collect();
    let relics = visits.iter().filter_map(|visit| Some(relic_name(lang, visit.bought?).to_owned()));
    let relics = relics.reduce(|first, next| lang.list_next(first, next));
    let relics = relics.map(|names| lang.name_and_value(lang.relics(), names));
    [strata.join(" › ")].into_iter().chain(relics).collect()
}
