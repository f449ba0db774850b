//! The arrows of docs/architecture.md point one way.

use std::fs;
use std::path::{Path, PathBuf};

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn sources(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        entries(path).flat_map(|path| sources(&path)).collect()
    } else {
        vec![path.into()]
    }
}

#[test]
fn only_the_router_imports_a_screen() {
    let ui = root().join("web/ui/src");
    let files: Vec<_> =
        sources(&ui).into_iter().filter(|file| !file.starts_with(ui.join("router"))).collect();
    assert!(files.len() > 50);
    for file in files {
        let (text, path) = (fs::read_to_string(&file).unwrap(), file.strip_prefix(&ui).unwrap());
        let own = path.strip_prefix("screens").ok().and_then(|rest| rest.iter().next()?.to_str());
        for rest in text.split("screens::").skip(1) {
            assert!(
                own.is_some_and(|own| rest.starts_with(own)),
                "{path:?} imports another screen"
            );
        }
        let is_top = own.is_some() && path.iter().count() == 3 && path.ends_with("mod.rs");
        assert!(
            !(text.contains("super::super") || is_top && text.contains("super::")),
            "{path:?} reaches outside its screen"
        );
    }
}

#[test]
fn each_crate_uses_only_those_below_it() {
    let allowed = [
        ("crates/rules", ""),
        ("crates/solver", "rules text"),
        ("crates/formats", "rules text"),
        ("crates/engine", "rules solver"),
        ("crates/coach", "engine rules solver text"),
        ("crates/records", "engine formats rules text"),
        ("crates/protocol", "coach engine records rules text"),
        ("crates/toolkit", "coach engine formats records rules solver text"),
        ("server", "engine formats protocol records rules solver"),
        ("web/view", "coach engine rules"),
        ("web/storage", "engine records"),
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
