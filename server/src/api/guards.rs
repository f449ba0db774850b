//! The checks that a request passes before it reaches its route.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use mineshaft_protocol::club::Refusal;

use super::{Peer, answer, failure};
use crate::club::Club;
use crate::{limits, log, secrets};

pub async fn every_request(
    State(club): State<Arc<Club>>,
    Extension(Peer(peer)): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    let headers = request.headers();
    let is_behind_proxy = club.options.is_behind_proxy;
    let forwarded = is_behind_proxy.then(|| forwarded_for(headers)).flatten();
    let address = limits::counted_address(forwarded.unwrap_or(peer));
    let has_body = headers.contains_key(header::TRANSFER_ENCODING)
        || headers.get(header::CONTENT_LENGTH).is_some_and(|length| length != "0");
    if !is_same_origin(headers, is_behind_proxy) {
        log_other_origin(&club, headers);
        return failure(StatusCode::FORBIDDEN, "requests from another origin are refused");
    }
    if has_body {
        return failure(StatusCode::PAYLOAD_TOO_LARGE, "no request takes a body");
    }
    if let Err(refusal) = club.rates.requests.check(address) {
        return answer(&club, Err(refusal.into()));
    }
    request.extensions_mut().insert(Peer(address));
    let headers =
        [(header::CACHE_CONTROL, "no-store"), (header::X_CONTENT_TYPE_OPTIONS, "nosniff")];
    match tokio::time::timeout(limits::WORK, next.run(request)).await {
        Ok(response) => (headers, response).into_response(),
        Err(_) => answer(&club, Err(Refusal::Unavailable.into())),
    }
}

pub async fn join_code(
    State(club): State<Arc<Club>>,
    Extension(Peer(address)): Extension<Peer>,
    request: Request,
    next: Next,
) -> Response {
    match check_join_code(&club, address, request.headers()) {
        Ok(()) => next.run(request).await,
        Err(refusal) => {
            let challenge = [(header::WWW_AUTHENTICATE, "Bearer")];
            (challenge, answer(&club, Err(refusal.into()))).into_response()
        }
    }
}

/// The code can be guessed no faster here than by joining.
fn check_join_code(club: &Club, address: IpAddr, headers: &HeaderMap) -> Result<(), Refusal> {
    let Some(wanted) = &club.options.join_code else { return Ok(()) };
    let given = bearer(headers).ok_or(Refusal::WrongCode)?;
    let mut trusted = club.rates.trusted.lock().map_err(|_| Refusal::Unavailable)?;
    if !trusted.contains(&address) {
        club.rates.accounts.check(address)?;
    }
    if !secrets::is_code(given, wanted) {
        trusted.remove(&address);
        return Err(Refusal::WrongCode);
    }
    trusted.insert(address);
    Ok(())
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let value = str::from_utf8(headers.get(header::AUTHORIZATION)?.as_bytes()).ok()?;
    let (scheme, credentials) = value.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(credentials)
}

fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

/// Only browsers send an origin. The scheme is left out, since a proxy may have ended the TLS.
fn is_same_origin(headers: &HeaderMap, is_behind_proxy: bool) -> bool {
    let Some(origin) = text(headers, "origin") else {
        // Another site may link to a replay, but not load one.
        let site = text(headers, "sec-fetch-site");
        let is_from_elsewhere = matches!(site, Some("cross-site" | "same-site"));
        return !is_from_elsewhere || text(headers, "sec-fetch-mode") == Some("navigate");
    };
    let Some((_, origin)) = origin.split_once("://") else { return false };
    let Some(host) = text(headers, "host") else { return false };
    // nginx's `$host` has no port.
    let is_without_port =
        || origin.rsplit_once(':').is_some_and(|(name, _)| name.eq_ignore_ascii_case(host));
    origin.eq_ignore_ascii_case(host) || is_behind_proxy && is_without_port()
}

/// The likeliest cause is a proxy's settings, which only the operator can mend.
fn log_other_origin(club: &Club, headers: &HeaderMap) {
    if let Some(origin) = text(headers, "origin")
        && club.rates.log_lines.check().is_ok()
    {
        let host = text(headers, "host").unwrap_or_default();
        log(&format!(
            "refused a request from the origin {origin:.100} to the host {host:.100}. \
             If that is your proxy, give --behind-proxy and let it pass on the Host header"
        ));
    }
}

/// The proxy adds the last address. Any before it are the client's own claim.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let last = headers.get_all("x-forwarded-for").iter().next_back()?;
    last.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
}
