//! Why a request is turned down, in words for whoever made it.

mod club;
mod pad;
mod tournament;

use jiff::Timestamp;

pub use self::{
    club::{ProposalError, SeasonError},
    pad::PadError,
    tournament::TournamentError,
};
use super::{MOST_GUESTS, TABLES_PER_PERSON, TABLES_PER_SERVER};
use crate::{
    engine::{
        DealError, Refusal,
        text::{listed, plural},
        typed::TypedError,
    },
    ids::{PersonId, TableId},
    store::{Listing, StoreError},
};

/// What a request comes to, if it can be denied.
pub type Served<T> = Result<T, ServiceError>;

#[derive(Debug, thiserror::Error)]
pub enum ServiceError {
    #[error(transparent)]
    Denied(#[from] RequestError),
    #[error(transparent)]
    Store(#[from] StoreError),
}

macro_rules! denials {
    ($($error:ty),*) => {$(
        impl From<$error> for ServiceError {
            fn from(error: $error) -> ServiceError {
                RequestError::from(error).into()
            }
        }
    )*};
}

denials!(TournamentError, PadError, SeasonError, ProposalError);

#[derive(Debug, thiserror::Error)]
pub enum RequestError {
    #[error(transparent)]
    Move(#[from] Refusal),
    #[error(transparent)]
    Typed(#[from] TypedError),
    #[error(transparent)]
    Deal(#[from] DealError),
    #[error(transparent)]
    Nudge(#[from] NoNudge),
    #[error(transparent)]
    Tournament(#[from] TournamentError),
    #[error(transparent)]
    Pad(#[from] PadError),
    #[error(transparent)]
    Season(#[from] SeasonError),
    #[error(transparent)]
    Proposal(#[from] ProposalError),
    #[error("You have only just spoken. Try again in a few seconds.")]
    SaidJustNow,
    #[error("That is all that I pass on until the next turn. For more, write in the channel.")]
    SaidEnough,
    #[error("This table is played without suggestions, so it has no autopilot.")]
    Unaided,
    #[error("The daily deal belongs to a server. Type `/daily` in one of its channels.")]
    DailyNeedsServer,
    #[error("You have had your try at today's deal. A new one comes at midnight.")]
    DailyTried,
    #[error(
        "I could not deal today's cards, and you have lost no try. Please tell whoever runs me."
    )]
    DailyFailed,
    #[error("Others can still play this deal, so that waits until the day is over, <t:{}:R>.", .0.as_second())]
    Sealed(Timestamp),
    /// Discord delivered one interaction twice.
    #[error("That has been done already.")]
    Repeated,
    #[error("The game has moved on since that message, so nothing was changed.")]
    Stale,
    #[error("A new turn began just as you typed that, so nothing was changed. `/hand` shows it.")]
    Overtaken,
    #[error("I can't find that table here. `/table list` shows the open ones.")]
    NoSuchTable,
    #[error(
        "You have no table here. `/table create` opens one, and `/practice` deals you a game against computers."
    )]
    NoTables,
    #[error("No table in this channel is waiting for players. `/table create` opens one.")]
    NoLobby,
    #[error("That could mean any of {} tables. Choose one with the `table` option.", .0.len())]
    Ambiguous(Vec<Listing>),
    #[error(
        "This table's saved game cannot be read, so it has been set aside with nothing deleted. Please tell whoever runs the bot."
    )]
    SetAside,
    #[error(
        "A newer release of this bot has saved this table, so I have left it untouched. Please ask whoever runs the bot to upgrade it."
    )]
    NewerRelease,
    #[error("Tables are opened in a server's channel. In a DM, try `/practice`.")]
    NeedsServer,
    #[error(
        "You already sit at {TABLES_PER_PERSON} open tables, which is the limit. Finish or leave one first."
    )]
    TooManyOfYours,
    #[error(
        "This server already has {TABLES_PER_SERVER} open tables, which is the limit. End one first."
    )]
    TooManyInServer,
    #[error("You are not seated at this table.")]
    NotSeated,
    #[error("That person is not seated at this table.")]
    TheyAreNotSeated,
    #[error("You are already seated at this table.")]
    AlreadySeated,
    #[error(
        "The table is full: these rules seat at most {0}. The host can press **Change rules** for a larger table."
    )]
    Full(usize),
    #[error("Those rules seat at most {most}, and {people} people have joined. Choose others.")]
    TooManyForRules { people: usize, most: usize },
    #[error("There are no empty seats to fill: the table can start as it is.")]
    NothingToFill,
    #[error("Under these rules everyone plays alone, so there is no partner to choose.")]
    NoPartners,
    #[error("Choose someone other than yourself as your partner.")]
    OwnPartner,
    #[error("Only the host, or a member with Manage Server, can do that.")]
    NotHost,
    #[error("Only a member with Manage Server can change that, from one of the server's channels.")]
    NotManager,
    #[error(
        "The cards have been dealt at this table. To take over a seat, ask a player to use `/table replace`."
    )]
    AlreadyStarted,
    #[error("The cards have not been dealt yet. The host deals with **Start**.")]
    NotStarted,
    #[error("This game is over. `/scores` shows how it ended, and `/table rematch` opens another.")]
    Over,
    #[error("This table closed before it started. `/table create` opens another.")]
    Closed,
    #[error("This game is not over yet.")]
    NotOver,
    #[error("A rematch of this game has been opened already.")]
    AlreadyRematched(TableId),
    #[error(
        "{} {} not said yes yet. The game starts once everyone has, or `/table remove` frees a seat.",
        listed(.0.iter().map(|id| format!("<@{id}>")), "and"),
        plural(.0.len(), "has", "have")
    )]
    NotAllAccepted(Vec<PersonId>),
    #[error("This table is by invitation. Its host can add you with `/table change invite:`.")]
    NotInvited,
    #[error("The host has removed you from this table, so you cannot join it again.")]
    Removed,
    #[error("To give up your own seat, use `/table leave`.")]
    RemovingYourself,
    #[error(
        "A table can invite at most {MOST_GUESTS} people. `/table remove` takes an invitation back."
    )]
    TooManyGuests,
    #[error("Choose two or more to play together, and at most {0}.")]
    WrongTeamSize(usize),
    #[error(
        "Once the cards are dealt, only the deadline and the name can change. Nothing was changed."
    )]
    TermsFixed,
    #[error(
        "This table is part of an event, so it keeps the event's terms and is played to the end. `/event leave` drops out."
    )]
    Arranged,
    #[error(
        "You are playing in this event, so that is for a member with Manage Server who is not. Nothing was changed."
    )]
    NotNeutral,
    #[error(
        "At an event, only a seat's holder can give it away, or an organiser or a member with Manage Server who is not at that table."
    )]
    NotYoursToGive,
    #[error(
        "At an event, someone who has given up a seat cannot take it again in the same round. Choose someone else."
    )]
    SeatGivenUp,
    #[error(
        "This table has used up its time for pauses, since the rest of the event is waiting for it."
    )]
    NoPausesLeft,
    #[error("Closing time has come, and the computer is finishing this round.")]
    WindingUp,
    #[error("A pause has been asked for already. It starts when another player agrees.")]
    PauseAsked,
    #[error("Nobody is asking for a pause now. `/table pause` calls one of your own.")]
    NoPauseAsked,
    #[error("That offer has been made already, and is waiting for an answer.")]
    OfferOpen,
    #[error("I cannot read this game's earlier moves. Please tell whoever runs the bot.")]
    NoHistory,
    #[error(
        "I can no longer post in this table's channel. Use `/table rematch` in another channel of its server."
    )]
    NoChannel,
    #[error("That is for tables in a server, and this is a practice game.")]
    Practice,
    #[error("The table is paused. `/table resume` carries on.")]
    Paused,
    #[error("The table is not paused.")]
    NotPaused,
    #[error("Everyone at this table is absent, so it waits until one of them is back.")]
    NobodyThere,
    #[error("Nobody has proposed ending this game, or the proposal has lapsed.")]
    NoVote,
    #[error("That offer has lapsed, or was not made to you.")]
    NoOffer,
    #[error("That offer is waiting for someone else's answer.")]
    NotYourAnswer,
    #[error("That person already has a seat at this table.")]
    TheyAreSeated,
    #[error("A computer already has that seat. Name a person with the `with` option.")]
    AlreadyComputer,
    #[error(
        "Nobody who may have seen one hand in this round can be given another. Try again in the next round."
    )]
    SeenAnotherHand,
    #[error("Tables wait for at most 14 days. Choose an earlier date, or let the computer play.")]
    AwayTooLong,
    #[error("That time has already passed.")]
    AwayInPast,
}

/// Why the player to move cannot be nudged.
#[derive(Debug, thiserror::Error)]
pub enum NoNudge {
    #[error("The computer is to move, and will in a moment.")]
    Computer,
    #[error("It is your own move. `/hand` brings up your cards.")]
    OwnMove,
    #[error("The player to move has turned nudges off, so I have not rung them.")]
    TurnedOff,
    #[error("The player to move is away, so I have not rung them. The table says until when.")]
    Away,
    #[error("The player to move is in their quiet hours, so I have not rung them. Try later.")]
    QuietHours,
    #[error("I cannot reach the player to move just now, and will keep trying.")]
    Unreachable,
    #[error("They have been nudged in the last six hours. The next nudge can go <t:{}:R>.", .0.as_second())]
    TooSoon(Timestamp),
}
