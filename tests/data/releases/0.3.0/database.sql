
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

CREATE TABLE tables (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    server_id   bigint,
    channel_id  bigint,
    name        text NOT NULL,
    status      text NOT NULL CHECK (status IN ('lobby', 'playing', 'finished', 'closed', 'set_aside')),
    opened_by   bigint UNIQUE,
    version     bigint NOT NULL DEFAULT 0,
    changed_at  bigint NOT NULL,
    waiting_for bigint,
    move_count  integer NOT NULL DEFAULT 0,
    affairs     text NOT NULL,
    state       bytea
) WITH (fillfactor = 60, toast_tuple_target = 8160, autovacuum_analyze_scale_factor = 1);
ALTER TABLE tables ALTER affairs SET STATISTICS 0, ALTER state SET STATISTICS 0;
CREATE INDEX tables_by_channel ON tables (channel_id, id);
CREATE INDEX tables_by_server ON tables (server_id, status);

CREATE TABLE table_rules (
    table_id bigint PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    rules    text NOT NULL
);

CREATE TABLE moves (
    table_id bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   integer NOT NULL,
    entry    text NOT NULL,
    PRIMARY KEY (table_id, number)
);

CREATE TABLE table_people (
    person_id bigint NOT NULL,
    table_id  bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    seated    boolean NOT NULL,
    PRIMARY KEY (person_id, table_id)
);
CREATE INDEX table_people_by_table ON table_people (table_id);

CREATE TABLE timers (
    table_id bigint PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    due_at   bigint NOT NULL
);
CREATE INDEX timers_by_time ON timers (due_at);

CREATE TABLE messages (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    table_id     bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    person_id    bigint NOT NULL,
    notice       text,
    wanted       bigint NOT NULL,
    fresh        smallint NOT NULL,
    posts        integer NOT NULL DEFAULT 0,
    channel_id   bigint,
    message_id   bigint,
    due_at       bigint,
    leased_until bigint NOT NULL DEFAULT 0,
    attempts     integer NOT NULL DEFAULT 0
) WITH (fillfactor = 80, autovacuum_analyze_scale_factor = 1,
        autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 50000);
CREATE UNIQUE INDEX messages_kept ON messages (table_id, person_id) WHERE notice IS NULL;
CREATE INDEX messages_due_loud ON messages (due_at) WHERE due_at IS NOT NULL AND fresh = 2;
CREATE INDEX messages_due_quiet ON messages (due_at) WHERE due_at IS NOT NULL AND fresh < 2;
CREATE INDEX messages_by_table ON messages (table_id);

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

CREATE TABLE processes (
    id      bigint PRIMARY KEY,
    seen_at bigint NOT NULL
);
ALTER TABLE servers ADD COLUMN default_rules text;

CREATE TABLE rule_sets (
    server_id bigint NOT NULL REFERENCES servers ON DELETE CASCADE,
    key       text NOT NULL,
    name      text NOT NULL,
    base      text NOT NULL,
    rules     text NOT NULL,
    PRIMARY KEY (server_id, key)
);

CREATE TABLE rule_drafts (
    person_id  bigint NOT NULL,
    server_id  bigint NOT NULL,
    base       text NOT NULL,
    rules      text NOT NULL,
    changed_at bigint NOT NULL,
    PRIMARY KEY (person_id, server_id)
);
CREATE TABLE starters (
    table_id  bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat      integer NOT NULL,
    person_id bigint,
    name      text,
    PRIMARY KEY (table_id, seat)
);
CREATE INDEX starters_by_person ON starters (person_id);

CREATE TABLE results (
    table_id     bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    person_id    bigint NOT NULL,
    server_id    bigint,
    ended_at     bigint NOT NULL,
    side         integer NOT NULL,
    partners     bigint[] NOT NULL,
    among_people boolean NOT NULL,
    rated        boolean NOT NULL,
    won          boolean,
    score        integer,
    clean_books  integer NOT NULL,
    dirty_books  integer NOT NULL,
    went_out     integer NOT NULL,
    turns        integer NOT NULL,
    log_seconds  double precision NOT NULL,
    PRIMARY KEY (table_id, person_id)
);
CREATE INDEX results_by_person ON results (person_id, server_id, ended_at);

CREATE TABLE ratings (
    server_id   bigint NOT NULL,
    person_id   bigint NOT NULL,
    name        text NOT NULL,
    skill       double precision,
    uncertainty double precision,
    games       integer NOT NULL DEFAULT 0,
    wins        integer NOT NULL DEFAULT 0,
    experience  double precision NOT NULL DEFAULT 0,
    PRIMARY KEY (server_id, person_id)
);
CREATE INDEX ratings_by_person ON ratings (person_id);
CREATE INDEX tables_closed ON tables (id) WHERE status = 'closed';
ALTER TABLE tables ADD COLUMN is_restored boolean NOT NULL DEFAULT false;

ALTER TABLE messages ADD COLUMN picture text;

INSERT INTO timers (table_id, due_at)
SELECT id, 0 FROM tables
WHERE status IN ('lobby', 'playing')
  AND (affairs ~ '"(dms_closed|channel_lost)":true' OR NOT EXISTS (SELECT FROM timers WHERE table_id = id))
ON CONFLICT (table_id) DO UPDATE SET due_at = 0;
CREATE FUNCTION pg_temp.as_details(affairs text, of_table bigint) RETURNS jsonb LANGUAGE plpgsql AS $$
BEGIN
    RETURN affairs::jsonb;
EXCEPTION WHEN data_exception THEN
    RETURN (
        SELECT jsonb_build_array(jsonb_build_object(
            'chairs', jsonb_agg(jsonb_set('{"holder": {"person": {}}}', '{holder,person,id}', to_jsonb(person_id))) FILTER (WHERE seated),
            'former', jsonb_agg(jsonb_build_array(person_id, 0)) FILTER (WHERE NOT seated)), affairs)
        FROM table_people WHERE table_id = of_table);
END $$;

ALTER TABLE tables RENAME affairs TO details;
ALTER TABLE tables ALTER details TYPE jsonb USING pg_temp.as_details(details, id);

ALTER TABLE tables ADD people jsonb NOT NULL GENERATED ALWAYS AS (
    jsonb_path_query_array(details, '$.chairs[*].holder.person.id')
    || jsonb_path_query_array(details, '$.chairs[*].holder.person.partner')
    || jsonb_path_query_array(details, '$.former[*][0]')
    || jsonb_path_query_array(details, '$.offer.to.person')) STORED;
ALTER TABLE tables ALTER details SET STATISTICS 0;
CREATE INDEX tables_by_person ON tables USING gin (people jsonb_path_ops) WITH (fastupdate = off);
DROP TABLE table_people;

CREATE FUNCTION seated(details jsonb) RETURNS jsonb LANGUAGE sql IMMUTABLE
AS $$ SELECT jsonb_path_query_array(details, '$.chairs[*].holder.person.id') $$;

DROP INDEX messages_kept;
ALTER TABLE messages ALTER person_id DROP NOT NULL;
UPDATE messages SET person_id = NULL WHERE person_id = 0;
CREATE UNIQUE INDEX messages_kept ON messages (table_id, (ARRAY[person_id])) WHERE notice IS NULL;
CREATE TABLE own_rule_sets (
    person_id bigint NOT NULL,
    key       text NOT NULL,
    name      text NOT NULL,
    base      text NOT NULL,
    rules     text NOT NULL,
    PRIMARY KEY (person_id, key)
);
ALTER TABLE tables SET (fillfactor = 50);
CREATE FUNCTION people_in(details jsonb) RETURNS jsonb LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    RETURN jsonb_path_query_array(details, '$.chairs[*].holder.person.id')
        || jsonb_path_query_array(details, '$.chairs[*].holder.person.partner')
        || jsonb_path_query_array(details, '$.former[*][0]')
        || jsonb_path_query_array(details, '$.offer.to.person')
        || jsonb_path_query_array(details, 'strict $.**{1 to 3}.who');
END $$;

ALTER TABLE tables DROP people;

UPDATE tables SET details = details || jsonb_build_object('message', message_id)
FROM messages
WHERE table_id = tables.id AND person_id IS NULL AND notice IS NULL AND message_id > 0
  AND messages.channel_id = tables.channel_id AND status IN ('lobby', 'playing')
  AND jsonb_typeof(details) = 'object';

UPDATE tables SET details = jsonb_set(details, '{chairs}', (
    SELECT jsonb_agg(
        CASE WHEN chair #> '{holder,person,id}' <> details -> 'host'
             THEN jsonb_set(chair, '{holder,person,invited}', 'true') ELSE chair END ORDER BY place)
    FROM jsonb_array_elements(details -> 'chairs') WITH ORDINALITY AS chairs (chair, place)))
WHERE status = 'lobby' AND details @? 'strict $.chairs[0]'
  AND to_jsonb(id) IN (SELECT details -> 'rematch' FROM tables WHERE status = 'finished');

ALTER TABLE tables ADD people jsonb NOT NULL GENERATED ALWAYS AS (people_in(details)) STORED;
CREATE INDEX tables_by_person ON tables USING gin (people jsonb_path_ops) WITH (fastupdate = off);
ALTER TABLE results ADD seconds double precision NOT NULL DEFAULT 0;

ALTER TABLE messages ADD old_posts bigint[];
CREATE INDEX messages_with_old_posts ON messages (id) WHERE old_posts IS NOT NULL;
ALTER TABLE tables ADD parent_id bigint;
CREATE INDEX tables_by_parent ON tables (parent_id) WHERE parent_id IS NOT NULL;
ALTER TABLE results ADD weight double precision NOT NULL DEFAULT 1,
                    ADD gain double precision NOT NULL DEFAULT 0;
CREATE INDEX results_by_season ON results (server_id, ended_at) WHERE among_people;
CREATE TABLE tournaments (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    server_id    bigint NOT NULL,
    channel_id   bigint NOT NULL,
    opened_by    bigint NOT NULL UNIQUE,
    organiser_id bigint,
    name         text NOT NULL DEFAULT '',
    status       text NOT NULL DEFAULT 'lobby' CHECK (status IN ('lobby', 'playing', 'finished', 'closed')),
    rules        text NOT NULL,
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
    person_id     bigint,
    name          text NOT NULL,
    username      text,
    partner_id    bigint,
    has_left      boolean NOT NULL,
    PRIMARY KEY (tournament_id, number)
);
CREATE INDEX entrants_by_person ON entrants (person_id);
CREATE INDEX entrants_by_partner ON entrants (partner_id) WHERE partner_id IS NOT NULL;

CREATE TABLE tournament_tables (
    table_id      bigint PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    tournament_id bigint NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    totals        integer[]
);
CREATE INDEX tournament_tables_by_tournament ON tournament_tables (tournament_id);
CREATE INDEX tournament_tables_finished ON tournament_tables (tournament_id) WHERE totals IS NOT NULL;

ALTER TABLE messages ALTER table_id DROP NOT NULL,
                     ADD tournament_id bigint REFERENCES tournaments ON DELETE CASCADE,
                     ADD CHECK (num_nonnulls(table_id, tournament_id) = 1);
CREATE UNIQUE INDEX messages_by_tournament ON messages (tournament_id) WHERE tournament_id IS NOT NULL;
ALTER TABLE tournament_tables ADD verdicts jsonb;

ALTER TABLE tables ADD is_unrated boolean NOT NULL DEFAULT false;

ALTER TABLE ratings DROP games, DROP wins;

INSERT INTO timers (table_id, due_at)
SELECT table_id, 0 FROM tournament_tables JOIN tables ON id = table_id
WHERE status = 'playing' AND details ->> 'pause' = 'all_absent'
ON CONFLICT (table_id) DO UPDATE SET due_at = 0;
ALTER TABLE tables ALTER details SET STORAGE MAIN, ALTER state SET STORAGE MAIN, ALTER people SET STORAGE MAIN,
    SET (fillfactor = 55, toast_tuple_target = 2240);

DROP INDEX messages_due_loud, messages_due_quiet, messages_kept, messages_by_table;
ALTER TABLE messages RENAME fresh TO delivery;
ALTER TABLE messages ALTER delivery TYPE text COLLATE "C" USING (ARRAY['edit', 'post', 'post_and_notify'])[delivery + 1];
CREATE INDEX messages_due_loud ON messages (due_at) WHERE due_at IS NOT NULL AND delivery = 'post_and_notify';
CREATE INDEX messages_due_quiet ON messages (due_at) WHERE due_at IS NOT NULL AND delivery <> 'post_and_notify';

CREATE UNIQUE INDEX messages_by_table ON messages (table_id, coalesce(person_id, 0), (CASE WHEN notice IS NULL THEN 0 ELSE id END));
ALTER TABLE servers ADD COLUMN book_names text;
ALTER TABLE tables ADD COLUMN book_names text;
ALTER TABLE messages ADD screen text;

CREATE TABLE records (
    server_id  bigint NOT NULL,
    rules      text NOT NULL,
    kind       text NOT NULL,
    rounds     integer NOT NULL,
    figure     integer NOT NULL,
    rules_name text NOT NULL,
    table_id   bigint NOT NULL REFERENCES tables ON DELETE CASCADE,
    seats      integer[] NOT NULL,
    set_at     bigint NOT NULL,
    PRIMARY KEY (server_id, rules, kind, rounds)
);
CREATE INDEX records_by_table ON records (table_id);
ALTER TABLE tables DROP CONSTRAINT IF EXISTS tables_status_check;
ALTER TABLE messages DROP CONSTRAINT IF EXISTS messages_check;
CREATE TABLE pads (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    server_id     bigint,
    channel_id    bigint NOT NULL,
    opened_by     bigint UNIQUE,
    starter_id    bigint,
    tournament_id bigint REFERENCES tournaments ON DELETE CASCADE,
    name          text NOT NULL DEFAULT '',
    status        text NOT NULL DEFAULT 'playing',
    rules         text NOT NULL,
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
    person_id     bigint,
    name          text NOT NULL,
    username      text,
    has_confirmed boolean NOT NULL,
    PRIMARY KEY (pad_id, seat)
);
CREATE INDEX pad_players_by_person ON pad_players (person_id) WHERE person_id IS NOT NULL;

CREATE TABLE pad_drafts (
    id        bigint PRIMARY KEY,
    pad_id    bigint NOT NULL REFERENCES pads ON DELETE CASCADE,
    person_id bigint NOT NULL,
    draft     text NOT NULL,
    made_at   bigint NOT NULL
);
CREATE INDEX pad_drafts_by_pad ON pad_drafts (pad_id);

CREATE TABLE proposals (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    server_id     bigint NOT NULL,
    channel_id    bigint NOT NULL,
    asked_in      bigint NOT NULL,
    opened_by     bigint NOT NULL UNIQUE,
    by_id         bigint NOT NULL,
    game          bigint,
    tournament_id bigint,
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

ALTER TABLE entrants ADD is_guest boolean NOT NULL DEFAULT false;
ALTER TABLE servers ADD zone text;

CREATE TABLE seasons (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    server_id   bigint NOT NULL REFERENCES servers ON DELETE CASCADE,
    name        text NOT NULL,
    began_at    bigint NOT NULL,
    ends_at     bigint,
    only_events boolean NOT NULL
);
CREATE INDEX seasons_by_server ON seasons (server_id);

ALTER TABLE ratings ADD is_hidden boolean NOT NULL DEFAULT false;

ALTER TABLE results DROP CONSTRAINT results_pkey;
ALTER TABLE results ALTER table_id DROP NOT NULL,
                    ADD pad_id bigint REFERENCES pads ON DELETE CASCADE,
                    ADD tournament_id bigint,
                    ADD judged integer[],
                    ADD may_rise boolean NOT NULL DEFAULT true,
                    ADD may_fall boolean NOT NULL DEFAULT true,
                    ADD game bigint GENERATED ALWAYS AS (coalesce(table_id, -pad_id)) STORED,
                    ADD PRIMARY KEY (game, person_id);
CREATE INDEX results_by_table ON results (table_id);
CREATE INDEX results_by_pad ON results (pad_id) WHERE pad_id IS NOT NULL;

WITH games AS (
    SELECT game, greatest(max(side), 1) AS last_side, bool_or(won) AS was_won FROM results WHERE rated GROUP BY game
), totals AS (
    SELECT game, array_agg(coalesce(score, CASE WHEN is_last THEN -2000000000 ELSE 2000000000 END) ORDER BY number) AS judged
    FROM games, generate_series(0, last_side) AS number, LATERAL (
        SELECT max(score) AS score, CASE count(*) WHEN 0 THEN was_won ELSE NOT bool_or(won) END AS is_last
        FROM results WHERE results.game = games.game AND side = number
    ) AS of_side GROUP BY game
)
UPDATE results SET judged = totals.judged, may_rise = won OR score IS NOT NULL
FROM totals WHERE totals.game = results.game AND won IS NOT NULL;

UPDATE results SET tournament_id = played.tournament_id
FROM (
    SELECT id AS tournament_id, substring(found ->> 'id' FROM '^[0-9]{1,18}$')::bigint AS table_id
    FROM tournaments, jsonb_path_query(details, 'lax $.games[*].tables[*]') AS found
    WHERE found -> 'totals' <> '[]' OR found ? 'verdicts'
) AS played WHERE played.table_id = results.table_id;
ALTER TABLE results ADD wilds integer,
                    ADD wilds_expected real,
                    ADD red_threes integer,
                    ADD red_threes_expected real,
                    ADD by_cards integer,
                    ADD by_play integer;

ALTER TABLE servers ADD daily_channel_id bigint;

CREATE TABLE dailies (
    id          bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    server_id   bigint NOT NULL REFERENCES servers ON DELETE CASCADE,
    day         integer NOT NULL,
    ends_at     bigint NOT NULL,
    seed        bytea NOT NULL,
    expert_lead integer NOT NULL,
    streak      integer NOT NULL DEFAULT 0,
    UNIQUE (server_id, day)
);

CREATE TABLE daily_tries (
    daily_id bigint NOT NULL REFERENCES dailies ON DELETE CASCADE,
    mark     bytea NOT NULL,
    PRIMARY KEY (daily_id, mark)
);

CREATE TABLE daily_tables (
    table_id   bigint PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    daily_id   bigint NOT NULL REFERENCES dailies ON DELETE CASCADE,
    lead       integer,
    given_away integer
);
CREATE INDEX daily_tables_by_daily ON daily_tables (daily_id);

ALTER TABLE messages ADD daily_id bigint REFERENCES dailies ON DELETE CASCADE;
CREATE UNIQUE INDEX messages_by_daily ON messages (daily_id) WHERE daily_id IS NOT NULL;
ALTER TABLE moves DROP CONSTRAINT moves_table_id_fkey;

CREATE FUNCTION delete_moves() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM moves WHERE table_id = OLD.id;
    RETURN NULL;
END $$;
CREATE TRIGGER moves_go_too AFTER DELETE ON tables FOR EACH ROW EXECUTE FUNCTION delete_moves();

    CREATE TABLE _sqlx_migrations (
        version bigint PRIMARY KEY, description text NOT NULL,
        installed_on timestamptz NOT NULL DEFAULT now(), success boolean NOT NULL,
        checksum bytea NOT NULL, execution_time bigint NOT NULL);
    SET session_replication_role = replica;
COPY _sqlx_migrations FROM stdin;
1	tables	2027-01-02 17:38:35.47392+00	t	\\x76cb2826cf5eb52f965406b1801975a8b563f770770454778772543cb592a2eed33a89ef9b3a686f7fe2f3560c6e67a9	7668614
2	house rules	2027-01-02 17:38:35.481881+00	t	\\x650139abbe04cfbd24286332bb5995c7cd62d3156f0c9503e507d1c30c756ddf84c07795d82ecd1409e9c55f6f3cb695	1725985
3	results	2027-01-02 17:38:35.483695+00	t	\\xa0dfd2e6e2bf5ab26ec69574924ebe9462637f56f18e1a7067835304d4a05b7b2c1f695f434fa538d26e0c1afedee0d0	2543496
4	clearing	2027-01-02 17:38:35.486343+00	t	\\x2a6c7b697d445696d368498b890c330716da336894a15d5ba9b5d6d2d5f2ce6f03d8c6d55ca6d75d4010cdee5a2f8a39	374799
5	recovery	2027-01-02 17:38:35.486772+00	t	\\x319517b3f925dde5e405aaff0c4e3b56cf2a7b3efdab849adda9c73e5a5e54bfb6b1e09e41701530bf19c8e2770f0818	847575
6	details	2027-01-02 17:38:35.48768+00	t	\\x4cbad9ef86694cd3947775b6a451989457cb6ce7f1c33a289b8d12194ab49f677edf6332ad7cb20a21fd2db4f6dc14d2	6883522
7	own rules	2027-01-02 17:38:35.49482+00	t	\\xba74affbdcf98b0173b635b241a54bf81e1053535d3be85e2b23ca9ee90c4c423bebed69eaf6eb9b97519c6ce7d7af80	915286
8	room for moves	2027-01-02 17:38:35.495804+00	t	\\xa3f44f5f7b05165c87f78d13cbfa23065e49afe0a5851774b5c95cc116e687bfe66d6b525e5e1258ac1fa1d93b61d4b7	288741
9	people and links	2027-01-02 17:38:35.49615+00	t	\\x7ac49e9f1381545db54d58c9727db6bfb9b0bce87e506a25ca2b812c69aaa9bd8a1908ad9ff60ac7d3dd7e2dcc12c6c2	3007258
10	pace and old panels	2027-01-02 17:38:35.499252+00	t	\\xa01d56f00787bd2f47c3c674ecc1d052e5a70534381a639b500f3c9dc5de5d37ce5c6f773fd37a5b2e8d8a916b5a3aa8	581377
11	threads	2027-01-02 17:38:35.499901+00	t	\\x0ec356c7ccfa452df2eaad22497c7346959183119e302f468b340d2eb65ebf1c0221117524be0199fd1a2cabfe5e8464	581548
12	seasons	2027-01-02 17:38:35.50055+00	t	\\xa2a0d854773dc9546bc00ad204c882e233400853a6e3fcac9d19f62118bbdc25cf2f1b79495820e9d0fe7c24a45073ab	532805
13	tournaments	2027-01-02 17:38:35.501152+00	t	\\xca873ba344a69aec56bf9ed926b34a92fc58a36aa2f3459d1ce3d2f5897470a94282b98f92fbe237ceb4aea701502565	6473540
14	verdicts	2027-01-02 17:38:35.507837+00	t	\\x5a6c70f3dd440c6cf24bb3eb2e42c285beec9d6ce7b918c9bf40b58f49f20370964f509fe739279982b8214f8dafc2ef	1365548
15	smaller rows	2027-01-02 17:38:35.509287+00	t	\\x8f876547c231c9f7136cae2bc60024a44d2784a4ebaa8a5bf64101cc82f2022c066d297a4d6ef81fffc22418600ef30f	3261758
16	book names	2027-01-02 17:38:35.512665+00	t	\\x4da569f0b1ec57dd19aaf41f992bc65027115ea060829890eab53d7f97c2a674aada0d1d01ab8d98c1be5046ac65ecdb	380278
17	screens and records	2027-01-02 17:38:35.513109+00	t	\\x2e835d5cb3ea8505a3f36c48609ff1547cd742a3df350250eae1e1ffabdbbb6692be3f21f0ed8a219d613bbcf1a9091b	1488621
18	fewer checks	2027-01-02 17:38:35.514684+00	t	\\x49aac717e82fd6e6487a1a269882995a2aefbe2e5908b8c564da558ff80cb3173816357f6d21d129f2aa00c9c1521982	355931
19	pads	2027-01-02 17:38:35.5151+00	t	\\xc994d2bbf6f2f24273f00fac88a97fdf7ecf7d35678d94b7e896dc51d2bbe3abf5247a952296ac2e8576014c15af166a	5052900
20	seasons and stakes	2027-01-02 17:38:35.520485+00	t	\\x7981bd440d8b3590a005127b26b254840a5026f525d84a9b7548c43922efa94a586f1e27ea67a2be83175a49a508a25c	82680381
21	luck and daily deals	2027-01-02 17:38:35.603344+00	t	\\x2231d91165b658398fec11ee2fc2af6f489a16a8806de30a1b71ddebd8e6422343daea6bf144bf876065b2bace945056	3779941
22	unchecked moves	2027-01-02 17:38:35.607252+00	t	\\x08aa75b1cfe932484fdcd92c32524d0cdc8967aaea0f215867b3262ef84102906a7762f65d5108ef3079b54846e7444b	648097
\.
COPY dailies FROM stdin;
1	1125899906842624	20820	1798934400000	\\x127925947bb71cb923a536f6348f27bd8e0ce9aa43e7c8f1ac77a6119659c85f	-405	0
\.
COPY daily_tables FROM stdin;
12	1	\N	\N
\.
COPY daily_tries FROM stdin;
1	\\x2ce7d2915fdf125431054faa0ae5adec0804497b8101e9ed705efb0453d2e381
\.
COPY entrants FROM stdin;
1	0	3377699720527872	North	\N	\N	f	f
1	1	4503599627370496	East	\N	\N	f	f
1	2	5629499534213120	South	\N	\N	f	f
1	3	6755399441055744	West	\N	\N	t	f
2	0	5629499534213120	South	\N	4503599627370496	f	f
\.
COPY messages FROM stdin;
4	1	4503599627370496	\N	120	edit	23	1588974806739451905	1588974808589139968	\N	0	0	scores-7ba80ec4aecc.webp	\N	\N	\N	\N	\N	\N
37	5	5629499534213120	\N	5	edit	1	1588974806739451906	1588974808496865280	\N	0	0	hand-9a8e089be741.webp	\N	\N	\N	\N	\N	\N
40	6	\N	\N	5	edit	1	2251799813685248	1588974807997743106	\N	0	0	table-af1325ea1f9a.webp	\N	\N	\N	\N	\N	\N
29	4	6755399441055744	\N	93	edit	8	1588974806739451907	1588974808496865282	\N	0	0	hand-79be808bd35d.webp	\N	\N	\N	\N	\N	\N
26	4	3377699720527872	\N	93	edit	8	1588974806739451904	1588974808157126656	\N	0	0	hand-e19b11f36008.webp	\N	\N	\N	\N	\N	\N
3	1	3377699720527872	\N	120	edit	23	1588974806739451904	1588974808652054532	\N	0	0	scores-7ba80ec4aecc.webp	\N	\N	\N	\N	\N	\N
1	1	\N	\N	120	edit	1	2251799813685248	1588974808115183617	\N	0	0	table-8141d253e746.webp	\N	\N	\N	\N	\N	\N
15	3	\N	\N	6	edit	1	2251799813685248	1588974808115183619	\N	0	0	table-2a41763bf2d7.webp	\N	\N	\N	\N	\N	\N
18	3	3377699720527872	\N	6	edit	1	1588974806739451904	1588974808534614018	\N	0	0	hand-5ad20426e53d.webp	\N	\N	\N	\N	\N	\N
12	2	5629499534213120	\N	126	edit	13	1588974806739451906	1588974808652054530	\N	0	0	hand-7739806af5ec.webp	\N	\N	\N	\N	\N	\N
27	4	4503599627370496	\N	93	edit	9	1588974806739451905	1588974808178098176	\N	0	0	hand-0fb2e69b777f.webp	\N	\N	\N	\N	\N	\N
13	2	6755399441055744	\N	126	edit	12	1588974806739451907	1588974808593334272	\N	0	0	hand-e0e14c7e9db9.webp	\N	\N	\N	\N	\N	\N
11	2	4503599627370496	\N	126	edit	12	1588974806739451905	1588974808652054528	\N	0	0	hand-903fe9bde30a.webp	\N	\N	\N	\N	\N	\N
42	6	3377699720527872	\N	5	edit	2	1588974806739451904	1588974808421367813	\N	0	0	\N	\N	\N	\N	\N	\N	\N
43	6	4503599627370496	\N	5	edit	2	1588974806739451905	1588974808475893766	\N	0	0	\N	\N	\N	\N	\N	\N	\N
20	3	5629499534213120	\N	4	edit	1	1588974806739451906	1588974808429756416	\N	0	0	hand-656e2c78e8a0.webp	\N	\N	\N	\N	\N	\N
31	5	\N	\N	10	edit	1	2251799813685248	1588974807976771586	\N	0	0	table-0b542d8347f2.webp	\N	\N	\N	\N	\N	\N
36	5	4503599627370496	\N	5	edit	1	1588974806739451905	1588974808534614022	\N	0	0	hand-42146ed5ad98.webp	\N	\N	\N	\N	\N	\N
19	3	4503599627370496	\N	4	edit	1	1588974806739451905	1588974808421367811	\N	0	0	hand-d01d0298ad86.webp	\N	\N	\N	\N	\N	\N
22	4	\N	\N	96	edit	1	2251799813685248	1588974807997743104	\N	0	0	table-94e96f29e71b.webp	\N	\N	\N	\N	\N	\N
35	5	3377699720527872	\N	10	edit	1	1588974806739451904	1588974808475893762	\N	0	0	hand-6dfcbd08da56.webp	\N	\N	\N	\N	\N	\N
28	4	5629499534213120	\N	96	edit	9	1588974806739451906	1588974808534614020	\N	0	0	hand-adc9232f4240.webp	\N	\N	\N	\N	\N	\N
6	2	\N	\N	127	edit	3	2251799813685248	1588974808673026048	\N	0	0	table-530668ba527a.webp	\N	\N	\N	\N	\N	\N
10	2	3377699720527872	\N	127	edit	12	1588974806739451904	1588974808668831744	\N	0	0	hand-d69189669dd3.webp	\N	\N	\N	\N	\N	\N
767	8	3377699720527872	\N	1	edit	1	1588974806739451904	1588974808534614016	\N	0	0	hand-ad94044db5de.webp	\N	\N	\N	\N	\N	\N
765	7	\N	\N	2	edit	1	2251799813685248	1588974808421367810	\N	0	0	\N	\N	\N	\N	\N	\N	\N
782	9	4503599627370496	\N	35	edit	5	1588974806739451905	1588974831783641088	\N	0	0	scores-d7289fe43ab6.webp	\N	\N	\N	\N	\N	\N
779	9	6755399441055744	\N	35	edit	8	1588974806739451907	1588974831792029696	\N	0	0	scores-d7289fe43ab6.webp	\N	\N	\N	\N	\N	\N
781	9	3377699720527872	\N	35	edit	5	1588974806739451904	1588974831796224002	\N	0	0	scores-d7289fe43ab6.webp	\N	\N	\N	\N	\N	\N
780	9	5629499534213120	\N	35	edit	8	1588974806739451906	1588974831796224000	\N	0	0	scores-d7289fe43ab6.webp	\N	\N	\N	\N	\N	\N
888	10	5629499534213120	\N	2	edit	1	1588974806739451906	1588974832089825282	\N	0	0	hand-020d4a9bc0cd.webp	\N	\N	\N	\N	\N	\N
768	\N	\N	\N	9	edit	5	2251799813685248	1588974844760817664	\N	0	0	standings-c258809d205c.webp	\N	1	\N	\N	\N	\N
778	9	\N	\N	35	edit	1	1588974808920489984	1588974809092456448	\N	0	0	table-dfcbbe2ebc00.webp	\N	\N	\N	\N	\N	\N
900	\N	\N	\N	1	edit	1	2251799813685248	1588974844865675264	\N	0	0	\N	\N	\N	\N	\N	1	\N
890	10	6755399441055744	\N	2	edit	1	1588974806739451907	1588974832094019584	\N	0	0	hand-1f2c604f1fcd.webp	\N	\N	\N	\N	\N	\N
891	10	4503599627370496	\N	2	edit	1	1588974806739451905	1588974832089825280	\N	0	0	hand-62d8d070cd61.webp	\N	\N	\N	\N	\N	\N
889	10	3377699720527872	\N	4	edit	1	1588974806739451904	1588974832094019586	\N	0	0	hand-3603ea295608.webp	\N	\N	\N	\N	\N	\N
917	11	6755399441055744	\N	249	edit	18	1588974806739451907	1588974849043202048	\N	0	0	chart-bc0addfec2dc.webp	\N	\N	\N	\N	\N	\N
916	11	5629499534213120	\N	249	edit	17	1588974806739451906	1588974849122893824	\N	0	0	chart-bc0addfec2dc.webp	\N	\N	\N	\N	\N	\N
915	11	4503599627370496	\N	249	edit	17	1588974806739451905	1588974849194196992	\N	0	0	chart-bc0addfec2dc.webp	\N	\N	\N	\N	\N	\N
914	11	3377699720527872	\N	249	edit	16	1588974806739451904	1588974849311637504	\N	0	0	chart-bc0addfec2dc.webp	\N	\N	\N	\N	\N	\N
918	11	7881299347898368	\N	249	edit	17	1588974806739451908	1588974849399717888	\N	0	0	chart-bc0addfec2dc.webp	\N	\N	\N	\N	\N	\N
919	11	9007199254740992	\N	249	edit	16	1588974806739451909	1588974849399717890	\N	0	0	chart-bc0addfec2dc.webp	\N	\N	\N	\N	\N	\N
906	\N	\N	\N	2	edit	1	2251799813685248	1588974845138305024	\N	0	0	\N	\N	\N	\N	2	\N	\N
901	\N	\N	\N	5	edit	1	2251799813685248	1588974844928589824	\N	0	0	scores-0dfa71c7e3c8.webp	\N	\N	\N	1	\N	\N
898	\N	\N	\N	2	edit	1	2251799813685248	1588974864205611008	\N	0	0	\N	\N	2	\N	\N	\N	\N
887	10	\N	\N	4	edit	1	1588974832073048064	1588974832114991104	\N	0	0	table-eb315bb8ae64.webp	\N	\N	\N	\N	\N	\N
908	11	\N	\N	249	edit	1	2251799813685248	1588974847461949440	\N	0	0	table-55a44d3b9c28.webp	\N	\N	\N	\N	\N	\N
1681	\N	\N	\N	0	post	0	\N	\N	1798934400000	0	0	\N	\N	\N	\N	\N	\N	1
\.
COPY moves FROM stdin;
1	0	{"start":{"players":2,"first":0}}
1	1	{"deal":"9a3744504560639ec670b7a17d492b273e077b0a96bef58ba7760779e544546e"}
2	0	{"start":{"players":4,"first":0}}
2	1	{"deal":"000efec87c5749ec1157912e0e171f60de9e5341348819a2de99f140c59a424c"}
3	0	{"start":{"players":3,"first":0}}
3	1	{"deal":"79b11434a5fdc770b93606144264009e561c82d0d0f2ad461884748de63ad49e"}
4	0	{"start":{"players":4,"first":0}}
4	1	{"deal":"95fa4ae164486390451fd3e2b5ea4dcd16b16667b9131a3c2bd9fc59e51a3a5e"}
5	0	{"start":{"players":4,"first":0}}
5	1	{"deal":"052a62ee65511a5d129d4ed6c9cd2b3f09ca9211099d30d99f96b8d55964f296"}
6	0	{"start":{"players":2,"first":0}}
6	1	{"deal":"deec591c6605b162c475afaa6e366d69060b7bb40d0294fd31d2ba98964f430c"}
1	2	{"move":[0,"draw"]}
1	3	{"move":[0,{"meld":[{"rank":"A","to":"meld","cards":["AC","AH","AS"]}]}]}
1	4	{"move":[0,{"discard":"8D"}]}
1	5	{"move":[1,"draw"]}
1	6	{"move":[1,{"meld":[{"rank":"Q","to":"meld","cards":["QC","QS","JK"]}]}]}
1	7	{"move":[1,{"discard":"3D"}]}
1	8	{"move":[0,"draw"]}
1	9	{"move":[0,{"meld":[{"rank":"7","to":"meld","cards":["7D","7S","7S"]}]}]}
1	10	{"move":[0,{"discard":"KC"}]}
1	11	{"move":[1,"draw"]}
1	12	{"move":[1,{"discard":"3H"}]}
1	13	{"move":[0,"draw"]}
1	14	{"move":[0,{"meld":[{"rank":"7","to":"meld","cards":["7C"]}]}]}
1	15	{"move":[0,{"discard":"QS"}]}
1	16	{"move":[1,"draw"]}
1	17	{"move":[1,{"meld":[{"rank":"A","to":"meld","cards":["AD","AD","AS"]}]}]}
1	18	{"move":[1,{"discard":"3C"}]}
1	19	{"move":[0,"draw"]}
1	20	{"move":[0,{"discard":"9S"}]}
1	21	{"move":[1,"draw"]}
1	22	{"move":[1,{"discard":"8S"}]}
1	23	{"move":[0,"draw"]}
1	24	{"move":[0,{"discard":"KC"}]}
1	25	{"move":[1,"draw"]}
1	26	{"move":[1,{"meld":[{"rank":"Q","to":"meld","cards":["QD"]}]}]}
1	27	{"move":[1,{"discard":"7H"}]}
1	28	{"move":[0,"draw"]}
1	29	{"move":[0,{"meld":[{"rank":"J","to":"meld","cards":["JC","JS","JK"]},{"rank":"10","to":"meld","cards":["10C","10H","JK"]},{"rank":"5","to":"meld","cards":["5H","5S","2D"]},{"rank":"A","to":"meld","cards":["2S"]}]}]}
1	30	{"move":[0,{"discard":"4S"}]}
1	31	{"move":[1,"draw"]}
1	32	{"move":[1,{"meld":[{"rank":"Q","to":"meld","cards":["QC"]}]}]}
1	33	{"move":[1,{"discard":"10S"}]}
1	34	{"move":[0,"draw"]}
1	35	{"move":[0,{"meld":[{"rank":"5","to":"meld","cards":["5D"]},{"rank":"7","to":"meld","cards":["7H"]},{"rank":"10","to":"meld","cards":["10D"]},{"rank":"A","to":"meld","cards":["AC","AH","2C"]}]}]}
1	36	{"move":[0,{"discard":"3S"}]}
1	37	{"move":[1,"draw"]}
1	38	{"move":[1,{"meld":[{"rank":"9","to":"meld","cards":["9H","9S","9S"]}]}]}
1	39	{"move":[1,{"discard":"JC"}]}
1	40	{"move":[0,"draw"]}
1	41	{"move":[0,{"meld":[{"rank":"J","to":"meld","cards":["JH"]}]}]}
1	42	{"move":[0,{"discard":"9C"}]}
1	43	{"move":[1,"draw"]}
1	44	{"move":[1,{"discard":"3S"}]}
1	45	{"move":[0,"draw"]}
1	46	{"move":[0,{"discard":"8C"}]}
1	47	{"move":[1,"draw"]}
1	48	{"move":[1,{"meld":[{"rank":"A","to":"meld","cards":["AD"]}]}]}
1	49	{"move":[1,{"discard":"KH"}]}
1	50	{"move":[0,"draw"]}
1	51	{"move":[0,{"discard":"3D"}]}
1	52	{"move":[1,"draw"]}
1	53	{"move":[1,{"meld":[{"rank":"9","to":"meld","cards":["9C"]}]}]}
1	54	{"move":[1,{"discard":"KD"}]}
1	55	{"move":[0,"draw"]}
1	56	{"move":[0,{"discard":"9D"}]}
1	57	{"move":[1,"draw"]}
1	58	{"move":[1,{"meld":[{"rank":"6","to":"meld","cards":["6C","6H","6S","2C"]},{"rank":"Q","to":"meld","cards":["QC","2H"]},{"rank":"5","to":"meld","cards":["5D","5H","JK"]}]}]}
1	59	{"move":[1,{"discard":"4D"}]}
1	60	{"move":[0,{"take":[{"rank":"4","to":"meld","cards":["4C","4D"]}]}]}
1	61	{"move":[0,{"discard":"9H"}]}
1	62	{"move":[1,"draw"]}
1	63	{"move":[1,{"meld":[{"rank":"5","to":"meld","cards":["5S"]},{"rank":"9","to":"meld","cards":["9C"]}]}]}
1	64	{"move":[1,{"discard":"10C"}]}
1	65	{"move":[0,"draw"]}
1	66	{"move":[0,{"meld":[{"rank":"10","to":"meld","cards":["10S","2H","2S"]},{"rank":"J","to":"meld","cards":["JH"]}]}]}
1	67	{"move":[0,{"discard":"6D"}]}
1	68	{"move":[1,"draw"]}
1	69	{"move":[1,{"meld":[{"rank":"4","to":"meld","cards":["4C","4C","4S"]}]}]}
1	70	{"move":[1,{"discard":"JS"}]}
1	71	{"move":[0,"draw"]}
1	72	{"move":[0,{"discard":"6H"}]}
1	73	{"move":[1,"draw"]}
1	74	{"move":[1,{"meld":[{"rank":"A","to":"meld","cards":["AH"]}]}]}
1	75	{"move":[1,{"discard":"JD"}]}
1	76	{"move":[0,"draw"]}
1	77	{"move":[0,{"discard":"3H"}]}
1	78	{"move":[1,"draw"]}
1	79	{"move":[1,{"meld":[{"rank":"8","to":"meld","cards":["8C","8H","8H"]},{"rank":"K","to":"meld","cards":["KC","KH","KS"]}]}]}
1	80	{"move":[1,{"discard":"10H"}]}
1	81	{"move":[0,"draw"]}
1	82	{"move":[0,{"meld":[{"rank":"Q","to":"meld","cards":["QD","QH","QH"]}]}]}
1	83	{"move":[0,{"discard":"8C"}]}
1	84	{"move":[1,"draw"]}
1	85	{"move":[1,{"meld":[{"rank":"6","to":"meld","cards":["6S"]}]}]}
1	86	{"move":[1,{"discard":"JC"}]}
1	87	{"move":[0,"draw"]}
1	88	{"move":[0,{"meld":[{"rank":"5","to":"meld","cards":["5C","5H","2H"]}]}]}
1	89	{"move":[0,{"discard":"KH"}]}
1	90	{"move":[1,"draw"]}
1	91	{"move":[1,{"meld":[{"rank":"8","to":"meld","cards":["8D"]}]}]}
1	92	{"move":[1,{"discard":"QH"}]}
1	93	{"move":[0,"draw"]}
1	94	{"move":[0,{"discard":"KD"}]}
1	95	{"move":[1,"draw"]}
1	96	{"move":[1,{"meld":[{"rank":"8","to":"meld","cards":["8S"]}]}]}
1	97	{"move":[1,{"discard":"JS"}]}
1	98	{"move":[0,"draw"]}
1	99	{"move":[0,{"meld":[{"rank":"4","to":"meld","cards":["4D"]},{"rank":"7","to":"meld","cards":["7S"]}]}]}
1	100	{"move":[0,{"discard":"KS"}]}
1	101	{"move":[1,"draw"]}
1	102	{"move":[1,{"meld":[{"rank":"6","to":"meld","cards":["6C","6D"]}]}]}
1	103	{"move":[1,{"discard":"7C"}]}
1	104	{"move":[0,"draw"]}
1	105	{"move":[0,{"meld":[{"rank":"Q","to":"meld","cards":["QS"]}]}]}
1	106	{"move":[0,{"discard":"6H"}]}
1	107	{"move":[1,"draw"]}
1	108	{"move":[1,{"meld":[{"rank":"5","to":"meld","cards":["5C"]}]}]}
1	109	{"move":[1,{"discard":"7D"}]}
1	110	{"move":[0,"draw"]}
1	111	{"move":[0,{"meld":[{"rank":"4","to":"meld","cards":["4S"]}]}]}
1	112	{"move":[0,{"discard":"10D"}]}
1	113	{"move":[1,"draw"]}
1	114	{"move":[1,{"meld":[{"rank":"9","to":"meld","cards":["9H"]}]}]}
1	115	{"move":[1,{"discard":"3C"}]}
1	116	{"move":[0,"draw"]}
1	117	{"move":[0,{"meld":[{"rank":"4","to":"meld","cards":["JK"]},{"rank":"7","to":"meld","cards":["7D"]}]}]}
1	118	{"move":[0,{"discard":"6D"}]}
2	2	{"move":[0,"draw"]}
2	3	{"move":[0,{"meld":[{"rank":"A","to":"meld","cards":["AH","AH","AS","AS"]},{"rank":"Q","to":"meld","cards":["QD","QH","QH","QS","QS"]}]}]}
2	4	{"move":[0,{"discard":"3S"}]}
2	5	{"move":[1,"draw"]}
2	6	{"move":[1,{"meld":[{"rank":"J","to":"meld","cards":["JC","JH","JK"]}]}]}
2	7	{"move":[1,{"discard":"3H"}]}
2	8	{"move":[2,"draw"]}
2	9	{"move":[2,{"meld":[{"rank":"Q","to":"meld","cards":["QH","QS"]},{"rank":"A","to":"meld","cards":["AD"]}]}]}
2	10	{"move":[2,{"discard":"3D"}]}
2	11	{"move":[3,"draw"]}
2	12	{"move":[3,{"meld":[{"rank":"A","to":"meld","cards":["AC","AC","AC","AH"]}]}]}
2	13	{"move":[3,{"discard":"3C"}]}
2	14	{"move":[0,"draw"]}
2	15	{"move":[0,{"discard":"8H"}]}
2	16	{"move":[1,"draw"]}
2	17	{"move":[1,{"meld":[{"rank":"A","to":"meld","cards":["AD"]}]}]}
2	18	{"move":[1,{"discard":"8C"}]}
2	19	{"move":[2,{"take":[{"rank":"8","to":"meld","cards":["8H","8S"]}]}]}
2	20	{"move":[2,{"discard":"JD"}]}
2	21	{"move":[3,"draw"]}
2	22	{"move":[3,{"discard":"QC"}]}
2	23	{"move":[0,"draw"]}
2	24	{"move":[0,{"discard":"9C"}]}
2	25	{"move":[1,"draw"]}
2	26	{"move":[1,{"meld":[{"rank":"J","to":"meld","cards":["JD"]}]}]}
2	27	{"move":[1,{"discard":"9H"}]}
2	28	{"move":[2,{"take":[{"rank":"9","to":"meld","cards":["9D","9S"]}]}]}
2	29	{"move":[2,{"meld":[{"rank":"K","to":"meld","cards":["KC","KD","2S"]}]}]}
2	30	{"move":[2,{"discard":"6C"}]}
2	31	{"move":[3,{"take":[{"rank":"6","to":"meld","cards":["6D","6S"]}]}]}
2	32	{"move":[3,{"discard":"10S"}]}
2	33	{"move":[0,{"take":[{"rank":"10","to":"meld","cards":["10C","10D"]}]}]}
2	34	{"move":[0,{"meld":[{"rank":"K","to":"meld","cards":["KC"]}]}]}
2	35	{"move":[0,{"discard":"7C"}]}
2	36	{"move":[1,"draw"]}
2	37	{"move":[1,{"meld":[{"rank":"K","to":"meld","cards":["KC","KH","KS"]}]}]}
2	38	{"move":[1,{"discard":"10S"}]}
2	39	{"move":[2,"draw"]}
2	40	{"move":[2,{"meld":[{"rank":"8","to":"meld","cards":["8D"]},{"rank":"9","to":"meld","cards":["9S"]},{"rank":"10","to":"meld","cards":["10D"]},{"rank":"J","to":"meld","cards":["JC","JD","JH"]}]}]}
2	41	{"move":[2,{"discard":"3H"}]}
2	42	{"move":[3,"draw"]}
2	43	{"move":[3,{"discard":"8D"}]}
2	44	{"move":[0,"draw"]}
2	45	{"move":[0,{"meld":[{"rank":"J","to":"meld","cards":["JS"]}]}]}
2	46	{"move":[0,{"discard":"7D"}]}
2	47	{"move":[1,"draw"]}
2	48	{"move":[1,{"meld":[{"rank":"6","to":"meld","cards":["6C"]},{"rank":"A","to":"meld","cards":["AC"]}]}]}
2	49	{"move":[1,{"discard":"4S"}]}
2	50	{"move":[2,"draw"]}
2	51	{"move":[2,{"meld":[{"rank":"9","to":"meld","cards":["9C"]},{"rank":"8","to":"meld","cards":["2D","2H","2S"]}]}]}
2	52	{"move":[2,{"discard":"3C"}]}
2	53	{"move":[3,"draw"]}
2	54	{"move":[3,{"meld":[{"rank":"K","to":"meld","cards":["KD"]}]}]}
2	55	{"move":[3,{"discard":"8D"}]}
2	56	{"move":[0,"draw"]}
2	57	{"move":[0,{"discard":"6D"}]}
2	58	{"move":[1,"draw"]}
2	59	{"move":[1,{"discard":"9H"}]}
2	60	{"move":[2,"draw"]}
2	61	{"move":[2,{"discard":"6H"}]}
2	62	{"move":[3,"draw"]}
2	63	{"move":[3,{"meld":[{"rank":"5","to":"meld","cards":["5D","5D","5H","2D"]},{"rank":"4","to":"meld","cards":["4H","4S","JK"]},{"rank":"J","to":"meld","cards":["2D"]}]}]}
2	64	{"move":[3,{"discard":"7D"}]}
2	65	{"move":[0,"draw"]}
2	66	{"move":[0,{"meld":[{"rank":"Q","to":"book","cards":["QD"]},{"rank":"7","to":"meld","cards":["7C","7D","2H"]}]}]}
2	67	{"move":[0,{"meld":[{"rank":"7","to":"meld","cards":["7H"]},{"rank":"9","to":"meld","cards":["9H"]},{"rank":"10","to":"meld","cards":["10H"]},{"rank":"K","to":"meld","cards":["KH","2C","JK"]}]}]}
2	68	{"move":[0,{"discard":"3D"}]}
2	69	{"move":[1,"draw"]}
2	70	{"move":[1,{"meld":[{"rank":"4","to":"meld","cards":["4D","2D"]},{"rank":"5","to":"meld","cards":["5C","5H","JK"]},{"rank":"J","to":"meld","cards":["JS","JK"]},{"rank":"A","to":"meld","cards":["2H"]}]}]}
2	71	{"move":[1,{"discard":"7D"}]}
2	72	{"move":[2,"draw"]}
2	73	{"move":[2,{"meld":[{"rank":"9","to":"meld","cards":["9S"]}]}]}
2	74	{"move":[2,{"discard":"KH"}]}
2	75	{"move":[3,"draw"]}
2	76	{"move":[3,{"meld":[{"rank":"4","to":"meld","cards":["4C","JK"]},{"rank":"6","to":"meld","cards":["6D","6H"]}]}]}
2	77	{"move":[3,{"discard":"3C"}]}
2	78	{"move":[0,"draw"]}
2	79	{"move":[0,{"discard":"3H"}]}
2	80	{"move":[1,"draw"]}
2	81	{"move":[1,{"meld":[{"rank":"5","to":"meld","cards":["5D","5H","5S"]},{"rank":"6","to":"meld","cards":["6H"]},{"rank":"7","to":"meld","cards":["7H","7S","7S"]}]}]}
2	82	{"move":[1,{"discard":"10H"}]}
2	83	{"move":[2,"draw"]}
2	84	{"move":[2,{"meld":[{"rank":"4","to":"meld","cards":["4C","4D","4H"]}]}]}
2	85	{"move":[2,{"discard":"6C"}]}
2	86	{"move":[3,"draw"]}
2	87	{"move":[3,{"meld":[{"rank":"5","to":"meld","cards":["5C","5S"]},{"rank":"7","to":"meld","cards":["7C"]}]}]}
2	88	{"move":[3,{"discard":"10S"}]}
2	89	{"move":[0,"draw"]}
2	90	{"move":[0,{"meld":[{"rank":"J","to":"meld","cards":["JH"]}]}]}
2	91	{"move":[0,{"discard":"3S"}]}
2	92	{"move":[1,"draw"]}
2	93	{"move":[1,{"discard":"QC"}]}
2	94	{"move":[2,"draw"]}
2	95	{"move":[2,{"meld":[{"rank":"4","to":"meld","cards":["4D"]}]}]}
2	96	{"move":[2,{"discard":"QC"}]}
2	97	{"move":[3,"draw"]}
2	98	{"move":[3,{"meld":[{"rank":"K","to":"meld","cards":["KH"]}]}]}
2	99	{"move":[3,{"discard":"3S"}]}
2	100	{"move":[0,"draw"]}
2	101	{"move":[0,{"meld":[{"rank":"10","to":"meld","cards":["2H","2S"]},{"rank":"Q","to":"book","cards":["QC"]},{"rank":"8","to":"book","cards":["8S"]}]}]}
2	102	{"move":[0,{"discard":"3S"}]}
2	103	{"move":[1,"draw"]}
2	104	{"move":[1,{"meld":[{"rank":"J","to":"book","cards":["JC","JS"]},{"rank":"6","to":"book","cards":["6S"]},{"rank":"9","to":"meld","cards":["9D","9H","2S"]}]}]}
2	105	{"move":[1,{"discard":"8C"}]}
2	106	{"move":[2,"draw"]}
2	107	{"move":[2,{"meld":[{"rank":"4","to":"meld","cards":["4S"]},{"rank":"8","to":"book","cards":["8H"]},{"rank":"9","to":"book","cards":["9C"]},{"rank":"K","to":"book","cards":["KS"]}]}]}
2	108	{"deal":"152f1ef08a712eb746b8d892eab8f4a272a22e6128f4d4431fdae55991273828"}
2	109	{"move":[1,"draw"]}
2	110	{"move":[1,{"meld":[{"rank":"A","to":"meld","cards":["AC","AS","2H"]},{"rank":"9","to":"meld","cards":["9D","9D","9H"]}]}]}
2	111	{"move":[1,{"discard":"8C"}]}
2	112	{"move":[2,"draw"]}
2	113	{"move":[2,{"meld":[{"rank":"A","to":"meld","cards":["AC","AH","JK"]}]}]}
2	114	{"move":[2,{"discard":"3D"}]}
2	115	{"move":[3,"draw"]}
2	116	{"move":[3,{"meld":[{"rank":"9","to":"meld","cards":["9C"]},{"rank":"Q","to":"meld","cards":["QC","QH","QS"]},{"rank":"A","to":"meld","cards":["AS"]}]}]}
2	117	{"move":[3,{"discard":"3S"}]}
2	118	{"move":[0,"draw"]}
2	119	{"move":[0,{"meld":[{"rank":"A","to":"meld","cards":["AC","AC","AH"]}]}]}
2	120	{"undo":0}
4	2	{"move":[0,"draw"]}
4	3	{"move":[0,{"meld":[{"rank":"Q","to":"meld","cards":["QC","QC","QD"]},{"rank":"J","to":"meld","cards":["JC","JD","2H"]}]}]}
4	4	{"move":[0,{"discard":"4C"}]}
4	5	{"move":[1,"draw"]}
4	6	{"move":[1,{"meld":[{"rank":"10","to":"meld","cards":["10C","10D","JK"]},{"rank":"2","to":"meld","cards":["2C","2D","2H","JK"]}]}]}
4	7	{"move":[1,{"discard":"JD"}]}
4	8	{"move":[2,"draw"]}
4	9	{"move":[2,{"meld":[{"rank":"Q","to":"meld","cards":["QD"]}]}]}
4	10	{"move":[2,{"discard":"10H"}]}
4	11	{"move":[3,"draw"]}
4	12	{"move":[3,{"meld":[{"rank":"10","to":"meld","cards":["10D"]},{"rank":"2","to":"meld","cards":["2H","JK"]}]}]}
4	13	{"move":[3,{"discard":"3S"}]}
4	14	{"move":[0,"draw"]}
4	15	{"move":[0,{"meld":[{"rank":"7","to":"meld","cards":["7C","7H","7H","7H"]}]}]}
4	16	{"move":[0,{"discard":"10C"}]}
4	17	{"move":[1,"draw"]}
4	18	{"move":[1,{"discard":"7D"}]}
4	19	{"move":[2,"draw"]}
4	20	{"move":[2,{"meld":[{"rank":"4","to":"meld","cards":["4C","4H","4S"]},{"rank":"7","to":"meld","cards":["7S"]}]}]}
4	21	{"move":[2,{"discard":"8D"}]}
4	22	{"move":[3,"draw"]}
4	23	{"move":[3,{"meld":[{"rank":"5","to":"meld","cards":["5C","5D","5H"]}]}]}
4	24	{"move":[3,{"discard":"7D"}]}
4	25	{"move":[0,"draw"]}
4	26	{"move":[0,{"meld":[{"rank":"5","to":"meld","cards":["5C","5D","5H"]}]}]}
4	27	{"move":[0,{"discard":"8D"}]}
4	28	{"move":[1,{"take":[{"rank":"8","to":"meld","cards":["8D","8S"]}]}]}
4	29	{"move":[1,{"meld":[{"rank":"5","to":"meld","cards":["5H"]},{"rank":"8","to":"meld","cards":["8D"]},{"rank":"10","to":"meld","cards":["10C","10H"]}]}]}
4	30	{"move":[1,{"discard":"3S"}]}
4	31	{"move":[2,"draw"]}
4	32	{"move":[2,{"meld":[{"rank":"5","to":"meld","cards":["5C","5H","5H"]},{"rank":"9","to":"meld","cards":["9C","9D","9S"]},{"rank":"K","to":"meld","cards":["KD","KS","JK"]},{"rank":"6","to":"meld","cards":["6D","6H","JK"]}]}]}
4	33	{"move":[2,{"meld":[{"rank":"2","to":"meld","cards":["2C","2D","2D"]},{"rank":"4","to":"meld","cards":["4D"]},{"rank":"7","to":"meld","cards":["7D"]},{"rank":"9","to":"meld","cards":["9H"]},{"rank":"J","to":"meld","cards":["JH"]},{"rank":"Q","to":"meld","cards":["QD","QS"]},{"rank":"K","to":"meld","cards":["KD"]}]}]}
4	34	{"move":[2,{"discard":"8S"}]}
4	35	{"move":[3,"draw"]}
4	36	{"move":[3,{"meld":[{"rank":"8","to":"meld","cards":["8H"]},{"rank":"J","to":"meld","cards":["JD","JD","JH"]}]}]}
4	37	{"move":[3,{"discard":"4C"}]}
4	38	{"move":[0,"draw"]}
4	39	{"move":[0,{"meld":[{"rank":"7","to":"meld","cards":["7H"]},{"rank":"9","to":"meld","cards":["9H"]},{"rank":"K","to":"meld","cards":["KD"]},{"rank":"2","to":"meld","cards":["JK"]}]}]}
4	40	{"move":[0,{"discard":"AC"}]}
4	41	{"move":[1,"draw"]}
4	42	{"move":[1,{"discard":"AC"}]}
4	43	{"move":[2,"draw"]}
4	44	{"move":[2,{"meld":[{"rank":"9","to":"meld","cards":["9C"]}]}]}
4	45	{"move":[2,{"discard":"10H"}]}
4	46	{"move":[3,"draw"]}
4	47	{"move":[3,{"discard":"3C"}]}
4	48	{"move":[0,"draw"]}
4	49	{"move":[0,{"meld":[{"rank":"5","to":"meld","cards":["5S"]},{"rank":"6","to":"meld","cards":["6H"]},{"rank":"9","to":"meld","cards":["9D"]},{"rank":"10","to":"meld","cards":["10D","10H","10S"]},{"rank":"J","to":"meld","cards":["JC"]},{"rank":"Q","to":"meld","cards":["QC"]},{"rank":"K","to":"meld","cards":["KC","KS"]}]}]}
4	50	{"move":[0,{"discard":"3C"}]}
4	51	{"move":[1,"draw"]}
4	52	{"move":[1,{"meld":[{"rank":"6","to":"meld","cards":["6D","6S","6S"]}]}]}
4	53	{"move":[1,{"discard":"KH"}]}
4	54	{"move":[2,"draw"]}
4	55	{"move":[2,{"meld":[{"rank":"6","to":"meld","cards":["6D"]},{"rank":"10","to":"meld","cards":["10S"]}]}]}
4	56	{"move":[2,{"discard":"8H"}]}
4	57	{"move":[3,"draw"]}
4	58	{"move":[3,{"meld":[{"rank":"6","to":"meld","cards":["6D","6H","6H"]},{"rank":"10","to":"meld","cards":["10D"]}]}]}
4	59	{"move":[3,{"discard":"3S"}]}
4	60	{"move":[0,"draw"]}
4	61	{"move":[0,{"meld":[{"rank":"2","to":"meld","cards":["2S"]},{"rank":"J","to":"meld","cards":["JS"]}]}]}
4	62	{"move":[0,{"discard":"9H"}]}
4	63	{"move":[1,{"take":[{"rank":"9","to":"meld","cards":["9S","9S"]}]}]}
4	64	{"move":[1,{"meld":[{"rank":"8","to":"meld","cards":["8H"]}]}]}
4	65	{"move":[1,{"discard":"3C"}]}
4	66	{"move":[2,"draw"]}
4	67	{"move":[2,{"meld":[{"rank":"10","to":"meld","cards":["10S"]}]}]}
4	68	{"move":[2,{"discard":"8C"}]}
4	69	{"move":[3,"draw"]}
4	70	{"move":[3,{"meld":[{"rank":"9","to":"meld","cards":["9H"]}]}]}
4	71	{"move":[3,{"discard":"3C"}]}
4	72	{"move":[0,"draw"]}
4	73	{"move":[0,{"meld":[{"rank":"6","to":"meld","cards":["6C"]}]}]}
4	74	{"move":[0,{"discard":"QH"}]}
4	75	{"move":[1,"draw"]}
4	76	{"move":[1,{"meld":[{"rank":"2","to":"meld","cards":["JK"]}]}]}
4	77	{"move":[1,{"discard":"3C"}]}
4	78	{"move":[2,"draw"]}
4	79	{"move":[2,{"discard":"5D"}]}
4	80	{"move":[3,"draw"]}
4	81	{"move":[3,{"meld":[{"rank":"J","to":"meld","cards":["JH"]}]}]}
4	82	{"move":[3,{"discard":"10C"}]}
4	83	{"move":[0,"draw"]}
4	84	{"move":[0,{"meld":[{"rank":"2","to":"meld","cards":["JK"]},{"rank":"4","to":"meld","cards":["4D"]}]}]}
4	85	{"move":[0,{"discard":"7C"}]}
4	86	{"move":[1,{"take":[{"rank":"7","to":"meld","cards":["7D","7D"]}]}]}
4	87	{"move":[1,{"meld":[{"rank":"5","to":"meld","cards":["5D"]},{"rank":"8","to":"meld","cards":["8C"]},{"rank":"10","to":"meld","cards":["10C","10H","10S"]}]}]}
4	88	{"move":[1,{"discard":"3C"}]}
6	2	"abandon"
8	0	{"start":{"players":2,"first":0}}
8	1	{"deal":"f64ee3b8a0b1ef5f434fcb8ea4f4802f7e07efd4584600b6c712bc124cd48b63"}
9	0	{"start":{"players":4,"first":2}}
9	1	{"deal":"94d9550a816db133a0c59174bfd1480a47b491a2bcace475db78e7cdfb472ec2"}
9	2	{"move":[2,"draw"]}
9	3	{"move":[2,{"meld":[{"rank":"9","to":"meld","cards":["9D","9D","JK"]}]}]}
9	4	{"move":[2,{"discard":"3D"}]}
9	5	{"move":[3,"draw"]}
9	6	{"move":[3,{"meld":[{"rank":"10","to":"meld","cards":["10C","10D","10D","10H"]},{"rank":"7","to":"meld","cards":["7C","7H","7S"]}]}]}
9	7	{"move":[3,{"discard":"6H"}]}
9	8	{"move":[0,"draw"]}
9	9	{"move":[0,{"discard":"3S"}]}
9	10	{"move":[1,"draw"]}
9	11	{"move":[1,{"meld":[{"rank":"A","to":"meld","cards":["AD","AS","AS"]}]}]}
9	12	{"move":[1,{"discard":"3H"}]}
9	13	{"move":[2,"draw"]}
9	14	{"move":[2,{"discard":"7S"}]}
9	15	{"move":[3,"draw"]}
9	16	{"move":[3,{"discard":"5S"}]}
9	17	{"move":[0,"draw"]}
9	18	{"move":[0,{"discard":"4H"}]}
9	19	{"move":[1,{"take":[{"rank":"4","to":"meld","cards":["4C","4S"]}]}]}
9	20	{"move":[1,{"discard":"8D"}]}
9	21	{"move":[2,{"take":[{"rank":"8","to":"meld","cards":["8C","8S"]}]}]}
9	22	{"move":[2,{"discard":"10H"}]}
9	23	{"move":[3,"draw"]}
9	24	{"move":[3,{"discard":"8D"}]}
9	25	{"move":[0,"draw"]}
9	26	{"move":[0,{"meld":[{"rank":"A","to":"meld","cards":["AC","AS","AS"]},{"rank":"K","to":"meld","cards":["KC","KH","KH"]}]}]}
9	27	{"move":[0,{"discard":"8C"}]}
9	28	{"move":[1,"draw"]}
9	29	{"move":[1,{"discard":"5S"}]}
9	30	{"move":[2,"draw"]}
9	31	{"move":[2,{"discard":"7C"}]}
9	32	{"move":[3,"draw"]}
9	33	{"move":[3,{"discard":"6H"}]}
9	34	{"move":[0,{"take":[{"rank":"6","to":"meld","cards":["6D","6H"]}]}]}
9	35	{"move":[0,{"discard":"9C"}]}
9	36	{"move":[1,"draw"]}
9	37	{"move":[1,{"meld":[{"rank":"A","to":"meld","cards":["AH"]}]}]}
9	38	{"move":[1,{"discard":"6S"}]}
9	39	{"move":[2,"draw"]}
9	40	{"move":[2,{"discard":"10S"}]}
9	41	{"move":[3,"draw"]}
9	42	{"move":[3,{"discard":"3S"}]}
9	43	{"move":[0,"draw"]}
9	44	{"move":[0,{"discard":"10H"}]}
9	45	{"move":[1,{"take":[{"rank":"10","to":"meld","cards":["10C","10C"]}]}]}
9	46	{"move":[1,{"discard":"JS"}]}
9	47	{"move":[2,{"take":[{"rank":"J","to":"meld","cards":["JC","JH"]}]}]}
9	48	{"move":[2,{"discard":"KS"}]}
9	49	{"move":[3,{"take":[{"rank":"K","to":"meld","cards":["KC","KC"]}]}]}
9	50	{"move":[3,{"meld":[{"rank":"A","to":"meld","cards":["AC","AD","2D"]},{"rank":"9","to":"meld","cards":["9C","9S","2H"]}]}]}
9	51	{"move":[3,{"discard":"5C"}]}
9	52	{"move":[0,"draw"]}
9	53	{"move":[0,{"meld":[{"rank":"6","to":"meld","cards":["6S"]},{"rank":"A","to":"meld","cards":["AH"]}]}]}
9	54	{"move":[0,{"discard":"JH"}]}
9	55	{"move":[1,"draw"]}
9	56	{"move":[1,{"meld":[{"rank":"Q","to":"meld","cards":["QD","QD","QH"]},{"rank":"5","to":"meld","cards":["5D","5S","JK"]}]}]}
9	57	{"move":[1,{"meld":[{"rank":"4","to":"meld","cards":["4C","4S"]},{"rank":"10","to":"meld","cards":["10S"]}]}]}
9	58	{"move":[1,{"discard":"3D"}]}
9	59	{"move":[2,"draw"]}
9	60	{"move":[2,{"discard":"QH"}]}
9	61	{"move":[3,"draw"]}
9	62	{"move":[3,{"meld":[{"rank":"7","to":"meld","cards":["7D"]},{"rank":"9","to":"meld","cards":["9S"]},{"rank":"10","to":"meld","cards":["10S"]},{"rank":"K","to":"meld","cards":["KD"]},{"rank":"A","to":"meld","cards":["AD"]}]}]}
9	63	{"move":[3,{"discard":"6D"}]}
9	64	{"move":[0,"draw"]}
9	65	{"move":[0,{"meld":[{"rank":"6","to":"meld","cards":["6H"]},{"rank":"A","to":"meld","cards":["AH"]}]}]}
9	66	{"move":[0,{"discard":"9H"}]}
9	67	{"move":[1,"draw"]}
9	68	{"move":[1,{"meld":[{"rank":"K","to":"meld","cards":["KC","KC","KH"]}]}]}
9	69	{"move":[1,{"discard":"3H"}]}
9	70	{"move":[2,"draw"]}
9	71	{"move":[2,{"meld":[{"rank":"J","to":"meld","cards":["JS"]}]}]}
9	72	{"move":[2,{"discard":"7H"}]}
9	73	{"move":[3,"draw"]}
9	74	{"move":[3,{"meld":[{"rank":"A","to":"meld","cards":["AC"]}]}]}
9	75	{"move":[3,{"discard":"3C"}]}
9	76	{"move":[0,"draw"]}
9	77	{"move":[0,{"discard":"3H"}]}
9	78	{"move":[1,"draw"]}
9	79	{"move":[1,{"meld":[{"rank":"K","to":"meld","cards":["KD"]}]}]}
9	80	{"move":[1,{"discard":"9D"}]}
9	81	{"move":[2,"draw"]}
9	82	{"move":[2,{"discard":"3S"}]}
9	83	{"move":[3,"draw"]}
9	84	{"move":[3,{"discard":"4H"}]}
9	85	{"move":[0,"draw"]}
9	86	{"move":[0,{"meld":[{"rank":"7","to":"meld","cards":["7C","7C","7D"]},{"rank":"Q","to":"meld","cards":["QC","QC","QH"]}]}]}
9	87	{"move":[0,{"discard":"8C"}]}
9	88	{"move":[1,"draw"]}
9	89	{"move":[1,{"meld":[{"rank":"Q","to":"meld","cards":["QC"]}]}]}
9	90	{"move":[1,{"discard":"9D"}]}
9	91	{"move":[2,"draw"]}
9	92	{"move":[2,{"discard":"6C"}]}
9	93	{"move":[3,"draw"]}
9	94	{"move":[3,{"meld":[{"rank":"9","to":"meld","cards":["9C"]}]}]}
9	95	{"move":[3,{"discard":"5C"}]}
9	96	{"move":[0,"draw"]}
9	97	{"move":[0,{"meld":[{"rank":"7","to":"meld","cards":["7H"]},{"rank":"Q","to":"meld","cards":["QC"]},{"rank":"K","to":"meld","cards":["KS"]},{"rank":"A","to":"meld","cards":["AS"]}]}]}
9	98	{"move":[0,{"discard":"3D"}]}
9	99	{"move":[1,"draw"]}
9	100	{"move":[1,{"meld":[{"rank":"4","to":"meld","cards":["4D"]},{"rank":"5","to":"meld","cards":["5H"]}]}]}
9	101	{"move":[1,{"discard":"6S"}]}
9	102	{"move":[2,"draw"]}
9	103	{"move":[2,{"discard":"6C"}]}
9	104	{"move":[3,"draw"]}
9	105	{"move":[3,{"discard":"5C"}]}
9	106	{"move":[0,{"take":[{"rank":"5","to":"meld","cards":["5D","5D"]}]}]}
9	107	{"move":[0,{"discard":"JD"}]}
11	55	{"move":[0,"draw"]}
9	108	{"move":[1,{"take":[{"rank":"J","to":"meld","cards":["JC","JC"]}]}]}
9	109	{"move":[1,{"discard":"8H"}]}
9	110	{"move":[2,"draw"]}
9	111	{"move":[2,{"meld":[{"rank":"9","to":"meld","cards":["9H"]},{"rank":"J","to":"meld","cards":["JS"]}]}]}
9	112	{"move":[2,{"discard":"10H"}]}
9	113	{"move":[3,"draw"]}
9	114	{"move":[3,{"meld":[{"rank":"K","to":"meld","cards":["KS"]}]}]}
9	115	{"move":[3,{"discard":"4D"}]}
9	116	{"move":[0,"draw"]}
9	117	{"move":[0,{"meld":[{"rank":"K","to":"meld","cards":["KH"]},{"rank":"A","to":"meld","cards":["AD"]}]}]}
9	118	{"move":[0,{"discard":"8S"}]}
9	119	{"move":[1,"draw"]}
9	120	{"move":[1,{"meld":[{"rank":"10","to":"meld","cards":["10H"]}]}]}
9	121	{"move":[1,{"discard":"9H"}]}
9	122	{"move":[2,"draw"]}
9	123	{"move":[2,{"discard":"AH"}]}
9	124	{"move":[3,"draw"]}
9	125	{"move":[3,{"discard":"4H"}]}
9	126	{"move":[0,"draw"]}
9	127	{"move":[0,{"meld":[{"rank":"6","to":"meld","cards":["2H","JK"]},{"rank":"10","to":"meld","cards":["10C","10S","2H"]}]}]}
9	128	{"move":[0,{"discard":"3S"}]}
10	0	{"start":{"players":4,"first":0}}
10	1	{"deal":"3227dbe361731d7822065b4ad91510d85f51caf2219eb83940a8babb2d47ef52"}
10	2	{"move":[0,"draw"]}
10	3	{"move":[0,{"discard":"3D"}]}
10	4	{"move":[1,"draw"]}
11	0	{"start":{"players":6,"first":0}}
11	1	{"deal":"ec41f78d05ee77c2d97df24f3bfa9f8282264757c154789d7e714576478972af"}
11	2	{"move":[0,"draw"]}
11	3	{"move":[0,{"meld":[{"rank":"A","to":"meld","cards":["AC","AH","JK"]},{"rank":"5","to":"meld","cards":["5C","5S","5S"]},{"rank":"2","to":"meld","cards":["2D","2H","JK"]}]}]}
11	4	{"move":[0,{"discard":"3S"}]}
11	5	{"move":[1,"draw"]}
11	6	{"move":[1,{"meld":[{"rank":"8","to":"meld","cards":["8H","8S","2H"]},{"rank":"7","to":"meld","cards":["7C","7S","7S"]}]}]}
11	7	{"move":[1,{"discard":"3C"}]}
11	8	{"move":[2,"draw"]}
11	9	{"move":[2,{"meld":[{"rank":"9","to":"meld","cards":["9C","9D","9S"]},{"rank":"A","to":"meld","cards":["AC","AS"]},{"rank":"2","to":"meld","cards":["2C","2D","2S"]}]}]}
11	10	{"move":[2,{"discard":"10S"}]}
11	11	{"move":[3,"draw"]}
11	12	{"move":[3,{"meld":[{"rank":"7","to":"meld","cards":["7C"]},{"rank":"8","to":"meld","cards":["8H"]},{"rank":"Q","to":"meld","cards":["QC","QD","QS"]}]}]}
11	13	{"move":[3,{"discard":"AD"}]}
11	14	{"move":[4,{"take":[{"rank":"A","to":"meld","cards":[]}]}]}
11	15	{"move":[4,{"meld":[{"rank":"9","to":"meld","cards":["9H"]},{"rank":"J","to":"meld","cards":["JD","JD","JS"]},{"rank":"A","to":"meld","cards":["AS"]},{"rank":"2","to":"meld","cards":["JK"]}]}]}
11	16	{"move":[4,{"meld":[{"rank":"8","to":"meld","cards":["8C","8C","8C","8D"]},{"rank":"9","to":"meld","cards":["9S"]},{"rank":"J","to":"meld","cards":["JH"]},{"rank":"K","to":"meld","cards":["KC","KD","KS","KS"]},{"rank":"Q","to":"meld","cards":["QC","QH","2S"]}]}]}
11	17	{"move":[4,{"discard":"3C"}]}
11	18	{"move":[5,"draw"]}
11	19	{"move":[5,{"meld":[{"rank":"7","to":"meld","cards":["7S"]},{"rank":"Q","to":"meld","cards":["QC"]}]}]}
11	20	{"move":[5,{"discard":"3C"}]}
11	21	{"move":[0,"draw"]}
11	22	{"move":[0,{"meld":[{"rank":"8","to":"meld","cards":["8C"]},{"rank":"9","to":"meld","cards":["9D"]},{"rank":"K","to":"meld","cards":["KH"]}]}]}
11	23	{"move":[0,{"discard":"10D"}]}
11	24	{"move":[1,"draw"]}
11	25	{"move":[1,{"discard":"3C"}]}
11	26	{"move":[2,"draw"]}
11	27	{"move":[2,{"meld":[{"rank":"8","to":"meld","cards":["8D"]},{"rank":"J","to":"meld","cards":["JH","JS"]},{"rank":"K","to":"meld","cards":["KD","KH"]}]}]}
11	28	{"move":[2,{"meld":[{"rank":"5","to":"meld","cards":["5H"]},{"rank":"8","to":"meld","cards":["8S"]},{"rank":"J","to":"meld","cards":["JD"]},{"rank":"Q","to":"meld","cards":["QC","QD"]},{"rank":"4","to":"meld","cards":["4C","4S","JK"]}]}]}
11	29	{"move":[2,{"discard":"3S"}]}
11	30	{"move":[3,"draw"]}
11	31	{"move":[3,{"meld":[{"rank":"7","to":"meld","cards":["7D"]}]}]}
11	32	{"move":[3,{"discard":"JH"}]}
11	33	{"move":[4,"draw"]}
11	34	{"move":[4,{"meld":[{"rank":"4","to":"meld","cards":["4D","4H"]}]}]}
11	35	{"move":[4,{"discard":"3S"}]}
11	36	{"move":[5,"draw"]}
11	37	{"move":[5,{"meld":[{"rank":"9","to":"meld","cards":["9D","9H","9H"]},{"rank":"J","to":"meld","cards":["JC","JD","JH"]}]}]}
11	38	{"move":[5,{"discard":"3C"}]}
11	39	{"move":[0,"draw"]}
11	40	{"move":[0,{"meld":[{"rank":"4","to":"meld","cards":["4S","JK"]}]}]}
11	41	{"move":[0,{"meld":[{"rank":"5","to":"meld","cards":["5D","5S"]}]}]}
11	42	{"move":[0,{"discard":"KC"}]}
11	43	{"move":[1,"draw"]}
11	44	{"move":[1,{"meld":[{"rank":"J","to":"meld","cards":["JC","JS"]}]}]}
11	45	{"move":[1,{"discard":"5H"}]}
11	46	{"move":[2,{"take":[{"rank":"5","to":"meld","cards":[]}]}]}
11	47	{"move":[2,{"discard":"3C"}]}
11	48	{"move":[3,"draw"]}
11	49	{"move":[3,{"meld":[{"rank":"9","to":"meld","cards":["9C","9S"]},{"rank":"Q","to":"meld","cards":["QS"]}]}]}
11	50	{"move":[3,{"discard":"KS"}]}
11	51	{"move":[4,"draw"]}
11	52	{"move":[4,{"discard":"8D"}]}
11	53	{"move":[5,{"take":[{"rank":"8","to":"meld","cards":[]}]}]}
11	54	{"move":[5,{"discard":"3C"}]}
11	56	{"move":[0,{"meld":[{"rank":"A","to":"meld","cards":["AC","AD","AS"]}]}]}
11	57	{"move":[0,{"discard":"8S"}]}
11	58	{"move":[1,"draw"]}
11	59	{"move":[1,{"meld":[{"rank":"10","to":"meld","cards":["10C","10D","10H"]},{"rank":"8","to":"meld","cards":["2D","JK"]}]}]}
11	60	{"move":[1,{"meld":[{"rank":"9","to":"meld","cards":["9C"]},{"rank":"10","to":"meld","cards":["10H","10H"]},{"rank":"J","to":"meld","cards":["JS"]},{"rank":"Q","to":"meld","cards":["QD"]},{"rank":"K","to":"meld","cards":["KC","KH","KS"]}]}]}
11	61	{"move":[1,{"discard":"5D"}]}
11	62	{"move":[2,"draw"]}
11	63	{"move":[2,{"meld":[{"rank":"A","to":"meld","cards":["AD"]},{"rank":"10","to":"meld","cards":["10C","10D","JK"]}]}]}
11	64	{"move":[2,{"discard":"3C"}]}
11	65	{"move":[3,"draw"]}
11	66	{"move":[3,{"meld":[{"rank":"10","to":"meld","cards":["10D","10S"]},{"rank":"K","to":"meld","cards":["KD"]}]}]}
11	67	{"move":[3,{"meld":[{"rank":"4","to":"meld","cards":["4C","4C","4H"]},{"rank":"6","to":"meld","cards":["6D","6D","6H","6H"]},{"rank":"7","to":"meld","cards":["7H"]},{"rank":"K","to":"meld","cards":["KC"]}]}]}
11	68	{"move":[3,{"discard":"3S"}]}
11	69	{"move":[4,"draw"]}
11	70	{"move":[4,{"meld":[{"rank":"7","to":"meld","cards":["7C","7D","7H"]},{"rank":"10","to":"meld","cards":["10D","10S"]},{"rank":"A","to":"meld","cards":["AH","AS"]}]}]}
11	71	{"move":[4,{"discard":"8H"}]}
11	72	{"move":[5,"draw"]}
11	73	{"move":[5,{"meld":[{"rank":"4","to":"meld","cards":["4H","4S"]},{"rank":"6","to":"meld","cards":["6C","6H"]},{"rank":"9","to":"meld","cards":["9S"]},{"rank":"K","to":"meld","cards":["KD","KS"]}]}]}
11	74	{"move":[5,{"meld":[{"rank":"4","to":"meld","cards":["4C","4D"]},{"rank":"5","to":"meld","cards":["5C","5D","5D","5H"]},{"rank":"6","to":"meld","cards":["6S"]},{"rank":"Q","to":"meld","cards":["QD"]}]}]}
11	75	{"move":[5,{"discard":"KH"}]}
11	76	{"move":[0,"draw"]}
11	77	{"move":[0,{"meld":[{"rank":"7","to":"meld","cards":["7D","7S"]},{"rank":"10","to":"meld","cards":["10C","10S"]},{"rank":"Q","to":"meld","cards":["QS","QS"]}]}]}
11	78	{"move":[0,{"discard":"4D"}]}
11	79	{"move":[1,{"take":[{"rank":"4","to":"meld","cards":["4H","4S"]}]}]}
11	80	{"move":[1,{"meld":[{"rank":"5","to":"meld","cards":["5D"]}]}]}
11	81	{"move":[1,{"discard":"3C"}]}
11	82	{"move":[2,"draw"]}
11	83	{"move":[2,{"meld":[{"rank":"7","to":"meld","cards":["7H","7H"]}]}]}
11	84	{"move":[2,{"discard":"3C"}]}
11	85	{"move":[3,"draw"]}
11	86	{"move":[3,{"meld":[{"rank":"5","to":"meld","cards":["5C","5S"]},{"rank":"8","to":"meld","cards":["8D","8S","2C"]},{"rank":"J","to":"meld","cards":["2C"]}]}]}
11	87	{"move":[3,{"discard":"10C"}]}
11	88	{"move":[4,"draw"]}
11	89	{"move":[4,{"meld":[{"rank":"6","to":"meld","cards":["6C","6D","6D"]}]}]}
11	90	{"move":[4,{"discard":"QH"}]}
11	91	{"deal":"e975e9631036c05d62fcfd9104343e127ab6674755e423dccb6f12a9031b3d56"}
11	92	{"move":[1,"draw"]}
11	93	{"move":[1,{"discard":"3S"}]}
11	94	{"move":[2,"draw"]}
11	95	{"move":[2,{"discard":"3S"}]}
11	96	{"move":[3,"draw"]}
11	97	{"move":[3,{"discard":"3S"}]}
11	98	{"move":[4,"draw"]}
11	99	{"move":[4,{"discard":"3C"}]}
11	100	{"move":[5,"draw"]}
11	101	{"move":[5,{"discard":"JS"}]}
11	102	{"move":[0,"draw"]}
11	103	{"move":[0,{"discard":"JD"}]}
11	104	{"move":[1,"draw"]}
11	105	{"move":[1,{"meld":[{"rank":"K","to":"meld","cards":["KC","KC","KS"]},{"rank":"8","to":"meld","cards":["8C","8D","8H"]},{"rank":"2","to":"meld","cards":["2H","2H","JK"]}]}]}
11	106	{"move":[1,{"discard":"3S"}]}
11	107	{"move":[2,"draw"]}
11	108	{"move":[2,{"discard":"JS"}]}
11	109	{"move":[3,"draw"]}
11	110	{"move":[3,{"meld":[{"rank":"8","to":"meld","cards":["8D","8H","8S","8S"]},{"rank":"K","to":"meld","cards":["KC","KD"]},{"rank":"2","to":"meld","cards":["JK"]}]}]}
11	111	{"move":[3,{"meld":[{"rank":"J","to":"meld","cards":["JC","JH","JH"]},{"rank":"K","to":"meld","cards":["KD","KH"]},{"rank":"A","to":"meld","cards":["AC","AD","AH","AH"]}]}]}
11	112	{"move":[3,{"discard":"9C"}]}
11	113	{"move":[4,"draw"]}
11	114	{"move":[4,{"discard":"AS"}]}
11	115	{"move":[5,"draw"]}
11	116	{"move":[5,{"meld":[{"rank":"4","to":"meld","cards":["4C","4D","4H"]},{"rank":"K","to":"meld","cards":["KC","KD","KS","KS"]},{"rank":"A","to":"meld","cards":["AC"]},{"rank":"2","to":"meld","cards":["2D","2S"]}]}]}
11	117	{"move":[5,{"discard":"8C"}]}
11	118	{"move":[0,"draw"]}
11	119	{"move":[0,{"meld":[{"rank":"10","to":"meld","cards":["10C","10D","10S"]},{"rank":"8","to":"meld","cards":["8H","8S","JK"]},{"rank":"6","to":"meld","cards":["6C","6S","2D"]},{"rank":"4","to":"meld","cards":["4C","4H","2S"]}]}]}
11	120	{"move":[0,{"discard":"AS"}]}
11	121	{"move":[1,{"take":[{"rank":"A","to":"meld","cards":[]}]}]}
11	122	{"move":[1,{"meld":[{"rank":"J","to":"meld","cards":["JD","JD","JS","JS"]},{"rank":"A","to":"meld","cards":["AS"]},{"rank":"2","to":"meld","cards":["2D"]}]}]}
11	123	{"move":[1,{"meld":[{"rank":"4","to":"meld","cards":["4C","4H","2C","2S"]},{"rank":"7","to":"meld","cards":["7D","7D","7H","7H"]},{"rank":"9","to":"meld","cards":["9C","9H","9S"]}]}]}
11	124	{"move":[1,{"discard":"3C"}]}
11	125	{"move":[2,"draw"]}
11	126	{"move":[2,{"meld":[{"rank":"8","to":"meld","cards":["8D"]},{"rank":"9","to":"meld","cards":["9C","9D","9D"]},{"rank":"10","to":"meld","cards":["10H"]},{"rank":"2","to":"meld","cards":["2C","2S","JK"]}]}]}
11	127	{"move":[2,{"discard":"KH"}]}
11	128	{"move":[3,"draw"]}
11	129	{"move":[3,{"meld":[{"rank":"7","to":"meld","cards":["7C","7S"]}]}]}
11	130	{"move":[3,{"discard":"AC"}]}
11	131	{"move":[4,"draw"]}
11	132	{"move":[4,{"meld":[{"rank":"4","to":"meld","cards":["4C","4D","4D","4S"]},{"rank":"6","to":"meld","cards":["6D","6S"]},{"rank":"10","to":"meld","cards":["10H"]},{"rank":"Q","to":"meld","cards":["QD","QD","QH","QS"]},{"rank":"2","to":"meld","cards":["2D"]}]}]}
11	133	{"move":[4,{"meld":[{"rank":"6","to":"meld","cards":["6S"]},{"rank":"7","to":"meld","cards":["7C","7S","7S"]},{"rank":"8","to":"meld","cards":["8C","8C"]},{"rank":"9","to":"meld","cards":["9S"]},{"rank":"10","to":"meld","cards":["10C","10H"]}]}]}
11	134	{"move":[4,{"discard":"3C"}]}
11	135	{"move":[5,"draw"]}
11	136	{"move":[5,{"meld":[{"rank":"9","to":"meld","cards":["9C","9D"]}]}]}
11	137	{"move":[5,{"discard":"8D"}]}
11	138	{"move":[0,{"take":[{"rank":"8","to":"meld","cards":[]}]}]}
11	139	{"move":[0,{"meld":[{"rank":"2","to":"meld","cards":["JK"]},{"rank":"6","to":"meld","cards":["6C"]},{"rank":"7","to":"meld","cards":["7C","7H","7S"]},{"rank":"9","to":"meld","cards":["9S"]}]}]}
11	140	{"move":[0,{"discard":"3C"}]}
11	141	{"move":[1,"draw"]}
11	142	{"move":[1,{"meld":[{"rank":"9","to":"meld","cards":["9S"]}]}]}
11	143	{"move":[1,{"discard":"3S"}]}
11	144	{"move":[2,"draw"]}
11	145	{"move":[2,{"meld":[{"rank":"7","to":"meld","cards":["7C"]},{"rank":"9","to":"meld","cards":["9D"]},{"rank":"Q","to":"meld","cards":["QC","QC"]}]}]}
11	146	{"move":[2,{"meld":[{"rank":"5","to":"meld","cards":["5C","5D","5H","5H","5S","5S"]},{"rank":"Q","to":"meld","cards":["QH"]}]}]}
11	147	{"move":[2,{"discard":"QS"}]}
11	148	{"move":[3,"draw"]}
11	149	{"move":[3,{"meld":[{"rank":"5","to":"meld","cards":["5D","5H","5H"]}]}]}
11	150	{"move":[3,{"discard":"4H"}]}
11	151	{"move":[4,"draw"]}
11	152	{"move":[4,{"meld":[{"rank":"5","to":"meld","cards":["5D"]}]}]}
11	153	{"move":[4,{"discard":"4S"}]}
11	154	{"move":[5,"draw"]}
11	155	{"move":[5,{"meld":[{"rank":"9","to":"meld","cards":["2C"]}]}]}
11	156	{"move":[5,{"meld":[{"rank":"5","to":"meld","cards":["5C"]},{"rank":"10","to":"meld","cards":["10C","10D","10S"]},{"rank":"K","to":"meld","cards":["KH"]},{"rank":"A","to":"meld","cards":["AD","AS","JK"]},{"rank":"J","to":"meld","cards":["JH","JS","JK"]}]}]}
11	157	{"move":[5,{"discard":"3C"}]}
11	158	{"move":[0,"draw"]}
11	159	{"move":[0,{"meld":[{"rank":"9","to":"meld","cards":["9H"]}]}]}
11	160	{"move":[0,{"discard":"3C"}]}
11	161	{"move":[1,"draw"]}
11	162	{"move":[1,{"meld":[{"rank":"6","to":"meld","cards":["6C","6D","6H"]},{"rank":"7","to":"meld","cards":["7H"]},{"rank":"10","to":"meld","cards":["10C"]},{"rank":"J","to":"meld","cards":["JC"]},{"rank":"A","to":"meld","cards":["AH"]}]}]}
11	163	{"move":[1,{"discard":"3S"}]}
11	164	{"move":[2,"draw"]}
11	165	{"move":[2,{"meld":[{"rank":"A","to":"meld","cards":["AC","AD","AS"]}]}]}
11	166	{"move":[2,{"discard":"10H"}]}
11	167	{"move":[3,"draw"]}
11	168	{"move":[3,{"meld":[{"rank":"6","to":"meld","cards":["6H","6H"]},{"rank":"10","to":"meld","cards":["10S","10S"]},{"rank":"K","to":"meld","cards":["KH"]},{"rank":"A","to":"meld","cards":["AD"]}]}]}
11	169	{"move":[3,{"discard":"9H"}]}
11	170	{"move":[4,"draw"]}
11	171	{"move":[4,{"discard":"6C"}]}
11	172	{"move":[5,{"take":[{"rank":"6","to":"meld","cards":[]}]}]}
11	173	{"move":[5,{"meld":[{"rank":"6","to":"meld","cards":["6H"]},{"rank":"10","to":"meld","cards":["10H"]},{"rank":"Q","to":"meld","cards":["QD","QS","2H"]}]}]}
11	174	{"move":[5,{"discard":"3C"}]}
11	175	{"move":[0,"draw"]}
11	176	{"move":[0,{"meld":[{"rank":"5","to":"meld","cards":["5C","5C","5D"]},{"rank":"A","to":"meld","cards":["AC","AH"]}]}]}
11	177	{"move":[0,{"discard":"4S"}]}
11	178	{"move":[1,"draw"]}
11	179	{"move":[1,{"meld":[{"rank":"J","to":"meld","cards":["JD"]},{"rank":"Q","to":"meld","cards":["QD","QH"]},{"rank":"K","to":"meld","cards":["2C"]}]}]}
11	180	{"move":[1,{"discard":"3S"}]}
11	181	{"move":[2,"draw"]}
11	182	{"move":[2,{"meld":[{"rank":"2","to":"meld","cards":["JK"]}]}]}
11	183	{"move":[2,{"discard":"3C"}]}
11	184	{"move":[3,"draw"]}
11	185	{"move":[3,{"meld":[{"rank":"J","to":"meld","cards":["JS","2H"]},{"rank":"Q","to":"meld","cards":["QH","QS"]}]}]}
11	186	{"deal":"317bf51d7616bfe2172992afa2cbe9b8d7d470810235048f92cdad81acbde06e"}
11	187	{"move":[2,"draw"]}
11	188	{"move":[2,{"discard":"6H"}]}
11	189	{"move":[3,"draw"]}
11	190	{"move":[3,{"meld":[{"rank":"J","to":"meld","cards":["JC","JS","JK"]},{"rank":"5","to":"meld","cards":["5S","5S","5S","2C","JK"]}]}]}
11	191	{"move":[3,{"discard":"3S"}]}
11	192	{"move":[4,"draw"]}
11	193	{"move":[4,{"meld":[{"rank":"A","to":"meld","cards":["AD","AS","JK"]},{"rank":"Q","to":"meld","cards":["QD","QS","2C"]},{"rank":"8","to":"meld","cards":["8C","8C","8D"]}]}]}
11	194	{"move":[4,{"discard":"3C"}]}
11	195	{"move":[5,"draw"]}
11	196	{"move":[5,{"meld":[{"rank":"5","to":"meld","cards":["5H","2D"]},{"rank":"J","to":"meld","cards":["JH","JS","JS"]}]}]}
11	197	{"move":[5,{"meld":[{"rank":"K","to":"meld","cards":["KC","KS","KS"]},{"rank":"A","to":"meld","cards":["AC","AC","AH","AS"]}]}]}
11	198	{"move":[5,{"discard":"3S"}]}
11	199	{"move":[0,"draw"]}
11	200	{"move":[0,{"meld":[{"rank":"8","to":"meld","cards":["8H","8H"]},{"rank":"Q","to":"meld","cards":["QC"]},{"rank":"A","to":"meld","cards":["AS"]},{"rank":"2","to":"meld","cards":["2D","2S","JK"]}]}]}
11	201	{"move":[0,{"discard":"4C"}]}
11	202	{"move":[1,"draw"]}
11	203	{"move":[1,{"meld":[{"rank":"J","to":"meld","cards":["JD"]},{"rank":"K","to":"meld","cards":["KD"]},{"rank":"A","to":"meld","cards":["AC","AD"]},{"rank":"2","to":"meld","cards":["2C","2S","JK"]}]}]}
11	204	{"move":[1,{"meld":[{"rank":"2","to":"meld","cards":["JK"]},{"rank":"4","to":"meld","cards":["4C","4D","4H","4S"]},{"rank":"7","to":"meld","cards":["7D","7D","7S"]},{"rank":"Q","to":"meld","cards":["QD","QH","QH","QS"]}]}]}
11	205	{"move":[1,{"discard":"3C"}]}
11	206	{"move":[2,"draw"]}
11	207	{"move":[2,{"meld":[{"rank":"8","to":"meld","cards":["8D"]},{"rank":"A","to":"meld","cards":["AD","AD"]},{"rank":"2","to":"meld","cards":["2D","JK"]}]}]}
11	208	{"move":[2,{"discard":"9D"}]}
11	209	{"move":[3,"draw"]}
11	210	{"move":[3,{"meld":[{"rank":"4","to":"meld","cards":["4S"]},{"rank":"7","to":"meld","cards":["7C","7H"]},{"rank":"Q","to":"meld","cards":["QH"]},{"rank":"A","to":"meld","cards":["AH"]}]}]}
11	211	{"move":[3,{"meld":[{"rank":"8","to":"meld","cards":["8D","8H","8S"]},{"rank":"Q","to":"meld","cards":["QH"]},{"rank":"K","to":"meld","cards":["KS"]}]}]}
11	212	{"move":[3,{"discard":"6H"}]}
11	213	{"move":[4,"draw"]}
11	214	{"move":[4,{"meld":[{"rank":"8","to":"meld","cards":["8S"]}]}]}
11	215	{"move":[4,{"meld":[{"rank":"5","to":"meld","cards":["5C","5D","5D","5H","5S"]},{"rank":"10","to":"meld","cards":["10C","10H","10H"]}]}]}
11	216	{"move":[4,{"discard":"3C"}]}
11	217	{"move":[5,"draw"]}
11	218	{"move":[5,{"meld":[{"rank":"2","to":"meld","cards":["2H","2H"]},{"rank":"4","to":"meld","cards":["4D","4H"]},{"rank":"7","to":"meld","cards":["7C","7H"]},{"rank":"8","to":"meld","cards":["8C"]},{"rank":"Q","to":"meld","cards":["QC"]}]}]}
11	219	{"move":[5,{"discard":"3S"}]}
11	220	{"move":[0,"draw"]}
11	221	{"move":[0,{"meld":[{"rank":"10","to":"meld","cards":["10H"]}]}]}
11	222	{"move":[0,{"discard":"JD"}]}
11	223	{"move":[1,"draw"]}
11	224	{"move":[1,{"meld":[{"rank":"8","to":"meld","cards":["8S"]}]}]}
11	225	{"move":[1,{"discard":"AS"}]}
11	226	{"move":[2,"draw"]}
11	227	{"move":[2,{"meld":[{"rank":"5","to":"meld","cards":["5D","5H"]},{"rank":"10","to":"meld","cards":["10S"]},{"rank":"Q","to":"meld","cards":["QC"]}]}]}
11	228	{"move":[2,{"meld":[{"rank":"2","to":"meld","cards":["2D","2H"]},{"rank":"4","to":"meld","cards":["4C","4D","4H","4S"]},{"rank":"6","to":"meld","cards":["6C","6C","6S"]},{"rank":"J","to":"meld","cards":["JC","JC","JH"]},{"rank":"K","to":"meld","cards":["KC","KD","KH"]},{"rank":"A","to":"meld","cards":["2S"]}]}]}
11	229	{"move":[2,{"discard":"9C"}]}
11	230	{"move":[3,{"take":[{"rank":"9","to":"meld","cards":["9C","9H"]}]}]}
11	231	{"move":[3,{"meld":[{"rank":"2","to":"meld","cards":["2H"]},{"rank":"9","to":"meld","cards":["9D"]},{"rank":"J","to":"meld","cards":["JD","JH","JH"]}]}]}
11	232	{"move":[3,{"discard":"3C"}]}
11	233	{"move":[4,"draw"]}
11	234	{"move":[4,{"meld":[{"rank":"6","to":"meld","cards":["6D","6D"]},{"rank":"K","to":"meld","cards":["KD","KH"]}]}]}
11	235	{"move":[4,{"discard":"3C"}]}
11	236	{"move":[5,"draw"]}
11	237	{"move":[5,{"meld":[{"rank":"8","to":"meld","cards":["8C"]}]}]}
11	238	{"move":[5,{"discard":"3S"}]}
11	239	{"move":[0,"draw"]}
11	240	{"move":[0,{"meld":[{"rank":"6","to":"meld","cards":["6C","6S"]},{"rank":"J","to":"meld","cards":["JS"]},{"rank":"K","to":"meld","cards":["KC","KD"]}]}]}
11	241	{"move":[0,{"meld":[{"rank":"4","to":"meld","cards":["4C","4D","2C"]},{"rank":"10","to":"meld","cards":["10C","10S"]},{"rank":"Q","to":"meld","cards":["QC","QD"]},{"rank":"9","to":"meld","cards":["9H","9S","JK"]}]}]}
11	242	{"move":[0,{"discard":"AH"}]}
11	243	{"move":[1,"draw"]}
11	244	{"move":[1,{"meld":[{"rank":"6","to":"meld","cards":["6C","6D","6H"]},{"rank":"9","to":"meld","cards":["9D","9S"]},{"rank":"J","to":"meld","cards":["JC","JD"]}]}]}
11	245	{"move":[1,{"discard":"10D"}]}
12	0	{"start":{"players":4,"first":0}}
12	1	{"deal":"127925947bb71cb923a536f6348f27bd8e0ce9aa43e7c8f1ac77a6119659c85f"}
\.
COPY outages FROM stdin;
0	1	0	1798911517691
\.
COPY own_rule_sets FROM stdin;
\.
COPY pad_drafts FROM stdin;
\.
COPY pad_players FROM stdin;
1	0	3377699720527872	North	\N	t
1	1	4503599627370496	East	\N	t
2	0	5629499534213120	South	\N	f
2	1	4503599627370496	East	\N	f
\.
COPY pads FROM stdin;
1	1125899906842624	2251799813685248	1588974844861480961	3377699720527872	\N	Score pad	finished	{"name":"GOCC partners","players":[4,6],"decks":[4,6],"jokers_per_deck":2,"side_size":2,"minimums":[50],"target_score":0,"minimums_by_score":[],"minimum_in_one_meld":false,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["left","right","partner","keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":false,"bury_upcard":false,"bury_ranks":[],"dealer_cuts":false,"foot_on_first_book":false,"stock_piles":1,"split_stock":false,"draw":2,"reshuffles":1,"spare_decks":0,"take":1,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"wild_freezes_pile":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_for_wilds":[],"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"meld_threes":null,"keep_special_ranks":false,"clean_books":2,"dirty_books":3,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"float_by_laying":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-100,"red_three":-300,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"three_bonus":null,"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":300,"perfect_cut_bonus":100}	{"base": "gocc", "ended": "2027-01-02T17:38:44.771Z", "sheet": {"sides": 2, "rounds": [{"counts": [[["total", 900]], [["total", 100]]], "ending": null, "is_corrected": false}], "players": 2, "has_totals": false, "is_stopped": false}, "is_void": false, "requests": [1588974844974727168, 1588974844899229697], "may_attach": true}	5	1798911524788
2	1125899906842624	2251799813685248	1588974845083779072	5629499534213120	\N	Score pad	playing	{"name":"GOCC partners","players":[4,6],"decks":[4,6],"jokers_per_deck":2,"side_size":2,"minimums":[50],"target_score":0,"minimums_by_score":[],"minimum_in_one_meld":false,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["left","right","partner","keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":false,"bury_upcard":false,"bury_ranks":[],"dealer_cuts":false,"foot_on_first_book":false,"stock_piles":1,"split_stock":false,"draw":2,"reshuffles":1,"spare_decks":0,"take":1,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"wild_freezes_pile":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_for_wilds":[],"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"meld_threes":null,"keep_special_ranks":false,"clean_books":2,"dirty_books":3,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"float_by_laying":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-100,"red_three":-300,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"three_bonus":null,"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":300,"perfect_cut_bonus":100}	{"base": "gocc", "ended": null, "sheet": {"sides": 2, "rounds": [{"counts": [[["total", 900]], []], "ending": null, "is_corrected": false}], "players": 2, "has_totals": false, "is_stopped": false}, "is_void": false, "requests": [1588974845134110721], "may_attach": true}	2	1798911524810
\.
COPY people FROM stdin;
3377699720527872	{"zone":"America/Chicago","quiet":"03:00-03:01"}	1588974806739451904
6755399441055744	{}	1588974806739451907
4503599627370496	{"away":{"until":"2027-01-04T17:38:45.041015476Z","computer_plays":false}}	1588974806739451905
7881299347898368	{}	1588974806739451908
9007199254740992	{}	1588974806739451909
5629499534213120	{}	1588974806739451906
\.
COPY processes FROM stdin;
-5557232860589604775	1798911531719
\.
COPY proposals FROM stdin;
1	1125899906842624	2251799813685248	2251799813685248	1588974844844703745	3377699720527872	\N	\N	{}	{"deed": "begin the season **Winter**, of all games from <t:1798911524:D>. `/leaderboard` has it", "state": "done", "action": {"start_season": {"ends": null, "name": "Winter", "began": "2027-01-02T17:38:44.737Z", "only_events": false}}, "agreed": [], "by_name": "North"}	1	1798911524739
\.
COPY ratings FROM stdin;
1125899906842624	3377699720527872	North	23.487418831181348	7.822490283189744	1.4571067811865475	f
1125899906842624	5629499534213120	South	25.39353411742436	7.998946311815646	0.7071067811865476	f
1125899906842624	7881299347898368	Player E	24.408325492808967	8.292384122703334	0.3535533905932738	f
1125899906842624	4503599627370496	East	22.88138719801221	7.822490283189744	1.4571067811865475	f
1125899906842624	6755399441055744	West	28.35723826259194	7.998946311815646	0.7071067811865476	f
1125899906842624	9007199254740992	Player F	25.591674507191033	8.292384122703334	0.3535533905932738	f
\.
COPY records FROM stdin;
1125899906842624	f925ab7580e019b30cc077169d114418	best_round	0	2075	Quick	1	{0}	1798911515778
1125899906842624	f925ab7580e019b30cc077169d114418	clean_books	0	1	Quick	1	{0}	1798911515778
1125899906842624	357c909edfaade3df6c290c0d38df85d	best_game	3	20945	Pennies from Heaven	11	{1,3,5}	1798911524935
1125899906842624	357c909edfaade3df6c290c0d38df85d	best_round	0	8800	Pennies from Heaven	11	{1,3,5}	1798911524935
1125899906842624	357c909edfaade3df6c290c0d38df85d	clean_books	0	8	Pennies from Heaven	11	{1,3,5}	1798911524935
\.
COPY results FROM stdin;
11	4503599627370496	1125899906842624	1798911524935	1	{6755399441055744,9007199254740992}	t	t	t	20945	19	9	1	14	0	14	1	0.5259381900144326	\N	\N	{18105,20945}	t	t	33	33.42591	10	10.857746	190	2650
11	6755399441055744	1125899906842624	1798911524935	1	{4503599627370496,9007199254740992}	t	t	t	20945	19	9	1	14	0	14	1	0.5501570819588792	\N	\N	{18105,20945}	t	t	33	33.42591	10	10.857746	190	2650
1	3377699720527872	1125899906842624	1798911515778	0	{}	t	t	t	2075	1	3	1	22	0	22	0.5	1.317615691736826	\N	\N	{2075,1025}	t	t	9	6.3110204	2	2.612295	910	140
1	4503599627370496	1125899906842624	1798911515778	1	{}	t	t	f	1025	0	2	0	21	0	21	0.5	-1.317615691736826	\N	\N	{2075,1025}	t	t	6	6.272531	2	2.5723662	-910	-140
11	9007199254740992	1125899906842624	1798911524935	1	{4503599627370496,6755399441055744}	t	t	t	20945	19	9	0	12	0	12	1	0.5916745071910334	\N	\N	{18105,20945}	t	t	33	33.42591	10	10.857746	190	2650
9	6755399441055744	1125899906842624	1798911521147	0	{}	t	t	t	1300	1	1	1	5	0	5	0.5	2.8070811806330624	\N	1	{1300,315,-190,140}	t	t	3	4.803128	2	1.5615796	750	462
9	5629499534213120	1125899906842624	1798911521147	1	{}	t	t	f	315	0	0	0	5	0	5	0.5	0.9436911993832382	\N	1	{1300,315,-190,140}	t	t	2	4.3726907	3	1.4103156	80	-182
9	3377699720527872	1125899906842624	1798911521147	2	{}	t	t	f	-190	0	0	0	3	1.6034198999404907	6.970000267028809	0.5	-2.9128477746401344	\N	1	{1300,315,-190,140}	t	t	10	4.81627	1	1.5479833	-290	-485
9	4503599627370496	1125899906842624	1798911521147	3	{}	t	t	f	140	0	0	0	2	0	2	0.5	-0.7183461961663085	\N	1	{1300,315,-190,140}	t	t	4	4.998373	0	1.6191627	-550	215
\N	3377699720527872	1125899906842624	1798911524771	0	{}	t	t	t	900	0	0	0	0	0	0	0.5	0.6085891040990887	1	\N	{900,100}	t	t	\N	\N	\N	\N	\N	\N
\N	4503599627370496	1125899906842624	1798911524771	1	{}	t	t	f	100	0	0	0	0	0	0	0.5	-0.6085891040990887	1	\N	{900,100}	t	t	\N	\N	\N	\N	\N	\N
11	3377699720527872	1125899906842624	1798911524935	0	{5629499534213120,7881299347898368}	t	t	f	18105	15	10	0	13	0	13	1	-0.5259381900144326	\N	\N	{18105,20945}	t	t	35	33.794228	10	11.218107	-190	-2650
11	5629499534213120	1125899906842624	1798911524935	0	{3377699720527872,7881299347898368}	t	t	f	18105	15	10	0	14	0	14	1	-0.5501570819588792	\N	\N	{18105,20945}	t	t	35	33.794228	10	11.218107	-190	-2650
11	7881299347898368	1125899906842624	1798911524935	0	{3377699720527872,5629499534213120}	t	t	f	18105	15	10	1	13	0	13	1	-0.5916745071910334	\N	\N	{18105,20945}	t	t	35	33.794228	10	11.218107	-190	-2650
\.
COPY rule_drafts FROM stdin;
\.
COPY rule_sets FROM stdin;
1125899906842624	sunday rules	Sunday rules	classic	{"name":"Sunday rules","players":[4],"decks":[5],"jokers_per_deck":2,"side_size":2,"minimums":[50,90],"target_score":0,"minimums_by_score":[],"minimum_in_one_meld":false,"first_player":"random","pile_size":13,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"bury_ranks":[],"dealer_cuts":false,"foot_on_first_book":false,"stock_piles":1,"split_stock":false,"draw":[2,3],"reshuffles":0,"spare_decks":1,"take":1,"take_up_to":7,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"wild_freezes_pile":true,"take_only_when_down":false,"lay_red_threes":true,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":2,"naturals_for_wilds":[3,4],"naturals_outnumber_wilds":false,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":false,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":true,"meld_threes":"black","keep_special_ranks":false,"clean_books":2,"dirty_books":2,"wild_books":1,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"float_by_laying":false,"partners_in_foot":true,"partner_played_foot":false,"ask_to_go_out":true,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":1500,"special_rank":"7","special_bonus":1500,"special_books":[],"three_bonus":null,"red_three_bonus":100,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}
\.
COPY seasons FROM stdin;
1	1125899906842624	Winter	1798911524737	\N	f
\.
COPY servers FROM stdin;
1125899906842624	8	\N	\N	\N	\N	\N
\.
COPY shards FROM stdin;
0	1	1798911531717
\.
COPY starters FROM stdin;
1	0	3377699720527872	North
1	1	4503599627370496	East
2	0	3377699720527872	North
2	1	4503599627370496	East
2	2	5629499534213120	South
2	3	6755399441055744	West
3	0	3377699720527872	North
3	1	4503599627370496	East
3	2	5629499534213120	South
4	0	3377699720527872	North
4	1	4503599627370496	East
4	2	5629499534213120	South
4	3	6755399441055744	West
5	0	3377699720527872	North
5	1	4503599627370496	East
5	2	5629499534213120	South
5	3	6755399441055744	West
6	0	3377699720527872	North
6	1	4503599627370496	East
8	0	3377699720527872	North
9	0	6755399441055744	West
9	1	5629499534213120	South
9	2	3377699720527872	North
9	3	4503599627370496	East
10	0	5629499534213120	South
10	1	3377699720527872	North
10	2	6755399441055744	West
10	3	4503599627370496	East
11	0	3377699720527872	North
11	1	4503599627370496	East
11	2	5629499534213120	South
11	3	6755399441055744	West
11	4	7881299347898368	Player E
11	5	9007199254740992	Player F
12	0	5629499534213120	South
\.
COPY table_rules FROM stdin;
1	{"name":"Quick","players":[2,3,4,5,6],"decks":[3,4,5,6,7],"jokers_per_deck":2,"side_size":1,"minimums":[50],"target_score":0,"minimums_by_score":[],"minimum_in_one_meld":false,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"bury_ranks":[],"dealer_cuts":false,"foot_on_first_book":false,"stock_piles":1,"split_stock":false,"draw":2,"reshuffles":1,"spare_decks":0,"take":1,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"wild_freezes_pile":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_for_wilds":[],"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"meld_threes":null,"keep_special_ranks":false,"clean_books":1,"dirty_books":1,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"float_by_laying":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"three_bonus":null,"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}
2	{"name":"GOCC partners","players":[4,6],"decks":[4,6],"jokers_per_deck":2,"side_size":2,"minimums":[50,90,120,150],"target_score":0,"minimums_by_score":[],"minimum_in_one_meld":false,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["left","right","partner","keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":false,"bury_upcard":false,"bury_ranks":[],"dealer_cuts":false,"foot_on_first_book":false,"stock_piles":1,"split_stock":false,"draw":2,"reshuffles":1,"spare_decks":0,"take":1,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"wild_freezes_pile":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_for_wilds":[],"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"meld_threes":null,"keep_special_ranks":false,"clean_books":2,"dirty_books":3,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"float_by_laying":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-100,"red_three":-300,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"three_bonus":null,"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":300,"perfect_cut_bonus":100}
3	{"name":"Mattson house","players":[3,4,5,6],"decks":[5,5,6,6],"jokers_per_deck":2,"side_size":1,"minimums":[30,60,90,120],"target_score":0,"minimums_by_score":[],"minimum_in_one_meld":false,"first_player":"oldest","pile_size":11,"foot_size":0,"knee_size":0,"passing":["both"],"pick_hand":true,"shown_card":null,"peek_at_foot":false,"turn_up":false,"bury_upcard":false,"bury_ranks":[],"dealer_cuts":false,"foot_on_first_book":false,"stock_piles":2,"split_stock":false,"draw":2,"reshuffles":1,"spare_decks":0,"take":3,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":true,"wild_freezes_pile":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":2,"naturals_for_wilds":[],"naturals_outnumber_wilds":false,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"meld_threes":null,"keep_special_ranks":false,"clean_books":2,"dirty_books":3,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":true,"no_final_discard":false,"floating":true,"float_by_laying":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"9","black_three":0,"red_three":-500,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"three_bonus":null,"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":0,"perfect_cut_bonus":0}
4	{"name":"Classic partners","players":[4],"decks":[5],"jokers_per_deck":2,"side_size":2,"minimums":[50,90,120,150],"target_score":0,"minimums_by_score":[],"minimum_in_one_meld":false,"first_player":"random","pile_size":13,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"bury_ranks":[],"dealer_cuts":false,"foot_on_first_book":false,"stock_piles":1,"split_stock":false,"draw":2,"reshuffles":0,"spare_decks":0,"take":1,"take_up_to":7,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"wild_freezes_pile":false,"take_only_when_down":false,"lay_red_threes":true,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":2,"naturals_for_wilds":[],"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":true,"add_to_books":false,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":true,"meld_threes":null,"keep_special_ranks":false,"clean_books":2,"dirty_books":2,"wild_books":1,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"float_by_laying":false,"partners_in_foot":true,"partner_played_foot":false,"ask_to_go_out":true,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":1500,"special_rank":null,"special_bonus":0,"special_books":[],"three_bonus":null,"red_three_bonus":100,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}
5	{"name":"Quick","players":[2,3,4,5,6],"decks":[3,4,5,6,7],"jokers_per_deck":2,"side_size":1,"minimums":[50],"target_score":0,"minimums_by_score":[],"minimum_in_one_meld":false,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"bury_ranks":[],"dealer_cuts":false,"foot_on_first_book":false,"stock_piles":1,"split_stock":false,"draw":2,"reshuffles":1,"spare_decks":0,"take":1,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"wild_freezes_pile":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_for_wilds":[],"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"meld_threes":null,"keep_special_ranks":false,"clean_books":1,"dirty_books":1,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"float_by_laying":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"three_bonus":null,"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}
6	{"name":"Quick","players":[2,3,4,5,6],"decks":[3,4,5,6,7],"jokers_per_deck":2,"side_size":1,"minimums":[50],"target_score":0,"minimums_by_score":[],"minimum_in_one_meld":false,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"bury_ranks":[],"dealer_cuts":false,"foot_on_first_book":false,"stock_piles":1,"split_stock":false,"draw":2,"reshuffles":1,"spare_decks":0,"take":1,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"wild_freezes_pile":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_for_wilds":[],"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"meld_threes":null,"keep_special_ranks":false,"clean_books":1,"dirty_books":1,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"float_by_laying":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"three_bonus":null,"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}
7	{"name":"Sunday rules","players":[4],"decks":[5],"jokers_per_deck":2,"side_size":2,"minimums":[50,90],"target_score":0,"minimums_by_score":[],"minimum_in_one_meld":false,"first_player":"random","pile_size":13,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"bury_ranks":[],"dealer_cuts":false,"foot_on_first_book":false,"stock_piles":1,"split_stock":false,"draw":[2,3],"reshuffles":0,"spare_decks":1,"take":1,"take_up_to":7,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"wild_freezes_pile":true,"take_only_when_down":false,"lay_red_threes":true,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":2,"naturals_for_wilds":[3,4],"naturals_outnumber_wilds":false,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":false,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":true,"meld_threes":"black","keep_special_ranks":false,"clean_books":2,"dirty_books":2,"wild_books":1,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"float_by_laying":false,"partners_in_foot":true,"partner_played_foot":false,"ask_to_go_out":true,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":1500,"special_rank":"7","special_bonus":1500,"special_books":[],"three_bonus":null,"red_three_bonus":100,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}
8	{"name":"Quick","players":[2,3,4,5,6],"decks":[3,4,5,6,7],"jokers_per_deck":2,"side_size":1,"minimums":[50],"target_score":0,"minimums_by_score":[],"minimum_in_one_meld":false,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"bury_ranks":[],"dealer_cuts":false,"foot_on_first_book":false,"stock_piles":1,"split_stock":false,"draw":2,"reshuffles":1,"spare_decks":0,"take":1,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"wild_freezes_pile":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_for_wilds":[],"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"meld_threes":null,"keep_special_ranks":false,"clean_books":1,"dirty_books":1,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"float_by_laying":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"three_bonus":null,"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}
9	{"name":"Quick","players":[2,3,4,5,6],"decks":[3,4,5,6,7],"jokers_per_deck":2,"side_size":1,"minimums":[50],"target_score":0,"minimums_by_score":[],"minimum_in_one_meld":false,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"bury_ranks":[],"dealer_cuts":false,"foot_on_first_book":false,"stock_piles":1,"split_stock":false,"draw":2,"reshuffles":1,"spare_decks":0,"take":1,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"wild_freezes_pile":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_for_wilds":[],"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"meld_threes":null,"keep_special_ranks":false,"clean_books":1,"dirty_books":1,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"float_by_laying":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"three_bonus":null,"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}
10	{"name":"Quick","players":[2,3,4,5,6],"decks":[3,4,5,6,7],"jokers_per_deck":2,"side_size":1,"minimums":[50],"target_score":0,"minimums_by_score":[],"minimum_in_one_meld":false,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"bury_ranks":[],"dealer_cuts":false,"foot_on_first_book":false,"stock_piles":1,"split_stock":false,"draw":2,"reshuffles":1,"spare_decks":0,"take":1,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"wild_freezes_pile":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_for_wilds":[],"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"meld_threes":null,"keep_special_ranks":false,"clean_books":1,"dirty_books":1,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"float_by_laying":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"three_bonus":null,"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}
12	{"name":"Standard","players":[2,3,4,5,6,7,8],"decks":[3,4,5,6,7,8,9],"jokers_per_deck":2,"side_size":[1,1,2,1,2,1,2],"minimums":[50],"target_score":0,"minimums_by_score":[],"minimum_in_one_meld":false,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"bury_ranks":[],"dealer_cuts":false,"foot_on_first_book":false,"stock_piles":1,"split_stock":true,"draw":2,"reshuffles":1,"spare_decks":0,"take":1,"take_up_to":7,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"wild_freezes_pile":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_for_wilds":[],"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"meld_threes":null,"keep_special_ranks":false,"clean_books":1,"dirty_books":1,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"float_by_laying":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-500,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"three_bonus":null,"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}
11	{"name":"Pennies from Heaven","players":[6],"decks":[4],"jokers_per_deck":2,"side_size":3,"minimums":[50,90,120,150],"target_score":20000,"minimums_by_score":[500,1000,1500],"minimum_in_one_meld":false,"first_player":"random","pile_size":13,"foot_size":11,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"bury_ranks":[],"dealer_cuts":false,"foot_on_first_book":true,"stock_piles":1,"split_stock":false,"draw":2,"reshuffles":0,"spare_decks":0,"take":1,"take_up_to":0,"take_whole_pile":true,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":true,"take_wild":false,"take_with_wild":true,"wild_freezes_pile":true,"take_only_when_down":false,"lay_red_threes":true,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_for_wilds":[2,2,2],"naturals_outnumber_wilds":false,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":false,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":true,"meld_threes":"going_out","keep_special_ranks":true,"clean_books":1,"dirty_books":1,"wild_books":1,"special_books_needed":true,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"float_by_laying":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":1000,"special_rank":"7","special_bonus":1500,"special_books":[],"three_bonus":null,"red_three_bonus":100,"red_three_set":[8,1000],"red_threes_need_down":true,"going_out_bonus":100,"perfect_cut_bonus":0}
\.
COPY tables FROM stdin;
2	1125899906842624	2251799813685248	Table 2	playing	5274927913258229685	127	1798911515871	3377699720527872	121	{"due": "2027-01-03T05:38:37.691Z", "base": null, "host": 3377699720527872, "wait": {"call": "heard", "seat": 0, "told": "arrived", "turn": 44, "began": "2027-01-02T17:38:35.865Z", "spent": "PT6.011S", "counted_to": "2027-01-02T17:38:43.702Z"}, "chairs": [{"name": "North", "holder": {"person": {"id": 3377699720527872, "seconds": 10.0, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2027-01-02T17:38:35.871Z", "own_turns": 10, "routine_by_hand": 3}}}, {"name": "East", "holder": {"person": {"id": 4503599627370496, "seconds": 11.0, "settings": {"away": {"until": "2027-01-04T17:38:45.041015476Z", "computer_plays": false}}, "last_seen": "2027-01-02T17:38:35.863Z", "own_turns": 11, "routine_by_hand": 3}}}, {"name": "South", "holder": {"person": {"id": 5629499534213120, "seconds": 11.0, "last_seen": "2027-01-02T17:38:35.864Z", "own_turns": 11, "routine_by_hand": 3}}}, {"name": "West", "holder": {"person": {"id": 6755399441055744, "seconds": 10.0, "last_seen": "2027-01-02T17:38:35.865Z", "own_turns": 10, "routine_by_hand": 3}}}], "message": 1588974808673026048, "deadline": "PT24H", "requests": [1588974807641227264, 8498771650527074277, 1985267209156627529, 1851526871472810971, 8095177268894966883, 5537855650434721177], "automation": {"by_hand": 42}}	\\x050d474f434320706172746e657273020406020406020b0464b401f001ac020400010203000201010100000007030203040102030000642828140a06c701d704e807d804d804c8010001000000000000000000000000020000000000000000000000000000000000000000000000000000000000000000000000010001040b0b00000000000000000000000000000000000000060b00000000000000000001000000000000000000090b00000000010000000000000000000000000000070b0000000001000000000000000000000000000002000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0200010e00000000010000000000000100000002000000030000000400000005000000060000000704000008000000090000000a0300000b0000000c0301000e00000000010000031805077a000e021c1d1d1e282a2b30303233333403010000000000000000000000000004000200040201000006010000070100000b01000000000000000001000000010100020c020100070300000000010000011800000000010200010c020001000001000001050000000001030003070100000a0300000c01000000000000000107000000000102020300d00f880e0000d80400b40b1300010400e807e01200000000b40b9f01000102270000040b010a1314151c2124303032010b0307080d111719242831340006090b1114222e010b00040c0f131e202626313400090406060c0e16181c1d010b0105060916181922252c3100070000010b16252e010b05060b0c20212324282d2e007a200d0e071f1520262229290a2c0e3419091b142b1a2b2a1f10151e0d0329271b2b2d1c210f080f241b1e0234021328272c0a03081a2f12290d2e1f15012a0a331217230f231931112c2a1727083325101f1a0004100e1d0b0c1213321b021814172627251a3410162d05093432032d122f2f07342f11232221040000010102403030306566656338376335373439656331313537393132653065313731663630646539653533343133343838313961326465393966313430633539613432346340313532663165663038613731326562373436623864383932656162386634613237326132326536313238663464343433316664616535353939313237333832382c0301c0c583	f	\N	f	\N
3	1125899906842624	2251799813685248	Table 3	playing	4734956996497226012	6	1798911515725	3377699720527872	2	{"due": "2027-01-03T05:38:37.691Z", "base": null, "host": 3377699720527872, "wait": {"seat": 0, "told": "arrived", "turn": 1, "began": "2027-01-02T17:38:35.725Z", "spent": "PT6.011S", "counted_to": "2027-01-02T17:38:43.702Z"}, "chairs": [{"name": "North", "holder": {"person": {"id": 3377699720527872, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2027-01-02T17:38:35.725Z"}}}, {"name": "East", "holder": {"person": {"id": 4503599627370496, "settings": {"away": {"until": "2027-01-04T17:38:45.041015476Z", "computer_plays": false}}, "last_seen": "2027-01-02T17:38:35.723Z"}}}, {"name": "South", "holder": {"person": {"id": 5629499534213120, "last_seen": "2027-01-02T17:38:35.724Z"}}}], "message": 1588974808115183619, "deadline": "PT24H", "requests": [727155223624382387, 5416145322332851872, 4575623695108228868]}	\\x050d4d617474736f6e20686f75736504030405060405050606010b043c78b401f00101040102010103000001070201010102030101642828140a0700e707e807d80400000002010000000000000000000000020000000000000000000000000000000000000000000000000000000000000000000000010000030b0b000100000000000000000000000000000000000b0b000100000000000000000000000000000000000b0b0001000000000000000000000000000000000003000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000e00000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000e00000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000e0000000000000000cc01000000000000000000000000000000000000000000030b0a0b111717181829303233010b0202060a0d131a1c1e2628000b040c0e0f161a1d1d222433010b000c0e142327292a2c3134000b0609090c13131b1c252d34010b0f1117191a2122252d343400cc011b2a10160a0320121f2407291401061019182f272e131a2f342b1e0e032b1e21111e292708190615082b0a1228002c3021241f202c0b31310d2e19281f2625052518340505121b23240726211d221433121d05130f1100030e2f2a302019261c09341624141f022323042732032d200f31150d09171c1b340a32100e2d1201280426222c2d2a181b2a2e082b29172e1d010b0b0d2f15343222272101042f111e2331160805100d03150b200008330709042b0c073415001007321633021c2e2c30140c1a060f013002251f280000000140373962313134333461356664633737306239333630363134343236343030396535363163383264306430663261643436313838343734386465363361643439650100386085db	f	\N	f	\N
6	1125899906842624	2251799813685248	Table 6	finished	7715471288111102281	6	1798911515916	\N	3	{"due": null, "base": null, "host": 3377699720527872, "rings": [{"at": "2027-01-02T17:38:35.916Z", "topic": "ending"}], "chairs": [{"name": "North", "holder": {"person": {"id": 3377699720527872, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2027-01-02T17:38:35.916Z"}}}, {"name": "East", "holder": {"person": {"id": 4503599627370496, "last_seen": "2027-01-02T17:38:35.916Z"}}}], "message": 1588974807997743106, "summary": {"feats": [{"laid": 0, "takes": 0, "most_laid": 0, "biggest_take": 0, "first_in_foot": 0, "red_threes_caught": 0}, {"laid": 0, "takes": 0, "most_laid": 0, "biggest_take": 0, "first_in_foot": 0, "red_threes_caught": 0}], "series": [[[0], 1], [[1], 0]]}, "deadline": "PT24H", "requests": [2211699563086366169, 3704631192903079338, 3122392724537397375, 8309790958785538897], "ended_early": true}	\\x0505517569636b050203040506050304050607010b01640103000201010100000007030203040101010000642828140a0609c701e807d804c801000001000100000000000000000000020000000000000000000000000000000000000000000000000000000000000000000000050000020b0b000000000000000000000000000000000000000b0b0000000000000000000000000000000000000002000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000e00000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000e00000000000000012975000000000000000000000000000000000000000000020b0105060f11191a21222428010b051212181d2124272b2b2e000b0a17171c1f2325282c2d33010b000d121318191a1c22323200750903102c22062c1f092f300d00171f070a040c1c131e1134152a0f09161514312500180232300a251d01031b2934261b110815300720082e132f3134332a0b0429102b1e081e270c0f34040e201a1d1931143401260227240610160c2d0716232133200328260e1423050d0b0b022d342a0e2f1b2e000000014064656563353931633636303562313632633437356166616136653336366436393036306237626234306430323934666433316432626139383936346634333063020012365a0e	f	\N	f	\N
8	\N	\N	Practice 8	playing	1588974807876108288	1	1798911515929	3377699720527872	2	{"due": null, "base": "quick", "host": 3377699720527872, "wait": {"seat": 0, "told": "arrived", "turn": 1, "began": "2027-01-02T17:38:35.929Z", "spent": "PT0S", "counted_to": "2027-01-02T17:38:35.929Z"}, "chairs": [{"name": "North", "holder": {"person": {"id": 3377699720527872, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2027-01-02T17:38:35.929Z"}}}, {"name": "Computer 1", "holder": {"computer": "normal"}}], "deadline": null, "requests": []}	\\x0505517569636b050203040506050304050607010b01640103000201010100000007030203040101010000642828140a0609c701e807d804c801000001000100000000000000000000020000000000000000000000000000000000000000000000000000000000000000000000010000020b0b000000000000000000000000000000000000000b0b0000000000000000000000000000000000000002000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000e00000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000e00000000000000012d75000000000000000000000000000000000000000000020b00070a0f1315181f212730010b051314171c1e202b2c2e2f000b01030e1013161a1e1f2f30010b02030b11191a1b1f292a340075110134251d0409111a052d202a070814172422170f2327122c180f092d0e300614151225191d101e2028320502221b21312416281d2607333223041b3421310c22011224152725330028090802192a082c260406330b3132262e0c2e0a031c292f2b060c182316100d342b0a0d00341c340b0d0e290000000140663634656533623861306231656635663433346663623865613466343830326637653037656664343538343630306236633731326263313234636434386236330100c343e2b3	f	\N	f	\N
1	1125899906842624	2251799813685248	Table 1	finished	3294355487681088133	121	1798911515778	\N	119	{"due": null, "base": null, "host": 3377699720527872, "chairs": [{"name": "North", "holder": {"person": {"id": 3377699720527872, "seconds": 22.0, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2027-01-02T17:38:35.778Z", "own_turns": 22, "routine_by_hand": 3}}}, {"name": "East", "holder": {"person": {"id": 4503599627370496, "seconds": 21.0, "last_seen": "2027-01-02T17:38:35.777Z", "own_turns": 21, "routine_by_hand": 3}}}], "message": 1588974808115183617, "ratings": [{"who": 3377699720527872, "name": "North", "after": 1053, "before": 1000}, {"who": 4503599627370496, "name": "East", "after": 947, "before": 1000}], "summary": {"luck": [{"wilds": {"got": 9, "expected": 6.3110204}, "points": 573.31226, "red_threes": {"got": 2, "expected": 2.612295}}, {"wilds": {"got": 6, "expected": 6.272531}, "points": -334.5444, "red_threes": {"got": 2, "expected": 2.5723662}}], "feats": [{"laid": 43, "takes": 1, "most_laid": 10, "biggest_take": 0, "first_in_foot": 1, "red_threes_caught": 0}, {"laid": 41, "takes": 0, "most_laid": 9, "biggest_take": 0, "first_in_foot": 0, "red_threes_caught": 0}], "series": [[[0], 1], [[1], 0]]}, "deadline": "PT24H", "requests": [651809764664852624, 5632461301647146443, 3230012892841700840, 5536185995428173196, 753223050976419340, 4472642508106603393]}	\\x0505517569636b050203040506050304050607010b01640103000201010100000007030203040101010000642828140a0609c701e807d804c8010000010001000000000000000000000200000000000000000000000000000000000000000000000000000000000000000000000500000200000100000003010004000304010001050000000102000100000005010000030100030501020000000102000000000100000002050001030000000400000005000000060000000700000008000000090400010a0400000b0000000c0000000e000000040c050200080402010305020005070000010000000000000100000002030000030400010400000005000000060500000706000008000000090000000a0000000b0300000c0500000e000000020a050101040601000100002b2519052c062b041f1b2c160b2307241c07182e052d1d1e2011271225062218242e2a2d272f14121521041121005400000102020203030808080909090b0b0c0c0d0d0e0e0e0f0f1010111213131415151617171718191a1a1b1c1c1e1e1f1f202122232426262728282829292a2a2b2b2c2e2f3030313131323232333334343434342b000000000000000000000000000002000100010701000000000000000104000000000000000202000001050100000105070000000000000111010000000102010300e807880e0000c80100fe08000000020000b00900000000de078b010001002b010000020000000203340000211b2216260c01001d131d2105072d19230401330d29102f300a0f250a14060a1a200000000140396133373434353034353630363339656336373062376131376434393262323733653037376230613936626566353862613737363037373965353434353436652c0027084eae	f	\N	f	\N
7	1125899906842624	2251799813685248	Table 7	lobby	6812858862139919588	4	1798911515921	\N	0	{"due": "2027-01-09T17:38:35.92Z", "base": null, "host": 3377699720527872, "chairs": [{"name": "North", "holder": {"person": {"id": 3377699720527872, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2027-01-02T17:38:35.92Z"}}}, {"name": "East", "holder": {"person": {"id": 4503599627370496, "partner": 5629499534213120, "settings": {"away": {"until": "2027-01-04T17:38:45.041015476Z", "computer_plays": false}}, "last_seen": "2027-01-02T17:38:35.921Z"}}}], "opened": "2027-01-02T17:38:35.92Z", "message": 1588974808421367810, "deadline": "PT24H", "requests": [4205589937418430302]}	\N	f	\N	f	\N
4	1125899906842624	2251799813685248	Table 4	playing	63994046462989893	96	1798911515912	\N	89	{"due": "2027-01-16T17:38:35.912Z", "base": null, "host": 3377699720527872, "wait": {"seat": 2, "told": "arrived", "turn": 31, "began": "2027-01-02T17:38:35.911Z", "spent": "PT0S", "unheard": true, "counted_to": "2027-01-02T17:38:35.911Z"}, "pause": {"called": {"until": "2027-01-16T17:38:35.912Z"}}, "chairs": [{"name": "North", "holder": {"person": {"id": 3377699720527872, "seconds": 8.0, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2027-01-02T17:38:35.91Z", "own_turns": 8, "routine_by_hand": 3}}}, {"name": "East", "holder": {"person": {"id": 4503599627370496, "seconds": 8.0, "settings": {"away": {"until": "2027-01-04T17:38:45.041015476Z", "computer_plays": false}}, "last_seen": "2027-01-02T17:38:35.912Z", "own_turns": 8, "routine_by_hand": 3}}}, {"name": "South", "holder": {"person": {"id": 5629499534213120, "seconds": 7.0, "last_seen": "2027-01-02T17:38:35.909Z", "own_turns": 7, "routine_by_hand": 3}}}, {"name": "West", "holder": {"person": {"id": 6755399441055744, "seconds": 7.0, "last_seen": "2027-01-02T17:38:35.909Z", "own_turns": 7, "routine_by_hand": 3}}}], "pauses": {"used": [], "called": {"at": "2027-01-02T17:38:35.912Z", "by": {"who": 4503599627370496, "name": "East"}}}, "message": 1588974807997743104, "deadline": "PT24H", "requests": [5218875162702352467, 2670248935329891071, 4771449262536554891, 5533851041179027364, 5800612742234852320, 597918929047120024], "automation": {"by_hand": 29}, "rare_turns": 1}	\\x0510436c617373696320706172746e65727301040105020d0464b401f001ac020103000200010101060000070202040002020000642828140a0609c701e807d804c80100000100010001c80101b817010001010002000000000000000000000000000000000000000000000000000000000000000000000001000004020001000000010100000101010100010001000001060d00000404072a2e00040000000100000001000101000000020001000000000001000004000200000000000001040d0000000004010000010000010000000000000002000004020100000002050000030000000405000105000000060000000700000008050000090501000a0000000b0000000c0000000e000000050507000003070000070700000a0700000b060001010301000000000100000002000000030500000406000005030000060000000704000008030000090400000a0000000b0000000c0000000e000000030806000100000403060700000103000a090825071b08303004046900730000010101020202030505050606060809090a0b0c0c0c0d0d0d0e0e0e0e0e0f101111111112121212131314141515151616161617181919191a1a1b1c1c1d1d1e1e1e1e1f1f1f20202021212121222222232323232424252525262626272828282929292b2c2d2d2d2f2f34343434343434341e000200000000000000000000000004000200000000000000010d000000000003000109010000000000000001200000000000000002000000010201000000000000000114000000000001011407040503000003010000060100000803000001060700000000000001040000000000000004022f300000060407090a2a2e010d01030406070f141c1e2a2a2e32000218330000042c2c3132010d01020607080a0f171c1f202127006932030a2a0d180d142d252e1f2b1517141816151305172e130f341b0b03312b330200170b2f290a282c18302d10112a2c0c0b321a272700270b1333031d002b1b071a241a10232f34192433191d2026320510242e0f33312912092622101b301d042b1c2228310c08310000000140393566613461653136343438363339303435316664336532623565613464636431366231363636376239313331613363326264396663353965353161336135651f0004e82407	f	\N	f	\N
9	1125899906842624	1588974808920489984	League, game 1 table 1	finished	\N	35	1798911521147	\N	129	{"due": null, "base": "quick", "fast": true, "host": 6755399441055744, "chairs": [{"name": "West", "holder": {"person": {"id": 6755399441055744, "seconds": 5.0, "last_seen": "2027-01-02T17:38:41.147Z", "own_turns": 5, "automatic_turns": 8}}}, {"name": "South", "holder": {"person": {"id": 5629499534213120, "seconds": 5.0, "last_seen": "2027-01-02T17:38:41.134Z", "own_turns": 5, "automatic_turns": 7}}}, {"name": "North", "holder": {"person": {"id": 3377699720527872, "seconds": 6.9700003, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2027-01-02T17:38:41.115Z", "own_turns": 3, "log_seconds": 1.6034199, "automatic_turns": 10}}}, {"name": "East", "holder": {"person": {"id": 4503599627370496, "seconds": 2.0, "last_seen": "2027-01-02T17:38:41.116Z", "own_turns": 2, "automatic_turns": 11}}}], "closing": {"coming": {"at": "2027-01-16T17:38:36.138Z", "dealt": "2027-01-02T17:38:36.138Z", "length": "PT336H"}}, "message": 1588974809092456448, "ratings": [{"who": 6755399441055744, "name": "West", "after": 1112, "before": 1000}, {"who": 5629499534213120, "name": "South", "after": 1038, "before": 1000}, {"who": 3377699720527872, "name": "North", "after": 936, "before": 1053}, {"who": 4503599627370496, "name": "East", "after": 919, "before": 947}], "summary": {"luck": [{"wilds": {"got": 3, "expected": 4.803128}, "points": 535.2458, "red_threes": {"got": 2, "expected": 1.5615796}}, {"wilds": {"got": 2, "expected": 4.3726907}, "points": 32.397266, "red_threes": {"got": 3, "expected": 1.4103156}}, {"wilds": {"got": 10, "expected": 4.81627}, "points": -245.5734, "red_threes": {"got": 1, "expected": 1.5479833}}, {"wilds": {"got": 4, "expected": 4.998373}, "points": -444.78458, "red_threes": {"got": 0, "expected": 1.6191627}}], "feats": [{"laid": 33, "takes": 2, "most_laid": 6, "biggest_take": 0, "first_in_foot": 0, "red_threes_caught": 0}, {"laid": 30, "takes": 3, "most_laid": 9, "biggest_take": 0, "first_in_foot": 0, "red_threes_caught": 0}, {"laid": 12, "takes": 2, "most_laid": 3, "biggest_take": 0, "first_in_foot": 0, "red_threes_caught": 0}, {"laid": 24, "takes": 1, "most_laid": 9, "biggest_take": 0, "first_in_foot": 1, "red_threes_caught": 0}], "series": [[[0], 1], [[1], 0], [[2], 0], [[3], 0]]}, "arranged": true, "deadline": "PT24H", "requests": [928182279446069727, 6067194250036083470, 6545104995273838178, 2878039429469376713, 2906966181443473657, 6358260825522448327], "attribution": {"holders": [], "automatic": "74ba47fffbf303", "stand_ins": []}}	\\x0505517569636b050203040506050304050607010b01640103000201010100000007030203040101010000642828140a0609c701e807d804c801000001000100000000000000000000020000000000000000000000000000000000000000000000000000000000000000000000050200040000010000000401000000030201020000000000010100010000000300010200020300010000000000010a0b000000000200000203000003000101010000000a000100000002030403000100000000000000000104000000000100000002000000030300000400000005040000060000000700000008020100090000000a0400000b0500000c0000000e000000020c07000004050101010000000000000100000002060000030300010400000005000000060000000700000008050000090300000a0400000b0400000c0400000e00000000010000000000000100000002000000030000000400000005000000060300000703000108000000090500000a0000000b0000000c0000000e00000000010000000000000100000002000000030000000400000005040000060000000704010008050000090000000a0000000b0500000c0401000e000000000100002c0d05120706170f2219180f141c1323070c26052a111e061604061d070a181d100c0513101a22091b1e320a075f0063010202020808090a0b0b0c0d0d0d0e0f1112121213141414151516161718191b1c1c1d1d1e1f1f20202020212122222223232324242425262727272828282829292a2a2c2c2c2c2c2d2d2e2e2e2e2f2f2f3030303131313132323233333333333434343300000000000000000000000000000400010001080100000000000000011e00000000000200000000000000013200000000000300000000000000010a000000000000000204000101080201000104050101000000000107010000000104010100e807d8040000c80100a00600000000000000000000009e052700000000000000000000c002bb0500000000000000000000b00497020001003301000004000000010300000a000101020303282e3434010b00081011141e1f242d2f32000a000e11191a25262b2b3400005f0a171f0a00170400040416261a0f29270b010d2a090e19181b1e132f02012b0e091b1721080c29211c06152725152308310505241d112b213034102b1220040e13260f2a0c030b3430102d34291a0b1c2d251f1b34091907151a1816032506000000014039346439353530613831366462313333613063353931373462666431343830613437623439316132626361636534373564623738653763646662343732656332340096c94c02	f	2251799813685248	f	\N
10	1125899906842624	1588974832073048064	League, game 2 table 1	playing	\N	4	1798911521684	3377699720527872	5	{"due": "2027-01-03T05:38:41.684Z", "base": "quick", "fast": true, "host": 5629499534213120, "wait": {"seat": 1, "told": "arrived", "turn": 2, "began": "2027-01-02T17:38:41.684Z", "spent": "PT2.018S", "counted_to": "2027-01-02T17:38:43.702Z"}, "chairs": [{"name": "South", "holder": {"person": {"id": 5629499534213120, "last_seen": "2027-01-02T17:38:41.684Z", "automatic_turns": 1}}}, {"name": "North", "holder": {"person": {"id": 3377699720527872, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2027-01-02T17:38:41.684Z"}}}, {"name": "West", "holder": {"person": {"id": 6755399441055744, "last_seen": "2027-01-02T17:38:41.684Z"}}}, {"name": "East", "holder": {"person": {"id": 4503599627370496, "settings": {"away": {"until": "2027-01-04T17:38:45.041015476Z", "computer_plays": false}}, "last_seen": "2027-01-02T17:38:41.684Z"}}}], "closing": {"coming": {"at": "2027-01-16T17:38:41.684Z", "dealt": "2027-01-02T17:38:41.684Z", "length": "PT336H"}}, "message": 1588974832114991104, "arranged": true, "deadline": "PT24H", "requests": [], "automation": {"accounts": {"0": {"count": 1, "latest": [{"drew": ["6C", "AD"], "round": 0, "threw": "3D"}]}}}, "attribution": {"holders": [], "automatic": "01", "stand_ins": []}}	\\x0505517569636b050203040506050304050607010b01640103000201010100000007030203040101010000642828140a0609c701e807d804c801000001000100000000000000000000020000000000000000000000000000000000000000000000000000000000000000000000010000040c0b000000000100000000000000000000000000000b0b000000000000000000000000000000000000000b0b000000000000000000000000000000000000000b0b0000000000000000000000000000000000000004000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000e00000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000e00000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000e00000000000001000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000e00000000000000022805b301000001000100000000000000000000000001000000000000000000010500000000000000040c0304090e1010161c26272d31010b020d1314171c2222243134000b0308091b21292c2d2e2f32010b01010f1a1e232a2f323334000b060c0f171b1d1e1f263234010b00030a0e15181922272b2c000b090e0e0f16191a1a202530010b06101316161e1f22272b3000b3010a18141b0b0d152c2f252028080128051b17332c0b34201e242a252723081500000d1e26050006231b0b1a30062910341433130e051d2a22160118072e2f0420022d022913211c2108092d2b1d04171f020c1c001a2a2607012e18110c34032412193431080c2e04141d2d0a1811241219232e20172c24033034261f33280c1033210f121134343232210a1d13271229110f020731311f2f281107143015051c120a0b2b0d07250d19062a252b0b2904091523000001010140333232376462653336313733316437383232303635623461643931353130643835663531636166323231396562383339343061386261626232643437656635320201c597567e	f	2251799813685248	f	\N
11	1125899906842624	2251799813685248	Table 8	finished	4403991895118739646	250	1798911524935	\N	246	{"due": null, "base": null, "host": 3377699720527872, "chairs": [{"name": "North", "holder": {"person": {"id": 3377699720527872, "seconds": 13.0, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2027-01-02T17:38:44.933Z", "own_turns": 13, "routine_by_hand": 3}}}, {"name": "East", "holder": {"person": {"id": 4503599627370496, "seconds": 14.0, "last_seen": "2027-01-02T17:38:44.935Z", "own_turns": 14, "routine_by_hand": 3}}}, {"name": "South", "holder": {"person": {"id": 5629499534213120, "seconds": 14.0, "last_seen": "2027-01-02T17:38:44.929Z", "own_turns": 14, "routine_by_hand": 3}}}, {"name": "West", "holder": {"person": {"id": 6755399441055744, "seconds": 14.0, "last_seen": "2027-01-02T17:38:44.93Z", "own_turns": 14, "routine_by_hand": 3}}}, {"name": "Player E", "holder": {"person": {"id": 7881299347898368, "seconds": 13.0, "last_seen": "2027-01-02T17:38:44.931Z", "own_turns": 13, "routine_by_hand": 3}}}, {"name": "Player F", "holder": {"person": {"id": 9007199254740992, "seconds": 12.0, "last_seen": "2027-01-02T17:38:44.932Z", "own_turns": 12, "routine_by_hand": 3}}}], "message": 1588974847461949440, "ratings": [{"who": 3377699720527872, "name": "North", "after": 939, "before": 961}, {"who": 5629499534213120, "name": "South", "after": 1016, "before": 1038}, {"who": 7881299347898368, "name": "Player E", "after": 976, "before": 1000}, {"who": 4503599627370496, "name": "East", "after": 915, "before": 894}, {"who": 6755399441055744, "name": "West", "after": 1134, "before": 1112}, {"who": 9007199254740992, "name": "Player F", "after": 1024, "before": 1000}], "summary": {"luck": [{"wilds": {"got": 35, "expected": 33.794228}, "points": -2538.282, "red_threes": {"got": 10, "expected": 11.218107}}, {"wilds": {"got": 33, "expected": 33.42591}, "points": -2347.2969, "red_threes": {"got": 10, "expected": 10.857746}}], "feats": [{"laid": 73, "takes": 1, "most_laid": 15, "biggest_take": 5, "first_in_foot": 0, "red_threes_caught": 0}, {"laid": 91, "takes": 2, "most_laid": 19, "biggest_take": 13, "first_in_foot": 0, "red_threes_caught": 0}, {"laid": 76, "takes": 1, "most_laid": 20, "biggest_take": 10, "first_in_foot": 0, "red_threes_caught": 0}, {"laid": 84, "takes": 1, "most_laid": 16, "biggest_take": 14, "first_in_foot": 1, "red_threes_caught": 0}, {"laid": 76, "takes": 1, "most_laid": 21, "biggest_take": 5, "first_in_foot": 1, "red_threes_caught": 0}, {"laid": 75, "takes": 2, "most_laid": 15, "biggest_take": 11, "first_in_foot": 1, "red_threes_caught": 0}], "series": [[[1, 3, 5], 1], [[0, 2, 4], 0]]}, "deadline": "PT24H", "requests": [385934328131411111, 8582039178082227517, 1050186087189181843, 1659797883258866983, 5638790403553202207, 1702572279738764861]}	\\x051350656e6e6965732066726f6d2048656176656e01060104030d0464b401f001ac020103000200010102000107030202020001010000642828140a0609c701e807d804c80100000100010001c80101d00f01000000c0b802020b00000001000000000105b8170100010108d00f000000000001000003e807d00fb81700010000000001010000000000050002060400010000000001000000000000010000010000010000010000000100000000000001000000010000010200010000000000000100000200000000000000010d000100090404070707081212330002000001000000000000000000000105000100000003000000000000000000000000000106000100000003000000000000000000000000000102000000000100000002000000030000000400000005000000060000000702000108000000090400000a0000000b0000000c0000000e000000090607000003070000000005020c050101040700000b07000002060100080700000a060100010300000000000100000002000000030000000403000005000000060600000706000008000000090500000a0000000b0500000c0000000e0000000703040201090600010c07000002070000050700000a070000000005020104000504040732211e00970100000000010101010202020203030305050505060606080808090909090a0a0a0b0b0b0c0d0d0d0e0e0e0f0f0f0f1010101011111112131314141515161617181818181919191a1a1a1b1b1b1c1c1d1d1e1e1f1f20202222222323242424242525252626262627272727282828282929292a2a2a2a2b2b2c2c2c2d2d2d2d2e2e2f2f2f3030303131313132323333333434343434343434120201000000000000000000000000060202000903020000080100000a010000000002000204000004030000090300000b0300000c0001000303070000000005020c05010100000100011c000000000203011c0e0307040000000001000903000001000005020000000001040000000002040002040200000b0200000000000000010400000000020500010601000000000000000107000000000200000704020000090100000b02000002020100080200000a0200000702000105040700000b07000002060100080700000a060100010001000132000000000201000304030000070200000902000000000000000121010000000302050401d836e012d00fa006c801009012c7011d080200904eb0090090030000da0acb031301041d02050300d836880e00d8040000de0cd30200070501a846b817d00fe807c80100e2134f31010321020503018827880ed00fd8040000f40d950100040201f02eb009d00fa006c80100ce0edb013101011201010006040c131617000000000002151e00000d0404070707080c0c121220213300000514171a1c1d0000060a0b1223232900001e2b1415032f1e1c21110d1f1f2c1b193213172e2b21162e1d223025060e200000000340656334316637386430356565373763326439376466323466336266613966383238323236343735376331353437383964376537313435373634373839373261664065393735653936333130333663303564363266636664393130343334336531323761623636373437353565343233646363623666313261393033316233643536403331376266353164373631366266653231373239393261666132636265396238643764343730383130323335303438663932636461643831616362646530366553009379d3a5	f	\N	f	\N
12	\N	\N	Daily deal, 2 January	playing	1588974877858070528	1	1798911532768	5629499534213120	2	{"due": "2027-01-03T00:00:00Z", "base": "standard", "host": 5629499534213120, "wait": {"seat": 0, "told": "arrived", "turn": 1, "began": "2027-01-02T17:38:52.768Z", "spent": "PT0S", "counted_to": "2027-01-02T17:38:52.768Z"}, "daily": {"id": 1, "ends": "2027-01-03T00:00:00Z"}, "chairs": [{"name": "South", "holder": {"person": {"id": 5629499534213120, "last_seen": "2027-01-02T17:38:52.768Z"}}}, {"name": "Computer 1", "holder": {"computer": "normal"}}, {"name": "Computer 2", "holder": {"computer": "normal"}}, {"name": "Computer 3", "holder": {"computer": "normal"}}], "unaided": true, "deadline": null, "requests": []}	\\x05085374616e6461726407020304050607080703040506070809020b0164010300020101010106000007030203040101010000642828140a0609e707e807d804c80100000100010000000000000000000002000000000000000000000000000000000000010000000000000000000000070101020102010200000000010000040b0b000000000000000000000000000000000000000b0b000000000000000000000000000000000000000b0b000000000000000000000000000000000000000b0b0000000000000000000000000000000000000002000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000e00000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000e000000000000000106b501000000000000000000000000000000000000000000040b0103040a0c0c1e252e3034010b0405070c0f1112181a2a2e000b080b0b1313191e2124262f010b0508090e101112181d2d34000b070a0c0d0d1a1c22262930010b03071217181d2022292e33000b050a0d132327292c303233010b010203111417171e1f202a00b5011b2132061e11192f1612311c31320a100823161b3207002b1b0f2c2f140428310424141d26202923222a0916190a211a2a133321250621020525222a0d072820222e0e0b0c1c010e151d152d061f262d34271f2317340602152f34011c2c0204182728272d253416310f1e0929103424260f1d110d10152e14200e0b2b0809020e2b192d081f0010161f141203270b011b2400252c172b1a332c282f1c15330f241934301809033400323431052b001a1b30282313042d2d2d2d000001403132373932353934376262373163623932336135333666363334386632376264386530636539616134336537633866316163373761363131393635396338356601001638362f	f	\N	f	\N
5	1125899906842624	2251799813685248	Table 5	playing	2213425465794135752	10	1798911515915	3377699720527872	2	{"due": "2027-01-03T05:38:37.691Z", "base": null, "host": 3377699720527872, "vote": {"opened": "2027-01-02T17:38:35.915Z", "to_end": [4503599627370496]}, "wait": {"seat": 0, "told": "arrived", "turn": 1, "began": "2027-01-02T17:38:35.737Z", "spent": "PT6.011S", "counted_to": "2027-01-02T17:38:43.702Z"}, "offer": {"by": 2, "to": {"person": 7881299347898368}, "made": "2027-01-02T17:38:35.914Z", "seat": 2, "consented": true, "holder_asked": false}, "rings": [{"at": "2027-01-02T17:38:35.914Z", "who": 7881299347898368, "topic": "seat_offer"}, {"at": "2027-01-02T17:38:35.915Z", "topic": "ending"}], "chairs": [{"name": "North", "holder": {"person": {"id": 3377699720527872, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2027-01-02T17:38:35.737Z"}}}, {"name": "East", "holder": {"person": {"id": 4503599627370496, "settings": {"away": {"until": "2027-01-04T17:38:45.041015476Z", "computer_plays": false}}, "last_seen": "2027-01-02T17:38:35.915Z"}}}, {"name": "South", "holder": {"person": {"id": 5629499534213120, "last_seen": "2027-01-02T17:38:35.914Z"}}}, {"name": "Computer 1", "holder": {"computer": "normal"}, "conduct": {"left_unplayed": true}, "changed_hands": true}], "former": [[6755399441055744, 3]], "message": 1588974807976771586, "deadline": "PT24H", "requests": [6039733970913447517, 2445346155963542444, 8740654539601199638, 752454702277592907, 4684355617658353185, 4463307643170943086], "attribution": {"holders": [{"who": 6755399441055744, "name": "West", "seat": 3, "until": 0}], "stand_ins": []}}	\\x0505517569636b050203040506050304050607010b01640103000201010100000007030203040101010000642828140a0609c701e807d804c801000001000100000000000000000000020000000000000000000000000000000000000000000000000000000000000000000000010000040b0b000000000000000000000000000000000000000b0b000000000000000000000000000000000000000b0b000000000000000000000000000000000000000b0b0000000000000000000000000000000000000004000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000e00000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000e00000000000001000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000e00000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000e000000000000000106b501000000000000000000000000000000000000000000040b0b0d0d0e0f151620252b34010b000307091417191a1c3334000b04060c0c1113131d22282e010b081213141a23252c313233000b04080f12181b1c26263134010b02090d1b1c2526292d2e31000b0e131415181a1e21263234010b07080e191b1c1d1d1f303400b501151d03341f2d2330201d0e03100108172f0f0a2a0c0a2406202a16122c2113070f20112134222b25051428170b1f190c15112b050a021e312e0e060f3233061e331900302e03142116020100160b31042f190d00180932102c162f2d30231a102a1b031f222e2c072d290b0a1e011109052f24251a1724342f23292718220d0034262428342018272d22270b2724212a150a32331e29021c172b05011f08072c0412232930100212112b2a0c28090104101b272805000000014030353261363265653635353131613564313239643465643663396364326233663039636139323131303939643330643939663936623864353539363466323936010006695c90	f	\N	f	\N
\.
COPY timers FROM stdin;
4	1800121115912
7	1799516315920
10	1798954721684
2	1798954717691
3	1798954717691
5	1798954717691
12	1798934400000
\.
COPY tournament_tables FROM stdin;
10	1	\N	\N
\.
COPY tournaments FROM stdin;
1	1125899906842624	2251799813685248	1588974807926439937	3377699720527872	League	playing	{"name":"Quick","players":[2,3,4,5,6],"decks":[3,4,5,6,7],"jokers_per_deck":2,"side_size":1,"minimums":[50],"target_score":0,"minimums_by_score":[],"minimum_in_one_meld":false,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"bury_ranks":[],"dealer_cuts":false,"foot_on_first_book":false,"stock_piles":1,"split_stock":false,"draw":2,"reshuffles":1,"spare_decks":0,"take":1,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"wild_freezes_pile":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_for_wilds":[],"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"meld_threes":null,"keep_special_ranks":false,"clean_books":1,"dirty_books":1,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"float_by_laying":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"three_bonus":null,"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}	{"plan": [[[[3], [2], [0], [1]]]], "games": [{"dealt": "2027-01-02T17:38:36.138Z", "tables": [{"id": 9, "sides": [[3], [2], [0], [1]], "totals": [1300, 315, -190, 140], "verdicts": [{"won": true, "forfeit": null, "may_fall": true, "may_rise": true, "is_excused": false, "saw_it_through": true}, {"won": false, "forfeit": null, "may_fall": true, "may_rise": true, "is_excused": false, "saw_it_through": true}, {"won": false, "forfeit": null, "may_fall": true, "may_rise": true, "is_excused": false, "saw_it_through": true}, {"won": false, "forfeit": null, "may_fall": true, "may_rise": true, "is_excused": false, "saw_it_through": true}]}]}, {"dealt": "2027-01-02T17:38:41.684Z", "tables": [{"id": 10, "sides": [[2], [0], [3], [1]], "totals": null}]}], "pairs": [], "terms": {"base": "quick", "games": 3, "venue": {"may_attach": true, "may_make_threads": true}, "closing": "PT336H", "is_fast": true, "deadline": "PT24H", "in_pairs": false}, "opened": "2027-01-02T17:38:35.982Z"}	9	1798911524724	1800121121684	0
2	1125899906842624	2251799813685248	1588974844802760704	3377699720527872	Pairs	lobby	{"name":"GOCC partners","players":[4,6],"decks":[4,6],"jokers_per_deck":2,"side_size":2,"minimums":[50,90,120,150],"target_score":0,"minimums_by_score":[],"minimum_in_one_meld":false,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["left","right","partner","keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":false,"bury_upcard":false,"bury_ranks":[],"dealer_cuts":false,"foot_on_first_book":false,"stock_piles":1,"split_stock":false,"draw":2,"reshuffles":1,"spare_decks":0,"take":1,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"wild_freezes_pile":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_for_wilds":[],"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"meld_threes":null,"keep_special_ranks":false,"clean_books":2,"dirty_books":3,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"float_by_laying":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-100,"red_three":-300,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"three_bonus":null,"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":300,"perfect_cut_bonus":100}	{"plan": [], "games": [], "pairs": [], "terms": {"base": "gocc", "games": 3, "venue": {"may_attach": true, "may_make_threads": true}, "closing": null, "is_fast": false, "deadline": "PT24H", "in_pairs": true}, "opened": "2027-01-02T17:38:44.73Z"}	2	1798911524733	1801503524730	0
\.
SELECT setval('dailies_id_seq', 1);
SELECT setval('messages_id_seq', 1681);
SELECT setval('pads_id_seq', 2);
SELECT setval('proposals_id_seq', 1);
SELECT setval('seasons_id_seq', 1);
SELECT setval('tables_id_seq', 12);
SELECT setval('tournaments_id_seq', 2);
COMMENT ON TABLE tables IS 'Relation 16408 of cluster 7726266124885449420, life ce8b4e09a1e389f7';
