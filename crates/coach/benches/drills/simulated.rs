//! A player of known strength, who answers real positions as often as the Elo curve says.

use mineshaft_coach::drill;
use mineshaft_coach::rating::Rating;
use mineshaft_coach::training::{Exercise, Last, Training};
use mineshaft_rules::Rng;

/// The rating after each try.
pub fn ratings_of_player(strength: u32, tries: u64, seed: u64) -> Vec<Rating> {
    let mut rng = Rng::new(seed);
    let mut training = Training::default();
    let mut last = None;
    let mut try_one = |date| {
        let exercise = training.next(&[], &[], last.as_ref(), &mut rng);
        let Exercise::Position(wanted) = &exercise else { unreachable!("no game was lost") };
        let (_, difficulty) = drill::find(wanted, &mut rng).expect("a position is always found");
        let odds_against =
            10_f64.powf((f64::from(difficulty.rating) - f64::from(strength)) / 400.0);
        let is_right = f64::from(rng.below(1_000_000)) < 1e6 / (1.0 + odds_against);
        training.answer(&exercise, &difficulty, is_right, date);
        last = Some(Last { exercise, difficulty });
        training.rating()
    };
    (0..tries).map(&mut try_one).collect()
}
