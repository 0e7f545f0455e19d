-- Who each seat was dealt to. A table forgets someone who leaves it, and their result must not.
CREATE TABLE starters (
    table_id  bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat      integer NOT NULL,
    -- Both null for someone since forgotten. A seat dealt to a computer has no row.
    person_id bigint,
    name      text,
    PRIMARY KEY (table_id, seat)
);
CREATE INDEX starters_by_person ON starters (person_id);

-- What a finished game came to for each of its starters.
CREATE TABLE results (
    table_id     bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    person_id    bigint NOT NULL,
    -- Null for a practice game.
    server_id    bigint,
    ended_at     bigint NOT NULL,
    side         integer NOT NULL,
    partners     bigint[] NOT NULL,
    among_people boolean NOT NULL,
    rated        boolean NOT NULL,
    -- Null for no result: the side led, but this person did not see the game through.
    won          boolean,
    -- Null unless they saw it through.
    score        integer,
    clean_books  integer NOT NULL,
    dirty_books  integer NOT NULL,
    went_out     integer NOT NULL,
    turns        integer NOT NULL,
    log_seconds  double precision NOT NULL,
    PRIMARY KEY (table_id, person_id)
);
CREATE INDEX results_by_person ON results (person_id, server_id, ended_at);

-- Everyone who has finished a game among people in a server.
CREATE TABLE ratings (
    server_id   bigint NOT NULL,
    person_id   bigint NOT NULL,
    -- As it was in their latest game.
    name        text NOT NULL,
    -- Both null until their first rated game.
    skill       double precision,
    uncertainty double precision,
    games       integer NOT NULL DEFAULT 0,
    wins        integer NOT NULL DEFAULT 0,
    -- The sum of those games' weights.
    experience  double precision NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, person_id)
);
CREATE INDEX ratings_by_person ON ratings (person_id);
