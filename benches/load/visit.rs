//! One person playing one turn from their DMs, by pressing whatever is suggested.

use anyhow::{Result, anyhow, ensure};
use handfoot::discord::ids::Id;

use crate::{
    population::Waiting,
    support::discord::{Discord, Message},
};

pub const STAR: &str = "★";

pub struct Visit {
    person: u64,
    panel: Message,
    button: String,
}

impl Visit {
    /// A press quotes its message, and a planted one is blank, so it borrows the look of a real panel.
    pub fn begin(turn: &Waiting, lookalike: &Message) -> Visit {
        let person = turn.panel.person;
        Visit {
            person,
            panel: Message {
                id: turn.panel.message,
                channel: turn.panel.channel,
                private_to: Some(person),
                ..lookalike.clone()
            },
            button: Id::Panel(turn.table, turn.first_press.clone()).to_string(),
        }
    }

    pub fn panel(&self) -> &Message {
        &self.panel
    }

    /// Makes one press. None once the turn is over.
    pub async fn press(self, discord: &Discord) -> Result<Option<Visit>> {
        let press = discord.press_id(self.person, &self.panel, &self.button);
        let answer = press.attempt().await;
        let answer = answer.map_err(|why| anyhow!("a press had no answer: {why:?}"))?;
        let panel = answer.message.unwrap_or_default();
        ensure!(
            answer.in_place && panel.files.len() == 1 && !panel.content.contains("moved on"),
            "a press was not answered with a new panel and its picture: {}",
            panel.text()
        );
        let next = panel.button(STAR).or_else(|| panel.button("Yes"));
        let next = next.filter(|_| !panel.has_button("Refresh"));
        Ok(next.map(|button| Visit {
            button: button.id,
            panel,
            ..self
        }))
    }
}
