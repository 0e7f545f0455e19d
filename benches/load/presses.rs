//! Presses at a fixed rate, through the real program, with delivery running unthrottled.

use std::{collections::VecDeque, time::Duration};

use anyhow::{Context, Result, bail, ensure};
use tokio::{
    task::JoinSet,
    time::{Instant, sleep, sleep_until},
};

use crate::{
    Rig, computers,
    population::{Population, Waiting},
    runaways,
    support::{
        bot::Bot,
        discord::{Call, Message},
    },
    usage::Process,
    visit::Visit,
};

/// The least time between an answer and that person's next press.
pub const THOUGHT: Duration = Duration::from_secs(1);
/// Just after a start the bot reads every server's description, opens its connections and does
/// its hourly clearing. That is no part of a usual minute, so these presses are reported apart.
pub const STARTING: u32 = 2;
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Run {
    pub games: usize,
    pub ready_after: Duration,
    /// From when each press was due to its answer, shortest first.
    pub waits: Vec<Duration>,
    /// The same, for the first `STARTING` seconds.
    pub first_waits: Vec<Duration>,
    /// The bot's peak, in bytes.
    pub memory: f64,
    pub moves: i64,
    /// Those that ended in a discard, which is all but a few.
    pub turns: i64,
    /// Those that count against Discord's limit: all of them, the sends and the edits.
    pub calls: [usize; 3],
    /// The bodies of all requests, in bytes.
    pub uploaded: usize,
    /// The bot's, Postgres's, and that of the stand-in with the people pressing.
    pub cpu: [Duration; 3],
}

/// Also says how long it took to be ready.
pub async fn start_bot(rig: &Rig) -> Result<(Bot, Duration)> {
    started(Bot::new(&rig.discord, &rig.server.url())).await
}

pub async fn started(mut bot: Bot) -> Result<(Bot, Duration)> {
    let began = Instant::now();
    bot.spawn();
    while !bot.log().contains("is ready") {
        ensure!(began.elapsed() < PATIENCE, "no start:\n{}", bot.log());
        sleep(Duration::from_millis(2)).await;
    }
    Ok((bot, began.elapsed()))
}

/// Starts a bot of its own, and times every press from the very first.
pub async fn measure(rig: &Rig, population: &mut Population, with_runaways: bool) -> Result<Run> {
    let (mut bot, ready_after) = start_bot(rig).await?;
    let (process, discord) = (Process(bot.pid()), &rig.discord);
    let cpu = || {
        anyhow::Ok([
            process.cpu()?,
            rig.postgres.family_cpu()?,
            Process::this().cpu()?,
        ])
    };
    let calls = || {
        [
            discord.counted_calls(),
            discord.calls(Call::Send),
            discord.calls(Call::Edit),
        ]
    };
    let (cpu_before, calls_before) = (cpu()?, calls());
    let uploaded_before = discord.uploaded_bytes();
    let until = Instant::now() + Duration::from_secs((STARTING + rig.settings.seconds).into());
    let meanwhile = async {
        if with_runaways {
            let turns = runaways::play(rig, until).await?;
            println!("Meanwhile, runaway tables played {turns} turns.");
        } else if let Some(level) = rig.settings.computers {
            let turns = computers::play(rig, level, until).await?;
            println!("Meanwhile, {level} computers played about {turns} turns.");
        }
        Ok(())
    };
    let (([mut first_waits, mut waits], visited), ()) =
        tokio::try_join!(press(rig, population.waiting_turns()), meanwhile)?;
    drain(rig).await?;
    let (cpu, calls, memory) = (cpu()?, calls(), process.peak_memory()?);

    bot.terminate().await;
    discord.assert_no_violations();
    let log = bot.log();
    // A slow statement shows in the times.
    let is_complaint = |line: &str| {
        (line.contains("WARN") || line.contains("ERROR")) && !line.contains("slow statement")
    };
    ensure!(!log.lines().any(is_complaint), "the bot complained:\n{log}");
    let (moves, turns) = count_moves(rig, &visited).await?;
    first_waits.sort_unstable();
    waits.sort_unstable();
    Ok(Run {
        games: population.games.len(),
        ready_after,
        waits,
        first_waits,
        memory,
        moves,
        turns,
        uploaded: discord.uploaded_bytes() - uploaded_before,
        calls: [0, 1, 2].map(|kind| calls[kind] - calls_before[kind]),
        cpu: [0, 1, 2].map(|whose| cpu[whose].saturating_sub(cpu_before[whose])),
    })
}

/// Each press goes out when it is due, however late the earlier answers are: it is the next of
/// someone who has had time to think, or else the first at another table. When the time is up,
/// the turns under way are finished, so that the calls counted are those of whole turns.
async fn press(
    rig: &Rig,
    mut waiting: impl Iterator<Item = Waiting>,
) -> Result<([Vec<Duration>; 2], Vec<Waiting>)> {
    let (began, gap) = (Instant::now(), Duration::from_secs(1) / rig.settings.rate);
    let mut under_way: JoinSet<Result<(Instant, Instant, Option<Visit>)>> = JoinSet::new();
    let mut thinking: VecDeque<(Instant, Visit)> = VecDeque::new();
    let (mut waits, mut visited, mut lookalike) =
        ([vec![], vec![]], Vec::new(), Message::default());
    for number in 0.. {
        let due = began + gap * number;
        sleep_until(due).await;
        while let Some(outcome) = under_way.try_join_next() {
            let (due, answered, visit) = outcome??;
            let has_started = (due - began).as_secs() >= STARTING.into();
            waits[usize::from(has_started)].push(answered - due);
            if rig
                .settings
                .trace
                .is_some_and(|least| answered - due >= least)
            {
                let (now, wait) = (jiff::Timestamp::now(), answered - due);
                eprintln!(
                    "{:.3} press {} took {wait:.1?}",
                    now - due.elapsed(),
                    (due - began).div_duration_f64(gap)
                );
            }
            if let Some(visit) = visit {
                lookalike.clone_from(&visit.panel);
                thinking.push_back((answered + THOUGHT, visit));
            }
        }
        let visit = match thinking.pop_front_if(|(ready, _)| *ready <= due) {
            Some((_, visit)) => visit,
            None if number < rig.settings.rate * (STARTING + rig.settings.seconds) => {
                let turn = waiting.next().context("too few games: raise LOAD_GAMES")?;
                let visit = Visit::begin(&turn, &lookalike);
                visited.push(turn);
                visit
            }
            None if thinking.is_empty() && under_way.is_empty() => break,
            None => continue,
        };
        let discord = rig.discord.clone();
        under_way.spawn(async move {
            let next = visit.press(&discord).await?;
            Ok((due, Instant::now(), next))
        });
    }
    Ok((waits, visited))
}

/// Waits until every message is up to date.
pub async fn drain(rig: &Rig) -> Result<()> {
    let began = Instant::now();
    while began.elapsed() < PATIENCE {
        let is_owing = sqlx::query_scalar(
            "SELECT EXISTS (SELECT FROM messages WHERE due_at IS NOT NULL AND delivery = 'post_and_notify')
                 OR EXISTS (SELECT FROM messages WHERE due_at IS NOT NULL AND delivery <> 'post_and_notify')",
        );
        if is_owing.fetch_one(&rig.db).await? {
            sleep(Duration::from_millis(200)).await
        } else {
            return Ok(());
        }
    }
    bail!("messages are still due {PATIENCE:?} after the last press")
}

/// The moves, and the discards among them, that the logs have gained.
pub async fn count_moves(rig: &Rig, visited: &[Waiting]) -> Result<(i64, i64)> {
    let counts = sqlx::query_as(
        r#"SELECT count(*) FILTER (WHERE entry LIKE '{"move"%'),
                  count(*) FILTER (WHERE entry LIKE '%"discard"%')
           FROM unnest($1::bigint[], $2::integer[]) AS visited (id, seeded),
                LATERAL (SELECT entry FROM moves WHERE table_id = id AND number >= seeded ORDER BY number) AS new"#,
    )
    .bind(Vec::from_iter(visited.iter().map(|turn| turn.table.0)))
    .bind(Vec::from_iter(visited.iter().map(|turn| turn.move_count)));
    Ok(counts.fetch_one(&rig.db).await?)
}
