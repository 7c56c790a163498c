//! Questions that come in cells, with or without a row of headings.

use super::typed::{self, QUESTION_MARKS};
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
        let key = heading_key(cell);
        let (stem, last) = key.split_at(key.floor_char_boundary(key.len().saturating_sub(1)));
        let stands_apart = stem.is_empty() || stem.ends_with(' ') || is_among(stem, ANSWER_WORDS);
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

fn place(label: &str) -> Option<usize> {
    let find = |labels: &str| labels.find(label).filter(|_| label.len() == 1);
    find("abcdefgh").or_else(|| find("12345678"))
}

impl Columns {
    /// `None` unless this row is one of headings.
    pub fn of(row: &Row) -> Option<Self> {
        let is_short = |cell: &str| cell.len() <= 60;
        if row.filled().filter(|(_, cell)| is_short(cell)).count() < 2 {
            return None;
        }
        let all = row.filled().filter(|(_, cell)| is_short(cell));
        let mut all: Vec<_> = all.map(|(column, cell)| Heading::new(column, cell)).collect();
        let question = match all.iter().find(|heading| heading.says_question()) {
            Some(heading) if !asks_something(row, heading.column) => heading.column,
            _ => unnamed_question_column(row, &all)?,
        };
        all.retain(|heading| heading.column != question);

        let worded = all.iter().filter(|heading| heading.says_answer()).count() >= 3;
        let is_answer = |heading: &Heading| {
            let is_number = row.cell(heading.column).parse::<u32>().is_ok();
            heading.says_answer() || (heading.place.is_some() && !(worded && is_number))
        };
        let enough = all.iter().filter(|heading| is_answer(heading)).count() >= 3;
        let (mut answers, others): (Vec<_>, Vec<_>) = all.into_iter().partition(|heading| {
            is_answer(heading) || !(enough || is_aside(row.cell(heading.column)))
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
        let mut answers: Vec<&str> = Vec::new();
        for heading in &self.answers {
            let cell = row.cell(heading.column);
            // A quiz's "Correct answer" that only points at one of the three is not a fourth.
            let points_back = answers.contains(&cell) || place(&cell.to_lowercase()).is_some();
            if !(answers.len() >= 3 && heading.place.is_none() && points_back) {
                answers.push(cell);
            }
        }
        let unheaded = row.filled().filter(|&(column, _)| self.headings.cell(column).is_empty());
        answers
            .extend(unheaded.filter(|&(column, _)| column > self.question).map(|(_, cell)| cell));
        assemble(row.cell(self.question), &typed::without_letters(answers))
    }
}

/// Tells `Best way to chat?, Call, Text, Visit` from headings.
fn asks_something(row: &Row, column: usize) -> bool {
    let mut before = row.filled().take_while(|&(at, _)| at < column);
    row.filled().any(|(at, cell)| at != column && cell.contains(QUESTION_MARKS))
        || before.any(|(_, cell)| cell.contains(' ') && !Heading::new(0, cell).says_answer())
            && is_among(&heading_key(row.cell(column)), "text q poll questions")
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

/// The question comes first, perhaps after its number, unless only the last cell asks.
pub fn read_unheaded(row: &Row) -> Result<Question, Reason> {
    let is_number = |cell: &str| cell.trim_end_matches(['.', ')']).parse::<u32>().is_ok();
    let filled: Vec<_> = row.filled().collect();
    let asks = |cell: &str| cell.contains(QUESTION_MARKS);
    let first = match filled[..] {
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
    assemble(row.cell(first), &typed::without_letters(answers))
}
