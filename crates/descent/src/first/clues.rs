//! The true clues that a stratum or a relic adds. All are given as the floor begins.

use mineshaft_engine::clues::Subject;
use mineshaft_rules::{Cell, Game, Move, Rng, Tile};

use super::{Plan, Relic, Relics, Stream};
use crate::ground::{BARE, GLINT};
use crate::ground::{Layer, Scenery, Stratum};
use crate::stairs::Compass;

/// Among fossils, one mine in this many lies bare.
const FOSSIL_ODDS: u32 = 3;
/// How far from the start the map's second opening may lie.
const MAP_REACH: u32 = 10;
const MAP_ATTEMPTS: u32 = 8;

pub(super) fn compass(layer: Layer, relics: Relics) -> Compass {
    match layer.has(Stratum::Lodestone) {
        _ if relics.has(Relic::Rod) => Compass::Both,
        true => Compass::Distance,
        false => Compass::Direction,
    }
}

/// Takes a game whose opening is dug, and gives it back with the clues in it.
pub(super) fn add(
    mut game: Game,
    plan: &Plan,
    relics: Relics,
    stairs: Cell,
    scenery: &mut Scenery,
) -> Game {
    let rng = &mut Stream::Clues.on_floor(plan.seed, plan.floor);
    let layout = game.layout().clone();
    let grid = game.grid();
    let veins = scenery.veins.clone();
    if relics.has(Relic::Map) {
        game = with_second_opening(game, [plan.start, stairs], rng);
    }
    let drilled = if relics.has(Relic::Drill) { &veins[..] } else { &[] };
    for vein in drilled {
        let beside = vein.iter().flat_map(|&cell| grid.neighbours(cell));
        let samples = beside.filter(|&cell| {
            let is_plain = cell != stairs && !scenery.has(cell, GLINT);
            is_plain && game.tile(cell).can_open() && layout.clue(cell) > Some(0)
        });
        rng.choose(samples).map(|sample| game.apply(Move::Open(sample)));
    }

    let mut position = game.position();
    let odds = [
        u32::from(plan.way.layer.has(Stratum::Fossils)) * FOSSIL_ODDS,
        relics.figure(Relic::Canary),
    ];
    for mine in layout.mines() {
        if odds.iter().any(|&odds| odds > 0 && rng.below(odds) == 0) {
            position.set(mine, Tile::Exploded);
            scenery.set(mine, BARE, true);
        }
    }

    if relics.has(Relic::Loupe) {
        scenery.add_vein_counts(&game);
    }
    if relics.has(Relic::Chalk) {
        (0..grid.height()).for_each(|y| scenery.add_count(Subject::Row(y), &game));
    }
    Game::from_position(layout, &position).expect("the clues are true")
}

/// It never shows the stairs. Where no blank will do, it is a single number.
fn with_second_opening(game: Game, [start, stairs]: [Cell; 2], rng: &mut Rng) -> Game {
    let near = game.grid().cells().filter(|&cell| game.grid().distance(cell, start) <= MAP_REACH);
    let (zeros, numbers): (Vec<Cell>, Vec<Cell>) = near
        .filter(|&cell| game.layout().clue(cell).is_some() && game.tile(cell).can_open())
        .partition(|&cell| game.layout().clue(cell) == Some(0));
    let opened = (0..2 * MAP_ATTEMPTS).find_map(|attempt| {
        let mut opened = game.clone();
        opened.apply(Move::Open(
            *rng.choose(if attempt < MAP_ATTEMPTS { &zeros } else { &numbers }.iter())?,
        ));
        opened.tile(stairs).can_open().then_some(opened)
    });
    opened.unwrap_or(game)
}
