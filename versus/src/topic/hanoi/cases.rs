//! There are so few towers that every one is a case.

use problems::hanoi::{Hanoi, Tower};

use crate::topic::Cases;

impl Cases for Hanoi {
    fn weight(tower: &Tower) -> (usize, usize) {
        (tower.disks() as usize, 0)
    }

    fn designed(_seed: u64) -> Vec<Tower> {
        (1..=100).filter_map(Tower::new).collect()
    }

    fn smaller(tower: &Tower) -> impl Iterator<Item = Tower> + Send {
        (1..tower.disks()).filter_map(Tower::new)
    }
}
