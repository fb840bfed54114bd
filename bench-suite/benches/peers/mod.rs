//! Outside yardsticks: the `pathfinding` crate for the log, and copying one
//! cached block as the limit for Hanoi's text.

use std::collections::BTreeMap;
use std::hint::black_box;

use bench_suite::{Contest, Job, Pool, pass};
use pathfinding::prelude::{astar, bfs};
use problems::hanoi::Hanoi;
use problems::log::{Board, Log, Move, Pose, shortest};

pub trait Peers: Contest {
    /// The yardsticks for some work by name, their answers already checked.
    fn peers(work: &Self::Work) -> Vec<(&'static str, Job<'_>)>;
}

/// Each yardstick's pass over a pool.
pub fn peers<P: Peers>(pool: &Pool<P>) -> Vec<(&'static str, Job<'_>)> {
    let mut passes = BTreeMap::<_, Vec<_>>::new();
    for (name, job) in pool.works.iter().flat_map(P::peers) {
        passes.entry(name).or_default().push(job);
    }
    passes.into_iter().map(|(name, jobs)| (name, pass(jobs))).collect()
}

impl Peers for Hanoi {
    fn peers(work: &Self::Work) -> Vec<(&'static str, Job<'_>)> {
        let block = vec![b'1'; 8 << 10];
        let copy = move || {
            for part in work
                .buffer()
                .iter_mut()
                .flat_map(|it| it.chunks_mut(block.len()))
            {
                part.copy_from_slice(black_box(&block[..part.len()]));
            }
        };
        let has_text = work.buffer().is_some();
        Vec::from_iter(has_text.then(|| ("copy", Box::new(copy) as Job)))
    }
}

impl Peers for Log {
    fn peers(board: &Board) -> Vec<(&'static str, Job<'_>)> {
        let peer = |name, solve: fn(&Board) -> Option<u32>| {
            assert_eq!(solve(board), shortest(board), "{name} on\n{board}");
            let job = move || _ = black_box(solve(black_box(board)));
            (name, Box::new(job) as Job)
        };
        vec![
            peer("pathfinding-bfs", by_bfs),
            peer("pathfinding-astar", by_astar),
        ]
    }
}

fn by_bfs(board: &Board) -> Option<u32> {
    let is_goal = |&pose: &Pose| pose == board.goal();
    let path = bfs(&board.start(), |&pose| moves(board, pose), is_goal)?;
    Some(path.len() as u32 - 1)
}

fn by_astar(board: &Board) -> Option<u32> {
    let goal = board.goal();
    let estimate = |pose: &Pose| {
        let turn = u32::from(pose.orientation != goal.orientation);
        pose.row.abs_diff(goal.row) + pose.column.abs_diff(goal.column) + turn
    };
    let steps = |&pose: &Pose| moves(board, pose).map(|next| (next, 1));
    let (_, cost) = astar(&board.start(), steps, estimate, |&p| p == goal)?;
    Some(cost)
}

/// The legal moves, with no allocation.
fn moves(board: &Board, pose: Pose) -> impl Iterator<Item = Pose> {
    let fits =
        |pose: &Pose| pose.cells().iter().all(|&(r, c)| board.is_free(r, c));
    let can_turn = (-1..2)
        .all(|r| (-1..2).all(|c| board.is_free(pose.row + r, pose.column + c)));
    let slides = Move::SLIDES.map(|slide| pose.after(slide));
    slides
        .into_iter()
        .filter(fits)
        .chain(can_turn.then(|| pose.after(Move::Turn)))
}
