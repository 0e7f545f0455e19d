//! One person playing one turn from their DMs, by pressing whatever is suggested.

use anyhow::{Result, anyhow, ensure};
use handfoot::discord::kit::Id;

use crate::{
    population::Waiting,
    support::discord::{Action, Discord, Message},
};

pub const STAR: &str = "★";

pub struct Visit {
    pub person: u64,
    pub panel: Message,
    pub button: String,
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

    pub fn tap(&self, discord: &Discord) -> Action {
        discord.press_id(self.person, &self.panel, &self.button)
    }

    /// Makes one press. None once the turn is over.
    pub async fn press(self, discord: &Discord) -> Result<Option<Visit>> {
        let answer = self.tap(discord).attempt().await;
        let answer = answer.map_err(|why| anyhow!("a press had no answer: {why:?}"))?;
        // Someone who goes out and leads the next round is sent a new panel, and this one is deleted.
        if discord.message(self.panel.id).is_none() {
            return Ok(None);
        }
        let panel = answer.message.unwrap_or_default();
        if panel.has_button("Next") {
            return Ok(None);
        }
        ensure!(
            answer.in_place && panel.files.len() == 1 && !panel.content.contains("moved on"),
            "a press was not answered with a new panel and its picture: {}",
            panel.text()
        );
        Ok(suggestion(&panel).map(|button| Visit {
            button,
            panel,
            ..self
        }))
    }
}

/// The id of the button to press next, if it is this person's move.
pub fn suggestion(panel: &Message) -> Option<String> {
    let next = panel.button(STAR).or_else(|| panel.button("Yes"))?;
    (!panel.has_button("Scores")).then_some(next.id)
}
