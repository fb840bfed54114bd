//! Gives the names in a term their meaning.

use locale::say;

use super::term::{Form, Term};
use crate::error::nearest;
use crate::expr::{Comparison, Expr, MOST_INDICES, Operator, Relation};
use crate::input::hash;
use crate::model::{AxisId, Kind, Role, Rule, Test, Total, Var, VarId};
use crate::view::View;
use crate::{Description, Error, Place, Result};

/// An expression, and the decimal places that its value is counted in.
type Scaled = (Expr, u32);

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

pub struct Resolver<'a> {
    pub description: &'a mut Description,
    /// The letters that stand for subscripts; each `*` is one, named by its column.
    pub indices: Vec<String>,
    /// The repetitions whose round `i` counts, outside a subscript.
    pub rounds: Vec<AxisId>,
}

impl<'a> Resolver<'a> {
    pub fn new(description: &'a mut Description) -> Self {
        Self { description, indices: Vec::new(), rounds: Vec::new() }
    }

    pub fn find(&self, name: &str) -> Option<VarId> {
        let vars = &self.description.vars;
        let found = stem_among(
            name,
            vars.iter().map(|var| {
                if var.role == Role::Position { "" } else { &*var.name }
            }),
        )?;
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
            _ => Err(term.place.error(say!(
                "a name alone is expected here",
                "여기에는 이름만 와야 합니다"
            ))),
        }
    }

    pub fn whole_number(&mut self, term: &Term) -> Result<Expr> {
        match self.expr(term, false)? {
            (expr, 0) => Ok(expr),
            _ => Err(term.place.error(say!(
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
        let error = place.error(say!(
            "{name} is not a name in the layout",
            "입력 형식에 없는 이름입니다: {name}"
        ));
        error.fix(match nearest(name, known).filter(is_likely) {
            Some(near) => {
                say!("did you mean {near}?", "{near}의 오타인가요?")
            }
            None if all.is_empty() => say!(
                "a size must come before its use",
                "크기는 쓰이기 전에 먼저 나와야 합니다"
            ),
            None => {
                say!("the names so far are {all}", "지금까지 나온 이름: {all}")
            }
        })
    }

    /// A quoted word means something only beside a name.
    pub fn side(&mut self, own: &Term, other: &Term) -> Result<Scaled> {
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
            term.place.error(say!(
                "{term} is not among the values of {name}",
                "{term}: {name}의 값이 될 수 없습니다"
            ))
        })
    }

    pub fn expr(&mut self, term: &Term, in_subscript: bool) -> Result<Scaled> {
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
                return Err(term.place.error(say!(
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
                        return Err(term.place.error(say!(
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
            false => Err(place.error(say!(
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
            None if name == "i" && !self.rounds.is_empty() => {
                self.description.position(&self.rounds, place)
            }
            None => return Err(self.unknown(name, place)),
        };
        let own = &self.description.vars[var];
        let (places, wanted) = (own.places(), own.depth() - own.scope);
        // Beside `A_{i+1}`, `A_i` is a cell too.
        if subscripts.is_empty()
            && own.name != name
            && wanted == 1
            && !self.indices.is_empty()
        {
            return Ok((
                Expr::Cell(
                    var,
                    vec![self.index(&name[name.len() - 1..], place)?],
                ),
                places,
            ));
        } else if subscripts.is_empty() {
            return Ok((Expr::Var(var), places));
        } else if subscripts.len() != wanted {
            return Err(place.error(say!(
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
            ("len", [_], None) if of.as_ref().is_ok_and(|&var| self.description.vars[var].depth() > 0) => {
                let own = &self.description.vars[of?];
                return Ok((self.description.axes[own.axes[own.scope]].count.clone(), 0));
            }
            ("abs", [inner], _) => return self.expr(inner, in_subscript).map(|(it, places)| (Expr::Magnitude(it.into()), places)),
            ("min" | "max", [a, b], _) => {
                let operator = if name == "min" { Operator::Least } else { Operator::Greatest };
                return Ok(combined(operator, self.expr(a, in_subscript)?, self.expr(b, in_subscript)?));
            }
            ("count", [_, value], None) => Total::Count(self.value_of(of.clone()?, value)?),
            ("sum", [_], None) => Total::Sum,
            ("min", [_], None) => Total::Min,
            ("max", [_], None) => Total::Max,
            _ => return Err(place.error(say!("{name} cannot take this", "{name}에 쓸 수 없는 인자입니다")).fix(say!(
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
            Form::Binary(..) if name != "count" => {
                self.summand(&arguments[0])?
            }
            _ => of?,
        };
        if self.description.vars[of].depth() == 0 {
            return Err(place.error(say!(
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

    /// A hidden name for `N*M`, as in `sum(N*M)`.
    fn summand(&mut self, term: &Term) -> Result<VarId> {
        let (name, place) = (term.to_string(), term.place);
        if let Some(known) = self.find(&name) {
            return Ok(known);
        }
        let (expr, vars) = (self.whole_number(term)?, &self.description.vars);
        let last = expr
            .vars()
            .max_by_key(|&var| (vars[var].depth(), var))
            .filter(|&last| {
                let is_beside = |var: VarId| {
                    vars[last].axes.starts_with(&vars[var].axes)
                        && !vars[var].optional
                };
                expr.vars().all(is_beside)
                    && expr
                        .parts()
                        .iter()
                        .all(|part| !matches!(part, Expr::Cell(..)))
            });
        let last = last.ok_or_else(|| {
            place.error(say!(
                "{name} needs names that repeat together",
                "{name}에는 함께 반복되는 이름이 필요합니다"
            ))
        })?;
        let (role, kind) = (Role::Hidden, Kind::Number { places: 0 });
        let own =
            Var { name: name.clone(), place, role, kind, ..vars[last].clone() };
        let over = Some((last, own.depth()));
        let var = self.description.add(own);
        self.description.insert_after(var, last);
        let test = Test::Compare(Comparison {
            sides: [Expr::Var(var), expr],
            relation: Relation::Equal,
            over,
        });
        self.description.rules.push(Rule { place, text: String::new(), test });
        Ok(var)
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
}

pub fn aligned(a: Scaled, b: Scaled) -> ([Expr; 2], u32) {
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
