//! The keys that say one thing between them, to and from the one field that `Rules` has for it.

use std::num::NonZeroUsize;

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{LastDiscard, Ratio, Reach, Rules, RulesErrorKind, Take};
use crate::engine::Rank;

/// As files, records and stored games give them, so they may contradict each other.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct CompoundKeys {
    pub take: usize,
    pub take_up_to: usize,
    pub take_whole_pile: bool,
    pub take_tops_up: usize,
    pub max_wilds: usize,
    /// Empty where the other keys can say the same, as they did before it.
    pub naturals_for_wilds: Vec<u8>,
    pub naturals_match_wilds: bool,
    pub naturals_outnumber_wilds: bool,
    pub twice_as_many_naturals: bool,
    pub must_discard_to_go_out: bool,
    pub no_final_discard: bool,
    pub special_rank: Option<Rank>,
    pub special_bonus: i32,
    pub special_books: Vec<(Rank, i32)>,
}

impl CompoundKeys {
    pub fn of(rules: &Rules) -> CompoundKeys {
        let take = rules.least_take();
        let reach = rules.take.map(|take| take.reach);
        let ratio = rules.ratio();
        let first_special = rules.special_books.first();
        CompoundKeys {
            take,
            take_up_to: match reach {
                Some(Reach::Further(cards)) => take + cards,
                _ => 0,
            },
            take_whole_pile: reach == Some(Reach::WholePile),
            take_tops_up: rules.take_made_up_to(),
            max_wilds: rules.max_wilds(),
            naturals_for_wilds: ratio.map_or(rules.naturals_for_wilds.to_vec(), |_| Vec::new()),
            naturals_match_wilds: ratio == Some(Ratio::AsMany),
            naturals_outnumber_wilds: matches!(ratio, Some(Ratio::More | Ratio::TwiceAsMany)),
            twice_as_many_naturals: ratio == Some(Ratio::TwiceAsMany),
            must_discard_to_go_out: rules.last_discard == LastDiscard::Required,
            no_final_discard: rules.last_discard == LastDiscard::Forbidden,
            special_rank: first_special.map(|&(rank, _)| rank),
            special_bonus: first_special.map_or(0, |&(_, bonus)| bonus),
            special_books: rules.special_books.iter().skip(1).copied().collect(),
        }
    }

    /// Puts the fields that these keys come to among the others.
    pub fn merge_into(&self, fields: &mut Map<String, Value>) -> Result<(), RulesErrorKind> {
        fields.insert("take".into(), json!(self.take()));
        fields.insert(
            "naturals_for_wilds".into(),
            json!(self.naturals_for_wilds()?),
        );
        fields.insert("special_books".into(), json!(self.special_books()?));
        fields.insert("last_discard".into(), json!(self.last_discard()?));
        Ok(())
    }

    fn take(&self) -> Option<Take> {
        let reach = if self.take_whole_pile {
            Reach::WholePile
        } else {
            let further = self.take_up_to.checked_sub(self.take);
            further.map_or(Reach::NoFurther, Reach::Further)
        };
        Some(Take {
            least: NonZeroUsize::new(self.take)?,
            reach,
            top_up: NonZeroUsize::new(self.take_tops_up.saturating_sub(self.take)),
        })
    }

    /// The strictest that is switched on, with its key.
    pub fn ratio(&self) -> Option<(Ratio, &'static str)> {
        let switches = [
            (
                self.twice_as_many_naturals,
                Ratio::TwiceAsMany,
                "twice_as_many_naturals",
            ),
            (
                self.naturals_outnumber_wilds,
                Ratio::More,
                "naturals_outnumber_wilds",
            ),
            (
                self.naturals_match_wilds,
                Ratio::AsMany,
                "naturals_match_wilds",
            ),
        ];
        (switches.into_iter()).find_map(|(is_on, ratio, key)| is_on.then_some((ratio, key)))
    }

    fn naturals_for_wilds(&self) -> Result<Vec<u8>, RulesErrorKind> {
        let list = &self.naturals_for_wilds;
        let contradiction = |other, why| {
            let keys = ["naturals_for_wilds", other];
            Err(RulesErrorKind::Contradiction { keys, why })
        };
        match self.ratio() {
            named if list.is_empty() => {
                let ratio = named.map_or(Ratio::AtLeastOne, |it| it.0);
                Ok(ratio.list(self.max_wilds).to_vec())
            }
            _ if !list.is_sorted() => Err(RulesErrorKind::Falls("naturals_for_wilds")),
            _ if list.len() != self.max_wilds => {
                contradiction("max_wilds", "there has to be one number for each wild")
            }
            Some((ratio, key)) if !ratio.follows_from(list) => {
                contradiction(key, "the first asks for fewer naturals")
            }
            _ => Ok(list.clone()),
        }
    }

    fn last_discard(&self) -> Result<LastDiscard, RulesErrorKind> {
        match (self.must_discard_to_go_out, self.no_final_discard) {
            (false, false) => Ok(LastDiscard::Optional),
            (true, false) => Ok(LastDiscard::Required),
            (false, true) => Ok(LastDiscard::Forbidden),
            (true, true) => Err(RulesErrorKind::Contradiction {
                keys: ["no_final_discard", "must_discard_to_go_out"],
                why: "the last card cannot be both laid and discarded",
            }),
        }
    }

    fn special_books(&self) -> Result<Vec<(Rank, i32)>, RulesErrorKind> {
        if self.special_rank.is_some() && self.special_bonus == 0 {
            return Err(RulesErrorKind::NoSpecialBonus);
        }
        let mut books = Vec::from_iter(self.special_rank.map(|rank| (rank, self.special_bonus)));
        for &(rank, bonus) in &self.special_books {
            if books.iter().any(|&(earlier, _)| earlier == rank) {
                return Err(RulesErrorKind::RepeatedSpecial(rank));
            }
            books.push((rank, bonus));
        }
        Ok(books)
    }
}
