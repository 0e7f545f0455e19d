//! What people do at an event with real cards.

use serenity::all::{CreateAutocompleteResponse, ResolvedValue};

use super::{
    draw,
    handlers::{look, revise},
    room_button, standings, team_name, title,
};
use crate::{
    discord::{
        kit::{
            Button, Choice, Context, Field, Form, Id, InPerson, Interaction, InteractionError,
            Message, Outcome, Reply, Tone, UnknownId, clip, paragraphs, sides_in, suggestions,
        },
        pad,
    },
    engine::text::count,
    host::{
        PadError, RequestError, ServiceError, TournamentError, background,
        house_rules::key_of,
        pad::Pad,
        tournament::{Revision, Tournament, tag_of},
    },
    ids::TournamentId,
    render::names::{clean, escape},
    store::{Entrant, Status},
};

const FOR_ORGANISER: &str = "`/event swap` changes two seats, `/event score` corrects any table, `/event remove` takes out someone who has gone home, and `/event change` the number of games.";

/// `value` is what was chosen in a menu, or typed in a form.
pub async fn press(
    interaction: &Interaction,
    id: TournamentId,
    (action, seen): (InPerson, u32),
    value: Option<&str>,
) -> Outcome {
    let tournament = look(interaction, id).await?;
    let message = match action {
        InPerson::Score => {
            let pad = value.and_then(|it| it.parse().ok()).ok_or(UnknownId)?;
            return pad::ask_for_totals(interaction, pad).await;
        }
        InPerson::MyTable => {
            let own = interaction
                .bot
                .service
                .pads_at(&interaction.caller, id)
                .await?
                .pop();
            let none = "You have no table in this draw. The organiser opens any table with `/event score`.";
            return pad::show(interaction, &own.ok_or(InteractionError::said(none))?, "").await;
        }
        InPerson::AskForGuests => {
            tournament.require_organiser(&interaction.caller)?;
            return Ok(Reply::Form(guests_form(&tournament)));
        }
        InPerson::AddGuests => return add_guests(interaction, id, value.unwrap_or("")).await,
        InPerson::Redraw => {
            let deed = format!(
                "draw game {} of {} again",
                tournament.games_dealt(),
                title(&tournament)
            );
            return revise(interaction, id, Revision::Redraw, deed).await;
        }
        InPerson::Claim => return claim(interaction, id, value.ok_or(UnknownId)?).await,
        InPerson::PrintDraw | InPerson::PrintStandings => return print(tournament, action).await,
        InPerson::AskToConfirm => confirm(interaction, &tournament, None).await?,
        InPerson::Confirm => confirm(interaction, &tournament, Some(seen)).await?,
        InPerson::More => more(interaction, &tournament),
        InPerson::AskToClaim => {
            let guests = tournament.entrants().iter().filter(|it| it.is_guest);
            let choices = guests.map(|it| Choice::new(&it.name, &it.name)).collect();
            let ask = Message::text(
                "Which guest were you? The organiser will be asked to agree, and all of those results become yours.",
            );
            draw::with_menus(ask, &tournament, InPerson::Claim, "I was…", choices)
        }
    };
    Ok(Reply::aside(interaction, message))
}

fn more(interaction: &Interaction, tournament: &Tournament) -> Message {
    let has_results = tournament.standings().iter().any(|it| it.played > 0);
    let is_playing = !tournament.unfinished().is_empty();
    let organises = tournament.require_organiser(&interaction.caller).is_ok();
    let has_guests = tournament.entrants().iter().any(|it| it.is_guest);
    let buttons = [
        (is_playing, InPerson::PrintDraw, "Print the draw"),
        (has_results, InPerson::PrintStandings, "Print the standings"),
        (has_results, InPerson::AskToConfirm, "Confirm my scores"),
        (has_guests, InPerson::AskToClaim, "I was a guest"),
        (organises, InPerson::AskForGuests, "Add guests"),
        (organises && is_playing, InPerson::Redraw, "Draw again"),
    ];
    let buttons = buttons.into_iter().filter(|it| it.0);
    let text = if organises {
        FOR_ORGANISER
    } else {
        "What would you like?"
    };
    Message::text(text)
        .with_even_rows(
            buttons
                .map(|(_, action, label)| room_button(tournament, action, label))
                .collect(),
        )
        .with_buttons(standings::usual_buttons(tournament, has_results))
}

async fn print(tournament: Tournament, action: InPerson) -> Outcome {
    let draw = draw::latest(&tournament).ok_or(TournamentError::NotStarted)?;
    let page = Message::text(format!("{}, to save and print.", title(&tournament)));
    let drawing = background::DRAWING.run(move || match action {
        InPerson::PrintDraw => page.with_png("draw", draw::poster(&tournament, &draw)),
        _ => page.with_png("standings", standings::poster(&tournament)),
    });
    Ok(Reply::Private(drawing.await))
}

/// Shows the caller's unconfirmed games, or confirms them if they are still the ones that were `seen`.
async fn confirm(
    interaction: &Interaction,
    tournament: &Tournament,
    seen: Option<u32>,
) -> Result<Message, InteractionError> {
    let Interaction { bot, caller, .. } = interaction;
    let mut pads = bot.service.pads_at(caller, tournament.id()).await?;
    pads.retain(|it| {
        it.status() == Status::Finished && !it.is_void() && !it.has_confirmed(caller.id)
    });
    let fingerprints = Vec::from_iter(pads.iter().flat_map(|it| it.fingerprint().to_le_bytes()));
    let (fingerprint, games) = (crc32fast::hash(&fingerprints), count(pads.len(), "game"));
    if pads.is_empty() {
        return Ok(Message::text(
            "You have no finished game here that is waiting to be confirmed.",
        ));
    } else if seen == Some(fingerprint) {
        for pad in &pads {
            bot.service
                .confirm_pad(caller, pad.id(), pad.fingerprint())
                .await?;
        }
        return Ok(Message::text(format!(
            "You have confirmed {games}, for `/stats` and the season."
        )));
    }
    let line = |pad: &Pad| format!("{}: {}", escape(pad.name()), pad::totals_in_words(pad));
    let changed = seen.map(|_| PadError::Changed.to_string());
    let yes = Button::new(
        Id::InPerson(tournament.id(), InPerson::Confirm, fingerprint),
        "Confirm",
        Tone::Good,
    );
    Ok(Message::page(paragraphs(pads.iter().map(line)))
        .headed(changed.unwrap_or(format!(
            "Are these right? Confirming counts {games} in `/stats` and the season."
        )))
        .with_buttons([yes]))
}

fn guests_form(tournament: &Tournament) -> Form {
    let (label, hint) = if tournament.terms().in_pairs {
        ("One pair on each line", "North & South\nEast & West")
    } else {
        ("One name on each line", "North\nEast")
    };
    Form {
        id: Id::InPerson(tournament.id(), InPerson::AddGuests, 0).to_string(),
        title: "Add guests".into(),
        fields: vec![Field {
            label: label.into(),
            hint: hint.into(),
            value: String::new(),
            longest: 4000,
            is_required: true,
            has_lines: true,
        }],
    }
}

pub async fn add_guests(interaction: &Interaction, id: TournamentId, names: &str) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let guests = sides_in(names);
    let added = if guests.is_empty() || names.contains("<@") {
        Err("A guest is a plain name. Members press **Join** themselves.".into())
    } else {
        match bot.service.add_guests(caller, id, &guests).await {
            Err(ServiceError::Denied(RequestError::Tournament(why))) => Err(why.to_string()),
            added => Ok(added?),
        }
    };
    Ok(Reply::Private(match added {
        Ok(tournament) => {
            let later = match tournament.status() {
                Status::Lobby => "",
                _ => {
                    " They play from the next draw: **Draw again**, under **More**, makes that now."
                }
            };
            let people = tournament.headcount();
            Message::text(format!(
                "{} now has {people} playing.{later}",
                title(&tournament)
            ))
        }
        // Their list comes back with the refusal, to be copied.
        Err(why) => {
            Message::page(escape(&clip(names, 2000))).headed(format!("{why} Nobody was added."))
        }
    }))
}

/// By a name or a mention.
fn entrant<'a>(tournament: &'a Tournament, text: &str) -> Result<&'a Entrant, InteractionError> {
    let is_meant = |it: &&Entrant| {
        key_of(&it.name) == key_of(text)
            || it
                .person
                .is_some_and(|id| text.trim() == format!("<@{id}>"))
    };
    tournament.entrants().iter().find(is_meant).ok_or_else(|| {
        let name = escape(&clean(text));
        InteractionError::Said(format!(
            "Nobody in this event is called **{name}**. Choose a name from the list as you type."
        ))
    })
}

pub async fn swap(interaction: &Interaction, id: TournamentId, names: [&str; 2]) -> Outcome {
    let tournament = look(interaction, id).await?;
    let (one, other) = (
        entrant(&tournament, names[0])?,
        entrant(&tournament, names[1])?,
    );
    let (game, title) = (tournament.games_dealt(), title(&tournament));
    let deed = format!(
        "swap {} and {} in game {game} of {title}",
        team_name([one]),
        team_name([other])
    );
    revise(
        interaction,
        id,
        Revision::Swap(tag_of(one), tag_of(other)),
        deed,
    )
    .await
}

pub async fn remove(interaction: &Interaction, id: TournamentId, name: &str) -> Outcome {
    let tournament = look(interaction, id).await?;
    let entrant = entrant(&tournament, name)?;
    let deed = format!(
        "take {} out of {}, from the next draw",
        team_name([entrant]),
        title(&tournament)
    );
    revise(interaction, id, Revision::Remove(tag_of(entrant)), deed).await
}

pub async fn claim(interaction: &Interaction, id: TournamentId, name: &str) -> Outcome {
    let tournament = look(interaction, id).await?;
    let guest = entrant(&tournament, name)?;
    let deed = format!(
        "take over the results of the guest {} at {}",
        team_name([guest]),
        title(&tournament)
    );
    let claim = Revision::Claim {
        guest: tag_of(guest),
        name: clean(&interaction.caller.name),
        username: interaction.caller.username.clone(),
    };
    revise(interaction, id, claim, deed).await
}

pub async fn erase(interaction: &Interaction, id: TournamentId, name: &str) -> Outcome {
    let tag = tag_of(entrant(&look(interaction, id).await?, name)?);
    interaction
        .bot
        .service
        .erase_guest(&interaction.caller, id, tag)
        .await?;
    Ok(Reply::Private(Message::text(
        "That name is erased from the event and its score pads.",
    )))
}

/// The game and the table count from 1.
pub async fn show_table(
    interaction: &Interaction,
    id: TournamentId,
    game: Option<usize>,
    number: usize,
) -> Outcome {
    let Interaction { bot, caller, .. } = interaction;
    let tournament = look(interaction, id).await?;
    tournament.require_in_person()?;
    let draw = tournament.draw(game.unwrap_or(tournament.games_dealt()).wrapping_sub(1));
    let table = draw.and_then(|it| it.tables.into_iter().nth(number.wrapping_sub(1)));
    let pad = table.ok_or(TournamentError::NoSuchTable)?.pad;
    pad::show(
        interaction,
        &bot.service.look_at_pad(caller, pad).await?,
        "",
    )
    .await
}

async fn suggest(
    context: Context<'_>,
    typed: &str,
    only_guests: bool,
) -> CreateAutocompleteResponse {
    let Interaction { bot, caller, .. } = Interaction::of(context);
    let options = context.args.iter().find(|it| it.name == "event");
    let named = options.and_then(|it| match it.value {
        ResolvedValue::String(name) => Some(name),
        _ => None,
    });
    let tournament = async {
        let id = bot.service.find_tournament(&caller, false, named).await?;
        bot.service.look_at_tournament(&caller, id).await
    };
    let entrants = tournament
        .await
        .map(|it| it.entrants().to_vec())
        .unwrap_or_default();
    let typed = typed.trim().to_lowercase();
    let fits =
        |it: &Entrant| (it.is_guest || !only_guests) && it.name.to_lowercase().contains(&typed);
    suggestions(
        entrants
            .into_iter()
            .filter(fits)
            .map(|it| (it.name.clone(), it.name)),
    )
}

pub async fn any_entrant(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(context, typed, false).await
}

pub async fn any_guest(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    suggest(context, typed, true).await
}
