//! What only a built-in problem has.

use anyhow::Result;
use locale::say;
use problems::{About, Source, Text};

use crate::problem::builtin::growth::Growth;
use crate::problem::builtin::{Present, Replay};
use crate::render::{Document, units};
use crate::variants::Comparison;
use crate::variants::report::complexity;

pub struct Variants {
    /// Beside members' solutions, they are timed only on request.
    pub comparison: Option<Comparison>,
    pub approaches: Vec<Approach>,
    pub growth: Growth,
    /// The question that its growth answers.
    pub question: Text,
    pub sketch: Document,
    pub replays: Vec<Replay>,
}

/// One of our variants.
pub struct Approach {
    pub about: About,
    pub companions: &'static [Source],
    /// Its complexity, and then what was measured.
    pub cost: Vec<String>,
}

impl Variants {
    pub fn gather<P: Present>(is_timed: bool) -> Result<Self> {
        let entries = Vec::from_iter(P::VARIANTS);
        let comparison = is_timed
            .then(|| Comparison::measure(&entries, Vec::new()))
            .transpose()?;
        let approaches = entries.iter().map(|it| {
            Approach::new(
                (it.about, it.companions),
                comparison.as_ref(),
                P::FEATURED,
            )
        });
        Ok(Self {
            approaches: approaches.collect(),
            comparison,
            growth: P::growth(),
            question: P::QUESTION,
            sketch: P::sketch(),
            replays: P::replays(),
        })
    }
}

impl Approach {
    fn new(
        (about, companions): (About, &'static [Source]),
        comparison: Option<&Comparison>,
        featured: &str,
    ) -> Self {
        let About { name, time, space, .. } = about;
        let mut cost = vec![complexity(time, space)];
        let Some(comparison) = comparison else {
            return Self { about, companions, cost };
        };
        let measured = comparison
            .inputs
            .iter()
            .flatten()
            .filter(|it| it.variant == name && it.input == featured);
        cost.extend(measured.map(|it| {
            let counts = [0, 1].map(|at| {
                let title = comparison.count_titles[at].local();
                format!("{title} {}", units::count(it.counts[at].1))
            });
            format!(
                "{featured}: {}, {}.",
                units::time(it.timing.median_ns),
                counts.join(", ")
            )
        }));
        cost.extend(comparison.ranking.iter().filter(|rank| rank.variant == name).map(|rank| {
            let (place, ratio) = (rank.place, units::ratio(rank.ratio));
            say!("Over all inputs: place {place}, at {ratio} the best time.", "전체 입력 기준 {place}위, 가장 빠른 풀이 대비 시간 {ratio}.")
        }));
        Self { about, companions, cost }
    }
}
