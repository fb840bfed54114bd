//! Judging, with functions in place of programs.

mod fakes;
mod problem_programs;
mod vote;

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use fakes::{Problem, except, right, solver, summary, wrong_from};
use runner::Fault;

use crate::program::Pace;
use crate::{Basis, Doubt, Judgement, Ran};

fn ran(judgement: &Judgement, at: usize) -> &Ran {
    judgement.solutions[at].outcome.ran().unwrap()
}

#[test]
fn a_failure_is_shrunk_and_a_right_solution_is_spared_its_runs() {
    let judged = Problem::knowing().judge(&[right(), wrong_from(70)]).unwrap();
    assert_eq!(summary(&judged), "AC WA@70");
    assert_eq!((ran(&judged, 0).cases, ran(&judged, 0).runs), (201, 3));
    let tally = &ran(&judged, 0).tally;
    assert_eq!((tally.samples, tally.by_reference), (1, 200));
}

#[test]
fn a_time_out_counts_only_alone() {
    let crowded = except(|n, pace| {
        (n > 50 && pace != Some(Pace::Alone)).then_some(Err(Fault::Time))
    });
    let slow = except(|n, _| (n > 1000).then_some(Err(Fault::Time)));
    assert_eq!(Problem::knowing().verdicts(&[crowded, slow]), "AC TLE@2000");
}

#[test]
fn each_fault_has_its_verdict() {
    let faulty = [Fault::Memory, Fault::Output, Fault::Crash]
        .map(|fault| except(move |n, _| (n == 1000).then_some(Err(fault))));
    assert_eq!(
        Problem::knowing().verdicts(&faulty),
        "MLE@1000 OLE@1000 RE@1000"
    );
    let wordy = except(|n, _| (n == 1000).then(|| Ok("1".repeat(2 << 20))));
    assert_eq!(Problem::knowing().verdicts(&[wordy]), "OLE@1000");
}

#[test]
fn a_batch_that_is_discredited_has_passed_nothing() {
    let only_in_batch = |n, pace: Option<Pace>| n == 163 && pace.is_none();
    let framed = except(move |n, pace| {
        only_in_batch(n, pace).then(|| Ok(String::new()))
    });
    let shielded = except(move |n, pace| {
        (only_in_batch(n, pace) || n == 37 && pace.is_some())
            .then(|| Ok(String::new()))
    });
    let judged = Problem::knowing().judge(&[framed, shielded]).unwrap();
    assert_eq!(summary(&judged), "AC WA@37");
    assert_eq!(ran(&judged, 0).runs, ran(&judged, 0).cases);
}

#[test]
fn answers_that_vary_are_said_to() {
    let calls = AtomicUsize::new(0);
    let flaky = except(move |_, _| {
        [90, 250]
            .contains(&calls.fetch_add(1, Relaxed))
            .then(|| Ok(String::new()))
    });
    let judged = Problem::knowing().judge(&[flaky, wrong_from(9)]).unwrap();
    let varies = |at| ran(&judged, at).failure.as_ref().unwrap().varies;
    assert!(varies(0) && !varies(1));
}

#[test]
fn a_wrong_layout_hides_no_wrong_number() {
    let spaced = |rare| {
        solver(move |n, _| Ok(format!("\n{}", 2 * n + u64::from(n == rare))))
    };
    let judged = Problem::knowing().judge(&[spaced(0), spaced(150)]).unwrap();
    assert_eq!(summary(&judged), "WA@1 WA@150");
    let layout_only =
        |at| ran(&judged, at).failure.as_ref().unwrap().run.is_layout_only();
    assert!(layout_only(0) && !layout_only(1));
}

#[test]
fn a_vote_convicts_nobody() {
    let problem = Problem::default();
    let crashing = except(|n, _| (n > 120).then_some(Err(Fault::Crash)));
    assert_eq!(
        problem.verdicts(&[right(), wrong_from(30), wrong_from(90)]),
        "AC DISPUTED@30 DISPUTED@90"
    );
    assert_eq!(
        problem.verdicts(&[right(), wrong_from(30)]),
        "DISPUTED@30 DISPUTED@30"
    );
    assert_eq!(problem.verdicts(&[right(), crashing]), "AC RE@121");
    // One that fails the sample has no vote.
    assert_eq!(
        problem.verdicts(&[right(), wrong_from(1), wrong_from(1)]),
        "AC WA@1 WA@1"
    );
    let basis = |programs: &[_]| {
        ran(&problem.judge(programs).unwrap(), 0).basis().unwrap()
    };
    assert_eq!(basis(&[right()]), Basis::Samples);
    assert_eq!(basis(&[right(), right()]), Basis::Majority);
}

#[test]
fn a_slow_reference_is_used_as_far_as_it_reaches() {
    let slow = except(|n, _| (n >= 1000).then_some(Err(Fault::Time)));
    let judged = Problem::trusting(slow)
        .judge(&[right(), wrong_from(30), wrong_from(2000)])
        .unwrap();
    assert_eq!(summary(&judged), "AC WA@30 DISPUTED@2000");
    assert!(
        ran(&judged, 0).basis() == Some(Basis::Reference)
            && judged.doubts.is_empty()
    );
    let refusal = Problem::trusting(wrong_from(1)).refusal(&[right()]);
    assert!(refusal.contains("wrong on sample 1"));
}

#[test]
fn a_loose_description_is_doubted() {
    let fragile = || except(|n, _| (n % 7 == 0).then_some(Err(Fault::Crash)));
    let judged = Problem::trusting(fragile()).judge(&[right()]).unwrap();
    assert_eq!(summary(&judged), "AC");
    assert!(matches!(judged.doubts[..], [Doubt::ReferenceCrashes { .. }]));
    let doubts =
        |programs: &[_]| Problem::default().judge(programs).unwrap().doubts;
    assert!(matches!(
        doubts(&[right(), fragile(), fragile()])[..],
        [Doubt::MostCrash { crashed: 2, of: 3, .. }]
    ));
    let other = |text: &'static str| {
        except(move |n, _| (n > 9).then(|| Ok(text.into())))
    };
    assert!(matches!(
        doubts(&[right(), other("a"), other("b")])[..],
        [Doubt::Disagreement { percent: 90.. }]
    ));
}

#[test]
fn one_wrong_solution_casts_no_doubt_on_the_description() {
    let wrong = || except(|n, _| (n > 9).then(|| Ok(String::new())));
    for programs in [&[right(), wrong()][..], &[right(), right(), wrong()]] {
        assert!(Problem::default().judge(programs).unwrap().doubts.is_empty());
        assert!(
            Problem::trusting(right())
                .judge(programs)
                .unwrap()
                .doubts
                .is_empty()
        );
    }
}

#[test]
fn copies_have_one_vote() {
    let (problem, copy) = (Problem::default(), wrong_from(30));
    let copies = [copy.clone(), copy.clone(), copy];
    let verdicts =
        problem.verdicts(&[&copies[..], &[right(), right()]].concat());
    assert_eq!(verdicts, "DISPUTED@30 DISPUTED@30 DISPUTED@30 AC AC");
    assert_eq!(
        ran(&problem.judge(&copies).unwrap(), 0).basis(),
        Some(Basis::Samples)
    );
    let fragile = except(|n, _| (n == 7).then_some(Err(Fault::Crash)));
    assert!(
        problem
            .judge(&[right(), fragile.clone(), fragile])
            .unwrap()
            .doubts
            .is_empty()
    );
}

#[test]
fn a_crash_is_no_verdict_where_nobody_shows_the_input_to_keep_its_promise() {
    let mut problem = Problem::default();
    problem.task.promise = Some(300);
    let asserting = || except(|n, _| (n > 150).then_some(Err(Fault::Crash)));
    let judged = problem.judge(&[asserting()]).unwrap();
    assert_eq!(summary(&judged), "AC");
    assert!(matches!(judged.doubts[0], Doubt::Unanswered { .. }));
    let early = except(|n, _| (n > 140).then_some(Err(Fault::Crash)));
    assert_eq!(
        problem.verdicts(&[right(), asserting(), early]),
        "AC AC RE@141"
    );
    let slow = except(|n, _| (n == 2000).then_some(Err(Fault::Time)));
    assert_eq!(problem.verdicts(&[slow]), "TLE@2000");
}
