use std::fs;

use crate::{assert_fails, mineshaft};

#[test]
fn export_replaces_its_own_page_but_no_other_unless_forced() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("new/site");
    let export = |flags: &[&str]| mineshaft(&["export"]).arg(&site).args(flags).output().unwrap();
    assert!(export(&[]).status.success() && export(&[]).status.success());

    let page = site.join("index.html");
    fs::write(&page, "my home page").unwrap();
    assert_fails(&export(&[]), 1, "index.html is not Mineshaft's");
    assert_eq!(fs::read_to_string(&page).unwrap(), "my home page");
    assert!(export(&["--force"]).status.success());
    assert!(fs::read_to_string(&page).unwrap().contains("<title>Mineshaft</title>"));
}

#[test]
fn export_into_a_file_names_the_path() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let output = mineshaft(&["export"]).arg(file.path()).output().unwrap();
    assert_fails(&output, 1, &format!("cannot write {}", file.path().display()));
}
