//! What features are built from: messages, ids, interactions, replies, and shared wording.

mod access;
mod activity;
mod bot;
pub mod catalogue;
pub mod custom_id;
mod error;
mod forecast;
mod guard;
mod interaction;
pub mod message;
mod metrics;
mod names;
mod options;
mod reader;
mod remembering;
mod reply;
mod responding;
mod shown;
mod terms;
mod watchers;
mod wire;
mod wording;

pub use self::{
    access::{check_channel, check_membership},
    activity::Activity,
    bot::{Bot, Command, Context, Done},
    custom_id::{Action, Home, Id, Page, Preference, Switch, TournamentAction, UnknownId},
    error::InteractionError,
    forecast::{Forecasts, Pace, RARELY},
    guard::Guard,
    interaction::{Interaction, Source},
    message::{Button, Choice, Embed, File, Message, Row, Select, Tone},
    metrics::Metrics,
    names::Names,
    options::{LevelChoice, any_rules, any_table, at_table, lobby_table, own_table, suggestions},
    reader::Reader,
    remembering::{record_in_words, rematch_button, series},
    reply::{Outcome, Reply, UNKNOWN_ID, UNKNOWN_VERSION, answer, respond},
    responding::{Replaced, Responder},
    terms::{
        FAST_GAME, amendments, closing, differences_from_base, paused, rules_page, terms_in_words,
    },
    watchers::{Watcher, Watchers},
    wire::{clip, file_name},
    wording::{
        button, confirmation, day_and_time, link_to, mentioning, name_at, page_button, paragraphs,
        style, time_from_now, title,
    },
};
