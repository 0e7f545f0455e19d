//! Sitting down, while any press may go unanswered.

use futures::future::join_all;
use tokio::time::sleep;

use super::{
    Run,
    kinds::Kind,
    ledger::{Race, Verdict},
    party::{briefly, table_of},
};
use crate::support::{
    discord::{Answer, Message},
    kit::PATIENCE,
};

impl Run {
    /// Opens a table and seats its people, trying until each is sure of it.
    pub async fn gather(&self, channel: u64, rules: &str, people: &[u64]) -> (String, Message) {
        let discord = &self.stage.discord;
        let title = loop {
            let title = self.name("Table");
            let create = discord.command(people[0], channel, "table create");
            let create = create.with("rules", rules).with("rounds", 1);
            let answer = briefly(create.with("name", &title).attempt()).await;
            if answer.is_some_and(|answer| says(&answer, &title)) {
                break title;
            }
            sleep(self.thought).await;
        };
        let is_lobby = |one: &Message| one.content.contains(&title) && one.has_button("Join");
        let look = || discord.latest(channel, is_lobby);
        let lobby = discord.watch(PATIENCE * 3, look).await;
        let lobby = lobby.expect("a lobby was never posted");
        for &person in &people[1..] {
            let is_seated = |answer: Answer| answer.in_place || says(&answer, "already seated");
            let join = || briefly(discord.press(person, &lobby, "Join").attempt());
            while !join().await.is_some_and(is_seated) {
                sleep(self.thought).await;
            }
        }
        (title, lobby)
    }

    pub fn newcomers(&self, server: u64, count: usize) -> Vec<u64> {
        let add = |_| self.stage.discord.add_member(server, &self.name("Player"));
        (0..count).map(add).collect()
    }

    /// Five sit down at a table for six, and two more press Join together.
    pub async fn race_for_the_last_seat(&self, (server, channel): (u64, u64)) {
        let people = self.newcomers(server, 7);
        let (_, lobby) = self.gather(channel, "quick", &people[..5]).await;
        let join = |&person: &u64| {
            let press = self.stage.discord.press(person, &lobby, "Join");
            async move { (person, Verdict::on_joining(briefly(press.attempt()).await)) }
        };
        let racers = join_all(people[5..].iter().map(join)).await;
        let (table, mut notes) = (table_of(&lobby).unwrap(), self.notes());
        if racers.iter().any(|racer| racer.1 != Verdict::Unknown) {
            notes.tally.add(Kind::LastSeat);
        }
        notes.races.push(Race { table, racers });
    }
}

fn says(answer: &Answer, words: &str) -> bool {
    let message = answer.message.as_ref();
    message.is_some_and(|message| message.text().contains(words))
}
