//! Drafts a function's layout from the arguments of its samples.

use std::fmt;

use serde_json::Value as Json;

use super::{REPEATED, Remarked, SINGLES, guessed, rule, same};

/// Rows no longer than this, and all alike, are taken for tuples.
const MOST_FIELDS: usize = 4;

/// An argument: arrays within arrays, and in the last of them values or tuples.
#[derive(Clone, Default)]
pub struct Shape {
    pub name: String,
    /// From the outermost, each with the lengths that the samples have.
    pub sizes: Vec<(String, Vec<String>)>,
    /// Whether the rows' lengths differ within a sample.
    pub is_ragged: bool,
    /// A tuple's fields, or else the argument itself; and their values.
    pub leaves: Vec<(String, Vec<Json>)>,
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)?;
        for (depth, (size, _)) in self.sizes.iter().enumerate() {
            write!(
                f,
                "[{size}{}]",
                if depth > 0 && self.is_ragged { "_i" } else { "" }
            )?;
        }
        match Vec::from_iter(self.leaves.iter().map(|(name, _)| &**name))[..] {
            [_] => Ok(()),
            ref fields => write!(f, "({})", fields.join(", ")),
        }
    }
}

/// Each parameter comes with its value in every sample. If the notation cannot
/// describe one, such as an array of unlike things, the guess has only the names.
pub fn guess_function(
    function: &str,
    parameters: &[(String, Vec<Json>)],
) -> Vec<Remarked> {
    let Some(mut shapes) = shapes(parameters, &[]) else {
        let names = Vec::from_iter(parameters.iter().map(|(name, _)| &**name));
        return guessed(vec![format!("{function}({})", names.join(", "))])
            .collect();
    };
    // Where an array's length is another's in every sample, it likely must be.
    let numbers =
        parameters.iter().filter(|(_, values)| values.iter().all(Json::is_u64));
    let mut known = Vec::from_iter(numbers.map(|(name, values)| {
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
                        .any(|(name, _)| name == other) =>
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
    guessed(vec![Shape::call(function, &shapes)]).chain(rules).collect()
}

fn words(values: &[Json]) -> Vec<String> {
    values
        .iter()
        .map(|value| value.as_str().map_or(value.to_string(), String::from))
        .collect()
}

/// Every array gets a size of its own. The rows of `matrices` are no tuples.
pub fn shapes(
    parameters: &[(String, Vec<Json>)],
    matrices: &[&str],
) -> Option<Vec<Shape>> {
    let is_free = |name: &&str| parameters.iter().all(|(own, _)| own != name);
    let (mut sizes, mut fields) = (
        SINGLES.into_iter().filter(is_free),
        REPEATED.into_iter().filter(is_free),
    );
    parameters
        .iter()
        .map(|(name, values)| {
            Shape::of(
                name,
                values,
                matrices.contains(&&**name),
                &mut sizes,
                &mut fields,
            )
        })
        .collect()
}

impl Shape {
    pub fn call(function: &str, shapes: &[Self]) -> String {
        format!(
            "{function}({})",
            Vec::from_iter(shapes.iter().map(Self::to_string)).join(", ")
        )
    }

    /// Its leaves' names, whether each is text, and the values as they are typed.
    pub fn seen(&self) -> impl Iterator<Item = (&str, &[Json], Vec<String>)> {
        self.leaves
            .iter()
            .map(|(name, values)| (&**name, &**values, words(values)))
    }

    fn of(
        name: &str,
        values: &[Json],
        is_matrix: bool,
        sizes: &mut dyn Iterator<Item = &str>,
        fields: &mut dyn Iterator<Item = &str>,
    ) -> Option<Self> {
        let mut shape = Self { name: name.into(), ..Self::default() };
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
                        && (2..=MOST_FIELDS).contains(&width)
                        && !is_square
                        && !is_matrix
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
            let length = |row: &&Json| row.as_array().map(Vec::len);
            shape.is_ragged |= samples.iter().any(|rows| {
                !rows.is_empty() && same(rows.iter().map(length)).is_none()
            });
            shape.sizes.push((
                sizes.next()?.into(),
                rows.iter().map(|row| row.len().to_string()).collect(),
            ));
            samples = samples
                .iter()
                .map(|rows| {
                    rows.iter()
                        .flat_map(|row| row.as_array())
                        .flatten()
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
