//! Reads which messages a Fluent file has, and which arguments each takes.

use std::collections::BTreeSet;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// Its id and its arguments.
pub type Message<'a> = (&'a str, BTreeSet<&'a str>);

pub fn messages_in(text: &str) -> Result<Vec<Message<'_>>, String> {
    let resource = fluent_syntax::parser::parse(text).map_err(|(_, errors)| {
        let line = text[..errors[0].pos.start].lines().count();
        format!("line {line}: {}", errors[0].kind)
    })?;
    let mut messages = Vec::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let pattern = message.value.ok_or(format!("{id} has no text"))?;
        let mut names = BTreeSet::new();
        find_arguments(&pattern, &mut names);
        messages.push((id, names));
    }
    Ok(messages)
}

fn find_arguments<'a>(pattern: &Pattern<&'a str>, names: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, [].as_slice()),
            Expression::Select { selector, variants } => (selector, variants.as_slice()),
        };
        if let InlineExpression::VariableReference { id } = inline {
            names.insert(id.name);
        }
        for variant in variants {
            find_arguments(&variant.value, names);
        }
    }
}
