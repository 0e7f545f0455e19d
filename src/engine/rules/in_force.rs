//! What the settings come to, at one table and in one round.

use std::sync::Arc;

use super::{LastDiscard, MAX_ROUNDS, MeldThrees, Passing, Reach, Rules};
use crate::engine::{BookCount, Card, Cards, Rank, text::listed};

const THREE_ON_TABLE: i32 = 5;
/// The naturals, and then the threes.
#[rustfmt::skip]
const MELD_RANKS: [Rank; 13] = [
    Rank::Four, Rank::Five, Rank::Six, Rank::Seven, Rank::Eight, Rank::Nine, Rank::Ten,
    Rank::Jack, Rank::Queen, Rank::King, Rank::Ace, Rank::Three, Rank::RedThree,
];

/// A list's entry, or its last one, or `unvarying` if it has none.
fn entry(list: &[usize], index: usize, unvarying: usize) -> usize {
    *list.get(index).or(list.last()).unwrap_or(&unvarying)
}

impl Rules {
    /// The rules of one round, from 0, at a table of this size. A game's views hold these,
    /// so nothing that plays or shows a round has to know which settings vary.
    pub fn at(self: &Arc<Rules>, players: usize, round: usize) -> Arc<Rules> {
        if self.varying == Default::default() {
            return self.clone();
        }
        Arc::new(Rules {
            side_size: self.side_size_for(players),
            draw: entry(&self.varying.draw, round, self.draw),
            clean_books: entry(&self.varying.clean_books, round, self.clean_books),
            dirty_books: entry(&self.varying.dirty_books, round, self.dirty_books),
            wild_books: entry(&self.varying.wild_books, round, self.wild_books),
            ..Rules::clone(self)
        })
    }

    /// After so many rounds, neither the draw nor the books change.
    pub fn rounds_that_vary(&self) -> usize {
        self.rounds_whose_books_vary().max(self.varying.draw.len())
    }

    pub fn rounds_whose_books_vary(&self) -> usize {
        let lists = &self.varying;
        let books = [&lists.clean_books, &lists.dirty_books, &lists.wild_books];
        books.into_iter().map(Vec::len).fold(1, usize::max)
    }

    pub fn side_size_for(&self, players: usize) -> usize {
        let size = self.players.iter().position(|&size| size == players);
        entry(&self.varying.side_size, size.unwrap_or(0), self.side_size)
    }

    /// Whether there are partners at any table size.
    pub fn has_partners(&self) -> bool {
        (self.players.iter()).any(|&players| self.side_size_for(players) > 1)
    }

    /// The cards that are shuffled for a table of this size.
    pub fn pack(&self, players: usize) -> Cards {
        Cards::pack(self.decks_for(players).unwrap_or(0), self.jokers_per_deck)
    }

    /// The cards in each of a player's piles, in the order played: hand, any knee, foot.
    pub fn pile_sizes(&self) -> impl DoubleEndedIterator<Item = usize> + Clone + use<> {
        let foot = match self.foot_size {
            0 => self.pile_size,
            foot => foot,
        };
        let piles = [self.pile_size, self.knee_size, foot];
        piles.into_iter().filter(|&cards| cards > 0)
    }

    /// The cards dealt to one player.
    pub fn cards_dealt(&self) -> usize {
        self.pile_sizes().sum()
    }

    pub fn cutters(&self, players: usize) -> usize {
        if self.dealer_cuts { 1 } else { players }
    }

    pub fn perfect_cut(&self, players: usize) -> usize {
        self.cards_dealt() * players / self.cutters(players).max(1)
    }

    /// The ranks that make melds in any turn: the naturals, and then any threes.
    pub fn meld_ranks(&self) -> &'static [Rank] {
        let threes = match self.meld_threes {
            None | Some(MeldThrees::GoingOut) => 0,
            Some(MeldThrees::Black) => 1,
            Some(MeldThrees::All) => 2,
        };
        &MELD_RANKS[..Rank::NATURALS.len() + threes]
    }

    /// The same in a turn that goes out.
    pub fn ranks_to_go_out_with(&self) -> &'static [Rank] {
        match self.meld_threes {
            Some(MeldThrees::GoingOut) => &MELD_RANKS[..=Rank::NATURALS.len()],
            _ => self.meld_ranks(),
        }
    }

    /// False only for threes that make no meld in an ordinary turn.
    pub fn melds_freely(&self, rank: Rank) -> bool {
        !rank.is_three() || self.meld_ranks().contains(&rank)
    }

    /// The ranks that `keep_special_ranks` is about.
    pub fn kept_ranks(&self) -> impl Iterator<Item = Rank> {
        let kept: &[_] = if self.keep_special_ranks {
            &self.special_books
        } else {
            &[]
        };
        kept.iter().map(|&(rank, _)| rank)
    }

    /// One of those of which a hand has any.
    pub fn kept_among(&self, held: impl Fn(Rank) -> usize) -> Option<Rank> {
        self.kept_ranks().find(|&rank| held(rank) > 0)
    }

    /// The ranks of which going out needs a clean book.
    pub fn needed_ranks(&self) -> impl Iterator<Item = Rank> {
        let needed = (self.special_books.iter()).filter(|_| self.special_books_needed);
        needed.map(|&(rank, _)| rank)
    }

    /// The special ranks, and then the threes.
    pub fn books_with_own_bonus(&self) -> impl Iterator<Item = (Rank, i32)> {
        let threes = self.three_bonus.map(|bonus| (Rank::Three, bonus));
        self.special_books.iter().copied().chain(threes)
    }

    pub fn special_bonus_of(&self, rank: Rank) -> Option<i32> {
        if rank.is_three() {
            return self.three_bonus;
        }
        let found = self.special_books.iter().find(|special| special.0 == rank);
        found.map(|&(_, bonus)| bonus)
    }

    pub fn wilds_go_on_books(&self) -> bool {
        self.wilds_on_dirty_books || self.wilds_on_clean_books
    }

    /// The most cards that a lay may leave and still go out: a discard, if that is allowed.
    pub fn final_discards(&self) -> usize {
        usize::from(self.last_discard != LastDiscard::Forbidden)
    }

    /// The fewest: a discard, if that is required.
    pub fn fewest_final_discards(&self) -> usize {
        usize::from(self.last_discard == LastDiscard::Required)
    }

    pub fn may_go_out_with(&self, left: usize) -> bool {
        (self.fewest_final_discards()..=self.final_discards()).contains(&left)
    }

    /// The decks for a table of this size, if the size is allowed.
    pub fn decks_for(&self, players: usize) -> Option<usize> {
        let size = self.players.iter().position(|&size| size == players)?;
        self.decks.get(size).copied()
    }

    pub fn most_players(&self) -> usize {
        self.players.iter().copied().max().unwrap_or(0)
    }

    /// The table sizes in words: `4 or 6`.
    pub fn sizes_in_words(&self) -> String {
        listed(&self.players, "or")
    }

    /// How many rounds a game has, unless it is played to a score.
    pub fn rounds(&self) -> Option<usize> {
        (self.target_score == 0).then_some(self.minimums.len())
    }

    /// The same rules for a game of exactly so many rounds, from 1 to `MAX_ROUNDS`. Its minimums go by the round.
    pub fn with_rounds(&self, rounds: usize) -> Rules {
        let rounds = rounds.clamp(1, MAX_ROUNDS);
        Rules {
            minimums: (0..rounds).map(|round| self.minimum(round)).collect(),
            target_score: 0,
            minimums_by_score: Vec::new(),
            ..self.clone()
        }
    }

    /// For a side whose `total` is from the rounds before this one. Rounds count from 0.
    pub fn minimum_for(&self, round: usize, total: impl FnOnce() -> i32) -> i32 {
        if self.minimums_by_score.is_empty() {
            return self.minimum(round);
        }
        let total = total();
        self.minimum(
            self.minimums_by_score
                .partition_point(|&step| step <= total),
        )
    }

    fn minimum(&self, step: usize) -> i32 {
        self.minimums[step.min(self.minimums.len() - 1)]
    }

    pub fn passing_in(&self, round: usize) -> Passing {
        self.passing[round % self.passing.len()]
    }

    /// The clean ones include those of `needed_ranks`.
    pub fn books_to_go_out(&self) -> BookCount {
        BookCount {
            clean: self.clean_books + self.needed_ranks().count(),
            dirty: self.dirty_books,
            wild: self.wild_books,
        }
    }

    pub fn needs_permission(&self) -> bool {
        self.ask_to_go_out && self.side_size > 1
    }

    /// The smallest discard pile that can be taken, or 0 if none can.
    pub fn least_take(&self) -> usize {
        self.take.map_or(0, |take| take.least.get())
    }

    /// How many cards a take brings from a pile that is large enough.
    pub fn cards_taken(&self, pile: usize) -> usize {
        match self.take.map(|take| take.reach) {
            Some(Reach::WholePile) => pile,
            Some(Reach::Further(cards)) => pile.min(self.least_take() + cards),
            Some(Reach::NoFurther) | None => pile.min(self.least_take()),
        }
    }

    /// The stock makes a smaller take up to this many cards. 0 where it does not.
    pub fn take_made_up_to(&self) -> usize {
        let top_up = self.take.and_then(|take| take.top_up);
        top_up.map_or(0, |cards| self.least_take() + cards.get())
    }

    /// What a card of this rank is worth on the table.
    pub fn value(&self, rank: Rank) -> i32 {
        match rank {
            Rank::Joker => self.joker,
            Rank::Two => self.deuce,
            Rank::Three | Rank::RedThree => THREE_ON_TABLE * i32::from(self.meld_threes.is_some()),
            Rank::Ace => self.ace,
            _ if rank >= self.lowest_high_card => self.high_card,
            _ => self.low_card,
        }
    }

    /// What a card still held adds to a score: zero or less.
    pub fn held_score(&self, card: Card) -> i32 {
        match card.rank() {
            Rank::Three if card.is_red() => self.red_three,
            Rank::Three => self.black_three,
            rank => -self.value(rank),
        }
    }
}
