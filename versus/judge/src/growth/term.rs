//! A product of sizes, such as `N log V`.

use std::cmp::Ordering;

/// The most sizes that are varied, and so can be in a formula.
pub const MOST_LETTERS: usize = 6;

/// What one letter contributes. The fields are in order of weight, so the
/// greater of two factors is the one that grows faster.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Factor {
    pub explosion: SuperPolynomial,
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
    Factorial,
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
        let explosion = match self.explosion {
            SuperPolynomial::None => 1.0,
            SuperPolynomial::Exponential(base) => {
                (f64::from(base) / 1e3).powf(size)
            }
            SuperPolynomial::Factorial => {
                (2..=size.min(171.0) as u32).map(f64::from).product()
            }
        };
        let log = match self.log {
            Log::None => 1.0,
            Log::Double => log.max(2.0).log2(),
            Log::Plain => log,
            Log::Squared => log * log,
        };
        explosion * size.sqrt().powi(self.halves.into()) * log
    }

    /// Itself, with each of its parts in turn one step less.
    fn lowered(self) -> impl Iterator<Item = Self> {
        let log = if self.log == Log::Squared { Log::Plain } else { Log::None };
        let halves = self.halves.saturating_sub(2 - self.halves % 2);
        let all = [
            Self { log, ..self },
            Self { halves, ..self },
            Self { explosion: SuperPolynomial::None, ..self },
        ];
        all.into_iter().filter(move |&lower| lower != self)
    }

    /// How much better than a plainer factor it must fit.
    fn complexity(self) -> f64 {
        let explosion = match self.explosion {
            SuperPolynomial::None => 0.0,
            SuperPolynomial::Exponential(base) if base % 1000 != 0 => 5.0,
            _ => 1.5,
        };
        let log = match self.log {
            Log::None => 0.0,
            Log::Plain => 1.0,
            Log::Double | Log::Squared => 4.0,
        };
        explosion
            + log
            + f64::from(self.halves) / 2.0
            + f64::from(self.halves % 2) * 2.5
    }

    /// Its power, its root, its explosion and its logarithm, in writing.
    fn parts(self, name: &str) -> [Option<String>; 4] {
        let whole = match self.halves / 2 {
            0 => None,
            1 => Some(name.to_owned()),
            power => Some(format!("{name}^{power}")),
        };
        let root = (self.halves % 2 == 1).then(|| format!("√{name}"));
        let explosion = match self.explosion {
            SuperPolynomial::None => None,
            SuperPolynomial::Exponential(base) => Some(format!(
                "{}^{name}",
                (f64::from(base) / 100.0).round() / 10.0
            )),
            SuperPolynomial::Factorial => Some(format!("{name}!")),
        };
        let log = match self.log {
            Log::None => None,
            Log::Double => Some(format!("log log {name}")),
            Log::Plain => Some(format!("log {name}")),
            Log::Squared => Some(format!("log^2 {name}")),
        };
        [whole, root, explosion, log]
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

    pub fn has_log(self) -> bool {
        self.0.iter().any(|factor| factor.log != Log::None)
    }

    /// Whether it has a root, or any logarithm but the plain one.
    pub fn is_unusual(self) -> bool {
        self.0.iter().any(|factor| {
            factor.halves % 2 == 1
                || matches!(factor.log, Log::Double | Log::Squared)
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
                factor.halves >= 2 || factor.explosion != SuperPolynomial::None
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
