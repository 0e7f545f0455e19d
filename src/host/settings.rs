//! What each person has chosen, for all of their tables.

use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use serde::{Deserialize, Serialize};

use super::{json::is_default, when::QuietHours};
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
    pub large_print: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub refuses_nudges: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub hides_phrases: bool,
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

    pub(super) fn read(json: &str) -> Settings {
        serde_json::from_str(json).unwrap_or_else(|_| {
            tracing::warn!("a person's settings cannot be read, so the defaults stand in");
            Settings::default()
        })
    }
}
