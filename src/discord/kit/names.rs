//! The names at a table.

use super::reader::Reader;
use crate::{
    engine::{PublicView, Seat},
    host::Table,
    render::{Look, Scene, names::escape},
};

/// A dealt table's names, as pictures need them and as text does.
pub struct Names {
    raw: Vec<String>,
    escaped: Vec<String>,
    winners: Vec<Seat>,
    look: Look,
}

impl Names {
    pub fn of(table: &Table) -> Names {
        Names::new(table, table.seats().names())
    }

    /// Of those who had the seats when this turn ended.
    pub fn at(table: &Table, turn: usize) -> Names {
        let seats = 0..table.seats().chairs().len();
        Names::new(
            table,
            seats
                .map(|seat| table.holder_at(seat, turn).into())
                .collect(),
        )
    }

    fn new(table: &Table, mut raw: Vec<String>) -> Names {
        let escaped = raw.iter().map(|name| escape(name)).collect();
        for (name, chair) in raw.iter_mut().zip(table.seats().chairs()) {
            let username = chair.person().and_then(|person| person.username.as_ref());
            if let Some(username) = username.filter(|_| *name == chair.name) {
                name.clone_from(username);
            }
        }
        Names {
            raw,
            escaped,
            winners: table.winners(),
            look: Look {
                books: table.book_names(),
                large_print: false,
            },
        }
    }

    pub fn for_reader(mut self, reader: Reader) -> Names {
        self.look.large_print = reader.large_print;
        self
    }

    /// The scene for pictures and the scene for text. None in a lobby.
    pub fn scenes<'a>(&'a self, table: &'a Table) -> Option<(Scene<'a>, Scene<'a>)> {
        Some(self.scenes_of(table, table.public()?))
    }

    pub fn scenes_of<'a>(
        &'a self,
        table: &'a Table,
        view: &'a PublicView,
    ) -> (Scene<'a>, Scene<'a>) {
        let drawn = Scene {
            title: table.name(),
            names: &self.raw,
            table: view,
            winners: Some(&self.winners),
            look: self.look,
        };
        let names = &self.escaped;
        (drawn, Scene { names, ..drawn })
    }
}
