//! Cards in no order, as counts.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Card, Rank};

#[derive(Clone, PartialEq, Eq)]
pub struct Cards {
    by_card: [u8; Card::KINDS],
    by_rank: [u8; Rank::COUNT],
    len: u16,
}

impl Cards {
    pub const NONE: Cards = Cards {
        by_card: [0; Card::KINDS],
        by_rank: [0; Rank::COUNT],
        len: 0,
    };

    /// So many 54-card decks.
    pub fn decks(count: usize) -> Cards {
        Cards::pack(count, 2)
    }

    /// So many decks, each of 52 cards and this many jokers.
    pub fn pack(decks: usize, jokers: usize) -> Cards {
        let mut pack = Cards {
            by_card: [decks as u8; Card::KINDS],
            by_rank: [(4 * decks) as u8; Rank::COUNT],
            len: ((52 + jokers) * decks) as u16,
        };
        pack.by_card[Card::JOKER.index()] = (jokers * decks) as u8;
        pack.by_rank[Rank::Joker.index()] = (jokers * decks) as u8;
        pack
    }

    pub fn len(&self) -> usize {
        self.len.into()
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn count(&self, card: Card) -> usize {
        self.by_card[card.index()].into()
    }

    pub fn count_rank(&self, rank: Rank) -> usize {
        self.by_rank[rank.printed().index()].into()
    }

    /// Those that a meld of this rank is made of, where threes go by their colour.
    pub fn count_for_meld(&self, rank: Rank) -> usize {
        if rank.is_three() {
            rank.meld_cards().map(|card| self.count(card)).sum()
        } else {
            self.count_rank(rank)
        }
    }

    pub fn wilds(&self) -> usize {
        self.count_rank(Rank::Two) + self.count_rank(Rank::Joker)
    }

    pub fn add(&mut self, card: Card) {
        self.by_card[card.index()] += 1;
        self.by_rank[card.rank().index()] += 1;
        self.len += 1;
    }

    /// Takes one copy out, and says whether there was one.
    pub fn remove(&mut self, card: Card) -> bool {
        let held = self.by_card[card.index()] > 0;
        if held {
            self.by_card[card.index()] -= 1;
            self.by_rank[card.rank().index()] -= 1;
            self.len -= 1;
        }
        held
    }

    pub fn of_rank(&self, rank: Rank) -> impl Iterator<Item = Card> + '_ {
        rank.cards()
            .flat_map(|card| std::iter::repeat_n(card, self.count(card)))
    }

    /// Every card, sorted.
    pub fn iter(&self) -> impl Iterator<Item = Card> + '_ {
        Card::all().flat_map(|card| std::iter::repeat_n(card, self.count(card)))
    }
}

impl Default for Cards {
    fn default() -> Cards {
        Cards::NONE
    }
}

impl Extend<Card> for Cards {
    fn extend<I: IntoIterator<Item = Card>>(&mut self, cards: I) {
        cards.into_iter().for_each(|card| self.add(card));
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Cards {
        let mut all = Cards::NONE;
        all.extend(cards);
        all
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

impl Serialize for Cards {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.iter().collect::<Vec<_>>().serialize(to)
    }
}

impl<'de> Deserialize<'de> for Cards {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Cards, D::Error> {
        let mut all = Cards::NONE;
        for card in Vec::<Card>::deserialize(from)? {
            if all.count_rank(card.rank()) == usize::from(u8::MAX) {
                return Err(Error::custom("more cards of one rank than any pack holds"));
            }
            all.add(card);
        }
        Ok(all)
    }
}
