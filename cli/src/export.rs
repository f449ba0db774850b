//! `mineshaft export`.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use mineshaft_site::{FILES, PAGE};

const OUR_PAGE: &str = r#"<meta name="generator" content="Mineshaft">"#;

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write to. It is created if need be, and other files in it are left alone
    dir: PathBuf,
    /// Replace an index.html that Mineshaft did not write
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let page = args.dir.join(PAGE);
    let foreign =
        fs::read(&page).is_ok_and(|html| !String::from_utf8_lossy(&html).contains(OUR_PAGE));
    ensure!(
        args.force || !foreign,
        "{} is not Mineshaft's; choose another folder, or pass --force to replace it",
        page.display()
    );
    // The assets are listed first, so a live site never names a file that is not there yet.
    for file in FILES {
        let path = args.dir.join(file.path);
        fs::create_dir_all(path.parent().unwrap_or(&args.dir))
            .and_then(|()| fs::write(&path, file.plain))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    let count = FILES.len();
    let dir = args.dir.display();
    crate::output::announce(&format!(
        "Wrote {count} files to {dir}. Any static web server can host them."
    ))?;
    Ok(())
}
