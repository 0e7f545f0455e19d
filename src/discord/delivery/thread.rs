//! Making a table's thread before its first message goes out, and archiving it after its last.

use std::time::Duration;

use jiff::SignedDuration;

use super::{Courier, DeliveryError, notices};
use crate::{
    discord::client::ResponseErrorKind,
    host::{FinishedThread, Report, Table},
    ids::ChannelId,
};

/// Discord rations new threads by the minute, and a game should not wait that long to be seen.
const LONGEST_WAIT: Duration = Duration::from_secs(30);
const TRIES: u32 = 5;

impl Courier<'_> {
    pub(super) async fn archive(&self, thread: FinishedThread) -> Result<(), DeliveryError> {
        match thread {
            FinishedThread::Archive(thread) => {
                self.end_unless_passing(self.client.archive_thread(thread).await)
                    .await
            }
            FinishedThread::NotYet => Err(ResponseErrorKind::Later(Duration::from_secs(1)).into()),
            FinishedThread::Leave => Ok(self.service.skip(self.claim).await?),
        }
    }

    /// The head's nonce and the thread's id make this safe to repeat, or to do twice at once.
    /// The claim is then given back, for whichever channel the table is in.
    pub(super) async fn make_thread(
        &self,
        table: &Table,
        channel: ChannelId,
    ) -> Result<(), DeliveryError> {
        let service = self.service;
        let client = self.client;
        let claim = self.claim;
        let head = notices::thread_head(table).to_post(format!("{:x}h", table.id().0), false);
        let made = async {
            let head = client.send(channel, head).await?;
            client.start_thread(channel, head, table.name()).await
        };
        let thread = match self.noted(made.await) {
            Err(failure @ ResponseErrorKind::NotYet(wait)) if wait <= LONGEST_WAIT => {
                return Err(failure.into());
            }
            Err(failure @ (ResponseErrorKind::Later(_) | ResponseErrorKind::BadToken))
                if claim.attempts < TRIES =>
            {
                return Err(failure.into());
            }
            made => made.ok(),
        };
        service
            .report(table.id(), &[Report::Thread(thread)])
            .await?;
        Ok(service.hand_back(claim, SignedDuration::ZERO).await?)
    }
}
