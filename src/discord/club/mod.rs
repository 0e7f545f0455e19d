//! What a server keeps between games: its rules and its results.

use std::sync::Arc;

use serenity::all::FullEvent;

use super::{
    Bot, Command,
    ask::Ask,
    ids::UnknownId,
    reply::{Outcome, Problem},
};
use crate::{
    engine::rules::presets,
    host::{Caller, Opening},
};

pub(super) fn commands() -> Vec<Command> {
    Vec::new()
}

/// `rest` is what follows the prefix of an `Id::Club`.
pub(super) async fn press(_: &Bot, _: &Ask, _rest: &str, _values: &[String]) -> Outcome {
    Err(Problem::said(UnknownId))
}

pub(super) async fn on_event(_: &Arc<Bot>, _: &FullEvent) {}

pub(super) async fn keep_house(_: Arc<Bot>) {}

/// A table with the rules of this name, or with the server's usual ones.
pub(super) async fn opening(bot: &Bot, _: &Caller, name: Option<&str>) -> Result<Opening, Problem> {
    let presets = presets()
        .iter()
        .map(|(name, rules)| (*name, Some(*name), rules));
    let shelf = bot
        .shelf
        .iter()
        .map(|(name, file)| (name.as_str(), file.base, &file.rules));
    let is_meant = |known: &str| name.is_none_or(|name| name.trim().eq_ignore_ascii_case(known));
    let found = presets.chain(shelf).find(|(known, ..)| is_meant(known));
    let (_, base, rules) = found.ok_or(Problem::said(
        "I know no rules of that name. Choose from the list.",
    ))?;
    Ok(Opening {
        base: base.map(String::from),
        ..Opening::new(rules.clone())
    })
}

/// Labels and values for the `rules` option.
pub(super) async fn suggest_rules(_: &Bot, _: &Caller, typed: &str) -> Vec<(String, String)> {
    let matching = presets().iter().filter(|(name, _)| name.contains(typed));
    matching
        .map(|(name, rules)| (rules.name.clone(), name.to_string()))
        .collect()
}
