//! What a screen reader is told of a run.

use mineshaft_descent::ground::Scenery;
use mineshaft_descent::second::Run;
use mineshaft_descent::stairs::Bearing;
use mineshaft_descent::{RunEvent, RunState};
use mineshaft_engine::act::Event;
use mineshaft_engine::clues::Subject;
use mineshaft_engine::state::GameState;
use mineshaft_rules::Cell;
use mineshaft_shell::game::speech::{Speaker, described};
use mineshaft_shell::words;
use mineshaft_text::Lang;

use crate::endless::page::words as run_words;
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
    if events.contains(&Event::Dealt) {
        sentences.extend(arrival(lang, state));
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
    let lang = speaker.lang;
    let mut sentences = vec![
        lang.say_sentence(lang.floor_number(state.floor())),
        lang.say_pair(lang.spare_lives(), state.lives().unwrap_or_default().spare),
    ];
    sentences.extend(state.bearing().map(|it| match it {
        Bearing::Found(stairs) => described(speaker, stairs, lang.lesson_stairs()),
        _ => lang.say_sentence(bearing(lang, if speaker.turned { it.turned() } else { it })),
    }));
    sentences.extend(means(lang, state));
    if let Some(scenery) = Scenery::of(state) {
        let nearest = scenery.veins().iter().filter_map(|vein| {
            let glints =
                vein.iter().copied().filter(|&cell| scenery.glints(cell, state.face(cell)));
            glints.min_by_key(|&cell| state.grid().distance(cell, cursor))
        });
        sentences.extend(nearest.map(|glint| described(speaker, glint, lang.cell_glint())));
    }
    sentences
}

/// The counts of the lines that `cell` lies in, named as the screen shows them.
pub fn lines(speaker: Speaker, state: &GameState, cell: Cell) -> Vec<String> {
    let lang = speaker.lang;
    let Some(scenery) = Scenery::of(state) else { return Vec::new() };
    let own = [Subject::Row(cell.y), Subject::Column(cell.x)];
    let counts = scenery.unflagged_in_lines(state, |line| own.contains(line));
    Vec::from_iter(counts.map(|(line, unflagged)| {
        let runs_across = matches!(line, Subject::Row(_)) != speaker.turned;
        let name = if runs_across { lang.say_row_mines() } else { lang.say_column_mines() };
        lang.say_pair(name, unflagged)
    }))
}

/// The second edition's rule is read out as its line of advice.
fn arrival(lang: Lang, state: &GameState) -> Vec<String> {
    let floor = lang.floor_number(state.floor());
    let mut sentences = Vec::new();
    if let Some(descent) = state.first_edition() {
        let layer = descent.way().layer;
        sentences.push(lang.say_pair(&floor, run_words::layer(lang, layer)));
        sentences.push(run_words::rules(lang, layer));
    }
    if let Some(run) = state.second_edition() {
        sentences.push(lang.say_pair(&floor, run_words::place(lang, run.place())));
    }
    sentences.extend(means(lang, state));
    sentences
}

fn means(lang: Lang, state: &GameState) -> Vec<String> {
    let figures = match (state.first_edition(), state.second_edition().map(Run::pack)) {
        (Some(descent), _) => vec![(lang.oil(), descent.oil()[0]), (lang.ore(), descent.ore())],
        (_, Some(pack)) => vec![
            (lang.oil(), pack.lantern.oil()),
            (lang.spare_oil(), pack.lantern.spare),
            (lang.ore(), pack.ore),
        ],
        _ => Vec::new(),
    };
    figures.into_iter().map(|(name, figure)| lang.say_pair(name, figure)).collect()
}
