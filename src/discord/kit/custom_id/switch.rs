//! The part of an id that names one of a person's settings.

use super::words;
use crate::host::Settings;

words!(Switch {
    TellInChannel = "channel",
    TextOnly = "text",
    DrawForMe = "draw",
    PlayEmptyTurns = "empty",
    PickForMe = "pick",
    PartnerGoingOut = "leave",
    AskBeforeDiscard = "ask",
    Nudges = "nudges",
});

impl Switch {
    /// None is for a setting with three values.
    pub fn value(self, settings: &Settings) -> Option<bool> {
        match self {
            Switch::TellInChannel => Some(settings.tell_in_channel),
            Switch::TextOnly => Some(settings.text_only),
            Switch::DrawForMe => Some(settings.draw_for_me),
            Switch::PlayEmptyTurns => Some(settings.play_empty_turns),
            Switch::PickForMe => Some(settings.pick_for_me),
            Switch::PartnerGoingOut => settings.partner_may_go_out,
            Switch::AskBeforeDiscard => Some(settings.ask_before_discard),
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
            Switch::DrawForMe => settings.draw_for_me = is_on,
            Switch::PlayEmptyTurns => settings.play_empty_turns = is_on,
            Switch::PickForMe => settings.pick_for_me = is_on,
            Switch::PartnerGoingOut => settings.partner_may_go_out = value,
            Switch::AskBeforeDiscard => settings.ask_before_discard = is_on,
            Switch::Nudges => settings.refuses_nudges = !is_on,
        }
    }
}
