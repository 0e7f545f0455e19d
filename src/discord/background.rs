//! Threads for work that no tap is waiting on. The system gives them what the taps leave over.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};
use tokio::sync::oneshot;

static POOL: LazyLock<ThreadPool> = LazyLock::new(|| {
    ThreadPoolBuilder::new()
        .thread_name(|_| "background".into())
        .start_handler(|_| lower_priority())
        // Without a handler, a panic would end the process and not just its task.
        .panic_handler(drop)
        .build()
        .expect("threads can be started")
});

pub(super) async fn run<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (done, outcome) = oneshot::channel();
    POOL.spawn(|| _ = done.send(work()));
    outcome.await.expect("work in the background has panicked")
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
        assert_eq!(super::run(niceness).await, (usual + 10).min(19));
        assert_eq!(niceness(), usual);
    }

    #[tokio::test]
    async fn a_panic_ends_only_its_own_task() {
        let failed = tokio::spawn(super::run(|| panic!("on purpose"))).await;
        assert!(failed.unwrap_err().is_panic());
        assert_eq!(super::run(|| 7).await, 7);
    }
}
