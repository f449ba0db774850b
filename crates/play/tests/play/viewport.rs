use mineshaft_play::geometry::Point;
use mineshaft_play::viewport::{Viewport, Window};
use mineshaft_rules::{Cell, Grid};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn fit(columns: u32, rows: u32, width: f64, height: f64, ratio: f64) -> Viewport {
    let window = Window { width: (width * ratio) as i32, height: (height * ratio) as i32, ratio };
    Viewport::fit(Grid::new(columns, rows).unwrap(), window, Cell::new(columns / 2, rows / 2))
}

#[test]
fn hard_fits_a_desktop_and_turns_to_fit_a_phone() {
    let summary = |view: Viewport| (view.cell_size(), view.is_turned(), view.shows_whole_board());
    assert_eq!(summary(fit(30, 16, 1440.0, 780.0, 1.0)), (47, false, true));
    assert_eq!(summary(fit(30, 16, 390.0, 720.0, 3.0)), (70, true, true));
}

#[test]
fn a_huge_board_shows_a_bounded_window_at_any_zoom() {
    let mut view = fit(1000, 1000, 3840.0, 2160.0, 1.0);
    view.drag(Point::default(), Point::default(), 0.001);
    assert!(view.visible().cells().count() < 10_500);
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer_and_panning_stops_at_the_edge() {
    let mut view = fit(200, 200, 800.0, 600.0, 2.0);
    let pointer = Point { x: 123.0, y: 456.0 };
    let cell = view.cell_at(pointer);
    view.drag(pointer, pointer, 1.7);
    assert_eq!(view.cell_at(pointer), cell);
    view.drag(pointer, Point { x: 1e6, y: 1e6 }, 1.0);
    assert_eq!((view.board().left, view.board().top), (view.margin(), view.margin()));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_click_hits_the_cell_that_is_drawn_there(
        (columns, rows) in (1..90u32, 1..90u32),
        (width, height) in (0.0..900.0, 0.0..900.0),
        ratio in prop::sample::select(&[1.0, 1.25, 1.5, 2.0, 3.0][..]),
        (x, y, scale) in (0.0..1.0, 0.0..1.0, 0.3..3.0),
    ) {
        let mut view = fit(columns, rows, width, height, ratio);
        let point = Point { x: x * width, y: y * height };
        view.drag(Point::default(), point, scale);
        let (px, py) = ((point.x * ratio) as i32, (point.y * ratio) as i32);
        prop_assume!(px < view.window().width && py < view.window().height);
        let drawn = view.visible().cells().find(|&cell| {
            let rect = view.cell_rect(cell);
            (rect.left..rect.right).contains(&px) && (rect.top..rect.bottom).contains(&py)
        });
        prop_assert_eq!(view.cell_at(point), drawn);
    }
}
