//! Computer players, the suggestions that people get, and the terminal's commands.

mod audit;
mod blunders;
mod exact;
mod games;
mod habits;
mod luck;
mod reasons;
mod review;
mod star;
mod strength;
mod terminal;

/// Unoptimised, `expert`'s whole effort is too slow for more than a few turns.
pub fn effort() -> handfoot::players::Effort {
    match crate::engine::properties::scale() {
        1 => handfoot::players::Effort(60),
        _ => handfoot::players::Effort::FULL,
    }
}
