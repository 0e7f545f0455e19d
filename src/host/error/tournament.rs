//! Why a request about a tournament is turned down, in words for whoever made it.

use crate::{
    engine::text::{count, listed, plural},
    host::{
        FEWEST_ENTRANTS, MOST_ENTRANTS, TABLES_PER_PERSON, TABLES_PER_SERVER,
        TOURNAMENTS_PER_SERVER,
    },
    ids::PersonId,
};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TournamentError {
    #[error(
        "I can't find that event here. Try again in its own channel, or open one with `/event create`."
    )]
    NotFound,
    #[error("That could mean any of {0} events. Choose one with the `event` option.")]
    Ambiguous(usize),
    #[error(
        "I cannot read this event, and have left it untouched. Its tables play on. Please tell whoever runs the bot."
    )]
    Unreadable,
    #[error(
        "This server already has {TOURNAMENTS_PER_SERVER} open events, which is the limit. End one first."
    )]
    TooManyInServer,
    #[error(
        "These rules have no table at which people play in pairs. Choose other rules, or leave out `pairs`."
    )]
    RulesWithoutPairs,
    #[error(
        "Partners are drawn anew for each game of this event, so there is none to choose. Join without `partner`."
    )]
    PartnersAreDrawn,
    #[error(
        "You have played as a pair already, and pairs stay as they are. Join without `partner`."
    )]
    PairIsFixed,
    #[error("You have joined this event already.")]
    Entered,
    #[error("You are not playing in this event.")]
    NotEntered,
    #[error("That person is not playing in this event.")]
    TheyAreNotEntered,
    #[error(
        "This event is full: it takes at most {MOST_ENTRANTS} people. Try again if someone leaves."
    )]
    Full,
    #[error("This event's last game has been dealt, so it is too late to join.")]
    NoGamesLeft,
    #[error("Only the organiser, or a member with Manage Server, can do that.")]
    NotOrganiser,
    #[error(
        "You are playing in this event too, so you can remove someone only once they are absent. They can use `/event leave`, or a member with Manage Server who is not playing can remove them."
    )]
    StillPlaying,
    #[error(
        "That game's table cannot be read just now, so nothing was changed. Try again once whoever runs the bot has mended it."
    )]
    TableUnreadable,
    #[error("This event has started already.")]
    Started,
    #[error("This event is over. `/event create` opens another.")]
    Over,
    #[error(
        "An event needs at least {FEWEST_ENTRANTS} people, and this one has {0}, so nothing was dealt. Wait for more, or use `/table create` for one table."
    )]
    TooFew(usize),
    #[error(
        "These rules seat {sizes} at a table, so {people} people would need {}. Nothing was dealt. Wait for more people, or open an event with other rules.",
        count(*.computers, "computer")
    )]
    NoSplit {
        people: usize,
        computers: usize,
        sizes: String,
    },
    #[error(
        "{} already {} at {TABLES_PER_PERSON} open tables, which is the limit, so nothing was dealt. They can finish or leave one, or `/event remove` takes them off the list.",
        listed(.0.iter().map(|id| format!("<@{id}>")), "and"),
        plural(.0.len(), "sits", "sit")
    )]
    AtTableLimit(Vec<PersonId>),
    #[error(
        "This needs {}, which would take the server past its limit of {TABLES_PER_SERVER}, so nothing was dealt. End some tables first.",
        count(*.0, "table")
    )]
    NoRoom(usize),
    #[error(
        "These rules seat {sizes} at a table, and {people} people do not fill one. Wait for more, or open an event with other rules."
    )]
    NoTable { people: usize, sizes: String },
    #[error("That is for an event in person, which `/event create in_person:True` opens.")]
    NotInPerson,
    #[error(
        "Real cards have no clock and no autopilot. Leave out `deadline`, `closing` and `fast`."
    )]
    NoClock,
    #[error("Someone of that name has joined already. Add an initial to tell them apart.")]
    NameTaken,
    #[error(
        "Partners are drawn anew for each game of this event. Put a comma between all the names."
    )]
    GuestsAreDrawn,
    #[error("A pair is two people, neither of whom has a partner or a game yet.")]
    NotAPair,
    #[error("That is a member, and not a guest. Choose a name from the list as you type.")]
    NotAGuest,
    #[error("You have a line of your own in this event, so you cannot take over a guest's.")]
    HasOwnLine,
    #[error(
        "Only two people who are in the draw of the game under way can swap. They have to be on different sides."
    )]
    NoSwap,
    #[error("A table has begun to score this game, so its seats stay as they are.")]
    Begun,
    #[error("{} {} been dealt already, so it cannot have fewer.", count(*.0, "game"), plural(*.0, "has", "have"))]
    AlreadyDealt(usize),
    #[error("That game has no such table. The draw in the channel has their numbers.")]
    NoSuchTable,
    #[error("That would change nothing. Give one of the options a new value.")]
    NoChange,
    #[error("The next sign-up has been opened already, so change that one.")]
    HasNext,
    #[error("No game has been drawn yet. The organiser presses **Start** for that.")]
    NotStarted,
}
