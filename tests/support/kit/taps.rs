//! What people in a bot's room wait to see, and the buttons that they press.

use handfoot::{host::Table, ids::PersonId, store::Status};

use super::{BotRoom, until};
use crate::support::discord::{Message, Slash};

pub(super) const STAR: &str = "★";

impl BotRoom {
    pub async fn said(&self, words: &str) -> Message {
        self.discord
            .wait_for_message(self.channel, |message| message.text().contains(words))
            .await
    }

    pub async fn told(&self, person: u64, words: &str) -> Message {
        let dm = self.discord.dm(person);
        self.discord
            .wait_for_message(dm, |message| message.read_aloud().contains(words))
            .await
    }

    pub async fn lobby_message(&self) -> Message {
        self.discord
            .wait_for_message(self.channel, |message| message.has_button("Start"))
            .await
    }

    pub async fn public(&self) -> Message {
        self.discord
            .wait_for_message(self.channel, |message| message.has_button("My hand"))
            .await
    }

    /// The person's newest DM, once that says that it is their move.
    pub async fn turn_notice(&self, person: u64) -> Message {
        let newest = || {
            self.discord
                .dms(person)
                .into_iter()
                .rfind(|dm| !dm.rows.is_empty())
        };
        let is_call = |dm: &Message| {
            dm.content.contains("our turn at") || dm.content.contains("asks to go out")
        };
        self.discord
            .wait_for("a turn notice", || newest().filter(is_call))
            .await
    }

    /// Opens a table by command, and has the first `players` people join by button.
    pub async fn gather(&self, create: Slash, players: usize) -> Message {
        create.await;
        let mut lobby = self.lobby_message().await;
        for &person in &self.people[1..players] {
            lobby = self
                .discord
                .press(person, &lobby, "Join")
                .await
                .message()
                .clone();
        }
        lobby
    }

    /// Presses what is suggested, or goes on from a round's sheet, and returns the panel as that leaves it.
    pub async fn tap(&self, person: u64, panel: &Message) -> Message {
        let label = if panel.has_button("Next") {
            "Next"
        } else {
            STAR
        };
        let answer = self.discord.press(person, panel, label).await;
        let is_in_place = answer.in_place && answer.message().id == panel.id;
        // When Discord is slow, a newer panel can replace this one before its answer lands.
        let is_gone = || {
            let standing = self.discord.messages(panel.channel);
            !panel.ephemeral && standing.iter().all(|it| it.id != panel.id)
        };
        let is_troubled = self.discord.faults() > 0;
        assert!(
            is_in_place || (is_troubled && is_gone()),
            "{}",
            answer.text()
        );
        answer.message().clone()
    }

    /// Follows the suggestions to the end of a turn, and counts the taps.
    pub async fn tap_through(&self, person: u64, mut panel: Message) -> usize {
        let turn = |table: &Table| table.view_for(PersonId(person)).unwrap().1.turn;
        let (began, mut taps) = (turn(&self.first_table().await), 0);
        while turn(&self.first_table().await) == began {
            panel = self.tap(person, &panel).await;
            taps += 1;
        }
        taps
    }

    /// Plays the next person's turn from their DM.
    pub async fn next_turn(&self) {
        let person = self.mover().await.expect("the game is over");
        self.tap_through(person, self.turn_notice(person).await)
            .await;
    }

    /// Waits out the computers. None once the game is over.
    pub async fn mover(&self) -> Option<u64> {
        let mut mover = None;
        until("a person is to move", async || {
            let table = self.first_table().await;
            mover = table.waiting_for();
            mover.is_some() || table.status() == Status::Finished
        })
        .await;
        mover.map(|person| person.0)
    }
}
