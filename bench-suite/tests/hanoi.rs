//! Conformance: what every correct Hanoi variant in the roster must do.

use std::io;
use std::ops::ControlFlow;

use bench_suite::Roster;
use problems::Problem;
use problems::hanoi::{
    Checksum, Hanoi, Move, Peg, Pegs, Sink, Tower, shortest,
};

#[test]
fn moves_are_legal_and_the_one_shortest_solution() {
    for entry in Hanoi::VARIANTS {
        for disks in 0..=16 {
            let what = format!("{} with {disks} disks", entry.about.name);
            let mut moves = Vec::new();
            assert!(entry.watch(disks, &mut moves).is_continue(), "{what}");

            let mut pegs = Pegs::tower(disks, Peg::One);
            for &step in &moves {
                assert_eq!(pegs.play(step.from, step.to), Ok(step), "{what}");
            }
            assert_eq!(pegs, Pegs::tower(disks, Peg::Three), "{what}");
            assert_eq!(moves.len(), (1 << disks) - 1, "{what}");
            let mut checksum = Checksum::default();
            let _ = moves.iter().try_for_each(|&step| checksum.step(step));
            assert_eq!(entry.checksum(disks), checksum, "{what}");
            assert!(shortest(disks).eq(moves), "{what}");
        }
    }
}

#[test]
fn the_text_is_what_a_judge_expects() {
    for disks in (0..=21).chain([64, 65, 100]) {
        let tower = Tower::new(disks).unwrap();
        let expected = Hanoi::expected(&tower);
        for entry in Hanoi::VARIANTS {
            let mut text = Vec::new();
            entry.answer(&tower, &mut text).unwrap();
            let name = entry.about.name;
            assert!(text == expected.as_bytes(), "{name} with {disks} disks");
        }
    }
}

/// Takes so many moves, and no more.
struct First(usize, Vec<Move>);

impl Sink for First {
    fn step(&mut self, step: Move) -> ControlFlow<()> {
        self.1.push(step);
        if self.1.len() < self.0 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }
}

#[test]
fn a_sink_can_stop_the_tallest_towers_at_any_move() {
    for entry in Hanoi::VARIANTS {
        for (disks, count) in [(64, 1), (64, 2), (63, 4096), (64, 10_001)] {
            let mut sink = First(count, Vec::new());
            assert!(entry.watch(disks, &mut sink).is_break());
            let right = shortest(disks).take(count);
            assert!(right.eq(sink.1), "{}", entry.about.name);
        }
    }
}

#[test]
fn a_failed_write_ends_the_text() {
    for entry in Hanoi::VARIANTS {
        let mut room = vec![0; 400_000];
        let error = entry.write_moves(64, &mut &mut room[..]).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::WriteZero);
        let right = shortest(64).flat_map(Move::line).take(room.len());
        assert!(right.eq(room), "{}", entry.about.name);
    }
}

#[test]
fn the_text_is_written_in_large_pieces() {
    struct Writes(usize);
    impl io::Write for Writes {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0 += 1;
            Ok(bytes.len())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    for entry in Hanoi::VARIANTS {
        let mut writes = Writes(0);
        entry.write_moves(16, &mut writes).unwrap();
        assert!(writes.0 < 100, "{}", entry.about.name);
    }
}
