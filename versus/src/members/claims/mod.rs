//! The complexities that members state in comments, beside those measured.

mod comments;
mod expression;

pub use comments::Resource;
use expression::Expression;
use judge::growth::{Formula, Growth};
use judge::{Dimension, Quantity};
use runner::Source;

/// A letter that stays this small may fairly be called a constant.
const SMALL: u64 = 64;

/// People use these for any size.
const GENERIC: [&str; 4] = ["n", "m", "v", "e"];

/// With more letters, there are too many ways to read a claim.
const MOST_LETTERS: usize = 4;

/// The logarithms of two vast sizes. Between them, even log log N gains more than
/// the third number.
const SIZES: [f64; 2] = [14.0, 28.0];
const LEAST_GAIN: f64 = 0.1;

pub struct Claim {
    pub text: String,
    pub line: usize,
    pub finding: Finding,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Agrees,
    /// The measured cost grows faster, whatever its letters stand for.
    Contradicted,
    NotReached,
    Unknown,
}

/// What a claim's letter may stand for: the product of some of the problem's
/// letters, or their sum.
#[derive(Clone)]
enum Meaning {
    Product(Vec<usize>),
    Sum,
}

pub fn find(
    source: &Source,
    growth: &Growth,
    resource: Resource,
) -> Option<Claim> {
    let statements = comments::of_what_ran(source, &growth.last, resource);
    let formula = match resource {
        Resource::Time => growth.law.as_ref().ok().map(|law| &law.formula),
        Resource::Space => {
            growth.space.as_ref().and_then(|space| space.formula.as_ref())
        }
    };
    let judge = |bound: &String| {
        formula
            .and_then(|formula| {
                compare(bound, &anonymous(formula, growth)?, &growth.letters)
            })
            .unwrap_or(Finding::Unknown)
    };
    // The others are then about code that has been commented out.
    let agreeing = statements
        .iter()
        .rfind(|statement| judge(&statement.bounds[0]) == Finding::Agrees);
    let statement = agreeing.or(statements.last())?;
    // Many leave the result out of a function's space.
    let may_be_result = resource == Resource::Space
        && growth.space.as_ref().is_some_and(|space| space.is_result);
    let mut bounds = statements.iter().flat_map(|statement| &statement.bounds);
    let finding = match judge(&statement.bounds[0]) {
        Finding::Contradicted
            if may_be_result
                || bounds
                    .any(|bound| judge(bound) != Finding::Contradicted) =>
        {
            Finding::Unknown
        }
        finding => finding,
    };
    Some(Claim {
        text: format!("O({})", statement.bounds[0]),
        line: statement.line,
        finding,
    })
}

/// A formula in the letters a, b, c and so on.
fn anonymous(formula: &Formula, growth: &Growth) -> Option<Expression> {
    let names = ('a'..).take(growth.letters.len()).map(String::from);
    Expression::parse(&formula.renamed(names.collect()).to_string())
}

fn compare(
    text: &str,
    measured: &Expression,
    letters: &[Dimension],
) -> Option<Finding> {
    let claimed = Expression::parse(text)?;
    let names =
        Some(claimed.letters()).filter(|names| names.len() <= MOST_LETTERS)?;
    // How much the measured cost gains on the claim, as a set of letters grows.
    let gain = |reading: &[Meaning], growing: u32| {
        let [low, high] = SIZES.map(|size| {
            let at = |letter: usize| {
                if growing >> letter & 1 == 1 { size } else { 1.0 }
            };
            let meant = |name: &str| match &reading
                [names.iter().position(|&own| own == name).unwrap_or(0)]
            {
                Meaning::Product(parts) => {
                    parts.iter().map(|&letter| at(letter)).sum()
                }
                Meaning::Sum => size,
            };
            measured.ln(&|name| at(usize::from(name.as_bytes()[0] - b'a')))
                - claimed.ln(&meant)
        });
        high - low
    };
    let sets = || 1..1u32 << letters.len();
    let is_size = |letter: usize| {
        letters[letter].quantity == letters[0].quantity
            && (letters[letter].most > SMALL || letter == 0)
    };
    // The bits of a number are often called a constant.
    let least =
        if letters[0].quantity == Quantity::Count { LEAST_GAIN } else { 2.0 };
    let is_outgrown = |reading: &[Meaning]| {
        let mut of_sizes = sets().filter(|set| {
            (0..letters.len())
                .all(|letter| set >> letter & 1 == 0 || is_size(letter))
        });
        of_sizes.any(|set| gain(reading, set) > least)
    };
    let readings = readings(names.len(), letters);
    if readings.iter().all(|reading| is_outgrown(reading)) {
        return Some(Finding::Contradicted);
    }
    let tied =
        || readings.iter().filter(|reading| is_tied(&names, reading, letters));
    if tied()
        .any(|reading| sets().all(|set| gain(reading, set).abs() < LEAST_GAIN))
    {
        return Some(Finding::Agrees);
    }
    let is_above = |reading: &Vec<Meaning>| {
        sets().all(|set| gain(reading, set) < LEAST_GAIN)
    };
    tied().any(is_above).then_some(Finding::NotReached)
}

/// Every way to give so many letters a meaning.
fn readings(count: usize, letters: &[Dimension]) -> Vec<Vec<Meaning>> {
    let counts = (0..letters.len())
        .filter(|&letter| letters[letter].quantity == Quantity::Count);
    let mut meanings = Vec::from_iter(
        (0..letters.len()).map(|letter| Meaning::Product(vec![letter])),
    );
    if letters.len() > 1 {
        meanings.extend([Meaning::Product(counts.collect()), Meaning::Sum]);
    }
    (0..count).fold(vec![Vec::new()], |readings, _| {
        let longer = readings.iter().flat_map(|reading| {
            meanings.iter().map(move |meaning| {
                [&reading[..], std::slice::from_ref(meaning)].concat()
            })
        });
        longer.collect()
    })
}

/// Whether each name is one of the problem's letters, and a different one.
fn is_tied(names: &[&str], reading: &[Meaning], letters: &[Dimension]) -> bool {
    let mut taken = Vec::new();
    names.iter().zip(reading).all(|(name, meaning)| {
        let Meaning::Product(parts) = meaning else { return false };
        let &[letter] = &parts[..] else { return false };
        let is_new = !taken.contains(&letter);
        taken.push(letter);
        let is_size = letters[letter].quantity == letters[0].quantity;
        is_new
            && (letters[letter].name.eq_ignore_ascii_case(name)
                || is_size && GENERIC.contains(name))
    })
}

#[test]
fn a_claim_is_contradicted_only_if_every_reading_of_it_is() {
    use Finding::*;
    let letter = |name: &str, quantity| Dimension {
        name: name.into(),
        least: 1,
        most: 1000,
        quantity,
    };
    let array =
        [letter("N", Quantity::Count), letter("nums", Quantity::Values)];
    let grid = [letter("R", Quantity::Count), letter("C", Quantity::Count)];
    let cases = [
        ("n", "a", &array, Some(Agrees)),
        ("n", "a log a", &array, Some(Contradicted)),
        ("1", "log a", &array, Some(Contradicted)),
        ("n^2", "a log a", &array, Some(NotReached)),
        ("2^n", "a!", &array, Some(Contradicted)),
        ("n", "a log b", &array, None),
        ("h", "a", &array, None),
        ("m * n", "a b", &grid, Some(Agrees)),
        ("n", "a b", &grid, None),
        ("m * n", "a^3 b^3", &grid, Some(Contradicted)),
    ];
    for (claim, measured, letters, finding) in cases {
        assert_eq!(
            compare(claim, &Expression::parse(measured).unwrap(), letters),
            finding,
            "{claim}, {measured}"
        );
    }
}
