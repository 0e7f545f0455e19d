//! The bot's answers to interactions, and what it may do with their tokens afterwards.

use std::time::{Duration, Instant};

use serde_json::Value;
use tokio::sync::watch;

use super::limits::{self, Checked};
use super::message::{collect_strings, list, plain, text};
use super::posting::Body;
use super::refusal::Refusal;
use super::world::World;
use super::{Answer, Choice, Message, Modal};

pub const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
const TOKEN_PREFIX: &str = "interaction-token-";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Command = 2,
    Component = 3,
    Autocomplete = 4,
    Modal = 5,
}

pub struct Interaction {
    pub kind: Kind,
    pub person: u64,
    pub channel: u64,
    /// The message that was pressed, and after the first answer whatever `@original` means.
    pub message: Option<u64>,
    pub began: Instant,
    pub answered: bool,
    /// A fault has touched it, so a late or second answer is not the bot's doing.
    pub disturbed: bool,
    pub progress: watch::Sender<Option<Answer>>,
}

pub fn token_of(interaction: u64) -> String {
    format!("{TOKEN_PREFIX}{interaction}")
}

pub fn interaction_of(token: &str) -> u64 {
    token
        .strip_prefix(TOKEN_PREFIX)
        .and_then(|id| id.parse().ok())
        .unwrap_or(0)
}

impl Interaction {
    fn refuse(&self, code: u32, problem: &str) -> Refusal {
        let refusal = Refusal::code(code).blaming("interaction", problem);
        Refusal {
            is_violation: !self.disturbed,
            ..refusal
        }
    }

    /// Gives a deferred answer its message.
    fn conclude(&self, message: &Message, in_place: bool) {
        self.progress.send_modify(|answer| {
            if let Some(answer) = answer.as_mut().filter(|answer| answer.is_pending()) {
                (answer.message, answer.in_place) = (Some(message.clone()), in_place);
            }
        });
    }
}

impl World {
    pub fn first_answer(&mut self, id: u64, body: Body) -> Checked {
        let asked = self.interactions.get(&id).ok_or(Refusal::code(10062))?;
        let after = asked.began.elapsed();
        if asked.answered {
            // A bot whose answer is slow to upload cannot know whether it will arrive in time.
            let was_deferred = asked
                .progress
                .borrow()
                .as_ref()
                .is_some_and(|first| first.deferred);
            let defers = body.json["type"] == 5 || body.json["type"] == 6;
            return Err(
                if was_deferred != defers && after > Duration::from_secs(1) {
                    Refusal::code(40060)
                } else {
                    asked.refuse(40060, "answered twice")
                },
            );
        } else if after > self.answer_window {
            return Err(asked.refuse(10062, &format!("answered after {after:?}")));
        }
        let Interaction {
            kind,
            person,
            channel,
            message: pressed,
            ..
        } = *asked;
        let Body { json, files } = body;
        let body = Body {
            json: json["data"].clone(),
            files,
        };
        let mut answer = Answer {
            first_answer: after,
            ..Answer::default()
        };
        match (json["type"].as_u64().unwrap_or(0), kind, pressed) {
            (8, Kind::Autocomplete, _) => {
                limits::choices(&body.json["choices"])?;
                answer.choices = list(&body.json["choices"]).iter().map(choice).collect();
                self.remember_aside(person, channel, &body.json);
            }
            (9, Kind::Command | Kind::Component, _) => {
                limits::modal(&body.json)?;
                answer.modal = Some(Modal::read(&body.json, channel, pressed));
                self.remember_aside(person, channel, &body.json);
            }
            (4, Kind::Command | Kind::Component | Kind::Modal, _) => {
                let message = self.compose(channel, Some(person), &body)?;
                answer.message = Some(self.publish(message));
            }
            (5, Kind::Command | Kind::Component | Kind::Modal, _) => {
                let message = Message {
                    loading: true,
                    ..self.begin(channel, Some(person), &body)?
                };
                (answer.message, answer.deferred) = (Some(self.publish(message)), true);
            }
            (6, _, Some(_)) => (answer.in_place, answer.deferred) = (true, true),
            (7, _, Some(pressed)) => {
                (answer.message, answer.in_place) = (Some(self.revise(pressed, &body)?), true);
            }
            (other, ..) => {
                return Err(Refusal::malformed(
                    "type",
                    format!("{other} cannot answer this {kind:?}"),
                ));
            }
        }
        let asked = self.interactions.get_mut(&id).unwrap();
        asked.answered = true;
        asked.message = answer
            .message
            .as_ref()
            .map(|message| message.id)
            .or(pressed);
        asked.progress.send_replace(Some(answer));
        Ok(())
    }

    pub fn follow_up(&mut self, id: u64, body: &Body) -> Result<Message, Refusal> {
        let Interaction {
            person,
            channel,
            message: original,
            ..
        } = *self.answered(id)?;
        // The first follow-up takes the place of "thinking", and keeps its audience.
        let thinking =
            original.filter(|id| self.messages.get(id).is_some_and(|message| message.loading));
        let message = match thinking {
            Some(thinking) => self.revise(thinking, body)?,
            None => {
                let message = self.compose(channel, Some(person), body)?;
                self.publish(message)
            }
        };
        self.interactions[&id].conclude(&message, false);
        Ok(message)
    }

    pub fn edit_answer(&mut self, id: u64, which: &str, body: &Body) -> Result<Message, Refusal> {
        let before = self.answer_message(id, which)?;
        let (target, in_place) = (before.id, !before.loading);
        let message = self.revise(target, body)?;
        self.interactions[&id].conclude(&message, in_place);
        Ok(message)
    }

    /// `which` is `@original` or a follow-up's id.
    pub fn answer_message(&self, id: u64, which: &str) -> Result<&Message, Refusal> {
        let asked = self.answered(id)?;
        let target = if which == "@original" {
            asked.message
        } else {
            which.parse().ok()
        };
        let message = target.and_then(|target| self.messages.get(&target));
        message
            .filter(|message| message.channel == asked.channel)
            .ok_or(Refusal::code(10008))
    }

    fn answered(&self, id: u64) -> Result<&Interaction, Refusal> {
        match self
            .interactions
            .get(&id)
            .filter(|asked| asked.began.elapsed() < TOKEN_LIFE)
        {
            None => Err(Refusal::code(50027)),
            Some(asked) if !asked.answered => {
                Err(asked.refuse(10015, "followed up before its first answer"))
            }
            Some(asked) => Ok(asked),
        }
    }

    /// Choices and modals can give secrets away too, so they go into the history.
    fn remember_aside(&mut self, person: u64, channel: u64, shown: &Value) {
        let mut strings = Vec::new();
        collect_strings(shown, &mut strings);
        let content = strings.join("\n");
        self.remember(&Message {
            channel,
            content,
            private_to: Some(person),
            ephemeral: true,
            ..Message::default()
        });
    }
}

fn choice(choice: &Value) -> Choice {
    Choice {
        label: text(&choice["name"]).into(),
        value: plain(&choice["value"]),
        ..Choice::default()
    }
}
