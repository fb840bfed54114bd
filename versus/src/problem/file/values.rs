//! Compares functions' results as values.

use std::cmp::Ordering;

use judge::Likeness;
use serde_json::Value;

use super::outputs::is_within;

/// The same sum in another order differs in its last places.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Copy)]
pub struct Comparer {
    pub tolerance: Option<f64>,
    /// How many levels of arrays, from the outermost, have no order.
    pub unordered: usize,
    /// Whether `null` is `[]`, as a list or a tree with no node is written.
    pub is_null_empty: bool,
}

impl Comparer {
    pub fn compare(self, result: &str, expected: &str) -> Likeness {
        let are_equal = || matches!([result, expected].map(|it| self.read(it)), [Some(a), Some(b)] if self.are_equal(&a, &b));
        if result == expected || are_equal() {
            Likeness::Same
        } else {
            Likeness::Different
        }
    }

    /// The indices at which two arrays first differ, and what each has there.
    pub fn parting(
        self,
        result: &str,
        expected: &str,
    ) -> Option<(Vec<usize>, [Option<Value>; 2])> {
        let (mut path, mut pair) =
            (Vec::new(), [self.read(result), self.read(expected)]);
        while let [Some(Value::Array(a)), Some(Value::Array(b))] = &pair {
            let at = a
                .iter()
                .zip(b)
                .take_while(|(a, b)| self.are_equal(a, b))
                .count();
            path.push(at);
            pair = [a, b].map(|it| it.get(at).cloned());
        }
        (!path.is_empty()).then_some((path, pair))
    }

    fn read(self, text: &str) -> Option<Value> {
        let mut value: Value = serde_json::from_str(text).ok()?;
        sort(&mut value, self.unordered);
        Some(value)
    }

    fn are_equal(self, got: &Value, wanted: &Value) -> bool {
        match (got, wanted) {
            (Value::Array(a), Value::Array(b)) => {
                a.len() == b.len()
                    && a.iter().zip(b).all(|(a, b)| self.are_equal(a, b))
            }
            (Value::Number(a), Value::Number(b)) => {
                match (whole(got), whole(wanted), self.tolerance) {
                    (Some(a), Some(b), None) => a == b,
                    (.., tolerance) => {
                        a == b
                            || is_within(
                                &a.to_string(),
                                &b.to_string(),
                                tolerance.unwrap_or(ROUNDING),
                            )
                    }
                }
            }
            (Value::Null, Value::Array(items))
            | (Value::Array(items), Value::Null) => {
                self.is_null_empty && items.is_empty()
            }
            _ => got == wanted,
        }
    }
}

fn sort(value: &mut Value, levels: usize) {
    if let Some(items) = value.as_array_mut().filter(|_| levels > 0) {
        items.iter_mut().for_each(|item| sort(item, levels - 1));
        items.sort_by(order);
    }
}

/// A number with no fraction, whether or not it is written with a point.
fn whole(value: &Value) -> Option<i128> {
    let number = value.as_number()?;
    let decimal =
        number.as_f64().filter(|it| it.fract() == 0.0 && it.abs() < 1e38);
    number.as_i128().or(decimal.map(|it| it as i128))
}

fn order(a: &Value, b: &Value) -> Ordering {
    let number = |it: &Value| it.as_f64().map_or(f64::INFINITY, |it| it + 0.0);
    match (a, b) {
        (Value::Array(a), Value::Array(b)) => {
            let first =
                a.iter().zip(b).map(|(a, b)| order(a, b)).find(|it| it.is_ne());
            first.unwrap_or(a.len().cmp(&b.len()))
        }
        _ => (a.is_array().cmp(&b.is_array()))
            .then(number(a).total_cmp(&number(b)))
            .then_with(|| {
                (whole(a), a.as_str(), a.as_bool()).cmp(&(
                    whole(b),
                    b.as_str(),
                    b.as_bool(),
                ))
            }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_compared_and_not_their_spelling() {
        for (got, wanted, unordered, is_right) in [
            ("[1.0,\"\\uac00\"]", "[1, \"가\"]", 0, true),
            ("0.30000000000000004", "0.3", 0, true),
            ("1e16", "10000000000000001", 0, false),
            ("9007199254740992", "9007199254740993", 0, false),
            ("\"a  b\"", "\"a b\"", 0, false),
            ("\"1\"", "1", 0, false),
            ("1", "true", 0, false),
            ("NaN", "0", 0, false),
            ("null", "[]", 0, false),
            ("[2, 1]", "[1, 2]", 0, false),
            ("[[3], [10.0, 1], [2]]", "[[2], [10, 1], [3]]", 1, true),
            ("[[1, 2]]", "[[2, 1]]", 1, false),
            ("[[3], [1, 2]]", "[[2, 1], [3]]", usize::MAX, true),
            ("[1, 1, 2]", "[1, 2, 2]", 1, false),
        ] {
            let comparer =
                Comparer { tolerance: None, unordered, is_null_empty: false };
            assert_eq!(
                comparer.compare(got, wanted).is_right(),
                is_right,
                "{got}"
            );
        }
    }
}
