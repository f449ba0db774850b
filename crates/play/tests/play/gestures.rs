use mineshaft_play::echo::Release;
use mineshaft_play::geometry::Point;
use mineshaft_play::touch::{Gesture, LONG_PRESS, Touch};

fn at(x: f64) -> Point {
    Point { x, y: 0.0 }
}

#[test]
fn a_steady_finger_taps_or_long_presses_when_it_lifts() {
    let (down, up) = (at(50.0), at(54.0));
    for (held, expected) in
        [(LONG_PRESS - 1, Gesture::Tap { down, up }), (LONG_PRESS, Gesture::LongPress { down, up })]
    {
        let mut touch = Touch::default();
        assert_eq!(touch.down(1, down, 0), Gesture::Press(down));
        assert_eq!(touch.slide(1, up), None);
        assert_eq!(touch.up(1, up, held), expected);
    }
}

#[test]
fn a_finger_that_pans_never_taps() {
    let mut touch = Touch::default();
    touch.down(1, at(50.0), 0);
    assert_eq!(
        touch.slide(1, at(80.0)),
        Some(Gesture::Drag { from: at(50.0), to: at(80.0), scale: 1.0 })
    );
    touch.slide(1, at(50.0));
    assert_eq!(touch.up(1, at(50.0), 100), Gesture::Abandon);
}

#[test]
fn two_fingers_pinch_around_their_middle() {
    let mut touch = Touch::default();
    touch.down(1, at(0.0), 0);
    touch.down(2, at(100.0), 0);
    assert_eq!(
        touch.slide(2, at(200.0)),
        Some(Gesture::Drag { from: at(50.0), to: at(100.0), scale: 2.0 })
    );
    assert_eq!([touch.up(1, at(0.0), 9), touch.up(2, at(200.0), 9)], [Gesture::Abandon; 2]);
}

#[test]
fn a_cancelled_touch_does_nothing_however_long_it_was_held() {
    let mut touch = Touch::default();
    touch.down(1, at(0.0), 0);
    touch.cancel();
    assert_eq!(touch.up(1, at(0.0), 5_000), Gesture::Abandon);
}

#[test]
fn an_echo_is_both_soon_and_near() {
    let release = Release { at: at(100.0), time: 1_000, by_finger: false };
    assert!(release.is_echoed_by(at(102.0), 1_200));
    assert!(!release.is_echoed_by(at(120.0), 1_200));
    assert!(!release.is_echoed_by(at(100.0), 1_500));
    assert!(Release { by_finger: true, ..release }.is_echoed_by(at(120.0), 1_200));
}
