//! Zeroed memory for planes of bits.

/// The tiles of the widest board that is one strip, with its margins.
const SMALL: usize = 88;

/// A vector load that straddles two cache lines costs double.
const LINE: usize = 64;

const HUGE_PAGE: usize = 2 << 20;

/// Room for so many planes, each with a word for every tile.
///
/// A small board is solved in less time than a few allocations take, so its
/// planes are on the stack. A large one's come zeroed from the system, and
/// cost nothing until they are touched.
#[repr(C, align(64))]
pub(crate) struct Memory<const PLANES: usize> {
    stack: [[u64; SMALL]; PLANES],
    heap: Vec<u64>,
}

impl<const PLANES: usize> Memory<PLANES> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { stack: [[0; SMALL]; PLANES], heap: Vec::new() }
    }

    /// All the planes' words, from a cache line or a huge page on. Ask only
    /// once.
    #[inline]
    pub fn words(&mut self, tiles: usize) -> &mut [u64] {
        let words = PLANES * tiles;
        if tiles <= SMALL {
            return &mut self.stack.as_flattened_mut()[..words];
        }
        let is_huge = words * size_of::<u64>() > HUGE_PAGE / 2;
        let alignment = if is_huge { HUGE_PAGE } else { LINE };
        self.heap = vec![0; words + 2 * alignment / size_of::<u64>()];
        let skipped = self.heap.as_ptr().addr().wrapping_neg() % alignment;
        let aligned = &mut self.heap[skipped / size_of::<u64>()..];
        #[cfg(target_os = "linux")]
        if is_huge {
            prefer_huge_pages(aligned);
        }
        &mut aligned[..words]
    }
}

/// The first touch of each small page costs more than filling it does.
#[cfg(target_os = "linux")]
fn prefer_huge_pages(aligned: &mut [u64]) {
    let bytes = size_of_val(aligned) / HUGE_PAGE * HUGE_PAGE;
    #[allow(unsafe_code, reason = "a call to the system")]
    // SAFETY: the range lies within `aligned`, and the advice changes none of
    // its contents.
    unsafe {
        libc::madvise(aligned.as_mut_ptr().cast(), bytes, libc::MADV_HUGEPAGE)
    };
}
