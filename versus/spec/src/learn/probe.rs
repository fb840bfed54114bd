//! Changes one value of a legal input, to see what the validator says.

use super::Validator;
use crate::guess::Fit;
use crate::model::VarId;

/// How many of a name's values are changed, each in an input of its own.
const SPOTS: usize = 8;

/// Numbers that few ranges hold: of 32 bits, and then of 64.
const OUTLIERS: [i64; 4] = [
    -2_147_483_647,
    2_147_483_647,
    -9_000_000_000_000_000_000,
    9_000_000_000_000_000_000,
];

pub struct Prober<'a> {
    pub fit: &'a Fit,
    pub examples: &'a [&'a str],
    pub validator: &'a Validator<'a>,
}

/// One value, in one example.
pub struct Spot<'a> {
    pub example: usize,
    pub path: Vec<usize>,
    pub word: String,
    /// The text before it and after it.
    around: [&'a str; 2],
    validator: &'a Validator<'a>,
}

/// What testlib says of a number that is out of range.
pub struct Stated {
    pub name: Option<String>,
    pub ends: [f64; 2],
    /// The same, exactly, if they are whole numbers.
    pub whole: Option<[i128; 2]>,
}

impl<'a> Prober<'a> {
    /// Values of a name, from short examples and long ones.
    pub fn spots(&self, var: VarId) -> Vec<Spot<'a>> {
        let Fit { description, inputs, .. } = self.fit;
        let paths = inputs
            .iter()
            .map(|input| input.paths(var, description.vars[var].depth()));
        let all = Vec::from_iter(
            paths.enumerate().filter(|(_, paths)| !paths.is_empty()),
        );
        let chosen = all.iter().rev().step_by(all.len().div_ceil(SPOTS).max(1));
        let spots =
            chosen.enumerate().filter_map(|(turn, (example, paths))| {
                let (path, text) = (
                    &paths[(paths.len() - 1) * (turn % 3) / 2],
                    self.examples[*example],
                );
                let place = description.place_of(text, var, path)?;
                let line: usize = text
                    .split_inclusive('\n')
                    .take(place.line)
                    .map(str::len)
                    .sum();
                let (before, rest) = text.split_at(
                    line + text[line..].char_indices().nth(place.column)?.0,
                );
                let word = self.fit.word(var, inputs[*example].get(var, path));
                let around = [before, rest.strip_prefix(&word)?];
                Some(Spot {
                    example: *example,
                    path: path.clone(),
                    word,
                    around,
                    validator: self.validator,
                })
            });
        spots.collect()
    }
}

impl Spot<'_> {
    fn complaint(&self, word: &str) -> Option<String> {
        self.validator.complaint(&self.around.join(word))
    }

    pub fn accepts(&self, word: &str) -> bool {
        self.complaint(word).is_none()
    }

    pub fn stated(&self) -> Option<Stated> {
        let decimals = self.word.find('.').map_or("", |at| &self.word[at..]);
        OUTLIERS.iter().find_map(|outlier| {
            let complaint = self.complaint(&format!("{outlier}{decimals}"))?;
            Stated::read(&complaint).filter(|_| {
                !decimals.is_empty() || complaint.contains(&outlier.to_string())
            })
        })
    }
}

impl Stated {
    pub fn read(complaint: &str) -> Option<Self> {
        let (_, ends) = regex!(r"violates the range \[([^,]+), ([^\]]+)\]")
            .captures(complaint)?
            .extract::<2>();
        let name = regex!(r"(?:name=|element )([A-Za-z][A-Za-z0-9_]*)")
            .captures(complaint);
        let [low, high] = ends
            .map(|end| end.parse().ok().or(whole(end).map(|end| end as f64)));
        Some(Self {
            name: name.map(|name| {
                name[1]
                    .trim_end_matches("_ij")
                    .trim_end_matches("_i")
                    .trim_end_matches("_j")
                    .replace('_', "")
            }),
            ends: [low?, high?],
            whole: whole(ends[0]).zip(whole(ends[1])).map(Into::into),
        })
    }
}

/// testlib writes a round number as `10^9`, `-10^9` or `2*10^9`.
fn whole(text: &str) -> Option<i128> {
    let Some((factor, power)) = text.split_once("10^") else {
        return text.parse().ok();
    };
    let factor: i128 = factor
        .strip_suffix('*')
        .map_or(format!("{factor}1"), String::from)
        .parse()
        .ok()?;
    factor.checked_mul(10i128.checked_pow(power.parse().ok()?)?)
}

/// The last value that is accepted, on the way from `start`, which is, to `end`.
pub fn edge(start: i128, end: i128, accepts: impl Fn(i128) -> bool) -> i128 {
    let step = (end - start).signum();
    // Bounds are mostly round, or next to a round number.
    let mut rounds = Vec::from_iter((0..19).flat_map(|power| {
        [1, 2, 5, -1, -2, -5].map(|digit| digit * 10i128.pow(power))
    }));
    rounds.retain(|round| {
        (round - start).signum() == step && (end - round).signum() == step
    });
    rounds.sort_by_key(|round| round * step);
    rounds.push(end);
    let passed = rounds.partition_point(|&round| accepts(round));
    let Some(mut bad) = rounds.get(passed).copied() else { return end };
    let mut good = passed.checked_sub(1).map_or(start, |at| rounds[at]);
    let mut guesses = [good + step, bad - step].into_iter();
    while (bad - good).abs() > 1 {
        let next = guesses.next().unwrap_or(good.midpoint(bad));
        *if accepts(next) { &mut good } else { &mut bad } = next;
    }
    good
}
