//! The real program while Discord, Postgres and the program itself go wrong.

mod delivery;
mod everything;
mod first_day;
mod operations;
mod outages;
mod pacing;
mod processes;
mod refusals;
mod run;
mod slow_link;
