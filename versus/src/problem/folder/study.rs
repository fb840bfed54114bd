//! Runs a folder's generators, and learns a description from its validator.

use std::cell::RefCell;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use judge::{parallel, trouble};
use locale::say;
use runner::cache::recall;
use runner::{
    Built, Execution, Fault, Limits, MEGABYTE, Runner, Scheduling, Source,
    Unit, os,
};
use spec::{Description, Learnt};

use super::parts::{Parts, Test};

/// How many inputs the generators make between them, unless they are too large
/// or too slow for that.
const INPUTS: usize = 100;
const MOST_BYTES: usize = 20 << 20;
const MOST_TIME: Duration = Duration::from_secs(10);

const LIMITS: Limits =
    Limits { time: Duration::from_secs(20), memory_bytes: 2 << 30 };

/// Learning ends once the validator has run out of this time so often.
const VALIDATOR_TIME: Duration = Duration::from_secs(3);
const MOST_OVERRUNS: usize = 2;

#[derive(Default)]
pub struct Study {
    /// The fixed inputs, and then the generators'.
    pub tests: Vec<Test>,
    pub description: Option<Description>,
    /// See [`Learnt::is_close`].
    pub is_close: bool,
}

pub fn study(runner: &Runner, parts: &Parts, seed: u64) -> Result<Study> {
    let singles = parts.single_generators.iter().map(|(source, _)| source);
    let sources = Vec::from_iter(
        parts.generators.iter().chain(singles).chain(&parts.validator),
    );
    let built = parallel::map(&sources, os::cores(), |source| {
        let build = runner.build(unit(source))?;
        build.map_err(|why| {
            anyhow!(say!(
                "cannot build {}: {why}",
                "빌드할 수 없습니다: {}: {why}",
                source.name
            ))
        })
    })?;
    let (generators, rest) = built.split_at(parts.generators.len());
    let mut tests = parts.tests.clone();
    // Where the inputs from each file begin.
    let mut firsts = Vec::from_iter(0..tests.len());
    for (source, generator) in parts.generators.iter().zip(generators) {
        firsts.push(tests.len());
        tests.extend(generated(source, generator, seed, generators.len())?);
    }
    for ((source, output), generator) in
        parts.single_generators.iter().zip(rest)
    {
        firsts.push(tests.len());
        tests.push(Test {
            output: output.clone(),
            ..test(source, generator, None)?.0
        });
    }
    let Some((source, validator)) = parts.validator.as_ref().zip(built.last())
    else {
        return Ok(Study { tests, ..Study::default() });
    };
    firsts.push(tests.len());
    for file in firsts.windows(2) {
        vet(source, validator, &mut tests[file[0]..file[1]])?;
    }
    let mut examples = Vec::from_iter(tests.iter().map(|test| &*test.input));
    examples.sort_by_key(|text| (text.len(), *text));
    examples.dedup();
    let journal = runner.journal(unit(source))?;
    let learnt = recall(journal.as_ref(), ("learnt", &examples), || {
        learn(validator, &examples)
    })?;
    Ok(Study {
        tests,
        description: learnt.as_ref().and_then(Learnt::description),
        is_close: learnt.is_some_and(|learnt| learnt.is_close),
    })
}

/// Fails unless the validator takes one of a file's inputs: a rare seed may go
/// wrong, but not all. As on testcase-ac, stray white space is cleaned away.
fn vet(source: &Source, validator: &Built, tests: &mut [Test]) -> Result<()> {
    let ask = |input: &str| {
        validator.run(input, LIMITS.time, MEGABYTE, Scheduling::Concurrent)
    };
    let mut first_refusal = None;
    for at in 0..tests.len() {
        let run = ask(&tests[at].input)?;
        // An input that is too large for it is no sign of anything.
        if run.fault != Some(Fault::Crash) {
            return Ok(());
        }
        let clean = cleaned(&tests[at].input);
        if clean != tests[at].input && ask(&clean)?.fault.is_none() {
            tests.iter_mut().for_each(|test| test.input = cleaned(&test.input));
            return Ok(());
        }
        first_refusal.get_or_insert((tests[at].name.clone(), run));
    }
    let Some((test, run)) = first_refusal else { return Ok(()) };
    let name = &source.name;
    bail!(say!(
        "the validator {name} does not accept {test}: it {}",
        "validator({name})가 {test} 입력을 받아들이지 않습니다: {}",
        trouble(&run)
    ))
}

fn cleaned(input: &str) -> String {
    input.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

fn unit(source: &Source) -> Unit<'_> {
    Unit {
        source,
        function: None,
        limits: LIMITS,
        original: None,
        is_timed: false,
    }
}

/// Its part of the inputs, where so many generators `share` them.
fn generated(
    source: &Source,
    generator: &Built,
    seed: u64,
    share: usize,
) -> Result<Vec<Test>> {
    // Any language can read a seed of 31 bits.
    let seeds = Vec::from_iter(
        (0..INPUTS.div_ceil(share) as u64)
            .map(|at| seed.wrapping_mul(1000).wrapping_add(at) % (1 << 31)),
    );
    let (mut tests, mut bytes, mut time) = (Vec::new(), 0, Duration::ZERO);
    for seeds in seeds.chunks(INPUTS / 10) {
        for (test, taken) in parallel::map(seeds, os::cores(), |&seed| {
            test(source, generator, Some(seed))
        })? {
            (bytes, time) = (bytes + test.input.len(), time + taken);
            tests.push(test);
        }
        if bytes > MOST_BYTES / share || time > MOST_TIME / share as u32 {
            break;
        }
    }
    Ok(tests)
}

fn test(
    source: &Source,
    generator: &Built,
    seed: Option<u64>,
) -> Result<(Test, Duration)> {
    let seed = Vec::from_iter(seed.map(|seed| seed.to_string()));
    let (run, name) = (
        generator.call(&seed, &[], 64 * MEGABYTE)?,
        [std::slice::from_ref(&source.name), &seed].concat().join(" "),
    );
    ensure!(
        run.fault.is_none(),
        say!("the generator {name} {}", "생성기({name}): {}", trouble(&run))
    );
    Ok((
        Test { name, input: run.output.replace("\r\n", "\n"), output: None },
        run.usage.time,
    ))
}

fn learn(validator: &Built, examples: &[&str]) -> Result<Option<Learnt>> {
    let (error, overruns) = (RefCell::new(None), RefCell::new(0));
    let ask = |input: &str| {
        if error.borrow().is_some() || *overruns.borrow() >= MOST_OVERRUNS {
            return Some(String::new());
        }
        match validator.run_afresh(
            input,
            VALIDATOR_TIME,
            MEGABYTE,
            Scheduling::Concurrent,
        ) {
            Ok(Execution { fault, errors, usage, .. }) => {
                *overruns.borrow_mut() +=
                    usize::from(usage.time > VALIDATOR_TIME);
                fault.map(|_| errors)
            }
            Err(why) => {
                error.replace(Some(why));
                Some(String::new())
            }
        }
    };
    let learnt = spec::learn(examples, &ask);
    error.take().map_or(Ok(learnt), Err)
}
