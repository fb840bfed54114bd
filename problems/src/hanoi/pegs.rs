//! Three pegs that enforce the rules.

use super::{Call, Move, Peg};

/// Which disks are on which peg.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pegs([Vec<u32>; 3]);

/// Why a move is against the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// There is no disk to lift.
    #[error("peg {0} is empty")]
    Empty(Peg),
    /// The disk would go back where it was.
    #[error("the disk stays on peg {0}")]
    SamePeg(Peg),
    /// The first disk would rest on the second, which is smaller.
    #[error("disk {0} would rest on disk {1}")]
    OnSmaller(u32, u32),
}

impl Pegs {
    /// A whole tower on one peg.
    pub fn tower(disks: u32, peg: Peg) -> Self {
        let mut pegs = Self(Default::default());
        pegs.0[peg as usize].extend((1..=disks).rev());
        pegs
    }

    /// The disks on `peg`, from the bottom up.
    pub fn on(&self, peg: Peg) -> &[u32] {
        &self.0[peg as usize]
    }

    /// Does at once what `call` does in 2^n − 1 moves.
    ///
    /// # Panics
    ///
    /// If the call's `from` has fewer than its `n` disks.
    pub fn carry(&mut self, Call { n, from, to, .. }: Call) {
        let below = self.on(from).len() - n as usize;
        let disks = self.0[from as usize].split_off(below);
        self.0[to as usize].extend(disks);
    }

    /// Moves the top disk of `from` onto `to`, if the rules allow.
    pub fn play(&mut self, from: Peg, to: Peg) -> Result<Move, IllegalMove> {
        let &disk = self.on(from).last().ok_or(IllegalMove::Empty(from))?;
        match self.on(to).last() {
            _ if from == to => Err(IllegalMove::SamePeg(from)),
            Some(&top) if top < disk => Err(IllegalMove::OnSmaller(disk, top)),
            _ => {
                self.0[from as usize].pop();
                self.0[to as usize].push(disk);
                Ok(Move { disk, from, to })
            }
        }
    }
}
