//! The words of the first edition.

use mineshaft_descent::first::figures::{GEM_ORE, MOST_INTEREST, REWARD_OIL, REWARD_VEINS};
use mineshaft_descent::first::{Danger, Relic, Reward, Visit};
use mineshaft_text::Lang;

use super::layer;
use crate::messages::*;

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

pub fn reward(lang: Lang, reward: Reward) -> String {
    match reward {
        Reward::Oil => lang.reward_oil(REWARD_OIL),
        Reward::Veins => lang.reward_veins(REWARD_VEINS),
        Reward::Gem => lang.reward_gem(GEM_ORE),
        Reward::RichOre => lang.reward_rich_ore().into(),
        Reward::Life => lang.reward_life().into(),
        Reward::HalfPrice => lang.reward_half_price().into(),
    }
}

/// Its name and its one sentence.
pub fn relic(lang: Lang, relic: Relic) -> (&'static str, String) {
    let figure = relic.figure();
    match relic {
        Relic::Loupe => (lang.relic_loupe(), lang.first_loupe_rule().into()),
        Relic::Chalk => (lang.relic_chalk(), lang.first_chalk_rule().into()),
        Relic::Canary => (lang.relic_canary(), lang.first_canary_rule(figure)),
        Relic::Flask => (lang.relic_flask(), lang.first_flask_rule(figure)),
        Relic::Shovel => (lang.relic_shovel(), lang.first_shovel_rule().into()),
        Relic::Shale => (lang.relic_shale(), lang.first_shale_rule(figure)),
        Relic::Tongs => (lang.relic_tongs(), lang.first_tongs_rule().into()),
        Relic::Magnet => (lang.relic_magnet(), lang.first_magnet_rule().into()),
        Relic::Hammer => (lang.relic_hammer(), lang.first_hammer_rule(figure)),
        Relic::Press => (lang.relic_press(), lang.first_press_rule(figure)),
        Relic::Helmet => (lang.relic_helmet(), lang.first_helmet_rule().into()),
        Relic::Charm => (lang.relic_charm(), lang.first_charm_rule(figure)),
        Relic::Drill => (lang.relic_drill(), lang.first_drill_rule().into()),
        Relic::Rod => (lang.relic_rod(), lang.first_rod_rule().into()),
        Relic::Map => (lang.relic_map(), lang.first_map_rule().into()),
        Relic::Tinderbox => (lang.relic_tinderbox(), lang.first_tinderbox_rule(figure)),
        Relic::Tank => (lang.relic_tank(), lang.first_tank_rule(figure)),
        Relic::Ember => (lang.relic_ember(), lang.first_ember_rule(figure)),
        Relic::Scales => (lang.relic_scales(), lang.first_scales_rule(figure)),
        Relic::Strongbox => {
            (lang.relic_strongbox(), lang.first_strongbox_rule(figure, MOST_INTEREST))
        }
        Relic::Pennant => (lang.relic_pennant(), lang.first_pennant_rule(figure)),
        Relic::Gloves => (lang.relic_gloves(), lang.first_gloves_rule().into()),
        Relic::Dice => (lang.relic_dice(), lang.first_dice_rule().into()),
        Relic::Rope => (lang.relic_rope(), lang.first_rope_rule(figure)),
    }
}

pub fn relic_name(lang: Lang, named: Relic) -> &'static str {
    relic(lang, named).0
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
