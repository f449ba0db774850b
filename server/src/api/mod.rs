//! The routes under `/api/v1`.

mod guards;

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::rejection::QueryRejection;
use axum::extract::{Path, Query, State, WebSocketUpgrade};
use axum::http::{StatusCode, header};
use axum::middleware::from_fn_with_state;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use mineshaft_engine::log::GameId;
use mineshaft_formats::{Content, Date, Format};
use mineshaft_protocol::club::{Contest, Entry, List, Measure, Period, Refusal};
use mineshaft_records::community;
use mineshaft_records::record::Record;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::club::Club;
use crate::error::{Error, Result};
use crate::workers::Job;
use crate::{connection, limits, now, ranked};

/// The address at the other end of a connection. Every request must carry it as an extension.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

pub fn routes(club: Arc<Club>) -> Router {
    Router::new()
        .route("/api/v1/leaderboard", get(leaderboard))
        .route("/api/v1/games/{file}", get(game))
        .route_layer(from_fn_with_state(club.clone(), guards::join_code))
        // The socket asks for the code itself, as a player joins.
        .route("/api/v1/socket", get(socket))
        .route("/api/v1/health", get(health))
        .route_layer(from_fn_with_state(club.clone(), guards::every_request))
        .with_state(club)
}

async fn socket(
    State(club): State<Arc<Club>>,
    Extension(Peer(address)): Extension<Peer>,
    upgrade: WebSocketUpgrade,
) -> Response {
    // The usual buffer of 128 KB would be most of a player's memory.
    upgrade
        .read_buffer_size(2 * 1024)
        .max_frame_size(limits::MESSAGE_BYTES)
        .max_message_size(limits::MESSAGE_BYTES)
        .on_upgrade(move |socket| connection::serve(club, address, socket))
}

async fn health(State(club): State<Arc<Club>>) -> Response {
    answer(&club, club.check_health().await.map(|()| in_json(&json!({ "status": "ok" }))))
}

#[derive(Deserialize)]
struct ListQuery {
    board: Option<String>,
    dealing: Option<String>,
    period: Option<Period>,
    by: Option<Measure>,
    from: Option<u32>,
}

impl ListQuery {
    fn list(&self) -> Result<List, &'static str> {
        let board = Contest::named(self.board.as_deref().unwrap_or("easy"));
        let board = board.filter(|board| !board.is_classic());
        let board = board.ok_or("board must be easy, normal, hard, daily or run")?;
        let contest = match (self.dealing.as_deref(), board.level()) {
            (None | Some("no_guess"), _) => board,
            (Some("classic"), Some(level)) => Contest::of(level, true),
            _ => return Err("dealing must be no_guess, or classic on easy, normal and hard"),
        };
        let measure = self.by.unwrap_or(contest.measures()[0]);
        if !contest.measures().contains(&measure) {
            return Err("a run is ranked by depth, and a board by time or bbbv_s");
        }
        Ok(List { contest, measure, period: self.period.unwrap_or(contest.longest_period()) })
    }
}

async fn leaderboard(
    State(club): State<Arc<Club>>,
    query: Result<Query<ListQuery>, QueryRejection>,
) -> Response {
    let asked = query.map_err(|cause| cause.body_text());
    let (list, from) = match asked.and_then(|query| Ok((query.list()?, query.from.unwrap_or(0)))) {
        Ok(asked) => asked,
        Err(cause) => return failure(StatusCode::BAD_REQUEST, &cause),
    };
    let entry = |Entry { rank, name, game, joined_after_deletion }: &Entry| {
        json!({
            "rank": rank, "name": name, "time_ms": game.time, "bbbv": game.bbbv, "game": game.id,
            "bbbv_s": game.rate(), "depth": game.depth, "date_ms": game.date,
            "joined_after_deletion": joined_after_deletion,
        })
    };
    let page = async {
        let page = club.store()?.leaderboard(list, from, None, now()).await?;
        let entries = Vec::from_iter(page.entries.iter().map(entry));
        Ok(in_json(&json!({ "entries": entries, "has_more": page.has_more })))
    };
    answer(&club, page.await)
}

async fn game(State(club): State<Arc<Club>>, Path(file): Path<String>) -> Response {
    answer(&club, evf(&club, &file).await)
}

/// A run's is that of its last floor.
async fn evf(club: &Club, file: &str) -> Result<Response> {
    let id = file.strip_suffix(".evf").and_then(|id| GameId::try_from(id.to_owned()).ok());
    let ranked::Replay { name, date, log } =
        ranked::replay(club, id.ok_or(Refusal::NoSuchGame)?, None).await?;
    let write = || {
        let record = Record::of(log).ok()?;
        let mut content = community::replay(&record, record.game.floors.len() - 1, &name)?;
        if let Content::Replay(replay) = &mut content {
            replay.date = Date::from_unix_ms(date as i64);
        }
        Some(mineshaft_formats::write(&content, Format::Evf))
    };
    Ok(match club.workers.run(Job::LongLog, write).await.ok_or(Refusal::NoSuchGame)? {
        Ok(bytes) => ([(header::CONTENT_TYPE, "application/octet-stream")], bytes).into_response(),
        Err(cause) => failure(StatusCode::UNPROCESSABLE_ENTITY, &cause.to_string()),
    })
}

fn answer(club: &Club, response: Result<Response>) -> Response {
    response.unwrap_or_else(|error| {
        let refusal = club.report(&error);
        let status = match refusal {
            Refusal::TooFast => StatusCode::TOO_MANY_REQUESTS,
            Refusal::WrongCode => StatusCode::UNAUTHORIZED,
            Refusal::NoSuchGame => StatusCode::NOT_FOUND,
            Refusal::HiddenToday => StatusCode::FORBIDDEN,
            _ => StatusCode::SERVICE_UNAVAILABLE,
        };
        failure(status, &Error::from(refusal).to_string())
    })
}

fn failure(status: StatusCode, cause: &str) -> Response {
    (status, in_json(&json!({ "error": cause }))).into_response()
}

fn in_json(value: &Value) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], value.to_string()).into_response()
}
