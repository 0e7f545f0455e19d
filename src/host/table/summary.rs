//! What is remembered of a finished game, besides its scores. It is a stored format, with no id or name.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Stage, Table};
use crate::{
    engine::{Feats, Seat},
    host::json::is_default,
    players::luck::Luck,
    store::RecordKind,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Summary {
    /// By seat, for whoever had it at the end.
    pub feats: Vec<Feats>,
    #[serde(skip_serializing_if = "is_default")]
    pub series: Series,
    #[serde(skip_serializing_if = "is_default")]
    pub records: Vec<BrokenRecord>,
    /// By side.
    #[serde(skip_serializing_if = "is_default")]
    pub luck: Vec<Luck>,
    /// At a daily deal, as things stood when it ended.
    #[serde(skip_serializing_if = "is_default")]
    pub placing: Option<Placing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placing {
    pub place: usize,
    pub out_of: usize,
    pub expert_lead: i32,
}

/// The seats of each side's people, and the games that they have won. The leaders come first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Series(pub Vec<(Vec<Seat>, u32)>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BrokenRecord {
    pub kind: RecordKind,
    pub side: usize,
    pub figure: i32,
    pub was: i32,
}

impl Series {
    pub fn new(mut sides: Vec<(Vec<Seat>, u32)>) -> Series {
        sides.sort_by_key(|&(_, wins)| Reverse(wins));
        Series(sides)
    }

    pub fn games(&self) -> u32 {
        self.0.iter().map(|(_, wins)| wins).sum()
    }
}

impl Table {
    pub fn summary(&self) -> Option<&Summary> {
        match &self.stage {
            Stage::Finished(game) => Some(&game.summary),
            _ => None,
        }
    }

    pub(in crate::host) fn note_summary(&mut self, summary: Summary) {
        if let Stage::Finished(game) = &mut self.stage {
            game.summary = summary;
        }
    }

    /// The seats of the people on each side that has any, as they sit or would if the cards were dealt now.
    pub(in crate::host) fn people_by_side(&self) -> Vec<Vec<Seat>> {
        let seats = self.seats();
        let mut sides = match self.public() {
            Some(game) => {
                Vec::from_iter((0..game.sides.len()).map(|it| game.seats_of(it).collect()))
            }
            None => seats.sides_in_view(self.rules()),
        };
        for side in &mut sides {
            side.retain(|&seat| seats.at(seat).is_some());
        }
        sides.retain(|side| !side.is_empty());
        sides
    }
}
