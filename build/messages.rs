//! Declares each English message as a struct with a field for each of its arguments.
//!
//! `say!` builds that struct, so the compiler refuses a wrong id or argument, and reports a
//! message that nothing says as dead code.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const FOLDER: &str = "assets/words/en";
/// The phone page's script says these, so tsc checks them in place of the compiler.
const PAGE_FILE: &str = "phone-page.ftl";

pub fn declare(out: &Path) -> Result<(), String> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let entries = fs::read_dir(FOLDER).map_err(|error| format!("{FOLDER}: {error}"))?;
    let mut files: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
    files.retain(|file| file.extension().is_some_and(|ending| ending == "ftl"));
    files.sort();
    let (mut all_text, mut structs) = (String::new(), String::new());
    for file in files {
        let at_file = |cause: String| format!("{}: {cause}", file.display());
        let text = fs::read_to_string(&file).map_err(|error| at_file(error.to_string()))?;
        let messages = messages_in(&text).map_err(at_file)?;
        if file.ends_with(PAGE_FILE) {
            let rows = messages
                .iter()
                .map(|(id, names)| format!("({id:?}, &{:?})", Vec::from_iter(names)));
            let rows = rows.collect::<Vec<_>>().join(", ");
            let _ = writeln!(structs, "pub const FOR_PAGE: &[(&str, &[&str])] = &[{rows}];");
        } else {
            for (id, names) in messages {
                let fields: String =
                    names.iter().map(|name| format!("pub {name}: Given, ")).collect();
                let _ = writeln!(structs, "pub struct {id} {{ {fields}}}");
            }
        }
        all_text += &text;
        all_text += "\n";
    }
    let write = |name, text| fs::write(out.join(name), text).map_err(|error| error.to_string());
    write("en.ftl", all_text)?;
    write("messages.rs", structs)
}

/// Each message’s id and arguments.
fn messages_in(text: &str) -> Result<Vec<(&str, BTreeSet<&str>)>, String> {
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
