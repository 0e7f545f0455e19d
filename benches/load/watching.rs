//! Live tables at a person's pace and within Discord's own limit, with everyone watching.

use std::time::Duration;

use anyhow::{Result, ensure};
use futures::future::join_all;
use tokio::time::{Instant, sleep};

use crate::{
    Rig,
    live::{YOUNG, movers_panel},
    population::{Population, Waiting},
    presses::{drain, started},
    support::{
        bot::Bot,
        discord::{Discord, Message},
    },
    visit::Visit,
};

pub const TABLES: usize = 100;
/// Between taps, which makes a turn about 20 seconds.
const THOUGHT: Duration = Duration::from_secs(7);
const PATIENCE: Duration = Duration::from_secs(20);

/// Each is sorted, and timed from a tap. What never came took `PATIENCE`.
#[derive(Default)]
pub struct Run {
    pub answers: Vec<Duration>,
    pub notices: Vec<Duration>,
    /// Those of a new round, which come after everyone's score sheet.
    pub first_notices: Vec<Duration>,
    /// Until a waiting panel showed the turn.
    pub followed: Vec<Duration>,
    pub calls: usize,
}

pub async fn measure(rig: &Rig, population: &mut Population) -> Result<Run> {
    let waiting = population.waiting_turns();
    let tables = Vec::from_iter(waiting.filter(|it| it.move_count < YOUNG).take(TABLES));
    ensure!(tables.len() == TABLES, "too few games: raise LOAD_GAMES");
    let make_live = r#"UPDATE tables SET details = jsonb_set(details, '{deadline}', '"PT59M"') WHERE id = ANY ($1)"#;
    let ids = Vec::from_iter(tables.iter().map(|it| it.table.0));
    sqlx::query(make_live).bind(ids).execute(&rig.db).await?;
    let bot = Bot::new(&rig.discord, &rig.server.url()).with("HANDFOOT_CALLS_PER_SECOND", "50");
    let (mut bot, _) = started(bot).await?;
    let calls_before = rig.discord.counted_calls();
    let until = Instant::now() + Duration::from_secs(rig.settings.seconds.into());
    let staggered = (0..).zip(&tables).map(|(nth, table)| async move {
        sleep(THOUGHT * 3 * nth / TABLES as u32).await;
        play(&rig.discord, table, until).await
    });
    let mut all = Run::default();
    for run in join_all(staggered).await {
        let run = run?;
        all.answers.extend(run.answers);
        all.notices.extend(run.notices);
        all.first_notices.extend(run.first_notices);
        all.followed.extend(run.followed);
    }
    drain(rig).await?;
    all.calls = rig.discord.counted_calls() - calls_before;
    bot.terminate().await;
    rig.discord.assert_no_violations();
    for times in [
        &mut all.answers,
        &mut all.notices,
        &mut all.first_notices,
        &mut all.followed,
    ] {
        times.sort_unstable();
    }
    Ok(all)
}

/// The turn under way when the time is up is finished.
async fn play(discord: &Discord, table: &Waiting, until: Instant) -> Result<Run> {
    let mut run = Run::default();
    let mut visit = Visit::begin(table, &Message::default());
    loop {
        let mover = visit.person;
        let others = Vec::from_iter(table.panels.iter().filter(|it| it.person != mover));
        let newest = |channel| {
            discord
                .latest(channel, |_| true)
                .map(|it| (it.id, it.edits))
        };
        let before = Vec::from_iter(others.iter().map(|it| newest(it.channel)));
        let sheet = || {
            discord
                .latest(others[0].channel, |it| it.has_button("All rounds"))
                .map(|it| it.id)
        };
        let sheet_before = sheet();
        let tapped = Instant::now();
        let next = visit.press(discord).await?;
        run.answers.push(tapped.elapsed());
        visit = match next {
            Some(next) => next,
            None => {
                let changes = others.iter().zip(before).map(|(other, before)| async move {
                    let has_changed = || (newest(other.channel) != before).then_some(());
                    discord.watch(PATIENCE, has_changed).await;
                    (other.person, tapped.elapsed())
                });
                let noticed = async {
                    let found = discord
                        .watch(PATIENCE, || movers_panel(discord, table))
                        .await;
                    (found, tapped.elapsed())
                };
                let (changes, (found, noticed)) = tokio::join!(join_all(changes), noticed);
                if sheet() == sheet_before {
                    run.notices.push(noticed);
                } else {
                    run.first_notices.push(noticed);
                }
                let Some((person, panel, button)) = found else {
                    return Ok(run);
                };
                let watchers = changes.into_iter().filter(|(other, _)| *other != person);
                run.followed.extend(watchers.map(|(_, time)| time));
                if Instant::now() >= until {
                    return Ok(run);
                }
                Visit {
                    person,
                    panel,
                    button,
                }
            }
        };
        sleep(THOUGHT).await;
    }
}
