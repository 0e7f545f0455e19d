//! The public message before the deal.

use jiff::Timestamp;

use super::{button, paragraphs, time_from_now, title};
use crate::{
    discord::{
        custom_id::{Action, Id},
        forecast::Forecasts,
        message::{Choice, Message, Row, Select, Tone},
    },
    engine::{
        rules::{differences, preset},
        text::count,
    },
    host::{Table, when::describe},
    render::names::escape,
};

const MOST_DIFFERENCES: usize = 15;

pub async fn lobby(forecasts: &Forecasts, table: &Table, closes: Timestamp) -> Message {
    let (rules, seated, size) = (
        table.rules(),
        table.seats().chairs().len(),
        table.seats().size_in_view(table.rules()),
    );
    let next = match size - seated {
        0 => "The host can press **Start**.".into(),
        more => format!("Waiting for {}.", count(more, "more player")),
    };
    let text = paragraphs([
        seats(table),
        next,
        terms(table),
        house_rules(table),
        forecasts.describe(rules, size).await,
        format!(
            "If it has not started, this table closes {}.",
            time_from_now(closes)
        ),
    ]);
    let has_computer = table
        .seats()
        .chairs()
        .iter()
        .any(|chair| chair.computer().is_some());
    let fill =
        (seated < size).then(|| button(table, Action::Fill, "Fill with computers", Tone::Plain));
    let unfill =
        has_computer.then(|| button(table, Action::Unfill, "Remove a computer", Tone::Plain));
    let mut message = Message::page(text)
        .headed(format!(
            "{}: Hand and Foot. Press Join to play.",
            title(table)
        ))
        .with_buttons([
            button(table, Action::Join, "Join", Tone::Main),
            button(table, Action::Leave, "Leave", Tone::Plain),
            button(
                table,
                Action::Start,
                "Start",
                if seated == size {
                    Tone::Good
                } else {
                    Tone::Plain
                },
            ),
        ])
        .with_buttons(
            [
                Some(button(table, Action::Rules, "Rules", Tone::Plain)),
                fill,
                unfill,
            ]
            .into_iter()
            .flatten(),
        );
    if rules.side_size > 1 && table.seats().people().count() > 1 {
        let people = table
            .seats()
            .people()
            .map(|(chair, person)| Choice::new(person.id, &table.seats().chairs()[chair].name));
        message.rows.push(Row::Select(Select {
            id: Id::Table(table.id(), Action::Partner).to_string(),
            prompt: "Choose your partner".into(),
            choices: people.collect(),
        }));
    }
    message
}

/// One line a side, as they would sit if the cards were dealt now.
fn seats(table: &Table) -> String {
    let sides = table.seats().sides_in_view(table.rules());
    let occupant = |side: &[usize], nth: usize| {
        let Some(chair) = side.get(nth).map(|&chair| &table.seats().chairs()[chair]) else {
            return "*empty seat*".to_string();
        };
        let wish = chair.person().and_then(|person| person.partner);
        let unmet = wish.filter(|&wish| {
            table
                .seats()
                .seat_of(wish)
                .is_none_or(|at| !side.contains(&at))
        });
        let is_host = chair
            .person()
            .is_some_and(|person| table.seats().host() == Some(person.id));
        let remarks = [
            is_host.then(|| "host".to_string()),
            chair.computer().map(|level| level.to_string()),
            unmet.map(|partner| format!("would like <@{partner}>")),
        ];
        match Vec::from_iter(remarks.into_iter().flatten()).join(", ") {
            remarks if remarks.is_empty() => format!("**{}**", escape(&chair.name)),
            remarks => format!("**{}** ({remarks})", escape(&chair.name)),
        }
    };
    let line = |side: &Vec<usize>| {
        let names = (0..table.rules().side_size).map(|nth| occupant(side, nth));
        format!("- {}", Vec::from_iter(names).join(" & "))
    };
    Vec::from_iter(sides.iter().map(line)).join("\n")
}

fn terms(table: &Table) -> String {
    let rules = table.rules();
    let length = match rules.rounds() {
        Some(rounds) => count(rounds, "round"),
        None => format!("played to {} points", rules.target_score),
    };
    let pace = match table.allowance() {
        Some(allowance) => format!(
            "{} for a turn, and then the computer plays it.",
            describe(allowance)
        ),
        None => "Turns have no deadline.".into(),
    };
    format!(
        "**{}**: {} players, {length}.\n{pace}",
        escape(&rules.name),
        rules.sizes_in_words()
    )
}

fn house_rules(table: &Table) -> String {
    let Some(base) = table.base().and_then(preset) else {
        return String::new();
    };
    // The number of rounds is given above.
    let same_length = table.rules().rounds().filter(|_| base.rounds().is_some());
    let shortened = same_length.map_or(base.clone(), |rounds| base.with_rounds(rounds));
    let changes = differences(&shortened, table.rules());
    let mut lines = Vec::from_iter(
        changes
            .iter()
            .take(MOST_DIFFERENCES)
            .map(|change| format!("- {}", escape(change))),
    );
    if changes.len() > MOST_DIFFERENCES {
        lines.push(format!(
            "- and {} more: press **Rules**",
            changes.len() - MOST_DIFFERENCES
        ));
    }
    match lines.is_empty() {
        true => String::new(),
        false => format!("Differences from {}:\n{}", base.name, lines.join("\n")),
    }
}
