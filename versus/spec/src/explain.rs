//! Says in plain words how a description was read.

use locale::say;

use crate::Description;
use crate::expr::{Expr, Operator};
use crate::model::{Form, Kind, Node, Property, Role, Rule, Test, VarId};

/// Sentences, each with how deep it is indented.
pub struct Explanation {
    pub layout: Vec<(usize, String)>,
    pub values: Vec<String>,
    pub rules: Vec<String>,
}

impl Description {
    pub fn explain(&self) -> Explanation {
        let mut layout = Vec::new();
        match self.signature() {
            Some((name, _)) => {
                layout.push((
                    0,
                    say!(
                        "a call of {name}, with these arguments:",
                        "함수 {name} 호출. 인자는 다음과 같습니다:"
                    ),
                ));
                layout.extend(
                    self.layout
                        .iter()
                        .filter_map(|it| self.item(it))
                        .map(|it| (1, it)),
                );
            }
            None => self.lines(&self.layout, 0, &mut layout),
        }
        let named = self.vars.iter().enumerate().filter(|(_, it)| {
            matches!(it.role, Role::Written | Role::Hidden | Role::Counted)
                && !it.name.is_empty()
        });
        let values = named.map(|(id, var)| {
            let (name, kind) = (&var.name, self.kind_in_words(id));
            match var.kind {
                Kind::Number { .. } => {
                    let [low, high] =
                        [self.domains[id].low, self.domains[id].high]
                            .map(|it| self.spell(id, it));
                    say!(
                        "{name} is {kind} from {low} to {high}",
                        "{name}: {low} 이상 {high} 이하의 {kind}"
                    )
                }
                _ => say!("{name} is {kind}", "{name}: {kind}"),
            }
        });
        // A constant bound has been told with its name.
        let is_told = |rule: &&Rule| {
            let is_plain = |it: &Expr| {
                matches!(it, Expr::Constant(_))
                    || matches!(it, Expr::Var(var) if self.vars[*var].role == Role::Written)
            };
            matches!(&rule.test, Test::Compare(it) if !it.is_on_sameness() && it.vars().count() == 1 && it.sides.iter().all(is_plain))
        };
        let rules = self
            .rules
            .iter()
            .filter(|rule| !is_told(rule) && !rule.text.is_empty())
            .map(|it| self.rule(it));
        let promises = self.promises.iter().map(|Rule { text, .. }| {
            say!("in the right output, {text}", "정답에 대한 조건: {text}")
        });
        Explanation {
            layout,
            values: values.collect(),
            rules: rules.chain(promises).collect(),
        }
    }

    pub(crate) fn kind_in_words(&self, var: VarId) -> String {
        match &self.vars[var].kind {
            Kind::Number { places: 0 } => say!("a whole number", "정수"),
            Kind::Number { places } => say!(
                "a decimal with {places} places",
                "소수점 아래 {places}자리 실수"
            ),
            Kind::NumberAmong(all) | Kind::Symbol(all) => {
                let all = all
                    .iter()
                    .map(|&it| self.spell(var, it.into()))
                    .collect::<Vec<_>>()
                    .join(" ");
                say!("one of {all}", "{all} 중 하나")
            }
            Kind::Text(pattern) => {
                let source = &pattern.source;
                match pattern.is_distinct {
                    true => say!(
                        "a text that matches {source}, with no character twice",
                        "{source}에 맞고 같은 문자가 없는 문자열"
                    ),
                    false => say!(
                        "a text that matches {source}",
                        "{source}에 맞는 문자열"
                    ),
                }
            }
        }
    }

    fn lines(
        &self,
        nodes: &[Node],
        depth: usize,
        out: &mut Vec<(usize, String)>,
    ) {
        for node in nodes {
            match node {
                Node::Line(items) => out.push((
                    depth,
                    match self.items(items) {
                        all if all.is_empty() => say!("an empty line", "빈 줄"),
                        all => say!("a line with {all}", "한 줄: {all}"),
                    },
                )),
                Node::Repeat(axis, body) => {
                    let count = self.spell_expr(&self.axes[*axis].count);
                    out.push((
                        depth,
                        match &self.axes[*axis].form {
                            Form::Until(Some(last)) => say!(
                                "again and again, up to the line {last}:",
                                "{last} 줄이 나올 때까지 반복:"
                            ),
                            Form::Until(None) => say!(
                                "again and again, to the end of the input:",
                                "입력이 끝날 때까지 반복:"
                            ),
                            _ => say!("{count} times:", "{count}번 반복:"),
                        },
                    ));
                    self.lines(body, depth + 1, out);
                }
                _ => {}
            }
        }
    }

    fn items(&self, nodes: &[Node]) -> String {
        Vec::from_iter(nodes.iter().filter_map(|it| self.item(it))).join(", ")
    }

    fn item(&self, node: &Node) -> Option<String> {
        Some(match node {
            Node::Value(var) => {
                let name = Some(&self.vars[*var])
                    .filter(|it| it.role == Role::Written)
                    .map(|it| &it.name)?;
                name.clone()
            }
            Node::Literal(word) => format!("\"{word}\""),
            Node::Break => say!("a line break", "줄바꿈"),
            Node::Choice(_, ways) => {
                Vec::from_iter(ways.iter().map(|it| self.items(it)))
                    .join(&say!("; or ", " 또는 "))
            }
            Node::Line(fields) => format!("[{}]", self.items(fields)),
            Node::Repeat(axis, body) => {
                let (count, inner) = (
                    self.spell_expr(&self.axes[*axis].count),
                    self.items(body),
                );
                match self.axes[*axis].form {
                    Form::Array { touching: true } => say!(
                        "{count} characters {inner} with no spaces",
                        "붙여 쓴 문자 {inner} {count}개"
                    ),
                    Form::List => say!(
                        "a linked list of {count} values {inner}",
                        "{inner} {count}개로 된 연결 리스트"
                    ),
                    Form::Tree => say!(
                        "a binary tree of {count} values {inner}; its rules take them in in-order",
                        "{inner} {count}개로 된 이진 트리(규칙은 중위 순회 순서로 적용)"
                    ),
                    Form::Calls => say!(
                        "and then {count} calls, each {inner}",
                        "이어서 메서드 호출 {count}번: {inner}"
                    ),
                    _ if matches!(body[..], [Node::Repeat(..)]) => {
                        say!("{count} rows of {inner}", "({inner}) {count}행")
                    }
                    _ => say!("{count} values {inner}", "{inner} {count}개"),
                }
            }
        })
    }

    fn spell_expr(&self, expr: &Expr) -> String {
        match expr {
            Expr::Constant(value) => value.to_string(),
            Expr::Var(var) | Expr::Cell(var, _) => self.vars[*var].name.clone(),
            Expr::Index(_) => "i".into(),
            Expr::Magnitude(inner) => format!("|{}|", self.spell_expr(inner)),
            Expr::Binary(operator, sides) => {
                let [a, b] = sides.each_ref().map(|it| match it {
                    Expr::Binary(..) => format!("({})", self.spell_expr(it)),
                    _ => self.spell_expr(it),
                });
                match operator {
                    Operator::Least => format!("min({a}, {b})"),
                    Operator::Greatest => format!("max({a}, {b})"),
                    _ => format!(
                        "{a}{}{b}",
                        ["+", "-", "*", "/", "%", "^"][*operator as usize]
                    ),
                }
            }
        }
    }

    fn rule(&self, Rule { text, test, .. }: &Rule) -> String {
        let vars = match test {
            Test::Distinct(vars) | Test::Sorted { vars, .. } => &vars[..],
            Test::Disjoint(vars) => vars,
            Test::Graph(graph, _) => &graph.ends,
            Test::Compare(_) => &[],
        };
        let names = vars
            .iter()
            .map(|&it| &*self.vars[it].name)
            .collect::<Vec<_>>()
            .join(", ");
        let outer = vars
            .first()
            .map(|&it| &self.vars[it])
            .and_then(|it| it.axes[..it.scope].last());
        let within = match outer.map(|&it| self.axes[it].is_block()) {
            Some(true) => say!(" within one round", "한 번의 반복 안에서 "),
            Some(false) => say!(" within one line", "한 줄 안에서 "),
            None => String::new(),
        };
        match test {
            Test::Compare(_) => text.clone(),
            Test::Distinct(_) => say!(
                "no ({names}) comes twice{within}",
                "{within}({names}) 값은 서로 다릅니다"
            ),
            Test::Disjoint(_) => say!(
                "{names} have no value in common{within}",
                "{within}{names}에는 같은 값이 없습니다"
            ),
            Test::Sorted { descending: false, .. } => say!(
                "({names}) never goes down{within}",
                "{within}({names}) 값은 오름차순입니다"
            ),
            Test::Sorted { .. } => say!(
                "({names}) never goes up{within}",
                "{within}({names}) 값은 내림차순입니다"
            ),
            Test::Graph(graph, property) => {
                let [first, last] =
                    [&graph.first, &graph.last].map(|it| self.spell_expr(it));
                let graph = match property {
                    Property::Tree => say!("a tree", "트리"),
                    Property::Rooted => say!(
                        "a tree, each from parent to child, with its root at {first}",
                        "부모에서 자식으로 향하며 루트가 {first}인 트리"
                    ),
                    Property::Simple => say!(
                        "a graph with no loop and no pair twice",
                        "루프와 중복 간선이 없는 그래프"
                    ),
                    Property::Connected => {
                        say!("a connected graph", "연결 그래프")
                    }
                    Property::Acyclic => say!(
                        "a directed graph with no cycle",
                        "사이클이 없는 방향 그래프"
                    ),
                };
                say!(
                    "({names}) are the edges of {graph}, over {first} to {last}",
                    "({names}): 정점이 {first}부터 {last}까지인 {graph}의 간선"
                )
            }
        }
    }
}
