//! Finds the layout that both the samples and the statement's words describe.

use std::collections::HashMap;

use locale::say;

use super::names::{Kind, Name, Names};
use super::sentence::{Section, Sentence};
use crate::guess::layout::{Layout, Part, Spelling};
use crate::guess::rule::is_number;
use crate::guess::{Fit, fits, same};

const MOST_LAYOUTS: usize = 40;

/// A layout that costs no more than this beyond the best is as likely.
const NEAR: usize = 3;

const NAME: &str = r"[A-Za-z][A-Za-z0-9]*(?:_\{[^{}]*\}|_[A-Za-z0-9]+)?";
const SIZE: &str = r"(?:[0-9] ?\*? ?)?[A-Za-z]{1,2}(?: ?[-+] ?1)?";

/// What the statement says of one part of the layout.
#[derive(Default)]
struct Clause {
    text: String,
    /// The places of its sentences.
    sentences: Vec<usize>,
    count: Option<String>,
    /// Whether it is about several lines, or has only begun: "from line two".
    is_block: bool,
    names: Vec<String>,
    /// The sizes in it, such as the N of "N integers".
    widths: Vec<String>,
}

/// Also tells each sentence which part it is about.
pub fn names(sentences: &mut [Sentence], samples: &[&str]) -> Option<Names> {
    let mut clauses = in_symbols(sentences);
    if clauses.is_empty() {
        clauses = in_words(sentences);
    }
    let all = Vec::from_iter(fits(samples).take(MOST_LAYOUTS));
    let mut agreed = all
        .iter()
        .filter_map(|fit| Some((named(&fit.layout, &clauses)?, fit.cost)));
    let Some((layout, cost)) = agreed.next() else {
        let fit = all.first()?;
        let remark = say!(
            "a guess from the samples, which the statement's words do not bear out",
            "예제로 추측한 형식이며, 문제의 설명과 맞춰 보지 못했습니다"
        );
        return Some(described(
            &Fit::new(in_order(&fit.layout, &clauses), 0, samples)?,
            Vec::new(),
            Some(remark),
        ));
    };
    let outline = |layout: &Layout| {
        let parts = layout.parts.iter().map(|part| {
            (
                part.names.len(),
                part.count.is_some(),
                part.width.is_some(),
                part.ways.len(),
            )
        });
        (layout.header.clone(), Vec::from_iter(parts))
    };
    let rival = agreed.find(|(other, more)| {
        *more <= cost + NEAR && outline(other) == outline(&layout)
    });
    let mut doubt = rival.map(|(other, _)| {
        let other = other.lines().join(" / ");
        say!(
            "the samples also fit: {other}",
            "예제는 다음 형식에도 맞습니다: {other}"
        )
    });
    // One sample may fit a size such as 6 or M+1 by chance.
    let said = String::from_iter(
        sentences
            .iter()
            .filter(|sentence| sentence.section == Section::Input)
            .flat_map(|sentence| sentence.text.split(' ')),
    );
    let is_said = |size: &&String| {
        !size.contains(|mark: char| mark.is_ascii_digit())
            || clauses.iter().any(|clause| {
                clause.count.as_ref() == Some(size)
                    || clause.widths.contains(size)
            })
            || !size.ends_with("+1") && said.contains(*size)
    };
    if let Some(size) = layout
        .parts
        .iter()
        .flat_map(|part| [&part.count, &part.width])
        .flatten()
        .find(|size| !is_said(size))
    {
        doubt = Some(say!(
            "the size {size} is a guess from the samples",
            "크기 {size}: 예제로 추측한 값입니다"
        ));
    }
    let lines =
        (0..).zip(&layout.parts).filter(|(_, part)| !part.names.is_empty());
    let mut texts = vec![String::new(); layout.parts.len()];
    for ((line, _), clause) in lines.zip(clauses) {
        clause.sentences.iter().for_each(|&at| sentences[at].line = Some(line));
        texts[line] = clause.text;
    }
    Some(described(&Fit::new(layout, cost, samples)?, texts, doubt))
}

fn described(fit: &Fit, lines: Vec<String>, doubt: Option<String>) -> Names {
    let all = fit.written().map(|(var, name)| {
        let (seen, layout) = (fit.seen(var), &fit.layout);
        let line = layout
            .parts
            .iter()
            .position(|part| part.names.iter().any(|own| own == name))
            .unwrap_or(0);
        let Part { count, width, .. } = &layout.parts[line];
        let kind = match layout.spelling(name) {
            _ if layout.is_size(name) => Kind::Size,
            Spelling::Characters => Kind::Character,
            Spelling::Words if seen.iter().all(|word| is_number(word)) => {
                Kind::Number
            }
            _ => Kind::Text,
        };
        let seems_grid = count.is_some()
            && seen.len() > 2
            && same(seen.iter().map(String::len))
                .is_some_and(|length| length > 1);
        let is_repeated =
            count.is_some() || width.is_some() || layout.header.is_some();
        Name {
            name: name.into(),
            seen,
            kind,
            is_repeated,
            width: width.clone().filter(|_| kind == Kind::Character),
            line,
            seems_grid,
        }
    });
    let mut layout = Vec::from_iter(
        fit.layout.lines().into_iter().map(|line| (line, String::new())),
    );
    layout.extend(doubt.map(|remark| ("?".into(), remark)));
    Names { layout, all: all.collect(), lines, is_function: false }
}

/// The layout with the statement's names, if each of its parts fits a clause.
fn named(layout: &Layout, clauses: &[Clause]) -> Option<Layout> {
    let parts = |layout: &Layout| {
        Vec::from_iter(
            layout.parts.iter().filter(|part| !part.names.is_empty()).cloned(),
        )
    };
    let (own, mut names) = (parts(layout), HashMap::new());
    (own.len() == clauses.len()).then_some(())?;
    for (part, clause) in own.iter().zip(clauses) {
        match (part.names.len(), clause.names.len()) {
            (own, given) if own == given => names
                .extend(part.names.iter().cloned().zip(clause.names.clone())),
            (_, 0) => {}
            _ if part.count.is_some() || part.width.is_some() => {}
            _ => return None,
        }
    }
    let layout = layout.renamed(names);
    let repeats = layout
        .header
        .as_ref()
        .map(|(header, _)| header.trim_end_matches(" times:"));
    let agrees = |(part, clause): (Part, &Clause)| {
        let is_rounds = part.count.is_none()
            && repeats.is_some()
            && (clause.count.is_none() || clause.count.as_deref() == repeats);
        let has_count = is_rounds
            || match &clause.count {
                Some(count) => part.count.as_ref() == Some(count),
                None => !clause.is_block || part.count.is_some(),
            };
        let is_used = |width: &String| {
            [part.width.as_deref(), part.count.as_deref(), repeats]
                .contains(&Some(width))
        };
        // Numbers of N digits each look like a grid, but have larger bounds.
        let is_number = part.spelling == Spelling::Characters
            && clause.names.len() == 1
            && regex!("≤ ?[0-9]{2}").is_match(&clause.text);
        has_count
            && !is_number
            && (clause.widths.is_empty() || clause.widths.iter().any(is_used))
    };
    parts(&layout).into_iter().zip(clauses).all(agrees).then_some(layout)
}

/// The layout with the first names of the statement for those of its first line.
fn in_order(layout: &Layout, clauses: &[Clause]) -> Layout {
    let pairs =
        layout.parts.iter().zip(clauses).take_while(|(part, clause)| {
            part.names.len() == clause.names.len()
        });
    layout.renamed(
        pairs
            .flat_map(|(part, clause)| {
                part.names.iter().cloned().zip(clause.names.clone())
            })
            .collect(),
    )
}

/// A name less its subscript `i`, or with its number joined to it.
fn stem(name: &str) -> String {
    regex!(r"(.)(_?(ij|[ij])|_\{.*\})$").replace(name, "$1").replace('_', "")
}

/// The lines of a format that is drawn: `N M`, `A_1 … A_N`.
fn in_symbols(sentences: &mut [Sentence]) -> Vec<Clause> {
    let is_drawn = |sentence: &Sentence| {
        sentence.section == Section::Input
            && regex!(format!("^(?:(?:{NAME}|…) ?)+$")).is_match(&sentence.text)
            && !regex!("[a-z]{2} [a-z]{2}").is_match(&sentence.text)
    };
    let mut clauses = Vec::<Clause>::new();
    for sentence in sentences.iter_mut().filter(|sentence| is_drawn(sentence)) {
        let text = std::mem::take(&mut sentence.text);
        let words = Vec::from_iter(
            regex!(r"([A-Za-z]+)(?:_(\{[^{}]*\}|[0-9]+|[A-Za-z]))?")
                .captures_iter(&text),
        );
        let Some(last) = words.last() else { continue };
        let mut subscripts = last
            .get(2)
            .into_iter()
            .flat_map(|all| all.as_str().trim_matches(['{', '}']).split(','))
            .map(|size| size.replace(' ', ""));
        let widths = Vec::from_iter(
            text.contains('…').then(|| subscripts.next_back()).flatten(),
        );
        let mut stems =
            Vec::from_iter(words.iter().map(|word| word[1].to_owned()));
        stems.dedup();
        let count = subscripts.next();
        match clauses
            .last_mut()
            .filter(|clause| clause.names == stems && count.is_some())
        {
            Some(clause) => clause.count = count,
            None if widths.is_empty() && stems.len() < words.len() => clauses
                .push(Clause {
                    names: words.iter().map(|word| stem(&word[0])).collect(),
                    ..Clause::default()
                }),
            None => clauses.push(Clause {
                names: stems,
                widths,
                ..Clause::default()
            }),
        }
    }
    clauses
}

/// The lines of a format that is told: "on the first line …".
fn in_words(sentences: &[Sentence]) -> Vec<Clause> {
    let opener = regex!(format!(
        "(?:첫|첫째|둘째|셋째|넷째|다섯째|(?:첫|두|세|네|다섯) ?번 ?째|마지막|다음|이어지는) ?(?:줄|행|라인)(부터|[에으]서?부터|과)?|({SIZE}) ?(?:개의? ?)?줄(까지)?|각 테스트 ?케이스는 한 줄|(?i:the (?:first|second|third|next) line|the next ({SIZE}) lines)"
    ));
    let bounded = String::from_iter(
        sentences
            .iter()
            .flat_map(|sentence| {
                regex!("[≤<][^≤<가-힣]*").find_iter(&sentence.text)
            })
            .map(|found| found.as_str()),
    );
    let (mut clauses, mut declared) = (Vec::<Clause>::new(), Vec::new());
    for (at, sentence) in sentences
        .iter()
        .enumerate()
        .filter(|(_, sentence)| sentence.section == Section::Input)
    {
        let text = &sentence.text;
        let is_giving = regex!(
            "주어[지진집져]|입력|들어[온오]|받[고는]|(?i:contains?|given)"
        )
        .is_match(text);
        let (mut start, mut pieces) = (0, Vec::new());
        for found in opener
            .captures_iter(text)
            .filter(|found| is_giving && found.get(3).is_none())
        {
            let whole = found.get_match();
            pieces.push((&text[start..whole.start()], Some(found)));
            start = whole.end();
        }
        pieces.push((&text[start..], None));
        for (piece, opening) in pieces {
            if clauses.is_empty()
                && opening.is_none()
                && is_giving
                && piece.contains(|mark: char| mark.is_ascii_alphabetic())
            {
                clauses.push(Clause::default());
            }
            if let Some(clause) = clauses.last_mut() {
                let is_new = !clause.sentences.is_empty()
                    && clause.sentences.last() != Some(&at);
                if is_giving
                    && !(is_new
                        && (opening.is_some()
                            || !clause.names.is_empty()
                                && !regex!(format!(
                                    "{NAME}[^가-힣]*[이가] (주어|입력)"
                                ))
                                .is_match(piece)))
                {
                    clause.read(piece, &bounded, &mut declared);
                }
                if opening.is_none() || !is_new {
                    clause.text += piece;
                    clause.sentences.push(at);
                }
            }
            let Some(opening) = opening else { continue };
            let has_only_begun = clauses.last().is_some_and(|clause| {
                clause.is_block
                    && clause.names.is_empty()
                    && (clause.count.is_none() || opening.get(2).is_none())
                    && clause.sentences.iter().all(|&own| own == at)
            });
            if !has_only_begun {
                clauses.push(Clause::default());
            }
            let last = clauses.len() - 1;
            let count = opening.get(2).or(opening.get(4)).map(|count| {
                regex!("^([0-9])([A-Za-z])")
                    .replace(&count.as_str().replace(' ', ""), "$1*$2")
                    .into_owned()
            });
            clauses[last].is_block = count.is_some()
                || opening.get(1).is_some_and(|word| word.as_str() != "과");
            clauses[last].count = count;
        }
    }
    if clauses.is_empty() {
        let limits = sentences
            .iter()
            .filter(|sentence| sentence.section == Section::Limits);
        let sentences = (0..)
            .zip(sentences)
            .filter(|(_, sentence)| sentence.section == Section::Input);
        let (sentences, text) =
            sentences.map(|(at, sentence)| (at, &*sentence.text)).unzip();
        let mut clause = Clause { sentences, text, ..Clause::default() };
        // With no word on the input, the limits name its values.
        if clause.sentences.is_empty() {
            limits.for_each(|sentence| {
                clause.read(&sentence.text, &bounded, &mut declared)
            });
        }
        clauses.push(clause);
    }
    clauses
}

impl Clause {
    /// `bounded` holds each name that has bounds somewhere.
    fn read(&mut self, text: &str, bounded: &str, declared: &mut Vec<String>) {
        let sequence = regex!(format!(
            r"([A-Za-z])_?[01],? ?(?:[A-Za-z]_?[12],? ?)?…,? ?[A-Za-z]_?\{{?({SIZE})\}}?"
        ));
        self.widths.extend(
            sequence.captures_iter(text).map(|found| found[2].replace(' ', "")),
        );
        let text = sequence.replace_all(text, "$1");
        let widths = regex!(format!("({SIZE}) ?개|길이가? ({SIZE})"))
            .captures_iter(&text)
            .map(|found| found.extract::<1>().1[0].replace(' ', ""));
        self.widths.extend(widths.filter(|width| {
            declared
                .iter()
                .any(|name| width.trim_end_matches(['-', '+', '1']) == name)
        }));
        let text =
            regex!(r#"'[^' ]*'|"[^" ]*"|[-+A-Za-z0-9 ]+번|[A-Za-z]\([a-z]\)"#)
                .replace_all(&text, " ");
        // Names that stand only in their bounds come after the others.
        let outside = regex!(r"\([^()]*[≤<][^()]*\)").replace_all(&text, " ");
        for word in [&outside, &text]
            .into_iter()
            .flat_map(|text| regex!(NAME).find_iter(text))
        {
            let name = stem(word.as_str());
            let is_name = name.len() <= 2 && name != "i" && name != "j"
                || name.len() > 2
                    && bounded.contains(&name)
                    && !["min", "max"].contains(&&*name);
            if is_name && !declared.contains(&name) {
                declared.push(name.clone());
                self.names.push(name);
            }
        }
    }
}
