//! A described problem, as the judge sees it.

use std::time::Duration;

use judge::likeness::same_words;
use judge::{
    Allowances, Case, Cases, Dictionary, Dimension, Likeness, Mutator, Origin,
    Parent, ProblemPrograms, Promise, Quantity, Recipe, Sample, Scaler, Task,
    Terms, Unread, parallel,
};
use locale::say;
use runner::{
    Answer, Function, Limits, MEGABYTE, NodeClass, Nodes, Source, os,
};
use spec::{Changed, Generated, Generator, Hints, Scale, Signature};

use super::{Described, HEAVY_BYTES, Page, outputs};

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
const GROWN_SHAPES: [&str; 11] = [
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
    "prime",
];

/// A failing input with more values than this is also drawn anew, smaller.
const LARGE_CASE: u64 = 300;

impl Described {
    fn function(&self) -> Option<Function> {
        let Signature { name, parameters, nodes, methods } =
            self.file.signature.clone()?;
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
        let nodes = nodes.into_iter().map(|nodes| {
            nodes.map(|(class, depth)| match class {
                spec::NodeClass::List => {
                    Nodes { class: NodeClass::List, depth }
                }
                spec::NodeClass::Tree => {
                    Nodes { class: NodeClass::Tree, depth }
                }
            })
        });
        let answer = match self.file.changed {
            None => Answer::Returned,
            Some(Changed { argument, is_prefix: false }) => {
                Answer::Changed(argument)
            }
            Some(Changed { argument, is_prefix: true }) => {
                Answer::Prefix(argument)
            }
        };
        Some(Function {
            name,
            parameters,
            nodes: nodes.collect(),
            widest,
            answer,
            methods,
        })
    }

    fn origin(&self) -> Origin {
        let Some(Page { unread, obstacle, .. }) = &self.page else {
            return Origin::File;
        };
        Origin::Page(
            match (obstacle, &unread.of_answer, &unread.of_input[..]) {
                (Some(_), ..) => Unread::Call,
                (_, Some(_), _) => Unread::Answer,
                (.., [_, ..]) => Unread::Input,
                (.., []) => Unread::Nothing,
            },
        )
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
    fn terms(&self) -> Terms {
        let limits = Limits {
            time: Duration::from_secs_f64(self.file.seconds),
            memory_bytes: (self.file.megabytes * MEGABYTE as f64) as u64,
        };
        let allowances = if self.file.extra_time {
            Allowances::Both
        } else {
            Allowances::Memory
        };
        Terms {
            origin: self.origin(),
            shares_process: self.file.signature.is_some() && self.is_leetcode(),
            limits,
            allowances,
            function: self.function(),
        }
    }

    fn mutator(&self) -> Option<&dyn Mutator> {
        self.description().map(|_| self as _)
    }

    fn scaler(&self) -> Option<&dyn Scaler> {
        self.description().map(|_| self as _)
    }

    fn promise(&self) -> Option<&dyn Promise> {
        self.description()?.has_promises().then_some(self)
    }

    fn samples(&self) -> Vec<Sample> {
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
        self.small(seed, 0..FIRST_INPUTS)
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
        let Some(generator) = self.generator() else { return Vec::new() };
        let shapes = Vec::from_iter(0..Generator::SHAPES.len());
        let draw = |&shape: &usize| {
            Ok(generator
                .large(seed, shape)
                .map(|large| self.case(large).into_heavy()))
        };
        let drawn =
            parallel::map(&shapes, os::cores(), draw).unwrap_or_default();
        let mut cases = Vec::from_iter(drawn.into_iter().flatten());
        cases.sort_by_key(|case| case.weight);
        cases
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
        Box::new(drawn.chain(smaller.map(|smaller| self.case(smaller))))
    }

    fn read(&self, text: &str) -> Result<(Case, Vec<String>), String> {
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

    fn witnesses(&self) -> Vec<Source> {
        self.page.iter().flat_map(|page| page.witnesses.clone()).collect()
    }

    fn programs(&self) -> ProblemPrograms {
        self.programs.clone()
    }
}

impl Mutator for Described {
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

    fn with_value(&self, case: &Case, value: i64) -> Vec<Case> {
        let changed = self.description().and_then(|description| {
            let input = description.read(&case.text).ok()?;
            Some(description.generator().with_value(&input, value))
        });
        changed
            .into_iter()
            .flatten()
            .map(|changed| self.case(changed))
            .collect()
    }

    fn repeated(
        &self,
        Recipe { parent, seeds }: &Recipe,
        size: u64,
    ) -> Option<Case> {
        let description = self.description()?;
        let input = description.read(&parent.text).ok()?;
        Some(self.case(description.generator().repeated(&input, seeds, size)?))
    }

    fn sizes(&self, case: &Case) -> Option<Vec<u64>> {
        Some(
            self.generator()?
                .sizes(&self.description()?.read(&case.text).ok()?),
        )
    }
}

impl Scaler for Described {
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
}

impl Promise for Described {
    fn is_kept(&self, case: &Case, output: &str) -> bool {
        self.description().is_some_and(|description| {
            description
                .read(&case.text)
                .is_ok_and(|input| description.admits(&input, output))
        })
    }
}
