//! # One move, without the moves before it
//!
//! A call for n disks makes its own move at number 2^(n−1). An earlier move
//! is in its first call and a later one in its second, so the bits of the
//! number, from the top, spell the way down the call tree.

use num_bigint::BigUint;
use problems::hanoi::{Call, Move, Tower};

/// Move number `k`, counted from 1, if the solution has that many. O(N).
pub fn kth_move(tower: Tower, k: &BigUint) -> Option<Move> {
    if k.bits() > u64::from(tower.disks()) {
        return None;
    }
    let lowest_bit = k.trailing_zeros()?;
    let mut call = Call::first(tower.disks());
    loop {
        let (before, step, after) = call.split()?;
        let bit = u64::from(call.n - 1);
        if bit == lowest_bit {
            return Some(step);
        }
        call = if k.bit(bit) { after } else { before };
    }
}

#[test]
fn finds_each_move_of_the_shortest_solution_and_no_other() {
    for disks in 0..=10 {
        let tower = Tower::new(disks).unwrap();
        let nth = |k: u32| kth_move(tower, &k.into());
        assert!(problems::hanoi::shortest(disks).eq((1..).map_while(nth)));
        assert_eq!((nth(0), nth((1 << disks) + 1)), (None, None));
    }
}
