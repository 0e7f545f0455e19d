//! A person's settings, and their time away.

use jiff::Timestamp;

use crate::{
    discord::kit::{Button, Id, Message, Switch, Tone, day_and_time, paragraphs, title},
    host::{Away, Settings, Table, when::zone_label},
    ids::PersonId,
};

const SWITCHES: [(Switch, &str); 4] = [
    (Switch::TellInChannel, "Tell me"),
    (Switch::Nudges, "Nudges"),
    (Switch::TextOnly, "Text only"),
    (Switch::AskBeforeDiscard, "Ask before every discard"),
];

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
        "**Tell me** of my turn by DM, or by a mention in the channel with no DMs.\n\
         **Nudges** lets another player ring you on your turn, once in six hours.\n\
         **Text only** gives words in place of pictures, complete for a screen reader."
            .into(),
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

/// Adds a button for each of these named switches, two to a row.
pub fn switch_rows(message: Message, switches: &[(Switch, &str)], settings: &Settings) -> Message {
    let button = |&(switch, name): &(Switch, &str)| {
        let (state, tone) = match (switch, switch.value(settings)) {
            (Switch::TellInChannel, Some(true)) => ("in the channel", Tone::Good),
            (Switch::TellInChannel, _) => ("by DM", Tone::Plain),
            (Switch::PartnerGoingOut, Some(true)) => ("yes", Tone::Good),
            (Switch::PartnerGoingOut, Some(false)) => ("no", Tone::Good),
            (_, None) => ("ask me", Tone::Plain),
            (_, Some(true)) => ("on", Tone::Good),
            (_, Some(false)) => ("off", Tone::Plain),
        };
        let id = Id::Setting(switch, switch.next_value(settings));
        Button::new(id, format!("{name}: {state}"), tone)
    };
    let rows = switches.chunks(2).map(|row| row.iter().map(button));
    rows.fold(message, Message::with_buttons)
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
    let (meanwhile, instead) = match away.computer_plays {
        true => ("The computer plays your turns", "Have my tables wait"),
        false if exceptions.is_empty() => ("Your tables wait for you", "Let the computer play"),
        false => (
            "Not every table will wait that long",
            "Let the computer play",
        ),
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
