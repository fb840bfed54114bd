//! The rules that a sentence has in words, such as "at most 100".

use regex::{Captures, Regex};

use super::cues::is_asserted;
use super::names::{Kind, Name, Names};
use super::subject::Context;
use super::{Fact, alphabet, bounds};

const DISTINCT: &str = concat!(
    "(?:같은 [가-힣]+ )?중복(?:된|되는|해서)? ?(?:원소|값|숫자|수)?[이가은는를을]? ?(?:들어가? ?있지 |될 수 |들어가지 |갖지 |가지지 |되지 |존재하지 )?(?:없|않)[가-힣]*",
    "|(?:두 [가-힣 ]+에 )?같은 (?:[가-힣]*수|값|숫자|원소|번호|단어)[이가은는] (?:(?:두|2) ?[번개] 이상 |여러 번 )?(?:주어지|등장하|나타나|존재하|(?:적혀|담겨|들어)? ?있)(?:는 경우는 없|지 않)[가-힣]*",
    "|서로 다른 (?:[A-Za-z]개의 |두 )?(?:양의 )?(?:정수|자연수|수|배열|단어|정점)",
    r"|(?:서로|모두) 다[르릅][가-힣]*|모든 정수가 한 ?번씩 등장[가-힣]*|(?:pairwise )?(?:distinct|unique)\.?$",
);
const ASCENDING: &str = "(?:비내림|오름)차순으로 (?:정렬되어|주어|입력)[가-힣]*(?: 있[가-힣]*)?|sorted in (?:non-decreasing|ascending) order";
const DESCENDING: &str =
    "(?:비오름|내림)차순으로 (?:정렬되어|주어)[가-힣]*(?: 있[가-힣]*)?";

const VALUE: &str = r#"'.'|"."|\b(?:true|false|[0-9A-Z])"#;
const ONCE: &str = "(?:각각 |정확히 )?(?:한 ?번|하나)(?:씩만?|만)";
const AT_LEAST_ONCE: &str = "(?:적어도|최소한?) (?:하나|[한1] ?[개번])(?: 이상)?|(?:하나|[한1] ?[개번]) 이상";

/// Takes them out of the text.
pub fn take(text: &mut String, context: &Context) -> Vec<Fact> {
    let mut facts = context.each(
        text,
        regex!(alphabet::pattern()),
        |context, found, subjects| context.alphabet(found, subjects),
    );
    facts.extend(context.legend(text));
    facts.extend(context.distinct_places(text));
    let phrases: [(&Regex, Reader); 6] = [
        (
            regex!("(?:모두 |서로 )?(?:같|동일)(?:습니다|합니다|하?다)\\.?$"),
            |context, _, subjects| context.same_length(subjects),
        ),
        (
            regex!(format!(
                "((?:(?:{VALUE})(?:, |[와과] )?)+)[은는이가] (?:{ONCE}|({AT_LEAST_ONCE})) (?:주어|등장|존재|포함되어 있|있)[가-힣]*(?: 보장된다)?"
            )),
            |context, found, subjects| context.occurrences(found, subjects),
        ),
        (regex!(bounds::pattern()), |context, found, subjects| {
            context.bounds(found, subjects)
        }),
        (
            regex!(
                "자연수 또는 0|0 또는 자연수|음이 아닌 정수|자연수|양의 정수|양수이[며고다]|(?:non-negative|positive) integers?"
            ),
            |context, found, subjects| context.natural(found, subjects),
        ),
        (
            regex!(format!("({DISTINCT})|({ASCENDING})|{DESCENDING}")),
            |context, found, subjects| context.order(found, subjects),
        ),
        (
            regex!("0으로 시작하지 않[가-힣]*"),
            |context, _, subjects| context.no_leading_zero(subjects),
        ),
    ];
    for (pattern, read) in phrases {
        facts.extend(context.each(text, pattern, read));
    }
    facts
}

/// The few phrases of a story that are surely about the input.
pub fn take_from_story(text: &mut String, context: &Context) -> Vec<Fact> {
    let mut facts = context.alphabet_in_story(text).unwrap_or_default();
    facts.extend(take_equal_lengths(text, context));
    facts
}

/// Takes out "two arrays of one length".
fn take_equal_lengths(text: &mut String, context: &Context) -> Option<Fact> {
    let phrase = regex!("길이가 같은 (두 )?(개의 )?[가-힣]");
    let all = &context.names.all;
    let arrays = Vec::from_iter(
        all.iter().filter(|name| name.is_repeated || name.kind == Kind::Text),
    );
    let length = |name: &Name| match name.is_repeated {
        true => name.count.clone().or(name.width.clone()),
        false => Some(context.names.length(&name.name)),
    };
    let (&[first, second], true) = (
        &arrays[..],
        phrase.find(text).is_some_and(|found| found.start() == 0),
    ) else {
        return None;
    };
    let (first, second) = (length(first)?, length(second)?);
    *text = phrase.replace(text, "").into_owned();
    Some(Fact::Rule(format!("{first} = {second}")))
}

/// Takes the word "tree" out of a sentence, if the input has a tree's edges.
pub fn take_tree(text: &mut String, names: &Names) -> Option<Fact> {
    let is_special =
        regex!("(이진|완전|포화|탐색) ?트리|(?i:binary)").is_match(text);
    let word = regex!(r"(^| )트리|\btree\b");
    names.edge().filter(|_| word.is_match(text) && !is_special)?;
    *text = word.replace_all(text, " ").into_owned();
    Some(Fact::Tree)
}

/// The facts of a match, given its subjects.
type Reader = fn(&Context, &Captures, &[String]) -> Option<Vec<Fact>>;

impl Context<'_> {
    /// Reads each match for its subjects, and takes out those that are understood.
    fn each(
        &self,
        text: &mut String,
        pattern: &Regex,
        read: Reader,
    ) -> Vec<Fact> {
        let mut all = Vec::new();
        let rest = pattern.replace_all(text, |found: &Captures| {
            let whole = found.get_match();
            let (before, after) =
                (&text[..whole.start()], &text[whole.end()..]);
            let before = match before.strip_suffix("의 ") {
                // The phrase has taken the rest of "x's absolute value".
                Some(owner) if whole.as_str().starts_with('절') => {
                    format!("{owner}는 ")
                }
                // English has its verb inside the phrase.
                _ if regex!("^(is|consist|contain)s? ")
                    .is_match(whole.as_str()) =>
                {
                    format!("{before}is")
                }
                _ => before.into(),
            };
            // It may be the end of a longer list, or one of two choices.
            let is_part = regex!(
                "([와과나]|또는|혹은|그리고|[^며고은는쳐에때단 ],| or) $"
            )
            .is_match(&before)
                || regex!("(있는|없는|하는|되는|남은|[된한의]) $")
                    .is_match(&before)
                    && regex!("^[A-Za-z]").is_match(whole.as_str())
                || regex!("^(이거나|거나| 또는| or )").is_match(after);
            // A sentence on several lines is filed under the last of them.
            let line =
                self.line.filter(|_| !regex!("(째|다음) ?줄").is_match(after));
            let subjects = Context { line, ..*self }
                .subjects(&before, after)
                .filter(|subjects| {
                    is_asserted(after) && !is_part && !subjects.is_empty()
                });
            let facts =
                subjects.and_then(|subjects| read(self, found, &subjects));
            facts.map_or(whole.as_str().to_owned(), |facts| {
                all.extend(facts);
                String::new()
            })
        });
        *text = rest.into_owned();
        all
    }

    /// Takes out "no two are at one place".
    fn distinct_places(&self, text: &mut String) -> Option<Fact> {
        let phrase = regex!(concat!(
            "(?:(?:위치|좌표)[이가] (?:같|동일|겹치)[^ ]* 경우는 없|(?:위치|좌표)는 (?:모두|서로) (?:서로 )?다[르릅]",
            "|(?:같은|동일한) (?:위치|좌표)[^,.0-9]*?(?:경우는 없|(?:주어지|입력되)지 않))[가-힣]*",
        ));
        let all =
            Vec::from_iter(self.on(self.line?).filter(|name| name.is_repeated));
        let place = Vec::from_iter(
            all.iter().filter(|name| all.len() == 2 || name.is_coordinate()),
        );
        let is_said =
            regex!("위치|좌표").is_match(self.names.lines.get(self.line?)?);
        let is_of_any_two =
            regex!("^(단, )?(두|어떤 두|모든|같은) ").is_match(text);
        let ([x, y], true) = (&place[..], is_said && is_of_any_two) else {
            return None;
        };
        text.replace_range(phrase.find(text)?.range(), "");
        Some(Fact::Rule(format!("distinct {} {}", x.name, y.name)))
    }

    fn all(&self, subjects: &[String]) -> Option<Vec<&Name>> {
        subjects.iter().map(|name| self.names.get(name)).collect()
    }

    /// "The rows are all as long."
    fn same_length(&self, subjects: &[String]) -> Option<Vec<Fact>> {
        let [subject] = subjects else { return None };
        match subject.strip_prefix("len(") {
            Some(inner) => {
                let name = self.names.get(inner.trim_end_matches(')'))?;
                name.is_repeated
                    .then(|| vec![Fact::SameLength(name.name.clone())])
            }
            // The layout says so already.
            None => self
                .names
                .get(subject)
                .filter(|name| name.kind == Kind::Size && !name.is_repeated)
                .map(|_| Vec::new()),
        }
    }

    /// "S and E come once each", or "at least once".
    fn occurrences(
        &self,
        found: &Captures,
        subjects: &[String],
    ) -> Option<Vec<Fact>> {
        let [Name { name, kind, .. }] = self.all(subjects)?[..] else {
            return None;
        };
        let relation = if found.get(2).is_some() { '≥' } else { '=' };
        let quote = if *kind == Kind::Number { "" } else { "\"" };
        let rules = regex!(VALUE).find_iter(&found[1]).map(|value| {
            let value =
                regex!(r#"^['"](.)['"]$"#).replace(value.as_str(), "$1");
            format!("count({name}, {quote}{value}{quote}) {relation} 1")
        });
        Some(rules.map(Fact::Rule).collect())
    }

    /// That is how numbers are written anyway.
    fn no_leading_zero(&self, subjects: &[String]) -> Option<Vec<Fact>> {
        self.all(subjects)?
            .iter()
            .all(|name| name.kind == Kind::Number)
            .then(Vec::new)
    }

    fn order(
        &self,
        found: &Captures,
        subjects: &[String],
    ) -> Option<Vec<Fact>> {
        let word = found
            .get(1)
            .map(|_| "distinct")
            .or(found.get(2).map(|_| "sorted"))
            .unwrap_or("descending");
        match self.all(subjects)?[..] {
            [name] if name.is_repeated => {
                Some(vec![Fact::Rule(format!("{word} {}", name.name))])
            }
            [a, b]
                if a.is_repeated
                    && b.is_repeated
                    && a.line != b.line
                    && found[0].contains("원소") =>
            {
                Some(
                    [a, b]
                        .map(|name| Fact::Rule(format!("{word} {}", name.name)))
                        .into(),
                )
            }
            [a, b]
                if word == "distinct"
                    && a.line == b.line
                    && regex!("^(서로|모두) 다").is_match(&found[0]) =>
            {
                Some(vec![Fact::Rule(format!("{} ≠ {}", a.name, b.name))])
            }
            _ => None,
        }
    }
}
