use mineshaft_coach::advice::{Advice, Mark, Odds};
use mineshaft_engine::board::Grade;
use mineshaft_engine::state::Ending;
use mineshaft_rules::{Cell, Grid, Position, Spec, Tile};
use mineshaft_session::hints::SolverRequest;
use mineshaft_session::settings::Settings;
use mineshaft_text::Lang;
use mineshaft_view::aids::{Aids, Stage};

use crate::player::Player;

struct Hinted {
    player: Player,
    aids: Aids,
}

impl Hinted {
    fn practice(picture: &str, open: Cell) -> Self {
        let mut player = Player::practice(picture);
        player.click(open);
        Self { player, aids: Aids::default() }
    }

    fn job(&mut self) -> Option<SolverRequest> {
        self.player.session.next_request(&mut self.aids)
    }

    fn answer(&mut self, request: SolverRequest) {
        match request {
            SolverRequest::Hint(hint) => {
                let position = hint.view.unpack().unwrap();
                let advice =
                    Advice::of(&position, position.grid().cell(hint.near as usize), Lang::En);
                self.player.session.take_advice(&mut self.aids, advice.unwrap(), 0);
            }
            SolverRequest::Odds(odds) => {
                let odds = Odds::of(&odds.0.unpack().unwrap()).unwrap();
                self.player.session.take_odds(&mut self.aids, odds, 0);
            }
            _ => unreachable!(),
        }
    }

    fn press_hint(&mut self) {
        self.player.session.press_hint(&mut self.aids, &|_| Advice::default(), 0);
        if let Some(job) = self.job() {
            self.answer(job);
        }
    }

    fn marks(&self) -> Vec<Option<Mark>> {
        let state = self.player.session.state();
        state.grid().cells().map(|cell| self.aids.display(state, cell).mark).collect()
    }
}

#[test]
fn a_hint_lights_the_clues_then_explains_then_moves() {
    let mut game = Hinted::practice(".*..*.", Cell::new(0, 0));
    game.player.click(Cell::new(2, 0));
    game.player.flag(Cell::new(3, 0));
    assert!(!game.player.session.state().is_assisted());

    game.press_hint();
    assert_eq!(game.marks(), [Some(Mark::Clue), None, Some(Mark::Clue), None, None, None]);
    assert!(game.player.session.state().is_assisted());
    game.press_hint();
    assert_eq!(game.aids.advice().conclusion, "The flag on A is wrong: that cell is safe.");
    assert_eq!(game.marks(), [Some(Mark::Clue), Some(Mark::Mine), None, None, None, None]);
    game.press_hint();
    assert_eq!((game.player.picture().as_str(), game.aids.stage()), ("1F11##", Stage::Off));
}

#[test]
fn with_nothing_certain_the_best_guess_is_shown_but_never_played() {
    let mut game = Hinted::practice("*. ..", Cell::new(1, 1));
    game.press_hint();
    assert_eq!(game.aids.advice().title, "Nothing is certain");
    assert!(
        game.aids.page().unwrap().text.contains("33%") && game.marks().contains(&Some(Mark::Guess))
    );
    game.press_hint();
    assert_eq!((game.player.picture().as_str(), game.aids.stage()), ("## #1", Stage::Off));
}

#[test]
fn a_best_guess_that_is_not_the_safest_says_why() {
    let text = |rows: &str, mines| {
        let mut position = Position::covered(Grid::new(5, 5).unwrap(), mines);
        for (cell, symbol) in position.grid().cells().zip(rows.replace(' ', "").bytes()) {
            match symbol {
                b'F' => position.set(cell, Tile::Flag),
                b'0'..=b'8' => position.set(cell, Tile::Open(symbol - b'0')),
                _ => {}
            }
        }
        Advice::of(&position, Cell::new(0, 0), Lang::En).unwrap().glance.text
    };
    assert!(text("12221 ##F## ##### ##### #####", 7).contains("no number can ever settle"));
    assert!(text("1#3## 1#### 24### ##### ###2#", 8).contains("Some cells are safer"));
}

#[test]
fn the_odds_show_beside_a_best_guess_and_take_the_place_of_a_proof() {
    for (picture, stage) in [("*. ..", Stage::Glance), ("*... ....", Stage::Off)] {
        let mut game = Hinted::practice(picture, Cell::new(0, 1));
        game.press_hint();
        game.aids.set_overlay(true);
        let job = game.job().unwrap();
        game.answer(job);
        let look = game.aids.display(game.player.session.state(), Cell::new(1, 1));
        assert_eq!((game.aids.stage(), look.percent, look.dim), (stage, Some(33), false));
    }
}

#[test]
fn an_answer_for_an_older_position_is_dropped() {
    let mut game = Hinted::practice("*. ..", Cell::new(1, 1));
    let percent =
        |game: &Hinted| game.aids.display(game.player.session.state(), Cell::new(0, 0)).percent;
    game.aids.set_overlay(true);
    let stale = game.job().unwrap();
    for event in game.player.click(Cell::new(0, 1)) {
        game.aids.follow(&event);
    }
    game.answer(stale);
    assert_eq!(percent(&game), None);
    let fresh = game.job().unwrap();
    game.answer(fresh);
    assert_eq!((percent(&game), game.job().is_some()), (Some(50), false));
    assert!(game.player.session.state().is_assisted());
}

#[test]
fn the_hint_button_alone_wins_an_evil_board() {
    let settings =
        Settings { grade: Some(Grade::Evil), question_marks: true, ..Settings::default() };
    let mut game =
        Hinted { player: Player::classic(Spec::NORMAL, &settings, 2), aids: Aids::default() };
    game.press_hint();
    assert!(!game.player.session.state().is_assisted());
    game.player.click(Cell::new(0, 0));
    (0..1000).for_each(|_| game.press_hint());
    assert_eq!(game.player.session.state().report().unwrap().ending, Ending::Won);
}
