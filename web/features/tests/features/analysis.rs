use mineshaft_coach::examination::{Examination, examine};
use mineshaft_features::analysis::edited::{Count, EditedBoard};
use mineshaft_protocol::pictures::{Details, Lattice};
use mineshaft_records::typed_position;
use mineshaft_rules::{Cell, Excerpt, Tile};
use mineshaft_text::Lang;
use mineshaft_view::editor::{Brush, Editor};

fn excerpt(picture: &str) -> Excerpt {
    typed_position::read(&picture.replace(' ', "\n"), Lang::En).unwrap()
}

/// Its 7s look alike, and are doubtful.
fn misread() -> EditedBoard {
    let lattice = Lattice { area: [0.0, 0.0, 30.0, 20.0], counts: [3, 2] };
    let details =
        Details { lattice, looks: vec![0, 0, 1, 2, 3, 2], doubtful: vec![3, 5], counter: Some(1) };
    EditedBoard::new(excerpt("..F 727"), Some(details))
}

#[test]
fn a_correction_offers_the_cells_that_look_alike_and_undo_brings_the_doubt_back() {
    let mut board = misread();
    let one = Brush::Tile(Tile::Open(1));
    let alike = board.correct(Cell::new(0, 1), one);
    assert_eq!(alike, [Cell::new(2, 1)]);
    board.correct_all(&alike, one);
    assert!(board.doubtful().is_empty());
    board.edit(Editor::undo);
    assert_eq!(board.doubtful(), [5]);
}

#[test]
fn the_counter_is_offered_with_the_flags_added_unless_a_side_is_cut() {
    let mut board = misread();
    assert_eq!(board.counts(), [Count::FromCounter { left: 1, total: 2 }]);
    board.change(|excerpt| excerpt.cut[0] = true);
    assert_eq!(board.counts(), []);
}

#[test]
fn a_move_that_rests_on_a_doubtful_cell_asks_about_it() {
    assert_eq!(
        examine(&excerpt("... 121"), &[Cell::new(1, 1)], Lang::En),
        Examination::Question(4)
    );
}

#[test]
fn a_move_that_needs_no_doubtful_cell_is_given() {
    let answer = examine(&excerpt("...... 1111.2"), &[Cell::new(5, 1)], Lang::En);
    assert!(matches!(answer, Examination::Answer(_, advice) if advice.safe.contains(&2)));
}

#[test]
fn a_wrong_flag_is_the_first_thing_that_the_answer_says() {
    let Examination::Answer(_, advice) = examine(&excerpt(".F.... 121100"), &[], Lang::En) else {
        panic!("it is possible");
    };
    assert!(advice.conclusion.contains("flag"), "{}", advice.conclusion);
}
