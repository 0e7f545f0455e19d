//! The faults. One is counted only when it is known to have happened.

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use handfoot::ids::TableId;

use rand::{
    RngExt, SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, SliceRandom},
};
use tokio::{task::JoinSet, time::sleep};

use super::{Run, kinds::Kind};
use crate::support::{
    bot::Bot,
    discord::{Call, Fault},
    kit::{until, within},
    postgres::{TestServer, proxy::Proxy},
};

/// Between two faults, on average. Many last longer, and so overlap.
const GAP: Duration = Duration::from_millis(250);
/// How long to wait for the moment that a fault needs.
const AMBUSH: Duration = Duration::from_secs(3);
const FOR_GOOD: Fault = Fault::Hang(Duration::from_secs(60));

/// What lies in wait for the bot's calls to Discord.
#[derive(Default)]
struct Traps {
    set: Vec<(Kind, &'static [Call], Fault)>,
    /// No call of this kind gets through.
    held: Option<Call>,
}

pub struct Mischief {
    run: Arc<Run>,
    rng: StdRng,
    // Dropped before the database.
    bots: [Bot; 2],
    proxy: Proxy,
    server: TestServer,
    traps: Arc<Mutex<Traps>>,
    races: JoinSet<Option<()>>,
}

impl Mischief {
    pub fn new(
        run: Arc<Run>,
        rng: StdRng,
        server: TestServer,
        proxy: Proxy,
        bots: [Bot; 2],
    ) -> Self {
        let traps = Arc::new(Mutex::new(Traps::default()));
        let (waiting, counting) = (traps.clone(), run.clone());
        run.stage.discord.fail_when(move |call, _| {
            let mut traps = waiting.lock().unwrap();
            if traps.held == Some(call) {
                return Some(FOR_GOOD);
            }
            let sprung = traps.set.iter().position(|trap| trap.1.contains(&call))?;
            let (kind, _, fault) = traps.set.remove(sprung);
            counting.notes().tally.add(kind);
            Some(fault)
        });
        Self {
            run,
            rng,
            bots,
            proxy,
            server,
            traps,
            races: JoinSet::new(),
        }
    }

    pub fn logs(&self) -> [String; 2] {
        self.bots.each_ref().map(Bot::log)
    }

    /// Goes on until there have been `count` faults and one of every kind, and then puts all to rights.
    pub async fn make(&mut self, count: usize) {
        let run = self.run.clone();
        until("play has begun", async || run.notes().attempts.len() > 10).await;
        while run.notes().tally.total() < count {
            let kind = Kind::ALL.choose_weighted(&mut self.rng, |kind| kind.weight());
            self.cause(*kind.unwrap()).await;
        }
        let mut missing = Kind::ALL.to_vec();
        until("every kind of fault has happened", async || {
            missing.shuffle(&mut self.rng);
            for &kind in &missing {
                if run.notes().tally.of(kind) == 0 {
                    self.cause(kind).await;
                }
            }
            let is_whole = async || run.notes().tally.has_every_kind();
            within(AMBUSH, is_whole).await
        })
        .await;
        run.stage.discord.stop_failing();
        run.stage.discord.wait_until_ready().await;
        while let Some(race) = self.races.try_join_next() {
            race.unwrap();
        }
    }

    async fn cause(&mut self, kind: Kind) {
        // Drawn apart, so that how one fault turns out does not change which comes next.
        let rng = &mut StdRng::from_rng(&mut self.rng);
        let has_happened = match kind {
            Kind::Kill | Kind::KillBeforeSend | Kind::KillBeforeAnswer => {
                self.kill(kind, rng).await
            }
            Kind::DatabaseRestarted
            | Kind::DatabaseKilled
            | Kind::ConnectionsCut
            | Kind::BlackHole
            | Kind::CommitUnanswered => self.break_database(kind).await,
            Kind::GatewayDropped
            | Kind::GatewayResumed
            | Kind::GatewayInvalidated
            | Kind::EventsDoubled => self.break_gateway(kind, rng).await,
            Kind::StateDamaged | Kind::TableRuined => self.damage(kind, rng).await.is_some(),
            _ => {
                self.prepare(kind, rng);
                false
            }
        };
        if has_happened {
            self.run.notes().tally.add(kind);
        }
        sleep(GAP.mul_f64(rng.random_range(0.0..2.0))).await;
    }

    /// These faults count themselves when their moment comes.
    fn prepare(&mut self, kind: Kind, rng: &mut StdRng) {
        let fault = match kind {
            Kind::TwoPresses => return self.run.notes().double_presses_owed += 1,
            Kind::LastSeat => {
                let (run, place) = (self.run.clone(), *self.run.places.choose(rng).unwrap());
                self.races.spawn(async move {
                    let racing = run.race_for_the_last_seat(place);
                    run.stop.run_until_cancelled(racing).await
                });
                return;
            }
            Kind::TooMany => Fault::Status(429),
            Kind::ServerError => Fault::Status(*[500, 502, 503, 504].choose(rng).unwrap()),
            Kind::Hang => FOR_GOOD,
            Kind::Slow => Fault::Slow(Duration::from_millis(rng.random_range(500..6000))),
            _ => Fault::LoseAnswer,
        };
        let targets: [&[Call]; 4] = [
            &[Call::Answer, Call::FollowUp],
            &[Call::Answer, Call::Delete, Call::OpenDm],
            &[Call::Send, Call::Delete],
            &[Call::Send, Call::Edit],
        ];
        let trap = (kind, *targets.choose(rng).unwrap(), fault);
        self.traps.lock().unwrap().set.push(trap);
    }

    async fn kill(&mut self, kind: Kind, rng: &mut StdRng) -> bool {
        let stage = &self.run.stage;
        let now = stage.service.now().as_millisecond();
        // While the call is held, whatever is committed cannot have been sent.
        let (call, committed) = match kind {
            Kind::Kill => {
                self.bots[rng.random_range(0..2)].start(&stage.discord).await;
                return true;
            }
            Kind::KillBeforeSend => (
                Call::Send,
                format!("SELECT count(*) FROM messages WHERE delivery = 'post_and_notify' AND due_at > {now}"),
            ),
            _ => (
                Call::Answer,
                format!(
                    "SELECT count(*) FROM tables JOIN moves ON table_id = id AND number = move_count - 1
                     WHERE changed_at > {now} AND entry ~ 'draw|meld'"
                ),
            ),
        };
        self.traps.lock().unwrap().held = Some(call);
        let is_due = within(AMBUSH, async || stage.number(&committed).await > Some(0)).await;
        if is_due {
            self.bots.iter_mut().for_each(Bot::kill);
        }
        self.traps.lock().unwrap().held = None;
        if is_due {
            let [one, other] = &mut self.bots;
            tokio::join!(one.start(&stage.discord), other.start(&stage.discord));
        }
        is_due
    }

    async fn break_database(&mut self, kind: Kind) -> bool {
        match kind {
            Kind::DatabaseRestarted => self.server.restart().await,
            Kind::DatabaseKilled => {
                self.server.kill().await;
                self.server.start().await;
            }
            Kind::ConnectionsCut => self.proxy.cut(),
            Kind::BlackHole => {
                self.proxy.black_hole();
                sleep(Duration::from_millis(2500)).await;
                self.proxy.heal();
            }
            _ => {
                let before = self.proxy.swallowed_commits();
                self.proxy.swallow_next_commit();
                return within(AMBUSH, async || self.proxy.swallowed_commits() > before).await;
            }
        }
        true
    }

    async fn break_gateway(&self, kind: Kind, rng: &mut StdRng) -> bool {
        let (discord, shard) = (&self.run.stage.discord, rng.random_range(0..2));
        let is_connected = discord.connected_shards().contains(&shard);
        match kind {
            _ if !is_connected => return false,
            Kind::GatewayDropped => discord.drop_shard(shard),
            Kind::GatewayResumed if rng.random() => discord.ask_to_reconnect(shard),
            Kind::GatewayResumed => discord.close_shard(shard, 4000),
            Kind::GatewayInvalidated => discord.invalidate_shard(shard),
            _ => {
                discord.set_events_doubled(true);
                let moves = || self.run.notes().attempts.len();
                let before = moves();
                let was_used = within(AMBUSH, async || moves() > before + 1).await;
                discord.set_events_doubled(false);
                return was_used;
            }
        }
        true
    }

    async fn damage(&self, kind: Kind, rng: &mut StdRng) -> Option<()> {
        let damages = [
            "state = NULL",
            "state = substring(state FOR 40)",
            "state = set_byte(state, 90, get_byte(state, 90) # 4)",
            "state = (SELECT state FROM tables WHERE id <> $1 AND state IS NOT NULL LIMIT 1)",
        ];
        let damage = match kind {
            Kind::TableRuined => "details = details - 'requests'",
            _ => damages.choose(rng)?,
        };
        let (stage, roster) = {
            let notes = self.run.notes();
            let newest = notes.rosters.iter().rev().take(self.run.places.len() * 2);
            let mut sound = Vec::from_iter(newest);
            sound.retain(|roster| !notes.ruined.contains(&roster.table));
            (&self.run.stage, (*sound.choose(rng)?).clone())
        };
        let sql =
            format!("UPDATE tables SET {damage} WHERE id = $1 AND status = 'playing' RETURNING id");
        let query = sqlx::query_scalar(sqlx::AssertSqlSafe(sql)).bind(roster.table.0);
        let table = TableId(query.fetch_optional(&stage.sql).await.unwrap()?);
        if kind == Kind::TableRuined {
            self.run.notes().ruined.insert(table);
            until("a player hears that the table is set aside", async || {
                let hand = stage
                    .discord
                    .command(roster.people[0].id, roster.channel, "hand");
                let hand = hand.with("table", format!("#{table}")).attempt();
                let said = tokio::time::timeout(AMBUSH, hand).await;
                let said = said.ok().and_then(|answer| answer.ok()?.message);
                said.is_some_and(|said| said.content.contains("set aside"))
            })
            .await;
        }
        Some(())
    }
}
