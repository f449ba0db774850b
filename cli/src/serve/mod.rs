//! `mineshaft serve`.

mod queryless;
mod respond;

use std::env;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::{Result, anyhow};
use axum::Router;
use tokio::net::TcpListener;

use self::queryless::QuerylessListener;

#[derive(clap::Args)]
pub struct Args {
    /// The address to listen on; 0.0.0.0 lets other devices on your network play
    #[arg(long, value_name = "H", default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on. Browsers keep settings and records for each address apart
    #[arg(long, value_name = "N", default_value_t = 6463)]
    port: u16,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(args: &Args) -> Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(serve(args))
}

async fn serve(args: &Args) -> Result<()> {
    let host = args.host.trim_matches(['[', ']']);
    let listener =
        TcpListener::bind((host, args.port)).await.map_err(|error| cannot_listen(args, &error))?;
    let url = url(listener.local_addr()?);
    crate::output::announce(&format!("Mineshaft is at {url}\nPress Ctrl+C to stop."))?;
    if !args.no_open && has_desktop() {
        // The address is on the screen for anyone whose browser does not start.
        let _ = open::that_detached(&url);
    }
    Ok(axum::serve(QuerylessListener(listener), Router::new().fallback(respond::to)).await?)
}

fn cannot_listen(Args { host, port, .. }: &Args, error: &io::Error) -> anyhow::Error {
    if error.kind() == ErrorKind::AddrInUse {
        anyhow!(
            "port {port} on {host} is already in use, perhaps by another Mineshaft.\n\
             Stop that program, or choose another port with --port. Saves belong to the address, \
             so on another port you start without them."
        )
    } else {
        anyhow!("cannot listen on {host}, port {port}: {error}")
    }
}

fn url(mut address: SocketAddr) -> String {
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    format!("http://{address}/")
}

/// Without a display, Linux would start a text browser in this terminal.
fn has_desktop() -> bool {
    let signs = ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME", "BROWSER"];
    cfg!(any(windows, target_os = "macos")) || signs.iter().any(|name| env::var_os(name).is_some())
}
