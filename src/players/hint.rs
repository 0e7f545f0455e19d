//! A suggested move, with its reason in one line.

use super::{
    best_pick, expert, normal,
    outlook::{self, Ending},
    owes_pick, possible,
    prospect::Prospect,
    reasons::{self, of_discards, of_lays},
    star,
};
use crate::engine::{
    Card, Draft, Group, Move, Phase, Rank, Refusal, SeatView, cannot_take, way_out,
};

const CLOSE_CALL: &str = "Nothing on the table settles it, so this is a matter of judgement.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub action: Move,
    pub reason: String,
    /// It passes up the pile, a lay or going out, or answers a partner, so a player would want to know why.
    pub is_surprising: bool,
}

/// The suggestion for a seat that is to move or owes a pick. `name` writes any card in the reason.
pub fn hint(view: &SeatView, name: impl Fn(Card) -> String) -> Hint {
    if owes_pick(view) {
        let reason = match (view.settled_pick(), view.shown()) {
            (Some(_), _) => "The cards shown decide which pile is your hand.",
            (None, Some(_)) => "The card that costs more to be caught with is better in your hand.",
            (None, None) => "Both piles are face down, so either will do.",
        };
        return Hint {
            action: Move::Pick(best_pick(view).unwrap_or(0)),
            reason: reason.into(),
            is_surprising: false,
        };
    }
    let action = star::choose(view);
    let over = |other: Move| reasons::between(view, std::slice::from_ref(&action), &[other]);
    let passed_up = passed_up(view, &action);
    let is_surprising = passed_up.is_some() || view.table.phase == Phase::Answer;
    let reason = match (&action, passed_up) {
        (Move::Discard(_), Some(lay @ Move::Meld(_))) => reason_to_hold(view, &action, lay),
        (_, Some(other)) => over(other),
        (Move::Draw, _) => Some(draw_reason(view, name)),
        (Move::Take(_), _) => over(Move::Draw),
        (Move::Meld(_), _) => Prospect::of(view, std::slice::from_ref(&action))
            .and_then(|lay| of_lays(view, &lay, &Prospect::unchanged(view))),
        (&Move::Discard(card), _) => discard_reason(view, card),
        (Move::AskLeave, _) => Some("You can go out this turn, if your partner agrees.".into()),
        (Move::Answer(_) | Move::Pick(_), _) => Some(answer_reason(view).into()),
    };
    Hint {
        action,
        reason: reason.unwrap_or_else(|| CLOSE_CALL.into()),
        is_surprising,
    }
}

/// The take, the way out or the usual lay that this move turns down.
fn passed_up(view: &SeatView, action: &Move) -> Option<Move> {
    let stays = || {
        let prospect = Prospect::of(view, std::slice::from_ref(action));
        prospect.is_some_and(|it| !it.goes_out) && way_out::find(&Draft::new(view)).is_some()
    };
    match action {
        Move::Draw => possible::take(view).map(|take| Move::Take(take.groups())),
        Move::Meld(_) | Move::Discard(_) if view.hand.len() > 1 && stays() => Some(Move::AskLeave),
        Move::Discard(_) => lay_beside(action, view).map(Move::Meld),
        _ => None,
    }
}

impl Hint {
    /// The lay to offer in one tap. Where the suggestion is no lay, it is `normal`'s, if that has one.
    pub fn lay(&self, view: &SeatView) -> Option<Vec<Group>> {
        lay_beside(&self.action, view)
    }

    /// Why nothing is offered, where a lay is legal.
    pub fn reason_not_to_lay(&self, view: &SeatView) -> Option<String> {
        let is_held_back = matches!(self.action, Move::Discard(_)) && !self.is_surprising;
        let lay = possible::lay(view).filter(|_| is_held_back)?;
        reason_to_hold(view, &self.action, Move::Meld(lay.groups()))
    }
}

fn reason_to_hold(view: &SeatView, discard: &Move, lay: Move) -> Option<String> {
    let held = Prospect::of(view, std::slice::from_ref(discard))?;
    of_lays(view, &held, &Prospect::of(view, &[lay])?)
}

pub(super) fn lay_beside(action: &Move, view: &SeatView) -> Option<Vec<Group>> {
    match action {
        Move::Meld(groups) => Some(groups.clone()),
        Move::AskLeave | Move::Discard(_) => normal::lay(view).map(|draft| draft.groups()),
        _ => None,
    }
}

fn answer_reason(view: &SeatView) -> &'static str {
    match outlook::ending(view, view.side(), view.table.turn.seat) {
        Ending::CostsPartner => {
            "A foot on your side is still unplayed, and would count against you."
        }
        Ending::LosesGame => "Going out now would end the game, and you seem to be behind.",
        _ => "Your side has little to gain by making your partner wait.",
    }
}

fn draw_reason(view: &SeatView, name: impl Fn(Card) -> String) -> String {
    match view.takeable_top() {
        Err(refusal @ Refusal::NoTaking) => refusal.to_string(),
        _ if view.table.discards.is_empty() => "There is no discard to take.".into(),
        Err(Refusal::CannotTakeTop(top)) => cannot_take(name(top)),
        Err(refusal) => refusal.to_string(),
        Ok(top) if view.side().down || view.hand.count_rank(top.rank()) == 0 => {
            format!("You have no way to take and lay {}.", name(top))
        }
        Ok(top) => format!(
            "You have no way to take {} and lay the {} points that you need.",
            name(top),
            view.minimum()
        ),
    }
}

fn discard_reason(view: &SeatView, card: Card) -> Option<String> {
    let is_last = view.hand.len() == 1;
    let is_other = |it: &Card| !it.is_like(card) && view.may_discard(it.rank());
    let mut others = Vec::from_iter(view.hand.iter().filter(is_other));
    if view.goes_out_leaving(view.side(), view.hand.len()) {
        return Some("Your last card: discarding it goes out.".into());
    } else if is_last && !view.me().in_foot {
        let next = view.me().next_pile();
        return Some(format!(
            "Your last card: discarding it brings up your {next}."
        ));
    } else if others.is_empty() && view.hand.iter().any(|it| !it.is_like(card)) {
        return Some("Your other cards have to be kept for their book.".into());
    } else if others.is_empty() {
        return Some("You hold no other kind of card.".into());
    } else if card.is_wild() && others.iter().all(|it| it.is_wild()) {
        return Some("You have only wilds to throw, and one has to go.".into());
    }
    // Against the next best discard that anything sets it apart from.
    let mut rate = expert::rater(view);
    others.sort_by_cached_key(|&other| (other.is_wild(), -rate(&[], Some(other)) as i32));
    let nothing = Prospect::unchanged(view);
    others.into_iter().find_map(|other| {
        let reason = of_discards(view, &nothing, card, other)?;
        Some(if card.rank() == Rank::Three {
            reason
        } else {
            format!("Keep the {}. {reason}", other.rank().word(1))
        })
    })
}
