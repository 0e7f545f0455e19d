//! A game played again from its rows in `moves`, with no help from the bot.

use std::sync::Arc;

use handfoot::{
    engine::{Entry, LiveGame, PublicView, Seat, rules},
    render::{
        Scene,
        text::{self, Style},
    },
};
use sqlx::PgPool;

use super::party::Roster;
use crate::support::discord::Message;

pub struct Replay {
    log: Vec<Entry>,
    /// The game after each entry.
    pub positions: Vec<LiveGame>,
}

impl Replay {
    pub async fn load(pool: &PgPool, roster: &Roster) -> Result<Replay, String> {
        let table = roster.table;
        let sql =
            "SELECT rules, ARRAY (SELECT entry FROM moves WHERE table_id = $1 ORDER BY number)
                   FROM table_rules WHERE table_id = $1";
        let row = sqlx::query_as(sql).bind(table.0).fetch_one(pool).await;
        let (rules, log): (String, Vec<String>) = row.unwrap();
        let rules = rules::from_json(&serde_json::from_str(&rules).unwrap()).unwrap();
        let log =
            Vec::<Entry>::from_iter(log.iter().map(|line| serde_json::from_str(line).unwrap()));
        let mut game = LiveGame::from_log(Arc::new(rules), &log[..1]).unwrap();
        let mut positions = vec![game.clone()];
        for entry in &log[1..] {
            let fits = match entry {
                Entry::Deal(seed) => game.deal(*seed).is_ok(),
                Entry::Move(seat, action) => game.play(*seat, action).is_ok(),
                Entry::Undo(seat) => game.undo(*seat).is_ok(),
                _ => false,
            };
            if !fits {
                return Err(format!("table {table} does not replay at {entry:?}"));
            }
            positions.push(game.clone());
        }
        Ok(Replay { log, positions })
    }

    /// Each entry, with the position in which it was made.
    pub fn steps(&self) -> impl Iterator<Item = (&LiveGame, &Entry)> {
        self.positions.iter().zip(&self.log[1..])
    }

    pub fn last(&self) -> &LiveGame {
        self.positions.last().unwrap()
    }
}

impl Roster {
    pub fn scene<'a>(&'a self, table: &'a PublicView) -> Scene<'a> {
        Scene {
            title: &self.title,
            names: &self.names,
            table,
            winners: None,
            look: Default::default(),
        }
    }

    /// The round, the stock and the discards, which tell one position from another.
    pub fn status(&self, table: &PublicView, viewer: Option<Seat>) -> String {
        text::status(self.scene(table), Style::Markdown, viewer)
    }

    /// What a panel says of a seat's cards, and of the position.
    pub fn panel(&self, game: &LiveGame, seat: Seat) -> [Wording; 2] {
        let view = game.view(seat);
        let scene = self.scene(view.table);
        let hand = |style| {
            let lines = text::hand(scene, &view, style);
            lines.lines().next().unwrap().into()
        };
        [
            Wording {
                in_text: hand(Style::Markdown),
                in_alt: hand(Style::Alt),
            },
            Wording {
                in_text: self.status(view.table, Some(seat)),
                in_alt: text::status(scene, Style::Alt, None),
            },
        ]
    }
}

/// One fact, as a message gives it without a picture and with one.
pub struct Wording {
    pub in_text: String,
    pub in_alt: String,
}

impl Wording {
    pub fn is_in(&self, message: &Message) -> bool {
        match message.picture_alt() {
            Some(alt) => self.in_alt.lines().all(|line| alt.contains(line)),
            None => message.text().contains(&self.in_text),
        }
    }
}
