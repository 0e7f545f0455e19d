//! The words that have two meanings, and choosing between them by what is legal.

use super::{Intent, Request, Sentence, Typed, TypedError, resolve, write};
use crate::engine::{Group, Move, Phase, PublicView, SeatView, Side};

/// How to read each kind of doubtful word. With all false, it has its likelier meaning.
#[derive(Clone, Copy, Default)]
pub(super) struct Reading {
    /// `a 9`: the article, or an ace.
    pub other_a: bool,
    /// `4s`: the fours, or the four of spades.
    pub spade: bool,
    /// `2 K`: a card, or how many.
    pub other_number: bool,
    /// `d 2`: discard or draw. `5 d 7`: diamonds, or discard.
    pub other_d: bool,
}

impl Reading {
    pub fn all() -> impl Iterator<Item = Reading> {
        (0..16).map(|bits| Reading {
            other_a: bits & 1 > 0,
            spade: bits & 2 > 0,
            other_number: bits & 4 > 0,
            other_d: bits & 8 > 0,
        })
    }
}

/// What some moves come to: the side's table after them, and any move that lays nothing.
type Effect = (Side, Vec<Intent>);

impl Typed {
    /// The one move that these words mean to this player. It may still be refused when it is played.
    pub fn resolve(&self, view: &SeatView) -> Result<Intent, TypedError> {
        match <[Intent; 1]>::try_from(self.resolve_all(view, |_| None)?) {
            Ok([intent]) => Ok(intent),
            Err(_) => Err(TypedError::TwoMoves("discard".into())),
        }
    }

    /// The same, where a discard may follow a lay, and `lay all` is what `suggest` gives.
    /// If two readings are legal and differ, it asks. Two moves are given only if both are legal.
    pub fn resolve_all(
        &self,
        view: &SeatView,
        suggest: impl Fn(&SeatView) -> Option<Vec<Group>>,
    ) -> Result<Vec<Intent>, TypedError> {
        let readings = Vec::from_iter(self.0.iter().map(|it| it.resolve(view, &suggest)));
        let mut legal: Vec<(Effect, &Vec<Intent>)> = Vec::new();
        for intents in readings.iter().flatten() {
            let is_new = |effect: &Effect| legal.iter().all(|(known, _)| known != effect);
            if let Some(effect) = effect(intents, view).filter(is_new) {
                legal.push((effect, intents));
            }
        }
        match legal[..] {
            [] => readings
                .into_iter()
                .next()
                .unwrap_or(Err(TypedError::Empty)),
            [(_, intents)] => Ok(intents.clone()),
            _ => Err(TypedError::Ambiguous(
                legal.iter().take(3).map(|it| written(it.1)).collect(),
            )),
        }
    }
}

/// None if the first of them is not legal.
fn effect(intents: &[Intent], view: &SeatView) -> Option<Effect> {
    let (first, rest) = intents.split_first()?;
    let after = match first {
        Intent::Play(Move::Meld(groups)) => view.preview_meld(groups).ok()?,
        Intent::Play(Move::Take(groups)) => view.preview_take(groups).ok()?,
        Intent::Play(action) if view.check(action).is_err() => return None,
        _ => return Some((view.side().clone(), intents.to_vec())),
    };
    Some((after.side, rest.to_vec()))
}

fn written(intents: &[Intent]) -> String {
    let write = |intent: &Intent| match intent {
        Intent::Play(action) => write(action),
        Intent::Undo => "undo".into(),
    };
    Vec::from_iter(intents.iter().map(write)).join(", ")
}

impl Sentence {
    fn resolve(
        &self,
        view: &SeatView,
        suggest: impl Fn(&SeatView) -> Option<Vec<Group>>,
    ) -> Result<Vec<Intent>, TypedError> {
        let first = match self.request {
            Request::MeldAll => {
                view.check_phase(Phase::Play)?;
                Intent::Play(Move::Meld(suggest(view).ok_or(TypedError::NoSuggestion)?))
            }
            ref request => request.resolve(view)?,
        };
        let (Some(wanted), Intent::Play(action)) = (self.then_discard, &first) else {
            return Ok(vec![first]);
        };
        // The discard is from the cards that the player can see now, and never from a foot or the stock.
        let after = match action {
            Move::Take(groups) => view.preview_take(groups)?,
            Move::Meld(groups) => view.preview_meld(groups)?,
            _ => return Err(TypedError::TwoMoves("discard".into())),
        };
        let mut table = PublicView::clone(view.table);
        table.phase = Phase::Play;
        table.sides[view.table.side_of(view.seat)] = after.side;
        let table = &table;
        let hand = &after.hand;
        let later = SeatView {
            table,
            hand,
            ..*view
        };
        let discard = Move::Discard(resolve::discard(
            wanted.suitless_if_in(view.hand, hand),
            &later,
        )?);
        later.check(&discard)?;
        Ok(vec![first, Intent::Play(discard)])
    }
}
