//! `/event change`, and reading the times that an organiser types.

use jiff::{Timestamp, tz::TimeZone};

use super::{
    handlers::{at_event, look, revise},
    title,
};
use crate::{
    discord::kit::{Context, Done, Interaction, InteractionError, day_and_time},
    engine::text::{count, listed},
    host::{
        tournament::{Revision, Term, Tournament},
        when::{self, Repeat, WhenError, describe},
    },
    render::names::{clean, escape},
};

/// The caller's own time zone, or else their server's.
pub struct Calendar {
    now: Timestamp,
    zone: TimeZone,
    is_chosen: bool,
}

impl Calendar {
    pub async fn of(
        Interaction { bot, caller, .. }: &Interaction,
    ) -> Result<Calendar, InteractionError> {
        let settings = bot.service.settings(caller.id).await?;
        let zone = match settings.zone {
            Some(_) => settings.time_zone(),
            None => bot.service.zone(caller.server).await?,
        };
        Ok(Calendar {
            now: bot.service.now(),
            is_chosen: settings.zone.is_some() || zone != TimeZone::UTC,
            zone,
        })
    }

    pub fn start(&self, text: Option<&str>) -> Result<Option<Option<Timestamp>>, WhenError> {
        text.map(|it| when::parse_start(it, self.now, &self.zone))
            .transpose()
    }

    pub fn every(&self, text: Option<&str>) -> Result<Option<Option<Repeat>>, WhenError> {
        text.map(|it| Repeat::parse(it, &self.zone)).transpose()
    }

    /// For after a time that they have typed.
    pub fn note(&self) -> &'static str {
        if self.is_chosen {
            ""
        } else {
            " I read that by UTC. If it is wrong, set your zone in `/settings`, and use `/event change`."
        }
    }
}

/// Correct an event's name, length or times (organiser only)
#[poise::command(slash_command)]
#[expect(
    clippy::too_many_arguments,
    reason = "each is an option of the command"
)]
pub async fn change(
    context: Context<'_>,
    #[description = "What to call the event"]
    #[max_length = 32]
    name: Option<String>,
    #[description = "How many games in all; more need a yes from every player"]
    #[min = 1]
    #[max = 20]
    games: Option<u8>,
    #[description = "Time for a turn; a shorter one holds from the next turn"] deadline: Option<
        String,
    >,
    #[description = "Time for a game; a shorter one holds from the next game"] closing: Option<
        String,
    >,
    #[description = "When it starts by itself, or none"] start: Option<String>,
    #[description = "How often to open another like it, or none"] every: Option<String>,
    event: Option<String>,
) -> Done {
    at_event(context, event, async |interaction, id| {
        let (tournament, calendar) = (
            look(interaction, id).await?,
            Calendar::of(interaction).await?,
        );
        let terms = [
            name.map(|name| Term::Name(clean(&name))),
            games.map(|games| Term::Games(games.into())),
            deadline
                .as_deref()
                .map(when::parse_deadline)
                .transpose()?
                .map(Term::Deadline),
            closing
                .as_deref()
                .map(when::parse_closing)
                .transpose()?
                .map(Term::Closing),
            calendar.start(start.as_deref())?.map(Term::Start),
            calendar.every(every.as_deref())?.map(Term::Every),
        ];
        let terms = Vec::from_iter(
            terms
                .into_iter()
                .flatten()
                .filter(|it| !tournament.has_term(it)),
        );
        let changes = listed(terms.iter().map(|it| in_words(&tournament, it)), "and");
        let deed = format!("change {}: {changes}", title(&tournament));
        revise(interaction, id, Revision::Terms(terms), deed).await
    })
    .await
}

fn in_words(tournament: &Tournament, term: &Term) -> String {
    let old = tournament.terms();
    let limit = |limit: Option<_>| limit.map_or("none".into(), describe);
    let change = |what: &str, [from, to]: [Option<_>; 2], next: &str| {
        let is_shorter = to.is_some_and(|to| from.is_none_or(|from| to < from));
        let waits = is_shorter && !tournament.awaited().is_empty();
        let when = String::from_iter(waits.then(|| format!(" (from the next {next})")));
        format!("the {what} from {} to {}{when}", limit(from), limit(to))
    };
    match *term {
        Term::Name(ref name) => format!("the name to **{}**", escape(name)),
        Term::Games(games) => format!("the length from {} to {}", count(old.games, "game"), games),
        Term::Deadline(new) => change("deadline", [old.deadline, new], "turn"),
        Term::Closing(new) => change("closing time", [old.closing, new], "game"),
        Term::Start(Some(time)) => format!("the start to {}", day_and_time(time)),
        Term::Start(None) => "the start to when **Start** is pressed".into(),
        Term::Every(Some(ref every)) => format!("a new sign-up {every}"),
        Term::Every(None) => "no further sign-up".into(),
    }
}
