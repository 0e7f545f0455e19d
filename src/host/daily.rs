//! The daily deal: one seed for a server's day, and one try at it for each member.

use jiff::{SignedDuration, Timestamp, ToSpan, civil::Date};
use sha2::{Digest, Sha256};

use super::{
    Caller, DailySeat, Opening, Placing, RequestError, Served, Service, Table,
    background::THINKING, table::Name,
};
use crate::{
    engine::Seed,
    ids::{ChannelId, DailyId, PersonId, ServerId, TableId},
    players::{Level, daily},
    store::{DailyRow, Finisher, Result, Transaction},
};

const EPOCH: Date = Date::constant(1970, 1, 1);

/// A day's results so far. It has nothing of the cards.
pub struct Daily {
    row: DailyRow,
    /// The best first.
    pub finishers: Vec<Finisher>,
}

impl Daily {
    pub fn date(&self) -> Date {
        date_of(&self.row)
    }

    pub fn expert_lead(&self) -> i32 {
        self.row.expert_lead
    }

    pub fn streak(&self) -> usize {
        self.row.streak.unsigned_abs() as usize
    }

    /// Where its results are to be posted, if there are any.
    pub fn channel(&self) -> Option<ChannelId> {
        self.row.channel.filter(|_| !self.finishers.is_empty())
    }

    /// Those who gave away the least.
    pub fn best_played(&self) -> impl Iterator<Item = &Finisher> {
        let least = self.finishers.iter().filter_map(|it| it.given_away).min();
        (self.finishers.iter()).filter(move |it| least.is_some() && it.given_away == least)
    }

    pub fn placing(&self, person: PersonId) -> Option<Placing> {
        let own = self.finishers.iter().find(|it| it.person == person)?;
        Some(Placing {
            place: own.place as usize,
            out_of: self.finishers.len(),
            expert_lead: self.expert_lead(),
        })
    }
}

fn date_of(row: &DailyRow) -> Date {
    EPOCH.saturating_add(SignedDuration::from_hours(24 * i64::from(row.day)))
}

impl Service {
    /// The caller's table at today's deal, dealt now if need be, and their table at the one before.
    pub async fn daily_table(&self, caller: &Caller) -> Served<(Table, Option<TableId>)> {
        let server = caller.server.ok_or(RequestError::DailyNeedsServer)?;
        let today = self.todays_deal(server).await?;
        let own = (self.store.connect().await?)
            .daily_tables_of(caller.id, server)
            .await?;
        let earlier = own.iter().find(|it| it.0 != today.id).map(|it| it.1);
        let table = match own.iter().find(|it| it.0 == today.id) {
            Some(&(_, table)) => self.look(caller, table).await?,
            None => self.deal_daily(caller, &today).await?,
        };
        Ok((table, earlier))
    }

    /// A day keeps the end that it began with, and no date comes twice, whatever is done to the zone.
    async fn todays_deal(&self, server: ServerId) -> Served<DailyRow> {
        let latest = self.store.connect().await?.latest_daily(server).await?;
        if let Some(running) = latest.clone().filter(|it| self.now() < it.ends) {
            return Ok(running);
        }
        let zone = self.zone(Some(server)).await?;
        let after_latest = latest.map(|it| date_of(&it).saturating_add(1.day()));
        let date = zone.to_datetime(self.now()).date();
        let date = date.max(after_latest.unwrap_or(EPOCH));
        let ends = zone.to_timestamp(date.saturating_add(1.day()).into());
        let seed = self.rng.seed();
        let by_expert =
            THINKING.run(move || daily::played_by(Level::Expert, daily::rules(), &seed));
        let row = DailyRow {
            id: DailyId::default(),
            day: (date.duration_since(EPOCH).as_hours() / 24) as i32,
            ends: ends.unwrap_or(Timestamp::MAX),
            seed: seed.0.into(),
            expert_lead: daily::lead(&by_expert.await.ok_or(RequestError::DailyFailed)?),
            streak: 0,
            channel: None,
        };
        let mut db = self.store.connect().await?;
        db.insert_daily(server, &row).await?;
        Ok((db.latest_daily(server).await?).ok_or(RequestError::DailyFailed)?)
    }

    async fn deal_daily(&self, caller: &Caller, today: &DailyRow) -> Served<Table> {
        let seed = today.seed[..]
            .try_into()
            .map_err(|_| RequestError::DailyFailed)?;
        let opening = Opening {
            base: Some(daily::BASE.into()),
            deadline: None,
            is_unaided: true,
            ..Opening::new(daily::rules())
        };
        let name = Name::new(&date_of(today).strftime("Daily deal, %-d %B").to_string());
        let mark = Sha256::digest([&today.seed[..], &caller.id.0.to_le_bytes()].concat());
        let seat = DailySeat {
            id: today.id,
            ends: today.ends,
        };
        let mut tx = self.store.begin().await?;
        let table = async {
            let mut table = (self.new_table(&mut tx, caller, None, opening, Some(name))).await?;
            if !tx.enter_daily(today.id, &mark, table.id()).await? {
                return Err(RequestError::DailyTried.into());
            }
            table.start_daily(seat, Seed(seed))?;
            Ok(table)
        };
        let table = table.await;
        self.conclude(tx, table).await
    }

    pub async fn daily(&self, id: DailyId) -> Served<Daily> {
        let mut db = self.store.connect().await?;
        Ok(Daily {
            row: db.daily(id).await?.ok_or(RequestError::NoSuchTable)?,
            finishers: db.finishers(id).await?,
        })
    }

    /// Has each day's results posted in the caller's channel, or nowhere.
    pub async fn post_daily_results(&self, caller: &Caller, is_wanted: bool) -> Served<()> {
        let server = caller.managed_server()?;
        let channel = is_wanted.then_some(caller.channel);
        let mut db = self.store.connect().await?;
        Ok(db.set_daily_channel(server, channel).await?)
    }
}

/// Ranks a table that has just ended, if it is a daily deal that was played out in time.
pub(super) async fn record(
    tx: &mut Transaction,
    table: &Table,
    given_away: Option<i32>,
) -> Result<Option<Placing>> {
    let is_ranked = table.is_sealed() && table.was_played_out();
    let (Some(seat), Some(game), true) = (table.daily(), table.public(), is_ranked) else {
        return Ok(None);
    };
    (tx.finish_daily(table.id(), daily::lead(game), given_away)).await?;
    let finishers = tx.finishers(seat.id).await?;
    let today = tx.daily(seat.id).await?.map(|row| Daily { row, finishers });
    Ok(today
        .zip(table.seats().ids().next())
        .and_then(|(today, person)| today.placing(person)))
}
