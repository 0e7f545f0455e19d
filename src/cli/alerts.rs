//! What only the operator can mend. They are told once, by DM, and `service status` shows it.
//!
//! It is kept in a file, since the trouble may be with the database.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

use crate::{
    discord::{self, client::DiscordClient},
    ids::ChannelId,
    private_files,
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trouble {
    Stopped,
    Disk,
    Backups,
    Quarantine,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Alert {
    text: String,
    /// The nonce of its DM, until that has been sent.
    untold: Option<u64>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Record {
    /// The bot, the operator and the DM between them.
    dm: Option<(u64, u64, u64)>,
    standing: BTreeMap<Trouble, Alert>,
}

pub struct Alerts {
    data_dir: PathBuf,
    record: Record,
    saved: Record,
}

fn path(data_dir: &Path) -> PathBuf {
    data_dir.join("alerts.json")
}

impl Alerts {
    pub fn load(data_dir: &Path) -> Alerts {
        let bytes = std::fs::read(path(data_dir)).unwrap_or_default();
        let record: Record = serde_json::from_slice(&bytes).unwrap_or_default();
        Alerts {
            data_dir: data_dir.to_owned(),
            saved: record.clone(),
            record,
        }
    }

    pub fn standing(&self) -> impl Iterator<Item = (Trouble, &str)> {
        (self.record.standing.iter()).map(|(&trouble, alert)| (trouble, alert.text.as_str()))
    }

    pub fn has(&self, trouble: Trouble) -> bool {
        self.record.standing.contains_key(&trouble)
    }

    /// None says that it is over, so that it is told again if it comes back.
    pub fn set(&mut self, trouble: Trouble, text: Option<String>) {
        let known = self.record.standing.remove(&trouble);
        if let Some(text) = text {
            let untold = known.map_or(Some(rand::random()), |alert| alert.untold);
            self.record.standing.insert(trouble, Alert { text, untold });
        }
    }

    /// Opens the operator's DM if need be, which a quarantine would later prevent, and sends what
    /// they have yet to hear. Whatever fails is tried again at the next call.
    pub async fn tell(&mut self, client: &DiscordClient, is_running: bool) {
        if let Some(channel) = self.dm(client).await {
            for (&trouble, alert) in &mut self.record.standing {
                let text = format!("**Your Hand and Foot bot needs you.** {}", alert.text);
                if let Some(nonce) = alert.untold
                    && !(is_running && trouble == Trouble::Stopped)
                    && (discord::tell(client, channel, &text, nonce.to_string()).await).is_ok()
                {
                    alert.untold = None;
                }
            }
        }
        self.save();
    }

    async fn dm(&mut self, client: &DiscordClient) -> Option<ChannelId> {
        let bot = client.user();
        let operator = client.operator()?.id;
        match self.record.dm {
            Some((from, to, channel)) if (from, to) == (bot.0, operator.0) => {
                Some(ChannelId(channel))
            }
            _ => {
                let channel = client.open_dm(operator).await.ok()?;
                self.record.dm = Some((bot.0, operator.0, channel.0));
                Some(channel)
            }
        }
    }

    /// On a full disk this fails, and what is in memory has to do.
    pub fn save(&mut self) {
        let json = serde_json::to_vec_pretty(&self.record).expect("it has only text and numbers");
        if self.record != self.saved
            && private_files::create_folder(&self.data_dir).is_ok()
            && private_files::write(&path(&self.data_dir), &json).is_ok()
        {
            self.saved = self.record.clone();
        }
    }
}
