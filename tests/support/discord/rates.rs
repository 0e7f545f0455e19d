//! Discord's rate limits, and the headers that state them.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant, SystemTime};

use axum::Json;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::{Call, Discord};

/// Calls that were leaving as a wait was stated could not have known of it.
const GRACE: Duration = Duration::from_secs(1);
const LIFTED: u32 = 1_000_000;

/// A kind of call, and its channel, server or interaction.
type Bucket = (Call, u64);

#[derive(Default)]
pub struct Rates {
    enforced: bool,
    channel_limit: Option<(u32, Duration)>,
    /// The calls made in each bucket's window, and its end.
    windows: HashMap<Bucket, (u32, Instant)>,
    last_second: VecDeque<Instant>,
    /// The waits that have been stated, from when until when. `None` is the global one.
    waits: HashMap<Option<Bucket>, (Instant, Instant)>,
    over_limit: usize,
    during_waits: usize,
}

impl Rates {
    /// Counts a call that `began` to arrive then. Gives the headers for its answer, or a 429.
    pub fn admit(&mut self, bucket: Bucket, began: Instant) -> Result<HeaderMap, Box<Response>> {
        let (now, counts) = (Instant::now(), bucket.0.counts());
        for key in counts.then_some(None).into_iter().chain([Some(bucket)]) {
            if let Some(&(stated, end)) = self.waits.get(&key).filter(|wait| now < wait.1) {
                self.during_waits += usize::from(began > stated + GRACE);
                self.over_limit += 1;
                return Err(self.state_wait(key, end - now).into());
            }
        }
        if self.enforced && counts {
            self.last_second
                .retain(|&call| now - call < Duration::from_secs(1));
            if self.last_second.len() >= 50 {
                self.over_limit += 1;
                let wait = self.last_second[0] + Duration::from_secs(1) - now;
                return Err(self.state_wait(None, wait).into());
            }
            self.last_second.push_back(now);
        }
        let (limit, period) = self.limit(bucket.0);
        let (mut used, mut end) = (0, now + period);
        if limit != LIFTED {
            let window = self.windows.get(&bucket).filter(|window| now < window.1);
            (used, end) = window.copied().unwrap_or((used, end));
            self.windows.insert(bucket, (used + 1, end));
        }
        if used >= limit {
            self.over_limit += 1;
            return Err(self.state_wait(Some(bucket), end - now).into());
        }
        Ok(headers(bucket.0, limit, limit - used - 1, end - now))
    }

    /// A 429. Until its wait is over, so is every call to that bucket, or with `None` to any.
    pub fn state_wait(&mut self, bucket: Option<Bucket>, wait: Duration) -> Response {
        let now = Instant::now();
        self.waits.retain(|_, wait| now < wait.1);
        self.waits.entry(bucket).or_insert((now, now + wait));
        let mut headers = match bucket {
            Some((call, _)) => headers(call, self.limit(call).0, 0, wait),
            None => HeaderMap::new(),
        };
        let mut set = |name, value: &str| headers.insert(name, value.parse().unwrap());
        set("retry-after", &wait.as_secs_f64().ceil().to_string());
        set(
            "x-ratelimit-scope",
            if bucket.is_some() { "user" } else { "global" },
        );
        if bucket.is_none() {
            set("x-ratelimit-global", "true");
        }
        let body = json!({
            "message": "You are being rate limited.", "retry_after": seconds(wait), "global": bucket.is_none(),
        });
        (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response()
    }

    fn limit(&self, call: Call) -> (u32, Duration) {
        match (self.enforced, call) {
            (true, Call::Send | Call::Edit | Call::Delete | Call::GetMessage) => {
                self.channel_limit.unwrap_or((5, Duration::from_secs(5)))
            }
            // Not documented: this is what bots report.
            (true, Call::StartThread) => (50, Duration::from_secs(300)),
            (true, Call::FollowUp) => (5, Duration::from_secs(2)),
            _ => (LIFTED, Duration::from_millis(1)),
        }
    }
}

/// To the millisecond, rounded up.
fn seconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 1000.0).ceil() / 1000.0
}

fn headers(call: Call, limit: u32, remaining: u32, reset_after: Duration) -> HeaderMap {
    let reset = SystemTime::UNIX_EPOCH.elapsed().unwrap() + reset_after;
    let all = [
        ("x-ratelimit-bucket", format!("{:032x}", call as u8)),
        ("x-ratelimit-limit", limit.to_string()),
        ("x-ratelimit-remaining", remaining.to_string()),
        ("x-ratelimit-reset", seconds(reset).to_string()),
        ("x-ratelimit-reset-after", seconds(reset_after).to_string()),
    ];
    let parsed = all.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
    parsed.into_iter().collect()
}

impl Discord {
    /// Answers 429 past 50 calls a second, or 5 of a kind in a channel in 5 seconds.
    pub fn enforce_rate_limits(&self) {
        self.hub.world().rates.enforced = true;
    }

    /// Enforces the limits, with another for channels. Discord may change its own at any time.
    pub fn set_channel_limit(&self, calls: u32, period: Duration) {
        self.enforce_rate_limits();
        self.hub.world().rates.channel_limit = Some((calls, period));
    }

    /// The 429s given, apart from the faults that a test asked for.
    pub fn calls_over_limit(&self) -> usize {
        self.hub.world().rates.over_limit
    }

    /// Calls made during a wait that had been stated at least a second before.
    pub fn calls_during_waits(&self) -> usize {
        self.hub.world().rates.during_waits
    }
}
