//! Commands, buttons, messages and their delivery.

pub mod client;
mod commands;
pub mod custom_id;
mod delivery;
mod forecast;
mod framework;
mod guard;
mod handlers;
mod heartbeat;
pub mod help;
mod house_rules;
mod interaction;
mod leaderboard;
pub mod message;
mod metrics;
mod old_panels;
pub mod panel;
mod presses;
mod privacy;
mod reply;
mod responding;
mod reviews;
mod screens;
mod stats;
mod tournament;
mod trial;
mod wire;
mod workers;

use std::{sync::Arc, time::Duration};

use tokio::net::TcpListener;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub use commands::definitions as command_definitions;
pub use screens::log as log_page;
pub(crate) use trial::try_messages;

use self::client::{ClientError, DiscordClient, Failure};
use crate::{engine::rules::RulesFile, host::Service, ids::ChannelId};

/// How long work under way may take to finish once the bot is told to stop.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(15);

/// What every command, press and worker shares.
struct Bot {
    service: Service,
    client: DiscordClient,
    /// Rules files that are offered in every server, by name.
    rule_files: Vec<(String, RulesFile)>,
    forecasts: forecast::Forecasts,
    reviews: reviews::Reviews,
    guard: guard::Guard,
    metrics: metrics::Metrics,
    activity: heartbeat::Activity,
}

type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, std::convert::Infallible>;
type Command = poise::Command<Arc<Bot>, std::convert::Infallible>;
/// A command's problems are answers to whoever ran it, so the command itself never fails.
type Done = Result<(), std::convert::Infallible>;

/// Posts plain words, once however often it is tried with this `nonce`.
pub(crate) async fn tell(
    client: &DiscordClient,
    channel: ChannelId,
    text: &str,
    nonce: String,
) -> Result<(), Failure> {
    let post = message::Message::text(text).to_post(nonce, true);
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
        reviews: Default::default(),
        guard: guard::Guard::new(double_tap),
        metrics: Default::default(),
        activity: Default::default(),
    });
    // Workers outlast the gateway, so that the last presses' messages still go out.
    let (tasks, stop_work) = (TaskTracker::new(), CancellationToken::new());
    workers::start(&bot, &tasks, &stop_work);
    if let Some(listener) = monitor {
        tasks.spawn(metrics::serve(bot.clone(), listener, stop_work.clone()));
    }
    let outcome = bot.client.run(framework::build(bot.clone()), stop).await;
    stop_work.cancel();
    tasks.close();
    _ = tokio::time::timeout(SHUTDOWN_TIMEOUT, tasks.wait()).await;
    outcome
}
