//! Turns a statement's words for a function's arguments into names.

use std::collections::HashMap;

use regex::Captures;
use serde_json::Value as Json;

use super::names::{Kind, Name, Names};
use super::sentence::{Section, Sentence};
use crate::guess::layout::renamed;
use crate::guess::{Shape, same, shapes};

const WORD: &str = "[A-Za-z][A-Za-z0-9_]*";
const LENGTH: &str = r"(?:의|에 들어 ?있는 [가-힣]+의|의 원소의?| 배열의)? ?(?:개수)|(?:의| 배열의)? (?:길이|크기)(?: ?\((?:[가-힣 ]+|= ?[A-Za-z])\))?|\.length|\.size\(\)";
const ITEM: &str = r"\[[a-z0-9]\]|(?:의|에 들어 ?있는|에 담긴| 배열의) (?:각 |모든 )?(?:원소|요소|값|숫자|수|문자열|단어|행)들?(?: ?\([가-힣 ]+\))?";

/// Also rewrites the sentences, so that they use those names.
pub fn names(
    function: &str,
    parameters: &[(String, Vec<Json>)],
    sentences: &mut [Sentence],
) -> Option<Names> {
    let mut shapes = shapes(parameters)?;
    avoid_clashes(&mut shapes, sentences);
    for sentence in sentences
        .iter_mut()
        .filter(|sentence| sentence.section != Section::Story)
    {
        name_fields(&mut shapes, sentence);
        sentence.text = in_names(&shapes, &sentence.text);
    }
    join_equal_sizes(&mut shapes, sentences);

    let mut all = Vec::<Name>::new();
    for (line, (shape, (_, samples))) in
        shapes.iter().zip(parameters).enumerate()
    {
        let sizes = shape.sizes.iter().map(|(size, seen)| Name {
            name: size.clone(),
            seen: seen.clone(),
            kind: Kind::Size,
            line,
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
                is_repeated: !shape.sizes.is_empty(),
                width: None,
                line,
                seems_grid: samples.iter().all(is_even),
            }
        });
        for name in sizes.chain(leaves) {
            if all.iter().all(|other| other.name != name.name) {
                all.push(name);
            }
        }
    }
    Some(Names {
        layout: vec![(Shape::call(function, &shapes), String::new())],
        all,
        is_function: true,
        lines: Vec::new(),
    })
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

/// Takes the names of a tuple's fields from "each is [x, y]".
fn name_fields(shapes: &mut [Shape], sentence: &mut Sentence) {
    let tuple = regex!(format!(
        r"^({WORD})[^≤<]*?[\[(]({WORD}(?:, ?{WORD})+)[\])]( ?(형태|형식|꼴)[가-힣]*)?"
    ));
    let Some(found) = tuple.captures(&sentence.text) else { return };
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
        sentence.text = sentence.text[found[0].len()..].into();
    }
}

fn in_names(shapes: &[Shape], text: &str) -> String {
    let find = |name: &str| shapes.iter().find(|shape| shape.name == name);
    let is_text =
        |shape: &&Shape| shape.leaves[0].1.first().is_some_and(Json::is_string);
    let unquoted = |found: &Captures| {
        found[usize::from(find(&found[1]).is_some())].to_owned()
    };
    let text = &regex!(format!("\"({WORD})\"")).replace_all(text, unquoted);
    let text =
        &regex!("의 각 [가-힣]+([은는] )").replace_all(text, "의 원소$1");
    // "The string" or "the array", where there is only one.
    let text = regex!(format!(
        "(?:입력된 |주어지는 )?(문자열|배열) ?({WORD})?(의 |[은는] )"
    ))
    .replace_all(text, |found: &Captures| {
        let is_meant = |shape: &&Shape| {
            if &found[1] == "배열" {
                !shape.sizes.is_empty()
            } else {
                shape.sizes.is_empty() && is_text(shape)
            }
        };
        let name = found
            .get(2)
            .map(|name| name.as_str())
            .or(same(shapes.iter().filter(is_meant).map(|shape| &*shape.name))
                .filter(|_| found.get_match().start() == 0));
        name.map_or(found[0].to_owned(), |name| format!("{name}{}", &found[3]))
    });
    let text = regex!("의 행의 (?:길이|개수)").replace_all(&text, "의 길이");
    let text = regex!("의 열의 (?:길이|개수)").replace_all(&text, "[i]의 길이");
    // "The lengths of a and b" are those of each.
    let list = regex!(format!(
        "((?:{WORD}(?:, ?|[와과] ))+)({WORD})((?:{LENGTH}|{ITEM})+)"
    ));
    let text = list.replace_all(&text, |found: &Captures| {
        let names = Vec::from_iter(
            regex!(WORD)
                .find_iter(&found[1])
                .map(|name| name.as_str())
                .chain([&found[2]]),
        );
        let are_alike = !found[3].starts_with(['[', '.'])
            && names.iter().all(|name| {
                find(name).is_some_and(|shape| {
                    !shape.sizes.is_empty() || is_text(&shape)
                })
            });
        if are_alike {
            Vec::from_iter(
                names.iter().map(|name| format!("{name}{}", &found[3])),
            )
            .join(", ")
        } else {
            found[0].to_owned()
        }
    });
    let text = regex!(format!("({WORD}|원소)[은는] 길이가? "))
        .replace_all(&text, "${1}의 길이는 ");
    let text = regex!(format!("(?:All |Each )?(?:the )?(?:integers?|elements?|values?|numbers?|strings?) (?:of|in) ({WORD})")).replace_all(&text, "$1[i]");
    let reference = regex!(format!("({WORD})((?:{LENGTH}|{ITEM})+)"));
    let text = reference.replace_all(&text, |found: &Captures| {
        let name = find(&found[1])
            .map(|shape| resolve(shape, &found[2], is_text(&shape)));
        // What cannot be named is spelt so that no rule can be made of it.
        name.map_or(found[0].to_owned(), |name| name.unwrap_or("무엇".into()))
    });
    text.into_owned()
}

/// The name for what `steps` lead to, such as the length of each element.
fn resolve(shape: &Shape, steps: &str, is_text: bool) -> Option<String> {
    let steps = Vec::from_iter(
        regex!(format!("({LENGTH})|{ITEM}")).captures_iter(steps),
    );
    let (depth, fields) = (
        steps.iter().take_while(|step| step.get(1).is_none()).count(),
        &shape.leaves,
    );
    let (dimensions, is_tuple) = (shape.sizes.len(), fields.len() > 1);
    match (steps.len() - depth, depth.checked_sub(dimensions)) {
        (1, None) => Some(shape.sizes[depth].0.clone()),
        (1, Some(0)) if is_tuple => Some(fields.len().to_string()),
        (1, Some(0)) if is_text => Some(format!("len({})", shape.name)),
        (1, Some(0)) if depth > 0 && steps[depth][0].contains("크기") => {
            Some(shape.name.clone())
        }
        (0, _) if is_tuple => {
            match steps.last()?[0].trim_matches(['[', ']']).parse::<usize>() {
                Ok(at) => Some(fields.get(at)?.0.clone()),
                Err(_) => Some(
                    Vec::from_iter(fields.iter().map(|(name, _)| &**name))
                        .join(", "),
                ),
            }
        }
        (0, beyond) => {
            let is_one_cell = steps.iter().any(|step| {
                step[0].contains(|mark: char| mark.is_ascii_digit())
            });
            (!is_one_cell && beyond <= Some(is_text.into()))
                .then(|| shape.name.clone())
        }
        _ => None,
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
            sentences[at].text = if is_whole {
                String::new()
            } else {
                format!("{}{new}{}", &text[..start], &text[end..])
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
