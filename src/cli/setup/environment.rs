//! The bot's variables, checked and typed.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ffi::OsString;
use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::postgres::PgConnectOptions;
use tracing_subscriber::EnvFilter;
use url::Url;

use super::env_file::{self, unwrap_value};
use super::{SetupError, account, saved, token};
use crate::discord::client::ShardRange;
use crate::store::backup::Backups;
use crate::store::private::{PrivatePostgres, default_data_dir};

/// Has no `Debug`, since it holds the token and the database's password.
#[derive(Clone)]
pub struct Environment {
    pub token: Option<String>,
    pub database_url: Option<PgConnectOptions>,
    pub data_dir: PathBuf,
    pub backups: Backups,
    pub makes_backups: bool,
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
    /// The variables that came from the process or from `.env`, as they were written.
    pub unsaved: Vec<(&'static str, String)>,
}

impl Environment {
    /// Reads the process's variables, then `.env` in the working folder, and then the saved ones.
    pub fn load() -> Result<Self, SetupError> {
        // Notepad adds the ending, and Explorer hides it.
        let mut files = [".env", ".env.txt"].map(Path::new).into_iter();
        let file = files.find(|file| file.is_file()).unwrap_or(Path::new(""));
        let mut data_dir = default_data_dir();
        if account::is_root() && account::has_package() && !PrivatePostgres::exists(&data_dir) {
            data_dir = account::PACKAGE_DATA_DIR.into();
        }
        Self::read(|name| std::env::var_os(name), file, data_dir)
    }

    /// As [`Self::load`], from the given sources.
    pub fn read(
        process: impl Fn(&str) -> Option<OsString>,
        file: &Path,
        default_data_dir: PathBuf,
    ) -> Result<Self, SetupError> {
        let file = env_file::read(file)?;
        let from_file = |name: &str| file.get(name).map(OsString::from);
        let mut sources = Sources {
            given: [&process, &from_file],
            saved: HashMap::new(),
            unsaved: RefCell::default(),
        };
        let data_dir = (sources.get("HANDFOOT_DATA_DIR", folder)?).unwrap_or(default_data_dir);
        // A bot with a server of its own may have no data folder that it can enter.
        if saved::path(&data_dir).is_file() {
            sources.saved = env_file::read(&saved::path(&data_dir))?;
        }
        // The package's account may not be able to enter the working folder.
        let usual_rules_dir = if account::is_packaged(&data_dir) {
            data_dir.join("config/rules")
        } else {
            "config/rules".into()
        };
        let rules_dir = sources.get("HANDFOOT_RULES_DIR", folder)?;
        Ok(Self {
            token: sources.get("DISCORD_TOKEN", token::parse)?,
            database_url: sources.get("DATABASE_URL", database)?,
            backups: Backups::new(&data_dir, sources.get("HANDFOOT_BACKUP_DIR", folder)?),
            makes_backups: sources.get("HANDFOOT_BACKUPS", switch)?.unwrap_or(true),
            data_dir,
            api_url: sources.get("DISCORD_API_URL", api_url)?,
            shards: sources.get("HANDFOOT_SHARDS", str::parse::<ShardRange>)?,
            http: sources.get("HANDFOOT_HTTP", address)?,
            rules_dir: rules_dir.unwrap_or(usual_rules_dir),
            calls_per_second: sources.get("HANDFOOT_CALLS_PER_SECOND", rate)?,
            calls_per_channel: sources.get("HANDFOOT_CALLS_PER_CHANNEL", rate)?,
            dms_per_minute: sources.get("HANDFOOT_DMS_PER_MINUTE", rate)?,
            double_tap: (sources.get("HANDFOOT_DOUBLE_TAP_MS", moment)?)
                .unwrap_or(Duration::from_secs(1)),
            log: sources.get("RUST_LOG", log_filter)?,
            test_seed: if cfg!(debug_assertions) {
                sources.get("HANDFOOT_TEST_SEED", str::parse)?
            } else {
                None
            },
            unsaved: sources.unsaved.into_inner(),
        })
    }
}

type Source<'a> = &'a dyn Fn(&str) -> Option<OsString>;

struct Sources<'a> {
    given: [Source<'a>; 2],
    saved: HashMap<String, String>,
    unsaved: RefCell<Vec<(&'static str, String)>>,
}

impl Sources<'_> {
    /// The first value that is not empty.
    fn get<T, P: ToString>(
        &self,
        name: &'static str,
        parse: impl Fn(&str) -> Result<T, P>,
    ) -> Result<Option<T>, SetupError> {
        let bad = |problem: String| SetupError::Variable { name, problem };
        let given = self.given.iter().filter_map(|it| Some((it(name)?, false)));
        let saved = self.saved.get(name).map(|value| (value.into(), true));
        for (value, is_saved) in given.chain(saved) {
            let value = value
                .to_str()
                .ok_or_else(|| bad("its value is not UTF-8 text".into()))?;
            let value = unwrap_value(value);
            if !value.is_empty() {
                (self.unsaved.borrow_mut()).extend((!is_saved).then(|| (name, value.to_owned())));
                return parse(value)
                    .map(Some)
                    .map_err(|problem| bad(problem.to_string()));
            }
        }
        Ok(None)
    }
}

fn switch(text: &str) -> Result<bool, &'static str> {
    match text.to_ascii_lowercase().as_str() {
        "on" | "yes" | "true" | "1" => Ok(true),
        "off" | "no" | "false" | "0" => Ok(false),
        _ => Err("write on or off"),
    }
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
pub(in crate::cli) fn folder(text: &str) -> Result<PathBuf, &'static str> {
    match Path::new(text).strip_prefix("~") {
        Err(_) => Ok(text.into()),
        Ok(rest) => Ok(std::env::home_dir()
            .ok_or("there is no home folder for ~ to stand for")?
            .join(rest)),
    }
}
