//! `/healthz` and `/metrics`.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::Duration,
};

use axum::{
    Router,
    extract::State,
    http::{StatusCode, header},
    response::IntoResponse,
    routing::get,
};
use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::{ConstCounter, Counter},
        family::Family,
        gauge::ConstGauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::{Bot, client::Failure};

const FORMAT: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub struct Metrics {
    answers: Histogram,
    errors: Family<[(&'static str, &'static str); 1], Counter>,
    deliveries: AtomicU64,
}

impl Default for Metrics {
    fn default() -> Metrics {
        Metrics {
            answers: Histogram::new(exponential_buckets(0.003125, 2.0, 11)),
            errors: Family::default(),
            deliveries: AtomicU64::default(),
        }
    }
}

impl Metrics {
    pub fn answered(&self, after: Duration) {
        self.answers.observe(after.as_secs_f64());
    }

    pub fn failed(&self, failure: &Failure) {
        self.errors
            .get_or_create(&[("kind", failure.label())])
            .inc();
    }

    pub fn delivered(&self) {
        self.deliveries.fetch_add(1, Ordering::Relaxed);
    }
}

pub(super) async fn serve(bot: Arc<Bot>, listener: TcpListener, stop: CancellationToken) {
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
    let (connected, wanted) = (
        bot.client.connected_shards().len(),
        bot.client.shards().count() as usize,
    );
    let status = match has_database && connected == wanted {
        true => StatusCode::OK,
        false => StatusCode::SERVICE_UNAVAILABLE,
    };
    let database = if has_database { "up" } else { "down" };
    (
        status,
        format!("database: {database}\ngateway: {connected} of {wanted} shards connected\n"),
    )
}

async fn metrics(State(bot): State<Arc<Bot>>) -> impl IntoResponse {
    let (ours, mut all) = (&bot.metrics, Registry::with_prefix("handfoot"));
    let count = |counter: &AtomicU64| ConstCounter::new(counter.load(Ordering::Relaxed));
    all.register(
        "answer_seconds",
        "From an interaction to its answer",
        ours.answers.clone(),
    );
    all.register(
        "moves",
        "Moves saved by this process",
        count(&bot.service.signals().moves),
    );
    all.register(
        "deliveries",
        "Messages posted or edited",
        count(&ours.deliveries),
    );
    all.register(
        "discord_errors",
        "Calls to Discord that failed",
        ours.errors.clone(),
    );
    all.register(
        "rate_limits",
        "Calls that Discord told to wait",
        ConstCounter::new(bot.client.times_limited()),
    );
    let shards = ConstGauge::new(bot.client.connected_shards().len() as i64);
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
