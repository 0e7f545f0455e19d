//! How many wilds a meld may hold. It is one list, and the usual lists have names.

use smallvec::SmallVec;

use super::Rules;

/// A limit that a switch and `max_wilds` can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ratio {
    More,
    AtLeastOne,
    AsMany,
    TwiceAsMany,
}

impl Ratio {
    pub(super) fn list(self, most: usize) -> SmallVec<[u8; 16]> {
        let naturals = |wilds: u8| match self {
            Ratio::AtLeastOne => 1,
            Ratio::AsMany => wilds,
            Ratio::More => wilds.saturating_add(1),
            Ratio::TwiceAsMany => wilds.saturating_mul(2),
        };
        (1..=u8::MAX).take(most).map(naturals).collect()
    }

    /// Whether every meld that the list allows keeps to this.
    pub(super) fn follows_from(self, list: &[u8]) -> bool {
        let least = self.list(list.len());
        list.iter()
            .zip(least)
            .all(|(&naturals, least)| naturals >= least)
    }
}

impl Rules {
    pub fn max_wilds(&self) -> usize {
        self.naturals_for_wilds.len()
    }

    /// The most wilds that may stand in a meld of `len` cards in all.
    pub fn wilds_allowed(&self, len: usize) -> usize {
        let sizes = (1..).zip(&self.naturals_for_wilds);
        (sizes.take_while(|&(wilds, &naturals)| wilds + usize::from(naturals) <= len)).count()
    }

    /// A short list may have several names, of which this gives the commonest.
    pub fn ratio(&self) -> Option<Ratio> {
        let named = [
            Ratio::More,
            Ratio::AtLeastOne,
            Ratio::AsMany,
            Ratio::TwiceAsMany,
        ];
        (named.into_iter()).find(|ratio| ratio.list(self.max_wilds()) == self.naturals_for_wilds)
    }
}
