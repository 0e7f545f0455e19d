//! Why a request about a season or a proposal is turned down, in words for whoever made it.

use crate::host::SEASONS_PER_SERVER;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SeasonError {
    #[error("This server has no such season. `/season start` begins one.")]
    NotFound,
    #[error("A season is running already. `/season end` ends it.")]
    Running,
    #[error("No season is running. `/season start` begins one.")]
    NoneRunning,
    #[error(
        "This server has had a season of that name. Choose another, such as one with the year."
    )]
    NameTaken,
    #[error("This server has had {SEASONS_PER_SERVER} seasons, which is the limit.")]
    TooMany,
    #[error("That season would end before it began. Give `until` its year: `March 2028`.")]
    Backwards,
    #[error("I can't find a result of that game here. Choose one from the list as you type.")]
    NoSuchGame,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProposalError {
    #[error("That has been settled, or has lapsed, so nothing was changed.")]
    Settled,
    #[error("That is waiting for someone else's answer.")]
    NotAsked,
    #[error("You have asked the others many times in the last hour. Try again later.")]
    TooOften,
}
