//! The daily deal, tables without suggestions, and what a finished game says of luck.

mod commands;
mod days;
mod unaided;
