//! The melds and books that partners share, and what may be added to them.

use std::fmt;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Card, Rank, Refusal, Rules, Target};
use crate::engine::text::{listed, plural};

/// Cards of one rank on the table, open or a book. Suits no longer matter there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Meld {
    pub rank: Rank,
    pub naturals: u8,
    pub deuces: u8,
    pub jokers: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BookKind {
    Clean,
    Dirty,
    Wild,
}

impl BookKind {
    pub(crate) fn word(self) -> &'static str {
        ["clean", "dirty", "wild"][self as usize]
    }
}

impl Meld {
    pub const SHORTEST: usize = 3;

    pub const fn empty(rank: Rank) -> Meld {
        Meld {
            rank: if rank.is_wild() { Rank::WILDS } else { rank },
            naturals: 0,
            deuces: 0,
            jokers: 0,
        }
    }

    pub fn size(self) -> usize {
        usize::from(self.naturals) + self.wilds()
    }

    pub fn wilds(self) -> usize {
        usize::from(self.deuces + self.jokers)
    }

    /// The kind of book that this is, or would be as it stands.
    pub fn kind(self) -> BookKind {
        match (self.naturals, self.wilds()) {
            (_, 0) => BookKind::Clean,
            (0, _) => BookKind::Wild,
            _ => BookKind::Dirty,
        }
    }

    /// The value of the cards, with no bonus.
    pub fn points(self, rules: &Rules) -> i32 {
        i32::from(self.naturals) * rules.value(self.rank)
            + i32::from(self.deuces) * rules.deuce
            + i32::from(self.jokers) * rules.joker
    }

    /// What this earns as a book.
    pub fn bonus(self, rules: &Rules) -> i32 {
        match self.kind() {
            BookKind::Clean => (rules.special_bonus_of(self.rank)).unwrap_or(rules.clean_bonus),
            BookKind::Dirty => rules.dirty_bonus,
            BookKind::Wild => rules.wild_bonus,
        }
    }

    pub fn plus(self, more: Meld) -> Meld {
        Meld {
            rank: self.rank,
            naturals: self.naturals + more.naturals,
            deuces: self.deuces + more.deuces,
            jokers: self.jokers + more.jokers,
        }
    }

    pub fn add(&mut self, card: Card) -> Result<(), Refusal> {
        match card.rank() {
            Rank::Two => self.deuces += 1,
            Rank::Joker => self.jokers += 1,
            _ if card.meld_rank() == self.rank => self.naturals += 1,
            // The first three gives the meld its colour.
            Rank::Three if self.rank.is_three() && self.naturals == 0 => {
                (self.rank, self.naturals) = (card.meld_rank(), 1)
            }
            _ => {
                let rank = self.rank;
                return Err(Refusal::WrongRank { card, rank });
            }
        }
        Ok(())
    }

    /// Judges the wilds as if the meld held `size` cards.
    fn check_wilds(self, size: usize, rules: &Rules) -> Result<(), Refusal> {
        let rank = self.rank;
        let wilds = self.wilds();
        let most = rules.max_wilds();
        if rank.is_wild() || wilds <= rules.wilds_allowed(size) {
            Ok(())
        } else if wilds == size {
            Err(Refusal::OnlyWilds)
        } else if wilds > most {
            Err(Refusal::TooManyWilds { rank, wilds, most })
        } else {
            Err(Refusal::TooFewNaturals {
                rank,
                naturals: size - wilds,
                wilds,
                needed: rules.naturals_for_wilds[wilds - 1].into(),
            })
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BookCount {
    pub clean: usize,
    pub dirty: usize,
    pub wild: usize,
}

impl BookCount {
    pub fn total(self) -> usize {
        self.clean + self.dirty + self.wild
    }

    /// In words, where some of the clean books have to be of these ranks.
    pub(crate) fn naming(mut self, ranks: &[Rank]) -> String {
        let words = || listed(ranks.iter().map(|rank| rank.meld_word()), "and");
        let named = plural(ranks.len(), "a clean book", "clean books");
        self.clean -= ranks.len();
        match (ranks.len(), self.total()) {
            (0, _) => self.to_string(),
            (_, 0) => format!("{named} of {}", words()),
            _ => format!("{named} of {}, plus {self}", words()),
        }
    }

    /// Each kind with its number, in the order in which they are always shown.
    pub(crate) fn by_kind(self) -> impl Iterator<Item = (BookKind, usize)> {
        let kinds = [BookKind::Clean, BookKind::Dirty, BookKind::Wild];
        kinds.into_iter().zip([self.clean, self.dirty, self.wild])
    }
}

/// `1 clean and 2 dirty books`.
impl fmt::Display for BookCount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let made = || self.by_kind().filter(|&(_, made)| made > 0);
        let Some((_, last)) = made().last() else {
            return f.write_str("no books");
        };
        let kinds = made().map(|(kind, made)| format!("{made} {}", kind.word()));
        let books = plural(last, "book", "books");
        write!(f, "{} {books}", listed(kinds, "and"))
    }
}

#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    /// By rank. A rank with no open meld has an empty one.
    open: [Meld; Rank::COUNT],
    /// Oldest first.
    pub books: SmallVec<[Meld; 12]>,
    /// Whether the side has made its first lay of the round.
    pub down: bool,
    pub red_threes: u8,
    pub perfect_cuts: u8,
}

/// Where a rank's open meld is kept. Jokers have none of their own, which leaves room for red threes.
fn place(rank: Rank) -> usize {
    Meld::empty(rank).rank.index().min(Rank::Joker.index())
}

/// Searches copy sides all the time, and a derived clone would copy the books one by one.
impl Clone for Side {
    fn clone(&self) -> Side {
        let books = SmallVec::from_slice(&self.books);
        Side { books, ..*self }
    }
}

impl Default for Side {
    fn default() -> Side {
        Side {
            open: Rank::ALL.map(|rank| match rank {
                Rank::Joker => Meld::empty(Rank::RedThree),
                _ => Meld::empty(rank),
            }),
            books: SmallVec::new(),
            down: false,
            red_threes: 0,
            perfect_cuts: 0,
        }
    }
}

impl Side {
    /// The open meld of a rank, with no cards if there is none.
    pub fn meld(&self, rank: Rank) -> Meld {
        self.open[place(rank)]
    }

    /// The open melds, by rank.
    pub fn melds(&self) -> impl Iterator<Item = Meld> + '_ {
        self.open.iter().copied().filter(|meld| meld.size() > 0)
    }

    /// The open melds, and then the books.
    pub fn piles(&self) -> impl Iterator<Item = Meld> + '_ {
        self.melds().chain(self.books.iter().copied())
    }

    /// The value of the cards, with no bonus.
    pub fn points(&self, rules: &Rules) -> i32 {
        self.piles().map(|pile| pile.points(rules)).sum()
    }

    /// What a first lay counts towards the minimum, if this is all of it.
    pub fn opening_points(&self, rules: &Rules) -> i32 {
        if rules.minimum_in_one_meld {
            let piles = self.piles().map(|pile| pile.points(rules));
            piles.max().unwrap_or(0)
        } else {
            self.points(rules)
        }
    }

    /// What the books earn.
    pub fn bonus(&self, rules: &Rules) -> i32 {
        self.books.iter().map(|book| book.bonus(rules)).sum()
    }

    pub fn has_book(&self, rank: Rank) -> bool {
        self.books.iter().any(|book| book.rank == rank)
    }

    pub fn book_count(&self) -> BookCount {
        let mut count = BookCount::default();
        for book in &self.books {
            match book.kind() {
                BookKind::Clean => count.clean += 1,
                BookKind::Dirty => count.dirty += 1,
                BookKind::Wild => count.wild += 1,
            }
        }
        count
    }

    /// The special ranks of which a clean book is still needed to go out.
    pub fn lacking_ranks(&self, rules: &Rules) -> impl Iterator<Item = Rank> {
        rules
            .needed_ranks()
            .filter(|&rank| !self.has_clean_book(rank))
    }

    fn has_clean_book(&self, rank: Rank) -> bool {
        (self.books.iter()).any(|book| book.rank == rank && book.wilds() == 0)
    }

    /// The ranks that are not to be discarded yet.
    pub fn kept_ranks(&self, rules: &Rules) -> impl Iterator<Item = Rank> {
        rules
            .kept_ranks()
            .filter(|&rank| !self.has_clean_book(rank))
    }

    /// Whether a hand of `cards` in all, with so many of each rank, may discard one of this rank.
    pub(crate) fn may_discard(
        &self,
        rank: Rank,
        held: impl Fn(Rank) -> usize,
        cards: usize,
        rules: &Rules,
    ) -> bool {
        self.kept_ranks(rules).all(|kept| kept != rank)
            || self.kept_ranks(rules).map(held).sum::<usize>() == cards
    }

    /// The books still needed to go out. The clean ones include those of `lacking_ranks`.
    #[inline]
    pub fn lacking(&self, rules: &Rules) -> BookCount {
        let has = self.book_count();
        let mut lacking = BookCount {
            clean: rules.clean_books.saturating_sub(has.clean),
            dirty: rules.dirty_books.saturating_sub(has.dirty),
            wild: rules.wild_books.saturating_sub(has.wild),
        };
        if rules.special_books_needed {
            lacking.clean = self.lacking_clean_with_specials(has.clean, rules);
        }
        lacking
    }

    #[cold]
    fn lacking_clean_with_specials(&self, has: usize, rules: &Rules) -> usize {
        let short = rules.books_to_go_out().clean.saturating_sub(has);
        short.max(self.lacking_ranks(rules).count())
    }

    /// Whether a clean book of this very rank is still needed to go out.
    #[inline]
    pub fn lacks_rank(&self, rank: Rank, rules: &Rules) -> bool {
        rules.special_books_needed && self.lacking_ranks(rules).any(|lacking| lacking == rank)
    }

    /// The same in words: `a clean book of sevens and 1 dirty book`.
    pub fn lacking_in_words(&self, rules: &Rules) -> String {
        let ranks = Vec::from_iter(self.lacking_ranks(rules));
        self.lacking(rules).naming(&ranks)
    }

    /// Puts cards on the table, or refuses and changes nothing.
    pub fn lay(&mut self, cards: Meld, to: Target, rules: &Rules) -> Result<(), Refusal> {
        match cards.rank {
            rank if rank.is_three() && rules.meld_threes.is_none() => Err(Refusal::MeldOfThrees),
            Rank::RedThree if !rules.melds_freely(Rank::RedThree) => Err(Refusal::MeldOfRedThrees),
            rank if rank.is_three() && cards.wilds() > 0 => Err(Refusal::WildOnThrees),
            Rank::WILDS if !rules.wild_melds => Err(Refusal::OnlyWilds),
            _ if cards.size() == 0 => Err(Refusal::NothingLaid),
            _ if to == Target::Book => self.add_to_book(cards, rules),
            _ => self.add_to_meld(cards, rules),
        }
    }

    fn add_to_meld(&mut self, cards: Meld, rules: &Rules) -> Result<(), Refusal> {
        let rank = cards.rank;
        let book_size = rules.book_size;
        let before = self.meld(rank);
        let after = before.plus(cards);
        if rules.one_pile_per_rank && self.has_book(rank) {
            return Err(Refusal::OnePilePerRank(rank));
        } else if after.size() < Meld::SHORTEST {
            let has = after.size();
            return Err(Refusal::MeldTooShort { rank, has });
        }
        let room = book_size - before.size();
        if cards.wilds() > room {
            return Err(Refusal::WildsPastBook {
                rank,
                room,
                book_size,
            });
        }
        if after.size() > book_size && !rules.add_to_books {
            return Err(Refusal::BookClosed { book_size });
        }
        after.check_wilds(after.size().min(book_size), rules)?;
        self.open[place(rank)] = if after.size() < book_size {
            after
        } else {
            self.books.push(after);
            Meld::empty(rank)
        };
        Ok(())
    }

    fn add_to_book(&mut self, cards: Meld, rules: &Rules) -> Result<(), Refusal> {
        let rank = cards.rank;
        let book_size = rules.book_size;
        if !self.has_book(rank) {
            return Err(Refusal::NoBook(rank));
        } else if !rules.add_to_books || rank.is_wild() {
            return Err(Refusal::BookClosed { book_size });
        }
        use BookKind::{Clean, Dirty};
        // Wilds spoil a clean book only where no dirty one can have them.
        let on = (rules.wilds_on_dirty_books, rules.wilds_on_clean_books);
        let (choices, mut refusal): (&[&[BookKind]], _) = match on {
            _ if cards.wilds() == 0 => (&[&[Clean, Dirty]], Refusal::NoBook(rank)),
            (true, true) => (&[&[Dirty], &[Clean]], Refusal::NoBook(rank)),
            (true, false) => (&[&[Dirty]], Refusal::NoDirtyBook(rank)),
            (false, true) => (&[&[Clean]], Refusal::NoCleanBook(rank)),
            (false, false) => (&[], Refusal::WildOnBook),
        };
        for kinds in choices {
            let may_have = |book: &&mut Meld| book.rank == rank && kinds.contains(&book.kind());
            for book in self.books.iter_mut().filter(may_have) {
                let after = book.plus(cards);
                match after.check_wilds(after.size(), rules) {
                    Ok(()) => {
                        *book = after;
                        return Ok(());
                    }
                    Err(why) => refusal = why,
                }
            }
        }
        Err(refusal)
    }
}
