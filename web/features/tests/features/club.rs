use mineshaft_club::{KnownCells, RoomBoard, RoomMove};
use mineshaft_engine::act::{Act, Event};
use mineshaft_engine::board::PackedSpec;
use mineshaft_engine::dealing::Dealt;
use mineshaft_engine::hidden::{seal, unseal};
use mineshaft_engine::log::{GameId, Log};
use mineshaft_engine::ruleset::Ruleset;
use mineshaft_engine::state::GameState;
use mineshaft_engine::verify::{GameResult, verify};
use mineshaft_features::club::authority::{self, OwnMoves, ranked};
use mineshaft_features::club::membership::Membership;
use mineshaft_protocol::club::*;
use mineshaft_records::modes::ALL;
use mineshaft_rules::{Cell, Move, Rng, Spec, Tile};
use mineshaft_session::settings::Settings;
use mineshaft_session::{Session, store};

/// A board drawn with `*` for mines and a space between rows, which opens at its first cell.
fn board(picture: &str) -> (Spec, Dealt) {
    let rows = Vec::from_iter(picture.split(' '));
    let cells = picture.replace(' ', "");
    let spec =
        Spec::new(rows[0].len() as u32, rows.len() as u32, cells.matches('*').count() as u32)
            .unwrap();
    let mines = mineshaft_engine::bitmap::pack(
        spec.grid(),
        cells.match_indices('*').map(|(at, _)| spec.grid().cell(at)),
    );
    (spec, serde_json::from_value(serde_json::json!({ "mines": mines, "start": 0 })).unwrap())
}

fn opened(spec: Spec, dealt: &Dealt) -> GameState {
    let mut log = Log::new(GameId(1), Ruleset::random(spec, false));
    log.push_act(0, &Act::Deal(dealt.clone()));
    log.play(ALL).unwrap().0
}

fn known_cells(picture: &str, seed: u64) -> KnownCells {
    let (spec, dealt) = board(picture);
    KnownCells::of(&dealt, &opened(spec, &dealt), &mut Rng::new(seed)).unwrap()
}

fn classic(picture: &str) -> Session {
    let log = Log::new(GameId(1), Ruleset::random(board(picture).0, false));
    let game =
        RankedGame { contest: Contest::ClassicEasy, log: seal(log), known: None, elapsed: 0 };
    ranked::join(&game, ALL, &Settings::default(), 1, [0, 0]).unwrap()
}

fn round_board(picture: &str, kind: RoomKind) -> RoundBoard {
    let (spec, dealt) = board(picture);
    let setup = Setup { kind, board: PackedSpec::of(spec) };
    let so_far = if kind.is_race() {
        SoFar::Race { game: GameId(1), began: 0, moves: Vec::new() }
    } else {
        SoFar::Coop(RoomBoard::new(spec, &dealt).unwrap().position())
    };
    RoundBoard { round: 1, setup, dealt, so_far, made: Some(0), elapsed: 0 }
}

fn coop(picture: &str) -> Session {
    let board = round_board(picture, RoomKind::Coop { lives: 3 });
    authority::join_round(&board, None, &Settings::default(), [0, 0]).unwrap()
}

#[test]
fn boards_that_logic_cannot_tell_apart_give_the_same_known_cells() {
    for seed in 0..20 {
        assert_eq!(known_cells("..*..* .....*", seed), known_cells("...... ..*.**", seed));
    }
}

#[test]
fn the_known_cells_are_what_logic_can_reach_and_no_more() {
    let picture = "..*..* .....*";
    let state = opened(board(picture).0, &board(picture).1);
    let known = known_cells(picture, 0);
    assert!(!known.covers(&state, Move::Open(Cell::new(2, 1))));
    assert!(known.covers(&state, Move::Mark(Cell::new(2, 1))));
    assert_eq!(known_cells(".*...", 0), KnownCells::whole(board(".*...").1));
}

#[test]
fn input_that_comes_while_the_server_answers_is_queued_and_the_log_ends_with_the_true_mines() {
    let picture = "..*..* .....*";
    let at = Cell::new;
    let mut session = classic(picture);
    session.play(Move::Open(at(0, 0)), 1_000);
    session.play(Move::Mark(at(5, 0)), 1_010);
    assert!(matches!(
        authority::take_messages(&mut session)[..],
        [ToServer::FirstDig { cell: 0, .. }]
    ));
    ranked::take_known_cells(&mut session, 0, known_cells(picture, 3), 0, 1_100);
    assert_eq!(session.state().tile(at(5, 0)), Tile::Flag);
    for (cell, now) in [
        (at(2, 1), 2_100),
        (at(3, 0), 2_200),
        (at(3, 1), 2_300),
        (at(4, 0), 2_400),
        (at(4, 1), 2_500),
    ] {
        assert!(session.play(Move::Open(cell), now).is_empty());
    }
    let [ToServer::Lines { text: sent, .. }] = &authority::take_messages(&mut session)[..] else {
        panic!()
    };
    let sent = unseal(sent);
    assert!(sent.ends_with("1000 o 2 1\n"), "{sent}");
    session.set_hidden(true, 2_600);
    assert!(
        ranked::take_known_cells(
            &mut session,
            sent.len(),
            KnownCells::whole(board(picture).1),
            7_900,
            9_000
        )
        .contains(&Event::Won)
    );
    let log = session.finished_log().unwrap();
    let game = verify(log, ALL).unwrap();
    assert_eq!((game.result, game.time, game.paused), (GameResult::Won, 1_400, false));
    assert_eq!(game.floors[0].recording.layout.to_string(), picture.replace(' ', "\n"));
    assert_eq!(log.lines.matches(" o 2 1\n").count(), 1);
}

#[test]
fn a_ranked_clock_runs_while_the_page_is_hidden() {
    let mut session = classic("..*..* .....*");
    session.play(Move::Open(Cell::new(0, 0)), 0);
    ranked::take_known_cells(&mut session, 0, known_cells("..*..* .....*", 0), 0, 0);
    session.set_hidden(true, 1_000);
    assert_eq!(session.clock().elapsed(5_000), 5_000);
}

#[test]
fn the_time_that_the_server_takes_over_a_guess_is_given_back() {
    let picture = "..*..* .....*";
    let mut session = classic(picture);
    session.play(Move::Open(Cell::new(0, 0)), 0);
    ranked::take_known_cells(&mut session, 0, known_cells(picture, 0), 0, 0);
    session.play(Move::Open(Cell::new(2, 1)), 1_000);
    ranked::take_known_cells(
        &mut session,
        usize::MAX,
        KnownCells::whole(board(picture).1),
        1_050,
        9_000,
    );
    assert_eq!(session.clock().elapsed(9_100), 1_150);
}

#[test]
fn a_racer_with_no_lives_left_digs_no_more() {
    let board = round_board("..*..*.*.", RoomKind::Race { rounds: 1 });
    let mut session = authority::join_round(&board, None, &Settings::default(), [0, 0]).unwrap();
    let digs = [2, 3, 5, 7, 4].map(|x| !session.play(Move::Open(Cell::new(x, 0)), 0).is_empty());
    assert_eq!(digs, [true, true, true, true, false]);
    assert!(session.finished_log().is_none(), "its replay would show the mines to the class");
    let log = authority::log_of_ended_race(&session, 0).unwrap();
    assert_eq!(verify(&log, ALL).unwrap().result, GameResult::Lost);
}

#[test]
fn a_finish_that_is_sent_again_keeps_its_time() {
    let board = round_board("..*..*..", RoomKind::Race { rounds: 1 });
    let mut session = authority::join_round(&board, None, &Settings::default(), [0, 0]).unwrap();
    for x in [2, 3, 4, 7] {
        session.play(Move::Open(Cell::new(x, 0)), 5_000);
    }
    let later = RoundBoard { elapsed: 60_000, ..board };
    let mut again =
        authority::join_round(&later, OwnMoves::of(&session), &Settings::default(), [0, 0])
            .unwrap();
    let [ToServer::InRoom(RoomAction::Moves { finished, .. })] =
        authority::take_messages(&mut again)[..]
    else {
        panic!()
    };
    assert_eq!(finished, Some(5_000));
}

#[test]
fn a_chord_never_fires_on_a_flag_that_its_player_had_not_seen() {
    let mut session = coop("..*..* .....*");
    let number = Cell::new(1, 0);
    authority::take_move_in_coop(&mut session, &RoomMove::Flag(8, true), false, 1_000);
    assert!(matches!(session.play(Move::Chord(number), 1_100)[..], [Event::ChordRefused(_)]));
    assert!(authority::take_messages(&mut session).is_empty());
    authority::take_move_in_coop(&mut session, &RoomMove::Flag(8, false), false, 1_200);
    authority::take_move_in_coop(&mut session, &RoomMove::Flag(2, true), false, 1_200);
    session.play(Move::Chord(number), 1_500);
    // It names its cells, so flags that come later cannot change what it opens.
    let [ToServer::InRoom(RoomAction::Moves { moves, .. })] =
        &authority::take_messages(&mut session)[..]
    else {
        panic!()
    };
    assert_eq!(moves, &[RoomMove::Dig(vec![8])]);
}

#[test]
fn two_players_who_flag_one_cell_at_once_leave_it_flagged() {
    let mut session = coop("..*..* .....*");
    let mine = Cell::new(2, 0);
    authority::take_move_in_coop(&mut session, &RoomMove::Flag(2, true), false, 1_000);
    session.play(Move::Mark(mine), 1_100);
    assert_eq!(session.state().tile(mine), Tile::Flag);
}

#[test]
fn a_membership_of_version_1_opens() {
    let kept: Membership = store::from_text(include_str!("../stored/club-v1.json")).unwrap();
    assert_eq!(kept.token.as_deref(), Some("c2FtcGxl"));
}
