//! The parts of a small input that can be drawn.

use locale::say;

use crate::input::{Input, Value};
use crate::model::{Description, Role, Test, VarId};

const MOST_FIGURES: usize = 8;
const MOST_SIDE: usize = 24;
const MOST_VERTICES: i64 = 16;
const MOST_EDGES: usize = 40;

pub enum Figure {
    /// Its name, and its cells row by row.
    Grid(String, Vec<Vec<String>>),
    /// The names of an edge's values; the vertices; and each edge's ends with
    /// any value that follows them.
    Graph(String, Vec<i64>, Vec<([i64; 2], String)>),
}

impl Description {
    /// Each test case's in turn, with its number if there are several.
    pub fn figures(&self, input: &Input) -> Vec<Figure> {
        let written = (0..self.vars.len()).filter(|&it| {
            self.vars[it].role == Role::Written && !self.vars[it].optional
        });
        let tests = |var: VarId| {
            if self.vars[var].scope == 0 {
                1
            } else {
                input.get(var, &[]).items().len()
            }
        };
        let all = (0..MOST_FIGURES).flat_map(|test| {
            written
                .clone()
                .filter(move |&var| test < tests(var))
                .map(move |var| (var, test))
        });
        let figures = all.filter_map(|(var, test)| {
            let mut figure = self
                .network(input, var, test)
                .or_else(|| self.grid(input, var, test))?;
            if let (Figure::Grid(name, _) | Figure::Graph(name, ..), 2..) =
                (&mut figure, tests(var))
            {
                name.push_str(&say!(
                    " (test case {})",
                    " ({}번째 테스트 케이스)",
                    test + 1
                ));
            }
            Some(figure)
        });
        figures.take(MOST_FIGURES).collect()
    }

    /// A name's values in one test case, if they are so many `levels` deep.
    fn collection<'a>(
        &self,
        input: &'a Input,
        (var, test): (VarId, usize),
        levels: usize,
    ) -> Option<&'a [Value]> {
        let (scope, depth) = (self.vars[var].scope, self.vars[var].depth());
        let path = Vec::from_iter(
            (0..scope).map(|level| if level == 0 { test } else { 0 }),
        );
        (depth == scope + levels).then(|| input.get(var, &path).items())
    }

    fn spelt(&self, var: VarId, value: &Value) -> String {
        match value {
            Value::Number(number) => self.spell(var, (*number).into()),
            other => other.key().1.into(),
        }
    }

    fn grid(&self, input: &Input, var: VarId, test: usize) -> Option<Figure> {
        let rows = self.collection(input, (var, test), 2)?;
        let fits = |length| (1..=MOST_SIDE).contains(&length);
        if !fits(rows.len()) || !rows.iter().all(|it| fits(it.items().len())) {
            return None;
        }
        let rows = rows.iter().map(|row| {
            row.items().iter().map(|it| self.spelt(var, it)).collect()
        });
        Some(Figure::Grid(self.vars[var].name.clone(), rows.collect()))
    }

    /// Two columns are edges if a rule says so, or if they are called u and v.
    fn network(&self, input: &Input, u: VarId, test: usize) -> Option<Figure> {
        let ruled = self.rules.iter().find_map(|rule| match &rule.test {
            Test::Graph(graph, _) if graph.ends[0] == u => Some(graph.ends[1]),
            _ => None,
        });
        let beside = |var: VarId| {
            self.vars
                .get(var + 1)
                .filter(|it| {
                    it.axes == self.vars[u].axes && it.role == Role::Written
                })
                .map(|_| var + 1)
        };
        let v = ruled.or(beside(u).filter(|&v| {
            self.vars[u].name == "u" && self.vars[v].name == "v"
        }))?;
        let (from, to) = (
            self.collection(input, (u, test), 1)?,
            self.collection(input, (v, test), 1)?,
        );
        let label = beside(v).and_then(|var| {
            Some((var, self.collection(input, (var, test), 1)?))
        });
        let edges = from.iter().zip(to).enumerate().map(|(at, (from, to))| {
            let label = label.and_then(|(var, values)| {
                Some(self.spelt(var, values.get(at)?))
            });
            Some(([from.number()?, to.number()?], label.unwrap_or_default()))
        });
        let edges = edges
            .collect::<Option<Vec<_>>>()
            .filter(|it| it.len() <= MOST_EDGES)?;
        let first =
            i64::try_from(self.domains[u].low.min(self.domains[v].low)).ok()?;
        let last = edges
            .iter()
            .flat_map(|it| it.0)
            .max()
            .filter(|it| it.saturating_sub(first) < MOST_VERTICES)?;
        let names = [u, v]
            .into_iter()
            .chain(label.map(|it| it.0))
            .map(|it| &*self.vars[it].name);
        Some(Figure::Graph(
            Vec::from_iter(names).join(" "),
            (first..=last).collect(),
            edges,
        ))
    }
}
