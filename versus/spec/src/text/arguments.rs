//! Reads a function's arguments: one JSON value a line.

use locale::say;
use serde_json::Value as Json;

use super::{Reading, tree};
use crate::function::method;
use crate::input::Value;
use crate::model::{AxisId, Form, Kind, Node, Role, VarId};
use crate::{Place, Result, Signature};

pub fn read<'a>(mut reading: Reading<'a>, text: &str) -> Result<Reading<'a>> {
    let nodes = reading.description.arguments();
    let values = match reading.description.calls() {
        Some(_) => {
            operations(&Signature::arguments(2, text)?, nodes.len() - 1)?
        }
        None => Signature::arguments(nodes.len(), text)?,
    };
    for (node, (value, place)) in nodes.into_iter().zip(&values) {
        reading.argument(node, value, *place)?;
    }
    Ok(reading)
}

/// From a class's two lines: its constructor's `count` arguments, and then one
/// list of the calls, each a method's name and its arguments.
fn operations(
    lines: &[(Json, Place)],
    count: usize,
) -> Result<Vec<(Json, Place)>> {
    let place = lines[1].1;
    let read = || {
        let (names, lists) = (lines[0].0.as_array()?, lines[1].0.as_array()?);
        let first = lists.first()?.as_array()?;
        (names.len() == lists.len() && first.len() == count).then_some(())?;
        let calls = names.iter().zip(lists).skip(1).map(|(name, list)| {
            Some([std::slice::from_ref(name), list.as_array()?].concat())
        });
        let calls = Json::from(calls.collect::<Option<Vec<_>>>()?);
        Some(
            first
                .iter()
                .cloned()
                .chain([calls])
                .map(|value| (value, place))
                .collect(),
        )
    };
    read().ok_or_else(|| {
        place.error(say!(
            "a list of arguments is expected for each name, and {count} in the first",
            "이름마다 인자 배열이 하나씩 있어야 하고, 첫 배열의 인자는 {count}개여야 합니다"
        ))
    })
}

impl crate::Description {
    /// The nodes of its layout that are written.
    pub(crate) fn arguments(&self) -> Vec<&Node> {
        self.written(&self.layout)
    }

    /// The name that holds the levels of a tree's nodes.
    pub(super) fn level(&self, tree: AxisId) -> VarId {
        let mut vars = self.axes[tree].vars.iter().copied();
        vars.find(|&var| self.vars[var].role == Role::Level)
            .expect("a tree has levels")
    }

    pub(crate) fn written<'a>(&self, nodes: &'a [Node]) -> Vec<&'a Node> {
        nodes.iter().filter(|it| !matches!(it, Node::Value(var) if self.vars[*var].role != Role::Written)).collect()
    }
}

impl Reading<'_> {
    fn argument(
        &mut self,
        node: &Node,
        json: &Json,
        place: Place,
    ) -> Result<()> {
        let description = self.description;
        let shown = || json.to_string().chars().take(40).collect::<String>();
        let misfit = |wanted: usize| {
            let shown = shown();
            place.error(say!(
                "an array of {wanted} is expected, but here is {shown}",
                "길이가 {wanted}인 배열이 와야 하는데 {shown}입니다"
            ))
        };
        match (node, json) {
            (Node::Value(var), _) => {
                let is_word = matches!(
                    description.vars[*var].kind,
                    Kind::Symbol(_) | Kind::Text(_)
                );
                match json {
                    Json::String(text) if is_word => {
                        self.store(*var, text, place)
                    }
                    Json::Number(_) if !is_word => {
                        self.store(*var, &json.to_string(), place)
                    }
                    Json::Bool(_) if description.is_boolean(*var) => {
                        self.store(*var, &json.to_string(), place)
                    }
                    _ => Err(self.misfit(*var, &shown(), place)),
                }
            }
            (Node::Line(fields), _) => {
                let fields = description.written(fields);
                let items = json
                    .as_array()
                    .filter(|it| it.len() == fields.len())
                    .ok_or_else(|| misfit(fields.len()))?;
                fields.into_iter().zip(items).try_for_each(|(field, item)| {
                    self.argument(field, item, place)
                })
            }
            (Node::Choice(var, ways), Json::Array(call)) => {
                let is_called = |way: &Vec<Node>| {
                    call[0] == method(way)
                        && description.written(way).len() == call.len()
                };
                let at = ways.iter().position(is_called).ok_or_else(|| {
                    let shown = shown();
                    place.error(say!(
                        "no method fits the call {shown}",
                        "이 호출에 맞는 메서드가 없습니다: {shown}"
                    ))
                })?;
                *self.input.slot(*var, &self.path) = Value::Number(at as i64);
                for other in description.after_choice(*var) {
                    *self.input.slot(other, &self.path) = Value::Absent;
                }
                for own in ways[at].iter().flat_map(Node::vars) {
                    *self.input.slot(own, &self.path) = Value::Unset;
                }
                let mut pairs =
                    description.written(&ways[at]).into_iter().zip(call);
                pairs.try_for_each(|(node, item)| {
                    self.argument(node, item, place)
                })
            }
            (Node::Repeat(axis, body), Json::Array(items))
                if description.axes[*axis].form == Form::Tree =>
            {
                self.tree(*axis, body, items, place)
            }
            (Node::Repeat(axis, body), _) => {
                let touching = description.axes[*axis].form
                    == Form::Array { touching: true };
                let marks = json
                    .as_str()
                    .map(|it| it.chars().map(String::from).collect::<Vec<_>>())
                    .filter(|_| touching);
                let items = json.as_array().filter(|_| !touching);
                let length = marks
                    .as_ref()
                    .map(Vec::len)
                    .or(items.map(Vec::len))
                    .ok_or_else(|| {
                        let shown = shown();
                        place.error(say!(
                            "an array is expected, but here is {shown}",
                            "배열이 와야 하는데 {shown}입니다"
                        ))
                    })?;
                self.counted(*axis, length);
                let wanted = self.count(*axis, place)?;
                if wanted != length {
                    return Err(misfit(wanted));
                }
                self.open(*axis);
                let inner = description.written(body)[0];
                for at in 0..length {
                    self.path.push(at);
                    match (inner, &marks, items) {
                        (Node::Value(var), Some(marks), _) => {
                            self.store(*var, &marks[at], place)?
                        }
                        (_, _, items) => self.argument(
                            inner,
                            items.map_or(json, |it| &it[at]),
                            place,
                        )?,
                    }
                    self.path.pop();
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn tree(
        &mut self,
        axis: AxisId,
        body: &[Node],
        items: &[Json],
        place: Place,
    ) -> Result<()> {
        let nodes = tree::in_order(items).ok_or_else(|| {
            place.error(say!(
                "a node of this tree has no parent",
                "이 트리에 부모가 없는 노드가 있습니다"
            ))
        })?;
        self.counted(axis, nodes.len());
        let (wanted, found) = (self.count(axis, place)?, nodes.len());
        if wanted != found {
            return Err(place.error(say!(
                "a tree of {wanted} nodes is expected, but here are {found}",
                "노드가 {wanted}개인 트리가 와야 하는데 {found}개입니다"
            )));
        }
        self.open(axis);
        let level = self.description.level(axis);
        for (at, (value, own)) in nodes.into_iter().enumerate() {
            self.path.push(at);
            self.argument(self.description.written(body)[0], value, place)?;
            *self.input.slot(level, &self.path) = Value::Number(own);
            self.path.pop();
        }
        Ok(())
    }
}
