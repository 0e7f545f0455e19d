//! Running Postgres's client programs.

use std::io;
use std::path::Path;
use std::process::{Command, Output};

use sqlx::ConnectOptions;
use sqlx::postgres::PgConnectOptions;

/// Points a program at `database` through its environment, which other users cannot read.
pub(super) fn command(program: &Path, database: &PgConnectOptions) -> Command {
    let mut command = Command::new(program);
    command.arg("--no-password");
    for unwanted in ["DISCORD_TOKEN", "PGSERVICE", "PGHOSTADDR"] {
        command.env_remove(unwanted);
    }
    match database.get_socket() {
        Some(socket) => command.env("PGHOST", socket),
        None => command.env("PGHOST", database.get_host().trim_matches(['[', ']'])),
    };
    let user = database.get_username();
    command
        .env("PGPORT", database.get_port().to_string())
        .env("PGUSER", user)
        .env("PGDATABASE", database.get_database().unwrap_or(user))
        .env("PGCONNECT_TIMEOUT", "10")
        .envs(database.get_options().map(|options| ("PGOPTIONS", options)));

    // sqlx tells the rest only as a URL, and panics at some hosts and names when making one.
    let harmless = database.clone().host("host").username("user");
    let url = harmless.to_url_lossy();
    if let Some(encoded) = url.password() {
        let decoded = url::form_urlencoded::parse(encoded.as_bytes()).next();
        command.envs(decoded.map(|(password, _)| ("PGPASSWORD", password.into_owned())));
    }
    for (name, value) in url.query_pairs() {
        if name.starts_with("ssl") || name == "hostaddr" {
            let value = value.strip_prefix("file: ").unwrap_or(&value);
            command.env(format!("PG{}", name.to_uppercase()), value);
        }
    }
    command
}

/// What a program printed, or the first line of its complaint. Later lines can quote a row.
pub(super) fn check(output: io::Result<Output>) -> Result<String, String> {
    let output = output.map_err(|error| error.to_string())?;
    if output.status.success() {
        return Ok(String::from_utf8_lossy(&output.stdout).into_owned());
    }
    let complaint = String::from_utf8_lossy(&output.stderr);
    let said = complaint.lines().next().map(str::to_owned);
    Err(said.unwrap_or_else(|| output.status.to_string()))
}
