//! Everything that the stand-in knows.

use std::collections::{BTreeMap, HashMap};
use std::net::SocketAddr;
use std::time::{Duration, Instant, SystemTime};

use axum::body::Bytes;
use serde_json::Value;
use serenity::all::Permissions;

use super::Message;
use super::answers::Interaction;
use super::application::Application;
use super::faults::Traffic;
use super::gateway::Gateway;
use super::rates::Rates;
use super::uplink::Uplink;

/// Ids count time from the start of 2015.
pub const EPOCH_MS: u64 = 1_420_070_400_000;

pub struct World {
    pub address: SocketAddr,
    pub last_id: u64,
    pub chosen_id: Option<u64>,
    pub left_out: Option<&'static str>,
    pub token_revoked: bool,
    pub quarantined: bool,
    pub minds_quick_dms: bool,
    /// When each DM was first opened, by its person.
    pub opened_dms: HashMap<u64, Instant>,
    pub people: HashMap<u64, Person>,
    pub servers: BTreeMap<u64, Server>,
    pub channels: HashMap<u64, Channel>,
    pub messages: HashMap<u64, Message>,
    pub nonces: HashMap<String, (u64, Instant)>,
    /// Files that people have attached to commands.
    pub uploads: HashMap<u64, Bytes>,
    pub commands: Vec<Value>,
    pub interactions: BTreeMap<u64, Interaction>,
    pub answer_window: Duration,
    /// Every version of every message. `None` when switched off.
    pub history: Option<Vec<Message>>,
    pub violations: Vec<String>,
    pub gateway: Gateway,
    pub traffic: Traffic,
    pub rates: Rates,
    pub uplink: Uplink,
    pub application: Application,
}

pub struct Person {
    pub name: String,
    pub dm: u64,
    pub dms_closed: bool,
    /// They wear an avatar decoration and a nameplate, in forms that serenity cannot parse.
    pub is_decorated: bool,
    /// Their servers, and whether they have Manage Server there.
    pub servers: HashMap<u64, bool>,
}

pub struct Server {
    pub has_bot: bool,
    pub unavailable: bool,
}

pub struct Channel {
    pub place: Place,
    /// `None` follows the parent channel, or else the invite.
    pub permissions: Option<Permissions>,
    pub deleted: bool,
    pub archived: bool,
    pub locked: bool,
    pub private: bool,
    /// Whether the bot is a member of this thread.
    pub joined: bool,
    /// The code with which any file is refused here.
    pub refuses_files: Option<u32>,
    pub messages: Vec<u64>,
}

#[derive(Clone, Copy)]
pub enum Place {
    Text { server: u64 },
    Thread { server: u64, parent: u64 },
    Dm { person: u64 },
}

impl Place {
    pub fn server(self) -> Option<u64> {
        match self {
            Self::Text { server } | Self::Thread { server, .. } => Some(server),
            Self::Dm { .. } => None,
        }
    }
}

impl World {
    pub fn new(address: SocketAddr) -> Self {
        Self {
            address,
            last_id: 0,
            chosen_id: None,
            left_out: None,
            token_revoked: false,
            quarantined: false,
            minds_quick_dms: false,
            opened_dms: HashMap::new(),
            people: HashMap::new(),
            servers: BTreeMap::new(),
            channels: HashMap::new(),
            messages: HashMap::new(),
            nonces: HashMap::new(),
            uploads: HashMap::new(),
            commands: Vec::new(),
            interactions: BTreeMap::new(),
            answer_window: Duration::from_secs(3),
            history: Some(Vec::new()),
            violations: Vec::new(),
            gateway: Gateway::default(),
            traffic: Traffic::default(),
            rates: Rates::default(),
            uplink: Uplink::default(),
            application: Application::default(),
        }
    }

    /// Ids rise, and hold the time of their making.
    pub fn new_id(&mut self) -> u64 {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
        self.last_id = (self.last_id + 1).max((now - EPOCH_MS) << 22);
        self.last_id
    }

    /// The id that the test asked for, if it did.
    pub fn chosen_or_new_id(&mut self) -> u64 {
        self.chosen_id.take().unwrap_or_else(|| self.new_id())
    }

    pub fn add_channel(&mut self, place: Place) -> u64 {
        let id = self.chosen_or_new_id();
        let channel = Channel {
            place,
            permissions: None,
            deleted: false,
            archived: false,
            locked: false,
            private: false,
            joined: false,
            refuses_files: None,
            messages: Vec::new(),
        };
        self.channels.insert(id, channel);
        id
    }

    pub fn channel(&mut self, id: u64) -> &mut Channel {
        self.channels.get_mut(&id).expect("no such channel")
    }

    pub fn person(&mut self, id: u64) -> &mut Person {
        self.people.get_mut(&id).expect("no such person")
    }

    pub fn server(&mut self, id: u64) -> &mut Server {
        self.servers.get_mut(&id).expect("no such server")
    }

    /// What the bot may do in a channel.
    pub fn permissions(&self, channel: u64) -> Permissions {
        let rich = Permissions::EMBED_LINKS | Permissions::ATTACH_FILES;
        let channel = &self.channels[&channel];
        channel.permissions.unwrap_or_else(|| match channel.place {
            Place::Thread { parent, .. } => self.permissions(parent),
            Place::Text { .. } => {
                rich | Permissions::VIEW_CHANNEL
                    | Permissions::SEND_MESSAGES
                    | Permissions::SEND_MESSAGES_IN_THREADS
            }
            // Discord lists neither viewing nor sending for a DM.
            Place::Dm { .. } => {
                rich | Permissions::MENTION_EVERYONE | Permissions::USE_EXTERNAL_EMOJIS
            }
        })
    }

    pub fn is_in(&self, person: u64, channel: u64) -> bool {
        match self.channels[&channel].place {
            Place::Dm { person: owner } => owner == person,
            Place::Text { server } | Place::Thread { server, .. } => self
                .people
                .get(&person)
                .is_some_and(|person| person.servers.contains_key(&server)),
        }
    }

    pub fn accepts(&self, authorization: &str) -> bool {
        !self.token_revoked && authorization.strip_prefix("Bot ") == Some(super::TOKEN)
    }
}
