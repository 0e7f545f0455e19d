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

pub fn settings(settings: &Settings, now: Timestamp) -> Message {
    let zone = match &settings.zone {
        Some(zone) => format!(
            "`{}`, where it is {}",
            zone_label(zone),
            now.to_zoned_datetime(settings.time_zone())
                .strftime("%H:%M")
        ),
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
    let switch = |switch: Switch, name: &str, is_on: bool, state: &str| {
        Button::new(
            Id::Setting(switch, switch.next_value(settings)),
            format!("{name}: {state}"),
            if is_on { Tone::Good } else { Tone::Plain },
        )
    };
    let toggle = |which, name, is_on| switch(which, name, is_on, if is_on { "on" } else { "off" });
    let (in_channel, leave) = (settings.tell_in_channel, settings.partner_may_go_out);
    let answer = leave.map_or("ask me", |yes| if yes { "yes" } else { "no" });
    Message::page(text)
        .with_buttons([
            switch(
                Switch::TellInChannel,
                "Tell me",
                in_channel,
                if in_channel {
                    "in the channel"
                } else {
                    "by DM"
                },
            ),
            toggle(Switch::TextOnly, "Text only", settings.text_only),
        ])
        .with_buttons([
            toggle(Switch::DrawForMe, "Draw for me", settings.draw_for_me),
            toggle(
                Switch::PlayEmptyTurns,
                "Play empty turns",
                settings.play_empty_turns,
            ),
        ])
        .with_buttons([
            toggle(Switch::PickForMe, "Pick for me", settings.pick_for_me),
            switch(
                Switch::PartnerGoingOut,
                "Partner going out",
                leave.is_some(),
                answer,
            ),
        ])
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
    Message::text(format!(
        "You are away until {}. {meanwhile}.",
        day_and_time(away.until)
    ))
    .with_buttons([
        Button::new(Id::Away(None), "I'm back", Tone::Good),
        Button::new(Id::Away(Some(other)), instead, Tone::Plain),
    ])
}

pub fn which_date(readings: [Away; 2], settings: &Settings) -> Message {
    Message::text("That could mean two times. When are you back?").with_buttons(readings.map(
        |away| {
            let label = away
                .until
                .to_zoned_datetime(settings.time_zone())
                .strftime("%a %-d %B, %H:%M");
            Button::new(Id::Away(Some(away)), label.to_string(), Tone::Main)
        },
    ))
}
