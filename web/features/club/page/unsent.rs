//! Keeps a player's moves when their game's screen goes, since the server may not have had them all.

use mineshaft_engine::log::GameId;
use mineshaft_protocol::club::{RankedGame, Refusal, ToPage, ToServer};
use mineshaft_shell::remembered;

use super::{Club, RANKED as RANKED_SCREEN};
use crate::club::authority::OwnMoves;

/// In session storage. A room's key ends in its code.
pub const RANKED: &str = "mineshaft.unsent";

pub fn keep(key: &str, moves: Option<OwnMoves>) {
    remembered::remember(key, &serde_json::to_string(&moves).unwrap_or_default());
}

pub fn recall(key: &str) -> Option<OwnMoves> {
    serde_json::from_str(&remembered::recall(key)?).ok()?
}

/// Sends what the server's copy of a ranked game lacks. Gives whether there was anything.
pub fn deliver(club: Club, game: &RankedGame) -> bool {
    let messages = recall(RANKED).map(|moves| moves.missing_from(game)).unwrap_or_default();
    messages.iter().for_each(|message| _ = club.send(message));
    if messages.is_empty() {
        forget(game.id());
    }
    !messages.is_empty()
}

/// Does that on the club's other screens too, so that a win is not left waiting on the server's clock.
pub fn deliver_when_connected(club: Club) {
    let is_elsewhere = move || club.app.screen.get_untracked() != RANKED_SCREEN;
    club.keep_asking(move || {
        let game = recall(RANKED)?.ranked_game()?;
        is_elsewhere().then_some(ToServer::Resume(game))
    });
    club.listen(move |message| match message {
        ToPage::Game(game) if is_elsewhere() => _ = deliver(club, game),
        ToPage::Result(result) => forget(result.game.id),
        ToPage::Refused(Refusal::NoSuchGame) if is_elsewhere() => keep(RANKED, None),
        // The moves were another player's.
        ToPage::Welcome(welcome) if welcome.name.is_none() => keep(RANKED, None),
        _ => {}
    });
}

fn forget(game: GameId) {
    if recall(RANKED).and_then(|moves| moves.ranked_game()) == Some(game) {
        keep(RANKED, None);
    }
}
