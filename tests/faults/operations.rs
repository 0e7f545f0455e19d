//! `/healthz`, `/metrics` and `handfoot health`.

use std::{collections::HashMap, net::TcpListener};

use tempfile::TempDir;

use crate::support::{
    bot::{Bot, handfoot},
    discord::{Call, Fault},
    kit::{Stage, until},
    postgres::TestDatabase,
};

/// A running bot, and where it serves its pages.
async fn monitored(stage: &Stage, url: &str) -> (Bot, String) {
    let free = TcpListener::bind("127.0.0.1:0").unwrap().local_addr();
    let address = free.unwrap().to_string();
    let bot = stage.bot(url).with("HANDFOOT_HTTP", &address);
    (stage.started(bot).await, address)
}

async fn get(address: &str, page: &str) -> (u16, String) {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let answer = client.get(format!("http://{address}/{page}")).send().await;
    let answer = answer.unwrap();
    (answer.status().as_u16(), answer.text().await.unwrap())
}

/// The exit status of `handfoot health`, and its complaint.
async fn health_command(address: &str) -> (Option<i32>, String) {
    let folder = TempDir::new().unwrap();
    let mut command = tokio::process::Command::from(handfoot(&folder));
    let output = command.arg("health").env("HANDFOOT_HTTP", address).output();
    let output = output.await.unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[tokio::test]
async fn health_follows_the_database_and_the_gateway() {
    let database = TestDatabase::new().await;
    let (stage, proxy) = (Stage::new(database.options()).await, database.proxy());
    let (mut bot, address) = monitored(&stage, &proxy.url()).await;
    let becomes = async |status, words: &str| {
        until(words, async || {
            let page = get(&address, "healthz").await;
            page.0 == status && page.1.contains(words)
        })
        .await;
    };
    becomes(200, "database: up\ngateway: 1 of 1").await;
    assert_eq!(health_command(&address).await.0, Some(0));

    proxy.black_hole();
    becomes(503, "database: down\ngateway: 1 of 1").await;
    proxy.refuse();
    let (status, complaint) = health_command(&address).await;
    assert!(status == Some(1) && complaint.contains("database: down"));
    proxy.heal();
    becomes(200, "database: up").await;

    stage.discord.set_gateway_down(true);
    stage.discord.drop_shard(0);
    becomes(503, "database: up\ngateway: 0 of 1").await;
    stage.discord.set_gateway_down(false);
    becomes(200, "gateway: 1 of 1").await;

    bot.kill();
    assert_eq!(health_command(&address).await.0, Some(1));
}

/// Each sample by its name and labels. Panics on a line that Prometheus would refuse.
fn parse(page: &str) -> HashMap<String, f64> {
    let is_name = |name: &str| {
        name.starts_with(char::is_alphabetic)
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
    };
    let (mut samples, mut endings) = (HashMap::new(), Vec::new());
    for line in page.strip_suffix("# EOF\n").unwrap().lines() {
        match Vec::from_iter(line.split(' '))[..] {
            ["#", "HELP", name, ..] => assert!(is_name(name), "{line}"),
            ["#", "TYPE", name, kind] => {
                let suffixes: &[&str] = match kind {
                    "counter" => &["_total"],
                    "gauge" => &[""],
                    "histogram" => &["_sum", "_count", "_bucket"],
                    _ => panic!("{line}"),
                };
                endings = suffixes.iter().map(|end| format!("{name}{end}")).collect();
            }
            [series, value] => {
                let (name, labels) = series.split_once('{').unwrap_or((series, "}"));
                assert!(endings.iter().any(|known| known == name), "{line}");
                for label in labels.strip_suffix('}').unwrap().split_terminator(',') {
                    let (key, quoted) = label.split_once("=\"").unwrap();
                    assert!(is_name(key) && quoted.ends_with('"'), "{line}");
                }
                let old = samples.insert(series.to_owned(), value.parse().unwrap());
                assert_eq!(old, None, "{line}");
            }
            _ => panic!("{line}"),
        }
    }
    samples
}

#[tokio::test]
async fn the_metrics_parse_and_follow_what_happens() {
    let database = TestDatabase::new().await;
    let (stage, proxy) = (Stage::new(database.options()).await, database.proxy());
    let (_bot, address) = monitored(&stage, &proxy.url()).await;
    let figure = async |name: &str| {
        let samples = parse(&get(&address, "metrics").await.1);
        samples.get(&format!("handfoot_{name}")).copied()
    };
    let reaches = async |name, value| until(name, async || figure(name).await == Some(value)).await;
    for name in ["moves_total", "deliveries_total", "answer_seconds_count"] {
        assert_eq!(figure(name).await, Some(0.0));
    }
    reaches("shards_connected", 1.0).await;

    let discord = &stage.discord;
    discord.fail_next(Call::Send, Fault::Slow(std::time::Duration::from_secs(3)));
    discord.fail_next(Call::Send, Fault::Status(502));
    let game = stage.game().await;
    let age = async || figure("queue_age_seconds").await;
    until("the queue has an age", async || age().await > Some(0.0)).await;
    stage.until_delivered().await;
    reaches("queue_age_seconds", 0.0).await;
    reaches("discord_errors_total{kind=\"later\"}", 1.0).await;
    assert!(figure("deliveries_total").await >= Some(3.0));

    let play = discord.command(game.mover, game.channel, "play");
    play.with("move", "draw").await;
    reaches("moves_total", 1.0).await;
    reaches("answer_seconds_bucket{le=\"+Inf\"}", 1.0).await;
    assert!(figure("answer_seconds_sum").await > Some(0.0));

    proxy.refuse();
    assert_eq!(
        (age().await, figure("moves_total").await),
        (None, Some(1.0))
    );
}
