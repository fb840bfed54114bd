//! Gives the names in the statements their meaning.

use super::statement::Statement;
use super::term::{Form, Term};
use crate::error::{nearest, words};
use crate::expr::{Comparison, Expr, MOST_INDICES, Operator, Relation, View};
use crate::input::hash;
use crate::model::{Kind, Property, Role, Rule, Test, Total, Var, VarId};
use crate::{Description, Error, Place, Result};

/// An expression, and the decimal places that its value is counted in.
type Scaled = (Expr, u32);

pub fn resolve(
    description: &mut Description,
    statements: &[Statement],
) -> Result<()> {
    declare_hidden(description, statements);
    for statement in statements {
        let Statement::Compare(a, relation, b) = statement else { continue };
        let comparison =
            Resolver::new(description).comparison(a, *relation, b)?;
        let is_promise = comparison
            .vars()
            .any(|it| description.vars[it].role == Role::Answer);
        let text =
            format!("{a} {} {b}", ["<", "≤", "=", "≠"][*relation as usize]);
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

/// The name among `known` that a statement means by `A`, `A_i` or `Aij`.
pub fn stem_among<'a>(
    name: &str,
    known: impl IntoIterator<Item = &'a str> + Clone,
) -> Option<usize> {
    let stems = ["", "_ij", "ij", "_i", "_j", "i", "j"]
        .into_iter()
        .filter_map(|it| name.strip_suffix(it));
    stems
        .filter(|it| !it.is_empty())
        .find_map(|stem| known.clone().into_iter().position(|it| it == stem))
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
                && !matches!(it.form, Form::Call(..))
        };
        let names = parts.iter().filter_map(|it| Some((it.name()?, it.place)));
        let known = names
            .clone()
            .filter_map(|(name, _)| Resolver::new(description).find(name));
        let known: Vec<_> = known.collect();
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

pub struct Resolver<'a> {
    description: &'a mut Description,
    /// The letters that stand for subscripts; each `*` is one, named by its column.
    indices: Vec<String>,
}

impl<'a> Resolver<'a> {
    pub fn new(description: &'a mut Description) -> Self {
        Self { description, indices: Vec::new() }
    }

    pub fn find(&self, name: &str) -> Option<VarId> {
        let vars = &self.description.vars;
        let found = stem_among(name, vars.iter().map(|var| &*var.name))?;
        (vars[found].name == name || vars[found].depth() > 0).then_some(found)
    }

    /// A name that stands for all its values.
    pub fn whole_name(&self, term: &Term) -> Result<VarId> {
        let is_whole = |it: &Term| {
            matches!(it.form, Form::Any)
                || it.name().is_some_and(|it| self.find(it).is_none())
        };
        match &term.form {
            Form::Name(name, subscripts) if subscripts.iter().all(is_whole) => {
                self.find(name).ok_or_else(|| self.unknown(name, term.place))
            }
            _ => Err(term.place.error(words!(
                "a name alone is expected here",
                "여기에는 이름만 와야 합니다"
            ))),
        }
    }

    pub fn whole_number(&mut self, term: &Term) -> Result<Expr> {
        match self.expr(term, false)? {
            (expr, 0) => Ok(expr),
            _ => Err(term.place.error(words!(
                "a whole number is needed here",
                "여기에는 정수가 와야 합니다"
            ))),
        }
    }

    fn unknown(&self, name: &str, place: Place) -> Error {
        let known = self
            .description
            .vars
            .iter()
            .filter(|it| it.role == Role::Written)
            .map(|it| &*it.name);
        let all = known.clone().collect::<Vec<_>>().join(", ");
        let is_likely = |it: &&str| {
            it.eq_ignore_ascii_case(name) || name.chars().count() > 1
        };
        let error = place.error(words!(
            "{name} is not a name in the layout",
            "입력 형식에 없는 이름입니다: {name}"
        ));
        error.fix(match nearest(name, known).filter(is_likely) {
            Some(near) => {
                words!("did you mean {near}?", "{near}의 오타인가요?")
            }
            None if all.is_empty() => words!(
                "a size must come before its use",
                "크기는 쓰이기 전에 먼저 나와야 합니다"
            ),
            None => words!(
                "the names so far are {all}",
                "지금까지 나온 이름: {all}"
            ),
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
        let mut sides = aligned(self.side(a, b)?, self.side(b, a)?).0;
        simplify(&mut sides, self.description);
        let mut comparison = Comparison { sides, relation, over: None };

        let vars = &self.description.vars;
        let is_text = |side: &Expr| matches!(side, Expr::Var(it) | Expr::Cell(it, _) if vars[*it].is_text());
        if comparison.vars().any(|it| vars[it].is_text())
            && (!comparison.sides.iter().any(is_text)
                || !comparison.is_on_sameness())
        {
            let cause = words!(
                "a text has no size to compare",
                "문자열은 크기를 비교할 수 없습니다"
            );
            return Err(a.place.error(cause).fix(words!(
                "len(S) is the length of S",
                "S의 길이는 len(S)로 씁니다"
            )));
        }
        let reaches =
            comparison.sides.iter().flat_map(Expr::parts).filter_map(|part| {
                match *part {
                    Expr::Var(var) => Some((var, vars[var].depth())),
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
            let cause = words!(
                "no one cell has all of this rule's letters",
                "규칙의 첨자를 모두 가진 칸이 없습니다"
            );
            return Err(a.place.error(cause).fix(words!(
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
        let cause = words!(
            "{a} and {b} do not repeat together",
            "{a}, {b}: 함께 반복되는 값이 아닙니다"
        );
        Err(place.error(cause).fix(words!(
            "if a comma parts two rules here, use ; instead; or compare with min({a}) or max({a})",
            "쉼표로 두 규칙을 나눈 것이라면 ;를 쓰세요. 아니면 min({a}), max({a})와 비교하세요",
        )))
    }

    /// A quoted word means something only beside a name.
    fn side(&mut self, own: &Term, other: &Term) -> Result<Scaled> {
        let Form::Quoted(_) = own.form else { return self.expr(own, false) };
        match self.expr(other, false)?.0 {
            Expr::Var(var) | Expr::Cell(var, _) => {
                Ok((i128::from(self.value_of(var, own)?).into(), 0))
            }
            _ => self.expr(own, false),
        }
    }

    fn value_of(&mut self, var: VarId, term: &Term) -> Result<i64> {
        let Var { name, kind, role, .. } = self.description.vars[var].clone();
        let value = match (&term.form, kind) {
            (Form::Quoted(word), Kind::Symbol(all)) => all
                .into_iter()
                .find(|&it| self.description.symbols[it as usize] == *word),
            (Form::Number(digits, 0), Kind::Symbol(all)) => {
                all.into_iter().find(|&it| {
                    self.description.symbols[it as usize] == digits.to_string()
                })
            }
            (Form::Quoted(word), Kind::Text(_)) => Some(hash(word)),
            (Form::Quoted(word), _) => {
                word.parse().ok().or((role == Role::Answer).then(|| hash(word)))
            }
            (_, Kind::Number { places: 0 } | Kind::NumberAmong(_)) => {
                let expr = self.whole_number(term)?;
                expr.vars()
                    .next()
                    .is_none()
                    .then(|| {
                        View::blind(self.description, &[])
                            .value(&expr)?
                            .try_into()
                            .ok()
                    })
                    .flatten()
            }
            _ => None,
        };
        value.ok_or_else(|| {
            term.place.error(words!(
                "{term} is not among the values of {name}",
                "{term}: {name}의 값이 될 수 없습니다"
            ))
        })
    }

    fn expr(&mut self, term: &Term, in_subscript: bool) -> Result<Scaled> {
        Ok(match &term.form {
            Form::Number(digits, places) => ((*digits).into(), *places),
            Form::Any => {
                (self.index(&format!("*{}", term.place.column), term.place)?, 0)
            }
            Form::Name(name, subscripts) => {
                self.name(name, subscripts, term.place, in_subscript)?
            }
            Form::Call(name, arguments) => {
                self.call(name, arguments, term.place, in_subscript)?
            }
            Form::Quoted(_) => {
                return Err(term.place.error(words!(
                    "a word in quotes can only be compared with a name",
                    "따옴표로 묶은 단어는 이름하고만 비교할 수 있습니다",
                )));
            }
            Form::Binary(operator, sides) => {
                let (a, b) = (
                    self.expr(&sides[0], in_subscript)?,
                    self.expr(&sides[1], in_subscript)?,
                );
                match operator {
                    Operator::Times if a.1 + b.1 <= 18 => {
                        (a.0.with(*operator, b.0), a.1 + b.1)
                    }
                    Operator::Plus | Operator::Minus => {
                        combined(*operator, a, b)
                    }
                    _ if b.1 == 0
                        && (a.1 == 0 || *operator == Operator::Over) =>
                    {
                        (a.0.with(*operator, b.0), a.1)
                    }
                    _ => {
                        return Err(term.place.error(words!(
                            "this takes whole numbers",
                            "이 연산에는 정수만 쓸 수 있습니다"
                        )));
                    }
                }
            }
        })
    }

    fn index(&mut self, name: &str, place: Place) -> Result<Expr> {
        let known = self.indices.iter().position(|it| it == name);
        let at = known.unwrap_or(self.indices.len());
        self.indices.extend(known.is_none().then(|| name.into()));
        match at < MOST_INDICES {
            true => Ok(Expr::Index(at)),
            false => Err(place.error(words!(
                "a rule may have {MOST_INDICES} subscript letters",
                "첨자 문자는 규칙마다 {MOST_INDICES}개까지입니다"
            ))),
        }
    }

    fn name(
        &mut self,
        name: &str,
        subscripts: &[Term],
        place: Place,
        in_subscript: bool,
    ) -> Result<Scaled> {
        let var = match self.find(name) {
            Some(var) => var,
            None if name == "answer" => {
                self.derived(name.into(), Role::Answer, None, place)
            }
            None if in_subscript
                || self.indices.iter().any(|it| it == name) =>
            {
                return Ok((self.index(name, place)?, 0));
            }
            None => return Err(self.unknown(name, place)),
        };
        let own = &self.description.vars[var];
        let (places, wanted) = (own.places(), own.depth() - own.scope);
        if subscripts.is_empty() {
            return Ok((Expr::Var(var), places));
        } else if subscripts.len() != wanted {
            return Err(place.error(words!(
                "{name} takes {wanted} subscripts",
                "{name}의 첨자는 {wanted}개입니다"
            )));
        }
        let subscripts = subscripts.iter().map(|it| Ok(self.expr(it, true)?.0));
        Ok((Expr::Cell(var, subscripts.collect::<Result<_>>()?), places))
    }

    fn call(
        &mut self,
        name: &str,
        arguments: &[Term],
        place: Place,
        in_subscript: bool,
    ) -> Result<Scaled> {
        let of = self.whole_name(&arguments[0]);
        let length = of
            .as_ref()
            .ok()
            .and_then(|&it| self.description.with_role(Role::Length(it)));
        let total = match (name, arguments, length) {
            ("len" | "abs", [_], Some(length)) => return Ok((Expr::Var(length), 0)),
            ("abs", [inner], _) => return self.expr(inner, in_subscript).map(|(it, places)| (Expr::Magnitude(it.into()), places)),
            ("min" | "max", [a, b], _) => {
                let operator = if name == "min" { Operator::Least } else { Operator::Greatest };
                return Ok(combined(operator, self.expr(a, in_subscript)?, self.expr(b, in_subscript)?));
            }
            ("count", [_, value], None) => Total::Count(self.value_of(of.clone()?, value)?),
            ("sum", [_], None) => Total::Sum,
            ("min", [_], None) => Total::Min,
            ("max", [_], None) => Total::Max,
            _ => return Err(place.error(words!("{name} cannot take this", "{name}에 쓸 수 없는 인자입니다")).fix(words!(
                "write sum(a), min(a), max(a) or count(a, 1) of a repeated name, or len(S) of a text",
                "반복되는 이름에는 sum(a), min(a), max(a), count(a, 1)을, 문자열에는 len(S)를 쓰세요",
            ))),
        };
        let of = match &arguments[0].form {
            Form::Call(..) => self
                .expr(&arguments[0], false)?
                .0
                .vars()
                .next()
                .map_or(of, Ok)?,
            _ => of?,
        };
        if self.description.vars[of].depth() == 0 {
            return Err(place.error(words!(
                "{name} needs a name that repeats",
                "{name}에는 반복되는 이름이 필요합니다"
            )));
        }
        let text =
            Term { form: Form::Call(name.into(), arguments.to_vec()), place }
                .to_string();
        let var = self.derived(text, Role::Total(total, of), Some(of), place);
        let places = if name == "count" {
            0
        } else {
            self.description.vars[of].places()
        };
        self.description.vars[var].kind = Kind::Number { places };
        Ok((Expr::Var(var), places))
    }

    /// A name for the whole collection of `of`, made on first use.
    fn derived(
        &mut self,
        name: String,
        role: Role,
        of: Option<VarId>,
        place: Place,
    ) -> VarId {
        self.description.with_role(role).unwrap_or_else(|| {
            let axes = of
                .map(|it| &self.description.vars[it])
                .map_or(vec![], |it| it.axes[..it.scope].to_vec());
            let (scope, kind) =
                (axes.len().saturating_sub(1), Kind::Number { places: 0 });
            self.description.add(Var {
                name,
                place,
                axes,
                scope,
                optional: false,
                role,
                kind,
            })
        })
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
            return Err(place.error(words!(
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
            let cause = words!(
                "{keyword} needs the two ends of an edge, with bounds",
                "{keyword}에는 범위가 정해진 간선의 양 끝이 필요합니다"
            );
            place.error(cause).fix(words!(
                "write M lines: u v, then 1 ≤ u, v ≤ N and {keyword} u v",
                "M lines: u v, 1 ≤ u, v ≤ N, {keyword} u v처럼 쓰세요"
            ))
        })
    }
}

fn aligned(a: Scaled, b: Scaled) -> ([Expr; 2], u32) {
    let most = a.1.max(b.1);
    let scaled = |(expr, places): Scaled| {
        if places == most {
            expr
        } else {
            expr.with(Operator::Times, 10i128.pow(most - places))
        }
    };
    ([scaled(a), scaled(b)], most)
}

fn combined(operator: Operator, a: Scaled, b: Scaled) -> Scaled {
    let ([a, b], places) = aligned(a, b);
    (a.with(operator, b), places)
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
