//! Works out each name's range, and what else follows from the rules.

use locale::say;

use crate::expr::Operator::{Greatest, Least, Minus, Over, Plus, Times};
use crate::expr::{Comparison, Expr, Relation};
use crate::model::{
    Graph, Kind, MOST_VALUES, Property, Role, Rule, Test, Total, Var, VarId,
};
use crate::range::Range;
use crate::view::{View, propagate, with_vars};
use crate::{Description, Error, Result};

/// How often an `until` repeats in a generated input, unless a rule says.
const USUAL_REPEATS: Range = Range { low: 1, high: 20 };

pub fn work_out(description: &mut Description) -> Result<()> {
    description.domains = description
        .vars
        .iter()
        .map(|var| first_domain(description, var))
        .collect();
    narrow(description)?;
    description.implied = implied(description);
    narrow(description)?;
    for (var, domain) in description.vars.iter().zip(&description.domains) {
        if matches!(
            var.role,
            Role::Written | Role::Counted | Role::Hidden | Role::Length(_)
        ) && !var.is_text()
        {
            must_be_bounded(var, *domain)?;
        }
    }
    description
        .rules
        .iter()
        .try_for_each(|rule| must_name_cells(description, rule))
}

/// A rule on a cell that no input has would be ignored.
fn must_name_cells(description: &Description, rule: &Rule) -> Result<()> {
    let Test::Compare(comparison) = &rule.test else { return Ok(()) };
    let view = View::blind(description, &description.domains);
    for (var, subscripts) in comparison.cells() {
        let Var { name, axes, scope, .. } = &description.vars[var];
        for (subscript, &axis) in subscripts.iter().zip(&axes[*scope..]) {
            let count = &description.axes[axis].count;
            let (Some(own), Some(counts)) =
                (view.range(subscript), view.range(count))
            else {
                continue;
            };
            let is_past_count = matches!(subscript, Expr::Binary(Plus, sides) if sides[0] == *count && matches!(sides[1], Expr::Constant(1..)));
            if own.high < 1 || own.low > counts.high || is_past_count {
                let cause = say!(
                    "{name} has no such cell: cells count from 1",
                    "{name}에는 그런 칸이 없습니다. 칸은 1부터 셉니다"
                );
                return Err(rule.place.error(cause).fix(say!(
                    "the first of N cells is [1], and the last is [N]",
                    "N칸 중 첫 칸은 [1], 마지막 칸은 [N]입니다"
                )));
            }
        }
    }
    Ok(())
}

fn first_domain(description: &Description, var: &Var) -> Range {
    match (var.role, var.choices()) {
        (Role::Counted, _) if var.name.is_empty() => USUAL_REPEATS,
        (Role::Position, _) => Range::from(1),
        (Role::Level, _) => Range::new(0, MOST_VALUES as i128),
        (Role::Length(of), _) => match &description.vars[of].kind {
            Kind::Text(pattern) => pattern.lengths(),
            _ => Range::ALL,
        },
        (_, Some(all)) => Range::new(
            all.iter().copied().min().unwrap_or(0).into(),
            all.iter().copied().max().unwrap_or(0).into(),
        ),
        _ => Range::ALL,
    }
}

fn narrow(description: &mut Description) -> Result<()> {
    let mut domains = description.domains.clone();
    let comparisons =
        with_vars(description.comparisons().chain(&description.implied));
    if let Err(culprit) = propagate(description, &comparisons, &mut domains) {
        let is_culprit = |test: &Test| matches!(test, Test::Compare(it) if std::ptr::eq(it, culprit));
        let rules = || description.rules.iter();
        let rule = rules()
            .find(|it| is_culprit(&it.test))
            .or(rules().rfind(|it| !matches!(it.test, Test::Compare(_))));
        return Err(description
            .unsatisfiable(rule.or(rules().next_back()).map(|it| it.place)));
    }
    description.domains = domains;
    Ok(())
}

fn must_be_bounded(var: &Var, domain: Range) -> Result<()> {
    let name = &var.name;
    let cause =
        match (domain.low == Range::ALL.low, domain.high == Range::ALL.high) {
            (true, true) => {
                say!("{name} has no bounds", "{name}의 범위가 없습니다")
            }
            (true, false) => {
                say!("{name} has no lower bound", "{name}의 하한이 없습니다")
            }
            (false, true) => {
                say!("{name} has no upper bound", "{name}의 상한이 없습니다")
            }
            _ if i64::try_from(domain.low)
                .and(i64::try_from(domain.high))
                .is_ok() =>
            {
                return Ok(());
            }
            _ => {
                let cause = say!(
                    "{name} does not fit in 64 bits",
                    "{name}의 범위가 64비트를 넘습니다"
                );
                let rule = format!("{name} matches [1-9][0-9]{{0,99}}");
                return Err(var.place.error(cause).fix(say!(
                    "describe its digits: {rule}",
                    "숫자열로 설명하세요: {rule}"
                )));
            }
        };
    Err(var.place.error(cause).fix(match var.role {
        Role::Written => say!(
            "add a rule such as 1 ≤ {name} ≤ 100, {name} in \"abc\" or {name} matches [a-z]+",
            "1 ≤ {name} ≤ 100, {name} in \"abc\", {name} matches [a-z]+ 같은 규칙을 더하세요",
        ),
        _ => say!("add a rule such as 1 ≤ {name} ≤ 100", "1 ≤ {name} ≤ 100 같은 규칙을 더하세요"),
    }))
}

/// Bounds on sizes and totals, so that few attempts at an input are hopeless.
fn implied(description: &Description) -> Vec<Comparison> {
    let Description { vars, axes, domains, .. } = description;
    let mut implied = Vec::new();
    let mut at_most = |a: Expr, b: Expr| {
        implied.push(Comparison {
            sides: [a, b],
            relation: Relation::AtMost,
            over: None,
        })
    };
    let members = |var: VarId| {
        let counts = vars[var].axes[vars[var].scope..]
            .iter()
            .map(|&it| axes[it].count.clone());
        counts.reduce(|a, b| a.with(Times, b)).unwrap_or(1.into())
    };
    axes.iter().for_each(|axis| at_most(0.into(), axis.count.clone()));
    for (id, var) in vars.iter().enumerate() {
        if var.role == Role::Position {
            at_most(Expr::Var(id), axes[var.axes[var.scope]].count.clone());
        }
        let Role::Total(total, of) = var.role else { continue };
        let (mut each, total_var) = (domains[of], Expr::Var(id));
        if matches!(total, Total::Count(_)) {
            each = Range::new(0, 1);
        } else if vars[of].optional {
            each = Range::new(each.low.min(0), each.high.max(0));
        }
        let times = if matches!(total, Total::Min | Total::Max) {
            1.into()
        } else {
            members(of)
        };
        at_most(times.clone().with(Times, each.low), total_var.clone());
        at_most(total_var, times.with(Times, each.high));
    }
    for rule in &description.rules {
        match &rule.test {
            Test::Distinct(tuple)
                if tuple
                    .iter()
                    .all(|&it| !vars[it].is_text() && !vars[it].optional) =>
            {
                let values = tuple.iter().map(|&var| {
                    match (vars[var].choices(), description.span(var)) {
                        (None, Some([first, last])) => {
                            last.with(Minus, first).with(Plus, 1)
                        }
                        (all, _) => all
                            .map_or(domains[var].count(), |it| it.len() as i128)
                            .into(),
                    }
                });
                at_most(
                    members(tuple[0]),
                    values.fold(1.into(), |a: Expr, b| a.with(Times, b)),
                );
            }
            Test::Graph(Graph { ends, first, last }, property)
                if !vars[ends[0]].optional =>
            {
                let (edges, fewest) =
                    (members(ends[0]), last.clone().with(Minus, first.clone()));
                if matches!(
                    property,
                    Property::Tree | Property::Rooted | Property::Connected
                ) {
                    at_most(fewest.clone(), edges.clone());
                }
                match property {
                    Property::Tree | Property::Rooted => at_most(edges, fewest),
                    Property::Simple => at_most(
                        edges,
                        fewest
                            .clone()
                            .with(Plus, 1)
                            .with(Times, fewest)
                            .with(Over, 2),
                    ),
                    _ => {}
                }
            }
            _ => {}
        }
    }
    implied
}

impl Description {
    pub(crate) fn unsatisfiable(&self, place: Option<crate::Place>) -> Error {
        let cause = say!(
            "no input meets this rule together with the others",
            "이 규칙과 나머지 규칙을 함께 만족하는 입력이 없습니다"
        );
        place.unwrap_or_default().error(cause).fix(say!(
            "check the bounds; and if a comma parts two rules, use ; instead",
            "범위를 확인하세요. 쉼표로 두 규칙을 나눈 곳이 있다면 ;로 바꾸세요",
        ))
    }

    /// The least and the greatest value of `var`, in terms of the names outside
    /// its collection. `1 ≤ u < v ≤ N` gives both names the span from 1 to N.
    pub(crate) fn span(&self, var: VarId) -> Option<[Expr; 2]> {
        let is_outer = |expr: &Expr| {
            expr.parts()
                .iter()
                .all(|it| !matches!(it, Expr::Cell(..) | Expr::Index(_)))
                && expr
                    .vars()
                    .all(|it| self.vars[it].depth() < self.vars[var].depth())
        };
        let [first, last] = [0, 1].map(|far| {
            let (mut chain, mut at, mut bounds) = (vec![var], 0, Vec::new());
            while let Some(&own) = chain.get(at) {
                let ordered =
                    self.comparisons().filter(|it| !it.is_on_sameness());
                for comparison in
                    ordered.filter(|it| it.sides[1 - far] == Expr::Var(own))
                {
                    match &comparison.sides[far] {
                        other
                            if is_outer(other)
                                && comparison.relation == Relation::AtMost =>
                        {
                            bounds.push(other.clone())
                        }
                        other if is_outer(other) => bounds
                            .push(other.clone().with([Plus, Minus][far], 1)),
                        Expr::Var(next) if !chain.contains(next) => {
                            chain.push(*next)
                        }
                        _ => {}
                    }
                }
                at += 1;
            }
            bounds.into_iter().reduce(|a, b| a.with([Greatest, Least][far], b))
        });
        Some([first?, last?])
    }

    /// The graph whose edges have these ends, if they are fit for that.
    pub(crate) fn graph(&self, ends: [VarId; 2]) -> Option<Graph> {
        let [u, v] = ends.map(|it| &self.vars[it]);
        let is_whole =
            |var: &Var| matches!(var.kind, Kind::Number { places: 0 });
        let mut span = self.span(ends[0])?;
        // The vertices are the ranges of both names together.
        for ((own, other), outer) in span
            .iter_mut()
            .zip(self.span(ends[1]).into_iter().flatten())
            .zip([Least, Greatest])
        {
            if *own != other {
                *own = own.clone().with(outer, other);
            }
        }
        let [first, last] = span;
        (ends[0] != ends[1]
            && u.axes == v.axes
            && u.depth() == u.scope + 1
            && is_whole(u)
            && is_whole(v))
        .then_some(Graph { ends, first, last })
    }
}
