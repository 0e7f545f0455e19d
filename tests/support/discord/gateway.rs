//! The gateway: logins, heartbeats, events by shard, and resuming with replay.

mod controls;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use serenity::all::GatewayIntents;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};
use tokio::time::{Instant, sleep_until};

use super::message::{id_in, text};
use super::world::World;
use super::{BOT, Hub, wire};

/// A session that has missed more events than this cannot be resumed.
const BACKLOG: usize = 2000;

/// `None` cuts the connection without a word.
type Socket = UnboundedSender<Option<Frame>>;

pub struct Gateway {
    pub recommended: u32,
    sessions: BTreeMap<u64, Session>,
    heartbeat: Duration,
    down: bool,
    needs_all_shards: bool,
    twice: bool,
    logins: usize,
    resumes: usize,
    logins_left: u64,
    logins_reset_after: Duration,
}

struct Session {
    shard: u64,
    total: u64,
    sequence: u64,
    backlog: VecDeque<Frame>,
    socket: Option<Socket>,
}

impl Default for Gateway {
    fn default() -> Self {
        Self {
            recommended: 1,
            sessions: BTreeMap::new(),
            heartbeat: Duration::from_millis(41_250),
            down: false,
            needs_all_shards: false,
            twice: false,
            logins: 0,
            resumes: 0,
            logins_left: 1000,
            logins_reset_after: Duration::from_secs(86_400),
        }
    }
}

impl Gateway {
    fn connected(&self) -> impl Iterator<Item = &Session> {
        self.sessions
            .values()
            .filter(|session| session.socket.is_some())
    }

    /// Whether every shard is connected, by the bot's own count of shards.
    pub fn is_whole(&self) -> bool {
        let is_up = |shard| self.connected().any(|session| session.shard == shard);
        self.connected()
            .any(|session| (0..session.total).all(is_up))
    }
}

impl Session {
    /// DMs belong to shard 0.
    fn covers(&self, server: Option<u64>) -> bool {
        (server.unwrap_or(0) >> 22) % self.total == self.shard
    }

    /// Returns whether the event left at once.
    fn send(&mut self, name: &str, event: &Value) -> bool {
        self.sequence += 1;
        let frame = Frame::text(format!(
            r#"{{"op":0,"s":{},"t":"{name}","d":{event}}}"#,
            self.sequence
        ));
        if self.backlog.len() == BACKLOG {
            self.backlog.pop_front();
        }
        self.backlog.push_back(frame.clone());
        self.socket
            .as_ref()
            .is_some_and(|socket| socket.send(Some(frame)).is_ok())
    }

    fn is_on(&self, socket: &Socket) -> bool {
        self.socket
            .as_ref()
            .is_some_and(|own| own.same_channel(socket))
    }
}

fn op(code: u8, data: Value) -> Option<Frame> {
    Some(Frame::text(
        json!({ "op": code, "d": data, "s": null, "t": null }).to_string(),
    ))
}

fn close(code: u16) -> Option<Frame> {
    Some(Frame::Close(Some(CloseFrame {
        code,
        reason: "".into(),
    })))
}

pub(super) async fn upgrade(State(hub): State<Arc<Hub>>, request: WebSocketUpgrade) -> Response {
    if hub.world().gateway.down {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    request.on_upgrade(|stream| converse(hub, stream))
}

async fn converse(hub: Arc<Hub>, mut stream: WebSocket) {
    let (socket, mut outgoing) = unbounded_channel();
    let interval = hub.world().gateway.heartbeat;
    let _ = socket.send(op(
        10,
        json!({ "heartbeat_interval": interval.as_millis() as u64 }),
    ));
    let next_beat = || Instant::now() + interval * 2 + Duration::from_secs(2);
    let (mut beat_due, mut said_goodbye) = (next_beat(), false);
    loop {
        tokio::select! {
            frame = outgoing.recv() => {
                let Some(frame) = frame.flatten() else { break };
                if stream.send(frame).await.is_err() {
                    break;
                }
            }
            frame = stream.recv() => match frame {
                Some(Ok(Frame::Text(text))) => {
                    let said: Value = serde_json::from_str(&text).unwrap_or_default();
                    if said["op"] == 1 {
                        beat_due = next_beat();
                    }
                    hub.change(|world| world.hear(&socket, &said));
                }
                Some(Ok(Frame::Close(why))) => said_goodbye = why.is_some_and(|why| why.code <= 1001),
                Some(Ok(_)) => {}
                _ => break,
            },
            () = sleep_until(beat_due) => {
                beat_due = next_beat();
                let _ = socket.send(close(4009));
            }
        }
    }
    hub.change(|world| {
        world.gateway.sessions.retain(|_, session| {
            let was_here = session.is_on(&socket);
            session.socket.take_if(|_| was_here);
            !(was_here && said_goodbye)
        });
    });
}

impl World {
    pub fn gateway_url(&self) -> String {
        format!("ws://{}/socket", self.address)
    }

    pub fn gateway_json(&self) -> Value {
        let gateway = &self.gateway;
        let limit = json!({
            "total": 1000, "remaining": gateway.logins_left, "max_concurrency": 1,
            "reset_after": gateway.logins_reset_after.as_millis() as u64,
        });
        json!({ "url": self.gateway_url(), "shards": gateway.recommended, "session_start_limit": limit })
    }

    /// Sends an event to the sessions of a server's shard. Returns how many copies left at once.
    pub fn dispatch(&mut self, server: Option<u64>, name: &str, event: &Value) -> usize {
        let copies = 1 + usize::from(self.gateway.twice);
        let sessions = self
            .gateway
            .sessions
            .values_mut()
            .filter(|session| session.covers(server));
        sessions
            .map(|session| (0..copies).filter(|_| session.send(name, event)).count())
            .sum()
    }

    fn hear(&mut self, socket: &Socket, said: &Value) {
        let (data, logged_in) = (
            &said["d"],
            self.gateway
                .connected()
                .any(|session| session.is_on(socket)),
        );
        let token = format!("Bot {}", text(&data["token"]).trim_start_matches("Bot "));
        let outcome = match said["op"].as_u64() {
            Some(1) => Err(op(11, Value::Null)),
            Some(2 | 6) if logged_in => Err(self.expel(4005, "logged in twice")),
            Some(2 | 6) if !self.accepts(&token) => Err(close(4004)),
            Some(2) => self.identify(socket, data),
            Some(6) => self.resume(socket, data),
            Some(3) => Ok(()),
            _ => Err(self.expel(4001, "sent an opcode that is not stood in for")),
        };
        if let Err(reply) = outcome {
            let _ = socket.send(reply);
        }
    }

    fn expel(&mut self, code: u16, problem: &str) -> Option<Frame> {
        self.violations.push(format!("gateway: {problem}"));
        close(code)
    }

    fn identify(&mut self, socket: &Socket, data: &Value) -> Result<(), Option<Frame>> {
        let (shard, total) = (
            data["shard"][0].as_u64().unwrap_or(0),
            data["shard"][1].as_u64().unwrap_or(1),
        );
        if shard >= total {
            return Err(self.expel(4010, "named a shard that does not exist"));
        } else if self.gateway.needs_all_shards && total < u64::from(self.gateway.recommended) {
            return Err(close(4011));
        } else if GatewayIntents::from_bits_truncate(data["intents"].as_u64().unwrap_or(0))
            .is_privileged()
        {
            return Err(self.expel(4014, "asked for a privileged intent"));
        } else if self.gateway.logins_left == 0 {
            self.token_revoked = true;
            return Err(self.expel(4004, "ran out of logins"));
        }
        self.gateway.logins_left -= 1;
        self.gateway.logins += 1;
        self.gateway
            .sessions
            .retain(|_, old| old.socket.is_some() || old.shard != shard);

        let id = self.new_id();
        let mut session = Session {
            shard,
            total,
            sequence: 0,
            backlog: VecDeque::new(),
            socket: Some(socket.clone()),
        };
        let servers = self
            .servers
            .iter()
            .filter(|&(&id, server)| server.has_bot && session.covers(Some(id)));
        let servers: Vec<_> = servers.collect();
        let ready = json!({
            "v": 10, "user": wire::bot(), "session_id": id.to_string(), "shard": [shard, total],
            "resume_gateway_url": self.gateway_url(), "application": { "id": BOT.to_string(), "flags": 0 },
            "guilds": servers.iter().map(|&(&id, _)| wire::unavailable(id)).collect::<Value>(),
        });
        session.send("READY", &ready);
        for (&id, _) in servers
            .into_iter()
            .filter(|(_, server)| !server.unavailable)
        {
            session.send("GUILD_CREATE", &wire::server(id));
        }
        self.gateway.sessions.insert(id, session);
        Ok(())
    }

    fn resume(&mut self, socket: &Socket, data: &Value) -> Result<(), Option<Frame>> {
        let invalid = || op(9, json!(false));
        let session = id_in(&data["session_id"]).and_then(|id| self.gateway.sessions.get_mut(&id));
        let session = session.ok_or_else(invalid)?;
        let missed = data["seq"]
            .as_u64()
            .and_then(|heard| session.sequence.checked_sub(heard));
        let first = missed.and_then(|missed| session.backlog.len().checked_sub(missed as usize));
        for frame in session.backlog.range(first.ok_or_else(invalid)?..) {
            let _ = socket.send(Some(frame.clone()));
        }
        session.socket = Some(socket.clone());
        session.send("RESUMED", &json!({}));
        self.gateway.resumes += 1;
        Ok(())
    }
}
