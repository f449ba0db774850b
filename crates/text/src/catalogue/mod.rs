//! Compiles a crate's Fluent messages into methods of `Lang`. A mismatched variable fails the build,
//! and the page carries no Fluent runtime.

mod message;

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use self::message::Message;
use crate::Lang;

/// Any other language falls back to English for a message that it lacks.
const COMPLETE: [Lang; 6] = [Lang::En, Lang::Zh, Lang::Es, Lang::De, Lang::Ja, Lang::Ru];

type Messages = BTreeMap<String, Message>;

/// One crate's messages.
pub struct Catalogue {
    /// That of the crate's folder in each translation.
    pub name: String,
    /// For each of [`Lang::ALL`].
    languages: Vec<Messages>,
}

/// Writes `messages.rs` for the crate whose build script calls it.
pub fn compile(name: &str) {
    let out = env::var_os("OUT_DIR").expect("cargo runs this script");
    let files = english_files(Path::new("."));
    let folders = files.iter().filter_map(|file| file.parent().map(PathBuf::from));
    for folder in folders.chain([translations()]) {
        println!("cargo::rerun-if-changed={}", folder.display());
    }
    let code = Catalogue::read(name, &files).to_code();
    fs::write(Path::new(&out).join("messages.rs"), code).expect("OUT_DIR is writable");
}

/// The catalogue of each crate in these folders that has one.
pub fn read_all(crates: impl IntoIterator<Item = PathBuf>) -> Vec<Catalogue> {
    let read = |folder: PathBuf| {
        let files = english_files(&folder);
        let name = folder.file_name()?.to_str()?;
        (!files.is_empty()).then(|| Catalogue::read(name, &files))
    };
    crates.into_iter().filter_map(read).collect()
}

impl Catalogue {
    /// # Panics
    /// If a file cannot be read, or a translation does not match the English.
    fn read(name: &str, english: &[PathBuf]) -> Self {
        let languages = Lang::ALL.map(|lang| match lang {
            Lang::En => read_files(english),
            _ => read_files(&fluent_files(&translations().join(lang.code()).join(name))),
        });
        let catalogue = Self { name: name.into(), languages: languages.into() };
        if let Err(fault) = catalogue.check(&COMPLETE) {
            panic!("{fault}");
        }
        catalogue
    }

    /// The ids of the messages that a language lacks.
    pub fn missing(&self, lang: Lang) -> Vec<&str> {
        let ids = self.english().keys().map(String::as_str);
        ids.filter(|&id| !self.languages[lang as usize].contains_key(id)).collect()
    }

    /// A language's compiled messages, in the order of their ids. One that it lacks is empty.
    pub fn table(&self, lang: Lang) -> Vec<String> {
        self.english().keys().map(|id| self.compiled(lang, id).unwrap_or_default()).collect()
    }

    pub fn compiled(&self, lang: Lang, id: &str) -> Option<String> {
        let arguments = self.english().get(id)?.arguments(id);
        Some(self.languages[lang as usize].get(id)?.compile(&arguments))
    }

    fn english(&self) -> &Messages {
        &self.languages[Lang::En as usize]
    }

    fn check(&self, complete: &[Lang]) -> Result<(), String> {
        for (lang, messages) in Lang::ALL.into_iter().zip(&self.languages) {
            let fault =
                |id: &str, what| Err(format!("{}/{}: `{id}` {what}", lang.code(), self.name));
            for (id, message) in messages {
                match self.english().get(id) {
                    None => return fault(id, "has no English"),
                    Some(english) if english.variables != message.variables => {
                        return fault(id, "has other variables than the English");
                    }
                    Some(_) => {}
                }
            }
            if let Some(id) = self.missing(lang).first()
                && complete.contains(&lang)
            {
                return fault(id, "is missing");
            }
        }
        Ok(())
    }

    fn to_code(&self) -> String {
        let mut declarations = String::new();
        let mut definitions = String::new();
        for (index, (id, english)) in self.english().iter().enumerate() {
            let arguments = english.arguments(id);
            let template = english.compile(&arguments);
            let mut signature = format!("fn {}(self", id.replace('-', "_"));
            let mut values = String::new();
            for &name in &arguments {
                let kind =
                    if english.counts.contains(name) { "u32" } else { "impl std::fmt::Display" };
                write!(signature, ", {name}: {kind}").unwrap();
                write!(values, "&{name}, ").unwrap();
            }
            let (result, body) = if arguments.is_empty() {
                ("&'static str", format!("TRANSLATIONS.plain(self, {index}, {template:?})"))
            } else {
                ("String", format!("TRANSLATIONS.fill(self, {index}, {template:?}, &[{values}])"))
            };
            writeln!(declarations, "{signature}) -> {result};").unwrap();
            writeln!(definitions, "{signature}) -> {result} {{ {body} }}").unwrap();
        }
        let tables = Lang::ALL.map(|lang| match lang {
            Lang::En => "&[]".into(),
            _ => format!("&{:?}", self.table(lang)),
        });
        format!(
            "use mineshaft_text::template::Translations;\n\
             #[allow(clippy::octal_escapes)]\n\
             static TRANSLATIONS: Translations =\n\
             Translations {{ name: {:?}, built_in: mineshaft_text::if_built_in!(&[{}]) }};\n\
             pub trait Messages {{\n{declarations}}}\n\
             #[allow(clippy::all)]\nimpl Messages for mineshaft_text::Lang {{\n{definitions}}}\n",
            self.name,
            tables.join(", "),
        )
    }
}

fn translations() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("translations")
}

/// Those in any folder of the crate's own.
fn english_files(folder: &Path) -> Vec<PathBuf> {
    entries(folder).iter().flat_map(|folder| fluent_files(folder)).collect()
}

fn fluent_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = entries(folder);
    files.retain(|path| path.extension().is_some_and(|found| found == "ftl"));
    files
}

/// There are none if it is no folder.
fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

fn read_files(files: &[PathBuf]) -> Messages {
    let mut messages = Messages::new();
    for file in files {
        let source = fs::read_to_string(file).unwrap_or_else(|error| panic!("{file:?}: {error}"));
        for (id, message) in
            message::parse(&source).unwrap_or_else(|fault| panic!("{file:?}: {fault}"))
        {
            assert!(!messages.contains_key(&id), "{file:?}: `{id}` stands twice");
            messages.insert(id, message);
        }
    }
    messages
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::template::{Translations, fill};

    const ENGLISH: &str =
        "dig = Dig\nmines = { $count ->\n [one] A mine\n *[other] { $count } mines\n}\n";

    /// The translation takes the place of every language but English.
    fn catalogue(translation: &str) -> Catalogue {
        let source = |lang| if lang == Lang::En { ENGLISH } else { translation };
        let languages =
            Lang::ALL.map(|lang| message::parse(source(lang)).unwrap().into_iter().collect());
        Catalogue { name: "test".into(), languages: languages.into() }
    }

    #[test]
    fn plurals_follow_cldr() {
        let forms = "mines = { $count ->\n [0] none\n [one] one\n [few] few\n [many] many\n *[other] { $count }\n}\n";
        let message = catalogue(forms).compiled(Lang::Zh, "mines").unwrap();
        let said =
            |code| [0, 1, 2, 5, 12, 21, 22].map(|count| fill(code, &message, &[&count])).join(" ");
        assert_eq!(said("ru"), "none one few many many one few");
        assert_eq!(said("pl"), "none one few many many many few");
        assert_eq!(said("en"), "none one 2 5 12 21 22");
        assert_eq!(said("zh"), "none 1 2 5 12 21 22");
        assert_eq!(fill("ru", &message, &[&"1,001"]), "one");
        assert_eq!(fill("ru", &message, &[&"1.5"]), "1.5");
    }

    #[test]
    fn a_missing_message_is_listed_and_reads_as_english() {
        let partial = catalogue("dig = 挖\n");
        assert_eq!(partial.missing(Lang::Zh), ["mines"]);
        assert_eq!(partial.table(Lang::Zh), ["挖", ""]);
        assert_eq!(partial.check(&[Lang::En]), Ok(()));
        assert_eq!(partial.check(&COMPLETE), Err("zh/test: `mines` is missing".into()));

        let translations = Translations { name: "test", built_in: &[&[], &["挖", ""]] };
        let english = partial.compiled(Lang::En, "mines").unwrap();
        assert_eq!(translations.plain(Lang::Zh, 0, "Dig"), "挖");
        assert_eq!(translations.fill(Lang::Zh, 1, &english, &[&1]), "A mine");
    }

    #[test]
    fn a_translation_must_match_the_english() {
        for wrong in ["mines = { $number }\n", "mines = none\n", "flags = none\n"] {
            assert!(catalogue(wrong).check(&[]).is_err(), "{wrong}");
        }
        assert!(message::parse("mines = { $count ->\n [several] a\n *[other] b\n}\n").is_err());
    }
}
