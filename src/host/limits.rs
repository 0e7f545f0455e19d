//! How many of each thing there may be.

pub const TABLES_PER_PERSON: usize = 25;
pub const TABLES_PER_SERVER: usize = 500;
/// How many people one lobby may have invited.
pub const MOST_GUESTS: usize = 25;
pub const FEWEST_ENTRANTS: usize = 4;
pub const MOST_ENTRANTS: usize = 64;
pub const MOST_GAMES: usize = 20;
pub const TOURNAMENTS_PER_SERVER: usize = 25;
/// Of those that one person has started, and are open.
pub const PADS_PER_PERSON: usize = 25;
pub const SEASONS_PER_SERVER: usize = 200;
