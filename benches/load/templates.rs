//! Real games of `gocc` between four people, and the positions on their way.

use anyhow::{Context, Result, ensure};
use futures::future::try_join_all;
use handfoot::{
    discord::{
        kit::Row,
        play::panel::{Help, Panel, Screen},
    },
    engine::rules::preset,
    host::{Caller, Opening, Request, Settings, Table},
    ids::{ChannelId, PersonId, ServerId, TableId},
    render::{Scene, text::Style},
};

use crate::{
    Rig,
    moves::{CLIENTS, Mix, caller, play_turn},
    visit::STAR,
};

pub const NAMES: [&str; 4] = ["North", "East", "South", "West"];
/// Prime to the number of seats, so that every seat is caught on the move.
const TURNS_APART: usize = 7;
/// As long as Discord's ids, so that a row is as large as a real one.
const FIRST_ID: u64 = 1_200_000_000_000_000_000;

/// A game at the start of a turn, as the database held it.
#[derive(sqlx::FromRow)]
pub struct Template {
    pub id: i64,
    pub version: i64,
    pub move_count: i32,
    pub details: String,
    pub state: Vec<u8>,
    pub due_at: i64,
    /// By seat.
    #[sqlx(skip)]
    pub people: Vec<u64>,
    #[sqlx(skip)]
    pub mover: usize,
    /// The id of the suggested button on the mover's panel, without the table's prefix.
    #[sqlx(skip)]
    pub first_press: String,
}

/// Plays the games to their ends, a turn of each at a time, so that their logs interleave as real ones do.
pub async fn play(rig: &Rig) -> Result<Vec<Template>> {
    let client = |first: usize| async move {
        let mut tables = Vec::new();
        for game in (first..rig.settings.played).step_by(CLIENTS) {
            tables.push(deal(rig, game as u64).await?);
        }
        let mut templates = Vec::new();
        for turn in first.. {
            for table in &mut tables {
                if turn % TURNS_APART == 0 {
                    templates.extend(capture(rig, table).await?);
                }
                let mover = table.waiting_for().context("nobody is to move")?;
                *table = play_turn(&rig.service, table.id(), mover, &mut Mix::default()).await?;
            }
            tables.retain(|table| table.status().is_open());
            if tables.is_empty() {
                break;
            }
        }
        anyhow::Ok(templates)
    };
    let templates = try_join_all((0..CLIENTS).map(client)).await?;
    // Nobody is there to be told, and a notice is dropped once it has been dealt with.
    while let claims @ [_, ..] = &rig.service.claim_messages(100).await?[..] {
        for claim in claims {
            rig.service.skip(claim).await?;
        }
    }
    let unclaimed = "UPDATE messages SET due_at = NULL WHERE due_at IS NOT NULL";
    sqlx::query(unclaimed).execute(&rig.db).await?;
    Ok(templates.into_iter().flatten().collect())
}

async fn deal(rig: &Rig, game: u64) -> Result<Table> {
    let player = |seat: usize| Caller {
        name: NAMES[seat].into(),
        server: Some(ServerId(FIRST_ID)),
        channel: ChannelId(FIRST_ID + 1),
        ..caller(PersonId(FIRST_ID + 2 + game * 4 + seat as u64))
    };
    let opening = Opening {
        base: Some("gocc".into()),
        ..Opening::new(preset("gocc").context("no gocc")?.clone())
    };
    // Autopilot is offered once in a person's life, and would otherwise be to each copy of them.
    for seat in 0..NAMES.len() {
        let knows = |settings: &mut Settings| settings.knows_autopilot = true;
        rig.service.change_settings(player(seat).id, knows).await?;
    }
    let id = rig.service.open(&player(0), opening).await?.id();
    for seat in 1..NAMES.len() {
        let join = Request::Join { partner: None };
        rig.service.request(&player(seat), id, join).await?;
    }
    let start = Request::Start { first: None };
    Ok(rig.service.request(&player(0), id, start).await?)
}

/// None if the mover's panel suggests nothing.
async fn capture(rig: &Rig, table: &Table) -> Result<Option<Template>> {
    let row = sqlx::query_as(
        // At a slow table, the others last pressed something long ago.
        r#"SELECT id, version, move_count, state, due_at,
                  regexp_replace(details::text, '"last_seen": "\d{4}', '"last_seen": "2020', 'g') AS details
           FROM tables JOIN timers ON table_id = id WHERE id = $1"#,
    );
    let row: Template = row.bind(table.id().0).fetch_one(&rig.db).await?;
    ensure!(
        row.state == row.state_for(table.id()),
        "copies would not get the checksum that the bot expects"
    );
    let mover = table.waiting_for().context("nobody is to move")?;
    let (view, stamp) = table.view_for(mover).context("the mover has no seat")?;
    let panel = Panel {
        scene: Scene {
            title: table.name(),
            names: &table.seats().names(),
            table: view.table,
            winners: None,
            look: Default::default(),
        },
        view,
        stamp,
        can_undo: false,
        has_begun: false,
        help: Help::Star,
        style: Style::Markdown,
        pictures: false,
        hints: false,
        id_prefix: "",
        players: &[],
        say_id: None,
        log_id: None,
        asks_first: false,
        drawn_names: &[],
    };
    let rows = panel.draw(&Screen::default()).rows;
    let mut buttons = rows.into_iter().flat_map(|row| match row {
        Row::Buttons(buttons) => buttons,
        Row::Select(_) => Vec::new(),
    });
    let suggested = buttons.find(|button| button.label.starts_with(STAR));
    Ok(suggested.map(|button| Template {
        people: table
            .seats()
            .people()
            .map(|(_, person)| person.id.0)
            .collect(),
        mover: panel.view.seat,
        first_press: button.id,
        ..row
    }))
}

impl Template {
    /// The saved state, with the checksum that ties it to a table.
    pub fn state_for(&self, table: TableId) -> Vec<u8> {
        let body = &self.state[..self.state.len() - 4];
        let summed = [
            &table.0.to_le_bytes()[..],
            &self.move_count.to_le_bytes(),
            body,
        ];
        [body, &crc32fast::hash(&summed.concat()).to_le_bytes()].concat()
    }

    pub fn details_for(&self, people: &[u64]) -> String {
        let seats = self.people.iter().zip(people);
        seats.fold(self.details.clone(), |details, (old, new)| {
            details.replace(&old.to_string(), &new.to_string())
        })
    }
}
