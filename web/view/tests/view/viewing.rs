use mineshaft_coach::examination::{Examination, examine};
use mineshaft_formats::{Content, mine, read};
use mineshaft_rules::{Cell, Spec, Status, Tile};
use mineshaft_text::Lang;
use mineshaft_view::editor::{Brush, Editor};
use mineshaft_view::timeline::Timeline;

/// Opens (0,0), flags the mine at (2,0), and chords (1,1), in 500 ms.
const GAME: &str = "Player: =王\nTimestamp: 4.6.2021.12:39:02:3390\nWidth: 3\nHeight: 2\nBoard:\n00*\n000
-9 mv (0 0)\n0 lc (8 8)\n0 lr (8 8)\n0.1 mv (40 8)\n0.2 rc (40 8)\n0.4 lc (24 24)\n0.5 lr (24 24)\n";

fn timeline() -> Timeline {
    let Ok((_, Content::Replay(replay))) = read(GAME.as_bytes(), None) else { panic!() };
    Timeline::new(replay.recording, None, 1)
}

fn picture(timeline: &Timeline) -> String {
    mine::write(timeline.position())[6..].trim().replace('\n', " ")
}

#[test]
fn seeking_either_way_shows_the_game_at_that_moment() {
    let mut timeline = timeline();
    assert_eq!(timeline.span(), [8_700, 9_500]);
    let moments = [
        (9_450, "01F 01H", 450, 2),
        (0, "HHH HHH", 0, 0),
        (99_999, "01F 011", 500, 3),
        (9_199, "01H 01H", 199, 1),
    ];
    for (time, board, elapsed, clicks) in moments {
        timeline.seek(time);
        assert_eq!(
            (
                picture(&timeline).as_str(),
                timeline.figures().time,
                timeline.figures().clicks.total()
            ),
            (board, elapsed, clicks)
        );
    }
    timeline.seek(9_450);
    assert_eq!(
        (timeline.pressed(), timeline.path().next().unwrap().1),
        (vec![Cell::new(2, 1)], 50)
    );
    timeline.seek(9_500);
    assert_eq!(timeline.figures().status, Status::Won);
    assert_eq!(timeline.playable_position().tile(Cell::new(2, 1)), Tile::Covered);
}

#[test]
fn steps_go_from_move_to_move_and_stop_at_the_ends() {
    let mut timeline = timeline();
    let mut walk = |step: fn(&mut Timeline)| {
        [(); 4].map(|()| {
            step(&mut timeline);
            picture(&timeline)
        })
    };
    assert_eq!(walk(Timeline::step_forward), ["01H 01H", "01F 01H", "01F 011", "01F 011"]);
    assert_eq!(walk(Timeline::step_back), ["01F 01H", "01H 01H", "HHH HHH", "HHH HHH"]);
}

#[test]
fn the_verdict_follows_each_edit() {
    let mut editor = Editor::new(mine::read(b"3x2x2\nHHH\n121").unwrap());
    let odds = |editor: &Editor| match examine(editor.excerpt(), &[], Lang::En) {
        Examination::Answer(odds, _) => Some(odds.percents[..3].to_vec()),
        _ => None,
    };
    assert_eq!(odds(&editor).unwrap(), [100, 0, 100]);
    editor.toggle(Cell::new(0, 1), Brush::Tile(Tile::Open(5)));
    let answer = examine(editor.excerpt(), &[], Lang::En);
    assert!(matches!(answer, Examination::Impossible(advice) if advice.glance.marks[0].0 == 3));
    editor.undo();
    editor.clear();
    editor.undo();
    editor.resize(Spec::new(3, 3, 2).unwrap());
    assert_eq!(
        (editor.position().tile(Cell::new(0, 1)), odds(&editor).is_some()),
        (Tile::Open(1), true)
    );
}
