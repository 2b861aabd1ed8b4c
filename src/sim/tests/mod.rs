mod properties;
mod rules;
mod schedule;
