use mineshaft_engine::act::Event;
use mineshaft_rules::{Cell, Game, Grid, Layout, Move, Outcome};

use super::{Digging, Haul};
use crate::RunEvent;
use crate::first::{Relic, Relics, Reward};
use crate::ground::{Layer, Scenery};

/// No cell in it is blank.
const SEAM: &str = "gGg.*. .*..*. ...... *.*..*";

struct Floor {
    game: Game,
    digging: Digging,
    events: Vec<Event>,
}

/// `*` is a mine, `g` a glint and `G` both. The glints make one vein, and a gem lies on the first.
/// Moves such as `o0,0`, `f1,0` and `c0,1` dig, flag and chord.
fn play(picture: &str, oil: u32, relics: &[Relic], reward: Reward, moves: &str) -> Floor {
    let rows: Vec<&str> = picture.split_whitespace().collect();
    let grid = Grid::new(rows[0].len() as u32, rows.len() as u32).unwrap();
    let drawn = |symbols: &str| -> Vec<Cell> {
        let cells = grid.cells().zip(rows.iter().flat_map(|row| row.chars()));
        cells.filter(|pair| symbols.contains(pair.1)).map(|pair| pair.0).collect()
    };
    let mut scenery = Scenery::new(Layer::TOPSOIL, grid, &[]);
    let vein = drawn("gG");
    scenery.gems.extend((reward == Reward::Gem).then(|| vein[0]));
    scenery.add_vein(vein);
    let relics = relics.iter().copied().fold(Relics::default(), Relics::with);
    let embers = relics.figure(Relic::Ember);
    let mut digging = Digging {
        scenery,
        oil,
        full_oil: oil,
        dug: 0,
        relics,
        reward,
        embers,
        walls: 0,
        frozen: None,
    };
    let mut game = Game::new(Layout::new(grid, drawn("*G")).unwrap());
    let mut events = Vec::new();
    for word in moves.split_whitespace() {
        let [kind, x, _, y] = word.as_bytes().try_into().unwrap();
        let cell = Cell::new((x - b'0').into(), (y - b'0').into());
        let made = match kind {
            b'o' => Move::Open(cell),
            b'c' => Move::Chord(cell),
            _ => Move::Mark(cell),
        };
        if let Outcome::Opened(cells) = game.apply(made) {
            events.extend(digging.collect(&cells, &game, false));
            events.extend(digging.burn(cell, &cells, &game));
        }
    }
    Floor { game, digging, events }
}

fn haul(oil: u32, relics: &[Relic], reward: Reward, moves: &str) -> Haul {
    let floor = play(SEAM, oil, relics, reward, moves);
    floor.digging.settle(&floor.game, 10)
}

#[test]
fn a_flag_tells_nothing_until_the_floor_ends() {
    let [right, wrong] =
        ["o3,0 f1,0", "o3,0 f0,0"].map(|moves| play(SEAM, 9, &[], Reward::Oil, moves));
    let seen = |Floor { game, digging, events }: &Floor| {
        (events.clone(), digging.dug, digging.oil, digging.earnings(game, false).points)
    };
    assert_eq!(seen(&right), seen(&wrong));
    let paid = |moves| haul(9, &[], Reward::Oil, moves).total();
    assert_eq!(["o0,0", "o0,0 f1,0", "o0,0 f1,0 f2,0", "f2,0"].map(paid), [1, 3, 1, 0]);
}

#[test]
fn oil_burns_for_each_cell_dug_and_not_for_a_flood_or_a_flag() {
    let oil = |picture, relics, moves| play(picture, 9, relics, Reward::Oil, moves).digging.oil;
    assert_eq!(oil("...*g", &[], "o0,0 f3,0"), 8);
    assert_eq!(oil("...*g", &[Relic::Tinderbox], "o0,0"), 11);
    assert_eq!(oil(SEAM, &[], "o0,1 f1,0 f1,1 c0,1"), 5);
    assert_eq!(oil(SEAM, &[Relic::Shovel], "o0,1 f1,0 f1,1 c0,1"), 7);
    assert_eq!(oil(SEAM, &[Relic::Shale], "o0,0 o3,0"), 8);
}

#[test]
fn a_dry_lantern_keeps_what_was_won_and_pays_nothing_more() {
    let dry = play(SEAM, 1, &[], Reward::Life, "o0,0 o2,0 f1,0 o3,0");
    assert_eq!(
        dry.events,
        [RunEvent::Ore { cell: Cell::new(0, 0), ore: 1 }.into(), RunEvent::RanDry.into()]
    );
    assert!(dry.game.tile(Cell::new(3, 0)).is_opened());
    let left = dry.digging.settle(&dry.game, 0);
    assert_eq!((left.total(), left.reward), (1, None));
    assert_eq!(haul(1, &[], Reward::Life, "f1,0 o0,0").total(), 3);
    assert_eq!(haul(1, &[Relic::Ember], Reward::Life, "o0,0 o2,0 f1,0").total(), 4);
    assert_eq!(haul(2, &[], Reward::Life, "o0,0").reward, Some(Reward::Life));
}

#[test]
fn each_relic_and_reward_pays_as_its_sentence_says() {
    let whole = "o0,0 o2,0 f1,0";
    let cases: &[(&[Relic], Reward, &str, u32)] = &[
        (&[], Reward::Oil, whole, 4),
        (&[], Reward::RichOre, whole, 7),
        (&[], Reward::Gem, whole, 12),
        (&[], Reward::Gem, "o2,0 f1,0 f0,0", 0),
        (&[Relic::Tongs], Reward::Oil, whole, 6),
        (&[Relic::Hammer], Reward::Oil, whole, 7),
        (&[Relic::Hammer], Reward::Oil, "o0,0 o2,0", 2),
        (&[Relic::Press], Reward::Oil, whole, 4 + 18 / 4),
        (&[Relic::Strongbox], Reward::Oil, whole, 4 + 10 / 4),
        (&[Relic::Gloves], Reward::Oil, "o0,0 o2,0", 4),
        (&[Relic::Gloves], Reward::Oil, "o0,0 o2,0 f4,0", 2),
        (&[Relic::Pennant], Reward::Oil, "f1,1 f4,0 f4,1 f0,3", 1),
        (&[Relic::Pennant], Reward::Oil, "f1,1 f4,0 f4,1 f0,3 f0,2", 0),
    ];
    for &(relics, reward, moves, ore) in cases {
        assert_eq!(haul(20, relics, reward, moves).total(), ore, "{relics:?} {reward:?} {moves}");
    }
    let weighed = play("*g* *.. g..", 9, &[Relic::Scales], Reward::Oil, "o1,0 o0,2");
    assert_eq!(weighed.digging.dug, 4);
}
