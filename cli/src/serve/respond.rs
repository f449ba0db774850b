//! Answers a request from the embedded files. Nothing here touches the disk.

use axum::http::{HeaderMap, HeaderName, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use mineshaft_site::{File, PAGE, POLICY};

pub async fn to(method: Method, uri: Uri, request: HeaderMap) -> Response {
    let path = uri.path().strip_prefix('/').map(|path| if path.is_empty() { PAGE } else { path });
    let response = match path.and_then(File::find) {
        _ if method != Method::GET && method != Method::HEAD => {
            let headers = [(header::ALLOW, "GET, HEAD"), (header::CONNECTION, "close")];
            (StatusCode::METHOD_NOT_ALLOWED, headers).into_response()
        }
        Some(file) => send(file, &request),
        None => (StatusCode::NOT_FOUND, "Not found\n").into_response(),
    };
    let policy = format!("{POLICY}; frame-ancestors 'none'");
    let guards = [
        (header::CONTENT_SECURITY_POLICY, policy.as_str()),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
    ];
    (guards, response).into_response()
}

fn send(file: &File, request: &HeaderMap) -> Response {
    let compressed = [("br", file.brotli), ("gzip", file.gzip)]
        .into_iter()
        .find(|(name, _)| accepts(request, name));
    let (encoding, body) = compressed.unwrap_or(("identity", file.plain));
    let tag = format!("\"{}-{encoding}\"", file.fingerprint);
    let lifetime =
        if file.is_immutable() { "public, max-age=31536000, immutable" } else { "no-cache" };
    let caching = [
        (header::ETAG, tag.as_str()),
        (header::CACHE_CONTROL, lifetime),
        (header::VARY, "Accept-Encoding"),
    ];
    if list(request, header::IF_NONE_MATCH)
        .any(|known| known == "*" || known.trim_start_matches("W/") == tag)
    {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let encoding = compressed.map(|_| [(header::CONTENT_ENCODING, encoding)]);
    (caching, [(header::CONTENT_TYPE, file.media_type())], encoding, body).into_response()
}

fn accepts(request: &HeaderMap, encoding: &str) -> bool {
    list(request, header::ACCEPT_ENCODING).any(|item| {
        let (name, quality) = item.split_once(';').unwrap_or((item, ""));
        let refused =
            quality.split_once('=').is_some_and(|(_, value)| value.trim().parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(encoding) && !refused
    })
}

fn list(request: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    let values = request.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    values.flat_map(|value| value.split(',')).map(str::trim)
}
