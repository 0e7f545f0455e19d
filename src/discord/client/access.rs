//! What is needed to reach Discord.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use url::{Host, Url};

use super::{ClientError, HTTP_TIMEOUT};
use crate::ids::ServerId;

/// Discord asks for this form, and Cloudflare turns others away.
const USER_AGENT: &str = concat!("DiscordBot (handfoot, ", env!("CARGO_PKG_VERSION"), ")");

/// The bot's token, where Discord is, and this process's part of the gateway.
#[derive(Clone)]
pub struct Access {
    pub token: String,
    /// A stand-in or proxy for Discord's REST API. When set, no other host is called.
    pub api_url: Option<Url>,
    /// `None` takes every shard, as many as Discord recommends.
    pub shards: Option<ShardRange>,
}

impl Access {
    /// The API's address without its path, which people often paste too.
    pub(super) fn api_root(&self) -> &str {
        let Some(url) = &self.api_url else {
            return "https://discord.com";
        };
        let base = url.as_str().trim_end_matches('/');
        let bare = base.strip_suffix("/api/v10").or(base.strip_suffix("/api"));
        bare.filter(|_| url.path() != "/").unwrap_or(base)
    }

    pub(super) fn web_client(&self) -> Result<reqwest::Client, ClientError> {
        let mut builder = reqwest::Client::builder()
            .use_rustls_tls()
            .user_agent(USER_AGENT)
            .timeout(HTTP_TIMEOUT)
            .connect_timeout(HTTP_TIMEOUT)
            // A redirect could lead to a host that the operator did not name.
            .redirect(reqwest::redirect::Policy::none());
        if self.api_url.as_ref().is_some_and(is_loopback) {
            builder = builder.no_proxy();
        }
        builder
            .build()
            .map_err(|error| ClientError::Client(error.without_url().to_string()))
    }
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    }
}

impl fmt::Debug for Access {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A proxy's URL may hold a password, so only its origin is shown.
        let api = self.api_url.as_ref().map(Url::origin);
        f.debug_struct("Access")
            .field("token", &"(hidden)")
            .field("api_url", &api.map(|api| api.ascii_serialization()))
            .field("shards", &self.shards)
            .finish()
    }
}

/// Shards `first` to `last`, both included, out of `total`. Written `0-3/8` or `2/8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShardRange {
    pub first: u32,
    pub last: u32,
    pub total: u32,
}

impl ShardRange {
    /// Every one of `total` shards.
    pub fn all(total: u32) -> Self {
        let total = total.max(1);
        Self {
            first: 0,
            last: total - 1,
            total,
        }
    }

    pub fn ids(self) -> RangeInclusive<u32> {
        self.first..=self.last
    }

    pub fn count(self) -> u32 {
        self.last - self.first + 1
    }

    /// The shard, in this range or not, on which a server's events arrive.
    pub fn shard_of(self, server: ServerId) -> u32 {
        ((server.0 >> 22) % u64::from(self.total)) as u32
    }
}

/// Why some text is not a range of shards.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShardRangeError {
    #[error("write the shards like 0-3/8 (shards 0 to 3 out of 8) or 2/8")]
    Unreadable,
    #[error("there must be at least one shard, as in 0/1")]
    NoShards,
    #[error("the lower shard comes first, as in 0-3/8")]
    Backwards,
    #[error("shards are counted from 0, so the last of {total} is {}", total - 1)]
    PastTheEnd { total: u32 },
}

impl FromStr for ShardRange {
    type Err = ShardRangeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        use ShardRangeError::*;
        let number = |text: &str| text.trim().parse::<u32>().map_err(|_| Unreadable);
        let (range, total) = text.split_once('/').ok_or(Unreadable)?;
        let (first, last) = range.split_once(['-', '–']).unwrap_or((range, range));
        let first = number(first)?;
        let last = number(last)?;
        let total = number(total)?;
        if total == 0 {
            Err(NoShards)
        } else if first > last {
            Err(Backwards)
        } else if last >= total {
            Err(PastTheEnd { total })
        } else {
            Ok(Self { first, last, total })
        }
    }
}

impl fmt::Display for ShardRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { first, last, total } = self;
        if first == last {
            write!(f, "{first}/{total}")
        } else {
            write!(f, "{first}-{last}/{total}")
        }
    }
}
