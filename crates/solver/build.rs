use std::path::Path;
use std::{env, fs};

use mineshaft_text::Lang;

fn main() {
    mineshaft_text::catalogue::compile("solver");

    // `Language` is public and `Lang` is not, so the one is written from the other.
    let names = Lang::ALL.map(Lang::english_name);
    let variants =
        Lang::ALL.map(|lang| format!("/// `{}`.\n{},\n", lang.tag(), lang.english_name()));
    let code = format!(
        "/// The language of an explanation.\n\
         #[derive(Clone, Copy, Debug, PartialEq, Eq)]\n\
         #[non_exhaustive]\n\
         pub enum Language {{\n{}}}\n\
         const LANGUAGES: &[Language] = &[Language::{}];\n",
        variants.concat(),
        names.join(", Language::"),
    );
    let out = env::var_os("OUT_DIR").expect("cargo runs this script");
    fs::write(Path::new(&out).join("language.rs"), code).expect("OUT_DIR is writable");
}
