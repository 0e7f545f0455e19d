//! What a command or a press in a lobby does.

mod seating;
mod terms;

pub use self::{
    seating::{add_computer, fill, join, leave, open, practice, remove, remove_computer, start},
    terms::{
        ask_for_rules, ask_for_teams, change_terms, set_fast, set_unaided, team_up,
        use_fitting_rules, use_rules,
    },
};
