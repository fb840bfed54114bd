//! # Legal poses as bit masks
//!
//! A *pose* is the log's centre and its orientation: flat along a row, or
//! upright. `bitset` looks at the board's cells to learn whether each move is
//! legal. Here all the legal poses are found first, so a move is one bit test.
//!
//! A log fits where three cells in a line are free. So AND the free cells with
//! themselves, moved one cell either way:
//!
//! ```text
//! free            0 1 1 1 1 0 1
//! moved right     0 0 1 1 1 1 0    the cell on the left is free
//! moved left      1 1 1 1 0 1 0    the cell on the right is free
//! all three       0 0 1 1 0 0 0    a flat log's centre fits
//! ```
//!
//! A state is the number of its pose's bit, so a slide adds 1 or a row's width.
//! Visiting a pose clears that bit, so a set bit means that the pose is *open*:
//! legal, and not yet visited.
//!
//! - Time: O(N²), because each of 2·N² states tries its 5 moves once.
//! - Space: O(N²), a few bits for each cell.
//! - Wins over `bitset` by a steady factor; loses if the goal is a step away.

use std::collections::VecDeque;

use fixedbitset::{Block, FixedBitSet};
use problems::log::{Board, Orientation, Pose, Probe, Solver};
use problems::{About, Kind, Text, Variant, source};

/// A bit for each cell and orientation, set while that pose is open.
pub struct Masks;

impl Solver for Masks {
    fn solve(board: &Board, probe: &mut impl Probe) -> Option<u32> {
        // Blocked cells pad each row to whole blocks, so no slide wraps round.
        let width = (board.size() + 1).next_multiple_of(BITS);
        let (mut open, can_turn) = legal(board, width);
        let area = can_turn.len();
        let (start, goal) =
            (pack(board.start(), width, area), pack(board.goal(), width, area));
        let mut queue = VecDeque::from([(start, 0)]);
        mark(&mut open, start);

        while let Some((state, distance)) = queue.pop_front() {
            probe.visit(unpack(state, width, area), distance, queue.len() + 1);
            if state == goal {
                return Some(distance);
            }
            let (up, down) = (state - width, state + width);
            let (left, right) = (state - 1, state + 1);
            for next in [up, down, left, right, turned(state, &can_turn)] {
                if mark(&mut open, next) {
                    queue.push_back((next, distance + 1));
                }
            }
        }
        None
    }
}

/// A bit set keeps its bits in blocks of so many: 64 on most machines.
const BITS: usize = Block::BITS as usize;

/// Marks a state as visited, and says whether it was open.
#[inline]
fn mark(open: &mut FixedBitSet, state: usize) -> bool {
    let was_open = open[state];
    if was_open {
        open.remove(state);
    }
    was_open
}

/// Cells are numbered row by row, with a blocked row above and below. A flat
/// state is its centre's number, and the upright ones come after all those.
#[inline]
fn pack(pose: Pose, width: usize, area: usize) -> usize {
    let cell = (pose.row as usize + 1) * width + pose.column as usize;
    pose.orientation as usize * area + cell
}

#[inline]
fn unpack(state: usize, width: usize, area: usize) -> Pose {
    let orientation = Orientation::ALL[usize::from(state >= area)];
    let (row, column) = (state % area / width - 1, state % width);
    Pose { row: row as i32, column: column as i32, orientation }
}

/// The state after a turn. With no room, the log stays where it is.
#[inline]
fn turned(state: usize, can_turn: &FixedBitSet) -> usize {
    let area = can_turn.len();
    let (centre, other) = if state < area {
        (state, state + area)
    } else {
        (state - area, state - area)
    };
    if can_turn[centre] { other } else { state }
}

/// The states in which the log fits, and the centres where it can turn.
fn legal(board: &Board, width: usize) -> (FixedBitSet, FixedBitSet) {
    let free = free_cells(board, width);
    let flat = three_in_line(&free, 1);
    let upright = three_in_line(&free, width);
    // Three flat logs, one above another, cover the 3×3 square of a turn.
    let can_turn = three_in_line(&flat, width);
    let both = [flat.as_slice(), upright.as_slice()].concat();
    (FixedBitSet::with_capacity_and_blocks(2 * free.len(), both), can_turn)
}

/// The cells with no tree, set a block at a time.
fn free_cells(board: &Board, width: usize) -> FixedBitSet {
    let n = board.size();
    let mut free = FixedBitSet::with_capacity((n + 2) * width);
    let rows = free.as_mut_slice().chunks_mut(width / BITS).skip(1);
    for (blocks, trees) in rows.zip(board.trees().chunks(n)) {
        for (block, trees) in blocks.iter_mut().zip(trees.chunks(BITS)) {
            let bits = trees.iter().map(|&is_tree| Block::from(!is_tree));
            // From the right, so that the first cell is the lowest bit.
            *block = bits.rfold(0, |block, bit| (block << 1) | bit);
        }
    }
    free
}

/// The cells of a set whose neighbours, `gap` before and after, are in it too.
fn three_in_line(cells: &FixedBitSet, gap: usize) -> FixedBitSet {
    let blocks = (0..cells.len()).step_by(BITS).map(|first| {
        // In the blocked top row this overflows, and so reads outside the set.
        let before = block_at(cells, first.wrapping_sub(gap));
        before & block_at(cells, first) & block_at(cells, first + gap)
    });
    FixedBitSet::with_capacity_and_blocks(cells.len(), blocks)
}

/// A block's worth of bits, from any cell on: two neighbouring blocks are
/// joined, and it is cut from those. Outside the set, all are 0.
#[inline]
fn block_at(cells: &FixedBitSet, first: usize) -> Block {
    let block = |at| cells.as_slice().get(at).map_or(0, |&bits| bits as u128);
    let both = block(first / BITS) | (block(first / BITS + 1) << BITS);
    (both >> (first % BITS)) as Block
}

impl Variant for Masks {
    const PARENT: Option<&str> = Some("bitset");
    const ABOUT: About = About {
        name: "masks",
        kind: Kind::Readable,
        idea: Text {
            en: "Find every legal pose first, 64 at a time with shifts and \
                 ANDs. Each move of the search is then one bit test.",
            ko: "놓을 수 있는 자리를 시프트와 AND로 64칸씩 미리 구해 둡니다. \
                 그러면 탐색의 이동 한 번은 비트 검사 한 번입니다.",
        },
        time: "O(N²)",
        space: "O(N²)",
        source: source!("masks.rs"),
    };
}
