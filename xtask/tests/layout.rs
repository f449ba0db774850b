//! The arrows of docs/architecture.md point one way.

use std::fs;
use std::path::{Path, PathBuf};

/// The words by which code would name a mode or a feature.
const FEATURE_WORDS: &[&str] = &[
    "endless",
    "descent",
    "strata",
    "relic",
    "club",
    "ranked",
    "racer",
    "drill",
    "speedplay",
    "viewer",
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn files_in(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        entries(path).flat_map(|path| files_in(&path)).collect()
    } else {
        vec![path.into()]
    }
}

/// Each Rust file in a folder, with its text.
fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let mut files = files_in(&root().join(folder));
    files.retain(|file| file.extension().is_some_and(|extension| extension == "rs"));
    assert!(!files.is_empty(), "{folder} has no source");
    let read = |file: PathBuf| {
        (file.strip_prefix(root()).unwrap().into(), fs::read_to_string(file).unwrap())
    };
    files.into_iter().map(read).collect()
}

/// The folders of `web/features` that hold source, `common` among them.
fn features() -> Vec<String> {
    let folders =
        entries(&root().join("web/features")).filter(|folder| folder.join("mod.rs").exists());
    folders.map(|folder| folder.file_name().unwrap().to_str().unwrap().into()).collect()
}

#[test]
fn the_engine_the_session_and_the_shell_name_no_feature() {
    for folder in ["crates/engine/src", "web/session/src", "web/shell/src", "web/view/src"] {
        for (path, text) in sources(folder) {
            // A stored key cannot change.
            let lines = text.lines().filter(|line| !line.contains("#[serde(rename"));
            let code = lines.collect::<String>().to_lowercase().replace('_', "");
            for word in FEATURE_WORDS {
                assert!(!code.contains(word), "{path:?} names `{word}`");
            }
        }
    }
}

#[test]
fn no_feature_imports_another() {
    let features = features();
    assert!(features.len() > 5);
    for own in &features {
        let folder = format!("web/features/{own}");
        for (path, text) in sources(&folder) {
            for other in features.iter().filter(|&other| other != own && other != "common") {
                assert!(!text.contains(&format!("crate::{other}")), "{path:?} imports {other}");
            }
            let depth = path.strip_prefix(&folder).unwrap().iter().count()
                - usize::from(path.ends_with("mod.rs"));
            assert!(!text.contains(&"super::".repeat(depth + 1)), "{path:?} reaches outside {own}");
            assert!(!text.contains("crate::{"), "{path:?} hides what it imports in a list");
        }
    }
}

#[test]
fn no_screen_can_see_a_hidden_mine() {
    for folder in ["web/shell", "web/features", "web/view/src", "web/bundles"] {
        for (path, text) in sources(folder) {
            let is_allowed = ["club/authority", "tests"]
                .iter()
                .any(|allowed| path.starts_with(Path::new("web/features").join(allowed)));
            let ways_in =
                ["hidden::", "::hidden;", "LiveGame", ".authority::<", ".authority_mut::<"];
            assert!(is_allowed || !ways_in.iter().any(|way| text.contains(way)), "{path:?}");
        }
    }
}

#[test]
fn each_crate_uses_only_those_below_it() {
    let allowed = [
        ("crates/rules", ""),
        ("crates/solver", "rules text"),
        ("crates/formats", "rules text"),
        ("crates/pictures", "rules text"),
        ("crates/puzzles", "engine rules solver text"),
        ("crates/engine", "rules solver"),
        ("crates/descent", "engine puzzles rules solver"),
        ("crates/club", "engine rules solver"),
        ("crates/coach", "engine puzzles rules solver text"),
        ("crates/rivals", "engine rules solver"),
        ("crates/records", "club descent engine formats rivals rules solver text"),
        ("crates/protocol", "club coach engine puzzles records rivals rules text"),
        ("crates/sync", "engine protocol records"),
        ("crates/toolkit", "coach descent engine formats records rules solver text"),
        ("server", "club descent engine formats protocol records rivals rules solver"),
        ("web/view", "coach engine rules"),
        ("web/storage", "engine protocol records sync"),
        ("web/session", "coach engine protocol records rules text view"),
        ("web/shell", "coach engine formats protocol records rules session text view"),
    ];
    for (folder, allowed) in allowed {
        let manifest = fs::read_to_string(root().join(folder).join("Cargo.toml")).unwrap();
        let lines = manifest.split("[dev-dependencies]").next().unwrap().lines();
        for used in
            lines.filter_map(|line| line.strip_prefix("mineshaft-")?.split(['.', ' ']).next())
        {
            assert!(allowed.split(' ').any(|name| name == used), "{folder} uses {used}");
        }
    }
}
