//! Reviews under way and lately made. One takes up to half a second of a core, so they are rationed and kept.

use std::{
    collections::{HashSet, VecDeque},
    sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError},
};

use crate::{
    discord::kit::InteractionError,
    host::background::REVIEWING,
    ids::{PersonId, TableId},
    players::{
        Effort,
        review::{Decision, Review, review},
    },
};

const MOST_KEPT: usize = 64;
const MOST_WAITING: usize = 16;

/// Whose review, of which table, and of how many rounds.
pub type Subject = (PersonId, TableId, usize);

#[derive(Default)]
struct State {
    kept: VecDeque<(Subject, Arc<Review>)>,
    waiting: HashSet<PersonId>,
}

pub static REVIEWS: LazyLock<Reviews> = LazyLock::new(Reviews::default);

#[derive(Default)]
pub struct Reviews(Mutex<State>);

/// A person's place in the queue. It comes free however their review ends.
struct Place<'a>(&'a Reviews, PersonId);

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.0.state().waiting.remove(&self.1);
    }
}

impl Reviews {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn kept(&self, subject: Subject) -> Option<Arc<Review>> {
        let state = self.state();
        let found = state.kept.iter().find(|(known, _)| *known == subject);
        found.map(|(_, review)| review.clone())
    }

    fn join(&self, person: PersonId) -> Result<Place<'_>, InteractionError> {
        let waiting = &mut self.state().waiting;
        if waiting.contains(&person) {
            return Err(InteractionError::said(
                "I am still working on your last review. Ask again when it has come.",
            ));
        } else if waiting.len() >= MOST_WAITING {
            return Err(InteractionError::said(
                "Many people are waiting for reviews. Try again in a minute.",
            ));
        }
        waiting.insert(person);
        Ok(Place(self, person))
    }

    /// `decisions` is awaited only if the review has to be made.
    pub async fn of(
        &self,
        subject: Subject,
        decisions: impl Future<Output = Result<Vec<Decision>, InteractionError>>,
    ) -> Result<Arc<Review>, InteractionError> {
        if let Some(review) = self.kept(subject) {
            return Ok(review);
        }
        let _place = self.join(subject.0)?;
        let decisions = decisions.await?;
        let made = REVIEWING
            .run(move || Arc::new(review(&decisions, Effort::FULL)))
            .await;
        let kept = &mut self.state().kept;
        kept.truncate(MOST_KEPT - 1);
        kept.push_front((subject, made.clone()));
        Ok(made)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_person_has_one_place_in_a_queue_of_limited_length() {
        let reviews = Reviews::default();
        let join = |person| reviews.join(PersonId(person)).ok();
        let mut places = Vec::from_iter(join(1));
        assert!(join(1).is_none());
        places.extend((2..100).filter_map(join));
        assert_eq!(places.len(), MOST_WAITING);
        places.remove(0);
        assert!(join(1).is_some());
    }
}
