//! The messages between the page and its worker, and in [`club`] those with the server. This crate is
//! internal to Mineshaft.
//!
//! Each [`Request`] names the type of its reply, so neither end can mistake one for another. Both
//! ends are the same build, so the encoding needs no version.

pub mod club;
pub mod coaching;
pub mod exchange;
pub mod files;
pub mod pictures;
mod position;
pub mod puzzles;
pub mod records;
pub mod rivals;
pub mod solving;

use mineshaft_text::Lang;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use self::position::PackedPosition;

/// A failure is a message for the player.
pub type Answer<T> = Result<T, String>;

pub trait Request: Serialize + DeserializeOwned {
    const KIND: Kind;
    type Reply: Serialize + DeserializeOwned;
}

macro_rules! requests {
    ($($module:ident::$request:ident -> $reply:ty;)*) => {
        /// Says which request a message holds.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
        pub enum Kind {
            $($request),*
        }

        $(impl Request for $module::$request {
            const KIND: Kind = Kind::$request;
            type Reply = $reply;
        })*
    };
}

requests! {
    solving::Deal -> Result<mineshaft_engine::dealing::Dealt, mineshaft_engine::dealing::Refusal>;
    solving::DealAhead -> (mineshaft_engine::dealing::DealRequest, mineshaft_engine::dealing::Dealt);
    solving::JudgeGuess -> mineshaft_engine::guess::Ruling;
    solving::Hint -> mineshaft_coach::advice::Advice;
    solving::FindOdds -> mineshaft_coach::advice::Odds;
    solving::Examine -> mineshaft_coach::examination::Examination;
    solving::Prove -> solving::Proved;
    solving::CountZini -> [u32; 3];
    coaching::ReviewFloor -> mineshaft_coach::review::Review;
    coaching::DigestGames -> Vec<mineshaft_coach::habits::Digest>;
    coaching::PoseDrill -> coaching::Problem;
    coaching::PosePuzzle -> coaching::Problem;
    rivals::PlayBot -> mineshaft_rivals::Pace;
    rivals::FindDailyMedals -> mineshaft_rivals::medal::MedalTimes;
    records::RecordGame -> records::Recorded;
    records::ReadStreak -> mineshaft_records::calendar::Streak;
    records::ReadEvening -> mineshaft_records::evening::Evening;
    records::AddGames -> records::Added;
    records::ImportLines -> records::Imported;
    records::ExportAll -> ();
    records::DeleteGames -> ();
    records::RebuildIndex -> u32;
    files::SortFiles -> Vec<files::FileKind>;
    files::Unpack -> Vec<files::Failure>;
    files::OpenFiles -> Vec<Answer<files::Contents>>;
    files::ReadExport -> files::ExportPart;
    files::ListFormats -> Vec<String>;
    files::WriteFile -> ();
    files::AddToSeries -> files::SeriesPart;
    files::FinishSeries -> ();
    exchange::AskClub -> Result<club::ProgressReply, exchange::Fault>;
    exchange::ExchangeGames -> Result<exchange::Step, exchange::Fault>;
    exchange::HangUp -> ();
    pictures::ReadPicture -> pictures::Read;
    puzzles::FetchPuzzle -> puzzles::Fetched;
    puzzles::AssessPuzzle -> mineshaft_puzzles::Assessment;
    puzzles::FindUnneededClues -> Vec<usize>;
}

impl Kind {
    /// The name of the module that answers it. The worker loads one only when it is needed.
    pub fn module(self) -> &'static str {
        match self {
            Kind::SortFiles
            | Kind::Unpack
            | Kind::ListFormats
            | Kind::OpenFiles
            | Kind::ImportLines
            | Kind::ExportAll
            | Kind::ReadExport
            | Kind::WriteFile
            | Kind::AddToSeries
            | Kind::FinishSeries
            | Kind::AskClub
            | Kind::ExchangeGames
            | Kind::HangUp => "files",
            Kind::ReadPicture => "pictures",
            Kind::FetchPuzzle | Kind::AssessPuzzle | Kind::FindUnneededClues => "puzzles",
            _ => "worker",
        }
    }
}

/// The reply's words will be in `lang`.
pub fn encode_request<R: Request>(request: &R, lang: Lang) -> Vec<u8> {
    postcard::to_extend(request, vec![R::KIND as u8, lang as u8]).unwrap_or_default()
}

/// `None` if the worker gave no reply.
pub fn decode_reply<R: Request>(bytes: &[u8]) -> Option<Answer<R::Reply>> {
    postcard::from_bytes(bytes).ok()
}

/// A request as the worker receives it.
pub struct Incoming<'a> {
    pub kind: Kind,
    pub lang: Lang,
    body: &'a [u8],
}

impl<'a> Incoming<'a> {
    pub fn decode(bytes: &'a [u8]) -> Option<Self> {
        let ((kind, lang), body): ((Kind, u8), _) = postcard::take_from_bytes(bytes).ok()?;
        Some(Self { kind, lang: *Lang::ALL.get(usize::from(lang))?, body })
    }

    /// Gives the encoded reply. A handler's `None` means that the request made no sense.
    pub fn answer<R: Request>(
        &self,
        handle: impl FnOnce(R, Lang) -> Option<Answer<R::Reply>>,
    ) -> Option<Vec<u8>> {
        postcard::to_allocvec(&handle(self.request()?, self.lang)?).ok()
    }

    pub async fn answer_later<R: Request>(
        &self,
        handle: impl AsyncFnOnce(R, Lang) -> Answer<R::Reply>,
    ) -> Option<Vec<u8>> {
        postcard::to_allocvec(&handle(self.request()?, self.lang).await).ok()
    }

    fn request<R: Request>(&self) -> Option<R> {
        if self.kind == R::KIND { postcard::from_bytes(self.body).ok() } else { None }
    }
}
