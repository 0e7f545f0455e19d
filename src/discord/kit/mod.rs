//! What features are built from: messages, ids, interactions, replies, and shared wording.

mod access;
mod activity;
mod bot;
pub mod catalogue;
pub mod custom_id;
mod error;
mod forecast;
mod form;
mod guard;
mod interaction;
mod luck;
pub mod message;
mod metrics;
mod names;
mod options;
mod proposing;
mod reader;
mod remembering;
mod reply;
mod responding;
mod roster;
pub mod sharing;
mod shown;
mod spreadsheet;
mod terms;
mod watchers;
mod wire;
mod wording;

pub use self::{
    access::{check_channel, check_membership, member},
    activity::Activity,
    bot::{Bot, Command, Context, Done},
    custom_id::{
        Action, Home, Id, InPerson, Page, Preference, Switch, TournamentAction, UnknownId,
    },
    error::InteractionError,
    forecast::{Forecasts, Pace},
    form::{Field, Form},
    guard::Guard,
    interaction::{Interaction, Source},
    luck::against_expected,
    message::{Button, Choice, Embed, File, Message, Row, Select, Tone},
    metrics::Metrics,
    names::Names,
    options::{
        LevelChoice, any_rules, any_table, any_zone, at_table, is_unaided, lobby_table, own_table,
        suggestions,
    },
    proposing::propose,
    reader::Reader,
    remembering::{record_in_words, rematch_button, series},
    reply::{Outcome, Reply, UNKNOWN_ID, UNKNOWN_VERSION, answer, respond},
    responding::{Replaced, Responder},
    roster::sides_in,
    spreadsheet::{as_text, csv},
    terms::{
        FAST_GAME, UNAIDED, amendments, closing, differences_from_base, paused, rules_file_name,
        rules_in_words, rules_page, rules_with_differences, terms_in_words,
    },
    watchers::{Watcher, Watchers},
    wire::{clip, file_name},
    wording::{
        button, confirmation, day_and_time, link_to, mentioning, name_at, page_button, paragraphs,
        style, time_from_now, title,
    },
};
