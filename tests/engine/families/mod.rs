//! The settings that come from families' own sheets, each worked through on paper.

mod deal;
mod ending;
mod melds;
mod minimums;
mod pennies;
mod presets;
mod spelling;
mod stock;
mod taking;
mod threes;
mod wilds;

use handfoot::engine::{Game, SideScore};

fn on_table(game: &Game) -> SideScore {
    SideScore::on_table(&game.public().sides[0], &game.public().rules)
}
