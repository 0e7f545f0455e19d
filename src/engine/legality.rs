//! Whether a move is legal, which a player can always tell from their own view.

use smallvec::SmallVec;

use super::{
    Card, Cards, Group, Meld, Move, Phase, Rank, Refusal, SeatView, Side, Target,
    rules::{MeldThrees, ShownCard},
};

/// How things would stand after a legal lay or take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub side: Side,
    /// The cards left, with any from under the top discard, and none yet from the stock.
    pub hand: Cards,
    /// The cards that go down, one entry a group.
    pub laid: SmallVec<[Meld; 4]>,
    /// What counts towards the minimum, in a first lay.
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
        if Meld::empty(first.rank) != Meld::empty(top.rank()) {
            let rank = first.rank;
            return Err(Refusal::TopNotLaid { top, rank });
        }
        let cards = || first.cards.iter();
        let alike = cards().filter(|card| card.rank() == top.rank()).count();
        let wilds = cards().filter(|card| card.is_wild()).count();
        if !self.is_enough_to_take(top, alike, wilds, first.to) {
            return Err(self.needs_pair(top));
        }
        self.preview(groups, self.table.discards_taken())
    }

    /// Whether a group with so many cards of the top discard's rank, and so many wilds, may take it.
    pub(crate) fn is_enough_to_take(
        &self,
        top: Card,
        alike: usize,
        wilds: usize,
        to: Target,
    ) -> bool {
        let rules = self.rules();
        let rank = top.rank();
        // Where cards from under the top may be laid too, the pair still comes from the hand.
        let (alike, wilds) = if rules.taken_cards_count {
            (
                alike.min(self.hand.count_rank(rank)),
                wilds.min(self.hand.wilds()),
            )
        } else {
            (alike, wilds)
        };
        let will_do_unfrozen = (alike == 1 && wilds > 0 && rules.take_with_wild && !rank.is_wild())
            || (rules.take_onto_meld && to == Target::Meld && self.side().meld(rank).size() > 0);
        alike >= 2 || (will_do_unfrozen && !self.table.is_frozen())
    }

    pub(crate) fn needs_pair(&self, top: Card) -> Refusal {
        let rank = top.rank();
        if self.table.is_frozen() {
            return Refusal::PileFrozen(rank);
        }
        let or_wild = self.rules().take_with_wild && !top.is_wild();
        Refusal::TakeNeedsPair { rank, or_wild }
    }

    /// The top discard, if this player may take it now with the right cards.
    pub fn takeable_top(&self) -> Result<Card, Refusal> {
        self.check_phase(Phase::Draw)?;
        let rules = self.rules();
        let needed = rules.least_take();
        let held = self.table.discards.len();
        let may_be_taken =
            |top: Card| top.rank().is_natural() || (top.is_wild() && rules.take_wild);
        match self.table.top_discard().filter(|_| held >= needed) {
            _ if needed == 0 => Err(Refusal::NoTaking),
            None => Err(Refusal::PileTooSmall { needed, held }),
            Some(top) if !may_be_taken(top) => Err(Refusal::CannotTakeTop(top)),
            Some(_) if rules.take_only_when_down && !self.side().down => {
                Err(Refusal::TakeBeforeDown)
            }
            Some(top) => Ok(top),
        }
    }

    /// `taken` is the top of the discard pile, bottom first; its last card joins the first group.
    fn preview(&self, groups: &[Group], taken: &[Card]) -> Result<Preview, Refusal> {
        if groups.is_empty() {
            return Err(Refusal::NothingLaid);
        }
        let rules = self.rules();
        let mut side = self.side().clone();
        let mut hand = self.hand.clone();
        let mut laid = SmallVec::new();
        let mut points = 0;
        let (mut top, mut under) = match taken.split_last() {
            Some((&top, under)) => (Some(top), under),
            None => (None, taken),
        };
        if rules.taken_cards_count {
            hand.extend(std::mem::take(&mut under).iter().copied());
        }
        for group in groups {
            let mut cards = Meld::empty(group.rank);
            for &card in &group.cards {
                if !hand.remove(card) {
                    let held = self.playable().count(card);
                    return Err(Refusal::NotHeld { card, held });
                } else if card.rank() == Rank::Three && rules.meld_threes.is_none() {
                    return Err(Refusal::MeldOfThrees);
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
        if !side.down {
            points = side.opening_points(rules);
            self.check_minimum(points)?;
        }
        side.down = true;
        hand.extend(under.iter().copied());
        let top_up = self.table.top_up();
        self.check_left(&side, hand.len() + top_up, |rank| hand.count_rank(rank))?;
        let lays_threes = || laid.iter().any(|cards: &Meld| cards.rank.is_three());
        let obligation = if rules.meld_threes == Some(MeldThrees::GoingOut) && lays_threes() {
            // Nobody can promise to go out with cards that are still in the stock.
            if top_up > 0 || !self.has_permission() {
                return Err(Refusal::ThreesOnlyToGoOut);
            }
            Some(Refusal::ThreesOnlyToGoOut)
        } else {
            self.obligation()
        };
        if let Some(refusal) = obligation.filter(|_| !self.has_way_out(&side, &hand)) {
            return Err(refusal);
        }
        Ok(Preview {
            side,
            hand,
            laid,
            points,
        })
    }

    fn check_minimum(&self, made: i32) -> Result<(), Refusal> {
        let needed = self.minimum();
        if made >= needed {
            Ok(())
        } else if self.rules().minimum_in_one_meld {
            Err(Refusal::NoMeldMakesMinimum { needed, made })
        } else {
            Err(Refusal::BelowMinimum { needed, made })
        }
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
            _ if now == wanted && self.is_to_move() => {
                if self.me().must_pick && now == Phase::Draw {
                    Err(Refusal::PickFirst)
                } else {
                    Ok(())
                }
            }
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
        } else if let Some(pile) = self.settled_pick().filter(|&due| due != pile) {
            let lower = self.rules().shown_card == Some(ShownCard::Lower);
            Err(Refusal::PickIsSettled { pile, lower })
        } else {
            Ok(())
        }
    }

    /// The pile that has to be the hand, where the shown cards decide it.
    pub fn settled_pick(&self) -> Option<usize> {
        let [first, second] = self.shown()?.map(Card::rank);
        match self.rules().shown_card.filter(|_| first != second)? {
            ShownCard::Choose => None,
            ShownCard::Lower => Some(usize::from(second < first)),
            ShownCard::Higher => Some(usize::from(second > first)),
        }
    }

    /// A lay that would leave no way to end the turn is itself refused, so there is always one.
    fn check_discard(&self, card: Card) -> Result<(), Refusal> {
        self.check_phase(Phase::Play)?;
        if self.hand.count(card) == 0 {
            return Err(Refusal::NotHeld { card, held: 0 });
        } else if !self.may_discard(card.rank()) {
            return Err(Refusal::SpecialRankKept(card.rank()));
        }
        let stays_in = |_: &Refusal| !self.goes_out_leaving(self.side(), self.hand.len());
        self.obligation().filter(stays_in).map_or(Ok(()), Err)
    }

    /// False for a special rank that has to be kept.
    pub fn may_discard(&self, rank: Rank) -> bool {
        let (hand, rules) = (self.hand, self.rules());
        !rules.keep_special_ranks
            || (self.side()).may_discard(rank, |kept| hand.count_rank(kept), hand.len(), rules)
    }
}
