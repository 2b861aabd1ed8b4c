mod oracle;
mod properties;
mod rules;
mod schedule;
