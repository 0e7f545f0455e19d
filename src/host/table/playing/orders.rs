//! Standing orders: moves that a person has asked to have made for them.

use super::Playing;
use crate::{
    engine::{Card, Move, Phase, Rank, Seat, SeatView},
    host::{Settings, table::Context},
    players,
};

impl Playing {
    pub(super) fn next_order(&self, cx: &Context) -> Option<(Seat, Move)> {
        cx.seats.people().find_map(|(seat, person)| {
            let action = standing_order(&person.settings, &self.game.view(seat))?;
            // The computer plays for the absent, but does not overrule their answer.
            let is_held_back = cx.is_absent(person) || cx.is_winding_up() || self.is_unattended();
            (!is_held_back || matches!(action, Move::Answer(_))).then_some((seat, action))
        })
    }

    /// Follows one order, and says whether there was one to follow.
    pub(super) fn follow_standing_order(&mut self, cx: &mut Context) -> bool {
        let Some((seat, action)) = self.next_order(cx) else {
            return false;
        };
        let plays_empty_turns = (cx.seats.at(seat)).is_some_and(|it| it.settings.play_empty_turns);
        let may_be_empty = plays_empty_turns && action == Move::Draw;
        let is_made = self.make_for(cx, seat, action);
        if is_made
            && may_be_empty
            && let Some(three) = empty_turn_discard(&self.game.view(seat))
        {
            self.make_for(cx, seat, Move::Discard(three));
        }
        is_made
    }
}

/// A draw made here is as private as any other until the turn ends, so nobody can tell.
fn standing_order(settings: &Settings, view: &SeatView) -> Option<Move> {
    match (view.is_to_move(), view.table.phase) {
        (true, Phase::Answer) => settings.partner_may_go_out.map(Move::Answer),
        _ if view.me().must_pick => {
            (settings.pick_for_me).then(|| Move::Pick(players::best_pick(view).unwrap_or(0)))
        }
        (true, Phase::Draw) if settings.draw_for_me || settings.play_empty_turns => {
            players::best_take(view).is_none().then_some(Move::Draw)
        }
        _ => None,
    }
}

/// The costliest three, if there is nothing to lay.
fn empty_turn_discard(view: &SeatView) -> Option<Card> {
    let threes = view.hand.of_rank(Rank::Three);
    let three = threes.min_by_key(|&card| view.rules().held_score(card))?;
    // Going out is always the player's own decision.
    let is_last = view.hand.len() == 1 && view.me().in_foot;
    (!is_last && !players::can_lay(view)).then_some(three)
}
