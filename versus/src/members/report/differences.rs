//! Who is slower than whom, and on which input.
//!
//! A solution is set beside the fastest in its language, or else the fastest of
//! all. Between solutions that tie, a difference explains nothing.

use locale::say;

use super::reasons::{NOTABLE, Pair};
use super::{Report, space};
use crate::members::claims::Finding;
use crate::members::costs::Costs;
use crate::members::standings::{Placing, Standings};
use crate::problem::translations;

impl Report<'_> {
    /// Where the order changes, why some are slower, and whose claim is false.
    pub fn differences(self, costs: &Costs) -> Vec<String> {
        let claims = costs.standings.placings.iter().filter_map(|placing| {
            let solution = &self.judged(placing).solution;
            let claims = space::claims_in_words(
                costs.growth(placing.id)?,
                solution.source()?,
            );
            let denied = claims
                .into_iter()
                .filter(|&(finding, _)| finding == Finding::Contradicted);
            let text =
                denied.map(|(_, text)| text).reduce(|a, b| a + " " + &b)?;
            Some(format!("{}: {text}", solution.name()))
        });
        self.reversal(&costs.standings)
            .into_iter()
            .chain(self.reasons(costs))
            .chain(claims)
            .collect()
    }

    /// The two solutions in one language whose order depends most on the input.
    fn reversal(self, standings: &Standings) -> Option<String> {
        let Standings { placings, workloads, .. } = standings;
        let syntax = |placing: &Placing| self.judged(placing).solution.syntax();
        let pairs =
            placings.iter().flat_map(|a| placings.iter().map(move |b| (a, b)));
        let reversals = pairs
            .filter(|(a, b)| syntax(a) == syntax(b))
            .filter_map(|(a, b)| {
                let lead = |input: usize| {
                    b.timings[input].median_ns / a.timings[input].median_ns
                };
                let order =
                    |x: &usize, y: &usize| lead(*x).total_cmp(&lead(*y));
                let (best, worst) = (
                    (0..workloads.len()).max_by(order)?,
                    (0..workloads.len()).min_by(order)?,
                );
                let is_reversed =
                    lead(worst) < 1.0 && standings.are_apart(a, b, worst);
                let is_level =
                    !standings.are_apart(a, b, worst) && lead(worst) < NOTABLE;
                (standings.are_apart(a, b, best)
                    && lead(best) >= NOTABLE * lead(worst).max(1.0)
                    && (is_reversed || is_level))
                    .then(|| {
                        (
                            lead(best) / lead(worst),
                            [a, b],
                            [best, worst],
                            lead(best),
                            is_reversed,
                        )
                    })
            });
        let (_, pair, inputs, lead, is_reversed) =
            reversals.max_by(|a, b| a.0.total_cmp(&b.0))?;
        let [one, other] =
            pair.map(|placing| self.judged(placing).solution.name());
        let [here, there] =
            inputs.map(|input| translations::word(&workloads[input].name));
        let (lead, elsewhere) = (
            times(lead),
            match is_reversed {
                true => {
                    say!("{other} is the faster", "{other} 쪽이 더 빠릅니다")
                }
                false => say!("they tie", "차이가 없습니다"),
            },
        );
        Some(say!(
            "It depends on the input. On “{here}”, {one} is {lead} times as fast as {other}; on “{there}”, {elsewhere}.",
            "입력에 따라 다릅니다. “{here}” 입력에서는 {one} 쪽이 {other}보다 {lead}배 빠르고, “{there}” 입력에서는 {elsewhere}."
        ))
    }

    /// A sentence for each solution that has one, from the slowest.
    fn reasons(self, costs: &Costs) -> Vec<String> {
        let placings = &costs.standings.placings;
        let syntax = |placing: &Placing| self.judged(placing).solution.syntax();
        let sentences = placings.iter().rev().filter_map(|slow| {
            let is_well_ahead = |fast: &&Placing| {
                fast.place < slow.place && slow.ratio >= NOTABLE * fast.ratio
            };
            let kin = placings.iter().find(|fast| syntax(fast) == syntax(slow));
            let fast =
                kin.into_iter().chain(placings.first()).find(is_well_ahead)?;
            let pair = Pair {
                costs,
                judged: [slow, fast].map(|placing| self.judged(placing)),
                is_function: self.problem.function().is_some(),
            };
            // The slowest is told even that nothing was found.
            let is_slowest = placings.last()?.id == slow.id;
            let reasons = pair
                .reasons()
                .or_else(|| is_slowest.then(|| pair.no_reason()))?;
            let [name, other] = pair.judged.map(|judged| judged.solution.name());
            let times = times(slow.ratio / fast.ratio);
            Some(match syntax(slow) == syntax(fast) {
                true => say!(
                    "{name} takes {times} times as long as {other}. {reasons}",
                    "{name}: {other}보다 {times}배 느립니다. {reasons}"
                ),
                false => say!(
                    "{name} takes {times} times as long as {other}, which is in another language. {reasons}",
                    "{name}: 다른 언어로 쓴 {other}보다 {times}배 느립니다. {reasons}"
                ),
            })
        });
        sentences.collect()
    }
}

fn times(ratio: f64) -> String {
    if ratio < 10.0 { format!("{ratio:.1}") } else { format!("{ratio:.0}") }
}
