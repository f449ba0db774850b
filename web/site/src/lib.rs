//! The built page, as files that the build script has embedded. This crate is internal to Mineshaft.

pub const PAGE: &str = "index.html";

pub struct File {
    /// Relative to the site's root.
    pub path: &'static str,
    pub fingerprint: &'static str,
    pub plain: &'static [u8],
    pub gzip: &'static [u8],
    pub brotli: &'static [u8],
}

include!(concat!(env!("OUT_DIR"), "/site.rs"));

impl File {
    pub fn find(path: &str) -> Option<&'static File> {
        FILES.iter().find(|file| file.path == path)
    }

    pub fn media_type(&self) -> &'static str {
        match self.path.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("png") => "image/png",
            Some("json") => "application/json",
            Some("webmanifest") => "application/manifest+json",
            Some("svg") => "image/svg+xml",
            Some("wasm") => "application/wasm",
            _ => "application/octet-stream",
        }
    }

    /// Whether its path changes whenever its content does.
    pub fn is_immutable(&self) -> bool {
        self.path.starts_with("assets/")
    }
}
