//! Whether a move is legal, which a player can always tell from their own view.

use smallvec::SmallVec;

use super::{Card, Cards, Group, Meld, Move, Permission, Phase, Refusal, SeatView, Side};

/// How things would stand after a legal lay or take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub side: Side,
    /// The cards left, with any from under the top discard.
    pub hand: Cards,
    /// The cards that go down, one entry a group.
    pub laid: SmallVec<[Meld; 4]>,
    pub points: i32,
}

impl SeatView<'_> {
    pub fn check(&self, action: &Move) -> Result<(), Refusal> {
        match action {
            Move::Pick(pile) => self.check_pick(*pile),
            Move::Draw => self.check_phase(Phase::Draw),
            Move::Take(groups) => self.preview_take(groups).map(drop),
            Move::Meld(groups) => self.preview_meld(groups).map(drop),
            Move::Discard(card) => self.check_discard(*card),
            Move::AskLeave => self.check_ask(),
            Move::Answer(_) => self.check_phase(Phase::Answer),
        }
    }

    pub fn preview_meld(&self, groups: &[Group]) -> Result<Preview, Refusal> {
        self.check_phase(Phase::Play)?;
        self.preview(groups, &[])
    }

    pub fn preview_take(&self, groups: &[Group]) -> Result<Preview, Refusal> {
        let top = self.takeable_top()?;
        let first = groups.first().ok_or(Refusal::NothingLaid)?;
        let (rank, or_wild) = (first.rank, self.rules().take_with_wild);
        if rank != top.rank() {
            return Err(Refusal::TopNotLaid { top, rank });
        }
        let naturals = first
            .cards
            .iter()
            .filter(|card| card.rank() == rank)
            .count();
        let has_wild = first.cards.iter().any(|card| card.is_wild());
        if naturals < if or_wild && has_wild { 1 } else { 2 } {
            return Err(Refusal::TakeNeedsPair { rank, or_wild });
        }
        let pile = &self.table.discards;
        self.preview(
            groups,
            &pile[pile.len() - self.rules().cards_taken(pile.len())..],
        )
    }

    /// The top discard, if this player may take it now with the right cards.
    pub fn takeable_top(&self) -> Result<Card, Refusal> {
        self.check_phase(Phase::Draw)?;
        let (needed, held) = (self.rules().take, self.table.discards.len());
        match self.table.top_discard().filter(|_| held >= needed) {
            None => Err(Refusal::PileTooSmall { needed, held }),
            Some(top) if !top.rank().is_natural() => Err(Refusal::CannotTakeTop(top)),
            Some(_) if self.rules().take_only_when_down && !self.side().down => {
                Err(Refusal::TakeBeforeDown)
            }
            Some(top) => Ok(top),
        }
    }

    /// Whether this player could go out if their side's table were `side`.
    pub fn may_go_out(&self, side: &Side) -> bool {
        self.me().in_foot && self.bar_to_going_out(side).is_none()
    }

    /// The fewest cards that a lay may leave, if it makes the table `side`.
    pub fn cards_to_keep(&self, side: &Side) -> usize {
        if !self.me().in_foot {
            0
        } else if self.may_go_out(side) {
            self.rules().must_discard_to_go_out.into()
        } else {
            self.kept_while_barred()
        }
    }

    fn kept_while_barred(&self) -> usize {
        if self.rules().floating { 1 } else { 2 }
    }

    fn bar_to_going_out(&self, side: &Side) -> Option<Refusal> {
        let (rules, keep) = (self.rules(), self.kept_while_barred());
        let lacking = side.lacking(rules);
        let mut partners = self.table.partners_of(self.seat);
        if lacking.total() > 0 {
            Some(Refusal::NeedsBooks { keep, lacking })
        } else if rules.partners_in_foot && partners.any(|seat| !self.table.players[seat].in_foot) {
            Some(Refusal::PartnerNotInFoot { keep })
        } else if rules.needs_permission() && self.table.turn.leave != Permission::Given {
            Some(Refusal::NeedsLeave { keep })
        } else {
            None
        }
    }

    /// `taken` is the top of the discard pile, bottom first; its last card joins the first group.
    fn preview(&self, groups: &[Group], taken: &[Card]) -> Result<Preview, Refusal> {
        if groups.is_empty() {
            return Err(Refusal::NothingLaid);
        }
        let rules = self.rules();
        let (mut side, mut hand) = (self.side().clone(), self.hand.clone());
        let (mut laid, mut points) = (SmallVec::new(), 0);
        let (mut top, under) = match taken.split_last() {
            Some((&top, under)) => (Some(top), under),
            None => (None, taken),
        };
        for group in groups {
            let mut cards = Meld::empty(group.rank);
            for &card in &group.cards {
                if !hand.remove(card) {
                    let held = self.hand.count(card);
                    return Err(Refusal::NotHeld { card, held });
                }
                cards.add(card)?;
            }
            if let Some(top) = top.take() {
                cards.add(top)?;
            }
            side.lay(cards, group.to, rules)?;
            points += cards.points(rules);
            laid.push(cards);
        }
        let needed = self.table.minimum();
        if !side.down && points < needed {
            return Err(Refusal::BelowMinimum {
                needed,
                made: points,
            });
        }
        side.down = true;
        hand.extend(under.iter().copied());
        if hand.len() < 2 && hand.len() < self.cards_to_keep(&side) {
            let bar = self.bar_to_going_out(&side);
            return Err(bar.unwrap_or(Refusal::MustDiscardToGoOut));
        }
        Ok(Preview {
            side,
            hand,
            laid,
            points,
        })
    }

    fn check_in_play(&self) -> Result<(), Refusal> {
        match self.table.phase {
            Phase::Over => Err(Refusal::GameOver),
            Phase::Deal => Err(Refusal::NotDealt),
            Phase::Reshuffle => Err(Refusal::NotReshuffled),
            Phase::Draw | Phase::Play | Phase::Answer => Ok(()),
        }
    }

    /// Checks that it is this player's move, at this point of a turn.
    pub fn check_phase(&self, wanted: Phase) -> Result<(), Refusal> {
        self.check_in_play()?;
        let now = self.table.phase;
        let is_asker = self.table.turn.seat == self.seat;
        match (wanted, now) {
            _ if now == wanted && self.is_to_move() => match self.me().must_pick {
                true if now == Phase::Draw => Err(Refusal::PickFirst),
                _ => Ok(()),
            },
            (Phase::Answer, _) => Err(Refusal::NotAsked),
            (_, Phase::Answer) if is_asker || self.is_to_move() => Err(Refusal::AwaitingAnswer),
            _ if !self.is_to_move() => Err(Refusal::NotYourTurn),
            _ if self.me().must_pick => Err(Refusal::PickFirst),
            (Phase::Draw, _) => Err(Refusal::AlreadyDrawn),
            _ => Err(Refusal::DrawFirst),
        }
    }

    fn check_pick(&self, pile: usize) -> Result<(), Refusal> {
        self.check_in_play()?;
        if !self.rules().pick_hand {
            Err(Refusal::NoPicking)
        } else if !self.me().must_pick {
            Err(Refusal::AlreadyPicked)
        } else if pile > 1 {
            Err(Refusal::NoSuchPile)
        } else {
            Ok(())
        }
    }

    /// Any card held may be discarded: a lay that would make a discard illegal is itself refused.
    fn check_discard(&self, card: Card) -> Result<(), Refusal> {
        self.check_phase(Phase::Play)?;
        match self.hand.count(card) {
            0 => Err(Refusal::NotHeld { card, held: 0 }),
            _ => Ok(()),
        }
    }

    fn check_ask(&self) -> Result<(), Refusal> {
        self.check_phase(Phase::Play)?;
        if !self.rules().needs_permission() {
            Err(Refusal::NoLeaveNeeded)
        } else if !self.me().in_foot {
            Err(Refusal::AskFromFoot)
        } else if self.table.turn.leave != Permission::NotAsked {
            Err(Refusal::AlreadyAsked)
        } else {
            Ok(())
        }
    }
}
