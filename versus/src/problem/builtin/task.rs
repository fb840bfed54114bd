//! A built-in problem, as the judge sees it.

use std::marker::PhantomData;
use std::time::Duration;

use judge::{
    Allowances, Case, Dimension, Forecast, Likeness, Mistake, Origin, Quantity,
    Scaler, Solution, Task, Terms, Verdict,
};
use locale::say;
use problems::{Entry, Stop};
use runner::{Limits, MEGABYTE};

use super::{Cases, Statement, counterexample};

/// A mistake that shows on one input in 400 escapes these once in 150 seeds.
const RANDOM_INPUTS: usize = 2000;

pub struct Builtin<P> {
    statement: &'static Statement,
    problem: PhantomData<fn(P)>,
}

impl<P: Cases> Builtin<P> {
    pub(super) fn new(statement: &'static Statement) -> Self {
        Self { statement, problem: PhantomData }
    }

    /// `None` if the statement does not allow it.
    fn case(&self, input: P::Input) -> Option<Case> {
        let (size, detail) = P::weight(&input);
        self.statement.sizes.contains(&size).then(|| Case {
            is_capped: false,
            text: input.to_string().into(),
            weight: (size as u64, detail as u64),
            heavy: P::is_heavy(&input),
        })
    }

    fn cases(&self, inputs: impl IntoIterator<Item = P::Input>) -> Vec<Case> {
        inputs.into_iter().filter_map(|input| self.case(input)).collect()
    }

    pub(super) fn input(case: &Case) -> P::Input {
        P::read(case.text.as_bytes()).expect("a case is legal").value
    }
}

impl<P: Cases> Scaler for Builtin<P> {
    fn workloads(&self, seed: u64) -> Vec<(String, Case)> {
        let (shapes, size) = P::SHAPES;
        shapes
            .iter()
            .filter_map(|it| {
                Some((
                    format!("{it}-{size}"),
                    self.case(P::sized(it, size, seed)?)?,
                ))
            })
            .collect()
    }

    fn dimensions(&self) -> (Vec<Dimension>, Vec<&'static str>) {
        let (least, most) =
            (*self.statement.sizes.start() as u64, P::SHAPES.1 as u64);
        (
            vec![Dimension {
                name: "N".into(),
                least,
                most,
                quantity: Quantity::Count,
            }],
            P::SHAPES.0.into(),
        )
    }

    fn sized(
        &self,
        seed: u64,
        shape: usize,
        sizes: &[u64],
    ) -> Option<(Case, Vec<u64>)> {
        Some((
            self.case(P::sized(P::SHAPES.0[shape], sizes[0] as usize, seed)?)?,
            sizes.into(),
        ))
    }
}

impl<P: Cases> Task for Builtin<P> {
    fn terms(&self) -> Terms {
        let limits = Limits {
            time: Duration::from_secs(self.statement.seconds),
            memory_bytes: self.statement.megabytes * MEGABYTE,
        };
        Terms {
            origin: Origin::BuiltIn,
            limits,
            allowances: Allowances::Both,
            function: None,
            shares_process: false,
        }
    }

    fn scaler(&self) -> Option<&dyn Scaler> {
        Some(self)
    }

    fn designed(&self, seed: u64) -> Vec<Case> {
        let mut inputs: Vec<_> =
            P::PITFALLS.iter().filter_map(counterexample).collect();
        inputs.sort_by_key(P::weight);
        self.cases(inputs.into_iter().chain(P::designed(seed)))
    }

    fn random(&self, seed: u64, more: usize) -> Vec<Case> {
        self.cases(P::random(seed).take(RANDOM_INPUTS + more))
    }

    fn large(&self, seed: u64) -> Vec<Case> {
        self.cases(P::large(seed)).into_iter().map(Case::into_heavy).collect()
    }

    fn smaller<'a>(&'a self, case: &Case) -> judge::Cases<'a> {
        Box::new(
            P::smaller(Self::input(case)).filter_map(|input| self.case(input)),
        )
    }

    fn read(&self, text: &str) -> Result<(Case, Vec<String>), String> {
        let (value, notes) =
            crate::problem::builtin::input::parse::<P>(text.as_bytes())?;
        let (n, Statement { name, sizes, .. }) =
            (P::weight(&value).0, self.statement);
        let (least, most) = (sizes.start(), sizes.end());
        match self.case(value) {
            Some(case) => Ok((case.into_heavy(), notes)),
            None => Err(say!(
                "N is {n}, but {name} takes {least} to {most}",
                "N이 {n}인데 {name} 문제의 범위는 {least}부터 {most}까지입니다"
            )),
        }
    }

    fn compare(&self, output: &str, expected: &str) -> Likeness {
        match Likeness::of(output, expected) {
            Likeness::OtherLayout => Likeness::WrongLayout,
            likeness => likeness,
        }
    }

    fn expected(&self, case: &Case) -> Option<String> {
        Some(P::expected(&Self::input(case)))
    }

    fn mistakes(&self) -> Vec<Box<dyn Mistake + '_>> {
        let pitfalls =
            P::PITFALLS.iter().map(|entry| Pitfall { problem: self, entry });
        pitfalls.map(|pitfall| Box::new(pitfall) as _).collect()
    }
}

struct Pitfall<'a, P: Cases> {
    problem: &'a Builtin<P>,
    entry: &'static Entry<P>,
}

impl<P: Cases> Pitfall<'_, P> {
    fn run(&self, input: &P::Input, most_output_bytes: u64) -> Forecast {
        let mut room = vec![0; most_output_bytes as usize];
        let mut rest = &mut room[..];
        match Stop::catch(|| self.entry.answer(input, &mut rest)) {
            Ok(Ok(())) => {
                let used = most_output_bytes as usize - rest.len();
                Forecast::Prints(String::from_utf8_lossy(&room[..used]).into())
            }
            Err(Stop::StackOverflow) => Forecast::OverflowsStack,
            Err(Stop::OutOfBounds) => Forecast::GoesOutOfBounds,
            _ => Forecast::GoesOn,
        }
    }
}

impl<P: Cases> Mistake for Pitfall<'_, P> {
    fn name(&self) -> &'static str {
        self.entry.about.name
    }

    fn verdict(&self) -> Verdict {
        match self.entry.about.kind.mistake().map(|mistake| mistake.verdict) {
            Some(problems::Verdict::TimeLimit) => Verdict::TimeLimit,
            Some(problems::Verdict::MemoryLimit) => Verdict::MemoryLimit,
            Some(problems::Verdict::OutputLimit) => Verdict::OutputLimit,
            Some(problems::Verdict::RuntimeError) => Verdict::RuntimeError,
            _ => Verdict::WrongAnswer,
        }
    }

    fn example(&self) -> Option<Case> {
        self.problem.case(counterexample(self.entry)?)
    }

    fn forecast(&self, case: &Case, most_output_bytes: u64) -> Forecast {
        self.run(&Builtin::<P>::input(case), most_output_bytes)
    }

    /// Whether a crash comes before the goal can hang on the order in which the
    /// moves are tried, and a mirror changes that order.
    fn other_forecasts(
        &self,
        case: &Case,
        most_output_bytes: u64,
    ) -> Vec<Forecast> {
        let mirrors = match self.verdict() {
            Verdict::RuntimeError => P::mirrors(&Builtin::<P>::input(case)),
            _ => Vec::new(),
        };
        mirrors.iter().map(|input| self.run(input, most_output_bytes)).collect()
    }

    fn is_evident_in(&self, solution: &Solution) -> bool {
        let lookalike =
            P::LOOKALIKES.iter().find(|it| it.pitfall == self.name());
        lookalike.is_none_or(|lookalike| match solution {
            Solution::File(source) => (lookalike.has_sign)(source),
            // Such as `versus solve --variant NAME`.
            Solution::Command(_, words) => {
                words.iter().any(|it| it == self.name())
            }
        })
    }
}
