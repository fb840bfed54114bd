//! The leaps, against plain walking.

use problems::log::{Shape, random_boards};

use super::*;

/// The same run, a cell at a time.
fn walk(ground: &Ground, from: State, way: Move, most: u32) -> u32 {
    let along_row = matches!(way, Move::Left | Move::Right);
    let (mut at, mut length) = (from, 0);
    loop {
        let slides = at.slides(ground.height);
        let sides = if along_row { &slides[..2] } else { &slides[2..] };
        let turns = (ground.turn[at.tile()] & at.bit()) != 0
            && (at.turned().is_in(ground.open) || !along_row && at != from);
        let next = slides[way as usize];
        let ends = length == most
            || !next.is_in(ground.open)
            || along_row && next.tile() != at.tile();
        if ends || turns || sides.iter().any(|it| it.is_in(ground.open)) {
            return length;
        }
        (at, length) = (next, length + 1);
    }
}

#[test]
fn a_run_is_as_long_as_a_walk_finds_it() {
    let snake = Shape::Snake.board(70, 1).unwrap().symmetries();
    for board in snake.chain(random_boards(40..=140, 12, 1).take(30)) {
        let memory = &mut Memory::new();
        let ground = &mut Ground::new(&board, memory);
        ground.open_all();
        let tiles = ground.open.iter().enumerate();
        let states = tiles.flat_map(|(at, &it)| State::all_in(at, it));
        let some: Vec<_> = states.step_by(7).collect();
        for (count, from) in some.into_iter().enumerate() {
            // Closing the other ways also leaves the ground half visited.
            let (way, most) = (Move::SLIDES[count % 4], 1 + count as u32 % 37);
            let mut others = from.slides(ground.height);
            others[way as usize] = from;
            others.iter().for_each(|it| _ = it.claim(ground.open));
            let right = walk(ground, from, way, most);
            let run = match way {
                Move::Up | Move::Down => {
                    column::clear_run(ground, from, way, most)
                }
                _ => clear_row(ground, from, way).min(most),
            };
            assert_eq!(run, right);
        }
    }
}
