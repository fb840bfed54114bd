//! The style of one input. Uniform random inputs miss most mistakes, so each is
//! drawn in a way of its own.

use std::cell::Cell;

use crate::random::Random;
use crate::range::Range;

/// How the values of one name are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    Uniform,
    /// Within so much of zero, or of the bound that is nearest to it.
    Plain(i128),
    Lowest,
    Highest,
    NearHighest,
    /// The highest prime, which takes trial division longest.
    Prime,
    /// At or next to the bounds and zero.
    Edges,
    /// So many different values.
    Few(u64),
    /// As likely to have one number of digits as another.
    AnyMagnitude,
    Ascending,
    Descending,
    /// In a grid, one path that winds through it all; and whether that has the
    /// higher values, or starts with them. Elsewhere it is the lowest.
    Snake(bool),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    Random,
    Path,
    Star,
    Binary,
    Caterpillar,
    Cycle,
    Layered,
    Bipartite,
    Components,
    /// Layers, each with every edge to the next, so it has very many paths.
    Ladder,
}

const SHAPES: [Shape; 10] = {
    use Shape::*;
    [
        Random,
        Path,
        Star,
        Binary,
        Caterpillar,
        Cycle,
        Layered,
        Bipartite,
        Components,
        Ladder,
    ]
};

/// Words in a longer alphabet than this seldom resemble each other by chance.
const FEW_LETTERS: usize = 8;

/// What is fixed for a whole input; whatever is `None` is left to chance.
#[derive(Clone, Copy, Default)]
pub struct Style<'a> {
    /// The most that a size may be.
    pub cap: Option<i128>,
    /// The same for the number of test cases.
    pub most_tests: i128,
    /// Whether each size is as large as it may be.
    pub full: bool,
    /// The size, by its place among them, that is held at a cap of its own.
    pub apart: Option<(usize, i128)>,
    /// A cap for each of the generator's scales, in place of those.
    pub sizes: &'a [u64],
    pub manner: Option<Manner>,
    pub shape: Option<Shape>,
    /// Whether a graph has only as many edges as its shape needs.
    pub sparse: bool,
    /// What picks the few letters that all its words are spelt with.
    pub letters: Option<u64>,
}

/// The styles of the largest inputs, each with its name.
pub const LARGE: [(&str, Style); 15] = {
    const fn of(
        manner: Option<Manner>,
        shape: Shape,
        sparse: bool,
    ) -> Style<'static> {
        Style {
            cap: None,
            most_tests: 1,
            full: true,
            apart: None,
            sizes: &[],
            manner,
            shape: Some(shape),
            sparse,
            letters: None,
        }
    }
    [
        ("random", of(Some(Manner::Uniform), Shape::Random, false)),
        ("highest", of(Some(Manner::Highest), Shape::Path, true)),
        ("ascending", of(Some(Manner::Ascending), Shape::Star, true)),
        ("descending", of(Some(Manner::Descending), Shape::Layered, false)),
        ("lowest", of(Some(Manner::Lowest), Shape::Bipartite, false)),
        ("plain", of(Some(Manner::Plain(9)), Shape::Path, false)),
        ("few", of(Some(Manner::Few(3)), Shape::Caterpillar, true)),
        (
            "mixed",
            Style { most_tests: 2, ..of(None, Shape::Components, false) },
        ),
        (
            "wide",
            Style {
                apart: Some((0, 2)),
                ..of(Some(Manner::NearHighest), Shape::Cycle, false)
            },
        ),
        (
            "tall",
            Style {
                apart: Some((1, 2)),
                ..of(Some(Manner::Ascending), Shape::Binary, false)
            },
        ),
        (
            "many",
            Style {
                cap: Some(6),
                most_tests: 1000,
                full: false,
                ..of(None, Shape::Random, false)
            },
        ),
        ("ladder", of(Some(Manner::Lowest), Shape::Ladder, true)),
        ("snake", of(Some(Manner::Snake(false)), Shape::Ladder, true)),
        ("snake-inverse", of(Some(Manner::Snake(true)), Shape::Ladder, true)),
        ("prime", of(Some(Manner::Prime), Shape::Path, true)),
    ]
};

impl Style<'_> {
    pub fn small(cap: i128, random: &mut Random) -> Self {
        let manner = random.one_in(4).then(|| Manner::any(random));
        Self {
            cap: Some(cap),
            most_tests: cap.clamp(2, 4),
            full: random.one_in(5),
            manner,
            sparse: random.one_in(5),
            letters: random.one_in(2).then(|| random.next()),
            ..Self::default()
        }
    }

    /// The part of an alphabet that it uses.
    pub fn letters<T: Copy>(&self, alphabet: &[T]) -> Vec<T> {
        let Some(salt) = self.letters.filter(|_| alphabet.len() > FEW_LETTERS)
        else {
            return alphabet.into();
        };
        let random = &mut Random(salt);
        let count = random.among(&[2, 2, 3, 4]);
        let last = alphabet.len() - count;
        let anywhere = random.below(last + 1);
        alphabet[random.among(&[0, last, anywhere])..][..count].into()
    }

    pub fn shape(&self, random: &mut Random) -> Shape {
        self.shape.unwrap_or_else(|| random.among(&SHAPES))
    }
}

impl Manner {
    /// A run of characters.
    pub fn spell(
        self,
        alphabet: &[char],
        count: usize,
        random: &mut Random,
    ) -> Vec<char> {
        match self {
            Self::Lowest | Self::Snake(_) => vec![alphabet[0]; count],
            Self::Ascending => (0..count)
                .map(|at| alphabet[(at * 2 / count).min(alphabet.len() - 1)])
                .collect(),
            _ => spell(alphabet, count, random),
        }
    }

    pub fn any(random: &mut Random) -> Self {
        use Manner::*;
        let plain = [
            Plain(1),
            Plain(2),
            Plain(3),
            Plain(5),
            Plain(9),
            Plain(9),
            Plain(20),
            Plain(100),
        ];
        let others = [
            Uniform,
            Uniform,
            Uniform,
            Lowest,
            Highest,
            NearHighest,
            Edges,
            Edges,
            Few(1),
            Few(2),
            Few(3),
            AnyMagnitude,
            Ascending,
            Descending,
        ];
        if random.below(5) < 2 {
            random.among(&plain)
        } else {
            random.among(&others)
        }
    }
}

/// Draws the values of one name, for one collection.
#[derive(Clone)]
pub struct Picker {
    pub manner: Manner,
    salt: u64,
    /// For a name with only a few values: how likely each is.
    weights: Vec<usize>,
    /// The last bound that a prime was sought under, and that prime.
    prime: Cell<(i128, i128)>,
}

impl Picker {
    /// With `choices` few enough, it takes a subset and a mix of them.
    pub fn new(
        manner: Manner,
        choices: Option<usize>,
        random: &mut Random,
    ) -> Self {
        let keeps_order = matches!(
            manner,
            Manner::Uniform
                | Manner::Lowest
                | Manner::Snake(_)
                | Manner::Highest
                | Manner::Prime
                | Manner::Ascending
                | Manner::Descending
        );
        let mut weights: Vec<_> =
            (0..choices.filter(|_| !keeps_order).unwrap_or(0))
                .map(|_| random.among(&[0, 1, 1, 2, 4, 12]))
                .collect();
        if !weights.is_empty() {
            let favourite = random.below(weights.len());
            weights[favourite] += random.among(&[1, 1, 6, 30]);
        }
        Self { manner, salt: random.next(), weights, prime: Cell::default() }
    }

    /// Or else the highest value, if the range has no prime.
    fn highest_prime(&self, range: Range) -> i128 {
        if self.prime.get().0 != range.high {
            let mut values = (2..=range.high.max(0) as u64).rev();
            let prime = values.find(|&value| primal_check::miller_rabin(value));
            self.prime.set((range.high, prime.map_or(range.high, i128::from)));
        }
        Some(self.prime.get().1)
            .filter(|&prime| range.contains(prime))
            .unwrap_or(range.high)
    }

    /// A value in `range`, for the place `at` of `count`.
    pub fn pick(
        &self,
        range: Range,
        (at, count): (usize, usize),
        random: &mut Random,
    ) -> i128 {
        if self.weights.len() as i128 == range.count() {
            let mut left = random.below(self.weights.iter().sum());
            let chosen = self.weights.iter().position(|&it| {
                left.checked_sub(it).map(|rest| left = rest).is_none()
            });
            return range.low + chosen.unwrap_or(0) as i128;
        }
        let plainest = range.clamp(0);
        let slice = |at: usize| {
            let end = |at: usize| {
                range.low + range.count() * at as i128 / count.max(1) as i128
            };
            Range::new(end(at), end(at).max(end(at + 1) - 1))
        };
        let window = match self.manner {
            Manner::Uniform => range,
            Manner::Plain(reach) => {
                Range::new(plainest - reach, plainest + reach)
            }
            Manner::Lowest | Manner::Snake(_) => Range::only(range.low),
            Manner::Highest => Range::only(range.high),
            Manner::Prime => Range::only(self.highest_prime(range)),
            Manner::NearHighest => {
                Range::from(range.high - (range.count() / 10).clamp(1, 1000))
            }
            Manner::Edges => Range::only(range.clamp(
                random.among(&[range.low, range.high, plainest])
                    + random.among(&[-1, 0, 0, 1]),
            )),
            Manner::Few(kinds) => Range::only(
                Random(self.salt.wrapping_add(random.next() % kinds))
                    .within(range),
            ),
            Manner::AnyMagnitude => {
                let reach = 1
                    << random.below(range.count().max(1).ilog2() as usize + 1);
                Range::new(plainest - reach, plainest + reach)
            }
            Manner::Ascending => slice(at),
            Manner::Descending => slice(count.saturating_sub(at + 1)),
        };
        random.within(window.and(range))
    }
}

/// The value of a grid's cell, on a path that winds between walls in every other
/// row. With many values, they run along the path, away from the walls' own.
pub fn snake(
    range: Range,
    is_inverse: bool,
    [row, column]: [usize; 2],
    [rows, columns]: [usize; 2],
) -> i128 {
    let along = if row % 4 < 2 { column } else { columns - 1 - column };
    let is_wall = row % 2 == 1 && along != columns - 1;
    if range.count() <= 10 {
        return range.clamp(range.low + i128::from(is_wall != is_inverse));
    }
    let [place, cells] = [row * columns + along + 1, rows * columns + 1]
        .map(|count| count as i128);
    let step =
        if is_wall { 0 } else { place * range.count().min(cells) / cells };
    if is_inverse { range.high - step } else { range.low + step }
}

/// A run of `count` characters. Left to chance, one is hardly ever balanced,
/// periodic or a palindrome.
pub fn spell(
    alphabet: &[char],
    count: usize,
    random: &mut Random,
) -> Vec<char> {
    let few: Vec<_> =
        (0..1 + random.below(3)).map(|_| random.among(alphabet)).collect();
    let letters = if random.one_in(2) { alphabet } else { &few };
    let mut run: Vec<_> = (0..count).map(|_| random.among(letters)).collect();
    let pairs = [['(', ')'], ['[', ']'], ['{', '}'], ['<', '>']];
    let pairs: Vec<_> = pairs
        .into_iter()
        .filter(|it| it.iter().all(|it| alphabet.contains(it)))
        .collect();
    match random.below(6) {
        0 => (0..count / 2).for_each(|at| run[count - 1 - at] = run[at]),
        1 => {
            let period = 1 + random.below(count.min(5));
            (period..count).for_each(|at| run[at] = run[at - period]);
        }
        2..=4 if !pairs.is_empty() => {
            let (mut open, eagerness) =
                (Vec::new(), random.among(&[2, 2, 3, 1000]));
            for (at, mark) in run.iter_mut().enumerate() {
                let must_close = open.len() >= count - at;
                if let Some(closer) =
                    open.pop_if(|_| must_close || random.one_in(eagerness))
                {
                    *mark = closer;
                } else if open.len() + 1 < count - at {
                    let [opener, closer] = random.among(&pairs);
                    open.push(closer);
                    *mark = opener;
                }
            }
        }
        _ => return run,
    }
    // And nearly so is as telling.
    if count > 0 && random.one_in(3) {
        run[random.below(count)] = random.among(alphabet);
    }
    run
}
