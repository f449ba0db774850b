//! What a floor shows as the player arrives: its veins, and the head start that its rock and the
//! relics give.

use mineshaft_engine::clues::Subject;
use mineshaft_rules::{Cell, Game, GridKind, Move, Rng, Tile};

use super::{Family, Plan, PuzzleRule, Relic, Relics, Stream};
use crate::ground::vein::wander;
use crate::ground::{BARE, GLINT, Scenery, Stratum, WALL, shuffled};

/// How far from the start a vein begins.
const VEIN_DISTANCES: std::ops::RangeInclusive<u32> = 3..=16;
/// Among fossils, one mine in this many lies bare.
const FOSSIL_ODDS: u32 = 3;
const CELLS_DRILLED: usize = 3;

/// It is given no mines, so a glint can tell nothing of them.
pub fn scenery(plan: &Plan, relics: Relics) -> Scenery {
    let grid = plan.spec.grid();
    let rule = plan.place.kind.rule();
    let rng = &mut Stream::Veins.of(plan.seed, 0);
    let mut scenery = Scenery::new(plan.place.layer, grid, &plan.walls);
    scenery.clues.rule = rule.and_then(PuzzleRule::of_mines);
    scenery.has_dark_cells = rule == Some(PuzzleRule::Double);
    let distance = |cell| grid.distance(cell, plan.start);
    let origins =
        Vec::from_iter(grid.cells().filter(|&cell| VEIN_DISTANCES.contains(&distance(cell))));
    // Veins keep apart, so that the eye can tell which one a glint belongs to.
    let is_free = |scenery: &Scenery, cell: Cell| {
        let mut glints = scenery.veins().iter().flatten();
        !scenery.has(cell, WALL) && glints.all(|&other| grid.distance(other, cell) > 1)
    };
    for number in 0..plan.veins() {
        let is_free = |cell| is_free(&scenery, cell);
        let free = origins.iter().copied().filter(|&cell| is_free(cell));
        // Two in three lie behind the start if there is room, so that they cost oil.
        let behind = free.clone().filter(|&cell| number % 3 != 0 && plan.ahead(cell) < 0);
        let origin = rng.choose(behind).or_else(|| rng.choose(free));
        let vein = origin.map(|origin| wander(grid, origin, &is_free, rng));
        vein.into_iter().for_each(|vein| scenery.add_vein(vein));
    }
    if relics.has(Relic::Magnet) && plan.veins() > 0 {
        let places = origins.iter().copied().filter(|&cell| is_free(&scenery, cell));
        let some = Vec::from_iter((0..3).filter_map(|_| rng.choose(places.clone())));
        if let Some(gem) = some.into_iter().max_by_key(|&cell| distance(cell)) {
            scenery.gems.push(gem);
            scenery.add_vein(vec![gem]);
        }
    }
    scenery
}

/// Takes a game whose opening is dug. Nothing here opens the stairs.
pub fn give_head_start(
    mut game: Game,
    plan: &Plan,
    relics: Relics,
    stairs: Cell,
    scenery: &mut Scenery,
) -> Game {
    let rng = &mut Stream::HeadStart.of(plan.seed, 0);
    for _ in 0..relics.bonus(Family::Survey) {
        game = with_another_opening(game, plan, stairs, rng);
    }
    let drilled = if relics.has(Relic::Drill) { scenery.veins() } else { &[] };
    for vein in drilled.iter().take(Relic::Drill.figure() as usize) {
        let middle = vein[vein.len() / 2];
        let around = Vec::from_iter(game.grid().neighbours(middle).filter(|&cell| {
            let is_plain = cell != stairs && !scenery.has(cell, GLINT);
            is_plain && game.tile(cell).can_open() && game.layout().clue(cell) > Some(0)
        }));
        for cell in around.into_iter().take(CELLS_DRILLED) {
            game.apply(Move::Open(cell));
        }
    }

    let mut position = game.position();
    let odds = [
        u32::from(plan.place.layer.has(Stratum::Fossils)) * FOSSIL_ODDS,
        relics.figure(Relic::Canary),
    ];
    // A glinting mine stays hidden, so that its ore can still be won.
    for mine in game.layout().mines() {
        if !scenery.has(mine, GLINT) && odds.iter().any(|&odds| odds > 0 && rng.below(odds) == 0) {
            position.set(mine, Tile::Exploded);
            scenery.set(mine, BARE, true);
        }
    }
    Game::from_position(game.layout().clone(), &position).expect("the mines are true")
}

pub fn add_counts(game: &Game, relics: Relics, scenery: &mut Scenery) {
    let grid = game.grid();
    // Among hexagons, only the rows are straight.
    let has_columns = grid.kind() != GridKind::Hex;
    if relics.has(Relic::Loupe) {
        scenery.add_vein_counts(game);
    }
    if relics.has(Relic::Chalk) && has_columns {
        (0..grid.width()).for_each(|x| scenery.add_count(Subject::Column(x), game));
    }
    if relics.has(Relic::Plumb) || relics.has(Relic::Chalk) && !has_columns {
        (0..grid.height()).for_each(|y| scenery.add_count(Subject::Row(y), game));
    }
}

/// It lies behind the start, where the ore is, so that it is no short cut. Where no blank is left
/// there, it is a single number.
fn with_another_opening(game: Game, plan: &Plan, stairs: Cell, rng: &mut Rng) -> Game {
    let mut covered = Vec::from_iter(
        game.grid()
            .cells()
            .filter(|&cell| game.tile(cell).can_open() && game.layout().clue(cell).is_some()),
    );
    covered = shuffled(covered, rng);
    covered.sort_by_cached_key(|&cell| {
        2 * u32::from(plan.ahead(cell) > 0) + u32::from(game.layout().clue(cell) > Some(0))
    });
    let opened = covered.into_iter().find_map(|cell| {
        let mut opened = game.clone();
        opened.apply(Move::Open(cell));
        opened.tile(stairs).can_open().then_some(opened)
    });
    opened.unwrap_or(game)
}
