//! Table sizes, with the sides and decks that go with each.

use super::{MAX_DECKS, MAX_SIDES, Rules};

pub(super) fn forms_sides(players: usize, side_size: usize) -> bool {
    players.is_multiple_of(side_size) && (2..=MAX_SIDES).contains(&(players / side_size))
}

impl Rules {
    /// One for each of `players`.
    pub(super) fn side_sizes(&self) -> Vec<usize> {
        let sizes = self.players.iter();
        sizes.map(|&players| self.side_size_for(players)).collect()
    }

    pub(super) fn set_side_sizes(&mut self, sizes: Vec<usize>) {
        self.side_size = sizes[0];
        let varies = sizes.iter().any(|&size| size != self.side_size);
        self.varying.side_size = if varies { sizes } else { Vec::new() };
    }

    /// The sides that these rules have at this size, or else the most like those they have elsewhere.
    pub(super) fn likely_side_size(&self, players: usize) -> usize {
        if self.players.contains(&players) {
            return self.side_size_for(players);
        }
        let usual = self.side_sizes().into_iter().max().unwrap_or(1);
        let mut sizes = (1..=usual).rev().chain(usual..players);
        sizes.find(|&size| forms_sides(players, size)).unwrap_or(1)
    }

    /// The decks of the nearest size, and one for each player more or fewer. With smaller
    /// sides there are more books to make, so each side then gets as many decks as it had.
    pub(super) fn likely_decks(&self, players: usize, side_size: Option<usize>) -> usize {
        let sizes = self.players.iter().zip(&self.decks);
        let Some((&size, &decks)) = sizes.min_by_key(|(size, _)| size.abs_diff(players)) else {
            return players;
        };
        let usual = self.side_size_for(size);
        let decks = match side_size.filter(|&side_size| side_size < usual && size != players) {
            Some(side_size) => (decks * (players / side_size)).div_ceil(size / usual),
            None => (decks + players).saturating_sub(size),
        };
        decks.clamp(1, MAX_DECKS)
    }

    pub(super) fn sort_sizes(&mut self) {
        let sides = self.side_sizes();
        let size = |n: usize| (self.players[n], (self.decks[n], sides[n]));
        let mut sizes = Vec::from_iter((0..sides.len()).map(size));
        sizes.sort_unstable();
        let sides;
        (self.players, (self.decks, sides)) = sizes.into_iter().unzip();
        self.set_side_sizes(sides);
    }
}
