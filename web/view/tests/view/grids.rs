use std::collections::BTreeSet;

use mineshaft_rules::{Cell, Grid, GridKind, Position, Rng, Tile};
use mineshaft_view::editor::Editor;
use mineshaft_view::geometry::{Point, Rect};
use mineshaft_view::viewport::Viewport;
use mineshaft_view::{cursor, neighbours};

use crate::viewport::window;

fn grid(kind: GridKind, width: u32, height: u32) -> Grid {
    Grid::new(width, height).unwrap().with_kind(kind).unwrap()
}

fn middle(rect: Rect) -> [f64; 2] {
    [f64::from(rect.left + rect.right) / 2.0, f64::from(rect.top + rect.bottom) / 2.0]
}

#[test]
fn a_point_hits_the_hexagon_around_it_at_every_zoom_and_either_way_up() {
    let mut rng = Rng::new(1);
    let hexagons = grid(GridKind::Hex, 14, 8);
    for case in 0..200 {
        let [width, height] = if case % 2 == 0 { [900.0, 500.0] } else { [400.0, 800.0] };
        let mut view = Viewport::fit(hexagons, window(width, height, 1.0), Cell::new(7, 4), None);
        assert_eq!((view.is_turned(), view.shows_whole_board()), (case % 2 == 1, true));
        view.zoom_to(12 + rng.below(80), Cell::new(7, 4));
        let size = f64::from(view.cell_size());
        let [x, y] = middle(view.cell_rect(Cell::new(7, 4)));
        // Toward a corner the hexagon reaches 0.577 of its width, and toward a side 0.5.
        for step in 0..12 {
            let angle = f64::from(step + 3 * (case % 2)) * 30_f64.to_radians();
            let reach = size * if step % 2 == 0 { 0.5 } else { 0.577 };
            let hit = |by: f64| {
                let [across, down] = [angle.cos(), angle.sin()].map(|part| part * (reach + by));
                view.cell_at(Point { x: x + across, y: y + down }).unwrap()
            };
            assert_eq!(hit(-1.5), Cell::new(7, 4), "{case} {step}");
            assert!(hexagons.neighbours(Cell::new(7, 4)).any(|near| near == hit(1.5)));
        }
    }
}

#[test]
fn a_torus_shows_its_far_edges_and_they_take_clicks() {
    let torus = grid(GridKind::Torus, 8, 8);
    let view = Viewport::fit(torus, window(600.0, 600.0, 1.0), Cell::new(0, 0), None);
    let size = f64::from(view.cell_size());
    let [x, y] = middle(view.cell_rect(Cell::new(0, 0)));
    let hit =
        |across: f64, down: f64| view.cell_at(Point { x: x + across * size, y: y + down * size });
    assert_eq!(
        [hit(-1.0, 0.0), hit(-1.0, -1.0), hit(8.0, 2.0), hit(-2.0, 0.0)],
        [Some(Cell::new(7, 0)), Some(Cell::new(7, 7)), Some(Cell::new(0, 2)), None]
    );
}

#[test]
fn six_keys_reach_the_six_neighbours_of_a_hexagon() {
    let hexagons = grid(GridKind::Hex, 5, 5);
    for from in [Cell::new(2, 1), Cell::new(2, 2)] {
        let steps = [[-1, 0], [1, 0], [-1, -1], [1, -1], [-1, 1], [1, 1]];
        let reached = steps.map(|step| cursor::step(hexagons, from, step));
        assert_eq!(BTreeSet::from(reached), hexagons.neighbours(from).collect());
    }
}

#[test]
fn the_cursor_wraps_only_on_a_torus() {
    let left = |kind| cursor::step(grid(kind, 5, 5), Cell::new(0, 0), [-1, 0]);
    assert_eq!([left(GridKind::Torus), left(GridKind::Knight)], [Cell::new(4, 0), Cell::new(0, 0)]);
}

#[test]
fn neighbours_are_told_clockwise_from_the_top() {
    let steps = |kind| {
        let told = neighbours::clockwise(grid(kind, 5, 5), Cell::new(2, 2), false);
        told.into_iter().map(|(_, step)| step).collect::<Vec<_>>()
    };
    assert_eq!(steps(GridKind::Hex), [[1, -1], [1, 0], [1, 1], [-1, 1], [-1, 0], [-1, -1]]);
    assert_eq!(steps(GridKind::Knight)[..3], [[1, -2], [2, -1], [2, 1]]);
}

#[test]
fn only_a_number_lights_its_neighbours() {
    let mut position = Position::covered(grid(GridKind::Knight, 3, 3), 1);
    position.set(Cell::new(0, 0), Tile::Open(1));
    position.set_silent(Cell::new(1, 0));
    let board = Editor::new(position);
    let lit = [0, 1, 2].map(|x| neighbours::lit_by(&board, Cell::new(x, 0)));
    assert_eq!(lit, [vec![Cell::new(2, 1), Cell::new(1, 2)], vec![], vec![]]);
}
