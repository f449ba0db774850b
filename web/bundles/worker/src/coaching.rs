use mineshaft_coach::drill::Difficulty;
use mineshaft_coach::habits::Digest;
use mineshaft_coach::messages::Messages as _;
use mineshaft_coach::review::Review;
use mineshaft_coach::{advice, drill};
use mineshaft_protocol::coaching::{DigestGames, PoseDrill, PosePuzzle, Problem, ReviewFloor};
use mineshaft_protocol::{Answer, PackedPosition};
use mineshaft_records::record::Record;
use mineshaft_rules::{Cell, Position, Rng};
use mineshaft_storage::Database;
use mineshaft_text::Lang;

use crate::records::change;

/// Digests are kept with this, and are made afresh when it changes. Raise it with the verdicts.
const DIGEST_VERSION: u32 = 4;

pub fn review(ReviewFloor { log, floor }: ReviewFloor, _: Lang) -> Option<Answer<Review>> {
    let rule = log.ruleset.variant().guesses;
    let floor = Record::of(log).ok()?.game.floors.into_iter().nth(floor)?;
    Some(Ok(Review::with_clues(&floor.recording, floor.clues()).under(rule)))
}

pub fn drill(PoseDrill { wanted, seed }: PoseDrill, lang: Lang) -> Option<Answer<Problem>> {
    let position = drill::find(&wanted, &mut Rng::new(seed));
    Some(
        position
            .and_then(|(position, _)| problem(&position, None, lang))
            .ok_or_else(|| lang.drill_not_found().into()),
    )
}

pub async fn puzzle(PosePuzzle(id): PosePuzzle, lang: Lang) -> Answer<Problem> {
    let found = async {
        let line = Database::to_read().await.ok()?.game(id).await.ok()??;
        let (position, lost_at) =
            drill::from_loss(&Record::from_line(&line).ok()?.game.floors.last()?.recording)?;
        problem(&position, Some(lost_at), lang)
    };
    found.await.ok_or_else(|| lang.drill_not_found().into())
}

/// A game that cannot be read has an empty digest.
pub async fn digests(DigestGames(ids): DigestGames, lang: Lang) -> Answer<Vec<Digest>> {
    change(lang, async |database| {
        let mut digests = Vec::new();
        for id in ids {
            let kept =
                database.digest(id).await?.and_then(|bytes| postcard::from_bytes(&bytes).ok());
            if let Some((DIGEST_VERSION, digest)) = kept {
                digests.push(digest);
                continue;
            }
            let record = Record::from_line(&database.game(id).await?.unwrap_or_default());
            let mut digest = Digest::default();
            let rule = record.as_ref().map(|record| record.log.ruleset.variant().guesses);
            for floor in record.iter().flat_map(|record| &record.game.floors) {
                let review = Review::with_clues(&floor.recording, floor.clues());
                digest.add(&review.under(rule.unwrap_or_default()));
                digest.has_puzzle = drill::from_loss(&floor.recording).is_some();
            }
            database.keep_digest(
                id,
                &postcard::to_allocvec(&(DIGEST_VERSION, &digest)).unwrap_or_default(),
            )?;
            digests.push(digest);
        }
        Ok(digests)
    })
    .await
}

fn problem(position: &Position, lost_at: Option<Cell>, lang: Lang) -> Option<Problem> {
    let (odds, advice) = advice::solve(position, lost_at, lang)?;
    let lost_at = lost_at.map(|cell| position.grid().index(cell) as u32);
    let difficulty = Difficulty::of(position)?;
    Some(Problem { view: PackedPosition::of(position), odds, advice, difficulty, lost_at })
}
