//! Starting a pad, from a list of players.

use serenity::all::{CommandDataResolved, UserId};

use super::words::{side_name, title};
use crate::{
    discord::{
        client::Member,
        kit::{
            Button, Field, Form, Home, Id, Interaction, InteractionError, Message, Outcome, Reply,
            Tone, catalogue, check_channel, clip, member, sides_in,
        },
    },
    engine::{
        pad::read_sum,
        rules::{MAX_PLAYERS, MAX_ROUNDS},
    },
    host::{
        PadError, RequestError,
        house_rules::key_of,
        pad::{Named, PadOpening},
    },
    ids::PersonId,
    render::names::escape,
};

pub struct Wish<'a> {
    pub players: &'a str,
    pub rules: Option<&'a str>,
    pub rounds: Option<usize>,
    pub name: Option<String>,
}

pub async fn open(
    interaction: &Interaction,
    wish: Wish<'_>,
    known: &CommandDataResolved,
) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    check_channel(interaction).await?;
    let set = catalogue::named_rules(interaction, wish.rules).await?;
    let typed = sides_in(wish.players);
    if typed.concat().len() > MAX_PLAYERS {
        return Err(PadError::TooManyPlayers.into());
    }
    let mut sides = Vec::new();
    for names in typed {
        let mut side = Vec::new();
        for name in names {
            side.push(player(interaction, &name, known).await?);
        }
        sides.push(side);
    }
    let opening = PadOpening {
        sides,
        rules: (wish.rounds.map(|it| set.rules.with_rounds(it))).unwrap_or(set.rules),
        base: Some(set.base),
        name: wish.name,
        may_attach: interaction.may_attach(),
    };
    let pad = bot.service.open_pad(caller, opening).await?;
    let sides = Vec::from_iter((0..pad.sheet().sides()).map(|side| side_name(&pad, side)));
    let (title, rules) = (title(&pad), escape(&pad.rules().name));
    let text = format!(
        "{title} is on its way: {}, under {rules} rules.",
        sides.join(" against ")
    );
    Ok(Reply::Private(Message::text(text)))
}

/// In a DM, anyone else is only a name, since they could not reach the pad.
async fn player(
    interaction: &Interaction,
    text: &str,
    known: &CommandDataResolved,
) -> Result<Named, InteractionError> {
    let Interaction { bot, caller, .. } = interaction;
    let mention = text.strip_prefix("<@").and_then(|it| it.strip_suffix('>'));
    let id = mention.and_then(|id| id.trim_start_matches('!').parse::<i64>().ok());
    let person = id.filter(|&id| id > 0).map(PersonId::from);
    let key = key_of(text.trim_start_matches('@'));
    if person == Some(caller.id) || ["me", "myself", &key_of(&caller.name)].contains(&&*key) {
        return Ok(Named {
            person: Some(caller.id),
            name: caller.name.clone(),
            username: caller.username.clone(),
        });
    }
    let Some(person) = person else {
        if text.contains("<@") {
            return Err(InteractionError::said(
                "Each player is one member or one name. Put a comma between the sides, and & between partners.",
            ));
        }
        let name = text.into();
        return Ok(Named {
            name,
            ..Named::default()
        });
    };
    let id = UserId::new(person.0);
    let nick = known.members.get(&id).and_then(|it| it.nick.as_deref());
    let mut found = known.users.get(&id).map(|user| Member {
        name: nick.unwrap_or(user.display_name()).into(),
        username: user.name.clone(),
        is_bot: user.bot,
    });
    if let Some(server) = caller.server.filter(|_| !known.members.contains_key(&id)) {
        found = member(bot, server, person).await?;
    }
    let unknown = || {
        InteractionError::Said(format!(
            "I can't find <@{person}> among the people here. Type their name instead."
        ))
    };
    let Member { name, username, .. } = found.filter(|it| !it.is_bot).ok_or_else(unknown)?;
    Ok(Named {
        person: caller.server.map(|_| person),
        name,
        username,
    })
}

fn form(rules: String) -> Form {
    let field = |label: &str, hint: &str, value, longest| Field {
        label: label.into(),
        hint: hint.into(),
        value,
        longest,
        ..Field::default()
    };
    Form {
        id: Id::Home(Home::OpenPad).to_string(),
        title: "Keep the score of real cards".into(),
        fields: vec![
            Field {
                is_required: true,
                has_lines: true,
                ..field(
                    "Who is playing? One side on each line",
                    "Me & South\nEast & West",
                    String::new(),
                    500,
                )
            },
            field("Which rules?", "", rules, 100),
            field("How many rounds?", "As the rules say", String::new(), 10),
        ],
    }
}

pub async fn ask_for_players(interaction: &Interaction) -> Outcome {
    let rules = catalogue::usual_opening(interaction).await?.rules.name;
    Ok(Reply::Form(form(rules)))
}

pub async fn open_from_form(interaction: &Interaction) -> Outcome {
    let typed = |nth: usize| interaction.typed.get(nth).map_or("", String::as_str);
    let rounds = read_sum(typed(2)).map(|it| it.map(|rounds| rounds as usize));
    let opened = match rounds {
        Ok(rounds @ (None | Some(1..=MAX_ROUNDS))) => {
            let wish = Wish {
                players: typed(0),
                rules: Some(typed(1)),
                rounds,
                name: None,
            };
            open(interaction, wish, &CommandDataResolved::default()).await
        }
        _ => Err(InteractionError::Said(format!(
            "A game has from 1 to {MAX_ROUNDS} rounds."
        ))),
    };
    let why = match opened {
        Err(InteractionError::Said(why)) => why,
        Err(InteractionError::Denied(RequestError::Pad(why))) => why.to_string(),
        outcome => return outcome,
    };
    // Their list comes back with the refusal, to be copied.
    let again = Button::new(Id::Home(Home::KeepScore), "Try again", Tone::Main);
    Ok(Reply::Private(
        Message::page(escape(&clip(typed(0), 500)))
            .headed(why)
            .with_buttons([again]),
    ))
}
