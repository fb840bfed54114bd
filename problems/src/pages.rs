//! Asking the system for large pages.

/// The size of a huge page.
pub const HUGE_PAGE: usize = 2 << 20;

/// Asks for the whole huge pages within untouched `memory` to be handed out at
/// once. The first touch of each small page costs more than filling it does.
/// It is only advice, and only Linux takes it.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub fn prefer_huge_pages<T>(memory: &mut [T]) {
    #[cfg(target_os = "linux")]
    {
        let start = memory.as_mut_ptr().cast::<u8>();
        let skipped = start.addr().wrapping_neg() % HUGE_PAGE;
        let pages = size_of_val(memory).saturating_sub(skipped) / HUGE_PAGE;
        if pages > 0 {
            let first = start.wrapping_add(skipped).cast();
            #[allow(unsafe_code, reason = "a call to the system")]
            // SAFETY: the range lies within `memory`, and this advice changes
            // none of its contents.
            unsafe {
                libc::madvise(first, pages * HUGE_PAGE, libc::MADV_HUGEPAGE)
            };
        }
    }
}
