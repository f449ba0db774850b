//! Drops the query from a request for the page before it is parsed. Only the page itself reads that,
//! and a link to a large board holds 200 KB of it, three times what the HTTP library accepts.
//! Every other byte passes untouched.

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use tokio::io::{AsyncRead, ReadBuf};
use tokio::net::tcp::OwnedReadHalf;

use super::connections::Counted;

const PAGE_REQUESTS: [&[u8]; 4] =
    [b"get /?", b"head /?", b"get /index.html?", b"head /index.html?"];
/// After a head with one of these, what follows is no request.
const LAST_HEADERS: [&[u8]; 3] = [b"upgrade:", b"content-length:", b"transfer-encoding:"];
const LONGEST_START: usize = 18;
/// Any more is passed on, for the library to refuse.
const LONGEST_QUERY: usize = 1 << 20;

pub struct QuerylessReader {
    stream: OwnedReadHalf,
    filter: Filter,
    _counted: Counted,
}

#[derive(Default)]
struct Filter {
    progress: Progress,
    /// How the current line begins, in lower case.
    start: Vec<u8>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Progress {
    #[default]
    RequestLine,
    /// With this many bytes dropped.
    Query(usize),
    Header,
    Beyond,
}

impl Filter {
    fn keeps(&mut self, byte: u8) -> bool {
        if self.start.len() <= LONGEST_START && byte != b'\r' {
            self.start.push(byte.to_ascii_lowercase());
        }
        let start = &self.start[..];
        self.progress = match (self.progress, byte) {
            (Progress::Beyond | Progress::Query(LONGEST_QUERY..), _) => Progress::Beyond,
            (_, b'\n') if start == b"\n" => Progress::RequestLine,
            (_, b'\n') | (Progress::Query(_), b' ') => Progress::Header,
            (Progress::Query(dropped), _) => Progress::Query(dropped + 1),
            (Progress::RequestLine, b'?') if PAGE_REQUESTS.contains(&start) => Progress::Query(0),
            (Progress::Header, b':') if LAST_HEADERS.contains(&start) => Progress::Beyond,
            (progress, _) => progress,
        };
        if byte == b'\n' {
            self.start.clear();
        }
        !matches!(self.progress, Progress::Query(_))
    }
}

impl QuerylessReader {
    pub fn new(stream: OwnedReadHalf, counted: Counted) -> Self {
        Self { stream, filter: Filter::default(), _counted: counted }
    }
}

impl AsyncRead for QuerylessReader {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let start = buffer.filled().len();
        // Reading nothing would mean the end of the stream, so go on past a chunk of pure query.
        loop {
            ready!(Pin::new(&mut self.stream).poll_read(context, buffer))?;
            if self.filter.progress == Progress::Beyond {
                return Poll::Ready(Ok(()));
            }
            let bytes = buffer.filled_mut();
            let read = bytes.len();
            let mut kept = start;
            for index in start..read {
                if self.filter.keeps(bytes[index]) {
                    bytes[kept] = bytes[index];
                    kept += 1;
                }
            }
            buffer.set_filled(kept);
            if kept > start || read == start {
                return Poll::Ready(Ok(()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Filter;

    fn filtered(text: &str) -> String {
        let mut filter = Filter::default();
        text.bytes().filter(|&byte| filter.keeps(byte)).map(char::from).collect()
    }

    #[test]
    fn only_the_query_of_the_page_is_dropped() {
        let api = "GET /api/v1/leaderboard?board=easy HTTP/1.1\r\nReferer: /?b=1\r\n\r\n";
        let page = |query| format!("GET /{query} HTTP/1.1\r\nHost: x\r\n\r\n");
        assert_eq!(
            filtered(&[api, &page("?b=1&m=?"), api].concat()),
            [api, &page(""), api].concat()
        );
    }

    #[test]
    fn bodies_and_sockets_pass_untouched() {
        for header in ["Upgrade: websocket", "content-length: 20", "Transfer-Encoding: chunked"] {
            let text = format!("GET /api HTTP/1.1\r\n{header}\r\n\r\nGET /?b=1 HTTP/1.1\r\n\r\n");
            assert_eq!(filtered(&text), text);
        }
    }
}
