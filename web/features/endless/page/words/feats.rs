//! The words for feats, and for what they unlock.

use mineshaft_descent::second::{Feat, Glass, Unlock};
use mineshaft_text::Lang;

use super::{Entry, entry, relic};
use crate::messages::*;

pub fn feat(lang: Lang, feat: Feat) -> Entry {
    let figure = feat.figure();
    match feat {
        Feat::FirstGuardian => entry(lang.feat_first_guardian(), lang.feat_first_guardian_rule()),
        Feat::Vault => entry(lang.feat_vault(), lang.feat_vault_rule()),
        Feat::Kin => entry(lang.feat_kin(), lang.feat_kin_rule(figure)),
        Feat::SecondGuardian => {
            entry(lang.feat_second_guardian(), lang.feat_second_guardian_rule())
        }
        Feat::Relit => entry(lang.feat_relit(), lang.feat_relit_rule()),
        Feat::Drop => entry(lang.feat_drop(), lang.feat_drop_rule(figure)),
        Feat::Veins => entry(lang.feat_veins(), lang.feat_veins_rule(figure)),
        Feat::Flags => entry(lang.feat_flags(), lang.feat_flags_rule(figure)),
        Feat::Sweep => entry(lang.feat_sweep(), lang.feat_sweep_rule()),
        Feat::Hoard => entry(lang.feat_hoard(), lang.feat_hoard_rule(figure)),
        Feat::Straight => entry(lang.feat_straight(), lang.feat_straight_rule()),
        Feat::Bonanza => entry(lang.feat_bonanza(), lang.feat_bonanza_rule(figure)),
        Feat::Bottom => entry(lang.feat_bottom(), lang.feat_bottom_rule()),
        Feat::WholeFamily => entry(lang.feat_whole_family(), lang.feat_whole_family_rule()),
        Feat::Deep => entry(lang.feat_deep(), lang.feat_deep_rule(figure)),
        Feat::Unhurt => entry(lang.feat_unhurt(), lang.feat_unhurt_rule()),
        Feat::ThirdTier => entry(lang.feat_third_tier(), lang.feat_tier_rule(figure)),
        Feat::EveryMiner => entry(lang.feat_every_miner(), lang.feat_every_miner_rule()),
        Feat::FifthTier => entry(lang.feat_fifth_tier(), lang.feat_tier_rule(figure)),
        Feat::LastTier => entry(lang.feat_last_tier(), lang.feat_tier_rule(figure)),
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

pub fn unlock(lang: Lang, feat: Feat) -> String {
    lang.unlocks(match feat.unlocks() {
        Unlock::Relic(unlocked) => relic(lang, unlocked).name.into(),
        Unlock::Glass(unlocked) => lang.glass_of(glass(lang, unlocked)),
    })
}
