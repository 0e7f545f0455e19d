//! Handing events over from the shards' threads to the framework.

use std::sync::{Arc, OnceLock};

use serenity::all::{Client, Context, Framework, FullEvent};
use tokio::runtime::Handle;
use tokio_util::task::TaskTracker;

/// Knows which events are being handled, and takes no more once closed.
pub(super) struct Dispatcher<F> {
    /// Set once serenity has initialised it, which is before any event.
    framework: OnceLock<F>,
    pub under_way: TaskTracker,
    pub runtime: Handle,
}

impl<F: Framework + 'static> Dispatcher<F> {
    /// Events are handled on the runtime that calls this.
    pub fn new() -> Arc<Self> {
        Arc::new(Dispatcher {
            framework: OnceLock::new(),
            under_way: TaskTracker::new(),
            runtime: Handle::current(),
        })
    }

    pub fn dispatch(self: &Arc<Self>, context: Context, event: FullEvent) {
        let token = self.under_way.token();
        let dispatcher = self.clone();
        if !self.under_way.is_closed() {
            self.runtime.spawn(async move {
                if let Some(framework) = dispatcher.framework.get() {
                    framework.dispatch(context, event).await;
                }
                drop(token);
            });
        }
    }
}

/// What serenity takes for the framework.
pub(super) struct Forwarder<F> {
    pub uninitialised: Option<F>,
    pub dispatcher: Arc<Dispatcher<F>>,
}

#[serenity::async_trait]
impl<F: Framework + 'static> Framework for Forwarder<F> {
    async fn init(&mut self, client: &Client) {
        if let Some(mut framework) = self.uninitialised.take() {
            framework.init(client).await;
            _ = self.dispatcher.framework.set(framework);
        }
    }

    async fn dispatch(&self, context: Context, event: FullEvent) {
        self.dispatcher.dispatch(context, event);
    }
}
