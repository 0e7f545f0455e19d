//! The people at one table. They move only when a message asks them to.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use futures::future::join_all;
use handfoot::{
    discord::{kit::Id, play::panel::Control},
    engine::{Card, Seat, typed},
    ids::{PersonId, TableId},
    players,
    store::Status,
};
use rand::{RngExt, rngs::StdRng};
use tokio::time::{sleep, timeout};

use super::{
    Run,
    kinds::Kind,
    ledger::{Attempt, Deed, Verdict},
};
use crate::support::{
    discord::{Answer, Message, NoAnswer},
    kit::{PATIENCE, within},
};

/// After this a person gives up on a press, and tries again.
const WAIT: Duration = Duration::from_secs(3);
/// Rules, and how many people sit down. Computers take the other seats.
const TABLES: [(&str, usize); 6] = [
    ("quick", 2),
    ("gocc", 3),
    ("quick", 3),
    ("mattson", 2),
    ("quick", 1),
    ("gocc", 2),
];

#[derive(Clone)]
pub struct Roster {
    pub table: TableId,
    pub title: String,
    pub channel: u64,
    pub names: Vec<String>,
    pub people: Vec<Player>,
}

#[derive(Clone, Copy)]
pub struct Player {
    pub id: u64,
    pub seat: Seat,
    pub takes_dms: bool,
}

pub struct Party {
    run: Arc<Run>,
    rng: StdRng,
    roster: Roster,
    /// The private panels in the channel of those who take no DMs.
    open_panels: HashMap<u64, Message>,
}

pub async fn briefly(asking: impl Future<Output = Result<Answer, NoAnswer>>) -> Option<Answer> {
    timeout(WAIT, asking).await.ok()?.ok()
}

/// The table that a message's buttons belong to.
pub fn table_of(message: &Message) -> Option<TableId> {
    let mut buttons = message.buttons().into_iter();
    buttons.find_map(|button| match button.id.parse().ok()? {
        Id::Table(table, _) | Id::Panel(table, _) => Some(table),
        _ => None,
    })
}

pub fn control_of(id: &str) -> Option<Control> {
    match id.parse().ok()? {
        Id::Panel(_, rest) => Control::parse(&rest),
        _ => None,
    }
}

impl Party {
    /// Plays one game after another until the run stops. Returns the last, if it is not over.
    pub async fn keep_playing(run: Arc<Run>, number: usize, mut rng: StdRng) -> Option<Party> {
        loop {
            let dealing = Party::deal(run.clone(), number, rng);
            let mut party = run.stop.run_until_cancelled(dealing).await?;
            while !party.is_over() {
                if run.stop.is_cancelled() {
                    return Some(party);
                }
                party.step().await;
            }
            rng = party.rng;
        }
    }

    async fn deal(run: Arc<Run>, number: usize, rng: StdRng) -> Party {
        let (discord, (rules, size)) = (&run.stage.discord, TABLES[number % TABLES.len()]);
        let (server, channel) = run.places[number % run.places.len()];
        let people = run.newcomers(server, size);
        let closed = number.is_multiple_of(3).then_some(people[size - 1]);
        closed.inspect(|&person| discord.set_dms_closed(person, true));
        let (title, lobby) = run.gather(channel, rules, &people).await;
        let id = table_of(&lobby).unwrap();
        let table = loop {
            match run.stage.service.read(id).await {
                Ok(table) if table.status() != Status::Lobby => break table,
                Ok(table) => {
                    let is_full =
                        table.seats().chairs().len() == table.seats().size_in_view(table.rules());
                    let label = if is_full { "Start" } else { "Fill" };
                    briefly(discord.press(people[0], &lobby, label).attempt()).await;
                }
                Err(_) => {}
            }
            sleep(run.thought).await;
        };
        let player = |&id: &u64| Player {
            id,
            seat: table
                .seats()
                .seat_of(PersonId(id))
                .expect("someone who joined has no seat"),
            takes_dms: closed != Some(id),
        };
        let roster = Roster {
            table: id,
            title,
            channel,
            names: table.seats().names(),
            people: people.iter().map(player).collect(),
        };
        run.notes().rosters.push(roster.clone());
        Party {
            run,
            rng,
            roster,
            open_panels: HashMap::new(),
        }
    }

    fn public(&self) -> Option<Message> {
        let is_ours = |message: &Message| message.content.contains(&self.roster.title);
        self.run
            .stage
            .discord
            .latest(self.roster.channel, |message| {
                is_ours(message) && message.has_button("Rules")
            })
    }

    fn is_over(&self) -> bool {
        let is_ruined = self.run.notes().ruined.contains(&self.roster.table);
        is_ruined || self.public().is_some_and(|last| last.has_button("Rematch"))
    }

    /// With the faults over, another move must be taken.
    pub async fn can_play_on(&mut self) -> Result<(), String> {
        let moved = within(PATIENCE, async || self.is_over() || self.step().await).await;
        moved
            .then_some(())
            .ok_or(format!("table {} is stuck", self.roster.table))
    }

    /// Everyone who is asked to press does so once. Returns whether a move was acknowledged.
    async fn step(&mut self) -> bool {
        sleep(self.run.thought.mul_f64(self.rng.random_range(0.3..1.7))).await;
        let mut moved = false;
        for player in self.roster.people.clone() {
            let Some(panel) = self.panel_to_act_on(player).await else {
                continue;
            };
            let undoes = panel.has_button("Undo") && self.rng.random_bool(0.25);
            let answers = if self.rng.random_bool(0.15) {
                vec![self.type_move(player, undoes).await]
            } else if undoes {
                vec![self.press(player, &panel, "Undo").await]
            } else {
                self.press_star(player, &panel).await
            };
            for (verdict, answer) in answers {
                moved |= verdict == Verdict::Saved;
                let shown = answer.and_then(|answer| answer.message);
                self.open_panels.extend(shown.map(|next| (player.id, next)));
            }
        }
        moved
    }

    async fn panel_to_act_on(&mut self, player: Player) -> Option<Message> {
        let discord = &self.run.stage.discord;
        let asks = |panel: &Message| panel.has_button("★");
        if player.takes_dms {
            let is_panel = |message: &Message| table_of(message).is_some();
            return discord.latest(discord.dm(player.id), is_panel).filter(asks);
        }
        if let Some(panel) = self.open_panels.remove(&player.id).filter(asks) {
            return Some(panel);
        }
        let name = &self.roster.names[player.seat];
        self.public().filter(|table| table.content.contains(name))?;
        self.panel_in_channel(player).await.filter(asks)
    }

    async fn panel_in_channel(&self, player: Player) -> Option<Message> {
        let public = self.public().filter(|table| table.has_button("My hand"))?;
        let press = self.run.stage.discord.press(player.id, &public, "My hand");
        briefly(press.attempt()).await?.message
    }

    /// When two presses are owed, the second is made in the channel, which may be the other process's.
    async fn press_star(&self, player: Player, panel: &Message) -> Vec<(Verdict, Option<Answer>)> {
        let is_owed = self.run.notes().double_presses_owed > 0;
        let is_move = control_of(&panel.button("★").unwrap().id).is_some_and(|star| star.is_move());
        let mut panels = vec![panel.clone()];
        if is_owed && is_move {
            let second = self.panel_in_channel(player).await;
            panels.extend(second.filter(|second| second.button("★") == panel.button("★")));
        }
        if panels.len() == 2 {
            let mut notes = self.run.notes();
            notes.double_presses_owed = notes.double_presses_owed.saturating_sub(1);
            notes.tally.add(Kind::TwoPresses);
        }
        join_all(panels.iter().map(|panel| self.press(player, panel, "★"))).await
    }

    async fn press(
        &self,
        player: Player,
        panel: &Message,
        label: &str,
    ) -> (Verdict, Option<Answer>) {
        let control = control_of(&panel.button(label).unwrap().id).unwrap();
        let press = self.run.stage.discord.press(player.id, panel, label);
        if control.is_move() {
            self.record(player, Deed::Pressed(control), press.attempt())
                .await
        } else {
            (Verdict::Unknown, briefly(press.attempt()).await)
        }
    }

    async fn type_move(&self, player: Player, undoes: bool) -> (Verdict, Option<Answer>) {
        let table = self.run.stage.service.read(self.roster.table).await.ok();
        let seen = table
            .as_ref()
            .and_then(|table| table.view_for(PersonId(player.id)));
        let Some((view, stamp)) = seen.filter(|(view, _)| view.is_to_move()) else {
            return (Verdict::Unknown, None);
        };
        let text = if undoes {
            "undo".into()
        } else {
            typed::write(&players::hint(&view, Card::face).action)
        };
        let discord = &self.run.stage.discord;
        let command = discord.command(player.id, self.roster.channel, "play");
        let deed = Deed::Typed(typed::parse(&text).unwrap(), stamp);
        self.record(player, deed, command.with("move", text).attempt())
            .await
    }

    /// Writes a move in the ledger before it is made, and its answer however late that comes.
    async fn record(
        &self,
        player: Player,
        deed: Deed,
        asking: impl Future<Output = Result<Answer, NoAnswer>> + Send + 'static,
    ) -> (Verdict, Option<Answer>) {
        let (run, title) = (self.run.clone(), self.roster.title.clone());
        let line = {
            let attempts = &mut run.notes().attempts;
            attempts.push(Attempt::new(self.roster.table, player.seat, deed));
            attempts.len() - 1
        };
        let answering = tokio::spawn(async move {
            let answer = asking.await.ok();
            let verdict = Verdict::on_moving(answer.as_ref(), &title);
            let attempt = &mut run.notes().attempts[line];
            (attempt.verdict, attempt.answered) = (verdict, Instant::now());
            (verdict, answer)
        });
        let in_time = timeout(WAIT, answering).await;
        in_time.map_or((Verdict::Unknown, None), Result::unwrap)
    }
}
