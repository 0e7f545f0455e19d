//! What a game's log holds for its awards, and its players' running series.

use crate::{
    engine::{Feats, History},
    host::{
        Series, Service, Table,
        table::{Event, read_log},
    },
    store::{Db, Result},
};

/// `events` have yet to be saved. Nothing if the log cannot be read, which must not hold up the result.
pub async fn feats(db: &mut Db, table: &Table, events: &[Event]) -> Result<Vec<Feats>> {
    let moves = db.moves(table.id(), table.move_count()).await?;
    let latest = Vec::from_iter(events.iter().filter_map(Event::entry));
    let table = table.clone();
    let reading = tokio::task::spawn_blocking(move || {
        let log = [read_log(&moves).ok()?, latest].concat();
        let history = History::of(table.rules(), &log)?;
        let players = table.seats().chairs().len();
        Some(history.feats(players, |seat, turn| table.was_holders(seat, turn)))
    });
    Ok(reading.await.ok().flatten().unwrap_or_default())
}

/// Nothing unless the people who were dealt in are still there, on two sides or more.
pub async fn series(db: &mut Db, table: &Table) -> Result<Series> {
    let seats = table.seats();
    let sides = table.people_by_side();
    let is_whole = sides.len() > 1 && !seats.chairs().iter().any(|it| it.changed_hands);
    let Some(place) = table.place().filter(|_| is_whole) else {
        return Ok(Series::default());
    };
    let ids = |side: &Vec<_>| Vec::from_iter(side.iter().filter_map(|&it| Some(seats.at(it)?.id)));
    let people = Vec::from_iter(sides.iter().map(ids));
    let wins = db.series(place.server, &people).await?;
    Ok(Series::new(sides.into_iter().zip(wins).collect()))
}

impl Service {
    pub async fn series(&self, table: &Table) -> Result<Series> {
        series(&mut self.store.connect().await?, table).await
    }
}
