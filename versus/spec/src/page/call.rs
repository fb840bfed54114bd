//! How a page's function or class is called, and what is checked of the call.

use serde_json::Value as Json;

use super::sections::Page;
use super::table::{Examples, Test};
use crate::NodeClass;
use crate::guess::{Call, Parameter};
use crate::prose::Prose;

/// Whatever a site calls it, a solution's function is found under this name.
const FUNCTION: &str = "solution";

/// Words for what only the site can hand to a solution, or check of one.
const OBSTACLES: &str = r"class Node|(?i:n-ary|random pointer|doubly[ -]linked list|circular linked list|interactive)|\bAPI (\w+ )?\w+(\(| which)|[a-z] interface\b|not passed as a parameter|not given (to your program|access)|Design an algorithm to (encode|serialize)";

fn arguments(tests: &[Test], line: usize) -> Vec<Json> {
    tests
        .iter()
        .filter_map(|test| test.input.lines().nth(line)?.parse().ok())
        .collect()
}

pub fn call(examples: &Examples, tests: &[Test], story: &str) -> Call {
    if examples.is_class {
        return class(tests, story);
    }
    let parameters = examples.names.iter().enumerate();
    let parameters = Vec::from_iter(
        parameters
            .map(|(at, name)| parameter(name, arguments(tests, at), story)),
    );
    Call {
        name: FUNCTION.into(),
        own: parameters.len(),
        parameters,
        methods: Vec::new(),
    }
}

fn parameter(name: &str, values: Vec<Json>, story: &str) -> Parameter {
    let is_tree = regex!("(?i)binary (search )?tree|\\bBSTs?\\b")
        .is_match(story)
        && regex!("(?i)root|^[pq]$").is_match(name)
        || name == "root";
    let is_list = regex!("(?i)linked[ -]?list").is_match(story)
        && regex!(r"^(head|list|l[0-9])").is_match(name)
        || name == "head";
    let class = is_tree
        .then_some(NodeClass::Tree)
        .or(is_list.then_some(NodeClass::List));
    let class = class.filter(|_| values.iter().all(Json::is_array));
    Parameter { name: name.into(), values, class }
}

/// It has the methods that the samples call, with the story's names for their
/// parameters.
fn class(tests: &[Test], story: &str) -> Call {
    let (names, lists) = (arguments(tests, 0), arguments(tests, 1));
    let calls = names.iter().zip(&lists).flat_map(|(names, lists)| {
        let [names, lists] =
            [names, lists].map(|all| all.as_array().into_iter().flatten());
        names
            .zip(lists)
            .filter_map(|(name, list)| Some((name.as_str()?, list.as_array()?)))
    });
    let (mut methods, mut values) = (
        Vec::<(String, Vec<String>)>::new(),
        Vec::<(String, Vec<Json>)>::new(),
    );
    for (name, list) in calls {
        let known = methods
            .iter()
            .position(|(own, _)| own == name)
            .unwrap_or_else(|| {
                methods.push((name.into(), declared(story, name, list.len())));
                methods.len() - 1
            });
        for (name, value) in methods[known].1.iter().zip(list) {
            match values.iter_mut().find(|(own, _)| own == name) {
                Some((_, all)) => all.push(value.clone()),
                None => values.push((name.clone(), vec![value.clone()])),
            }
        }
    }
    let mut methods = methods.into_iter();
    let (name, own) = methods.next().unwrap_or_default();
    let parameters =
        values.into_iter().map(|(name, all)| parameter(&name, all, story));
    Call {
        name,
        own: own.len(),
        parameters: parameters.collect(),
        methods: methods.collect(),
    }
}

/// The names of a method's `count` parameters, from `put(int key, int value)`.
fn declared(story: &str, method: &str, count: usize) -> Vec<String> {
    let heads = regex!(r"(\w+) ?\(([^()]*)\)").captures_iter(story);
    let mut lists = heads.filter(|head| head[1] == *method).map(|head| {
        let names =
            regex!(r"([A-Za-z]\w*)[\[\] ]*(?:,|$)").captures_iter(&head[2]);
        Vec::from_iter(names.map(|name| name[1].to_owned()))
    });
    let made_up =
        || (1..=count).map(|number| format!("{method}{number}")).collect();
    lists.find(|names| names.len() == count).unwrap_or_else(made_up)
}

/// The value of the key `result`, if an argument is checked and no result.
pub fn changed(
    examples: &Examples,
    tests: &[Test],
    page: &Page,
) -> Option<String> {
    let story = &page.prose.story;
    if let Some(name) = &examples.prefix {
        return Some(format!("{name}[:k]"));
    }
    let says_so = regex!("(?i)not return anything|should not be returned")
        .is_match(story);
    let asks_for_nothing =
        page.says_in_place && !regex!(r"(?i)\breturn").is_match(story);
    let are_arrays = tests.iter().all(|test| {
        test.input.starts_with('[') && test.output.starts_with('[')
    });
    let is_changed = (says_so || asks_for_nothing) && are_arrays;
    examples.names.first().filter(|_| is_changed && !examples.is_class).cloned()
}

pub fn obstacle(
    examples: &Examples,
    tests: &[Test],
    prose: &Prose,
) -> Option<String> {
    let call = call(examples, tests, &prose.story);
    let has_nodes =
        call.parameters.iter().any(|parameter| parameter.class.is_some());
    // The examples write a node of the tree as its value.
    let is_node = |name: &str| {
        call.parameters
            .iter()
            .any(|own| own.name == name && own.class.is_none())
    };
    let names_node = |line: &str| {
        let mut names = regex!(r"\bnodes?,? (\w+)").captures_iter(line);
        has_nodes && names.any(|found| is_node(&found[1]))
    };
    let mut lines =
        prose.story.lines().flat_map(|line| line.split_inclusive(". "));
    let found =
        lines.find(|line| regex!(OBSTACLES).is_match(line) || names_node(line));
    Some(found?.trim().into())
}
