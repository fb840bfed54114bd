//! Moving a log by breadth-first search over 3D arrays.

mod vec3d;
mod vec3d_dist;

pub use vec3d::Vec3d;
pub use vec3d_dist::Vec3dDist;
