//! The choice of vector instructions.

use fearless_simd::{Level, Simd};

/// A set of vector instructions that this processor has. All of them draw the same pixels.
#[derive(Clone, Copy, Debug)]
pub struct SimdLevel {
    name: &'static str,
    pub(crate) level: Level,
}

impl SimdLevel {
    /// Every level that this processor runs, slowest first. A new canvas uses the last.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        let levels = cfg_select! {
            any(target_arch = "x86", target_arch = "x86_64") => [
                ("sse2", best.as_sse2().map(Simd::level)),
                ("sse4.2", best.as_sse4_2().map(Simd::level)),
                ("avx2", best.as_avx2().map(Simd::level)),
                ("avx512", best.as_avx512().map(Simd::level)),
            ],
            target_arch = "aarch64" => [("neon", best.as_neon().map(Simd::level))],
            _ => [(
                if best.is_fallback() { "scalar" } else { "simd128" },
                Some(fearless_simd::dispatch!(best, simd => simd.level())),
            )],
        };
        levels.into_iter().filter_map(|(name, level)| Some(Self { name, level: level? })).collect()
    }

    /// A short name, such as `avx2` or `neon`.
    pub fn name(self) -> &'static str {
        self.name
    }
}
