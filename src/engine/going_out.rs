//! Who may go out, and what a player who may not has to keep.

use super::{
    Cards, Draft, Permission, Phase, Pile, Rank, Refusal, SeatView, Side,
    rules::{LastDiscard, MeldThrees},
    way_out,
};

impl SeatView<'_> {
    /// Whether this player could go out if their side's table were `side`.
    pub fn may_go_out(&self, side: &Side) -> bool {
        self.me().in_foot
            && side.lacking(self.rules()).total() == 0
            && self.partners_are_ready()
            && self.has_permission()
    }

    /// Or needs none.
    pub(super) fn has_permission(&self) -> bool {
        !self.needs_permission() || self.table.turn.leave == Permission::Given
    }

    /// Whether a table of `side` and so many cards in the hand go out, with a discard if one is left.
    pub fn goes_out_leaving(&self, side: &Side, left: usize) -> bool {
        // No lay may leave only a special card, but a draw can.
        let is_special = || {
            (left, self.hand.len(), self.table.phase) == (1, 1, Phase::Play)
                && self
                    .rules()
                    .kept_among(|rank| self.hand.count_rank(rank))
                    .is_some()
        };
        self.rules().may_go_out_with(left) && self.may_go_out(side) && !is_special()
    }

    /// The fewest cards that a lay may leave, if it makes the table `side`.
    pub fn cards_to_keep(&self, side: &Side) -> usize {
        if self.may_go_out(side) {
            self.rules().fewest_final_discards()
        } else {
            self.kept_to_play_on()
        }
    }

    /// The fewest cards that a lay may leave, if it neither goes out nor earns a pile with a book.
    pub fn kept_to_play_on(&self) -> usize {
        let rules = self.rules();
        if !self.me().in_foot {
            2 * usize::from(self.awaits_first_book())
        } else if rules.float_by_laying {
            0
        } else if rules.floating {
            1
        } else {
            2
        }
    }

    /// Whether the next pile comes with a book, and not with an empty hand.
    pub fn awaits_first_book(&self) -> bool {
        self.rules().foot_on_first_book && self.me().pile(self.rules()) == Pile::Hand
    }

    /// Whether a lay that makes the table `side` brings the next pile into the hand.
    pub fn earns_pile(&self, side: &Side) -> bool {
        self.awaits_first_book() && side.books.len() > self.side().books.len()
    }

    /// Whether a lay that makes the table `side`, and leaves so many cards, brings up the next pile at once.
    pub fn reaches_pile(&self, side: &Side, left: usize) -> bool {
        self.earns_pile(side) || (left == 0 && !self.me().in_foot)
    }

    /// Once someone is out, the round is ending whatever a partner says.
    pub fn needs_permission(&self) -> bool {
        self.rules().needs_permission() && self.table.went_out.is_none()
    }

    /// Whether this player has no choice but to go out in this turn.
    pub fn is_obliged(&self) -> bool {
        self.obligation().is_some()
    }

    /// What is said to any move that would keep them from it.
    pub(super) fn obligation(&self) -> Option<Refusal> {
        let (rules, turn) = (self.rules(), &self.table.turn);
        if rules.yes_obliges && turn.leave == Permission::Given {
            Some(Refusal::ObligedToGoOut)
        } else if rules.meld_threes == Some(MeldThrees::GoingOut)
            && turn.laid.iter().any(|cards| cards.rank.is_three())
        {
            Some(Refusal::ThreesOnlyToGoOut)
        } else {
            None
        }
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

    /// Checks that a lay which makes the table `side` may leave so many cards, with `held` of each rank.
    pub(crate) fn check_left(
        &self,
        side: &Side,
        left: usize,
        held: impl Fn(Rank) -> usize,
    ) -> Result<(), Refusal> {
        let rules = self.rules();
        let keep = self.kept_to_play_on();
        if left == 1
            && let Some(rank) = rules.kept_among(held)
            && rules.may_go_out_with(left)
            && self.may_go_out(side)
        {
            Err(Refusal::SpecialRankLast(rank))
        } else if left >= keep || self.earns_pile(side) {
            Ok(())
        } else if !self.me().in_foot {
            Err(Refusal::NeedsFirstBook(self.me().next_pile()))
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
