//! How far a voter is asked, and whose word counts.

use std::sync::Arc;

use runner::Fault;

use super::fakes::{Fake, Problem, case, except, exit, right, solver, tool};
use crate::executor::Executor;
use crate::vote::Answerer;

fn answerer(program: Fake) -> Answerer {
    Answerer::new(&Arc::new(Executor::new(program, 1)))
}

/// Whether it is run on `n`, when asked.
fn is_asked(answerer: &Answerer, n: u64) -> bool {
    answerer.poll(&[&case(n)], usize::MAX, None).unwrap();
    answerer.executor.seen(&case(n)).is_some()
}

#[test]
fn a_slow_voter_is_asked_only_for_less_and_not_for_ever() {
    let slow = answerer(except(|n, _| (n >= 50).then_some(Err(Fault::Time))));
    let asked = [90, 91, 10, 80, 85, 11, 70, 12].map(|n| is_asked(&slow, n));
    assert_eq!(asked, [true, false, true, true, false, true, true, false]);
}

#[test]
fn a_voter_that_keeps_crashing_is_spared_and_a_sound_one_is_not() {
    let cases = Vec::from_iter((1000..1500).map(case));
    let runs = |program| {
        let answerer = answerer(program);
        answerer.poll(&Vec::from_iter(&cases), 5, None).unwrap();
        answerer.executor.history().0
    };
    assert!((6..250).contains(&runs(solver(|_, _| Err(Fault::Crash)))));
    assert_eq!(runs(right()), 500);
}

#[test]
fn only_real_runs_of_the_others_dispute_an_answer() {
    let in_batch = || {
        except(|n, pace| (n == 74 && pace.is_none()).then(|| Ok("0".into())))
    };
    assert_eq!(
        Problem::default().verdicts(&[right(), in_batch(), in_batch()]),
        "AC AC AC"
    );
}

#[test]
fn outputs_vote_together_only_if_each_passes_as_the_other() {
    // It takes any output that is at least the answer.
    let checker = tool(|files| {
        exit(
            i32::from(
                files[1].parse::<u64>().unwrap() < files[2].parse().unwrap(),
            ),
            "",
        )
    });
    let low = except(|n, _| (n == 74).then(|| Ok("0".into())));
    let problem = Problem { checker, ..Problem::default() };
    assert_eq!(problem.verdicts(&[low, right(), right()]), "DISPUTED@74 AC AC");
}
