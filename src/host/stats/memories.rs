//! What a game's log holds for its awards and its luck, and its players' running series.

use crate::{
    engine::{Feats, History, follow_log},
    host::{
        Series, Service, Table,
        history::decisions_in,
        table::{Event, read_log},
    },
    players::{
        Effort,
        luck::{Luck, Margin, Reckoning},
        review::review,
    },
    store::{Db, LuckRow, Result, Transaction},
};

/// Five times a long game. The transaction waits for the reckoning, and must not time out.
const MOST_ENTRIES_FOR_LUCK: usize = 6000;

#[derive(Default)]
pub struct Memories {
    /// By seat.
    pub feats: Vec<Feats>,
    /// By side.
    pub luck: Vec<Luck>,
    /// By the player of a daily deal.
    pub given_away: Option<i32>,
}

/// `events` have yet to be saved. Nothing if the log cannot be read, which must not hold up the result.
pub async fn memories(db: &mut Db, table: &Table, events: &[Event]) -> Result<Memories> {
    let moves = db.moves(table.id(), table.move_count()).await?;
    let latest = Vec::from_iter(events.iter().filter_map(Event::entry));
    let table = table.clone();
    let reading = tokio::task::spawn_blocking(move || {
        let log = [read_log(&moves).ok()?, latest].concat();
        let history = History::of(table.rules(), &log)?;
        let players = table.seats().chairs().len();
        let mut reckoning = Reckoning::default();
        if log.len() <= MOST_ENTRIES_FOR_LUCK {
            follow_log(table.rules(), &log, |game, made| reckoning.see(game, made))?;
        }
        let decisions = table.daily().and_then(|_| decisions_in(&table, &log, 0, 1));
        Some(Memories {
            feats: history.feats(players, |seat, turn| table.was_holders(seat, turn)),
            luck: reckoning.finish(),
            given_away: decisions.map(|it| review(&it, Effort::FULL).given_away),
        })
    });
    Ok(reading.await.ok().flatten().unwrap_or_default())
}

/// Adds each side's luck to its players' results.
pub async fn record_luck(tx: &mut Transaction, table: &Table, luck: &[Luck]) -> Result<()> {
    let totals = table.public().map(|game| game.totals()).unwrap_or_default();
    for (side, own) in luck.iter().enumerate() {
        let Some(margin) = Margin::of(side, luck, &totals) else {
            continue;
        };
        let row = LuckRow {
            games: 1,
            wilds: own.wilds.got.into(),
            wilds_expected: own.wilds.expected.into(),
            red_threes: own.red_threes.got.into(),
            red_threes_expected: own.red_threes.expected.into(),
            by_cards: margin.cards.into(),
            by_play: margin.play.into(),
        };
        tx.save_luck(table.id(), side, &row).await?;
    }
    Ok(())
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
