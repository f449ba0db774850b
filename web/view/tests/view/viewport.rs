use mineshaft_rules::{Cell, Grid};
use mineshaft_view::geometry::{CellRange, Point, Rect};
use mineshaft_view::panel::PanelPlace;
use mineshaft_view::viewport::{Viewport, Window};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn window(width: f64, height: f64, ratio: f64) -> Window {
    let [width, height] = [width, height].map(|side| (side * ratio) as i32);
    Window {
        width,
        height,
        ratio,
        portrait_width: (height > width).then_some(width),
        is_for_fingers: false,
    }
}

fn fit(columns: u32, rows: u32, width: f64, height: f64, ratio: f64) -> Viewport {
    let middle = Cell::new(columns / 2, rows / 2);
    Viewport::fit(Grid::new(columns, rows).unwrap(), window(width, height, ratio), middle, None)
}

fn hard_for_fingers(window: Window) -> Viewport {
    Viewport::fit(
        Grid::new(30, 16).unwrap(),
        Window { is_for_fingers: true, ..window },
        Cell::new(0, 0),
        None,
    )
}

#[test]
fn hard_fits_a_desktop_and_turns_and_pans_on_a_phone() {
    let summary = |view: Viewport| (view.cell_size(), view.is_turned(), view.shows_whole_board());
    assert_eq!(summary(fit(30, 16, 1440.0, 780.0, 1.0)), (47, false, true));
    assert_eq!(summary(hard_for_fingers(window(390.0, 720.0, 3.0))), (84, true, false));
    let low_stage = Window { height: 600, ..window(390.0, 720.0, 3.0) };
    assert!(hard_for_fingers(low_stage).is_turned());
}

#[test]
fn a_chosen_zoom_outlasts_a_rotation() {
    let mut upright = hard_for_fingers(window(390.0, 600.0, 2.625));
    upright.pinch(Point::default(), Point::default(), 1.5);
    let mut sideways = hard_for_fingers(window(600.0, 390.0, 2.625));
    sideways.zoom_to(upright.zoom(), Cell::new(9, 9));
    assert_eq!([upright.zoom(), sideways.zoom()], [42; 2]);
}

#[test]
fn far_cells_are_both_revealed_and_a_panel_keeps_clear_of_them() {
    let mut view = hard_for_fingers(window(400.0, 300.0, 1.0));
    let range = CellRange { first: Cell::new(3, 1), last: Cell::new(22, 14) };
    view.reveal_all(range);
    let rect = view.range_rect(range);
    let window = view.window().rect();
    assert_eq!(rect.intersection(window), Some(rect));
    let place = |cells| PanelPlace::Bottom.clear_of(cells, [380, 100], window);
    assert_eq!(
        [Rect::square(50, 0, 90), Rect::square(50, 150, 90), rect].map(place),
        [PanelPlace::Bottom, PanelPlace::Top, PanelPlace::Docked]
    );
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
    let fitted = fit(16, 16, 390.0, 720.0, 3.0);
    let fingers = [Point { x: 40.0, y: 210.0 }, Point { x: 110.0, y: 260.0 }];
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
        window(640.0, 480.0, 1.25),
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
        let px = (point.x * ratio) as i32;
        let py = (point.y * ratio) as i32;
        prop_assume!(px < view.window().width && py < view.window().height);
        let drawn = view.visible().cells().find(|&cell| {
            let rect = view.cell_rect(cell);
            (rect.left..rect.right).contains(&px) && (rect.top..rect.bottom).contains(&py)
        });
        prop_assert_eq!(view.cell_at(point), drawn);
    }
}

#[test]
fn damage_that_lies_apart_is_painted_apart() {
    use mineshaft_view::damage::Damage;
    use mineshaft_view::geometry::Rect;
    let mut damage = Damage::default();
    [(0, 0), (500, 500), (10, 0), (2_000, 0)]
        .into_iter()
        .for_each(|(x, y)| damage.add(Rect::square(x, y, 10)));
    let parts = damage.within(Rect::square(0, 0, 1_000)).map(|part| (part.left, part.width()));
    assert_eq!(Vec::from_iter(parts), [(500, 10), (0, 20)]);
}
