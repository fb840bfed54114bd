//! `versus show`, and `solve --path`.

use bench_suite::Roster;
use insta::assert_snapshot;
use problems::hanoi::Hanoi;
use problems::log::{Board, Log, Move, Pose, Shape, random_boards, shortest};
use proptest::prelude::*;

use crate::run::{example, versus};

#[test]
fn hanoi_pictures() {
    let show = |arguments| versus(&format!("show hanoi {arguments}"), "").ok();
    assert_snapshot!("outline", show("4 --outline"));
    assert_snapshot!("moves", show("2"));
    assert_snapshot!(
        "no_stack",
        show("11 --from 1024 --to 1024 --variant binary --lang ko")
    );
    assert_snapshot!(
        "calls_from_the_middle",
        show("4 --calls --from 6 --to 9")
    );
    assert_snapshot!("wrong_peg", show("3 --variant wrong-peg --from 3"));
}

#[test]
fn log_pictures() {
    let board = &example("log/board.txt");
    assert_snapshot!("way", versus("show log", board).ok());
    assert_snapshot!("search", versus("show log --search --to 4", board).ok());
    let missed = "show log --variant visited-without-orientation";
    assert_snapshot!("missed_state", versus(missed, board).ok());
    let blocked = &Shape::Blocked.board(6, 1).unwrap().to_string();
    assert_snapshot!("impossible", versus("show log --search", blocked).ok());
    let rooms = &Shape::Rooms.board(14, 1).unwrap().to_string();
    assert_snapshot!(
        "close_up",
        versus("show log --from 12 --to 14 --lang ko", rooms).ok()
    );
}

#[test]
fn the_two_stacks_are_the_same_thing() {
    let iterative = versus("show hanoi 5 --variant iterative", "").ok();
    let recursive = versus("show hanoi 5 --play", "").ok();
    assert_eq!(iterative.replace("explicit stack", "call stack"), recursive);
}

#[test]
fn long_output_is_cut_with_a_note() {
    let done = versus("show hanoi 60", "");
    assert!(done.err.contains("--from 64"), "{}", done.err);
    assert_eq!(done.ok().matches("Move ").count(), 63);
    versus("show hanoi 3 --from 8", "").assert_refused("last step, 7");
    versus("show hanoi 3 --from 2 --to 1", "").assert_refused("--to 1");
    versus("show hanoi 3 --calls --variant binary", "")
        .assert_refused("no calls");
    versus("show hanoi 65", "").assert_refused("65");
}

#[test]
fn every_variant_shows_the_same_reach_and_says_impossible() {
    let boards =
        random_boards(20..=64, 24, 3).filter(|board| shortest(board).is_none());
    for board in boards.take(6).chain(Shape::Blocked.board(50, 1)) {
        let show = |name| {
            versus(
                &format!("show log --search --variant {name}"),
                &board.to_string(),
            )
            .ok()
        };
        let right = show("vec3d");
        for entry in Log::VARIANTS {
            assert!(
                show(entry.about.name) == right,
                "{} on\n{board}",
                entry.about.name
            );
        }
        let done = versus("solve log --path", &board.to_string());
        assert!(done.err.contains("impossible"));
        assert_eq!(done.ok(), "0\n");
    }
}

/// Each picture's pegs, from the top down, as read from its text.
fn read_pictures(text: &str) -> Vec<[Vec<u32>; 3]> {
    let read = |picture: &str| {
        let mut pegs = [const { Vec::new() }; 3];
        for line in picture.lines() {
            for (column, _) in line.match_indices('[') {
                let (disk, _) = line[column + 1..].split_once(']').unwrap();
                pegs[column / 14].push(disk.parse().unwrap());
            }
        }
        pegs
    };
    text.split("\n\n").map(read).collect()
}

/// Where these letters take the log, if every move is legal.
fn replay(board: &Board, letters: &str) -> Option<Pose> {
    letters.chars().try_fold(board.start(), |pose, letter| {
        let step =
            Move::ALL.into_iter().find(|step| step.letter() == letter)?;
        let next = pose.after(step);
        let mut needed = next.cells().to_vec();
        if step == Move::Turn {
            needed.extend(
                (0..9).map(|at| {
                    (pose.row + at / 3 - 1, pose.column + at % 3 - 1)
                }),
            );
        }
        needed.iter().all(|&(r, c)| board.is_free(r, c)).then_some(next)
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_picture_holds_every_disk_once_in_order(disks in 0..=64u32, at: u64) {
        let from = u128::from(at) % (1 << disks);
        let range = format!("--from {from} --to {}", (from as u64).saturating_add(9));
        for entry in Hanoi::VARIANTS {
            for view in [&range, "--outline --to 128"] {
                let arguments = format!("show hanoi {disks} {view} --variant {}", entry.about.name);
                for pegs in read_pictures(&versus(&arguments, "").ok()) {
                    prop_assert!(pegs.iter().all(|peg| peg.is_sorted()), "{arguments}");
                    let mut all = pegs.concat();
                    all.sort_unstable();
                    prop_assert!(all.into_iter().eq(1..=disks), "{arguments}");
                }
            }
        }
    }

    #[test]
    fn every_path_replays_at_the_length_of_the_answer(size in 4..=90usize, trees in 0..=18u32, seed: u64) {
        let shape = Shape::ALL[seed as usize % Shape::ALL.len()].board(size, seed);
        for board in random_boards(size..=size, trees, seed).take(1).chain(shape) {
            let Some(answer) = shortest(&board) else { continue };
            for entry in Log::VARIANTS {
                let arguments = format!("solve log --path --variant {}", entry.about.name);
                let out = versus(&arguments, &board.to_string()).ok();
                let (count, letters) = out.trim().split_once('\n').unwrap();
                prop_assert_eq!((count.parse(), letters.len()), (Ok(answer), answer as usize));
                prop_assert_eq!(replay(&board, letters), Some(board.goal()), "{}", arguments);
            }
        }
    }
}

#[test]
fn inorder_has_the_recursions_tree_and_a_shorter_stack() {
    let show = |flags| versus(&format!("show hanoi 3 {flags}"), "").ok();
    assert_eq!(show("--calls --variant inorder"), show("--calls"));
    assert_eq!(show("--from 7 --variant inorder").matches("h(").count(), 1);
}
