//! From a typed move to the very cards, and the places on the table, that it means.

use super::{Bunch, Intent, Request, Suits, TypedError, Wanted};
use crate::engine::{Card, Cards, Group, Meld, Move, Phase, Rank, Refusal, SeatView, Target};

impl Request {
    pub(super) fn resolve(&self, view: &SeatView) -> Result<Intent, TypedError> {
        Ok(Intent::Play(match self {
            Request::MeldAll => return Err(TypedError::NoSuggestion),
            Request::Plain(intent) => return Ok(intent.clone()),
            Request::Discard(wanted) => Move::Discard(discard(*wanted, view)?),
            Request::Meld(bunches) => {
                view.check_phase(Phase::Play)?;
                lay(bunches, None, view)?
            }
            Request::Take(bunches) => {
                let top = view.takeable_top()?;
                lay(&pair_first(bunches, top, view)?, Some(top), view)?
            }
        }))
    }
}

impl Wanted {
    fn fits(self, card: Card) -> bool {
        let suit_fits = match self.suits {
            Suits::Only(suit) => card.suit() == Some(suit),
            Suits::Red => card.is_red(),
            Suits::Black => !card.is_red(),
            Suits::Any => true,
        };
        suit_fits && self.rank.map_or(card.is_wild(), |rank| card.rank() == rank)
    }

    /// A lay that names no suits may have used up this very card. Another of its rank then does as well.
    pub(super) fn suitless_if_in(self, before: &Cards, after: &Cards) -> Wanted {
        let holds = |cards: &Cards| cards.iter().any(|card| self.fits(card));
        let suits = if holds(before) && !holds(after) {
            Suits::Any
        } else {
            self.suits
        };
        Wanted { suits, ..self }
    }

    /// Moves these cards out of `left`, which is what the rest of the move has left of `hand`.
    /// `richly` puts jokers before twos.
    fn take(self, left: &mut Cards, hand: &Cards, richly: bool) -> Result<Vec<Card>, TypedError> {
        let mut cards: Vec<_> = left.iter().filter(|&card| self.fits(card)).collect();
        if richly && self.rank.is_none() {
            cards.reverse();
        }
        if cards.len() < self.count.unwrap_or(1) {
            return Err(self.shortage(hand));
        }
        cards.truncate(self.count.unwrap_or(usize::MAX));
        cards.iter().for_each(|&card| _ = left.remove(card));
        Ok(cards)
    }

    fn shortage(self, hand: &Cards) -> TypedError {
        let held = hand.iter().filter(|&card| self.fits(card)).count();
        let name = self.rank.map_or("wilds", |rank| rank.word(2));
        let cards = match (self.rank, self.suits) {
            (Some(rank), Suits::Only(suit)) => {
                let card = Card::new(rank, suit);
                return Refusal::NotHeld { card, held }.into();
            }
            (_, Suits::Red) => format!("red {name}"),
            (_, Suits::Black) => format!("black {name}"),
            _ => name.into(),
        };
        TypedError::TooFew { cards, held }
    }
}

pub(super) fn discard(wanted: Wanted, view: &SeatView) -> Result<Card, TypedError> {
    view.check_phase(Phase::Play)?;
    let mut fitting = view.hand.iter().filter(|&card| wanted.fits(card));
    let card = fitting.next().ok_or_else(|| wanted.shortage(view.hand))?;
    let score = |card| view.rules().held_score(card);
    if card.rank() == Rank::Three && fitting.any(|other| score(other) != score(card)) {
        Err(TypedError::WhichThree)
    } else {
        Ok(card)
    }
}

/// Puts first the group that the top discard joins, and chooses its cards if the player did not.
fn pair_first(bunches: &[Bunch], top: Card, view: &SeatView) -> Result<Vec<Bunch>, TypedError> {
    let rank = top.rank();
    let mut bunches = bunches.to_vec();
    let meld = Meld::empty(rank).rank;
    let needs_no_cards = view.is_enough_to_take(top, 0, 0, Target::Meld);
    if let Some(place) = bunches.iter().position(|bunch| bunch.rank() == Some(meld))
        && (bunches[0].rank().is_some() || bunches[0] == Bunch::default())
    {
        bunches[..=place].rotate_right(1);
    }
    let first = &mut bunches[0];
    // `take 7H` and `take the seven` name the discard, since one card could never take it.
    // Where one could, `7: 7H` says that it comes from the hand.
    let is_from_hand = needs_no_cards && first.named.is_some();
    if matches!(first.cards[..], [one] if one.count == Some(1) && one.fits(top)) && !is_from_hand {
        first.cards.clear();
    }
    if first.cards.is_empty() && (first.to_book || !needs_no_cards) {
        let some = |rank, count| Wanted {
            rank,
            suits: Suits::Any,
            count: Some(count),
        };
        first.cards = match view.hand.count_rank(rank) {
            2.. => vec![some(Some(rank), 2)],
            1 if view.is_enough_to_take(top, 1, view.hand.wilds(), Target::Book) => {
                vec![some(Some(rank), 1), some(None, 1)]
            }
            _ => return Err(view.needs_pair(top).into()),
        };
    }
    first.named = first.rank().or(Some(meld));
    bunches.retain(|bunch| *bunch != Bunch::default());
    Ok(bunches)
}

/// Threes with no suit are of the colour that the group names, or else of the one that can be laid.
fn with_colour(bunch: &Bunch, view: &SeatView) -> Result<Bunch, TypedError> {
    let mut bunch = bunch.clone();
    let is_three = |wanted: &Wanted| wanted.rank == Some(Rank::Three);
    let threes = || bunch.cards.iter().filter(|wanted| is_three(wanted));
    if view.rules().meld_threes.is_none() || threes().all(|wanted| wanted.suits != Suits::Any) {
        return Ok(bunch);
    }
    let (side, hand) = (view.side(), view.playable());
    let is_possible = |rank: Rank| {
        let held = hand.count_for_meld(rank);
        let has_pile = side.meld(rank).size() > 0 || side.has_book(rank);
        view.rules().ranks_to_go_out_with().contains(&rank)
            && threes().all(|wanted| rank.meld_cards().any(|card| wanted.fits(card)))
            && held >= threes().map(|wanted| wanted.count.unwrap_or(1)).sum()
            && (has_pile || held >= Meld::SHORTEST)
    };
    let colour = match [Rank::Three, Rank::RedThree].map(is_possible) {
        [true, true] => return Err(TypedError::WhichThrees),
        [false, true] => Suits::Red,
        _ => Suits::Black,
    };
    let plain = bunch
        .cards
        .iter_mut()
        .filter(|it| is_three(it) && it.suits == Suits::Any);
    plain.for_each(|wanted| wanted.suits = colour);
    Ok(bunch)
}

/// `wild` means a two, or a joker where only that reaches the minimum.
fn lay(bunches: &[Bunch], top: Option<Card>, view: &SeatView) -> Result<Move, TypedError> {
    let bunches =
        &(bunches.iter().map(|bunch| with_colour(bunch, view))).collect::<Result<Vec<_>, _>>()?;
    let attempt = |richly| -> Result<Move, TypedError> {
        let groups = place(
            bunches,
            find_cards(bunches, &view.playable(), richly)?,
            top,
            view,
        )?;
        Ok(match top {
            Some(_) => Move::Take(groups),
            None => Move::Meld(groups),
        })
    };
    let thrifty = attempt(false)?;
    if let Err(Refusal::BelowMinimum { .. } | Refusal::NoMeldMakesMinimum { .. }) =
        view.check(&thrifty)
        && let Ok(rich) = attempt(true)
        && view.check(&rich).is_ok()
    {
        return Ok(rich);
    }
    Ok(thrifty)
}

/// Each group's cards, in the order typed. The most specific descriptions are matched first.
fn find_cards(bunches: &[Bunch], hand: &Cards, richly: bool) -> Result<Vec<Vec<Card>>, TypedError> {
    let all = bunches.iter().flat_map(|bunch| &bunch.cards);
    let mut order: Vec<_> = all.enumerate().collect();
    order.sort_by_key(|(_, wanted)| (wanted.count.is_none(), wanted.suits, wanted.rank.is_none()));
    let mut found = vec![Vec::new(); order.len()];
    let mut left = hand.clone();
    for (n, wanted) in order {
        found[n] = wanted.take(&mut left, hand, richly)?;
    }
    let mut found = found.into_iter();
    let cards_of = |bunch: &Bunch| found.by_ref().take(bunch.cards.len()).flatten().collect();
    Ok(bunches.iter().map(cards_of).collect())
}

fn place(
    bunches: &[Bunch],
    cards: Vec<Vec<Card>>,
    mut top: Option<Card>,
    view: &SeatView,
) -> Result<Vec<Group>, TypedError> {
    let rules = view.rules();
    let mut groups: Vec<Group> = Vec::new();
    for (bunch, cards) in bunches.iter().zip(cards) {
        let stands_alone = cards.len() >= Meld::SHORTEST
            || (groups.is_empty() && view.side().meld(Rank::WILDS).size() > 0);
        let rank = match (bunch.rank(), groups.last_mut()) {
            (Some(rank), _) => rank,
            (None, _) if rules.wild_melds && stands_alone => Rank::WILDS,
            (None, Some(last)) => {
                last.cards.extend(cards);
                continue;
            }
            (None, None) => return Err(TypedError::WhichRank),
        };
        let to = if bunch.to_book {
            Target::Book
        } else {
            Target::Meld
        };
        groups.push(Group { rank, to, cards });
    }
    // Cards that can go only on a book go there without the player saying so.
    let mut side = view.side().clone();
    for group in &mut groups {
        let mut cards = Meld::empty(group.rank);
        let mut all = group.cards.iter().copied().chain(top.take());
        if all.try_for_each(|card| cards.add(card)).is_err() {
            break;
        }
        if let Err(refusal) = side.lay(cards, group.to, rules)
            && side.has_book(cards.rank)
            && (side.lay(cards, Target::Book, rules).is_ok()
                || matches!(
                    refusal,
                    Refusal::MeldTooShort { .. } | Refusal::OnePilePerRank(_)
                ))
        {
            group.to = Target::Book;
        }
    }
    Ok(groups)
}
