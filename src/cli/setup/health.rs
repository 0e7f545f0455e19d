//! Asking a running bot how it is, where there is no curl.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::time::Duration;

use super::{Environment, SetupError};

const TIMEOUT: Duration = Duration::from_secs(5);

/// Succeeds if `/healthz` at `HANDFOOT_HTTP` does.
pub async fn health(environment: &Environment) -> Result<(), SetupError> {
    let mut address = environment.http.ok_or_else(|| SetupError::Variable {
        name: "HANDFOOT_HTTP",
        problem: "set it, for the bot and for this command, to an address like 127.0.0.1:8080"
            .into(),
    })?;
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    let ask = async {
        let client = reqwest::Client::builder().no_proxy().timeout(TIMEOUT);
        let url = format!("http://{address}/healthz");
        let answer = client.build()?.get(url).send().await?;
        reqwest::Result::Ok((answer.status(), answer.text().await?))
    };
    let cause = match ask.await {
        Ok((status, _)) if status.is_success() => return Ok(()),
        Ok((status, text)) => format!("{status}. {}", text.trim()),
        Err(error) if error.is_timeout() => format!("no answer in {} seconds.", TIMEOUT.as_secs()),
        Err(_) => "nothing answers there. Is it running?".to_owned(),
    };
    Err(SetupError::Unhealthy { address, cause })
}
