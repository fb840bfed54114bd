//! Asking the system for memory in large pieces. It is only advice, and only
//! Linux takes it.

/// The size of a huge page.
pub const HUGE_PAGE: usize = 2 << 20;

/// Asks for the whole huge pages within untouched `memory` to be handed out at
/// once. The first touch of each small page costs more than filling it does.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub fn prefer_huge_pages<T>(memory: &mut [T]) {
    #[cfg(target_os = "linux")]
    advise(memory, HUGE_PAGE, libc::MADV_HUGEPAGE);
}

/// Asks for all the pages of `memory`, which is about to be filled, in one
/// call.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub(crate) fn prefault<T>(memory: &mut [T]) {
    // No system has larger small pages than these.
    #[cfg(target_os = "linux")]
    advise(memory, 64 << 10, libc::MADV_POPULATE_WRITE);
}

#[cfg(target_os = "linux")]
fn advise<T>(memory: &mut [T], page: usize, advice: libc::c_int) {
    let start = memory.as_mut_ptr().cast::<u8>();
    let skipped = start.addr().wrapping_neg() % page;
    let pages = size_of_val(memory).saturating_sub(skipped) / page;
    if pages > 0 {
        let first = start.wrapping_add(skipped).cast();
        #[allow(unsafe_code, reason = "a call to the system")]
        // SAFETY: the range lies within `memory`, and neither advice changes
        // any of its contents.
        unsafe {
            libc::madvise(first, pages * page, advice)
        };
    }
}
