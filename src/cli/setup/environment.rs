//! The bot's variables, checked and typed.

use std::ffi::OsString;
use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

use directories::ProjectDirs;
use sqlx::postgres::PgConnectOptions;
use tracing_subscriber::EnvFilter;
use url::Url;

use super::SetupError;
use super::env_file::{self, unwrap_value};
use crate::discord::client::ShardRange;

/// Has no `Debug`, since it holds the token and the database's password.
#[derive(Clone)]
pub struct Environment {
    pub token: Option<String>,
    pub database_url: Option<PgConnectOptions>,
    pub data_dir: PathBuf,
    pub api_url: Option<Url>,
    pub shards: Option<ShardRange>,
    pub http: Option<SocketAddr>,
    pub rules_dir: PathBuf,
    pub calls_per_second: Option<u32>,
    pub calls_per_channel: Option<u32>,
    pub dms_per_minute: Option<u32>,
    pub double_tap: Duration,
    pub log: Option<String>,
    /// Fixes the cards, for the tests. A release build never reads it.
    pub test_seed: Option<u64>,
}

impl Environment {
    /// Reads the process's variables, and then `.env` in the working folder.
    pub fn load() -> Result<Self, SetupError> {
        // Notepad adds the ending, and Explorer hides it.
        let mut files = [".env", ".env.txt"].map(Path::new).into_iter();
        let file = files.find(|file| file.is_file()).unwrap_or(Path::new(""));
        Self::read(|name| std::env::var_os(name), file)
    }

    /// As [`Self::load`], from the given sources.
    pub fn read(
        process: impl Fn(&str) -> Option<OsString>,
        file: &Path,
    ) -> Result<Self, SetupError> {
        let file = env_file::read(file)?;
        let from_file = |name: &str| file.get(name).map(OsString::from);
        let sources = Sources([&process, &from_file]);
        let data_dir = sources.get("HANDFOOT_DATA_DIR", folder)?;
        let rules_dir = sources.get("HANDFOOT_RULES_DIR", folder)?;
        Ok(Self {
            token: sources.get("DISCORD_TOKEN", token)?,
            database_url: sources.get("DATABASE_URL", database)?,
            data_dir: data_dir.unwrap_or_else(default_data_dir),
            api_url: sources.get("DISCORD_API_URL", api_url)?,
            shards: sources.get("HANDFOOT_SHARDS", str::parse::<ShardRange>)?,
            http: sources.get("HANDFOOT_HTTP", address)?,
            rules_dir: rules_dir.unwrap_or_else(|| "config/rules".into()),
            calls_per_second: sources.get("HANDFOOT_CALLS_PER_SECOND", rate)?,
            calls_per_channel: sources.get("HANDFOOT_CALLS_PER_CHANNEL", rate)?,
            dms_per_minute: sources.get("HANDFOOT_DMS_PER_MINUTE", rate)?,
            double_tap: (sources.get("HANDFOOT_DOUBLE_TAP_MS", moment)?)
                .unwrap_or(Duration::from_secs(1)),
            log: sources.get("RUST_LOG", log_filter)?,
            test_seed: match cfg!(debug_assertions) {
                true => sources.get("HANDFOOT_TEST_SEED", str::parse)?,
                false => None,
            },
        })
    }
}

type Source<'a> = &'a dyn Fn(&str) -> Option<OsString>;

struct Sources<'a>([Source<'a>; 2]);

impl Sources<'_> {
    /// The first value that is not empty.
    fn get<T, P: ToString>(
        &self,
        name: &'static str,
        parse: impl Fn(&str) -> Result<T, P>,
    ) -> Result<Option<T>, SetupError> {
        let bad = |problem: String| SetupError::Variable { name, problem };
        for value in self.0.iter().filter_map(|source| source(name)) {
            let value = value
                .to_str()
                .ok_or_else(|| bad("its value is not UTF-8 text".into()))?;
            let value = unwrap_value(value);
            if !value.is_empty() {
                return parse(value)
                    .map(Some)
                    .map_err(|problem| bad(problem.to_string()));
            }
        }
        Ok(None)
    }
}

fn token(text: &str) -> Result<String, &'static str> {
    let bare = match text.split_once(char::is_whitespace) {
        Some((prefix, rest)) if prefix.eq_ignore_ascii_case("bot") => unwrap_value(rest),
        _ => text,
    };
    let belongs = |c: char| c.is_ascii_alphanumeric() || "._-+/=".contains(c);
    if bare.is_empty() || bare.eq_ignore_ascii_case("bot") || !bare.chars().all(belongs) {
        return Err(
            "this is not a token. Copy it again from the Bot page of Discord's developer portal",
        );
    }
    Ok(bare.to_owned())
}

fn moment(text: &str) -> Result<Duration, &'static str> {
    let milliseconds = text.parse().ok().filter(|&it| it <= 60_000);
    (milliseconds.map(Duration::from_millis))
        .ok_or("write a whole number of milliseconds, from 0 to 60000")
}

fn database(text: &str) -> Result<PgConnectOptions, &'static str> {
    const SHAPE: &str = "write it like postgres://user:password@host:5432/database, \
                         with any # / ? @ or % in the password as %23 %2F %3F %40 or %25";
    // Postgres's own clients take `user@/database?host=/socket`, which is not a URL.
    let text = text.replacen("@/", "@localhost/", usize::from(text.contains("host=")));
    let url = Url::parse(&text).map_err(|_| SHAPE)?;
    // An unescaped symbol in a password puts the rest of it in the host or path, which errors show.
    let spilled = url.fragment().is_some()
        || url.path().contains('@')
        || url.query_pairs().any(|(name, _)| name.contains('@'));
    if !matches!(url.scheme(), "postgres" | "postgresql") || url.cannot_be_a_base() || spilled {
        return Err(SHAPE);
    }
    text.parse().map_err(
        |_| "one of its settings, such as sslmode or port, has a value that Postgres does not know",
    )
}

fn api_url(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text)
        .ok()
        .filter(|url| matches!(url.scheme(), "http" | "https"));
    url.ok_or("write it like http://127.0.0.1:8080")
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let text = text.trim_start_matches("http://").trim_end_matches('/');
    let local_port = text
        .trim_start_matches("localhost")
        .trim_start_matches(':')
        .parse::<u16>();
    local_port
        .map(|port| (Ipv4Addr::LOCALHOST, port).into())
        .or_else(|_| text.parse())
        .map_err(|_| "write an address and a port, like 127.0.0.1:8080")
}

fn rate(text: &str) -> Result<u32, &'static str> {
    text.parse()
        .map(NonZeroU32::get)
        .map_err(|_| "write a whole number above 0, like 50")
}

fn log_filter(text: &str) -> Result<String, &'static str> {
    // The parser would take a typo such as `debug.` for the name of a module.
    let is_slip = |part: &str| {
        !part.contains(['=', '['])
            && !part
                .chars()
                .all(|c| c.is_ascii_alphanumeric() || "_:-".contains(c))
    };
    let parts: Vec<&str> = text.split(',').map(str::trim).collect();
    let filter = parts.join(",");
    if parts.into_iter().any(is_slip) || EnvFilter::try_new(&filter).is_err() {
        return Err("write a level, like info or handfoot=debug");
    }
    Ok(filter)
}

/// A value from `.env` has not been through a shell, so `~` is expanded here.
fn folder(text: &str) -> Result<PathBuf, &'static str> {
    match Path::new(text).strip_prefix("~") {
        Err(_) => Ok(text.into()),
        Ok(rest) => Ok(std::env::home_dir()
            .ok_or("there is no home folder for ~ to stand for")?
            .join(rest)),
    }
}

fn default_data_dir() -> PathBuf {
    ProjectDirs::from("", "", "handfoot").map_or_else(
        || "handfoot-data".into(),
        |dirs| dirs.data_local_dir().to_owned(),
    )
}
