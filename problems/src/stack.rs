//! Measuring the stack.

use std::hint::black_box;

/// Tells how far the stack has grown, by the address of a local variable.
#[derive(Clone, Copy, Debug)]
pub struct StackGauge(usize);

impl StackGauge {
    /// Marks the top of the stack as it is now.
    #[inline(never)]
    pub fn here() -> Self {
        let local = 0u8;
        Self(std::ptr::from_ref(black_box(&local)).addr())
    }

    /// The bytes of the frames that have been entered since.
    pub fn depth(self) -> usize {
        self.0.abs_diff(Self::here().0)
    }
}
