use mineshaft_coach::drill;
use mineshaft_coach::rush::{Answer, Invitation, Rush, Scores};
use mineshaft_engine::daily::DAY;
use mineshaft_rules::Rng;

/// `+` is a right answer.
fn after(answers: &str) -> Rush {
    let mut rush = Rush::new(1);
    for symbol in answers.chars() {
        rush.answer(if symbol == '+' { Answer::Right } else { Answer::Missed(None) });
    }
    rush
}

#[test]
fn a_streak_adds_seconds_and_a_miss_costs_ten() {
    let standing = |answers| {
        let rush = after(answers);
        (rush.score(), rush.streak(), rush.time_left())
    };
    assert_eq!(standing("++++"), (4, 4, 180_000));
    assert_eq!(standing("++++++++++"), (10, 10, 190_000));
    assert_eq!(standing("++++-+++++-"), (9, 0, 165_000));
    assert_eq!(standing(&format!("{}+", "-".repeat(18))), (0, 0, 0));
}

/// A link names only the seed.
#[test]
fn a_seed_always_gives_the_same_rising_positions() {
    let rush = Rush::new(0x3fa9_c2e1_0b7d_4e55);
    let mut last = None;
    let ratings = Vec::from_iter((0..48).map(|index| {
        let (wanted, seed) = rush.position(index, last.take());
        last.insert(drill::find(&wanted, &mut Rng::new(seed)).unwrap().1).rating
    }));
    let sums = Vec::from_iter(ratings.chunks(8).map(|eight| eight.iter().sum::<u32>()));
    assert_eq!(sums, [4_393, 7_023, 9_314, 11_943, 14_596, 16_480]);
}

#[test]
fn a_link_is_read_whole_or_not_at_all() {
    let invitation = Invitation { seed: 0xab, score: 23 };
    assert_eq!(invitation.to_link(), "1-23-00000000000000ab");
    assert_eq!(Invitation::from_link("1-23-00000000000000AB)."), Some(invitation));
    for text in ["1-23-00000000000000a", "2-23-00000000000000ab", "1-99999-00000000000000ab", ""] {
        assert_eq!(Invitation::from_link(text), None);
    }
}

#[test]
fn the_bests_outlast_the_tries_behind_them_and_merge() {
    let mut scores = Scores::default();
    scores.note(0, 1, 30);
    (1..=200).for_each(|seed| scores.note(seed, DAY + seed, seed as u32 % 20));
    assert_eq!((scores.best(), scores.best_on(1), scores.best_on(2)), (30, 19, 0));
    assert!(scores.has_tried(1) && !scores.has_tried(0));

    let mut other = Scores::default();
    other.note(7, 2 * DAY, 25);
    other.merge(&scores);
    assert_eq!(other, scores, "the earlier try at a Rush is the one that counts");
}
