//! A described problem, as the judge sees it.

use std::time::Duration;

use judge::likeness::same_words;
use judge::{
    Allowances, Case, Cases, Dictionary, Dimension, Likeness, Parent,
    ProblemPrograms, Quantity, Sample, Task,
};
use locale::say;
use runner::{Function, Limits, MEGABYTE};
use spec::{Description, Generated, Generator, Hints, Scale, Signature};

use super::{Described, HEAVY_BYTES, outputs};
use crate::problem::folder::{Folder, cuts};

/// How many small inputs are run first, and how many after those.
const FIRST_INPUTS: usize = 60;
const MORE_INPUTS: usize = 400;

/// For so many small inputs, there is one changed sample.
const SAMPLE_SHARE: usize = 5;

/// The caps on the sizes of the middling inputs, and how many there are of each.
const MEDIUM: [(u64, usize); 5] =
    [(15, 20), (30, 10), (100, 6), (300, 3), (2000, 2)];

/// How many of the generator's shapes are timed.
const TIMED_SHAPES: usize = 3;

/// The shapes that can be drawn at any size.
const GROWN_SHAPES: [&str; 10] = [
    "random",
    "highest",
    "ascending",
    "descending",
    "lowest",
    "plain",
    "few",
    "ladder",
    "snake",
    "snake-inverse",
];

/// A failing input with more values than this is also drawn anew, smaller.
const LARGE_CASE: u64 = 300;

/// What a solution may spend on small inputs, of which some are slow for it.
const TIME_BUDGET: Duration = Duration::from_secs(10);

impl Described {
    /// A folder's inputs that are `heavy`, or else the others; the lightest first.
    fn ready_made(&self, heavy: bool) -> Vec<Case> {
        let texts = self
            .folder
            .iter()
            .flat_map(Folder::inputs)
            .filter(|text| (text.len() > HEAVY_BYTES) == heavy);
        let mut cases = Vec::from_iter(texts.map(|text| self.given(text)));
        cases.sort_by_key(|case| case.weight);
        cases
    }

    /// The cases that `make` draws, the lightest first.
    fn drawn<T>(
        &self,
        keys: impl Iterator<Item = T>,
        make: impl Fn(&Generator, T) -> Option<Generated>,
    ) -> Vec<Case> {
        let Some(generator) = self.generator() else {
            return Vec::new();
        };
        let mut cases: Vec<_> = keys
            .filter_map(|key| Some(self.case(make(&generator, key)?)))
            .collect();
        cases.sort_by_key(|case| case.weight);
        cases
    }

    fn small(&self, seed: u64, numbers: std::ops::Range<usize>) -> Vec<Case> {
        let samples = self
            .file
            .samples
            .iter()
            .filter(|it| it.input.len() < HEAVY_BYTES / 10);
        let samples: Vec<_> = samples
            .filter_map(|it| self.description()?.read(&it.input).ok())
            .collect();
        self.drawn(numbers, |generator, number| {
            let sample = samples
                .get(number / SAMPLE_SHARE % samples.len().max(1))
                .filter(|_| number % SAMPLE_SHARE == SAMPLE_SHARE - 1);
            sample
                .and_then(|it| {
                    generator.mutant(it, Hints::default(), seed, number)
                })
                .or_else(|| generator.small(seed, number))
        })
    }
}

impl Task for Described {
    fn samples(&self) -> Vec<Sample> {
        if let Some(folder) = &self.folder {
            let samples =
                folder.answered().map(|(name, input, output)| Sample {
                    name: name.into(),
                    case: self.given(input).into_heavy(),
                    output: output.into(),
                });
            return samples.collect();
        }
        let samples =
            (1..).zip(&self.file.samples).filter_map(|(number, sample)| {
                let clean = self.read(&sample.input).ok()?.0;
                // A number keeps its spelling, but a stray space does not stay.
                let text = match same_words(&clean.text, &sample.input) {
                    true => clean.text.clone(),
                    false => sample
                        .input
                        .lines()
                        .flat_map(|line| [line.trim_end(), "\n"])
                        .collect::<String>()
                        .into(),
                };
                let case = Case { heavy: true, text, ..clean };
                Some(Sample {
                    name: say!("sample {number}", "예제 {number}"),
                    case,
                    output: sample.output.as_str().into(),
                })
            });
        samples.collect()
    }

    fn designed(&self, seed: u64) -> Vec<Case> {
        [self.ready_made(false), self.small(seed, 0..FIRST_INPUTS)].concat()
    }

    fn random(&self, seed: u64, more: usize) -> Vec<Case> {
        let caps = MEDIUM
            .into_iter()
            .flat_map(|(cap, count)| std::iter::repeat_n(cap, count));
        let medium = self
            .drawn(caps.enumerate(), |generator, (number, cap)| {
                generator.medium(seed, number, cap)
            });
        [
            self.small(seed, FIRST_INPUTS..FIRST_INPUTS + MORE_INPUTS + more),
            medium,
        ]
        .concat()
    }

    fn large(&self, seed: u64) -> Vec<Case> {
        let cases = self
            .drawn(0..Generator::SHAPES.len(), |generator, shape| {
                generator.large(seed, shape)
            });
        self.ready_made(true)
            .into_iter()
            .chain(cases)
            .map(Case::into_heavy)
            .collect()
    }

    fn smaller<'a>(&'a self, case: &Case) -> Cases<'a> {
        let read = self
            .description()
            .and_then(|it| Some((it, it.read(&case.text).ok()?)));
        let smaller = read.into_iter().flat_map(|(description, input)| {
            description.generator().into_smaller(input)
        });
        // Fewer values may fail only if they are larger, which no cut makes them.
        let size = case.weight.0;
        let sizes =
            (1..).map(|step| 1 << (2 * step)).take_while(move |&smaller| {
                size > LARGE_CASE && smaller < size / 2
            });
        let drawn = sizes
            .flat_map(|size| (0..2).map(move |shape| (shape, size)))
            .filter_map(|(shape, size)| {
                self.generator()?.sized(0, shape, size)
            });
        let drawn = drawn
            .map(|generated| self.case(generated))
            .take_while(move |case| case.weight.0 < size / 2);
        // Only a validator can say whether a cut is legal.
        let is_validated =
            self.folder.is_some() && self.programs.validator.is_some();
        let (cuts, weight) =
            (is_validated.then(|| cuts(case.text.clone())), case.weight);
        let cuts = cuts.into_iter().flatten().map(|text| self.given(&text));
        Box::new(
            drawn
                .chain(smaller.map(|it| self.case(it)))
                .chain(cuts.filter(move |cut| cut.weight < weight)),
        )
    }

    fn has_mutants(&self) -> bool {
        self.description().is_some()
    }

    fn mutants(
        &self,
        Parent { case, operands, mate, seed }: &Parent,
        Dictionary { numbers, words }: &Dictionary,
        count: usize,
    ) -> Vec<Case> {
        let [input, mate] = [case, mate]
            .map(|case| self.description()?.read(&case.as_ref()?.text).ok());
        let hints = Hints { numbers, words, operands, mate: mate.as_ref() };
        self.drawn(0..count, |generator, number| match &input {
            Some(input) => generator.mutant(input, hints, *seed, number),
            None if number == 0 => {
                generator.medium(*seed, number, MEDIUM[*seed as usize % 3].0)
            }
            None => generator
                .small(*seed, FIRST_INPUTS + number + usize::from(*seed as u8)),
        })
    }

    fn repeated(&self, case: &Case, seed: u64, size: u64) -> Option<Case> {
        let description = self.description()?;
        let input = description.read(&case.text).ok()?;
        Some(self.case(description.generator().repeated(&input, seed, size)?))
    }

    fn workloads(&self, seed: u64) -> Vec<(String, Case)> {
        let Some(generator) = self.generator() else {
            return Vec::new();
        };
        let shapes =
            Generator::SHAPES.into_iter().enumerate().take(TIMED_SHAPES);
        shapes
            .filter_map(|(shape, name)| {
                Some((name.into(), self.case(generator.large(seed, shape)?)))
            })
            .collect()
    }

    fn dimensions(&self) -> (Vec<Dimension>, Vec<&'static str>) {
        let scales = self
            .description()
            .into_iter()
            .flat_map(|it| it.generator().scales());
        let dimensions =
            scales.map(|Scale { name, least, most, is_count, is_repeated }| {
                Dimension {
                    name: name.into(),
                    least,
                    most,
                    quantity: match (is_count, is_repeated) {
                        (true, _) => Quantity::Count,
                        (_, false) => Quantity::Number,
                        (_, true) => Quantity::Values,
                    },
                }
            });
        (dimensions.collect(), GROWN_SHAPES.into())
    }

    fn sized(
        &self,
        seed: u64,
        shape: usize,
        sizes: &[u64],
    ) -> Option<(Case, Vec<u64>)> {
        let generator = self.generator()?;
        let shape = Generator::SHAPES
            .iter()
            .position(|&name| name == GROWN_SHAPES[shape])?;
        let generated = generator.scaled(seed, shape, sizes)?;
        let sizes = generator.sizes(&generated.input);
        Some((self.case(generated), sizes))
    }

    fn sizes(&self, case: &Case) -> Option<Vec<u64>> {
        Some(
            self.generator()?
                .sizes(&self.description()?.read(&case.text).ok()?),
        )
    }

    fn read(&self, text: &str) -> Result<(Case, Vec<String>), String> {
        if self.folder.is_some() {
            return Ok((self.given(text), Vec::new()));
        }
        let tell = |error: spec::Error| error.to_string().replace('\n', "; ");
        let case = match self.description() {
            Some(description) => {
                let input = description.read(text).map_err(tell)?;
                self.case(Generated {
                    text: description.write(&input),
                    input,
                    is_capped: false,
                })
            }
            None => {
                let tidied = self
                    .file
                    .signature
                    .as_ref()
                    .map(|it| it.tidy(text).map_err(tell))
                    .transpose()?;
                let text = tidied.as_deref().unwrap_or(text);
                Case {
                    text: text.into(),
                    weight: (text.len() as u64, 0),
                    heavy: text.len() > HEAVY_BYTES,
                    is_capped: false,
                }
            }
        };
        Ok((case, Vec::new()))
    }

    fn limits(&self) -> Limits {
        Limits {
            time: Duration::from_secs_f64(self.file.seconds),
            memory_bytes: (self.file.megabytes * MEGABYTE as f64) as u64,
        }
    }

    fn compare(&self, output: &str, expected: &str) -> Likeness {
        match self.comparer() {
            Some(comparer) => comparer.compare(output, expected),
            None => {
                match outputs::compare(output, expected, self.file.tolerance) {
                    Likeness::OtherLayout if self.spaces_count => {
                        Likeness::WrongLayout
                    }
                    likeness => likeness,
                }
            }
        }
    }

    fn function(&self) -> Option<Function> {
        let Signature { name, parameters } = self.file.signature.clone()?;
        let widest = match self.description() {
            Some(description) => description.widest(),
            None => self
                .file
                .samples
                .first()?
                .input
                .lines()
                .map(String::from)
                .collect(),
        };
        Some(Function { name, parameters, widest })
    }

    fn admits(&self, case: &Case, output: &str) -> bool {
        let description = self.description().filter(|it| it.has_promises());
        description.is_none_or(|it| {
            it.read(&case.text).is_ok_and(|input| it.admits(&input, output))
        })
    }

    fn has_promises(&self) -> bool {
        self.description().is_some_and(Description::has_promises)
    }

    fn is_reference_accepted(&self) -> bool {
        self.folder.is_some()
    }

    fn is_seldom_refused(&self) -> bool {
        self.folder.as_ref().is_some_and(Folder::is_closely_described)
    }

    fn allowances(&self) -> Allowances {
        match &self.folder {
            Some(folder) if !folder.has_allowances => Allowances::None,
            _ if self.file.extra_time => Allowances::Both,
            _ => Allowances::Memory,
        }
    }

    fn programs(&self) -> ProblemPrograms {
        self.programs.clone()
    }

    fn time_budget(&self) -> Option<Duration> {
        Some(TIME_BUDGET)
    }
}
