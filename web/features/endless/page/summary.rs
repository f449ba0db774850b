//! A finished run of either edition, as its picture and a few lines.

use mineshaft_descent::RunState;
use mineshaft_descent::first::Descent;
use mineshaft_descent::second::figures::{ACTS, BOTTOM};
use mineshaft_descent::second::{Place, Run};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::state::{Ending, GameState};
use mineshaft_shell::words::grouped;
use mineshaft_text::Lang;

use super::art::icons;
use super::art::shaft::{Band, Chamber, Fate, Shaft};
use super::words;
use crate::messages::*;

pub struct Summary {
    pub shaft: Shaft,
    pub heading: String,
    /// Where it went, and then its relics if it had any.
    pub journey: Vec<String>,
    pub ore_found: u32,
    /// What gives anyone the same floors.
    pub shared: Option<Ruleset>,
}

impl Summary {
    /// `None` for a plain run, and until the run is over.
    pub fn of(state: &GameState, lang: Lang) -> Option<Self> {
        let report = state.report()?;
        let score = grouped(lang, report.total_score);
        let by_floor = lang.shaft_heading(state.floor(), &score);
        if let Some(descent) = state.first_edition() {
            return Some(Self {
                shaft: first_edition_shaft(descent, lang),
                heading: by_floor,
                journey: words::first::journey(lang, descent.visits()),
                ore_found: descent.ore_found(),
                shared: descent.to_share(),
            });
        }
        let run = state.second_edition()?;
        let has_left_bottom = report.ending == Ending::Won && state.floor() == BOTTOM;
        Some(Self {
            shaft: shaft(run, lang),
            heading: if has_left_bottom { lang.shaft_won(score) } else { by_floor },
            journey: words::journey(lang, run),
            ore_found: run.pack().ore_found,
            shared: run.to_share(),
        })
    }
}

/// It shows what was never reached too, down to the bottom.
fn shaft(run: &Run, lang: Lang) -> Shaft {
    let chamber = |unseen: Place| {
        let visit = run.visits().get(unseen.floor as usize - 1);
        let fate = match visit {
            None => Fate::Unseen,
            Some(visit) if visit.tally.is_none() => Fate::Fatal,
            Some(visit) if visit.mines_hit + visit.times_dry > 0 => Fate::Hurt,
            Some(_) => Fate::Passed,
        };
        let is_known = visit.is_some() || unseen.kind == run.map(unseen.act()).guardian().kind;
        let kind = visit.map_or(unseen, |visit| visit.place).kind;
        Chamber { floor: unseen.floor, icon: if is_known { icons::kind(kind) } else { "" }, fate }
    };
    let band = |act| {
        let map = run.map(act);
        Band::Rock {
            stratum: map.entrance().layer.stratum,
            name: words::kind(lang, map.guardian()),
            chambers: map.rows.iter().map(|row| chamber(row[0])).collect(),
        }
    };
    let mut bands = Vec::from_iter((0..ACTS.max(run.place().act() + 1)).map(band));
    let bottom = Band::Bottom { name: lang.bottom().into(), is_reached: run.has_reached_bottom() };
    bands.insert(ACTS as usize, bottom);
    Shaft { bands, relics: run.pack().relics.iter().map(icons::relic).collect() }
}

fn first_edition_shaft(descent: &Descent, lang: Lang) -> Shaft {
    let visits = Vec::from_iter((1..).zip(descent.visits()));
    let (first, rest) = visits.split_at(1);
    let bands = [first].into_iter().chain(rest.chunks(3)).map(|floors| {
        let layer = floors[0].1.way.layer;
        let chambers = floors.iter().map(|&(floor, visit)| {
            let fate = match visit.haul {
                None => Fate::Fatal,
                Some(_) if visit.mines_hit > 0 => Fate::Hurt,
                Some(_) => Fate::Passed,
            };
            Chamber { floor, icon: icons::stratum(layer.stratum), fate }
        });
        Band::Rock {
            stratum: layer.stratum,
            name: words::layer(lang, layer),
            chambers: chambers.collect(),
        }
    });
    let bought = descent.visits().iter().filter_map(|visit| visit.bought);
    Shaft { bands: bands.collect(), relics: bought.map(icons::first_edition_relic).collect() }
}
