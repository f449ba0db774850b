//! The rules of a run that the player starts.

use mineshaft_descent::ruleset;
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_rules::Spec;
use mineshaft_session::settings::Settings;

use super::collection::Collection;

pub fn ruleset(
    settings: &Settings,
    collection: &Collection,
    first_floor: Spec,
    seed: u64,
) -> Ruleset {
    if settings.plain_rules {
        ruleset::plain(first_floor, settings.grade)
    } else {
        ruleset::second_edition(first_floor, settings.grade, seed, collection.terms())
    }
}
