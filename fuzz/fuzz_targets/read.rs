//! Feeds any bytes to the one reader that every command uses.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| crazy_arduino::internals::check_reader(bytes));
