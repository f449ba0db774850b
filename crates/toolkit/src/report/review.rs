//! The coach's review of a game.

use mineshaft_coach::review::{Proof, Review};
use serde_json::{Value, json};

use super::details::Click;

pub fn moves(review: &Review, clicks: Option<&[Click]>) -> Value {
    let moves = review.moves.iter().enumerate().map(|(index, made)| {
        let mut judged = json!({
            "time_ms": made.at.saturating_sub(review.started),
            "cell": made.cell,
            "verdict": made.verdict.key(),
            "risk": made.risk,
            "proof": made.proof.map(proof),
            "better": made.better.map(|(cell, risk)| json!({ "cell": cell, "risk": risk })),
        });
        if let Some(click) = clicks.and_then(|clicks| clicks.get(index)) {
            judged["action"] = click.action.into();
        }
        judged
    });
    moves.collect()
}

pub fn pauses(review: &Review) -> Value {
    let pauses = review.pauses.iter().map(|pause| {
        let ended = &review.moves[pause.before];
        let start = (ended.at - ended.thought).saturating_sub(review.started);
        json!({ "time_ms": start, "length_ms": ended.thought, "proof": pause.proof.map(proof) })
    });
    pauses.collect()
}

fn proof(Proof { cell, reason }: Proof) -> Value {
    json!({ "cell": cell, "pattern": reason.idea.key(), "reduced": reason.reduced })
}
