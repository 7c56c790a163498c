//! Questions that come in cells, with or without a row of headings.

use super::labels::{QUESTION_MARKS, place, without_letters};
use super::{Reason, assemble};
use crate::games::split::question::Question;
use crate::sheets::table::Row;
use crate::sheets::{heading_key, is_among, is_aside, quoted};
use crate::words::{self, say};

const QUESTION_WORDS: &str =
    "question questions q prompt poll text frage fragen pregunta domanda vraag pergunta pytanie";
const ANSWER_WORDS: &str = "answer answers option options choice choices ans opt antwort reponse \
    respuesta opcion risposta antwoord resposta wrong incorrect correct";

/// What a row of headings says about the rows below it.
pub struct Columns {
    headings: Row,
    question: usize,
    answers: Vec<Heading>,
    others: Vec<usize>,
}

struct Heading {
    column: usize,
    /// `answer` in `Answer B`.
    stem: String,
    /// 1 in `Answer B` or `Option 2`.
    place: Option<usize>,
}

impl Heading {
    fn new(column: usize, cell: &str) -> Self {
        let key = heading_key(without_advice(cell));
        let (stem, last) = key.split_at(key.floor_char_boundary(key.len().saturating_sub(1)));
        let stands_apart = stem.is_empty()
            || stem.ends_with(' ')
            || (!stem.is_ascii() && last.parse::<u8>().is_ok())
            || is_among(stem, ANSWER_WORDS);
        match place(last).filter(|_| stands_apart) {
            Some(place) => Self { column, stem: stem.trim().to_owned(), place: Some(place) },
            None => Self { column, stem: key, place: None },
        }
    }

    fn says_answer(&self) -> bool {
        self.stem.split(' ').any(|word| is_among(word, ANSWER_WORDS))
    }

    fn says_question(&self) -> bool {
        let stem = self.stem.strip_suffix(" text").unwrap_or(&self.stem);
        let stem = stem.strip_prefix("the ").or(stem.strip_prefix("your ")).unwrap_or(stem);
        self.place.is_none() && is_among(stem, QUESTION_WORDS)
    }
}

pub fn is_question_word(word: &str) -> bool {
    is_among(&heading_key(word), QUESTION_WORDS)
}

/// Without the advice that a template adds, as in `Answer 3 (optional)` or `Question - max 120`.
fn without_advice(heading: &str) -> &str {
    let starts = [" (", " - ", " – "].into_iter().filter_map(|mark| heading.find(mark));
    let is_advice = |&at: &usize| heading[at..].chars().filter(|c| c.is_alphabetic()).count() > 1;
    &heading[..starts.filter(is_advice).min().unwrap_or(heading.len())]
}

impl Columns {
    /// `None` unless this row is one of headings.
    pub fn of(row: &Row) -> Option<Self> {
        let is_short = |cell: &str| without_advice(cell).len() <= 60;
        if row.filled().filter(|(_, cell)| is_short(cell)).count() < 2 {
            return None;
        }
        let all = row.filled().filter(|(_, cell)| is_short(cell));
        let mut all: Vec<_> = all.map(|(column, cell)| Heading::new(column, cell)).collect();
        let is_number = |heading: &Heading| row.cell(heading.column).contains(['#', '№']);
        let question =
            match all.iter().find(|heading| heading.says_question() && !is_number(heading)) {
                Some(heading) if !asks_something(row, heading.column) => heading.column,
                _ => forms_question_column(&all).or_else(|| unnamed_question_column(row, &all))?,
            };
        all.retain(|heading| heading.column != question);

        let worded = all.iter().filter(|heading| heading.says_answer()).count() >= 3;
        let is_answer = |heading: &Heading| {
            let is_number = row.cell(heading.column).parse::<u32>().is_ok();
            heading.says_answer() || (heading.place.is_some() && !(worded && is_number))
        };
        let enough = all.iter().filter(|heading| is_answer(heading)).count() >= 3
            || all.iter().filter(|heading| heading.place.is_some()).count() >= 2;
        // What stands before the question is about it, if there is room for answers after it.
        let leads = all.iter().filter(|heading| heading.column > question).count() >= 2;
        let (mut answers, others): (Vec<_>, Vec<_>) = all.into_iter().partition(|heading| {
            let is_about =
                (leads && heading.column < question) || is_aside(row.cell(heading.column));
            is_answer(heading) || !(enough || is_about)
        });
        if answers.iter().filter(|heading| heading.place.is_some()).count() >= 3 {
            answers.sort_by_key(|heading| heading.place.unwrap_or(usize::MAX));
        }
        let others = others.iter().map(|heading| heading.column).collect();
        Some(Self { headings: row.clone(), question, answers, others })
    }

    /// Whether the words leave no doubt that these are headings.
    pub fn is_plain(&self) -> bool {
        let is_answer = |heading: &Heading| heading.says_answer() || heading.place.is_some();
        self.names_question() && self.answers.iter().all(is_answer)
    }

    fn names_question(&self) -> bool {
        Heading::new(self.question, self.headings.cell(self.question)).says_question()
    }

    pub fn note(&self) -> Option<String> {
        if !self.names_question() {
            let (line, words) = (self.headings.line, quoted(&self.headings.words()));
            return Some(say!(sheet_taken_for_headings, line, words));
        }
        let headings = self.others.iter().map(|&column| quoted(self.headings.cell(column)));
        let headings = words::all_of(headings);
        (!headings.is_empty()).then(|| say!(sheet_columns_not_read, headings))
    }

    pub fn read(&self, row: &Row) -> Result<Question, Reason> {
        let cell = |heading: &Heading| row.cell(heading.column);
        let placed = Vec::from_iter(self.answers.iter().filter(|it| it.place.is_some()));
        // Beside "Wrong 1" and "Wrong 2", the right one is an answer like them.
        let has_key = placed.len() >= 2
            && !placed.iter().any(|it| it.stem.contains("wrong") || it.stem.contains("incorrect"));
        let mut answers: Vec<&str> = Vec::new();
        for heading in &self.answers {
            // A quiz's "Correct answer" that only points at the others is not one more.
            let is_label = |part: &str| place(&part.trim().to_lowercase()).is_some();
            let points_back = answers.contains(&cell(heading))
                || placed.iter().any(|it| cell(it) == cell(heading))
                || cell(heading).split([',', ';']).all(is_label);
            if !((has_key || answers.len() >= 3) && heading.place.is_none() && points_back) {
                answers.push(cell(heading));
            }
        }
        let unheaded = row.filled().filter(|&(column, _)| self.headings.cell(column).is_empty());
        answers
            .extend(unheaded.filter(|&(column, _)| column > self.question).map(|(_, cell)| cell));
        assemble(row.cell(self.question), &without_letters(answers))
    }
}

/// Tells `Best way to chat?, Call, Text, Visit` from headings.
fn asks_something(row: &Row, column: usize) -> bool {
    let mut before = row.filled().take_while(|&(at, _)| at < column);
    row.filled().any(|(at, cell)| at != column && cell.contains(QUESTION_MARKS))
        || before.any(|(_, cell)| cell.contains(' ') && !Heading::new(0, cell).says_answer())
            && is_among(&heading_key(row.cell(column)), "text q poll questions")
}

/// A form asks in its headings: `What is your question?, First answer, Second answer`.
fn forms_question_column(all: &[Heading]) -> Option<usize> {
    let mentions = |heading: &&Heading| {
        !heading.says_answer()
            && heading.stem.split(' ').any(|it| it.len() > 4 && is_question_word(it))
    };
    let question = all.iter().rfind(mentions)?.column;
    (all.iter().filter(|heading| heading.says_answer()).count() >= 3).then_some(question)
}

/// For headings in any language, such as `Kysymys, Vastaus 1, Vastaus 2, Vastaus 3`.
fn unnamed_question_column(row: &Row, all: &[Heading]) -> Option<usize> {
    let first = all.iter().position(|heading| heading.place == Some(0))?;
    let three = all.get(first..first + 3)?;
    let in_order = |(at, heading): (usize, &Heading)| {
        heading.place == Some(at) && heading.stem == three[0].stem
    };
    let column = three[0].column.checked_sub(1)?;
    let cell = row.cell(column);
    let is_label = three[0].says_answer() || (!cell.contains(' ') && cell.len() <= 24);
    let is_heading = is_label && !cell.contains(QUESTION_MARKS);
    (is_heading && three.iter().enumerate().all(in_order)).then_some(column)
}

/// The cell that asks, where it has answers after it and a number, a topic or a name before it.
pub fn asks_after_asides(row: &Row) -> Option<usize> {
    let (column, _) = row.filled().find(|(_, cell)| cell.contains(QUESTION_MARKS))?;
    let before = row.filled().filter(|&(at, _)| at < column).count();
    (before > 0 && row.filled().count() > before + 2).then_some(column)
}

/// The question is the cell that asks, or else comes first, perhaps after its number.
pub fn read_unheaded(row: &Row) -> Result<Question, Reason> {
    let is_number = |cell: &str| cell.trim_end_matches(['.', ')']).parse::<u32>().is_ok();
    let filled: Vec<_> = row.filled().collect();
    let asks = |cell: &str| cell.contains(QUESTION_MARKS);
    let first = match filled[..] {
        _ if let Some(column) = asks_after_asides(row) => column,
        [(_, a), (_, b), (_, c), (_, last)]
            if last.ends_with(QUESTION_MARKS)
                && [a, b, c].iter().all(|cell| !asks(cell) && cell.len() < last.len()) =>
        {
            return assemble(last, &[a, b, c]);
        }
        [(_, number), (next, _), _, _, _, ..] if is_number(number) => next,
        [(_, number), (next, cell), ..] if is_number(number) && asks(cell) => next,
        // An empty first cell before three answers: the question is what is missing.
        [(first @ 1.., cell), _, _] if !asks(cell) => first - 1,
        [(first, _), ..] => first,
        [] => return Err(Reason::NoAnswers),
    };
    let answers = row.cells[first + 1..].iter().map(String::as_str).collect();
    assemble(row.cell(first), &without_letters(answers))
}
