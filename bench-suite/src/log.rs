//! The log's workloads.

use std::hint::black_box;

use problems::Entry;
use problems::log::{Board, Log, Shape, shortest};

use crate::{Contest, Counts, Job, Outcome, TooLarge, Workload};

/// `versus gen` makes the same boards with this seed, which is its default.
const SEED: u64 = 1;

/// The shapes that are measured at N = 500 as well as at the judge's 50.
const LARGE: [Shape; 6] = [
    Shape::Open,
    Shape::Scatter,
    Shape::Rooms,
    Shape::Wall,
    Shape::Snake,
    Shape::Blocked,
];

impl Contest for Log {
    type Work = Board;

    fn workloads() -> Vec<Workload<Self>> {
        let small = Shape::ALL.iter().map(|&shape| (shape, 50));
        let large = LARGE.map(|shape| (shape, 500));
        let workloads = small.chain(large).map(|(shape, size)| Workload {
            name: format!("{}-{size}", shape.name()),
            work: shape.board(size, SEED).expect("both sizes are legal"),
        });
        workloads.collect()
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

    fn counts(entry: &Entry<Self>, board: &Board) -> Counts {
        let (mut reached, mut peak) = (0, 0);
        entry.watch(board, |visit| {
            reached += 1;
            peak = peak.max(visit.waiting as u64);
        });
        [("states_reached", reached), ("queue_peak", peak)]
    }
}

fn outcome(moves: Option<u32>) -> Outcome {
    Outcome { answer: moves.unwrap_or(0).into(), detail: Vec::new() }
}
