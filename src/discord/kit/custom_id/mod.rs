//! Component ids. They outlive the process, so a released one never gets another meaning.
//!
//! An id is `1:<table>:<word>` and any arguments, with table 0 for none. It says
//! what was pressed and never who pressed it.

mod page;
mod word;

use std::{fmt, str::FromStr};

use jiff::{Timestamp, tz::TimeZone};

use crate::{
    host::{Away, Phrase, stats::Ranking, when::Period},
    ids::{GameId, PadId, ProposalId, TableId, TournamentId},
    players::autopilot::{Autopilot, Mark},
    store::Measure,
};

pub(in crate::discord) use self::word::words;
pub use self::{
    page::Page,
    word::{Action, Home, InPerson, Preference, Switch, TournamentAction},
};

const VERSION: &str = "1";
/// In the order of `Mark::ALL`.
const MARKS: [&str; 3] = ["keep", "throw", "skip"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Id {
    Table(TableId, Action),
    /// The rest is the panel's own.
    Panel(TableId, String),
    /// A yes or no to the offer of a seat that was made at this time, and to no later one.
    Offer(TableId, Timestamp, bool),
    Phrase(TableId, Phrase),
    Page(TableId, Page),
    /// A menu whose values are pages. The number tells apart the menus of one message.
    Pages(TableId, usize),
    /// Another try at a page of the review of so many rounds. The rest is the panel's own.
    Retry(TableId, (usize, usize), String),
    Daily,
    /// A page of the list of tables, from 0.
    List(usize),
    Help(usize),
    Home(Home),
    /// A step of the lesson. The rest is the panel's own.
    Lesson(usize, String),
    Preference(Preference),
    Practice,
    /// Gives a setting a value, so that a doubled press does not undo it.
    /// None is for a setting with three values, and otherwise means off.
    Setting(Switch, Option<bool>),
    /// Opens the screen of autopilot or chooses a level, for one table or for all.
    Autopilot(Option<TableId>, Option<Autopilot>),
    /// A menu of the ranks that have a mark in this round.
    Marks(TableId, usize, Mark),
    /// None for coming back.
    Away(Option<Away>),
    /// The rest is for `/houserules` to read.
    HouseRules(String),
    /// With the tag of a rule set.
    PostRules(u32),
    RulesCard(u32),
    /// A page, from 0.
    Leaderboard(Ranking, u32),
    PostLeaderboard(Ranking, u32),
    LeaderboardFile(Ranking),
    Void(GameId),
    /// The rest is for the pad to read.
    Pad(PadId, String),
    /// A yes or a no.
    Proposal(ProposalId, bool),
    /// The number tells apart the menus of one message, or is the fingerprint of what is to be confirmed.
    InPerson(TournamentId, InPerson, u32),
    Tournament(TournamentId, TournamentAction),
    /// A page, from 0.
    Standings(TournamentId, usize),
    Privacy,
    Forget,
    Dismiss,
}

impl Id {
    /// What every id of a table's panel starts with.
    pub fn panel_prefix(table: TableId) -> String {
        Id::Panel(table, String::new()).to_string()
    }

    /// The table that an id names, whether or not the rest of it can be read.
    pub fn table_in(text: &str) -> Option<TableId> {
        let table: TableId = text.split(':').nth(1)?.parse().ok()?;
        (table.0 > 0).then_some(table)
    }

    /// What a help page's number follows.
    pub fn help_prefix() -> String {
        format!("{VERSION}:0:help:")
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Id::Table(table, action) => write!(f, "{VERSION}:{table}:{}", action.word()),
            Id::Panel(table, rest) => write!(f, "{VERSION}:{table}:p:{rest}"),
            Id::Offer(table, made, yes) => {
                let word = if *yes { "accept" } else { "decline" };
                write!(f, "{VERSION}:{table}:{word}:{}", made.as_millisecond())
            }
            Id::Phrase(table, phrase) => write!(f, "{VERSION}:{table}:phrase:{}", *phrase as u8),
            Id::Page(table, page) => write!(f, "{VERSION}:{table}:page:{page}"),
            Id::Pages(table, menu) => write!(f, "{VERSION}:{table}:pages:{menu}"),
            Id::Retry(table, (rounds, page), rest) => {
                write!(f, "{VERSION}:{table}:t:{rounds}:{page}:{rest}")
            }
            Id::Daily => write!(f, "{VERSION}:0:daily"),
            Id::List(page) => write!(f, "{VERSION}:0:list:{page}"),
            Id::Help(page) => write!(f, "{}{page}", Id::help_prefix()),
            Id::Home(to) => write!(f, "{VERSION}:0:home:{}", to.word()),
            Id::Lesson(step, rest) => write!(f, "{VERSION}:0:learn:{step}:{rest}"),
            Id::Preference(which) => write!(f, "{VERSION}:0:choose:{}", which.word()),
            Id::Practice => write!(f, "{VERSION}:0:practice"),
            Id::Setting(switch, value) => {
                let word = value.map_or("unset", |is_on| if is_on { "on" } else { "off" });
                write!(f, "{VERSION}:0:{word}:{}", switch.word())
            }
            Id::Autopilot(table, level) => {
                let table = table.map_or(0, |it| it.0);
                let level = level.map_or("show", Autopilot::name);
                write!(f, "{VERSION}:{table}:auto:{level}")
            }
            Id::Marks(table, round, mark) => {
                write!(f, "{VERSION}:{table}:{}:{round}", MARKS[*mark as usize])
            }
            Id::Away(None) => write!(f, "{VERSION}:0:back"),
            Id::Away(Some(away)) => {
                let word = if away.computer_plays { "cover" } else { "wait" };
                write!(f, "{VERSION}:0:{word}:{}", away.until.as_second())
            }
            Id::HouseRules(rest) => write!(f, "{VERSION}:0:club:rules:{rest}"),
            Id::Leaderboard(ranking, page) => write_leaderboard(f, "board", ranking, *page),
            Id::PostLeaderboard(ranking, page) => write_leaderboard(f, "post", ranking, *page),
            Id::LeaderboardFile(ranking) => write_leaderboard(f, "file", ranking, 0),
            Id::PostRules(tag) => write!(f, "{VERSION}:0:club:post-rules:{tag}"),
            Id::RulesCard(tag) => write!(f, "{VERSION}:0:club:card:{tag}"),
            Id::Void(game) => write!(f, "{VERSION}:0:club:void:{game}"),
            Id::Pad(id, rest) => write!(f, "{VERSION}:0:pad:{id}:{rest}"),
            Id::Proposal(id, yes) => {
                write!(f, "{VERSION}:0:{}:{id}", if *yes { "yes" } else { "no" })
            }
            Id::InPerson(id, action, number) => {
                write!(f, "{VERSION}:0:room:{id}:{}:{number}", action.word())
            }
            Id::Tournament(id, action) => write!(f, "{VERSION}:0:event:{id}:{}", action.word()),
            Id::Standings(id, page) => write!(f, "{VERSION}:0:standings:{id}:{page}"),
            Id::Privacy => write!(f, "{VERSION}:0:privacy"),
            Id::Forget => write!(f, "{VERSION}:0:club:forget"),
            Id::Dismiss => write!(f, "{VERSION}:0:dismiss"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownId;

impl FromStr for Id {
    type Err = UnknownId;

    fn from_str(text: &str) -> Result<Id, UnknownId> {
        read(text).ok_or(UnknownId)
    }
}

fn read(text: &str) -> Option<Id> {
    let mut parts = text.splitn(4, ':');
    parts.next().filter(|version| *version == VERSION)?;
    let table: TableId = parts.next()?.parse().ok()?;
    Some(match (table.0, parts.next()?, parts.next()) {
        (1.., "p", Some(rest)) => Id::Panel(table, rest.into()),
        (1.., word @ ("accept" | "decline"), Some(made)) => Id::Offer(
            table,
            Timestamp::from_millisecond(made.parse().ok()?).ok()?,
            word == "accept",
        ),
        (1.., "phrase", Some(nth)) => {
            Id::Phrase(table, *Phrase::ALL.get(nth.parse::<usize>().ok()?)?)
        }
        (1.., "page", Some(page)) => Id::Page(table, Page::read(page)?),
        (1.., "pages", Some(menu)) => Id::Pages(table, menu.parse().ok()?),
        (1.., "t", Some(rest)) => {
            let [rounds, page, rest] = Vec::from_iter(rest.splitn(3, ':'))[..] else {
                return None;
            };
            Id::Retry(
                table,
                (rounds.parse().ok()?, page.parse().ok()?),
                rest.into(),
            )
        }
        (0, "daily", None) => Id::Daily,
        (0.., "auto", Some(word)) => {
            let level = Autopilot::ALL.into_iter().find(|it| it.name() == word);
            (level.is_some() || word == "show")
                .then_some(Id::Autopilot((table.0 > 0).then_some(table), level))?
        }
        (1.., word, Some(round)) if let Some(nth) = MARKS.iter().position(|it| *it == word) => {
            Id::Marks(table, round.parse().ok()?, Mark::ALL[nth])
        }
        (0, "list", Some(page)) => Id::List(page.parse().ok()?),
        (1.., word, None) => Id::Table(table, Action::read(word)?),
        (0, "help", Some(page)) => Id::Help(page.parse().ok()?),
        (0, "home", Some(word)) => Id::Home(Home::read(word)?),
        (0, "learn", Some(rest)) => {
            let (step, rest) = rest.split_once(':')?;
            Id::Lesson(step.parse().ok()?, rest.into())
        }
        (0, "choose", Some(word)) => Id::Preference(Preference::read(word)?),
        (0, "practice", None) => Id::Practice,
        (0, value @ ("on" | "off" | "unset"), Some(word)) => Id::Setting(
            Switch::read(word)?,
            (value != "unset").then_some(value == "on"),
        ),
        (0, "back", None) => Id::Away(None),
        (0, word @ ("cover" | "wait"), Some(second)) => Id::Away(Some(Away {
            until: Timestamp::from_second(second.parse().ok()?).ok()?,
            computer_plays: word == "cover",
        })),
        (0, "club", Some(rest)) => match rest.split_once(':').unwrap_or((rest, "")) {
            ("rules", rest) => Id::HouseRules(rest.into()),
            ("board", rest) => read_leaderboard(rest, Id::Leaderboard)?,
            ("post", rest) => read_leaderboard(rest, Id::PostLeaderboard)?,
            ("file", rest) => read_leaderboard(rest, |ranking, _| Id::LeaderboardFile(ranking))?,
            ("post-rules", tag) => Id::PostRules(tag.parse().ok()?),
            ("card", tag) => Id::RulesCard(tag.parse().ok()?),
            ("void", game) => Id::Void(game.parse().ok()?),
            ("forget", "") => Id::Forget,
            _ => return None,
        },
        (0, "event", Some(rest)) => {
            let (id, word) = rest.split_once(':')?;
            Id::Tournament(id.parse().ok()?, TournamentAction::read(word)?)
        }
        (0, "standings", Some(rest)) => {
            let (id, page) = rest.split_once(':')?;
            Id::Standings(id.parse().ok()?, page.parse().ok()?)
        }
        (0, "pad", Some(rest)) => {
            let (id, rest) = rest.split_once(':')?;
            Id::Pad(id.parse().ok()?, rest.into())
        }
        (0, word @ ("yes" | "no"), Some(id)) => Id::Proposal(id.parse().ok()?, word == "yes"),
        (0, "room", Some(rest)) => {
            let [id, word, number] = Vec::from_iter(rest.split(':'))[..] else {
                return None;
            };
            Id::InPerson(
                id.parse().ok()?,
                InPerson::read(word)?,
                number.parse().ok()?,
            )
        }
        (0, "privacy", None) => Id::Privacy,
        (0, "dismiss", None) => Id::Dismiss,
        _ => return None,
    })
}

fn write_leaderboard(
    f: &mut fmt::Formatter,
    word: &str,
    ranking: &Ranking,
    page: u32,
) -> fmt::Result {
    let by = ranking.by.name();
    let whose = if ranking.of_pairs { "pairs" } else { "people" };
    write!(f, "{VERSION}:0:club:{word}:{page}:{whose}:{by}:")?;
    match ranking.season {
        Some(id) => write!(f, "season {id}"),
        None => write!(f, "{}", ranking.period),
    }
}

fn read_leaderboard(text: &str, id: fn(Ranking, u32) -> Id) -> Option<Id> {
    let [page, whose @ ("people" | "pairs"), by, period] = Vec::from_iter(text.split(':'))[..]
    else {
        return None;
    };
    let (period, season) = match period.strip_prefix("season ") {
        Some(id) => (Period::AllTime, Some(id.parse().ok()?)),
        None => (
            Period::parse(period, Timestamp::UNIX_EPOCH, &TimeZone::UTC).ok()?,
            None,
        ),
    };
    let ranking = Ranking {
        period,
        season,
        by: Measure::ALL.into_iter().find(|it| it.name() == by)?,
        of_pairs: whose == "pairs",
    };
    Some(id(ranking, page.parse().ok()?))
}
