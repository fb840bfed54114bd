//! The one list of variants.
//!
//! A variant listed here is tested, benchmarked, compared and shown. Each
//! list is a ladder: from the most readable variant to the most tuned.

use problems::hanoi::Hanoi;
use problems::log::Log;
use problems::{Entry, Problem};

impl Roster for Hanoi {
    const DEFAULT: &str = "blocks";
    const VARIANTS: &[Entry<Self>] = &[
        Entry::<Self>::of::<hanoi_recursive::Recursive>(),
        Entry::<Self>::of::<hanoi_iterative::Iterative>(),
        Entry::<Self>::of::<hanoi_iterative::Binary>(),
        Entry::<Self>::of::<hanoi_recursive::Blocks>(),
    ];
}

impl Roster for Log {
    const DEFAULT: &str = "adaptive";
    const VARIANTS: &[Entry<Self>] = &[
        Entry::<Self>::of::<log_bfs_vec3d::Vec3d>(),
        Entry::<Self>::of::<log_bfs_vec3d::Vec3dDist>(),
        Entry::<Self>::of::<log_bfs_bitset::Bitset>(),
        Entry::<Self>::of::<log_bfs_bitset::Masks>(),
        Entry::<Self>::of::<log_bfs_bitset::Corridor>(),
        Entry::<Self>::of::<log_bfs_bitset::Wavefront>(),
        Entry::<Self>::of::<log_bfs_bitset::Detour>(),
        Entry::<Self>::of::<log_bfs_bitset::Adaptive>(),
    ];
}

/// A problem's variants.
pub trait Roster: Problem {
    /// The name of the variant to use when none is asked for.
    const DEFAULT: &'static str;

    /// The correct variants.
    const VARIANTS: &'static [Entry<Self>];

    /// Every entry.
    fn entries() -> impl Iterator<Item = &'static Entry<Self>> {
        Self::VARIANTS.iter()
    }

    /// The entry called `name`.
    fn find(name: &str) -> Option<&'static Entry<Self>> {
        Self::entries().find(|entry| entry.about.name == name)
    }
}
