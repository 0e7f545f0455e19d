//! The REST API's front door: routes, bodies, the token, and faults.

use std::sync::Arc;
use std::time::Instant;

use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::{Json, Router, body::Bytes, routing::get};
use serde_json::{Value, json};

use super::answers::interaction_of;
use super::posting::Body;
use super::refusal::Refusal;
use super::world::World;
use super::{BOT, Call, Fault, File, Hub, Message, gateway, wire};

pub(super) fn router(hub: Arc<Hub>) -> Router {
    let routes = Router::new()
        .route("/socket", get(gateway::upgrade))
        .fallback(serve);
    routes
        .layer(DefaultBodyLimit::max(25 << 20))
        .with_state(hub)
}

/// A request's method and path, understood.
struct Route<'a> {
    call: Call,
    method: &'a str,
    /// The channel, server, interaction or file that is named.
    id: u64,
    message: &'a str,
    query: &'a str,
}

impl<'a> Route<'a> {
    fn read(method: &'a str, path: &'a str, query: &'a str) -> Self {
        let number = |text: &str| text.parse().unwrap_or(0);
        let parts: Vec<_> = path
            .strip_prefix("/api/v10/")
            .unwrap_or(path)
            .split('/')
            .collect();
        let (call, id, message) = match (method, &parts[..]) {
            ("POST", ["channels", id, "messages"]) => (Call::Send, number(id), ""),
            ("PATCH", ["channels", id, "messages", message]) => (Call::Edit, number(id), *message),
            ("DELETE", ["channels", id, "messages", message]) => {
                (Call::Delete, number(id), *message)
            }
            ("GET", ["channels", id, "messages", message]) => {
                (Call::GetMessage, number(id), *message)
            }
            ("POST", ["channels", id, "messages", message, "threads"]) => {
                (Call::StartThread, number(id), *message)
            }
            ("PATCH", ["channels", id]) => (Call::EditThread, number(id), ""),
            ("GET", ["channels", id, "thread-members", person]) => {
                (Call::GetThreadMember, number(id), *person)
            }
            ("POST", ["users", "@me", "channels"]) => (Call::OpenDm, 0, ""),
            ("GET", ["guilds", id, "members", person]) => (Call::GetMember, number(id), *person),
            ("GET", ["guilds", id]) => (Call::GetServer, number(id), ""),
            ("POST", ["interactions", id, token, "callback"])
                if number(id) == interaction_of(token) =>
            {
                (Call::Answer, number(id), "")
            }
            ("POST", ["webhooks", bot, token]) if number(bot) == BOT => {
                (Call::FollowUp, interaction_of(token), "")
            }
            ("GET" | "PATCH" | "DELETE", ["webhooks", bot, token, "messages", message])
                if number(bot) == BOT =>
            {
                (Call::FollowUp, interaction_of(token), *message)
            }
            ("GET", ["gateway"]) => (Call::GetGateway, 0, ""),
            ("GET", ["gateway", "bot"]) => (Call::GetGatewayBot, 0, ""),
            ("GET", ["users", "@me", "guilds"]) => (Call::GetServer, 0, ""),
            ("GET", ["users", "@me"]) => (Call::GetSelf, BOT, ""),
            ("GET", ["oauth2", "applications", "@me"] | ["applications", "@me"]) => {
                (Call::GetSelf, 0, "")
            }
            ("GET", ["applications", bot, "commands"]) if number(bot) == BOT => {
                (Call::GetCommands, 0, "")
            }
            ("PUT", ["applications", bot, "commands"]) if number(bot) == BOT => {
                (Call::PutCommands, 0, "")
            }
            ("GET", ["", "attachments", id]) => (Call::Download, number(id), ""),
            _ => (Call::Unknown, 0, path),
        };
        Self {
            call,
            method,
            id,
            message,
            query,
        }
    }

    fn channel(&self) -> Option<u64> {
        matches!(
            self.call,
            Call::Send
                | Call::Edit
                | Call::Delete
                | Call::GetMessage
                | Call::GetThreadMember
                | Call::StartThread
                | Call::EditThread
        )
        .then_some(self.id)
    }
}

async fn serve(State(hub): State<Arc<Hub>>, request: Request) -> Response {
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let route = Route::read(method.as_str(), uri.path(), uri.query().unwrap_or(""));
    let authorization = header(&request, "authorization").to_owned();
    let size = header(&request, "content-length").parse().unwrap_or(0);
    // A body that breaks off comes from a bot that was killed.
    let Some(body) = read_body(request).await else {
        cut_connection()
    };
    let (began, bucket) = (Instant::now(), (route.call, route.id));
    hub.upload(size).await;

    let admitted = hub.change(|world| {
        world.traffic.count(route.call);
        let admitted = world.rates.admit(bucket, began);
        let admitted =
            admitted.map(|stated| (stated, world.traffic.spoil(route.call, route.channel())));
        if let Some(interaction) = world.interactions.get_mut(&route.id) {
            interaction.disturbed |= !matches!(admitted, Ok((_, None)));
        }
        admitted
    });
    let (stated, fault) = match admitted {
        Ok(admitted) => admitted,
        Err(too_many) => return *too_many,
    };
    if let Some(Fault::Hang(delay) | Fault::Slow(delay)) = fault {
        tokio::time::sleep(delay).await;
    }
    match fault {
        Some(Fault::Status(status)) => return Refusal::status(status).into_response(),
        Some(Fault::Code(code)) => return Refusal::code(code).into_response(),
        Some(Fault::Wait(wait)) => return hub.world().rates.state_wait(Some(bucket), wait),
        Some(Fault::GlobalWait(wait)) => return hub.world().rates.state_wait(None, wait),
        Some(Fault::Hang(_)) => cut_connection(),
        _ => {}
    }
    let response = hub.change(|world| {
        if route.call.counts() && !world.accepts(&authorization) {
            return Refusal::status(401).into_response();
        }
        world.carry_out(&route, body).unwrap_or_else(|refusal| {
            if let (true, Some((place, problem))) = (refusal.is_violation, &refusal.detail) {
                world
                    .violations
                    .push(format!("{:?}: {place}: {problem}", route.call));
            }
            refusal.into_response()
        })
    });
    if fault == Some(Fault::LoseAnswer) {
        cut_connection();
    }
    (stated, response).into_response()
}

/// Ends the connection's task, and so the connection, without a panic's message.
fn cut_connection() -> ! {
    std::panic::resume_unwind(Box::new(()))
}

fn header<'a>(request: &'a Request, name: &str) -> &'a str {
    request
        .headers()
        .get(name)
        .and_then(|value| value.to_str().ok())
        .unwrap_or("")
}

async fn read_body(request: Request) -> Option<Body> {
    let parse = |bytes: &[u8]| serde_json::from_slice(bytes).unwrap_or_default();
    let mut body = Body::default();
    if !header(&request, "content-type").starts_with("multipart/") {
        body.json = parse(&Bytes::from_request(request, &()).await.ok()?);
        return Some(body);
    }
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    while let Some(part) = form.next_field().await.ok()? {
        let index = part
            .name()?
            .trim_matches(|c: char| !c.is_ascii_digit())
            .parse();
        let name = part.file_name().map(String::from);
        let bytes = part.bytes().await.ok()?;
        match name {
            Some(name) => body.files.push(File {
                id: index.unwrap_or(0),
                name,
                alt_text: None,
                size: bytes.len(),
                bytes,
            }),
            None => body.json = parse(&bytes),
        }
    }
    Some(body)
}

impl World {
    fn carry_out(&mut self, route: &Route, body: Body) -> Result<Response, Refusal> {
        let Route {
            id, message: which, ..
        } = *route;
        let message = which.parse().unwrap_or(0);
        let done = |()| StatusCode::NO_CONTENT.into_response();
        let shown = |message: Message, world: &Self| world.message_json(&message);
        let answer: Value = match (route.call, route.method) {
            (Call::Send, _) => shown(self.send(id, &body)?, self),
            (Call::Edit, _) => shown(self.edit(id, message, &body)?, self),
            (Call::Delete, _) => return self.delete(id, message).map(done),
            (Call::GetMessage, _) => self.message_json(self.find(id, message)?),
            (Call::OpenDm, _) => self.open_dm(&body)?,
            (Call::EditThread, _) => self.edit_thread(id, &body)?,
            (Call::StartThread, _) => self.start_thread(id, message, &body)?,
            (Call::GetMember, _) => self.look_at_member(id, message)?,
            (Call::GetThreadMember, _) => self.look_at_thread_member(id, message)?,
            (Call::GetServer, _) if id == 0 => self.list_servers(),
            (Call::GetServer, _) => self.look_at_server(id)?,
            (Call::Answer, _) => return self.first_answer(id, body).map(done),
            (Call::FollowUp, "POST") => shown(self.follow_up(id, &body)?, self),
            (Call::FollowUp, "PATCH") => shown(self.edit_answer(id, which, &body)?, self),
            (Call::FollowUp, "GET") => self.message_json(self.answer_message(id, which)?),
            (Call::FollowUp, _) => {
                self.remove_message(self.answer_message(id, which)?.id);
                return Ok(done(()));
            }
            (Call::GetGateway, _) => json!({ "url": self.gateway_url() }),
            (Call::GetGatewayBot, _) => self.gateway_json(),
            (Call::GetSelf, _) if id == BOT => wire::bot(),
            (Call::GetSelf, _) => self.application_json(),
            (Call::GetCommands, _) => {
                self.registered(route.query.contains("with_localizations=true"))
            }
            (Call::PutCommands, _) => self.register(&body.json)?,
            (Call::Download, _) => {
                let upload = self.uploads.get(&id).ok_or(Refusal::status(404))?;
                return Ok(upload.clone().into_response());
            }
            (Call::Unknown, method) => {
                return Err(
                    Refusal::status(404).blaming(method, format!("{which} is not stood in for"))
                );
            }
        };
        Ok(Json(answer).into_response())
    }
}
