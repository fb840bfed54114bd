//! The one list of variants.
//!
//! A variant listed here is tested, benchmarked, compared and shown. Each
//! list goes from the most readable variant to the most tuned.

use problems::hanoi::Hanoi;
use problems::log::Log;
use problems::{Entry, Problem};

impl Roster for Hanoi {
    const DEFAULT: &str = "blocks";
    const VARIANTS: &[Entry<Self>] = &[
        Entry::<Self>::of::<hanoi_recursive::recursive::Recursive>(),
        Entry::<Self>::of::<hanoi_iterative::iterative::Iterative>(),
        Entry::<Self>::of::<hanoi_iterative::inorder::Inorder>(),
        Entry::<Self>::of::<hanoi_iterative::binary::Binary>(),
        Entry::<Self>::of::<hanoi_recursive::blocks::Blocks>(),
    ];
    const PITFALLS: &[Entry<Self>] = pitfalls::HANOI;
}

impl Roster for Log {
    const DEFAULT: &str = "adaptive";
    const VARIANTS: &[Entry<Self>] = &[
        Entry::<Self>::of::<log_bfs_vec3d::vec3d::Vec3d>(),
        Entry::<Self>::of::<log_bfs_vec3d::vec3d_dist::Vec3dDist>(),
        Entry::<Self>::of::<log_bfs_bitset::bitset::Bitset>(),
        Entry::<Self>::of::<log_bfs_bitset::masks::Masks>(),
        Entry::<Self>::of::<log_bfs_bitset::corridor::Corridor>(),
        Entry::<Self>::of::<log_bfs_bitset::rows::Rows>(),
        Entry::<Self>::of::<log_bfs_bitset::wavefront::Wavefront>(),
        Entry::<Self>::of::<log_bfs_bitset::meet::Meet>(),
        Entry::<Self>::of::<log_bfs_bitset::detour::Detour>(),
        Entry::<Self>::of::<log_bfs_bitset::beeline::Beeline>(),
        Entry::<Self>::of::<log_bfs_bitset::adaptive::Adaptive>(),
    ];
    const PITFALLS: &[Entry<Self>] = pitfalls::LOG;
}

/// A problem's variants.
pub trait Roster: Problem {
    /// The name of the variant to use when none is asked for.
    const DEFAULT: &'static str;

    /// The correct variants.
    const VARIANTS: &'static [Entry<Self>];

    /// The deliberately wrong variants, which are never ranked.
    const PITFALLS: &'static [Entry<Self>];

    /// Every entry.
    fn entries() -> impl Iterator<Item = &'static Entry<Self>> {
        Self::VARIANTS.iter().chain(Self::PITFALLS)
    }

    /// The entry called `name`.
    fn find(name: &str) -> Option<&'static Entry<Self>> {
        Self::entries().find(|entry| entry.about.name == name)
    }
}
