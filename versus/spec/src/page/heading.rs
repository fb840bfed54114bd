//! What stands above a statement: which problem it is, and its limits.

use regex::Regex;

use super::markup::{self, ADDRESS};

/// A saved page has named its problem within so many bytes.
const MOST_BYTES: usize = 2000;

/// As BaekjoonHub writes them, and as LeetCode and AtCoder do.
const LEVEL_TITLE_NUMBER: &str = r"(?m)^\[(.+?)\] (.+) - ([0-9]+)$";
const NUMBER_TITLE: &str =
    r"(?m)^(?:[A-Z][a-z]? - (.+?)(?:\s+Editorial)?|([0-9]+)\. (.+?)(?: 🔒)?)$";

#[derive(Clone, Default)]
pub struct Heading {
    pub title: Option<String>,
    pub url: Option<String>,
    pub number: Option<String>,
    pub level: Option<String>,
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
    pub has_no_extra_time: bool,
}

impl Heading {
    /// `None` unless the text is a problem's saved page.
    pub fn of_saved(page: &str) -> Option<Self> {
        let end = (0..=MOST_BYTES.min(page.len()))
            .rfind(|&at| page.is_char_boundary(at))?;
        let text = markup::text(&page[..end]);
        let heading = Self::read(&Vec::from_iter(text.lines().take(2)));
        Some(heading).filter(|own| own.url.is_some() && own.number.is_some())
    }

    pub(super) fn read(lines: &[&str]) -> Self {
        let text = lines.join("\n");
        let group = |pattern: &Regex, at: usize| {
            Some(pattern.captures(&text)?.get(at)?.as_str().to_owned())
        };
        let (saved, numbered) =
            (regex!(LEVEL_TITLE_NUMBER), regex!(NUMBER_TITLE));
        // A saved page has its member's time and memory, which are no limits.
        let states_limits = regex!("시간 제한|(?i:time limit)").is_match(&text);
        let limit =
            |pattern| group(pattern, 1).filter(|_| states_limits)?.parse().ok();
        let on_baekjoon = group(regex!("(?m)^([0-9]{4,5})번"), 1)
            .map(|number| format!("https://www.acmicpc.net/problem/{number}"));
        Self {
            title: group(saved, 2)
                .or(group(numbered, 1))
                .or(group(numbered, 3))
                .or_else(|| last_words(lines)),
            url: group(regex!(format!("(?m)^{ADDRESS}")), 0).or(on_baekjoon),
            number: group(saved, 3).or(group(numbered, 2)),
            level: group(saved, 1),
            seconds: limit(regex!("([0-9.]+) ?(?:초|sec)")),
            megabytes: limit(regex!("([0-9]+) ?Mi?B")),
            // AtCoder has one limit for every language.
            has_no_extra_time: text.contains("추가 시간 없음")
                || text.contains("Time Limit:"),
        }
    }

    /// With what `other` knows and this does not.
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            title: self.title.or(other.title),
            url: self.url.or(other.url),
            seconds: self.seconds.or(other.seconds),
            megabytes: self.megabytes.or(other.megabytes),
            ..self
        }
    }
}

/// The last line above the limits that is none of the site's buttons.
fn last_words(lines: &[&str]) -> Option<String> {
    let is_button = |line: &&&str| {
        regex!("^(도움말|컴파일 옵션|dark|light|sublime|vim|emacs|Java|Python3?|C\\+\\+|C|JavaScript|Kotlin|제출 내역|성공|실패|다국어|스페셜 저지|한국어|분류)$").is_match(line)
    };
    let above = lines.iter().take_while(|line| !line.starts_with("시간 제한"));
    let badges = regex!(
        r"(\s*(성공|실패|스페셜 저지|다국어|서브태스크|출처|언어 제한))+$"
    );
    Some(
        badges
            .replace(above.filter(|line| !is_button(line)).last()?, "")
            .into_owned(),
    )
}
