//! Delivering a room's messages by hand, and the log of what was sent or refused.

use std::sync::Mutex;

use handfoot::host::{Claim, Delivery, Fresh, Notice, Posted, Subject, TableId, Told};
use jiff::{SignedDuration, Timestamp};

use super::{CHANNEL, Room, callers::new_id, seconds, start};

#[derive(Clone, Debug, PartialEq)]
pub struct Sent {
    pub at: Timestamp,
    pub table: TableId,
    pub subject: Subject,
    pub fresh: Fresh,
    pub pings: Vec<u64>,
    pub told: Told,
    /// The public stamp's turn.
    pub turn: u32,
    pub nonce: String,
}

impl Sent {
    /// Whose phones it sounds on.
    pub fn notifies(&self) -> Vec<u64> {
        match self.subject {
            _ if self.fresh != Fresh::Loudly => Vec::new(),
            Subject::Panel(id) | Subject::Notice(Some(id), _) => vec![id],
            _ => self.pings.clone(),
        }
    }
}

/// What Discord does to messages for a person, or with None for the usual channel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    /// Refuses them with a lasting code.
    Refused(Option<u64>),
    /// Refuses them with a passing one.
    Failing(Option<u64>),
    /// Refuses them as a bug of ours.
    Malformed(Option<u64>),
    /// Refuses their DMs, and says that they are not in the server.
    Left(u64),
}

#[derive(Default)]
pub(super) struct Courier {
    sent: Mutex<Vec<Sent>>,
    troubles: Mutex<Vec<Trouble>>,
    /// When each refused post was tried, and for whom if not for the channel.
    refused: Mutex<Vec<(Timestamp, Option<u64>)>>,
}

impl Room {
    pub async fn deliver_all(&self) {
        loop {
            let claims = self.host.claim_messages(64).await.unwrap();
            if claims.is_empty() {
                return;
            }
            for claim in claims {
                self.deliver(&claim).await;
            }
        }
    }

    pub async fn deliver(&self, claim: &Claim) {
        if let Some(notice) = self.host.set_aside_notice(claim).await.unwrap() {
            self.courier.sent.lock().unwrap().push(Sent {
                at: self.now(),
                table: claim.table,
                told: Told::Nothing,
                turn: 0,
                nonce: claim.nonce(),
                subject: Subject::Notice(notice.to, Notice::SetAside),
                fresh: notice.fresh,
                pings: Vec::new(),
            });
            return self.host.skip(claim).await.unwrap();
        }
        let Some(delivery) = self.host.delivery(claim).await.unwrap() else {
            return self.host.skip(claim).await.unwrap();
        };
        let table = &delivery.table;
        let to = match delivery.subject {
            Subject::Panel(id) => Some(id),
            Subject::Notice(to, _) => {
                to.filter(|&id| !table.is_told_in_channel(table.person(id).unwrap()))
            }
            Subject::PublicTable => None,
        };
        let is_usual = to.is_some() || table.listing().channel == Some(CHANNEL);
        if is_usual && self.refuse(claim, &delivery, to).await {
            return;
        }
        let kept = claim.posted.filter(|_| delivery.fresh == Fresh::No);
        let posted = kept.unwrap_or_else(|| Posted {
            channel: CHANNEL,
            message: new_id(),
        });
        if kept.is_none() {
            let channel = table.listing().channel.unwrap_or_default();
            self.host.arrived(&delivery, channel).await.unwrap();
        }
        let delivered = self.host.delivered(claim, table.version(), Some(posted));
        delivered.await.unwrap();
        let view = table.people().find_map(|(_, p)| table.view_for(p.id));
        self.courier.sent.lock().unwrap().push(Sent {
            at: self.now(),
            table: table.id(),
            told: table.told(),
            turn: view.map_or(0, |(_, stamp)| stamp.turn),
            nonce: claim.nonce(),
            subject: delivery.subject,
            fresh: delivery.fresh,
            pings: delivery.pings,
        });
    }

    /// Takes the place of any earlier troubles.
    pub fn trouble(&self, troubles: &[Trouble]) {
        *self.courier.troubles.lock().unwrap() = troubles.to_vec();
    }

    /// Does what the bot's courier would about any trouble, and says whether there was some.
    async fn refuse(&self, claim: &Claim, delivery: &Delivery, to: Option<u64>) -> bool {
        let has = |trouble| self.courier.troubles.lock().unwrap().contains(&trouble);
        let (host, id) = (&self.host, claim.table);
        let has_left = to.filter(|&person| has(Trouble::Left(person)));
        if has(Trouble::Failing(to)) {
            let wait = seconds(1 << claim.attempts.min(10)) / 4;
            host.put_off(claim, wait).await.unwrap();
        } else if has(Trouble::Malformed(to)) {
            host.given_up(delivery).await.unwrap();
            host.skip(claim).await.unwrap();
        } else if has(Trouble::Refused(to)) || has_left.is_some() {
            if let Some(person) = has_left {
                host.person_gone(id, person).await.unwrap();
            }
            match to {
                Some(person) => host.dms_refused(id, person).await.unwrap(),
                None => host.channel_lost(id, CHANNEL).await.unwrap(),
            }
            match claim.wanted.notice {
                Some(_) => host.put_off(claim, seconds(0)).await.unwrap(),
                None => host.skip(claim).await.unwrap(),
            }
        } else {
            return false;
        }
        self.courier.refused.lock().unwrap().push((self.now(), to));
        true
    }

    /// How long after `start()` messages for this person or channel were refused, since this was last asked.
    pub fn refusals(&self, of: Option<u64>) -> Vec<SignedDuration> {
        let refused = std::mem::take(&mut *self.courier.refused.lock().unwrap()).into_iter();
        let times = refused.filter(|&(_, to)| to == of).map(|(at, _)| at);
        let mut times = Vec::from_iter(times.map(|at| at.duration_since(start())));
        times.dedup();
        times
    }

    /// All that has been sent since this was last asked.
    pub fn sent(&self) -> Vec<Sent> {
        std::mem::take(&mut self.courier.sent.lock().unwrap())
    }

    /// The notices sent since `sent` was last asked, each with whom it was for.
    pub fn notices(&self) -> Vec<(Option<u64>, Notice)> {
        let notice = |sent: Sent| match sent.subject {
            Subject::Notice(to, notice) => Some((to, notice)),
            _ => None,
        };
        self.sent().into_iter().filter_map(notice).collect()
    }

    /// How long after `start()` this person's phone sounded, since `sent` was last asked.
    pub fn rings(&self, who: u64) -> Vec<SignedDuration> {
        let sent = self.sent().into_iter();
        let rings = sent.filter(|sent| sent.notifies().contains(&who));
        rings.map(|sent| sent.at.duration_since(start())).collect()
    }
}
