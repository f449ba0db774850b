use mineshaft_rules::{Cell, Grid};
use mineshaft_view::geometry::Point;
use mineshaft_view::viewport::{Viewport, Window};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn fit(columns: u32, rows: u32, width: f64, height: f64, ratio: f64) -> Viewport {
    let window = Window { width: (width * ratio) as i32, height: (height * ratio) as i32, ratio };
    Viewport::fit(Grid::new(columns, rows).unwrap(), window, Cell::new(columns / 2, rows / 2), None)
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
    view.pinch(Point::default(), Point::default(), 0.001);
    assert!(view.visible().cells().count() < 4_200);
}

#[test]
fn zooming_keeps_the_cell_under_the_pointer_and_panning_stops_at_the_edge() {
    let mut view = fit(200, 200, 800.0, 600.0, 2.0);
    let pointer = Point { x: 123.0, y: 456.0 };
    let cell = view.cell_at(pointer);
    view.pinch(pointer, pointer, 1.7);
    assert_eq!(view.cell_at(pointer), cell);
    view.pan(pointer, Point { x: 1e6, y: 1e6 });
    assert_eq!((view.board().left, view.board().top), (296, 296));
}

#[test]
fn a_pinch_from_a_fitted_board_keeps_each_finger_on_its_cell_and_fits_again() {
    let (fitted, fingers) = (
        fit(16, 16, 390.0, 720.0, 3.0),
        [Point { x: 40.0, y: 210.0 }, Point { x: 110.0, y: 260.0 }],
    );
    let spread = [Point { x: 25.0, y: 205.0 }, Point { x: 165.0, y: 305.0 }];
    let mut view = fitted;
    view.pinch(fingers[0].midway(fingers[1]), spread[0].midway(spread[1]), 2.0);
    assert_eq!(
        spread.map(|finger| view.cell_at(finger)),
        fingers.map(|finger| fitted.cell_at(finger))
    );
    view.pinch(spread[0], spread[0], 0.1);
    assert_eq!(view.board(), fitted.board());
}

#[test]
fn a_fixed_cell_size_is_kept_and_the_view_follows_the_cursor() {
    let mut view = Viewport::fit(
        Grid::new(90, 9).unwrap(),
        Window { width: 800, height: 600, ratio: 1.25 },
        Cell::new(0, 0),
        Some(24),
    );
    view.follow(Cell::new(50, 4));
    assert_eq!((view.cell_size(), view.visible().last), (30, Cell::new(51, 8)));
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
        view.pinch(Point::default(), point, scale);
        let (px, py) = ((point.x * ratio) as i32, (point.y * ratio) as i32);
        prop_assume!(px < view.window().width && py < view.window().height);
        let drawn = view.visible().cells().find(|&cell| {
            let rect = view.cell_rect(cell);
            (rect.left..rect.right).contains(&px) && (rect.top..rect.bottom).contains(&py)
        });
        prop_assert_eq!(view.cell_at(point), drawn);
    }
}
