//! The solution that the variants are checked against.
//!
//! It shares no idea with them. It plays on real pegs by an old rule: every
//! other move takes the smallest disk one peg round a circle, and in between
//! only one move is legal that leaves it alone.

use super::{Move, Peg, Pegs, Tower};

/// The moves of the shortest solution, of which there is exactly one.
pub fn shortest(disks: u32) -> impl Iterator<Item = Move> {
    let mut circle = Peg::ALL;
    if disks % 2 == 1 {
        circle.swap(1, 2);
    }
    let mut pegs = Pegs::tower(disks, Peg::One);
    let mut smallest_next = false;
    std::iter::from_fn(move || {
        smallest_next = !smallest_next;
        let [smallest, ahead, behind] = circle;
        if smallest_next {
            circle.rotate_left(1);
            pegs.play(smallest, ahead).ok()
        } else {
            // When neither way is legal, both pegs are empty: it is over.
            pegs.play(ahead, behind).or_else(|_| pegs.play(behind, ahead)).ok()
        }
    })
}

pub(super) fn output(tower: Tower) -> String {
    let mut text = format!("{}\n", tower.move_count());
    if tower.disks() <= Tower::MAX_PRINTED {
        let bytes = shortest(tower.disks()).flat_map(Move::line);
        text.extend(bytes.map(char::from));
    }
    text
}
