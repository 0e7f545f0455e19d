//! What happens at a table, one transaction each.

pub mod when;
