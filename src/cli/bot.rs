//! `handfoot run`.

use std::time::Duration;

use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::{
    Stop,
    files::rules_in,
    setup::{Database, Environment, logging},
};
use crate::{
    discord::{
        self,
        client::{Access, DiscordClient},
    },
    host::{Clock, Rng, Service},
    store::Store,
};

/// Short enough that someone who presses while the database is down is told so in Discord's three seconds.
const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);

const NO_TOKEN: &str = "\
DISCORD_TOKEN is not set. To get a token:
  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Put the line DISCORD_TOKEN=your-token in a file named .env in this folder.
To try the game now, with no token: handfoot play";

pub async fn connect(environment: &Environment) -> Result<DiscordClient, Stop> {
    let access = Access {
        token: environment.token.clone().ok_or(Stop::usage(NO_TOKEN))?,
        api_url: environment.api_url.clone(),
        shards: environment.shards,
    };
    DiscordClient::connect(access).await.map_err(Stop::usage)
}

pub async fn run(environment: &Environment) -> Result<(), Stop> {
    logging::start(environment.log.as_deref());
    let stop = stop_on_signal().map_err(Stop::usage)?;
    let connecting = stop.run_until_cancelled(connect(environment));
    let Some(client) = connecting.await.transpose()? else {
        return Ok(());
    };
    if let Some(calls) = environment.calls_per_second {
        client.set_calls_per_second(calls);
    }
    if let Some(calls) = environment.calls_per_channel {
        client.set_calls_per_channel(calls);
    }
    if let Some(dms) = environment.dms_per_minute {
        client.set_dms_per_minute(dms);
    }
    let monitor = match environment.http {
        Some(address) => Some(TcpListener::bind(address).await.map_err(|error| {
            Stop::Usage(format!(
                "HANDFOOT_HTTP: cannot listen on {address}: {error}."
            ))
        })?),
        None => None,
    };
    let serve = async |options| {
        let store = Store::open(options, DATABASE_TIMEOUT).await;
        let store =
            store.map_err(|error| Stop::Usage(format!("Cannot use the database: {error}.")))?;
        let (rule_files, problems) = rules_in(&environment.rules_dir);
        problems
            .iter()
            .for_each(|problem| tracing::warn!("a rules file is not offered: {problem}"));
        tracing::info!("to add the bot to a server, open {}", client.invite_url());
        let rng = environment.test_seed.map_or(Rng::SYSTEM, Rng::seeded);
        let service = Service::new(store.clone(), Clock::SYSTEM, rng);
        let served = discord::serve(
            service,
            client,
            rule_files,
            environment.double_tap,
            monitor,
            stop,
        )
        .await;
        store.close().await;
        served.map_err(Stop::usage)
    };
    Database::with(environment, serve).await?
}

/// Cancelled by Ctrl-C or SIGTERM.
fn stop_on_signal() -> std::io::Result<CancellationToken> {
    #[cfg(unix)]
    let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    let stop = CancellationToken::new();
    let cancel = stop.clone().drop_guard();
    tokio::spawn(async move {
        tokio::select! {
            _ = tokio::signal::ctrl_c() => {}
            _ = terminate.recv() => {}
        }
        tracing::info!("stopping once the work under way is done");
        drop(cancel);
    });
    Ok(stop)
}
