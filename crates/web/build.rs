//! Rebuilds the crate when the embedded folder changes, which `include_dir` cannot ask for itself.

fn main() {
    // The site has these as files of its own, so its engine need not be built again for them.
    let is_engine = std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    println!("cargo::rerun-if-changed={}", if is_engine { "build.rs" } else { "assets" });
}
