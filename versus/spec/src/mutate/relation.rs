//! Changes values together, so that a linear relation among them still holds.
//! Where that makes an answer rare, any other change would lose it.

use super::Mutator;
use crate::input::Value;
use crate::model::Kind;

/// How many times one step may be taken.
const MOST_STRIDES: usize = 12;

/// The weights that a value may have in a relation, and the most values in one.
const WEIGHTS: [i128; 4] = [1, 2, 3, -1];
const MOST_TERMS: usize = 4;

/// Small values sum to a smaller constant than this by mere chance.
const LEAST_TOTAL: i64 = 50;

impl Mutator<'_> {
    /// Goes on along the line through both parents, so that any linear relation
    /// that they share still holds.
    pub(super) fn extrapolate(&mut self) -> Option<()> {
        let (description, mate) = (self.survey.description, self.hints.mate?);
        let times = self.strides();
        for var in self.free_vars() {
            let own = &description.vars[var];
            let paths = self.input.paths(var, own.depth());
            for path in paths
                .into_iter()
                .filter(|_| matches!(own.kind, Kind::Number { .. }))
            {
                let (here, there) = (
                    self.input.get(var, &path).number()?,
                    mate.get(var, &path).number()?,
                );
                let stride = here.checked_sub(there)?.checked_mul(times)?;
                *self.input.slot(var, &path) =
                    Value::Number(here.checked_add(stride)?);
            }
        }
        Some(())
    }

    /// Changes one of a few single numbers, and makes up for it in another.
    /// `None` unless a weighted sum of them all is one of the programs' constants.
    pub(super) fn keep_relation(&mut self) -> Option<()> {
        let vars = Vec::from_iter(self.free_vars());
        let values = vars.iter().map(|&var| match self.input.get(var, &[]) {
            Value::Number(value) => Some(i128::from(*value)),
            _ => None,
        });
        let values = values.collect::<Option<Vec<_>>>()?;
        let weights = self.weights(&values)?;

        let [moved, other] = [(); 2].map(|()| self.random.below(vars.len()));
        let step = i128::from(*self.random.any(self.hints.numbers)?);
        let change = match self.random.one_in(2) {
            true => step * i128::from(self.strides()),
            false => {
                i128::from(self.number(vars[moved], values[moved])?)
                    - values[moved]
            }
        };
        // The change is scaled up only if the other's weight does not divide it.
        let lack = change * weights[moved];
        let scale = if lack % weights[other] == 0 { 1 } else { weights[other] };
        for (at, change) in
            [(moved, change * scale), (other, -lack * scale / weights[other])]
        {
            let value = i64::try_from(
                i128::from(self.input.get(vars[at], &[]).number()?) + change,
            )
            .ok()?;
            *self.input.slot(vars[at], &[]) = Value::Number(value);
        }
        Some(())
    }

    fn weights(&mut self, values: &[i128]) -> Option<Vec<i128>> {
        let count = (2..=MOST_TERMS)
            .contains(&values.len())
            .then_some(values.len() as u32)?;
        let all = (0..WEIGHTS.len().pow(count)).map(|code| {
            let digits = (0..count)
                .map(|at| code / WEIGHTS.len().pow(at) % WEIGHTS.len());
            Vec::from_iter(digits.map(|digit| WEIGHTS[digit]))
        });
        let holding = all.filter(|weights| {
            let total: i128 = weights
                .iter()
                .zip(values)
                .map(|(weight, value)| weight * value)
                .sum();
            i64::try_from(total).is_ok_and(|total| {
                total >= LEAST_TOTAL && self.hints.numbers.contains(&total)
            })
        });
        self.random.any(&Vec::from_iter(holding)).cloned()
    }

    fn strides(&mut self) -> i64 {
        self.random.among(&[-1, 1])
            * (1 + self.random.below(MOST_STRIDES) as i64)
    }
}
