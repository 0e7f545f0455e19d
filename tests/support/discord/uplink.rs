//! The bot's connection to the internet, which all of its requests share.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use super::{Discord, Hub};

const PACKET: usize = 1460;
/// About what a request's headers take.
const HEADERS: usize = 300;

#[derive(Default)]
pub struct Uplink {
    bits_per_second: Option<u64>,
    /// When the last packet that is queued will have passed.
    free_at: Option<Instant>,
    uploaded: usize,
}

impl Uplink {
    pub fn is_slowed(&self) -> bool {
        self.bits_per_second.is_some()
    }

    /// Queues a packet that is `ready`, and says when it arrives.
    fn queue(&mut self, bytes: usize, ready: Instant) -> Option<Instant> {
        let time = Duration::from_secs_f64(bytes as f64 * 8.0 / self.bits_per_second? as f64);
        self.free_at = Some(self.free_at.map_or(ready, |free| free.max(ready)) + time);
        self.free_at
    }
}

impl Hub {
    /// Waits until a body has arrived. Each request queues one packet at a time,
    /// so those under way get equal shares, as TCP connections do.
    pub(super) async fn upload(&self, bytes: usize) {
        self.world().uplink.uploaded += bytes;
        let (mut left, mut ready) = (HEADERS + bytes, Instant::now());
        while left > 0 {
            let packet = left.min(PACKET);
            let Some(arrival) = self.world().uplink.queue(packet, ready) else {
                return;
            };
            sleep_until(arrival).await;
            (left, ready) = (left - packet, arrival);
        }
    }
}

impl Discord {
    /// Slows every request from now on. An answer's three seconds include its upload.
    pub fn set_uplink(&self, bits_per_second: u64) {
        self.hub.world().uplink.bits_per_second = Some(bits_per_second);
    }

    /// The size of all the bodies that the bot has sent so far.
    pub fn uploaded_bytes(&self) -> usize {
        self.hub.world().uplink.uploaded
    }
}
