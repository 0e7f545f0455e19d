//! Reaching Discord. Nothing here knows of the game.

mod access;
mod application;
mod calls;
mod commands;
mod download;
mod error;
mod failure;
mod gateway;
mod logins;
mod pace;
mod presence;
mod servers;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serenity::all::{ApplicationId, CreateAllowedMentions, Http, HttpBuilder, UserId};
use tokio::sync::Notify;
use url::{Host, Url};

pub use access::{Access, ShardRange, ShardRangeError};
pub use application::Application;
pub use download::DownloadError;
pub use error::LinkError;
pub use failure::Failure;
pub use pace::LONGEST_WAIT;
pub use servers::{lacking_permissions, needed_permissions};

use logins::Logins;
use pace::Pace;
use presence::Presence;

/// No call to Discord takes longer than this, once it has left.
pub const HTTP_TIMEOUT: Duration = Duration::from_secs(10);

/// A checked way to Discord. Clones share one pace and one gateway.
#[derive(Clone)]
pub struct Link(Arc<Shared>);

struct Shared {
    access: Access,
    client: reqwest::Client,
    http: Arc<Http>,
    application_id: ApplicationId,
    user_id: UserId,
    gateway_url: String,
    shards: ShardRange,
    logins: Mutex<Logins>,
    pace: Mutex<Pace>,
    presence: Arc<Presence>,
    token_refused: Notify,
    /// The status and the code with which the latest call was refused, if it was.
    last_refusal: Mutex<Option<(u16, isize)>>,
}

impl Link {
    /// Checks the token and learns who the bot is. This spends no gateway login.
    pub async fn connect(access: Access) -> Result<Self, LinkError> {
        let token = access.token.trim();
        if token.is_empty() || !token.chars().all(|c| c.is_ascii_graphic() || c == ' ') {
            return Err(LinkError::BadToken);
        }
        let client = web_client(access.api_url.as_ref())?;
        let http = Arc::new(api_client(&access, &client));
        let gateway = error::persist(&access, || http.get_bot_gateway()).await?;
        let application = error::persist(&access, || http.get_current_application_info()).await?;
        let user = error::persist(&access, || http.get_current_user()).await?;
        http.set_application_id(application.id);

        let shards = access.shards.unwrap_or(ShardRange::all(gateway.shards));
        if shards.total < gateway.shards {
            let (total, recommended) = (shards.total, gateway.shards);
            tracing::warn!(total, recommended, "Discord recommends more shards");
        }
        let share = f64::from(shards.count()) / f64::from(shards.total);
        Ok(Self(Arc::new(Shared {
            access,
            client,
            http,
            application_id: application.id,
            user_id: user.id,
            gateway_url: gateway.url,
            shards,
            logins: Mutex::new(Logins::from(gateway.session_start_limit)),
            pace: Mutex::new(Pace::new(share)),
            presence: Arc::default(),
            token_refused: Notify::new(),
            last_refusal: Mutex::default(),
        })))
    }

    /// For answers to interactions, which need no pacing. Mentions are off unless asked for.
    pub fn http(&self) -> &Arc<Http> {
        &self.0.http
    }

    pub fn application_id(&self) -> u64 {
        self.0.application_id.get()
    }

    pub fn shards(&self) -> ShardRange {
        self.0.shards
    }

    /// Where a server's manager adds the bot.
    pub fn invite_url(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.application_id(),
            needed_permissions().bits()
        )
    }
}

fn web_client(api_url: Option<&Url>) -> Result<reqwest::Client, LinkError> {
    let mut builder = reqwest::Client::builder()
        .use_rustls_tls()
        .timeout(HTTP_TIMEOUT)
        // A redirect could lead to a host that the operator did not name.
        .redirect(reqwest::redirect::Policy::none());
    if api_url.is_some_and(is_loopback) {
        builder = builder.no_proxy();
    }
    builder
        .build()
        .map_err(|error| LinkError::Client(error.without_url().to_string()))
}

fn is_loopback(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        host => host == Some(Host::Domain("localhost")),
    }
}

fn api_client(access: &Access, client: &reqwest::Client) -> Http {
    // serenity's limiter ignores the proxy, grows for ever and retries without end.
    let builder = HttpBuilder::new(&access.token)
        .client(client.clone())
        .ratelimiter_disabled(true)
        .default_allowed_mentions(CreateAllowedMentions::new());
    match &access.api_url {
        // serenity adds the path itself, and people often paste it too.
        Some(url) => {
            let base = url.as_str().trim_end_matches('/');
            let bare = base.strip_suffix("/api/v10").or(base.strip_suffix("/api"));
            builder
                .proxy(bare.filter(|_| url.path() != "/").unwrap_or(base))
                .build()
        }
        None => builder.build(),
    }
}

/// What these locks guard is whole after every statement, so a panic elsewhere spoils nothing.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
