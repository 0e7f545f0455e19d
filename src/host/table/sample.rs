//! Tables that are stored nowhere, for trying each kind of message on Discord.

use jiff::Timestamp;

use super::{Successor, Table};
use crate::{
    engine::{rules::presets, typed::Intent},
    host::{Caller, Denied, Listing, Luck, Opening, Settings, Status, TableId},
    players::{self, Level},
};

/// The longest id that a component has room for. No table has it, so the samples' buttons do nothing.
const ID: TableId = 99_999_999_999;

/// One table at three stages, with the caller in the first seat.
pub struct Samples {
    pub lobby: Table,
    /// The caller has drawn, a seat is on offer, and there is a proposal to end the game.
    pub playing: Table,
    pub finished: Table,
}

impl Samples {
    /// `others` are the ids of the second player and of someone who is offered a seat.
    pub fn new(caller: &Caller, others: [u64; 2], now: Timestamp) -> Result<Samples, Denied> {
        let listing = Listing {
            id: ID,
            server: caller.server,
            channel: Some(caller.channel),
            name: "Test table".into(),
            status: Status::Lobby,
            waiting_for: None,
        };
        let opening = Opening::new(presets()[0].1.with_rounds(1));
        let mut table = Table::open(listing, opening, now, &Luck::seeded(1));
        let second = Caller {
            id: others[0],
            name: "Second player".into(),
            ..caller.clone()
        };
        for person in [caller, &second] {
            table.join(person, Settings::default(), None)?;
        }
        table.advance();
        table.fill_seats(caller)?;
        let lobby = table.clone();

        table.start(caller, Some(caller.id))?;
        table.advance();
        table.play_suggestion()?;
        let mut playing = table.clone();
        playing.replace(caller, None, Successor::Person(others[1]))?;
        playing.propose_end(caller)?;

        while table.status() == Status::Playing {
            table.play_suggestion()?;
        }
        Ok(Samples {
            lobby,
            playing,
            finished: table,
        })
    }
}

impl Table {
    fn play_suggestion(&mut self) -> Result<(), Denied> {
        match self.waiting_for() {
            Some(person) => self.play(person, None, |view| {
                Ok(Intent::Play(players::choose(Level::Normal, view, 0)))
            })?,
            None => self.follow_plan(&self.clone().plan_computer_turns()),
        }
        self.advance();
        Ok(())
    }
}
