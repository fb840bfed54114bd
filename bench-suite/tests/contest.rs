//! The roster's cards, the check before timing, and the exact measures.

use std::collections::HashSet;
use std::time::Duration;

use bench_suite::{
    Contest, HeapMeter, Measurement, Pool, Roster, Workload, log_pool,
};
use problems::hanoi::{Hanoi, Tower};
use problems::log::{self, Board, Log, Probe, Shape};
use problems::{About, Entry, Variant};

#[global_allocator]
static HEAP: HeapMeter = HeapMeter;

fn measure<P: Contest>(name: &str, input: P::Input) -> Measurement {
    let work = P::work(input).unwrap();
    let workload = Workload::<P> { name: String::new(), work };
    let entries = [P::find(name).unwrap()];
    Pool::from(workload).measure(&entries, Duration::ZERO).unwrap().remove(0)
}

#[test]
fn every_variant_has_its_own_name_and_opens_by_teaching() {
    let hanoi = Hanoi::VARIANTS.iter().map(|entry| entry.about);
    let mut names = HashSet::new();
    for about in hanoi.chain(Log::VARIANTS.iter().map(|entry| entry.about)) {
        let About { name, source, .. } = about;
        assert!(names.insert(name), "two variants are called {name}");
        assert!(source.text.contains(&format!("name: {name:?}")), "{name}");
        for line in ["//! # ", "//! - Time: ", "//! - Space: ", "//! - Wins "] {
            assert!(source.text.contains(line), "{name} lacks {line:?}");
        }
        let widest =
            source.text.lines().filter(|line| line.chars().count() > 80);
        assert_eq!(widest.collect::<Vec<_>>(), [""; 0], "{name}");
    }
}

#[test]
fn a_disagreement_names_the_variant_and_the_input() {
    struct Guess;
    impl Variant for Guess {
        const ABOUT: About =
            About { name: "guess", ..log_bfs_vec3d::vec3d::Vec3d::ABOUT };
    }
    impl log::Solver for Guess {
        fn solve(_: &Board, _: &mut impl Probe) -> Option<u32> {
            Some(1)
        }
    }
    let guess = Entry::<Log>::of::<Guess>();
    let error = Pool::from(Log::workloads().remove(0))
        .measure(&[&guess], Duration::ZERO);
    assert_eq!(
        error.unwrap_err().to_string(),
        "guess disagrees with the reference on open-50: it answers 1, not 97"
    );
}

#[test]
fn all_the_stacks_make_the_same_calls_and_no_allocation() {
    for name in ["recursive", "iterative", "inorder"] {
        let measured = measure::<Hanoi>(name, Tower::new(10).unwrap());
        assert_eq!(measured.counts, [("calls", 1023), ("stack_depth", 10)]);
        let entry = Hanoi::find(name).unwrap();
        let tallest = || _ = entry.write_moves(64, &mut &mut [0; 64][..]);
        assert_eq!(HeapMeter::peak(tallest), Some(0));
    }
}

#[test]
fn blocks_makes_each_block_only_once() {
    let measured = measure::<Hanoi>("blocks", Tower::new(20).unwrap());
    assert!(measured.peak_heap_bytes.unwrap() < 25 << 10);
    // 1,023 calls of h, and a few for each size of block.
    assert!((1023..1100).contains(&measured.counts[0].1));

    // One disk is a call with two empty calls inside it.
    let least = measure::<Hanoi>("blocks", Tower::new(1).unwrap());
    assert_eq!(least.counts, [("calls", 3), ("stack_depth", 2)]);
}

#[test]
fn the_tuned_masks_take_about_half_a_byte_for_each_cell() {
    let measured =
        measure::<Log>("corridor", Shape::Snake.board(500, 1).unwrap());
    assert!(measured.peak_heap_bytes.unwrap() < 500 * 500 * 55 / 100);
}

#[test]
fn a_small_boards_tuned_masks_count_though_they_are_on_the_stack() {
    let footprint = |name| {
        measure::<Log>(name, Shape::Wall.board(50, 1).unwrap()).footprint
    };
    assert!(footprint("corridor").peak_stack_bytes > 50 * 3 * 8);
    let units = ["masks", "wavefront", "detour"]
        .map(|it| footprint(it).queue_unit.unwrap().en);
    assert_eq!(units, ["poses", "blocks", "tiles"]);
}

#[test]
fn a_pool_is_checked_whole_and_counted_for_one_board() {
    let pool = log_pool(8, 10, 30);
    let measured =
        pool.measure(&[&Log::VARIANTS[0]], Duration::ZERO).unwrap().remove(0);
    let answers = pool.works.iter().flat_map(log::shortest);
    assert_eq!(measured.answer, answers.map(u64::from).sum::<u64>());
    assert!((1..=2 * 8 * 8).contains(&measured.counts[0].1));
}

#[test]
fn the_bit_set_takes_an_eighth_of_the_memory() {
    // In a corridor the queue stays tiny, so the heap is the visited set.
    let heap = |name| {
        let snake = Shape::Snake.board(50, 1).unwrap();
        measure::<Log>(name, snake).peak_heap_bytes.unwrap()
    };
    assert!(heap("bitset") >= 50 * 50 * 2 / 8);
    assert!(heap("bitset") * 8 <= heap("vec3d"));
}

#[test]
fn a_blocked_search_counts_every_pose_on_its_side_of_the_fence() {
    let measured = measure::<Log>("vec3d", Shape::Blocked.board(8, 1).unwrap());
    assert_eq!(measured.answer, 0);
    assert_eq!(measured.counts[0], ("states_reached", 6 * 6 + 4 * 8));
}
