//! What the bot counts as it works.

use std::time::Duration;

use prometheus_client::metrics::{
    counter::Counter,
    family::Family,
    histogram::{Histogram, exponential_buckets},
};

use crate::discord::client::ResponseErrorKind;

#[derive(Clone)]
pub struct Metrics {
    pub answers: Histogram,
    pub errors: Family<[(&'static str, &'static str); 1], Counter>,
    pub deliveries: Counter,
}

impl Default for Metrics {
    fn default() -> Metrics {
        Metrics {
            answers: Histogram::new(exponential_buckets(0.003125, 2.0, 11)),
            errors: Family::default(),
            deliveries: Counter::default(),
        }
    }
}

impl Metrics {
    pub fn answered(&self, after: Duration) {
        self.answers.observe(after.as_secs_f64());
    }

    pub fn failed(&self, failure: &ResponseErrorKind) {
        self.errors
            .get_or_create(&[("kind", failure.label())])
            .inc();
    }

    pub fn delivered(&self) {
        self.deliveries.inc();
    }
}
