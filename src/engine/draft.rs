//! A lay being put together, in counts, since suits make no difference to it.

use smallvec::SmallVec;

use super::{Card, Cards, Group, Meld, Rank, Rules, SeatView, Side, Target};

pub(crate) struct Draft<'a> {
    pub view: &'a SeatView<'a>,
    pub rules: &'a Rules,
    /// The side's table with the lay on it.
    pub side: Side,
    /// The fewest cards that `lay` will leave.
    pub keep: usize,
    /// Lays the cheapest wilds first, to leave the dear ones for a meld that needs the points.
    pub is_thrifty: bool,
    /// By the ranks of melds, so with red threes apart.
    held: [u8; Rank::COUNT + 1],
    left: usize,
    is_take: bool,
    /// In a take, the top discard, until the first group has had it.
    top: Option<Card>,
    /// The cards from the hand.
    steps: SmallVec<[(Meld, Target); 8]>,
    /// By rank: whether the last step can have more cards without changing what it does.
    extendable: u16,
}

/// Searches copy drafts all the time, and a derived clone would copy the steps one by one.
impl Clone for Draft<'_> {
    fn clone(&self) -> Self {
        let (side, steps) = (self.side.clone(), SmallVec::from_slice(&self.steps));
        Draft {
            side,
            steps,
            ..*self
        }
    }
}

fn counts(cards: &Cards) -> [u8; Rank::COUNT + 1] {
    let mut held = [0; Rank::COUNT + 1];
    for rank in Rank::ALL {
        held[rank.index()] = cards.count_rank(rank) as u8;
    }
    let red = cards.count_for_meld(Rank::RedThree) as u8;
    held[Rank::Three.index()] -= red;
    held[Rank::RedThree.index()] = red;
    held
}

impl<'a> Draft<'a> {
    pub fn new(view: &'a SeatView<'a>) -> Draft<'a> {
        Draft {
            view,
            rules: view.rules(),
            side: view.side().clone(),
            keep: 0,
            is_thrifty: false,
            held: counts(view.hand),
            left: view.hand.len(),
            is_take: false,
            top: None,
            steps: SmallVec::new(),
            extendable: 0,
        }
    }

    /// A take, whose first group has to be of the top card's rank.
    pub fn taking(view: &'a SeatView<'a>, top: Card) -> Draft<'a> {
        let mut draft = Draft::new(view);
        draft.held = counts(&view.playable());
        (draft.is_take, draft.top) = (true, Some(top));
        draft.left += view.table.discards_taken().len() - 1 + view.table.top_up();
        draft
    }

    /// For `Three`, only the black ones.
    pub fn held(&self, rank: Rank) -> usize {
        self.held[rank.index()].into()
    }

    pub fn wilds(&self) -> usize {
        self.held(Rank::Two) + self.held(Rank::Joker)
    }

    pub fn threes(&self) -> usize {
        self.held(Rank::Three) + self.held(Rank::RedThree)
    }

    /// The cards that the lay leaves, with any that a take brings.
    pub fn left(&self) -> usize {
        self.left
    }

    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// How many cards the open meld of a rank is short of a book.
    pub fn room(&self, rank: Rank) -> usize {
        self.rules.book_size - self.side.meld(rank).size()
    }

    /// Whether the lay leaves as many cards as the rules demand.
    pub fn keeps_enough(&self) -> bool {
        let left_of = |rank| self.left_of(rank);
        self.left >= 2 || self.view.check_left(&self.side, self.left, left_of).is_ok()
    }

    /// How many cards of a natural rank the lay leaves, with any that a take brings.
    fn left_of(&self, rank: Rank) -> usize {
        let taken = self.view.table.discards_taken().iter().rev().skip(1);
        let come_later = self.is_take && !self.rules.taken_cards_count;
        self.held(rank)
            + taken
                .filter(|card| come_later && card.rank() == rank)
                .count()
    }

    /// The printed ranks of which a card could be discarded after this lay.
    pub fn ranks_to_discard(&self) -> impl Iterator<Item = Rank> {
        let held = |rank| {
            if rank == Rank::Three {
                self.threes()
            } else {
                self.held(rank)
            }
        };
        let is_free = move |rank| {
            !self.rules.keep_special_ranks
                || self.side.may_discard(rank, held, self.left, self.rules)
        };
        (Rank::ALL.into_iter()).filter(move |&rank| held(rank) > 0 && is_free(rank))
    }

    /// Whether the lay and a discard end the round, given any permission that is needed.
    pub fn goes_out(&self) -> bool {
        self.rules.may_go_out_with(self.left)
            && self.view.may_try_for_out()
            && self.side.lacking(self.rules).total() == 0
            && self.rules.kept_among(|rank| self.left_of(rank)).is_none()
    }

    /// False if the hand has more odd cards than its wilds and one discard could get rid of.
    pub fn might_empty_hand(&self) -> bool {
        let singles_meld = self.rules.wilds_allowed(Meld::SHORTEST) > 1;
        let mut stuck = self.threes();
        for &rank in &self.rules.ranks_to_go_out_with()[Rank::NATURALS.len()..] {
            let has_pile = self.side.meld(rank).size() > 0 || self.side.has_book(rank);
            if has_pile || self.held(rank) >= Meld::SHORTEST {
                stuck -= self.held(rank);
            }
        }
        if stuck > 1 {
            return false;
        }
        let mut needed = 0;
        let mut saved_by_discard = 0;
        for &rank in Rank::NATURALS {
            let held = self.held(rank);
            if (1..Meld::SHORTEST).contains(&held)
                && self.side.meld(rank).size() == 0
                && !self.side.has_book(rank)
            {
                if held == 1 && !singles_meld {
                    stuck += 1;
                } else {
                    needed += Meld::SHORTEST - held;
                    saved_by_discard = saved_by_discard.max(if held == 1 { 2 } else { 0 });
                }
            }
        }
        match stuck {
            0 => needed <= self.wilds() + saved_by_discard,
            1 => needed <= self.wilds(),
            _ => false,
        }
    }

    /// Runs `lay` with one card of this rank out of its reach.
    pub fn holding_back<T>(&mut self, rank: Rank, lay: impl FnOnce(&mut Draft<'a>) -> T) -> T {
        self.held[rank.index()] -= 1;
        let outcome = lay(self);
        self.give_back(rank);
        outcome
    }

    /// For a copy that was made while a card was held back.
    pub fn give_back(&mut self, rank: Rank) {
        self.held[rank.index()] += 1;
    }

    /// Each legal way to make this lay again on `empty` with one natural fewer, and that card's rank.
    pub fn with_one_fewer(&self, empty: &Draft<'a>) -> impl Iterator<Item = (Rank, Draft<'a>)> {
        let steps = self.steps.iter().enumerate();
        steps.filter_map(move |(nth, (cards, _))| {
            let naturals = usize::from(cards.naturals).checked_sub(1)?;
            Some((
                cards.rank,
                self.with_step(empty, nth, naturals, cards.wilds())?,
            ))
        })
    }

    /// The same, with one group left out or laid without its wilds.
    pub fn with_a_group_fewer(&self, empty: &Draft<'a>) -> impl Iterator<Item = Draft<'a>> {
        let steps = self.steps.iter().enumerate();
        steps.flat_map(move |(nth, (cards, _))| {
            let is_mixed = cards.naturals > 0 && cards.wilds() > 0;
            let kept = [Some(0), is_mixed.then_some(cards.naturals.into())];
            (kept.into_iter()).filter_map(move |naturals| self.with_step(empty, nth, naturals?, 0))
        })
    }

    /// This lay made again on `empty`, with other numbers of cards in one step.
    fn with_step(
        &self,
        empty: &Draft<'a>,
        changed: usize,
        naturals: usize,
        wilds: usize,
    ) -> Option<Draft<'a>> {
        let mut draft = empty.clone();
        let is_legal = self.steps.iter().enumerate().all(|(nth, &(cards, to))| {
            let (naturals, wilds) = if nth == changed {
                (naturals, wilds)
            } else {
                (cards.naturals.into(), cards.wilds())
            };
            naturals + wilds == 0 || draft.lay(cards.rank, naturals, wilds, to)
        });
        is_legal.then_some(draft)
    }

    pub fn lays_the_same_as(&self, other: &Draft) -> bool {
        self.held == other.held && self.side == other.side
    }

    /// So many wilds from the hand, the dearest first.
    pub fn dearest_wilds(&self, rank: Rank, wilds: usize) -> Meld {
        let jokers = if (self.rules.joker >= self.rules.deuce) != self.is_thrifty {
            wilds.min(self.held(Rank::Joker))
        } else {
            wilds.saturating_sub(self.held(Rank::Two))
        };
        Meld {
            jokers: jokers as u8,
            deuces: (wilds - jokers) as u8,
            ..Meld::empty(rank)
        }
    }

    /// Adds cards to the open meld of a rank, or starts one.
    pub fn meld(&mut self, rank: Rank, naturals: usize, wilds: usize) -> bool {
        self.lay(rank, naturals, wilds, Target::Meld)
    }

    /// Adds a group if the cards are held and the table can have them, and says whether it did.
    pub fn lay(&mut self, rank: Rank, naturals: usize, wilds: usize, to: Target) -> bool {
        let naturals_held = if rank.is_wild() { 0 } else { self.held(rank) };
        let count = naturals + wilds;
        if naturals > naturals_held || wilds > self.wilds() || count + self.keep > self.left {
            return false;
        }
        let mut cards = self.dearest_wilds(rank, wilds);
        cards.naturals = naturals as u8;
        let mut laid = cards;
        if let Some(top) = self.top {
            let Some(taking) = self.to_take(top, cards, to) else {
                return false;
            };
            (cards, laid) = (taking, taking);
            _ = laid.add(top);
        }
        if self.side.lay(laid, to, self.rules).is_err() {
            return false;
        }
        self.top = None;
        self.held[rank.index()] -= cards.naturals;
        self.held[Rank::Two.index()] -= cards.deuces;
        self.held[Rank::Joker.index()] -= cards.jokers;
        self.left -= count;
        self.note(cards, to);
        true
    }

    /// These cards if they may take the top discard. For a wild, they are changed to hold a pair of it.
    fn to_take(&self, top: Card, mut cards: Meld, to: Target) -> Option<Meld> {
        let is_enough = |cards: Meld| {
            let alike = match top.rank() {
                Rank::Two => cards.deuces,
                Rank::Joker => cards.jokers,
                _ => cards.naturals,
            };
            (self.view).is_enough_to_take(top, alike.into(), cards.wilds(), to)
        };
        if top.is_wild() && !is_enough(cards) {
            cards = self.with_pair_of(top, cards)?;
        }
        is_enough(cards).then_some(cards)
    }

    /// As many wilds, of which at least two are like this one.
    pub fn with_pair_of(&self, wild: Card, mut cards: Meld) -> Option<Meld> {
        let (alike, others) = match wild.rank() {
            Rank::Two => (&mut cards.deuces, &mut cards.jokers),
            _ => (&mut cards.jokers, &mut cards.deuces),
        };
        *others = others.checked_sub(2_u8.saturating_sub(*alike))?;
        *alike = (*alike).max(2);
        (self.held(wild.rank()) >= 2).then_some(cards)
    }

    /// Joins a step to the one before it on the same meld, so that a person reads one group.
    fn note(&mut self, cards: Meld, to: Target) {
        let bit = 1 << cards.rank.index();
        let joins = self.extendable & bit != 0 && (to == Target::Meld || cards.wilds() == 0);
        let last = self
            .steps
            .iter_mut()
            .rfind(|step| step.0.rank == cards.rank);
        match last.filter(|step| joins && step.1 == to) {
            Some(step) => step.0 = step.0.plus(cards),
            None => self.steps.push((cards, to)),
        }
        let stays_open = match to {
            Target::Meld => self.side.meld(cards.rank).size() > 0,
            Target::Book => cards.wilds() == 0,
        };
        self.extendable = self.extendable & !bit | if stays_open { bit } else { 0 };
    }

    pub fn groups(&self) -> Vec<Group> {
        let mut hand = if self.is_take {
            self.view.playable().into_owned()
        } else {
            self.view.hand.clone()
        };
        let group = |&(laid, to): &(Meld, Target)| {
            let mut cards = Vec::with_capacity(laid.size());
            let parts = [
                (laid.rank, laid.naturals),
                (Rank::Two, laid.deuces),
                (Rank::Joker, laid.jokers),
            ];
            for (rank, count) in parts {
                let full = cards.len() + usize::from(count);
                for card in rank.meld_cards() {
                    while cards.len() < full && hand.remove(card) {
                        cards.push(card);
                    }
                }
            }
            let rank = laid.rank.printed();
            Group { rank, to, cards }
        };
        self.steps.iter().map(group).collect()
    }
}
