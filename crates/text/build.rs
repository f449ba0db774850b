//! Compiles the Fluent catalogues into methods of `Lang`. A missing message or a mismatched
//! variable fails the build, and the page carries no Fluent runtime.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::{env, fs, io, path::Path};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

/// The `Lang` variant and the folder of each language. The first is the reference.
const LANGUAGES: [(&str, &str); 2] = [("En", "locales/en"), ("Zh", "locales/zh")];

/// One message in one language.
#[derive(Default)]
struct Message {
    /// A Rust expression for the text.
    code: String,
    variables: BTreeSet<String>,
    /// The variables that choose a plural form, and so must be numbers.
    counts: BTreeSet<String>,
    /// The `$names` in its comment. They fix the order of the arguments, whatever the wording.
    declared: Vec<String>,
}

fn main() {
    println!("cargo::rerun-if-changed=locales");
    let catalogues = LANGUAGES.map(|(_, folder)| read_catalogue(folder));
    for (catalogue, (_, folder)) in catalogues.iter().zip(LANGUAGES) {
        for id in catalogue.keys().chain(catalogues[0].keys()) {
            let [here, reference] =
                [catalogue, &catalogues[0]].map(|all| all.get(id).map(|m| &m.variables));
            assert!(
                here == reference,
                "{folder}: `{id}` is missing, extra, or has other variables"
            );
        }
    }

    let mut code = String::from("impl Lang {\n");
    for (id, reference) in &catalogues[0] {
        write!(code, "pub fn {}(self", id.replace('-', "_")).unwrap();
        for name in arguments(id, reference) {
            let counts = catalogues.iter().any(|catalogue| catalogue[id].counts.contains(name));
            write!(code, ", {name}: {}", if counts { "u32" } else { "impl Display" }).unwrap();
        }
        let returns = if reference.variables.is_empty() { "&'static str" } else { "String" };
        writeln!(code, ") -> {returns} {{ match self {{").unwrap();
        for (catalogue, (variant, _)) in catalogues.iter().zip(LANGUAGES) {
            writeln!(code, "Lang::{variant} => {},", catalogue[id].code).unwrap();
        }
        code.push_str("} }\n");
    }
    code.push_str("}\n");
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("messages.rs"), code).unwrap();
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

fn read_catalogue(folder: &str) -> BTreeMap<String, Message> {
    let read = |entry: io::Result<fs::DirEntry>| {
        fs::read_to_string(entry?.path()).map(|text| text.replace('\u{feff}', "") + "\n")
    };
    let source: String = fs::read_dir(folder)
        .and_then(|entries| entries.map(read).collect())
        .unwrap_or_else(|error| panic!("{folder}: {error}"));
    let resource = fluent_syntax::parser::parse(source.as_str())
        .unwrap_or_else(|(_, errors)| panic!("{folder}: {errors:?}"));
    let mut messages = BTreeMap::new();
    for entry in &resource.body {
        let Entry::Message(entry) = entry else { continue };
        let id = entry.id.name;
        let pattern =
            entry.value.as_ref().unwrap_or_else(|| panic!("{folder}: `{id}` has no text"));
        let words =
            entry.comment.iter().flat_map(|c| &c.content).flat_map(|line| line.split([' ', ',']));
        let declared = words.filter_map(|word| word.strip_prefix('$')).map(String::from).collect();
        let mut message = Message { declared, ..Message::default() };
        message.code = compile(pattern, &mut message).unwrap_or_else(|| {
            panic!("{folder}: `{id}` uses more than variables and plural selectors")
        });
        assert!(messages.insert(id.to_owned(), message).is_none(), "{folder}: `{id}` stands twice");
    }
    messages
}

/// Returns a `&str` expression for plain text, else a `String` one.
fn compile(pattern: &Pattern<&str>, message: &mut Message) -> Option<String> {
    let (mut template, mut arguments) = (String::new(), String::new());
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => template.push_str(value),
            PatternElement::Placeable { expression } => {
                template.push_str("{}");
                write!(arguments, ", {}", compile_expression(expression, message)?).unwrap();
            }
        }
    }
    Some(if arguments.is_empty() {
        format!("{template:?}")
    } else {
        format!("format!({template:?}{arguments})")
    })
}

fn compile_expression(expression: &Expression<&str>, message: &mut Message) -> Option<String> {
    let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
    let InlineExpression::VariableReference { id } = inline else { return None };
    let name = id.name.to_owned();
    message.variables.insert(name.clone());
    let Expression::Select { variants, .. } = expression else { return Some(name) };

    message.counts.insert(name.clone());
    let (mut arms, mut default) = (String::new(), String::new());
    for variant in variants {
        let text = format!("String::from({})", compile(&variant.value, message)?);
        match variant.key {
            _ if variant.default => default = text,
            VariantKey::NumberLiteral { value } => write!(arms, "{value} => {text}, ").unwrap(),
            VariantKey::Identifier { name: "one" } => write!(arms, "1 => {text}, ").unwrap(),
            VariantKey::Identifier { .. } => return None,
        }
    }
    Some(format!("match {name} {{ {arms}_ => {default} }}"))
}
