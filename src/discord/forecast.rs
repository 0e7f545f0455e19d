//! How long a game will take, from a quick simulation whose results are kept.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use tokio::sync::OnceCell;

use crate::{engine::Rules, players};

const MOST_KEPT: usize = 512;
/// Below this share of rounds ending with someone out, a lobby warns.
const RARELY: f64 = 0.5;

type Words = Arc<OnceCell<String>>;

#[derive(Default)]
pub struct Forecasts(Mutex<HashMap<(Arc<Rules>, usize), Words>>);

impl Forecasts {
    /// A line or two on the game's length, with a warning where rounds rarely end with someone out.
    pub async fn describe(&self, rules: &Arc<Rules>, seats: usize) -> String {
        let words = {
            let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            if kept.len() > MOST_KEPT {
                kept.clear();
            }
            kept.entry((rules.clone(), seats)).or_default().clone()
        };
        let rules = rules.clone();
        let simulate = || async move {
            tokio::task::spawn_blocking(move || in_words(&rules, seats))
                .await
                .unwrap_or_default()
        };
        words.get_or_init(simulate).await.clone()
    }
}

fn in_words(rules: &Arc<Rules>, seats: usize) -> String {
    let forecast = players::forecast(rules, seats);
    let turns = (forecast.turns + 2) / 5 * 5;
    let mut words = format!(
        "With {seats} players a game takes about {} turns.",
        turns.max(5)
    );
    if forecast.rounds_gone_out < RARELY {
        words += &format!(
            "\n⚠️ Rounds will rarely end with someone out (about {:.0}% do): the stock runs dry first.",
            forecast.rounds_gone_out * 100.0
        );
    }
    words
}
