use mineshaft_rules::{Cell, Position, Spec, Tile};
use mineshaft_view::editor::{Brush, Editor};

#[test]
fn a_stroke_a_resize_and_a_replacement_are_each_undone_as_one() {
    let mut editor = Editor::new(Position::covered(Spec::EASY.grid(), 10));
    let mut seen = vec![editor.position().clone()];
    [6, 7, 8, 7]
        .into_iter()
        .for_each(|x| editor.paint(Cell::new(x, 0), Brush::Tile(Tile::Open(1))));
    assert!(editor.is_painting());
    editor.end_stroke();
    seen.push(editor.position().clone());
    editor.resize(Spec::new(3, 3, 1).unwrap());
    seen.push(editor.position().clone());
    editor.replace(Position::covered(Spec::HARD.grid(), 99).into());
    for before in seen.iter().rev() {
        editor.undo();
        assert_eq!(editor.position(), before);
    }
}
