//! Allocator tuning for the window, where a recording keeps replacing snapshots.

/// Makes glibc return each large block to the system as soon as it is freed.
///
/// By default it raises this threshold to 32 MB after the first such block. The evicted snapshots
/// of a dense pattern then stay resident as gaps in the heap, at twice the snapshot budget. Headless
/// commands keep the default, under which the solver's clones need no system calls.
#[allow(unsafe_code, reason = "the standard library cannot configure the system allocator")]
pub fn release_large_blocks_eagerly() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    // SAFETY: `mallopt` takes no pointers, and locks the allocator's state itself.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
    }
}
