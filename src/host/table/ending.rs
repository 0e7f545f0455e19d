//! How a table ends: played out, by a vote, or before it starts.

use jiff::SignedDuration;

use super::{Notice, Table, affairs::Vote, outbox::AT_ONCE};
use crate::{
    engine::Entry,
    host::{Caller, Denied, Fresh, Opening, Status, TableId},
};

const VOTE_LIFE: SignedDuration = SignedDuration::from_hours(3 * 24);

impl Table {
    pub fn ended_early(&self) -> bool {
        self.affairs.ended_early
    }

    /// Refuses a caller who could not end the table or propose to.
    pub fn check_may_end(&self, caller: &Caller) -> Result<(), Denied> {
        if self.status() == Status::Lobby {
            return self.require_host(caller);
        }
        self.require(Status::Playing)?;
        self.require_player(caller)
    }

    pub(in crate::host) fn propose_end(&mut self, caller: &Caller) -> Result<(), Denied> {
        self.check_may_end(caller)?;
        if self.status() == Status::Lobby || caller.manages {
            self.end_early();
            return Ok(());
        }
        let is_new = self.votes_to_end().is_none();
        if is_new {
            let (opened, to_end) = (self.now, Vec::new());
            self.affairs.vote = Some(Vote { opened, to_end });
        }
        self.agree_to_end(caller.id);
        if is_new && self.affairs.vote.is_some() {
            self.tell(None, &Notice::Vote);
        }
        Ok(())
    }

    pub(in crate::host) fn vote(&mut self, caller: &Caller, to_end: bool) -> Result<(), Denied> {
        self.require(Status::Playing)?;
        self.seat_of(caller.id).ok_or(Denied::NotSeated)?;
        self.votes_to_end().ok_or(Denied::NoVote)?;
        match to_end {
            true => self.agree_to_end(caller.id),
            false => self.withdraw_vote(caller.id),
        }
        Ok(())
    }

    /// While a proposal is open: who has agreed, and how many have to.
    /// The absent have no say, unless everyone is absent.
    pub fn votes_to_end(&self) -> Option<(Vec<u64>, usize)> {
        let vote = self
            .affairs
            .vote
            .as_ref()
            .filter(|vote| self.now < vote.opened + VOTE_LIFE)?;
        let mut voters = Vec::from_iter(self.present());
        if voters.is_empty() {
            voters.extend(self.people().map(|(_, person)| person.id));
        }
        let agreed = vote
            .to_end
            .iter()
            .copied()
            .filter(|person| voters.contains(person));
        Some((agreed.collect(), voters.len() / 2 + 1))
    }

    pub(super) fn count_votes(&mut self) {
        if self
            .votes_to_end()
            .is_some_and(|(agreed, needed)| agreed.len() >= needed)
        {
            self.end_early();
        }
    }

    fn agree_to_end(&mut self, person: u64) {
        if let Some(vote) = self
            .affairs
            .vote
            .as_mut()
            .filter(|vote| !vote.to_end.contains(&person))
        {
            vote.to_end.push(person);
        }
        self.count_votes();
    }

    pub(super) fn withdraw_vote(&mut self, person: u64) {
        self.affairs.vote.take_if(|vote| {
            vote.to_end.retain(|&voter| voter != person);
            vote.to_end.is_empty()
        });
    }

    pub(super) fn end_early(&mut self) {
        let Some(game) = &mut self.game else {
            self.listing.status = Status::Closed;
            return self.update_public(Fresh::No, AT_ONCE);
        };
        game.abandon();
        self.outbox.log.push(Entry::Abandon);
        self.affairs.ended_early = true;
        self.finish();
    }

    pub(super) fn finish(&mut self) {
        self.listing.status = Status::Finished;
        let affairs = &mut self.affairs;
        (affairs.wait, affairs.overdue, affairs.pause) = (None, Vec::new(), None);
        (affairs.offer, affairs.vote) = (None, None);
        affairs.former.clear();
        self.outbox.has_finished = true;
        self.tell(None, &Notice::GameOver);
        self.update_public(Fresh::No, AT_ONCE);
        for person in Vec::from_iter(self.people().map(|(_, person)| person.id)) {
            let is_pinged = self
                .person(person)
                .is_some_and(|person| self.is_told_in_channel(person));
            let fresh = if is_pinged { Fresh::No } else { Fresh::Loudly };
            self.update_panel(person, fresh, AT_ONCE);
        }
    }

    /// What a rematch would be opened with, and in which server and channel.
    pub(in crate::host) fn rematch_terms(
        &self,
        caller: &Caller,
    ) -> Result<(Opening, Option<(u64, u64)>), Denied> {
        self.require(Status::Finished)?;
        self.seat_of(caller.id).ok_or(Denied::NotSeated)?;
        if caller.server.is_none() && self.affairs.channel_lost {
            return Err(Denied::NoChannel);
        }
        let opening = Opening {
            name: None,
            rules: (*self.rules).clone(),
            base: self.affairs.base.clone(),
            deadline: self.allowance(),
            may_attach: self.may_attach(),
        };
        let channel = caller
            .server
            .map(|_| caller.channel)
            .or(self.listing.channel);
        Ok((opening, self.listing.server.zip(channel)))
    }

    pub(in crate::host) fn rematch(&self) -> Option<TableId> {
        self.affairs.rematch
    }

    pub(in crate::host) fn note_rematch(&mut self, rematch: TableId) {
        self.affairs.rematch = Some(rematch);
    }
}
