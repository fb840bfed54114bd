//! A fault of the problem's own programs is never a member's verdict.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use runner::{Execution, Fault, Source, Syntax};

use super::fakes::{
    Problem, case, except, exit, right, summary, tool, wrong_from,
};
use crate::problem_programs::{Checker, ProblemProgram};
use crate::{Doubt, Likeness};

const TRACE: &str = "  File \"main.py\", line 1\nIndexError";

fn time_out() -> Execution {
    Execution { fault: Some(Fault::Time), ..Execution::default() }
}

/// Its checker does this with any output but the answer itself.
fn checked(rejection: Execution) -> Problem {
    let checker = tool(move |texts| {
        if texts[1] == texts[2] { exit(0, "") } else { rejection.clone() }
    });
    Problem { checker, ..Problem::trusting(right()) }
}

#[test]
fn a_checker_has_testlibs_statuses_and_its_crash_is_its_own() {
    let likeness = |rejection| {
        let judged = checked(rejection).judge(&[wrong_from(30)]).unwrap();
        judged.solutions[0]
            .outcome
            .failure()
            .map(|failure| failure.run.likeness)
    };
    assert_eq!(likeness(exit(0, "")), None);
    assert_eq!(likeness(exit(1, "wrong answer")), Some(Likeness::Different));
    assert_eq!(likeness(exit(2, "")), Some(Likeness::Malformed));
    assert_eq!(
        likeness(exit(134, "Assertion `a == b' failed.")),
        Some(Likeness::Different)
    );
    for failure in [exit(3, ""), exit(1, TRACE), exit(-5, ""), time_out()] {
        let refusal = checked(failure).refusal(&[wrong_from(30)]);
        assert!(
            refusal.contains("the checker own.py")
                && refusal.contains("input:\n3"),
            "{refusal}"
        );
    }
}

#[test]
fn a_checker_is_also_asked_with_the_line_ends_trimmed() {
    // It takes any order of the answer's two lines, if the text has this `end`.
    let ruling = |end: &'static str, output: &str| {
        let program = tool(move |texts| {
            let is_read =
                |text: &str| text.ends_with(end) && !text.contains(" \n");
            match texts[1].strip_suffix(end) {
                _ if !is_read(texts[2]) => exit(3, ""),
                Some("1\n2" | "2\n1") => exit(0, ""),
                Some("1\n1") => exit(1, ""),
                _ => exit(2, ""),
            }
        });
        let source = Source::new("own.py", Syntax::Python, "");
        let answer = if end.is_empty() { "1 \n2 \n" } else { "1\n2\n" };
        Checker::new(ProblemProgram::new(source, program.unwrap()))
            .compare(&case(1), output, answer)
            .unwrap()
    };
    for output in ["2\n1", "2\n1\n", "2 \n1 ", "2\t\r\n1\r\n\r\n"] {
        assert_eq!(ruling("", output), Likeness::Same, "{output:?}");
    }
    assert_eq!(ruling("", "1 \n1 \n"), Likeness::Different);
    assert_eq!(ruling("", " 2\n1\n"), Likeness::Malformed);
    assert_eq!(ruling("\n", "2\n1\n"), Likeness::Same);
    assert_eq!(ruling("\n", "1\n1\n"), Likeness::Different);
}

#[test]
fn a_checker_must_accept_the_right_output() {
    for least in [0, 9] {
        let checker = tool(move |texts| {
            exit((texts[0].parse::<u64>().unwrap() > least).into(), "")
        });
        let problem = Problem { checker, ..Problem::trusting(right()) };
        assert!(
            problem
                .refusal(&[wrong_from(30)])
                .contains("rejects the right output")
        );
    }
}

#[test]
fn a_reference_that_varies_is_refused() {
    let calls = AtomicU64::new(0);
    let varying = except(move |n, _| {
        (n > 5).then(|| Ok(calls.fetch_add(1, Relaxed).to_string()))
    });
    assert!(
        Problem::trusting(varying)
            .refusal(&[right()])
            .contains("own.py gives two answers")
    );
}

#[test]
fn unlike_solutions_that_agree_against_the_reference_are_heard_first() {
    let doubts = |programs: &[_]| {
        Problem::trusting(wrong_from(30)).judge(programs).unwrap().doubts
    };
    assert!(matches!(
        doubts(&[right(), right()])[..],
        [Doubt::ReferenceAlone { against: 2, .. }]
    ));
    let copy = right();
    assert!(doubts(&[copy.clone(), copy]).is_empty());
    assert!(doubts(&[right(), right(), right(), wrong_from(30)]).is_empty());
    // One that fails the sample has no voice.
    assert!(doubts(&[right(), wrong_from(1)]).is_empty());
}

/// Its validator does this from so large an input on.
fn validated(least: u64, run: Execution) -> Problem {
    let validator =
        tool(move |texts| match texts[0].parse::<u64>().unwrap() < least {
            true => exit(0, ""),
            false => run.clone(),
        });
    Problem { validator, ..Problem::trusting(right()) }
}

#[test]
fn a_validator_may_reject_an_input_or_crash_on_it_but_not_hang() {
    for rejection in
        [exit(1, ""), exit(3, ""), exit(1, &format!("{TRACE}\nAssertionError"))]
    {
        let judged = validated(30, rejection)
            .judge(&[wrong_from(30), wrong_from(29)])
            .unwrap();
        assert_eq!(summary(&judged), "AC WA@29");
        assert!(matches!(
            judged.doubts[..],
            [Doubt::FewLarge { kept: 0, of: 2 }]
        ));
    }
    let no_memory = Execution { fault: Some(Fault::Memory), ..exit(0, "") };
    for accident in [exit(1, TRACE), no_memory] {
        let programs = [wrong_from(30), wrong_from(29)];
        let judged = validated(30, accident).judge(&programs).unwrap();
        assert_eq!(summary(&judged), "AC WA@29");
        assert!(matches!(
            judged.doubts[0],
            Doubt::ValidatorCrashes { count: 170.. }
        ));
    }
    let refusal = validated(30, time_out()).refusal(&[right()]);
    assert!(refusal.contains("the validator own.py"));
}

#[test]
fn inputs_too_large_for_the_validator_are_said_to_be_untried() {
    let judged =
        validated(1000, time_out()).judge(&[wrong_from(1000)]).unwrap();
    assert_eq!(summary(&judged), "AC");
    assert!(matches!(judged.doubts[..], [Doubt::Unvalidated { count: 2 }]));
}

#[test]
fn a_generator_must_print_an_input() {
    let generated = |run: Execution| Problem {
        generator: tool(move |_| run.clone()),
        ..Problem::trusting(right())
    };
    assert!(
        generated(exit(0, "")).refusal(&[right()]).contains("prints nothing")
    );
    assert!(
        generated(time_out()).refusal(&[right()]).contains("runs out of time")
    );
    let rare = Execution { output: "500".into(), ..exit(0, "") };
    assert_eq!(generated(rare).verdicts(&[wrong_from(500)]), "WA@500");
}
