//! A stand-in for Discord on loopback: its REST API and its gateway.
//!
//! It refuses what Discord would, and notes each such request as a violation.
//! Ids are plain `u64`s. Asking for something that no person could do, such as
//! running a command that is not registered, panics.
//!
//! ```ignore
//! let discord = Discord::start();
//! let server = discord.add_server();
//! let (channel, north) = (discord.add_channel(server), discord.add_member(server, "North"));
//! // Start the bot with `discord.url()` and `TOKEN`, then:
//! discord.wait_until_ready().await;
//! discord.command(north, channel, "table create").with("rules", "gocc").await;
//! let lobby = discord.wait_for_message(channel, |message| message.has_button("Start")).await;
//! let answer = discord.press(north, &lobby, "Start").await;
//! assert!(answer.message().ephemeral);
//! discord.assert_no_violations();
//! ```

mod acting;
mod answers;
mod application;
mod channels;
mod faults;
mod gateway;
mod limits;
mod message;
mod modal;
mod posting;
mod rates;
mod reading;
mod refusal;
mod registry;
mod rest;
mod setup;
mod slash;
mod uplink;
mod wire;
mod world;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::serve::ListenerExt;
use tokio::sync::watch;
use tokio_util::sync::{CancellationToken, DropGuard};

#[allow(unused_imports)] // Each test binary uses its own part.
pub use {
    acting::{Action, Answer, NoAnswer},
    faults::{Call, Fault},
    message::{Button, Choice, File, Message, Select},
    modal::{Input, Modal},
    slash::{Arg, Slash},
};

use world::World;

/// The one token that is accepted.
pub const TOKEN: &str = "stand-in.token.0123456789";
/// The id of the application, and of its bot user.
pub const BOT: u64 = 1_100_000_000_000_000_001;

/// Clones share one Discord, which stops when the last is dropped.
#[derive(Clone)]
pub struct Discord {
    hub: Arc<Hub>,
    _running: Arc<DropGuard>,
}

struct Hub {
    world: Mutex<World>,
    changed: watch::Sender<()>,
}

impl Hub {
    fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the world and wakes whoever waits on it.
    fn change<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let outcome = change(&mut self.world());
        self.changed.send_replace(());
        outcome
    }
}

impl Discord {
    /// Serves from a thread of its own, so that a test may block.
    pub fn start() -> Self {
        let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let world = Mutex::new(World::new(listener.local_addr().unwrap()));
        let hub = Arc::new(Hub {
            world,
            changed: watch::Sender::new(()),
        });
        let (router, stop) = (rest::router(hub.clone()), CancellationToken::new());
        let serve = stop.clone().run_until_cancelled_owned(async move {
            let listener = tokio::net::TcpListener::from_std(listener).unwrap();
            let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
            axum::serve(listener, router).await.unwrap();
        });
        std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread()
                .enable_all()
                .build();
            runtime.unwrap().block_on(serve);
        });
        Self {
            hub,
            _running: Arc::new(stop.drop_guard()),
        }
    }

    /// The value for `DISCORD_API_URL`.
    pub fn url(&self) -> String {
        format!("http://{}", self.hub.world().address)
    }
}
