//! What the bot does unprompted: sending, editing and deleting in channels and DMs.

use std::time::{Duration, Instant};

use serde_json::Value;
use serenity::all::Permissions;

use super::limits::{Checked, require};
use super::message::{id_in, list, plain};
use super::posting::Body;
use super::refusal::Refusal;
use super::world::{Place, World};
use super::{BOT, Message, wire};

const NONCE_LIFE: Duration = Duration::from_secs(120);
/// Not documented: one report has a quarantine after 25 quick DMs, and does not say how quick.
const QUICK_DMS: (usize, Duration) = (25, Duration::from_secs(20));

fn refuse_if(condition: bool, code: u32) -> Checked {
    if condition {
        Err(Refusal::code(code))
    } else {
        Ok(())
    }
}

impl World {
    pub fn send(&mut self, channel: u64, body: &Body) -> Result<Message, Refusal> {
        match self.reach(channel)? {
            Place::Text { .. } => self.need(channel, Permissions::SEND_MESSAGES)?,
            Place::Thread { .. } => self.need(channel, Permissions::SEND_MESSAGES_IN_THREADS)?,
            Place::Dm { person } => {
                let person = &self.people[&person];
                refuse_if(
                    !person
                        .servers
                        .keys()
                        .any(|server| self.servers[server].has_bot),
                    50278,
                )?;
                refuse_if(person.dms_closed, 50007)?;
            }
        }
        self.may_show(channel, body)?;
        // Nonces are the bot's own, not a channel's.
        let nonce = body
            .json
            .get("nonce")
            .filter(|nonce| !nonce.is_null())
            .map(plain);
        if body.json["enforce_nonce"] == true
            && let Some((first, sent)) = nonce.as_ref().and_then(|nonce| self.nonces.get(nonce))
            && sent.elapsed() < NONCE_LIFE
            && let Some(first) = self.messages.get(first)
        {
            return Ok(first.clone());
        }
        let message = self.compose(channel, None, body)?;
        self.channel(channel).joined = true;
        self.nonces
            .extend(nonce.map(|nonce| (nonce, (message.id, Instant::now()))));
        Ok(self.publish(message))
    }

    pub fn edit(&mut self, channel: u64, message: u64, body: &Body) -> Result<Message, Refusal> {
        let Message { old, foreign, .. } = *self.find(channel, message)?;
        refuse_if(foreign, 50005)?;
        refuse_if(self.channels[&channel].archived, 50083)?;
        refuse_if(old, 30046)?;
        self.may_show(channel, body)?;
        self.revise(message, body)
    }

    pub fn delete(&mut self, channel: u64, message: u64) -> Checked {
        refuse_if(self.find(channel, message)?.foreign, 50013)?;
        self.remove_message(message);
        Ok(())
    }

    /// The thread takes the message's id.
    pub fn start_thread(
        &mut self,
        parent: u64,
        message: u64,
        body: &Body,
    ) -> Result<Value, Refusal> {
        let Place::Text { server } = self.reach(parent)? else {
            return Err(Refusal::code(50024));
        };
        self.need(parent, Permissions::CREATE_PUBLIC_THREADS)?;
        self.find(parent, message)?;
        refuse_if(self.channels.contains_key(&message), 160004)?;
        let name = body.json["name"].as_str().unwrap_or_default();
        require(
            (1..=100).contains(&name.chars().count()),
            "name",
            "1 to 100 characters",
        )?;
        let idle = body.json["auto_archive_duration"].as_u64().unwrap_or(60);
        require(
            [60, 1440, 4320, 10080].contains(&idle),
            "auto_archive_duration",
            "not on offer",
        )?;
        self.chosen_id = Some(message);
        self.add_channel(Place::Thread { server, parent });
        Ok(self.channel_json(message))
    }

    /// A thread that has the id of one of the bot's messages is the bot's own.
    pub fn edit_thread(&mut self, thread: u64, body: &Body) -> Result<Value, Refusal> {
        let Place::Thread { .. } = self.reach(thread)? else {
            return Err(Refusal::code(50024));
        };
        if !self.messages.contains_key(&thread) {
            self.need(thread, Permissions::MANAGE_THREADS)?;
        }
        let archived = body.json["archived"].as_bool();
        require(archived.is_some(), "archived", "true or false")?;
        self.channel(thread).archived = archived == Some(true);
        Ok(self.channel_json(thread))
    }

    pub fn open_dm(&mut self, body: &Body) -> Result<Value, Refusal> {
        let id = id_in(&body.json["recipient_id"]).unwrap_or(0);
        let dm = self.people.get(&id).ok_or(Refusal::code(50033))?.dm;
        if !self.opened_dms.contains_key(&id) {
            if self.minds_quick_dms {
                let lately = self
                    .opened_dms
                    .values()
                    .filter(|it| it.elapsed() < QUICK_DMS.1);
                self.quarantined |= lately.count() >= QUICK_DMS.0;
            }
            refuse_if(self.quarantined, 20026)?;
            self.opened_dms.insert(id, Instant::now());
        }
        Ok(self.channel_json(dm))
    }

    pub fn look_at_server(&self, id: u64) -> Result<Value, Refusal> {
        self.reach_server(id, 10004).map(|()| wire::server(id))
    }

    /// There are no roles here, so a server allows what all of its channels do.
    pub fn list_servers(&self) -> Value {
        let listed = |&id: &u64| {
            let channels = self
                .channels
                .iter()
                .filter(|(_, channel)| channel.place.server() == Some(id));
            let permissions = channels
                .map(|(&channel, _)| self.permissions(channel))
                .reduce(|all, one| all & one);
            serde_json::json!({
                "id": id.to_string(), "name": "A server", "icon": null, "owner": false, "features": [],
                "permissions": permissions.unwrap_or_default(),
            })
        };
        self.servers
            .iter()
            .filter(|(_, server)| server.has_bot)
            .map(|(id, _)| listed(id))
            .collect()
    }

    pub fn look_at_member(&self, server: u64, id: u64) -> Result<Value, Refusal> {
        self.reach_server(server, 10004)?;
        let member = self
            .people
            .get(&id)
            .filter(|person| person.servers.contains_key(&server));
        member
            .map(|_| self.member_json(server, id))
            .ok_or(Refusal::code(10007))
    }

    pub fn look_at_thread_member(&self, thread: u64, id: u64) -> Result<Value, Refusal> {
        refuse_if(!matches!(self.reach(thread)?, Place::Thread { .. }), 50024)?;
        refuse_if(id != BOT || !self.channels[&thread].joined, 10007)?;
        Ok(serde_json::json!({
            "id": thread.to_string(), "user_id": id.to_string(), "flags": 0,
            "join_timestamp": "2026-01-01T00:00:00Z",
        }))
    }

    /// An ephemeral message can be reached only through an interaction.
    pub fn find(&self, channel: u64, message: u64) -> Result<&Message, Refusal> {
        self.reach(channel)?;
        let found = self.messages.get(&message);
        found
            .filter(|found| found.channel == channel && !found.ephemeral)
            .ok_or(Refusal::code(10008))
    }

    fn reach(&self, id: u64) -> Result<Place, Refusal> {
        let channel = self.channels.get(&id).filter(|channel| !channel.deleted);
        let channel = channel.ok_or(Refusal::code(10003))?;
        if let Place::Thread { parent, .. } = channel.place {
            refuse_if(self.channels[&parent].deleted, 10003)?;
        }
        if let Some(server) = channel.place.server() {
            self.reach_server(server, 50001)?;
            refuse_if(!self.permissions(id).view_channel(), 50001)?;
            let is_shut_out = channel.private && !channel.joined;
            refuse_if(is_shut_out && !self.permissions(id).manage_threads(), 50001)?;
        }
        refuse_if(channel.locked, 160005).map(|()| channel.place)
    }

    fn reach_server(&self, id: u64, code_if_removed: u32) -> Checked {
        match self.servers.get(&id).filter(|server| server.has_bot) {
            None => Err(Refusal::code(code_if_removed)),
            Some(server) if server.unavailable => Err(Refusal::status(503)),
            Some(_) => Ok(()),
        }
    }

    fn may_show(&self, channel: u64, body: &Body) -> Checked {
        let mut needed = Permissions::empty();
        needed.set(Permissions::ATTACH_FILES, !body.files.is_empty());
        needed.set(
            Permissions::EMBED_LINKS,
            !list(&body.json["embeds"]).is_empty(),
        );
        self.need(channel, needed)
    }

    fn need(&self, channel: u64, needed: Permissions) -> Checked {
        refuse_if(!self.permissions(channel).contains(needed), 50013)
    }
}
