//! The contest, with functions in place of programs.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use anyhow::Result;
use runner::{Execution, Fault, Limits};

use crate::contest::{Contest, Plan};
use crate::oracle::Scales;
use crate::program::{Pace, Program};
use crate::{
    Basis, Case, Cases, Doubt, Likeness, Ran, Sample, Solution, Task, Verdict,
};

/// The input is a number, and the output its double.
struct Doubling {
    knows_answers: bool,
}

fn case(n: u64) -> Case {
    Case { text: n.to_string().into(), weight: (n, 0), heavy: n >= 1000 }
}

impl Task for Doubling {
    fn designed(&self, _: u64) -> Vec<Case> {
        Vec::new()
    }

    fn random(&self, _: u64, _: usize) -> Vec<Case> {
        (1..200).map(|n| case(n * 37 % 200)).collect()
    }

    fn large(&self, _: u64) -> Vec<Case> {
        vec![case(1000), case(2000)]
    }

    fn smaller<'a>(&'a self, larger: &Case) -> Cases<'a> {
        Box::new((1..larger.weight.0.min(200)).rev().map(case))
    }

    fn read(&self, text: &str) -> Result<(Case, Vec<String>), String> {
        text.parse().map(|n| (case(n), vec![])).map_err(|why| format!("{why}"))
    }

    fn limits(&self) -> Limits {
        Limits { time: Duration::MAX, memory_bytes: 0 }
    }

    fn compare(&self, output: &str, expected: &str) -> Likeness {
        match Likeness::of(output, expected) {
            Likeness::OtherLayout => Likeness::WrongLayout,
            other => other,
        }
    }

    fn expected(&self, case: &Case) -> Option<String> {
        self.knows_answers.then(|| (case.weight.0 * 2).to_string())
    }
}

/// It gets the input, and the pace or `None` in the sieve.
struct Fake<F>(F);

type Answer = Result<String, Fault>;

impl<F: Fn(u64, Option<Pace>) -> Answer + Sync> Program for Fake<F> {
    fn run(&self, input: &str, _: u64, pace: Pace) -> Result<Execution> {
        Ok(match self.0(input.parse()?, Some(pace)) {
            Ok(output) => Execution { output, ..Execution::default() },
            Err(fault) => {
                Execution { fault: Some(fault), ..Execution::default() }
            }
        })
    }

    fn has_sieve(&self) -> bool {
        true
    }

    fn sift(&self, inputs: &[&str]) -> Result<(Vec<Option<String>>, Duration)> {
        let answers = inputs.iter().map(|it| self.0(it.parse().unwrap(), None));
        let answers = answers.take_while(|answer| *answer != Err(Fault::Time));
        Ok((answers.map(Result::ok).collect(), Duration::ZERO))
    }
}

fn double(n: u64, _: Option<Pace>) -> Answer {
    Ok((2 * n).to_string())
}

/// Right, except where it `goes` otherwise.
fn except(
    goes: impl Fn(u64, Option<Pace>) -> Option<Answer> + Sync,
) -> impl Program {
    Fake(move |n, pace| goes(n, pace).unwrap_or_else(|| double(n, pace)))
}

fn wrong_from(least: u64) -> impl Program {
    except(move |n, _| {
        (least..least + 9).contains(&n).then(|| Ok(least.to_string()))
    })
}

fn hold(
    knows_answers: bool,
    reference: Option<&dyn Program>,
    programs: &[&dyn Program],
) -> Result<(Vec<Ran>, Vec<Doubt>)> {
    let (task, solution) =
        (&Doubling { knows_answers }, Solution::Command(String::new(), vec![]));
    let samples = vec![Sample {
        name: "sample 1".into(),
        case: case(1),
        output: "2".into(),
    }];
    Contest {
        scales: Scales { task, checker: None },
        plan: &Plan {
            samples,
            designed: vec![],
            random: task.random(0, 0),
            large: task.large(0),
        },
        entrants: programs.iter().map(|&it| (&solution, it)).collect(),
        reference: reference.map(|it| ("trusted", it)),
        validator: None,
        shrink_time: Duration::MAX,
        progress: &|_| {},
    }
    .hold()
}

/// Each verdict, with its counter-example.
fn summary(results: &[Ran]) -> String {
    let words = results.iter().map(|ran| match &ran.failure {
        Some(failure) => {
            format!("{}@{}", failure.run.verdict(), failure.run.case.text)
        }
        None => Verdict::Accepted.to_string(),
    });
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_failure_is_shrunk_and_a_right_solution_is_spared_its_runs() {
    let (results, _) =
        hold(true, None, &[&Fake(double), &wrong_from(70)]).unwrap();
    assert_eq!(summary(&results), "AC WA@70");
    assert_eq!((results[0].cases, results[0].runs), (201, 3));
}

#[test]
fn a_time_out_counts_only_alone() {
    let crowded = except(|n, pace| {
        (n > 50 && pace != Some(Pace::Alone)).then_some(Err(Fault::Time))
    });
    let slow = except(|n, _| (n > 1000).then_some(Err(Fault::Time)));
    assert_eq!(
        summary(&hold(true, None, &[&crowded, &slow]).unwrap().0),
        "AC TLE@2000"
    );
}

#[test]
fn a_sieve_that_is_belied_has_passed_nothing() {
    let only_in_sieve = |n, pace: Option<Pace>| n == 163 && pace.is_none();
    let framed = except(move |n, pace| {
        only_in_sieve(n, pace).then(|| Ok(String::new()))
    });
    let shielded = except(move |n, pace| {
        (only_in_sieve(n, pace) || n == 37 && pace.is_some())
            .then(|| Ok(String::new()))
    });
    let (results, _) = hold(true, None, &[&framed, &shielded]).unwrap();
    assert_eq!(summary(&results), "AC WA@37");
    assert_eq!(results[0].runs, results[0].cases);
}

#[test]
fn answers_that_vary_are_said_to() {
    let calls = AtomicUsize::new(0);
    let flaky = except(|_, _| {
        [90, 250]
            .contains(&calls.fetch_add(1, Relaxed))
            .then(|| Ok(String::new()))
    });
    let (results, _) = hold(true, None, &[&flaky]).unwrap();
    assert!(results[0].failure.as_ref().unwrap().varies);
}

#[test]
fn a_wrong_layout_hides_no_wrong_number() {
    let spaced = |rare| {
        Fake(move |n, _| Ok(format!("\n{}", 2 * n + u64::from(n == rare))))
    };
    let (results, _) = hold(true, None, &[&spaced(0), &spaced(150)]).unwrap();
    assert_eq!(summary(&results), "WA@1 WA@150");
    let layout_only =
        |ran: &Ran| ran.failure.as_ref().unwrap().run.is_layout_only();
    assert!(layout_only(&results[0]) && !layout_only(&results[1]));
}

#[test]
fn a_vote_convicts_nobody() {
    let (right, a, b) = (&Fake(double), &wrong_from(30), &wrong_from(90));
    let crashing = &except(|n, _| (n > 120).then_some(Err(Fault::Crash)));
    let verdicts = |programs: &[&dyn Program]| {
        summary(&hold(false, None, programs).unwrap().0)
    };
    assert_eq!(verdicts(&[right, a, b]), "AC DISPUTED@30 DISPUTED@90");
    assert_eq!(verdicts(&[right, a]), "DISPUTED@30 DISPUTED@30");
    assert_eq!(verdicts(&[right, crashing]), "AC RE@121");
    // One that fails the sample has no vote.
    assert_eq!(
        verdicts(&[right, &wrong_from(1), &wrong_from(1)]),
        "AC WA@1 WA@1"
    );
    assert_eq!(
        hold(false, None, &[right]).unwrap().0[0].basis(),
        Basis::Samples
    );
}

#[test]
fn a_slow_reference_is_used_as_far_as_it_reaches() {
    let slow = &except(|n, _| (n >= 1000).then_some(Err(Fault::Time)));
    let (right, small, large) =
        (&Fake(double), &wrong_from(30), &wrong_from(2000));
    let (results, doubts) =
        hold(false, Some(slow), &[right, small, large]).unwrap();
    assert_eq!(summary(&results), "AC WA@30 DISPUTED@2000");
    assert!(results[0].basis() == Basis::Reference && doubts.is_empty());
    let refusal = hold(false, Some(&wrong_from(1)), &[right]).err().unwrap();
    assert!(refusal.to_string().contains("wrong on sample 1"));
}

#[test]
fn a_loose_description_is_doubted() {
    let (right, fragile) = (
        &Fake(double),
        &except(|n, _| (n % 7 == 0).then_some(Err(Fault::Crash))),
    );
    let (results, doubts) = hold(false, Some(fragile), &[right]).unwrap();
    assert!(
        summary(&results) == "AC"
            && matches!(doubts[..], [Doubt::ReferenceCrashes { .. }])
    );
    let doubts = hold(false, None, &[right, fragile, fragile]).unwrap().1;
    assert!(matches!(doubts[..], [Doubt::MostCrash { crashed: 2, of: 3, .. }]));
    let other = &except(|n, _| (n > 9).then(|| Ok(String::new())));
    let doubts = hold(false, None, &[right, right, other]).unwrap().1;
    assert!(matches!(doubts[..], [Doubt::Disagreement { percent: 90.. }]));
}
