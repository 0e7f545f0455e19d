//! The settings that are one button each.

use crate::{
    discord::kit::{Button, Id, Message, Switch, Tone},
    host::Settings,
};

/// Those on the first page of `/settings`.
pub const SWITCHES: [(Switch, &str); 6] = [
    (Switch::LargePrint, "Large print"),
    (Switch::TextOnly, "Text only"),
    (Switch::TellInChannel, "Tell me"),
    (Switch::Nudges, "Nudges"),
    (Switch::Phrases, "Table talk"),
    (Switch::AskBeforeDiscard, "Ask before every discard"),
];

pub const MEANINGS: &str = "**Tell me** of my turn by DM, or by a mention in the channel with no DMs.\n\
    **Nudges** lets another player ring you on your turn, once in six hours.\n\
    **Table talk** shows **Say**, and what the others say with it.\n\
    **Text only** gives words in place of pictures, complete for a screen reader.";

impl Switch {
    /// None is for a setting with three values.
    pub fn value(self, settings: &Settings) -> Option<bool> {
        match self {
            Switch::TellInChannel => Some(settings.tell_in_channel),
            Switch::TextOnly => Some(settings.text_only),
            Switch::LargePrint => Some(settings.large_print),
            Switch::DrawForMe => Some(settings.draw_for_me),
            Switch::PlayEmptyTurns => Some(settings.play_empty_turns),
            Switch::PickForMe => Some(settings.pick_for_me),
            Switch::PartnerGoingOut => settings.partner_may_go_out,
            Switch::AskBeforeDiscard => Some(settings.ask_before_discard),
            Switch::Phrases => Some(!settings.hides_phrases),
            Switch::Nudges => Some(!settings.refuses_nudges),
        }
    }

    /// The value that a press of this setting's button should give it.
    pub fn next_value(self, settings: &Settings) -> Option<bool> {
        match (self, self.value(settings)) {
            (Switch::PartnerGoingOut, Some(false)) => None,
            (_, value) => Some(value != Some(true)),
        }
    }

    pub fn set(self, settings: &mut Settings, value: Option<bool>) {
        let is_on = value == Some(true);
        match self {
            Switch::TellInChannel => settings.tell_in_channel = is_on,
            Switch::TextOnly => settings.text_only = is_on,
            Switch::LargePrint => settings.large_print = is_on,
            Switch::DrawForMe => settings.draw_for_me = is_on,
            Switch::PlayEmptyTurns => settings.play_empty_turns = is_on,
            Switch::PickForMe => settings.pick_for_me = is_on,
            Switch::PartnerGoingOut => settings.partner_may_go_out = value,
            Switch::AskBeforeDiscard => settings.ask_before_discard = is_on,
            Switch::Phrases => settings.hides_phrases = !is_on,
            Switch::Nudges => settings.refuses_nudges = !is_on,
        }
    }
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
