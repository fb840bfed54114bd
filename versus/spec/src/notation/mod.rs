//! Reads the notation into a [`Description`].
//!
//! The `lexer` gives tokens, and they make `term`s and `statement`s. The
//! `layout` declares the names, `kinds` says what each holds, `names` and
//! `rules` resolve the statements, and `bounds` works out what follows from them.

mod bounds;
mod kinds;
mod korean;
mod layout;
mod lexer;
mod line;
mod names;
mod rules;
mod statement;
mod term;

use lexer::Word;
use line::{Line, Marks, header_of};
use locale::say;
pub use statement::KEYWORDS;
use statement::{RELATIONS, Statement};

use crate::{Description, Place, Result, Signature};

const MOST_LINES: usize = 300;
const MOST_MARKS_IN_A_LINE: usize = 1000;
const MOST_STATEMENTS: usize = 1000;

const BULLETS: [&str; 8] = ["- ", "* ", "•", "·", "◦", "▪", "‣", "●"];

/// What the notation comes to.
pub enum Reading {
    Whole(Box<Description>),
    /// It still has a `?`, here: for a bound, or before a line that is in doubt.
    Draft(Place),
    /// It is only a function's name and its parameters' names.
    Bare,
}

/// The function that the notation begins with, if it does.
pub fn signature(text: &str) -> Option<Signature> {
    let mut layout = String::new();
    let mut lines = text
        .lines()
        .take(MOST_LINES)
        .map(|line| lexer::text_of(&lexer::plain(line)));
    let signature = lines.find_map(|line| {
        layout += &line;
        let is_whole = layout.contains('(')
            && layout.matches('(').count() == layout.matches(')').count();
        (is_whole || !layout.contains('(') && !layout.trim().is_empty())
            .then(|| Signature::of(&layout))
    })??;
    let calls =
        lines.find(|line| header_of(line).is_some()).unwrap_or_default();
    let methods = regex!(r"[:|] *(\w+) *\(").captures_iter(&calls);
    let methods = methods.map(|found| found[1].to_owned()).collect();
    Some(Signature { methods, ..signature })
}

pub fn parse(text: &str) -> Result<Reading> {
    let (mut lines, mut statements, mut blank) =
        (Vec::new(), Vec::<Statement>::new(), None);
    let mut unfinished = Vec::new();
    let bullets = text
        .lines()
        .filter(|line| {
            BULLETS.iter().any(|bullet| line.trim_start().starts_with(bullet))
        })
        .count();
    for (line, raw) in text.lines().enumerate() {
        let place = Place { line, column: 0 };
        if line >= MOST_LINES
            || raw.chars().count() > MOST_MARKS_IN_A_LINE
            || statements.len() > MOST_STATEMENTS
        {
            return Err(place.error(say!(
                "a description may have {MOST_LINES} lines of {MOST_MARKS_IN_A_LINE} characters, and {MOST_STATEMENTS} rules",
                "입력 설명은 {MOST_MARKS_IN_A_LINE}자짜리 {MOST_LINES}줄, 규칙 {MOST_STATEMENTS}개까지입니다",
            )));
        }
        let marks = lexer::plain(raw);
        let spaces = marks.iter().take_while(|it| it.1.is_whitespace());
        let indent =
            spaces.clone().map(|it| if it.1 == '\t' { 4 } else { 1 }).sum();
        let marks = without_bullet(&marks[spaces.count()..], line, bullets)?;
        let plain = lexer::text_of(marks);
        if plain.trim().is_empty() {
            continue;
        }
        let mut words = plain.split_whitespace();
        if words.next() == Some("?")
            && words
                .next()
                .is_none_or(|word| !word.starts_with(['≤', '<', '≥', '>']))
        {
            return Ok(Reading::Draft(blank.unwrap_or(place)));
        }
        if !is_rule(&plain, !statements.is_empty()) {
            lines.push(Line { number: line, indent, marks: marks.to_vec() });
            continue;
        }
        let tokens = lexer::tokens(marks, line)?;
        match tokens.iter().find(|token| token.is("?")) {
            Some(token) => {
                blank = blank.or(Some(token.place));
                unfinished.extend(tokens);
            }
            None => statements.extend(statement::statements(&tokens)?),
        }
    }
    if statements.is_empty() && blank.is_none() && signature(text).is_some() {
        return Ok(Reading::Bare);
    }
    // Until its rule is finished, a name among alternatives is a fixed word.
    let lacks_name = |description: &Description| {
        let is_name =
            |word: &str| description.vars.iter().any(|var| var.name == word);
        lines.iter().map(|line| lexer::text_of(&line.marks)).any(|line| {
            regex!("[A-Za-z_][A-Za-z0-9_]*").find_iter(&line).any(|word| {
                line.contains('|')
                    && !is_name(word.as_str())
                    && unfinished.iter().any(|token| token.is(word.as_str()))
            })
        })
    };
    match (describe(&lines, &statements), blank) {
        (Ok(description), Some(place)) if lacks_name(&description) => {
            Ok(Reading::Draft(place))
        }
        (Err(_), Some(place)) => Ok(Reading::Draft(place)),
        (described, _) => described.map(|it| Reading::Whole(it.into())),
    }
}

impl Description {
    /// What a whole notation describes, with the spacing that the samples have.
    pub fn of(notation: &str, samples: &[&str]) -> Option<Self> {
        let Reading::Whole(mut description) = parse(notation).ok()? else {
            return None;
        };
        description.learn_spacing(samples);
        Some(*description)
    }
}

fn describe(lines: &[Line], statements: &[Statement]) -> Result<Description> {
    let mut description = layout::declare(lines, statements)?;
    kinds::assign(&mut description, statements)?;
    rules::resolve(&mut description, statements)?;
    bounds::work_out(&mut description)?;
    Ok(description)
}

/// `bullets` is how many of all the lines seem to have one.
fn without_bullet(
    marks: &Marks,
    line: usize,
    bullets: usize,
) -> Result<&Marks> {
    let text = lexer::text_of(marks);
    let numbered =
        text.split_once(". ").filter(|it| it.0.parse::<u8>().is_ok());
    let rest = BULLETS
        .iter()
        .find_map(|it| text.strip_prefix(it))
        .or(numbered.map(|it| it.1));
    let Some(rest) =
        rest.map(str::trim_start).filter(|rest| is_rule(rest, false))
    else {
        return Ok(marks);
    };
    let rule = &marks[marks.len() - rest.chars().count()..];
    let tokens = lexer::tokens(rule, line).unwrap_or_default();
    let first = tokens.split(|token| token.is(";")).next().unwrap_or_default();
    let mut bounds = first
        .split(|token| token.is_any(&RELATIONS))
        .map(|bound| Vec::from_iter(bound.iter().map(|token| &token.word)));
    let (lower, upper) =
        (bounds.next().unwrap_or_default(), bounds.nth(1).unwrap_or_default());
    match lower[..] {
        _ if !text.starts_with("- ") => Ok(rule),
        [Word::Number(..), ..]
            if upper.starts_with(&lower)
                && upper.get(lower.len()).is_none_or(|next| {
                    matches!(next, Word::Mark("," | "-" | "."))
                }) =>
        {
            Ok(marks)
        }
        [Word::Number(3.., _), ..] | [Word::Number(..), _, ..]
            if bullets == 1 =>
        {
            let cause = say!(
                "this may be a minus or a bullet",
                "음수 부호인지 글머리표인지 알 수 없습니다"
            );
            let fix = say!(
                "drop the space after a minus, or drop a bullet",
                "음수 부호라면 뒤의 공백을, 글머리표라면 그 기호를 지우세요"
            );
            Err(Place { line, column: marks[0].0 }.error(cause).fix(fix))
        }
        _ => Ok(rule),
    }
}

/// After the first rule, a line is taken for a layout only if it repeats.
fn is_rule(line: &str, after_rules: bool) -> bool {
    let mut words = line
        .split(|it: char| !it.is_alphanumeric() && it != '_')
        .filter(|it| !it.is_empty());
    let has_keyword = words.clone().nth(1).is_some()
        && words.clone().next().is_some_and(|it| KEYWORDS.contains(&it))
        && !line.contains('[');
    let has_verb = line.contains([
        '≤', '≦', '⩽', '≥', '≧', '⩾', '≠', '<', '>', '=', '\\', '∈',
    ]) || words.any(|word| word == "matches")
        || korean::has_bound(line)
        || line.contains(" in ") && line.contains(['"', '\'', '{']);
    let is_quoted =
        line.starts_with('"') || line.contains(" | ") && !after_rules;
    header_of(line).is_none()
        && !is_quoted
        && (has_keyword || has_verb || after_rules)
}
