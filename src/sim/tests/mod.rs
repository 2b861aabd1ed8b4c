//! Tests of the systems. They play through a `Simulation`, as the commands do.

mod parts;
mod properties;
mod rules;
mod schedule;
