//! A person's settings, and their time away.

use jiff::Timestamp;

use super::{day_and_time, paragraphs};
use crate::{
    discord::{
        custom_id::{Id, Switch},
        message::{Button, Message, Tone},
    },
    host::{Away, Settings, when::zone_label},
};

const SWITCHES: [(Switch, &str); 7] = [
    (Switch::TellInChannel, "Tell me"),
    (Switch::TextOnly, "Text only"),
    (Switch::DrawForMe, "Draw for me"),
    (Switch::PlayEmptyTurns, "Play empty turns"),
    (Switch::PickForMe, "Pick for me"),
    (Switch::PartnerGoingOut, "Partner going out"),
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
        "**Tell me** of my turn by DM, or by a mention in the channel.\n\
         **Text only** gives words in place of pictures, complete for a screen reader."
            .into(),
        "**Draw for me** when I cannot take the discard. Nobody can tell.\n\
         **Play empty turns**, with nothing to take or lay and a three to discard. The others may guess from the speed.\n\
         **Pick for me** which pile is my hand.\n\
         **Partner going out** is my standing answer, where the rules have a partner ask."
            .into(),
    ]);
    let button = |(switch, name): (Switch, &str)| {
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
    let buttons = SWITCHES.map(button);
    let rows = buttons.chunks(2).map(<[Button]>::to_vec);
    rows.fold(Message::page(text), Message::with_buttons)
}

pub fn away(settings: &Settings, now: Timestamp) -> Message {
    let Some(away) = settings.away_at(now) else {
        return Message::text(
            "You are not away. To go, use `/away until:` with something like `3 days`, `Monday` or `Jan 5`.",
        );
    };
    let (meanwhile, instead) = match away.computer_plays {
        true => ("The computer plays your turns", "Have my tables wait"),
        false => ("Your tables wait for you", "Let the computer play"),
    };
    let other = Away {
        computer_plays: !away.computer_plays,
        ..away
    };
    let until = day_and_time(away.until);
    Message::text(format!("You are away until {until}. {meanwhile}.")).with_buttons([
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
