//! Picks the club's message for a value.

use mineshaft_engine::board::Level;
use mineshaft_protocol::club::{
    Contest, GameSummary, LONGEST_NAME, Measure, PASSWORD_LENGTHS, Period, QUOTA_MEGABYTES,
    Refusal, Status,
};
use mineshaft_shell::words;
use mineshaft_text::Lang;

use super::Fault;
use crate::messages::*;

pub fn fault(lang: Lang, fault: Fault, was_connected: bool) -> String {
    match fault {
        Fault::Refused(cause) => refusal(lang, cause),
        Fault::Offline => lang.club_offline().into(),
        Fault::Unreachable if was_connected => lang.club_reconnecting().into(),
        Fault::Unreachable => lang.club_absent().into(),
    }
}

pub fn refusal(lang: Lang, refusal: Refusal) -> String {
    String::from(match refusal {
        Refusal::NameLength => return lang.refused_name_length(LONGEST_NAME),
        Refusal::PasswordLength => {
            return lang.refused_password_length(PASSWORD_LENGTHS.start(), PASSWORD_LENGTHS.end());
        }
        Refusal::QuotaUsed => return lang.refused_quota(QUOTA_MEGABYTES),
        Refusal::TooDense { mines_that_work } => return lang.refused_too_dense(mines_that_work),
        Refusal::Outdated | Refusal::Malformed => lang.refused_outdated(),
        Refusal::Unavailable => lang.refused_unavailable(),
        Refusal::TooFast => lang.refused_too_fast(),
        Refusal::NotJoined => lang.refused_not_joined(),
        Refusal::Banned => lang.refused_banned(),
        Refusal::WrongCode => lang.refused_wrong_code(),
        Refusal::NameCharacters => lang.refused_name_characters(),
        Refusal::WrongPassword => lang.refused_wrong_password(),
        Refusal::WrongPairingCode => lang.refused_pairing_code(),
        Refusal::ProgressNotKept => lang.refused_progress_not_kept(),
        Refusal::ProgressFull => lang.refused_progress_full(),
        Refusal::NoSuchPlayer => lang.refused_no_player(),
        Refusal::NoSuchGame => lang.refused_no_game(),
        Refusal::HiddenToday => lang.refused_hidden_today(),
        Refusal::Elsewhere => lang.refused_elsewhere(),
        Refusal::NoSuchRoom => lang.refused_no_room(),
        Refusal::RoomFull => lang.refused_room_full(),
        Refusal::Removed => lang.refused_removed(),
        Refusal::NotHost => lang.refused_not_host(),
        Refusal::TooFewPlayers => lang.refused_too_few(),
        Refusal::TooManyResults => lang.refused_too_many_results(),
        Refusal::TooSparse => lang.refused_too_sparse(),
        Refusal::UnfitBoard => lang.refused_unfit_board(),
    })
}

pub fn dealing(lang: Lang, is_classic: bool) -> &'static str {
    if is_classic { lang.dealing_classic() } else { lang.dealing_no_guess() }
}

pub fn contest(lang: Lang, contest: Contest) -> String {
    match contest.level() {
        Some(level) => {
            [words::level(Level::ALL[level])(lang), dealing(lang, contest.is_classic())].join(" · ")
        }
        None if contest == Contest::Run => lang.club_daily_run().into(),
        None => lang.club_daily_board().into(),
    }
}

pub fn period(lang: Lang, period: Period) -> &'static str {
    [Lang::club_today as words::Message, Lang::club_this_week, Lang::club_all_time][period as usize](
        lang,
    )
}

pub fn measure(lang: Lang, measure: Measure) -> &'static str {
    match measure {
        Measure::Time => lang.time(),
        Measure::Rate => "3BV/s",
        Measure::Depth => lang.club_depth(),
    }
}

pub fn figure(lang: Lang, game: GameSummary, measure: Measure) -> String {
    match measure {
        Measure::Time => words::exact_time(lang, game.time),
        Measure::Rate => format!("{:.3}", game.rate()),
        Measure::Depth => lang.floor_number(game.depth),
    }
}

pub fn result(lang: Lang, game: GameSummary) -> String {
    let figure = figure(lang, game, game.contest.measures()[0]);
    match game.status {
        Status::Ranked => figure,
        Status::Held => [&figure, lang.club_status_held()].join(" · "),
        Status::Open => lang.club_status_open().into(),
        Status::Lost => lang.result_lost().into(),
        Status::Abandoned => lang.club_status_abandoned().into(),
        Status::Refused | Status::Struck => lang.club_status_struck().into(),
    }
}

/// The marks keep a name that runs right to left from turning the sentence around it.
pub fn name(lang: Lang, name: &str) -> String {
    format!("\u{2068}{}\u{2069}", if name.is_empty() { lang.room_deleted_player() } else { name })
}
