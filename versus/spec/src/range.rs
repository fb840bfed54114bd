//! Arithmetic on ranges of integers. A known value is a range of one.

/// Stands for "no bound". Two of these can be added without overflow.
pub const FAR: i128 = 1 << 120;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Range {
    pub low: i128,
    pub high: i128,
}

impl Range {
    pub const ALL: Self = Self { low: -FAR, high: FAR };
    pub const EMPTY: Self = Self { low: 1, high: 0 };

    pub fn new(low: i128, high: i128) -> Self {
        // What was once far stays so, or a halved infinity would be a bound.
        let far = |end: i128| {
            if end.unsigned_abs() > 1 << 100 { FAR * end.signum() } else { end }
        };
        Self { low: far(low), high: far(high) }
    }

    pub fn only(value: impl Into<i128>) -> Self {
        let value = value.into();
        Self::new(value, value)
    }

    pub fn from(low: i128) -> Self {
        Self::new(low, FAR)
    }

    pub fn up_to(high: i128) -> Self {
        Self::new(-FAR, high)
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn value(self) -> Option<i128> {
        (self.low == self.high).then_some(self.low)
    }

    pub fn count(self) -> i128 {
        (self.high - self.low + 1).max(0)
    }

    pub fn contains(self, value: i128) -> bool {
        self.low <= value && value <= self.high
    }

    /// The nearest value to `value` in it.
    pub fn clamp(self, value: i128) -> i128 {
        value.min(self.high).max(self.low)
    }

    pub fn and(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    pub fn plus(self, other: Self) -> Self {
        let low = if self.low.min(other.low) == -FAR {
            -FAR
        } else {
            self.low + other.low
        };
        let high = if self.high.max(other.high) == FAR {
            FAR
        } else {
            self.high + other.high
        };
        Self::new(low, high)
    }

    pub fn negated(self) -> Self {
        Self { low: -self.high, high: -self.low }
    }

    pub fn minus(self, other: Self) -> Self {
        self.plus(other.negated())
    }

    pub fn magnitude(self) -> Self {
        Self {
            low: self.clamp(0).abs(),
            high: self.low.abs().max(self.high.abs()),
        }
    }

    /// For an operation that is monotone in each argument.
    fn corners(self, other: Self, of: impl Fn(i128, i128) -> i128) -> Self {
        if let (Some(a), Some(b)) = (self.value(), other.value()) {
            return Self::only(of(a, b));
        }
        let [a, b] = [self.low, self.high]
            .map(|it| [of(it, other.low), of(it, other.high)]);
        Self::new(
            a[0].min(a[1]).min(b[0]).min(b[1]),
            a[0].max(a[1]).max(b[0]).max(b[1]),
        )
    }

    pub fn times(self, other: Self) -> Self {
        self.corners(other, i128::saturating_mul)
    }

    /// Rounded down.
    pub fn over(self, other: Self) -> Self {
        if other.contains(0) {
            return Self::ALL;
        }
        self.corners(other, |a, b| match a.abs() {
            FAR => a * b.signum(),
            _ => (a * b.signum()).div_euclid(b.abs()),
        })
    }

    /// The factors that give this product with one in `other`.
    pub fn factors(self, other: Self) -> Self {
        let other = match (other.low, self.contains(0)) {
            (0, false) => Self { low: 1, ..other },
            _ => other,
        };
        match other.is_empty() {
            true => Self::EMPTY,
            false => Self::new(
                -self.negated().over(other).high,
                self.over(other).high,
            ),
        }
    }

    pub fn modulo(self, other: Self) -> Self {
        match (self.value(), other.value()) {
            (Some(a), Some(b)) if b != 0 => Self::only(a.rem_euclid(b)),
            _ => Self::new(0, (other.magnitude().high - 1).max(0)),
        }
    }

    pub fn power(self, other: Self) -> Self {
        let power = |a: i128, b: i128| {
            a.saturating_pow(b.clamp(0, 256 + (b & 1)) as u32)
        };
        if self.low >= 0 || self.value().is_some() && other.value().is_some() {
            return self.corners(other, power);
        }
        let most = self.magnitude().corners(other, power).high;
        Self::new(-most, most)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #[test]
        fn a_result_is_inside_the_result_of_any_ranges_round_its_arguments(
            a in -9i128..9, b in -9i128..9, slack in proptest::array::uniform4(0i128..4),
        ) {
            let (x, y) = (Range::new(a - slack[0], a + slack[1]), Range::new(b - slack[2], b + slack[3]));
            for operation in [Range::plus, Range::minus, Range::times, Range::over, Range::modulo, Range::power] {
                let exact = operation(Range::only(a), Range::only(b));
                assert!(exact.value().is_none_or(|it| operation(x, y).contains(it)));
            }
            assert!(Range::only(a * b).factors(y).contains(a));
        }
    }
}
