//! `include_dir!` does not tell Cargo what it read, so a new or changed level would go unnoticed.

fn main() {
    println!("cargo::rerun-if-changed=assets/levels");
}
