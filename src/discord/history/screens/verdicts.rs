//! Why a game counts for less than its score would suggest.

use crate::{
    host::{Forfeit, Table, Verdict},
    render::names::escape,
};

pub const UNRATED: &str = "This game is not rated, since its cards may have been shown between the backup and the restore.";

/// A line for each player whose result the score did not decide alone.
pub fn verdicts(table: &Table) -> String {
    let line = |(seat, verdict): (usize, Option<Verdict>)| {
        let verdict = verdict?;
        let why = match verdict.forfeit {
            Some(Forfeit::Conceded) => "stopped the game",
            Some(Forfeit::Left) => "left",
            Some(Forfeit::Removed) => "was replaced",
            Some(Forfeit::NeverMoved) => "played no turn",
            Some(Forfeit::Absent) => "missed most of their turns",
            Some(Forfeit::Interfered) => "took an opponent's seat or time",
            None if table.has_quit_behind(seat) => "ended the game while behind",
            None => return None,
        };
        let result = if verdict.won.is_some() {
            "a loss"
        } else {
            "no result"
        };
        Some(format!(
            "**{}** {why}: {result}.",
            escape(table.dealt_name(seat)?)
        ))
    };
    let lines = table.verdicts().into_iter().enumerate().filter_map(line);
    let unrated = table.has_lost_its_rating().then(|| UNRATED.into());
    Vec::from_iter(lines.chain(unrated)).join("\n")
}
