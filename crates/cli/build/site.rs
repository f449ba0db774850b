//! Assembles the site's files, compresses them, and lists them for `src/site.rs`.

use std::fmt::Write as _;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write as _;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};
use mineshaft_text::Lang;

use crate::icon;

/// The page runs only its own files, and reaches no other host.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
                      img-src 'self'; worker-src 'self'; manifest-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'";

pub type File = (String, Vec<u8>);

pub fn embed(source: &Path, modules: Vec<File>, out: &Path) -> Result<()> {
    let mut assets = read_files(source, &["js", "svg"])?;
    for (folder, name) in [("styles", "style.css"), ("study-styles", "study.css")] {
        let styles = read_files(&source.join(folder), &["css"])?;
        assets.push((name.into(), styles.into_iter().flat_map(|(_, css)| css).collect()));
    }
    assets.extend(modules);
    for side in [192, 512] {
        assets.push((format!("icon-{side}.png"), icon::png(side)?));
    }
    let mut templates = read_files(&source.join("root"), &["html", "js", "webmanifest"])?;

    // One folder, named by all that it holds: it can be cached for ever, and builds never mix.
    let folder = format!("assets/{}", fingerprint(&(&assets, &templates, wording())));
    let mut files: Vec<File> =
        assets.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)).collect();
    let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
    let mut blanks = wording();
    blanks.extend([
        ("%FILES%", names.join(" ")),
        ("%ASSETS%", folder),
        ("%POLICY%", POLICY.into()),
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
            [("plain", bytes), ("gzip", &gzip(bytes)?), ("brotli", &brotli(bytes)?)]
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
fn wording() -> Vec<(&'static str, String)> {
    let all = |message: fn(Lang) -> &'static str| {
        [Lang::En, Lang::Zh]
            .map(|lang| {
                format!("<span class=\"only\" lang=\"{}\">{}</span>", lang.tag(), message(lang))
            })
            .concat()
    };
    vec![
        ("%TAGLINE%", all(Lang::tagline)),
        ("%START_GAME%", all(Lang::start_game)),
        ("%ENDLESS_MODE%", all(Lang::endless_mode)),
        ("%SETTINGS%", all(Lang::settings)),
        ("%TUTORIAL%", all(Lang::tutorial)),
        ("%NEEDS_JAVASCRIPT%", all(Lang::needs_javascript)),
        ("%LOAD_FAILED%", all(Lang::load_failed)),
        ("%RELOAD%", all(Lang::reload)),
        ("%CRASHED%", all(Lang::crashed)),
        ("%RELOAD_AND_CONTINUE%", all(Lang::reload_and_continue)),
    ]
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

/// The best quality takes seconds, so only release builds pay for it.
fn brotli(bytes: &[u8]) -> Result<Vec<u8>> {
    let quality = if env::var("PROFILE")? == "release" { 11 } else { 4 };
    let mut encoder = brotli::CompressorWriter::new(Vec::new(), 4096, quality, 22);
    encoder.write_all(bytes)?;
    Ok(encoder.into_inner())
}
