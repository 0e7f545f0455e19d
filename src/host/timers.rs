//! What a table does by itself: reminders, deadlines, lapses and computers' turns.

use std::sync::atomic::Ordering;

use jiff::{SignedDuration, Timestamp};

use super::{Served, Service, Table, background::THINKING};
use crate::{ids::TableId, store::Result};

/// A claimed timer comes round again after this, in case its process has died.
const LEASE: SignedDuration = SignedDuration::from_secs(15);
/// A process unheard of for this long no longer shares Discord's limit.
const PROCESS_LAPSE: SignedDuration = SignedDuration::from_secs(10);

impl Service {
    /// Claims tables at which something is due. Give each to `run_timer`.
    pub async fn claim_timers(&self, most: usize) -> Result<Vec<TableId>> {
        let mut db = self.store.connect().await?;
        let now = self.now();
        db.claim_timers(now, now + LEASE, most).await
    }

    /// Does whatever is due at a table. The table itself records what has been
    /// done, so running this twice, or late, or in two processes, does it once.
    pub async fn run_timer(&self, id: TableId) -> Served<Table> {
        let table = self.read(id).await?;
        if table.computer_to_move().is_none() {
            let mut tx = self.store.begin().await?;
            let woken = async {
                let mut table = self.lock(&mut tx, id).await?;
                table.wake(&tx.uptime(id, table.counted_to()).await?);
                Ok(table)
            };
            let woken = woken.await;
            return self.conclude(tx, woken).await;
        }
        // Thinking takes a while, so no lock is held and no async thread is used.
        let moves = THINKING.run(move || table.think()).await;
        let played = self.change(self.store.begin().await?, id, |table| {
            table.make_computer_moves(&moves);
            Ok(())
        });
        played.await
    }

    /// Notes that these shards are connected, unless no move could be saved just now.
    /// `after_break` gives the time since they last were back to every turn that was under way.
    pub async fn shards_up(&self, shards: &[u32], total: u32, after_break: bool) -> Result<()> {
        let save_failed = &self.signals.save_failed;
        let now = self.now();
        let has_failed = save_failed.swap(false, Ordering::Relaxed);
        let noted = async {
            // A full disk still takes this row, which is rewritten in place, but takes no move.
            self.store.begin().await?.rehearse_save(has_failed).await?;
            let mut db = self.store.connect().await?;
            (db.shards_up(shards, total, after_break || has_failed, now)).await
        };
        let noted = noted.await;
        save_failed.fetch_or(noted.is_err(), Ordering::Relaxed);
        noted
    }

    /// Notes that these shards, which have since gone down, were still up at this time.
    pub async fn shards_were_up(&self, shards: &[u32], total: u32, at: Timestamp) -> Result<()> {
        if self.signals.save_failed.load(Ordering::Relaxed) {
            return Ok(());
        }
        let mut db = self.store.connect().await?;
        db.shards_up(shards, total, false, at).await
    }

    /// Whether anything is due `within` this long, or another process is running. It writes nothing.
    pub async fn is_work_near(&self, process: i64, within: SignedDuration) -> Result<bool> {
        let mut db = self.store.connect().await?;
        let now = self.now();
        (db.is_work_near(process, now - PROCESS_LAPSE, now + within)).await
    }

    /// Notes that this process is running, and says how many are.
    pub async fn process_up(&self, process: i64) -> Result<u32> {
        let mut db = self.store.connect().await?;
        let now = self.now();
        db.process_up(process, now - PROCESS_LAPSE, now).await
    }
}
