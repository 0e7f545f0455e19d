-- A score pad: a game that is played with real cards.
CREATE TABLE pads (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- Null in a DM.
    server_id     bigint,
    channel_id    bigint NOT NULL,
    -- The interaction that opened it, which Discord may deliver twice.
    opened_by     bigint UNIQUE,
    -- A table at an event has no starter: its organiser stands in.
    starter_id    bigint,
    tournament_id bigint REFERENCES tournaments ON DELETE CASCADE,
    name          text NOT NULL DEFAULT '',
    status        text NOT NULL DEFAULT 'playing',
    -- JSON: every setting.
    rules         text NOT NULL,
    -- The counts. It names players by seat, and holds nobody's id or name.
    details       jsonb NOT NULL DEFAULT '{}',
    version       bigint NOT NULL DEFAULT 0,
    changed_at    bigint NOT NULL DEFAULT 0
);
CREATE INDEX pads_by_server ON pads (server_id, changed_at);
CREATE INDEX pads_by_starter ON pads (starter_id) WHERE starter_id IS NOT NULL;
CREATE INDEX pads_by_tournament ON pads (tournament_id) WHERE tournament_id IS NOT NULL;

CREATE TABLE pad_players (
    pad_id        bigint NOT NULL REFERENCES pads ON DELETE CASCADE,
    seat          integer NOT NULL,
    -- Null for a guest, who is only a name.
    person_id     bigint,
    name          text NOT NULL,
    username      text,
    has_confirmed boolean NOT NULL,
    PRIMARY KEY (pad_id, seat)
);
CREATE INDEX pad_players_by_person ON pad_players (person_id) WHERE person_id IS NOT NULL;

-- What someone typed that was refused or questioned, so that they need not type it again.
CREATE TABLE pad_drafts (
    -- The interaction in which they typed it.
    id        bigint PRIMARY KEY,
    pad_id    bigint NOT NULL REFERENCES pads ON DELETE CASCADE,
    person_id bigint NOT NULL,
    draft     text NOT NULL,
    made_at   bigint NOT NULL
);
CREATE INDEX pad_drafts_by_pad ON pad_drafts (pad_id);

-- A change that is announced, and may first need other people's yes.
CREATE TABLE proposals (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    server_id     bigint NOT NULL,
    channel_id    bigint NOT NULL,
    -- Where it was asked for, in case the bot cannot post in that channel.
    asked_in      bigint NOT NULL,
    opened_by     bigint NOT NULL UNIQUE,
    by_id         bigint NOT NULL,
    -- What it is about, by which it is found when a name in it has to go.
    game          bigint,
    tournament_id bigint,
    -- Everyone who has been asked, or has answered.
    people        bigint[] NOT NULL,
    details       jsonb NOT NULL,
    version       bigint NOT NULL,
    made_at       bigint NOT NULL
);
CREATE INDEX proposals_by_person ON proposals (by_id, made_at);

ALTER TABLE messages ADD pad_id bigint REFERENCES pads ON DELETE CASCADE,
                     ADD proposal_id bigint REFERENCES proposals ON DELETE CASCADE;
CREATE UNIQUE INDEX messages_by_pad ON messages (pad_id) WHERE pad_id IS NOT NULL;
CREATE UNIQUE INDEX messages_by_proposal ON messages (proposal_id) WHERE proposal_id IS NOT NULL;

-- At an event in person, someone who is only a name.
ALTER TABLE entrants ADD is_guest boolean NOT NULL DEFAULT false;
