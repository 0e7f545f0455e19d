//! The fixtures, which are the tests' way into the service and the store.
//!
//! [`Tables`] is the core: a service on a database, and ways to open, deal and play on.
//! Each of the others adds to it, and has its methods through `Deref`.
//!
//! | Fixture | What it adds |
//! |---|---|
//! | [`Room`] | A stopped clock, workers run by hand, and a log of what would be sent |
//! | [`game_room::GameRoom`] | A stopped clock and no workers, for whole games that count in the stats |
//! | [`Stage`] | The stand-in for Discord, on which a test runs any number of real bots |
//! | [`BotRoom`] | A `Stage` with one real bot, one channel and six people |

/// Gives a fixture the fields and methods of the one that it is built on.
macro_rules! built_on {
    ($fixture:ty, $field:ident: $base:ty) => {
        impl std::ops::Deref for $fixture {
            type Target = $base;

            fn deref(&self) -> &$base {
                &self.$field
            }
        }
    };
}

mod bot_room;
mod callers;
mod checks;
mod courier;
pub mod game_room;
mod manager;
mod openings;
mod pads;
mod room;
mod stage;
mod tables;
mod taps;
mod time;

pub use bot_room::BotRoom;
pub use callers::*;
pub(crate) use checks::assert_denied;
pub use checks::{holding, privately, says, traces};
pub use courier::{Sent, Trouble};
pub use manager::read;
pub use openings::*;
pub use room::Room;
pub use stage::{Game, Stage};
pub use tables::{JOIN, Tables, trailing, turns};
pub use time::*;
