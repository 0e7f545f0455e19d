//! What can be proposed: who may, whose yes it needs, and doing it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{
    engine::pad::Edit,
    host::{Caller, PadError, SeasonError, Served, Service, pad::Pad, stats, tournament::Revision},
    ids::{ChannelId, GameId, PadId, PersonId, SeasonId, ServerId, TournamentId},
    render::names::clean,
    store::{CountedGame, Season, Transaction},
};

/// It is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Action {
    /// With the fingerprint of the sheet that is to be changed.
    Correct(PadId, Edit, u32),
    Void(GameId),
    Revise(TournamentId, Revision),
    StartSeason {
        name: String,
        began: Timestamp,
        ends: Option<Timestamp>,
        only_events: bool,
    },
    EndSeason,
}

pub(super) enum Consent {
    None,
    AnyOf(Vec<PersonId>),
    AllOf(Vec<PersonId>),
}

impl Consent {
    /// With nobody to ask, a change is only announced.
    fn from_one_of(people: Vec<PersonId>) -> Consent {
        if people.is_empty() {
            Consent::None
        } else {
            Consent::AnyOf(people)
        }
    }
}

pub(super) struct Subject {
    /// Where those whom it concerns will see it.
    pub channel: ChannelId,
    pub game: Option<GameId>,
    pub event: Option<TournamentId>,
    pub consent: Consent,
}

impl Action {
    /// Whether it is an organiser's to answer, for whom a manager can stand in.
    pub(super) fn is_for_organiser(&self) -> bool {
        matches!(self, Action::Revise(_, Revision::Claim { .. }))
    }
}

impl Service {
    /// Refuses a caller who may not propose this, and a change that could not be made.
    pub(super) async fn subject_of(
        &self,
        tx: &mut Transaction,
        caller: &Caller,
        action: &Action,
    ) -> Served<Subject> {
        let mut subject = Subject {
            channel: caller.channel,
            game: None,
            event: None,
            consent: Consent::None,
        };
        match action {
            Action::Correct(id, edit, seen) => {
                let pad = self.lock_pad(tx, *id).await?;
                pad.require_scorer(caller)?;
                (pad.sheet().after(edit, pad.rules())).map_err(PadError::from)?;
                if pad.fingerprint() != *seen {
                    return Err(PadError::Changed.into());
                }
                (subject.channel, subject.event) = (pad.channel(), pad.event());
                subject.game = Some((*id).into());
                subject.consent =
                    Consent::from_one_of(self.opponents_at(tx, &pad, caller.id).await?);
            }
            Action::Void(id) => {
                let game = counted(tx, caller.managed_server()?, *id).await?;
                let own = game.players.iter().find(|it| it.0 == caller.id);
                let others = game
                    .players
                    .iter()
                    .filter(|it| own.is_some_and(|own| own.1 != it.1));
                let mut opponents = Vec::from_iter(others.map(|it| it.0));
                if let Some(id) = id.pad() {
                    let pad = self.lock_pad(tx, id).await?;
                    opponents = self.opponents_at(tx, &pad, caller.id).await?;
                }
                (subject.channel, subject.event) = (game.channel, game.event);
                (subject.game, subject.consent) = (Some(*id), Consent::from_one_of(opponents));
            }
            Action::Revise(id, revision) => {
                let tournament = self.try_revision(tx, caller, *id, revision).await?;
                (subject.channel, subject.event) = (tournament.place().channel, Some(*id));
                let mut others = Vec::from_iter(tournament.players());
                others.retain(|&it| it != caller.id);
                subject.consent = match revision {
                    Revision::Claim { .. } if tournament.organiser() != Some(caller.id) => {
                        Consent::AnyOf(Vec::from_iter(tournament.organiser()))
                    }
                    Revision::Claim { .. } => Consent::from_one_of(others),
                    _ if tournament.adds_games(revision) && !others.is_empty() => {
                        Consent::AllOf(others)
                    }
                    _ if tournament.has_stake(caller.id, revision) => {
                        Consent::from_one_of(tournament.rivals_of(caller.id))
                    }
                    _ => Consent::None,
                };
            }
            Action::StartSeason { .. } | Action::EndSeason => _ = caller.managed_server()?,
        }
        Ok(subject)
    }

    /// Who can agree to a change of a person's own game. Nobody has to, if they did not play it.
    async fn opponents_at(
        &self,
        tx: &mut Transaction,
        pad: &Pad,
        person: PersonId,
    ) -> Served<Vec<PersonId>> {
        let mut opponents = pad.opponents_of(person);
        match pad.event().filter(|_| pad.seat_of(person).is_some()) {
            // Someone who has only been named is not rung.
            None => opponents.retain(|&it| pad.has_confirmed(it)),
            Some(event) => {
                let event = self.lock_tournament(tx, event).await?;
                let is_elsewhere = |it: &PersonId| pad.seat_of(*it).is_none();
                opponents.extend(event.organiser().filter(is_elsewhere));
                if opponents.is_empty() {
                    opponents.extend(event.rivals_of(person).into_iter().filter(is_elsewhere));
                }
            }
        }
        Ok(opponents)
    }

    /// Of those whose yes a change needs from all.
    pub(super) async fn yet_to_agree(
        &self,
        tx: &mut Transaction,
        action: &Action,
        by: PersonId,
        agreed: &[PersonId],
    ) -> Served<Vec<PersonId>> {
        let Action::Revise(id, _) = action else {
            return Ok(Vec::new());
        };
        let tournament = self.lock_tournament(tx, *id).await?;
        let players = tournament.players();
        Ok(players
            .filter(|it| *it != by && !agreed.contains(it))
            .collect())
    }

    pub(super) async fn carry_out(
        &self,
        tx: &mut Transaction,
        (server, by): (ServerId, PersonId),
        action: &Action,
    ) -> Served<()> {
        match action {
            Action::Correct(id, edit, seen) => self.correct_pad(tx, *id, (edit, *seen)).await,
            Action::Void(id) => {
                let game = counted(tx, server, *id).await?;
                if let Some(pad) = id.pad() {
                    return self.void_pad(tx, pad).await;
                } else if let Some(event) = game.event {
                    self.set_event_result(tx, event, *id, Vec::new()).await?;
                }
                Ok(stats::replace_results(tx, (*id, Some(server)), None).await?)
            }
            Action::Revise(id, revision) => self.revise(tx, by, *id, revision).await,
            &Action::StartSeason {
                ref name,
                began,
                ends,
                only_events,
            } => {
                let season = Season {
                    id: SeasonId(0),
                    name: clean(name),
                    began,
                    ends,
                    only_events,
                };
                self.start_season(tx, server, &season).await
            }
            Action::EndSeason => self.end_season(tx, server).await,
        }
    }
}

async fn counted(tx: &mut Transaction, server: ServerId, id: GameId) -> Served<CountedGame> {
    let mut games = tx.counted_games(server, Some(id)).await?;
    Ok(games.pop().ok_or(SeasonError::NoSuchGame)?)
}
