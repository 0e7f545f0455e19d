//! From a pressed button, a menu or a form to its handler.

use crate::{
    discord::{
        care, daily, history,
        home::{self, rules::Whose},
        house_rules::{self, Pressed},
        kit::{
            Action, Id, Interaction, InteractionError, Message, Outcome, Page, Reply, UNKNOWN_ID,
            UnknownId,
        },
        lobby, pad,
        play::{
            self,
            panel::{Control, Screen},
        },
        privacy, proposal, settings, stats, tournament,
    },
    ids::TableId,
};

/// `value` is what was typed in a form, or chosen in a menu with commas between.
pub async fn press(interaction: &Interaction, id: &str, value: Option<&str>) -> Outcome {
    match route(interaction, id, value).await {
        Err(InteractionError::UnknownId) => Ok(current_screen(interaction, Id::table_in(id)).await),
        outcome => outcome,
    }
}

/// For a retired or forged id: the caller's panel at the table that it names, or else the first screen.
async fn current_screen(interaction: &Interaction, table: Option<TableId>) -> Reply {
    if let Some(id) = table
        && let Ok(table) = interaction.look(id).await
        && let Ok(panel) = play::handlers::panel(interaction, &table, &Screen::Main, UNKNOWN_ID)
    {
        return panel;
    }
    let mut home = home::start(interaction).await;
    home.content = format!("{UNKNOWN_ID}\n\n{}", home.content);
    Reply::aside(interaction, home)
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
        Id::Phrase(table, phrase) => play::handlers::say(interaction, table, phrase).await,
        Id::Page(table, page) => history::handlers::look_back(interaction, table, page).await,
        Id::Pages(table, _) => {
            let page = value.and_then(Page::read).ok_or(UnknownId)?;
            history::handlers::look_back(interaction, table, page).await
        }
        Id::Retry(table, page, controls) => {
            play::retry::press(interaction, table, page, &controls).await
        }
        Id::Daily => daily::open(interaction).await,
        Id::List(page) => care::list::turn_to(interaction, page).await,
        Id::Help(page) => home::how_to_play(interaction, page).await,
        Id::Home(to) => home::press(interaction, to, value).await,
        Id::Lesson(step, control) => home::press_in_lesson(interaction, step, &control).await,
        Id::Practice => home::practice(interaction).await,
        Id::Preference(which) => settings::handlers::choose(interaction, which, value).await,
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
        Id::PostLeaderboard(ranking, page) => {
            stats::leaderboard::post(interaction, ranking, page).await
        }
        Id::LeaderboardFile(ranking) => stats::leaderboard::download(interaction, ranking).await,
        Id::PostRules(tag) => home::rules::post(interaction, Whose::Set(tag)).await,
        Id::RulesCard(tag) => home::rules::card(interaction, Whose::Set(tag)).await,
        Id::Void(game) => stats::void(interaction, game).await,
        Id::Pad(id, step) => pad::press(interaction, id, &step, value).await,
        Id::Proposal(id, yes) => proposal::answer(interaction, id, yes).await,
        Id::InPerson(id, action, number) => {
            tournament::press_in_person(interaction, id, (action, number), value).await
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
        Action::Hand => play::handlers::hand(interaction, id).await,
        Action::HandAside => play::handlers::hand_aside(interaction, id).await,
        Action::Say => play::handlers::offer_phrases(interaction, id).await,
        Action::Scores => history::handlers::scores(interaction, id, None).await,
        Action::Log => history::handlers::log(interaction, id, None).await,
        Action::Export => history::handlers::export(interaction, id).await,
        Action::Marks => settings::handlers::show_marks(interaction, id).await,
        Action::Rules => home::rules::show_rules(interaction, id).await,
        Action::PostRules => home::rules::post(interaction, Whose::Table(id)).await,
        Action::RulesCard => home::rules::card(interaction, Whose::Table(id)).await,
        _ => match lobby::press(interaction, id, action, value).await {
            Err(InteractionError::UnknownId) => care::press(interaction, id, action).await,
            outcome => outcome,
        },
    }
}
