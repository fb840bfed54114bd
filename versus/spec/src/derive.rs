//! Works out the values of the names that are not written.

use crate::Description;
use crate::expr::Expr;
use crate::input::{Input, Value};
use crate::model::{Role, Total, VarId};
use crate::range::Range;
use crate::view::{View, propagate, with_vars};

/// How many guesses a name such as `k` in `N = 2^k` is worth.
const MOST_GUESSES: usize = 100_000;

impl Description {
    pub(crate) fn derive(&self, input: &mut Input) {
        for (id, var) in self.vars.iter().enumerate() {
            if let Role::Length(of) = var.role {
                let mut lengths = input.get(of, &[]).clone();
                lengths.each_leaf_mut(&mut |it| {
                    *it = Value::Number(if let Value::Text(text) = it {
                        text.chars().count() as i64
                    } else {
                        0
                    });
                });
                *input.slot(id, &[]) = lengths;
            }
        }
        for (id, var) in self.vars.iter().enumerate() {
            match var.role {
                Role::Total(total, of) => {
                    for path in input.paths(of, var.depth()) {
                        *input.slot(id, &path) =
                            total.of(&input.get(of, &path).numbers());
                    }
                }
                Role::Hidden => self.find_hidden(id, input),
                _ => {}
            }
        }
    }

    /// Looks for values of a hidden name that keep its rules, by halving its
    /// range. Where there is none, any value will show which rule is broken.
    fn find_hidden(&self, var: VarId, input: &mut Input) {
        let is_hidden = |it: VarId| self.vars[it].role == Role::Hidden;
        let comparisons =
            with_vars(self.comparisons().filter(|it| it.vars().any(is_hidden)));
        let hosts = comparisons
            .iter()
            .flat_map(|it| &it.1)
            .filter(|&&it| !is_hidden(it));
        let Some(&host) = hosts
            .clone()
            .find(|&&it| self.vars[it].axes == self.vars[var].axes)
        else {
            return;
        };
        let open: Vec<_> =
            (var..self.vars.len()).filter(|&it| is_hidden(it)).collect();
        for path in input.paths(host, self.vars[var].depth()) {
            let view = View::new(self, input, &path);
            let known = |it| {
                if open.contains(&it) {
                    None
                } else {
                    view.range(&Expr::Var(it))
                }
            };
            let mut waiting = vec![
                (0..self.vars.len())
                    .map(|it| known(it).unwrap_or(self.domains[it]))
                    .collect::<Vec<_>>(),
            ];
            let mut found = self.domains[var].low;
            for _ in 0..MOST_GUESSES {
                let Some(mut domains) = waiting.pop() else { break };
                if propagate(self, &comparisons, &mut domains).is_err() {
                    continue;
                }
                let Some(&wide) =
                    open.iter().find(|&&it| domains[it].value().is_none())
                else {
                    found = domains[var].low;
                    break;
                };
                let Range { low, high } = domains[wide];
                let middle = (low + high).div_euclid(2);
                for half in
                    [Range::new(middle + 1, high), Range::new(low, middle)]
                {
                    domains[wide] = half;
                    waiting.push(domains.clone());
                }
            }
            *input.slot(var, &path) = Value::Number(found as i64);
        }
    }
}

impl Total {
    /// An empty collection has no least value, and no rule on that applies.
    pub(crate) fn of(self, numbers: &[i64]) -> Value {
        let all = numbers.iter().copied();
        let total = match self {
            Self::Sum => Some(all.fold(0, i64::saturating_add)),
            Self::Min => all.min(),
            Self::Max => all.max(),
            Self::Count(value) => {
                Some(all.filter(|&it| it == value).count() as i64)
            }
        };
        total.map_or(Value::Absent, Value::Number)
    }
}
