//! Measuring a straight passage, and going down it.

use problems::log::Move;

use crate::ground::{Ground, State, Tile};

/// How far `from` slides, up to `most`, before it could leave its line. No
/// other slide may be open to `from` itself.
#[inline]
pub(super) fn clear_run(
    ground: &Ground,
    from: State,
    way: Move,
    most: usize,
) -> usize {
    match way {
        Move::Left | Move::Right => along_row(ground, from, way).min(most),
        _ => along_column(ground, from, way, most),
    }
}

fn along_row(ground: &Ground, from: State, way: Move) -> usize {
    let (open, tile, side) = (&*ground.open, from.tile(), from.side());
    let turns = ground.turn[tile] & open[tile][side ^ 1];
    let exits = open[tile - 1][side] | open[tile + 1][side] | turns;
    let (lane, column) = (open[tile][side], from.column());
    let (free, walled) = if way == Move::Right {
        (
            (lane >> column >> 1).trailing_ones(),
            (exits >> column).trailing_zeros(),
        )
    } else {
        let rest = 63 - column;
        ((lane << rest << 1).leading_ones(), (exits << rest).leading_zeros())
    };
    free.min(walled) as usize
}

fn along_column(ground: &Ground, from: State, way: Move, most: usize) -> usize {
    let (open, tile, side, bit) =
        (&*ground.open, from.tile(), from.side(), from.bit());
    if ground.turn[tile] & bit != 0 && from.turned().is_in(open) {
        return 0;
    }
    // Any room to turn ends the run, which is safe and saves a look.
    let walls = bit << 1 | bit >> 1;
    let stops = |(open, turn): (&Tile, &u64)| {
        (open[side] ^ bit) & (bit | walls) | turn & bit != 0
    };
    let mut length = match way {
        Move::Up => {
            let rows = tile.saturating_sub(most)..tile;
            open[rows.clone()]
                .iter()
                .zip(&ground.turn[rows])
                .rev()
                .position(stops)
        }
        _ => {
            let rows = tile + 1..open.len().min(tile + 1 + most);
            open[rows.clone()].iter().zip(&ground.turn[rows]).position(stops)
        }
    }
    .unwrap_or(most);

    // At a strip's edge, one of the walls is in the next strip.
    if ground.is_wide() && walls.is_power_of_two() {
        let has_exit = |&slides: &usize| {
            let [.., left, right] =
                after(from, way, slides).slides(ground.height);
            left.is_in(open) || right.is_in(open)
        };
        length = (1..=length).find(has_exit).map_or(length, |exit| exit - 1);
    }
    // The pose with the exit can still be landed on.
    length
        + usize::from(length < most && after(from, way, length + 1).is_in(open))
}

/// Marks the poses that a leap passes over, and returns where it lands.
#[inline]
pub(super) fn pass(
    open: &mut [Tile],
    from: State,
    way: Move,
    length: usize,
) -> State {
    let to = after(from, way, length);
    let (first, last) = (from.min(to), from.max(to));
    if first.tile() == last.tile() {
        open[from.tile()][from.side()] &= !(last.bit() - (first.bit() << 1));
    } else {
        for passed in &mut open[first.tile() + 1..last.tile()] {
            passed[from.side()] ^= from.bit();
        }
    }
    to
}

/// Where some slides lead, within a strip.
fn after(from: State, way: Move, slides: usize) -> State {
    let (tile, side, column) = (from.tile(), from.side(), from.column());
    match way {
        Move::Up => State::new(tile - slides, side, column),
        Move::Down => State::new(tile + slides, side, column),
        Move::Left => State::new(tile, side, column - slides as u32),
        _ => State::new(tile, side, column + slides as u32),
    }
}

#[cfg(test)]
mod tests {
    use problems::log::{Shape, random_boards};

    use super::*;

    /// The same run, a cell at a time.
    fn walk(ground: &Ground, from: State, way: Move, most: usize) -> usize {
        let along_row = matches!(way, Move::Left | Move::Right);
        let (mut at, mut length) = (from, 0);
        loop {
            let slides = at.slides(ground.height);
            let sides = if along_row { &slides[..2] } else { &slides[2..] };
            let turns = ground.turn[at.tile()] & at.bit() != 0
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
            Ground::with(&board, |ground| {
                let tiles = ground.open.iter().enumerate();
                let states = tiles.flat_map(|(at, &it)| State::all_in(at, it));
                let some: Vec<_> = states.step_by(7).collect();
                for (count, from) in some.into_iter().enumerate() {
                    // Closing the other ways also leaves the ground half visited.
                    let (way, most) = (Move::SLIDES[count % 4], 1 + count % 37);
                    let mut others = from.slides(ground.height);
                    others[way as usize] = from;
                    others.iter().for_each(|it| _ = it.claim(ground.open));
                    let right = walk(ground, from, way, most);
                    assert_eq!(clear_run(ground, from, way, most), right);
                }
            });
        }
    }
}
