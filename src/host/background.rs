//! Threads for work that no tap is waiting on. The system gives them what the taps leave over.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::oneshot;

/// Each kind of work has threads of its own, so that a long job of one kind holds up no other.
pub(crate) struct Pool(LazyLock<ThreadPool>);

/// Pictures for delivery, on a thread for each core.
pub(crate) static DRAWING: Pool = Pool(LazyLock::new(|| threads("drawing", 0)));
/// Computers' turns, on half of the cores, so that a tap always finds one free.
pub(crate) static THINKING: Pool = Pool(LazyLock::new(|| {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    threads("thinking", (cores / 2).max(1))
}));
pub(crate) static REVIEWING: Pool = Pool(LazyLock::new(|| threads("reviewing", 1)));

fn threads(name: &'static str, count: usize) -> ThreadPool {
    ThreadPoolBuilder::new()
        .num_threads(count)
        .thread_name(move |_| name.into())
        .start_handler(|_| lower_priority())
        // Without a handler, a panic would end the process and not just its task.
        .panic_handler(drop)
        .build()
        .expect("threads can be started")
}

impl Pool {
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        let (done, outcome) = oneshot::channel();
        self.0.spawn(|| _ = done.send(work()));
        outcome.await.expect("work in the background has panicked")
    }
}

/// Only on Linux does a thread have a niceness of its own. At 10 it keeps a tenth of a busy core.
fn lower_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}

#[cfg(test)]
mod tests {
    #[cfg(target_os = "linux")]
    #[tokio::test]
    async fn only_the_background_gives_way() {
        let niceness = || rustix::process::getpriority_process(None).unwrap();
        let usual = niceness();
        assert_eq!(super::DRAWING.run(niceness).await, (usual + 10).min(19));
        assert_eq!(niceness(), usual);
    }

    #[tokio::test]
    async fn a_panic_ends_only_its_own_task() {
        let failed = tokio::spawn(super::DRAWING.run(|| panic!("on purpose"))).await;
        assert!(failed.unwrap_err().is_panic());
        assert_eq!(super::DRAWING.run(|| 7).await, 7);
    }
}
