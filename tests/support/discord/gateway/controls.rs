//! A test's hold on the gateway.

use std::time::Duration;

use serde_json::json;

use super::super::Discord;
use super::{Frame, Session, close, op};

impl Discord {
    /// How many shards Discord recommends. Set it before adding servers.
    pub fn set_shards(&self, total: u32) {
        self.hub.world().gateway.recommended = total;
    }

    /// As for a bot that has grown: a login with fewer shards in all is closed with 4011.
    pub fn require_shards(&self, total: u32) {
        self.set_shards(total);
        self.hub.world().gateway.needs_all_shards = true;
    }

    /// Applies to connections made from now on.
    pub fn set_heartbeat(&self, interval: Duration) {
        self.hub.world().gateway.heartbeat = interval;
    }

    /// A login with none left resets the token.
    pub fn set_logins_left(&self, left: u64, reset_after: Duration) {
        let gateway = &mut self.hub.world().gateway;
        (gateway.logins_left, gateway.logins_reset_after) = (left, reset_after);
    }

    pub fn logins(&self) -> usize {
        self.hub.world().gateway.logins
    }

    pub fn resumes(&self) -> usize {
        self.hub.world().gateway.resumes
    }

    /// In order, with a shard twice if two processes hold it.
    pub fn connected_shards(&self) -> Vec<u32> {
        let mut shards: Vec<_> = self
            .hub
            .world()
            .gateway
            .connected()
            .map(|session| session.shard as u32)
            .collect();
        shards.sort_unstable();
        shards
    }

    /// While on, every event is delivered twice.
    pub fn set_events_doubled(&self, twice: bool) {
        self.hub.world().gateway.twice = twice;
    }

    /// While down, new connections are refused. Those already made carry on.
    pub fn set_gateway_down(&self, down: bool) {
        self.hub.world().gateway.down = down;
    }

    /// Cuts a shard's connection without a word. Its session can be resumed.
    pub fn drop_shard(&self, shard: u32) {
        self.interrupt(Some(shard), None);
    }

    /// Closes a shard's connection with a code. Its session can be resumed.
    pub fn close_shard(&self, shard: u32, code: u16) {
        self.interrupt(Some(shard), close(code));
    }

    /// Closes a shard's connection properly, but gives no code.
    pub fn close_shard_cleanly(&self, shard: u32) {
        self.interrupt(Some(shard), Some(Frame::Close(None)));
    }

    /// Asks a shard to reconnect and resume, as Discord does every few hours.
    pub fn ask_to_reconnect(&self, shard: u32) {
        self.interrupt(Some(shard), op(7, json!(null)));
    }

    /// Ends a shard's session, so that it must log in again and what it misses is lost.
    pub fn invalidate_shard(&self, shard: u32) {
        self.interrupt(Some(shard), op(9, json!(false)));
        let ended =
            |session: &Session| session.shard == u64::from(shard) && session.socket.is_none();
        self.hub
            .world()
            .gateway
            .sessions
            .retain(|_, session| !ended(session));
    }

    /// As if the token were reset: calls get 401, and every shard 4004.
    pub fn revoke_token(&self) {
        self.hub.world().token_revoked = true;
        self.interrupt(None, close(4004));
    }

    fn interrupt(&self, shard: Option<u32>, last_word: Option<Frame>) {
        self.hub.change(|world| {
            for session in world.gateway.sessions.values_mut() {
                if shard.is_none_or(|shard| u64::from(shard) == session.shard)
                    && let Some(socket) = session.socket.take()
                {
                    let _ = socket.send(last_word.clone());
                }
            }
            // An event that was on its way may now be replayed late.
            let in_flight = world.interactions.values_mut().rev();
            for interaction in
                in_flight.take_while(|asked| asked.began.elapsed() <= world.answer_window)
            {
                interaction.disturbed = true;
            }
        });
    }
}
