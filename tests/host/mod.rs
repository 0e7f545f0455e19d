//! Tables, against real Postgres and a clock that the tests move.

mod away;
mod calls;
mod care;
mod cost;
mod damage;
mod deadlines;
mod decisions;
mod finding;
mod games;
mod going_out;
mod lobby;
mod marks;
mod mending;
mod month;
mod orders;
mod outages;
mod pestering;
mod queue;
mod races;
mod reach;
mod reminders;
mod restoring;
mod savings;
mod seats;
