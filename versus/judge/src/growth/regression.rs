//! Least squares, and how much a ratio varies.

/// A column that others explain so nearly adds nothing to them.
const DEPENDENT: f64 = 1e-7;

/// The coefficient of each column, such that their sum is nearest to `target`.
/// It is `None` for a column that those before it already give.
pub fn least_squares(columns: &[Vec<f64>], target: &[f64]) -> Vec<Option<f64>> {
    let dot =
        |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(x, y)| x * y).sum::<f64>();
    let add = |sum: &mut [f64], scale: f64, other: &[f64]| {
        sum.iter_mut().zip(other).for_each(|(x, y)| *x += scale * y);
    };
    // Gram-Schmidt. Each vector is kept with its recipe in terms of the columns.
    let mut basis = Vec::<(Vec<f64>, Vec<f64>)>::new();
    let (mut coefficients, mut is_used) =
        (vec![0.0; columns.len()], Vec::new());
    for (at, column) in columns.iter().enumerate() {
        let (mut vector, mut recipe) =
            (column.clone(), vec![0.0; columns.len()]);
        recipe[at] = 1.0;
        for (unit, its_recipe) in &basis {
            let along = dot(&vector, unit);
            add(&mut vector, -along, unit);
            add(&mut recipe, -along, its_recipe);
        }
        let length = dot(&vector, &vector).sqrt();
        is_used.push(length > DEPENDENT * dot(column, column).sqrt());
        if is_used[at] {
            vector.iter_mut().chain(&mut recipe).for_each(|x| *x /= length);
            add(&mut coefficients, dot(&vector, target), &recipe);
            basis.push((vector, recipe));
        }
    }
    coefficients
        .into_iter()
        .zip(is_used)
        .map(|(value, is_used)| is_used.then_some(value))
        .collect()
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The standard deviation of the ratios' logarithms: 0 if they are all alike.
pub fn scatter(ratios: impl Iterator<Item = f64>) -> f64 {
    let logs = Vec::from_iter(ratios.map(f64::ln));
    let centre = mean(&logs);
    mean(&Vec::from_iter(logs.iter().map(|log| (log - centre).powi(2)))).sqrt()
}

/// The first of those with the least score.
pub fn least_by<T>(
    items: impl Iterator<Item = T>,
    score: impl Fn(&T) -> f64,
) -> Option<T> {
    let scored = items
        .map(|item| (score(&item), item))
        .filter(|(score, _)| !score.is_nan());
    scored.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

#[test]
fn a_repeated_column_is_left_out() {
    let (ones, line) = (vec![1.0; 3], vec![1.0, 2.0, 3.0]);
    let found = least_squares(&[ones, line.clone(), line], &[5.0, 7.0, 9.0]);
    let rounded = found.iter().map(|value| value.map(f64::round));
    assert_eq!(Vec::from_iter(rounded), [Some(3.0), Some(2.0), None]);
}
