//! Events with real cards, against the service.

use std::collections::BTreeSet;

use handfoot::{
    engine::{
        pad::{Edit, Line},
        rules::presets,
    },
    host::{
        RequestError, TournamentError as Error,
        pad::{Edited, Entry},
        proposal::State,
        stats::Ranking,
        tournament::{Draw, Field, Term, split_with_byes, tag_of},
    },
    ids::{PadId, ServerId},
    store::{Measure, Status},
};

use super::*;

pub fn in_person(games: usize) -> Terms {
    Terms {
        in_person: true,
        deadline: None,
        ..terms(games)
    }
}

fn guests(names: &str) -> Vec<Vec<String>> {
    let pair = |it: &str| it.split('&').map(String::from).collect();
    names.split(' ').map(pair).collect()
}

fn names(draw: &Draw) -> Vec<Vec<String>> {
    let seated = draw
        .tables
        .iter()
        .map(|table| table.sides.concat())
        .chain([draw.byes.clone()]);
    seated
        .map(|people| people.into_iter().map(|it| it.name).collect())
        .collect()
}

impl Room {
    async fn night(&self, terms: Terms, members: &[u64], names: &str) -> TournamentId {
        let id = self.sign_up(fours(), terms, members.iter().copied()).await;
        self.service
            .add_guests(&by(ORGANISER), id, &guests(names))
            .await
            .unwrap();
        self.begin(id).await
    }

    async fn drawn(&self, id: TournamentId) -> Draw {
        let event = self.event(id).await;
        event.draw(event.games_dealt() - 1).unwrap()
    }

    /// The first side wins at every table.
    async fn score_game(&self, id: TournamentId) {
        for table in self.drawn(id).await.tables {
            self.give_totals(ORGANISER, table.pad, &[3000, 1000]).await;
        }
        self.settle().await;
    }

    async fn tag(&self, id: TournamentId, name: &str) -> u32 {
        tag_of(
            self.event(id)
                .await
                .entrants()
                .iter()
                .find(|it| it.name == name)
                .unwrap(),
        )
    }

    async fn change_pad(&self, who: &Caller, pad: PadId, edit: Edit) -> Proposal {
        let Ok(Edited::ToPropose(pad, edit)) =
            self.service.edit_pad(who, pad, Entry::new(edit)).await
        else {
            panic!("it was not held for a proposal");
        };
        let action = Action::Correct(pad.id(), edit, pad.fingerprint());
        self.service
            .propose(who, action, String::new())
            .await
            .unwrap()
    }
}

#[test]
fn any_number_is_seated_with_no_computer_and_nobody_has_a_second_bye_before_all_have_had_one() {
    for (name, rules) in presets() {
        for people in rules.players[0].max(4)..=64 {
            let tables = split_with_byes(rules, people, false).unwrap();
            let left = people - tables.iter().map(|it| it.seats()).sum::<usize>();
            let most = match *name {
                "gocc" => 1,
                "classic" | "knee" | "whitnack" => 3,
                "pennies" => 5,
                _ => 0,
            };
            assert!(left <= most, "{name} {people}");
        }
    }
    for people in [5, 6, 7, 11, 23] {
        let tables = split_with_byes(&fours(), people, false).unwrap();
        let field = Field {
            entrants: (0..people).collect(),
            tables,
            earlier: Vec::new(),
            games: 9,
            form: None,
        };
        let mut byes = vec![0; people];
        for game in field.draw(1) {
            let seated =
                BTreeSet::from_iter(game.concat().concat().into_iter().map(Option::unwrap));
            assert_eq!(seated.len(), people);
            game.iter()
                .filter(|it| it.len() == 1)
                .for_each(|it| byes[it[0][0].unwrap()] += 1);
            assert!(
                byes.iter().max().unwrap() - byes.iter().min().unwrap() <= 1,
                "{byes:?}"
            );
        }
    }
}

#[tokio::test]
async fn five_people_play_five_games_with_a_bye_each_and_no_cards_are_dealt() {
    let room = Room::new().await;
    let id = room.night(in_person(5), &[1, 2], "Ga Gb Gc").await;
    for _ in 0..5 {
        room.score_game(id).await;
    }
    let event = room.event(id).await;
    assert_eq!(
        (
            event.status(),
            room.count("SELECT count(*) FROM tables").await
        ),
        (Status::Finished, 0)
    );
    let standings = event.standings();
    assert!(
        standings
            .iter()
            .all(|it| (it.played, it.byes.len(), it.missed) == (4, 1, 0))
    );
    assert_eq!(standings.iter().map(|it| it.wins).sum::<usize>(), 10);

    let id = room.night(in_person(1), &[], "Ga Gb Gc Gd Ge").await;
    room.score_game(id).await;
    let places = room
        .event(id)
        .await
        .standings()
        .into_iter()
        .map(|it| (it.wins, it.byes.len()));
    assert_eq!(
        Vec::from_iter(places),
        [(1, 0), (1, 0), (0, 0), (0, 0), (0, 1)]
    );
}

#[tokio::test]
async fn seats_are_swapped_and_the_draw_made_again_only_until_a_table_has_scored() {
    let room = Room::new().await;
    let id = room.night(in_person(2), &[], "A B C D E F G H I").await;
    let before = names(&room.drawn(id).await);
    let swap = async |one: &str, other: &str| {
        let swap = Revision::Swap(room.tag(id, one).await, room.tag(id, other).await);
        room.revise(&by(ORGANISER), id, swap).await
    };
    swap(&before[0][0], &before[1][3]).await.unwrap();
    swap(&before[2][0], &before[0][1]).await.unwrap();
    let (draw, mut wanted) = (room.drawn(id).await, before.clone());
    (wanted[0][0], wanted[1][3]) = (before[1][3].clone(), before[0][0].clone());
    (wanted[2][0], wanted[0][1]) = (before[0][1].clone(), before[2][0].clone());
    assert_eq!(names(&draw), wanted);
    let pad = room.service.pad(draw.tables[0].pad).await.unwrap();
    let seated = Vec::from_iter(pad.players().iter().map(|it| &it.name));
    assert_eq!(seated, [0, 2, 1, 3].map(|it| &wanted[0][it]));
    assert_denied!(
        swap(&wanted[0][0], &wanted[0][1]).await,
        RequestError::Tournament(Error::NoSwap)
    );

    room.service
        .add_guests(&by(ORGANISER), id, &guests("J K L M"))
        .await
        .unwrap();
    for gone in ["J", "A"] {
        room.revise(
            &by(ORGANISER),
            id,
            Revision::Remove(room.tag(id, gone).await),
        )
        .await
        .unwrap();
        if gone == "J" {
            room.service
                .add_guests(&by(ORGANISER), id, &guests("N"))
                .await
                .unwrap();
        }
    }
    room.revise(&by(ORGANISER), id, Revision::Redraw)
        .await
        .unwrap();
    room.settle().await;
    let draw = room.drawn(id).await;
    let mut everyone = names(&draw).concat();
    everyone.sort();
    assert_eq!(
        (everyone.concat(), room.event(id).await.entrants().len()),
        ("BCDEFGHIKLMN".into(), 12)
    );
    assert_eq!(room.count("SELECT count(*) FROM pads").await, 3);

    let figures = vec![(Line::Total, Some(5))];
    let edit = Edit::Count {
        round: None,
        seat: 0,
        figures,
        went_out: None,
    };
    room.service
        .edit_pad(&by(ORGANISER), draw.tables[0].pad, Entry::new(edit))
        .await
        .unwrap();
    let now = names(&draw);
    assert_denied!(
        swap(&now[0][0], &now[1][0]).await,
        RequestError::Tournament(Error::Begun)
    );
    assert_denied!(
        room.revise(&by(ORGANISER), id, Revision::Redraw).await,
        RequestError::Tournament(Error::Begun)
    );
    swap(&now[2][0], &now[1][0]).await.unwrap();
}

#[tokio::test]
async fn fixed_pairs_of_guests_and_members_stay_together_and_one_left_over_waits() {
    let room = Room::new().await;
    let terms = Terms {
        in_pairs: true,
        ..in_person(2)
    };
    let id = room.sign_up(fours(), terms, [1, 2]).await;
    let add =
        async |names: Vec<Vec<String>>| room.service.add_guests(&by(ORGANISER), id, &names).await;
    add([guests("A&B C&D"), vec![vec!["player 2".into(), "E".into()]]].concat())
        .await
        .unwrap();
    assert_denied!(
        add(guests("X&Y A&Z")).await,
        RequestError::Tournament(Error::NotAPair)
    );
    assert_denied!(
        add(guests("X a")).await,
        RequestError::Tournament(Error::NameTaken)
    );
    room.begin(id).await;
    let pairs = async || {
        let draw = room.drawn(id).await;
        let sides = draw
            .tables
            .iter()
            .flat_map(|it| it.sides.clone())
            .chain([draw.byes.clone()]);
        BTreeSet::from_iter(sides.map(|side| String::from_iter(side.iter().map(|it| &*it.name))))
    };
    assert_eq!(
        pairs().await,
        ["AB", "CD", "Player 2E"].map(String::from).into()
    );
    room.ask_event(1, id, Request::Leave { at_once: false })
        .await
        .unwrap();
    add(guests("F G")).await.unwrap();
    room.score_game(id).await;
    assert_eq!(
        pairs().await,
        ["", "AB", "CD", "FG", "Player 2E"].map(String::from).into()
    );
}

#[tokio::test]
async fn an_organiser_corrects_any_table_but_needs_a_yes_at_their_own() {
    let room = Room::new().await;
    let id = room
        .night(in_person(2), &[ORGANISER, 1, 2, 3, 4, 5, 6], "Ga")
        .await;
    let draw = room.drawn(id).await;
    let is_own = |it: &handfoot::host::tournament::DrawnTable| {
        it.sides
            .concat()
            .iter()
            .any(|it| it.person == Some(PersonId(ORGANISER)))
    };
    let [own, other] =
        [true, false].map(|wanted| draw.tables.iter().find(|it| is_own(it) == wanted).unwrap());
    let me = room.tag(id, "Player 900").await;
    for revision in [
        Revision::Swap(me, tag_of(&other.sides[0][0])),
        Revision::Redraw,
        Revision::Remove(tag_of(&other.sides[0][0])),
    ] {
        assert!(
            room.revise(&by(ORGANISER), id, revision)
                .await
                .unwrap()
                .awaited()
                .is_some()
        );
    }
    assert_denied!(
        room.ask_event(ORGANISER, id, Request::Remove(PersonId(1)))
            .await,
        RequestError::Tournament(Error::StillPlaying)
    );
    assert!(
        room.change_pad(&by(ORGANISER), own.pad, Edit::End)
            .await
            .awaited()
            .is_some()
    );
    assert_eq!(room.drawn(id).await, draw);
    room.score_game(id).await;

    let upset = Edit::Totals(vec![1000, 3000]);
    assert_eq!(
        room.change_pad(&by(ORGANISER), other.pad, upset.clone())
            .await
            .state(),
        &State::Done
    );
    let asked = room.change_pad(&by(ORGANISER), own.pad, upset).await;
    let totals = async || {
        Vec::from_iter(
            room.event(id)
                .await
                .draw(0)
                .unwrap()
                .tables
                .into_iter()
                .map(|it| it.totals.unwrap()[0]),
        )
    };
    assert_eq!(totals().await.iter().sum::<i32>(), 4000);
    room.service
        .answer(&by(asked.awaited().unwrap()[0].0), asked.id(), true)
        .await
        .unwrap();
    assert_eq!(totals().await, [1000, 1000]);
    let winners = room
        .event(id)
        .await
        .standings()
        .into_iter()
        .filter(|it| it.wins == 1);
    let seconds = draw
        .tables
        .iter()
        .flat_map(|it| it.sides[1].clone())
        .map(|it| it.name);
    assert_eq!(
        BTreeSet::from_iter(winners.map(|it| it.members[0].name.clone())),
        seconds.collect()
    );
}

#[tokio::test]
async fn a_night_can_stop_at_a_game_that_nobody_has_begun_or_end_and_leave_a_pad_to_its_table() {
    let room = Room::new().await;
    let id = room.night(in_person(3), &[1], "A B C D E F G").await;
    room.score_game(id).await;
    room.revise(&by(ORGANISER), id, Revision::Terms(vec![Term::Games(1)]))
        .await
        .unwrap();
    let event = room.event(id).await;
    assert_eq!(
        (event.status(), event.games_dealt(), event.winners().len()),
        (Status::Finished, 1, 4)
    );

    let id = room.night(in_person(3), &[1], "A B C D E F G").await;
    let tables = room.drawn(id).await.tables;
    let ending = Edit::Ending(0, handfoot::engine::pad::Ending::NobodyOut);
    room.service
        .edit_pad(&by(ORGANISER), tables[0].pad, Entry::new(ending))
        .await
        .unwrap();
    room.end_event(&by(ORGANISER), id, false).await.unwrap();
    assert!(room.service.pad(tables[1].pad).await.is_err());
    assert_eq!(
        room.give_totals(ORGANISER, tables[0].pad, &[2, 1])
            .await
            .event(),
        None
    );
    assert!(
        room.event(id)
            .await
            .standings()
            .iter()
            .all(|it| it.played == 0)
    );
}

#[tokio::test]
async fn a_guest_claims_all_their_results_with_the_organisers_yes_and_they_join_the_season() {
    let room = Room::new().await;
    let season = Action::StartSeason {
        name: "Cup".into(),
        began: room.now(),
        ends: None,
        only_events: true,
    };
    room.service
        .propose(&manager(), season, String::new())
        .await
        .unwrap();
    room.real_game(&[&[1], &[7]], &[1, 2]).await;
    let id = room.night(in_person(2), &[1, 2, 3], "Visitor").await;
    room.score_game(id).await;
    room.score_game(id).await;
    let claim = Revision::Claim {
        guest: room.tag(id, "Visitor").await,
        name: "Player 7".into(),
        username: String::new(),
    };
    assert_denied!(
        room.revise(&by(1), id, claim.clone()).await,
        RequestError::Tournament(Error::HasOwnLine)
    );
    let (asked, rival) = (
        room.revise(&by(7), id, claim.clone()).await.unwrap(),
        room.revise(&by(8), id, claim).await.unwrap(),
    );
    for outsider in [by(1), managing(7)] {
        assert!(
            room.service
                .answer(&outsider, asked.id(), true)
                .await
                .is_err()
        );
    }
    room.service
        .answer(&by(ORGANISER), asked.id(), true)
        .await
        .unwrap();
    assert!(
        room.service
            .answer(&by(ORGANISER), rival.id(), true)
            .await
            .is_err()
    );

    let wins = super::results::line_of(&room.event(id).await, 7).wins as i32;
    let season = Some(room.service.seasons(ServerId(SERVER)).await.unwrap()[0].id);
    let ranking = Ranking {
        season,
        by: Measure::Wins,
        ..Ranking::default()
    };
    let lines = async || {
        room.service
            .leaderboard(ServerId(SERVER), ranking, 0)
            .await
            .unwrap()
            .lines
    };
    assert_eq!(
        Vec::from_iter(
            lines()
                .await
                .iter()
                .map(|it| (it.person.0, it.games, it.wins))
        ),
        [(7, 2, wins)]
    );

    let pad = room.drawn(id).await.tables[0].pad;
    room.confirm(pad, &[1, 2, 3]).await;
    assert_eq!(
        (
            lines().await.len(),
            room.count("SELECT count(*) FROM results WHERE rated").await
        ),
        (4, 6)
    );
    room.service
        .propose(&manager(), Action::Void(pad.into()), String::new())
        .await
        .unwrap();
    assert!(
        lines().await.len() == 1
            && room
                .event(id)
                .await
                .standings()
                .iter()
                .all(|it| it.played == 1)
    );
}

#[tokio::test]
async fn an_online_events_games_are_in_a_season_of_events_and_leave_its_standings_when_voided() {
    let room = Room::new().await;
    let id = room
        .begin(room.sign_up(full_fours(), terms(1), 1..=4).await)
        .await;
    let table = room.play_game(id).await[0].id();
    assert_eq!(
        room.count("SELECT count(tournament_id) FROM results").await,
        4
    );
    room.service
        .propose(&manager(), Action::Void(table.into()), String::new())
        .await
        .unwrap();
    assert!(room.event(id).await.winners().is_empty());
}

#[tokio::test]
async fn a_guests_name_and_a_members_can_be_erased_from_the_event_and_its_pads() {
    let room = Room::new().await;
    let id = room
        .night(in_person(2), &[NORTH, EAST, SOUTH], "Visitor")
        .await;
    room.revise(
        &by(ORGANISER),
        id,
        Revision::Terms(vec![Term::Name("Visitor's cup".into())]),
    )
    .await
    .unwrap();
    let pad = room.drawn(id).await.tables[0].pad;
    room.score_game(id).await;
    room.confirm(pad, &[NORTH, EAST]).await;
    assert_eq!(
        room.service.pad(pad).await.unwrap().name(),
        "Visitor's cup, game 1 table 1"
    );
    let tag = room.tag(id, "Visitor").await;
    assert_denied!(
        room.service.erase_guest(&by(NORTH), id, tag).await,
        RequestError::Tournament(Error::NotOrganiser)
    );
    room.service
        .erase_guest(&by(ORGANISER), id, tag)
        .await
        .unwrap();
    assert_eq!(room.event(id).await.headcount(), 4);
    room.service.forget(&by(NORTH)).await.unwrap();
    assert_eq!(
        traces(&room.database, &[&"Visitor", &NORTH, &"North"]),
        [""; 0]
    );
    assert_eq!(room.wins_and_losses(EAST).await.iter().sum::<i64>(), 1);
}
