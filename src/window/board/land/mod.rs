//! The landscape, from the furthest part to the nearest.
//!
//! Without a graphics card every painted pixel costs CPU time, so each large layer stops where the
//! next one begins.

pub(super) mod banks;
pub(super) mod gorge;
pub(super) mod sky;
