use mineshaft_view::double_click::Release;
use mineshaft_view::geometry::Point;
use mineshaft_view::touch::{Gesture, Touch};

const LONG_PRESS: u64 = 500;

fn at(x: f64) -> Point {
    Point { x, y: 0.0 }
}

#[test]
fn a_steady_finger_taps_or_long_presses_when_it_lifts() {
    let down = at(50.0);
    let up = at(54.0);
    for (held, expected) in
        [(LONG_PRESS - 1, Gesture::Tap { down, up }), (LONG_PRESS, Gesture::LongPress { down, up })]
    {
        let mut touch = Touch::new(LONG_PRESS);
        assert_eq!(touch.down(1, down, 0), Gesture::Press(down));
        assert_eq!(touch.slide(1, up), None);
        assert_eq!(touch.up(1, up, held), Some(expected));
    }
}

#[test]
fn a_finger_that_pans_never_taps() {
    let mut touch = Touch::new(LONG_PRESS);
    touch.down(1, at(50.0), 0);
    assert_eq!(touch.slide(1, at(80.0)), Some(Gesture::Pan { from: at(50.0), to: at(80.0) }));
    touch.slide(1, at(50.0));
    assert_eq!(touch.up(1, at(50.0), 100), Some(Gesture::Abandon));
}

#[test]
fn two_fingers_pinch_around_their_middle() {
    let mut touch = Touch::new(LONG_PRESS);
    touch.down(1, at(0.0), 0);
    touch.down(2, at(100.0), 0);
    assert_eq!(
        touch.slide(2, at(200.0)),
        Some(Gesture::Pinch { from: at(50.0), to: at(100.0), scale: 2.0 })
    );
    assert_eq!([touch.up(1, at(0.0), 9), touch.up(2, at(200.0), 9)], [Some(Gesture::Abandon); 2]);
}

#[test]
fn a_cancelled_touch_does_nothing_however_long_it_was_held() {
    let mut touch = Touch::new(LONG_PRESS);
    touch.down(1, at(0.0), 0);
    touch.cancel();
    assert_eq!(touch.up(1, at(0.0), 5_000), None);
}

#[test]
fn two_thumbs_that_overlap_both_tap() {
    let mut touch = Touch::new(LONG_PRESS);
    let left = at(10.0);
    let right = at(300.0);
    touch.down(1, left, 0);
    touch.down(2, right, 90);
    assert_eq!(touch.up(1, left, 100), Some(Gesture::Tap { down: left, up: left }));
    assert_eq!(touch.up(2, right, 120), Some(Gesture::Tap { down: right, up: right }));
}

#[test]
fn two_fingers_that_land_together_tap_nothing() {
    let mut touch = Touch::new(LONG_PRESS);
    touch.down(1, at(10.0), 0);
    assert_eq!(touch.down(2, at(90.0), 40), Gesture::Abandon);
    assert_eq!(
        [touch.up(1, at(10.0), 99), touch.up(2, at(90.0), 900)],
        [Some(Gesture::Abandon); 2]
    );
}

#[test]
fn a_second_click_is_both_soon_and_near() {
    let release = Release { at: at(100.0), time: 1_000, by_finger: false };
    assert!(release.is_repeated_by(at(102.0), 1_200));
    assert!(!release.is_repeated_by(at(120.0), 1_200));
    assert!(!release.is_repeated_by(at(100.0), 1_500));
    assert!(Release { by_finger: true, ..release }.is_repeated_by(at(120.0), 1_200));
}
