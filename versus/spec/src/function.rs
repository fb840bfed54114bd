//! A problem whose solutions are functions.

use locale::say;
use serde_json::Value as Json;

use crate::model::{Form, Kind, Node};
use crate::{Description, Place, Result};

#[derive(Clone)]
pub struct Signature {
    pub name: String,
    pub parameters: Vec<String>,
    /// For a parameter that is made of nodes: their class, and how many arrays
    /// lie round them.
    pub nodes: Vec<Option<(NodeClass, usize)>>,
    /// If there are any, it is a class, and the parameters are its constructor's.
    pub methods: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NodeClass {
    List,
    Tree,
}

impl NodeClass {
    pub(crate) const ALL: [Self; 2] = [Self::List, Self::Tree];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::List => "ListNode",
            Self::Tree => "TreeNode",
        }
    }
}

/// An argument that is checked in place of the function's result.
#[derive(Clone, Copy)]
pub struct Changed {
    pub argument: usize,
    /// Whether only so many of its elements count as the function returns.
    pub is_prefix: bool,
}

impl Signature {
    /// Reads `name(a, b[N], c[K](u, v))`, whatever its sizes may mean.
    pub(crate) fn of(layout: &str) -> Option<Self> {
        let is_name = |it: char| it.is_alphanumeric() || it == '_';
        let (name, list) = layout.trim().strip_suffix(')')?.split_once('(')?;
        let mut depth = 0;
        let items = list.split(|mark| {
            depth +=
                i32::from("([".contains(mark)) - i32::from(")]".contains(mark));
            mark == ',' && depth == 0
        });
        let parameters = items.map(|item| {
            let typed = NodeClass::ALL.into_iter().find_map(|class| {
                let rest = item
                    .trim()
                    .strip_prefix(class.name())?
                    .strip_prefix(' ')?;
                Some((
                    rest,
                    (class, rest.matches('[').count().saturating_sub(1)),
                ))
            });
            let (rest, nodes) = typed.unzip();
            let marks = rest.unwrap_or(item).trim().chars();
            (String::from_iter(marks.take_while(|&it| is_name(it))), nodes)
        });
        let (parameters, nodes) =
            parameters.filter(|(name, _)| !name.is_empty()).unzip();
        let name = name.trim();
        (!name.is_empty() && name.chars().all(is_name)).then(|| Self {
            name: name.into(),
            parameters,
            nodes,
            methods: Vec::new(),
        })
    }

    /// The arguments in `text`, one for each parameter, and their places.
    pub(crate) fn arguments(
        wanted: usize,
        text: &str,
    ) -> Result<Vec<(Json, Place)>> {
        let values = values(text)?;
        let given = values.len();
        if wanted != given {
            let cause = say!(
                "the function takes {wanted} arguments, and here are {given}",
                "함수의 인자는 {wanted}개인데 {given}개가 있습니다"
            );
            return Err(Place::default().error(cause).fix(say!(
                "write one JSON value a line",
                "한 줄에 JSON 값을 하나씩 쓰세요"
            )));
        }
        Ok(values)
    }

    /// Anybody's arguments, as exactly one JSON value a line.
    pub fn tidy(&self, text: &str) -> Result<String> {
        let lines =
            if self.methods.is_empty() { self.parameters.len() } else { 2 };
        let values = Self::arguments(lines, text)?;
        Ok(values.iter().map(|(value, _)| spaced(value) + "\n").collect())
    }
}

/// The name that one way of a class's calls begins with.
pub(crate) fn method(way: &[Node]) -> &str {
    if let [Node::Literal(name), ..] = way { name } else { "" }
}

/// JSON as the sites print it, with a space after each comma.
pub fn spaced(value: &Json) -> String {
    match value {
        Json::Array(items) => {
            format!("[{}]", Vec::from_iter(items.iter().map(spaced)).join(", "))
        }
        other => other.to_string(),
    }
}

pub(crate) fn values(text: &str) -> Result<Vec<(Json, Place)>> {
    let (mut values, mut stream) =
        (Vec::new(), serde_json::Deserializer::from_str(text).into_iter());
    loop {
        let start =
            text.len() - text[stream.byte_offset()..].trim_start().len();
        let Some(value) = stream.next() else { return Ok(values) };
        let place = Place::of_byte(text, start);
        let value = value.map_err(|why| {
            let error = place.error(say!(
                "this is not JSON: {why}",
                "올바른 JSON이 아닙니다: {why}"
            ));
            error.fix(say!(
                "a string goes in double quotes, as in [\"a\", \"b\"]",
                "문자열은 [\"a\", \"b\"]처럼 큰따옴표로 묶으세요"
            ))
        })?;
        values.push((value, place));
    }
}

impl Description {
    /// For each argument, a short value that needs as wide a type as any does.
    /// A class gets a call of each method.
    pub fn widest(&self) -> Vec<String> {
        let all = |nodes: &[Node]| {
            Vec::from_iter(
                self.written(nodes).into_iter().map(|it| self.widest_of(it)),
            )
        };
        let mut own = all(&self.layout);
        let Some((_, Node::Choice(_, ways))) = self.calls() else {
            return own.iter().map(spaced).collect();
        };
        own.pop();
        let methods = ways.iter().map(|way| (method(way), all(&way[1..])));
        let first = (self.function.as_deref().unwrap_or(""), own);
        let (names, arguments): (Vec<_>, Vec<_>) =
            [first].into_iter().chain(methods).unzip();
        vec![spaced(&names.into()), spaced(&arguments.into())]
    }

    fn widest_of(&self, node: &Node) -> Json {
        match node {
            &Node::Value(var) => {
                let word = match &self.vars[var].kind {
                    Kind::Text(pattern) => {
                        let letter = pattern
                            .alphabet
                            .iter()
                            .rfind(|it| it.is_ascii())
                            .unwrap_or(&'a');
                        return letter
                            .to_string()
                            .repeat(pattern.lengths().high.clamp(1, 2) as usize)
                            .into();
                    }
                    Kind::Symbol(all) => {
                        let words =
                            all.iter().map(|&it| &self.symbols[it as usize]);
                        words
                            .max_by_key(|it| it.chars().count())
                            .cloned()
                            .unwrap_or_default()
                    }
                    _ => {
                        let range = self.domains[var];
                        let end = if -range.low > range.high + 1 {
                            range.low
                        } else {
                            range.high
                        };
                        self.spell(
                            var,
                            end.clamp(i64::MIN.into(), i64::MAX.into()),
                        )
                    }
                };
                let is_quoted = matches!(self.vars[var].kind, Kind::Symbol(_))
                    && !self.is_boolean(var);
                word.parse().ok().filter(|_| !is_quoted).unwrap_or(word.into())
            }
            Node::Repeat(axis, body) => {
                let item = self.widest_of(self.written(body)[0]);
                match self.axes[*axis].form == (Form::Array { touching: true })
                {
                    true => item.to_string().trim_matches('"').repeat(2).into(),
                    false => vec![item].into(),
                }
            }
            Node::Line(fields) => self
                .written(fields)
                .into_iter()
                .map(|it| self.widest_of(it))
                .collect(),
            Node::Literal(_) | Node::Break | Node::Choice(..) => Json::Null,
        }
    }
}
