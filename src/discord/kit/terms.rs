//! A table's terms in words: its rules, its deadline, changes to them, and what holds it up.

use jiff::SignedDuration;

use super::{
    message::Message,
    wording::{day_and_time, paragraphs, time_from_now},
};
use crate::{
    engine::{
        Rules,
        rules::{differences, preset},
        text::count,
    },
    host::{Amendment, Pause, RequestError, Table, Term, when::describe},
    render::{explain, names::escape},
};

const MOST_DIFFERENCES: usize = 12;
pub const UNAIDED: &str = "**No suggestions:** nobody gets a star, a hint or autopilot.";
pub const FAST_GAME: &str = "**A fast game:** autopilot plays your routine turns, and calls you only for a decision. The others may guess something when it stops. `/autopilot` switches yours off.";

/// The rules in short.
pub fn rules_in_words(rules: &Rules) -> String {
    let length = match rules.rounds() {
        Some(rounds) => count(rounds, "round"),
        None => format!("played to {} points", rules.target_score),
    };
    let (name, sizes) = (escape(&rules.name), rules.sizes_in_words());
    format!("**{name}**: {sizes} players, {length}.")
}

/// The same, and the deadline.
pub fn terms_in_words(rules: &Rules, allowance: Option<SignedDuration>) -> String {
    let pace = match allowance.map(describe) {
        Some(time) => format!("{time} for a turn, and then the computer plays it."),
        None => "Turns have no deadline.".into(),
    };
    format!("{}\n{pace}\nYour cards come by DM.", rules_in_words(rules))
}

/// How the rules differ from the preset that they were made from, their number of rounds apart.
pub fn differences_from_base(rules: &Rules, base: Option<&str>) -> String {
    let Some(base) = base.and_then(preset) else {
        return String::new();
    };
    let same_length = rules.rounds().filter(|_| base.rounds().is_some());
    let shortened = same_length.map_or(base.clone(), |rounds| base.with_rounds(rounds));
    let changes = differences(&shortened, rules);
    if changes.is_empty() {
        return String::new();
    }
    let mut text = format!("Differences from {}:", base.name);
    for change in changes.iter().take(MOST_DIFFERENCES) {
        text += &format!("\n- {change}");
    }
    if let more @ 1.. = changes.len().saturating_sub(MOST_DIFFERENCES) {
        text += &format!("\n- and {more} more");
    }
    text
}

pub fn rules_page(rules: &Rules) -> Message {
    let sections = explain::rules(rules)
        .into_iter()
        .map(|(heading, text)| format!("**{heading}**\n{text}"));
    Message::page(paragraphs(sections)).headed(format!("The rules: **{}**", escape(&rules.name)))
}

/// `grandmas-rules.pdf`.
pub fn rules_file_name(name: &str, extension: &str) -> String {
    let plain = deunicode::deunicode(name).to_lowercase().replace('\'', "");
    let words = plain.split(|letter: char| !letter.is_ascii_alphanumeric());
    let words = words.filter(|word| !word.is_empty() && *word != "rules");
    let stem = Vec::from_iter(words.take(6).chain(["rules"])).join("-");
    format!("{stem}.{extension}")
}

/// The rules in full, under how they differ from the preset that they were made from.
pub fn rules_with_differences(rules: &Rules, base: Option<&str>) -> Message {
    let mut page = rules_page(rules);
    let heading = format!("{}\n\n{}", page.content, differences_from_base(rules, base));
    page.content = heading.trim_end().into();
    page
}

/// Who has changed what since the last deal, a line for each, the oldest first.
pub fn amendments(table: &Table) -> Vec<String> {
    let line = |amendment: &Amendment| {
        let by = amendment
            .by
            .as_ref()
            .map_or("Someone".into(), |by| format!("**{}**", escape(&by.name)));
        let rules = table.rules();
        let deed = match amendment.term {
            Term::Rules => format!("changed the rules to {}", escape(&rules.name)),
            Term::Rounds => match rules.rounds() {
                Some(rounds) => format!("changed the game to {}", count(rounds, "round")),
                None => "changed the number of rounds".into(),
            },
            Term::Deadline => match (table.allowance().map(describe), table.next_allowance()) {
                (None, _) => "took the deadline away".into(),
                (Some(time), None) => format!("changed the deadline to {time}"),
                (Some(time), Some(_)) => {
                    format!("changed the deadline to {time}, from the next turn")
                }
            },
            Term::Name => format!("changed the name to {}", escape(table.name())),
            Term::Suggestions if table.is_unaided() => "switched suggestions off".into(),
            Term::Suggestions => "switched suggestions on".into(),
            Term::Fast if table.is_fast() => "made it a fast game".into(),
            Term::Fast => "made it an ordinary game".into(),
            Term::Partners => "arranged the partners".into(),
        };
        format!("{by} {deed}.")
    };
    table.amendments().iter().map(line).collect()
}

/// Empty for a game with no closing time, or one that ended before it.
pub fn closing(table: &Table) -> String {
    match (table.closing_time(), table.turns_at_closing()) {
        (Some(time), _) => format!("The game closes {}.", time_from_now(time)),
        (None, Some(_)) if table.status().is_open() => RequestError::WindingUp.to_string(),
        (None, Some(_)) if table.was_played_out() => {
            "Closing time came, and the computer finished the last round.".into()
        }
        _ => String::new(),
    }
}

pub fn paused(table: &Table, pause: Pause) -> String {
    let by =
        (table.paused_by()).map_or(String::new(), |by| format!(" by **{}**", escape(&by.name)));
    match pause {
        Pause::Called { until } => format!(
            "Paused{by} until someone resumes, or until {}.",
            day_and_time(until)
        ),
        Pause::AllAbsent if let Some(end) = table.deserted_until() => format!(
            "Paused: everyone is absent. The game ends {}, unless someone is back.",
            time_from_now(end)
        ),
        Pause::AllAbsent => "Paused until someone is back: everyone is absent.".into(),
    }
}
