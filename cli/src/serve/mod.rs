//! `mineshaft serve`.

mod connections;
mod queryless;
mod respond;
mod signals;

use std::env;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use anyhow::{Context, Result, anyhow};
use axum::Router;
use mineshaft_server::{Club, Options};
use tokio::net::TcpListener;

use crate::club::DatabaseArg;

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
    #[command(flatten)]
    database: DatabaseArg,
    /// Let only those who know this code join the club
    #[arg(long, value_name = "CODE", env = "MINESHAFT_JOIN_CODE", hide_env_values = true, value_parser = join_code)]
    join_code: Option<String>,
    /// The megabytes of solo progress that each player may keep on the club
    #[arg(long, value_name = "MB", env = "MINESHAFT_PROGRESS_QUOTA", default_value_t = 256)]
    progress_quota: u32,
    /// Serve the game alone, with no club and no database
    #[arg(long)]
    no_club: bool,
    /// Take each player's address from the X-Forwarded-For of your proxy
    #[arg(long)]
    behind_proxy: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    let served = runtime.block_on(serve(args));
    // A deal that is still being sought is of no use to anyone.
    runtime.shutdown_background();
    served
}

async fn serve(args: &Args) -> Result<()> {
    let host = args.host.trim_matches(['[', ']']);
    let listener =
        TcpListener::bind((host, args.port)).await.map_err(|error| cannot_listen(args, &error))?;
    let url = url(listener.local_addr()?);
    let local_urls = local_urls(listener.local_addr()?);
    let stop = signals::stop_request()?;
    let mut club = None;
    if !args.no_club {
        let options = Options {
            database: args.database.url()?,
            join_code: args.join_code.clone(),
            is_behind_proxy: args.behind_proxy,
            progress_quota: u64::from(args.progress_quota) * 1_000_000,
            local_url: local_urls.first().cloned(),
        };
        club = Some(Club::start(options).await);
    }
    let routes = club.clone().map_or_else(Router::new, mineshaft_server::routes);
    let others = local_urls.iter().map(|url| format!("On your network, it is at {url}\n"));
    let others = String::from_iter(others);
    crate::output::announce(&format!("Mineshaft is at {url}\n{others}Press Ctrl+C to stop."))?;
    if !args.no_open && has_desktop() {
        // The address is on the screen for anyone whose browser does not start.
        let _ = open::that_detached(&url);
    }
    tokio::select! {
        never = connections::accept(listener, routes.fallback(respond::to), args.behind_proxy) => never,
        () = stop => {}
    }
    match club {
        Some(club) => club.stop().await.context("the club's database was not closed cleanly"),
        None => Ok(()),
    }
}

fn join_code(text: &str) -> Result<String, &'static str> {
    if text.trim().is_empty() {
        Err("an empty code would keep nobody out")
    } else {
        Ok(text.into())
    }
}

/// Where other devices find the server, the likeliest first.
fn local_urls(listening: SocketAddr) -> Vec<String> {
    let mut addresses = vec![listening.ip()];
    if listening.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let usable =
            interfaces.filter(|interface| interface.is_oper_up() && !interface.is_link_local());
        addresses = usable.map(|interface| interface.ip()).filter(IpAddr::is_ipv4).collect();
    }
    addresses.retain(|address| !address.is_loopback());
    // Homes mostly use 192.168, and the bridges of containers 172.
    addresses.sort_by_key(|address| {
        let text = address.to_string();
        (!text.starts_with("192.168."), text.starts_with("172."))
    });
    addresses.into_iter().map(|address| url(SocketAddr::new(address, listening.port()))).collect()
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
