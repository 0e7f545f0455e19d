//! A table that feels alive: watching, talking, big moments, endings, and what is remembered.

mod endings;
mod evenings;
mod moments;
mod remembering;
mod talk;
mod watching;

use handfoot::{host::Opening, ids::TableId};
use jiff::SignedDuration;

use crate::support::{
    discord::Message,
    kit::{BotRoom, gocc, with_deadline},
};

const TABLE: TableId = TableId(1);

fn live() -> Opening {
    with_deadline(Some(SignedDuration::from_mins(3)))
}

impl BotRoom {
    /// North is to move.
    async fn playing(opening: Opening, players: usize) -> BotRoom {
        BotRoom::new().await.with_game(opening, players).await
    }

    async fn with_game(self, opening: Opening, players: usize) -> BotRoom {
        let callers = Vec::from_iter((0..players).map(|seat| self.caller(seat)));
        self.start(self.seat(opening, &callers).await).await;
        self.turn_notice(self.people[0]).await;
        self.until_delivered().await;
        self
    }

    async fn playing_over_days() -> BotRoom {
        BotRoom::playing(Opening::new(gocc()), 4).await
    }

    /// Waits until this very message has these words, on it or in its picture.
    async fn comes_to_say(&self, message: &Message, words: &str) -> Message {
        let now = || {
            self.discord
                .message(message.id)
                .filter(|it| it.read_aloud().contains(words))
        };
        self.discord.wait_for(words, now).await
    }
}
