//! Writes an input as a solution gets it.

use std::fmt::Write;

use super::tree;
use crate::Description;
use crate::function::method;
use crate::input::{Input, Value};
use crate::model::{AxisId, Form, Kind, Node, Role, VarId};
use crate::view::View;

struct Writer<'a> {
    description: &'a Description,
    input: &'a Input,
    path: Vec<usize>,
    text: String,
    /// Whether the next value needs a space before it.
    spaced: bool,
}

impl Description {
    pub fn write(&self, input: &Input) -> String {
        let mut writer = Writer {
            description: self,
            input,
            path: Vec::new(),
            text: String::new(),
            spaced: false,
        };
        if self.function.is_none() {
            writer.nodes(&self.layout);
            return writer.text;
        }
        if let Some((axis, Node::Choice(var, ways))) = self.calls() {
            writer.operations(axis, *var, ways);
            return writer.text;
        }
        for node in self.arguments() {
            writer.argument(node);
            writer.text.push('\n');
        }
        writer.text
    }

    /// Whether its words are `true` and `false`, which JSON does not quote.
    pub(crate) fn is_boolean(&self, var: VarId) -> bool {
        let is_truth =
            |it: &i64| matches!(&*self.symbols[*it as usize], "true" | "false");
        matches!(&self.vars[var].kind, Kind::Symbol(all) if all.iter().all(is_truth))
    }
}

impl Writer<'_> {
    fn nodes(&mut self, nodes: &[Node]) {
        for node in nodes {
            match node {
                Node::Value(var)
                    if self.description.vars[*var].role == Role::Written =>
                {
                    self.space();
                    self.value(*var);
                }
                Node::Value(_) => {}
                Node::Literal(word) => {
                    self.space();
                    self.text += word;
                }
                Node::Line(items) => {
                    self.nodes(items);
                    self.nodes(&[Node::Break]);
                }
                Node::Break => {
                    self.text.push('\n');
                    self.spaced = false;
                }
                Node::Choice(var, ways) => self.nodes(
                    &ways[self.input.get(*var, &self.path).number().unwrap_or(0)
                        as usize],
                ),
                Node::Repeat(axis, body) => {
                    let form = &self.description.axes[*axis].form;
                    self.repeat(*axis, |writer, at| {
                        writer.spaced &=
                            at == 0 || *form != Form::Array { touching: true };
                        writer.nodes(body);
                    });
                    if let Form::Until(Some(last)) = form {
                        self.text += &format!("{last}\n");
                    }
                }
            }
        }
    }

    fn space(&mut self) {
        if std::mem::replace(&mut self.spaced, true) {
            self.text.push(' ');
        }
    }

    fn repeat(
        &mut self,
        axis: AxisId,
        mut write: impl FnMut(&mut Self, usize),
    ) {
        let count = View::new(self.description, self.input, &self.path)
            .value(&self.description.axes[axis].count);
        for at in 0..count.unwrap_or(0).max(0) as usize {
            self.path.push(at);
            write(self, at);
            self.path.pop();
        }
    }

    fn value(&mut self, var: VarId) {
        match (
            self.input.get(var, &self.path),
            &self.description.vars[var].kind,
        ) {
            (Value::Text(text), _) => self.text += text,
            (Value::Number(at), Kind::Symbol(_)) => {
                self.text += &self.description.symbols[*at as usize]
            }
            (Value::Number(number), Kind::Number { places: 1.. }) => {
                self.text += &self.description.spell(var, (*number).into())
            }
            (Value::Number(number), _) => _ = write!(self.text, "{number}"),
            _ => {}
        }
    }

    fn argument(&mut self, node: &Node) {
        let description = self.description;
        match node {
            Node::Value(var) => match description.vars[*var].kind {
                Kind::Symbol(_) | Kind::Text(_)
                    if !description.is_boolean(*var) =>
                {
                    self.quoted(|it| it.value(*var))
                }
                _ => self.value(*var),
            },
            Node::Repeat(axis, _)
                if description.axes[*axis].form
                    == (Form::Array { touching: true }) =>
            {
                self.quoted(|it| {
                    it.repeat(*axis, |it, _| {
                        it.value(description.axes[*axis].vars[0])
                    })
                });
            }
            Node::Repeat(axis, body)
                if description.axes[*axis].form == Form::Tree =>
            {
                let levels =
                    self.input.get(description.level(*axis), &self.path);
                self.text.push('[');
                for (at, node) in
                    tree::level_order(&levels.numbers()).into_iter().enumerate()
                {
                    let Some(node) = node else {
                        self.text += ", null";
                        continue;
                    };
                    self.path.push(node);
                    self.item(at, description.written(body)[0]);
                    self.path.pop();
                }
                self.text.push(']');
            }
            Node::Repeat(axis, body) => {
                let inner = description.written(body)[0];
                self.text.push('[');
                self.repeat(*axis, |writer, at| writer.item(at, inner));
                self.text.push(']');
            }
            Node::Line(fields) => self.tuple(fields),
            Node::Literal(_) | Node::Break | Node::Choice(..) => {}
        }
    }

    fn tuple(&mut self, fields: &[Node]) {
        self.text.push('[');
        for (at, field) in
            self.description.written(fields).into_iter().enumerate()
        {
            self.item(at, field);
        }
        self.text.push(']');
    }

    /// A class's two lines.
    fn operations(&mut self, axis: AxisId, choice: VarId, ways: &[Vec<Node>]) {
        let Description { layout, function, .. } = self.description;
        let chosen = self.input.get(choice, &[]).numbers();
        self.text += &format!("[\"{}\"", function.as_deref().unwrap_or(""));
        for &way in &chosen {
            _ = write!(self.text, ", \"{}\"", method(&ways[way as usize]));
        }
        self.text += "]\n[";
        self.tuple(&layout[..layout.len() - 1]);
        self.repeat(axis, |writer, at| {
            writer.text += ", ";
            writer.tuple(&ways[chosen[at] as usize][1..]);
        });
        self.text += "]\n";
    }

    fn item(&mut self, at: usize, node: &Node) {
        self.text += if at > 0 { ", " } else { "" };
        self.argument(node);
    }

    fn quoted(&mut self, write: impl FnOnce(&mut Self)) {
        let start = self.text.len();
        write(self);
        let plain = self.text.split_off(start);
        self.text += &serde_json::Value::String(plain).to_string();
    }
}
