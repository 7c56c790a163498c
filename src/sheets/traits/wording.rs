//! A first wording for the question about a column. Its owner can change it in the editor.

use crate::faces::phrase::Phrase;
use crate::sheets::is_among;

const VERBS: &str = "have wear like love live play own drive speak work go eat drink ride know";
const WORN: &str = "hat cap tie scarf necklace bow helmet hoodie watch headband earring";
const WORN_PLURAL: &str = "glasses sunglasses spectacles earrings lipstick jewellery makeup braces";
const OWNED: &str =
    "beard moustache mustache goatee ponytail fringe nose mouth smile tattoo pet dog cat";
const ADJECTIVES: &str = "bald tall short old young male female married retired blond blonde \
    smiling happy left-handed vegetarian ginger";
const PEOPLE: [(&str, &str); 11] = [
    ("man", "men"),
    ("woman", "women"),
    ("child", "children"),
    ("boy", "boys"),
    ("girl", "girls"),
    ("kid", "kids"),
    ("baby", "babies"),
    ("adult", "adults"),
    ("parent", "parents"),
    ("grandparent", "grandparents"),
    ("cousin", "cousins"),
];

/// `name` is in lower case.
pub fn guess(name: &str, has_values: bool) -> Phrase {
    if has_values { one_of_several(name) } else { yes_or_no(name) }
}

/// Whether this trait's words are never proper names.
pub fn has_plain_values(name: &str) -> bool {
    name.split(' ').any(|word| is_among(word, "hair eye eyes colour color gender sex size"))
}

fn one_of_several(name: &str) -> Phrase {
    let bare = name.trim_end_matches(" colour").trim_end_matches(" color");
    match bare {
        "hair" | "hair length" | "hair style" => Phrase::Does("have {} hair".into()),
        "eye" | "eyes" => Phrase::Does("have {} eyes".into()),
        "city" | "town" | "country" | "home" | "lives" => Phrase::Does("live in {}".into()),
        "gender" | "sex" => is("{}"),
        _ => match as_verb(name) {
            Some(doing) => Phrase::Does(format!("{doing} {{}}")),
            None => Phrase::Does(format!("have {{}} for {name}")),
        },
    }
}

fn yes_or_no(name: &str) -> Phrase {
    let stated = name.strip_prefix("is ");
    let noun = stated.unwrap_or(name);
    let noun = noun.strip_prefix("a ").or(noun.strip_prefix("an ")).unwrap_or(noun);
    if let Some((one, both)) = PEOPLE.iter().find(|(one, _)| *one == noun) {
        return Phrase::Is { one: with_article(one), both: (*both).to_owned() };
    }
    let thing = name.strip_prefix("has ").or(name.strip_prefix("wears ")).unwrap_or(name);
    let last = thing.rsplit(' ').next().unwrap_or(thing);
    let has_article = thing.starts_with("a ") || thing.starts_with("an ");
    let is_verb = as_verb(thing).is_some();
    match (stated, as_verb(name)) {
        (Some(what), _) => is(what),
        _ if is_among(name, ADJECTIVES) => is(name),
        _ if is_among(last, WORN) && !has_article && !is_verb => {
            Phrase::Does(format!("wear {}", with_article(thing)))
        }
        _ if is_among(last, OWNED) && !has_article && !is_verb => {
            Phrase::Does(format!("have {}", with_article(thing)))
        }
        (_, Some(doing)) => Phrase::Does(doing),
        _ if is_among(last, WORN_PLURAL) => Phrase::Does(format!("wear {name}")),
        _ if last == "hair" || last.ends_with('s') => Phrase::Does(format!("have {name}")),
        _ => Phrase::Does(format!("count as “{name}”")),
    }
}

/// "play chess" for `plays chess`.
fn as_verb(name: &str) -> Option<String> {
    let (first, rest) = name.split_at(name.find(' ').unwrap_or(name.len()));
    let verb = match first {
        "has" => "have",
        "goes" => "go",
        "can" => "know how to",
        _ => Some(first.strip_suffix('s').unwrap_or(first)).filter(|verb| is_among(verb, VERBS))?,
    };
    Some(format!("{verb}{rest}"))
}

fn is(what: &str) -> Phrase {
    Phrase::Is { one: what.to_owned(), both: what.to_owned() }
}

fn with_article(noun: &str) -> String {
    let article = if noun.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" };
    format!("{article} {noun}")
}
