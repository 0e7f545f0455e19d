//! Slash commands as a person runs them: only as they were registered.

use futures::future::BoxFuture;
use serde_json::{Value, json};

use super::answers::Kind;
use super::message::{list, plain};
use super::registry::is_branch;
use super::world::World;
use super::{Action, Answer, BOT, Choice, Discord, File, NoAnswer};

/// An option's value. Text, integers and booleans convert by themselves.
#[derive(Clone, Debug)]
pub enum Arg {
    Text(String),
    Integer(i64),
    Boolean(bool),
    User(u64),
    File { name: String, bytes: Vec<u8> },
}

macro_rules! arg_from {
    ($($from:ty => $variant:ident),*) => {$(
        impl From<$from> for Arg {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}
arg_from!(&str => Text, &String => Text, String => Text, i32 => Integer, i64 => Integer, bool => Boolean);

/// A command being typed. Awaiting it runs it, and panics if no answer comes.
#[must_use]
#[derive(Clone)]
pub struct Slash {
    discord: Discord,
    person: u64,
    channel: u64,
    path: String,
    args: Vec<(String, Arg)>,
}

impl Discord {
    /// `path` is such as `hand` or `table create`. For a DM, the channel is [`Self::dm`].
    pub fn command(&self, person: u64, channel: u64, path: &str) -> Slash {
        let path = path.trim_start_matches('/').into();
        Slash {
            discord: self.clone(),
            person,
            channel,
            path,
            args: Vec::new(),
        }
    }
}

impl Slash {
    /// Where an option has choices, a choice's name does as well as its value.
    pub fn with(mut self, option: &str, value: impl Into<Arg>) -> Self {
        self.args.push((option.into(), value.into()));
        self
    }

    pub fn with_user(self, option: &str, person: u64) -> Self {
        self.with(option, Arg::User(person))
    }

    pub fn with_file(self, option: &str, name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        self.with(
            option,
            Arg::File {
                name: name.into(),
                bytes: bytes.into(),
            },
        )
    }

    /// Runs it, for a test in which the bot may be down.
    pub async fn attempt(self) -> Result<Answer, NoAnswer> {
        self.action(Kind::Command).attempt().await
    }

    /// What is offered once `typed` has been typed into `option`.
    pub async fn autocomplete(self, option: &str, typed: &str) -> Vec<Choice> {
        self.with(option, typed)
            .action(Kind::Autocomplete)
            .await
            .choices
    }

    fn action(self, kind: Kind) -> Action {
        let data = self.data(&mut self.discord.hub.world(), kind);
        let Self {
            discord,
            person,
            channel,
            ..
        } = self;
        Action {
            discord,
            kind,
            person,
            channel,
            message: None,
            data,
        }
    }

    fn data(&self, world: &mut World, kind: Kind) -> Value {
        let path = &self.path;
        let mut trail: Vec<Value> = Vec::new();
        for word in path.split_whitespace() {
            let among = trail
                .last()
                .map_or(&world.commands[..], |parent| list(&parent["options"]));
            let found = among
                .iter()
                .find(|entry| entry["name"] == word && is_branch(entry));
            trail.push(
                found
                    .unwrap_or_else(|| panic!("/{path} is not registered"))
                    .clone(),
            );
        }
        let server = world.channel(self.channel).place.server();
        self.assert_offered(world, &trail[0], server);
        let declared = list(&trail[trail.len() - 1]["options"]);
        assert!(
            !declared.iter().any(is_branch),
            "/{path} cannot be run without a subcommand"
        );
        for option in declared.iter().filter(|option| option["required"] == true) {
            let given = self.args.iter().any(|(name, _)| option["name"] == *name);
            assert!(
                given || kind == Kind::Autocomplete,
                "/{path} needs {}",
                option["name"]
            );
        }

        let (mut options, mut resolved) = (Vec::new(), json!({}));
        for (index, (name, arg)) in self.args.iter().enumerate() {
            let option = declared.iter().find(|option| option["name"] == *name);
            let option = option.unwrap_or_else(|| panic!("/{path} has no option {name}"));
            let mut given = json!({ "name": name, "type": option["type"] });
            if let (Kind::Autocomplete, true, Arg::Text(typed)) =
                (kind, index + 1 == self.args.len(), arg)
            {
                assert!(
                    option["autocomplete"] == true,
                    "{name} does not autocomplete"
                );
                (given["value"], given["focused"]) = (json!(typed), json!(true));
            } else {
                given["value"] = checked(option, resolve(world, server, arg, &mut resolved));
            }
            options.push(given);
        }
        for branch in trail[1..].iter().rev() {
            options =
                vec![json!({ "name": branch["name"], "type": branch["type"], "options": options })];
        }
        json!({ "id": trail[0]["id"], "name": trail[0]["name"], "type": 1, "options": options, "resolved": resolved })
    }

    fn assert_offered(&self, world: &World, command: &Value, server: Option<u64>) {
        let here = match command["contexts"].as_array() {
            Some(contexts) => contexts.contains(&json!(u8::from(server.is_none()))),
            None => server.is_some() || command["dm_permission"] == true,
        };
        assert!(
            here,
            "/{} is not offered in that kind of channel",
            self.path
        );
        if let (Some(server), Some(needed)) =
            (server, command["default_member_permissions"].as_str())
        {
            let held = plain(&world.member_json(server, self.person)["permissions"]);
            let [needed, held] = [needed, &held].map(|bits| bits.parse::<u64>().unwrap());
            assert!(
                needed != 0 && needed & !held == 0,
                "/{} is hidden from that person",
                self.path
            );
        }
    }
}

impl IntoFuture for Slash {
    type Output = Answer;
    type IntoFuture = BoxFuture<'static, Answer>;

    fn into_future(self) -> Self::IntoFuture {
        self.action(Kind::Command).into_future()
    }
}

/// The option's type and value. People and files travel beside it, in `resolved`.
fn resolve(
    world: &mut World,
    server: Option<u64>,
    arg: &Arg,
    resolved: &mut Value,
) -> (u64, Value) {
    match arg {
        Arg::Text(text) => (3, json!(text)),
        Arg::Integer(number) => (4, json!(number)),
        Arg::Boolean(truth) => (5, json!(truth)),
        &Arg::User(id) => {
            let key = id.to_string();
            resolved["users"][&key] = world.user_json(id);
            if let Some(server) =
                server.filter(|server| id == BOT || world.people[&id].servers.contains_key(server))
            {
                let mut member = world.member_json(server, id);
                member
                    .as_object_mut()
                    .unwrap()
                    .retain(|key, _| !["user", "deaf", "mute"].contains(&key.as_str()));
                resolved["members"][&key] = member;
            }
            (6, json!(key))
        }
        Arg::File { name, bytes } => {
            let id = world.new_id();
            world.uploads.insert(id, bytes.clone().into());
            let file = File {
                id,
                name: name.clone(),
                size: bytes.len(),
                ..File::default()
            };
            resolved["attachments"][id.to_string()] = world.file_json(&file);
            (11, json!(id.to_string()))
        }
    }
}

/// The value as the client would send it. Panics where the client would not.
fn checked(option: &Value, (kind, value): (u64, Value)) -> Value {
    let name = &option["name"];
    if let Some(choices) = option["choices"].as_array() {
        let choice = choices
            .iter()
            .find(|choice| choice["name"] == value || choice["value"] == value);
        return choice.unwrap_or_else(|| panic!("{name} does not offer {value}"))["value"].clone();
    }
    assert!(
        option["type"] == kind,
        "{name} is of type {}, which {value} is not",
        option["type"]
    );
    let bound = |key: &str, otherwise| option[key].as_i64().unwrap_or(otherwise);
    let fits = match &value {
        Value::String(text) if kind == 3 => (bound("min_length", 1)..=bound("max_length", 6000))
            .contains(&(text.chars().count() as i64)),
        Value::Number(number) => (bound("min_value", -(1 << 53))..=bound("max_value", 1 << 53))
            .contains(&number.as_i64().unwrap()),
        _ => true,
    };
    assert!(fits, "{name} does not allow {value}");
    value
}
