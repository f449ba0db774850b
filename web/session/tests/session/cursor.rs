use mineshaft_rules::{Cell, Spec};
use mineshaft_view::cursor::{next_on_frontier, step};
use mineshaft_view::minimap::Minimap;

use crate::player::Player;

#[test]
fn the_cursor_stops_at_the_edge() {
    assert_eq!(step(Spec::HARD.grid(), Cell::new(3, 3), [1000, -10]), Cell::new(29, 0));
}

#[test]
fn the_frontier_skips_flags_and_far_cells_and_wraps() {
    let mut player = Player::practice(".*.*..*.");
    let next = |player: &Player, x, back| {
        next_on_frontier(player.session.state(), Cell::new(x, 0), back).map(|cell| cell.x)
    };
    assert_eq!(next(&player, 0, false), None);
    player.click(Cell::new(2, 0));
    player.click(Cell::new(7, 0));
    player.flag(Cell::new(3, 0));
    assert_eq!(
        [next(&player, 1, false), next(&player, 6, false), next(&player, 1, true)],
        [Some(6), Some(1), Some(6)]
    );
}

#[test]
fn one_open_cell_shows_on_the_minimap_of_a_large_board() {
    let mut player = Player::practice(&format!(".*{}", ".".repeat(998)));
    player.click(Cell::new(0, 0));
    let map = Minimap::of(player.session.state());
    assert_eq!((map.width, map.height, map.openness(0, 0), map.openness(1, 0)), (125, 1, 129, 0));
}
