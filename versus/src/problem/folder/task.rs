//! A problem's folder, as the judge sees it: its own inputs, and then those of
//! the description that has been learnt from them.

use judge::{
    Allowances, Case, Cases, Likeness, Mutator, Origin, ProblemPrograms,
    Sample, Scaler, Task, Terms,
};

use super::Folder;
use super::cuts::cuts;
use crate::problem::file::HEAVY_BYTES;

impl Folder {
    /// An input, which stays as it is whether the description fits or not.
    fn case(&self, text: &str) -> Case {
        let described = self.described.description().and_then(|description| {
            Some(description.weight(&description.read(text).ok()?))
        });
        let size =
            |word: &str| word.parse::<i64>().map_or(word.len() as u64, |_| 1);
        let counted =
            || (text.split_whitespace().map(size).sum(), text.len() as u64);
        Case {
            weight: described.unwrap_or_else(counted),
            heavy: text.len() > HEAVY_BYTES,
            is_capped: false,
            text: text.into(),
        }
    }

    /// Its inputs that are `heavy`, or else the others; the lightest first.
    fn ready_made(&self, heavy: bool) -> Vec<Case> {
        let tests = self
            .tests()
            .iter()
            .filter(|test| (test.input.len() > HEAVY_BYTES) == heavy);
        let mut cases =
            Vec::from_iter(tests.map(|test| self.case(&test.input)));
        cases.sort_by_key(|case| case.weight);
        cases
    }
}

impl Task for Folder {
    fn terms(&self) -> Terms {
        let is_closely_described =
            self.study.get().is_some_and(|study| study.is_close);
        Terms {
            origin: Origin::Folder { is_closely_described },
            allowances: if self.has_allowances {
                Allowances::Both
            } else {
                Allowances::None
            },
            ..self.described.terms()
        }
    }

    fn samples(&self) -> Vec<Sample> {
        let samples = self.answered().map(|(name, input, output)| Sample {
            name: name.into(),
            case: self.case(input).into_heavy(),
            output: output.into(),
        });
        samples.collect()
    }

    fn designed(&self, seed: u64) -> Vec<Case> {
        [self.ready_made(false), self.described.designed(seed)].concat()
    }

    fn random(&self, seed: u64, more: usize) -> Vec<Case> {
        self.described.random(seed, more)
    }

    fn large(&self, seed: u64) -> Vec<Case> {
        [self.ready_made(true), self.described.large(seed)].concat()
    }

    fn smaller<'a>(&'a self, case: &Case) -> Cases<'a> {
        // Only a validator can say whether a cut is legal.
        let cuts =
            self.parts.validator.is_some().then(|| cuts(case.text.clone()));
        let cuts = cuts.into_iter().flatten().map(|text| self.case(&text));
        let weight = case.weight;
        Box::new(
            self.described
                .smaller(case)
                .chain(cuts.filter(move |cut| cut.weight < weight)),
        )
    }

    fn read(&self, text: &str) -> Result<(Case, Vec<String>), String> {
        Ok((self.case(text), Vec::new()))
    }

    fn compare(&self, output: &str, expected: &str) -> Likeness {
        self.described.compare(output, expected)
    }

    fn programs(&self) -> ProblemPrograms {
        self.described.programs()
    }

    fn mutator(&self) -> Option<&dyn Mutator> {
        self.described.mutator()
    }

    fn scaler(&self) -> Option<&dyn Scaler> {
        self.described.scaler()
    }
}
