//! What can be seen. Neither view has a field for a hidden card.

use std::{borrow::Cow, collections::VecDeque, fmt, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Card, Cards, Rank, RoundScore, Rules, Seat, Side, Turn, rules::MAX_ROUNDS};

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    Deal,
    /// A draw or a take, after a pick where one is owed.
    Draw,
    /// Lays, and then a discard.
    Play,
    /// The partner's answer on going out.
    Answer,
    /// A spare deck, or else the discards, to go under the stock.
    Reshuffle,
    Over,
}

/// One of the piles that a player plays through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    Hand,
    Knee,
    Foot,
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(["hand", "knee", "foot"][*self as usize])
    }
}

/// What everyone knows of one player.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// The cards being played from, which are the foot's once `in_foot`.
    pub hand: usize,
    /// The foot's cards, while it is face down.
    pub foot: usize,
    pub in_foot: bool,
    pub must_pick: bool,
    /// Cards seen to go from the discard pile to this hand, and not yet seen to leave it.
    pub seen_in_hand: Cards,
    /// This round's discards, counted by rank.
    pub discarded: [u8; Rank::COUNT],
    /// The knee's cards, while it is face down.
    #[serde(default)]
    pub knee: usize,
    /// Whether they have laid or discarded a card from the foot.
    #[serde(default)]
    pub played_foot: bool,
}

impl Player {
    /// The piles still face down, with their sizes, in the order played.
    pub fn face_down(&self) -> impl DoubleEndedIterator<Item = (Pile, usize)> + use<> {
        let piles = [(Pile::Knee, self.knee), (Pile::Foot, self.foot)];
        piles.into_iter().filter(|&(_, cards)| cards > 0)
    }

    /// The pile that comes up when the one being played is used up.
    pub fn next_pile(&self) -> Pile {
        self.face_down().next().map_or(Pile::Foot, |(pile, _)| pile)
    }

    /// The pile being played.
    pub fn pile(&self, rules: &Rules) -> Pile {
        if self.in_foot {
            Pile::Foot
        } else if self.knee < rules.knee_size {
            Pile::Knee
        } else {
            Pile::Hand
        }
    }
}

/// Everything that someone standing by the table has seen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PublicView {
    /// As they are in this round, at this table.
    pub rules: Arc<Rules>,
    pub phase: Phase,
    /// Who starts the first round.
    pub first: Seat,
    /// The round last dealt, from 0.
    pub round: usize,
    pub players: Vec<Player>,
    pub sides: Vec<Side>,
    /// Bottom first. Each of them has been face up.
    pub discards: Vec<Card>,
    pub stock: usize,
    pub reshuffles: usize,
    /// Every card on the table, red threes included.
    pub laid: Cards,
    /// Turns finished in this round.
    pub turns: usize,
    /// The turn under way, so far.
    pub turn: Turn,
    /// The last turns, oldest first: as many as there are players.
    pub recent: VecDeque<Turn>,
    pub scores: Vec<RoundScore>,
    /// Who first went out of this round. Under `last_turn` it goes on until play comes back to them.
    #[serde(default)]
    pub went_out: Option<Seat>,
    /// Those that have gone under the stock in this round.
    #[serde(default)]
    pub spare_decks: usize,
}

impl PublicView {
    pub(super) fn undealt(rules: Arc<Rules>, players: usize, sides: usize, first: Seat) -> Self {
        PublicView {
            rules,
            phase: Phase::Deal,
            first,
            round: 0,
            players: vec![Player::default(); players],
            sides: vec![Side::default(); sides],
            discards: Vec::new(),
            stock: 0,
            reshuffles: 0,
            laid: Cards::NONE,
            turns: 0,
            turn: Turn::default(),
            recent: VecDeque::new(),
            scores: Vec::new(),
            went_out: None,
            spare_decks: 0,
        }
    }

    /// Whether the rules call for no further round.
    pub fn has_run_its_course(&self) -> bool {
        let rules = &self.rules;
        let reached = |total: &i32| rules.target_score > 0 && *total >= rules.target_score;
        self.scores.len() >= rules.rounds().unwrap_or(MAX_ROUNDS)
            || self.totals().iter().any(reached)
    }

    /// Who deals a round: the seat on its first player's right.
    pub fn dealer(&self, round: usize) -> Seat {
        (self.first + round + self.players.len() - 1) % self.players.len()
    }

    pub fn side_of(&self, seat: Seat) -> usize {
        seat % self.sides.len()
    }

    pub fn seats_of(&self, side: usize) -> impl Iterator<Item = Seat> + use<> {
        (side..self.players.len()).step_by(self.sides.len())
    }

    pub fn partners_of(&self, seat: Seat) -> impl Iterator<Item = Seat> + use<> {
        self.seats_of(self.side_of(seat))
            .filter(move |&other| other != seat)
    }

    /// The next partner clockwise, or the seat itself if it plays alone.
    pub fn next_partner(&self, seat: Seat) -> Seat {
        (seat + self.sides.len()) % self.players.len()
    }

    /// Whose move it is: the player whose turn it is, or the partner they have asked.
    pub fn to_move(&self) -> Option<Seat> {
        match self.phase {
            Phase::Draw | Phase::Play => Some(self.turn.seat),
            Phase::Answer => Some(self.next_partner(self.turn.seat)),
            Phase::Deal | Phase::Reshuffle | Phase::Over => None,
        }
    }

    /// Whether a seat has gone out of a round whose last turns are being played.
    pub fn is_out(&self, seat: Seat) -> bool {
        let went_out = |turn: &Turn| (turn.round, turn.seat) == (self.round, seat) && turn.went_out;
        self.to_move().is_some() && self.recent.iter().any(went_out)
    }

    pub fn minimum(&self, side: usize) -> i32 {
        let earlier = self.scores.iter().take(self.round);
        let total = || earlier.map(|round| round.sides[side].total()).sum();
        self.rules.minimum_for(self.round, total)
    }

    pub fn is_frozen(&self) -> bool {
        self.rules.wild_freezes_pile && self.discards.iter().any(|card| card.is_wild())
    }

    pub fn has_spare_deck(&self) -> bool {
        self.spare_decks < self.rules.spare_decks
    }

    /// Every card that is in play.
    pub fn pack(&self) -> Cards {
        Cards::pack(self.decks(), self.rules.jokers_per_deck)
    }

    pub fn top_discard(&self) -> Option<Card> {
        self.discards.last().copied()
    }

    pub fn decks(&self) -> usize {
        self.rules.decks_for(self.players.len()).unwrap_or(0) + self.spare_decks
    }

    /// The discards that a take would bring, bottom first.
    pub fn discards_taken(&self) -> &[Card] {
        let pile = &self.discards;
        &pile[pile.len() - self.rules.cards_taken(pile.len())..]
    }

    /// The cards that a take would now bring from the stock.
    pub fn top_up(&self) -> usize {
        match self.phase {
            Phase::Draw if self.rules.take_made_up_to() > 0 => {
                let short = self
                    .rules
                    .take_made_up_to()
                    .saturating_sub(self.discards_taken().len());
                short.min(self.stock)
            }
            _ => 0,
        }
    }

    /// Turns finished in the whole game, which is also the number of the one under way.
    pub fn turns_played(&self) -> usize {
        let earlier = self.scores.iter().take(self.round);
        earlier.map(|round| round.turns).sum::<usize>() + self.turns
    }

    /// The recent turns, each with its number in the whole game.
    pub fn recent_turns(&self) -> impl DoubleEndedIterator<Item = (usize, &Turn)> {
        let next = self.turns_played();
        (next.saturating_sub(self.recent.len())..next).zip(&self.recent)
    }

    /// Each side's points from the finished rounds.
    pub fn totals(&self) -> Vec<i32> {
        let total = |side: usize| {
            self.scores
                .iter()
                .map(|round| round.sides[side].total())
                .sum()
        };
        (0..self.sides.len()).map(total).collect()
    }

    /// The sides with the highest total; none until a round is finished.
    pub fn leaders(&self) -> Vec<usize> {
        let totals = self.totals();
        let best = totals.iter().max().filter(|_| !self.scores.is_empty());
        (0..totals.len())
            .filter(|&side| Some(&totals[side]) == best)
            .collect()
    }

    /// The turns that others have played since this seat's last one.
    pub fn turns_since(&self, seat: Seat) -> impl Iterator<Item = &Turn> {
        let own = self.recent.iter().rposition(|turn| turn.seat == seat);
        self.recent.iter().skip(own.map_or(0, |own| own + 1))
    }
}

/// What one player can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatView<'a> {
    pub table: &'a PublicView,
    pub seat: Seat,
    /// Empty until the player has picked, where they must.
    pub hand: &'a Cards,
    /// The foot's faces, only under `peek_at_foot` and before it is picked up.
    pub foot: Option<&'a Cards>,
    /// The cards drawn or taken this turn. Some may since have been laid.
    /// Before a pick, it is the card shown of each pile, where the rules show one.
    pub fresh: &'a [Card],
}

impl<'a> SeatView<'a> {
    pub fn rules(&self) -> &'a Rules {
        &self.table.rules
    }

    pub fn me(&self) -> &'a Player {
        &self.table.players[self.seat]
    }

    pub fn side(&self) -> &'a Side {
        &self.table.sides[self.table.side_of(self.seat)]
    }

    pub fn minimum(&self) -> i32 {
        self.table.minimum(self.table.side_of(self.seat))
    }

    pub fn is_to_move(&self) -> bool {
        self.table.to_move() == Some(self.seat)
    }

    /// The card shown of each pile, while the player has yet to pick.
    pub fn shown(&self) -> Option<[Card; 2]> {
        self.fresh.try_into().ok().filter(|_| self.me().must_pick)
    }

    /// The cards that a lay or a take may use now, the top discard apart.
    pub fn playable(&self) -> Cow<'a, Cards> {
        let mut cards = Cow::Borrowed(self.hand);
        if self.rules().taken_cards_count && self.table.phase == Phase::Draw {
            let under = self.table.discards_taken().iter().rev().skip(1);
            cards.to_mut().extend(under.copied());
        }
        cards
    }
}
