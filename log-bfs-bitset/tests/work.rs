//! A trick that stops working changes no answer, so the work is counted too.
//!
//! The counts are exact and the same on every machine. A change that lowers
//! one is good news: write the new count here.

use log_bfs_bitset::adaptive::Adaptive;
use log_bfs_bitset::beeline::Beeline;
use log_bfs_bitset::corridor::Corridor;
use log_bfs_bitset::detour::Detour;
use log_bfs_bitset::meet::Meet;
use log_bfs_bitset::wavefront::Wavefront;
use problems::log::{Pose, Probe, Shape, Solver, random_boards};

/// Counts steps, whether a layer, a leap, a block or a row, and what waits.
#[derive(Default)]
struct Work([usize; 2]);

impl Probe for Work {
    fn draws(&self) -> bool {
        false
    }

    fn visit_all(
        &mut self,
        _: impl Iterator<Item = (Pose, u32)>,
        waiting: usize,
    ) {
        self.0 = [self.0[0] + 1, self.0[1] + waiting];
    }
}

fn work<S: Solver>() -> [usize; 2] {
    let mut work = Work::default();
    for size in [12, 50, 64, 130] {
        let shapes = Shape::ALL.iter().map(|it| it.board(size, 1).unwrap());
        let boards = shapes.chain(random_boards(size..=size, 19, 1).take(6));
        for board in boards.flat_map(|board| board.symmetries()) {
            S::solve(&board, &mut work);
        }
    }
    work.0
}

#[test]
fn each_tuned_variant_does_the_work_that_it_is_known_to() {
    let counts = [
        ("corridor", work::<Corridor>()),
        ("wavefront", work::<Wavefront>()),
        ("meet", work::<Meet>()),
        ("detour", work::<Detour>()),
        ("beeline", work::<Beeline>()),
        ("adaptive", work::<Adaptive>()),
    ];
    assert_eq!(
        counts,
        [
            ("corridor", [160_836, 2_929_484]),
            ("wavefront", [1_338_077, 9_964_151]),
            ("meet", [1_268_662, 8_666_604]),
            ("detour", [422_420, 9_258_921]),
            ("beeline", [418_352, 8_721_309]),
            ("adaptive", [252_608, 4_902_993])
        ]
    );
}
