//! A pad's names and changes in words.

use crate::{
    engine::{
        PublicView,
        pad::{Edit, Sheet},
        text::{count, listed},
    },
    host::pad::Pad,
    render::{Look, Scene, names::escape, text::Style},
};

pub fn title(pad: &Pad) -> String {
    format!("**{}**", escape(pad.name()))
}

/// As people typed them, for a label.
pub fn side_label(pad: &Pad, side: usize) -> String {
    let players = pad.players().iter().skip(side).step_by(pad.sheet().sides());
    listed(players.map(|it| &it.name), "&")
}

pub fn side_name(pad: &Pad, side: usize) -> String {
    format!("**{}**", escape(&side_label(pad, side)))
}

pub fn scene<'a>(pad: &'a Pad, names: &'a [String], view: &'a PublicView, look: Look) -> Scene<'a> {
    Scene {
        title: pad.name(),
        names,
        table: view,
        winners: None,
        look,
    }
}

pub fn escaped_names(pad: &Pad) -> Vec<String> {
    pad.players().iter().map(|it| escape(&it.name)).collect()
}

/// `**North & South** 4,520, **East & West** 3,980`.
pub fn totals_in_words(pad: &Pad) -> String {
    let totals = pad.view().totals().into_iter().enumerate();
    let side =
        |(side, total)| format!("{} {}", side_name(pad, side), Style::Markdown.points(total));
    Vec::from_iter(totals.map(side)).join(", ")
}

/// The scores that differ between two sheets: `**North** 1,250 (was 1,200)`.
pub fn differences(pad: &Pad, edit: &Edit, [before, after]: [&Sheet; 2]) -> String {
    let rules = pad.rules();
    let score = |sheet: &Sheet, side: usize| match *edit {
        Edit::Count {
            round: Some(round), ..
        }
        | Edit::Ending(round, _) => {
            let has_lines = sheet.round(round).counts[side].lines().next().is_some();
            has_lines.then(|| sheet.score(round, rules).sides[side].total())
        }
        _ => (sheet.rounds_scored(rules) > 0).then(|| sheet.view(rules).totals()[side]),
    };
    let line = |side| {
        let (old, new) = (score(before, side), score(after, side));
        let new = new
            .filter(|_| new != old)
            .map(|it| Style::Markdown.points(it))?;
        let old = old.map(|old| format!(" (was {})", Style::Markdown.points(old)));
        Some(format!(
            "{} {new}{}",
            side_name(pad, side),
            old.unwrap_or_default()
        ))
    };
    Vec::from_iter((0..before.sides()).filter_map(line)).join(", ")
}

/// A change that has yet to be made, to follow "to".
pub fn deed(pad: &Pad, edit: &Edit) -> String {
    let (title, sheet) = (title(pad), pad.sheet());
    let what = match *edit {
        Edit::Count { round, .. } => format!("correct round {} of {title}", round.unwrap_or(0) + 1),
        Edit::Ending(round, _) => format!("correct who went out of round {} of {title}", round + 1),
        Edit::Totals(_) => format!("correct the final scores of {title}"),
        Edit::End => {
            let rounds = count(sheet.rounds_scored(pad.rules()), "round");
            format!("end {title} after {rounds}")
        }
        Edit::Reopen => format!("carry on with {title}"),
    };
    let after = sheet.after(edit, pad.rules()).ok();
    match after.map(|(after, _)| differences(pad, edit, [sheet, &after])) {
        Some(scores) if !scores.is_empty() => format!("{what}: {scores}"),
        _ => what,
    }
}
