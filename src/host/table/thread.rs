//! A table's own thread, which the first delivery to its channel makes.

use super::{Event, Table};
use crate::ids::{ChannelId, Place};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Thread {
    None,
    Wanted,
    /// The table's channel is the thread.
    Made {
        parent: ChannelId,
    },
}

impl Table {
    pub fn wants_thread(&self) -> bool {
        self.cx.thread == Thread::Wanted && self.status().is_open()
    }

    pub(in crate::host) fn parent(&self) -> Option<ChannelId> {
        match self.cx.thread {
            Thread::Made { parent } => Some(parent),
            Thread::None | Thread::Wanted => None,
        }
    }

    /// With None, Discord would not make one. Says whether the table was still waiting to hear.
    pub(super) fn note_thread(&mut self, thread: Option<ChannelId>) -> bool {
        let Some(place) = self.cx.place.filter(|_| self.wants_thread()) else {
            return false;
        };
        self.move_to(thread.unwrap_or(place.channel));
        let parent = place.channel;
        self.cx.thread = thread.map_or(Thread::None, |_| Thread::Made { parent });
        true
    }

    /// Goes back to the channel from a thread that has been lost, and says whether there was one.
    pub(super) fn leave_thread(&mut self) -> bool {
        let Some(parent) = self.parent() else {
            return false;
        };
        self.move_to(parent);
        self.cx.emit(Event::Shown);
        true
    }

    pub(super) fn move_to(&mut self, channel: ChannelId) {
        if let Some(place) = self.cx.place.filter(|place| place.channel != channel) {
            self.cx.place = Some(Place { channel, ..place });
            (self.cx.message, self.cx.thread) = (None, Thread::None);
            self.cx.emit(Event::Reposted);
        }
    }
}
