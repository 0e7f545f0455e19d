//! Counting REST calls, and making them go wrong.

use std::collections::HashMap;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::Discord;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Call {
    Send,
    Edit,
    Delete,
    GetMessage,
    OpenDm,
    StartThread,
    EditThread,
    GetServer,
    GetMember,
    GetThreadMember,
    /// The first answer to an interaction.
    Answer,
    /// Anything else done with an interaction's token.
    FollowUp,
    GetGateway,
    GetGatewayBot,
    GetSelf,
    GetCommands,
    PutCommands,
    Download,
    Unknown,
}

impl Call {
    /// Whether it needs the bot's token, and so counts against the 50 a second.
    pub fn counts(self) -> bool {
        !matches!(
            self,
            Self::Answer | Self::FollowUp | Self::GetGateway | Self::Download
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// A bare status, such as 429 or 502. The call has no effect.
    Status(u16),
    /// One of Discord's error codes, such as 40333, with its status. The call has no effect.
    Code(u32),
    /// A 429 with this wait. Calls of that kind to that channel get the same until it is over.
    Wait(Duration),
    /// A 429 with this wait. Every call but an answer gets the same until it is over.
    GlobalWait(Duration),
    /// Silence for this long, and then the connection is cut. The call has no effect.
    Hang(Duration),
    /// The call works, after this long.
    Slow(Duration),
    /// The call works, and the connection is cut before its answer.
    LoseAnswer,
}

type Chooser = Box<dyn FnMut(Call, Option<u64>) -> Option<Fault> + Send>;

#[derive(Default)]
pub struct Traffic {
    counts: HashMap<Call, usize>,
    planned: Vec<(Call, Fault)>,
    chooser: Option<Chooser>,
    faults: usize,
}

impl Traffic {
    pub fn count(&mut self, call: Call) {
        *self.counts.entry(call).or_default() += 1;
    }

    /// Says what goes wrong with a call.
    pub fn spoil(&mut self, call: Call, channel: Option<u64>) -> Option<Fault> {
        let fault = match self
            .planned
            .iter()
            .position(|&(planned, _)| planned == call)
        {
            Some(index) => self.planned.remove(index).1,
            None => self.chooser.as_mut()?(call, channel)?,
        };
        self.faults += 1;
        Some(fault)
    }
}

impl Discord {
    /// Spoils the next call of this kind. Faults planned for one kind come in order.
    pub fn fail_next(&self, call: Call, fault: Fault) {
        self.hub.world().traffic.planned.push((call, fault));
    }

    /// Asks `choose` about every call, with its channel if it names one.
    /// `choose` must not use this Discord.
    pub fn fail_when(
        &self,
        choose: impl FnMut(Call, Option<u64>) -> Option<Fault> + Send + 'static,
    ) {
        self.hub.world().traffic.chooser = Some(Box::new(choose));
    }

    /// Has every call wait on Discord itself, for a log-normal time with this median.
    /// One call in ten takes about twice that or more, and one in a hundred over three times.
    pub fn set_delay(&self, median: Duration) {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        self.fail_when(move |_, _| {
            let normal = (0..12).map(|_| rng.random::<f64>()).sum::<f64>() - 6.0;
            Some(Fault::Slow(median.mul_f64((0.5 * normal).exp())))
        });
    }

    pub fn stop_failing(&self) {
        let traffic = &mut self.hub.world().traffic;
        traffic.planned.clear();
        traffic.chooser = None;
    }

    /// How many calls have been spoilt on purpose.
    pub fn faults(&self) -> usize {
        self.hub.world().traffic.faults
    }

    pub fn calls(&self, call: Call) -> usize {
        self.hub
            .world()
            .traffic
            .counts
            .get(&call)
            .copied()
            .unwrap_or(0)
    }

    /// All the calls so far that count against the 50 a second.
    pub fn counted_calls(&self) -> usize {
        let counts = &self.hub.world().traffic.counts;
        counts
            .iter()
            .filter(|(call, _)| call.counts())
            .map(|(_, count)| count)
            .sum()
    }
}
