use mineshaft_rules::{Cell, Game, GridKind, Move, Rng, Spec, Status, Tile};
use mineshaft_solver::{Budget, Grade, Hint, Language, Names, Pattern, analyze, deal};

use crate::oracle::{brute_force, on_every_grid, position, small};

fn hint(mines: u32, picture: &str, near: Option<Cell>) -> Option<Hint> {
    analyze(&position(mines, picture), Budget::default()).unwrap().hint(near)
}

/// `expected` is the picture with `S` and `M` on the cells that the hint gives.
#[track_caller]
fn check(mines: u32, picture: &str, title: &str, expected: &str) {
    let hint = hint(mines, picture, None).unwrap();
    let mut rows: Vec<String> = picture.split_whitespace().map(String::from).collect();
    for (cells, mark) in [(hint.safe(), "S"), (hint.mines(), "M")] {
        for cell in cells {
            rows[cell.y as usize].replace_range(cell.x as usize..=cell.x as usize, mark);
        }
    }
    let found = hint.explain(Language::English, Names::Letters).title;
    assert_eq!((found.as_str(), rows.join(" ").as_str()), (title, expected));
}

fn words(hint: &Hint, language: Language, names: Names) -> Vec<String> {
    hint.explain(language, names).steps.into_iter().map(|step| step.text).collect()
}

#[test]
fn known_patterns_get_their_names() {
    check(2, "1#1###", "Single number", "1M1S##");
    check(2, "##### 11###", "1-1 pattern", "##S## 11S##");
    check(3, "##### 22### #####", "Subset", "##S## 22S## ##S##");
    check(2, "### 121", "1-2-1 pattern", "MSM 121");
    check(2, "#### 1221", "1-2-2-1 pattern", "SMMS 1221");
    check(6, "###### ###### ##14## ######", "Overlapping numbers", "###### #S##M# #S14M# #S##M#");
    check(1, "#1###", "Mine count", "#1#SS");
}

#[test]
fn a_pattern_behind_known_mines_is_called_reduced() {
    check(3, "### 232 1F1", "1-2-1 pattern, reduced", "MSM 232 1F1");
}

#[test]
fn a_proof_reads_plainly_in_both_languages() {
    let hint = hint(2, "##### 11###", None).unwrap();
    assert_eq!(
        words(&hint, Language::English, Names::Coordinates),
        ["The 1 at (0,1) needs 1 mine among (0,0) and (1,0). \
          The 1 at (1,1) needs 1 mine among (0,0), (1,0), (2,0) and (2,1). \
          The shared cells (0,0) and (1,0) must then hold 1 mine. \
          That is all that the 1 at (1,1) needs, so (2,0) and (2,1) are safe."]
    );
    assert_eq!(
        words(&self::hint(2, "1#1###", None).unwrap(), Language::Chinese, Names::Letters),
        [
            "B 处的 1 周围只有 1 个未挖开的格子，所以 C 是雷。",
            "D 处的 1 的 1 颗雷已经找齐，就是 C，所以 A 是安全的。"
        ]
    );
}

#[test]
fn of_equal_moves_the_nearest_is_given() {
    for (near, safe) in [(0, 3), (10, 7)] {
        let hint = hint(3, "1#1#####1#1", Some(Cell::new(near, 0))).unwrap();
        assert_eq!(hint.safe(), [Cell::new(safe, 0)]);
    }
}

#[test]
fn flags_are_never_trusted_or_hinted_and_a_wrong_one_comes_first() {
    assert_eq!(hint(1, "F# 11", None), None);
    assert_eq!(hint(2, "1F##", None), None);
    check(2, "1###", "Single number", "1M##");
    let hint = hint(3, "1#1####F1#1", Some(Cell::new(0, 0))).unwrap();
    assert_eq!(hint.wrong_flags(), [Cell::new(7, 0)]);
    let conclusion = hint.explain(Language::English, Names::Letters).conclusion;
    assert_eq!(conclusion, "The flag on A is wrong: that cell is safe.");
}

#[test]
fn the_clues_of_a_hint_alone_force_its_conclusion() {
    let mut patterns = std::collections::HashSet::new();
    for (kind, seed) in on_every_grid(6000) {
        let position = small(kind, &mut Rng::new(seed));
        let analysis = analyze(&position, Budget::default()).unwrap();
        let unflagged = analysis.mines().iter().any(|&mine| position.tile(mine) != Tile::Flag);
        let Some(hint) = analysis.hint(None) else {
            assert!(analysis.safe().is_empty() && !unflagged, "{kind} {seed}");
            continue;
        };
        assert_eq!(hint.safe().is_empty(), analysis.safe().is_empty(), "{kind} {seed}");
        let chances = brute_force(&position, hint.clues(), hint.uses_mine_count()).unwrap();
        assert!(hint.safe().iter().all(|&cell| chances.contains(&(cell, 0.0))), "{kind} {seed}");
        assert!(hint.mines().iter().all(|&cell| chances.contains(&(cell, 1.0))), "{kind} {seed}");
        assert!(
            !words(&hint, Language::English, Names::Letters).concat().contains("too many cases"),
            "{kind} {seed}"
        );
        patterns.insert((kind, hint.pattern()));
    }
    let seen = |kind, pattern| patterns.contains(&(kind, pattern));
    // Every pattern but 1-2-2-1, which is too wide to turn up here.
    assert_eq!(patterns.iter().filter(|(kind, _)| *kind == GridKind::Square).count(), 9);
    assert!(seen(GridKind::Hex, Pattern::OneTwo) && !seen(GridKind::Hex, Pattern::OneTwoOne));
    for kind in [GridKind::Knight, GridKind::Cross] {
        let named = [Pattern::OneOne, Pattern::OneTwo, Pattern::OneTwoOne, Pattern::OneTwoTwoOne];
        assert!(seen(kind, Pattern::Subset) && !named.iter().any(|&name| seen(kind, name)));
    }
}

#[test]
fn hints_alone_win_evil_boards_and_write_out_every_case() {
    let mut deep = 0;
    let hard = GridKind::ALL.iter().map(|&kind| Spec::levels(kind)[2]);
    for (seed, spec) in (0..60).zip(hard.chain([Spec::new(16, 16, 85).unwrap()]).cycle()) {
        let start = Cell::new(3, 3);
        let mut game = Game::new(
            deal(spec, start, Some(Grade::Evil), &mut Rng::new(seed), Budget::default())
                .unwrap()
                .layout,
        );
        game.apply(Move::Open(start));
        while !game.status().is_over() {
            let hint =
                analyze(&game.position(), Budget::default()).unwrap().hint(Some(start)).unwrap();
            assert!(!hint.safe().is_empty());
            assert!(
                !words(&hint, Language::English, Names::Letters)
                    .concat()
                    .contains("too many cases"),
                "seed {seed}"
            );
            deep += u32::from(matches!(
                hint.pattern(),
                Pattern::Chain | Pattern::Cases | Pattern::MineCount
            ));
            for &cell in hint.safe() {
                game.apply(Move::Open(cell));
            }
        }
        assert_eq!(game.status(), Status::Won);
    }
    assert!(deep >= 60);
}
