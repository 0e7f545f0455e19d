//! A person's settings, and their time away.

use jiff::Timestamp;

use crate::{
    discord::kit::{Button, Id, Message, Tone, day_and_time, paragraphs, title},
    discord::settings::switches::{MEANINGS, SWITCHES, switch_rows},
    host::{Away, Settings, Table, when::zone_label},
    ids::PersonId,
};

pub fn settings(settings: &Settings, now: Timestamp) -> Message {
    let zone = match &settings.zone {
        Some(zone) => {
            let time = now
                .to_zoned_datetime(settings.time_zone())
                .strftime("%H:%M");
            format!("`{}`, where it is {time}", zone_label(zone))
        }
        None => "not set, so UTC. Set it with `/settings zone:`".into(),
    };
    let quiet = match settings.quiet {
        Some(hours) => format!("{hours}. Nothing notifies you then, and your clock stops"),
        None => "none. Set them with `/settings quiet_hours:`".into(),
    };
    let text = paragraphs([
        format!("**Time zone:** {zone}.\n**Quiet hours:** {quiet}."),
        MEANINGS.into(),
    ]);
    let label = format!(
        "Autopilot ({}) and standing orders",
        settings.autopilot.name()
    );
    switch_rows(Message::page(text), &SWITCHES, settings).with_buttons([Button::new(
        Id::Autopilot(None, None),
        label,
        Tone::Main,
    )])
}

/// `tables` are the person's own.
pub fn away(person: PersonId, settings: &Settings, tables: &[Table], now: Timestamp) -> Message {
    let Some(away) = settings.away_at(now) else {
        return Message::text(
            "You are not away. To go, use `/away until:` with something like `3 days`, `Monday` or `Jan 5`.",
        );
    };
    let shorter_wait = |table: &Table| {
        let how_long = match table.stops_waiting_for(person)? {
            end if end <= now => "does not wait".into(),
            end => format!("waits only until {}", day_and_time(end)),
        };
        Some(format!("- {} {how_long}.", title(table)))
    };
    let exceptions = Vec::from_iter(tables.iter().filter_map(shorter_wait));
    let (meanwhile, instead) = if away.computer_plays {
        ("The computer plays your turns", "Have my tables wait")
    } else if exceptions.is_empty() {
        ("Your tables wait for you", "Let the computer play")
    } else {
        (
            "Not every table will wait that long",
            "Let the computer play",
        )
    };
    let other = Away {
        computer_plays: !away.computer_plays,
        ..away
    };
    let until = day_and_time(away.until);
    let page = Message::page(exceptions.join("\n"));
    (page.headed(format!("You are away until {until}. {meanwhile}."))).with_buttons([
        Button::new(Id::Away(None), "I'm back", Tone::Good),
        Button::new(Id::Away(Some(other)), instead, Tone::Plain),
    ])
}

pub fn which_date(readings: [Away; 2], settings: &Settings) -> Message {
    let button = |away: Away| {
        let back = away.until.to_zoned_datetime(settings.time_zone());
        let label = back.strftime("%a %-d %B, %H:%M").to_string();
        Button::new(Id::Away(Some(away)), label, Tone::Main)
    };
    Message::text("That could mean two times. When are you back?")
        .with_buttons(readings.map(button))
}
