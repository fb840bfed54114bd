//! The layout's lines, which declare the names.

use locale::say;

use super::lexer::{self, Word};
use super::line::{Line, Marks, header_of, words_of};
use super::names::{Resolver, stem_among};
use super::statement::Statement;
use super::term::{Cursor, Term};
use crate::expr::Expr;
use crate::function::NodeClass;
use crate::model::{Axis, AxisId, Form, Kind, Node, Role, Var, VarId};
use crate::{Description, Place, Result};

const MOST_NESTING: usize = 8;
const MOST_NAMES: usize = 200;

pub fn declare(
    lines: &[Line],
    statements: &[Statement],
) -> Result<Description> {
    let terms =
        statements.iter().flat_map(Statement::terms).flat_map(Term::parts);
    let mut layout = Layout {
        description: Description::default(),
        ruled: terms.filter_map(Term::name).collect(),
        has_bounds_on_i: statements
            .iter()
            .flat_map(Statement::terms)
            .any(|term| term.name() == Some("i")),
        open: Vec::new(),
        alternatives_from: None,
    };
    let Some(first) = lines.first() else {
        let cause =
            say!("the description has no layout", "입력 형식이 없습니다");
        let fix = say!(
            "begin with the input's lines, such as: N M",
            "N M처럼 입력의 각 줄부터 적으세요"
        );
        return Err(Place::default().error(cause).fix(fix));
    };
    let tokens = lexer::tokens(&first.marks, first.number).unwrap_or_default();
    layout.description.layout = match &tokens[..] {
        [name, bracket, ..]
            if bracket.is("(")
                && header_of(&lexer::text_of(&first.marks)).is_none() =>
        {
            let header = |line: &Line| header_of(&lexer::text_of(&line.marks));
            let methods =
                lines.last().and_then(|last| Some((last, header(last)?)));
            let call = &lines[..lines.len() - usize::from(methods.is_some())];
            let rest =
                call[1..].iter().map(|it| lexer::tokens(&it.marks, it.number));
            let tokens =
                [tokens.clone(), rest.collect::<Result<Vec<_>>>()?.concat()]
                    .concat();
            let mut nodes =
                layout.function(&mut Cursor::new(&tokens, name.place))?;
            if let Some((line, header)) = methods {
                layout.calls(line, header, &mut nodes)?;
            }
            nodes
        }
        _ => layout.block(lines)?,
    };
    Ok(layout.description)
}

struct Layout<'a> {
    description: Description,
    /// The names that some rule has.
    ruled: Vec<&'a str>,
    /// If so, a function's `i` is a size like any other.
    has_bounds_on_i: bool,
    /// The repetitions that the next name is inside.
    open: Vec<AxisId>,
    /// Names from this one on may come again, in another alternative.
    alternatives_from: Option<VarId>,
}

impl Layout<'_> {
    fn block(&mut self, mut lines: &[Line]) -> Result<Vec<Node>> {
        let mut nodes = Vec::new();
        while let [line, rest @ ..] = lines {
            let Some((word, colon)) = header_of(&lexer::text_of(&line.marks))
            else {
                nodes.push(self.line(&line.marks, line.number)?);
                lines = rest;
                continue;
            };
            let place = Place { line: line.number, column: line.marks[0].0 };
            let inline = &line.marks[colon..];
            let is_inline = inline.iter().any(|it| !it.1.is_whitespace());
            let body = rest
                .iter()
                .take_while(|it| !is_inline && it.indent > line.indent)
                .count();
            if !is_inline && body == 0 {
                let cause =
                    say!("nothing is repeated here", "반복할 내용이 없습니다");
                return Err(place.error(cause).fix(say!(
                    "indent the lines that repeat",
                    "반복되는 줄을 들여 쓰세요"
                )));
            }
            let head = lexer::tokens(
                &line.marks[..if word == 0 { colon - 1 } else { word }],
                line.number,
            )?;
            let cursor = &mut Cursor::new(&head, place);
            let (form, count) = match word {
                0 => self.until(cursor, &mut nodes)?,
                _ => (
                    if is_inline { Form::Lines } else { Form::Block },
                    self.count(&cursor.sum()?, &mut nodes)?,
                ),
            };
            cursor.finish()?;
            nodes.push(self.repeat(
                form,
                count,
                place,
                |it| match is_inline {
                    true => Ok(vec![it.line(inline, line.number)?]),
                    false => it.block(&rest[..body]),
                },
            )?);
            lines = &rest[body..];
        }
        Ok(nodes)
    }

    /// `until "0 0"` or `until end`, and perhaps a name for the count: `(K)`.
    fn until(
        &mut self,
        cursor: &mut Cursor,
        nodes: &mut Vec<Node>,
    ) -> Result<(Form, Expr)> {
        cursor.skip();
        let (place, last) = (cursor.place(), cursor.word());
        let last = match last {
            Some(Word::Quoted(line)) => {
                Some(line.split_whitespace().collect::<Vec<_>>().join(" "))
            }
            Some(Word::Name(word)) if word == "end" => None,
            _ => return Err(place.error(say!(
                "until takes the last line in quotes, or the word end",
                "until 뒤에는 따옴표로 묶은 마지막 줄이나 end가 와야 합니다",
            ))),
        };
        cursor.skip();
        let name = if cursor.eat("(") {
            cursor.list(")", Cursor::name)?.pop()
        } else {
            None
        };
        let var = self.var(
            name.as_ref().and_then(Term::name).unwrap_or(""),
            place,
            Role::Counted,
        )?;
        nodes.push(Node::Value(var));
        Ok((Form::Until(last), Expr::Var(var)))
    }

    /// A function's array may have a size that is no argument.
    fn count(&mut self, term: &Term, nodes: &mut Vec<Node>) -> Result<Expr> {
        let own = term
            .name()
            .and_then(|name| name.strip_suffix("_i"))
            .filter(|_| self.is_per_row(term) && !self.open.is_empty());
        if let Some(name) = own.or(term.name()).filter(|_| {
            self.description.function.is_some()
                && (own.is_some() || !self.is_per_row(term))
        }) && self.description.vars.iter().all(|var| var.name != name)
        {
            nodes.push(Node::Value(self.var(
                name,
                term.place,
                Role::Counted,
            )?));
        }
        let resolver = &mut Resolver {
            rounds: self.open.clone(),
            ..Resolver::new(&mut self.description)
        };
        let count = resolver.whole_number(term)?;
        let stray = count
            .vars()
            .map(|it| &self.description.vars[it])
            .find(|it| !self.open.starts_with(&it.axes));
        match stray {
            Some(Var { name, .. }) => Err(term.place.error(say!(
                "{name} has many values, so it cannot be a size here",
                "{name}의 값이 여러 개여서 여기서 크기로 쓸 수 없습니다",
            ))),
            None => Ok(count),
        }
    }

    /// Whether a size differs from row to row, as `K_i` and `N-i` do.
    fn is_per_row(&self, size: &Term) -> bool {
        let is_new = |name: &str| {
            self.description
                .vars
                .iter()
                .all(|var| var.name != name || var.role == Role::Position)
        };
        let mut names = size.parts().into_iter().filter_map(Term::name);
        names.any(|name| {
            is_new(name)
                && (name.ends_with("_i")
                    || name == "i" && !self.has_bounds_on_i)
        })
    }

    fn repeat(
        &mut self,
        form: Form,
        count: Expr,
        place: Place,
        body: impl FnOnce(&mut Self) -> Result<Vec<Node>>,
    ) -> Result<Node> {
        let (id, depth) = (self.description.axes.len(), self.open.len());
        if depth >= MOST_NESTING {
            return Err(place.error(say!(
                "repetitions may be nested {MOST_NESTING} deep",
                "반복은 {MOST_NESTING}단계까지만 중첩할 수 있습니다",
            )));
        }
        self.description.axes.push(Axis {
            count,
            depth,
            form,
            vars: Vec::new(),
        });
        self.open.push(id);
        let body = body(self)?;
        self.open.pop();
        Ok(Node::Repeat(id, body))
    }

    fn line(&mut self, marks: &Marks, line: usize) -> Result<Node> {
        let words = words_of(marks);
        let ways: Vec<_> =
            words.split(|word| matches!(word, [(_, '|')])).collect();
        if let [only] = ways[..] {
            return self.items(only, line).map(Node::Line);
        }
        let place = Place { line, column: marks[0].0 };
        let choice =
            self.choice(ways, place, |layout, way| layout.items(way, line));
        Ok(Node::Line(vec![choice?]))
    }

    fn choice<T>(
        &mut self,
        ways: Vec<T>,
        place: Place,
        read: impl Fn(&mut Self, T) -> Result<Vec<Node>>,
    ) -> Result<Node> {
        let choice = self.var("", place, Role::Choice)?;
        self.description.vars[choice].kind =
            Kind::NumberAmong((0..ways.len() as i64).collect());
        self.alternatives_from = Some(choice + 1);
        let ways = ways.into_iter().map(|way| read(self, way));
        let ways = ways.collect::<Result<_>>()?;
        self.alternatives_from = None;
        Ok(Node::Choice(choice, ways))
    }

    fn items(&mut self, words: &[&Marks], line: usize) -> Result<Vec<Node>> {
        let mut nodes = Vec::new();
        for word in words {
            let text = lexer::text_of(word);
            let text = text
                .strip_suffix(',')
                .filter(|it| !it.is_empty())
                .unwrap_or(&text);
            let word = &word[..text.chars().count()];
            let is_name =
                text.starts_with(|it: char| it.is_alphabetic() || it == '_');
            let is_ruled = text.contains('[')
                || self.ruled.iter().any(|it| stem_among(it, [text]).is_some());
            if text == "\\n" && self.alternatives_from.is_some() {
                nodes.push(Node::Break);
            } else if let Some(quoted) =
                text.strip_prefix('"').and_then(|it| it.strip_suffix('"'))
            {
                nodes.extend(
                    quoted
                        .split_whitespace()
                        .map(|it| Node::Literal(it.into())),
                );
            } else if is_name && (is_ruled || self.alternatives_from.is_none())
            {
                let tokens = lexer::tokens(word, line)?;
                let cursor = &mut Cursor::new(
                    &tokens,
                    Place { line, column: word[0].0 },
                );
                self.item(cursor, &mut nodes)?;
                cursor.finish().map_err(|error| {
                    error.fix(say!(
                    "a line of the layout is like N M, a[N] or N lines: u v",
                    "입력 형식은 N M, a[N], N lines: u v처럼 씁니다",
                ))
                })?;
            } else {
                nodes.extend(
                    text.split_whitespace().map(|it| Node::Literal(it.into())),
                );
            }
        }
        Ok(nodes)
    }

    /// `n`, `a[N]`, `G[N][M]`, `edges[K](u, v)` or `TreeNode root[N]`.
    fn item(
        &mut self,
        cursor: &mut Cursor,
        nodes: &mut Vec<Node>,
    ) -> Result<()> {
        let is_function = self.description.function.is_some();
        let class = NodeClass::ALL
            .into_iter()
            .find(|class| is_function && cursor.eat(class.name()));
        let (name, sizes) = (cursor.name()?, cursor.subscripts()?);
        if let Some(class) =
            class.filter(|_| sizes.is_empty()).map(NodeClass::name)
        {
            let cause = say!(
                "{name} has no count of nodes",
                "{name}의 노드 수가 없습니다"
            );
            return Err(name.place.error(cause).fix(say!(
                "write {class} {name}[N]",
                "{class} {name}[N]처럼 쓰세요"
            )));
        }
        let fields = if !sizes.is_empty() && cursor.eat("(") {
            cursor.list(")", Cursor::name)?
        } else {
            Vec::new()
        };
        if let (false, [rows, columns, ..]) = (is_function, &sizes[..]) {
            let cause = say!(
                "a line holds only one row",
                "한 줄에는 한 행만 들어갑니다"
            );
            return Err(name.place.error(cause).fix(say!(
                "write {rows} lines: {name}[{columns}]",
                "{rows} lines: {name}[{columns}]처럼 쓰세요",
            )));
        }
        // The sizes that all rows share are declared outside them.
        for size in sizes.iter().skip(1) {
            if !self.is_per_row(size) {
                self.count(&sizes[0], nodes)?;
                self.count(size, nodes)?;
            }
        }
        nodes.extend(self.array(&sizes, &name, &fields, class)?);
        Ok(())
    }

    fn array(
        &mut self,
        sizes: &[Term],
        name: &Term,
        fields: &[Term],
        class: Option<NodeClass>,
    ) -> Result<Vec<Node>> {
        if let [size, inner @ ..] = sizes {
            let form = match class.filter(|_| inner.is_empty()) {
                Some(NodeClass::List) => Form::List,
                Some(NodeClass::Tree) => Form::Tree,
                None => Form::Array { touching: false },
            };
            let mut nodes = Vec::new();
            let count = self.count(size, &mut nodes)?;
            nodes.push(self.repeat(form, count, name.place, |layout| {
                layout.array(inner, name, fields, class)
            })?);
            return Ok(nodes);
        }
        let names =
            if fields.is_empty() { std::slice::from_ref(name) } else { fields };
        let values = names.iter().map(|it| {
            self.var(it.name().unwrap_or(""), it.place, Role::Written)
                .map(Node::Value)
        });
        let mut values = values.collect::<Result<Vec<_>>>()?;
        if class == Some(NodeClass::Tree) {
            values.push(Node::Value(self.var("", name.place, Role::Level)?));
        }
        let is_tuple =
            !fields.is_empty() && self.description.function.is_some();
        Ok(if is_tuple { vec![Node::Line(values)] } else { values })
    }

    fn function(&mut self, cursor: &mut Cursor) -> Result<Vec<Node>> {
        self.description.function = cursor.name()?.name().map(String::from);
        cursor.skip();
        let mut nodes = Vec::new();
        self.parameters(cursor, &mut nodes)?;
        cursor.finish().map(|()| nodes)
    }

    /// What follows an opening bracket.
    fn parameters(
        &mut self,
        cursor: &mut Cursor,
        nodes: &mut Vec<Node>,
    ) -> Result<()> {
        if !cursor.eat(")") {
            cursor.list(")", |cursor| self.item(cursor, nodes))?;
        }
        Ok(())
    }

    /// `Q calls: push(x) | pop()`, with its header's word and colon at these places.
    fn calls(
        &mut self,
        Line { number, marks, .. }: &Line,
        (word, colon): (usize, usize),
        nodes: &mut Vec<Node>,
    ) -> Result<()> {
        let place = Place { line: *number, column: marks[0].0 };
        let head = lexer::tokens(&marks[..word], *number)?;
        let count = self.count(&Cursor::new(&head, place).sum()?, nodes)?;
        let methods = marks[colon..].split(|&(_, mark)| mark == '|');
        let calls = self.repeat(Form::Calls, count, place, |layout| {
            let choice =
                layout.choice(methods.collect(), place, |layout, marks| {
                    let tokens = lexer::tokens(marks, *number)?;
                    let cursor = &mut Cursor::new(&tokens, place);
                    let mut way =
                        vec![Node::Literal(cursor.name()?.to_string())];
                    cursor.expect("(")?;
                    layout.parameters(cursor, &mut way)?;
                    cursor.finish().map(|()| way)
                });
            Ok(vec![choice?])
        });
        nodes.push(calls?);
        Ok(())
    }

    fn var(&mut self, name: &str, place: Place, role: Role) -> Result<VarId> {
        let Description { vars, axes, .. } = &mut self.description;
        match vars.iter().position(|var| var.name == name && !name.is_empty()) {
            Some(id)
                if self.alternatives_from.is_some_and(|it| id >= it)
                    && vars[id].axes == self.open =>
            {
                return Ok(id);
            }
            // It was met before as a size, and turns out to be an argument.
            Some(id)
                if vars[id].role == Role::Counted && self.open.is_empty() =>
            {
                let cause = say!(
                    "{name} is a size before it is an argument",
                    "{name}: 인자보다 먼저 크기로 쓰였습니다"
                );
                return Err(place.error(cause).fix(say!(
                    "give the size another name, with a rule such as K = {name}",
                    "크기에 다른 이름을 붙이고 K = {name} 같은 규칙을 더하세요",
                )));
            }
            Some(_) => {
                let cause = say!(
                    "{name} is in the layout twice",
                    "{name}: 입력 형식에 두 번 나옵니다"
                );
                return Err(place.error(cause).fix(say!(
                    "give one of them another name",
                    "하나의 이름을 바꾸세요"
                )));
            }
            None if vars.len() >= MOST_NAMES => {
                return Err(place.error(say!(
                    "a layout may have {MOST_NAMES} names",
                    "이름은 {MOST_NAMES}개까지 쓸 수 있습니다"
                )));
            }
            None => {}
        }
        // An array is a collection of its own where its length is on its line,
        // and otherwise with the lines or the arrays round it.
        let is_ragged = |at: usize| {
            axes[self.open[at]].count.vars().any(|it| vars[it].depth() == at)
        };
        let starts = |&at: &usize| {
            at == 0 || axes[self.open[at - 1]].is_block() || is_ragged(at)
        };
        let scope = (0..self.open.len()).rev().find(starts).unwrap_or(0);
        let (name, optional, kind) = (
            name.into(),
            self.alternatives_from.is_some(),
            Kind::Number { places: 0 },
        );
        Ok(self.description.add(Var {
            name,
            place,
            axes: self.open.clone(),
            scope,
            optional,
            role,
            kind,
        }))
    }
}
