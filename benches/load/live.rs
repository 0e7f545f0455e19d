//! Live tables on a connection that is not instant: a slow uplink, or a fast one to a slow Discord.

use std::time::Duration;

use anyhow::{Result, ensure};
use futures::future::join_all;
use tokio::time::{Instant, sleep};

use crate::{
    Rig,
    population::{Population, Waiting},
    presses::{THOUGHT, count_moves, drain, start_bot},
    support::discord::{Answer, Discord, Message},
    visit::{Visit, suggestion},
};

pub const BITS_A_SECOND: u64 = 1_000_000;
/// These play faster than that uplink can carry their pictures.
pub const TABLES: usize = 10;
/// The median of what Discord itself takes over a call.
pub const DELAY: Duration = Duration::from_millis(800);
/// A game lasts over 400 moves, so one that is this young will not end during the run.
pub const YOUNG: i32 = 250;
/// How long the last pictures may take, once the taps have stopped.
const CATCHING_UP: Duration = Duration::from_secs(30);

pub struct Run {
    pub tables: usize,
    /// Taps whose panel was shown without its picture, so that its buttons moved.
    pub without_picture: usize,
    /// From each tap to its acknowledgement, shortest first.
    pub waits: Vec<Duration>,
    /// Taps with no acknowledgement within Discord's three seconds.
    pub missed: usize,
    pub turns: i64,
    pub uploaded: usize,
    /// The tables whose next player has a panel with its picture at the end.
    pub caught_up: usize,
}

pub async fn with_delay(rig: &Rig, population: &mut Population, tables: usize) -> Result<Run> {
    let slow_down = |discord: &Discord| discord.set_delay(DELAY);
    let run = measure(
        rig,
        population,
        tables,
        rig.settings.delayed_seconds,
        slow_down,
    )
    .await;
    rig.discord.stop_failing();
    run
}

/// The uplink stays slow afterwards.
pub async fn on_slow_link(rig: &Rig, population: &mut Population) -> Result<Run> {
    let slow_down = |discord: &Discord| discord.set_uplink(BITS_A_SECOND);
    measure(
        rig,
        population,
        TABLES,
        rig.settings.seconds.div_ceil(2),
        slow_down,
    )
    .await
}

async fn measure(
    rig: &Rig,
    population: &mut Population,
    count: usize,
    seconds: u32,
    slow_down: impl FnOnce(&Discord),
) -> Result<Run> {
    let young = population.waiting_turns();
    let tables = Vec::from_iter(young.filter(|turn| turn.move_count < YOUNG).take(count));
    ensure!(tables.len() == count, "too few games: raise LOAD_GAMES");
    let (discord, (mut bot, _)) = (&rig.discord, start_bot(rig).await?);
    slow_down(discord);
    let before = discord.uploaded_bytes();
    let until = Instant::now() + Duration::from_secs(seconds.into());
    let taps = join_all(tables.iter().map(|table| play(discord, table, until))).await;
    drain(rig).await?;
    let has_picture = |table: &&Waiting| {
        let panel = movers_panel(discord, table);
        panel.is_some_and(|(_, panel, _)| panel.files.len() == 1)
    };
    let caught_up = || tables.iter().filter(has_picture).count();
    let all_caught_up = || (caught_up() == count).then_some(());
    discord.watch(CATCHING_UP, all_caught_up).await;
    let caught_up = caught_up();
    bot.terminate().await;

    let taps = taps.concat();
    let mut waits = Vec::from_iter(taps.iter().flatten().map(|it| it.first_answer));
    waits.sort_unstable();
    let missed = taps.len() - waits.len();
    // A late answer is a violation too, and is reported with the targets.
    if missed == 0 {
        discord.assert_no_violations();
    }
    let lacks_picture = |it: &Message| it.files.is_empty() && !it.has_button("Next");
    let has_no_picture = |it: &&Answer| it.message.as_ref().is_none_or(lacks_picture);
    Ok(Run {
        tables: count,
        without_picture: taps.iter().flatten().filter(has_no_picture).count(),
        waits,
        missed,
        turns: count_moves(rig, &tables).await?.1,
        uploaded: discord.uploaded_bytes() - before,
        caught_up,
    })
}

/// Whoever is to move taps the suggestion a second after it shows, with or without its picture.
async fn play(discord: &Discord, table: &Waiting, until: Instant) -> Vec<Option<Answer>> {
    let mut answers = Vec::new();
    let mut next = Some(Visit::begin(table, &Message::default()));
    while let Some(visit) = next {
        let answer = visit.tap(discord).attempt().await.ok();
        answers.push(answer.clone());
        // Someone who is told that a tap failed tries it again.
        let is_new = |button: &String| answer.is_none() || *button != visit.button;
        let shown = || movers_panel(discord, table).filter(|(.., button)| is_new(button));
        let patience = until.saturating_duration_since(Instant::now());
        let shown = discord.watch(patience, shown).await;
        sleep(THOUGHT).await;
        next = shown
            .filter(|_| Instant::now() < until)
            .map(|(person, panel, button)| Visit {
                person,
                panel: discord.message(panel.id).unwrap_or(panel),
                button,
            });
    }
    answers
}

/// The person whose newest panel suggests a move, that panel, and the button.
pub fn movers_panel(discord: &Discord, table: &Waiting) -> Option<(u64, Message, String)> {
    let suggesting = table.panels.iter().filter_map(|placed| {
        let panel = discord.latest(placed.channel, |message| !message.rows.is_empty())?;
        suggestion(&panel).map(|button| (placed.person, panel, button))
    });
    // The last player's panel can lag behind the next one's call.
    suggesting.max_by_key(|(_, panel, _)| panel.id)
}
