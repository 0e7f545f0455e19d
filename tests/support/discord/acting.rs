//! What people do: press and choose, and the answers that they get.

use std::time::{Duration, Instant};

use futures::future::BoxFuture;
use serde_json::{Value, json};
use tokio::sync::watch;
use tokio::time::timeout;

use super::answers::{Interaction, Kind, TOKEN_LIFE, token_of};
use super::posting::LARGEST_FILE;
use super::world::World;
use super::{BOT, Choice, Discord, Message, Modal, Select};

/// How long "thinking" may last.
const PATIENCE: Duration = Duration::from_secs(20);
const PATIENCE_WITH_SIMULATIONS: Duration = Duration::from_secs(120);
/// A press may be acknowledged and no more, so its sequel is not awaited for long.
const PATIENCE_AFTER_ACKNOWLEDGING: Duration = Duration::from_secs(5);

/// What the bot finally answered.
#[derive(Clone, Debug, Default)]
pub struct Answer {
    pub message: Option<Message>,
    /// Whether the pressed message was updated, rather than a new one posted.
    pub in_place: bool,
    pub modal: Option<Modal>,
    pub choices: Vec<Choice>,
    pub deferred: bool,
    /// From the event's sending to the first answer's arrival.
    pub first_answer: Duration,
}

impl Answer {
    #[track_caller]
    pub fn message(&self) -> &Message {
        self.message.as_ref().expect("the answer has no message")
    }

    #[track_caller]
    pub fn text(&self) -> String {
        self.message().text()
    }

    pub(super) fn is_pending(&self) -> bool {
        self.deferred && self.message.as_ref().is_none_or(|message| message.loading)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoAnswer {
    /// The person saw "interaction failed".
    Failed,
    /// The bot deferred, and never came back.
    StillThinking,
}

/// Something that a person is about to do. Awaiting it does it, and panics if no answer comes.
#[must_use]
#[derive(Clone)]
pub struct Action {
    pub(super) discord: Discord,
    pub(super) kind: Kind,
    pub(super) person: u64,
    pub(super) channel: u64,
    pub(super) message: Option<Message>,
    pub(super) data: Value,
}

impl Action {
    /// Does it, for a test in which the bot may be down.
    pub async fn attempt(self) -> Result<Answer, NoAnswer> {
        let (mut progress, window) = self.discord.hub.world().deliver(&self);
        let _ = timeout(window, progress.wait_for(Option::is_some)).await;
        let first = progress.borrow().clone().ok_or(NoAnswer::Failed)?;
        if !first.is_pending() {
            return Ok(first);
        }
        // Rules and reviews wait for many games to be simulated, unoptimised.
        let asked = self.data.to_string();
        let is_simulating = [":rules", "review"].iter().any(|it| asked.contains(it));
        let patience = if is_simulating {
            PATIENCE_WITH_SIMULATIONS
        } else if first.in_place && !self.discord.hub.world().uplink.is_slowed() {
            PATIENCE_AFTER_ACKNOWLEDGING
        } else {
            PATIENCE
        };
        let concluded =
            |answer: &Option<Answer>| answer.as_ref().is_some_and(|answer| !answer.is_pending());
        let _ = timeout(patience, progress.wait_for(concluded)).await;
        let last = progress.borrow().clone();
        last.filter(|last| last.in_place || !last.is_pending())
            .ok_or(NoAnswer::StillThinking)
    }
}

impl IntoFuture for Action {
    type Output = Answer;
    type IntoFuture = BoxFuture<'static, Answer>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async move {
            let (discord, data) = (self.discord.clone(), self.data.clone());
            let outcome = self.attempt().await;
            outcome.unwrap_or_else(|why| {
                panic!("{why:?}: {data}\nviolations: {:#?}", discord.violations())
            })
        })
    }
}

impl Discord {
    /// Presses the button that [`Message::button`] finds. `message` may be an old version.
    #[track_caller]
    pub fn press(&self, person: u64, message: &Message, label: &str) -> Action {
        let Some(button) = message
            .button(label)
            .filter(|button| !button.disabled && button.url.is_none())
        else {
            panic!(
                "no {label:?} to press among {:#?}\nunder: {}",
                message.buttons(),
                message.text()
            );
        };
        self.press_id(person, message, &button.id)
    }

    /// Sends a press with any id, whether or not the message has such a button.
    pub fn press_id(&self, person: u64, message: &Message, id: &str) -> Action {
        self.on_message(
            person,
            message,
            json!({ "component_type": 2, "custom_id": id }),
        )
    }

    /// Picks entries, by label or by value, in the first select that offers them all.
    #[track_caller]
    pub fn choose(&self, person: u64, message: &Message, picks: &[&str]) -> Action {
        for select in message.selects() {
            let value_of = |pick: &&str| {
                let mut offered = select.choices.iter();
                Some(
                    offered
                        .find(|choice| choice.label == *pick || choice.value == *pick)?
                        .value
                        .as_str(),
                )
            };
            let values: Option<Vec<_>> = picks.iter().map(value_of).collect();
            if let Some(values) = values.filter(|_| can_pick(&select, 3, picks.len())) {
                return self.choose_values(person, message, &select.id, &values);
            }
        }
        panic!("cannot choose {picks:?} in {:#?}", message.selects());
    }

    /// Sends a choice with any id and values, whether or not they are offered.
    pub fn choose_values(
        &self,
        person: u64,
        message: &Message,
        id: &str,
        values: &[&str],
    ) -> Action {
        self.on_message(
            person,
            message,
            json!({ "component_type": 3, "custom_id": id, "values": values }),
        )
    }

    /// Leaves a field out of the next interaction, as if Discord had changed their shape.
    pub fn leave_out_of_next_interaction(&self, field: &'static str) {
        self.hub.world().left_out = Some(field);
    }

    fn on_message(&self, person: u64, message: &Message, data: Value) -> Action {
        assert!(
            message.private_to.is_none_or(|owner| owner == person),
            "that message is someone else's"
        );
        let (channel, message) = (message.channel, Some(message.clone()));
        Action {
            discord: self.clone(),
            kind: Kind::Component,
            person,
            channel,
            message,
            data,
        }
    }
}

fn can_pick(select: &Select, kind: u64, count: usize) -> bool {
    select.kind == kind && !select.disabled && select.picks.contains(&count)
}

impl World {
    fn deliver(&mut self, action: &Action) -> (watch::Receiver<Option<Answer>>, Duration) {
        let Action {
            kind,
            person,
            channel,
            ..
        } = *action;
        assert!(
            self.is_in(person, channel),
            "that person is not in that channel"
        );
        let (id, server) = (self.new_id(), self.channel(channel).place.server());
        let mut event = json!({
            "id": id.to_string(), "application_id": BOT.to_string(), "type": kind as u8,
            "token": token_of(id), "version": 1, "data": action.data, "locale": "en-US",
            "channel_id": channel.to_string(), "channel": self.channel_json(channel),
            "app_permissions": self.permissions(channel), "context": u8::from(server.is_none()),
            "entitlements": [], "attachment_size_limit": LARGEST_FILE,
            "authorizing_integration_owners": { "0": server.unwrap_or(0).to_string() },
        });
        match server {
            Some(server) => {
                event["guild_id"] = json!(server.to_string());
                event["member"] = self.member_json(server, person);
            }
            None => event["user"] = self.user_json(person),
        }
        if let Some(message) = &action.message {
            // Discord sends the message as it stands, whatever the person's screen showed.
            event["message"] = self.message_json(self.messages.get(&message.id).unwrap_or(message));
        }
        if let Some(field) = self.left_out.take() {
            event.as_object_mut().unwrap().remove(field);
        }

        while let Some(oldest) = self.interactions.first_entry()
            && oldest.get().began.elapsed() > TOKEN_LIFE
        {
            oldest.remove();
        }
        let (progress, receiver) = watch::channel(None);
        let (message, began) = (
            action.message.as_ref().map(|message| message.id),
            Instant::now(),
        );
        let is_heard = self.application.endpoint.is_none()
            && server.is_none_or(|server| self.has_commands(server));
        let disturbed = !is_heard || self.dispatch(server, "INTERACTION_CREATE", &event) != 1;
        let interaction = Interaction {
            kind,
            person,
            channel,
            message,
            began,
            answered: false,
            disturbed,
            progress,
        };
        self.interactions.insert(id, interaction);
        (receiver, self.answer_window)
    }
}
