//! What an answer from Discord says about rate limits.

use std::time::Duration;

use reqwest::header::HeaderMap;
use serde_json::Value;

/// A longer wait than this is taken for a mistake.
const LONGEST: Duration = Duration::from_secs(24 * 3600);
/// A wait of nothing would make a tight loop of 429s.
const SHORTEST: Duration = Duration::from_millis(50);

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Stated {
    /// Routes with the same name here share a limit in each channel or server.
    pub bucket: Option<String>,
    pub allowance: Option<Allowance>,
    /// How long a 429 says to wait.
    pub wait: Option<Duration>,
    /// The wait is for every route.
    pub is_global: bool,
    /// It counts towards a ban of this address.
    pub is_invalid: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Allowance {
    pub limit: u32,
    pub remaining: u32,
    pub reset_after: Duration,
}

impl Stated {
    /// `body` is that of a refusal, and null if it is not JSON.
    pub fn read(status: u16, headers: &HeaderMap, body: &Value) -> Stated {
        let text = |name: &str| Some(headers.get(name)?.to_str().ok()?.trim());
        let time = |name| seconds(text(name)?.parse().ok()?);
        let count = |name| text(name)?.parse::<u32>().ok();
        let bucket = text("x-ratelimit-bucket");
        let scope = text("x-ratelimit-scope");
        let allowance = count("x-ratelimit-remaining").zip(time("x-ratelimit-reset-after"));
        let in_body = body["retry_after"].as_f64().and_then(seconds);
        let wait = match (time("retry-after"), in_body) {
            // The header is the body's figure, rounded up to a second.
            (Some(rounded), Some(exact)) if rounded > exact + Duration::from_secs(1) => {
                Some(rounded)
            }
            (rounded, exact) => exact.or(rounded),
        };
        let until_reset = allowance.filter(|left| left.0 == 0).map(|left| left.1);
        let wait = wait.or(until_reset).filter(|_| status == 429);
        // Cloudflare turns the whole address away, with nothing but `Retry-After`.
        let is_cloudflare =
            bucket.is_none() && scope.is_none() && in_body.is_none() && allowance.is_none();
        let says_global = body["global"] == true
            || scope == Some("global")
            || text("x-ratelimit-global").is_some_and(|word| word.eq_ignore_ascii_case("true"));
        Stated {
            bucket: bucket.map(Into::into),
            allowance: allowance.map(|(remaining, reset_after)| Allowance {
                limit: count("x-ratelimit-limit").unwrap_or(remaining).max(1),
                remaining,
                reset_after,
            }),
            wait: wait.map(|wait| wait.max(SHORTEST)),
            is_global: wait.is_some() && (says_global || is_cloudflare),
            is_invalid: matches!(status, 401 | 403 | 429) && scope != Some("shared"),
        }
    }
}

fn seconds(seconds: f64) -> Option<Duration> {
    Some(Duration::try_from_secs_f64(seconds).ok()?.min(LONGEST))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn wait(headers: &[(&'static str, &str)], body: Value) -> (Option<u128>, bool) {
        let parsed =
            |&(name, value): &(&str, &str)| (name.parse().unwrap(), value.parse().unwrap());
        let stated = Stated::read(429, &headers.iter().map(parsed).collect(), &body);
        (stated.wait.map(|wait| wait.as_millis()), stated.is_global)
    }

    #[test]
    fn a_wait_is_read_from_whichever_part_gives_it() {
        let header = ("retry-after", "3");
        let body = || json!({ "retry_after": 2.5 });
        assert_eq!(wait(&[header], body()), (Some(2500), false));
        assert_eq!(wait(&[], body()), (Some(2500), false));
        assert_eq!(
            wait(&[("retry-after", "20")], body()),
            (Some(20_000), false)
        );
        let spent = [
            ("x-ratelimit-remaining", "0"),
            ("x-ratelimit-reset-after", "1.5"),
        ];
        assert_eq!(wait(&spent, Value::Null), (Some(1500), false));

        let global = (Some(2500), true);
        assert_eq!(wait(&[("x-ratelimit-global", "true")], body()), global);
        assert_eq!(wait(&[("x-ratelimit-scope", "global")], body()), global);
        assert_eq!(
            wait(&[], json!({ "retry_after": 2.5, "global": true })),
            global
        );
        assert_eq!(wait(&[header], Value::Null), (Some(3000), true));
    }

    #[test]
    fn a_senseless_wait_is_ignored_or_bounded() {
        for senseless in ["-1", "NaN", "inf", "1e300", "soon", ""] {
            assert_eq!(
                wait(&[("retry-after", senseless)], Value::Null),
                (None, false)
            );
        }
        assert_eq!(wait(&[], json!({ "retry_after": 0 })).0, Some(50));
        assert_eq!(
            wait(&[], json!({ "retry_after": 1e12 })).0,
            Some(86_400_000)
        );
    }
}
