//! Puts names in place of words such as "the length of each row of g".

use regex::Captures;

use crate::guess::{Shape, same};

pub const WORD: &str = "[A-Za-z][A-Za-z0-9_]*";
const LENGTH: &str = r"(?:의|에 들어 ?있는 [가-힣]+의|의 원소의?| 배열의)? ?(?:개수)|(?:의| 배열의)? (?:길이|크기|자릿수)(?: ?\((?:[가-힣 ]+|= ?[A-Za-z])\))?|\.length|\.size\(\)";
const ITEM: &str = r"\[[a-z0-9]\]|(?:의|에 들어 ?있는|에 있는|에 담긴| 배열의?) (?:각 |모든 )?(?:원소|요소|값|숫자|수|문자열|단어|행)들?(?: ?\([가-힣 ]+\))?";

pub fn in_names(shapes: &[Shape], text: &str) -> String {
    let find = |name: &str| shapes.iter().find(|shape| shape.name == name);
    let is_text = |shape: &&Shape| shape.is_text();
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
    let text =
        regex!(format!("({WORD}) 배열(에는|은) ")).replace_all(&text, "$1$2 ");
    let text = regex!("(원소들?)의 값").replace_all(&text, "$1");
    let text =
        regex!("의 행의 (?:길이|개수|크기)").replace_all(&text, "의 길이");
    let text =
        regex!("의 열의 (?:길이|개수|크기)").replace_all(&text, "[i]의 길이");
    let text = regex!(format!("({WORD})의 (?:모든 )?원소들?의? 총?합"))
        .replace_all(&text, "sum($1)");
    // A text between two bounds stands for its length.
    let text = regex!(format!("([0-9] ?[≤<] ?)({WORD})( ?[≤<] ?[0-9])"))
        .replace_all(&text, |found: &Captures| {
            let (whole, [low, name, high]) = found.extract();
            let is_word = |shape: &Shape| {
                shape.sizes.is_empty()
                    && shape.leaves[0].1.iter().any(|value| {
                        value.as_str().is_some_and(|text| {
                            text.contains(char::is_alphabetic)
                        })
                    })
            };
            if find(name).is_some_and(is_word) {
                format!("{low}len({name}){high}")
            } else {
                whole.into()
            }
        });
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
        // Among texts, "the numbers in it" are only some of its items.
        (1, None) if is_text && steps[depth][0].contains("숫자") => None,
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
