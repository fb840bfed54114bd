//! Conformance: what every correct log variant in the roster must do.

use std::collections::HashSet;

use bench_suite::Roster;
use problems::log::{
    Board, Distances, Log, Pose, Shape, every_4x4_board, random_boards,
    shortest,
};

fn assert_all_answer(board: &Board, right: Option<u32>) {
    for entry in Log::VARIANTS {
        let name = entry.about.name;
        assert_eq!(entry.solve(board), right, "{name} on\n{board}");
    }
}

fn assert_all_agree(board: &Board) {
    assert_all_answer(board, shortest(board));
}

/// The same ground, with the log and its goal exchanged.
fn reversed(board: &Board) -> Board {
    let trees = board.trees().to_vec();
    Board::new(board.size(), trees, board.goal(), board.start()).unwrap()
}

/// Sizes on both sides of each width that a word or a vector might have.
const SIZES: [usize; 20] = [
    3, 5, 6, 7, 8, 9, 15, 16, 17, 31, 32, 33, 50, 63, 64, 65, 66, 127, 128, 129,
];

#[test]
fn every_legal_4x4_board() {
    let boards: HashSet<Board> = every_4x4_board().collect();
    assert_eq!(boards.len(), 155_648);
    boards.iter().for_each(assert_all_agree);
}

#[test]
fn seeded_boards_with_the_log_anywhere() {
    for size in SIZES {
        for trees in [0, 5, 15, 22] {
            let count = (4000 / size).min(200);
            let boards = random_boards(size..=size, trees, size as u64);
            boards.take(count).for_each(|board| assert_all_agree(&board));
        }
    }
}

#[test]
fn rotating_mirroring_and_reversing_change_nothing() {
    for size in SIZES {
        let shapes = Shape::ALL.iter().map(|s| s.board(size, 7).unwrap());
        for board in shapes.chain(random_boards(size..=size, 12, 7).take(4)) {
            let right = shortest(&board);
            for image in board.symmetries() {
                assert_all_answer(&image, right);
                assert_all_answer(&reversed(&image), right);
            }
        }
    }
}

#[test]
fn reported_distances_are_true() {
    for size in [4, 9, 50, 70] {
        let shapes = Shape::ALL.iter().map(|s| s.board(size, 3).unwrap());
        for board in shapes.chain(random_boards(size..=size, 12, 3).take(30)) {
            assert_distances_are_true(&board);
        }
    }
}

fn assert_distances_are_true(board: &Board) {
    let truth = Distances::from_start(board);
    assert_all_answer(board, truth.get(board.goal()));
    for entry in Log::VARIANTS {
        let name = entry.about.name;
        let mut saw_goal = false;
        let answer = entry.watch(board, |visit| {
            let right = truth.get(visit.pose);
            assert_eq!(Some(visit.distance), right, "{name} on\n{board}");
            saw_goal |= visit.pose == board.goal();
        });
        assert_eq!(answer, truth.get(board.goal()), "{name}");
        assert_eq!(saw_goal, answer.is_some(), "{name} on\n{board}");
    }
}

/// Passages one cell wide that fork, cross and meet head on, with a few
/// clearings to turn in. Scattered trees make almost none of these.
#[test]
fn mazes_of_long_passages() {
    for (size, count) in [(12, 600), (30, 300), (64, 100), (70, 100), (140, 30)]
    {
        let noise = random_boards(size..=size, 30, 11).take(count);
        for (noise, spacing) in noise.zip([4, 5, 7, 9].into_iter().cycle()) {
            let (start, goal) = (noise.start(), noise.goal());
            let is_tree = |r: i32, c: i32| {
                let (down, across) = (
                    (r - start.row).rem_euclid(spacing),
                    (c - start.column).rem_euclid(spacing),
                );
                let lucky =
                    |salt| noise.is_free(r / spacing + salt, c / spacing);
                let near = |offset| offset <= 1 || offset == spacing - 1;
                let in_row = down == 0 && lucky(0) || r == goal.row;
                let in_column = across == 0 && lucky(1) || c == goal.column;
                let in_shaft = near(across) && !lucky(2) && lucky(3);
                !(in_row
                    || in_column
                    || in_shaft
                    || near(down) && near(across) && lucky(4))
            };
            let board = Board::from_fn(size, start, goal, is_tree).unwrap();
            assert_distances_are_true(&board);
            assert_distances_are_true(&reversed(&board));
        }
    }
}

#[test]
fn the_largest_board() {
    // A corridor is the one shape that is quick to search at this size.
    let n = *Board::SIZES.end() as i32;
    let (start, goal) = (Pose::flat(0, 1), Pose::upright(n - 2, n - 1));
    let board =
        Board::from_fn(n as usize, start, goal, |r, c| r > 2 && c < n - 2);
    assert_all_agree(&board.unwrap());
}

#[test]
fn every_variant_but_the_first_builds_on_an_earlier_one() {
    let names =
        Vec::from_iter(Log::VARIANTS.iter().map(|entry| entry.about.name));
    for (at, entry) in Log::VARIANTS.iter().enumerate().skip(1) {
        assert!(names[..at].contains(&entry.parent.unwrap()), "{}", names[at]);
    }
}

/// `adaptive` hands such a search from waves to a list and back, several times.
#[test]
fn rooms_joined_by_long_lanes() {
    for size in [40, 64, 65, 150] {
        let snake = Shape::Snake.board(size, 1).unwrap();
        for period in [12, 30] {
            let is_tree =
                |row, column| !snake.is_free(row, column) && row % period >= 8;
            let board =
                Board::from_fn(size, snake.start(), snake.goal(), is_tree)
                    .unwrap();
            for image in board.symmetries() {
                assert_distances_are_true(&image);
                assert_distances_are_true(&reversed(&image));
            }
        }
    }
}
