//! Reading an option that names several people.

use serenity::all::{CommandDataResolved, UserId};

use crate::{
    discord::kit::InteractionError,
    ids::PersonId,
    render::names::{clean, escape},
};

const HOW: &str = "Type @ and choose each person from Discord's list.";

/// The people mentioned, each once. Whatever else is there is refused, so that nobody is left out unseen.
pub fn people(
    text: Option<&str>,
    known: &CommandDataResolved,
) -> Result<Vec<PersonId>, InteractionError> {
    let Some(text) = text else {
        return Ok(Vec::new());
    };
    // Phones leave no space between mentions, and put invisible marks around them.
    let spaced = text.replace('<', " <").replace('>', "> ");
    let words =
        spaced.split(|it: char| it.is_whitespace() || matches!(it, ',' | ';' | '，' | '、'));
    let is_joint = |word: &str| {
        word.eq_ignore_ascii_case("and")
            || !word.contains(|it: char| it.is_alphanumeric() || it == '@')
    };
    let mut people = Vec::new();
    for word in words.filter(|word| !is_joint(word)) {
        let mention = word.strip_prefix("<@").and_then(|it| it.strip_suffix('>'));
        let id = mention.and_then(|id| id.trim_start_matches('!').parse::<i64>().ok());
        let is_bot = |id| {
            known
                .users
                .get(&UserId::new(id))
                .is_some_and(|user| user.bot)
        };
        let problem = match id.filter(|&id| id > 0).map(i64::cast_unsigned) {
            Some(id) if is_bot(id) => {
                format!("<@{id}> is a bot. `/table computer` seats a computer player.")
            }
            Some(id) => {
                people.extend((!people.contains(&PersonId(id))).then_some(PersonId(id)));
                continue;
            }
            None if word.starts_with("<@&") || word == "@everyone" || word == "@here" => {
                format!("I cannot invite a whole role. {HOW}")
            }
            None => format!("I can't tell who **{}** is. {HOW}", escape(&clean(word))),
        };
        return Err(InteractionError::Said(problem));
    }
    if people.is_empty() {
        Err(InteractionError::Said(format!(
            "That invites nobody. {HOW}"
        )))
    } else {
        Ok(people)
    }
}
