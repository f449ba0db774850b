use mineshaft_formats::{Content, Date, Format, Mode, Replay, write};
use mineshaft_rules::{
    Action, Figures, Input, KeepClear, Layout, MouseEvent, Position, Recording, Rng, Spec, Status,
};

use crate::replay;
use crate::samples::RAWVF;

fn written(game: &Replay, format: Format) -> Vec<u8> {
    write(&Content::Replay(game.clone()), format).unwrap()
}

/// Every kind of input in any order, mostly on safe cells so that the game lasts.
fn random_game(rng: &mut Rng) -> Recording {
    use MouseEvent::*;
    let mouse = [
        Move,
        LeftPress,
        LeftRelease,
        LeftPress,
        LeftRelease,
        ShiftLeftPress,
        RightPress,
        RightRelease,
        MiddlePress,
        MiddleRelease,
        Cancel,
    ];
    let actions = mouse.map(Action::Mouse).into_iter().chain([
        Action::Open,
        Action::Chord,
        Action::Mark,
        Action::ToggleQuestionMarks,
    ]);
    let mut recording =
        Recording::new(Layout::deal(Spec::new(5, 4, 3).unwrap(), KeepClear::Nothing, rng));
    recording.question_marks = rng.below(2) == 0;
    recording.click_chords = rng.below(2) == 0;
    recording.cell_size = [3, 16, 24, 300][rng.below(4) as usize];
    let mut time = rng.below(1000);
    let size = recording.cell_size;
    let mut action = Action::Mark;
    while recording.inputs.len() < 60 {
        let [x, y] = [6, 5].map(|cells| rng.below(cells * size) as i32 - size as i32 / 2);
        let input = Input { time, action, x, y };
        if recording.cell_under(input).is_none_or(|cell| !recording.layout.is_mine(cell))
            || rng.below(4) == 0
        {
            recording.inputs.push(input);
            time += rng.below(400);
            action = rng.choose(actions.clone()).unwrap();
        }
    }
    recording
}

#[test]
fn any_game_reads_back_with_the_same_figures() {
    let mut rng = Rng::new(5);
    let mut endings = Vec::new();
    for _ in 0..2_000 {
        let game = Replay::new(random_game(&mut rng));
        // Positions are rounded to another cell size.
        let essence = |mut figures: Figures| {
            figures.path = 0.0;
            figures
        };
        let expected = essence(game.recording.figures());
        for format in [Format::Evf, Format::Rawvf] {
            assert_eq!(
                essence(replay(&written(&game, format)).recording.figures()),
                expected,
                "{format} {game:?}"
            );
        }
        endings.push(expected.status);
    }
    assert!(
        [Status::Won, Status::Lost, Status::Playing].iter().all(|status| endings.contains(status))
    );
}

#[test]
fn an_ordinary_game_keeps_every_event_and_its_details() {
    let mut game = replay(RAWVF.as_bytes());
    game.mode = Mode::NoGuess;
    game.assisted = true;
    game.date = Date::from_unix_ms(1_700_000_000_000);
    game.program = format!("Mineshaft {}", env!("CARGO_PKG_VERSION"));
    for format in [Format::Evf, Format::Rawvf] {
        assert_eq!(replay(&written(&game, format)), game);
    }
    assert_eq!(written(&game, Format::Evf)[..2], [3, 0x80]);
}

#[test]
fn a_game_of_five_hours_takes_evf_4() {
    let mut game = replay(RAWVF.as_bytes());
    game.recording.inputs[6].time = 18_000_100;
    let file = written(&game, Format::Evf);
    assert_eq!((file[0], replay(&file).recording), (4, game.recording));
}

#[test]
fn a_chord_off_the_board_is_moved_onto_a_mine() {
    let game =
        replay(RAWVF.replace("0.10 mv (40 8) ()", "0.1 mc (-5 8)\n0.1 mr (-5 8)").as_bytes());
    assert!(
        String::from_utf8(written(&game, Format::Rawvf))
            .unwrap()
            .contains("0.100 mc 3 1 (32 0)\n0.100 mr 3 1 (32 0)\n")
    );
}

#[test]
fn a_head_start_or_a_spare_life_is_refused() {
    let mut practice = replay(RAWVF.as_bytes());
    practice.recording.head_start = Some(Position::covered(practice.recording.layout.grid(), 1));
    let mut revived = replay(RAWVF.as_bytes());
    revived.recording.inputs =
        [Action::Open, Action::Revive].map(|action| Input { time: 0, action, x: 40, y: 8 }).into();
    for (game, cause) in [(practice, "began from a position"), (revived, "goes on after a mine")] {
        assert!(
            write(&Content::Replay(game), Format::Evf).unwrap_err().to_string().contains(cause)
        );
    }
}
