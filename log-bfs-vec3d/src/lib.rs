//! Moving a log by breadth-first search over 3D arrays.

pub mod vec3d;
pub mod vec3d_dist;
