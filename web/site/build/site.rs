//! Assembles the site's files, compresses them, and lists them for `src/lib.rs`.

use std::fmt::Write as _;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write as _;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};
use mineshaft_text::Lang;
use mineshaft_text::catalogue::Catalogue;

use crate::icon;
use crate::shrink::without_layout;

/// The page runs only its own files, and reaches no other host.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
                      img-src 'self'; worker-src 'self'; manifest-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'";

/// The page names each between percent signs.
const STATIC_MESSAGES: &[&str] = &[
    "tagline",
    "start-game",
    "endless-mode",
    "settings",
    "tutorial",
    "needs-javascript",
    "browser-outdated",
    "load-failed",
    "reload",
    "crashed",
    "reload-and-continue",
];

pub type File = (String, Vec<u8>);

pub fn embed(source: &Path, modules: Vec<File>, words: &[Catalogue], out: &Path) -> Result<()> {
    let mut assets = read_files(source, &["svg"])?;
    for (name, script) in read_files(source, &["js"])? {
        assets.push((name, without_layout(&String::from_utf8(script)?).into()));
    }
    for (folder, name) in [("styles", "style.css"), ("full-styles", "full.css")] {
        let styles = read_files(&source.join(folder), &["css"])?;
        let css = String::from_utf8(styles.into_iter().flat_map(|(_, css)| css).collect())?;
        assets.push((
            name.into(),
            without_layout(&css.replace("/* %LANGUAGES% */", &language_styles())).into(),
        ));
    }
    assets.extend(modules);
    for side in [192, 512] {
        assets.push((format!("icon-{side}.png"), icon::png(side)?));
    }
    let mut templates = read_files(&source.join("root"), &["html", "js", "webmanifest"])?;

    let mut blanks = wording(words)?;

    // One folder, named by all that it holds: it can be cached for ever, and builds never mix.
    let folder = format!("assets/{}", fingerprint(&(&assets, &templates, &blanks)));
    let mut files: Vec<File> =
        assets.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)).collect();
    let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
    blanks.extend([
        ("%FILES%".into(), names.join(" ")),
        ("%ASSETS%".into(), folder),
        ("%POLICY%".into(), POLICY.into()),
    ]);
    for (_, bytes) in &mut templates {
        let template = String::from_utf8(std::mem::take(bytes))?;
        *bytes = blanks
            .iter()
            .fold(template, |text, (blank, value)| text.replace(blank, value))
            .into_bytes();
    }
    files.extend(templates);

    let mut code =
        format!("pub const POLICY: &str = {POLICY:?};\npub static FILES: &[File] = &[\n");
    for (number, (path, bytes)) in files.iter().enumerate() {
        write!(code, "File {{ path: {path:?}, fingerprint: {:?}", fingerprint(bytes))?;
        for (form, bytes) in
            [("plain", bytes), ("gzip", &gzip(bytes)?), ("brotli", &brotli(path, bytes)?)]
        {
            fs::write(out.join(format!("{number}.{form}")), bytes)?;
            write!(code, ", {form}: include_bytes!(\"{number}.{form}\")")?;
        }
        code.push_str(" },\n");
    }
    code.push_str("];\n");
    Ok(fs::write(out.join("site.rs"), code)?)
}

/// The words that the page shows without the game, in every language. The styles show one.
fn wording(words: &[Catalogue]) -> Result<Vec<(String, String)>> {
    let in_all_languages = |id: &str| -> Result<String> {
        let span = |lang: Lang| {
            let text = words
                .iter()
                .find_map(|catalogue| catalogue.text(lang, id))
                .with_context(|| format!("no plain message `{id}`"))?;
            Ok(format!("<span class=\"only\" lang=\"{}\">{text}</span>", lang.tag()))
        };
        Lang::ALL.into_iter().map(span).collect()
    };
    STATIC_MESSAGES.iter().map(|id| Ok((format!("%{id}%"), in_all_languages(id)?))).collect()
}

fn language_styles() -> String {
    let others =
        Lang::ALL.map(|lang| format!(":root[lang=\"{0}\"] .only:not([lang=\"{0}\"])", lang.tag()));
    others.join(", ") + " { display: none; }"
}

/// The files in `folder` with one of these extensions, by name.
fn read_files(folder: &Path, extensions: &[&str]) -> Result<Vec<File>> {
    let mut files = Vec::new();
    for entry in
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?
    {
        let entry = entry?;
        if entry
            .path()
            .extension()
            .is_some_and(|found| extensions.iter().any(|wanted| found == *wanted))
        {
            files.push((entry.file_name().to_string_lossy().into_owned(), fs::read(entry.path())?));
        }
    }
    files.sort();
    Ok(files)
}

fn fingerprint(content: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

fn gzip(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

/// The best quality takes twenty times as long to save a tenth, so it is kept for what a release's
/// first visit waits for.
fn brotli(path: &str, bytes: &[u8]) -> Result<Vec<u8>> {
    let loads_later = path.ends_with(".wasm") && !path.ends_with("/first_bg.wasm");
    let quality = match env::var("PROFILE")?.as_str() {
        "release" if loads_later => 9,
        "release" => 11,
        _ => 4,
    };
    let mut encoder = brotli::CompressorWriter::new(Vec::new(), 4096, quality, 22);
    encoder.write_all(bytes)?;
    Ok(encoder.into_inner())
}
