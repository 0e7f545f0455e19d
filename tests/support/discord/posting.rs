//! How a request's body becomes a message, or changes one.

use axum::body::Bytes;
use serde_json::Value;

use super::limits::{self, require};
use super::message::{collect_strings, id_in, list, text};
use super::refusal::Refusal;
use super::world::{Place, World};
use super::{File, Message};

pub const EPHEMERAL: u64 = 1 << 6;
pub const LOADING: u64 = 1 << 7;
pub const SILENT: u64 = 1 << 12;
pub const LARGEST_FILE: usize = 10 << 20;

#[derive(Default)]
pub struct Body {
    pub json: Value,
    /// Each has as its id the `n` of its part's name, `files[n]`.
    pub files: Vec<File>,
}

impl Body {
    pub fn has_flag(&self, flag: u64) -> bool {
        self.json["flags"].as_u64().unwrap_or(0) & flag != 0
    }
}

impl World {
    pub fn blank_message(&self, id: u64, channel: u64) -> Message {
        let private_to = match self.channels[&channel].place {
            Place::Dm { person } => Some(person),
            _ => None,
        };
        Message {
            id,
            channel,
            private_to,
            ..Message::default()
        }
    }

    /// A new message, not yet shown. `asker` is the person whom it answers, if any.
    pub fn compose(
        &mut self,
        channel: u64,
        asker: Option<u64>,
        body: &Body,
    ) -> Result<Message, Refusal> {
        let mut message = self.begin(channel, asker, body)?;
        self.fill(&mut message, body)?;
        if !message.silent && !message.ephemeral {
            message.notified = match (message.private_to, asker) {
                (Some(person), None) => vec![person],
                (Some(_), Some(_)) => Vec::new(),
                (None, _) => message.pinged.clone(),
            };
        }
        Ok(message)
    }

    /// An empty message with the flags that can never change afterwards.
    pub fn begin(
        &mut self,
        channel: u64,
        asker: Option<u64>,
        body: &Body,
    ) -> Result<Message, Refusal> {
        let id = self.new_id();
        let mut message = self.blank_message(id, channel);
        message.silent = body.has_flag(SILENT);
        if body.has_flag(EPHEMERAL) {
            require(asker.is_some(), "flags", "only an answer can be ephemeral")?;
            (message.ephemeral, message.private_to) = (true, asker);
        }
        Ok(message)
    }

    pub fn revise(&mut self, id: u64, body: &Body) -> Result<Message, Refusal> {
        let mut message = self.messages.get(&id).ok_or(Refusal::code(10008))?.clone();
        self.fill(&mut message, body)?;
        if body.has_flag(EPHEMERAL) && message.private_to.is_none() {
            self.violations
                .push("an edit cannot make a message ephemeral: it is public".into());
        }
        message.edits += 1;
        message.loading = false;
        message.notified.clear();
        Ok(self.publish(message))
    }

    /// Whatever the body leaves out stays as it was.
    fn fill(&mut self, message: &mut Message, body: &Body) -> Result<(), Refusal> {
        limits::message(&body.json)?;
        if let Some(content) = body.json.get("content") {
            message.content = text(content).trim().into();
        }
        if let Some(embeds) = body.json.get("embeds") {
            message.embeds = list(embeds).to_vec();
        }
        if let Some(rows) = body.json.get("components") {
            message.rows = list(rows).to_vec();
        }
        self.attach(message, body)?;
        if message.content.is_empty()
            && message.embeds.is_empty()
            && message.rows.is_empty()
            && message.files.is_empty()
        {
            return Err(Refusal::code(50006).blaming("message", "it is empty"));
        }
        self.work_out_mentions(message, &body.json["allowed_mentions"]);
        Ok(())
    }

    /// With no `attachments` the old files stay, and an embed can name them again.
    fn attach(&mut self, message: &mut Message, body: &Body) -> Result<(), Refusal> {
        let listed = list(&body.json["attachments"]);
        let entry_of = |file: &File| {
            listed
                .iter()
                .find(|entry| id_in(&entry["id"]) == Some(file.id))
        };
        if body.json.get("attachments").is_some() {
            message.files.retain(|file| entry_of(file).is_some());
        }
        let known = message.files.iter().chain(&body.files).filter_map(entry_of);
        require(
            known.count() == listed.len(),
            "attachments",
            "a listed file was not sent",
        )?;
        for file in &body.files {
            if let Some(code) = self.channels[&message.channel].refuses_files {
                return Err(Refusal::code(code));
            }
            if file.size > LARGEST_FILE {
                return Err(Refusal::code(40005).blaming("files", "over 10 MB"));
            }
            message.files.push(File {
                id: self.new_id(),
                alt_text: entry_of(file)
                    .and_then(|entry| entry["description"].as_str())
                    .map(Into::into),
                bytes: if self.history.is_some() {
                    file.bytes.clone()
                } else {
                    Bytes::new()
                },
                ..file.clone()
            });
        }
        require(message.files.len() <= 10, "attachments", "over 10 files")?;

        let mut strings = Vec::new();
        message
            .embeds
            .iter()
            .for_each(|embed| collect_strings(embed, &mut strings));
        for name in strings
            .iter()
            .filter_map(|string| string.strip_prefix("attachment://"))
        {
            if !message.files.iter().any(|file| file.name == name) {
                self.violations
                    .push(format!("an embed shows {name}, which is not attached"));
            }
            let ending = name.rsplit('.').next().unwrap_or_default();
            if !["jpg", "jpeg", "png", "webp", "gif"].contains(&ending) {
                self.violations.push(format!("an embed cannot show {name}"));
            }
        }
        Ok(())
    }

    /// Only the content can mention, and with no `allowed_mentions` all of it does.
    fn work_out_mentions(&self, message: &mut Message, allowed: &Value) {
        let parses = |kind: &str| {
            allowed.is_null() || list(&allowed["parse"]).iter().any(|parsed| parsed == kind)
        };
        let allows = |kind: &str, id: u64| {
            parses(kind)
                || list(&allowed[kind])
                    .iter()
                    .any(|listed| id_in(listed) == Some(id))
        };
        let content = &message.content;
        let tags = || {
            content
                .split("<@")
                .skip(1)
                .filter_map(|rest| Some(rest.split_once('>')?.0))
        };
        let people = tags().filter_map(|tag| tag.trim_start_matches('!').parse().ok());
        let mut roles = tags().filter_map(|tag| tag.strip_prefix('&')?.parse().ok());
        let everyone = content.contains("@everyone") || content.contains("@here");
        message.pings_a_crowd =
            (everyone && parses("everyone")) || roles.any(|id| allows("roles", id));
        message.pinged = people
            .filter(|&id| allows("users", id) && self.is_in(id, message.channel))
            .collect();
        message.pinged.sort_unstable();
        message.pinged.dedup();
    }

    /// Shows a new message, or a new version of one.
    pub fn publish(&mut self, message: Message) -> Message {
        self.remember(&message);
        if self.messages.insert(message.id, message.clone()).is_none() {
            let channel = self.channel(message.channel);
            channel.messages.push(message.id);
            channel.archived &= message.ephemeral;
        }
        message
    }

    pub fn remember(&mut self, message: &Message) {
        if let Some(history) = &mut self.history {
            history.push(message.clone());
        }
    }

    pub fn remove_message(&mut self, id: u64) -> Option<Message> {
        let message = self.messages.remove(&id)?;
        self.channel(message.channel)
            .messages
            .retain(|&other| other != id);
        Some(message)
    }
}
