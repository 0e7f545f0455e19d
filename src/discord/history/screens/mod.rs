//! The pages of a game that has been played.

mod daily;
mod log;
mod luck;
mod result;
mod review;
mod scores;
mod seeds;
mod turns;
mod verdicts;

pub use self::{
    daily::{lead_in_words, placing},
    log::log,
    luck::luck,
    result::final_scores,
    review::review,
    scores::{round, score_item, scores},
    seeds::{check_button, fingerprint, seed},
    turns::{played_for, player, told},
    verdicts::{UNRATED, verdicts},
};
