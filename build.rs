//! `include_dir!` does not tell Cargo of its files, so a new level or language would not be built in.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
