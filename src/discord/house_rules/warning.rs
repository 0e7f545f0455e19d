//! Rules under which rounds rarely end with someone out, and the change that would cure them.

use std::sync::Arc;

use crate::{
    discord::kit::{Forecasts, RARELY},
    engine::{
        Rules,
        rules::{MAX_DECKS, Setting},
        text::listed,
    },
    host::house_rules::adjust,
};

/// The share of rounds that a cure aims to end with someone out.
const ENOUGH: f64 = 0.8;

pub struct Warning {
    pub text: String,
    /// A setting's key, and its new value.
    pub cure: Option<(&'static str, String)>,
}

pub async fn warning(forecasts: &Forecasts, rules: &Rules) -> Option<Warning> {
    let all = Arc::new(rules.clone());
    let mut rare = Vec::new();
    let mut best = 0.0_f64;
    // One size at a time, so that a draft never takes more than one core from the games.
    for &size in &rules.players {
        let share = forecasts.of(&all, size).await.rounds_gone_out;
        if share < RARELY {
            rare.push(size);
            best = best.max(share);
        }
    }
    if rare.is_empty() {
        return None;
    }
    let cure = cure(forecasts, rules, &rare).await;
    let advice = match &cure {
        Some((key, value)) => {
            let label = Setting::named(key).map_or(*key, |setting| setting.label);
            format!("**Fix it** sets {label} to {value}.")
        }
        None => "Ask for fewer books, or smaller ones.".into(),
    };
    let text = format!(
        "⚠️ With {} players, rounds will rarely end with someone out ({}about {:.0}% do). {advice}",
        listed(&rare, "or"),
        if rare.len() > 1 { "at best " } else { "" },
        best * 100.0
    );
    Some(Warning { text, cure })
}

/// The mildest change of one setting that is enough, or else the best that lifts the warning.
async fn cure(
    forecasts: &Forecasts,
    rules: &Rules,
    rare: &[usize],
) -> Option<(&'static str, String)> {
    let more_decks = [1, 2, 4, 8].map(|more| {
        let sizes = rules.decks.iter().zip(&rules.players);
        let decks = sizes.map(|(decks, size)| decks + more * usize::from(rare.contains(size)));
        let decks = Vec::from_iter(decks.map(|decks| decks.min(MAX_DECKS).to_string()));
        ("decks", decks.join(", "))
    });
    let others = [
        ("reshuffles", "3"),
        ("wild_books", "0"),
        ("dirty_books", "1"),
        ("clean_books", "1"),
    ];
    let changes = more_decks
        .into_iter()
        .chain(others.map(|(key, value)| (key, value.into())));
    let mut best = None;
    let mut most = RARELY;
    for (key, value) in changes {
        let Ok(changed) = adjust(rules, key, &value) else {
            continue;
        };
        let changed = Arc::new(changed);
        let mut worst = 1.0_f64;
        for &size in rare {
            worst = worst.min(forecasts.of(&changed, size).await.rounds_gone_out);
            if worst <= most {
                break;
            }
        }
        if worst > most {
            (best, most) = (Some((key, value)), worst);
        }
        if most >= ENOUGH {
            break;
        }
    }
    best
}
