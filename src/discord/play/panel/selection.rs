//! A lay as counts of cards, short enough for a component id. Suits make no difference to a lay.

use crate::engine::{Card, Group, Meld, Rank, SeatView, Target};

const DIGITS: &[u8; 64] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";
/// What an id's 100 characters leave after the prefix, the action and the largest stamp.
const LONGEST_CODE: usize = 64;
const LONGEST_PART: usize = 4;

/// Cards from the hand that go to one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    pub cards: Meld,
    pub to: Target,
}

/// Parts in the order in which they are laid. In a take, the top discard joins the first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Selection(pub Vec<Part>);

impl Part {
    pub fn empty(rank: Rank, to: Target) -> Part {
        let cards = Meld::empty(rank);
        Part { cards, to }
    }

    /// How many it has of its own rank, of twos or of jokers.
    pub fn count(self, of: Rank) -> u8 {
        match of {
            Rank::Two => self.cards.deuces,
            Rank::Joker => self.cards.jokers,
            _ => self.cards.naturals,
        }
    }

    pub fn with_count(mut self, of: Rank, count: u8) -> Part {
        match of {
            Rank::Two => self.cards.deuces = count,
            Rank::Joker => self.cards.jokers = count,
            _ => self.cards.naturals = count,
        }
        self
    }

    /// A digit for the place, one for the naturals, and two more if there are wilds.
    pub fn code(self) -> String {
        let cards = self.cards;
        let has_wilds = cards.wilds() > 0;
        let place =
            cards.rank as u8 * 4 + u8::from(self.to == Target::Book) * 2 + u8::from(has_wilds);
        let numbers = [place, cards.naturals, cards.deuces, cards.jokers];
        let numbers = &numbers[..if has_wilds { LONGEST_PART } else { 2 }];
        let digit = |&number: &u8| char::from(DIGITS[usize::from(number) % DIGITS.len()]);
        numbers.iter().map(digit).collect()
    }
}

impl Selection {
    pub fn of(groups: &[Group]) -> Selection {
        let part = |group: &Group| {
            let mut cards = Meld::empty(group.rank);
            group.cards.iter().for_each(|&card| _ = cards.add(card));
            let to = group.to;
            Part { cards, to }
        };
        Selection(groups.iter().map(part).collect())
    }

    pub fn code(&self) -> String {
        self.0.iter().map(|part| part.code()).collect()
    }

    pub fn parse(code: &str) -> Option<Selection> {
        let mut numbers = code.bytes().map(|byte| {
            let digit = DIGITS.iter().position(|&digit| digit == byte);
            digit.map(|digit| digit as u8)
        });
        let mut selection = Selection::default();
        while let Some(place) = numbers.next() {
            let place = place?;
            let mut cards = Meld::empty(Rank::with_index(usize::from(place / 4))?);
            cards.naturals = numbers.next()??;
            if place % 2 == 1 {
                (cards.deuces, cards.jokers) = (numbers.next()??, numbers.next()??);
            }
            if cards.rank.is_wild() && cards.naturals > 0 {
                return None;
            }
            let to = [Target::Meld, Target::Book][usize::from(place / 2 % 2)];
            selection.0.push(Part { cards, to });
        }
        selection.fits().then_some(selection)
    }

    pub fn fits(&self) -> bool {
        self.code().len() <= LONGEST_CODE
    }

    pub fn with(&self, part: Part) -> Selection {
        Selection(self.0.iter().copied().chain([part]).collect())
    }

    /// With the part at one place changed.
    pub fn replacing(&self, place: usize, part: Part) -> Selection {
        let mut changed = self.clone();
        changed.0[place] = part;
        changed
    }

    /// Whether the two lay the same cards in the same places. The order of ranks makes no difference.
    pub fn is_like(&self, other: &Selection) -> bool {
        let [mut ours, mut theirs] = [self, other].map(|it| it.0.clone());
        ours.sort_by_key(|part| part.cards.rank);
        theirs.sort_by_key(|part| part.cards.rank);
        ours == theirs
    }

    pub fn has(&self, rank: Rank) -> bool {
        self.0.iter().any(|part| part.cards.rank == rank)
    }

    pub fn without(&self, rank: Rank) -> Selection {
        Selection(
            self.0
                .iter()
                .copied()
                .filter(|part| part.cards.rank != rank)
                .collect(),
        )
    }

    /// The same cards every time in the same position; None if the player lacks them.
    pub fn groups(&self, view: &SeatView) -> Option<Vec<Group>> {
        let mut left = view.playable().into_owned();
        let group = |&Part { cards: counts, to }: &Part| {
            let rank = counts.rank;
            let mut cards = Vec::<Card>::new();
            for (rank, count) in [
                (rank, counts.naturals),
                (Rank::Two, counts.deuces),
                (Rank::Joker, counts.jokers),
            ] {
                let of_colour = |card: &Card| card.is_red_three() == (rank == Rank::RedThree);
                cards.extend(left.of_rank(rank).filter(of_colour).take(count.into()));
            }
            cards.iter().for_each(|&card| _ = left.remove(card));
            (cards.len() == counts.size()).then_some(Group {
                rank: rank.printed(),
                to,
                cards,
            })
        };
        self.0.iter().map(group).collect()
    }
}
