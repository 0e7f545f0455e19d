//! Finding the turns that a club player would call plainly wrong. It uses only what the mover could see.

use handfoot::{
    engine::{
        Card, Game, Group, Meld, Move, Permission, Phase, Preview, Rank, SeatView, Side, SideScore,
        Target,
    },
    players::{self, Level},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Blunder {
    /// With another card to throw instead, or one that it need not have laid.
    ThrewWild,
    ThrewBookFinisher,
    /// That would have gone on an open meld, while holding an odd card.
    ThrewUsefulCard,
    ThrewWildThatItsMeldNeeded,
    /// On other melds, when the book of wilds was all that the side lacked.
    ScatteredWilds,
    KeptRedThree,
    /// A dirty book's last card, or a clean one's when no dirty book is lacking.
    KeptBookFinisher,
    /// Well ahead, at the cost of a book or a wild.
    StayedIn,
    PassedUpWin,
    /// In a last turn.
    KeptWhatItCouldLay,
}

/// A lead that no hidden cards are likely to overturn.
const SAFE_LEAD: i32 = 3000;

/// A turn, from just after its draw or from the coming up of a pile, to its discard.
pub struct Played<'a> {
    pub start: &'a Game,
    pub groups: &'a [Group],
    /// With the lay made.
    pub end: SeatView<'a>,
    pub discard: Card,
}

impl Played<'_> {
    pub fn blunders(&self) -> Vec<Blunder> {
        let (end, card) = (&self.end, self.discard);
        let (rules, is_last) = (end.rules(), end.table.went_out.is_some());
        if end.goes_out_leaving(end.side(), end.hand.len()) {
            return Vec::new();
        }
        let lacking = end.side().lacking(rules);
        let is_dear = |three: Card| {
            three.is_red_three() && rules.held_score(three) <= rules.held_score(card) - 50
        };
        let out = (self.lead() >= SAFE_LEAD).then(|| self.way_out()).flatten();
        let brings_up_pile = end.hand.len() == 1 && !end.me().in_foot;
        let is_free = |card: Card| !card.is_wild() && end.may_discard(card.rank());
        let has_other = end.hand.iter().any(is_free) || self.could_hold_back();
        let has_meld = |card: Card| end.side().meld(card.meld_rank()).size() > 0;
        let is_odd = |other: Card| {
            let rank = other.rank();
            !other.is_wild()
                && !has_meld(other)
                && end.hand.count_rank(rank) == 1
                && rules.special_bonus_of(rank).is_none()
        };
        let checks = [
            (
                Blunder::ThrewWild,
                card.is_wild()
                    && !is_last
                    && if brings_up_pile {
                        self.has_place_for(card)
                    } else {
                        has_other
                    },
            ),
            (
                Blunder::ThrewBookFinisher,
                self.instead().any(|side| self.is_better(&side)),
            ),
            (
                Blunder::ThrewUsefulCard,
                !is_last
                    && card.rank().is_natural()
                    && has_meld(card)
                    && end.hand.iter().any(is_odd),
            ),
            (
                Blunder::ThrewWildThatItsMeldNeeded,
                lacking.wild > 0
                    && self.instead().any(|side| {
                        wilds_melded(&side) > wilds_melded(end.side()) && self.keeps_books(&side)
                    }),
            ),
            (
                Blunder::ScatteredWilds,
                lacking.wild > 0 && self.has_scattered_wilds(),
            ),
            (Blunder::KeptBookFinisher, self.has_kept_book_finisher()),
            (Blunder::KeptRedThree, end.hand.iter().any(is_dear)),
            (
                Blunder::StayedIn,
                out.as_ref()
                    .is_some_and(|out| card.is_wild() || self.bonus(out) > self.bonus(end.side())),
            ),
            (
                Blunder::PassedUpWin,
                out.is_some() && rules.rounds() == Some(end.table.round + 1),
            ),
            (
                Blunder::KeptWhatItCouldLay,
                is_last && self.could_lay_another(),
            ),
        ];
        checks
            .into_iter()
            .filter_map(|(blunder, is_made)| is_made.then_some(blunder))
            .collect()
    }

    fn before(&self) -> SeatView<'_> {
        self.start.view(self.end.seat)
    }

    fn bonus(&self, side: &Side) -> i32 {
        side.bonus(self.end.rules())
    }

    /// The turn's lay, each time with one natural fewer.
    fn shorter_lays(&self) -> Vec<Vec<Group>> {
        let is_free = |card: &Card| {
            !card.is_wild()
                && (self.end.side().kept_ranks(self.end.rules())).all(|rank| rank != card.rank())
        };
        let mut lays = Vec::new();
        for (nth, group) in self.groups.iter().enumerate() {
            if let Some(place) = group.cards.iter().position(is_free) {
                let mut shorter = self.groups.to_vec();
                shorter[nth].cards.remove(place);
                shorter.retain(|group| !group.cards.is_empty());
                lays.push(shorter);
            }
        }
        lays
    }

    /// On a meld that has wilds already.
    fn has_place_for(&self, wild: Card) -> bool {
        self.end.side().melds().any(|meld| {
            let (rank, to, cards) = (meld.rank, Target::Meld, vec![wild]);
            meld.wilds() > 0 && self.end.preview_meld(&[Group { rank, to, cards }]).is_ok()
        })
    }

    fn has_kept_book_finisher(&self) -> bool {
        let (side, rules, mut kept) = (self.end.side(), self.end.rules(), self.end.hand.clone());
        kept.remove(self.discard);
        let is_due = |meld: Meld| {
            meld.rank.is_natural()
                && meld.size() + 1 == rules.book_size
                && kept.count_rank(meld.rank) > 0
                && (meld.wilds() > 0 || side.lacking(rules).dirty == 0)
        };
        kept.len() > 1 && !self.discard.is_wild() && side.melds().any(is_due)
    }

    fn could_hold_back(&self) -> bool {
        let before = self.before();
        let table = |lay: &Vec<Group>| {
            if lay.is_empty() {
                Some(before.side().clone())
            } else {
                before.preview_meld(lay).ok().map(|after| after.side)
            }
        };
        before.side().down
            && self
                .shorter_lays()
                .iter()
                .filter_map(table)
                .any(|side| self.keeps_books(&side))
    }

    /// The tables that laying the discard would have left, with one natural held back if need be to throw.
    fn instead(&self) -> impl Iterator<Item = Side> {
        let (before, card, mut lays) = (self.before(), self.discard, self.shorter_lays());
        lays.push(self.groups.to_vec());
        let with_card = lays.into_iter().flat_map(move |lay| {
            Rank::ALL.map(|rank| {
                let last = Group {
                    rank,
                    to: Target::Meld,
                    cards: vec![card],
                };
                before.preview_meld(&[&lay[..], &[last]].concat())
            })
        });
        let stays_in =
            move |after: &Preview| !before.goes_out_leaving(&after.side, after.hand.len());
        with_card.flatten().filter(stays_in).map(|after| after.side)
    }

    fn keeps_books(&self, side: &Side) -> bool {
        let (has, real) = (side.book_count(), self.end.side().book_count());
        has.total() >= real.total()
            && has.clean >= real.clean
            && self.bonus(side) >= self.bonus(self.end.side())
    }

    /// Whether this table has a book more, and has spoilt no meld that the side may need clean.
    fn is_better(&self, side: &Side) -> bool {
        let (real, rules) = (self.end.side(), self.end.rules());
        let is_spoilt = |meld: Meld| {
            let may_be_needed =
                real.lacking(rules).clean > 0 || rules.special_bonus_of(meld.rank).is_some();
            meld.wilds() == 0
                && may_be_needed
                && self.discard.is_wild()
                && side.meld(meld.rank).size() == 0
        };
        self.keeps_books(side)
            && self.bonus(side) > self.bonus(real)
            && !real.melds().any(is_spoilt)
    }

    fn has_scattered_wilds(&self) -> bool {
        let (before, rules) = (self.before(), self.end.rules());
        let lacking = before.side().lacking(rules);
        let elsewhere = self.groups.iter().filter(|group| !group.rank.is_wild());
        let scattered = elsewhere
            .flat_map(|group| &group.cards)
            .any(|card| card.is_wild());
        // A wild that finishes a book, and so leaves the one other card to throw, would have been thrown itself.
        let had_a_choice = self.end.hand.len() - self.end.hand.wilds() > 1
            || self.end.side().books.len() == before.side().books.len();
        scattered
            && had_a_choice
            && lacking.clean + lacking.dirty == 0
            && before.me().in_foot
            && !self.may_end_soon()
    }

    fn may_end_soon(&self) -> bool {
        let (table, rules) = (self.end.table, self.end.rules());
        let is_ready = |seat: usize| {
            let side = table.side_of(seat);
            side != table.side_of(self.end.seat)
                && table.players[seat].in_foot
                && table.sides[side].lacking(rules).total() == 0
        };
        table.went_out.is_some()
            || (table.reshuffles >= rules.reshuffles
                && !table.has_spare_deck()
                && table.stock < 2 * rules.draw * table.players.len())
            || (0..table.players.len()).any(is_ready)
    }

    /// The table that going out would have left. `easy` goes out whenever there is a way.
    fn way_out(&self) -> Option<Side> {
        let before = self.before();
        let mut table = before.table.clone();
        if table.turn.leave == Permission::NotAsked {
            table.turn.leave = Permission::Given;
        }
        let view = SeatView {
            table: &table,
            ..before
        };
        let (side, left) = match players::choose(Level::Easy, &view, 0) {
            Move::Meld(groups) => view
                .preview_meld(&groups)
                .map(|it| (it.side, it.hand.len()))
                .ok()?,
            _ => (view.side().clone(), view.hand.len()),
        };
        view.goes_out_leaving(&side, left).then_some(side)
    }

    /// Over the best of the other sides, in the game so far and on the table.
    /// A partner's face-down card counts as 50 against, or as twice the mean card where the rules make that dearer.
    fn lead(&self) -> i32 {
        let (table, ours) = (self.end.table, self.end.table.side_of(self.end.seat));
        let score = |side: usize| {
            table.totals()[side] + SideScore::on_table(&table.sides[side], &table.rules).total()
        };
        let rivals = (0..table.sides.len()).filter(|&side| side != ours);
        let partners = table
            .partners_of(self.end.seat)
            .map(|seat| &table.players[seat]);
        let at_risk: usize = partners.map(|it| it.hand + it.knee + it.foot).sum();
        let pack = table.rules.pack(table.players.len());
        let mean = pack
            .iter()
            .map(|card| -table.rules.held_score(card))
            .sum::<i32>()
            / pack.len() as i32;
        score(ours) - rivals.map(score).max().unwrap() - (2 * mean).max(50) * at_risk as i32
    }

    /// Whether a natural that stays in the hand could have gone on a meld or a book.
    fn could_lay_another(&self) -> bool {
        let mut kept = self.end.hand.clone();
        kept.remove(self.discard);
        kept.iter()
            .filter(|card| card.rank().is_natural())
            .any(|card| {
                [Target::Meld, Target::Book].into_iter().any(|to| {
                    let group = Group {
                        rank: card.rank(),
                        to,
                        cards: vec![card],
                    };
                    self.end.preview_meld(&[group]).is_ok()
                        && self.end.rules().value(card.rank()) > 0
                })
            })
    }
}

/// In books and melds of their own.
fn wilds_melded(side: &Side) -> usize {
    let piles = side.books.iter().copied().chain(side.melds());
    piles
        .filter(|pile| pile.rank.is_wild())
        .map(|pile| pile.size())
        .sum()
}

/// Follows a game move by move, and hands over each turn as it ends.
#[derive(Default)]
pub struct Auditor {
    /// The game before the last move.
    last: Option<Game>,
    start: Option<Game>,
    groups: Vec<Group>,
}

impl Auditor {
    /// `game` is as the move has left it. With no move, it has been dealt or reshuffled.
    pub fn see(&mut self, game: &Game, action: Option<&Move>, mut judge: impl FnMut(&Played)) {
        let seat = self.last.as_ref().map_or(0, |last| last.public().turn.seat);
        let pile = |game: &Game| game.view(seat).me().pile(&game.public().rules);
        match (action, &self.start, &self.last) {
            (Some(Move::Meld(groups)), Some(start), _) if pile(start) == pile(game) => {
                self.groups.extend_from_slice(groups)
            }
            (Some(&Move::Discard(discard)), Some(start), Some(last)) => judge(&Played {
                start,
                groups: &self.groups,
                end: last.view(seat),
                discard,
            }),
            _ => {
                self.start = (game.public().phase == Phase::Play).then(|| game.clone());
                self.groups.clear();
            }
        }
        self.last = Some(game.clone());
    }
}
