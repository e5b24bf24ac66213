//! The build script. It gives the programs their icon and version on Windows, and lets them start
//! on an older macOS.

const ICON: &str = "assets/bridge-crossing.ico";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "macos") {
        // cpal imports functions of macOS 14.2 for recording, which the game never calls. With a
        // weak link, an older system starts the program without them.
        println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio");
    }
    if std::env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    // The version comes from Cargo.toml.
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Bridge Crossing")
        .set("FileDescription", "Bridge Crossing")
        .set("LegalCopyright", "Copyright (c) 2026 The Bridge Crossing authors")
        .compile()
}
