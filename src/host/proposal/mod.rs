//! A change to results, or to an event's terms. Each is announced, and one that its maker has a
//! stake in first needs other people's yes.

mod actions;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

pub use self::actions::Action;
use self::actions::Consent;
use super::{
    Caller, ProposalError, RequestError, Served, Service, Unreadable,
    json::{read_json, to_json},
};
use crate::{
    ids::{ChannelId, PersonId, Place, ProposalId},
    render::names::clean,
    store::{Db, Delivery, ProposalRow},
};

/// Its row is deleted after this.
const LIFE: SignedDuration = SignedDuration::from_hours(7 * 24);
const HOUR: SignedDuration = SignedDuration::from_hours(1);
/// In an hour, one person's first so many questions ring, and the rest up to the limit are silent.
const RINGS: usize = 3;
const MOST_ASKED: usize = 30;
/// Long enough for the answer to a press to make an edit needless.
const SOON: SignedDuration = SignedDuration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum State {
    /// One yes from these will do, and the likeliest come first.
    NeedsAny(Vec<PersonId>),
    /// These have yet to say yes.
    NeedsAll(Vec<PersonId>),
    Done,
    /// With the name of whoever said yes, unless everyone has.
    Agreed(Option<String>),
    /// With the name of whoever said no.
    Declined(String),
    Withdrawn,
}

/// The `details` column. It is a stored format.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Details {
    by_name: String,
    action: Action,
    deed: String,
    state: State,
    agreed: Vec<PersonId>,
}

#[derive(Clone, Debug)]
pub struct Proposal {
    row: ProposalRow,
    details: Details,
}

impl Proposal {
    pub fn id(&self) -> ProposalId {
        self.row.id
    }

    pub fn version(&self) -> i64 {
        self.row.version
    }

    pub fn place(&self) -> Place {
        self.row.place
    }

    pub fn asked_in(&self) -> ChannelId {
        self.row.asked_in
    }

    pub fn by_name(&self) -> &str {
        &self.details.by_name
    }

    /// As `propose` was given it.
    pub fn deed(&self) -> &str {
        &self.details.deed
    }

    pub fn state(&self) -> &State {
        &self.details.state
    }

    pub fn lapses(&self) -> Timestamp {
        self.row.made + LIFE
    }

    /// None once it is settled.
    pub fn awaited(&self) -> Option<&[PersonId]> {
        match self.state() {
            State::NeedsAny(people) | State::NeedsAll(people) => Some(people),
            _ => None,
        }
    }

    fn may_answer(&self, caller: &Caller) -> bool {
        let stands_in = caller.manages && self.details.action.is_for_organiser();
        caller.id != self.row.by
            && (stands_in || self.awaited().is_some_and(|it| it.contains(&caller.id)))
    }
}

impl Service {
    /// Makes a change at once if it needs nobody's yes. `deed` says what it is, to follow "to".
    pub async fn propose(&self, caller: &Caller, action: Action, deed: String) -> Served<Proposal> {
        let here = caller.place().ok_or(RequestError::NeedsServer)?;
        let mut tx = self.begin_long().await?;
        let made = async {
            let subject = self.subject_of(&mut tx, caller, &action).await?;
            let asked = tx.times_asked(caller.id, self.now() - HOUR).await?;
            let state = match subject.consent {
                Consent::None => State::Done,
                _ if asked >= MOST_ASKED => return Err(ProposalError::TooOften.into()),
                Consent::AnyOf(people) => State::NeedsAny(people),
                Consent::AllOf(people) => State::NeedsAll(people),
            };
            if state == State::Done {
                self.carry_out(&mut tx, (here.server, caller.id), &action)
                    .await?;
            }
            let details = Details {
                by_name: clean(&caller.name),
                action,
                deed,
                state,
                agreed: Vec::new(),
            };
            let row = ProposalRow {
                id: ProposalId(0),
                place: Place {
                    channel: subject.channel,
                    ..here
                },
                asked_in: here.channel,
                by: caller.id,
                people: Vec::new(),
                details: to_json(&details),
                version: 1,
                made: self.now(),
            };
            let mut proposal = Proposal { row, details };
            proposal.row.people = proposal.awaited().unwrap_or_default().to_vec();
            let delivery = match proposal.awaited() {
                Some(_) if asked < RINGS => Delivery::PostAndNotify,
                _ => Delivery::PostSilently,
            };
            let about = (subject.game, subject.event);
            let id = tx.insert_proposal(&proposal.row, caller.request, about, delivery);
            proposal.row.id = id.await?.ok_or(RequestError::Repeated)?;
            Ok(proposal)
        };
        let made = made.await;
        tx.conclude(made).await.inspect(|_| self.wake_workers())
    }

    /// A no from whoever proposed it takes it back.
    pub async fn answer(&self, caller: &Caller, id: ProposalId, yes: bool) -> Served<Proposal> {
        loop {
            let mut tx = self.begin_long().await?;
            let answered = async {
                let mut proposal = load(&mut tx, id).await?;
                if caller.server != Some(proposal.place().server)
                    || proposal.awaited().is_none()
                    || proposal.lapses() <= self.now()
                {
                    return Err(ProposalError::Settled.into());
                }
                let by = proposal.row.by;
                let name = clean(&caller.name);
                let needs_all = matches!(proposal.state(), State::NeedsAll(_));
                let may_answer = proposal.may_answer(caller);
                let Details { action, agreed, .. } = &mut proposal.details;
                agreed.extend(yes.then_some(caller.id));
                let state = if !yes && caller.id == by {
                    State::Withdrawn
                } else if !may_answer {
                    return Err(ProposalError::NotAsked.into());
                } else if !yes {
                    State::Declined(name)
                } else if !needs_all {
                    State::Agreed(Some(name))
                } else {
                    // People may have joined or left since it was asked.
                    match self.yet_to_agree(&mut tx, action, by, agreed).await? {
                        others if others.is_empty() => State::Agreed(None),
                        others => State::NeedsAll(others),
                    }
                };
                if matches!(state, State::Agreed(_)) {
                    let server = proposal.row.place.server;
                    self.carry_out(&mut tx, (server, by), action).await?;
                }
                proposal.details.state = state;
                let awaited = proposal.awaited().unwrap_or_default().to_vec();
                let row = &mut proposal.row;
                row.people.extend(awaited.into_iter().chain([caller.id]));
                row.people.sort_unstable();
                row.people.dedup();
                (row.details, row.version) = (to_json(&proposal.details), row.version + 1);
                let is_saved = tx.save_proposal(row, self.now() + SOON).await?;
                Served::Ok(is_saved.then_some(proposal))
            };
            match answered.await.transpose() {
                Some(answered) => {
                    return tx.conclude(answered).await.inspect(|_| self.wake_workers());
                }
                // Someone else has answered meanwhile.
                None => tx.rollback().await,
            }
        }
    }

    /// For the bot's own use.
    pub async fn proposal(&self, id: ProposalId) -> Served<Proposal> {
        load(&mut self.store.connect().await?, id).await
    }
}

async fn load(db: &mut Db, id: ProposalId) -> Served<Proposal> {
    let row = db.read_proposal(id).await?.ok_or(ProposalError::Settled)?;
    let details = read_json(&row.details, Unreadable::Details).or(Err(ProposalError::Settled))?;
    Ok(Proposal { row, details })
}
