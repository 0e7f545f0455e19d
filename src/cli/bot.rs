//! `handfoot run`.

use std::time::Duration;

use sqlx::postgres::PgConnectOptions;
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::{
    Stop,
    alerts::{Alerts, Trouble},
    backups::open_store,
    files::rules_in,
    setup::{Database, Environment},
    upkeep,
};
use crate::{
    discord::{
        self,
        client::{Access, ClientError, DiscordClient},
    },
    host::{Clock, Rng, Service},
};

/// Short enough that someone who presses while the database is down is told so in Discord's three seconds.
const DATABASE_TIMEOUT: Duration = Duration::from_secs(2);

const BETWEEN_CONNECTS: Duration = Duration::from_secs(5);

pub const NO_TOKEN: &str = "\
DISCORD_TOKEN is not set. To get a token:
  1. Open https://discord.com/developers/applications and press New Application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Run `handfoot setup` and paste it, or set DISCORD_TOKEN.
To try the game now, with no token: handfoot play";

pub fn access(environment: &Environment, token: String) -> Access {
    Access {
        token,
        api_url: environment.api_url.clone(),
        shards: environment.shards,
    }
}

pub async fn connect(environment: &Environment) -> Result<DiscordClient, Stop> {
    connect_when_online(environment, false).await
}

/// At boot the network may come long after the service has started.
async fn connect_when_online(
    environment: &Environment,
    waits: bool,
) -> Result<DiscordClient, Stop> {
    let token = environment.token.clone().ok_or(Stop::usage(NO_TOKEN))?;
    let mut has_said = false;
    loop {
        match DiscordClient::connect(access(environment, token.clone())).await {
            Err(
                ClientError::Unreachable { cause } | ClientError::ProxyUnreachable { cause, .. },
            ) if waits => {
                if !std::mem::replace(&mut has_said, true) {
                    tracing::warn!("waiting for the network: {cause}");
                }
                tokio::time::sleep(BETWEEN_CONNECTS).await;
            }
            connected => return connected.map_err(Stop::usage),
        }
    }
}

/// Runs until `stop`. Nobody is watching a service, so it waits for the network.
pub async fn run(
    environment: &Environment,
    stop: CancellationToken,
    is_service: bool,
) -> Result<(), Stop> {
    let mut alerts = Alerts::load(&environment.data_dir);
    let connecting = stop.run_until_cancelled(connect_when_online(environment, is_service));
    let (client, outcome) = match connecting.await {
        None => return Ok(()),
        Some(Ok(client)) => (
            Some(client.clone()),
            serve(environment, client, &mut alerts, stop).await,
        ),
        Some(Err(error)) => (None, Err(error)),
    };
    if let Err(error) = &outcome
        && environment.token.is_some()
    {
        alerts.set(Trouble::Stopped, Some(format!("It has stopped. {error}")));
        match client {
            Some(client) => alerts.tell(&client, false).await,
            None => alerts.save(),
        }
    }
    outcome
}

async fn serve(
    environment: &Environment,
    client: DiscordClient,
    alerts: &mut Alerts,
    stop: CancellationToken,
) -> Result<(), Stop> {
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
    let serve = async |options: PgConnectOptions| {
        let store = open_store(environment, options.clone(), DATABASE_TIMEOUT).await?;
        let (rule_files, problems) = rules_in(&environment.rules_dir);
        problems
            .iter()
            .for_each(|problem| tracing::warn!("a rules file is not offered: {problem}"));
        tracing::info!("to add the bot to a server, open {}", client.invite_url());
        let rng = environment.test_seed.map_or(Rng::SYSTEM, Rng::seeded);
        let service = Service::new(store.clone(), Clock::SYSTEM, rng);
        let served = discord::serve(
            service,
            client.clone(),
            rule_files,
            environment.double_tap,
            monitor,
            stop,
        );
        let served = tokio::select! {
            served = served => served,
            never = upkeep::run(environment, &options, &client, alerts) => match never {},
        };
        store.close().await;
        served.map_err(Stop::usage)
    };
    Database::with(environment, serve).await?
}

/// Cancelled by Ctrl-C or SIGTERM.
pub fn stop_on_signal() -> std::io::Result<CancellationToken> {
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
