//! How long a game will take, from a quick simulation whose results are kept.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use tokio::sync::OnceCell;

use crate::{
    engine::Rules,
    players::{self, Forecast},
};

const MOST_KEPT: usize = 512;
/// Below this share of rounds ending with someone out, players are warned.
pub const RARELY: f64 = 0.5;

type Kept = Arc<OnceCell<Forecast>>;

#[derive(Default)]
pub struct Forecasts(Mutex<HashMap<(Arc<Rules>, usize), Kept>>);

impl Forecasts {
    pub async fn of(&self, rules: &Arc<Rules>, seats: usize) -> Forecast {
        let forecast = {
            let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            if kept.len() > MOST_KEPT {
                kept.clear();
            }
            kept.entry((rules.clone(), seats)).or_default().clone()
        };
        let rules = rules.clone();
        let simulate = || async {
            let simulating = tokio::task::spawn_blocking(move || players::forecast(&rules, seats));
            simulating.await.expect("a forecast has panicked")
        };
        *forecast.get_or_init(simulate).await
    }

    /// A line or two on the game's length, with a warning where rounds rarely end with someone out.
    pub async fn describe(&self, rules: &Arc<Rules>, seats: usize) -> String {
        let forecast = self.of(rules, seats).await;
        let turns = ((forecast.turns + 2) / 5 * 5).max(5);
        let mut words = format!("With {seats} players a game takes about {turns} turns.");
        if forecast.rounds_gone_out < RARELY {
            words += &format!(
                "\n⚠️ Rounds will rarely end with someone out (about {:.0}% do): the stock runs dry first.",
                forecast.rounds_gone_out * 100.0
            );
        }
        words
    }
}
