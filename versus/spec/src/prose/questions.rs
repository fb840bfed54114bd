//! Asks for the bounds and the characters that a draft still lacks.

use locale::say;

use super::draft::{Draft, WIDE, are_digits, guessed, so_in_samples};
use super::names::{Kind, Name};
use crate::guess::rule::{class, lengths, samples_have, wide_class};
use crate::range::Range;

/// A name with a bound beyond this has none.
const UNBOUNDED: i128 = WIDE / 4;

/// Fewer cells than this show no pattern.
const LEAST_CELLS: usize = 9;

/// The rule that a name stays within the numbers that it has been `seen` to be.
fn range_of(name: &str, seen: &[String]) -> String {
    let value = |word: &&String| word.parse().unwrap_or(0f64);
    let mut all = Vec::from_iter(seen);
    all.sort_by(|a, b| value(a).total_cmp(&value(b)));
    let [least, most] =
        [all.first(), all.last()].map(|end| end.map_or("1", |word| word));
    format!("{least} ≤ {name} ≤ {most}")
}

impl Draft<'_> {
    pub fn domain(&self, subject: &str) -> Option<Range> {
        let description = self.described("")?;
        Some(
            description.domains[description
                .vars
                .iter()
                .position(|var| var.name == subject)?],
        )
    }

    /// Whether a name or a length lacks a lower bound, and an upper one.
    pub fn missing(&self, subject: &str) -> [bool; 2] {
        let Some(Range { low, high }) = self.domain(subject) else {
            return [true; 2];
        };
        // Nothing is counted below 0, whatever the rules say.
        let is_zero_stated = || {
            self.rules.iter().any(|rule| {
                rule.contains(subject) && regex!(r"(^|[ ,])0 ?≤").is_match(rule)
            })
        };
        let is_count = subject.starts_with("len(")
            || self
                .names
                .get(subject)
                .is_some_and(|name| name.kind == Kind::Size);
        [
            low < -UNBOUNDED || is_count && low <= 0 && !is_zero_stated(),
            high > UNBOUNDED,
        ]
    }

    /// A table of distances or of friends has rules that often go unsaid.
    pub fn ask_about_table(
        &mut self,
        Name { name, seen, count, width, .. }: &Name,
    ) {
        let is_square = !self.names.is_english
            && count.is_some()
            && count == width
            && seen.len() >= LEAST_CELLS;
        let is_map = self.alphabets.contains_key(name);
        let rules = [
            Some(format!("{name}[i][j] = {name}[j][i]")),
            (!is_map).then(|| format!("{name}[i][i] = 0")),
        ];
        for rule in rules.into_iter().flatten().filter(|_| is_square) {
            if self.described(&rule).is_some() {
                self.lines.push((format!("? {rule}"), so_in_samples()));
            }
        }
    }

    pub fn ask_about_tree(&mut self) {
        if let Some(rule) =
            self.tree().filter(|rule| !self.rules.contains(rule))
        {
            self.lines.push((format!("? {rule}"), so_in_samples()));
        }
    }

    pub fn ask_about(
        &mut self,
        Name { name, seen, kind, seems_grid, .. }: &Name,
    ) {
        let guess = guessed();
        let has_alphabet = self.alphabets.contains_key(name);
        let is_bounded = self.rules.iter().any(|rule| {
            regex!("[A-Za-z0-9_]+")
                .find_iter(rule)
                .any(|word| word.as_str() == name)
        });
        let (subject, seen) = match kind {
            Kind::Truth => {
                return self.lines.push((
                    format!("{name} in {{\"true\", \"false\"}}"),
                    String::new(),
                ));
            }
            Kind::Character if has_alphabet => return,
            Kind::Character
                if self.rules.contains(&format!("0 ≤ {name} ≤ 9")) =>
            {
                return;
            }
            Kind::Character if is_bounded && are_digits(seen) => {
                return self.lines.push((
                    format!("0 ≤ {name} ≤ 9"),
                    say!("each is one digit", "한 자리 숫자"),
                ));
            }
            Kind::Character => {
                return self.lines.push((
                    format!(
                        "? {name} matches {}",
                        class(&seen.concat().chars().collect())
                    ),
                    guess,
                ));
            }
            Kind::Text => {
                self.lines.extend((!has_alphabet).then(|| {
                    (format!("? {name} matches {}+", wide_class(seen)), guess)
                }));
                (format!("len({name})"), lengths(seen))
            }
            _ => (name.clone(), seen.clone()),
        };
        let places =
            seen.iter().filter_map(|word| Some(word.split_once('.')?.1.len()));
        if let Some(places) = places.max() {
            self.stopgaps.push(format!(
                "|{name}| ≤ {:.places$}",
                10f64.powi(18 - places as i32)
            ));
            self.lines.push((
                "?".into(),
                say!(
                    "{name} has decimals; give its bounds as many places",
                    "{name} 값은 소수입니다. 범위에도 같은 자릿수를 쓰세요"
                ),
            ));
        }
        let is_tied = self
            .rules
            .iter()
            .any(|rule| rule.contains(&subject) && rule.contains('='));
        if *kind == Kind::Text
            && *seems_grid
            && !is_tied
            && !self.names.is_english
        {
            self.stopgaps
                .push(format!("{subject} = W; {}", range_of("W", &seen)));
            self.lines.push((
                format!("? {subject} = W; 1 ≤ W ≤ ?"),
                say!(
                    "in the samples they are all as long; must they be?",
                    "예제에서는 길이가 모두 같습니다. 항상 그런가요?"
                ),
            ));
        }
        let is_twin = |other: &&Name| {
            other.name != *name
                && other.seen == seen
                && !other.is_repeated
                && (self.missing(name)[1]
                    || !self.names.is_english
                        && self.domain(name).map(|own| own.high)
                            == self.domain(&other.name).map(|own| own.high))
                && (other.kind != Kind::Size || other.name < *name)
        };
        if let Some(other) = self.names.all.iter().find(is_twin).filter(|_| {
            *kind == Kind::Size && self.names.is_function && !is_tied
        }) {
            self.lines
                .push((format!("? {name} = {}", other.name), so_in_samples()));
        }
        let is_count = matches!(kind, Kind::Size | Kind::Text);
        match self.missing(&subject) {
            [false, false] => {}
            [true, false] if is_count && !seen.contains(&"0".into()) => {
                self.lines.push((format!("1 ≤ {subject}"), say!("the statement has no least value; this leaves out only 0", "문제에 하한이 없어 0만 제외했습니다")));
            }
            [low, high] => {
                let [before, after] = [(low, "? ≤ "), (high, " ≤ ?")].map(
                    |(is_missing, blank)| if is_missing { blank } else { "" },
                );
                self.stopgaps.push(range_of(&subject, &seen));
                self.lines.push((
                    format!("{before}{subject}{after}"),
                    samples_have(seen),
                ));
            }
        }
    }
}
