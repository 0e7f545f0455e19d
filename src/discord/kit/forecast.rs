//! How long a game will take, from a quick simulation whose results are kept.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, PoisonError},
};

use futures::future::join_all;
use jiff::SignedDuration;
use tokio::sync::OnceCell;

use crate::{
    engine::{Rules, text::count},
    host::{
        Table,
        house_rules::{RARELY, Stall},
    },
    ids::PersonId,
    players::{self, Forecast},
};

const MOST_KEPT: usize = 512;

/// How long a turn waits for someone who looks at Discord four times a day.
const USUAL_SECONDS: f64 = 6.0 * 3600.0;
const USUAL_WORDS: &str = "if everyone looks in four times a day";

/// A table that allows no longer for a turn is being played at one sitting.
const SITTING: SignedDuration = SignedDuration::from_mins(5);
const SITTING_SECONDS: f64 = 20.0;

type RulesAndSize = (Arc<Rules>, usize);

/// Each is worked out when it is first wanted.
#[derive(Default)]
struct Kept {
    forecast: OnceCell<Forecast>,
    stopping_share: OnceCell<f64>,
    /// Kept with the smallest size.
    stall: OnceCell<Option<Stall>>,
}

/// How long a table's turns wait.
pub struct Pace {
    /// The mean over all the seats, where a computer's takes no time.
    seconds: f64,
    /// What that rests on.
    words: String,
    is_one_sitting: bool,
}

impl Pace {
    /// For a lobby that will have `size` seats. `known` are some of its people's own paces.
    pub fn at(table: &Table, size: usize, known: &[(PersonId, f64)]) -> Pace {
        let computers = table.seats().chairs().len() - table.seats().people().count();
        Pace::new(table.allowance(), size - computers, size, known)
    }

    pub fn new(
        allowance: Option<SignedDuration>,
        people: usize,
        size: usize,
        known: &[(PersonId, f64)],
    ) -> Pace {
        if let Some(allowance) = allowance.filter(|&it| it <= SITTING) {
            let usual = SITTING_SECONDS.min(allowance.as_secs_f64() / 2.0);
            return Pace {
                seconds: usual * people as f64 / size as f64,
                words: format!("at {usual:.0} seconds a turn"),
                is_one_sitting: true,
            };
        }
        let allowance = allowance.map_or(f64::MAX, |it| it.as_secs_f64());
        let usual = USUAL_SECONDS.min(allowance / 2.0);
        let own: f64 = known.iter().map(|(_, pace)| pace.min(allowance)).sum();
        let words = match known.len() {
            0 if usual == USUAL_SECONDS => USUAL_WORDS.into(),
            0 => "if turns take half their time".into(),
            all if all == people => "at your own pace".into(),
            some => format!("going by the pace of {some} of you"),
        };
        let seconds = (own + usual * (people - known.len()) as f64) / size as f64;
        Pace {
            seconds,
            words,
            is_one_sitting: false,
        }
    }
}

/// `37 days`, `5 hours`, `40 minutes`.
fn roughly(seconds: f64) -> String {
    let units = [(86_400.0, "day"), (3600.0, "hour")];
    let unit = units.into_iter().find(|(size, _)| seconds >= 2.0 * size);
    let (size, name) = unit.unwrap_or((60.0, "minute"));
    count((seconds / size).round().max(1.0) as usize, name)
}

/// The value that `simulate` gives, which is run once and off the async threads.
async fn once<T: Clone + Send + 'static>(
    cell: &OnceCell<T>,
    simulate: impl FnOnce() -> T + Send + 'static,
) -> T {
    let simulating = || async {
        tokio::task::spawn_blocking(simulate)
            .await
            .expect("a forecast has panicked")
    };
    cell.get_or_init(simulating).await.clone()
}

#[derive(Default)]
pub struct Forecasts(Mutex<HashMap<RulesAndSize, Arc<Kept>>>);

impl Forecasts {
    fn kept(&self, rules: &Arc<Rules>, seats: usize) -> Arc<Kept> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if kept.len() > MOST_KEPT {
            kept.clear();
        }
        kept.entry((rules.clone(), seats)).or_default().clone()
    }

    pub async fn of(&self, rules: &Arc<Rules>, seats: usize) -> Forecast {
        let kept = self.kept(rules, seats);
        let rules = rules.clone();
        once(&kept.forecast, move || players::forecast(&rules, seats)).await
    }

    pub async fn stall(&self, rules: &Rules) -> Option<Stall> {
        let rules = Arc::new(rules.clone());
        let kept = self.kept(&rules, rules.players[0]);
        once(&kept.stall, move || Stall::of(&rules)).await
    }

    /// The share of turns that wait for someone on autopilot.
    async fn stopping_share(&self, rules: &Arc<Rules>, seats: usize) -> f64 {
        let kept = self.kept(rules, seats);
        let rules = rules.clone();
        once(&kept.stopping_share, move || {
            players::stopping_share(&rules, seats)
        })
        .await
    }

    /// `about 12 days`, for a lobby.
    pub async fn in_brief(&self, table: &Table, seats: usize, pace: &Pace) -> String {
        let mut seconds = self.of(table.rules(), seats).await.turns as f64 * pace.seconds;
        if table.is_fast() {
            seconds *= self.stopping_share(table.rules(), seats).await;
        }
        if pace.is_one_sitting {
            format!("about {} minutes", (seconds / 300.0).round().max(1.0) * 5.0)
        } else {
            format!("about {}", roughly(seconds))
        }
    }

    /// `about 37 days, or 12 days on autopilot`, and a warning where rounds rarely end with someone out.
    async fn length(&self, rules: &Arc<Rules>, seats: usize, seconds: f64) -> (String, String) {
        let forecast = self.of(rules, seats).await;
        let share = self.stopping_share(rules, seats).await;
        let whole = forecast.turns as f64 * seconds;
        let length = format!(
            "about {}, or {} on autopilot",
            roughly(whole),
            roughly(whole * share)
        );
        let warning = (forecast.rounds_gone_out < RARELY).then(|| {
            format!(
                "\n⚠️ Rounds will rarely end with someone out (about {:.0}% do): the stock runs dry first.",
                forecast.rounds_gone_out * 100.0
            )
        });
        (length, warning.unwrap_or_default())
    }

    pub async fn describe(&self, rules: &Arc<Rules>, seats: usize, pace: &Pace) -> String {
        let (length, warning) = self.length(rules, seats, pace.seconds).await;
        format!(
            "With {seats} players a game takes {length}, {}.{warning}",
            pace.words
        )
    }

    /// A line for each size of table. `pace` is the reader's own, if that is known.
    pub async fn describe_sizes(&self, rules: &Arc<Rules>, pace: Option<f64>) -> String {
        let line = async |&seats: &usize| {
            let (length, warning) = self
                .length(rules, seats, pace.unwrap_or(USUAL_SECONDS))
                .await;
            format!("\n- {seats} players: {length}{warning}")
        };
        let lines = join_all(Vec::from_iter(rules.players.iter().map(line))).await;
        let words = pace.map_or(USUAL_WORDS, |_| "if everyone plays at your pace");
        format!("A game's length, {words}:{}", lines.concat())
    }
}
