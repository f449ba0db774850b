//! The tools, in play and in a replay.

use mineshaft_coach::review::{Review, Verdict};
use mineshaft_descent::second::{Miner, Terms, Tool};
use mineshaft_descent::{RunEvent, RunState};
use mineshaft_engine::act::Act;
use mineshaft_engine::clues::Subject;
use mineshaft_engine::face::{Face, Faces};
use mineshaft_engine::verify::verify;
use mineshaft_rules::{Cell, Move};

use super::{TERMS, deal, run};
use crate::player::{Dealer, FAULTLESS, MODES, Player};

fn start(miner: Miner, dealer: &mut Dealer) -> Player<'_> {
    Player::new(run(1, Terms { miner, ..TERMS }), FAULTLESS, 1, dealer)
}

#[test]
fn dynamite_lays_a_flagged_mine_bare_at_no_cost_and_a_replay_shows_it() {
    let mut dealer = Dealer::default();
    let mut player = start(Miner::Hewer, &mut dealer);
    assert!(player.try_act(Tool::Dynamite.act(0)).is_none());
    let floor = deal(&mut player);
    let grid = player.state.grid();
    let mine = floor.layout.mines().next().unwrap();
    player.act(Act::Move(Move::Mark(mine)));
    let oil = player.pack().lantern.oil();
    assert!(player.try_act(Tool::Dynamite.act(grid.index(floor.start))).is_none());
    player.act(Tool::Dynamite.act(grid.index(mine)));
    assert_eq!((player.state.face(mine), player.pack().lantern.oil()), (Face::BareMine, oil));
    assert!(grid.neighbours(mine).all(|near| player.state.face(near).is_opened()));
    assert_eq!((player.state.report(), &player.pack().tools[..]), (None, &[Tool::Prop][..]));

    let replayed = verify(&player.log, MODES).unwrap().floors.remove(0);
    let mut playback = replayed.recording.play();
    playback.finish();
    assert_eq!(playback.game().position(), player.state.position());
    let review = Review::with_clues(&replayed.recording, replayed.clues());
    assert!(
        review.moves.iter().all(|made| !made.exploded && made.verdict != Verdict::NeedlessGuess)
    );
}

#[test]
fn a_prop_takes_one_mine() {
    let mut dealer = Dealer::default();
    let mut player = start(Miner::Hewer, &mut dealer);
    let mines = Vec::from_iter(deal(&mut player).layout.mines());
    player.act(Tool::Prop.act(0));
    let events = player.act(Act::Move(Move::Open(mines[0])));
    assert!(events.iter().any(|event| matches!(event.downcast(), Some(RunEvent::Saved(_)))));
    player.act(Act::Move(Move::Open(mines[1])));
    assert!(player.state.report().is_some());
}

#[test]
fn a_probe_and_a_sounding_line_give_true_counts() {
    let mut dealer = Dealer::default();
    let mut player = start(Miner::Surveyor, &mut dealer);
    let layout = deal(&mut player).layout;
    let mine = layout.mines().next().unwrap();
    let index = layout.grid().index(mine);
    player.act(Tool::Probe.act(index));
    player.act(Tool::Sounder.act(index));
    let clues = &player.state.clues().list;
    for subject in [Subject::Block(index as u32), Subject::Row(mine.y), Subject::Column(mine.x)] {
        let mines = subject.cells(layout.grid()).into_iter().filter(|&cell| layout.is_mine(cell));
        let clue = clues.iter().find(|clue| clue.subject == subject).unwrap();
        assert_eq!(clue.value as usize, mines.count());
    }
}

#[test]
fn a_flare_rings_the_stairs_and_a_stake_makes_a_mine_pay() {
    let mut dealer = Dealer::default();
    let mut player = start(Miner::Lamplighter, &mut dealer);
    let floor = deal(&mut player);
    player.act(Tool::Flare.act(0));
    assert_eq!(player.run().scenery().flare, floor.stairs);

    let mut player = start(Miner::Sapper, &mut dealer);
    let floor = deal(&mut player);
    let glints = |player: &Player, cell: Cell| player.run().scenery().glints(cell, Face::Covered);
    let mine = floor.layout.mines().find(|&mine| !glints(&player, mine)).unwrap();
    player.act(Tool::Stake.act(floor.layout.grid().index(mine)));
    player.act(Act::Move(Move::Mark(mine)));
    player.act(Act::Move(Move::Open(floor.stairs.unwrap())));
    player.act(Act::Descend);
    assert_eq!(player.state.second_edition().unwrap().visits()[0].tally.unwrap().right_glints, 1);
}
