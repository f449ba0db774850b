//! What a screen reader is told of a run.

use mineshaft_descent::stairs::Bearing;
use mineshaft_descent::{RunEvent, RunState};
use mineshaft_engine::act::Event;
use mineshaft_engine::state::GameState;
use mineshaft_rules::Cell;
use mineshaft_shell::game::speech::{Speaker, described};
use mineshaft_shell::words;
use mineshaft_text::Lang;

use crate::endless::page::words as strata_words;
use crate::messages::*;

/// Takes the bearing as the screen shows it.
pub fn bearing(lang: Lang, bearing: Bearing) -> String {
    let direction = |across, down| words::direction(across, down)(lang);
    match bearing {
        Bearing::Toward(across, down) => lang.stairs_toward(direction(across, down)),
        Bearing::Away(distance, Some((across, down))) => {
            lang.stairs_away_toward(distance, direction(across, down))
        }
        Bearing::Away(distance, None) => lang.stairs_away(distance),
        Bearing::Near | Bearing::Found(_) => lang.stairs_near().into(),
    }
}

/// What a move's events add to the words for its cells.
pub fn outcome(lang: Lang, events: &[Event], state: &GameState) -> Vec<String> {
    let mut sentences = Vec::new();
    if events.contains(&Event::Descended) {
        sentences.push(lang.say_descended().into());
    }
    let Some(descent) = state.descent() else { return sentences };
    if events.contains(&Event::Dealt) {
        let layer = descent.way().layer;
        sentences.extend([
            lang.say_pair(
                lang.floor_number(descent.visits().len()),
                strata_words::layer(lang, layer),
            ),
            strata_words::rules(lang, layer),
            lang.say_pair(lang.oil(), descent.oil()[0]),
        ]);
    }
    let ore: u32 = events
        .iter()
        .map(|event| if let Some(RunEvent::Ore { ore, .. }) = event.downcast() { *ore } else { 0 })
        .sum();
    sentences.extend((ore > 0).then(|| lang.say_ore(ore)));
    sentences
}

/// The floor, the means, and each vein's nearest glint to `cursor`.
pub fn standing(speaker: Speaker, state: &GameState, cursor: Cell) -> Vec<String> {
    let (lang, Some(run)) = (speaker.lang, state.run()) else { return Vec::new() };
    let mut sentences = vec![
        lang.say_sentence(lang.floor_number(state.floor())),
        lang.say_pair(lang.spare_lives(), run.lives()),
    ];
    sentences.extend(state.bearing().map(|it| match it {
        Bearing::Found(stairs) => described(speaker, stairs, lang.lesson_stairs()),
        _ => lang.say_sentence(bearing(lang, if speaker.turned { it.turned() } else { it })),
    }));
    if let Some(descent) = state.descent() {
        sentences.extend([
            lang.say_pair(lang.oil(), descent.oil()[0]),
            lang.say_pair(lang.ore(), descent.ore()),
        ]);
        let scenery = descent.scenery();
        let nearest = scenery.veins().iter().filter_map(|vein| {
            let glints =
                vein.iter().copied().filter(|&cell| scenery.glints(cell, state.face(cell)));
            glints.min_by_key(|&cell| state.grid().distance(cell, cursor))
        });
        sentences.extend(nearest.map(|glint| described(speaker, glint, lang.cell_glint())));
    }
    sentences
}

/// The chalk's count for the line that `cell` lies in.
pub fn line(lang: Lang, state: &GameState, cell: Cell) -> Option<String> {
    Some(lang.say_pair(
        lang.say_line_mines(),
        state.descent()?.scenery().unflagged_in_row(state, cell.y)?,
    ))
}
