//! The coach's work.

use mineshaft_archive::{Archive, Unavailable};
use mineshaft_coach::drill;
use mineshaft_coach::habits::Digest;
use mineshaft_coach::idea::Reason;
use mineshaft_coach::review::Review;
use mineshaft_play::advice::{Advice, Odds};
use mineshaft_play::jobs::PackedPosition;
use mineshaft_records::errand::Problem;
use mineshaft_records::record::{Id, Record};
use mineshaft_rules::{Cell, Position, Rng};
use mineshaft_solver::{Budget, analyze};
use mineshaft_text::Lang;

/// Digests are kept with this, and are made afresh when it changes. Raise it with the verdicts.
const DIGEST_VERSION: u32 = 1;

pub fn prove(position: &Position, cell: Option<[u32; 2]>, lang: Lang) -> Option<(Odds, Advice)> {
    let analysis = analyze(position, Budget::default()).ok()?;
    let advice = cell.and_then(|[x, y]| Advice::about(position, &analysis, Cell::new(x, y), lang));
    Some((Odds::from_analysis(position, &analysis), advice.unwrap_or_default()))
}

pub fn pattern_drill(reason: Reason, seed: u64, lang: Lang) -> Option<Problem> {
    problem(&drill::generate(reason, &mut Rng::new(seed))?, None, lang)
}

pub async fn puzzle(id: Id, lang: Lang) -> Option<Problem> {
    let line = Archive::to_read().await.ok()?.game(id).await.ok()??;
    let (position, lost_at) =
        drill::from_loss(&Record::from_line(&line).ok()?.floors.last()?.recording()?)?;
    problem(&position, Some(lost_at), lang)
}

/// A game that cannot be read has an empty digest.
pub async fn digests(ids: Vec<Id>) -> Result<Vec<Digest>, Unavailable> {
    let (archive, mut digests) = (Archive::to_change().await?, Vec::new());
    for id in ids {
        let kept = archive.digest(id).await?.and_then(|bytes| postcard::from_bytes(&bytes).ok());
        if let Some((DIGEST_VERSION, digest)) = kept {
            digests.push(digest);
            continue;
        }
        let (record, mut digest) =
            (Record::from_line(&archive.game(id).await?.unwrap_or_default()), Digest::default());
        for recording in
            record.iter().flat_map(|record| &record.floors).filter_map(|floor| floor.recording())
        {
            digest.add(&Review::of(&recording));
            digest.has_puzzle = drill::from_loss(&recording).is_some();
        }
        archive.keep_digest(id, &crate::encode((DIGEST_VERSION, &digest)))?;
        digests.push(digest);
    }
    archive.commit().await.map(|()| digests)
}

fn problem(position: &Position, lost_at: Option<Cell>, lang: Lang) -> Option<Problem> {
    let analysis = analyze(position, Budget::default()).ok()?;
    Some(Problem {
        view: PackedPosition::of(position),
        odds: Odds::from_analysis(position, &analysis),
        advice: Advice::from_analysis(position, &analysis, lost_at, lang)?,
        lost_at: lost_at.map(|cell| position.grid().index(cell) as u32),
    })
}
