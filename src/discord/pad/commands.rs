//! `/pad` and its options.

use serenity::all::CreateAutocompleteResponse;

use super::{
    entering::enter,
    forms::{as_held, line_name, read_number},
    opening::{self, Wish},
    sheet,
    words::side_label,
};
use crate::{
    discord::kit::{Context, Done, Interaction, InteractionError, answer, any_rules, suggestions},
    engine::{
        Rank, Rules,
        pad::{Edit, Figures, Line},
        text::{folded, listed},
    },
    host::{
        choice_value,
        pad::{pad_label, seat_named},
    },
    render::names::{self, escape},
};

/// Keep the score of a game with real cards
#[poise::command(
    slash_command,
    subcommand_required,
    subcommands("start", "score", "show", "end")
)]
pub async fn pad(_: Context<'_>) -> Done {
    Ok(())
}

/// Begin a score pad, here or in a DM
#[poise::command(slash_command)]
async fn start(
    context: Context<'_>,
    #[description = "Names or @members, with commas between the sides: North & South, East & West"]
    #[max_length = 1000]
    players: String,
    #[description = "A preset, or house rules: the server's or your own"]
    #[autocomplete = "any_rules"]
    rules: Option<String>,
    #[description = "As the rules say if not given"]
    #[min = 1]
    #[max = 30]
    rounds: Option<u8>,
    #[description = "What to call the pad"]
    #[max_length = 32]
    name: Option<String>,
) -> Done {
    let wish = Wish {
        players: &players,
        rules: rules.as_deref(),
        rounds: rounds.map(usize::from),
        name,
    };
    let known = &context.interaction.data.resolved;
    answer(context, async |it| opening::open(it, wish, known).await).await
}

/// Write down one side's round
#[poise::command(slash_command)]
#[expect(
    clippy::too_many_arguments,
    reason = "each is an option of the command"
)]
async fn score(
    context: Context<'_>,
    #[description = "Any of its players, or the one who went out"]
    #[autocomplete = "any_player"]
    side: String,
    #[description = "How many books with no wilds"]
    #[min = 0]
    #[max = 99]
    clean: Option<u8>,
    #[description = "How many books with wilds"]
    #[min = 0]
    #[max = 99]
    dirty: Option<u8>,
    #[description = "How many books of wilds alone"]
    #[min = 0]
    #[max = 99]
    wild: Option<u8>,
    #[description = "Books with a bonus of their own: how many, or their ranks, such as 7s 5s"]
    special: Option<String>,
    #[description = "Points on the table, books too: 340, or 50+20+20"] laid: Option<String>,
    #[description = "Points left in hand and foot, without those red threes"] held: Option<String>,
    #[description = "How many are still held; or laid aside, where the rules do that"]
    #[min = 0]
    #[max = 99]
    red_threes: Option<u8>,
    #[description = "That player went out"] went_out: Option<bool>,
    #[description = "Points of your own to add, or with a minus to take off"] bonus: Option<String>,
    #[description = "The round's whole score, in place of the counts"] total: Option<String>,
    #[description = "To correct one (that side's next if not given)"]
    #[min = 1]
    #[max = 30]
    round: Option<u8>,
    pad: Option<String>,
) -> Done {
    answer(context, async |interaction| {
        let Interaction { bot, caller, .. } = interaction;
        let id = bot
            .service
            .find_pad(caller, pad.as_deref(), Some(&side))
            .await?;
        let pad = bot.service.look_at_pad(caller, id).await?;
        let Some(seat) = seat_named(pad.players(), caller, &side) else {
            let sides =
                (0..pad.sheet().sides()).map(|it| format!("**{}**", escape(&side_label(&pad, it))));
            let (side, sides) = (escape(&names::clean(&side)), listed(sides, "and"));
            return Err(InteractionError::Said(format!(
                "I can't tell who **{side}** is. The sides are {sides}."
            )));
        };
        let things = [
            (Line::Clean, clean),
            (Line::Dirty, dirty),
            (Line::Wild, wild),
            (Line::RedThrees, red_threes),
        ];
        let mut figures = Figures::from_iter(things.map(|(line, it)| (line, it.map(i32::from))));
        for (line, text) in [
            (Line::Laid, laid),
            (Line::Held, held),
            (Line::Bonus, bonus),
            (Line::Total, total),
        ] {
            let number = read_number(&line_name(line, pad.rules()), text.as_deref().unwrap_or(""));
            figures.push((line, number.map_err(refusal)?));
        }
        if let Some(text) = special {
            figures.extend(special_books(&text, pad.rules()).map_err(refusal)?);
        }
        let edit = Edit::Count {
            round: round.map(|round| usize::from(round).saturating_sub(1)),
            seat,
            figures: as_held(figures.into_iter().filter(|it| it.1.is_some())),
            went_out,
        };
        enter(interaction, id, edit, None).await
    })
    .await
}

fn refusal(why: String) -> InteractionError {
    InteractionError::Said(format!("{why} Nothing was written."))
}

/// No rank that melds is below 4, so a smaller number is how many.
fn special_books(text: &str, rules: &Rules) -> Result<Figures, String> {
    let specials = Vec::from_iter(rules.books_with_own_bonus());
    let text = folded(text);
    let rank = |word: &str| {
        let is_it = |it: &Rank| {
            word == it.meld_word()
                || word.trim_end_matches(['s', '\'', '’']).parse().ok() == Some(*it)
        };
        specials.iter().map(|it| it.0).find(is_it)
    };
    let words = text
        .split([' ', ',', '&', '+'])
        .filter(|it| !["", "and"].contains(it));
    let ranks = match text.parse::<usize>() {
        Ok(0) => Some(Vec::new()),
        Ok(books @ ..=3) if books == specials.len() => {
            Some(specials.iter().map(|it| it.0).collect())
        }
        Ok(books @ ..=3) if specials.iter().all(|it| it.1 == specials[0].1) => {
            specials.first().map(|it| vec![it.0; books])
        }
        _ => words.map(rank).collect(),
    };
    let ranks = ranks.ok_or_else(|| {
        match listed(
            specials.iter().map(|it| format!("`{}s`", it.0.code())),
            "or",
        ) {
            names if names.is_empty() => "These rules have no special books.".into(),
            names => format!("Name the rank of each special book: {names}."),
        }
    })?;
    let made = |rank| ranks.iter().filter(|&&it| it == rank).count() as i32;
    Ok(specials
        .iter()
        .map(|&(rank, _)| (Line::Special(rank), Some(made(rank))))
        .collect())
}

/// See a score pad, and write on it
#[poise::command(slash_command)]
async fn show(context: Context<'_>, pad: Option<String>) -> Done {
    answer(context, async |interaction| {
        let Interaction { bot, caller, .. } = interaction;
        let id = bot.service.find_pad(caller, pad.as_deref(), None).await?;
        sheet::show(interaction, &bot.service.look_at_pad(caller, id).await?, "").await
    })
    .await
}

/// Stop early, and keep the rounds that are scored
#[poise::command(slash_command)]
async fn end(context: Context<'_>, pad: Option<String>) -> Done {
    answer(context, async |interaction| {
        let Interaction { bot, caller, .. } = interaction;
        let id = bot.service.find_pad(caller, pad.as_deref(), None).await?;
        enter(interaction, id, Edit::End, None).await
    })
    .await
}

pub async fn any_pad(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let Interaction { bot, caller, .. } = Interaction::of(context);
    let near = bot.service.pads_near(&caller).await.unwrap_or_default();
    let typed = typed.trim().to_lowercase();
    let choices = near.iter().map(|it| (pad_label(it), choice_value(it.id.0)));
    suggestions(choices.filter(|(label, _)| label.to_lowercase().contains(&typed)))
}

async fn any_player(context: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let Interaction { bot, caller, .. } = Interaction::of(context);
    let near = bot.service.pads_near(&caller).await.unwrap_or_default();
    let typed = typed.trim().to_lowercase();
    let likely = near
        .iter()
        .enumerate()
        .filter(|(nth, it)| *nth == 0 || it.status.is_open());
    let mut names: Vec<String> = Vec::new();
    for player in likely.flat_map(|(_, it)| &it.players) {
        if player.name.to_lowercase().contains(&typed) && !names.contains(&player.name) {
            names.push(player.name.clone());
        }
    }
    suggestions(names.into_iter().map(|name| (name.clone(), name)))
}
