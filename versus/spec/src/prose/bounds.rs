//! The phrases that bound a value or a length, such as "at most 100".

use regex::{Captures, Regex};

use super::Fact;
use super::names::Kind;
use super::subject::Context;

const VALUE: &str = r"(?:-?[0-9A-Za-z](?:[A-Za-z0-9_.^]|\([a-z_0-9]+\)| ?[-+*/] ?[0-9A-Za-z])*)";
const COUNTER: &str = "(?:개|명|편|글자|자리|자|회|원|점|분|초)?";

/// Each way to state a bound, with `#` for its value; and the rule for `@`.
const BOUNDS: [(&str, &str); 12] = [
    (
        "#보다 ?(?:크거나 ?같|같거나 ?크|같거나 ?큰|작지 ?않)[가-힣]*|# ?이상|최소 #|at least #",
        "# ≤ @",
    ),
    (
        "#보다 ?(?:작거나 ?같|같거나 ?작|크지 ?않)[가-힣]*|# ?이[하내]|많아야 #|#[을를이가] ?넘지 ?않[가-힣]*|최대 (?:길이는 )?#|at most #",
        "@ ≤ #",
    ),
    ("#보다 ?[크큰큽][가-힣]*|# ?초과", "# < @"),
    ("#보다 ?작[가-힣]*|# ?미만", "@ < #"),
    (
        "between # and #|#부터 #(?:까지|사이)|# ?~ ?#(?: 사이| 범위)?|#[와과] # 사이|구간 \\[#, #\\]에 포함[가-힣]*",
        "# ≤ @ ≤ #",
    ),
    ("of length #|길이가 #인", "@ = #"),
    ("#의 ?배 ?수개?(?:입니다|이다|이며|이고|;)", "@ % # = 0"),
    ("#의 약수(?:입니다|이다|이며|이고|로만 주어[가-힣]*|;)", "# % @ = 0"),
    ("#[이가] 아(?:니다|닙니다)", "@ ≠ #"),
    ("#(?:입니다|이다|인 )", "@ == #"),
    ("(?:홀수|odd)(?:입니다|이다|이며|이고|[.;])", "@ % 2 = 1"),
    ("(?:짝수|even)(?:입니다|이다|이며|이고|[.;])", "@ % 2 = 0"),
];

/// One or more bounds in a row.
pub fn pattern() -> String {
    let bound = BOUNDS
        .map(|(words, _)| words.replace('#', &format!("{VALUE} ?{COUNTER}")))
        .join("|");
    format!(
        "(?:절[댓대]값[이은]? |길이가? |of length )?(?:{bound})(?:(?:이고|이며|이면서)?,? ?(?:길이 )?(?:{bound}))*(?:으?로 (?:이루어|구성)[가-힣]*| 중 하나)?"
    )
}

impl Context<'_> {
    pub fn bounds(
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
            (self.names, found[0].to_owned(), Vec::new());
        let is_counted =
            regex!("^(최대 )?길이|^of length|[0-9] ?(개|명|편|글자|자)")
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
                Some((Kind::Size, _))
                    if !names.is_function && found[0].starts_with('길') =>
                {
                    None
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

    pub fn natural(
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
}
