//! Deleting the panels that newer ones have replaced, with calls that nothing else needs.

use std::{sync::Arc, time::Duration};

use futures::future::join_all;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use crate::{
    discord::{client::ResponseErrorKind, kit::Bot},
    store::OldPanel,
};

const REST: Duration = Duration::from_secs(1);
/// While deletions are failing.
const LONG_REST: Duration = Duration::from_secs(10);
/// So that a batch never keeps a turn notice waiting to leave.
const APART: Duration = Duration::from_millis(60);
const SHARE_OF_CALLS: f64 = 0.5;
const MOST_AT_ONCE: usize = 10;

pub async fn sweep(bot: Arc<Bot>, stop: CancellationToken) {
    let mut rest = REST;
    while (stop.run_until_cancelled(bot.activity.rest(rest)).await).is_some() {
        let panels = match bot.client.spare_calls(SHARE_OF_CALLS).min(MOST_AT_ONCE) {
            0 => Vec::new(),
            spare => (bot.service.claim_old_panels(spare).await).unwrap_or_default(),
        };
        let done = join_all((0..).zip(&panels).map(async |(nth, panel)| {
            sleep(APART * nth).await;
            delete(&bot, panel).await
        }))
        .await;
        let is_failing = !done.is_empty() && !done.contains(&true);
        rest = if is_failing { LONG_REST } else { REST };
    }
}

/// False if it is to be tried again. After a lasting refusal the panel is left where it is.
async fn delete(bot: &Bot, panel: &OldPanel) -> bool {
    let deleted = bot
        .client
        .delete(panel.posted.channel, panel.posted.message);
    let Err(failure) = deleted.await else {
        return true;
    };
    bot.note_failure("deleting an old panel", &failure);
    let is_passing = matches!(
        failure,
        ResponseErrorKind::Later(_) | ResponseErrorKind::NotYet(_) | ResponseErrorKind::BadToken
    );
    if is_passing {
        _ = bot.service.hand_back_old_panel(panel).await;
    }
    !is_passing
}
