//! Boards, their generators, and the reference's own answers.

use std::collections::HashSet;

use problems::Problem;
use problems::log::{
    Board, BoardError, Log, Pose, Shape, every_4x4_board, random_boards,
    shortest,
};

fn board(rows: &str) -> Board {
    Log::read(rows.replace(' ', "\n").as_bytes()).unwrap().value
}

#[test]
fn the_reference_agrees_with_answers_worked_out_by_reasoning() {
    let cases = [
        ("BBB 000 EEE", Some(2)),
        ("BBB 010 EEE", None),
        // Down, turn, right twice, down.
        ("BBB0 000E 000E 000E", Some(5)),
        // Every 3×3 square holds the tree, so the log can never turn.
        ("BBB0 010E 000E 000E", None),
        // One square is clear, and the log can just slide into it.
        ("BBB1 000E 000E 100E", Some(5)),
    ];
    for (rows, moves) in cases {
        assert_eq!(shortest(&board(rows)), moves, "{rows}");
    }
}

#[test]
fn a_board_that_exists_is_valid() {
    let (top, bottom) = (Pose::flat(0, 1), Pose::flat(2, 1));
    let new =
        |size, trees: &[bool], goal| Board::new(size, trees.into(), top, goal);
    let mut trees = [false; 9];
    assert!(new(3, &trees, bottom).is_ok());
    assert_eq!(new(2, &trees[..4], bottom), Err(BoardError::Size));
    assert_eq!(new(3, &trees[..8], bottom), Err(BoardError::NotSquare));
    assert_eq!(new(3, &trees, Pose::upright(1, 0)), Err(BoardError::Overlap));
    for outside in [Pose::flat(2, 2), Pose::flat(3, 1), Pose::flat(2, 0)] {
        assert_eq!(new(3, &trees, outside), Err(BoardError::Obstructed));
    }
    trees[0] = true;
    assert_eq!(new(3, &trees, bottom), Err(BoardError::Obstructed));
}

#[test]
fn a_lopsided_board_has_eight_images() {
    let lopsided = board("BBB1 000E 000E 000E");
    let images: HashSet<_> =
        lopsided.symmetries().map(|b| b.to_string()).collect();
    assert_eq!(images.len(), 8);
    assert_eq!(lopsided.symmetries().count(), 8);
}

#[test]
fn the_4x4_boards_come_with_the_fewest_trees_first() {
    let trees = |board: Board| board.trees().iter().filter(|&&it| it).count();
    let counts: Vec<_> = every_4x4_board().take(2000).map(trees).collect();
    assert!(counts.is_sorted());
    assert_eq!(
        [0, 1].map(|n| counts.iter().filter(|&&it| it == n).count()),
        [152, 1520]
    );
    assert_eq!(
        every_4x4_board().take(2000).collect::<HashSet<_>>().len(),
        2000
    );
}

#[test]
fn every_shape_but_blocked_has_a_way_at_every_size() {
    for &shape in Shape::ALL {
        for size in 3..=70 {
            let board = shape.board(size, size as u64).unwrap();
            let solvable = shortest(&board).is_some();
            assert_eq!(solvable, shape != Shape::Blocked, "{shape:?}\n{board}");
        }
        assert_eq!(shape.board(2, 1), Err(BoardError::Size));
    }
}

/// FNV-1a, because the standard hasher may change between releases.
fn fingerprint(boards: impl Iterator<Item = Board>) -> u32 {
    let text: String = boards.map(|board| board.to_string()).collect();
    text.bytes().fold(0x811C_9DC5, |hash, byte| {
        (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    })
}

#[test]
fn a_seed_gives_the_same_board_in_every_release() {
    let shapes = Shape::ALL.iter().map(|shape| {
        let sizes = (3..=20).chain([50]);
        let boards = sizes.map(|size| shape.board(size, 1).unwrap());
        (shape.name(), fingerprint(boards))
    });
    let random = ("random", fingerprint(random_boards(3..=9, 15, 1).take(50)));
    let pinned = [
        ("open", 2049032980),
        ("sparse", 3049465828),
        ("scatter", 2769541831),
        ("dense", 2407836452),
        ("rooms", 1424040295),
        ("wall", 1264067826),
        ("snake", 2797578493),
        ("snake-upright", 192524827),
        ("blocked", 1170538085),
        ("zigzag", 578136504),
        ("spiral", 2787750358),
        ("staircase", 2511702328),
        ("random", 2938736655),
    ];
    assert_eq!(shapes.chain([random]).collect::<Vec<_>>(), pinned);
}
