//! Checks of the parts against slower, plainer ways to the same answer.

use fearless_simd::Level;
use mineshaft_rules::{Rng, Spec};

use super::lookahead::LookAhead;
use super::{Effort, FITTED, PreparedPosition, Round, Search, Stop, candidates, forced};
use crate::analysis::chances;
use crate::budget::Budget;
use crate::field::At;
use crate::player::FirstClick;

fn each_guess(spec: Spec, games: u64, mut check: impl FnMut(&mut PreparedPosition)) {
    for seed in 0..games {
        let (layout, start) = FirstClick::Safe.deal(spec, &mut Rng::new(seed));
        let mut round = Round::new(&layout, start);
        let mut prepared = PreparedPosition::new(round.dig.field.clone());
        let mut search = Search::new(&FITTED);
        while round.advance(&mut prepared) == Stop::Stuck {
            check(&mut prepared);
            if !round.guess(search.choose(&mut prepared, &Effort::FAST).at) {
                break;
            }
        }
    }
}

fn some_candidates(prepared: &PreparedPosition) -> Vec<At> {
    let mut found = Vec::new();
    candidates::list(prepared, &mut found);
    found.into_iter().map(|(at, _)| at).step_by(3).collect()
}

#[test]
fn the_odds_after_each_number_match_a_fresh_count() {
    let mut look = LookAhead::new(&FITTED);
    each_guess(Spec::new(12, 9, 23).unwrap(), 80, |prepared| {
        for at in some_candidates(prepared) {
            let prospect = look.at(prepared, at);
            assert!(
                (prospect.chances.0.iter().sum::<f32>() + prepared.risk(at) - 1.0).abs() < 1e-2
            );
            for (number, chance) in prospect.chances.0.into_iter().enumerate() {
                let mut field = prepared.field.clone();
                field.suppose_open(at, number as u8);
                let Ok((risks, _)) = chances(&mut field, Budget::default()) else {
                    assert_eq!(chance, 0.0);
                    continue;
                };
                if chance > 1e-3 {
                    for cell in field.unknown_cells() {
                        let side = usize::from(field.around(at).contains(&cell));
                        let risk = look.outcomes.risks[prepared.link_of(cell)][side].0[number];
                        assert!((f64::from(risk) - risks[cell as usize]).abs() < 1e-4);
                    }
                }
            }
        }
    });
}

#[test]
fn vector_instructions_and_the_portable_path_agree_to_the_bit() {
    let [mut portable, mut baseline, mut native] =
        [Level::fallback(), Level::baseline(), Level::new()].map(|level| {
            let mut search = Search::new(&FITTED);
            search.look.level = level;
            search
        });
    each_guess(Spec::new(12, 9, 23).unwrap(), 40, |prepared| {
        let mut answers = [&mut portable, &mut baseline, &mut native].into_iter().map(|search| {
            let prospects: Vec<_> = some_candidates(prepared)
                .into_iter()
                .map(|at| search.look.at(prepared, at))
                .collect();
            (prospects, search.choose(prepared, &Effort::FAST))
        });
        let first = answers.next().unwrap();
        assert!(answers.all(|other| other == first));
    });
}

#[test]
fn a_forced_guess_wins_as_much_as_the_best() {
    let mut search = Search::new(&FITTED);
    let mut found = [0; 2];
    each_guess(Spec::new(7, 6, 12).unwrap(), 4000, |prepared| {
        search.budget = Budget::default();
        let pocket = forced::pocket(prepared).and_then(|links| search.solve(prepared, links, 200));
        for (found, at) in
            found.iter_mut().zip([forced::coin_flip(prepared), pocket.map(|choice| choice.at)])
        {
            if let Some(at) = at
                && let Some(best) = search.solve(prepared, 0..prepared.chain.links.len(), 200)
            {
                assert!((search.weigh(prepared, at) - best.value).abs() < 1e-5);
                *found += 1;
            }
        }
    });
    assert!(found.iter().all(|&count| count > 100), "{found:?}");
}
