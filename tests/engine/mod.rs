//! The engine, through its public names, and the commands that read its files.

mod commands;
mod explain;
mod families;
mod fuzz;
mod history;
mod house_rules;
#[cfg(target_os = "linux")]
mod large_lines;
mod live;
mod phrasings;
pub mod played;
pub mod properties;
mod records;
mod rules_files;
mod sheets;
mod shuffle;
mod typed;
