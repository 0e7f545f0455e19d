//! What the bot and its private Postgres use while one table waits for a player.
//!
//! It reads /proc, so it runs on Linux, and fails if a target is missed. It measures for ten
//! minutes, or for `IDLE_SECONDS`. Postgres's hourly checkpoint is measured apart, and added.

#[allow(dead_code)]
#[path = "../tests/support"]
mod support {
    pub mod bot;
    pub mod discord;
    pub mod postgres;
}
#[allow(dead_code)]
#[path = "load/usage.rs"]
mod usage;

use std::{process::ExitCode, time::Duration};

use anyhow::{Context, Result};
use handfoot::store::private::PrivatePostgres;
use sqlx::{Connection, PgConnection};
use tokio::time::sleep;

use support::{bot::Bot, discord::Discord, postgres::Scratch};
use usage::Process;

/// Autovacuum takes three minutes over a new cluster's databases, which is no part of a usual day.
const SETTLING: Duration = Duration::from_secs(200);
const MOST_MEGABYTES_A_DAY: f64 = 200.0;
const MOST_PERCENT_OF_A_CORE: f64 = 0.15;

#[tokio::main]
async fn main() -> Result<ExitCode> {
    let seconds = std::env::var("IDLE_SECONDS").map_or(Ok(600), |text| text.parse())?;
    let (discord, folder) = (Discord::start(), Scratch::new());
    let server = discord.add_server();
    let (channel, north) = (
        discord.add_channel(server),
        discord.add_member(server, "North"),
    );
    let bot = Bot::new(&discord, "").with("HANDFOOT_BACKUPS", "on");
    let mut bot = bot.with("HANDFOOT_DATA_DIR", folder.path());
    bot.start(&discord).await;
    let command = |path| discord.command(north, channel, path);
    command("table create").with("rules", "quick").await;
    command("table computer").await;
    command("table start").with_user("first", north).await;
    (discord.wait_for_message(discord.dm(north), |dm| dm.has_button("★"))).await;
    let shared = PrivatePostgres::start(folder.path()).await?;
    let mut db = PgConnection::connect_with(&shared.options()).await?;
    sqlx::raw_sql("VACUUM ANALYZE").execute(&mut db).await?;
    sleep(SETTLING).await;
    sqlx::raw_sql("CHECKPOINT").execute(&mut db).await?;

    let postgres = Process(shared.pid().context("no pid")?.cast_unsigned());
    let used = || {
        let (bot, family) = (Process(bot.pid()), postgres.family()?);
        let written: Result<f64> = family.iter().chain([&bot]).map(|it| it.written()).sum();
        anyhow::Ok((bot.cpu()?, postgres.family_cpu()?, written?))
    };
    let before = used()?;
    sleep(Duration::from_secs(seconds)).await;
    let after = used()?;
    sqlx::raw_sql("CHECKPOINT").execute(&mut db).await?;
    let checkpoints = (used()?.2 - after.2) / 1e6 * 24.0;
    bot.terminate().await;

    let percent = |cpu: Duration| 100.0 * cpu.as_secs_f64() / seconds as f64;
    let (ours, theirs) = (percent(after.0 - before.0), percent(after.1 - before.1));
    let megabytes = (after.2 - before.2) / 1e6 * 86_400.0 / seconds as f64 + checkpoints;
    println!("One table waiting, over {seconds} seconds.");
    println!(
        "  written: {megabytes:.0} MB a day (target: {MOST_MEGABYTES_A_DAY}), {checkpoints:.0} by checkpoints"
    );
    println!(
        "  CPU: {:.3}% of a core (target: {MOST_PERCENT_OF_A_CORE}), the bot {ours:.3} and Postgres {theirs:.3}",
        ours + theirs
    );
    anyhow::ensure!(megabytes > 0.0, "this file system does not count writes");
    let is_met = megabytes <= MOST_MEGABYTES_A_DAY && ours + theirs <= MOST_PERCENT_OF_A_CORE;
    Ok(ExitCode::from(u8::from(!is_met)))
}
