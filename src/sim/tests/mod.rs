mod parts;
mod properties;
mod rules;
mod schedule;
