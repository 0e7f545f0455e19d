//! Arranging servers, channels and people, and what happens to them.

use std::collections::HashMap;
use std::time::Duration;

use serde_json::json;
use serenity::all::Permissions;

use super::world::{Person, Place, Server};
use super::{BOT, Discord, Message, wire};

impl Discord {
    /// Drops the history and the bytes of files from here on, to be cheap under load.
    pub fn keep_no_history(&self) {
        self.hub.world().history = None;
    }

    /// How long a first answer may take. Discord's is 3 seconds.
    pub fn set_answer_window(&self, window: Duration) {
        self.hub.world().answer_window = window;
    }

    /// Gives the next server, channel, person or planted message this id, to match stored data.
    pub fn with_id(&self, id: u64) -> &Self {
        self.hub.world().chosen_id = Some(id);
        self
    }

    /// A server with the bot in it, on shard 0.
    pub fn add_server(&self) -> u64 {
        self.add_server_on_shard(0)
    }

    /// Call [`Self::set_shards`] first.
    pub fn add_server_on_shard(&self, shard: u32) -> u64 {
        let mut world = self.hub.world();
        let total = u64::from(world.gateway.recommended);
        assert!(u64::from(shard) < total, "there is no shard {shard}");
        let id = world.chosen_id.take().unwrap_or_else(|| {
            let mut id = world.new_id();
            while (id >> 22) % total != u64::from(shard) || world.servers.contains_key(&id) {
                id -= 1 << 22;
            }
            id
        });
        world.servers.insert(
            id,
            Server {
                has_bot: true,
                unavailable: false,
            },
        );
        world.dispatch(Some(id), "GUILD_CREATE", &wire::server(id));
        id
    }

    /// `GUILD_CREATE` with the server's channels, oldest first, and the bot's rights in each.
    pub fn announce_joining(&self, server: u64, for_notices: Option<u64>) {
        let mut world = self.hub.world();
        let is_its = |place: Place| matches!(place, Place::Text { server: its } if its == server);
        let channels = world.channels.iter().filter(|it| is_its(it.1.place));
        let channel = |(&id, _)| {
            let mut channel = world.channel_json(id);
            channel["permission_overwrites"] = json!([{
                "id": BOT.to_string(), "type": 1, "allow": world.permissions(id), "deny": "0",
            }]);
            channel
        };
        let mut joined = wire::server(server);
        joined["channels"] = channels.map(channel).collect();
        joined["members"] = json!([world.member_json(server, BOT)]);
        joined["system_channel_id"] = json!(for_notices.map(|id| id.to_string()));
        joined["roles"] = json!([{
            "id": server.to_string(), "name": "@everyone", "permissions": "0", "position": 0,
            "color": 0, "hoist": false, "managed": false, "mentionable": false,
            "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null },
        }]);
        world.dispatch(Some(server), "GUILD_CREATE", &joined);
    }

    pub fn add_channel(&self, server: u64) -> u64 {
        self.hub.world().add_channel(Place::Text { server })
    }

    pub fn add_thread(&self, parent: u64) -> u64 {
        let mut world = self.hub.world();
        let server = world
            .channel(parent)
            .place
            .server()
            .expect("a DM has no threads");
        world.add_channel(Place::Thread { server, parent })
    }

    /// A private thread that the bot is not in. Its permissions there look as usual,
    /// but without Manage Threads its calls fail with 50001.
    pub fn add_private_thread(&self, parent: u64) -> u64 {
        let thread = self.add_thread(parent);
        self.hub.world().channel(thread).private = true;
        thread
    }

    /// As when someone mentions the bot there, or removes it.
    pub fn set_bot_in_thread(&self, thread: u64, joined: bool) {
        self.hub.world().channel(thread).joined = joined;
    }

    /// A new person in a server, without Manage Server, who takes DMs.
    pub fn add_member(&self, server: u64, name: &str) -> u64 {
        let mut world = self.hub.world();
        let id = world.chosen_or_new_id();
        let dm = world.add_channel(Place::Dm { person: id });
        let servers = HashMap::from([(server, false)]);
        world.people.insert(
            id,
            Person {
                name: name.into(),
                dm,
                dms_closed: false,
                is_decorated: false,
                servers,
            },
        );
        id
    }

    /// A new person with Manage Server.
    pub fn add_manager(&self, server: u64, name: &str) -> u64 {
        let person = self.add_member(server, name);
        self.set_manager(server, person, true);
        person
    }

    pub fn set_manager(&self, server: u64, person: u64, manages: bool) {
        self.hub
            .world()
            .person(person)
            .servers
            .insert(server, manages);
    }

    pub fn join_server(&self, server: u64, person: u64) {
        self.set_manager(server, person, false);
    }

    /// The bot is not told. With no server left in common, DMs fail with 50278.
    pub fn leave_server(&self, server: u64, person: u64) {
        self.hub.world().person(person).servers.remove(&server);
    }

    pub fn rename(&self, person: u64, name: &str) {
        self.hub.world().person(person).name = name.into();
    }

    /// The channel of a person's DMs with the bot.
    pub fn dm(&self, person: u64) -> u64 {
        self.hub.world().person(person).dm
    }

    /// While closed, sends fail with 50007.
    pub fn set_dms_closed(&self, person: u64, closed: bool) {
        self.hub.world().person(person).dms_closed = closed;
    }

    /// Gives a person an avatar decoration and a nameplate that serenity cannot parse.
    pub fn decorate(&self, person: u64) {
        self.hub.world().person(person).is_decorated = true;
    }

    /// Opening a DM then fails with 20026. Those that are open still work.
    pub fn quarantine(&self) {
        self.hub.world().quarantined = true;
    }

    pub fn lift_quarantine(&self) {
        self.hub.world().quarantined = false;
    }

    /// From here on, opening DMs too quickly brings a quarantine.
    pub fn mind_quick_dms(&self) {
        self.hub.world().minds_quick_dms = true;
    }

    pub fn is_quarantined(&self) -> bool {
        self.hub.world().quarantined
    }

    /// Files then fail there, in answers too: 400001 for limited uploads, or 20009 for an explicit picture.
    pub fn refuse_files(&self, channel: u64, code: u32) {
        self.hub.world().channel(channel).refuses_files = Some(code);
    }

    /// As after a move to a new application. Edits then fail with 50005, and deletions with 50013.
    pub fn disown_message(&self, message: u64) {
        let mut world = self.hub.world();
        world
            .messages
            .get_mut(&message)
            .expect("no such message")
            .foreign = true;
    }

    /// Takes permissions from the bot. Without viewing, calls fail with 50001; else with 50013.
    pub fn deny(&self, channel: u64, denied: Permissions) {
        let mut world = self.hub.world();
        world.channel(channel).permissions = Some(world.permissions(channel) - denied);
    }

    pub fn grant(&self, channel: u64, granted: Permissions) {
        let mut world = self.hub.world();
        world.channel(channel).permissions = Some(world.permissions(channel) | granted);
    }

    pub fn restore_permissions(&self, channel: u64) {
        self.hub.world().channel(channel).permissions = None;
    }

    /// Calls then fail with 10003.
    pub fn delete_channel(&self, channel: u64) {
        self.hub.change(|world| {
            world.channel(channel).deleted = true;
            for message in std::mem::take(&mut world.channel(channel).messages) {
                world.messages.remove(&message);
            }
            let place = world.channel(channel).place;
            let event = match place {
                Place::Thread { .. } => "THREAD_DELETE",
                _ => "CHANNEL_DELETE",
            };
            world.dispatch(place.server(), event, &world.channel_json(channel));
        });
    }

    /// Edits then fail with 50083, until a send wakes the thread.
    pub fn archive_thread(&self, thread: u64) {
        self.hub.world().channel(thread).archived = true;
    }

    /// While locked, calls fail with 160005.
    pub fn set_thread_locked(&self, thread: u64, locked: bool) {
        self.hub.world().channel(thread).locked = locked;
    }

    /// As a moderator would. Edits then fail with 10008.
    pub fn delete_message(&self, message: u64) {
        self.hub.change(|world| world.remove_message(message));
    }

    /// Makes a message old, with the ration of edits used up: 30046.
    pub fn age_message(&self, message: u64) {
        self.hub
            .world()
            .messages
            .get_mut(&message)
            .expect("no such message")
            .old = true;
    }

    /// As if the few minutes for which nonces are remembered had passed.
    pub fn forget_nonces(&self) {
        self.hub.world().nonces.clear();
    }

    /// A message that the bot posted before the test began, to edit or to press ids on.
    pub fn plant_message(&self, channel: u64) -> Message {
        self.hub.change(|world| {
            let id = world.chosen_or_new_id();
            let message = Message {
                content: "…".into(),
                ..world.blank_message(id, channel)
            };
            world.publish(message)
        })
    }

    /// `GUILD_DELETE` without `unavailable`. Calls there then fail with 50001 or 10004.
    pub fn remove_bot(&self, server: u64) {
        let mut world = self.hub.world();
        world.server(server).has_bot = false;
        world.dispatch(
            Some(server),
            "GUILD_DELETE",
            &json!({ "id": server.to_string() }),
        );
    }

    /// `GUILD_DELETE` with `unavailable`. Calls there then fail with 503.
    pub fn begin_outage(&self, server: u64) {
        let mut world = self.hub.world();
        world.server(server).unavailable = true;
        world.dispatch(Some(server), "GUILD_DELETE", &wire::unavailable(server));
    }

    /// `GUILD_CREATE`, after a removal or an outage.
    pub fn restore_server(&self, server: u64) {
        let mut world = self.hub.world();
        *world.server(server) = Server {
            has_bot: true,
            unavailable: false,
        };
        world.dispatch(Some(server), "GUILD_CREATE", &wire::server(server));
    }
}
