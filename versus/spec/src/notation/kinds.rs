//! Says what each name holds: numbers, words or text.

use std::collections::BTreeSet;

use locale::say;

use super::names::Resolver;
use super::statement::Statement;
use super::term::{Form, Term};
use crate::expr::Operator;
use crate::model::{self, Kind, Role, Var, VarId};
use crate::pattern::Pattern;
use crate::view::View;
use crate::{Description, Result};

pub fn assign(
    description: &mut Description,
    statements: &[Statement],
) -> Result<()> {
    let mut listed = Vec::<(VarId, Vec<String>)>::new();
    let mut given = BTreeSet::new();
    for statement in statements {
        let (Statement::Characters(term, _)
        | Statement::Among(term, _)
        | Statement::Matches(term, ..)) = statement
        else {
            continue;
        };
        if term.name() == Some("answer")
            && Resolver::new(description).find("answer").is_none()
        {
            return Err(term.place.error(say!(
                "answer takes only comparisons, such as answer ≠ \"NO\"",
                "answer에는 answer ≠ \"NO\" 같은 비교만 쓸 수 있습니다",
            )));
        }
        let var = Resolver::new(description).whole_name(term)?;
        if !given.insert(var) {
            return Err(term.place.error(say!(
                "the values of {term} are given twice",
                "{term}의 값이 두 번 정해졌습니다"
            )));
        }
        match statement {
            Statement::Characters(_, marks) => {
                listed.push((var, characters(marks)))
            }
            Statement::Among(_, values) => {
                match values.iter().map(word).collect() {
                    Some(words) => listed.push((var, words)),
                    None => {
                        description.vars[var].kind =
                            Kind::NumberAmong(numbers(description, values)?)
                    }
                }
            }
            Statement::Matches(_, source, place) => {
                let pattern = Pattern::new(source).map_err(|why| {
                    place.error(say!(
                        "this is no regular expression: {why}",
                        "올바른 정규 표현식이 아닙니다: {why}"
                    ))
                })?;
                match pattern.as_characters() {
                    Some(marks) => listed.push((
                        var,
                        marks.iter().map(char::to_string).collect(),
                    )),
                    None => give_pattern(description, var, pattern),
                }
            }
            _ => {}
        }
        if listed.last().is_some_and(|(_, words)| {
            words.is_empty() || words.iter().any(String::is_empty)
        }) {
            return Err(term.place.error(say!(
                "a value of {term} is empty",
                "{term}의 값 중에 빈 것이 있습니다"
            )));
        }
    }
    let is_phrase = |word: &String| {
        word.chars().count() > 1 && word.contains(char::is_whitespace)
    };
    if let Some(&(var, _)) = listed
        .iter()
        .find(|it| description.function.is_none() && it.1.iter().any(is_phrase))
    {
        let Var { name, place, .. } = &description.vars[var];
        let cause = say!(
            "a word of {name} has a space in it",
            "{name}의 단어에 공백이 있습니다"
        );
        return Err(place.error(cause).fix(say!(
            "use matches, or alternatives parted by |",
            "matches나 |로 나눈 여러 형태로 쓰세요"
        )));
    }
    give_symbols(description, &listed);
    give_places(description, statements);
    Ok(())
}

/// `a-z`, `A-Z` and `0-9` or a part of one is a range. Any other `-` is itself.
fn characters(text: &str) -> Vec<String> {
    let (marks, mut all) = (text.chars().collect::<Vec<_>>(), Vec::new());
    for (at, &mark) in marks.iter().enumerate() {
        let classes = [
            char::is_ascii_digit,
            char::is_ascii_lowercase,
            char::is_ascii_uppercase,
        ];
        match (at.checked_sub(1).map(|it| marks[it]), marks.get(at + 1)) {
            (Some(first), Some(&last))
                if mark == '-'
                    && first < last
                    && classes.iter().any(|is| is(&first) && is(&last)) =>
            {
                all.extend(first..last);
            }
            _ => all.push(mark),
        }
    }
    all.iter().map(char::to_string).collect()
}

/// In a set, a word needs no quotes.
fn word(term: &Term) -> Option<String> {
    match &term.form {
        Form::Quoted(word) | Form::Name(word, _) => Some(word.clone()),
        _ => None,
    }
}

fn numbers(description: &mut Description, terms: &[Term]) -> Result<Vec<i64>> {
    let mut numbers = Vec::new();
    for term in terms {
        let is_constant = term.parts().into_iter().all(|it| word(it).is_none());
        let expr = is_constant
            .then(|| Resolver::new(description).whole_number(term))
            .transpose()?;
        let value = expr.and_then(|it| {
            View::blind(description, &[]).value(&it)?.try_into().ok()
        });
        numbers.push(value.ok_or_else(|| {
            term.place.error(say!(
                "a set holds only whole numbers, or only words in quotes",
                "집합에는 정수만 넣거나 따옴표로 묶은 단어만 넣어야 합니다",
            ))
        })?);
    }
    numbers.sort();
    numbers.dedup();
    Ok(numbers)
}

fn give_pattern(description: &mut Description, var: VarId, pattern: Pattern) {
    let own = description.vars[var].clone();
    let length = Var {
        name: format!("len({})", own.name),
        role: Role::Length(var),
        ..own
    };
    let length = description.add(length);
    description.insert_before(length, var);
    description.vars[var].kind = Kind::Text(pattern);
}

fn give_symbols(
    description: &mut Description,
    listed: &[(VarId, Vec<String>)],
) {
    let all: BTreeSet<_> =
        listed.iter().flat_map(|(_, words)| words.clone()).collect();
    description.symbols = all.into_iter().collect();
    for (var, words) in listed {
        let mut seen = BTreeSet::new();
        let places = words
            .iter()
            .flat_map(|word| description.symbols.binary_search(word));
        let places = places.map(|at| at as i64).filter(|&it| seen.insert(it));
        description.vars[*var].kind = Kind::Symbol(places.collect());

        // Characters in a row touch.
        let Some(&axis) = description.vars[*var].axes.last() else { continue };
        let axis = &mut description.axes[axis];
        if let model::Form::Array { touching } = &mut axis.form {
            *touching = axis.vars.len() == 1
                && description.function.is_none()
                && words.iter().all(|it| it.chars().count() == 1);
        }
    }
}

/// A name has as many decimal places as its bounds.
fn give_places(description: &mut Description, statements: &[Statement]) {
    let pairs = statements.iter().filter_map(|statement| match statement {
        Statement::Compare(a, _, b) => Some([(a, b), (b, a)]),
        _ => None,
    });
    for (own, other) in pairs.flatten() {
        let own = if let Form::Call(name, inner) = &own.form
            && name == "abs"
        {
            &inner[0]
        } else {
            own
        };
        let Some(var) =
            own.name().and_then(|it| Resolver::new(description).find(it))
        else {
            continue;
        };
        if let Kind::Number { places } = &mut description.vars[var].kind {
            *places = stated_places(other).max(*places);
        }
    }
}

/// A factor, as in `0.5*N`, says nothing of places.
fn stated_places(term: &Term) -> u32 {
    match &term.form {
        Form::Number(_, places) => *places,
        Form::Binary(Operator::Times, _)
            if term.parts().iter().any(|part| part.name().is_some()) =>
        {
            0
        }
        Form::Binary(_, sides) => {
            sides.iter().map(stated_places).max().unwrap_or(0)
        }
        Form::Call(_, inner) => {
            inner.iter().map(stated_places).max().unwrap_or(0)
        }
        _ => 0,
    }
}
