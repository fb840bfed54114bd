//! Makes rules of the statements.

use locale::say;

use super::names::{Resolver, aligned};
use super::statement::Statement;
use super::term::{Form, Term};
use crate::expr::{Comparison, Expr, Operator, Relation};
use crate::model::{Kind, Property, Role, Rule, Test, Var, VarId};
use crate::view::View;
use crate::{Description, Place, Result};

pub fn resolve(
    description: &mut Description,
    statements: &[Statement],
) -> Result<()> {
    declare_hidden(description, statements);
    for statement in statements {
        let Statement::Compare(a, relation, b) = statement else { continue };
        let text =
            format!("{a} {} {b}", ["<", "≤", "=", "≠"][*relation as usize]);
        if let Some(test) =
            Resolver::new(description).all_pairs_differ(a, *relation, b)
        {
            description.rules.push(Rule { place: a.place, text, test });
            continue;
        }
        let comparison =
            Resolver::new(description).comparison(a, *relation, b)?;
        let is_promise = comparison
            .vars()
            .any(|it| description.vars[it].role == Role::Answer);
        let tests =
            as_order(&comparison).unwrap_or(vec![Test::Compare(comparison)]);
        let rules = tests.into_iter().map(|test| Rule {
            place: a.place,
            text: text.clone(),
            test,
        });
        if is_promise {
            &mut description.promises
        } else {
            &mut description.rules
        }
        .extend(rules);
    }
    for statement in statements {
        let Statement::Keyword(keyword, names, place) = statement else {
            continue;
        };
        if let ("distinct", [name]) = (*keyword, &names[..])
            && let Ok(var) = Resolver::new(description).whole_name(name)
            && let Var { kind: Kind::Text(pattern), axes, .. } =
                &mut description.vars[var]
            && axes.is_empty()
        {
            pattern.is_distinct = true;
            continue;
        }
        let test =
            Resolver::new(description).keyword(keyword, names, *place)?;
        let text = names
            .iter()
            .fold(keyword.to_string(), |text, name| format!("{text} {name}"));
        description.rules.push(Rule { place: *place, text, test });
    }
    Ok(())
}

/// `a[i] < a[i+1]` is an order, which is better drawn whole than value by value.
fn as_order(
    Comparison { sides, relation, .. }: &Comparison,
) -> Option<Vec<Test>> {
    let [Expr::Cell(var, left), Expr::Cell(other, right)] = sides else {
        return None;
    };
    let steps = [
        Expr::Index(0).with(Operator::Minus, 1),
        Expr::Index(0),
        Expr::Index(0).with(Operator::Plus, 1),
    ];
    let [left, right] = [left, right].map(|it| {
        steps.iter().position(|step| std::slice::from_ref(step) == &it[..])
    });
    let is_order = var == other
        && left?.abs_diff(right?) == 1
        && matches!(relation, Relation::Less | Relation::AtMost);
    let sorted = Test::Sorted { vars: vec![*var], descending: left > right };
    is_order.then(|| {
        [sorted]
            .into_iter()
            .chain(
                (*relation == Relation::Less)
                    .then(|| Test::Distinct(vec![*var])),
            )
            .collect()
    })
}

/// A name that is not in the layout may still define one that is: `N = 2^k`.
fn declare_hidden(description: &mut Description, statements: &[Statement]) {
    for statement in statements {
        let Statement::Compare(a, Relation::Equal, b) = statement else {
            continue;
        };
        let parts = [a.parts(), b.parts()].concat();
        let is_plain = |it: &&Term| {
            !matches!(&it.form, Form::Name(_, subscripts) if !subscripts.is_empty())
                && !matches!(&it.form, Form::Call(name, _) if name != "len")
        };
        let names = parts.iter().filter_map(|it| Some((it.name()?, it.place)));
        let known = names
            .clone()
            .filter_map(|(name, _)| Resolver::new(description).find(name));
        let known = Vec::from_iter(known);
        let length =
            |var| description.with_role(Role::Length(var)).unwrap_or(var);
        let known = Vec::from_iter(known.into_iter().map(length));
        let Some(&host) = known
            .iter()
            .max_by_key(|&&it| (description.vars[it].depth(), usize::MAX - it))
        else {
            continue;
        };
        for (name, place) in names.filter(|_| parts.iter().all(is_plain)) {
            let has_bounds = statements.iter().any(|it| {
                matches!(it, Statement::Compare(a, Relation::Less | Relation::AtMost, b) if [a.name(), b.name()].contains(&Some(name)))
            });
            if has_bounds
                && name != "answer"
                && Resolver::new(description).find(name).is_none()
            {
                let (role, kind) = (Role::Hidden, Kind::Number { places: 0 });
                let hidden = description.add(Var {
                    name: name.into(),
                    place,
                    role,
                    kind,
                    ..description.vars[host].clone()
                });
                description.insert_before(hidden, host);
            }
        }
    }
}

impl Resolver<'_> {
    /// `A[i] ≠ B[j]`, with two letters, holds for every pair.
    fn all_pairs_differ(
        &self,
        a: &Term,
        relation: Relation,
        b: &Term,
    ) -> Option<Test> {
        let vars = &self.description.vars;
        let cell = |term: &Term| {
            let Form::Name(name, subscripts) = &term.form else { return None };
            let var = self
                .find(name)
                .filter(|&var| vars[var].depth() == vars[var].scope + 1)?;
            let letter = match &subscripts[..] {
                [letter] => letter
                    .name()
                    .filter(|letter| self.find(letter).is_none())?,
                [] if vars[var].name != *name => &name[name.len() - 1..],
                _ => return None,
            };
            Some((var, letter.to_owned()))
        };
        let ((a, own), (b, other)) = (cell(a)?, cell(b)?);
        let outer = |var: VarId| &vars[var].axes[..vars[var].scope];
        let is_pair = relation == Relation::Unequal
            && own != other
            && outer(a) == outer(b);
        is_pair.then(|| {
            if a == b {
                Test::Distinct(vec![a])
            } else {
                Test::Disjoint([a.min(b), a.max(b)])
            }
        })
    }

    fn comparison(
        &mut self,
        a: &Term,
        relation: Relation,
        b: &Term,
    ) -> Result<Comparison> {
        // Subscripts first, since `i < p[i]` uses the letter before them.
        for part in [a.parts(), b.parts()].concat() {
            if matches!(&part.form, Form::Name(_, subscripts) if !subscripts.is_empty())
            {
                self.expr(part, false)?;
            }
        }
        let repeated = [a.parts(), b.parts()]
            .concat()
            .into_iter()
            .filter_map(|part| self.find(part.name()?));
        let axes = repeated
            .map(|var| &self.description.vars[var].axes)
            .max_by_key(|axes| axes.len());
        let lines = axes.and_then(|axes| {
            Some(
                &axes[..=axes.iter().position(|&axis| {
                    !self.description.axes[axis].is_block()
                })?],
            )
        });
        self.rounds = lines.unwrap_or_default().into();
        let mut sides = aligned(self.side(a, b)?, self.side(b, a)?).0;
        simplify(&mut sides, self.description);
        let mut comparison = Comparison { sides, relation, over: None };

        let vars = &self.description.vars;
        let is_text = |side: &Expr| matches!(side, Expr::Var(it) | Expr::Cell(it, _) if vars[*it].is_text());
        if comparison.vars().any(|it| vars[it].is_text())
            && (!comparison.sides.iter().any(is_text)
                || !comparison.is_on_sameness())
        {
            let cause = say!(
                "a text has no size to compare",
                "문자열은 크기를 비교할 수 없습니다"
            );
            return Err(a.place.error(cause).fix(say!(
                "len(S) is the length of S",
                "S의 길이는 len(S)로 씁니다"
            )));
        }
        let reaches =
            comparison.sides.iter().flat_map(Expr::parts).filter_map(|part| {
                match *part {
                    Expr::Var(var) if vars[var].role != Role::Position => {
                        Some((var, vars[var].depth()))
                    }
                    Expr::Cell(var, _) => Some((var, vars[var].scope)),
                    _ => None,
                }
            });
        let reaches: Vec<_> = reaches.collect();
        comparison.over = reaches.iter().copied().max_by_key(|it| it.1);
        for &(var, depth) in &reaches {
            self.must_line_up(
                var,
                comparison.over.map_or(var, |it| it.0),
                depth,
                a.place,
            )?;
        }
        let has_all = |(_, subscripts): (VarId, &[Expr])| {
            (0..self.indices.len()).all(|at| {
                subscripts
                    .iter()
                    .flat_map(Expr::parts)
                    .any(|it| *it == Expr::Index(at))
            })
        };
        if comparison.cells().next().is_some()
            && !comparison.cells().any(has_all)
        {
            let cause = say!(
                "no one cell has all of this rule's letters",
                "규칙의 첨자를 모두 가진 칸이 없습니다"
            );
            return Err(a.place.error(cause).fix(say!(
                "distinct or sorted may say it",
                "distinct나 sorted로 쓸 수 있는지 살펴보세요"
            )));
        }
        Ok(comparison)
    }

    fn must_line_up(
        &self,
        a: VarId,
        b: VarId,
        depth: usize,
        place: Place,
    ) -> Result<()> {
        let Description { vars, axes, .. } = &*self.description;
        let counts = |var: VarId| {
            vars[var].axes.iter().take(depth).map(|&it| &axes[it].count)
        };
        if counts(a).eq(counts(b)) {
            return Ok(());
        }
        let (a, b) = (&vars[a].name, &vars[b].name);
        let cause = say!(
            "{a} and {b} do not repeat together",
            "{a}, {b}: 함께 반복되는 값이 아닙니다"
        );
        Err(place.error(cause).fix(say!(
            "if a comma parts two rules here, use ; instead; or compare with min({a}) or max({a})",
            "쉼표로 두 규칙을 나눈 것이라면 ;를 쓰세요. 아니면 min({a}), max({a})와 비교하세요",
        )))
    }

    fn keyword(
        &mut self,
        keyword: &str,
        names: &[Term],
        place: Place,
    ) -> Result<Test> {
        let vars = names
            .iter()
            .map(|it| self.whole_name(it))
            .collect::<Result<Vec<_>>>()?;
        let first = &self.description.vars[vars[0]];
        if first.depth() == 0 && (keyword != "distinct" || vars.len() < 2)
            || vars
                .iter()
                .any(|&it| self.description.vars[it].depth() != first.depth())
        {
            return Err(place.error(say!(
                "{keyword} needs names that repeat together",
                "{keyword}에는 함께 반복되는 이름이 필요합니다"
            )));
        }
        vars.iter().try_for_each(|&it| {
            self.must_line_up(it, vars[0], usize::MAX, place)
        })?;
        let property = match keyword {
            "distinct" => return Ok(Test::Distinct(vars)),
            "sorted" | "descending" => {
                return Ok(Test::Sorted {
                    vars,
                    descending: keyword != "sorted",
                });
            }
            "tree" => Property::Tree,
            "rooted" => Property::Rooted,
            "simple" => Property::Simple,
            "connected" => Property::Connected,
            _ => Property::Acyclic,
        };
        let graph =
            vars.try_into().ok().and_then(|ends| self.description.graph(ends));
        graph.map(|it| Test::Graph(it, property)).ok_or_else(|| {
            let cause = say!(
                "{keyword} needs the two ends of an edge, with bounds",
                "{keyword}에는 범위가 정해진 간선의 양 끝이 필요합니다"
            );
            place.error(cause).fix(say!(
                "write M lines: u v, then 1 ≤ u, v ≤ N and {keyword} u v",
                "M lines: u v, 1 ≤ u, v ≤ N, {keyword} u v처럼 쓰세요"
            ))
        })
    }
}

/// Works out constants, and reads `1 ≤ a[i]` as `1 ≤ a`.
fn simplify(sides: &mut [Expr; 2], description: &Description) {
    fn rewrite(
        expr: &mut Expr,
        description: &Description,
        drops_subscripts: bool,
    ) {
        let is_constant = expr
            .parts()
            .iter()
            .all(|it| matches!(it, Expr::Constant(_) | Expr::Binary(..)));
        match expr {
            _ if is_constant => {
                *expr = View::blind(description, &[])
                    .value(expr)
                    .map_or(expr.clone(), Expr::Constant)
            }
            Expr::Cell(var, _) if drops_subscripts => *expr = Expr::Var(*var),
            Expr::Magnitude(inner) => {
                rewrite(inner, description, drops_subscripts)
            }
            Expr::Binary(_, sides) => sides
                .iter_mut()
                .for_each(|it| rewrite(it, description, drops_subscripts)),
            _ => {}
        }
    }
    let parts: Vec<_> = sides.iter().flat_map(Expr::parts).collect();
    let cells: Vec<_> = parts
        .iter()
        .filter_map(|it| {
            if let Expr::Cell(_, subscripts) = it {
                Some(subscripts)
            } else {
                None
            }
        })
        .collect();
    let are_plain = cells.iter().all(|it| {
        it.len() == cells[0].len()
            && it.iter().cloned().eq((0..it.len()).map(Expr::Index))
    });
    let letters =
        parts.iter().filter(|it| matches!(it, Expr::Index(_))).count();
    let drops_subscripts =
        are_plain && letters == cells.iter().map(|it| it.len()).sum::<usize>();
    sides.iter_mut().for_each(|it| rewrite(it, description, drops_subscripts));
}
