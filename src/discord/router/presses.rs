//! From a pressed button, a menu or a form to its handler.

use crate::{
    discord::{
        care, history, home,
        house_rules::{self, Pressed},
        kit::{
            Action, Id, Interaction, InteractionError, Message, Outcome, Page, Reply, UNKNOWN_ID,
            UnknownId, catalogue,
        },
        lobby,
        play::{
            self,
            panel::{Control, Screen},
        },
        privacy, settings, stats, tournament,
    },
    host::Request,
    ids::TableId,
    players::Level,
};

/// `value` is what was typed in a form, or chosen in a menu with commas between.
pub async fn press(interaction: &Interaction, id: &str, value: Option<&str>) -> Outcome {
    match route(interaction, id, value).await {
        Err(InteractionError::UnknownId) => Ok(current_screen(interaction, Id::table_in(id)).await),
        outcome => outcome,
    }
}

/// For a retired or forged id: the caller's panel at the table that it names, or else the help.
async fn current_screen(interaction: &Interaction, table: Option<TableId>) -> Reply {
    if let Some(id) = table
        && let Ok(table) = interaction.look(id).await
        && let Ok(panel) = play::handlers::panel(interaction, &table, &Screen::Main, UNKNOWN_ID)
    {
        return panel;
    }
    let help = home::help::page(0, &interaction.caller).headed(UNKNOWN_ID);
    Reply::aside(interaction, help)
}

async fn route(interaction: &Interaction, id: &str, value: Option<&str>) -> Outcome {
    let show = |message| Ok(Reply::privately(interaction, message));
    match id.parse()? {
        Id::Table(table, action) => route_at_table(interaction, table, action, value).await,
        Id::Panel(table, rest) => {
            let control = Control::parse(&rest).ok_or(UnknownId)?;
            play::handlers::press_panel(interaction, table, &control).await
        }
        Id::Offer(table, made, yes) => {
            care::seats::answer_offer(interaction, table, made, yes).await
        }
        Id::Page(table, page) => history::handlers::look_back(interaction, table, page).await,
        Id::Pages(table, _) => {
            let page = value.and_then(Page::read).ok_or(UnknownId)?;
            history::handlers::look_back(interaction, table, page).await
        }
        Id::List(page) => care::list::turn_to(interaction, page).await,
        Id::Help(page) => show(home::help::page(page, &interaction.caller)),
        Id::NewTable => {
            lobby::handlers::open(interaction, catalogue::opening(interaction, None).await?).await
        }
        Id::Practice => lobby::handlers::practice(interaction, None, Level::Normal).await,
        Id::Setting(switch, value) => {
            settings::handlers::set_switch(interaction, switch, value).await
        }
        Id::Autopilot(table, level) => {
            settings::handlers::autopilot(interaction, table, level).await
        }
        Id::Marks(table, round, mark) => {
            let ranks = value.iter().flat_map(|ranks| ranks.split(','));
            let ranks: Option<Vec<_>> = ranks.map(|rank| rank.parse().ok()).collect();
            settings::handlers::mark(interaction, table, round, mark, &ranks.ok_or(UnknownId)?)
                .await
        }
        Id::Away(away) => settings::handlers::set_away(interaction, away).await,
        Id::HouseRules(step) => {
            match house_rules::press(interaction, &step, value.unwrap_or("")).await? {
                Pressed::Answered(reply) => Ok(*reply),
                Pressed::OpenTable(opening) => lobby::handlers::open(interaction, *opening).await,
            }
        }
        Id::Leaderboard(ranking, page) => {
            stats::leaderboard::turn_to(interaction, ranking, page).await
        }
        Id::Tournament(id, action) => tournament::press(interaction, id, action).await,
        Id::Standings(id, page) => tournament::show(interaction, id, page).await,
        Id::Privacy => show(privacy::page(interaction.bot.client.operator())),
        Id::Forget => privacy::confirm(interaction).await,
        Id::Dismiss => show(Message::text("Nothing was changed.")),
    }
}

async fn route_at_table(
    interaction: &Interaction,
    id: TableId,
    action: Action,
    value: Option<&str>,
) -> Outcome {
    match action {
        Action::Join => lobby::handlers::join(interaction, id, None).await,
        Action::Partner => {
            let partner = value.and_then(|id| id.parse().ok()).ok_or(UnknownId)?;
            lobby::handlers::join(interaction, id, Some(partner)).await
        }
        Action::Fill => lobby::handlers::fill(interaction, id).await,
        Action::Unfill => lobby::handlers::remove_computer(interaction, id).await,
        Action::Start => lobby::handlers::start(interaction, id, None).await,
        Action::MakeFast => lobby::handlers::set_fast(interaction, id, true).await,
        Action::MakeSlow => lobby::handlers::set_fast(interaction, id, false).await,
        Action::AskForRules => lobby::handlers::ask_for_rules(interaction, id).await,
        Action::UseRules => lobby::handlers::use_rules(interaction, id, value).await,
        Action::UseFittingRules => lobby::handlers::use_fitting_rules(interaction, id).await,
        Action::AskForTeams => lobby::handlers::ask_for_teams(interaction, id).await,
        Action::TeamUp => {
            let tags = value.and_then(|tags| tags.split(',').map(|tag| tag.parse().ok()).collect());
            lobby::handlers::team_up(interaction, id, tags.ok_or(UnknownId)?).await
        }
        Action::UndoTeams => lobby::handlers::team_up(interaction, id, Vec::new()).await,

        Action::Hand => play::handlers::hand(interaction, id).await,
        Action::HandAside => play::handlers::hand_aside(interaction, id).await,
        Action::Scores => history::handlers::scores(interaction, id, None).await,
        Action::Log => history::handlers::log(interaction, id, None).await,
        Action::Rules => home::rules::show_rules(interaction, id).await,

        Action::Back => care::absence::come_back(interaction, id).await,
        Action::BackAside => care::absence::come_back_aside(interaction, id).await,
        Action::Nudge => care::nudge::send(interaction, id).await,
        Action::AgreeToPause => care::pause::ask(interaction, id, Request::AgreeToPause).await,
        Action::Resume => care::pause::carry_on(interaction, id).await,
        Action::Leave => care::seats::ask_to_leave(interaction, id).await,
        Action::Quit => care::seats::quit(interaction, id).await,
        Action::Question => care::notices::show_question(interaction, id).await,
        Action::Close => care::ending::close(interaction, id).await,
        Action::End => care::ending::ask(interaction, id, Request::End).await,
        Action::ProposeEnd => care::ending::ask(interaction, id, Request::ProposeEnd).await,
        Action::VoteEnd => care::ending::cast_vote(interaction, id, true).await,
        Action::VoteOn => care::ending::cast_vote(interaction, id, false).await,
        Action::Rematch => care::rematch::open_rematch(interaction, id).await,
    }
}
