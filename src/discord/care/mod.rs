//! Looking after a table once it is dealt. Each file has one command, with its presses and its words.

pub mod absence;
pub mod ending;
pub mod list;
pub mod menu;
pub mod notices;
pub mod nudge;
pub mod pause;
pub mod rematch;
pub mod seats;
pub mod show;

use crate::{
    discord::{
        delivery::{closed_panel, set_aside},
        history::screens::{final_scores, round},
        kit::{Action, Command, Interaction, Message, Outcome, Reader, UnknownId},
    },
    engine::History,
    host::{Notice, Request, Table},
    ids::{Recipient, TableId},
};

/// Its subcommands of `/table`.
pub fn table_commands() -> Vec<Command> {
    vec![
        seats::leave(),
        show::show(),
        list::list(),
        nudge::nudge(),
        pause::pause(),
        pause::resume(),
        seats::replace(),
        ending::end(),
        rematch::rematch(),
    ]
}

pub async fn press(interaction: &Interaction, id: TableId, action: Action) -> Outcome {
    match action {
        Action::Back => absence::come_back(interaction, id).await,
        Action::BackAside => absence::come_back_aside(interaction, id).await,
        Action::Nudge => nudge::send(interaction, id).await,
        Action::AgreeToPause => pause::ask(interaction, id, Request::AgreeToPause).await,
        Action::Pause => pause::ask(interaction, id, Request::Pause).await,
        Action::Show => show::post_afresh(interaction, id).await,
        Action::AskToEnd => ending::ask_to_end(interaction, id).await,
        Action::Resume => pause::carry_on(interaction, id).await,
        Action::Leave => seats::ask_to_leave(interaction, id).await,
        Action::Quit => seats::quit(interaction, id).await,
        Action::Question => notices::show_question(interaction, id).await,
        Action::Close => ending::close(interaction, id).await,
        Action::End => ending::ask(interaction, id, Request::End).await,
        Action::ProposeEnd => ending::ask(interaction, id, Request::ProposeEnd).await,
        Action::VoteEnd => ending::cast_vote(interaction, id, true).await,
        Action::VoteOn => ending::cast_vote(interaction, id, false).await,
        Action::Rematch => rematch::open_rematch(interaction, id).await,
        _ => Err(UnknownId.into()),
    }
}

pub fn notice(
    table: &Table,
    to: Recipient,
    notice: &Notice,
    history: Option<&History>,
    may_attach: bool,
) -> Message {
    let me = to.person().and_then(|id| table.seats().person(id));
    let reader = match me.filter(|it| !table.is_told_in_channel(it)) {
        Some(me) => Reader::with(&me.settings, may_attach),
        None => Reader::everyone_at(table, may_attach),
    };
    let message = match notice {
        Notice::RoundOver(number) => round(table, history, *number, reader, to.person()),
        Notice::RareTurn(seat, number, rarity) => {
            notices::rare_turn(table, *seat, *number, *rarity)
        }
        Notice::GameOver => final_scores(table, reader),
        Notice::PlayedForYou(turn) => notices::played_for_you(table, to, turn.as_ref()),
        Notice::Nudged(by) => nudge::notice(table, *by),
        Notice::ChannelLost => notices::channel_lost(table),
        Notice::Offer => seats::offer(table),
        Notice::Vote => ending::vote(table),
        Notice::PauseAsked => pause::pause_asked(table),
        Notice::PanelClosed => closed_panel(&table.listing()),
        Notice::ThreadDone => Message::default(),
        Notice::SetAside => set_aside(&table.listing()),
        Notice::Mended => notices::mended(table),
        Notice::Restored => notices::restored(table),
    };
    message.naming_books(table.book_names())
}
