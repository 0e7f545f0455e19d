//! What each person has chosen, for all of their tables.

use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use serde::{Deserialize, Serialize};

use super::{
    Denied, Served, Service, Table,
    table::{is_default, to_json},
    when::QuietHours,
};
use crate::{
    ids::PersonId,
    players::autopilot::Autopilot,
    store::{Result, Transaction},
};

/// The longest that a table waits for someone who is away, or stays paused.
pub const LONGEST_WAIT: SignedDuration = SignedDuration::from_hours(14 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Away {
    pub until: Timestamp,
    /// If not, the tables wait.
    pub computer_plays: bool,
}

/// A copy is kept with each of the person's seats, so that a move reads one row.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    #[serde(skip_serializing_if = "is_default")]
    pub zone: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub quiet: Option<QuietHours>,
    #[serde(skip_serializing_if = "is_default")]
    pub tell_in_channel: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub text_only: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub refuses_nudges: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub autopilot: Autopilot,
    /// They have chosen a level or been offered one, so it is not offered again.
    #[serde(skip_serializing_if = "is_default")]
    pub knows_autopilot: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub draw_for_me: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub play_empty_turns: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub pick_for_me: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub ask_before_discard: bool,
    /// The standing answer to a partner who asks to go out.
    #[serde(rename = "leave_to_go_out", skip_serializing_if = "is_default")]
    pub partner_may_go_out: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub away: Option<Away>,
}

impl Settings {
    pub fn time_zone(&self) -> TimeZone {
        let named = self.zone.as_ref().and_then(|it| TimeZone::get(it).ok());
        named.unwrap_or(TimeZone::UTC)
    }

    pub fn away_at(&self, time: Timestamp) -> Option<Away> {
        self.away.filter(|away| away.until > time)
    }

    pub fn is_quiet_at(&self, time: Timestamp) -> bool {
        self.quiet
            .is_some_and(|hours| hours.spell(&self.time_zone(), time).0 <= time)
    }

    /// Holds the person until the transaction ends, so that no copy of the settings is missed.
    pub(super) async fn lock(tx: &mut Transaction, person: PersonId) -> Result<Settings> {
        Ok(Settings::read(&tx.lock_person(person).await?))
    }

    fn read(json: &str) -> Settings {
        serde_json::from_str(json).unwrap_or_else(|_| {
            tracing::warn!("a person's settings cannot be read, so the defaults stand in");
            Settings::default()
        })
    }
}

impl Service {
    pub async fn settings(&self, person: PersonId) -> Served<Settings> {
        let json = self.store.connect().await?.settings(person).await?;
        Ok(json.as_deref().map(Settings::read).unwrap_or_default())
    }

    /// Changes a person's settings, and every open table of theirs with them.
    pub async fn change_settings(
        &self,
        person: PersonId,
        change: impl FnOnce(&mut Settings),
    ) -> Served<Settings> {
        self.change_everywhere(person, change, |_| {}).await
    }

    /// `also` is done at each table, once it has the new settings.
    pub(super) async fn change_everywhere(
        &self,
        person: PersonId,
        change: impl FnOnce(&mut Settings),
        also: impl Fn(&mut Table),
    ) -> Served<Settings> {
        let mut tx = self.store.begin().await?;
        let mut settings = Settings::lock(&mut tx, person).await?;
        change(&mut settings);
        tx.save_settings(person, &to_json(&settings)).await?;
        // Saving a table can finish its game, which locks its server's ratings. Those come
        // after every table, and in the order of the servers.
        let mut tables = Vec::new();
        for id in tx.open_tables_of(person).await? {
            tables.extend(self.lock_if_readable(&mut tx, id).await?);
        }
        tables.sort_by_key(|table| table.place().map(|place| place.server));
        for mut table in tables {
            let uptime = tx.uptime(table.id(), table.counted_to()).await?;
            table.adopt_settings(person, &settings, &uptime);
            also(&mut table);
            table.advance();
            self.save(&mut tx, &mut table).await?;
        }
        tx.commit().await?;
        self.wake_workers();
        Ok(settings)
    }

    /// `None` means that the person is back, also wherever they have missed deadlines.
    pub async fn set_away(&self, person: PersonId, away: Option<Away>) -> Served<Settings> {
        let change = |settings: &mut Settings| settings.away = away;
        match away.map(|away| (away.until.duration_since(self.now()), away.computer_plays)) {
            Some((length, _)) if !length.is_positive() => Err(Denied::AwayInPast.into()),
            Some((length, false)) if length > LONGEST_WAIT => Err(Denied::AwayTooLong.into()),
            Some(_) => self.change_settings(person, change).await,
            None => {
                self.change_everywhere(person, change, |table| table.come_back(person))
                    .await
            }
        }
    }
}
