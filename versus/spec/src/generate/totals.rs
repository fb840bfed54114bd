//! Brings a collection's sum, count, least or greatest value within the rules.

use super::collections::MOST_TRIES;
use super::maker::{Made, Maker, Stuck};
use super::survey::Size;
use crate::input::Value;
use crate::model::{AxisId, Role, Total, VarId};
use crate::range::Range;
use crate::view::propagate;

impl Maker<'_> {
    /// Gives each round its share of a sum such as `sum(N*M)`, which cannot be
    /// met afterwards. Returns the domains as they were, if it changes them.
    pub fn share_sums(
        &mut self,
        axis: AxisId,
        count: usize,
    ) -> Option<Vec<Range>> {
        let (description, mut before) = (self.survey.description, None);
        for &var in description.axes[axis]
            .vars
            .iter()
            .filter(|&&var| description.vars[var].role == Role::Hidden)
        {
            let Some(total) =
                description.with_role(Role::Total(Total::Sum, var))
            else {
                continue;
            };
            let mut domains = self.domains.clone();
            domains[var].high =
                domains[var].clamp(domains[total].high / count.max(1) as i128);
            if propagate(description, &self.survey.comparisons, &mut domains)
                .is_ok()
            {
                before.get_or_insert(std::mem::replace(
                    &mut self.domains,
                    domains,
                ));
            }
        }
        before
    }

    /// Changes values at random until their total is one that the rules allow.
    /// The values in `settled` have been counted, and must not change.
    pub fn meet_total(
        &mut self,
        id: VarId,
        total: Total,
        of: VarId,
        settled: &mut Vec<(VarId, i64)>,
    ) -> Made {
        let numbers = self.input.get(of, &self.path).numbers();
        let Some(mut now) = total.of(&numbers).number().map(i128::from) else {
            return Ok(());
        };
        let wanted = self.narrowed(id, self.domains[id]);
        if wanted.is_empty() {
            return Err(Stuck::Cornered);
        }
        // Always the nearest would always be at the same bound.
        let near = Range::new(wanted.clamp(now) - 9, wanted.clamp(now) + 9)
            .and(wanted);
        let goal = if wanted.contains(now) {
            now
        } else if self.style.full {
            wanted.clamp(now)
        } else {
            self.random.within(near)
        };
        let goal = Some(self.narrowed(id, Range { low: goal, ..wanted }))
            .filter(|it| !it.is_empty())
            .map_or(wanted.high, |it| it.low);

        let (outer, mut paths) = (
            self.path.clone(),
            if goal == now { Vec::new() } else { self.leaves(of) },
        );
        self.random.shuffle(&mut paths);
        // A sum that is far too large is first scaled down, so that its values
        // keep their proportions and do not all end at their least.
        let least = self.domains[of].clamp(0);
        let floor = least * numbers.len() as i128;
        let scale = (total == Total::Sum && now > goal && goal >= floor)
            .then(|| (goal - floor) as f64 / (now - floor) as f64);
        for (at, path) in paths
            .iter()
            .chain(&paths)
            .enumerate()
            .take_while(|_| self.survey.sizes[of] != Size::Count)
        {
            if goal == now && matches!(total, Total::Sum | Total::Count(_)) {
                break;
            }
            self.path.clone_from(path);
            let old = self.input.get(of, path).number().unwrap_or(0);
            let free = self.narrowed(of, self.domains[of]);
            let is_settled = |value: i64| settled.contains(&(of, value));
            let new = match total {
                Total::Sum if at < paths.len() && scale.is_some() => {
                    free.clamp(
                        least
                            + ((i128::from(old) - least) as f64
                                * scale.unwrap_or(1.0))
                                as i128,
                    ) as i64
                }
                Total::Sum => {
                    let left = (paths.len()
                        * (1 + usize::from(scale.is_some())))
                    .saturating_sub(at)
                    .max(1) as i128;
                    let share = (goal - now).signum()
                        * ((goal - now).abs() * 2 / left + 1)
                            .min((goal - now).abs());
                    free.clamp(i128::from(old) + share) as i64
                }
                Total::Min if at == 0 || i128::from(old) < goal => goal as i64,
                Total::Max if at == 0 || i128::from(old) > goal => goal as i64,
                Total::Count(value) if goal > now => value,
                Total::Count(value) if old == value => self
                    .other_than(of, free, |it| it == value || is_settled(it))
                    .unwrap_or(old),
                _ => old,
            };
            let is_legal = free.contains(new.into())
                && self.survey.description.is_of_kind(of, &Value::Number(new));
            if new == old
                || is_settled(old)
                || !is_legal
                || !self.put(of, Value::Number(new))
            {
                *self.input.slot(of, path) = Value::Number(old);
            } else if let Total::Count(value) = total {
                now += i128::from(new == value) - i128::from(old == value);
            } else {
                now += i128::from(new) - i128::from(old);
            }
        }
        self.path = outer;
        settled.extend(if let Total::Count(value) = total {
            Some((of, value))
        } else {
            None
        });
        let value = total.of(&self.input.get(of, &self.path).numbers());
        *self.input.slot(id, &self.path) = value.clone();
        self.fix(id, value.number().unwrap_or(0))
    }

    /// A value in the name's own manner if it can be, and not one `to_avoid`.
    fn other_than(
        &mut self,
        var: VarId,
        range: Range,
        to_avoid: impl Fn(i64) -> bool,
    ) -> Option<i64> {
        let description = self.survey.description;
        let all = description.vars[var].choices();
        let places =
            all.map_or(range, |all| Range::new(0, all.len() as i128 - 1));
        let values =
            (0..MOST_TRIES).filter(|_| !range.is_empty()).map(|tries| {
                let at = if tries < 5 {
                    self.pickers[var].pick(places, (0, 1), self.random)
                } else {
                    self.random.within(places)
                };
                (tries, all.map_or(at as i64, |all| all[at as usize]))
            });
        // Those that a later rule counts would only have to be changed again.
        let is_counted = |value| {
            description
                .with_role(Role::Total(Total::Count(value), var))
                .is_some()
        };
        let mut values = values.filter(|&(tries, it)| {
            !to_avoid(it) && (tries > MOST_TRIES / 2 || !is_counted(it))
        });
        values.next().map(|it| it.1)
    }
}
