//! Delivering a room's messages by hand, and the log of what was sent or refused.

use std::sync::Mutex;

use handfoot::{
    host::{Notice, Outgoing, Report, Subject, Told},
    ids::{ChannelId, MessageId, PersonId, Recipient, TableId},
    store::{Claim, Delivery, Posted},
};
use jiff::{SignedDuration, Timestamp};

use super::{CHANNEL, Room, callers::new_id, seconds, start};

#[derive(Clone, Debug, PartialEq)]
pub struct Sent {
    pub at: Timestamp,
    pub table: TableId,
    pub subject: Subject,
    pub delivery: Delivery,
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
            _ if self.delivery != Delivery::PostAndNotify => Vec::new(),
            Subject::Panel(id) | Subject::Notice(Recipient::Person(id), _) => vec![id.0],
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
    followed: Mutex<Vec<u64>>,
    troubles: Mutex<Vec<Trouble>>,
    /// When each refused post was tried, and for whom if not for the channel.
    refused: Mutex<Vec<(Timestamp, Option<u64>)>>,
}

fn number_of(to: Recipient) -> Option<u64> {
    to.person().map(|person| person.0)
}

impl Room {
    pub async fn deliver_all(&self) {
        loop {
            let claims = self.service.claim_messages(64).await.unwrap();
            if claims.is_empty() {
                let catch_ups = self.service.claim_catch_ups(1000).await.unwrap();
                let people = catch_ups.iter().map(|it| it.person.0);
                return self.courier.followed.lock().unwrap().extend(people);
            }
            for claim in claims {
                self.deliver(&claim).await;
            }
        }
    }

    pub async fn deliver(&self, claim: &Claim) {
        if claim.table().is_none() {
            return self.service.skip(claim).await.unwrap();
        }
        if let Some(notice) = self.service.set_aside_notice(claim).await.unwrap() {
            self.courier.sent.lock().unwrap().push(Sent {
                at: self.now(),
                table: notice.table.id,
                told: Told::Nothing,
                turn: 0,
                nonce: claim.nonce(),
                subject: Subject::Notice(notice.to, Notice::SetAside),
                delivery: notice.delivery,
                pings: Vec::new(),
            });
            return self.service.skip(claim).await.unwrap();
        }
        let Some(outgoing) = self.service.outgoing(claim).await.unwrap() else {
            return self.service.skip(claim).await.unwrap();
        };
        let (table, to) = (&outgoing.table, number_of(outgoing.to));
        let channel = table.listing().channel().unwrap_or_default();
        let is_usual = to.is_some() || channel == ChannelId(CHANNEL);
        if is_usual && self.refuse(claim, &outgoing, to).await {
            return;
        }
        let kept = claim.posted.filter(|_| outgoing.delivery == Delivery::Edit);
        let posted = kept.unwrap_or_else(|| Posted {
            channel: ChannelId(CHANNEL),
            message: MessageId(new_id()),
        });
        if kept.is_none() {
            self.service
                .arrived(&outgoing, Posted { channel, ..posted })
                .await
                .unwrap();
        }
        let delivered = self
            .service
            .delivered(claim, table.version(), Some(posted), None);
        delivered.await.unwrap();
        let view = table.seats().ids().find_map(|id| table.view_for(id));
        self.courier.sent.lock().unwrap().push(Sent {
            at: self.now(),
            table: table.id(),
            told: table.told(),
            turn: view.map_or(0, |(_, stamp)| stamp.turn),
            nonce: claim.nonce(),
            subject: outgoing.subject,
            delivery: outgoing.delivery,
            pings: outgoing.pings.iter().map(|person| person.0).collect(),
        });
    }

    /// Takes the place of any earlier troubles.
    pub fn trouble(&self, troubles: &[Trouble]) {
        *self.courier.troubles.lock().unwrap() = troubles.to_vec();
    }

    /// Does what the bot's courier would about any trouble, and says whether there was some.
    async fn refuse(&self, claim: &Claim, outgoing: &Outgoing, to: Option<u64>) -> bool {
        let has = |trouble| self.courier.troubles.lock().unwrap().contains(&trouble);
        let (service, id) = (&self.service, outgoing.table.id());
        let has_left = to.filter(|&person| has(Trouble::Left(person)));
        if has(Trouble::Failing(to)) {
            let wait = seconds(1 << claim.attempts.min(10)) / 4;
            service.put_off(claim, wait).await.unwrap();
        } else if has(Trouble::Malformed(to)) {
            service.given_up(outgoing).await.unwrap();
            service.skip(claim).await.unwrap();
        } else if has(Trouble::Refused(to)) || has_left.is_some() {
            if let Some(person) = has_left {
                self.report(id, Report::LeftServer(PersonId(person))).await;
            }
            match to {
                Some(person) => self.report(id, Report::DmsRefused(PersonId(person))).await,
                None => {
                    self.report(id, Report::ChannelRefused(ChannelId(CHANNEL)))
                        .await
                }
            }
            match claim.queued.notice {
                Some(_) => service.put_off(claim, seconds(0)).await.unwrap(),
                None => service.skip(claim).await.unwrap(),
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

    /// Whose panels have followed a table since this was last asked.
    pub fn followed(&self) -> Vec<u64> {
        let mut people = std::mem::take(&mut *self.courier.followed.lock().unwrap());
        people.sort_unstable();
        people
    }

    /// All that has been sent since this was last asked.
    pub fn sent(&self) -> Vec<Sent> {
        std::mem::take(&mut self.courier.sent.lock().unwrap())
    }

    /// The notices sent since `sent` was last asked, each with whom it was for.
    pub fn notices(&self) -> Vec<(Option<u64>, Notice)> {
        let notice = |sent: Sent| match sent.subject {
            Subject::Notice(to, notice) => Some((number_of(to), notice)),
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
