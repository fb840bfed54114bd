//! The log's workloads.

use std::hint::black_box;

use problems::Entry;
use problems::log::{Board, Log, Shape, random_boards, shortest};

use crate::{
    Contest, Counts, Footprint, Job, Outcome, Pool, TooLarge, Workload,
};

/// `versus gen` makes the same boards with this seed, which is its default.
const SEED: u64 = 1;

/// The shapes that are measured at N = 500 as well as at the judge's 50.
const LARGE: [Shape; 7] = [
    Shape::Open,
    Shape::Scatter,
    Shape::Rooms,
    Shape::Wall,
    Shape::Snake,
    Shape::Blocked,
    Shape::Zigzag,
];

/// The built-in pools: their sizes with their counts of boards, and the shares
/// of trees that each size comes in.
const POOLS: [(usize, usize); 2] = [(50, 400), (500, 12)];
const TREE_PERCENTS: [u32; 3] = [0, 10, 25];

/// So many random boards, solvable or not, with the log and its goal anywhere.
pub fn log_pool(size: usize, tree_percent: u32, boards: usize) -> Pool<Log> {
    let boards = random_boards(size..=size, tree_percent, SEED).take(boards);
    Pool::new(format!("pool{tree_percent}-{size}"), boards.collect())
}

impl Contest for Log {
    type Work = Board;

    const HEADLINE: &[&str] = &["pool10-50", "snake-50", "scatter-500"];

    fn workloads() -> Vec<Workload<Self>> {
        let small = Shape::ALL.iter().map(|&shape| (shape, 50));
        let large = LARGE.map(|shape| (shape, 500));
        let workloads = small.chain(large).map(|(shape, size)| Workload {
            name: format!("{}-{size}", shape.name()),
            work: shape.board(size, SEED).expect("both sizes are legal"),
        });
        workloads.collect()
    }

    fn pools() -> Vec<Pool<Self>> {
        let pools = POOLS.map(|(size, boards)| {
            TREE_PERCENTS.map(|trees| log_pool(size, trees, boards))
        });
        pools.into_iter().flatten().collect()
    }

    fn work(board: Board) -> Result<Board, TooLarge> {
        Ok(board)
    }

    fn elements(board: &Board) -> u64 {
        board.trees().len() as u64
    }

    fn reference(board: &Board) -> Outcome {
        outcome(shortest(board))
    }

    fn outcome(entry: &Entry<Self>, board: &Board) -> Outcome {
        outcome(entry.solve(board))
    }

    fn job<'a>(entry: &'a Entry<Self>, board: &'a Board) -> Job<'a> {
        Box::new(move || _ = black_box(entry.solve(black_box(board))))
    }

    fn competes(entry: &Entry<Self>, board: &Board) -> bool {
        board.size() <= entry.widest()
    }

    fn counts(entry: &Entry<Self>, board: &Board) -> Counts {
        let effort = entry.effort(board);
        [("states_reached", effort.states), ("queue_peak", effort.queue.0)]
    }

    fn footprint(entry: &Entry<Self>, board: &Board) -> Footprint {
        let effort = entry.effort(board);
        Footprint {
            peak_stack_bytes: effort.stack_bytes,
            queue_unit: Some(effort.queue.1.name()),
        }
    }
}

fn outcome(moves: Option<u32>) -> Outcome {
    Outcome { answer: moves.unwrap_or(0).into(), detail: Vec::new() }
}
