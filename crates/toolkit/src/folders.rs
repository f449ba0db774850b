//! The files that a path stands for, when it may be a folder of replays.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use walkdir::{DirEntry, WalkDir};

use crate::files::File;

pub struct Found {
    pub path: PathBuf,
    /// It was not asked for by name, so it may be something else altogether.
    is_in_folder: bool,
    fault: Option<String>,
}

/// In the order of their names, with all subfolders and without hidden files.
pub fn search(path: &Path) -> Vec<Found> {
    if !path.is_dir() {
        return vec![Found { path: path.into(), is_in_folder: false, fault: None }];
    }
    let is_visible = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let entries = WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_visible);
    let found = entries.filter_map(|entry| match entry {
        Ok(entry) if !entry.path().is_file() => None,
        Ok(entry) => Some(Found { path: entry.into_path(), is_in_folder: true, fault: None }),
        Err(error) => Some(Found {
            path: error.path().unwrap_or(path).into(),
            is_in_folder: true,
            fault: error.io_error().map(ToString::to_string),
        }),
    });
    found.collect()
}

impl Found {
    /// `None` for a file in a folder that neither holds games nor is named as if it did.
    pub fn open(&self) -> Result<Option<File<'static>>> {
        if let Some(fault) = &self.fault {
            return Err(anyhow!("{fault}"));
        }
        let source = fs::File::open(&self.path)?;
        let size = source.metadata()?.len();
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        if self.is_in_folder {
            File::open_if_games(source, &name, size)
        } else {
            File::open(source, &name, size).map(Some)
        }
    }
}
