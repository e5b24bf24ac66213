//! The landscape. From the furthest layer to the nearest, it is the sky, the mountains, the gorge
//! and the banks.
//!
//! Without a graphics card every painted pixel costs CPU time, so each large layer stops where the
//! next one begins.

pub(super) mod banks;
pub(super) mod gorge;
pub(super) mod mountains;
pub(super) mod sky;
