//! Finds the layout that both the samples and the statement's words describe.

use std::collections::HashMap;

use locale::say;

use super::clause::{Clause, in_symbols, in_words};
use super::names::{Kind, Name, Names};
use super::sentence::{Section, Sentence};
use crate::guess::layout::{Layout, Part, Spelling};
use crate::guess::rule::is_number;
use crate::guess::{Fit, fits, same};

const MOST_LAYOUTS: usize = 100;

/// A layout that costs no more than this beyond the best is as likely.
const NEAR: usize = 3;

/// Also tells each sentence which part it is about.
pub fn names(sentences: &mut [Sentence], samples: &[&str]) -> Option<Names> {
    let mut all = Vec::from_iter(fits(samples).take(MOST_LAYOUTS));
    let ending = take_ending(sentences, &all);
    if let Some(header) = &ending {
        all.retain(|fit| {
            fit.layout.header.as_ref().is_some_and(|(own, _)| own == header)
        });
    }
    let mut clauses = in_symbols(sentences);
    if clauses.is_empty() {
        clauses = in_words(sentences);
    }
    // The "Y" of "Y if it is so" is a value.
    let is_value = |name: &String| {
        samples
            .iter()
            .any(|sample| sample.split_whitespace().any(|word| word == name))
    };
    for clause in
        clauses.iter_mut().filter(|clause| clause.names.iter().all(is_value))
    {
        clause.names.clear();
    }
    if samples.is_empty() {
        return unchecked(&clauses, sentences);
    }
    let said = String::from_iter(
        sentences
            .iter()
            .filter(|sentence| sentence.section == Section::Input)
            .flat_map(|sentence| sentence.text.split(' ')),
    );
    let mut agreed = Vec::from_iter(all.iter().filter_map(|fit| {
        let (layout, misfits) = named(&fit.layout, &clauses)?;
        Some((
            misfits
                + usize::from(
                    unsaid(&layout, &clauses, &said, ending.is_some())
                        .is_some(),
                ),
            fit.cost,
            layout,
        ))
    }));
    agreed.sort_by_key(|&(misfits, cost, _)| (misfits, cost));
    let Some(((misfits, cost, layout), others)) = agreed.split_first() else {
        let fit = all.first()?;
        return Some(described(
            &Fit::new(in_order(&fit.layout, &clauses), 0, samples)?,
            Vec::new(),
            Some(not_borne_out()),
        ));
    };
    let rival = others.iter().find(|(own, more, other)| {
        own == misfits
            && *more <= cost + NEAR
            && outline(other) == outline(layout)
    });
    let rival = rival.map(|(.., other)| {
        let other = other.lines().join(" / ");
        say!(
            "the samples also fit: {other}",
            "예제는 다음 형식에도 맞습니다: {other}"
        )
    });
    let misfit = (*misfits > 0).then(not_borne_out);
    let guess =
        unsaid(layout, &clauses, &said, ending.is_some()).map(|guess| {
            say!(
                "“{guess}” is a guess from the samples",
                "“{guess}”: 예제로 추측했습니다"
            )
        });
    let lines =
        (0..).zip(&layout.parts).filter(|(_, part)| !part.names.is_empty());
    let mut texts = vec![String::new(); layout.parts.len()];
    for ((line, _), clause) in lines.zip(clauses) {
        clause.sentences.iter().for_each(|&at| sentences[at].line = Some(line));
        texts[line] = clause.given().into();
    }
    Some(described(
        &Fit::new(layout.clone(), *cost, samples)?,
        texts,
        guess.or(rival).or(misfit),
    ))
}

/// The layout by the statement's words alone, if they tell of numbers in a plain one.
fn unchecked(clauses: &[Clause], sentences: &mut [Sentence]) -> Option<Names> {
    let mut layout = Layout::default();
    for (
        line,
        Clause { names, count, widths, is_block, text, sentences: own, .. },
    ) in clauses.iter().enumerate()
    {
        let is_plain = !regex!("문자|단어|테스트|케이스").is_match(text)
            && count.is_some() == *is_block
            && (widths.is_empty() && !names.is_empty()
                || widths.len() == 1 && names.len() < 2);
        is_plain.then_some(())?;
        layout.parts.push(Part {
            count: count.clone(),
            names: if names.is_empty() {
                vec![format!("a{line}")]
            } else {
                names.clone()
            },
            width: widths.first().cloned(),
            ..Part::default()
        });
        own.iter().for_each(|&at| sentences[at].line = Some(line));
    }
    let lines = clauses.iter().map(|clause| clause.given().into()).collect();
    Some(described(&Fit::new(layout, 0, &[])?, lines, None))
}

fn not_borne_out() -> String {
    say!(
        "a guess from the samples, which the statement's words do not bear out",
        "예제로 추측한 형식이며, 문제의 설명과 맞춰 보지 못했습니다"
    )
}

/// Takes out "the input ends with 0", and gives the samples' line for it.
fn take_ending(sentences: &mut [Sentence], fits: &[Fit]) -> Option<String> {
    let mut headers = fits.iter().filter_map(|fit| fit.layout.header.as_ref());
    let (header, _) =
        headers.find(|(header, _)| header.starts_with("until \""))?;
    let last = header.split(['"', ' ']).nth(2)?;
    let ending = regex!(
        "((입력의|맨) )*마지막 ?(줄|에).*|입력의 끝.*|(?i:the end of (the )?input.*)"
    );
    let mut inputs = sentences
        .iter_mut()
        .filter(|sentence| sentence.section == Section::Input);
    inputs.find_map(|Sentence { text, .. }| {
        let start = ending
            .find(text)
            .filter(|found| found.as_str().contains(last))?
            .start();
        text.truncate(start);
        Some(header.clone())
    })
}

/// What two layouts share if they differ only in their sizes.
fn outline(layout: &Layout) -> impl PartialEq {
    let parts = layout.parts.iter().map(|part| {
        (
            part.names.len(),
            part.count.is_some(),
            part.width.is_some(),
            part.ways.len(),
        )
    });
    (layout.header.clone(), Vec::from_iter(parts))
}

/// A part of the layout that only the samples speak for, such as a size of 6 or
/// M+1. `said` is the statement of the input, less its spaces.
fn unsaid<'a>(
    layout: &'a Layout,
    clauses: &[Clause],
    said: &str,
    has_ending: bool,
) -> Option<&'a String> {
    let is_said = |size: &&String| {
        !size.contains(|mark: char| mark.is_ascii_digit())
            || clauses.iter().any(|clause| {
                clause.count.as_ref() == Some(size)
                    || clause.widths.contains(size)
            })
            || !size.ends_with("+1") && said.contains(*size)
    };
    let is_header_said = |header: &&String| {
        match header.split(' ').next() {
        _ if *header == "until end:" => regex!("여러(개의)?(테스트|줄)|파일의끝|EOF|(?i:endof(file|input)|(several|multiple)testcases)").is_match(said),
        Some("until") => has_ending,
        count => {
            regex!("테스트|케이스|데이터|(?i:test|case|dataset)").is_match(said)
                || count.is_some_and(|count| said.contains(&format!("{count}개의")) && !said.contains(&format!("{count}개의줄")))
        }
    }
    };
    let header = layout
        .header
        .iter()
        .map(|(header, _)| header)
        .find(|header| !is_header_said(header));
    let mut sizes = layout
        .parts
        .iter()
        .flat_map(|part| [&part.count, &part.width])
        .flatten();
    header.or(sizes.find(|size| !is_said(size)))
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
            width: width.clone(),
            line,
            seems_grid,
            count: count.clone(),
            tuple: None,
        }
    });
    let mut layout = Vec::from_iter(
        fit.layout.lines().into_iter().map(|line| (line, String::new())),
    );
    layout.extend(doubt.map(|remark| ("?".into(), remark)));
    Names { layout, all: all.collect(), lines, ..Names::default() }
}

/// The layout with the statement's names, if each of its parts fits a clause;
/// and how many of them fit only loosely.
fn named(layout: &Layout, clauses: &[Clause]) -> Option<(Layout, usize)> {
    let parts = |layout: &Layout| {
        Vec::from_iter(
            layout.parts.iter().filter(|part| !part.names.is_empty()).cloned(),
        )
    };
    let (own, mut names) = (parts(layout), HashMap::new());
    (own.len() == clauses.len()).then_some(())?;
    let is_bare_choice =
        |part: &&Part| part.names.is_empty() && !part.ways.is_empty();
    let mut misfits = layout.parts.iter().filter(is_bare_choice).count();
    for (part, clause) in own.iter().zip(clauses) {
        let is_several = part.count.is_some() || part.width.is_some();
        let mut lists = [&clause.names, &clause.mentioned].into_iter();
        match lists.find(|given| given.len() == part.names.len()) {
            Some(given) => {
                names.extend(part.names.iter().cloned().zip(given.clone()))
            }
            None if clause.names.is_empty() => {
                misfits += usize::from(is_tuple_by_chance(part, clause))
            }
            None if is_several => misfits += 1,
            None => return None,
        }
        misfits += usize::from(!is_announced(part, clause));
    }
    let is_oblong = clauses.first().is_some_and(|first| {
        first.names.len() > 1 && regex!("가로|열의|너비").is_match(&first.text)
    });
    misfits += own
        .iter()
        .filter(|part| {
            is_oblong && part.count.is_some() && part.count == part.width
        })
        .count();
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
    parts(&layout)
        .into_iter()
        .zip(clauses)
        .all(agrees)
        .then_some((layout, misfits))
}

/// Whether the values on a line look like a tuple only by the samples' chance.
fn is_tuple_by_chance(part: &Part, clause: &Clause) -> bool {
    let (given, fields) = (clause.given(), part.names.len());
    let is_one_thing = regex!("맵|지도|행렬|격자|판[의이에]")
        .is_match(&clause.text)
        && part.count.is_some()
        || clause.count.is_some() && !clause.widths.is_empty()
        || regex!("(문자열|문장)이 ").is_match(given);
    let is_listed = regex!("[와과] |, |[두세네섯] |[0-9] ?개").is_match(given)
        || regex!("[세네섯] (개의 )?정수").is_match(&clause.text);
    part.ways.is_empty()
        && (fields > 1 && is_one_thing || fields > 2 && !is_listed)
}

/// Alternatives and whole lines of text fit almost any sample, so the statement
/// must speak of them.
fn is_announced(part: &Part, clause: &Clause) -> bool {
    let commands =
        regex!("명령|쿼리|연산|질의|형식|(?i:quer|operation|command)");
    let text = regex!("공백|띄어|문장|문자열|(?i:space|sentence|string)");
    (part.ways.is_empty() || commands.is_match(clause.given()))
        && (part.spelling != Spelling::Phrase || text.is_match(clause.given()))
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
