//! Learns a description from legal inputs and a validator.
//!
//! The inputs give the layout. Changing one value at a time gives the `bounds`,
//! and a `formula` where they hang on other values. Then inputs are generated,
//! and `rules` are added until the validator stops turning them down.

mod bounds;
mod formula;
mod probe;
mod rules;
#[cfg(test)]
mod tests;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use probe::Prober;
use serde::{Deserialize, Serialize};

use crate::guess::layout::Layout;
use crate::guess::{Fit, fits};
use crate::{Description, Generated};

/// Longer examples are used only where there are too few others.
const SHORT_BYTES: usize = 3000;
const MOST_BYTES: usize = 200_000;
const FEWEST_EXAMPLES: usize = 5;

const MOST_LAYOUTS: usize = 3;
const MOST_QUESTIONS: usize = 6000;

/// How many inputs a description is tried on, and the shares of them, in
/// percent, that must be legal for it to be of use and to be enough.
const TRIED: usize = 72;
const USEFUL: usize = 10;
const ENOUGH: usize = 90;

/// By how much a less likely layout must do better.
const MARGIN: usize = 25;

#[derive(Serialize, Deserialize)]
pub struct Learnt {
    pub notation: String,
    /// Whether nearly all of its small inputs are legal.
    pub is_close: bool,
    /// Legal inputs that show which arrays are written with spaces.
    pub samples: Vec<String>,
}

impl Learnt {
    pub fn description(&self) -> Option<Description> {
        Description::of(
            &self.notation,
            &Vec::from_iter(self.samples.iter().map(String::as_str)),
        )
    }
}

/// `ask` gives the validator's complaint about an input, if it has one.
pub fn learn(
    examples: &[&str],
    ask: &dyn Fn(&str) -> Option<String>,
) -> Option<Learnt> {
    let mut examples = examples.to_vec();
    examples.sort_by_key(|example| example.len());
    let short =
        examples.iter().filter(|example| example.len() <= SHORT_BYTES).count();
    examples.truncate(short.max(FEWEST_EXAMPLES));
    examples.retain(|example| example.len() <= MOST_BYTES);
    let validator =
        &Validator { ask, asked: Cell::new(0), known: RefCell::default() };
    examples.retain(|example| validator.accepts(example));
    let mut best = None::<(usize, Draft)>;
    for fit in fits(&examples).take(MOST_LAYOUTS) {
        let Some((percent, draft)) = Draft::learn(fit, &examples, validator)
        else {
            continue;
        };
        best = best
            .filter(|(other, _)| other + MARGIN >= percent)
            .or(Some((percent, draft)));
        if percent >= ENOUGH {
            break;
        }
    }
    let (percent, mut draft) =
        best.filter(|(percent, _)| *percent >= USEFUL)?;
    rules::add_for_largest(&mut draft);
    Some(Learnt {
        notation: draft.notation(&[]),
        is_close: percent >= ENOUGH,
        samples: draft
            .longest()
            .iter()
            .map(|&example| example.into())
            .collect(),
    })
}

struct Validator<'a> {
    ask: &'a dyn Fn(&str) -> Option<String>,
    asked: Cell<usize>,
    known: RefCell<HashMap<String, Option<String>>>,
}

impl Validator<'_> {
    /// Once it has been asked too much, everything counts as refused.
    fn complaint(&self, input: &str) -> Option<String> {
        if let Some(known) = self.known.borrow().get(input) {
            return known.clone();
        }
        let query_limit_reached =
            self.asked.replace(self.asked.get() + 1) >= MOST_QUESTIONS;
        let complaint = if query_limit_reached {
            Some(String::new())
        } else {
            (self.ask)(input)
        };
        if input.len() <= SHORT_BYTES {
            self.known.borrow_mut().insert(input.into(), complaint.clone());
        }
        complaint
    }

    fn accepts(&self, input: &str) -> bool {
        self.complaint(input).is_none()
    }
}

/// A description, as far as it has been learnt.
struct Draft<'a> {
    layout: Layout,
    rules: Vec<String>,
    examples: &'a [&'a str],
    validator: &'a Validator<'a>,
}

impl<'a> Draft<'a> {
    /// With the share of its inputs that are legal.
    fn learn(
        fit: Fit,
        examples: &'a [&'a str],
        validator: &'a Validator<'a>,
    ) -> Option<(usize, Self)> {
        let names = bounds::names(&Prober { fit: &fit, examples, validator });
        let fit = &Fit::new(fit.layout.renamed(names), fit.cost, examples)
            .unwrap_or(fit);
        let (rules, open_sizes) =
            bounds::rules(&Prober { fit, examples, validator });
        let mut draft =
            Self { layout: fit.layout.clone(), rules, examples, validator };
        let percent = rules::add_needed(&mut draft, fit)?;
        open_sizes.iter().for_each(|size| bounds::widen(&mut draft, size));
        Some((percent, draft))
    }

    fn notation(&self, more: &[&str]) -> String {
        let rules =
            self.rules.iter().map(String::as_str).chain(more.iter().copied());
        rules
            .fold(self.layout.lines().join("\n"), |all, rule| all + "\n" + rule)
    }

    /// Only a longer example shows whether an array's values touch.
    fn longest(&self) -> &[&str] {
        &self.examples[self.examples.len().saturating_sub(3)..]
    }

    fn described(&self, more: &[&str]) -> Option<Description> {
        Description::of(&self.notation(more), self.longest())
    }

    /// Some of its small inputs: those that are legal, and the others.
    fn tried(&self) -> Option<(Vec<String>, Vec<String>)> {
        let description = self.described(&[])?;
        let generator = description.generator();
        let inputs = (0..TRIED).filter_map(|number| match number % 6 {
            5 => generator.medium(1, number, 30),
            _ => generator.small(1, number + 4),
        });
        Some(
            inputs
                .map(|Generated { text, .. }| text)
                .partition(|text| self.validator.accepts(text)),
        )
    }
}
