use mineshaft_rules::{
    Action, Cell, Game, Input, KeepClear, Layout, MouseEvent, Move, Recording, Rng, Spec, Status,
    Tile, Zini,
};

use crate::picture::game;

/// One action a second, in the middle of each cell.
fn recording(picture: &str, actions: &[(Action, i32, i32)]) -> Recording {
    let mut recording = Recording::new(game(picture).layout().clone());
    let inputs = (0..).zip(actions).map(|(second, &(action, x, y))| Input {
        time: 1000 * second,
        action,
        x: 16 * x + 8,
        y: 16 * y + 8,
    });
    recording.inputs = inputs.collect();
    recording
}

#[test]
fn figures_follow_their_definitions() {
    use Action::{Chord, Mark, Open};
    let actions =
        [(Mark, 2, 0), (Open, 0, 0), (Mark, 2, 0), (Mark, 2, 0), (Chord, 1, 0), (Chord, 1, 0)];
    let figures = recording("..*.* .....", &actions).figures();
    assert_eq!((figures.status, figures.time, figures.flagged), (Status::Playing, 4000, true));
    assert_eq!(
        [figures.openings, figures.islands, figures.bbbv, figures.solved_bbbv],
        [1, 1, 5, 2]
    );
    assert_eq!((figures.clicks.total(), figures.effective_clicks, figures.path), (6, 3, 48.0));
    let rates = [
        figures.bbbv_per_second(),
        figures.correctness(),
        figures.estimated_seconds(),
        figures.rqp(),
        figures.stnb(),
    ];
    assert_eq!(rates, [Some(0.5), Some(0.5), Some(10.0), Some(22.0), None]);
}

#[test]
fn a_win_in_no_time_has_no_rate_and_later_inputs_are_ignored() {
    let figures = recording("..*", &[(Action::Open, 0, 0), (Action::Open, 2, 0)]).figures();
    assert_eq!((figures.status, figures.time, figures.clicks.total()), (Status::Won, 0, 1));
    assert_eq!((figures.bbbv_per_second(), figures.efficiency()), (None, Some(1.0)));
}

#[test]
fn an_opening_is_solved_only_once_its_rim_is_open() {
    let actions = [(Action::EarlyFlag, 1, 0), (Action::EarlyFlag, 1, 0), (Action::Open, 0, 0)];
    assert_eq!(recording("..*.", &actions).figures().solved_bbbv, 0);
}

#[test]
fn a_revived_game_goes_on() {
    let actions = [(Action::Open, 1, 0), (Action::Revive, 0, 0), (Action::Open, 0, 0)];
    assert_eq!(recording(".*", &actions).figures().status, Status::Won);
}

#[test]
fn a_head_start_earns_nothing() {
    let mut begun = game("..*.");
    begun.apply(Move::Open(Cell::new(0, 0)));
    let mut practice = recording("..*.", &[(Action::Open, 3, 0)]);
    practice.head_start = Some(begun.position());
    let figures = practice.figures();
    assert_eq!((figures.status, figures.bbbv, figures.solved_bbbv), (Status::Won, 2, 1));
    assert!(Game::from_position(game(".*..").layout().clone(), &begun.position()).is_none());
}

#[test]
fn finishing_at_once_equals_stepping() {
    let mut rng = Rng::new(3);
    let movement = Action::Mouse(MouseEvent::Move);
    let mut actions = vec![(movement, 1, 1), (Action::Open, 0, 0)];
    actions.extend((0..50).map(|step| {
        (
            [movement, Action::Mark][usize::from(step % 7 == 0)],
            rng.below(7) as i32 - 1,
            rng.below(3) as i32,
        )
    }));
    let recording = recording("..*.* .....", &actions);
    let mut playback = recording.play();
    assert_eq!(playback.by_ref().count(), actions.len());
    assert_eq!(playback.figures(), recording.figures());
}

/// ZiNi as it is defined, working out every premium afresh for each step.
fn slow_zini(layout: &Layout, human: bool) -> u32 {
    let grid = layout.grid();
    let mut game = Game::new(layout.clone());
    let mut clicks = 0;
    let mut columns: Vec<Cell> = grid.cells().filter(|&cell| !layout.is_mine(cell)).collect();
    columns.sort();
    let block = |cell: Cell| grid.neighbours(cell).chain([cell]);
    let is_zero = |cell: Cell| layout.number(cell) == Some(0);
    let needs_click = |game: &Game, cell: Cell| {
        !layout.is_mine(cell)
            && game.tile(cell).can_open()
            && (is_zero(cell) || !block(cell).any(is_zero))
    };
    let click = |game: &mut Game, cell: Cell| {
        let needed = needs_click(game, cell);
        needed.then(|| game.apply(Move::Open(cell))).is_some()
    };
    if human {
        clicks += columns.iter().filter(|&&cell| is_zero(cell) && click(&mut game, cell)).count();
    }
    while game.status() != Status::Won {
        let unflagged = |game: &Game, cell| -> Vec<Cell> {
            block(cell)
                .filter(|&near| layout.is_mine(near) && game.tile(near) != Tile::Flag)
                .collect()
        };
        let cost = |game: &Game, cell| {
            unflagged(game, cell).len() + 1 + usize::from(game.tile(cell).can_open())
        };
        let premium = |cell| {
            let mut trial = game.clone();
            block(cell).filter(|&near| click(&mut trial, near)).count() as i32
                - cost(&game, cell) as i32
        };
        let allowed = columns.iter().rev().filter(|&&cell| !human || game.tile(cell).is_opened());
        if let Some(&best) =
            allowed.max_by_key(|&&cell| premium(cell)).filter(|&&cell| premium(cell) >= 0)
        {
            clicks += cost(&game, best);
            let marks = unflagged(&game, best).into_iter().map(Move::Mark);
            marks
                .chain([Move::Open(best), Move::Chord(best)])
                .for_each(|action| drop(game.apply(action)));
        } else {
            clicks += usize::from(columns.iter().any(|&cell| click(&mut game, cell)));
        }
    }
    clicks as u32
}

#[test]
fn zini_agrees_with_its_definition() {
    let mut rng = Rng::new(9);
    for mines in (0..30).chain(8..20) {
        let layout = Layout::deal(Spec::new(9, 7, mines).unwrap(), KeepClear::Nothing, &mut rng);
        let zini = Zini::of(&layout);
        assert_eq!(
            [zini.greedy(), zini.human()],
            [false, true].map(|human| slow_zini(&layout, human)),
            "{layout:?}"
        );
        assert!(zini.random(5, &mut rng) <= zini.greedy());
        assert_eq!(Recording::new(layout.clone()).figures().bbbv, layout.bbbv());
    }
}
