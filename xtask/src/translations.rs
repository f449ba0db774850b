//! `cargo xtask translations`.

use std::fs;

use anyhow::Result;
use mineshaft_text::{Lang, catalogue};

pub fn run() -> Result<()> {
    let mut crates = vec!["cli".into()];
    for entry in fs::read_dir("crates")?.chain(fs::read_dir("web")?) {
        crates.push(entry?.path());
    }
    let catalogues = catalogue::read_all(crates);
    for lang in Lang::ALL {
        let mut count = 0;
        for catalogue in &catalogues {
            for id in catalogue.missing(lang) {
                println!("{}/{}: {id}", lang.code(), catalogue.name);
                count += 1;
            }
        }
        println!("{} lacks {count} messages.", lang.english_name());
    }
    Ok(())
}
