-- Discord's ids are bigint. Times are milliseconds since 1970, by the bot's clock.

CREATE TABLE servers (
    id            bigint PRIMARY KEY,
    tables_opened integer NOT NULL DEFAULT 0,
    removed_at    bigint
);

CREATE TABLE people (
    id         bigint PRIMARY KEY,
    settings   text NOT NULL DEFAULT '{}',
    dm_channel bigint
);

-- Every move rewrites its table's row, so the row is kept whole and leaves room on its page.
-- A move changes nothing that the planner needs to know, so it is analysed seldom.
CREATE TABLE tables (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    -- Both null for a practice game.
    server_id   bigint,
    channel_id  bigint,
    name        text NOT NULL,
    status      text NOT NULL CHECK (status IN ('lobby', 'playing', 'finished', 'closed', 'set_aside')),
    -- The interaction that opened the table, which Discord may deliver twice.
    opened_by   bigint UNIQUE,
    version     bigint NOT NULL DEFAULT 0,
    changed_at  bigint NOT NULL,
    waiting_for bigint,
    move_count  integer NOT NULL DEFAULT 0,
    -- JSON: who sits where, the deadline, the clock.
    affairs     text NOT NULL,
    -- A cache of what `moves` replays to.
    state       bytea
) WITH (fillfactor = 60, toast_tuple_target = 8160, autovacuum_analyze_scale_factor = 1);
ALTER TABLE tables ALTER affairs SET STATISTICS 0, ALTER state SET STATISTICS 0;
CREATE INDEX tables_by_channel ON tables (channel_id, id);
CREATE INDEX tables_by_server ON tables (server_id, status);

-- JSON: every setting, as it stood when the table was opened.
CREATE TABLE table_rules (
    table_id bigint PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    rules    text NOT NULL
);

-- The game itself, one JSON entry a row, numbered from 0.
CREATE TABLE moves (
    table_id bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   integer NOT NULL,
    entry    text NOT NULL,
    PRIMARY KEY (table_id, number)
);

-- Everyone whose id is in a table's `affairs`, seated or not.
CREATE TABLE table_people (
    person_id bigint NOT NULL,
    table_id  bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    seated    boolean NOT NULL,
    PRIMARY KEY (person_id, table_id)
);
CREATE INDEX table_people_by_table ON table_people (table_id);

-- The next thing due at a table: a reminder, a deadline, a computer's turn, a lapse.
CREATE TABLE timers (
    table_id bigint PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    due_at   bigint NOT NULL
);
CREATE INDEX timers_by_time ON timers (due_at);

-- Messages kept up to date (the public table, each panel), and notices that are sent once.
-- A claim steps over each dead entry in the queue's indexes, so their number has a fixed limit.
CREATE TABLE messages (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    table_id     bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    -- 0 for the table's channel.
    person_id    bigint NOT NULL,
    -- JSON; null for a message that is kept up to date.
    notice       text,
    -- The table's version that the message has to show.
    wanted       bigint NOT NULL,
    -- 0 an edit will do, 1 post afresh quietly, 2 post afresh and notify.
    fresh        smallint NOT NULL,
    -- Rises with each new post that is wanted or made, and is part of its nonce.
    posts        integer NOT NULL DEFAULT 0,
    channel_id   bigint,
    message_id   bigint,
    -- Null once the message is up to date.
    due_at       bigint,
    leased_until bigint NOT NULL DEFAULT 0,
    attempts     integer NOT NULL DEFAULT 0
) WITH (fillfactor = 80, autovacuum_analyze_scale_factor = 1,
        autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 50000);
CREATE UNIQUE INDEX messages_kept ON messages (table_id, person_id) WHERE notice IS NULL;
CREATE INDEX messages_due_loud ON messages (due_at) WHERE due_at IS NOT NULL AND fresh = 2;
CREATE INDEX messages_due_quiet ON messages (due_at) WHERE due_at IS NOT NULL AND fresh < 2;
CREATE INDEX messages_by_table ON messages (table_id);

-- When each shard was last known to be connected, and when it was not.
CREATE TABLE shards (
    shard   integer NOT NULL,
    total   integer NOT NULL,
    seen_at bigint NOT NULL,
    PRIMARY KEY (shard, total)
);

CREATE TABLE outages (
    shard    integer NOT NULL,
    total    integer NOT NULL,
    began_at bigint NOT NULL,
    ended_at bigint NOT NULL
);
CREATE INDEX outages_by_end ON outages (ended_at);

-- The running processes, which share Discord's limit on calls.
CREATE TABLE processes (
    id      bigint PRIMARY KEY,
    seen_at bigint NOT NULL
);
