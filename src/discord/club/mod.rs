//! What a server keeps between games: its rules and its results.

mod catalogue;
mod forgetting;
mod house_rules;
mod housekeeping;
mod stats;

pub(super) use self::{
    catalogue::{opening, suggest_rules},
    housekeeping::{keep_house, on_event},
};
use super::{
    Bot, Command,
    ask::Ask,
    ids::UnknownId,
    reply::{Outcome, Problem},
};

pub(super) fn commands() -> Vec<Command> {
    vec![
        house_rules::houserules(),
        stats::stats(),
        stats::leaderboard(),
        forgetting::forget_me(),
    ]
}

/// `rest` is what follows the prefix of an `Id::Club`.
pub(super) async fn press(bot: &Bot, ask: &Ask, rest: &str, values: &[String]) -> Outcome {
    let value = values.first().map_or("", String::as_str);
    match rest.split_once(':').unwrap_or((rest, "")) {
        (house_rules::WORD, step) => house_rules::press(bot, ask, step, value).await,
        (stats::WORD, page) if let Ok(page) = page.parse() => stats::turn_to(bot, ask, page).await,
        (forgetting::WORD, "") => forgetting::confirm(bot, ask).await,
        _ => Err(Problem::said(UnknownId)),
    }
}
