//! Works the rules out, at one place in an input.
//!
//! Forwards, an expression has a range, since some names may not be known yet.
//! Backwards, a comparison narrows the range of one name in it. Checking,
//! generating and restoring an input are all made of these two.

use crate::expr::{Comparison, Expr, MOST_INDICES, Operator, Relation};
use crate::input::{Input, Value};
use crate::model::{Description, Role, VarId};
use crate::range::{FAR, Range};

/// What is known at one place in an input.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub description: &'a Description,
    /// Without it, only the domains are known.
    pub input: Option<&'a Input>,
    pub domains: &'a [Range],
    pub path: &'a [usize],
    pub indices: [Range; MOST_INDICES],
}

impl<'a> View<'a> {
    pub fn new(
        description: &'a Description,
        input: &'a Input,
        path: &'a [usize],
    ) -> Self {
        Self {
            input: Some(input),
            path,
            ..Self::blind(description, &description.domains)
        }
    }

    pub fn blind(description: &'a Description, domains: &'a [Range]) -> Self {
        Self {
            description,
            input: None,
            domains,
            path: &[],
            indices: [Range::from(1); MOST_INDICES],
        }
    }

    /// `None` if it speaks of a value that is not there.
    pub fn range(&self, expr: &Expr) -> Option<Range> {
        Some(match expr {
            Expr::Constant(value) => Range::only(*value),
            Expr::Index(at) => self.indices[*at],
            Expr::Var(var)
                if self.description.vars[*var].role == Role::Position =>
            {
                let round = self.path.get(self.description.vars[*var].scope);
                round.map_or(self.domains[*var], |&at| {
                    Range::only(at as i128 + 1)
                })
            }
            Expr::Var(var) => {
                let path = self.path.get(..self.description.vars[*var].depth());
                match self
                    .input
                    .zip(path)
                    .map(|(input, path)| input.get(*var, path))
                {
                    Some(Value::Absent) => return None,
                    value => value
                        .and_then(Value::number)
                        .map_or(self.domains[*var], Range::only),
                }
            }
            Expr::Cell(var, subscripts) => {
                let outer =
                    self.path.get(..self.description.vars[*var].scope)?;
                let mut value = self.input?.get(*var, outer);
                for subscript in subscripts {
                    value = value.items().get(
                        usize::try_from(self.range(subscript)?.value()? - 1)
                            .ok()?,
                    )?;
                }
                Range::only(value.number()?)
            }
            Expr::Magnitude(inner) => self.range(inner)?.magnitude(),
            Expr::Binary(operator, sides) => {
                let (a, b) = (self.range(&sides[0])?, self.range(&sides[1])?);
                match operator {
                    Operator::Plus => a.plus(b),
                    Operator::Minus => a.minus(b),
                    Operator::Times => a.times(b),
                    Operator::Over => a.over(b),
                    Operator::Modulo => a.modulo(b),
                    Operator::Power => a.power(b),
                    Operator::Least => {
                        Range::new(a.low.min(b.low), a.high.min(b.high))
                    }
                    Operator::Greatest => {
                        Range::new(a.low.max(b.low), a.high.max(b.high))
                    }
                }
            }
        })
    }

    pub fn value(&self, expr: &Expr) -> Option<i128> {
        self.range(expr)?.value()
    }

    /// Whether the comparison can hold. Once all is known, whether it does.
    pub fn allows(
        &self,
        Comparison { sides, relation, .. }: &Comparison,
    ) -> bool {
        let (Some(a), Some(b)) = (self.range(&sides[0]), self.range(&sides[1]))
        else {
            return true;
        };
        match relation {
            Relation::Less => a.low < b.high,
            Relation::AtMost => a.low <= b.high,
            Relation::Equal => !a.and(b).is_empty(),
            Relation::Unequal => a.value().is_none() || a != b,
        }
    }

    /// Whether it can hold wherever it speaks of the value of `var` at this path.
    pub fn allows_here(&self, comparison: &Comparison, var: VarId) -> bool {
        let mut is_allowed = true;
        for side in &comparison.sides {
            self.each_use(side, var, &mut |view, _| {
                is_allowed &= view.allows(comparison)
            });
        }
        is_allowed
    }

    /// What the comparison leaves of `now`, the range of the value of `var` at
    /// this view's path.
    pub fn narrow(
        &self,
        comparison: &Comparison,
        var: VarId,
        mut now: Range,
    ) -> Range {
        for side in 0..2 {
            let own = &comparison.sides[side];
            self.each_use(own, var, &mut |view, target| {
                let Some(other) = view.range(&comparison.sides[1 - side])
                else {
                    return;
                };
                let strict = i128::from(comparison.relation == Relation::Less);
                let wanted = match comparison.relation {
                    Relation::Equal => other,
                    Relation::Unequal if !std::ptr::eq(own, target) => return,
                    Relation::Unequal => Range {
                        low: now.low
                            + i128::from(other.value() == Some(now.low)),
                        high: now.high
                            - i128::from(other.value() == Some(now.high)),
                    },
                    _ if side == 0 => Range::up_to(other.high - strict),
                    _ => Range::from(other.low + strict),
                };
                now = now.and(
                    view.invert(own, target, wanted, now).unwrap_or(Range::ALL),
                );
            });
        }
        now
    }

    /// Each part of `expr` that is the value of `var` at this path, with the
    /// indices that make it so.
    fn each_use<'e>(
        &self,
        expr: &'e Expr,
        var: VarId,
        visit: &mut impl FnMut(&Self, &'e Expr),
    ) {
        match expr {
            Expr::Var(it) if *it == var => visit(self, expr),
            Expr::Cell(it, subscripts) if *it == var => {
                if let Some(view) = self.bound_to(var, subscripts) {
                    visit(&view, expr);
                }
            }
            Expr::Magnitude(inner) => self.each_use(inner, var, visit),
            Expr::Binary(_, sides) => {
                sides.iter().for_each(|it| self.each_use(it, var, visit))
            }
            _ => {}
        }
    }

    /// The view in which these subscripts of `var` lead to this view's path.
    pub fn bound_to(&self, var: VarId, subscripts: &[Expr]) -> Option<Self> {
        let var = &self.description.vars[var];
        let mut view = *self;
        for (subscript, &at) in
            subscripts.iter().zip(self.path.get(var.scope..var.depth())?)
        {
            let here = Range::only(at as i128 + 1);
            if let Some((part, index)) = first_index(subscript) {
                let now = view.indices[index];
                view.indices[index] = Range::only(
                    now.and(view.invert(subscript, part, here, now)?)
                        .value()?,
                );
            } else if view.range(subscript)? != here {
                return None;
            }
        }
        Some(view)
    }

    /// The range that `target` needs for `expr` to be in `wanted`. `None` if it
    /// is not in there, or nothing follows.
    fn invert(
        &self,
        expr: &Expr,
        target: &Expr,
        wanted: Range,
        now: Range,
    ) -> Option<Range> {
        let (operator, sides) = match expr {
            _ if std::ptr::eq(expr, target) => return Some(wanted),
            Expr::Magnitude(inner) => {
                return self.invert(
                    inner,
                    target,
                    Range::new(-wanted.high, wanted.high),
                    now,
                );
            }
            Expr::Binary(operator, sides) => (operator, sides),
            _ => return None,
        };
        (0..2).find_map(|side| {
            let other = self.range(&sides[1 - side])?;
            let wanted = match (operator, side) {
                (Operator::Plus, _) => wanted.minus(other),
                (Operator::Minus, 0) => wanted.plus(other),
                (Operator::Minus, _) => other.minus(wanted),
                (Operator::Times, _) => wanted.factors(other),
                (Operator::Over, 0) if other.low > 0 => {
                    wanted.times(other).plus(Range::new(0, other.high - 1))
                }
                (Operator::Modulo, 0)
                    if std::ptr::eq(&sides[0], target) && now.count() < FAR =>
                {
                    let (rest, step) =
                        (wanted.value()?, other.value().filter(|&it| it > 0)?);
                    Range::new(
                        now.low + (rest - now.low).rem_euclid(step),
                        now.high - (now.high - rest).rem_euclid(step),
                    )
                }
                (Operator::Power, 0) if wanted.high < FAR => {
                    let root = (wanted.high.max(0) as f64)
                        .powf(1.0 / other.value().filter(|&it| it > 0)? as f64);
                    Range::up_to(root as i128 + 1)
                }
                (Operator::Power, 1) if other.low > 1 && wanted.high < FAR => {
                    Range::up_to(wanted.high.max(1).ilog(other.low).into())
                }
                (Operator::Least, _) => Range::from(wanted.low),
                (Operator::Greatest, _) => Range::up_to(wanted.high),
                _ => return None,
            };
            self.invert(&sides[side], target, wanted, now)
        })
    }
}

fn first_index(expr: &Expr) -> Option<(&Expr, usize)> {
    match expr {
        Expr::Index(at) => Some((expr, *at)),
        Expr::Binary(_, sides) => sides.iter().find_map(first_index),
        _ => None,
    }
}

/// Narrows each domain by the others, until little more is to be had. The error
/// is the comparison that leaves some name no value.
pub fn propagate<'c>(
    description: &Description,
    comparisons: &[(&'c Comparison, Vec<VarId>)],
    domains: &mut [Range],
) -> Result<(), &'c Comparison> {
    const MOST_ROUNDS: usize = 12;
    for _ in 0..MOST_ROUNDS {
        let mut changed = false;
        for (comparison, vars) in comparisons {
            for &var in vars {
                let now = View::blind(description, domains).narrow(
                    comparison,
                    var,
                    domains[var],
                );
                if now.is_empty() {
                    return Err(comparison);
                }
                changed |= std::mem::replace(&mut domains[var], now) != now;
            }
            if !View::blind(description, domains).allows(comparison) {
                return Err(comparison);
            }
        }
        if !changed {
            break;
        }
    }
    Ok(())
}

/// Each comparison with its names, for [`propagate`].
pub fn with_vars<'c>(
    comparisons: impl Iterator<Item = &'c Comparison>,
) -> Vec<(&'c Comparison, Vec<VarId>)> {
    comparisons
        .map(|comparison| (comparison, comparison.vars().collect()))
        .collect()
}
