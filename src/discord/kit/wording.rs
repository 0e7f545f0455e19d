//! The pieces that screens are made of. Every name passes through `escape` on its way in.

use jiff::Timestamp;

use super::{
    custom_id::{Action, Id, Page},
    message::{Button, Choice, Embed, Message, Select, Tone},
};
use crate::{
    engine::Seat,
    host::Table,
    ids::{PersonId, Place},
    render::{names::escape, text::Style},
};

/// Puts mentions first, where a notification shows them.
pub fn mentioning(people: &[PersonId], message: Message) -> Message {
    let mentions = String::from_iter(people.iter().map(|id| format!("<@{id}> ")));
    Message {
        content: mentions + &message.content,
        pings: people.to_vec(),
        ..message
    }
}

pub fn title(table: &Table) -> String {
    format!("**{}**", escape(table.name()))
}

pub fn name_at(table: &Table, seat: Seat) -> String {
    format!("**{}**", escape(&table.seats().chairs()[seat].name))
}

pub fn button(table: &Table, action: Action, label: &str, tone: Tone) -> Button {
    Button::new(Id::Table(table.id(), action), label, tone)
}

/// The address of the public table, ready for a link.
pub fn link_to(table: &Table) -> Option<String> {
    let Place { server, channel } = table.place().filter(|_| table.has_channel())?;
    let message = table.message().map_or(String::new(), |id| format!("/{id}"));
    Some(format!(
        "<https://discord.com/channels/{server}/{channel}{message}>"
    ))
}

pub fn page_button(table: &Table, page: Page, label: impl Into<String>) -> Button {
    Button::new(Id::Page(table.id(), page), label, Tone::Plain)
}

/// Discord shows these in each reader's own zone and language.
pub fn time_from_now(time: Timestamp) -> String {
    format!("<t:{}:R>", time.as_second())
}

pub fn day_and_time(time: Timestamp) -> String {
    format!("<t:{}:f>", time.as_second())
}

/// The text of an embed. A part that does not fit is left out whole, so the most needed go first.
pub fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    let mut room = Embed::LONGEST_TEXT + 2;
    let fits = |part: &String| {
        let left = room.checked_sub(part.encode_utf16().count() + 2);
        room = left.unwrap_or(room);
        left.is_some()
    };
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    Vec::from_iter(parts.filter(fits)).join("\n\n")
}

pub fn style(text_only: bool) -> Style {
    if text_only {
        Style::Spoken
    } else {
        Style::Markdown
    }
}

impl Message {
    /// Adds a menu with a page for each round, or two where there are too many for one.
    pub fn with_rounds(
        self,
        table: &Table,
        prompt: &str,
        pages: impl Iterator<Item = Page>,
    ) -> Message {
        let choices = (1..)
            .zip(pages)
            .map(|(number, page)| Choice::new(page, format!("Round {number}")));
        let choices = Vec::from_iter(choices);
        let menus = choices.chunks(Select::MOST_CHOICES).enumerate();
        menus.fold(self, |message, (nth, choices)| {
            let prompt = if nth == 0 { prompt } else { "Later rounds" };
            message.with_menu(Id::Pages(table.id(), nth), prompt, choices.to_vec())
        })
    }
}

/// Asks before something that cannot be undone.
pub fn confirmation(table: &Table, text: String, action: Action, yes: &str) -> Message {
    let no = Button::new(Id::Dismiss, "Cancel", Tone::Plain);
    Message::text(text).with_buttons([button(table, action, yes, Tone::Danger), no])
}
