//! The score pad: its adding, its buttons and commands, and what it counts for.

mod adding;
mod buttons;
mod commands;
mod counting;
mod keeping;

use handfoot::{
    engine::pad::{Edit, Line},
    host::{
        Served,
        pad::{Edited, Entry, Pad},
    },
    ids::PadId,
};

use crate::support::{discord::Message, kit::*};

fn count(round: Option<usize>, seat: usize, figures: &[(Line, i32)]) -> Edit {
    Edit::Count {
        round,
        seat,
        figures: figures.iter().map(|&(line, it)| (line, Some(it))).collect(),
        went_out: None,
    }
}

impl Tables {
    async fn write(&self, who: u64, id: PadId, edit: Edit) -> Served<Edited> {
        self.service.edit_pad(&by(who), id, Entry::new(edit)).await
    }

    async fn pad(&self, id: PadId) -> Pad {
        self.service.pad(id).await.unwrap()
    }
}

impl BotRoom {
    /// The pad's own message, once it has these words.
    async fn pad_in(&self, channel: u64, words: &str) -> Message {
        let is_it = |it: &Message| it.has_button("More") && it.text().contains(words);
        self.discord.wait_for_message(channel, is_it).await
    }

    /// Presses a button that opens a form, and sends it with these fields, in order.
    async fn send_form(&self, who: u64, on: &Message, button: &str, typed: &[&str]) -> Message {
        let form = self.discord.press(who, on, button).await.modal.unwrap();
        let fields = form.inputs.iter().map(|it| it.id.as_str());
        let typed = Vec::from_iter(fields.zip(typed.iter().copied()));
        self.discord
            .submit(who, &form, &typed)
            .await
            .message()
            .clone()
    }

    async fn tap_on(&self, who: u64, on: &Message, button: &str) -> Message {
        self.discord.press(who, on, button).await.message().clone()
    }
}
