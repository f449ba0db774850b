//! Checks of the parts against slower, plainer ways to the same answer.

use fearless_simd::Level;
use mineshaft_rules::{Rng, Spec};

use super::look::Look;
use super::{Effort, FITTED, Round, Scene, Search, Stop, candidates, forced};
use crate::analysis::chances;
use crate::budget::Budget;
use crate::field::At;
use crate::player::FirstClick;

fn each_guess(spec: Spec, games: u64, mut check: impl FnMut(&mut Scene)) {
    for seed in 0..games {
        let (layout, start) = FirstClick::Safe.deal(spec, &mut Rng::new(seed));
        let mut round = Round::new(&layout, start);
        let (mut scene, mut search) = (Scene::new(round.dig.field.clone()), Search::new(&FITTED));
        while round.advance(&mut scene) == Stop::Stuck {
            check(&mut scene);
            if !round.guess(search.choose(&mut scene, &Effort::FAST).at) {
                break;
            }
        }
    }
}

fn some_candidates(scene: &Scene) -> Vec<At> {
    let mut found = Vec::new();
    candidates::list(scene, &mut found);
    found.into_iter().map(|(at, _)| at).step_by(3).collect()
}

#[test]
fn the_odds_after_each_number_match_a_fresh_count() {
    let mut look = Look::new(&FITTED);
    each_guess(Spec::new(12, 9, 23).unwrap(), 80, |scene| {
        for at in some_candidates(scene) {
            let prospect = look.at(scene, at);
            assert!((prospect.chances.0.iter().sum::<f32>() + scene.risk(at) - 1.0).abs() < 1e-2);
            for (number, chance) in prospect.chances.0.into_iter().enumerate() {
                let mut field = scene.field.clone();
                field.suppose_open(at, number as u8);
                let Ok((risks, _)) = chances(&mut field, Budget::default()) else {
                    assert_eq!(chance, 0.0);
                    continue;
                };
                for cell in field.unknown_cells().filter(|_| chance > 1e-3) {
                    let side = usize::from(field.around(at).contains(&cell));
                    let risk = look.outcomes.risks[scene.link_of(cell)][side].0[number];
                    assert!((f64::from(risk) - risks[cell as usize]).abs() < 1e-4);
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
    each_guess(Spec::new(12, 9, 23).unwrap(), 40, |scene| {
        let mut answers = [&mut portable, &mut baseline, &mut native].into_iter().map(|search| {
            let prospects: Vec<_> =
                some_candidates(scene).into_iter().map(|at| search.look.at(scene, at)).collect();
            (prospects, search.choose(scene, &Effort::FAST))
        });
        let first = answers.next().unwrap();
        assert!(answers.all(|other| other == first));
    });
}

#[test]
fn a_forced_guess_wins_as_much_as_the_best() {
    let (mut search, mut found) = (Search::new(&FITTED), [0; 2]);
    each_guess(Spec::new(7, 6, 12).unwrap(), 4000, |scene| {
        search.budget = Budget::default();
        let pocket = forced::pocket(scene).and_then(|links| search.solve(scene, links, 200));
        for (found, at) in
            found.iter_mut().zip([forced::coin_flip(scene), pocket.map(|choice| choice.at)])
        {
            if let Some(at) = at
                && let Some(best) = search.solve(scene, 0..scene.chain.links.len(), 200)
            {
                assert!((search.weigh(scene, at) - best.value).abs() < 1e-5);
                *found += 1;
            }
        }
    });
    assert!(found.iter().all(|&count| count > 100), "{found:?}");
}
