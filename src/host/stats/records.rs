//! A server's records: which games can set one, and which rules count as the same.

use std::collections::BTreeMap;

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::{
    engine::{PublicView, Rules, SideScore, rules::preset},
    host::{BrokenRecord, Service, Table, Verdict, json::to_json},
    ids::ServerId,
    store::{Attempt, GameRow, Record, RecordKind, Result, Transaction},
};

/// Only what differs from a released preset goes in, so a later release's new settings leave it the same.
fn rules_key(rules: &Rules) -> String {
    let settings = |rules: &Rules| -> BTreeMap<String, Value> {
        serde_json::from_str(&to_json(&rules.with_rounds(1))).unwrap_or_default()
    };
    let usual = preset("gocc").map(settings).unwrap_or_default();
    let mut own = settings(rules);
    own.retain(|key, value| key != "name" && usual.get(key) != Some(value));
    hex::encode(&Sha256::digest(to_json(&own))[..16])
}

/// For a game among people. The first of its kind sets the records, and breaks none.
pub(super) async fn update(
    tx: &mut Transaction,
    row: &GameRow,
    table: &Table,
    game: &PublicView,
) -> Result<Vec<BrokenRecord>> {
    let verdicts = table.verdicts();
    let has_earned_it = |it: Verdict| it.saw_it_through && it.may_rise;
    let mut sides = Vec::from_iter(0..game.sides.len());
    sides.retain(|&side| {
        let mut seats = game.seats_of(side);
        !table.has_lost_its_rating() && seats.all(|it| verdicts[it].is_some_and(has_earned_it))
    });
    let rules = rules_key(table.rules());
    let mut broken = Vec::new();
    for kind in [
        RecordKind::BestGame,
        RecordKind::BestRound,
        RecordKind::CleanBooks,
    ] {
        let figures = sides
            .iter()
            .filter_map(|&side| Some((figure(game, side, kind)?, side)));
        let Some((figure, side)) = figures.max().filter(|&(figure, _)| figure > 0) else {
            continue;
        };
        let attempt = Attempt {
            rules: &rules,
            rules_name: &table.rules().name,
            kind,
            rounds: if kind == RecordKind::BestGame {
                game.scores.len()
            } else {
                0
            },
            figure,
            seats: game.seats_of(side).map(|seat| seat as i32).collect(),
        };
        let was = tx.try_for_record(row, &attempt).await?;
        let was = was.filter(|&was| was < figure);
        broken.extend(was.map(|was| BrokenRecord {
            kind,
            side,
            figure,
            was,
        }));
    }
    Ok(broken)
}

fn figure(game: &PublicView, side: usize, kind: RecordKind) -> Option<i32> {
    let rounds = game.scores.iter().map(|round| &round.sides[side]);
    match kind {
        RecordKind::BestGame => (game.scores.len() > 1).then(|| game.totals()[side]),
        RecordKind::BestRound => rounds.map(SideScore::total).max(),
        RecordKind::CleanBooks => rounds.map(|it| it.books.clean as i32).max(),
    }
}

impl Service {
    pub async fn records(&self, server: ServerId) -> Result<Vec<Record>> {
        self.store.connect().await?.records(server).await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A key that moved would leave every server's records behind, and so needs a migration.
    #[test]
    fn the_keys_of_stored_records_do_not_change() {
        let key = |name| rules_key(preset(name).unwrap());
        assert_eq!(
            [key("gocc"), key("standard"), key("knee")],
            [
                "44136fa355b3678a1146ad16f7e8649e",
                "d33164b06b1ddd386c0dcf89f2adc695",
                "5a9b01fe4902980ded28754572a61fe7"
            ]
        );
    }
}
