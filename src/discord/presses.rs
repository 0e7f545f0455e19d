//! From a pressed button, a menu or a form to its handler.

use super::{
    custom_id::{Action, Id, Page, UnknownId},
    handlers,
    house_rules::{self, Pressed},
    interaction::Interaction,
    leaderboard,
    message::Message,
    panel::{Control, Screen},
    privacy,
    reply::{Outcome, Problem, Reply, UNKNOWN_ID},
    screens, tournament,
};
use crate::{
    host::{Change, Request},
    ids::TableId,
    players::Level,
};

/// `value` is what was typed in a form, or chosen in a menu with commas between.
pub(super) async fn press(interaction: &Interaction, id: &str, value: Option<&str>) -> Outcome {
    match route(interaction, id, value).await {
        Err(Problem::UnknownId) => Ok(current_screen(interaction, Id::table_in(id)).await),
        outcome => outcome,
    }
}

/// For a retired or forged id: the caller's panel at the table that it names, or else the help.
async fn current_screen(interaction: &Interaction, table: Option<TableId>) -> Reply {
    if let Some(id) = table
        && let Ok(table) = interaction.look(id).await
        && let Ok(panel) = handlers::panel(interaction, &table, &Screen::Main, UNKNOWN_ID)
    {
        return panel;
    }
    let help = screens::help(0, &interaction.caller).headed(UNKNOWN_ID);
    Reply::aside(interaction, help)
}

async fn route(interaction: &Interaction, id: &str, value: Option<&str>) -> Outcome {
    let show = |message| Ok(Reply::privately(interaction, message));
    match id.parse()? {
        Id::Table(table, action) => at_table(interaction, table, action, value).await,
        Id::Panel(table, rest) => {
            let control = Control::parse(&rest).ok_or(UnknownId)?;
            handlers::press_panel(interaction, table, &control).await
        }
        Id::Offer(table, made, yes) => {
            handlers::change(interaction, table, Request::AnswerOffer { made, yes }).await
        }
        Id::Page(table, page) => handlers::look_back(interaction, table, page).await,
        Id::Pages(table, _) => {
            let page = value.and_then(Page::read).ok_or(UnknownId)?;
            handlers::look_back(interaction, table, page).await
        }
        Id::List(page) => handlers::list(interaction, page).await,
        Id::Help(page) => show(screens::help(page, &interaction.caller)),
        Id::NewTable => {
            handlers::open(interaction, house_rules::opening(interaction, None).await?).await
        }
        Id::Practice => handlers::practice(interaction, None, Level::Normal).await,
        Id::Setting(switch, value) => handlers::set_switch(interaction, switch, value).await,
        Id::Autopilot(table, level) => handlers::autopilot(interaction, table, level).await,
        Id::Marks(table, round, mark) => {
            let ranks = value.iter().flat_map(|ranks| ranks.split(','));
            let ranks: Option<Vec<_>> = ranks.map(|rank| rank.parse().ok()).collect();
            handlers::mark(interaction, table, round, mark, &ranks.ok_or(UnknownId)?).await
        }
        Id::Away(away) => handlers::set_away(interaction, away).await,
        Id::HouseRules(step) => {
            match house_rules::press(interaction, &step, value.unwrap_or("")).await? {
                Pressed::Answered(reply) => Ok(*reply),
                Pressed::OpenTable(opening) => handlers::open(interaction, *opening).await,
            }
        }
        Id::Leaderboard(ranking, page) => leaderboard::turn_to(interaction, ranking, page).await,
        Id::Tournament(id, action) => tournament::press(interaction, id, action).await,
        Id::Standings(id, page) => tournament::show(interaction, id, page).await,
        Id::Privacy => show(privacy::page(interaction.bot.client.operator())),
        Id::Forget => privacy::confirm(interaction).await,
        Id::Dismiss => show(Message::text("Nothing was changed.")),
    }
}

async fn at_table(
    interaction: &Interaction,
    id: TableId,
    action: Action,
    value: Option<&str>,
) -> Outcome {
    let request = match action {
        Action::Hand => return handlers::hand(interaction, id).await,
        Action::HandAside => return handlers::hand_aside(interaction, id).await,
        Action::BackAside => return handlers::come_back_aside(interaction, id).await,
        Action::MakeFast | Action::MakeSlow => {
            let is_fast = Some(action == Action::MakeFast);
            let change = Change {
                is_fast,
                ..Change::default()
            };
            return handlers::change_terms(interaction, id, change).await;
        }
        Action::Scores => return handlers::scores(interaction, id, None).await,
        Action::Log => return handlers::log(interaction, id, None).await,
        Action::Question => return handlers::question(interaction, id).await,
        Action::Rules => return handlers::rules(interaction, id).await,
        Action::Rematch => return handlers::rematch(interaction, id).await,
        Action::Leave => return handlers::leave(interaction, id).await,
        Action::Close => return handlers::close(interaction, id).await,
        Action::AskForRules => return house_rules::ask_for_rules(interaction, id).await,
        Action::UseRules => return handlers::use_rules(interaction, id, value).await,
        Action::UseFittingRules => return handlers::use_fitting_rules(interaction, id).await,
        Action::AskForTeams => return handlers::ask_for_teams(interaction, id).await,
        Action::TeamUp => {
            let tags = value.and_then(|tags| tags.split(',').map(|tag| tag.parse().ok()).collect());
            return handlers::team_up(interaction, id, tags.ok_or(UnknownId)?).await;
        }
        Action::UndoTeams => return handlers::team_up(interaction, id, Vec::new()).await,
        Action::AgreeToPause => Request::AgreeToPause,
        Action::Join => Request::Join { partner: None },
        Action::Partner => Request::Join {
            partner: Some(value.and_then(|id| id.parse().ok()).ok_or(UnknownId)?),
        },
        Action::Quit => Request::Leave,
        Action::Fill => Request::FillSeats,
        Action::Unfill => Request::RemoveComputer,
        Action::Start => Request::Start { first: None },
        Action::Back => Request::ComeBack,
        Action::Nudge => Request::Nudge,
        Action::Resume => Request::Resume,
        Action::End => Request::End,
        Action::ProposeEnd => Request::ProposeEnd,
        Action::VoteEnd => Request::Vote { to_end: true },
        Action::VoteOn => Request::Vote { to_end: false },
    };
    handlers::change(interaction, id, request).await
}
