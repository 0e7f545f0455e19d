//! House rules: the editor, saved sets and files.

mod adjusting;
mod editor;
mod own_rules;
mod rules_files;
