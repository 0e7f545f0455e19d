//! Deals, and the seeded shuffle that makes them.
//!
//! Stored games and published records depend on every step of the shuffle, so
//! it is spelt out here and not left to `rand`, whose own may change.

use std::{fmt, ops::RangeInclusive};

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Card, Cards, Rules, Seat};

const CUT_SPREAD: usize = 5;
/// Far from those of the reshuffles.
const SPARE_DECK_STREAMS: u64 = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    /// By seat, or the dealer's alone.
    pub cuts: Vec<usize>,
    /// By seat, before passing: the hand, any knee, and the foot.
    pub piles: Vec<Vec<Vec<Card>>>,
    /// Top first.
    pub stock: Vec<Card>,
}

/// Cards that go under the stock, top first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refill {
    SpareDeck(Vec<Card>),
    Reshuffle(Vec<Card>),
}

/// Why a game cannot be set up, dealt or reshuffled so.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DealError {
    #[error("These rules are for {allowed} players, not {players}.")]
    WrongPlayerCount { players: usize, allowed: String },
    #[error("There is no seat {first} to go first: the {players} seats count from 0.")]
    NoSuchFirst { first: usize, players: usize },
    #[error("No deal is due here.")]
    DealNotDue,
    #[error("A deal needs a cut and a full set of piles for each of the {0} seats.")]
    WrongShape(usize),
    #[error("A cut is of {least} to {most} cards, not {cut}.")]
    BadCut {
        cut: usize,
        least: usize,
        most: usize,
    },
    #[error("A pile is {needed} cards, not {has}.")]
    BadPile { needed: usize, has: usize },
    #[error("There should be {needed} of {card} here, not {has}.")]
    WrongCards {
        card: Card,
        needed: usize,
        has: usize,
    },
    #[error("No reshuffle is due here.")]
    ReshuffleNotDue,
    #[error("No spare deck is due here.")]
    SpareDeckNotDue,
    #[error("A spare deck is due here, before any reshuffle.")]
    SpareDeckDue,
}

impl Deal {
    /// The seats that cut, each with its cut. A record may list one for every seat where only the dealer's counts.
    fn cutters(&self, rules: &Rules, dealer: Seat) -> impl Iterator<Item = (Seat, usize)> {
        let (is_alone, all_cut) = (self.cuts.len() == 1, !rules.dealer_cuts);
        let seats = (0..).map(move |seat| if is_alone { dealer } else { seat });
        let cuts = seats.zip(self.cuts.iter().copied());
        cuts.filter(move |&(seat, _)| all_cut || seat == dealer)
    }

    pub(super) fn is_perfect_cut(&self, seat: Seat, rules: &Rules, dealer: Seat) -> bool {
        let perfect = rules.perfect_cut(self.piles.len());
        self.cutters(rules, dealer)
            .any(|cut| cut == (seat, perfect))
    }

    pub(super) fn check(
        &self,
        rules: &Rules,
        players: usize,
        dealer: Seat,
    ) -> Result<(), DealError> {
        self.check_piles(rules, players)?;
        if ![players, rules.cutters(players)].contains(&self.cuts.len()) {
            return Err(DealError::WrongShape(players));
        }
        let range = cut_range(rules, players);
        if let Some((_, cut)) = self
            .cutters(rules, dealer)
            .find(|(_, cut)| !range.contains(cut))
        {
            let (least, most) = range.into_inner();
            return Err(DealError::BadCut { cut, least, most });
        }
        let dealt = self.piles.iter().flatten().flatten();
        check_same_cards(dealt.chain(&self.stock), &rules.pack(players))
    }

    pub(super) fn check_piles(&self, rules: &Rules, players: usize) -> Result<(), DealError> {
        let has_a_set = |piles: &Vec<_>| piles.len() == rules.pile_sizes().count();
        if self.piles.len() != players || !self.piles.iter().all(has_a_set) {
            return Err(DealError::WrongShape(players));
        }
        let sizes = self.piles.iter().flatten().map(Vec::len);
        match (sizes.zip(rules.pile_sizes().cycle())).find(|(has, needed)| has != needed) {
            Some((has, needed)) => Err(DealError::BadPile { needed, has }),
            None => Ok(()),
        }
    }
}

pub(super) fn check_same_cards<'a>(
    cards: impl IntoIterator<Item = &'a Card>,
    expected: &Cards,
) -> Result<(), DealError> {
    // Not counted in `Cards`, whose one-byte counts a damaged record could overflow.
    let mut counts = [0; Card::KINDS];
    cards.into_iter().for_each(|card| counts[card.index()] += 1);
    Card::all().try_for_each(|card| match (expected.count(card), counts[card.index()]) {
        (needed, has) if needed != has => Err(DealError::WrongCards { card, needed, has }),
        _ => Ok(()),
    })
}

fn cut_range(rules: &Rules, players: usize) -> RangeInclusive<usize> {
    let exact = rules.perfect_cut(players);
    exact.saturating_sub(CUT_SPREAD)..=exact + CUT_SPREAD
}

/// The secret behind one round's cuts, deal, spare decks and reshuffles.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(#[serde(with = "hex")] pub [u8; 32]);

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

impl Seed {
    pub fn from_rng(rng: &mut impl Rng) -> Seed {
        let mut bytes = [0; 32];
        rng.fill_bytes(&mut bytes);
        Seed(bytes)
    }

    /// SHA-256 in hex: safe to show while the round is played.
    pub fn hash(&self) -> String {
        hex::encode(Sha256::digest(self.0))
    }

    /// The seed itself in hex: safe to show only once the round is over.
    pub fn reveal(&self) -> String {
        hex::encode(self.0)
    }

    pub fn deal(&self, rules: &Rules, players: usize) -> Deal {
        let mut words = self.stream(0);
        let range = cut_range(rules, players);
        let cuts = (0..rules.cutters(players))
            .map(|_| range.start() + below(&mut words, range.end() - range.start() + 1))
            .collect();
        let mut pack: Vec<_> = rules.pack(players).iter().collect();
        shuffle(&mut words, &mut pack);
        let mut pack = pack.into_iter();
        let mut pile = |size| pack.by_ref().take(size).collect();
        let piles = (0..players)
            .map(|_| rules.pile_sizes().map(&mut pile).collect())
            .collect();
        let stock = pack.collect();
        Deal { cuts, piles, stock }
    }

    /// The round's `nth` reshuffle, from 1, of discards given bottom first.
    pub fn reshuffle(&self, nth: usize, discards: &[Card]) -> Vec<Card> {
        let mut cards = discards.to_vec();
        shuffle(&mut self.stream(nth as u64), &mut cards);
        cards
    }

    /// The round's `nth` spare deck, from 1.
    pub fn spare_deck(&self, nth: usize, rules: &Rules) -> Vec<Card> {
        let mut cards = Vec::from_iter(Cards::pack(1, rules.jokers_per_deck).iter());
        shuffle(
            &mut self.stream(SPARE_DECK_STREAMS + nth as u64),
            &mut cards,
        );
        cards
    }

    fn stream(&self, number: u64) -> ChaCha20Rng {
        let mut words = ChaCha20Rng::from_seed(self.0);
        words.set_stream(number);
        words
    }
}

/// Uniform in `0..bound`: words from the uneven end of the range are thrown away.
fn below(words: &mut impl Rng, bound: usize) -> usize {
    let bound = bound as u64;
    let limit = (1 << 32) / bound * bound;
    loop {
        let word = u64::from(words.next_u32());
        if word < limit {
            return (word % bound) as usize;
        }
    }
}

pub(crate) fn shuffle(words: &mut impl Rng, cards: &mut [Card]) {
    for last in (1..cards.len()).rev() {
        cards.swap(last, below(words, last + 1));
    }
}
