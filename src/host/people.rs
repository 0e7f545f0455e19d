//! Changing a person's settings, at all of their tables.

use super::{Away, LONGEST_WAIT, RequestError, Served, Service, Settings, Table, json::to_json};
use crate::ids::PersonId;

impl Service {
    pub async fn settings(&self, person: PersonId) -> Served<Settings> {
        let json = self.store.connect().await?.settings(person).await?;
        Ok(json.as_deref().map(Settings::read).unwrap_or_default())
    }

    pub async fn anyone_needs_large_print(&self, people: &[PersonId]) -> Served<bool> {
        let all = self.store.connect().await?.settings_of_all(people).await?;
        Ok(all.iter().any(|(_, json)| Settings::read(json).large_print))
    }

    /// Those of these people who are not in their quiet hours.
    pub async fn awake(&self, people: &[PersonId]) -> Served<Vec<PersonId>> {
        let all = self.store.connect().await?.settings_of_all(people).await?;
        let mut awake = people.to_vec();
        for (person, json) in all {
            if Settings::read(&json).is_quiet_at(self.now()) {
                awake.retain(|&it| it != person);
            }
        }
        Ok(awake)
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
            Some((length, _)) if !length.is_positive() => Err(RequestError::AwayInPast.into()),
            Some((length, false)) if length > LONGEST_WAIT => Err(RequestError::AwayTooLong.into()),
            Some(_) => self.change_settings(person, change).await,
            None => {
                self.change_everywhere(person, change, |table| table.come_back(person))
                    .await
            }
        }
    }
}
