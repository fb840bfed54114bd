//! The rules that a sentence has in words, such as "at most 100".

use std::collections::BTreeSet;

use regex::{Captures, Regex};

use super::Fact;
use super::names::{Kind, Names};
use super::subject::Context;

const VALUE: &str = r"(?:-?[0-9A-Za-z](?:[A-Za-z0-9_.^]|\([a-z_0-9]+\)| ?[-+*/] ?[0-9A-Za-z])*)";
const MARK: &str = r#"'[^']'|"[^"]""#;
const COUNTER: &str = "(?:개|글자|자리|자)?";

/// Each way to state a bound, with `#` for its value; and the rule for `@`.
const BOUNDS: [(&str, &str); 9] = [
    (
        "#보다 ?(?:크거나 ?같|같거나 ?크|같거나 ?큰|작지 ?않)[가-힣]*|# ?이상|최소 #|at least #",
        "# ≤ @",
    ),
    (
        "#보다 ?(?:작거나 ?같|같거나 ?작|크지 ?않)[가-힣]*|# ?이하|#[을를] ?넘지 ?않[가-힣]*|최대 (?:길이는 )?#|at most #",
        "@ ≤ #",
    ),
    ("#보다 ?[크큰큽][가-힣]*|# ?초과", "# < @"),
    ("#보다 ?작[가-힣]*|# ?미만", "@ < #"),
    (
        "between # and #|#부터 #(?:까지|사이)|# ?~ ?#(?: 사이| 범위)?|#[와과] # 사이",
        "# ≤ @ ≤ #",
    ),
    ("of length #|길이가 #인", "@ = #"),
    ("#(?:입니다|이다)", "@ == #"),
    ("(?:홀수|odd)(?:입니다|이다|이며|이고|\\.)", "@ % 2 = 1"),
    ("(?:짝수|even)(?:입니다|이다|이며|이고|\\.)", "@ % 2 = 0"),
];

/// The words for kinds of characters, and those characters.
const CLASSES: [(&str, &str); 6] = [
    (
        "대 ?[,/]? ?소문자|소 ?대문자|(?:uppercase and lowercase|lowercase and uppercase) (?:English )?letters",
        "azAZ",
    ),
    ("소문자|lower-?case (?:English )?letters?", "az"),
    ("대문자|upper-?case (?:English )?letters?", "AZ"),
    ("(?:0(?:부터 | ?~ ?)9(?:까지의?)? |아라비아 )?숫자|digits?", "09"),
    ("공백(?: ?문자)?|spaces?", "  "),
    ("알파벳|영문자|English letters?", "azAZ"),
];

/// Takes them out of the text.
pub fn take(
    text: &mut String,
    line: Option<usize>,
    names: &Names,
) -> Vec<Fact> {
    let mut reader =
        Reader { context: Context { names, line }, facts: Vec::new() };
    reader.each(text, regex!(alphabet_pattern()), Reader::alphabet);
    reader.each(text, regex!(format!(r"(?:(?:{MARK}|\b[0-9A-Z.#])(?:[은는]|이?면|인 경우)[^0-9'\x22]+){{2,}}")), Reader::legend);
    reader.each(text, regex!(bounds_pattern()), Reader::bounds);
    reader.each(text, regex!("자연수 또는 0|0 또는 자연수|음이 아닌 정수|자연수|양의 정수|(?:non-negative|positive) integers?"), Reader::natural);
    let order = regex!(
        "(중복(?:된|되는)? ?(?:원소|값|숫자|수)?[이가은는를을]? ?(?:들어 ?있지 |들어가지 |갖지 |되지 |존재하지 )?(?:없|않)[가-힣]*|(?:서로|모두) 다[르릅][가-힣]*|(?:pairwise )?(?:distinct|unique)\\.?$)|((?:비내림|오름)차순으로 (?:정렬되어|주어|입력)[가-힣]*|sorted in (?:non-decreasing|ascending) order)|(?:비오름|내림)차순으로 (?:정렬되어|주어)[가-힣]*"
    );
    reader.each(text, order, Reader::order);
    reader.facts
}

/// A list of characters or kinds of them, and words that say that it is whole.
fn alphabet_pattern() -> String {
    let classes = CLASSES.map(|(words, _)| words).join("|");
    let item = format!(
        r"(?:(?:알파벳|영어|영문) ?)*(?:{classes}|{MARK}|\b[0-9A-Z])(?: 알파벳)?(?:;[^;]*;)?"
    );
    let list = format!(
        "{item}(?:(?:,? (?:또는|혹은|그리고|및|and/or|and|or) |, ?|[와과] |이?나 ){item})*"
    );
    let korean = "들?(?:만?으?로만? ?(?:이루어|이뤄|구성)[가-힣]*(?: 있[가-힣]*)?|만 (?:주어|존재|포함)[가-힣]*|[이가] (?:(?:빈칸|공백) 없이 )?주어[가-힣]*| 이?외[에의] (?:다른 )?문자는 주어지지 않[가-힣]*| 중 하나| 한 글자|입니다|이다)";
    let english = "(?:consists?|consisting|contains?) (?:only )?(?:of )?(?:only )?|is (?:either )?";
    format!(r"({list}){korean}|(?:{english})({list})(?: only)?\.?$")
}

/// One or more bounds in a row.
fn bounds_pattern() -> String {
    let bound = BOUNDS
        .map(|(words, _)| words.replace('#', &format!("{VALUE} ?{COUNTER}")))
        .join("|");
    format!(
        "(?:절[댓대]값[이은] |길이가? |of length )?(?:{bound})(?:(?:이고|이며|이면서)?,? ?(?:길이 )?(?:{bound}))*(?:으?로 (?:이루어|구성)[가-힣]*)?"
    )
}

struct Reader<'a> {
    context: Context<'a>,
    facts: Vec<Fact>,
}

impl Reader<'_> {
    /// Reads each match for its subjects, and takes out those that are understood.
    fn each(
        &mut self,
        text: &mut String,
        pattern: &Regex,
        read: impl Fn(&Self, &Captures, &[String]) -> Option<Vec<Fact>>,
    ) {
        let rest = pattern.replace_all(text, |found: &Captures| {
            let whole = found.get_match();
            // English has its verb inside the phrase.
            let verb = if regex!("^(is|consist|contain)s? ")
                .is_match(whole.as_str())
            {
                "is"
            } else {
                ""
            };
            let (before, after) = (
                format!("{}{verb}", &text[..whole.start()]),
                &text[whole.end()..],
            );
            // It may be the end of a longer list, or one of two choices.
            let is_part =
                regex!("([와과나]|또는|혹은|그리고|[^며고은는 ],| or) $")
                    .is_match(&before)
                    || regex!("(있는|없는|하는|되는|남은|[된한의]) $")
                        .is_match(&before)
                        && regex!("^[A-Za-z]").is_match(whole.as_str())
                    || regex!("^(이거나|거나| 또는| or )").is_match(after);
            let subjects = self
                .context
                .subjects(&before, after)
                .filter(|subjects| !is_part && !subjects.is_empty());
            let facts =
                subjects.and_then(|subjects| read(self, found, &subjects));
            facts.map_or(whole.as_str().to_owned(), |facts| {
                self.facts.extend(facts);
                String::new()
            })
        });
        *text = rest.into_owned();
    }

    fn alphabet(
        &self,
        found: &Captures,
        subjects: &[String],
    ) -> Option<Vec<Fact>> {
        let list =
            regex!(";[^;]*;|(?:(?:알파벳|영어|영문) ?)+([대소])|(자) 알파벳")
                .replace_all(found.extract::<1>().1[0], "$1$2");
        // "A number is given" says nothing of characters.
        if regex!("(숫자|공백|[0-9A-Z])들?([이가] |입니다|이다)")
            .is_match(&found[0])
            && !list.contains([',', '와', '과', '나', '또', '혹'])
        {
            return None;
        }
        let (mut rest, mut marks) = (list.into_owned(), BTreeSet::new());
        for (words, ends) in CLASSES {
            let pattern = Regex::new(words).ok()?;
            if pattern.is_match(&rest) {
                marks.extend(ends.as_bytes().chunks(2).flat_map(|ends| {
                    char::from(ends[0])..=char::from(ends[1])
                }));
                rest = pattern.replace_all(&rest, "").into_owned();
            }
        }
        marks.extend(
            regex!(r#"'(.)'|"(.)"|\b([0-9A-Z])"#)
                .captures_iter(&rest)
                .flat_map(|mark| mark.extract::<1>().1[0].chars()),
        );
        self.with_alphabet(subjects, marks)
    }

    /// "0 is a wall, and 1 is free."
    fn legend(
        &self,
        found: &Captures,
        subjects: &[String],
    ) -> Option<Vec<Fact>> {
        let marks =
            regex!(r#"(?:'(.)'|"(.)"|([0-9A-Z.#]))(?:[은는]|이?면|인 경우)"#)
                .captures_iter(&found[0]);
        let is_grid = subjects.iter().all(|name| {
            self.context.names.get(name).is_some_and(|name| name.is_repeated)
        });
        let has_more =
            regex!("이상|이하|보다|항상|하나|개").is_match(&found[0]);
        self.with_alphabet(
            subjects,
            marks.flat_map(|mark| mark.extract::<1>().1[0].chars()).collect(),
        )
        .filter(|_| is_grid && !has_more)
    }

    fn with_alphabet(
        &self,
        subjects: &[String],
        marks: BTreeSet<char>,
    ) -> Option<Vec<Fact>> {
        let facts = subjects.iter().map(|name| {
            let name = self.context.names.get(
                name.strip_prefix("len(")
                    .map_or(name, |inner| inner.trim_end_matches(')')),
            )?;
            let fits = marks.len() > 1
                && name.kind != Kind::Size
                && name
                    .seen
                    .iter()
                    .all(|word| word.chars().all(|mark| marks.contains(&mark)));
            fits.then(|| Fact::Alphabet(name.name.clone(), marks.clone()))
        });
        facts.collect()
    }

    fn bounds(
        &self,
        found: &Captures,
        subjects: &[String],
    ) -> Option<Vec<Fact>> {
        static PATTERNS: std::sync::LazyLock<[Regex; BOUNDS.len()]> =
            std::sync::LazyLock::new(|| {
                BOUNDS.map(|(words, _)| {
                    Regex::new(
                        &words.replace('#', &format!("({VALUE}) ?{COUNTER}")),
                    )
                    .expect("the pattern is valid")
                })
            });
        let (names, mut rest, mut forms) =
            (self.context.names, found[0].to_owned(), Vec::new());
        let is_counted = regex!("^(최대 )?길이|^of length|[0-9] ?(개|글자|자)")
            .is_match(&rest);
        for (pattern, (_, form)) in PATTERNS.iter().zip(BOUNDS) {
            rest = pattern
                .replace_all(&rest, |bound: &Captures| {
                    let values = bound.iter().skip(1).flatten();
                    forms.push(values.fold(form.to_owned(), |form, value| {
                        form.replacen(
                            '#',
                            value.as_str().trim_end_matches('.'),
                            1,
                        )
                    }));
                    " "
                })
                .into_owned();
        }
        if let [low, high] = &forms[..]
            && let (true, Some(end)) =
                (low.ends_with('@'), high.strip_prefix('@'))
        {
            forms = vec![format!("{low}{end}")];
        }
        let subjects = subjects.iter().map(|subject| {
            match names.get(subject).map(|name| (name.kind, name.is_repeated)) {
                _ if found[0].starts_with('절') => {
                    Some(format!("|{subject}|"))
                }
                Some((Kind::Text | Kind::Character, _))
                    if found[0].contains('개') =>
                {
                    None
                }
                Some((Kind::Text | Kind::Character, _)) if is_counted => {
                    Some(names.length(subject))
                }
                // A count of an array's values, or of a number's digits.
                Some((Kind::Number, is_repeated))
                    if is_counted
                        && (is_repeated
                            || found[0].contains(['길', '자', 'l'])) =>
                {
                    None
                }
                _ => Some(subject.clone()),
            }
        });
        let subjects = subjects.collect::<Option<Vec<_>>>()?;
        // "It is 3" is a rule only for a length.
        let is_length = |subject: &String| {
            subject.starts_with("len(")
                || names
                    .get(subject)
                    .is_some_and(|name| name.kind == Kind::Size)
        };
        if forms.iter().any(|form| form.contains("=="))
            && !subjects.iter().all(is_length)
        {
            return None;
        }
        let rules = subjects.iter().flat_map(|subject| {
            forms
                .iter()
                .map(move |form| form.replace("==", "=").replace('@', subject))
        });
        Some(rules.map(Fact::Rule).collect())
    }

    fn natural(
        &self,
        found: &Captures,
        subjects: &[String],
    ) -> Option<Vec<Fact>> {
        let least = u8::from(!found[0].contains(['0', '음', '-']));
        Some(
            subjects
                .iter()
                .map(|name| Fact::AtLeast(name.clone(), least))
                .collect(),
        )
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
        let names = subjects
            .iter()
            .map(|name| self.context.names.get(name))
            .collect::<Option<Vec<_>>>()?;
        match names[..] {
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
                    && found[0].contains('다')
                    && !found[0].contains("중복") =>
            {
                Some(vec![Fact::Rule(format!("{} ≠ {}", a.name, b.name))])
            }
            _ => None,
        }
    }
}
