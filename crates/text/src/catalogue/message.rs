//! One message in one language, from Fluent to its [template](crate::template).

use std::collections::BTreeSet;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

use crate::template::{AFTER_CONDITIONS, BETWEEN_FORMS};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Default)]
pub struct Message {
    /// The first whose conditions hold applies.
    forms: Vec<Form>,
    pub variables: BTreeSet<String>,
    /// The variables that choose a plural form.
    pub counts: BTreeSet<String>,
    /// The `$names` in its comment. They fix the order of the arguments, whatever the wording.
    declared: Vec<String>,
}

#[derive(Clone, Default)]
struct Form {
    /// Each is a variable, and the number or the plural form that it must have.
    conditions: Vec<(String, String)>,
    parts: Vec<Part>,
}

#[derive(Clone)]
enum Part {
    Text(String),
    Variable(String),
}

/// The messages of a file, with their ids.
pub fn parse(source: &str) -> Result<Vec<(String, Message)>, String> {
    let source = source.trim_start_matches('\u{feff}');
    let resource =
        fluent_syntax::parser::parse(source).map_err(|(_, errors)| format!("{errors:?}"))?;
    let mut messages = Vec::new();
    for entry in &resource.body {
        let Entry::Message(entry) = entry else { continue };
        let id = entry.id.name;
        let mut message = Message::default();
        let forms = entry.value.as_ref().and_then(|pattern| message.forms_of(pattern));
        message.forms =
            forms.ok_or(format!("`{id}` must be text, with only variables and plural forms"))?;
        let lines = entry.comment.iter().flat_map(|comment| &comment.content);
        let words = lines.flat_map(|line| line.split([' ', ',']));
        message.declared =
            words.filter_map(|word| word.strip_prefix('$')).map(String::from).collect();
        messages.push((id.to_owned(), message));
    }
    Ok(messages)
}

impl Message {
    /// The variables, in the order of the method's arguments.
    pub fn arguments(&self, id: &str) -> Vec<&String> {
        assert!(self.variables.len() <= 9, "`{id}` has too many variables");
        // A lone variable is never compared, and so needs no comment.
        let mut names = Vec::from_iter(&self.variables);
        names.sort_by_key(|&name| {
            let place = self.declared.iter().position(|declared| declared == name);
            place.unwrap_or_else(|| panic!("`{id}` needs ${name} in the comment above it"))
        });
        names
    }

    pub fn compile(&self, arguments: &[&String]) -> String {
        let index =
            |name| arguments.iter().position(|&argument| argument == name).expect("it is checked");
        let mut text = String::new();
        for (number, form) in self.forms.iter().enumerate() {
            if number > 0 {
                text.push(BETWEEN_FORMS);
            }
            if !form.conditions.is_empty() {
                let conditions =
                    form.conditions.iter().map(|(name, key)| format!("{}={key}", index(name)));
                text += &Vec::from_iter(conditions).join(",");
                text.push(AFTER_CONDITIONS);
            }
            for part in &form.parts {
                match part {
                    Part::Text(part) => text += part,
                    Part::Variable(name) => text.push(char::from(index(name) as u8)),
                }
            }
        }
        text
    }

    /// `None` if the pattern uses more than variables and plural forms.
    fn forms_of(&mut self, pattern: &Pattern<&str>) -> Option<Vec<Form>> {
        let mut forms = vec![Form::default()];
        for element in &pattern.elements {
            let endings = match element {
                PatternElement::TextElement { value } => {
                    vec![Form::of(Part::Text((*value).into()))]
                }
                PatternElement::Placeable { expression } => self.forms_of_expression(expression)?,
            };
            forms = forms
                .iter()
                .flat_map(|form| endings.iter().map(|ending| form.then(ending)))
                .collect();
        }
        Some(forms)
    }

    fn forms_of_expression(&mut self, expression: &Expression<&str>) -> Option<Vec<Form>> {
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        let InlineExpression::VariableReference { id } = inline else { return None };
        let name = id.name.to_owned();
        self.variables.insert(name.clone());
        let Expression::Select { variants, .. } = expression else {
            return Some(vec![Form::of(Part::Variable(name))]);
        };
        self.counts.insert(name.clone());
        let mut variants = Vec::from_iter(variants);
        variants.sort_by_key(|variant| variant.default);
        let mut forms = Vec::new();
        for variant in variants {
            let key = match variant.key {
                VariantKey::NumberLiteral { value } => value,
                VariantKey::Identifier { name } => {
                    PLURAL_FORMS.into_iter().find(|&form| form == name)?
                }
            };
            let mut chosen = Form::default();
            if !variant.default {
                chosen.conditions.push((name.clone(), key.into()));
            }
            forms.extend(self.forms_of(&variant.value)?.iter().map(|form| chosen.then(form)));
        }
        Some(forms)
    }
}

impl Form {
    fn of(part: Part) -> Self {
        Self { conditions: Vec::new(), parts: vec![part] }
    }

    fn then(&self, next: &Form) -> Form {
        Form {
            conditions: [&self.conditions[..], &next.conditions].concat(),
            parts: [&self.parts[..], &next.parts].concat(),
        }
    }
}
