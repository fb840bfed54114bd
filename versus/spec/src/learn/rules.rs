//! Learns the rules beyond the bounds.
//!
//! Each of the usual rules is a candidate while no legal input breaks it. The
//! one that most of the refused inputs break is added, and so on.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::probe::Stated;
use super::{Draft, TRIED};
use crate::guess::Fit;
use crate::guess::layout::Spelling;
use crate::model::VarId;

const MOST_RULES: usize = 10;

/// A name with no more values than this may be one of a set.
const FEW_VALUES: usize = 8;

/// How many of the largest inputs may be made, to find what limits them.
const MOST_LARGE: usize = 10;

/// The result is the share of its small inputs that are then legal, in percent.
pub fn add_needed(draft: &mut Draft, fit: &Fit) -> Option<usize> {
    let (first, mut candidates) = (draft.rules.len(), candidates(fit));
    let (mut legal, mut refused) = draft.tried()?;
    let mut unchecked = Vec::from_iter(
        draft.examples.iter().map(|&example| example.to_owned()),
    );
    while !refused.is_empty() && draft.rules.len() < first + MOST_RULES {
        let plain = draft.described(&[])?;
        unchecked.extend(legal.iter().cloned());
        unchecked.retain(|text| plain.read(text).is_ok());
        let mut scores = Vec::new();
        candidates.retain(|rule| {
            let description = draft.described(&[rule]);
            let holding = description.filter(|description| {
                unchecked.iter().all(|text| description.read(text).is_ok())
            });
            holding
                .inspect(|description| {
                    scores.push(
                        refused
                            .iter()
                            .filter(|text| description.read(text).is_err())
                            .count(),
                    )
                })
                .is_some()
        });
        unchecked.clear();
        let best = (0..scores.len())
            .min_by_key(|&at| Reverse(scores[at]))
            .filter(|&at| scores[at] > 0);
        let Some(best) = best else { break };
        draft.rules.push(candidates.remove(best));
        match draft
            .tried()
            .filter(|(legal, refused)| legal.len() + refused.len() >= TRIED / 2)
        {
            Some(tried) => (legal, refused) = tried,
            None => _ = draft.rules.pop(),
        }
    }
    // A later rule may have done an earlier one's work.
    for at in (first..draft.rules.len()).rev() {
        let rule = draft.rules.remove(at);
        match draft.tried().filter(|(others, _)| others.len() >= legal.len()) {
            Some((others, _)) => legal = others,
            None => draft.rules.insert(at, rule),
        }
    }
    Some(legal.len() * 100 / TRIED)
}

/// The simpler come first. Those that make no sense are not read as rules.
fn candidates(fit: &Fit) -> Vec<String> {
    let (vars, names) = (&fit.description.vars, Vec::from_iter(fit.written()));
    let mut rules = Vec::new();
    for &(first, x) in &names {
        rules.extend(on_one(fit, first, x));
        for &(second, y) in names.iter().filter(|&&(second, _)| second > first)
        {
            let (outer, inner) = (&vars[first].axes, &vars[second].axes);
            let mut forms = Vec::new();
            if inner.starts_with(outer) || outer.starts_with(inner) {
                forms.extend([
                    "# ≠ @",
                    "# ≤ @",
                    "# ≥ @",
                    "# < @",
                    "# > @",
                    "@ % # = 0",
                    "# % @ = 0",
                ]);
                forms.extend([
                    "len(#) = len(@)",
                    "len(#) ≥ len(@)",
                    "len(#) ≤ len(@)",
                    "len(@) = #",
                    "abs(@) < #",
                ]);
            }
            if inner == outer {
                forms.extend([
                    "distinct # @",
                    "simple # @",
                    "tree # @",
                    "connected # @",
                    "acyclic # @",
                    "rooted # @",
                    "sorted # @",
                ]);
                forms.extend(["@ ≤ #*(#-1)/2", "@ ≥ #-1"]);
            } else {
                forms.extend([
                    "sum(@) = #",
                    "sum(@) ≤ #",
                    "sum(@) ≥ #",
                    "sum(#) ≥ @",
                    "max(@) ≥ #",
                    "#[i] ≠ @[j]",
                ]);
            }
            rules.extend(
                forms.iter().map(|form| form.replace('#', x).replace('@', y)),
            );
            if inner == outer {
                let thirds = names.iter().filter(|&&(third, _)| {
                    third != first
                        && third != second
                        && outer.starts_with(&vars[third].axes)
                });
                rules.extend(thirds.flat_map(|(_, z)| {
                    [format!("{x} + {y} ≤ {z}"), format!("{z} ≤ {x}*{y}")]
                }));
            }
        }
    }
    rules
}

fn on_one(fit: &Fit, var: VarId, x: &str) -> Vec<String> {
    let forms = [
        "distinct #",
        "sorted #",
        "descending #",
        "# ≠ 0",
        "# % 2 = 0",
        "# % 2 = 1",
        "len(#) % 2 = 0",
        "# ≤ i",
        "# < i",
        "#[i][j] = #[j][i]",
    ];
    let mut rules = Vec::from(forms.map(|form| form.replace('#', x)));
    let (seen, Some(part)) = (fit.seen(var), fit.layout.part_of(x)) else {
        return rules;
    };
    let are_numbers = fit.layout.spelling(x) == Spelling::Words
        && seen.iter().all(|word| word.parse::<i64>().is_ok());
    let mut values = BTreeSet::from_iter(seen.iter().map(|word| {
        if are_numbers { word.clone() } else { format!("\"{word}\"") }
    }));
    if values.len() > FEW_VALUES {
        values = ["0", "1", "-1"].map(String::from).into();
    } else if are_numbers {
        rules.push(format!(
            "{x} in {{{}}}",
            Vec::from_iter(values.iter().cloned()).join(", ")
        ));
    }
    let cells = match (&part.count, &part.width) {
        (Some(rows), Some(columns)) => vec![
            "[i][i]".into(),
            "[1][1]".into(),
            format!("[{rows}][{columns}]"),
            "[1][*]".into(),
            "[*][1]".into(),
            format!("[{rows}][*]"),
            format!("[*][{columns}]"),
        ],
        (Some(size), None) | (None, Some(size)) => {
            vec!["[1]".into(), format!("[{size}]")]
        }
        (None, None) => return rules,
    };
    for value in values {
        rules.extend(
            ["= 1", "≥ 1", "= 2", "≥ 2", "≤ 1"]
                .map(|count| format!("count({x}, {value}) {count}")),
        );
        rules.extend(cells.iter().map(|cell| format!("{x}{cell} = {value}")));
    }
    rules
}

/// Adds the limits that only large inputs reach. A complaint tends to name them.
pub fn add_for_largest(draft: &mut Draft) {
    let complaint = |draft: &Draft, more: &[&str]| {
        let large = draft
            .described(more)
            .and_then(|description| description.generator().large(1, 0));
        large.map_or(Some(String::new()), |large| {
            draft.validator.complaint(&large.text)
        })
    };
    let (mut said, mut made) = (complaint(draft, &[]), 1);
    while let Some(text) = said.take().filter(|_| made < MOST_LARGE) {
        if let Some(Stated {
            name: Some(name), whole: Some([_, high]), ..
        }) = Stated::read(&text)
        {
            let rule = format!("{name} ≤ {high}");
            if !draft.rules.contains(&rule) && holds(draft, &rule) {
                draft.rules.push(rule);
                (said, made) = (complaint(draft, &[]), made + 1);
            }
            continue;
        }
        let mut rules = limits(draft, &text)
            .into_iter()
            .filter(|rule| holds(draft, rule))
            .take(MOST_LARGE - made);
        let found = rules.find(|rule| complaint(draft, &[rule]).is_none());
        drop(rules);
        draft.rules.extend(found);
    }
}

fn holds(draft: &Draft, rule: &str) -> bool {
    draft.described(&[rule]).is_some_and(|description| {
        draft.examples.iter().all(|example| description.read(example).is_ok())
    })
}

/// Limits on totals and products, by the last round number in a complaint.
fn limits(draft: &Draft, complaint: &str) -> Vec<String> {
    let numbers = regex!(r"\b[1-9][0-9]?0+\b")
        .find_iter(complaint)
        .filter_map(|number| number.as_str().parse::<i64>().ok());
    let Some(limit) = numbers.last() else { return Vec::new() };
    let (sizes, others): (Vec<_>, Vec<_>) =
        draft.layout.names().partition(|name| draft.layout.is_size(name));
    let products =
        sizes.windows(2).map(|pair| format!("{}*{}", pair[0], pair[1]));
    let subjects = Vec::from_iter(
        products.rev().chain(sizes.iter().rev().map(|&name| name.clone())),
    );
    let totals = others
        .iter()
        .flat_map(|name| [format!("sum(len({name}))"), format!("sum({name})")]);
    let subjects = subjects
        .into_iter()
        .flat_map(|subject| [subject.clone(), format!("sum({subject})")]);
    subjects
        .chain(totals)
        .map(|subject| format!("{subject} ≤ {limit}"))
        .collect()
}
