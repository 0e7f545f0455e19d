//! `/settings`, `/autopilot` and `/away`.

use super::{
    handlers::{self, change_settings, set_away},
    screens,
};
use crate::{
    discord::kit::{Context, Done, Interaction, Reply, answer, any_zone},
    host::{
        Away, Purpose, Settings,
        when::{self, QuietHours, Until},
    },
    players::autopilot::Autopilot,
};

/// Large print, quiet hours, notifications and text-only mode
#[poise::command(slash_command)]
pub async fn settings(
    context: Context<'_>,
    #[description = "Your time zone, or a large city near you"]
    #[autocomplete = "any_zone"]
    zone: Option<String>,
    #[description = "When not to be disturbed: 22:00-07:00, 10pm to 7am, or off"]
    quiet_hours: Option<String>,
) -> Done {
    answer(context, async |interaction| {
        let zone = zone.as_deref().map(when::find_zone).transpose()?;
        let quiet = quiet_hours.as_deref().map(QuietHours::parse).transpose()?;
        if zone.is_none() && quiet.is_none() {
            return handlers::show(interaction).await;
        }
        let change = |settings: &mut Settings| {
            settings.zone = zone.or(settings.zone.take());
            settings.quiet = quiet.unwrap_or(settings.quiet);
        };
        change_settings(interaction, change).await
    })
    .await
}

#[derive(Clone, Copy, poise::ChoiceParameter)]
enum AutopilotChoice {
    #[name = "off"]
    Off,
    #[name = "careful"]
    Careful,
    #[name = "routine"]
    Routine,
}

/// Have your routine turns played at once, and be called only for decisions
#[poise::command(slash_command)]
pub async fn autopilot(
    context: Context<'_>,
    #[description = "routine plays turns with no decision; careful also stops for a new meld"]
    level: Option<AutopilotChoice>,
    #[description = "Only this table (all of yours if not given)"] table: Option<String>,
) -> Done {
    answer(context, async |interaction| {
        let id = match table {
            Some(named) => Some(interaction.find(Purpose::Manage, Some(&named)).await?),
            None => None,
        };
        let level = level.map(|level| Autopilot::ALL[level as usize]);
        handlers::autopilot(interaction, id, level).await
    })
    .await
}

#[derive(Clone, Copy, PartialEq, poise::ChoiceParameter)]
enum Meanwhile {
    #[name = "my tables wait"]
    Wait,
    #[name = "the computer plays"]
    Computer,
}

/// Tell all your tables that you will be away
#[poise::command(slash_command)]
pub async fn away(
    context: Context<'_>,
    #[description = "When you are back: 3 days, Monday, Jan 5; or now"] until: Option<String>,
    #[description = "Tables wait (up to 14 days) if not given"] meanwhile: Option<Meanwhile>,
) -> Done {
    answer(context, async |interaction| {
        let Interaction { bot, caller, .. } = interaction;
        let settings = bot.service.settings(caller.id).await?;
        let now = bot.service.now();
        let away = |until| Away {
            until,
            computer_plays: meanwhile == Some(Meanwhile::Computer),
        };
        let until = match until.map(|until| until.trim().to_lowercase()).as_deref() {
            Some("now" | "back" | "off" | "none" | "cancel") => {
                return set_away(interaction, None).await;
            }
            Some(until) => when::parse_until(until, now, &settings.time_zone())?,
            None => match settings.away_at(now).filter(|_| meanwhile.is_some()) {
                Some(already) => Until::At(already.until),
                None => {
                    return Ok(Reply::Private(
                        handlers::away_page(interaction, &settings).await?,
                    ));
                }
            },
        };
        match until {
            Until::At(until) => set_away(interaction, Some(away(until))).await,
            Until::Either(one, other) => Ok(Reply::Private(screens::which_date(
                [one, other].map(away),
                &settings,
            ))),
        }
    })
    .await
}
