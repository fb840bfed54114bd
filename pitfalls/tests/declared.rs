//! Every pitfall fails as it declares, no sooner, and in its own way.

use pitfalls::{HANOI, LOG};
use problems::hanoi::Tower;
use problems::log::{Board, every_4x4_board, random_boards};
use problems::{Entry, Mistake, Problem, Stop, Verdict};

fn output<P: Problem>(
    entry: &Entry<P>,
    input: &P::Input,
) -> Result<Vec<u8>, Stop> {
    let mut text = Vec::new();
    Stop::catch(|| entry.answer(input, &mut text).unwrap())?;
    Ok(text)
}

fn verdict<P: Problem>(entry: &Entry<P>, input: &P::Input) -> Verdict {
    let expected = P::expected(input).into_bytes();
    match output(entry, input) {
        Err(stop) => stop.verdict(),
        Ok(text) if text.len() > expected.len() + (1 << 20) => {
            Verdict::OutputLimit
        }
        Ok(text) if text != expected => Verdict::WrongAnswer,
        Ok(_) => Verdict::Accepted,
    }
}

fn declared<P: Problem>(entry: &Entry<P>) -> (Mistake, P::Input) {
    let mistake = entry.about.kind.mistake().expect("it is a pitfall");
    (mistake, P::read(mistake.counterexample.as_bytes()).unwrap().value)
}

fn assert_fail_as_declared<P: Problem>(pitfalls: &[Entry<P>]) {
    for entry in pitfalls {
        let (name, (mistake, input)) = (entry.about.name, declared(entry));
        assert_eq!(verdict(entry, &input), mistake.verdict, "{name}");
        for text in [entry.about.idea, mistake.fix] {
            let is_hangul = |mark| ('가'..='힣').contains(&mark);
            assert!(text.ko.contains(is_hangul), "{name}");
            assert!(
                text.en.ends_with('.') && !text.en.contains(is_hangul),
                "{name}"
            );
        }
    }
}

#[test]
fn each_fails_as_it_declares() {
    assert_fail_as_declared(HANOI);
    assert_fail_as_declared(LOG);
}

fn assert_distinct<P: Problem>(
    pitfalls: &[Entry<P>],
    more: impl Iterator<Item = P::Input>,
) {
    let examples = pitfalls.iter().map(|entry| declared(entry).1);
    let inputs: Vec<_> = examples.chain(more).collect();
    for (at, a) in pitfalls.iter().enumerate() {
        for b in &pitfalls[..at] {
            let differ = |input| output(a, input) != output(b, input);
            let names = (a.about.name, b.about.name);
            assert!(inputs.iter().any(differ), "{names:?} answer alike");
        }
    }
}

#[test]
fn no_two_answer_alike() {
    assert_distinct(HANOI, std::iter::empty());
    assert_distinct(LOG, random_boards(4..=6, 15, 1).take(300));
}

#[test]
fn no_smaller_tower_shows_the_mistake() {
    for entry in HANOI {
        let (mistake, tower) = declared(entry);
        // Where time runs out is a matter of the machine.
        if mistake.verdict != Verdict::TimeLimit {
            let mut towers = (1..).filter_map(Tower::new);
            let fails = |t: &Tower| verdict(entry, t) != Verdict::Accepted;
            assert_eq!(towers.find(fails), Some(tower), "{}", entry.about.name);
        }
    }
}

#[test]
fn no_smaller_board_shows_the_mistake() {
    let weight = |board: &Board| {
        (board.size(), board.trees().iter().filter(|&&tree| tree).count())
    };
    for entry in LOG {
        let fails = |board: &Board| verdict(entry, board) != Verdict::Accepted;
        let least = every_4x4_board().find(fails).unwrap();
        let (name, (_, board)) = (entry.about.name, declared(entry));
        assert_eq!(weight(&board), weight(&least), "{name} fails on\n{least}");
    }
}
