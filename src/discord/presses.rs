//! From a pressed button, a menu or a form to its handler.

use super::{
    Bot,
    custom_id::{Action, Id, UnknownId},
    handlers::{self, Operation},
    house_rules,
    interaction::Interaction,
    message::Message,
    panel::Control,
    privacy,
    reply::{Outcome, Problem, Reply},
    screens, stats,
};
use crate::{host::Request, players::Level};

/// `values` are what was chosen in a menu or typed in a form.
pub(super) async fn press(
    bot: &Bot,
    interaction: &Interaction,
    id: &str,
    values: &[String],
) -> Outcome {
    let (caller, chosen) = (&interaction.caller, values.first().map(String::as_str));
    let unknown = || Problem::said(UnknownId);
    match id.parse().map_err(Problem::said)? {
        Id::Table(table, action) => {
            let operation = operation(action, chosen).ok_or_else(unknown)?;
            handlers::at_table(bot, interaction, table, operation).await
        }
        Id::Panel(table, rest) => {
            let control = Control::parse(&rest, chosen).ok_or_else(unknown)?;
            handlers::press_panel(bot, interaction, table, &control).await
        }
        Id::Offer(table, made, yes) => {
            let answer = Operation::Change(Request::AnswerOffer { made, yes });
            handlers::at_table(bot, interaction, table, answer).await
        }
        Id::Help(page) => Ok(Reply::privately(interaction, screens::help(page, caller))),
        Id::NewTable => {
            handlers::open(
                bot,
                interaction,
                house_rules::opening(bot, caller, None).await?,
            )
            .await
        }
        Id::Practice => handlers::practice(bot, interaction, None, Level::Normal).await,
        Id::Flip(switch) => {
            handlers::change_settings(bot, interaction, |it| switch.set(it, switch.next_value(it)))
                .await
        }
        Id::Setting(switch, value) => {
            handlers::change_settings(bot, interaction, |it| switch.set(it, value)).await
        }
        Id::Away(away) => handlers::set_away(bot, interaction, away).await,
        Id::HouseRules(step) => {
            house_rules::press(bot, interaction, &step, chosen.unwrap_or("")).await
        }
        Id::Leaderboard(page) => stats::turn_to(bot, interaction, page).await,
        Id::Forget => privacy::confirm(bot, interaction).await,
        Id::Dismiss => Ok(Reply::privately(
            interaction,
            Message::text("Nothing was changed."),
        )),
    }
}

fn operation(action: Action, chosen: Option<&str>) -> Option<Operation> {
    let change = Operation::Change;
    Some(match action {
        Action::Hand => Operation::Hand,
        Action::Scores => Operation::Scores,
        Action::Rules => Operation::Rules,
        Action::Rematch => Operation::Rematch,
        Action::Leave => Operation::Leave,
        Action::Close => Operation::Close,
        Action::Join => change(Request::Join { partner: None }),
        Action::Partner => change(Request::Join {
            partner: Some(chosen?.parse().ok()?),
        }),
        Action::Quit => change(Request::Leave),
        Action::Fill => change(Request::FillSeats),
        Action::Unfill => change(Request::RemoveComputer),
        Action::Start => change(Request::Start { first: None }),
        Action::Back => change(Request::ComeBack),
        Action::Resume => change(Request::Resume),
        Action::End => change(Request::End),
        Action::VoteEnd => change(Request::Vote { to_end: true }),
        Action::VoteOn => change(Request::Vote { to_end: false }),
    })
}
