-- What players call an event: games among many people, each game at several ordinary tables.
CREATE TABLE tournaments (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    server_id    bigint NOT NULL,
    channel_id   bigint NOT NULL,
    -- The interaction that opened it, which Discord may deliver twice.
    opened_by    bigint NOT NULL UNIQUE,
    organiser_id bigint,
    name         text NOT NULL DEFAULT '',
    status       text NOT NULL DEFAULT 'lobby' CHECK (status IN ('lobby', 'playing', 'finished', 'closed')),
    -- JSON: every setting.
    rules        text NOT NULL,
    -- The terms, the draws and the results. It names entrants by number, and holds nobody's id or name.
    details      jsonb NOT NULL DEFAULT '{}',
    version      bigint NOT NULL DEFAULT 0,
    changed_at   bigint NOT NULL DEFAULT 0,
    due_at       bigint,
    leased_until bigint NOT NULL DEFAULT 0
);
CREATE INDEX tournaments_by_server ON tournaments (server_id);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);
CREATE INDEX tournaments_by_time ON tournaments (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE entrants (
    tournament_id bigint NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number        integer NOT NULL,
    -- Null for someone since forgotten.
    person_id     bigint,
    name          text NOT NULL,
    username      text,
    -- Who they would like as their partner.
    partner_id    bigint,
    has_left      boolean NOT NULL,
    PRIMARY KEY (tournament_id, number)
);
CREATE INDEX entrants_by_person ON entrants (person_id);
CREATE INDEX entrants_by_partner ON entrants (partner_id) WHERE partner_id IS NOT NULL;

-- The tables whose results a tournament has yet to take in.
CREATE TABLE tournament_tables (
    table_id      bigint PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    tournament_id bigint NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    -- By side, once the table has finished. Empty if its game was not played out.
    totals        integer[]
);
CREATE INDEX tournament_tables_by_tournament ON tournament_tables (tournament_id);
CREATE INDEX tournament_tables_finished ON tournament_tables (tournament_id) WHERE totals IS NOT NULL;

ALTER TABLE messages ALTER table_id DROP NOT NULL,
                     ADD tournament_id bigint REFERENCES tournaments ON DELETE CASCADE,
                     ADD CHECK (num_nonnulls(table_id, tournament_id) = 1);
CREATE UNIQUE INDEX messages_by_tournament ON messages (tournament_id) WHERE tournament_id IS NOT NULL;
