//! A product of sizes, such as `N log V`.

use std::cmp::{Ordering, Reverse};

/// The most sizes that are varied, and so can be in a formula.
pub const MOST_LETTERS: usize = 6;

/// What one letter contributes. The fields are in order of weight, so the
/// greater of two factors is the one that grows faster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Factor {
    pub super_polynomial: SuperPolynomial,
    /// Twice the power.
    pub halves: u8,
    pub log: Log,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SuperPolynomial {
    #[default]
    None,
    /// Its base, in thousandths.
    Exponential(u32),
    /// Of the size less so many, as when the first few things have no choice.
    Factorial(Reverse<u8>),
}

impl SuperPolynomial {
    /// The second base is the golden ratio, of a recursion like Fibonacci's.
    pub const ALL: [Self; 8] = [
        Self::Exponential(2000),
        Self::Exponential(1618),
        Self::Exponential(3000),
        Self::Exponential(4000),
        Self::Exponential(5000),
        Self::Factorial(Reverse(0)),
        Self::Factorial(Reverse(1)),
        Self::Factorial(Reverse(2)),
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Log {
    #[default]
    None,
    Double,
    Plain,
    Squared,
}

/// A factor for each letter. The default is 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Term(pub [Factor; MOST_LETTERS]);

impl Factor {
    pub fn power(halves: u8) -> Self {
        Self { halves, ..Self::default() }
    }

    fn at(self, size: f64) -> f64 {
        let (size, log) = (size.max(1.0), size.max(2.0).log2());
        let super_polynomial = match self.super_polynomial {
            SuperPolynomial::None => 1.0,
            SuperPolynomial::Exponential(base) => {
                (f64::from(base) / 1e3).powf(size)
            }
            SuperPolynomial::Factorial(Reverse(fewer)) => {
                (2..=(size - f64::from(fewer)).min(171.0) as u32)
                    .map(f64::from)
                    .product()
            }
        };
        let log = match self.log {
            Log::None => 1.0,
            Log::Double => log.max(2.0).log2(),
            Log::Plain => log,
            Log::Squared => log * log,
        };
        super_polynomial * size.sqrt().powi(self.halves.into()) * log
    }

    /// `None` if there is no way to write it.
    pub fn times(self, other: Self) -> Option<Self> {
        let log = match (self.log.min(other.log), self.log.max(other.log)) {
            (Log::None, log) => log,
            (Log::Plain, Log::Plain) => Log::Squared,
            _ => return None,
        };
        let [lesser, greater] = [Ord::min, Ord::max]
            .map(|pick| pick(self.super_polynomial, other.super_polynomial));
        (lesser == SuperPolynomial::None).then_some(Self {
            super_polynomial: greater,
            halves: self.halves + other.halves,
            log,
        })
    }

    /// Itself, with each of its parts in turn one step less.
    fn lowered(self) -> impl Iterator<Item = Self> {
        let log = if self.log == Log::Squared { Log::Plain } else { Log::None };
        let halves = self.halves.saturating_sub(2 - self.halves % 2);
        let all = [
            Self { log, ..self },
            Self { halves, ..self },
            Self { super_polynomial: SuperPolynomial::None, ..self },
        ];
        all.into_iter().filter(move |&lower| lower != self)
    }

    /// How much better than a plainer factor it must fit.
    fn complexity(self) -> f64 {
        let super_polynomial = match self.super_polynomial {
            SuperPolynomial::None => 0.0,
            SuperPolynomial::Exponential(base) if base % 1000 != 0 => 3.0,
            SuperPolynomial::Factorial(Reverse(1..)) => 3.0,
            _ => 1.5,
        };
        let log = match self.log {
            Log::None => 0.0,
            Log::Plain => 1.0,
            Log::Double | Log::Squared => 4.0,
        };
        super_polynomial
            + log
            + f64::from(self.halves) / 2.0
            + f64::from(self.halves % 2) * 2.5
    }

    /// Its power, its root, its exponential or factorial and its logarithm, in writing.
    fn parts(self, name: &str) -> [Option<String>; 4] {
        let whole = match self.halves / 2 {
            0 => None,
            1 => Some(name.to_owned()),
            power => Some(format!("{name}^{power}")),
        };
        let root = (self.halves % 2 == 1).then(|| format!("√{name}"));
        let super_polynomial = match self.super_polynomial {
            SuperPolynomial::None => None,
            SuperPolynomial::Exponential(base) => Some(format!(
                "{}^{name}",
                (f64::from(base) / 100.0).round() / 10.0
            )),
            SuperPolynomial::Factorial(_) => Some(format!("{name}!")),
        };
        let log = match self.log {
            Log::None => None,
            Log::Double => Some(format!("log log {name}")),
            Log::Plain => Some(format!("log {name}")),
            Log::Squared => Some(format!("log^2 {name}")),
        };
        [whole, root, super_polynomial, log]
    }
}

impl Term {
    pub fn with(mut self, letter: usize, factor: Factor) -> Self {
        self.0[letter] = factor;
        self
    }

    pub fn has(self, letter: usize) -> bool {
        self.0[letter] != Factor::default()
    }

    pub fn times(self, other: Self) -> Option<Self> {
        (0..MOST_LETTERS).try_fold(self, |term, letter| {
            Some(term.with(letter, self.0[letter].times(other.0[letter])?))
        })
    }

    /// The terms that have this letter in place of a power or a logarithm of another.
    pub fn shifted_to(self, to: usize) -> Vec<Self> {
        let parts = [
            Factor::power(2),
            Factor::power(4),
            Factor { log: Log::Plain, ..Factor::default() },
        ];
        let shift = |(from, part): (usize, Factor)| {
            let own = self.0[from];
            let log = if part.log == Log::None {
                own.log
            } else {
                (own.log == part.log).then_some(Log::None)?
            };
            let rest = Factor {
                halves: own.halves.checked_sub(part.halves)?,
                log,
                ..own
            };
            self.with(from, rest).times(Self::default().with(to, part))
        };
        let moves = (0..to).flat_map(|from| parts.map(|part| (from, part)));
        moves.filter_map(shift).collect()
    }

    /// Choosing half of N things has 2^N / √N ways, which people call 2^N.
    pub fn rounded_up(self) -> Self {
        let round = |factor: Factor| Factor {
            halves: factor.halves.next_multiple_of(2),
            ..factor
        };
        if self.is_polynomial() { self } else { Self(self.0.map(round)) }
    }

    pub fn is_polynomial(self) -> bool {
        self.0
            .iter()
            .all(|factor| factor.super_polynomial == SuperPolynomial::None)
    }

    pub fn has_log(self) -> bool {
        self.logs() > 0
    }

    /// How many of its letters have a logarithm.
    fn logs(self) -> usize {
        self.0.iter().filter(|factor| factor.log != Log::None).count()
    }

    /// Whether it has a root, a base over 2, or any logarithm but a single plain
    /// one.
    pub fn is_unusual(self) -> bool {
        self.logs() > 1
            || self.0.iter().any(|factor| {
                factor.halves % 2 == 1 && self.is_polynomial()
                    || matches!(factor.log, Log::Double | Log::Squared)
                    || matches!(
                        factor.super_polynomial,
                        SuperPolynomial::Exponential(2001..)
                    )
            })
    }

    /// Whether it has the roots of two letters. That is how a sum of the two
    /// looks where one is held below the other.
    pub fn is_mean(self) -> bool {
        self.0.iter().filter(|factor| factor.halves % 2 == 1).count() > 1
    }

    /// With one letter in another's place, unless it has both.
    pub fn renamed(self, from: usize, to: usize) -> Option<Self> {
        (self.has(from) && !self.has(to))
            .then(|| self.with(to, self.0[from]).with(from, Factor::default()))
    }

    pub fn times_log(self, letter: usize) -> Self {
        let factor = self.0[letter];
        let log =
            if factor.log == Log::None { Log::Plain } else { Log::Squared };
        self.with(letter, Factor { log, ..factor })
    }

    /// Its powers, with the logarithms of another term.
    pub fn with_logs_of(self, other: Self) -> Self {
        Self(std::array::from_fn(|at| Factor {
            log: other.0[at].log,
            ..self.0[at]
        }))
    }

    pub fn at(self, sizes: &[u64]) -> f64 {
        self.0
            .iter()
            .zip(sizes)
            .map(|(factor, &size)| factor.at(size as f64))
            .product()
    }

    /// The terms that are one step less.
    pub fn lowered(self) -> impl Iterator<Item = Self> {
        (0..MOST_LETTERS).flat_map(move |letter| {
            self.0[letter]
                .lowered()
                .map(move |factor| self.with(letter, factor))
        })
    }

    pub fn complexity(self) -> f64 {
        self.0.iter().map(|factor| factor.complexity()).sum()
    }

    /// Whether the other grows at least as fast in every letter.
    pub fn is_within(self, other: Self) -> bool {
        self.0.iter().zip(other.0).all(|(&own, other)| own <= other)
    }

    /// The order in which people write a sum: by the letters' own order.
    pub fn writing_order(&self, other: &Self) -> Ordering {
        let key = |term: &Self| {
            let first = term.0.iter().position(|factor| {
                factor.halves >= 2
                    || factor.super_polynomial != SuperPolynomial::None
            });
            first.unwrap_or(MOST_LETTERS)
        };
        key(self).cmp(&key(other)).then(other.0.cmp(&self.0))
    }

    pub fn written(self, names: &[String]) -> String {
        let parts = Vec::from_iter(
            self.0.iter().zip(names).map(|(factor, name)| factor.parts(name)),
        );
        let words = (0..4).flat_map(|part| {
            parts.iter().filter_map(move |all| all[part].clone())
        });
        words.reduce(|a, b| a + " " + &b).unwrap_or("1".into())
    }
}
