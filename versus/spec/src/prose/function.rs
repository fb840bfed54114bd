//! Finds the layout and the names of a function's arguments.

use std::collections::HashMap;

use locale::say;
use serde_json::Value as Json;

use super::names::{Kind, Name, Names};
use super::references::{WORD, in_names};
use super::respelling;
use super::sentence::{Section, Sentence};
use crate::guess::layout::renamed;
use crate::guess::{Call, Parameter, Shape, same, shapes};

/// Also rewrites the sentences, so that they use those names.
pub fn names(call: &Call, sentences: &mut Vec<Sentence>) -> Option<Names> {
    let (parameters, matrices) = (&call.parameters, matrices(sentences));
    let is_english = !sentences
        .iter()
        .any(|sentence| regex!("[가-힣]").is_match(&sentence.text));
    let has_tuples = |name: &str| match is_english {
        true => respelling::has_tuples(name, sentences),
        false => matrices.contains(&name).then_some(false),
    };
    let mut shapes = shapes(parameters, &has_tuples)?;
    let descriptions = descriptions(&shapes, sentences);
    let guess = shapes.iter().find(|shape| !is_borne_out(shape, sentences));
    let doubt = guess.map(|Shape { name, leaves, .. }| {
        let length = leaves.len();
        say!(
            "in the samples each row of {name} has {length} values; must it?",
            "예제에서는 {name}의 각 행에 값이 {length}개입니다. 항상 그런가요?"
        )
    });
    avoid_clashes(&mut shapes, sentences);
    if is_english {
        respelling::respell(&mut shapes, sentences);
    } else {
        take_names(&mut shapes, sentences);
    }
    for sentence in sentences
        .iter_mut()
        .filter(|sentence| sentence.section != Section::Story)
    {
        let of_cells = respelling::of_cells(&shapes, &sentence.text)
            .filter(|_| is_english);
        sentence.text =
            of_cells.unwrap_or_else(|| in_names(&shapes, &sentence.text));
    }
    join_equal_sizes(&mut shapes, sentences);

    let mut all = Vec::<Name>::new();
    for (line, (shape, Parameter { values: samples, .. })) in
        shapes.iter().zip(parameters).enumerate()
    {
        let sizes = (0..).zip(&shape.sizes).map(|(depth, (size, seen))| Name {
            name: size.clone(),
            seen: seen.clone(),
            kind: Kind::Size,
            line,
            is_repeated: depth > 0 && shape.is_ragged,
            ..Name::default()
        });
        let is_even = |sample: &Json| {
            sample.as_array().is_some_and(|rows| {
                rows.len() > 1
                    && same(rows.iter().map(|row| row.as_str().map(str::len)))
                        .flatten()
                        > Some(1)
            })
        };
        let leaves = shape.seen().map(|(name, values, seen)| {
            let kind = match values.first() {
                Some(Json::String(_)) => Kind::Text,
                Some(Json::Bool(_)) => Kind::Truth,
                _ => Kind::Number,
            };
            Name {
                name: name.into(),
                seen,
                kind,
                is_repeated: !shape.sizes.is_empty() || line >= call.own,
                tuple: (shape.leaves.len() > 1).then(|| shape.name.clone()),
                width: shape.sizes.get(1).map(|(size, _)| size.clone()),
                line,
                seems_grid: samples.iter().all(is_even),
                count: shape.sizes.first().map(|(size, _)| size.clone()),
            }
        });
        for name in sizes.chain(leaves) {
            if all.iter().all(|other| other.name != name.name) {
                all.push(name);
            }
        }
    }
    let calls = (!call.methods.is_empty()).then(|| Call::COUNT.to_owned());
    all.extend(calls.clone().map(|name| Name {
        name,
        kind: Kind::Size,
        seen: vec![call.methods.len().to_string()],
        line: shapes.len(),
        ..Name::default()
    }));
    let lines = call.layout(&shapes).into_iter();
    let mut layout = Vec::from_iter(lines.map(|line| (line, String::new())));
    layout.extend(doubt.map(|remark| ("?".into(), remark)));
    Some(Names {
        layout,
        all,
        is_function: true,
        is_english,
        has_nodes: shapes.iter().any(|shape| shape.class.is_some()),
        calls,
        lines: descriptions,
    })
}

/// Takes the names of fields and sizes from a Korean statement.
fn take_names(shapes: &mut [Shape], sentences: &mut [Sentence]) {
    let (story, others): (Vec<_>, Vec<_>) = sentences
        .iter_mut()
        .partition(|sentence| sentence.section == Section::Story);
    for sentence in story {
        name_fields(shapes, &sentence.text);
    }
    for sentence in others {
        let read = name_fields(shapes, &sentence.text);
        sentence.text.drain(..read);
        name_sizes(shapes, sentence);
    }
}

/// The arguments whose rows are said to have a length that varies.
fn matrices(sentences: &[Sentence]) -> Vec<&str> {
    let of_rows = regex!(format!(
        r"({WORD})(?:의 열|(?:\[[a-z]\]|의 (?:각 )?(?:원소|행))의 길이 ?(?:[≤<]|= ?[A-Za-z]|[은는] [0-9]+ ?이상))"
    ));
    let found = sentences
        .iter()
        .flat_map(|sentence| of_rows.captures_iter(&sentence.text));
    found.map(|found| found.extract::<1>().1[0]).collect()
}

/// Short rows look like tuples. They are, if the statement lists as many things
/// in brackets, or gives that length.
fn is_borne_out(shape: &Shape, sentences: &[Sentence]) -> bool {
    let list = regex!(r"[\[(][^\[\]()0-9-][^\[\]()]*[\])]");
    let length = regex!("(?:길이[가는]?|length|size\\(\\)) ?=? ?([0-9]+)");
    let fields = shape.leaves.len();
    let mut texts = sentences.iter().map(|sentence| &sentence.text);
    fields == 1
        || texts.any(|text| {
            list.find_iter(text)
                .any(|list| list.as_str().split(',').count() == fields)
                || length
                    .captures_iter(text)
                    .any(|found| found[1] == fields.to_string())
        })
}

/// The story's words for each argument, which stand before its name.
fn descriptions(shapes: &[Shape], sentences: &[Sentence]) -> Vec<String> {
    let mut descriptions = vec![String::new(); shapes.len()];
    let is_giving = |sentence: &&Sentence| {
        sentence.section == Section::Story
            && regex!("주어[지질집]|입력 ?받").is_match(&sentence.text)
    };
    for Sentence { text, .. } in sentences.iter().filter(is_giving) {
        let mut start = 0;
        for word in regex!(WORD).find_iter(text) {
            if let Some(at) =
                shapes.iter().position(|shape| shape.name == word.as_str())
            {
                if descriptions[at].is_empty() {
                    descriptions[at] = text[start..word.start()].into();
                }
                start = word.end();
            }
        }
    }
    descriptions
}

/// A name that we made up must not be one that the statement has for another thing.
fn avoid_clashes(shapes: &mut [Shape], sentences: &[Sentence]) {
    let is_taken = |name: &str| {
        sentences.iter().any(|sentence| {
            regex!(WORD)
                .find_iter(&sentence.text)
                .any(|word| word.as_str() == name)
        })
    };
    for shape in shapes {
        let is_tuple = shape.leaves.len() > 1;
        let fields =
            shape.leaves.iter_mut().filter(|_| is_tuple).map(|(name, _)| name);
        for name in shape.sizes.iter_mut().map(|(name, _)| name).chain(fields) {
            while is_taken(name) {
                *name = name.repeat(2);
            }
        }
    }
}

/// Takes the names of a tuple's fields from "each is [x, y]", and says how many
/// bytes that was.
fn name_fields(shapes: &mut [Shape], text: &str) -> usize {
    let tuple = regex!(format!(
        r"^({WORD})[^≤<]*?[\[(]({WORD}(?:, ?{WORD})+)[\])]( ?(형태|형식|꼴)[가-힣]*)?"
    ));
    let Some(found) = tuple.captures(text) else { return 0 };
    let fields = Vec::from_iter(
        found[2].split(',').map(|field| field.trim().to_owned()),
    );
    let is_free = shapes.iter().all(|shape| !fields.contains(&shape.name));
    if let Some(shape) = shapes.iter_mut().find(|shape| {
        is_free && shape.name == found[1] && shape.leaves.len() == fields.len()
    }) {
        shape
            .leaves
            .iter_mut()
            .zip(fields)
            .for_each(|((name, _), field)| *name = field);
        return found[0].len();
    }
    0
}

/// Takes the names of a table's sizes from "it is n × m".
fn name_sizes(shapes: &mut [Shape], sentence: &mut Sentence) {
    let table = regex!(format!(
        "^({WORD})[은는] ([A-Za-z]) ?[x*] ?([A-Za-z]) (크기|배열)"
    ));
    let Some(found) = table.captures(&sentence.text) else { return };
    let (_, [name, rows, columns, _]) = found.extract();
    let Some(at) = shapes
        .iter()
        .position(|shape| shape.name == name && shape.sizes.len() == 2)
    else {
        return;
    };
    // A size is needed before an argument that comes later.
    if shapes[at..]
        .iter()
        .all(|shape| shape.name != rows && shape.name != columns)
    {
        for ((size, _), name) in
            shapes[at].sizes.iter_mut().zip([rows, columns])
        {
            *size = name.into();
        }
        sentence.text = sentence.text[found.get_match().end()..].into();
    }
}

/// Where a size is said to equal another name, it gets that name.
fn join_equal_sizes(shapes: &mut [Shape], sentences: &mut [Sentence]) {
    let equation = regex!(format!(
        r"(?:^|[≤<=] ?)({WORD})(?: ?= ?(?:[가-힣][가-힣 ]*= ?)?({WORD}) ?(?:$|[≤<=]|입니다)|[와과,] ({WORD})[은는] (?:같|동일)|[은는] ({WORD})(?:입니다|[와과] (?:같|동일)))"
    ));
    for at in 0..sentences.len() {
        while sentences[at].section != Section::Story
            && !sentences[at].is_conditional()
        {
            let text = sentences[at].text.clone();
            let Some(found) = equation.captures(&text) else { break };
            let (_, [first, second]) = found.extract();
            let is_size = |name: &str| {
                shapes.iter().any(|shape| {
                    shape.sizes.iter().any(|(size, _)| size == name)
                })
            };
            let is_argument = |name: &str| {
                shapes
                    .iter()
                    .any(|shape| shape.name == name && !shape.sizes.is_empty())
            };
            let (old, new) =
                if is_size(second) { (second, first) } else { (first, second) };
            // A size is needed before an argument that comes later.
            let mut rest = shapes.iter().skip_while(|shape| {
                shape.sizes.iter().all(|(size, _)| size != old)
            });
            if !is_size(old)
                || is_argument(new)
                || rest.any(|shape| shape.name == new)
            {
                break;
            }
            let (start, end) = (
                found.get(1).map_or(0, |name| name.start()),
                found.iter().flatten().last().map_or(0, |name| name.end()),
            );
            let is_whole = found.get(2).is_none()
                || !text.contains(['≤', '<']) && text.matches('=').count() == 1;
            // "They are as long, and that is at most 9" has more to say.
            let more = regex!("[며고],? (?:이는 |그 값은 )?(.+)")
                .captures(&text[end..]);
            sentences[at].text = match (is_whole, more) {
                (true, Some(more)) => format!("{new}는 {}", &more[1]),
                (true, None) => String::new(),
                (false, _) => {
                    format!("{}{new}{}", &text[..start], &text[end..])
                }
            };
            let names = HashMap::from([(old.to_owned(), new.to_owned())]);
            sentences.iter_mut().for_each(|sentence| {
                sentence.text = renamed(&sentence.text, &names)
            });
            shapes
                .iter_mut()
                .flat_map(|shape| &mut shape.sizes)
                .for_each(|(size, _)| *size = renamed(size, &names));
        }
    }
}
