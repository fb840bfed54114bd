//! Learns what each name holds, and between which bounds.

use std::collections::{BTreeSet, HashMap};

use super::Draft;
use super::formula::formula;
use super::probe::{Prober, Spot, edge};
use crate::guess::layout::Spelling;
use crate::guess::rule::{RANGES, class, is_number};
use crate::guess::same;
use crate::model::VarId;
use crate::notation::KEYWORDS;

/// How far it looks for the end of a number's range, a size's and a text's. One that
/// has no end by then stays as the examples have it.
const FARTHEST: i128 = i64::MAX as i128;
const LARGEST_SIZE: i128 = 2_000_001;
const LONGEST_TEXT: i128 = 10_000_001;

/// The most words in a set, and the longest text that is learnt place by place.
const MOST_WORDS: usize = 16;
const LONGEST_FORM: usize = 20;

/// A size whose bounds the validator does not state, and its rule's place.
pub struct OpenSize {
    name: String,
    seen: [i128; 2],
    rule: usize,
}

/// The validator's own names, where it gives them.
pub fn names(prober: &Prober) -> HashMap<String, String> {
    let mut names = HashMap::<String, String>::new();
    for (var, own) in prober.fit.written() {
        let spot = prober.spots(var).pop().filter(|spot| is_number(&spot.word));
        let name = spot.and_then(|spot| spot.stated()?.name).filter(|name| {
            !KEYWORDS.contains(&&**name)
                && !regex!("^(i|j|in|sum|min|max|abs|len|count|answer|matches|lines?|times|until)$").is_match(name)
                && names.values().all(|taken| taken != name)
        });
        names.extend(name.map(|name| (own.into(), name)));
    }
    names
}

pub fn rules(prober: &Prober) -> (Vec<String>, Vec<OpenSize>) {
    let (fit, mut rules, mut open) = (prober.fit, Vec::new(), Vec::new());
    for (var, name) in fit.written() {
        let (seen, spots) = (fit.seen(var), &prober.spots(var));
        let values = seen
            .iter()
            .map(|word| word.parse().ok().filter(|_| is_number(word)))
            .collect::<Option<Vec<i128>>>();
        let name = Name { prober, var, name, spots };
        rules.push(
            match values
                .filter(|_| fit.layout.spelling(name.name) == Spelling::Words)
            {
                Some(values) => {
                    let seen = hull(values);
                    let stated = spots
                        .iter()
                        .map(|spot| spot.stated()?.whole)
                        .collect::<Option<Vec<_>>>();
                    let ends = stated.unwrap_or_else(|| {
                        match fit.layout.is_size(name.name) {
                            true => {
                                open.push(OpenSize {
                                    name: name.name.into(),
                                    seen,
                                    rule: rules.len(),
                                });
                                Vec::new()
                            }
                            false => name.ends(
                                seen,
                                [-FARTHEST, FARTHEST],
                                |word| word.parse().unwrap_or(0),
                                |_, value| value.to_string(),
                            ),
                        }
                    });
                    name.chain(name.name, seen, &ends)
                }
                None if seen.iter().all(|word| is_number(word))
                    && seen.iter().any(|word| word.contains('.')) =>
                {
                    name.decimal(&seen)
                }
                None => name.text(&seen),
            },
        );
    }
    (rules, open)
}

/// Finds a size's bounds by generating inputs of other sizes.
pub fn widen(draft: &mut Draft, OpenSize { name, seen, rule }: &OpenSize) {
    draft.rules[*rule] = format!("0 ≤ {name} ≤ {LARGEST_SIZE}");
    let accepts = |size| {
        draft.described(&[&format!("{name} = {size}")]).is_some_and(
            |description| {
                let generator = description.generator();
                let mut inputs =
                    (0..2).filter_map(|number| generator.medium(1, number, 3));
                inputs.any(|input| draft.validator.accepts(&input.text))
            },
        )
    };
    let low = edge(seen[0], seen[0].min(1), accepts);
    let high = Some(edge(seen[1], LARGEST_SIZE, accepts))
        .filter(|&high| high < LARGEST_SIZE);
    draft.rules[*rule] =
        format!("{low} ≤ {name} ≤ {}", high.unwrap_or(seen[1]));
}

fn hull(values: impl IntoIterator<Item = i128> + Clone) -> [i128; 2] {
    [values.clone().into_iter().min(), values.into_iter().max()]
        .map(|end| end.unwrap_or(1))
}

struct Name<'a> {
    prober: &'a Prober<'a>,
    var: VarId,
    name: &'a str,
    spots: &'a [Spot<'a>],
}

impl Name<'_> {
    /// At each spot, the least and the greatest `measure` that is accepted.
    fn ends(
        &self,
        seen: [i128; 2],
        farthest: [i128; 2],
        measure: impl Fn(&str) -> i128,
        spell: impl Fn(&str, i128) -> String,
    ) -> Vec<[i128; 2]> {
        let mut last = [None; 2];
        let ends = self.spots.iter().map(|spot| {
            let accepts = |value| spot.accepts(&spell(&spot.word, value));
            [(0, -1), (1, 1)].map(|(side, step)| {
                let is_same = |&end: &i128| {
                    accepts(end)
                        && (end == farthest[side] || !accepts(end + step))
                };
                let end = last[side].filter(is_same).unwrap_or_else(|| {
                    edge(measure(&spot.word), farthest[side], accepts)
                });
                last[side] = Some(end);
                if end == farthest[side] && end != 1 { seen[side] } else { end }
            })
        });
        ends.collect()
    }

    /// The bounds on a `subject` that has these ends at the spots.
    fn chain(
        &self,
        subject: &str,
        seen: [i128; 2],
        ends: &[[i128; 2]],
    ) -> String {
        let widest = hull(ends.iter().flatten().copied().chain(seen));
        let [low, high] = [0, 1].map(|side| {
            let bounds = Vec::from_iter(ends.iter().map(|ends| ends[side]));
            let formula = formula(self.prober, self.var, self.spots, &bounds);
            formula
                .filter(|text| text.parse::<i128>().is_err())
                .unwrap_or(widest[side].to_string())
        });
        format!("{low} ≤ {subject} ≤ {high}")
    }

    fn decimal(&self, seen: &[String]) -> String {
        let places = seen
            .iter()
            .filter_map(|word| Some(word.split_once('.')?.1.len()))
            .max()
            .unwrap_or(0);
        let stated = self
            .spots
            .iter()
            .filter_map(Spot::stated)
            .flat_map(|stated| stated.ends);
        let values = Vec::from_iter(
            seen.iter().flat_map(|word| word.parse()).chain(stated),
        );
        let [low, high] = [f64::min, f64::max]
            .map(|pick| values.iter().copied().reduce(pick).unwrap_or(0.0));
        format!("{low:.places$} ≤ {} ≤ {high:.places$}", self.name)
    }

    fn text(&self, seen: &[String]) -> String {
        let (name, words) = (self.name, BTreeSet::from_iter(seen));
        let (marks, length) =
            (self.alphabet(seen), |word: &str| word.chars().count() as i128);
        let (class_of_all, lengths) =
            (class(&marks), hull(seen.iter().map(|word| length(word))));
        let spell = |word: &str, length: i128| {
            word.replace(' ', "")
                .chars()
                .cycle()
                .take(length as usize)
                .collect()
        };
        let is_single = lengths[1] == 1
            && !self
                .spots
                .iter()
                .any(|spot| spot.accepts(&spot.word.repeat(2)));
        if is_single {
            return format!("{name} matches {class_of_all}");
        }
        let takes_others = |spot: &Spot| {
            let other: String = spot.word.chars().rev().collect();
            !words.contains(&other) && spot.accepts(&other)
        };
        if words.len() <= MOST_WORDS
            && seen.len() >= 4 * words.len()
            && !marks.contains(&'"')
            && !marks.contains(&' ')
            && !self.spots.iter().any(takes_others)
        {
            let words =
                Vec::from_iter(words.iter().map(|word| format!("\"{word}\"")));
            return format!("{name} in {{{}}}", words.join(", "));
        }
        if let Some(length) = same(seen.iter().map(String::len))
            .filter(|&length| length <= LONGEST_FORM && seen.len() > MOST_WORDS)
        {
            let places = (0..length).map(|at| {
                class(
                    &seen
                        .iter()
                        .filter_map(|word| word.chars().nth(at))
                        .collect(),
                )
            });
            return format!("{name} matches {}", places.collect::<String>());
        }
        let mut in_words = marks.clone();
        let pattern = if in_words.remove(&' ') {
            format!("{0}+(\\x20{0}+)*", class(&in_words))
        } else if class_of_all == "[0-9]"
            && seen.iter().all(|word| word == "0" || !word.starts_with('0'))
        {
            if words.contains(&"0".to_owned()) {
                "(0|[1-9][0-9]*)"
            } else {
                "[1-9][0-9]*"
            }
            .into()
        } else {
            class_of_all + "+"
        };
        let ends = self.ends(lengths, [1, LONGEST_TEXT], length, spell);
        format!(
            "{name} matches {pattern}; {}",
            self.chain(&format!("len({name})"), lengths, &ends)
        )
    }

    /// The characters that were seen, and those of their like that are accepted.
    fn alphabet(&self, seen: &[String]) -> BTreeSet<char> {
        let mut marks =
            BTreeSet::from_iter(seen.iter().flat_map(|word| word.chars()));
        for range in RANGES {
            let is_like = |mark| range.contains(&mark);
            if let Some(spot) =
                self.spots.iter().find(|spot| spot.word.contains(is_like))
            {
                let accepts = |mark: &char| {
                    !marks.contains(mark)
                        && spot.accepts(&spot.word.replacen(
                            is_like,
                            &mark.to_string(),
                            1,
                        ))
                };
                marks.extend(Vec::from_iter(range.clone().filter(accepts)));
            }
        }
        marks
    }
}
