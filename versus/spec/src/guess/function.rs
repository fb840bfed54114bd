//! Drafts a function's layout from the arguments of its samples.

use std::fmt;

use serde_json::Value as Json;

use super::{REPEATED, Remarked, SINGLES, guessed, rule, same};
use crate::NodeClass;

/// Rows no longer than this, and all alike, are taken for tuples.
const MOST_FIELDS: usize = 4;

/// An argument: arrays within arrays, and in the last of them values or tuples.
#[derive(Clone, Default)]
pub struct Shape {
    pub name: String,
    pub class: Option<NodeClass>,
    /// From the outermost, each with the lengths that the samples have.
    pub sizes: Vec<(String, Vec<String>)>,
    /// Whether the rows' lengths differ within a sample.
    pub is_ragged: bool,
    /// A tuple's fields, or else the argument itself; and their values.
    pub leaves: Vec<(String, Vec<Json>)>,
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(class) = self.class {
            write!(f, "{} ", class.name())?;
        }
        f.write_str(&self.name)?;
        for (depth, (size, _)) in self.sizes.iter().enumerate() {
            write!(
                f,
                "[{size}{}]",
                if depth > 0 && self.is_ragged { "_i" } else { "" }
            )?;
        }
        match Vec::from_iter(self.leaves.iter().map(|(name, _)| &**name))[..] {
            [] | [_] => Ok(()),
            ref fields => write!(f, "({})", fields.join(", ")),
        }
    }
}

/// A function, or a class, and the values that the samples give it.
pub struct Call {
    pub name: String,
    /// A class has its constructor's first, and then its methods'.
    pub parameters: Vec<Parameter>,
    /// How many of them are the function's own, or the constructor's.
    pub own: usize,
    /// Each with its parameters' names.
    pub methods: Vec<(String, Vec<String>)>,
}

pub struct Parameter {
    pub name: String,
    pub values: Vec<Json>,
    pub class: Option<NodeClass>,
}

impl Call {
    /// The name for how many calls a class gets.
    pub const COUNT: &str = "Q";

    /// The layout, given how each parameter is written.
    pub fn layout(&self, written: &[impl fmt::Display]) -> Vec<String> {
        let written = Vec::from_iter(written.iter().map(ToString::to_string));
        let methods = self.methods.iter().map(|(name, own)| {
            let places = own.iter().flat_map(|own| {
                self.parameters.iter().position(|it| it.name == *own)
            });
            format!(
                "{name}({})",
                Vec::from_iter(places.map(|at| &*written[at])).join(", ")
            )
        });
        let methods = Vec::from_iter(methods).join(" | ");
        let calls = (!methods.is_empty())
            .then(|| format!("{} calls: {methods}", Self::COUNT));
        let first =
            format!("{}({})", self.name, written[..self.own].join(", "));
        [first].into_iter().chain(calls).collect()
    }

    /// A layout that has only the names.
    pub fn bare(&self) -> Vec<String> {
        let names =
            self.parameters.iter().map(|Parameter { name, class, .. }| Shape {
                name: name.clone(),
                class: *class,
                ..Shape::default()
            });
        self.layout(&Vec::from_iter(names))
    }
}

/// If the notation cannot describe a parameter, such as an array of unlike things,
/// the guess has only the names.
pub fn guess_function(call: &Call) -> Vec<Remarked> {
    let parameters = &call.parameters;
    let Some(mut shapes) = shapes(parameters, &|_| None) else {
        return guessed(call.bare()).collect();
    };
    // Where an array's length is another's in every sample, it likely must be.
    let numbers =
        parameters.iter().filter(|own| own.values.iter().all(Json::is_u64));
    let mut known =
        Vec::from_iter(numbers.map(|Parameter { name, values, .. }| {
            (name.clone(), Vec::from_iter(values.iter().map(Json::to_string)))
        }));
    let mut rules = Vec::new();
    for (at, shape) in shapes.iter_mut().enumerate() {
        for (depth, (size, lengths)) in shape.sizes.iter_mut().enumerate() {
            match known
                .iter()
                .find(|(_, values)| depth == 0 && values == lengths)
            {
                // A size is needed before an argument that comes later.
                Some((other, _))
                    if parameters[at..]
                        .iter()
                        .any(|own| own.name == *other) =>
                {
                    rules.extend(guessed(vec![format!("{size} = {other}")]));
                }
                Some((other, _)) => *size = other.clone(),
                None => {
                    known.extend(
                        (depth == 0).then(|| (size.clone(), lengths.clone())),
                    );
                    rules.push(rule::rule(size, lengths.clone()));
                }
            }
        }
        rules.extend(shape.leaves.iter().map(|(name, values)| {
            match values.first() {
                Some(Json::Bool(_)) => (
                    format!("{name} in {{\"true\", \"false\"}}"),
                    String::new(),
                ),
                Some(Json::String(_)) => rule::for_words(name, words(values)),
                _ => rule::rule(name, words(values)),
            }
        }));
    }
    guessed(call.layout(&shapes)).chain(rules).collect()
}

fn words(values: &[Json]) -> Vec<String> {
    values
        .iter()
        .map(|value| value.as_str().map_or(value.to_string(), String::from))
        .collect()
}

/// Every array gets a size of its own. `has_tuples` knows of some arguments whether
/// their rows are tuples.
pub fn shapes(
    parameters: &[Parameter],
    has_tuples: &dyn Fn(&str) -> Option<bool>,
) -> Option<Vec<Shape>> {
    let is_free = |name: &&str| parameters.iter().all(|own| own.name != *name);
    let (mut sizes, mut fields) = (
        SINGLES.into_iter().filter(is_free),
        REPEATED.into_iter().filter(is_free),
    );
    let shape = |own: &Parameter| {
        Shape::of(own, has_tuples(&own.name), &mut sizes, &mut fields)
    };
    parameters.iter().map(shape).collect()
}

impl Shape {
    pub fn is_text(&self) -> bool {
        self.leaves[0].1.first().is_some_and(Json::is_string)
    }

    /// Its leaves' names, whether each is text, and the values as they are typed.
    pub fn seen(&self) -> impl Iterator<Item = (&str, &[Json], Vec<String>)> {
        self.leaves
            .iter()
            .map(|(name, values)| (&**name, &**values, words(values)))
    }

    fn of(
        Parameter { name, values, class }: &Parameter,
        has_tuples: Option<bool>,
        sizes: &mut dyn Iterator<Item = &str>,
        fields: &mut dyn Iterator<Item = &str>,
    ) -> Option<Self> {
        let mut shape =
            Self { name: name.into(), class: *class, ..Self::default() };
        let has_tuples = has_tuples.or(class.map(|_| false));
        // Each sample's values at the depth that has been reached.
        let mut samples =
            Vec::from_iter(values.iter().map(|value| vec![value]));
        loop {
            let all = samples.concat();
            let rows = all
                .iter()
                .map(|value| value.as_array())
                .collect::<Option<Vec<_>>>();
            let Some(rows) = rows.filter(|rows| !rows.is_empty()) else {
                shape
                    .leaves
                    .push((name.into(), all.into_iter().cloned().collect()));
                break;
            };
            let width =
                same(rows.iter().map(|row| row.len())).filter(|&width| {
                    let is_square =
                        samples.iter().all(|rows| rows.len() == width);
                    !shape.sizes.is_empty()
                        && width > 1
                        && has_tuples
                            .unwrap_or(width <= MOST_FIELDS && !is_square)
                        && !rows[0][0].is_array()
                });
            if let Some(width) = width {
                for at in 0..width {
                    shape.leaves.push((
                        fields.next()?.into(),
                        rows.iter().map(|row| row[at].clone()).collect(),
                    ));
                }
                break;
            }
            let is_value = |item: &&Json| class.is_none() || !item.is_null();
            let length = |row: &&Json| row.as_array().map(Vec::len);
            shape.is_ragged |= samples.iter().any(|rows| {
                !rows.is_empty() && same(rows.iter().map(length)).is_none()
            });
            shape.sizes.push((
                sizes.next()?.into(),
                rows.iter()
                    .map(|row| row.iter().filter(is_value).count().to_string())
                    .collect(),
            ));
            samples = samples
                .iter()
                .map(|rows| {
                    rows.iter()
                        .flat_map(|row| row.as_array())
                        .flatten()
                        .filter(is_value)
                        .collect()
                })
                .collect();
        }
        let kinds = [Json::is_number, Json::is_string, Json::is_boolean];
        let is_uniform = |(_, values): &(String, Vec<Json>)| {
            kinds.iter().any(|is| values.iter().all(is))
        };
        shape.leaves.iter().all(is_uniform).then_some(shape)
    }
}
