//! Accepts connections within their limits, and drops those that are idle or slow.

use std::collections::HashMap;
use std::io::Write;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use mineshaft_server::{Peer, limits};
use tokio::net::{TcpListener, TcpStream};
use tokio_io_timeout::TimeoutWriter;

use super::queryless::QuerylessReader;

const HEAD_BYTES: usize = 32 * 1024;
const BUSY: &[u8] = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Length: 21\r\n\r\nToo many connections\n";

#[derive(Default)]
struct Counts {
    all: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// Counts one connection for as long as it lives, which for a WebSocket is longer than its request.
pub struct Counted(Arc<Mutex<Counts>>, IpAddr);

impl Counted {
    fn new(counts: &Arc<Mutex<Counts>>, address: IpAddr, most_per_address: usize) -> Option<Self> {
        let Counts { all, by_address } = &mut *counts.lock().ok()?;
        if *all >= limits::CONNECTIONS || by_address.get(&address) >= Some(&most_per_address) {
            return None;
        }
        *all += 1;
        *by_address.entry(address).or_default() += 1;
        Some(Self(counts.clone(), address))
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        let Ok(mut counts) = self.0.lock() else { return };
        counts.all -= 1;
        if let Some(more @ 2..) = counts.by_address.remove(&self.1) {
            counts.by_address.insert(self.1, more - 1);
        }
    }
}

pub async fn accept(listener: TcpListener, routes: Router, is_behind_proxy: bool) -> ! {
    // Many systems allow 1,024 open files until they are asked for more.
    let _ = rlimit::increase_nofile_limit(2 * limits::CONNECTIONS as u64);
    let most = if is_behind_proxy { limits::CONNECTIONS } else { limits::CONNECTIONS_PER_ADDRESS };
    let counts = Arc::default();
    loop {
        let Ok((stream, peer)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        match Counted::new(&counts, limits::counted_address(peer.ip()), most) {
            Some(counted) => {
                tokio::spawn(serve(stream, counted, routes.clone(), Peer(peer.ip())));
            }
            None => _ = stream.into_std().and_then(|mut stream| stream.write(BUSY)),
        }
    }
}

async fn serve(stream: TcpStream, counted: Counted, routes: Router, peer: Peer) {
    let _ = stream.set_nodelay(true);
    let (reader, writer) = stream.into_split();
    let mut writer = TimeoutWriter::new(writer);
    writer.set_timeout(Some(limits::PATIENCE));
    let stream = tokio::io::join(QuerylessReader::new(reader, counted), Box::pin(writer));
    let service = TowerToHyperService::new(routes.layer(Extension(peer)));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limits::PATIENCE).max_header_size(HEAD_BYTES);
    // A connection that fails concerns only its own client.
    let _ = http.serve_connection(TokioIo::new(stream), service).with_upgrades().await;
}
