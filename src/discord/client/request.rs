//! The one way that a call reaches Discord.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use reqwest::header::{AUTHORIZATION, HeaderValue};
use serde_json::Value;
use tokio::sync::{Mutex as AsyncMutex, Notify};
use tokio::time::{sleep_until, timeout, timeout_at};

use super::pace::{Entry, LONGEST_WAIT_TO_LEAVE, Outcome, Pace};
use super::response_error::{Cause, ResponseError};
use super::stated::Stated;
use super::uplink::Uplink;
use super::{Access, Body, ClientError, ResponseErrorKind, lock};
use super::{buckets::Slot, route::Lane};
use serde::de::DeserializeOwned;

/// About what a call's headers take.
const HEADERS: usize = 300;
const LOOK_AGAIN: Duration = Duration::from_millis(200);

pub(super) struct Rest {
    pub access: Access,
    pub client: reqwest::Client,
    base: String,
    authorization: HeaderValue,
    pub pace: Mutex<Pace>,
    pub uplink: Mutex<Uplink>,
    /// Files wait for the uplink in order, deliveries' apart from answers' so that neither starves.
    pub deliveries: AsyncMutex<()>,
    pub answers: AsyncMutex<()>,
    call_ended: Notify,
    pub token_refused: Notify,
    pub times_limited: AtomicU64,
}

impl Rest {
    pub fn new(access: Access) -> Result<Rest, ClientError> {
        let token = access.token.trim();
        let token = token.strip_prefix("Bot ").unwrap_or(token);
        if token.is_empty() || !token.chars().all(|c| c.is_ascii_graphic() || c == ' ') {
            return Err(ClientError::BadToken);
        }
        let mut authorization =
            HeaderValue::try_from(format!("Bot {token}")).map_err(|_| ClientError::BadToken)?;
        authorization.set_sensitive(true);
        Ok(Rest {
            client: access.web_client()?,
            base: format!("{}/api/v10", access.api_root()),
            access,
            authorization,
            pace: Mutex::default(),
            uplink: Mutex::default(),
            deliveries: AsyncMutex::default(),
            answers: AsyncMutex::default(),
            call_ended: Notify::new(),
            token_refused: Notify::new(),
            times_limited: AtomicU64::default(),
        })
    }

    /// Makes a call when the limits allow, and returns the body of its answer.
    pub async fn call(
        &self,
        lane: Lane,
        path: &str,
        body: Option<Body>,
    ) -> Result<Vec<u8>, ResponseError> {
        self.admit(lane, body).await?.send(path).await
    }

    /// Waits until a call may leave, or fails if Discord's limits put that far off.
    pub async fn admit(
        &self,
        lane: Lane,
        body: Option<Body>,
    ) -> Result<Request<'_>, ResponseErrorKind> {
        let has_file = body.as_ref().is_some_and(Body::uploads);
        let size = HEADERS + body.as_ref().map_or(0, Body::size);
        let mut call = Request {
            rest: self,
            lane,
            body,
            place: self.enter(lane, has_file).await?,
            upload: None,
            timeout: Duration::ZERO,
        };
        let _guard = if has_file && !lane.0.is_answer() {
            Some(self.wait_for_uplink(&self.deliveries, size).await)
        } else {
            None
        };
        if !lane.0.is_answer() {
            // Only now is a departure booked, so that a busy channel delays no other.
            let departure = lock(&self.pace).book_departure(Instant::now())?;
            if departure > Instant::now() {
                sleep_until(departure.into()).await;
            }
        }
        // Another call may have been told to wait meanwhile.
        lock(&self.pace).check_holds(lane, Instant::now())?;
        let mut uplink = lock(&self.uplink);
        call.timeout = uplink.timeout_for(size);
        call.upload = Some(uplink.begin(size, has_file, Instant::now()));
        Ok(call)
    }

    pub async fn wait_for_uplink<'a>(
        &self,
        mutex: &'a AsyncMutex<()>,
        size: usize,
    ) -> tokio::sync::MutexGuard<'a, ()> {
        let guard = mutex.lock().await;
        loop {
            let ended = self.call_ended.notified();
            if lock(&self.uplink).has_room(size, Instant::now()) {
                return guard;
            }
            _ = timeout(LOOK_AGAIN, ended).await;
        }
    }

    async fn enter(&self, lane: Lane, has_file: bool) -> Result<Option<Slot>, ResponseErrorKind> {
        let began = Instant::now();
        loop {
            let ended = self.call_ended.notified();
            let now = Instant::now();
            let entry = lock(&self.pace).enter(lane, has_file, now)?;
            match entry {
                Entry::In(place) => return Ok(place),
                Entry::Wait(end) if now > began + LONGEST_WAIT_TO_LEAVE => {
                    return Err(ResponseErrorKind::NotYet(end - now));
                }
                Entry::Wait(end) => _ = timeout_at(end.into(), ended).await,
            }
        }
    }
}

/// A call that may leave now. Dropping it gives back its place.
pub(super) struct Request<'a> {
    rest: &'a Rest,
    lane: Lane,
    body: Option<Body>,
    place: Option<Slot>,
    upload: Option<u64>,
    timeout: Duration,
}

impl Request<'_> {
    pub async fn send(mut self, path: &str) -> Result<Vec<u8>, ResponseError> {
        let rest = self.rest;
        let verb = self.lane.0;
        let had_file = self.body.as_ref().is_some_and(Body::uploads);
        let (stated, answer) = self.exchange(path).await.unwrap_or_else(|error| {
            let cause = if error.is_timeout() {
                Cause::Timeout
            } else {
                Cause::Connection
            };
            (Stated::default(), Err(ResponseError::passing(cause)))
        });
        let refused = answer.as_ref().err();
        let outcome = Outcome {
            stated: &stated,
            failure: refused.map(|refused| &refused.kind),
            may_be_the_file: had_file && refused.is_some_and(|refused| refused.code() == 50013),
        };
        let now = Instant::now();
        let was_held = {
            let mut pace = lock(&rest.pace);
            let was_held = now < pace.held_until();
            pace.learn(self.lane, &outcome, now);
            was_held
        };
        match outcome.failure {
            Some(ResponseErrorKind::BadToken) if verb.is_delivery() => {
                rest.token_refused.notify_one()
            }
            Some(ResponseErrorKind::NotYet(wait)) => {
                rest.times_limited.fetch_add(1, Ordering::Relaxed);
                if stated.is_global && !was_held {
                    tracing::warn!("Discord has asked the bot to make no calls for {wait:.1?}");
                }
            }
            _ => {}
        }
        answer
    }

    async fn exchange(
        &mut self,
        path: &str,
    ) -> reqwest::Result<(Stated, Result<Vec<u8>, ResponseError>)> {
        let rest = self.rest;
        let verb = self.lane.0;
        let url = format!("{}/{path}", rest.base);
        let mut request = rest
            .client
            .request(verb.method(), url)
            .timeout(self.timeout);
        if !verb.is_answer() {
            request = request.header(AUTHORIZATION, rest.authorization.clone());
        }
        if let Some(body) = self.body.take() {
            request = body.add_to(request);
        }
        let response = request.send().await?;
        if let Some(upload) = self.upload.take() {
            // A refusal can come before the body has been read, so it says nothing of the link's speed.
            lock(&rest.uplink).end(upload, response.status().is_success(), Instant::now());
        }
        let status = response.status();
        let headers = response.headers().clone();
        let bytes = response.bytes().await;
        if status.is_success() {
            let stated = Stated::read(status.as_u16(), &headers, &Value::Null);
            return Ok((stated, Ok(bytes?.into())));
        }
        let json = serde_json::from_slice(&bytes.unwrap_or_default()).unwrap_or_default();
        let stated = Stated::read(status.as_u16(), &headers, &json);
        let refused = ResponseError::answered(status.as_u16(), &json, stated.wait);
        Ok((stated, Err(refused)))
    }
}

impl Drop for Request<'_> {
    fn drop(&mut self) {
        if let Some(place) = &self.place {
            lock(&self.rest.pace).leave(place);
        }
        if let Some(upload) = self.upload {
            lock(&self.rest.uplink).end(upload, false, Instant::now());
        }
        self.rest.call_ended.notify_waiters();
    }
}

pub(super) fn parse<T: DeserializeOwned>(answer: Vec<u8>) -> Result<T, ResponseError> {
    serde_json::from_slice(&answer).map_err(|_| ResponseError::passing(Cause::Unreadable))
}
