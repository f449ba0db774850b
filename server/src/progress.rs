//! Takes a device's requests about its player's progress, which arrive in parts.

use std::collections::HashSet;

use mineshaft_protocol::club::{
    Change, LONGEST_BODY, LONGEST_PART, MOST_CHANGES, ProgressReply, ProgressRequest, Refusal,
    Section,
};
use tokio::sync::OwnedSemaphorePermit;

use crate::club::Club;
use crate::error::Result;

/// JSON may double a body's length.
const LONGEST_REQUEST: usize = 3 * LONGEST_BODY;
const LONGEST_NAME: usize = 64;
/// Games may take this many tenths of the quota, so that saves and the rest always have room.
const TENTHS_FOR_GAMES: u64 = 9;

/// The parts of a request that have arrived.
#[derive(Default)]
pub struct Parts {
    text: String,
    /// One for each part that waits, so that all sockets together can hold only so much.
    permits: Vec<OwnedSemaphorePermit>,
}

impl Parts {
    /// Gives the request once it is whole.
    pub fn add(
        &mut self,
        club: &Club,
        text: &str,
        is_last: bool,
    ) -> Result<Option<ProgressRequest>> {
        let mut parts = std::mem::take(self);
        if text.len() > LONGEST_PART || parts.text.len() > LONGEST_REQUEST {
            return Err(Refusal::Malformed.into());
        }
        parts.text.push_str(text);
        if is_last {
            return Ok(Some(serde_json::from_str(&parts.text).map_err(|_| Refusal::Malformed)?));
        }
        // The parts that follow would make no sense, so a refusal must close the socket.
        let permit = club.waiting_parts.clone().try_acquire_owned();
        parts.permits.push(permit.map_err(|_| Refusal::Unavailable)?);
        *self = parts;
        Ok(None)
    }
}

pub async fn answer(club: &Club, player: i64, request: ProgressRequest) -> Result<ProgressReply> {
    club.rates.progress.check(player)?;
    let store = club.store()?;
    let quota = club.options.progress_quota;
    match request {
        ProgressRequest::Read { section, cursor, counts_rest } => Ok(ProgressReply::Page(
            store.read_progress(player, section, cursor, counts_rest, quota).await?,
        )),
        ProgressRequest::Write { changes, .. } if !are_sound(&changes) => {
            Err(Refusal::Malformed.into())
        }
        ProgressRequest::Write { section, head, changes } => {
            let quota =
                if section == Section::Games { quota / 10 * TENTHS_FOR_GAMES } else { quota };
            store.write_progress(player, section, head, changes, quota).await
        }
    }
}

/// PostgreSQL stores no zero byte, and no row twice in one statement.
fn are_sound(changes: &[Change]) -> bool {
    let mut names = HashSet::new();
    let is_sound = |Change { name, text, .. }: &Change| {
        name.len() <= LONGEST_NAME && !name.contains('\0') && !text.contains('\0')
    };
    // A few bytes must not be able to make the club build many large bodies.
    let kept = changes.iter().fold(0_usize, |sum, change| sum.saturating_add(change.kept));
    (1..=MOST_CHANGES).contains(&changes.len())
        && kept <= LONGEST_REQUEST
        && changes.iter().all(|change| is_sound(change) && names.insert(&change.name))
}
