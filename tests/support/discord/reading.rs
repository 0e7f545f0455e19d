//! Looking at what the bot has done, and waiting for it.

use std::time::Duration;

use serde_json::Value;

use super::world::World;
use super::{Discord, Message};

/// Generous, since it is spent only by a test that is failing.
const PATIENCE: Duration = Duration::from_secs(45);

impl World {
    fn shown_in(&self, channel: u64) -> impl DoubleEndedIterator<Item = &Message> {
        self.channels[&channel]
            .messages
            .iter()
            .map(|id| &self.messages[id])
    }

    fn past(&self) -> impl Iterator<Item = &Message> {
        self.history.as_ref().expect("no history is kept").iter()
    }
}

impl Discord {
    /// A message as it is now, unless it has been deleted.
    pub fn message(&self, id: u64) -> Option<Message> {
        self.hub.world().messages.get(&id).cloned()
    }

    /// A channel's messages as they are now, oldest first, without the ephemeral ones.
    pub fn messages(&self, channel: u64) -> Vec<Message> {
        self.hub
            .world()
            .shown_in(channel)
            .filter(|message| !message.ephemeral)
            .cloned()
            .collect()
    }

    /// The threads that have been started from a channel's messages, oldest first.
    pub fn threads(&self, channel: u64) -> Vec<u64> {
        let world = self.hub.world();
        let messages = world.shown_in(channel).map(|message| message.id);
        messages
            .filter(|id| world.channels.contains_key(id))
            .collect()
    }

    pub fn is_archived(&self, thread: u64) -> bool {
        self.hub.world().channel(thread).archived
    }

    pub fn dms(&self, person: u64) -> Vec<Message> {
        self.messages(self.dm(person))
    }

    pub fn ephemeral_messages(&self, person: u64, channel: u64) -> Vec<Message> {
        let theirs = |message: &&Message| message.ephemeral && message.private_to == Some(person);
        self.hub
            .world()
            .shown_in(channel)
            .filter(theirs)
            .cloned()
            .collect()
    }

    /// The newest message that is `wanted`, leaving out ephemeral ones.
    pub fn latest(&self, channel: u64, wanted: impl Fn(&Message) -> bool) -> Option<Message> {
        self.hub
            .world()
            .shown_in(channel)
            .rfind(|message| !message.ephemeral && wanted(message))
            .cloned()
    }

    /// Every version of every message, modal and list of choices, from the `skip`th on.
    pub fn history(&self, skip: usize) -> Vec<Message> {
        self.hub.world().past().skip(skip).cloned().collect()
    }

    /// The part of the history that is private to a person, or public in a server that they are in.
    pub fn seen_by(&self, person: u64) -> Vec<Message> {
        let world = self.hub.world();
        let visible = |message: &&Message| match message.private_to {
            Some(owner) => owner == person,
            None => world.is_in(person, message.channel),
        };
        world.past().filter(visible).cloned().collect()
    }

    /// The messages that made a person's phone buzz, as they were then.
    pub fn notifications(&self, person: u64) -> Vec<Message> {
        self.hub
            .world()
            .past()
            .filter(|message| message.notified.contains(&person))
            .cloned()
            .collect()
    }

    /// The registered commands, as Discord returns them.
    pub fn commands(&self) -> Vec<Value> {
        self.hub.world().commands.clone()
    }

    /// Requests that a correct bot would never have made.
    pub fn violations(&self) -> Vec<String> {
        self.hub.world().violations.clone()
    }

    #[track_caller]
    pub fn assert_no_violations(&self) {
        let violations = self.violations();
        assert!(
            violations.is_empty(),
            "Discord would have refused: {violations:#?}"
        );
    }

    /// Looks again whenever the bot does something, until there is something to find.
    pub async fn watch<T>(
        &self,
        patience: Duration,
        mut look: impl FnMut() -> Option<T>,
    ) -> Option<T> {
        let mut changed = self.hub.changed.subscribe();
        let watching = async {
            loop {
                if let Some(found) = look() {
                    return found;
                }
                // The slow look is for conditions outside Discord.
                let _ = tokio::time::timeout(Duration::from_millis(100), changed.changed()).await;
            }
        };
        tokio::time::timeout(patience, watching).await.ok()
    }

    /// Like [`Self::watch`], but panics, naming `what`, if it never comes.
    pub async fn wait_for<T>(&self, what: &str, look: impl FnMut() -> Option<T>) -> T {
        let found = self.watch(PATIENCE, look).await;
        found.unwrap_or_else(|| {
            panic!(
                "gave up waiting for {what}\nviolations: {:#?}",
                self.violations()
            )
        })
    }

    pub async fn wait_until(&self, what: &str, mut holds: impl FnMut() -> bool) {
        self.wait_for(what, || holds().then_some(())).await;
    }

    pub async fn wait_for_message(
        &self,
        channel: u64,
        wanted: impl Fn(&Message) -> bool,
    ) -> Message {
        let found = self.watch(PATIENCE, || self.latest(channel, &wanted)).await;
        found.unwrap_or_else(|| {
            panic!(
                "no such message came: {:#?}\nviolations: {:#?}",
                self.messages(channel),
                self.violations()
            )
        })
    }

    /// Waits until commands are registered and every shard is connected.
    pub async fn wait_until_ready(&self) {
        let ready = |world: &World| {
            world.commands.iter().any(|command| command["type"] == 1) && world.gateway.is_whole()
        };
        self.wait_until("the bot to be ready", || ready(&self.hub.world()))
            .await;
    }
}
