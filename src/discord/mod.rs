//! Commands, buttons, messages and their delivery.

mod care;
pub mod client;
mod compose;
mod daily;
mod delivery;
mod framework;
mod heartbeat;
pub mod history;
pub mod home;
mod house_rules;
pub mod kit;
mod lobby;
mod monitor;
mod pad;
pub mod play;
mod privacy;
mod proposal;
mod router;
mod settings;
mod stats;
mod tournament;
mod trial;
mod workers;

use std::{sync::Arc, time::Duration};

use tokio::net::TcpListener;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub use router::definitions as command_definitions;
pub(crate) use trial::try_messages;

use self::{
    client::{ClientError, DiscordClient, ResponseErrorKind},
    kit::{Bot, Guard, Message},
};
use crate::{engine::rules::RulesFile, host::Service, ids::ChannelId};

/// How long work under way may take to finish once the bot is told to stop.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(15);

/// Posts plain words, once however often it is tried with this `nonce`.
pub(crate) async fn tell(
    client: &DiscordClient,
    channel: ChannelId,
    text: &str,
    nonce: String,
) -> Result<(), ResponseErrorKind> {
    let post = Message::text(text).to_post(nonce, true);
    client.send(channel, post).await.map(drop)
}

/// Runs the bot until `stop`, and then finishes what is under way.
pub(crate) async fn serve(
    service: Service,
    client: DiscordClient,
    rule_files: Vec<(String, RulesFile)>,
    double_tap: Duration,
    monitor: Option<TcpListener>,
    stop: CancellationToken,
) -> Result<(), ClientError> {
    let registering = client.register(command_definitions());
    match stop.run_until_cancelled(registering).await.transpose()? {
        None => return Ok(()),
        Some(true) => tracing::info!("the slash commands have been registered"),
        Some(false) => {}
    }
    let bot = Arc::new(Bot {
        service,
        client,
        rule_files,
        forecasts: Default::default(),
        guard: Guard::new(double_tap),
        metrics: Default::default(),
        activity: Default::default(),
        watchers: Default::default(),
    });
    // Workers outlast the gateway, so that the last presses' messages still go out.
    let tasks = TaskTracker::new();
    let stop_work = CancellationToken::new();
    workers::start(&bot, &tasks, &stop_work);
    if let Some(listener) = monitor {
        tasks.spawn(monitor::serve(bot.clone(), listener, stop_work.clone()));
    }
    let outcome = bot.client.run(framework::build(bot.clone()), stop).await;
    stop_work.cancel();
    tasks.close();
    _ = tokio::time::timeout(SHUTDOWN_TIMEOUT, tasks.wait()).await;
    outcome
}
