//! Who may go out, and what a player who may not has to keep.

use super::{
    Cards, Draft, Permission, Phase, Refusal, SeatView, Side, rules::LastDiscard, way_out,
};

impl SeatView<'_> {
    /// Whether this player could go out if their side's table were `side`.
    pub fn may_go_out(&self, side: &Side) -> bool {
        self.me().in_foot
            && side.lacking(self.rules()).total() == 0
            && self.partners_are_ready()
            && (!self.needs_permission() || self.table.turn.leave == Permission::Given)
    }

    /// Whether a table of `side` and so many cards in the hand go out, with a discard if one is left.
    pub fn goes_out_leaving(&self, side: &Side, left: usize) -> bool {
        left <= self.rules().final_discards() && self.may_go_out(side)
    }

    /// The fewest cards that a lay may leave, if it makes the table `side`.
    pub fn cards_to_keep(&self, side: &Side) -> usize {
        if !self.me().in_foot {
            0
        } else if self.may_go_out(side) {
            self.rules().fewest_final_discards()
        } else {
            self.kept_to_play_on()
        }
    }

    /// The fewest cards that a lay from the foot may leave without going out.
    pub fn kept_to_play_on(&self) -> usize {
        if self.rules().floating { 1 } else { 2 }
    }

    /// Once someone is out, the round is ending whatever a partner says.
    pub fn needs_permission(&self) -> bool {
        self.rules().needs_permission() && self.table.went_out.is_none()
    }

    /// Whether a partner's yes leaves this player no choice but to go out.
    pub fn is_obliged(&self) -> bool {
        self.rules().yes_obliges && self.table.turn.leave == Permission::Given
    }

    /// Whether only books and a partner's permission could keep this player from going out.
    pub(crate) fn may_try_for_out(&self) -> bool {
        self.me().in_foot
            && self.table.turn.leave != Permission::Refused
            && self.partners_are_ready()
    }

    fn partners_are_ready(&self) -> bool {
        let rules = self.rules();
        let players = &self.table.players;
        let is_ready = |seat: usize| {
            if rules.partner_played_foot {
                players[seat].played_foot
            } else {
                players[seat].in_foot
            }
        };
        !(rules.partners_in_foot || rules.partner_played_foot)
            || self.table.partners_of(self.seat).all(is_ready)
    }

    /// Checks that a lay which makes the table `side` may leave so many cards.
    pub(crate) fn check_left(&self, side: &Side, left: usize) -> Result<(), Refusal> {
        let rules = self.rules();
        let keep = self.kept_to_play_on();
        if left >= keep || !self.me().in_foot {
            Ok(())
        } else if !self.may_go_out(side) {
            Err(self.bar_to_going_out(side, keep))
        } else if left == 0 && rules.last_discard == LastDiscard::Required {
            Err(Refusal::MustDiscardToGoOut)
        } else if left == 1 && rules.last_discard == LastDiscard::Forbidden {
            Err(Refusal::NoFinalDiscard)
        } else {
            Ok(())
        }
    }

    fn bar_to_going_out(&self, side: &Side, keep: usize) -> Refusal {
        let rules = self.rules();
        let lacking = side.lacking(rules);
        let ranks = Vec::from_iter(side.lacking_ranks(rules));
        if !ranks.is_empty() {
            Refusal::NeedsSpecialBooks {
                keep,
                lacking,
                ranks,
            }
        } else if lacking.total() > 0 {
            Refusal::NeedsBooks { keep, lacking }
        } else if self.partners_are_ready() {
            Refusal::NeedsLeave { keep }
        } else if rules.partner_played_foot {
            Refusal::PartnerHasNotPlayedFoot { keep }
        } else {
            Refusal::PartnerNotInFoot { keep }
        }
    }

    /// Whether a player with this table and hand could go out in this turn, given permission.
    pub(super) fn has_way_out(&self, side: &Side, hand: &Cards) -> bool {
        let view = SeatView { hand, ..*self };
        let mut start = Draft::new(&view);
        start.side = side.clone();
        start.goes_out() || way_out::find(&start).is_some()
    }

    pub(super) fn check_ask(&self) -> Result<(), Refusal> {
        self.check_phase(Phase::Play)?;
        if !self.needs_permission() {
            Err(Refusal::NoLeaveNeeded)
        } else if !self.me().in_foot {
            Err(Refusal::AskFromFoot)
        } else if self.table.turn.leave != Permission::NotAsked {
            Err(Refusal::AlreadyAsked)
        } else if self.rules().yes_obliges && !self.has_way_out(self.side(), self.hand) {
            Err(Refusal::AskWithoutWayOut)
        } else {
            Ok(())
        }
    }
}
