//! Drafts a function's layout from the arguments of its samples.

use serde_json::Value as Json;

use super::{Guess, REPEATED, SINGLES, rule};

/// Rows no longer than this, and all alike, are taken for tuples.
const MOST_FIELDS: usize = 4;

/// Each parameter comes with its value in every sample. If the notation cannot
/// describe one, such as rows of unlike lengths, the guess has only the names.
pub fn guess_function(parameters: &[(String, Vec<Json>)]) -> Guess {
    let names = Vec::from_iter(parameters.iter().map(|it| &*it.0));
    let is_free = |it: &&str| !names.contains(it);
    let mut draft = Draft {
        sizes: SINGLES.into_iter().filter(is_free).rev().collect(),
        fields: REPEATED.into_iter().filter(is_free).rev().collect(),
        outer: Vec::new(),
        rules: Vec::new(),
    };
    let items = parameters.iter().map(|(name, values)| {
        Some(
            name.clone()
                + &draft.shape(
                    name,
                    values.iter().map(|it| vec![it]).collect(),
                    0,
                )?,
        )
    });
    let (items, rules) = match items.collect::<Option<Vec<_>>>() {
        Some(items) => (items.join(", "), draft.rules),
        None => (names.join(", "), Vec::new()),
    };
    Guess { layout: vec![format!("solution({items})")], rules }
}

struct Draft {
    /// The names that are still free, the next one last.
    sizes: Vec<&'static str>,
    fields: Vec<&'static str>,
    /// Each argument's size, and what that is in each sample.
    outer: Vec<(&'static str, Vec<String>)>,
    rules: Vec<(String, String)>,
}

impl Draft {
    /// What follows the name. `samples` holds each one's values at this depth.
    fn shape(
        &mut self,
        name: &str,
        samples: Vec<Vec<&Json>>,
        depth: usize,
    ) -> Option<String> {
        let all = samples.concat();
        let rows =
            all.iter().map(|it| it.as_array()).collect::<Option<Vec<_>>>();
        let Some(rows) = rows.filter(|it| !it.is_empty()) else {
            return self.leaves(name, &all).map(|()| String::new());
        };
        let width = rows[0].len();
        let is_square = samples.iter().all(|it| it.len() == width);
        if depth > 0
            && (2..=MOST_FIELDS).contains(&width)
            && !is_square
            && rows.iter().all(|it| it.len() == width && !it[0].is_array())
        {
            let fields = (0..width).map(|at| {
                let field = self.fields.pop()?;
                self.leaves(
                    field,
                    &Vec::from_iter(rows.iter().map(|it| &it[at])),
                )
                .map(|()| field)
            });
            return Some(format!(
                "({})",
                fields.collect::<Option<Vec<_>>>()?.join(", ")
            ));
        }
        let length = |it: &Json| it.as_array().map_or(0, Vec::len);
        if samples
            .iter()
            .any(|it| it.iter().any(|row| length(row) != length(it[0])))
        {
            return None;
        }
        // Arguments that are as long as each other in every sample likely must be.
        let lengths =
            Vec::from_iter(rows.iter().map(|it| it.len().to_string()));
        let size =
            match self.outer.iter().find(|it| depth == 0 && it.1 == lengths) {
                Some(&(size, _)) => size,
                None => {
                    let size = self.sizes.pop()?;
                    self.outer
                        .extend((depth == 0).then(|| (size, lengths.clone())));
                    self.rules.push(rule::rule(size, lengths));
                    size
                }
            };
        let inner = samples.iter().map(|it| {
            it.iter().flat_map(|it| it.as_array()).flatten().collect()
        });
        Some(format!(
            "[{size}]{}",
            self.shape(name, inner.collect(), depth + 1)?
        ))
    }

    fn leaves(&mut self, name: &str, values: &[&Json]) -> Option<()> {
        let rule = if values.iter().all(|it| it.is_number()) {
            rule::rule(name, values.iter().map(|it| it.to_string()).collect())
        } else if values.iter().all(|it| it.is_boolean()) {
            (format!("{name} in {{\"true\", \"false\"}}"), String::new())
        } else {
            rule::for_words(
                name,
                values
                    .iter()
                    .map(|it| it.as_str().map(String::from))
                    .collect::<Option<_>>()?,
            )
        };
        self.rules.push(rule);
        Some(())
    }
}
