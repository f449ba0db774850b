//! Assembles the site's files, compresses them, and lists them for `src/lib.rs`.

use std::fmt::Write as _;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use rayon::prelude::*;

use crate::icon;
use crate::languages::Languages;

/// The page runs only its own files, and reaches no other host.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
                      img-src 'self'; worker-src 'self'; manifest-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'";

pub type File = (String, Vec<u8>);

pub fn embed(workspace: &Path, modules: Vec<File>, out: &Path) -> Result<()> {
    let web = workspace.join("web");
    let source = web.join("site/static");
    let mut assets = read_files(&source, &["svg", "js"])?;
    assets.push(("style.css".into(), styles(vec![web.join("shell/styles")])?));
    let mut later = styles(vec![web.join("shell/styles/full")])?;
    later.extend(styles(folders_in(&web.join("features"))?)?);
    assets.push(("full.css".into(), later));
    assets.extend(modules);
    for side in [192, 512] {
        assets.push((format!("icon-{side}.png"), icon::png(side)?));
    }
    let mut templates = read_files(&source.join("root"), &["html", "js", "webmanifest"])?;

    let languages =
        Languages::read([folders_in(&workspace.join("crates"))?, folders_in(&web)?].concat());
    let mut blanks = languages.blanks()?;
    // Nobody is sent a language that they have not chosen, so the offline copy leaves these out.
    let common_files = assets.len();
    assets.extend(languages.files()?);

    // One folder, named by all that it holds: it can be cached for ever, and builds never mix.
    let folder = format!("assets/{}", fingerprint(&(&assets, &templates, &blanks)));
    let mut files: Vec<File> =
        assets.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)).collect();
    let names: Vec<&str> = files[..common_files].iter().map(|(name, _)| name.as_str()).collect();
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

    files.par_iter().enumerate().with_max_len(1).try_for_each(|(number, (path, bytes))| {
        fs::write(out.join(format!("{number}.plain")), bytes)?;
        fs::write(out.join(format!("{number}.gzip")), gzip(bytes)?)?;
        fs::write(out.join(format!("{number}.brotli")), brotli(path, bytes)?)?;
        anyhow::Ok(())
    })?;
    let mut code =
        format!("pub const POLICY: &str = {POLICY:?};\npub static FILES: &[File] = &[\n");
    for (number, (path, bytes)) in files.iter().enumerate() {
        write!(code, "File {{ path: {path:?}, fingerprint: {:?}", fingerprint(bytes))?;
        for form in ["plain", "gzip", "brotli"] {
            write!(code, ", {form}: include_bytes!(\"{number}.{form}\")")?;
        }
        code.push_str(" },\n");
    }
    code.push_str("];\n");
    Ok(fs::write(out.join("site.rs"), code)?)
}

/// All the style sheets in these folders, in the order of their own names.
fn styles(folders: Vec<PathBuf>) -> Result<Vec<u8>> {
    let mut sheets = Vec::new();
    for folder in folders {
        sheets.extend(read_files(&folder, &["css"])?);
    }
    sheets.sort();
    let whole = String::from_utf8(sheets.into_iter().flat_map(|(_, css)| css).collect())?;
    let minified =
        minifier::css::minify(&whole).map_err(|cause| anyhow::anyhow!("the styles: {cause}"))?;
    Ok(minified.to_string().into())
}

fn folders_in(parent: &Path) -> Result<Vec<PathBuf>> {
    let mut folders = Vec::new();
    for entry in fs::read_dir(parent)? {
        folders.push(entry?.path());
    }
    folders.retain(|path| path.is_dir());
    Ok(folders)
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
