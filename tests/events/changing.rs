//! An organiser changes their mind.

use handfoot::{
    host::{RequestError, TournamentError as Error, proposal::State, tournament::Term},
    store::Status,
};

use super::*;

impl Room {
    async fn change(&self, id: TournamentId, term: Term) -> Served<Proposal> {
        self.revise(&by(ORGANISER), id, Revision::Terms(vec![term]))
            .await
    }
}

#[tokio::test]
async fn more_time_holds_at_once_and_less_never_shortens_a_turn_or_a_game_under_way() {
    let room = Room::new().await;
    let terms = Terms {
        closing: Some(days(10)),
        ..terms(2)
    };
    let id = room
        .begin(room.sign_up(full_fours(), terms, 1..=4).await)
        .await;
    let table = async || room.open_tables(id).await.remove(0);
    let (deadline, closing) = (table().await.deadline().unwrap(), start() + days(10));
    room.change(id, Term::Deadline(Some(hours(1))))
        .await
        .unwrap();
    room.change(id, Term::Closing(Some(hours(5))))
        .await
        .unwrap();
    assert_eq!(
        (table().await.deadline(), table().await.closing_time()),
        (Some(deadline), Some(closing))
    );
    assert_eq!(room.event(id).await.closing_time(), Some(closing));
    room.finish_turn(table().await.waiting_for().unwrap().0, table().await.id())
        .await;
    room.settle().await;
    assert_eq!(table().await.deadline(), Some(room.now() + hours(1)));

    room.change(id, Term::Deadline(Some(hours(48))))
        .await
        .unwrap();
    room.change(id, Term::Closing(Some(days(9)))).await.unwrap();
    assert_eq!(
        (table().await.deadline(), table().await.closing_time()),
        (Some(room.now() + hours(48)), Some(closing))
    );
    room.change(id, Term::Closing(Some(days(12))))
        .await
        .unwrap();
    assert_eq!(
        [
            table().await.closing_time(),
            room.event(id).await.closing_time()
        ],
        [Some(closing + days(2)); 2]
    );

    room.change(id, Term::Closing(Some(hours(5))))
        .await
        .unwrap();
    room.change(id, Term::Name("Autumn".into())).await.unwrap();
    room.play_game(id).await;
    assert_eq!(
        (table().await.name(), table().await.closing_time()),
        ("Autumn, game 2 table 1", Some(room.now() + hours(5)))
    );
    assert_denied!(
        room.change(id, Term::Games(1)).await,
        RequestError::Tournament(Error::AlreadyDealt(2))
    );
    assert_denied!(
        room.change(id, Term::Games(2)).await,
        RequestError::Tournament(Error::NoChange)
    );
    let other = room
        .revise(&by(1), id, Revision::Terms(vec![Term::Games(3)]))
        .await;
    assert_denied!(other, RequestError::Tournament(Error::NotOrganiser));
}

#[tokio::test]
async fn added_games_need_a_yes_from_everyone_who_is_playing_by_then() {
    let room = Room::new().await;
    let id = room.sign_up(fours(), terms(2), []).await;
    assert_eq!(
        room.change(id, Term::Games(3)).await.unwrap().state(),
        &State::Done
    );
    for person in 1..=3 {
        room.ask_event(person, id, ENTER).await.unwrap();
    }
    let refused = room.change(id, Term::Games(5)).await.unwrap().id();
    room.service.answer(&by(1), refused, true).await.unwrap();
    room.service.answer(&by(2), refused, false).await.unwrap();
    assert!(room.service.answer(&by(3), refused, true).await.is_err());

    let asked = room.change(id, Term::Games(4)).await.unwrap().id();
    room.ask_event(4, id, ENTER).await.unwrap();
    let answers = (1..=3).map(async |it| room.service.answer(&by(it), asked, true).await.unwrap());
    futures::future::join_all(answers).await;
    assert_eq!(
        room.service.proposal(asked).await.unwrap().state(),
        &State::NeedsAll(vec![PersonId(4)])
    );
    assert_eq!(room.event(id).await.terms().games, 3);
    room.service.answer(&by(4), asked, true).await.unwrap();
    assert_eq!(room.event(id).await.terms().games, 4);
}

#[tokio::test]
async fn an_organiser_who_plays_needs_an_opponents_yes_for_all_but_the_name() {
    let room = Room::new().await;
    let id = room.organisers_own(fours(), terms(3), 7).await;
    let tables = room.open_tables(id).await;
    let sides = Vec::from_iter(tables.iter().flat_map(sides));
    let partner = sides.iter().find(|it| it.contains(&ORGANISER)).unwrap()[0];
    assert_eq!(
        room.change(id, Term::Name("Other".into()))
            .await
            .unwrap()
            .state(),
        &State::Done
    );
    let end = room
        .revise(&by(ORGANISER), id, Revision::End { stops_tables: true })
        .await
        .unwrap();
    let mut asked = vec![end];
    for term in [
        Term::Deadline(None),
        Term::Closing(Some(hours(1))),
        Term::Games(1),
    ] {
        asked.push(room.change(id, term).await.unwrap());
    }
    for proposal in &asked {
        assert_eq!(proposal.awaited().unwrap().len(), 6);
        assert!(
            room.service
                .answer(&by(partner), proposal.id(), true)
                .await
                .is_err()
        );
    }
    let event = room.event(id).await;
    assert_eq!(
        (event.terms(), event.status()),
        (&terms(3), Status::Playing)
    );
    let withdrawn = room
        .service
        .answer(&by(ORGANISER), asked[0].id(), false)
        .await;
    assert_eq!(withdrawn.unwrap().state(), &State::Withdrawn);
    room.service
        .answer(&by(asked[3].awaited().unwrap()[5].0), asked[3].id(), true)
        .await
        .unwrap();
    room.play_game(id).await;
    let event = room.event(id).await;
    assert!(
        event.status() == Status::Finished && event.standings().iter().all(|it| it.cut_short == 0)
    );
}

#[tokio::test]
async fn a_table_has_the_whole_name_of_its_event() {
    let room = Room::new().await;
    for name in [
        "Wednesday Evening Club, Upstairs",
        "Wednesday Evening Club, Upstream",
    ] {
        let opened = room
            .service
            .open_tournament(&by(ORGANISER), Some(name), fours(), terms(1))
            .await;
        let id = opened.unwrap().id();
        for person in 1..=8 {
            room.ask_event(person, id, ENTER).await.unwrap();
        }
        for (number, table) in (1..).zip(room.open_tables(room.begin(id).await).await) {
            assert_eq!(table.name(), format!("{name}, game 1 table {number}"));
        }
    }
}

#[tokio::test]
async fn a_change_is_announced_and_a_finished_tables_thread_is_archived_after_its_result() {
    let room = BotRoom::new().await;
    room.save_rules(fours()).await;
    room.discord.grant(
        room.channel,
        serenity::all::Permissions::CREATE_PUBLIC_THREADS,
    );
    let north = room.people[0];
    room.command(north, "event create")
        .with("rules", "Short")
        .with("games", 2)
        .await;
    for &person in &room.people[1..5] {
        room.command(person, "event join").await;
    }
    room.command(north, "event start").await;
    let threads = || Some(room.discord.threads(room.channel)).filter(|it| !it.is_empty());
    let thread = room.discord.wait_for("a thread", threads).await[0];
    let change = || room.command(north, "event change");
    privately(change().await, "That would change nothing.");
    change()
        .with("name", "Cup")
        .with("deadline", "2h")
        .with("games", 1)
        .await;
    room.said("**North** chose to change **Event 1**: the name to **Cup**, the length from 2 games to 1 and the deadline from 24 hours to 2 hours (from the next turn).").await;
    change().with("games", 4).await;
    assert_eq!(
        room.said("the length from 1 game to 4")
            .await
            .notified
            .len(),
        4
    );

    room.until_delivered().await;
    assert!(!room.discord.is_archived(thread));
    room.skip_ahead(room.event(TournamentId(1)).await.awaited()[0].1, |_| false)
        .await;
    room.discord
        .wait_until("it is archived", || room.discord.is_archived(thread))
        .await;
    room.until_delivered().await;
    assert!(room.discord.is_archived(thread));
    assert!(
        room.discord
            .messages(thread)
            .iter()
            .any(|it| it.has_button("My review"))
    );
}
