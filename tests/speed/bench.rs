//! `cargo bench`: the real window beside two native games. `docs/speed.md` explains the method.
#![cfg(test)]

#[cfg(target_os = "linux")]
#[path = "../desktop/mod.rs"]
mod desktop;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
mod saves;

fn main() {
    #[cfg(target_os = "linux")]
    measure::report();
    #[cfg(not(target_os = "linux"))]
    eprintln!("The benchmark needs Linux and X11.");
}
