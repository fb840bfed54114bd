//! The memory that holds a board's cells.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use crate::pages::{HUGE_PAGE, prefault, prefer_huge_pages};

/// A `bool` for each cell. It reads as a slice.
///
/// A `Vec` cannot choose where it starts, so a large board's cells follow some
/// padding, which is never touched. They then fill whole huge pages.
#[derive(Clone)]
pub(super) struct Cells {
    padded: Vec<bool>,
    padding: usize,
}

impl Cells {
    /// None yet, with room for `count`.
    pub fn with_capacity(count: usize) -> Self {
        if count <= HUGE_PAGE / 2 {
            let mut cells = Vec::with_capacity(count);
            prefault(cells.spare_capacity_mut());
            return cells.into();
        }
        let room = count.next_multiple_of(HUGE_PAGE);
        let mut padded = vec![false; HUGE_PAGE + room];
        let padding = padded.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
        prefer_huge_pages(&mut padded[padding..][..room]);
        prefault(&mut padded[padding..][..count]);
        padded.truncate(padding);
        Self { padded, padding }
    }

    /// One cell, with one bounds check where the slice would take two.
    #[inline]
    pub fn at(&self, index: usize) -> bool {
        self.padded[self.padding + index]
    }

    pub fn extend(&mut self, cells: impl IntoIterator<Item = bool>) {
        self.padded.extend(cells);
    }
}

impl From<Vec<bool>> for Cells {
    fn from(cells: Vec<bool>) -> Self {
        Self { padded: cells, padding: 0 }
    }
}

impl Deref for Cells {
    type Target = [bool];

    #[inline]
    fn deref(&self) -> &[bool] {
        &self.padded[self.padding..]
    }
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl Eq for Cells {}

impl Hash for Cells {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (**self).hash(hasher);
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (**self).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_board_starts_on_a_huge_page_and_shows_no_padding() {
        let all = Vec::from_iter((0..HUGE_PAGE).map(|at| at % 3 == 0));
        let mut cells = Cells::with_capacity(all.len());
        cells.extend(all.clone());
        assert_eq!(cells.as_ptr().addr() % HUGE_PAGE, 0);
        assert!(cells == all.into());
    }
}
