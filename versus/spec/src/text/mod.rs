//! An input as text: lines for standard input, or a JSON value for each of a
//! function's arguments.

mod arguments;
mod lines;
mod tree;
mod write;

use locale::{particle, say};

use crate::check::Breach;
use crate::expr::Expr;
use crate::input::{Input, Value};
use crate::model::{AxisId, Form, Kind, MOST_VALUES, Role, VarId};
use crate::view::View;
use crate::{Description, Error, Place, Result};

/// The most arrays whose spacing is tried both ways.
const MOST_SPACINGS: usize = 4;

/// An input that is being read.
struct Reading<'a> {
    description: &'a Description,
    input: Input,
    path: Vec<usize>,
    /// A value whose place is wanted, and that place once it is passed.
    sought: Option<(VarId, Vec<usize>)>,
    found: Place,
}

impl Description {
    /// Reads an input and checks it. An error's place is in `text`.
    pub fn read(&self, text: &str) -> Result<Input> {
        let mut input = self.parse(text, None)?.input;
        let Err(Breach { rule, at }) = self.check(&mut input) else {
            return Ok(input);
        };
        let mut error = self
            .parse(text, at.clone())?
            .found
            .error(self.breach(&input, rule, at));
        if let Some(fix) = lost_superscript(&rule.text) {
            error = error.fix(fix);
        }
        Err(error.breaking(rule.place))
    }

    /// Where one of its values stands in a text.
    pub(crate) fn place_of(
        &self,
        text: &str,
        var: VarId,
        path: &[usize],
    ) -> Option<Place> {
        Some(self.parse(text, Some((var, path.into()))).ok()?.found)
    }

    fn parse(
        &self,
        text: &str,
        sought: Option<(VarId, Vec<usize>)>,
    ) -> Result<Reading<'_>> {
        // A length or a total is shown at the value that it is of.
        let sought = sought.map(|(var, path)| match self.vars[var].role {
            Role::Length(of) | Role::Total(_, of) => (of, path),
            _ => (var, path),
        });
        let reading = Reading {
            description: self,
            input: Input::empty(self),
            path: Vec::new(),
            sought,
            found: Place::default(),
        };
        match self.function {
            Some(_) => arguments::read(reading, text),
            None => lines::read(reading, text),
        }
    }

    fn breach(
        &self,
        input: &Input,
        rule: &crate::model::Rule,
        at: Option<(VarId, Vec<usize>)>,
    ) -> String {
        let (text, path) = (&rule.text, at.map(|it| it.1).unwrap_or_default());
        let mut values = Vec::new();
        if let crate::model::Test::Compare(comparison) = &rule.test {
            for var in comparison.vars().filter(|&it| {
                self.vars[it].role != Role::Hidden && !self.vars[it].is_text()
            }) {
                let value = path
                    .get(..self.vars[var].depth())
                    .and_then(|path| input.get(var, path).number());
                let value = value.map(|it| {
                    format!(
                        "{} = {}",
                        self.vars[var].name,
                        self.spell(var, it.into())
                    )
                });
                values.extend(value.filter(|it| !values.contains(it)));
            }
        }
        match values.join(", ").as_str() {
            "" => {
                say!("it breaks the rule {text}", "규칙에 어긋납니다: {text}")
            }
            values => say!(
                "{values} breaks the rule {text}",
                "{values}: 규칙 {text}에 어긋납니다"
            ),
        }
    }

    /// Lets the samples say which arrays are written with spaces and which
    /// without, where the usual way does not fit them.
    pub(crate) fn learn_spacing(&mut self, samples: &[&str]) {
        let is_one_mark = |var: VarId| match &self.vars[var].kind {
            Kind::Symbol(all) => all
                .iter()
                .all(|&it| self.symbols[it as usize].chars().count() == 1),
            Kind::Number { places: 0 } | Kind::NumberAmong(_) => {
                self.domains[var].low >= 0 && self.domains[var].high <= 9
            }
            _ => false,
        };
        let may_touch = |&id: &AxisId| {
            let axis = &self.axes[id];
            matches!((&axis.form, &axis.vars[..]), (Form::Array { .. }, &[var]) if is_one_mark(var) && self.vars[var].depth() == axis.depth + 1)
        };
        let arrays: Vec<_> = (0..self.axes.len())
            .filter(may_touch)
            .take(MOST_SPACINGS)
            .collect();
        let spacings = (0..1 << arrays.len()).map(|flips| {
            let mut other = self.clone();
            for (bit, &array) in arrays.iter().enumerate() {
                if let Form::Array { touching } = &mut other.axes[array].form {
                    *touching ^= flips >> bit & 1 == 1;
                }
            }
            other
        });
        // If none fits, the one that gets furthest gives the best message.
        let reach = |it: &Self| {
            samples
                .iter()
                .map(|text| {
                    it.parse(text, None)
                        .err()
                        .map_or(usize::MAX, |it| it.place.line)
                })
                .collect::<Vec<_>>()
        };
        if let Some(best) =
            spacings.rev().max_by_key(reach).filter(|_| !arrays.is_empty())
        {
            *self = best;
        }
    }
}

/// A pasted `10⁵` often arrives as `105`.
fn lost_superscript(rule: &str) -> Option<String> {
    let numbers = rule.split(|it: char| !it.is_ascii_digit());
    let mut suspects = numbers.filter_map(|it| {
        Some((it, it.strip_prefix("10")?.parse::<u8>().ok()?))
    });
    let (number, power) = suspects.find(|(number, power)| {
        (3..=18).contains(power) && *number == format!("10{power}")
    })?;
    let (number, power) =
        (particle(number, ["은", "는"]), particle(power, ["을", "를"]));
    Some(say!(
        "is {number} a pasted 10^{power}?",
        "{number} 10^{power} 붙여 넣은 것 아닌가요?"
    ))
}

impl Reading<'_> {
    fn store(&mut self, var: VarId, word: &str, place: Place) -> Result<()> {
        let description = self.description;
        let value = match &description.vars[var].kind {
            Kind::Text(_) => Some(Value::Text(word.into())),
            Kind::Symbol(_) => description
                .symbols
                .binary_search_by(|it| (**it).cmp(word))
                .ok()
                .map(|it| Value::Number(it as i64)),
            _ => {
                scaled(word, description.vars[var].places()).map(Value::Number)
            }
        };
        let value = value
            .filter(|it| description.is_of_kind(var, it))
            .ok_or_else(|| self.misfit(var, word, place))?;
        if self
            .sought
            .as_ref()
            .is_some_and(|(it, path)| *it == var && self.path.starts_with(path))
        {
            (self.found, self.sought) = (place, None);
        }
        *self.input.slot(var, &self.path) = value;
        Ok(())
    }

    fn misfit(&self, var: VarId, word: &str, place: Place) -> Error {
        let (name, word) = (
            &self.description.vars[var].name,
            word.chars().take(40).collect::<String>(),
        );
        let kind =
            particle(self.description.kind_in_words(var), ["이어야", "여야"]);
        let error = place.error(say!(
            "{name} is {kind}, but here is '{word}'",
            "{name}: {kind} 하는데 '{word}'입니다"
        ));
        match (&self.description.vars[var].kind, word.split_once('.')) {
            (Kind::Number { .. }, Some((_, digits)))
                if word.parse::<f64>().is_ok() =>
            {
                let zeros = "0".repeat(digits.len());
                error.fix(say!(
                    "give its bounds as many places, as in 0.{zeros} ≤ {name}",
                    "0.{zeros} ≤ {name}처럼 범위에도 같은 자릿수를 쓰세요"
                ))
            }
            _ => error,
        }
    }

    /// Begins a repetition, in which even no value leaves an empty list.
    fn open(&mut self, axis: AxisId) {
        for &var in &self.description.axes[axis].vars {
            *self.input.slot(var, &self.path) = Value::List(Vec::new());
        }
    }

    fn count(&self, axis: AxisId, place: Place) -> Result<usize> {
        let count = View::new(self.description, &self.input, &self.path)
            .value(&self.description.axes[axis].count);
        count
            .and_then(|it| usize::try_from(it).ok())
            .filter(|&it| it <= MOST_VALUES)
            .ok_or_else(|| {
                let count = count.unwrap_or(0);
                place.error(say!(
                    "a size comes to {count} here",
                    "여기서 크기가 {count}입니다"
                ))
            })
    }

    /// Notes how often something repeated, if no number has said so.
    fn counted(&mut self, axis: AxisId, count: usize) {
        let description = self.description;
        if let Expr::Var(var) = description.axes[axis].count
            && description.vars[var].role == Role::Counted
        {
            let slot = self
                .input
                .slot(var, &self.path[..description.vars[var].depth()]);
            if *slot == Value::Unset {
                *slot = Value::Number(count as i64);
            }
        }
    }
}

/// A decimal, as a whole number of its last place.
fn scaled(word: &str, places: u32) -> Option<i64> {
    if places == 0 {
        return word.parse().ok();
    }
    let (whole, part) = word.split_once('.').unwrap_or((word, ""));
    let (part, width) = (part.trim_end_matches('0'), places as usize);
    (part.len() <= width)
        .then(|| format!("{whole}{part:0<width$}").parse().ok())?
}
