//! The words for what a miner carries, buys and is paid.

use mineshaft_descent::second::figures::LOW_OIL;
use mineshaft_descent::second::{Burden, Family, Goods, Miner, Payment, Relic, Source, Tool, Unit};
use mineshaft_text::Lang;

use super::{Entry, entry};
use crate::messages::*;

pub fn relic(lang: Lang, relic: Relic) -> Entry {
    let figure = relic.figure();
    match relic {
        Relic::Chalk => entry(lang.relic_chalk(), lang.chalk_rule()),
        Relic::Plumb => entry(lang.relic_plumb(), lang.plumb_rule()),
        Relic::Loupe => entry(lang.relic_loupe(), lang.loupe_rule()),
        Relic::Fork => entry(lang.relic_fork(), lang.fork_rule()),
        Relic::Canary => entry(lang.relic_canary(), lang.canary_rule(figure)),
        Relic::Drill => entry(lang.relic_drill(), lang.drill_rule(figure)),
        Relic::Hammer => entry(lang.relic_hammer(), lang.hammer_rule(figure)),
        Relic::Scales => entry(lang.relic_scales(), lang.scales_rule(figure, Relic::HEAVY_GLINT)),
        Relic::Dice => entry(lang.relic_dice(), lang.dice_rule(figure)),
        Relic::Sieve => entry(lang.relic_sieve(), lang.sieve_rule(figure, Relic::HIGH_NUMBER)),
        Relic::Cart => entry(lang.relic_cart(), lang.cart_rule(figure)),
        Relic::Magnet => entry(lang.relic_magnet(), lang.magnet_rule(figure)),
        Relic::Shale => entry(lang.relic_shale(), lang.shale_rule(figure)),
        Relic::Tinderbox => entry(lang.relic_tinderbox(), lang.tinderbox_rule(figure)),
        Relic::Press => entry(lang.relic_press(), lang.press_rule(figure, Relic::MOST_PRESSED)),
        Relic::Ember => entry(lang.relic_ember(), lang.ember_rule(LOW_OIL, figure)),
        Relic::Mirror => entry(lang.relic_mirror(), lang.mirror_rule(figure)),
        Relic::SafetyLamp => entry(lang.relic_safety_lamp(), lang.safety_lamp_rule(figure)),
        Relic::Tongs => entry(lang.relic_tongs(), lang.tongs_rule(figure)),
        Relic::Pennant => entry(lang.relic_pennant(), lang.pennant_rule(figure)),
        Relic::Shovel => entry(lang.relic_shovel(), lang.shovel_rule()),
        Relic::Horn => entry(lang.relic_horn(), lang.horn_rule(figure)),
        Relic::Pliers => entry(lang.relic_pliers(), lang.pliers_rule(figure)),
        Relic::Apron => entry(lang.relic_apron(), lang.apron_rule(figure)),
        Relic::Rod => entry(lang.relic_rod(), lang.rod_rule()),
        Relic::Rope => entry(lang.relic_rope(), lang.rope_rule(figure)),
        Relic::Helmet => entry(lang.relic_helmet(), lang.helmet_rule()),
        Relic::Charm => entry(lang.relic_charm(), lang.charm_rule(figure)),
        Relic::Broom => entry(lang.relic_broom(), lang.broom_rule()),
        Relic::Key => entry(lang.relic_key(), lang.key_rule()),
    }
}

pub fn family(lang: Lang, family: Family) -> &'static str {
    match family {
        Family::Survey => lang.family_survey(),
        Family::Ore => lang.family_ore(),
        Family::Flame => lang.family_flame(),
        Family::Flags => lang.family_flags(),
        Family::Depths => lang.family_depths(),
    }
}

/// What a family gives from its step of this index on.
pub fn family_bonus(lang: Lang, family: Family, step: usize) -> String {
    let figure = family.figures()[step];
    let bonus = match family {
        Family::Survey => lang.family_survey_bonus(figure),
        Family::Ore => lang.family_ore_bonus(figure),
        Family::Flame => lang.family_flame_bonus(figure),
        Family::Flags => lang.family_flags_bonus(figure),
        Family::Depths => lang.family_depths_bonus(figure),
    };
    let count = Family::STEPS[step];
    if step == 0 { lang.family_step(count, bonus) } else { lang.family_last_step(count, bonus) }
}

pub fn tool(lang: Lang, tool: Tool) -> Entry {
    match tool {
        Tool::Dynamite => entry(lang.tool_dynamite(), lang.tool_dynamite_rule()),
        Tool::Sounder => entry(lang.tool_sounder(), lang.tool_sounder_rule()),
        Tool::Probe => entry(lang.tool_probe(), lang.tool_probe_rule()),
        Tool::Stake => entry(lang.tool_stake(), lang.tool_stake_rule()),
        Tool::Flare => entry(lang.tool_flare(), lang.tool_flare_rule()),
        Tool::Flask => entry(lang.tool_flask(), lang.tool_flask_rule(Tool::FLASK_OIL)),
        Tool::Prop => entry(lang.tool_prop(), lang.tool_prop_rule()),
    }
}

pub fn goods(lang: Lang, goods: Goods) -> Entry {
    match goods {
        Goods::Relic(it) => relic(lang, it),
        Goods::Tool(it) => tool(lang, it),
        Goods::Life => entry(lang.spare_life(), lang.spare_life_rule()),
    }
}

pub fn miner(lang: Lang, miner: Miner) -> Entry {
    match miner {
        Miner::Hewer => entry(lang.miner_hewer(), lang.miner_hewer_rule()),
        Miner::Surveyor => entry(lang.miner_surveyor(), lang.miner_surveyor_rule()),
        Miner::Sapper => entry(lang.miner_sapper(), lang.miner_sapper_rule()),
        Miner::Lamplighter => entry(lang.miner_lamplighter(), lang.miner_lamplighter_rule()),
    }
}

pub fn burden(lang: Lang, burden: Burden) -> String {
    let figure = burden.figure();
    match burden {
        Burden::HighPrices => lang.burden_high_prices(figure),
        Burden::LongFloors => lang.burden_long_floors(figure),
        Burden::ColdCamps => lang.burden_cold_camps(figure),
        Burden::Rubble => lang.burden_rubble(figure),
        Burden::DeepLairs => lang.burden_deep_lairs(figure),
        Burden::HardRock => lang.burden_hard_rock().into(),
        Burden::NoLives => lang.burden_no_lives().into(),
    }
}

/// Its source, and its amount.
pub fn payment(lang: Lang, Payment { source, unit, amount }: Payment) -> Entry {
    let name = match source {
        Source::Glints => lang.paid_glints(),
        Source::FlaggedMines => lang.paid_flagged_mines(),
        Source::MinesLeft => lang.paid_mines_left(),
        Source::WrongFlags => lang.haul_fine(),
        Source::Clearing => lang.haul_cleared(),
        Source::RichFloor => lang.place_rich(),
        Source::QuietFloor => lang.place_quiet(),
        Source::Relic(it) => relic(lang, it).name,
        Source::Family(it) => family(lang, it),
    };
    let signed = if amount < 0 { format!("−{}", -amount) } else { format!("+{amount}") };
    let text = match unit {
        Unit::Ore => lang.price_in_ore(signed),
        Unit::Oil => lang.price_in_oil(signed),
        Unit::Life => lang.name_and_value(lang.spare_life(), signed),
        Unit::Dynamite => lang.name_and_value(lang.tool_dynamite(), signed),
    };
    Entry { name, text }
}
