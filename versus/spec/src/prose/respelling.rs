//! Puts what LeetCode says of sizes, nodes and tuples into the words that it has
//! for arrays.

use std::collections::HashMap;

use regex::Captures;

use super::references::WORD;
use super::sentence::{Section, Sentence};
use crate::NodeClass;
use crate::guess::Shape;
use crate::guess::layout::renamed;

/// `edges[i] = [u_i, v_i]`.
fn tuple() -> &'static regex::Regex {
    regex!(format!(r"({WORD})\[[a-z]\] ?= ?[\[(]({WORD}(?:, ?{WORD})+)[\])]"))
}

/// Whether the statement makes tuples of an argument's rows, if it says.
pub fn has_tuples(name: &str, sentences: &[Sentence]) -> Option<bool> {
    let texts = || sentences.iter().map(|sentence| &sentence.text);
    let row = format!("{name}[i].length");
    let is_fixed = |text: &String| {
        text.contains(&row) && regex!(r"^[^≤<]* = [2-9]\.?$").is_match(text)
            || tuple().captures_iter(text).any(|found| found[1] == *name)
    };
    let is_matrix = |text: &String| {
        text.contains(&row) || text.contains(&format!("{name}[0].length"))
    };
    texts()
        .any(is_fixed)
        .then_some(true)
        .or(texts().any(is_matrix).then_some(false))
}

pub fn respell(shapes: &mut [Shape], sentences: &mut Vec<Sentence>) {
    name_fields(shapes, sentences);
    let sizes = sizes_in_story(shapes, sentences);
    sentences.splice(..0, sizes);
    for sentence in
        sentences.iter_mut().filter(|own| own.section != Section::Story)
    {
        let text =
            regex!(r"\[(row|col|[cdrxy])\]").replace_all(&sentence.text, "[i]");
        let text = regex!(r"\[0\]\.length").replace_all(&text, "[i].length");
        let text = regex!(format!("(?i:the )?length of ({WORD}(?:\\[i\\])?)"))
            .replace_all(&text, "$1.length");
        sentence.text = with_nodes_named(shapes, &text);
    }
}

/// A sentence on particular cells, or on two of one array, with the cells counted
/// from 1. Any other is about all the cells.
pub fn of_cells(shapes: &[Shape], text: &str) -> Option<String> {
    let is_array = |name: &str| {
        shapes.iter().any(|own| own.name == name && own.leaves.len() == 1)
    };
    let cell = regex!(format!(r"({WORD})((?:\[[^\]]+\])+)(\.length)?"));
    let cells = Vec::from_iter(
        cell.captures_iter(text).filter(|found| is_array(&found[1])),
    );
    let is_particular = |one: &Captures| {
        let is_rival = |other: &Captures| {
            one[1] == other[1]
                && one[2].split(']').next() != other[2].split(']').next()
        };
        !regex!(r"^(\[[ijk]\])+$").is_match(&one[2])
            || &one[2] == "[i][i]"
            || cells.iter().any(is_rival)
    };
    cells.iter().any(is_particular).then(|| {
        let fixed = regex!(r"\[([^\]ijk]+)\]").replace_all(text, "[$1 + 1]");
        regex!(r"\[ ?0 \+ 1\]").replace_all(&fixed, "[1]").into_owned()
    })
}

/// The fields get the statement's names, less their subscripts where that
/// leaves them apart from all others.
fn name_fields(shapes: &mut [Shape], sentences: &mut [Sentence]) {
    let (mut taken, mut names) = (
        Vec::from_iter(shapes.iter().map(|own| own.name.clone())),
        HashMap::new(),
    );
    let texts =
        Vec::from_iter(sentences.iter().map(|sentence| sentence.text.clone()));
    let mut named = Vec::new();
    for found in texts.iter().flat_map(|text| tuple().captures_iter(text)) {
        let fields = Vec::from_iter(found[2].split(',').map(str::trim));
        let fits = |shape: &&mut Shape| {
            shape.name == found[1] && shape.leaves.len() == fields.len()
        };
        let Some(shape) = shapes.iter_mut().find(fits) else { continue };
        let is_new = !named.contains(&shape.name);
        named.push(shape.name.clone());
        for ((own, _), field) in shape.leaves.iter_mut().zip(fields) {
            if is_new {
                *own = regex!("_[a-z]$").replace(field, "").replace('_', "");
                while taken.contains(own) {
                    *own += "s";
                }
                taken.push(own.clone());
            }
            let all: &mut Vec<String> =
                names.entry(field.to_owned()).or_default();
            all.extend((!all.contains(own)).then(|| own.clone()));
        }
    }
    // One letter may stand in two tuples, or for an argument too.
    names.retain(|field, _| shapes.iter().all(|shape| shape.name != *field));
    let names = HashMap::from_iter(
        names.into_iter().map(|(field, all)| (field, all.join(", "))),
    );
    for sentence in
        sentences.iter_mut().filter(|own| own.section != Section::Story)
    {
        sentence.text = renamed(&tuple().replace(&sentence.text, ""), &names);
    }
}

/// "An m x n grid" and "nums of length n", where only the story says so.
fn sizes_in_story(shapes: &[Shape], sentences: &[Sentence]) -> Vec<Sentence> {
    let table = regex!(format!(
        r"\b(?<rows>[a-z]) ?[x*] ?(?<columns>[a-z])\b[^.,]*|(?<name>{WORD}) of (?:length|size) (?<length>[a-z])\b(?: [x*] (?<width>[a-z])\b)?|\b(?<count>[a-z]) (?:\w+ )?(?:integers|strings|numbers)[^.,]*"
    ));
    let is_defined = |letter: &str| {
        shapes.iter().any(|shape| shape.name == letter)
            || sentences.iter().filter(|own| own.section != Section::Story).any(
                |own| {
                    own.text.contains('=')
                        && regex!(WORD)
                            .find_iter(&own.text)
                            .any(|word| word.as_str() == letter)
                },
            )
    };
    let mut sizes = Vec::new();
    for sentence in sentences.iter().filter(|own| own.section == Section::Story)
    {
        for found in table.captures_iter(&sentence.text) {
            let letters = ["rows", "length", "count", "columns", "width"]
                .map(|group| found.name(group));
            let letters = Vec::from_iter(
                letters.into_iter().flatten().map(|letter| letter.as_str()),
            );
            let fitting = Vec::from_iter(shapes.iter().filter(|shape| {
                shape.sizes.len() + usize::from(shape.is_text())
                    >= letters.len()
            }));
            let is_named = |shape: &&&Shape| {
                regex!(WORD)
                    .find_iter(&found[0])
                    .any(|word| word.as_str() == shape.name)
            };
            let Some(Shape { name, .. }) = fitting
                .iter()
                .find(is_named)
                .or(fitting.first().filter(|_| fitting.len() == 1))
            else {
                continue;
            };
            let undefined = letters
                .iter()
                .enumerate()
                .filter(|(_, letter)| !is_defined(letter));
            sizes.extend(undefined.map(|(depth, letter)| Sentence {
                typed: sentence.typed.clone(),
                text: format!(
                    "{letter} = {name}{}.length",
                    "[i]".repeat(depth)
                ),
                section: Section::Limits,
                line: None,
            }));
        }
    }
    sizes
}

fn with_nodes_named(shapes: &[Shape], text: &str) -> String {
    // The arguments that some words name, or else those of the class that they do.
    let meant = |words: &str, end: &str| {
        let all = shapes.iter().filter(|shape| shape.class.is_some());
        let is_named = |shape: &&Shape| {
            regex!(WORD)
                .find_iter(words)
                .any(|word| word.as_str() == shape.name)
        };
        let is_of_class = |shape: &&Shape| match (
            words.contains("tree"),
            words.contains("list"),
        ) {
            (true, false) => shape.class == Some(NodeClass::Tree),
            (false, true) => shape.class == Some(NodeClass::List),
            _ => true,
        };
        let named = Vec::from_iter(all.clone().filter(is_named));
        let meant = if named.is_empty() {
            all.filter(is_of_class).collect()
        } else {
            named
        };
        Vec::from_iter(meant.iter().map(|shape| format!("{}{end}", shape.name)))
            .join(", ")
    };
    let count = regex!(
        r"^The (?:total )?number of (?:the )?nodes?(.*?) (?:is|are|will be) (?:(?:in the range|between) \[(.+), ?(.+)\]|(?:in the )?(\w+))\.?$"
    );
    if let Some(found) = count.captures(text) {
        let lengths = meant(&found[1], ".length");
        return match found.get(4) {
            Some(letter) => format!("{} = {lengths}", letter.as_str()),
            None => format!("{} ≤ {lengths} ≤ {}", &found[2], &found[3]),
        };
    }
    let values = regex!(format!(
        r"({WORD})(?:\.val(?:ue)?\b|'s value)|values (?:of|in) the ((?:\w+ )?(?:tree|list))|^Each node has a (unique) value"
    ));
    let named = values.replace_all(text, |found: &Captures| {
        match meant(&found[0], "") {
            names if names.is_empty() => found[0].to_owned(),
            names if found.get(3).is_some() => format!("{names} are unique"),
            names => names,
        }
    });
    named.into_owned()
}
