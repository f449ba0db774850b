//! Drops the query from each request before it is parsed. Only the page reads queries, and a link
//! to a large board holds 200 KB of one, three times what the HTTP library accepts.

use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use axum::serve::Listener;
use tokio::io::{AsyncRead, Join, ReadBuf};
use tokio::net::TcpListener;
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};

pub struct QuerylessListener(pub TcpListener);

impl Listener for QuerylessListener {
    type Io = Join<QuerylessReader, OwnedWriteHalf>;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (Self::Io, SocketAddr) {
        let (stream, address) = Listener::accept(&mut self.0).await;
        let (stream, writer) = stream.into_split();
        (tokio::io::join(QuerylessReader { stream, place: Place::RequestLine }, writer), address)
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }
}

pub struct QuerylessReader {
    stream: OwnedReadHalf,
    place: Place,
}

/// Where in a request a byte lies. Bodies need no place: the server takes none.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    RequestLine,
    Query,
    LineStart,
    Header,
}

impl Place {
    fn of(byte: u8, before: Place) -> Place {
        match (before, byte) {
            (Place::LineStart, b'\n') => Place::RequestLine,
            (_, b'\n') | (Place::LineStart, b'\r') => Place::LineStart,
            (Place::LineStart, _) => Place::Header,
            (Place::RequestLine, b'?') => Place::Query,
            (Place::Query, b' ') => Place::RequestLine,
            _ => before,
        }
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
            let bytes = buffer.filled_mut();
            let (read, mut kept) = (bytes.len(), start);
            for index in start..read {
                self.place = Place::of(bytes[index], self.place);
                if self.place != Place::Query {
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
