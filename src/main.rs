//! The `crazy-arduino` program.

fn main() -> std::process::ExitCode {
    crazy_arduino::run()
}
