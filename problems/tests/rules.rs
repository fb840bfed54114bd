//! The small types that everything else is written in.

use problems::hanoi::{
    Call, Checksum, Hanoi, IllegalMove, Move, Peg, Pegs, Sink, Tower,
};
use problems::log::{self, Distances, Log, Pose, Shape};
use problems::{Kind, Language, Mistake, Problem, Stop, Text, Verdict};

#[test]
fn pegs_refuse_each_kind_of_illegal_move() {
    let [one, two, three] = Peg::ALL;
    let mut pegs = Pegs::tower(3, one);
    assert_eq!(pegs.play(two, three), Err(IllegalMove::Empty(two)));
    assert_eq!(pegs.play(one, one), Err(IllegalMove::SamePeg(one)));
    assert_eq!(pegs.play(one, two), Ok(Move { disk: 1, from: one, to: two }));
    assert_eq!(pegs.play(one, two), Err(IllegalMove::OnSmaller(2, 1)));
    assert_eq!(Peg::ALL.map(|peg| pegs.on(peg)), [&[3, 2][..], &[1], &[]]);
}

#[test]
fn a_call_splits_into_what_carrying_it_does_at_once() {
    let (before, step, after) = Call::first(5).split().unwrap();
    assert_eq!(
        format!("{before}; {step}; {after}"),
        "h(4, 1, 2, 3); 1 3; h(4, 2, 3, 1)"
    );
    let mut pegs = Pegs::tower(5, Peg::One);
    pegs.carry(before);
    assert_eq!(pegs.play(step.from, step.to), Ok(step));
    pegs.carry(after);
    assert_eq!(pegs, Pegs::tower(5, Peg::Three));
    assert_eq!(Call::first(0).split(), None);
}

#[test]
fn a_tower_has_a_limit_and_an_exact_count() {
    assert_eq!(Tower::new(Tower::MAX_DISKS + 1), None);
    let tower = Tower::new(65).unwrap();
    assert_eq!(
        format!("{tower}{}", tower.move_count()),
        "65\n36893488147419103231"
    );
}

#[test]
fn each_letter_moves_the_log_its_own_way() {
    let moved = log::Move::ALL
        .map(|step| (step.letter(), Pose::flat(5, 7).after(step)));
    assert_eq!(
        moved,
        [
            ('U', Pose::flat(4, 7)),
            ('D', Pose::flat(6, 7)),
            ('L', Pose::flat(5, 6)),
            ('R', Pose::flat(5, 8)),
            ('T', Pose::upright(5, 7)),
        ]
    );
}

#[test]
fn a_pose_off_the_board_has_no_distance() {
    let mut distances =
        Distances::from_start(&Shape::Open.board(4, 1).unwrap());
    for (row, column) in [(-1, 1), (1, -1), (4, 1), (1, 4)] {
        assert!(!distances.record(Pose::flat(row, column), 9));
        assert_eq!(distances.get(Pose::flat(row, column)), None);
    }
    assert_eq!(distances.get(Pose::upright(0, 0)), None);
}

#[test]
fn a_stop_is_caught_but_a_bug_is_not() {
    let stop = Stop::catch(|| Stop::StackOverflow.raise()).unwrap_err();
    assert_eq!(stop.verdict(), Verdict::RuntimeError);
    assert!(stop.to_string().contains("overflow"));
    assert!(
        std::panic::catch_unwind(|| Stop::catch(|| panic!("a bug"))).is_err()
    );
}

#[test]
fn names_are_as_the_reports_print_them() {
    assert_eq!(
        format!("{} {}", Verdict::CompileError, Verdict::Accepted),
        "CE AC"
    );
    assert_eq!(
        [Kind::Readable, Kind::Tuned].map(Kind::name),
        ["readable", "tuned"]
    );
    let text = Text { en: "log", ko: "통나무" };
    let mistake = Mistake {
        verdict: Verdict::WrongAnswer,
        counterexample: "",
        fix: text,
    };
    assert_eq!(
        [Kind::Tuned, Kind::Pitfall(mistake)].map(Kind::mistake),
        [None, Some(mistake)]
    );
    assert_eq!(
        [Language::English, Language::Korean].map(|it| text.get(it)),
        ["log", "통나무"]
    );
}

#[test]
fn the_checksum_tells_every_two_moves_apart_in_either_order() {
    let moves = (1..=3).flat_map(|disk| {
        Peg::ALL
            .into_iter()
            .flat_map(move |from| Peg::ALL.map(|to| Move { disk, from, to }))
    });
    let checksum = |steps: &[Move]| {
        let mut checksum = Checksum::default();
        let _ = steps.iter().try_for_each(|&step| checksum.step(step));
        checksum
    };
    for (a, b) in moves.clone().flat_map(|a| moves.clone().map(move |b| (a, b)))
    {
        assert_eq!(checksum(&[a]) == checksum(&[b]), a == b);
        assert_eq!(checksum(&[a, b]) == checksum(&[b, a]), a == b);
    }
}

#[test]
fn the_expected_output_is_the_judges() {
    let two = Tower::new(2).unwrap();
    assert_eq!(Hanoi::expected(&two), "3\n1 2\n1 3\n2 3\n");
    assert_eq!(Hanoi::expected(&Tower::new(21).unwrap()), "2097151\n");
    let answers = [Shape::Open, Shape::Blocked]
        .map(|shape| Log::expected(&shape.board(4, 1).unwrap()));
    assert_eq!(answers, ["5\n", "0\n"]);
}
