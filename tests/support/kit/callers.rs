//! Who is asking, and from where.

use handfoot::{
    host::Caller,
    ids::{ChannelId, InteractionId, PersonId, ServerId},
};

pub const SERVER: u64 = 1 << 22;
pub const CHANNEL: u64 = 500;

pub const NAMES: [&str; 6] = ["North", "East", "South", "West", "Player E", "Player F"];
/// As long as real ids, so that a search of the database finds them nowhere by chance.
pub const NORTH: u64 = 810_000_000_000_000_001;
pub const EAST: u64 = NORTH + 1;
pub const SOUTH: u64 = NORTH + 2;
pub const WEST: u64 = NORTH + 3;

pub fn name(person: u64) -> String {
    match person {
        NORTH..=WEST => NAMES[(person - NORTH) as usize].into(),
        _ => format!("Player {person}"),
    }
}

/// Random, so that it is also new to a database that an earlier run saved.
pub(super) fn new_id() -> u64 {
    rand::random::<u64>() >> 1
}

/// A new interaction.
pub fn caller(id: u64, name: &str, server: Option<u64>, channel: u64) -> Caller {
    Caller {
        id: PersonId(id),
        name: name.into(),
        username: format!("user{id}"),
        server: server.map(ServerId),
        channel: ChannelId(channel),
        manages: false,
        request: InteractionId(new_id()),
    }
}

/// In the usual channel.
pub fn by(id: u64) -> Caller {
    caller(id, &name(id), Some(SERVER), CHANNEL)
}

pub fn in_dm(id: u64) -> Caller {
    caller(id, &name(id), None, 9_000 + id)
}

/// With Manage Server.
pub fn managing(id: u64) -> Caller {
    let manages = true;
    Caller { manages, ..by(id) }
}

/// Someone with Manage Server who sits at no table.
pub fn manager() -> Caller {
    managing(99)
}
