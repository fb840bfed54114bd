//! Makes an input smaller with no idea of its layout. Most results are illegal.

use std::ops::Range;
use std::sync::Arc;

use spec::regex;

/// How many cuts of one length are tried in one run of lines, words or letters.
const MOST_PLACES: usize = 24;

/// How many numbers, at the start and just before a cut, may count what is cut.
const FIRST_COUNTS: usize = 3;
const NEAR_COUNTS: usize = 3;

/// No more lines and words than this are looked into.
const MOST_PIECES: usize = 200;

/// Lines go first, then words, then letters; and last, numbers shrink.
pub fn cuts(text: Arc<str>) -> impl Iterator<Item = String> + Send {
    let all = |pattern: &regex::Regex, within: &Range<usize>| {
        let found = pattern.find_iter(&text[within.clone()]);
        Vec::from_iter(found.map(|found| {
            within.start + found.start()..within.start + found.end()
        }))
    };
    let whole = &(0..text.len());
    let (lines, numbers) = (
        all(regex!(".*\n"), whole),
        Arc::new(all(regex!(r"-?\b[0-9]+\b"), whole)),
    );
    let words =
        lines.iter().take(MOST_PIECES).map(|line| all(regex!(r" \S+"), line));
    let letters = all(regex!(r"\S{2,}"), whole)
        .into_iter()
        .take(MOST_PIECES)
        .map(|word| all(regex!("."), &word));
    let runs =
        Vec::from_iter([lines.clone()].into_iter().chain(words).chain(letters));

    let (own, counts) = (text.clone(), numbers.clone());
    let shorter =
        runs.into_iter().flat_map(stretches).flat_map(move |(cut, length)| {
            let before = &counts
                [..counts.partition_point(|number| number.end <= cut.start)];
            let near =
                before.len().saturating_sub(NEAR_COUNTS).max(FIRST_COUNTS);
            let rest = replaced(&own, &cut, "");
            let recounted = before
                .iter()
                .take(FIRST_COUNTS)
                .chain(before.iter().skip(near))
                .flat_map(|number| {
                    let count = own[number.clone()].parse::<usize>().ok();
                    // The lines may also be one whole test case.
                    let counts = [length, 1]
                        .into_iter()
                        .take(length)
                        .filter_map(move |less| count?.checked_sub(less));
                    counts.map(|count| {
                        replaced(&rest, number, &count.to_string())
                    })
                });
            Vec::from_iter(recounted.chain([rest.clone()]))
        });
    let lower = (0..numbers.len().min(MOST_PIECES)).flat_map(move |at| {
        let value = text[numbers[at].clone()].parse::<i64>().unwrap_or(0);
        let values =
            [0, 1, value / 10, value / 2, value - value.signum()].into_iter();
        Vec::from_iter(
            values
                .filter(|lower| lower.unsigned_abs() < value.unsigned_abs())
                .map(|lower| replaced(&text, &numbers[at], &lower.to_string())),
        )
    });
    shorter.chain(lower)
}

/// Stretches of these pieces, the longest first, each with its count of them.
fn stretches(pieces: Vec<Range<usize>>) -> Vec<(Range<usize>, usize)> {
    let halves =
        std::iter::successors(Some(pieces.len().div_ceil(2)), |&length| {
            (length > 4).then_some(length / 2).or(length.checked_sub(1))
        });
    let stretches =
        halves.take_while(|&length| length > 0).flat_map(|length| {
            let windows = pieces
                .windows(length)
                .rev()
                .step_by(pieces.len().div_ceil(MOST_PLACES));
            windows.map(move |window| {
                (window[0].start..window[length - 1].end, length)
            })
        });
    stretches.collect()
}

fn replaced(text: &str, range: &Range<usize>, new: &str) -> String {
    [&text[..range.start], new, &text[range.end..]].concat()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_count_goes_down_with_what_is_cut() {
        let cuts = Vec::from_iter(super::cuts("2 3\n5 60 7\nab\ncd\n".into()));
        for wanted in [
            "1 3\n5 60 7\nab\n",
            "2 2\n5 7\nab\ncd\n",
            "2 3\n5 30 7\nab\ncd\n",
            "2 3\n5 60 7\nb\ncd\n",
        ] {
            assert!(cuts.contains(&wanted.into()), "{wanted}");
        }
    }
}
