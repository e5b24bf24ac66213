//! The build script. It gives the programs their icon and version on Windows.

const ICON: &str = "assets/bridge-crossing.ico";

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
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
