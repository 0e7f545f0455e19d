//! Rules under which rounds rarely end with someone out, and the change that would cure them.

use std::sync::Arc;

use super::adjust;
use crate::{
    engine::{
        Rules,
        rules::{MAX_DECKS, Setting},
        text::listed,
    },
    players::forecast,
};

/// Below this share of rounds ending with someone out, players are warned.
pub const RARELY: f64 = 0.5;
/// The share that a cure aims for.
const ENOUGH: f64 = 0.8;

#[derive(Clone, Debug)]
pub struct Stall {
    sizes: Vec<usize>,
    /// At the best of those sizes.
    share: f64,
    pub cure: Option<Cure>,
}

#[derive(Clone, Debug)]
pub struct Cure {
    pub setting: &'static Setting,
    /// As it would be typed.
    pub value: String,
    in_words: String,
    /// At the worst of the sizes.
    share: f64,
}

fn share_gone_out(rules: &Rules, players: usize) -> f64 {
    forecast(&Arc::new(rules.clone()), players).rounds_gone_out
}

impl Stall {
    /// It plays some hundreds of rounds.
    pub fn of(rules: &Rules) -> Option<Stall> {
        let shares = rules
            .players
            .iter()
            .map(|&size| (size, share_gone_out(rules, size)));
        let (sizes, shares): (Vec<_>, Vec<_>) = shares.filter(|&(_, share)| share < RARELY).unzip();
        Some(Stall {
            share: shares.into_iter().reduce(f64::max)?,
            cure: cure(rules, &sizes),
            sizes,
        })
    }

    pub fn for_a_menu(&self) -> String {
        self.told(|cure| {
            format!(
                "**Fix it** changes **{}** to {}",
                cure.setting.label, cure.in_words
            )
        })
    }

    pub fn for_a_file(&self) -> String {
        self.told(|cure| format!("Try `{} = {}`", cure.setting.key, cure.value))
    }

    fn told(&self, advice: impl Fn(&Cure) -> String) -> String {
        let advice = match &self.cure {
            Some(cure) => format!(
                "{}, and then about {:.0}% do.",
                advice(cure),
                cure.share * 100.0
            ),
            None => "Ask for fewer books, or smaller ones.".into(),
        };
        format!(
            "With {} players, rounds will rarely end with someone out ({}about {:.0}% do). {advice}",
            listed(&self.sizes, "or"),
            if self.sizes.len() > 1 { "at best " } else { "" },
            self.share * 100.0
        )
    }
}

/// The mildest change of one setting that is enough, or else the best that lifts the warning.
fn cure(rules: &Rules, rare: &[usize]) -> Option<Cure> {
    let more_decks = [1, 2, 4, 8].map(|more| {
        let sizes = rules.decks.iter().zip(&rules.players);
        let decks = sizes.map(|(decks, size)| decks + more * usize::from(rare.contains(size)));
        let decks = Vec::from_iter(decks.map(|decks| decks.min(MAX_DECKS).to_string()));
        ("decks", decks.join(", "))
    });
    let others = [
        ("reshuffles", "3"),
        ("add_to_books", "yes"),
        ("wild_books", "0"),
        ("special_books_needed", "no"),
        ("dirty_books", "1"),
        ("clean_books", "1"),
    ];
    let mut best: Option<Cure> = None;
    for (key, value) in more_decks
        .into_iter()
        .chain(others.map(|(key, value)| (key, value.into())))
    {
        let (Ok(changed), Some(setting)) = (adjust(rules, &[(key, &value)]), Setting::named(key))
        else {
            continue;
        };
        let to_beat = best.as_ref().map_or(RARELY, |it| it.share);
        let worst = rare.iter().try_fold(1.0_f64, |worst, &size| {
            Some(worst.min(share_gone_out(&changed, size))).filter(|&worst| worst > to_beat)
        });
        if let Some(share) = worst {
            let in_words = setting.describe(&changed);
            best = Some(Cure {
                setting,
                value,
                in_words,
                share,
            });
            if share >= ENOUGH {
                break;
            }
        }
    }
    best
}
