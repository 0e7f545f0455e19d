//! Things that people look up: help and the rules.

use super::paragraphs;
use crate::{
    discord::{
        custom_id::Id,
        help::page,
        message::{Button, Message, Tone},
    },
    engine::Rules,
    host::Caller,
    render::{explain, names::escape},
};

pub fn help(number: usize, caller: &Caller) -> Message {
    let open = caller
        .server
        .map(|_| Button::new(Id::NewTable, "Open a table here", Tone::Good));
    let practice = Button::new(Id::Practice, "Practise with computers", Tone::Plain);
    let privacy = Button::new(Id::Privacy, "Privacy", Tone::Plain);
    page(number, &Id::help_prefix()).with_buttons(open.into_iter().chain([practice, privacy]))
}

pub fn rules(rules: &Rules) -> Message {
    let sections = explain::rules(rules)
        .into_iter()
        .map(|(heading, text)| format!("**{heading}**\n{text}"));
    Message::page(paragraphs(sections)).headed(format!("The rules: **{}**", escape(&rules.name)))
}
