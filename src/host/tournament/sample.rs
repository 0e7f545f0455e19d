//! A tournament that is stored nowhere, for trying its messages on Discord.

use super::{Terms, Tournament, Venue};
use crate::{
    host::{Caller, FEWEST_ENTRANTS, RequestError, Table},
    ids::{PersonId, TournamentId},
    store::{Status, TournamentListing},
};

impl Tournament {
    /// A sign-up, and the same once its one game has ended as this table of four did. No tournament has its id.
    pub(crate) fn samples(
        caller: &Caller,
        finished: &Table,
    ) -> Result<[Tournament; 2], RequestError> {
        let listing = TournamentListing {
            id: TournamentId(finished.id().0),
            place: caller.place().ok_or(RequestError::NeedsServer)?,
            name: "Test event".into(),
            status: Status::Lobby,
        };
        let terms = Terms {
            games: 1,
            deadline: finished.allowance(),
            venue: Venue {
                may_attach: true,
                may_make_threads: false,
            },
            ..Terms::default()
        };
        let rules = (**finished.rules()).clone();
        let mut sign_up = Tournament::open(listing, caller.id, rules, terms, finished.now());
        for number in 1..=FEWEST_ENTRANTS as u64 {
            let id = PersonId(number);
            let name = format!("Player {number}");
            sign_up.join(
                &Caller {
                    id,
                    name,
                    ..caller.clone()
                },
                None,
            )?;
        }
        let mut over = sign_up.clone();
        over.start()?;
        let plan = over.field().ok_or(RequestError::NotStarted)?.draw(0);
        over.note_deal(plan, &[finished.id().into()]);
        over.note_finished(finished);
        over.advance();
        Ok([sign_up, over])
    }
}
