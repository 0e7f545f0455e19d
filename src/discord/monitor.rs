//! `/healthz` and `/metrics`.

use std::sync::{Arc, atomic::Ordering};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
    routing::get,
};
use prometheus_client::{
    encoding::text::encode,
    metrics::{counter::ConstCounter, gauge::ConstGauge},
    registry::Registry,
};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::kit::Bot;

const FORMAT: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub async fn serve(bot: Arc<Bot>, listener: TcpListener, stop: CancellationToken) {
    let routes = Router::new()
        .route("/healthz", get(health))
        .route("/metrics", get(metrics));
    let serving = axum::serve(listener, routes.with_state(bot)).into_future();
    if let Some(Err(error)) = stop.run_until_cancelled(serving).await {
        tracing::error!("/healthz and /metrics have stopped: {error}");
    }
}

async fn health(State(bot): State<Arc<Bot>>) -> impl IntoResponse {
    let has_database = bot.service.queue_age().await.is_ok();
    let connected = bot.client.connected_shards().len();
    let wanted = bot.client.shards().count() as usize;
    let status = if has_database && connected == wanted {
        StatusCode::OK
    } else {
        StatusCode::SERVICE_UNAVAILABLE
    };
    let database = if has_database { "up" } else { "down" };
    let text = format!("database: {database}\ngateway: {connected} of {wanted} shards connected\n");
    (status, text)
}

async fn metrics(State(bot): State<Arc<Bot>>) -> impl IntoResponse {
    let ours = bot.metrics.clone();
    let mut all = Registry::with_prefix("handfoot");
    let moves = ConstCounter::new(bot.service.signals().moves.load(Ordering::Relaxed));
    let limits = ConstCounter::new(bot.client.times_limited());
    let shards = ConstGauge::new(bot.client.connected_shards().len() as i64);
    all.register(
        "answer_seconds",
        "From an interaction to its answer",
        ours.answers,
    );
    all.register("moves", "Moves saved by this process", moves);
    all.register("deliveries", "Messages posted or edited", ours.deliveries);
    all.register(
        "discord_errors",
        "Calls to Discord that failed",
        ours.errors,
    );
    all.register("rate_limits", "Calls that Discord told to wait", limits);
    all.register(
        "shards_connected",
        "This process's connected shards",
        shards,
    );
    if let Ok(age) = bot.service.queue_age().await {
        let age = ConstGauge::new(age.as_secs_f64());
        all.register(
            "queue_age_seconds",
            "How long the oldest due message has waited",
            age,
        );
    }
    let mut text = String::new();
    _ = encode(&mut text, &all);
    ([(header::CONTENT_TYPE, FORMAT)], text)
}
