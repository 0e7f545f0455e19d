//! What every command, press and worker shares.

use std::{convert::Infallible, sync::Arc};

use super::{
    activity::Activity, forecast::Forecasts, guard::Guard, metrics::Metrics, watchers::Watchers,
};
use crate::{
    discord::client::{Cause, DiscordClient, ResponseError, ResponseErrorKind},
    engine::rules::RulesFile,
    host::Service,
};

pub struct Bot {
    pub service: Service,
    pub client: DiscordClient,
    /// Rules files that are offered in every server, by name.
    pub rule_files: Vec<(String, RulesFile)>,
    pub forecasts: Forecasts,
    pub guard: Guard,
    pub metrics: Metrics,
    pub activity: Activity,
    pub watchers: Watchers,
}

pub type Context<'a> = poise::ApplicationContext<'a, Arc<Bot>, Infallible>;
pub type Command = poise::Command<Arc<Bot>, Infallible>;
/// A command's errors are answers to whoever ran it, so the command itself never fails.
pub type Done = Result<(), Infallible>;

impl Bot {
    pub fn note_refused_answer(&self, refused: &ResponseError) {
        if refused.cause != Cause::Unsent {
            self.metrics.failed(&refused.kind);
        }
        match refused.kind {
            ResponseErrorKind::Malformed(_) => tracing::error!("an answer failed: {refused}"),
            _ => tracing::warn!("an answer failed: {refused}"),
        }
    }

    pub fn note_failure(&self, what: &str, failure: &ResponseErrorKind) {
        if matches!(failure, ResponseErrorKind::NotYet(_)) {
            return;
        }
        self.metrics.failed(failure);
        match failure {
            ResponseErrorKind::Malformed(_) => tracing::error!("{what} failed: {failure}"),
            _ => tracing::debug!("{what} failed: {failure}"),
        }
    }
}
