//! Compiles a crate's Fluent messages into methods of `Lang`. A missing message or a mismatched
//! variable fails the build, and the page carries no Fluent runtime.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;
use std::{env, fs, io};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use crate::Lang;

/// One crate's messages by their ids, for each of [`Lang::ALL`].
pub struct Catalogue(Vec<BTreeMap<String, Message>>);

/// One message in one language.
#[derive(Default)]
struct Message {
    /// The text, with a placeholder for each of `values`.
    template: String,
    /// Rust expressions.
    values: Vec<String>,
    variables: BTreeSet<String>,
    /// The variables that choose a plural form, and so must be numbers.
    counts: BTreeSet<String>,
    /// The `$names` in its comment. They fix the order of the arguments, whatever the wording.
    declared: Vec<String>,
}

/// Writes `messages.rs` for the crate whose build script calls it. `name` is the folder that holds
/// the crate's messages in each translation.
pub fn compile(name: &str) {
    let out = env::var_os("OUT_DIR").expect("cargo runs this script");
    let code = Catalogue::read(name, Path::new("messages")).to_code();
    fs::write(Path::new(&out).join("messages.rs"), code).expect("OUT_DIR is writable");
}

impl Catalogue {
    /// # Panics
    /// If a file cannot be read, or a translation does not match the English in the folder `english`.
    pub fn read(name: &str, english: &Path) -> Self {
        let translations = Path::new(env!("CARGO_MANIFEST_DIR")).join("translations");
        let folders = Lang::ALL.map(|lang| match lang {
            Lang::En => english.to_owned(),
            _ => translations.join(lang.code()).join(name),
        });
        let all = folders.each_ref().map(|folder| read_folder(folder));
        for (messages, folder) in all.iter().zip(&folders) {
            for id in messages.keys().chain(all[0].keys()) {
                let [here, english] =
                    [messages, &all[0]].map(|messages| Some(&messages.get(id)?.variables));
                assert!(
                    here == english,
                    "{folder:?}: `{id}` is missing, extra, or has other variables"
                );
            }
        }
        Self(all.into())
    }

    /// A message that has no variables.
    pub fn text(&self, lang: Lang, id: &str) -> Option<&str> {
        let message = self.0[lang as usize].get(id)?;
        message.values.is_empty().then_some(&message.template)
    }

    fn to_code(&self) -> String {
        let (mut declarations, mut definitions) = (String::new(), String::new());
        for (id, english) in &self.0[0] {
            let mut signature = format!("fn {}(self", id.replace('-', "_"));
            for name in arguments(id, english) {
                let counts = self.0.iter().any(|messages| messages[id].counts.contains(name));
                let kind = if counts { "u32" } else { "impl std::fmt::Display" };
                write!(signature, ", {name}: {kind}").unwrap();
            }
            let is_plain = english.variables.is_empty();
            signature += if is_plain { ") -> &'static str" } else { ") -> String" };
            writeln!(declarations, "{signature};").unwrap();
            writeln!(definitions, "{signature} {{ match self {{").unwrap();
            for (messages, lang) in self.0.iter().zip(Lang::ALL) {
                let message = &messages[id];
                let text =
                    if is_plain { format!("{:?}", message.template) } else { message.to_code() };
                writeln!(definitions, "Self::{lang:?} => {text},").unwrap();
            }
            definitions += "} }\n";
        }
        format!(
            "pub trait Messages {{\n{declarations}}}\n\
             #[allow(clippy::all)]\nimpl Messages for mineshaft_text::Lang {{\n{definitions}}}\n"
        )
    }
}

impl Message {
    /// An expression for a `String`.
    fn to_code(&self) -> String {
        let values: Vec<String> = self.values.iter().map(|value| format!("&{value}")).collect();
        format!("mineshaft_text::fill({:?}, &[{}])", self.template, values.join(", "))
    }

    /// `None` if the pattern uses more than variables and plural forms.
    fn of(pattern: &Pattern<&str>) -> Option<Self> {
        let mut message = Self::default();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => message.template.push_str(value),
                PatternElement::Placeable { expression } => {
                    let placeholder = ('\0'..'\t').nth(message.values.len())?;
                    message.template.push(placeholder);
                    let value = message.value(expression)?;
                    message.values.push(value);
                }
            }
        }
        Some(message)
    }

    fn value(&mut self, expression: &Expression<&str>) -> Option<String> {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        let InlineExpression::VariableReference { id } = inline else { return None };
        let name = id.name.to_owned();
        self.variables.insert(name.clone());
        let Expression::Select { variants, .. } = expression else { return Some(name) };

        self.counts.insert(name.clone());
        let (mut arms, mut default) = (String::new(), String::new());
        for variant in variants {
            let form = Self::of(&variant.value)?;
            let text = form.to_code();
            self.variables.extend(form.variables);
            self.counts.extend(form.counts);
            match variant.key {
                _ if variant.default => default = text,
                VariantKey::NumberLiteral { value } => write!(arms, "{value} => {text}, ").unwrap(),
                VariantKey::Identifier { name: "one" } => write!(arms, "1 => {text}, ").unwrap(),
                VariantKey::Identifier { .. } => return None,
            }
        }
        Some(format!("match {name} {{ {arms}_ => {default} }}"))
    }
}

fn arguments<'a>(id: &str, message: &'a Message) -> Vec<&'a String> {
    // A lone variable is never compared, and so needs no comment.
    let mut names: Vec<_> = message.variables.iter().collect();
    names.sort_by_key(|&name| {
        let place = message.declared.iter().position(|declared| declared == name);
        place.unwrap_or_else(|| panic!("`{id}` needs ${name} in the comment above it"))
    });
    names
}

fn read_folder(folder: &Path) -> BTreeMap<String, Message> {
    println!("cargo::rerun-if-changed={}", folder.display());
    let paths: io::Result<Vec<_>> =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let read = |path| fs::read_to_string(path).map(|text| text.replace('\u{feff}', "") + "\n");
    let is_fluent =
        |path: &&std::path::PathBuf| path.extension().is_some_and(|found| found == "ftl");
    let source: String = paths
        .and_then(|paths| paths.iter().filter(is_fluent).cloned().map(read).collect())
        .unwrap_or_else(|error| panic!("{folder:?}: {error}"));
    let resource = fluent_syntax::parser::parse(source.as_str())
        .unwrap_or_else(|(_, errors)| panic!("{folder:?}: {errors:?}"));
    let mut messages = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(entry) = entry else { continue };
        let id = entry.id.name;
        let message = entry.value.as_ref().and_then(Message::of).unwrap_or_else(|| {
            panic!("{folder:?}: `{id}` must be text, with only variables and plural forms")
        });
        let words =
            entry.comment.iter().flat_map(|c| &c.content).flat_map(|line| line.split([' ', ',']));
        let declared = words.filter_map(|word| word.strip_prefix('$')).map(String::from).collect();
        let earlier = messages.insert(id.to_owned(), Message { declared, ..message });
        assert!(earlier.is_none(), "{folder:?}: `{id}` stands twice");
    }
    messages
}
