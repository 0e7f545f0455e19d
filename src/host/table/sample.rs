//! Tables that are stored nowhere, for trying each kind of message on Discord.

use jiff::Timestamp;

use super::{Event, Name, Request, Successor, Table};
use crate::{
    engine::{History, SeatView, rules::presets, typed::Intent},
    host::{Caller, Opening, RequestError, Rng},
    ids::{PersonId, TableId},
    players::{self, Level},
    store::Status,
};

/// The longest id that a component has room for. No table has it, so the samples' buttons do nothing.
const ID: TableId = TableId(99_999_999_999);

/// One table at three stages, with the caller in the first seat.
pub struct Samples {
    pub lobby: Table,
    /// The caller has drawn, a seat is on offer, and there is a proposal to end the game.
    pub playing: Table,
    /// The same as a fast game.
    pub fast: Table,
    pub finished: Table,
    /// Of the finished game.
    pub history: Option<History>,
}

impl Samples {
    pub fn new(caller: &Caller, now: Timestamp) -> Result<Samples, RequestError> {
        let ask = |table: &mut Table, caller, request| {
            table.apply(caller, request)?;
            table.advance();
            Ok::<_, RequestError>(())
        };
        let opening = Opening::new(presets()[0].1.with_rounds(1));
        let name = Name::new("Test table");
        let rng = Rng::seeded(1);
        let mut table = Table::open(ID, caller, name, caller.place(), opening, now, &rng)?;
        let second = Caller {
            id: PersonId(1),
            name: "Second player".into(),
            ..caller.clone()
        };
        ask(&mut table, &second, Request::Join { partner: None })?;
        ask(&mut table, caller, Request::FillSeats)?;
        let lobby = table.clone();

        let first = Some(caller.id);
        ask(&mut table, caller, Request::Start { first })?;
        play_on(&mut table)?;
        let mut playing = table.clone();
        let with = Successor::Person(PersonId(2));
        ask(&mut playing, caller, Request::Replace { seat: None, with })?;
        ask(&mut playing, caller, Request::End)?;

        let mut fast = playing.clone();
        fast.cx.is_fast = true;

        while table.status() == Status::Playing {
            play_on(&mut table)?;
        }
        let log = Vec::from_iter(table.take_events().iter().filter_map(Event::entry));
        Ok(Samples {
            history: History::of(table.rules(), &log),
            lobby,
            playing,
            fast,
            finished: table,
        })
    }
}

fn play_on(table: &mut Table) -> Result<(), RequestError> {
    let normal = |view: &SeatView| Ok(vec![Intent::Play(players::choose(Level::Normal, view, 0))]);
    match table.waiting_for() {
        Some(person) => table.play(person, None, normal)?,
        None => table.make_computer_moves(&table.clone().think()),
    }
    table.advance();
    Ok(())
}
