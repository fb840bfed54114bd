//! Changes one value, or a few together.

use super::Mutator;
use crate::input::Value;
use crate::model::{Kind, Role, VarId};
use crate::pattern::Pattern;
use crate::range::Range;

impl Mutator<'_> {
    /// Changes a value of `var` whose path begins with `prefix`.
    pub(super) fn change(
        &mut self,
        var: VarId,
        prefix: &[usize],
    ) -> Option<()> {
        let own = &self.survey.description.vars[var];
        let path = self.any_path(var, prefix, own.depth())?;
        let old = self.input.get(var, &path).clone();
        let new = match &own.kind {
            Kind::Text(pattern) => {
                return self.change_text(var, &path, pattern);
            }
            Kind::Number { .. } => self.number(var, old.number()?.into())?,
            Kind::Symbol(_) if self.random.one_in(8) => {
                return self.spell_word(var, &path);
            }
            Kind::NumberAmong(all) | Kind::Symbol(all) => {
                let used = self
                    .any_number(Some(var))
                    .filter(|_| self.random.one_in(2));
                used.map_or_else(
                    || self.random.among(all),
                    |value| value as i64,
                )
            }
        };
        let (scope, new) =
            (&path[..own.scope.min(path.len())], Value::Number(new));
        let swap = |leaf: &mut Value| {
            if *leaf == new || *leaf == old {
                *leaf = if *leaf == old { &new } else { &old }.clone();
            }
        };
        match self.random.below(if prefix.is_empty() { 16 } else { 1 }) {
            _ if self.survey.is_distinct(var)
                && own.depth() > 0
                && self.random.one_in(2) =>
            {
                self.input.slot(var, scope).each_leaf_mut(&mut { swap })
            }
            1 => self.like(var).into_iter().for_each(|other| {
                self.input.slot(other, &[]).each_leaf_mut(&mut { swap })
            }),
            2 | 3 => self.fill(var, &path, &new),
            4..7 if matches!(own.kind, Kind::Number { .. }) => {
                self.carry(var, &path, old.number()?, new.number()?)?
            }
            _ => *self.input.slot(var, &path) = new,
        }
        Some(())
    }

    /// The names whose values can stand for this one's.
    pub(super) fn like(&self, var: VarId) -> Vec<VarId> {
        let vars = &self.survey.description.vars;
        let is_like =
            |&other: &VarId| match (&vars[var].kind, &vars[other].kind) {
                (Kind::Number { places }, Kind::Number { places: others }) => {
                    places == others
                }
                (Kind::Text(_), Kind::Text(_)) => true,
                _ => {
                    vars[var].choices().is_some()
                        && vars[var].choices() == vars[other].choices()
                }
            };
        self.free_vars().filter(is_like).collect()
    }

    /// A value from elsewhere in the input.
    fn any_number(&mut self, of: Option<VarId>) -> Option<i128> {
        let vars = &self.survey.description.vars;
        let is_number = |&var: &VarId| {
            matches!(vars[var].kind, Kind::Number { .. })
                && vars[var].role != Role::Answer
        };
        let var = of.or_else(|| {
            self.random
                .any(&Vec::from_iter((0..vars.len()).filter(is_number)))
                .copied()
        })?;
        let path = self.any_path(var, &[], vars[var].depth())?;
        self.input.get(var, &path).number().map(i128::from)
    }

    pub(super) fn number(&mut self, var: VarId, old: i128) -> Option<i64> {
        let domain = self.survey.description.domains[var];
        let unit = 10i128.pow(self.survey.description.vars[var].places());
        let (sign, nudge) =
            (self.random.among(&[-1, 1]), self.random.among(&[-1, 0, 0, 0, 1]));
        let widest = domain.magnitude().high.max(1);
        let reach =
            self.random.among(&[widest, widest.min(4 * old.abs() + 255)]);
        let magnitude = 1 << self.random.below(reach.ilog2() as usize + 1);
        let any_size = self
            .random
            .within(Range::new(magnitude, (2 * magnitude).min(widest)));
        let constant = self
            .random
            .any(self.hints.numbers)
            .map_or(10, |&number| i128::from(number));
        let own = self.random.one_in(2).then_some(var);
        let [a, b] = [own, None].map(|of| self.any_number(of).unwrap_or(old));
        let step =
            self.random.among(&[1, 2, magnitude, 64, 32, constant, b, unit]);
        let new = match self.random.below(if self.hints.operands.is_empty() {
            19
        } else {
            23
        }) {
            0 | 1 => old + sign * self.random.among(&[1, 1, 1, 2, 3]),
            2 | 3 => a + nudge,
            4 | 5 => a + sign * step,
            6 => old + sign * step,
            7 => {
                self.random.among(&[
                    constant * unit,
                    constant,
                    -constant,
                    constant * constant,
                ]) + nudge
            }
            8 => self.random.among(&[
                a + b,
                a - b,
                b - a,
                a * b,
                (a + b) / 2,
                2 * a - b,
                -a,
                2 * a,
                a / 2,
                a ^ b,
            ]),
            9 => self.random.among(&[domain.low, domain.high, 0, unit]) + nudge,
            10 => any_size * if domain.low < 0 { sign } else { 1 },
            11 => self.random.within(Range::new(-3, 10)),
            12 | 13 => {
                let near = self.random.among(&[old.abs(), any_size]);
                self.remarkable(near, widest) + nudge
            }
            14 => {
                let factor =
                    self.random.among(&[step, a, 10, constant]).abs().max(1);
                self.random.among(&[old, any_size]) / factor * factor + nudge
            }
            15 => self.respell(a, b)?,
            16 => {
                old + self.random.within(Range::new(
                    -reach.min(old.abs() / 2 + 5),
                    reach.min(old.abs() / 2 + 5),
                ))
            }
            17 | 18 => self.random.within(domain),
            _ => return self.meet_operands(var, old, nudge),
        };
        // The domain's ends have a turn of their own.
        domain.contains(new).then_some(new as i64)
    }

    /// A power, or a number with a pattern in its digits, of about this size.
    fn remarkable(&mut self, near: i128, widest: i128) -> i128 {
        let (near, digits) = (near.max(1), near.to_string());
        let exponent = self.random.among(&[2, 2, 3, 3, 4]);
        let root = (near as f64).powf(1.0 / f64::from(exponent)) as i128;
        let base = self.random.among(&[2, 2, 3, 10]);
        match self.random.below(8) {
            0..3 => root.pow(exponent),
            3..5 => i128::pow(base, near.ilog(base)),
            5 => near.isqrt() * (near.isqrt() + 1) / self.random.among(&[1, 2]),
            6 => {
                let half = &digits[..digits.len().div_ceil(2)];
                let mirrored = half
                    .chars()
                    .chain(half.chars().rev().skip(digits.len() % 2));
                mirrored.collect::<String>().parse().unwrap_or(widest)
            }
            _ => {
                let kept = self.random.below(digits.len());
                let rest = self
                    .random
                    .among(&["0", "9", &digits[..1]])
                    .repeat(digits.len() - kept);
                format!("{}{rest}", &digits[..kept]).parse().unwrap_or(widest)
            }
        }
    }

    /// A number made of the digits of two others.
    fn respell(&mut self, a: i128, b: i128) -> Option<i128> {
        let [own, other] =
            [a, b].map(|number| number.unsigned_abs().to_string());
        let (kept, digit) =
            (&own[self.any_span(own.len())], self.random.below(10).to_string());
        let head = self
            .random
            .among(&[&*own, &*own, kept])
            .repeat(self.random.among(&[1, 1, 2, 3, 4]));
        let tail = self.random.among(&["", &digit, &digit, &other, "0", "000"]);
        format!("{head}{tail}")
            .parse()
            .ok()
            .filter(|number: &i128| *number <= i64::MAX.into())
    }

    /// A value that may make the sides of a comparison meet.
    fn meet_operands(
        &mut self,
        var: VarId,
        old: i128,
        nudge: i128,
    ) -> Option<i64> {
        let all = self
            .hints
            .operands
            .iter()
            .flat_map(|&[left, right]| [[left, right], [right, left]]);
        let all = Vec::from_iter(all.map(|pair| pair.map(i128::from)));
        let own =
            Vec::from_iter(all.iter().copied().filter(|pair| pair[0] == old));
        let pairs =
            if own.is_empty() || self.random.one_in(3) { &all } else { &own };
        let &[from, to] = self.random.any(pairs)?;
        let scaled = old.checked_mul(to)?.checked_div(from).unwrap_or(to);
        let new = self.random.among(&[
            old + to - from,
            old + to - from,
            old + (to - from) / 2,
            to,
            scaled,
        ]) + nudge;
        Some(self.survey.description.domains[var].clamp(new) as i64)
    }

    /// Sets a run of values from `path` on, or a rectangle of a grid.
    fn fill(&mut self, var: VarId, path: &[usize], value: &Value) {
        let mut paths = vec![path.to_vec()];
        for level in self.survey.description.vars[var].scope..path.len() {
            let count = self.input.get(var, &path[..level]).items().len();
            let span = self.any_span(count);
            let moved = |path: &Vec<usize>, at| {
                [&path[..level], &[at], &path[level + 1..]].concat()
            };
            paths = paths
                .iter()
                .flat_map(|path| span.clone().map(|at| moved(path, at)))
                .collect();
        }
        paths.retain(|path| self.input.get(var, path).number().is_some());
        paths
            .iter()
            .for_each(|path| *self.input.slot(var, path) = value.clone());
    }

    /// Changes other values along with this one, so that a weighted sum, the
    /// differences or the ratios stay as they were.
    fn carry(
        &mut self,
        var: VarId,
        path: &[usize],
        old: i64,
        new: i64,
    ) -> Option<()> {
        let (change, like) = (new.checked_sub(old)?, self.like(var));
        let together = if path.is_empty() || self.random.one_in(2) {
            like.clone()
        } else {
            vec![var]
        };
        let way = self.random.below(4);
        if way < 2 {
            let other = *self.random.any(&together)?;
            let there = self.any_path(
                other,
                &[],
                self.survey.description.vars[other].depth(),
            )?;
            let weight = self.random.among(&[-1, -1, -1, 1, 1, -2, -2, -3, 2]);
            let value = self
                .input
                .get(other, &there)
                .number()?
                .checked_add(change.checked_mul(weight)?)?;
            *self.input.slot(other, &there) = Value::Number(value);
            *self.input.slot(var, path) = Value::Number(new);
            return Some(());
        }
        let factor =
            new.checked_div(old).filter(|&factor| way == 3 && factor != 0);
        for other in together {
            self.input.slot(other, &[]).each_leaf_mut(&mut |leaf| {
                let value = leaf.number().unwrap_or(0);
                *leaf = Value::Number(
                    factor.map_or(value.saturating_add(change), |factor| {
                        value.saturating_mul(factor)
                    }),
                );
            });
        }
        Some(())
    }

    /// Writes one of the programs' words into a row of characters.
    fn spell_word(&mut self, var: VarId, path: &[usize]) -> Option<()> {
        let (description, (&start, row)) =
            (self.survey.description, path.split_last()?);
        let symbols = self.random.any(self.hints.words)?.chars().map(|mark| {
            let symbol =
                description.symbols.binary_search(&mark.to_string()).ok()?;
            Some(Value::Number(symbol as i64))
                .filter(|value| description.is_of_kind(var, value))
        });
        let symbols = symbols.collect::<Option<Vec<_>>>()?;
        let Value::List(items) = self.input.slot(var, row) else { return None };
        let start = start.min(items.len().checked_sub(symbols.len())?);
        items.splice(start..start + symbols.len(), symbols);
        Some(())
    }

    fn change_text(
        &mut self,
        var: VarId,
        path: &[usize],
        pattern: &Pattern,
    ) -> Option<()> {
        let mut marks =
            Vec::from_iter(self.input.get(var, path).key().1.chars());
        let other = *self.random.any(&self.like(var))?;
        let there = self.any_path(
            other,
            &[],
            self.survey.description.vars[other].depth(),
        )?;
        let donor =
            Vec::from_iter(self.input.get(other, &there).key().1.chars());
        let used = self
            .random
            .any(&donor)
            .copied()
            .filter(|_| self.random.below(3) > 0);
        let ends = [pattern.alphabet.first(), pattern.alphabet.last()]
            .map(|end| end.copied());
        let end = self.random.among(&ends).filter(|_| self.random.one_in(3));
        let mark =
            used.or(end).or(self.random.any(&pattern.alphabet).copied())?;
        let (span, at) =
            (self.any_span(marks.len()), self.random.below(marks.len() + 1));
        let at = self.random.among(&[at, at, 0, marks.len()]);
        let piece = match self.random.any(self.hints.words).filter(|word| {
            word.chars().all(|mark| pattern.alphabet.contains(&mark))
        }) {
            Some(word) => word.chars().collect(),
            None => donor[self.any_span(donor.len())].to_vec(),
        };
        match self.random.below(14) {
            12 | 13 => {
                marks = [
                    &donor[..self.random.below(donor.len() + 1)],
                    &donor,
                    &marks[..at * self.random.below(2)],
                ]
                .concat()
            }
            0 => marks[span].fill(mark),
            1 => marks.insert(at, mark),
            2 => _ = marks.drain(span),
            3 => _ = marks.splice(at..at, piece),
            4 => _ = marks.splice(at..marks.len().min(at + piece.len()), piece),
            5 => {
                _ = marks.splice(
                    span.end..span.end,
                    marks[span].repeat(1 + self.random.below(4)),
                )
            }
            6 => marks = if self.random.one_in(2) { donor } else { piece },
            7 | 8 => {
                marks = self
                    .any_order(marks.len())
                    .into_iter()
                    .map(|at| marks[at])
                    .collect()
            }
            way => {
                marks = if way == 9 { donor } else { marks };
                *marks.get_mut(span.start)? = mark;
            }
        }
        let text = String::from_iter(marks);
        pattern
            .matches(&text)
            .then(|| *self.input.slot(var, path) = Value::Text(text.into()))
    }
}
