//! What a score pad counts for: something for each member who has confirmed it.

use jiff::Timestamp;

use super::{
    rerating::replace_results,
    results::{FULL_ROUNDS, add_figures},
};
use crate::{
    engine::{PublicView, Seat},
    store::{GameRow, PadListing, Result, ResultRow, Stake, Transaction},
};

/// Brings a pad's results into line with its confirmations. `rounds` is how many its scores stand for.
pub async fn record_pad(
    tx: &mut Transaction,
    pad: &PadListing,
    game: &PublicView,
    (rounds, ended): (usize, Timestamp),
) -> Result<()> {
    let confirmed =
        |seat: Seat| (pad.players[seat].person).filter(|_| pad.players[seat].has_confirmed);
    let result = |seat: Seat| {
        let side = game.side_of(seat);
        let mut result = ResultRow {
            person: confirmed(seat)?,
            name: pad.players[seat].name.clone(),
            side,
            partners: game.partners_of(seat).filter_map(confirmed).collect(),
            won: Some(game.leaders().contains(&side)),
            stake: Some(Stake {
                totals: game.totals(),
                may_rise: true,
                may_fall: true,
            }),
            ..ResultRow::default()
        };
        add_figures(&mut result, game, seat);
        Some(result)
    };
    let results = Vec::from_iter((0..pad.players.len()).filter_map(result));
    let is_rated = pad.server.is_some() && results.len() == pad.players.len();
    let row = GameRow {
        id: pad.id.into(),
        server: pad.server,
        ended,
        // Otherwise anyone could head a leaderboard with games against names.
        among_people: pad.event.is_some() || results.iter().any(|it| it.side != results[0].side),
        weight: f64::from(is_rated) * (rounds as f64 / FULL_ROUNDS).min(1.0),
    };
    replace_results(tx, (row.id, pad.server), Some((row, results))).await
}
