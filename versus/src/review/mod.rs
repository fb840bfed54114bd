//! A week's review: gathered once as plain data, and then written as a
//! Markdown post or as a page.

mod chapter;
mod findings;
mod measures;
mod member;
mod names;
pub mod page;
pub mod post;
mod variants;

pub use chapter::Chapter;
use locale::say;
pub use measures::Measures;
pub use names::shorten_names;
pub use variants::Variants;

use crate::render::{Document, excerpt};

pub struct Review {
    pub chapters: Vec<Chapter>,
    /// The name of each problem that could not be reviewed, and the reason.
    pub broken: Vec<(String, String)>,
}

impl Review {
    /// A line for each broken problem.
    fn omissions(&self) -> Document {
        let mut document = Document::default();
        for (name, why) in &self.broken {
            let why = excerpt(why.lines().next().unwrap_or(why), 1);
            document.aside(say!(
                "{name} was not reviewed: {why}",
                "{name} 문제는 리뷰하지 못했습니다: {why}"
            ));
        }
        document
    }
}

/// How much of the members' material a review has room for.
#[derive(Clone, Copy)]
struct Room {
    /// The longest source that is shown.
    source_bytes: usize,
    /// The same for an accepted solution.
    accepted_bytes: usize,
    /// How many solutions get a section, in each chapter.
    sections: usize,
    /// How many get a row in the table of verdicts.
    rows: usize,
}

impl Room {
    /// The fullest text that `fits`. Sources are given up first, the accepted and
    /// the longest before the rest, and then the sections, and last the rows.
    fn fit(
        write: impl Fn(Self) -> String,
        fits: impl Fn(&str) -> bool,
    ) -> String {
        let fewer = || {
            std::iter::successors(Some(1024usize), |&n| {
                (n > 0).then_some(n * 3 / 4)
            })
        };
        let all = Self {
            source_bytes: 0,
            accepted_bytes: 0,
            sections: usize::MAX,
            rows: usize::MAX,
        };
        let lengths = [100_000, 20_000, 5_000, 0];
        let rooms = lengths
            .map(|accepted_bytes| Self {
                accepted_bytes,
                source_bytes: lengths[0],
                ..all
            })
            .into_iter()
            .chain(
                lengths[1..]
                    .iter()
                    .map(|&source_bytes| Self { source_bytes, ..all }),
            )
            .chain(fewer().map(|sections| Self { sections, ..all }));
        let rooms =
            rooms.chain(fewer().map(|rows| Self { sections: 0, rows, ..all }));
        let mut text = String::new();
        for room in rooms {
            text = write(room);
            if fits(&text) {
                break;
            }
        }
        text
    }

    /// What has been left out of a chapter, if anything.
    fn apology(self, chapter: &Chapter) -> Option<String> {
        let count =
            chapter.members.iter().enumerate().filter(|(at, member)| {
                *at >= self.sections
                    || member.source.is_some() && member.source(self).is_none()
            });
        let count = count.count();
        (count > 0).then(|| say!(
            "For lack of room, the source or the details of {count} of the solutions are left out.",
            "분량 제한 때문에 풀이 {count}개의 소스나 상세 내용을 뺐습니다.",
        ))
    }
}
