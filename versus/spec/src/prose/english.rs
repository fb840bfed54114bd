//! LeetCode's English. A sentence of its constraints counts only if all of it is
//! understood.

use std::collections::BTreeSet;

use super::names::{Kind, Name, Names};
use super::sentence::{Section, Sentence};
use super::{Fact, Reading, alphabet};

/// Words that only say that the rest is true.
const PROMISE: &str = r"(?i)^(?:note(?: that|:) )?(?:it(?: is|'s) guaranteed|you (?:may|can) assume|the (?:input|test ?cases|tests) (?:is|are) generated(?: (?:such|so|in a way))?)(?: that)? ";

/// What a story may say of what is given, and no rule here can.
const UNRULY: &str = r"(?i)\b(rotated|complete|perfect|full binary|valid|non-overlapping|disjoint|traversal|acyclic|exactly one|no two|pivot)\b";

pub fn read<'a>(sentence: &'a Sentence, names: &Names) -> Reading<'a> {
    let text = names.in_symbols(&sentence.text);
    let text = text.trim_end_matches(['.', ' ']);
    let promised = regex!(PROMISE).replace(text, "");
    let is_promise = regex!(
        r"(?i)guarantee|(is|are) generated|will always|assume\b.*\b(input|exists?|always|exactly|valid|not?|only|unique|all|never)\b"
    );
    let facts = match sentence.section {
        Section::Story if !is_promise.is_match(text) => of_story(text, names),
        _ => of_constraint(&promised, names),
    };
    Reading {
        typed: &sentence.typed,
        is_open: facts.is_none(),
        written: facts.unwrap_or_default(),
        ..Reading::default()
    }
}

fn rules(all: impl IntoIterator<Item = String>) -> Option<Vec<Fact>> {
    Some(all.into_iter().map(Fact::Rule).collect())
}

fn of_constraint(text: &str, names: &Names) -> Option<Vec<Fact>> {
    // What holds for some only is the more so kept if it holds for all.
    let text =
        &*regex!(r",? (for (each|all|every|any|[01] ≤ i)|and may contain (leading|duplicate))\b.*").replace(text, "");
    let text = &*regex!("(is|are) guaranteed to be").replace(text, "$1");
    let says_nothing = regex!(
        r"^$|^Note: This (question|problem) is the same|^(The \w+|\w+|There) (may|can|could|might) (contain|have|be|include) (duplicate|repeat|multiple|self|empty|negative|leading)"
    );
    if says_nothing.is_match(text) {
        return Some(Vec::new());
    } else if let Some(found) = regex!(r"(?i)(?:answer|result|output).* fits? .*\b(32|64)[- ]bit").captures(text) {
        let power = if &found[1] == "32" { 31 } else { 63 };
        return rules([format!("1 - 2^{power} ≤ answer ≤ 2^{power} - 1")]);
    } else if let Some(found) = regex!(r"^At most ([-0-9^* ]+) (?:total )?calls.* made|^There will be at most ([-0-9^* ]+) calls").captures(text) {
        return rules([format!("1 ≤ {} ≤ {}", names.calls.as_ref()?, found.extract::<1>().1[0])]);
    } else if let Some(found) = regex!(r"^There (?:is|will be) (exactly|at least) one (\S+) in (?:the )?(\w+)$").captures(text) {
        let relation = if &found[1] == "exactly" { '=' } else { '≥' };
        return rules([format!("count({}, {}) {relation} 1", &found[3], found[2].replace('\'', "\""))]);
    } else if regex!(r"^There (?:are|is|will be) (no (self-loops? (or|and) )?(repeated|duplicate|multiple|parallel) \w+( (or|and) self-loops)?|at most one \w+ between .*)$").is_match(text) {
        return rules([format!("simple {}", names.ends()?)]);
    } else if let Some(found) = regex!(r"^(?:Both )?([\w() ,]+) (?:is|are) (?:an? )?(?:(even)|odd|multiple of (\w+))(?: integers?)?$").captures(text) {
        let divisor = found.get(3).map(|divisor| divisor.as_str());
        let remainder = u8::from(divisor.is_none() && found.get(2).is_none());
        let each = regex!(",? and |, ").split(&found[1]);
        return rules(each.map(|own| format!("{own} % {} = {remainder}", divisor.unwrap_or("2"))));
    } else if let Some(found) = regex!(r"^(?:The s|S)um of (?:all |the elements of )?(\S+) (?:does not exceed|is at most|is (?:less|smaller) than or equal(?: to)?) (.+)$").captures(text) {
        return rules([format!("sum({}) ≤ {}", &found[1], &found[2])]);
    } else if let Some(found) = regex!(r"^'(.)' ≤ (\w+) ≤ '(.)'$").captures(text) {
        let marks = alphabet::between(&[&found[1], &found[3]].concat()).collect();
        return Some(vec![alphabet::choices(names.get(&found[2])?, &marks)?]);
    } else if text.contains(['≤', '<', '≥', '>', '=', '≠']) {
        // A page counts from 0, and the notation from 1.
        let is_of_cells = text.contains("[i");
        let counted = regex!(r"\bi\b").replace_all(text, if is_of_cells { "i" } else { "(i-1)" });
        return rules(counted.split(" and ").map(String::from));
    }
    let clause = regex!(r"^(.+?) (?:will )?(?:only )?(?:(?:is|are)(?: composed of)?|will be|should be|must be|(consists?|contains?|represents?|forms?|has)(?: only)?(?: of)?) ?(.+)$").captures(text)?;
    let (subject, predicate) = (&clause[1], &clause[3]);
    let property = match predicate {
        _ if regex!(r"^an? (valid |undirected )*tree$").is_match(predicate) => {
            Some("tree")
        }
        "connected" => Some("connected"),
        "a directed acyclic graph" | "a DAG" => Some("acyclic"),
        _ => None,
    };
    if let Some(property) = property {
        return rules([format!("{property} {}", names.ends()?)]);
    }
    let mut facts = Vec::new();
    for group in subjects(subject, names)? {
        let parts =
            || predicate.split(" and ").map(|part| of_predicate(part, &group));
        facts.extend(
            of_predicate(predicate, &group).or_else(|| {
                Some(parts().collect::<Option<Vec<_>>>()?.concat())
            })?,
        );
    }
    Some(facts)
}

/// Each is one name, or the fields of a tuple.
fn subjects<'a>(text: &str, names: &'a Names) -> Option<Vec<Vec<&'a Name>>> {
    let filler = regex!(
        r"(?i)^(?:(?:all|each|every|both|the|of|in|given|(?:value|integer|element|number|string|word|character|pair|array)s?) )+"
    );
    let first = text.split([' ', ',']).next()?;
    let is_named = names.get(first).is_some();
    let text = &*if is_named { text.into() } else { filler.replace(text, "") };
    let items =
        regex!(",? and |, ?").split(text.trim_matches(['(', ')', '[', ']']));
    let groups = items.map(|item| match names.get(item) {
        Some(name) => Some(vec![name]),
        None => Some(names.fields(item)).filter(|fields| !fields.is_empty()),
    });
    let groups = groups.collect::<Option<Vec<_>>>()?;
    Some(if text.ends_with([')', ']']) {
        vec![groups.concat()]
    } else {
        groups
    })
}

fn of_predicate(text: &str, group: &[&Name]) -> Option<Vec<Fact>> {
    let Name { name, count, width, .. } = group[0];
    let all = Vec::from_iter(group.iter().map(|own| &*own.name));
    let distinct = format!("distinct {}", all.join(" "));
    let order = regex!(
        r"^(?:sorted)? ?(?:in )?(?:an? )?(strictly )?(?:(non-)?(ascending|increasing|descending|decreasing))?(?: order)?$"
    );
    let range = regex!(
        r"^(?:an? integer |a digit )?(?:(?:in the range|between) \[(.+), ?(.+)\]|between (.+) and (.+))$"
    );
    if regex!(r"^(all )?(pairwise )?(unique|distinct)$|^no duplicates?( \w+)?$|^(unique|distinct) (values|integers|elements)$").is_match(text) {
        rules([distinct])
    } else if let Some(found) = order.captures(text) {
        let goes_down = found.get(3).is_some_and(|word| word.as_str().starts_with('d'));
        let word = if goes_down == found.get(2).is_some() { "sorted" } else { "descending" };
        let mut facts = vec![Fact::Rule(format!("{word} {name}"))];
        match (found.get(1), found.get(2)) {
            (Some(_), _) => facts.push(Fact::Rule(distinct)),
            // "Increasing" may or may not allow equal values.
            (_, None) => facts.push(Fact::IfSo(distinct)),
            _ => {}
        }
        Some(facts)
    } else if let Some(found) = range.captures(text) {
        let [low, high] = found.extract().1;
        rules([format!("{low} ≤ {} ≤ {high}", all.join(", "))])
    } else if regex!(r"^a (valid )?binary search tree$").is_match(text) {
        rules([format!("sorted {name}"), distinct])
    } else if regex!(r"^a permutation( of .*\b[01]\b|$)").is_match(text) {
        Some(vec![permutation(name, width.as_ref().or(count.as_ref())?)])
    } else {
        let marks = listed(text)?;
        let facts = group.iter().map(|own| {
            let is_letter = own.kind == Kind::Text
                && !own.is_repeated
                && text.starts_with("a ")
                && own.seen.iter().all(|word| word.len() == 1);
            let length = is_letter.then(|| Fact::Rule(format!("len({}) = 1", own.name)));
            Some([alphabet::choices(own, &marks)?].into_iter().chain(length))
        });
        Some(facts.collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
    }
}

fn permutation(name: &str, size: &str) -> Fact {
    let ranges =
        [format!("1 ≤ {name} ≤ {size}"), format!("0 ≤ {name} < {size}")];
    Fact::Any(ranges.map(|range| format!("{range}; distinct {name}")).into())
}

/// The characters, words or numbers of a list that has nothing else in it.
fn listed(text: &str) -> Option<BTreeSet<String>> {
    let item = regex!(r#"'([^']+)'|"([^"]+)"|(-?\b[0-9]+\b)"#);
    let span =
        regex!(r"(?:from )?'?\b([0-9A-Za-z])'? ?(?:to|-) ?'?([0-9A-Za-z])\b'?");
    let text = span.replace_all(text, |found: &regex::Captures| {
        let marks =
            Vec::from_iter(alphabet::between(&[&found[1], &found[2]].concat()));
        format!("'{}'", marks.join("' '"))
    });
    let items = item
        .captures_iter(&text)
        .map(|found| found.extract::<1>().1[0].to_owned());
    let mut marks = BTreeSet::from_iter(items);
    let rest = item
        .replace_all(&text, "")
        .to_lowercase()
        .replace("-case", "case")
        .replace(" case", "case");
    let words = Vec::from_iter(
        regex!(r"[^ ,()]+").find_iter(&rest).map(|word| word.as_str()),
    );
    let has_case = words.iter().any(|word| word.ends_with("case"));
    let has_letters =
        marks.iter().any(|mark| mark.contains(char::is_alphabetic));
    for word in words {
        let ends = match word.trim_end_matches('s') {
            "lowercase" | "lower" => "az",
            "uppercase" | "upper" => "AZ",
            "letter" if !has_case && !has_letters => "azAZ",
            "digit" if !marks.iter().any(|mark| mark.parse::<u8>().is_ok()) => {
                "09"
            }
            "space" => "  ",
            "a" | "an" | "and" | "and/or" | "or" | "either" | "only" | "of"
            | "the" | "one" | "symbol" | "english" | "digit" | "letter"
            | "character" | "special" | "alphabet" => "",
            _ => return None,
        };
        marks.extend(alphabet::between(ends));
    }
    Some(marks)
}

/// A rule that the samples keep can only leave legal inputs out. So a word of the
/// story is tried on each array that it may be about.
fn of_story(text: &str, names: &Names) -> Option<Vec<Fact>> {
    if !regex!(r"(?i)\bgiven\b|^(you have|there (is|are)|suppose)\b")
        .is_match(text)
    {
        return Some(Vec::new());
    }
    let task = regex!(
        r"(?i)\b(return|determine|find|write|check|count|compute|calculate|design|implement|remove|delete|modify|convert)\b"
    );
    let given =
        &text[..task.find(text).map_or(text.len(), |found| found.start())];
    if regex!(UNRULY).is_match(given) {
        return None;
    }
    let arrays = names
        .all
        .iter()
        .filter(|name| name.is_repeated && name.kind != Kind::Size);
    let is_named = |name: &&Name| {
        regex!(r"\w+").find_iter(given).any(|word| word.as_str() == name.name)
    };
    let named = Vec::from_iter(arrays.clone().filter(is_named));
    let arrays = if named.is_empty() { arrays.collect() } else { named };
    let each = |word: &str| {
        Vec::from_iter(arrays.iter().map(|own| format!("{word} {}", own.name)))
    };
    let has = |pattern: &regex::Regex| pattern.is_match(given);
    let is_search_tree = has(regex!(r"(?i)search tree|\bBST"));
    let mut facts = Vec::new();
    if is_search_tree
        || has(regex!(
            r"\bsorted|(strictly |non-)(in|de)creasing|(creasing|scending) order"
        ))
    {
        let goes_down = has(regex!("non-increasing|descending|[^-]decreasing"));
        facts.push(Fact::Any(each(if goes_down {
            "descending"
        } else {
            "sorted"
        })));
    }
    if has(regex!("distinct|unique|strictly|permutation")) {
        facts.push(Fact::Any(each("distinct")));
    } else if is_search_tree {
        facts.extend(each("distinct").into_iter().map(Fact::IfSo));
    }
    for (word, property) in [
        (regex!(r"\btree\b"), "tree"),
        (regex!(r"(?: |^)connected,? (\w+ )*graph"), "connected"),
    ] {
        if has(word) && !names.has_nodes {
            facts.push(Fact::Rule(format!("{property} {}", names.ends()?)));
        }
    }
    Some(facts)
}
