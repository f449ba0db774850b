use mineshaft_engine::act::Event;
use mineshaft_rules::Cell;
use mineshaft_view::animation::{Animation, End};
use mineshaft_view::effects::{Art, Effects};
use mineshaft_view::geometry::CellRange;

use crate::player::Player;

fn effects_of(player: &Player, events: &[Event], reduced_motion: bool) -> Effects {
    let mut effects = Effects::default();
    effects.reduced_motion = reduced_motion;
    let view = CellRange::around(player.session.state().spec().grid().cells()).unwrap();
    for event in events {
        effects.react(event, player.session.state(), view, 0);
    }
    effects
}

fn showing(effects: &mut Effects, now: u64, wanted: Art) -> Vec<u32> {
    effects.advance(now, |_| {});
    let frames = effects.frames().filter(|&(art, ..)| art == wanted);
    frames.map(|(_, animation, _)| animation.position.x).collect()
}

#[test]
fn an_animation_stops_holds_or_loops() {
    let frames = |end| {
        let position = Cell::new(0, 0);
        let animation =
            Animation { frames: 3, interval: 10, position, scale: 1.0, start: 100, end };
        [99, 100, 119, 129, 130, 145].map(|now| animation.frame(now))
    };
    assert_eq!(frames(End::Stop), [None, Some(0), Some(1), Some(2), None, None]);
    assert_eq!(frames(End::Hold), [None, Some(0), Some(1), Some(2), Some(2), Some(2)]);
    assert_eq!(frames(End::Loop), [None, Some(0), Some(1), Some(2), Some(0), Some(1)]);
}

#[test]
fn the_hit_mine_blows_first_and_the_rest_follow_nearest_first() {
    let mut player = Player::practice("*....*.*");
    let events = player.click(Cell::new(5, 0));
    let mut effects = effects_of(&player, &events, false);
    assert_eq!(showing(&mut effects, 0, Art::Blast), [5]);
    assert_eq!(showing(&mut effects, 0, Art::Cover), [7, 0]);
    assert_eq!(showing(&mut effects, 300, Art::ChainBlast), [7]);
    assert_eq!(showing(&mut effects, 400, Art::ChainBlast), [7, 0]);
    assert!(showing(&mut effects, 400, Art::Cover).is_empty());
    assert_eq!(showing(&mut effects, 2_000, Art::Blast), [5]);
    assert!(!effects.is_moving(2_000));
}

#[test]
fn a_loop_lets_the_page_go_idle_in_the_end() {
    let mut effects =
        effects_of(&Player::practice(".*"), &[Event::StairsFound(Cell::new(0, 0))], false);
    assert_eq!(showing(&mut effects, 3_000, Art::Beckon), [0]);
    assert!(showing(&mut effects, 5_000, Art::Beckon).is_empty());
    assert!(!effects.is_moving(5_000));
}

#[test]
fn reduced_motion_keeps_only_a_still_flash() {
    let mut player = Player::practice("*.*.");
    let events = [1, 1, 0].map(|x| player.click(Cell::new(x, 0))).concat();
    let mut effects = effects_of(&player, &events, true);
    for now in [0, 300] {
        effects.advance(now, |_| {});
        let frames: Vec<_> = effects.frames().map(|(art, _, frame)| (art, frame)).collect();
        assert_eq!(frames, [(Art::Flash, 0); 2]);
    }
    assert!(showing(&mut effects, 400, Art::Flash).is_empty());
}
