--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: people_in(jsonb); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.people_in(details jsonb) RETURNS jsonb
    LANGUAGE plpgsql IMMUTABLE
    AS $_$
BEGIN
    RETURN jsonb_path_query_array(details, '$.chairs[*].holder.person.id')
        || jsonb_path_query_array(details, '$.chairs[*].holder.person.partner')
        || jsonb_path_query_array(details, '$.former[*][0]')
        || jsonb_path_query_array(details, '$.offer.to.person')
        || jsonb_path_query_array(details, 'strict $.**{1 to 3}.who');
END $_$;


--
-- Name: seated(jsonb); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.seated(details jsonb) RETURNS jsonb
    LANGUAGE sql IMMUTABLE
    AS $_$ SELECT jsonb_path_query_array(details, '$.chairs[*].holder.person.id') $_$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: _sqlx_migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);


--
-- Name: entrants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entrants (
    tournament_id bigint NOT NULL,
    number integer NOT NULL,
    person_id bigint,
    name text NOT NULL,
    username text,
    partner_id bigint,
    has_left boolean NOT NULL
);


--
-- Name: messages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.messages (
    id bigint NOT NULL,
    table_id bigint,
    person_id bigint,
    notice text,
    wanted bigint NOT NULL,
    fresh smallint NOT NULL,
    posts integer DEFAULT 0 NOT NULL,
    channel_id bigint,
    message_id bigint,
    due_at bigint,
    leased_until bigint DEFAULT 0 NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    picture text,
    old_posts bigint[],
    tournament_id bigint,
    CONSTRAINT messages_check CHECK ((num_nonnulls(table_id, tournament_id) = 1))
)
WITH (fillfactor='80', autovacuum_analyze_scale_factor='1', autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='50000');


--
-- Name: messages_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.messages ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: moves; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.moves (
    table_id bigint NOT NULL,
    number integer NOT NULL,
    entry text NOT NULL
);


--
-- Name: outages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.outages (
    shard integer NOT NULL,
    total integer NOT NULL,
    began_at bigint NOT NULL,
    ended_at bigint NOT NULL
);


--
-- Name: own_rule_sets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.own_rule_sets (
    person_id bigint NOT NULL,
    key text NOT NULL,
    name text NOT NULL,
    base text NOT NULL,
    rules text NOT NULL
);


--
-- Name: people; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.people (
    id bigint NOT NULL,
    settings text DEFAULT '{}'::text NOT NULL,
    dm_channel bigint
);


--
-- Name: processes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.processes (
    id bigint NOT NULL,
    seen_at bigint NOT NULL
);


--
-- Name: ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ratings (
    server_id bigint NOT NULL,
    person_id bigint NOT NULL,
    name text NOT NULL,
    skill double precision,
    uncertainty double precision,
    games integer DEFAULT 0 NOT NULL,
    wins integer DEFAULT 0 NOT NULL,
    experience double precision DEFAULT 0 NOT NULL
);


--
-- Name: results; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.results (
    table_id bigint NOT NULL,
    person_id bigint NOT NULL,
    server_id bigint,
    ended_at bigint NOT NULL,
    side integer NOT NULL,
    partners bigint[] NOT NULL,
    among_people boolean NOT NULL,
    rated boolean NOT NULL,
    won boolean,
    score integer,
    clean_books integer NOT NULL,
    dirty_books integer NOT NULL,
    went_out integer NOT NULL,
    turns integer NOT NULL,
    log_seconds double precision NOT NULL,
    seconds double precision DEFAULT 0 NOT NULL,
    weight double precision DEFAULT 1 NOT NULL,
    gain double precision DEFAULT 0 NOT NULL
);


--
-- Name: rule_drafts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rule_drafts (
    person_id bigint NOT NULL,
    server_id bigint NOT NULL,
    base text NOT NULL,
    rules text NOT NULL,
    changed_at bigint NOT NULL
);


--
-- Name: rule_sets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rule_sets (
    server_id bigint NOT NULL,
    key text NOT NULL,
    name text NOT NULL,
    base text NOT NULL,
    rules text NOT NULL
);


--
-- Name: servers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.servers (
    id bigint NOT NULL,
    tables_opened integer DEFAULT 0 NOT NULL,
    removed_at bigint,
    default_rules text
);


--
-- Name: shards; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shards (
    shard integer NOT NULL,
    total integer NOT NULL,
    seen_at bigint NOT NULL
);


--
-- Name: starters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.starters (
    table_id bigint NOT NULL,
    seat integer NOT NULL,
    person_id bigint,
    name text
);


--
-- Name: table_rules; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.table_rules (
    table_id bigint NOT NULL,
    rules text NOT NULL
);


--
-- Name: tables; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tables (
    id bigint NOT NULL,
    server_id bigint,
    channel_id bigint,
    name text NOT NULL,
    status text NOT NULL,
    opened_by bigint,
    version bigint DEFAULT 0 NOT NULL,
    changed_at bigint NOT NULL,
    waiting_for bigint,
    move_count integer DEFAULT 0 NOT NULL,
    details jsonb NOT NULL,
    state bytea,
    is_restored boolean DEFAULT false NOT NULL,
    people jsonb GENERATED ALWAYS AS (public.people_in(details)) STORED NOT NULL,
    parent_id bigint,
    CONSTRAINT tables_status_check CHECK ((status = ANY (ARRAY['lobby'::text, 'playing'::text, 'finished'::text, 'closed'::text, 'set_aside'::text])))
)
WITH (toast_tuple_target='8160', autovacuum_analyze_scale_factor='1', fillfactor='50');
ALTER TABLE ONLY public.tables ALTER COLUMN details SET STATISTICS 0;
ALTER TABLE ONLY public.tables ALTER COLUMN state SET STATISTICS 0;


--
-- Name: TABLE tables; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON TABLE public.tables IS 'Relation 16408 of cluster 7724661666410726770';


--
-- Name: tables_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.tables ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tables_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: timers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.timers (
    table_id bigint NOT NULL,
    due_at bigint NOT NULL
);


--
-- Name: tournament_tables; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tournament_tables (
    table_id bigint NOT NULL,
    tournament_id bigint NOT NULL,
    totals integer[]
);


--
-- Name: tournaments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tournaments (
    id bigint NOT NULL,
    server_id bigint NOT NULL,
    channel_id bigint NOT NULL,
    opened_by bigint NOT NULL,
    organiser_id bigint,
    name text DEFAULT ''::text NOT NULL,
    status text DEFAULT 'lobby'::text NOT NULL,
    rules text NOT NULL,
    details jsonb DEFAULT '{}'::jsonb NOT NULL,
    version bigint DEFAULT 0 NOT NULL,
    changed_at bigint DEFAULT 0 NOT NULL,
    due_at bigint,
    leased_until bigint DEFAULT 0 NOT NULL,
    CONSTRAINT tournaments_status_check CHECK ((status = ANY (ARRAY['lobby'::text, 'playing'::text, 'finished'::text, 'closed'::text])))
);


--
-- Name: tournaments_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.tournaments ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tournaments_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Data for Name: _sqlx_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public._sqlx_migrations (version, description, installed_on, success, checksum, execution_time) FROM stdin;
1	tables	2026-12-29 09:52:28.684387+00	t	\\x76cb2826cf5eb52f965406b1801975a8b563f770770454778772543cb592a2eed33a89ef9b3a686f7fe2f3560c6e67a9	14261022
2	house rules	2026-12-29 09:52:28.699171+00	t	\\x650139abbe04cfbd24286332bb5995c7cd62d3156f0c9503e507d1c30c756ddf84c07795d82ecd1409e9c55f6f3cb695	2893628
3	results	2026-12-29 09:52:28.702275+00	t	\\xa0dfd2e6e2bf5ab26ec69574924ebe9462637f56f18e1a7067835304d4a05b7b2c1f695f434fa538d26e0c1afedee0d0	5592150
4	clearing	2026-12-29 09:52:28.708226+00	t	\\x2a6c7b697d445696d368498b890c330716da336894a15d5ba9b5d6d2d5f2ce6f03d8c6d55ca6d75d4010cdee5a2f8a39	883887
5	recovery	2026-12-29 09:52:28.709294+00	t	\\x319517b3f925dde5e405aaff0c4e3b56cf2a7b3efdab849adda9c73e5a5e54bfb6b1e09e41701530bf19c8e2770f0818	1279871
6	details	2026-12-29 09:52:28.710731+00	t	\\x4cbad9ef86694cd3947775b6a451989457cb6ce7f1c33a289b8d12194ab49f677edf6332ad7cb20a21fd2db4f6dc14d2	9088549
7	own rules	2026-12-29 09:52:28.720082+00	t	\\xba74affbdcf98b0173b635b241a54bf81e1053535d3be85e2b23ca9ee90c4c423bebed69eaf6eb9b97519c6ce7d7af80	1287315
8	room for moves	2026-12-29 09:52:28.721503+00	t	\\xa3f44f5f7b05165c87f78d13cbfa23065e49afe0a5851774b5c95cc116e687bfe66d6b525e5e1258ac1fa1d93b61d4b7	512371
9	people and links	2026-12-29 09:52:28.722134+00	t	\\x7ac49e9f1381545db54d58c9727db6bfb9b0bce87e506a25ca2b812c69aaa9bd8a1908ad9ff60ac7d3dd7e2dcc12c6c2	5348643
10	pace and old panels	2026-12-29 09:52:28.727678+00	t	\\xa01d56f00787bd2f47c3c674ecc1d052e5a70534381a639b500f3c9dc5de5d37ce5c6f773fd37a5b2e8d8a916b5a3aa8	839926
11	threads	2026-12-29 09:52:28.72864+00	t	\\x0ec356c7ccfa452df2eaad22497c7346959183119e302f468b340d2eb65ebf1c0221117524be0199fd1a2cabfe5e8464	673753
12	seasons	2026-12-29 09:52:28.729436+00	t	\\xa2a0d854773dc9546bc00ad204c882e233400853a6e3fcac9d19f62118bbdc25cf2f1b79495820e9d0fe7c24a45073ab	824977
13	tournaments	2026-12-29 09:52:28.730381+00	t	\\xca873ba344a69aec56bf9ed926b34a92fc58a36aa2f3459d1ce3d2f5897470a94282b98f92fbe237ceb4aea701502565	11582978
\.


--
-- Data for Name: entrants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.entrants (tournament_id, number, person_id, name, username, partner_id, has_left) FROM stdin;
1	0	3377699720527872	North	\N	\N	f
1	1	4503599627370496	East	\N	\N	f
1	2	5629499534213120	South	\N	\N	f
1	3	6755399441055744	West	\N	\N	t
2	0	5629499534213120	South	\N	4503599627370496	f
\.


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.messages (id, table_id, person_id, notice, wanted, fresh, posts, channel_id, message_id, due_at, leased_until, attempts, picture, old_posts, tournament_id) FROM stdin;
3	1	3377699720527872	\N	120	0	23	1587407953567154176	1587407958101196800	\N	0	0	chart-813853efcd9a.webp	\N	\N
40	6	\N	\N	6	0	1	2251799813685248	1587407957144895488	\N	0	0	table-50ab0e8ad9d0.webp	\N	\N
1	1	\N	\N	120	0	1	2251799813685248	1587407957266530304	\N	0	0	table-761dc00ed761.webp	\N	\N
36	5	4503599627370496	\N	5	0	1	1587407953567154177	1587407957748875264	\N	0	0	hand-03489e23198d.webp	\N	\N
12	2	5629499534213120	\N	126	0	13	1587407953567154178	1587407959304962048	\N	0	0	hand-32e46ec3d9f9.webp	\N	\N
13	2	6755399441055744	\N	126	0	12	1587407953567154179	1587407959405625344	\N	0	0	hand-05fa510a9fec.webp	\N	\N
612	7	\N	\N	2	0	1	2251799813685248	1587407961750241280	\N	0	0	\N	\N	\N
26	4	3377699720527872	\N	90	0	9	1587407953567154176	1587407960315789312	\N	0	0	hand-9c734cc5d353.webp	\N	\N
11	2	4503599627370496	\N	126	0	12	1587407953567154177	1587407957459468288	\N	0	0	hand-d90a6847ab4c.webp	\N	\N
42	6	3377699720527872	\N	6	0	3	1587407953567154176	1587407960382898177	\N	0	0	\N	\N	\N
43	6	4503599627370496	\N	6	0	3	1587407953567154177	1587407960714248192	\N	0	0	\N	\N	\N
6	2	\N	\N	127	0	3	2251799813685248	1587407960433229824	\N	0	0	table-f924faec451c.webp	\N	\N
29	4	6755399441055744	\N	87	0	9	1587407953567154179	1587407961012043776	\N	0	0	hand-c0c5c56462f7.webp	\N	\N
31	5	\N	\N	10	0	1	2251799813685248	1587407957086175232	\N	0	0	table-3629b42c8786.webp	\N	\N
27	4	4503599627370496	\N	93	0	10	1587407953567154177	1587407960135434240	\N	0	0	hand-23abd157755e.webp	\N	\N
19	3	4503599627370496	\N	4	0	1	1587407953567154177	1587407957539160064	\N	0	0	hand-005a18af1c26.webp	\N	\N
37	5	5629499534213120	\N	5	0	1	1587407953567154178	1587407958029893632	\N	0	0	hand-48cae8f60709.webp	\N	\N
20	3	5629499534213120	\N	4	0	1	1587407953567154178	1587407959774724096	\N	0	0	hand-0b26f92a8792.webp	\N	\N
4	1	4503599627370496	\N	120	0	23	1587407953567154177	1587407957388165120	\N	0	0	chart-813853efcd9a.webp	\N	\N
22	4	\N	\N	96	0	1	2251799813685248	1587407956993900544	\N	0	0	table-a7e9aa8f6068.webp	\N	\N
18	3	3377699720527872	\N	6	0	1	1587407953567154176	1587407959099441152	\N	0	0	hand-a83ea5c82c58.webp	\N	\N
10	2	3377699720527872	\N	127	0	12	1587407953567154176	1587407958969417728	\N	0	0	hand-d28702401ce7.webp	\N	\N
35	5	3377699720527872	\N	10	0	1	1587407953567154176	1587407958470295552	\N	0	0	hand-105cefb81626.webp	\N	\N
15	3	\N	\N	6	0	1	2251799813685248	1587407957199421440	\N	0	0	table-96c5c932302e.webp	\N	\N
28	4	5629499534213120	\N	96	0	10	1587407953567154178	1587407960886214656	\N	0	0	hand-7aa5c92bdcc6.webp	\N	\N
747	10	5629499534213120	\N	2	0	1	1587407953567154178	1587407974081495040	\N	0	0	hand-d0a4cccf3781.webp	\N	\N
750	10	3377699720527872	\N	2	0	1	1587407953567154176	1587407974240878592	\N	0	0	hand-eac6d9f9a0f8.webp	\N	\N
748	10	4503599627370496	\N	2	0	1	1587407953567154177	1587407974232489984	\N	0	0	hand-b93f28c412c6.webp	\N	\N
626	9	5629499534213120	\N	44	0	9	1587407953567154178	1587407973704007680	\N	0	0	chart-ec6e0f310112.webp	\N	\N
623	9	4503599627370496	\N	44	0	9	1587407953567154177	1587407973787893760	\N	0	0	chart-ec6e0f310112.webp	\N	\N
624	9	3377699720527872	\N	44	0	5	1587407953567154176	1587407973926305792	\N	0	0	chart-ec6e0f310112.webp	\N	\N
625	9	6755399441055744	\N	44	0	7	1587407953567154179	1587407973955665920	\N	0	0	chart-ec6e0f310112.webp	\N	\N
615	8	3377699720527872	\N	1	0	1	1587407953567154176	1587407960378703872	\N	0	0	hand-0988c4f7377a.webp	\N	\N
616	\N	\N	\N	9	0	5	2251799813685248	1587407986970591232	\N	0	0	standings-1e5bbc14d211.webp	\N	1
757	\N	\N	\N	2	0	1	2251799813685248	1587407989491367936	\N	0	0	\N	\N	2
749	10	6755399441055744	\N	4	0	1	1587407953567154179	1587407974152798208	\N	0	0	hand-5aa83b78e788.webp	\N	\N
622	9	\N	\N	44	0	1	1587407958717759488	1587407960840077312	\N	0	0	table-c86d9982cb46.webp	\N	\N
746	10	\N	\N	4	0	1	1587407973578178560	1587407974316376064	\N	0	0	table-e8e9304c2e24.webp	\N	\N
\.


--
-- Data for Name: moves; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.moves (table_id, number, entry) FROM stdin;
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
4	4	{"move":[0,{"discard":"AC"}]}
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
4	26	{"move":[0,{"meld":[{"rank":"4","to":"meld","cards":["4C"]},{"rank":"5","to":"meld","cards":["5C","5D","5H"]}]}]}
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
4	40	{"move":[0,{"meld":[{"rank":"5","to":"meld","cards":["5S"]},{"rank":"6","to":"meld","cards":["6H"]},{"rank":"9","to":"meld","cards":["9D","9H"]},{"rank":"10","to":"meld","cards":["10D","10H","10S"]},{"rank":"J","to":"meld","cards":["JC"]},{"rank":"Q","to":"meld","cards":["QC"]},{"rank":"K","to":"meld","cards":["KC","KS"]}]}]}
4	41	{"move":[0,{"discard":"3C"}]}
4	42	{"move":[1,"draw"]}
4	43	{"move":[1,{"discard":"AC"}]}
4	44	{"move":[2,"draw"]}
4	45	{"move":[2,{"meld":[{"rank":"10","to":"meld","cards":["10H","10S"]}]}]}
4	46	{"move":[2,{"discard":"9C"}]}
4	47	{"move":[3,"draw"]}
4	48	{"move":[3,{"discard":"3C"}]}
4	49	{"move":[0,"draw"]}
4	50	{"move":[0,{"discard":"AC"}]}
4	51	{"move":[1,"draw"]}
4	52	{"move":[1,{"meld":[{"rank":"6","to":"meld","cards":["6D","6S","6S"]}]}]}
4	53	{"move":[1,{"discard":"KH"}]}
4	54	{"move":[2,"draw"]}
4	55	{"move":[2,{"meld":[{"rank":"6","to":"meld","cards":["6D"]}]}]}
4	56	{"move":[2,{"discard":"8H"}]}
4	57	{"move":[3,"draw"]}
4	58	{"move":[3,{"meld":[{"rank":"6","to":"meld","cards":["6D","6H","6H"]},{"rank":"10","to":"meld","cards":["10D"]}]}]}
4	59	{"move":[3,{"discard":"3S"}]}
4	60	{"move":[0,"draw"]}
4	61	{"move":[0,{"meld":[{"rank":"2","to":"meld","cards":["2S"]},{"rank":"J","to":"meld","cards":["JS"]}]}]}
4	62	{"move":[0,{"discard":"QH"}]}
4	63	{"move":[1,"draw"]}
4	64	{"move":[1,{"meld":[{"rank":"8","to":"meld","cards":["8C"]}]}]}
4	65	{"move":[1,{"discard":"AS"}]}
4	66	{"move":[2,"draw"]}
4	67	{"move":[2,{"meld":[{"rank":"10","to":"meld","cards":["10S"]}]}]}
4	68	{"move":[2,{"discard":"3C"}]}
4	69	{"move":[3,"draw"]}
4	70	{"move":[3,{"meld":[{"rank":"6","to":"meld","cards":["6C"]}]}]}
4	71	{"move":[3,{"discard":"9H"}]}
4	72	{"move":[0,"draw"]}
4	73	{"move":[0,{"meld":[{"rank":"2","to":"meld","cards":["JK"]}]}]}
4	74	{"move":[0,{"discard":"7C"}]}
4	75	{"move":[1,{"take":[{"rank":"7","to":"meld","cards":["7D","7D"]}]}]}
4	76	{"move":[1,{"meld":[{"rank":"8","to":"meld","cards":["8H"]},{"rank":"9","to":"meld","cards":["9H","9S","9S"]}]}]}
4	77	{"move":[1,{"discard":"3C"}]}
4	78	{"move":[2,"draw"]}
4	79	{"move":[2,{"discard":"5D"}]}
4	80	{"move":[3,"draw"]}
4	81	{"move":[3,{"meld":[{"rank":"J","to":"meld","cards":["JH"]}]}]}
4	82	{"move":[3,{"discard":"10C"}]}
4	83	{"move":[0,"draw"]}
4	84	{"move":[0,{"meld":[{"rank":"2","to":"meld","cards":["JK"]}]}]}
4	85	{"move":[0,{"discard":"4D"}]}
4	86	{"move":[1,{"take":[{"rank":"4","to":"meld","cards":["4D","4H"]}]}]}
4	87	{"move":[1,{"meld":[{"rank":"5","to":"meld","cards":["5D"]}]}]}
4	88	{"move":[1,{"discard":"3C"}]}
6	2	"abandon"
9	5	{"move":[1,{"meld":[{"rank":"J","to":"meld","cards":["JC","JD","JH"]},{"rank":"10","to":"meld","cards":["10H","10S","JK"]}]}]}
9	6	{"move":[1,{"discard":"8D"}]}
9	7	{"move":[2,"draw"]}
9	8	{"move":[2,{"meld":[{"rank":"A","to":"meld","cards":["AC","AD","AH","AH"]},{"rank":"J","to":"meld","cards":["JH","JS","JS"]}]}]}
9	9	{"move":[2,{"discard":"3D"}]}
9	10	{"move":[3,"draw"]}
9	11	{"move":[3,{"meld":[{"rank":"J","to":"meld","cards":["JD","JS","2H"]},{"rank":"6","to":"meld","cards":["6C","6C","6C","6D"]}]}]}
9	12	{"move":[3,{"discard":"3D"}]}
9	13	{"move":[0,"draw"]}
9	14	{"move":[0,{"discard":"10S"}]}
9	15	{"move":[1,"draw"]}
9	16	{"move":[1,{"discard":"9C"}]}
9	17	{"move":[2,"draw"]}
9	18	{"move":[2,{"meld":[{"rank":"A","to":"meld","cards":["AS"]}]}]}
9	19	{"move":[2,{"discard":"3S"}]}
9	20	{"move":[3,"draw"]}
9	21	{"move":[3,{"discard":"AD"}]}
9	22	{"move":[0,"draw"]}
9	23	{"move":[0,{"discard":"10D"}]}
8	0	{"start":{"players":2,"first":0}}
8	1	{"deal":"a7fce2fa025ceedfe11a8d6658b53a8048cf8850e34612e2460e4bf7ce3d1673"}
9	0	{"start":{"players":4,"first":0}}
9	1	{"deal":"09869ea3d46b89db9f91fd4676702ea8f7767bb60ec79d6d40c396d122a435a6"}
9	2	{"move":[0,"draw"]}
9	3	{"move":[0,{"discard":"4H"}]}
9	4	{"move":[1,"draw"]}
9	24	{"move":[1,"draw"]}
9	25	{"move":[1,{"meld":[{"rank":"7","to":"meld","cards":["7C","7D","7H"]}]}]}
9	26	{"move":[1,{"discard":"8D"}]}
9	27	{"move":[2,"draw"]}
9	28	{"move":[2,{"discard":"7H"}]}
9	29	{"move":[3,"draw"]}
9	30	{"move":[3,{"discard":"8S"}]}
9	31	{"move":[0,"draw"]}
9	32	{"move":[0,{"meld":[{"rank":"J","to":"meld","cards":["JC","JS","2C"]},{"rank":"9","to":"meld","cards":["9C","9H","2D"]}]}]}
9	33	{"move":[0,{"discard":"8H"}]}
9	34	{"move":[1,"draw"]}
9	35	{"move":[1,{"meld":[{"rank":"7","to":"meld","cards":["7H"]}]}]}
9	36	{"move":[1,{"discard":"5S"}]}
9	37	{"move":[2,"draw"]}
9	38	{"move":[2,{"meld":[{"rank":"J","to":"meld","cards":["JC"]}]}]}
9	39	{"move":[2,{"discard":"10D"}]}
9	40	{"move":[3,"draw"]}
9	41	{"move":[3,{"meld":[{"rank":"J","to":"meld","cards":["JD","2C"]},{"rank":"Q","to":"meld","cards":["QD","QH","2C"]},{"rank":"9","to":"meld","cards":["9D","9S","2S"]}]}]}
9	42	{"move":[3,{"discard":"KC"}]}
9	43	{"move":[0,{"take":[{"rank":"K","to":"meld","cards":["KC","KS"]}]}]}
9	44	{"move":[0,{"discard":"4C"}]}
9	45	{"move":[1,"draw"]}
9	46	{"move":[1,{"discard":"3D"}]}
9	47	{"move":[2,"draw"]}
9	48	{"move":[2,{"meld":[{"rank":"A","to":"meld","cards":["AH"]}]}]}
9	49	{"move":[2,{"discard":"10H"}]}
9	50	{"move":[3,{"take":[{"rank":"10","to":"meld","cards":["10C","10S"]}]}]}
9	51	{"move":[3,{"meld":[{"rank":"6","to":"meld","cards":["6H","6S"]},{"rank":"Q","to":"meld","cards":["QD","QS"]}]}]}
9	52	{"move":[3,{"discard":"AS"}]}
9	53	{"move":[0,"draw"]}
9	54	{"move":[0,{"meld":[{"rank":"5","to":"meld","cards":["5D","5H","5H"]}]}]}
9	55	{"move":[0,{"discard":"4C"}]}
9	56	{"move":[1,"draw"]}
9	57	{"move":[1,{"meld":[{"rank":"10","to":"meld","cards":["10C"]}]}]}
9	58	{"move":[1,{"discard":"5S"}]}
9	59	{"move":[2,"draw"]}
9	60	{"move":[2,{"discard":"3S"}]}
9	61	{"move":[3,"draw"]}
9	62	{"move":[3,{"meld":[{"rank":"9","to":"meld","cards":["9C"]}]}]}
9	63	{"move":[3,{"discard":"KS"}]}
9	64	{"move":[0,"draw"]}
9	65	{"move":[0,{"meld":[{"rank":"6","to":"meld","cards":["6D","6H","6S"]},{"rank":"7","to":"meld","cards":["7S","7S","2D"]}]}]}
9	66	{"move":[0,{"meld":[{"rank":"5","to":"meld","cards":["5D"]},{"rank":"6","to":"meld","cards":["6C","6H"]},{"rank":"7","to":"meld","cards":["7C"]},{"rank":"9","to":"meld","cards":["9D"]},{"rank":"J","to":"meld","cards":["JC","JH"]}]}]}
9	67	{"move":[0,{"discard":"8S"}]}
9	68	{"move":[1,"draw"]}
9	69	{"move":[1,{"discard":"3H"}]}
9	70	{"move":[2,"draw"]}
9	71	{"move":[2,{"discard":"5C"}]}
9	72	{"move":[3,"draw"]}
9	73	{"move":[3,{"meld":[{"rank":"Q","to":"meld","cards":["2C","2H"]}]}]}
9	74	{"move":[3,{"discard":"7D"}]}
9	75	{"move":[0,"draw"]}
9	76	{"move":[0,{"meld":[{"rank":"5","to":"meld","cards":["5D"]}]}]}
9	77	{"move":[0,{"discard":"8C"}]}
9	78	{"move":[1,"draw"]}
9	79	{"move":[1,{"discard":"8S"}]}
9	80	{"move":[2,{"take":[{"rank":"8","to":"meld","cards":["8C","8S"]}]}]}
9	81	{"move":[2,{"meld":[{"rank":"6","to":"meld","cards":["6D","6S","JK"]},{"rank":"8","to":"meld","cards":["2H","JK"]}]}]}
9	82	{"move":[2,{"discard":"4S"}]}
9	83	{"move":[3,"draw"]}
9	84	{"move":[3,{"discard":"AC"}]}
9	85	{"move":[0,"draw"]}
9	86	{"move":[0,{"discard":"3S"}]}
9	87	{"move":[1,"draw"]}
9	88	{"move":[1,{"meld":[{"rank":"K","to":"meld","cards":["KC","KD","JK"]},{"rank":"Q","to":"meld","cards":["QC","QH","2C"]},{"rank":"5","to":"meld","cards":["5S","5S","2S"]}]}]}
9	89	{"move":[1,{"discard":"4D"}]}
9	90	{"move":[2,"draw"]}
9	91	{"move":[2,{"meld":[{"rank":"6","to":"meld","cards":["6S"]},{"rank":"8","to":"meld","cards":["8C"]},{"rank":"Q","to":"meld","cards":["QC","QD","QH","QS"]}]}]}
9	92	{"move":[2,{"discard":"9S"}]}
9	93	{"move":[3,"draw"]}
9	94	{"move":[3,{"discard":"KD"}]}
9	95	{"move":[0,"draw"]}
9	96	{"move":[0,{"meld":[{"rank":"7","to":"meld","cards":["7S"]}]}]}
9	97	{"move":[0,{"discard":"AH"}]}
9	98	{"move":[1,"draw"]}
9	99	{"move":[1,{"meld":[{"rank":"7","to":"meld","cards":["7C","7C"]},{"rank":"10","to":"meld","cards":["10H"]},{"rank":"J","to":"meld","cards":["JS"]},{"rank":"Q","to":"meld","cards":["QC"]}]}]}
9	100	{"move":[1,{"discard":"3D"}]}
9	101	{"move":[2,"draw"]}
9	102	{"move":[2,{"meld":[{"rank":"Q","to":"meld","cards":["QD"]},{"rank":"8","to":"meld","cards":["JK"]}]}]}
9	103	{"move":[2,{"discard":"7D"}]}
9	104	{"move":[3,"draw"]}
9	105	{"move":[3,{"discard":"KH"}]}
9	106	{"move":[0,"draw"]}
9	107	{"move":[0,{"discard":"10H"}]}
9	108	{"move":[1,"draw"]}
9	109	{"move":[1,{"meld":[{"rank":"J","to":"meld","cards":["JD"]}]}]}
9	110	{"move":[1,{"discard":"3H"}]}
9	111	{"move":[2,"draw"]}
9	112	{"move":[2,{"meld":[{"rank":"J","to":"meld","cards":["JC"]}]}]}
9	113	{"move":[2,{"discard":"9D"}]}
9	114	{"move":[3,"draw"]}
9	115	{"move":[3,{"discard":"3S"}]}
9	116	{"move":[0,"draw"]}
9	117	{"move":[0,{"meld":[{"rank":"5","to":"meld","cards":["5S"]},{"rank":"7","to":"meld","cards":["2D","2H"]}]}]}
9	118	{"move":[0,{"discard":"AS"}]}
9	119	{"move":[1,"draw"]}
9	120	{"move":[1,{"meld":[{"rank":"7","to":"meld","cards":["7D"]},{"rank":"K","to":"meld","cards":["KC"]}]}]}
9	121	{"move":[1,{"discard":"3C"}]}
9	122	{"move":[2,"draw"]}
9	123	{"move":[2,{"discard":"7S"}]}
9	124	{"move":[3,"draw"]}
9	125	{"move":[3,{"meld":[{"rank":"9","to":"meld","cards":["9C"]}]}]}
9	126	{"move":[3,{"discard":"KD"}]}
9	127	{"move":[0,"draw"]}
9	128	{"move":[0,{"discard":"QC"}]}
9	129	{"move":[1,"draw"]}
9	130	{"move":[1,{"discard":"3H"}]}
9	131	{"move":[2,"draw"]}
9	132	{"move":[2,{"meld":[{"rank":"6","to":"meld","cards":["6D"]},{"rank":"K","to":"meld","cards":["KD","KH","KS"]}]}]}
9	133	{"move":[2,{"discard":"5C"}]}
9	134	{"move":[3,{"take":[{"rank":"5","to":"meld","cards":["5D","5H"]}]}]}
9	135	{"move":[3,{"discard":"AD"}]}
9	136	{"move":[0,"draw"]}
9	137	{"move":[0,{"discard":"QC"}]}
9	138	{"move":[1,"draw"]}
9	139	{"move":[1,{"meld":[{"rank":"5","to":"meld","cards":["5D"]},{"rank":"K","to":"meld","cards":["KS"]}]}]}
9	140	{"move":[1,{"discard":"3C"}]}
9	141	{"move":[2,"draw"]}
9	142	{"move":[2,{"meld":[{"rank":"6","to":"meld","cards":["2S","JK"]}]}]}
9	143	{"move":[2,{"discard":"5H"}]}
9	144	{"move":[3,"draw"]}
9	145	{"move":[3,{"meld":[{"rank":"9","to":"meld","cards":["9D"]}]}]}
9	146	{"move":[3,{"discard":"3C"}]}
9	147	{"move":[0,"draw"]}
9	148	{"move":[0,{"discard":"7C"}]}
9	149	{"move":[1,"draw"]}
9	150	{"move":[1,{"meld":[{"rank":"K","to":"meld","cards":["KC","2S"]}]}]}
9	151	{"move":[1,{"discard":"3D"}]}
9	152	{"move":[2,"draw"]}
9	153	{"move":[2,{"discard":"10D"}]}
9	154	{"move":[3,"draw"]}
9	155	{"move":[3,{"meld":[{"rank":"5","to":"meld","cards":["5H"]},{"rank":"Q","to":"book","cards":["QH","QS"]}]}]}
9	156	{"move":[3,{"discard":"3H"}]}
9	157	{"move":[0,"draw"]}
9	158	{"move":[0,{"meld":[{"rank":"5","to":"meld","cards":["5C"]},{"rank":"A","to":"meld","cards":["AS","AS","2H"]}]}]}
9	159	{"move":[0,{"discard":"10S"}]}
9	160	{"move":[1,"draw"]}
9	161	{"move":[1,{"meld":[{"rank":"10","to":"meld","cards":["10H"]}]}]}
9	162	{"move":[1,{"discard":"3S"}]}
9	163	{"move":[2,"draw"]}
9	164	{"move":[2,{"meld":[{"rank":"4","to":"meld","cards":["4C","4D","4H"]}]}]}
9	165	{"move":[2,{"discard":"10S"}]}
9	166	{"move":[3,"draw"]}
9	167	{"move":[3,{"meld":[{"rank":"9","to":"meld","cards":["9D"]},{"rank":"10","to":"meld","cards":["JK"]}]}]}
9	168	{"move":[3,{"discard":"8H"}]}
9	169	{"move":[0,{"take":[{"rank":"8","to":"meld","cards":["8D","8H"]}]}]}
9	170	{"move":[0,{"discard":"4S"}]}
10	0	{"start":{"players":4,"first":2}}
10	1	{"deal":"5b12d8553f0c8a2a326517732bda29496608da1d1483f78c6e716134741a2f6b"}
10	2	{"move":[2,"draw"]}
\.


--
-- Data for Name: outages; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.outages (shard, total, began_at, ended_at) FROM stdin;
0	1	0	1798537950802
\.


--
-- Data for Name: own_rule_sets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.own_rule_sets (person_id, key, name, base, rules) FROM stdin;
\.


--
-- Data for Name: people; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.people (id, settings, dm_channel) FROM stdin;
6755399441055744	{}	1587407953567154179
3377699720527872	{"zone":"America/Chicago","quiet":"03:00-03:01"}	1587407953567154176
5629499534213120	{}	1587407953567154178
4503599627370496	{"away":{"until":"2026-12-31T09:52:36.771340559Z","computer_plays":false}}	1587407953567154177
\.


--
-- Data for Name: processes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.processes (id, seen_at) FROM stdin;
160275166111785050	1798537964852
\.


--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ratings (server_id, person_id, name, skill, uncertainty, games, wins, experience) FROM stdin;
1125899906842624	4503599627370496	East	26.59523208290331	7.918353804756219	2	1	0.8535533905932737
1125899906842624	3377699720527872	North	27.035961887903134	7.918353804756219	2	1	0.8535533905932737
1125899906842624	6755399441055744	West	24.056308800616762	8.035643831326567	1	0	0.3535533905932738
1125899906842624	5629499534213120	South	22.192918819366938	8.035643831326567	1	0	0.3535533905932738
\.


--
-- Data for Name: results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.results (table_id, person_id, server_id, ended_at, side, partners, among_people, rated, won, score, clean_books, dirty_books, went_out, turns, log_seconds, seconds, weight, gain) FROM stdin;
1	3377699720527872	1125899906842624	1798537949245	0	{}	t	t	t	2075	1	3	1	22	0	22	0.5	1.317615691736826
1	4503599627370496	1125899906842624	1798537949245	1	{}	t	t	f	1025	0	2	0	21	0	21	0.5	-1.317615691736826
9	4503599627370496	1125899906842624	1798537953072	0	{}	t	t	t	1270	1	1	1	6	0	6	0.5	2.9128477746401344
9	3377699720527872	1125899906842624	1798537953072	1	{}	t	t	f	1145	1	1	0	3	1.1111994981765747	5.038000106811523	0.5	0.7183461961663085
9	6755399441055744	1125899906842624	1798537953072	2	{}	t	t	f	1115	0	2	0	4	0	4	0.5	-0.9436911993832382
9	5629499534213120	1125899906842624	1798537953072	3	{}	t	t	f	995	0	2	0	6	0	6	0.5	-2.8070811806330624
\.


--
-- Data for Name: rule_drafts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rule_drafts (person_id, server_id, base, rules, changed_at) FROM stdin;
\.


--
-- Data for Name: rule_sets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rule_sets (server_id, key, name, base, rules) FROM stdin;
1125899906842624	sunday rules	Sunday rules	classic	{"name":"Sunday rules","players":[4],"decks":[5],"jokers_per_deck":2,"side_size":2,"minimums":[50,90],"target_score":0,"first_player":"random","pile_size":13,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"stock_piles":1,"draw":2,"reshuffles":0,"take":1,"take_up_to":7,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"take_only_when_down":false,"lay_red_threes":true,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":2,"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":true,"add_to_books":false,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":true,"clean_books":2,"dirty_books":2,"wild_books":1,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"partners_in_foot":true,"partner_played_foot":false,"ask_to_go_out":true,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":1500,"special_rank":"7","special_bonus":1500,"special_books":[],"red_three_bonus":100,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}
\.


--
-- Data for Name: servers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.servers (id, tables_opened, removed_at, default_rules) FROM stdin;
1125899906842624	7	\N	\N
\.


--
-- Data for Name: shards; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shards (shard, total, seen_at) FROM stdin;
0	1	1798537964850
\.


--
-- Data for Name: starters; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.starters (table_id, seat, person_id, name) FROM stdin;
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
9	0	4503599627370496	East
9	1	3377699720527872	North
9	2	6755399441055744	West
9	3	5629499534213120	South
10	0	5629499534213120	South
10	1	4503599627370496	East
10	2	6755399441055744	West
10	3	3377699720527872	North
\.


--
-- Data for Name: table_rules; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.table_rules (table_id, rules) FROM stdin;
1	{"name":"Quick","players":[2,3,4,5,6],"decks":[3,4,5,6,7],"jokers_per_deck":2,"side_size":1,"minimums":[50],"target_score":0,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"stock_piles":1,"draw":2,"reshuffles":1,"take":1,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"clean_books":1,"dirty_books":1,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}
2	{"name":"GOCC partners","players":[4,6],"decks":[4,6],"jokers_per_deck":2,"side_size":2,"minimums":[50,90,120,150],"target_score":0,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["left","right","partner","keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":false,"bury_upcard":false,"stock_piles":1,"draw":2,"reshuffles":1,"take":1,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"clean_books":2,"dirty_books":3,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-100,"red_three":-300,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":300,"perfect_cut_bonus":100}
3	{"name":"Mattson house","players":[3,4,5,6],"decks":[5,5,6,6],"jokers_per_deck":2,"side_size":1,"minimums":[30,60,90,120],"target_score":0,"first_player":"oldest","pile_size":11,"foot_size":0,"knee_size":0,"passing":["both"],"pick_hand":true,"shown_card":null,"peek_at_foot":false,"turn_up":false,"bury_upcard":false,"stock_piles":2,"draw":2,"reshuffles":1,"take":3,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":true,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":2,"naturals_outnumber_wilds":false,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"clean_books":2,"dirty_books":3,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":true,"no_final_discard":false,"floating":true,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"9","black_three":0,"red_three":-500,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":0,"perfect_cut_bonus":0}
4	{"name":"Classic partners","players":[4],"decks":[5],"jokers_per_deck":2,"side_size":2,"minimums":[50,90,120,150],"target_score":0,"first_player":"random","pile_size":13,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"stock_piles":1,"draw":2,"reshuffles":0,"take":1,"take_up_to":7,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"take_only_when_down":false,"lay_red_threes":true,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":2,"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":true,"add_to_books":false,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":true,"clean_books":2,"dirty_books":2,"wild_books":1,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"partners_in_foot":true,"partner_played_foot":false,"ask_to_go_out":true,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":1500,"special_rank":null,"special_bonus":0,"special_books":[],"red_three_bonus":100,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}
5	{"name":"Quick","players":[2,3,4,5,6],"decks":[3,4,5,6,7],"jokers_per_deck":2,"side_size":1,"minimums":[50],"target_score":0,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"stock_piles":1,"draw":2,"reshuffles":1,"take":1,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"clean_books":1,"dirty_books":1,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}
6	{"name":"Quick","players":[2,3,4,5,6],"decks":[3,4,5,6,7],"jokers_per_deck":2,"side_size":1,"minimums":[50],"target_score":0,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"stock_piles":1,"draw":2,"reshuffles":1,"take":1,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"clean_books":1,"dirty_books":1,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}
7	{"name":"Sunday rules","players":[4],"decks":[5],"jokers_per_deck":2,"side_size":2,"minimums":[50,90],"target_score":0,"first_player":"random","pile_size":13,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"stock_piles":1,"draw":2,"reshuffles":0,"take":1,"take_up_to":7,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"take_only_when_down":false,"lay_red_threes":true,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":2,"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":true,"add_to_books":false,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":true,"clean_books":2,"dirty_books":2,"wild_books":1,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"partners_in_foot":true,"partner_played_foot":false,"ask_to_go_out":true,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":1500,"special_rank":"7","special_bonus":1500,"special_books":[],"red_three_bonus":100,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}
8	{"name":"Quick","players":[2,3,4,5,6],"decks":[3,4,5,6,7],"jokers_per_deck":2,"side_size":1,"minimums":[50],"target_score":0,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"stock_piles":1,"draw":2,"reshuffles":1,"take":1,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"clean_books":1,"dirty_books":1,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}
9	{"name":"Quick","players":[2,3,4,5,6],"decks":[3,4,5,6,7],"jokers_per_deck":2,"side_size":1,"minimums":[50],"target_score":0,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"stock_piles":1,"draw":2,"reshuffles":1,"take":1,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"clean_books":1,"dirty_books":1,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}
10	{"name":"Quick","players":[2,3,4,5,6],"decks":[3,4,5,6,7],"jokers_per_deck":2,"side_size":1,"minimums":[50],"target_score":0,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"stock_piles":1,"draw":2,"reshuffles":1,"take":1,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"clean_books":1,"dirty_books":1,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}
\.


--
-- Data for Name: tables; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tables (id, server_id, channel_id, name, status, opened_by, version, changed_at, waiting_for, move_count, details, state, is_restored, parent_id) FROM stdin;
1	1125899906842624	2251799813685248	Table 1	finished	1765786229687492687	121	1798537949245	\N	119	{"due": null, "base": null, "host": 3377699720527872, "chairs": [{"name": "North", "holder": {"person": {"id": 3377699720527872, "seconds": 22.0, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2026-12-29T09:52:29.245Z", "own_turns": 22, "routine_by_hand": 3}}}, {"name": "East", "holder": {"person": {"id": 4503599627370496, "seconds": 21.0, "last_seen": "2026-12-29T09:52:29.241Z", "own_turns": 21, "routine_by_hand": 3}}}], "message": 1587407957266530304, "ratings": [{"who": 3377699720527872, "name": "North", "after": 1053, "before": 1000}, {"who": 4503599627370496, "name": "East", "after": 947, "before": 1000}], "deadline": "PT24H", "requests": [1026800313055107739, 3938155578543144017, 1742054341410367152, 8412359551895780214, 2861622179922655728, 3481351500414010765]}	\\x0205517569636b050203040506050304050607010b0164010300020101000703010101010000642828140a0609c701e807d804c801000001000100000000000000000000000000000002000000000000000000000000000000000000000000000000000500000200000100000003010004000304010001050000000102000100000005010000030100030501020000000102000000000100000002050001030000000400000005000000060000000700000008000000090400010a0400000b0000000c00000000000000040c050200080402010305020005070000010000000000000100000002030000030400010400000005000000060500000706000008000000090000000a0000000b0300000c05000000000000020a050101040601000100002b2519052c062b041f1b2c160b2307241c07182e052d1d1e2011271225062218242e2a2d272f14121521041121005400000102020203030808080909090b0b0c0c0d0d0e0e0e0f0f1010111213131415151617171718191a1a1b1c1c1e1e1f1f202122232426262728282829292a2a2b2b2c2e2f3030313131323232333334343434342b000000000000000000000000000200010001070100000000000000010400000000000002020000010501000001050700000000000001110100000102010300e807880e0000c80100fe08000000020000b00900000000de078b010001002b0100020000000203340000211b2216260c01001d131d2105072d19230401330d29102f300a0f250a14060a1a2000000140396133373434353034353630363339656336373062376131376434393262323733653037376230613936626566353862613737363037373965353434353436652c00a8b4a485	f	\N
3	1125899906842624	2251799813685248	Table 3	playing	882757152068057740	6	1798537949027	3377699720527872	2	{"due": "2026-12-29T21:52:30.802Z", "base": null, "host": 3377699720527872, "wait": {"seat": 0, "told": "arrived", "turn": 1, "began": "2026-12-29T09:52:29.027Z", "spent": "PT4.015S", "counted_to": "2026-12-29T09:52:34.817Z"}, "chairs": [{"name": "North", "holder": {"person": {"id": 3377699720527872, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2026-12-29T09:52:29.027Z"}}}, {"name": "East", "holder": {"person": {"id": 4503599627370496, "settings": {"away": {"until": "2026-12-31T09:52:36.771340559Z", "computer_plays": false}}, "last_seen": "2026-12-29T09:52:29.018Z"}}}, {"name": "South", "holder": {"person": {"id": 5629499534213120, "last_seen": "2026-12-29T09:52:29.023Z"}}}], "message": 1587407957199421440, "deadline": "PT24H", "requests": [7976167127762179552, 5490298926866702729, 1858925427968713281]}	\\x020d4d617474736f6e20686f75736504030405060405050606010b043c78b401f001010401020103010702000102030101642828140a0700e707e807d8040000000201000000000000000000000000000000000200000000000000000000000000000000000000000000000000010000030b0b000100000000000000000000000000000000000b0b000100000000000000000000000000000000000b0b0001000000000000000000000000000000000003000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000000000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000000000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c000000000000000000000000cc0100000000000000000000000000000000000000030b0a0b111717181829303233010b0202060a0d131a1c1e2628000b040c0e0f161a1d1d222433010b000c0e142327292a2c3134000b0609090c13131b1c252d34010b0f1117191a2122252d343400cc011b2a10160a0320121f2407291401061019182f272e131a2f342b1e0e032b1e21111e292708190615082b0a1228002c3021241f202c0b31310d2e19281f2625052518340505121b23240726211d221433121d05130f1100030e2f2a302019261c09341624141f022323042732032d200f31150d09171c1b340a32100e2d1201280426222c2d2a181b2a2e082b29172e1d010b0b0d2f15343222272101042f111e2331160805100d03150b200008330709042b0c073415001007321633021c2e2c30140c1a060f013002251f2800000140373962313134333461356664633737306239333630363134343236343030396535363163383264306430663261643436313838343734386465363361643439650100f560c952	f	\N
5	1125899906842624	2251799813685248	Table 5	playing	1651575637161021015	10	1798537949737	3377699720527872	2	{"due": "2026-12-29T21:52:30.802Z", "base": null, "host": 3377699720527872, "vote": {"opened": "2026-12-29T09:52:29.737Z", "to_end": [4503599627370496]}, "wait": {"seat": 0, "told": "arrived", "turn": 1, "began": "2026-12-29T09:52:29.075Z", "spent": "PT4.015S", "counted_to": "2026-12-29T09:52:34.817Z"}, "offer": {"to": {"person": 7881299347898368}, "made": "2026-12-29T09:52:29.734Z", "seat": 2, "consented": true, "holder_asked": false}, "rings": [{"at": "2026-12-29T09:52:29.734Z", "who": 7881299347898368, "topic": "seat_offer"}, {"at": "2026-12-29T09:52:29.737Z", "topic": "ending"}], "chairs": [{"name": "North", "holder": {"person": {"id": 3377699720527872, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2026-12-29T09:52:29.075Z"}}}, {"name": "East", "holder": {"person": {"id": 4503599627370496, "settings": {"away": {"until": "2026-12-31T09:52:36.771340559Z", "computer_plays": false}}, "last_seen": "2026-12-29T09:52:29.737Z"}}}, {"name": "South", "holder": {"person": {"id": 5629499534213120, "last_seen": "2026-12-29T09:52:29.734Z"}}}, {"name": "Computer 1", "holder": {"computer": "normal"}, "changed_hands": true}], "former": [[6755399441055744, 3]], "message": 1587407957086175232, "deadline": "PT24H", "requests": [2030426092536676588, 6080343904259277974, 7224583162170523096, 2691393627140487017, 8802835245364168515, 2051890852208731595]}	\\x0205517569636b050203040506050304050607010b0164010300020101000703010101010000642828140a0609c701e807d804c80100000100010000000000000000000000000000000200000000000000000000000000000000000000000000000000010000040b0b000000000000000000000000000000000000000b0b000000000000000000000000000000000000000b0b000000000000000000000000000000000000000b0b0000000000000000000000000000000000000004000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000000000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000000000000000001000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000000000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c00000000000000000000000106b50100000000000000000000000000000000000000040b0b0d0d0e0f151620252b34010b000307091417191a1c3334000b04060c0c1113131d22282e010b081213141a23252c313233000b04080f12181b1c26263134010b02090d1b1c2526292d2e31000b0e131415181a1e21263234010b07080e191b1c1d1d1f303400b501151d03341f2d2330201d0e03100108172f0f0a2a0c0a2406202a16122c2113070f20112134222b25051428170b1f190c15112b050a021e312e0e060f3233061e331900302e03142116020100160b31042f190d00180932102c162f2d30231a102a1b031f222e2c072d290b0a1e011109052f24251a1724342f23292718220d0034262428342018272d22270b2724212a150a32331e29021c172b05011f08072c0412232930100212112b2a0c28090104101b27280500000140303532613632656536353531316135643132396434656436633963643262336630396361393231313039396433306439396639366238643535393634663239360100a9123026	f	\N
6	1125899906842624	2251799813685248	Table 6	finished	4841752950664625045	6	1798537949741	\N	3	{"due": null, "base": null, "host": 3377699720527872, "rings": [{"at": "2026-12-29T09:52:29.738Z", "topic": "ending"}], "chairs": [{"name": "North", "holder": {"person": {"id": 3377699720527872, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2026-12-29T09:52:29.738Z"}}}, {"name": "East", "holder": {"person": {"id": 4503599627370496, "last_seen": "2026-12-29T09:52:29.741Z"}}}], "message": 1587407957144895488, "deadline": "PT24H", "requests": [7830285325383413005, 5930195977397433305, 5980606753055657268, 4047328556849961790], "ended_early": true}	\\x0205517569636b050203040506050304050607010b0164010300020101000703010101010000642828140a0609c701e807d804c80100000100010000000000000000000000000000000200000000000000000000000000000000000000000000000000050000020b0b000000000000000000000000000000000000000b0b0000000000000000000000000000000000000002000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000000000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c000000000000000000000001297500000000000000000000000000000000000000020b0105060f11191a21222428010b051212181d2124272b2b2e000b0a17171c1f2325282c2d33010b000d121318191a1c22323200750903102c22062c1f092f300d00171f070a040c1c131e1134152a0f09161514312500180232300a251d01031b2934261b110815300720082e132f3134332a0b0429102b1e081e270c0f34040e201a1d1931143401260227240610160c2d0716232133200328260e1423050d0b0b022d342a0e2f1b2e00000140646565633539316336363035623136326334373561666161366533363664363930363062376262343064303239346664333164326261393839363466343330630200458a19a7	f	\N
2	1125899906842624	2251799813685248	Table 2	playing	361190199372432310	127	1798537949427	3377699720527872	121	{"due": "2026-12-29T21:52:30.802Z", "base": null, "host": 3377699720527872, "wait": {"call": "heard", "seat": 0, "told": "arrived", "turn": 44, "began": "2026-12-29T09:52:29.414Z", "spent": "PT4.015S", "counted_to": "2026-12-29T09:52:34.817Z"}, "chairs": [{"name": "North", "holder": {"person": {"id": 3377699720527872, "seconds": 10.0, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2026-12-29T09:52:29.427Z", "own_turns": 10, "routine_by_hand": 3}}}, {"name": "East", "holder": {"person": {"id": 4503599627370496, "seconds": 11.0, "settings": {"away": {"until": "2026-12-31T09:52:36.771340559Z", "computer_plays": false}}, "last_seen": "2026-12-29T09:52:29.406Z", "own_turns": 11, "routine_by_hand": 3}}}, {"name": "South", "holder": {"person": {"id": 5629499534213120, "seconds": 11.0, "last_seen": "2026-12-29T09:52:29.41Z", "own_turns": 11, "routine_by_hand": 3}}}, {"name": "West", "holder": {"person": {"id": 6755399441055744, "seconds": 10.0, "last_seen": "2026-12-29T09:52:29.414Z", "own_turns": 10, "routine_by_hand": 3}}}], "message": 1587407960433229824, "deadline": "PT24H", "requests": [1587407956398309376, 1068572688317770897, 2564096513374656270, 6845070396507514405, 4515852140416559655, 7746355598304788628], "automation": {"by_hand": 42}}	\\x020d474f434320706172746e657273020406020406020b0464b401f001ac02040001020300020101000703010102030000642828140a06c701d704e807d804d804c801000100000000000000000000000000000000000200000000000000000000000000000000000000000000000000010001040b0b00000000000000000000000000000000000000060b00000000000000000001000000000000000000090b00000000010000000000000000000000000000070b0000000001000000000000000000000000000002000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0200010000000000010000000000000100000002000000030000000400000005000000060000000704000008000000090000000a0300000b0000000c0301000000000000010000031805077a000e021c1d1d1e282a2b303032333334030100000000000000000000000004000200040201000006010000070100000b010000000000000000010000010100020c0201000703000000000100000118000000010200010c0200010000010000010500000001030003070100000a0300000c010000000000000001070000000102020300d00f880e0000d80400b40b1300010400e807e01200000000b40b9f010001022700040b010a1314151c2124303032010b0307080d111719242831340006090b1114222e010b00040c0f131e202626313400090406060c0e16181c1d010b0105060916181922252c3100070000010b16252e010b05060b0c20212324282d2e007a200d0e071f1520262229290a2c0e3419091b142b1a2b2a1f10151e0d0329271b2b2d1c210f080f241b1e0234021328272c0a03081a2f12290d2e1f15012a0a331217230f231931112c2a1727083325101f1a0004100e1d0b0c1213321b021814172627251a3410162d05093432032d122f2f07342f112322210400010102403030306566656338376335373439656331313537393132653065313731663630646539653533343133343838313961326465393966313430633539613432346340313532663165663038613731326562373436623864383932656162386634613237326132326536313238663464343433316664616535353939313237333832382c03a46b3fd5	f	\N
8	\N	\N	Practice 8	playing	1587407957786624000	1	1798537949803	3377699720527872	2	{"due": null, "base": "quick", "host": 3377699720527872, "wait": {"seat": 0, "told": "arrived", "turn": 1, "began": "2026-12-29T09:52:29.803Z", "spent": "PT0S", "counted_to": "2026-12-29T09:52:29.803Z"}, "chairs": [{"name": "North", "holder": {"person": {"id": 3377699720527872, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2026-12-29T09:52:29.803Z"}}}, {"name": "Computer 1", "holder": {"computer": "normal"}}], "deadline": null, "requests": []}	\\x0205517569636b050203040506050304050607010b0164010300020101000703010101010000642828140a0609c701e807d804c80100000100010000000000000000000000000000000200000000000000000000000000000000000000000000000000010000020b0b000000000000000000000000000000000000000b0b0000000000000000000000000000000000000002000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000000000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c000000000000000000000101257500000000000000000000000000000000000000020b021112171a2021262c3034010b010708111320232b2c2d34000b06070812161e262d2e2f30010b010305060a0c131315171a00751f021400090b2032030d34313209100e1e2e0e04331b150a1b1b16161c0c2a241812220b022a0826101a141c3323242b002c010a27340f172b182d1d3125291d2f280919050f0d0b0f1e042404231f210e33062811212f1c271d190029283022050d27222e34072a180c03103234191514311f252900000140613766636532666130323563656564666531316138643636353862353361383034386366383835306533343631326532343630653462663763653364313637330100b8afdd65	f	\N
4	1125899906842624	2251799813685248	Table 4	playing	4003267442051209660	96	1798537949731	\N	89	{"due": "2027-01-12T09:52:29.731Z", "base": null, "host": 3377699720527872, "wait": {"seat": 2, "told": "arrived", "turn": 31, "began": "2026-12-29T09:52:29.728Z", "spent": "PT0S", "unheard": true, "counted_to": "2026-12-29T09:52:29.728Z"}, "pause": {"called": {"until": "2027-01-12T09:52:29.731Z"}}, "chairs": [{"name": "North", "holder": {"person": {"id": 3377699720527872, "seconds": 8.0, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2026-12-29T09:52:29.721Z", "own_turns": 8, "routine_by_hand": 3}}}, {"name": "East", "holder": {"person": {"id": 4503599627370496, "seconds": 8.0, "settings": {"away": {"until": "2026-12-31T09:52:36.771340559Z", "computer_plays": false}}, "last_seen": "2026-12-29T09:52:29.731Z", "own_turns": 8, "routine_by_hand": 3}}}, {"name": "South", "holder": {"person": {"id": 5629499534213120, "seconds": 7.0, "last_seen": "2026-12-29T09:52:29.712Z", "own_turns": 7, "routine_by_hand": 3}}}, {"name": "West", "holder": {"person": {"id": 6755399441055744, "seconds": 7.0, "last_seen": "2026-12-29T09:52:29.716Z", "own_turns": 7, "routine_by_hand": 3}}}], "pauses": {"used": [], "called": {"at": "2026-12-29T09:52:29.731Z", "by": {"who": 4503599627370496, "name": "East"}}}, "message": 1587407956993900544, "deadline": "PT24H", "requests": [1552838561330366173, 6217958066598781692, 5618773073600621216, 9097080249306025113, 2531981428085337880, 6129822383261327804], "automation": {"by_hand": 29}}	\\x0210436c617373696320706172746e65727301040105020d0464b401f001ac02010300020001000702010002020000642828140a0609c701e807d804c801000001000107000001c80101b8170100000001010100020000000000000000000000000000000000000000000000000001000004010001000000010100000101000100010002000001070d0000070407202a2e303300030000000100000001000102000000020001000000010001000003010100000000000001040d0000000003010000010001010000000000000002000000000100000002050000030000000404000105000000060000000700000008060000090501000a0000000b0000000c00000000000000060507000003070000070700000a0700000b06000100000403010301000004020100000002030000030500000400000005030000060000000703000008000000090400000a0000000b0000000c00000000000000030806000104070000060700000103000a093025071b0804301c0469007300000101010202020305050506060608080909090a0a0b0c0c0c0d0d0d0e0e0e0e0e0f101111111112121212131314141515151616161617181919191a1a1b1c1d1d1e1e1e1e1f1f1f2020212121212222222323232424252525262626272828282929292b2c2d2d2d2f2f34343434343434341e0002000000000000000000000004000200000000000000010d0000000003000109010000000000000001200000000000000100000001010000040300000000010900000000010109070202030000030100000000000000010400000000000401230000070407202a2e3033010d01030406070f141c1e2a2a2e320002182c0000042c2f3132010d01020607080a0f171c1f202127006932030a2a0d180d142d252e1f2b1517141816151305172e130f341b0b03312b330200170b2f290a282c18302d10112a2c0c0b321a272700270b1333031d002b1b071a241a10232f34192433191d2026320510242e0f33312912092622101b301d042b1c2228310c083100000140393566613461653136343438363339303435316664336532623565613464636431366231363636376239313331613363326264396663353965353161336135651f00944920c3	f	\N
7	1125899906842624	2251799813685248	Table 7	lobby	949856560890084361	4	1798537949749	\N	0	{"due": "2027-01-05T09:52:29.745Z", "base": null, "host": 3377699720527872, "chairs": [{"name": "North", "holder": {"person": {"id": 3377699720527872, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2026-12-29T09:52:29.745Z"}}}, {"name": "East", "holder": {"person": {"id": 4503599627370496, "partner": 5629499534213120, "settings": {"away": {"until": "2026-12-31T09:52:36.771340559Z", "computer_plays": false}}, "last_seen": "2026-12-29T09:52:29.749Z"}}}], "opened": "2026-12-29T09:52:29.745Z", "message": 1587407961750241280, "deadline": "PT24H", "requests": [286840594583967847]}	\N	f	\N
9	1125899906842624	1587407958717759488	League, game 1 table 1	finished	\N	44	1798537953072	\N	171	{"due": null, "base": "quick", "fast": true, "host": 4503599627370496, "chairs": [{"name": "East", "holder": {"person": {"id": 4503599627370496, "seconds": 6.0, "last_seen": "2026-12-29T09:52:33.072Z", "own_turns": 6, "automatic_turns": 11}}}, {"name": "North", "holder": {"person": {"id": 3377699720527872, "seconds": 5.038, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2026-12-29T09:52:33.06Z", "own_turns": 3, "log_seconds": 1.1111995, "automatic_turns": 13}}}, {"name": "West", "holder": {"person": {"id": 6755399441055744, "seconds": 4.0, "last_seen": "2026-12-29T09:52:33.055Z", "own_turns": 4, "automatic_turns": 12}}}, {"name": "South", "holder": {"person": {"id": 5629499534213120, "seconds": 6.0, "last_seen": "2026-12-29T09:52:33.068Z", "own_turns": 6, "automatic_turns": 10}}}], "closing": {"coming": {"at": "2027-01-12T09:52:29.953Z", "dealt": "2026-12-29T09:52:29.953Z", "length": "PT336H"}}, "message": 1587407960840077312, "ratings": [{"who": 4503599627370496, "name": "East", "after": 1064, "before": 947}, {"who": 3377699720527872, "name": "North", "after": 1081, "before": 1053}, {"who": 6755399441055744, "name": "West", "after": 962, "before": 1000}, {"who": 5629499534213120, "name": "South", "after": 888, "before": 1000}], "arranged": true, "deadline": "PT24H", "requests": [8891718978084987462, 2494014555802141007, 1512258925548572450, 7242842967501991344, 5492811657307802256, 6050064621751904818], "attribution": {"holders": [], "automatic": "f16ff6b6bdefb76d", "stand_ins": []}}	\\x0205517569636b050203040506050304050607010b0164010300020101000703010101010000642828140a0609c701e807d804c801000001000100000000000000000000000000000002000000000000000000000000000000000000000000000000000500000400000100000001040000010300040002000200000105000100000009010200000301000000000000000101000100000003010300030002040000000000000101000100000004000000010200000000050400000104000000000100000002000000030000000405000005000000060300000703010008000000090401000a0000000b0300000c02010000000000020504030003070000010000000000000100000002000000030301000400000005000000060000000700000008050001090500000a0301000b0000000c0000000000000002050700000b050101010000000000000100000002030000030000000400000005000000060000000700000008000000090500000a0500000b0300000c06000000000000020604010204040102010000000000000100000002000000030400000406000005000000060000000700000008030001090302000a0000000b0000000c00000000000000020a060300070601000100003d1a0a190505231c07312119161b1a0f21080533080f072f1b060c15180b3007091f2d3205152e22061d073304172d28063128040e04140521062307230b3d008d01000000000001010102020202020303030308090a0c0c0d0d0d0d0d0e0e0e0e0f0f0f10101010111111111212121313131314141414151516161717171818191a1a1b1b1c1c1c1d1d1d1d1e1f20202222222223232424242424252525252626262727272727282828292929292a2a2a2a2b2b2b2c2c2c2c2c2d2d2e2f2f2f303132323233333334343434343434410000000000000000000000000004000100010801000000000000000107000000000200010203000000000000000123000000000300020701000008000001010706010000000000011a0000000000011a0101060300000000000000010b0100000104010100e807d8040000c80100e4050000010100e807d804000000008c06590000020000b00900000000ea08630000020000b00900000000a0060900010041010004000000050909121f30000001340000010b00003d19201f3220011f20061e0a2b0421192e2610212e30261e2d0109310829120b03301708180c1c2e1e041125161631150a0c1e34182f1b2b0a1a13342a0b00000140303938363965613364343662383964623966393166643436373637303265613866373736376262363065633739643664343063333936643132326134333561364200cb99f6e5	f	2251799813685248
10	1125899906842624	1587407973578178560	League, game 2 table 1	playing	\N	4	1798537953493	6755399441055744	3	{"due": "2026-12-29T21:52:33.493Z", "base": "quick", "fast": true, "host": 5629499534213120, "wait": {"seat": 2, "told": "arrived", "turn": 1, "began": "2026-12-29T09:52:33.493Z", "spent": "PT1.324S", "counted_to": "2026-12-29T09:52:34.817Z"}, "chairs": [{"name": "South", "holder": {"person": {"id": 5629499534213120, "last_seen": "2026-12-29T09:52:33.493Z"}}}, {"name": "East", "holder": {"person": {"id": 4503599627370496, "settings": {"away": {"until": "2026-12-31T09:52:36.771340559Z", "computer_plays": false}}, "last_seen": "2026-12-29T09:52:33.493Z"}}}, {"name": "West", "holder": {"person": {"id": 6755399441055744, "last_seen": "2026-12-29T09:52:33.493Z"}}}, {"name": "North", "holder": {"person": {"id": 3377699720527872, "settings": {"zone": "America/Chicago", "quiet": "03:00-03:01"}, "last_seen": "2026-12-29T09:52:33.493Z"}}}], "closing": {"coming": {"at": "2027-01-12T09:52:33.493Z", "dealt": "2026-12-29T09:52:33.493Z", "length": "PT336H"}}, "message": 1587407974316376064, "arranged": true, "deadline": "PT24H", "requests": []}	\\x0205517569636b050203040506050304050607010b0164010300020101000703010101010000642828140a0609c701e807d804c80100000100010000000000000000000000000000000200000000000000000000000000000000000000000000000000010200040b0b000000000000000000000000000000000000000b0b000000000000000000000000000000000000000b0b000000000000000000000000000000000000000b0b0000000000000000000000000000000000000004000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000000000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000000000000000001000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000000000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c00000000000000000000000117b50100000000020000000000000000000000000000040b06162122252527292a2b2e010b070e1920222324242f3032000b010a1012131c272d313234010b08121d1e20292a2e2e3133000b050c0d0f19191a1e213234010b030b1011161a1c1e212c2c000b07090d14171a1b1f222434010b03040a0c11111a2325263100b501343306322c281d120e0f20140321070614132d2a17250b0d002f23020c300728110834002c24060f1f1b0400151510272116230106070b291b190308341d132317020d2d090522302e2b0a262a010f261d1f241b1a18000115140528341f180e150e2d04301c041d0b02011b20330a12180b053333091922271f0c2f18260d2a2729022f313104252b3003081611082e2b2b3209290020171c120a1c090f1413100c0e1e2d0528101826342802342f13342c16151e0001010140356231326438353533663063386132613332363531373733326264613239343936363038646131643134383366373863366537313631333437343161326636620101488daa89	f	2251799813685248
\.


--
-- Data for Name: timers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.timers (table_id, due_at) FROM stdin;
4	1799747549731
7	1799142749745
10	1798581153493
2	1798581150802
3	1798581150802
5	1798581150802
\.


--
-- Data for Name: tournament_tables; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournament_tables (table_id, tournament_id, totals) FROM stdin;
10	1	\N
\.


--
-- Data for Name: tournaments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournaments (id, server_id, channel_id, opened_by, organiser_id, name, status, rules, details, version, changed_at, due_at, leased_until) FROM stdin;
1	1125899906842624	2251799813685248	1587407958046670848	3377699720527872	League	playing	{"name":"Quick","players":[2,3,4,5,6],"decks":[3,4,5,6,7],"jokers_per_deck":2,"side_size":1,"minimums":[50],"target_score":0,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":true,"bury_upcard":false,"stock_piles":1,"draw":2,"reshuffles":1,"take":1,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"clean_books":1,"dirty_books":1,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":100,"perfect_cut_bonus":0}	{"plan": [[[[3], [0], [1], [2]]]], "games": [{"dealt": "2026-12-29T09:52:29.953Z", "tables": [{"id": 9, "sides": [[1], [0], [3], [2]], "totals": [1270, 1145, 1115, 995]}]}, {"dealt": "2026-12-29T09:52:33.493Z", "tables": [{"id": 10, "sides": [[2], [1], [3], [0]], "totals": null}]}], "pairs": [], "terms": {"base": "quick", "games": 3, "venue": {"may_attach": true, "may_make_threads": true}, "closing": "PT336H", "is_fast": true, "deadline": "PT24H", "in_pairs": false}, "opened": "2026-12-29T09:52:29.823Z"}	9	1798537956734	1799747553493	0
2	1125899906842624	2251799813685248	1587407987117391872	3377699720527872	Pairs	lobby	{"name":"GOCC partners","players":[4,6],"decks":[4,6],"jokers_per_deck":2,"side_size":2,"minimums":[50,90,120,150],"target_score":0,"first_player":"random","pile_size":11,"foot_size":0,"knee_size":0,"passing":["left","right","partner","keep"],"pick_hand":false,"shown_card":null,"peek_at_foot":false,"turn_up":false,"bury_upcard":false,"stock_piles":1,"draw":2,"reshuffles":1,"take":1,"take_up_to":0,"take_whole_pile":false,"take_tops_up":0,"taken_cards_count":false,"take_onto_meld":false,"take_wild":false,"take_with_wild":false,"take_only_when_down":false,"lay_red_threes":false,"red_threes_on_own_turn":false,"foot_ends_turn":false,"book_size":7,"max_wilds":3,"naturals_outnumber_wilds":true,"naturals_match_wilds":false,"twice_as_many_naturals":false,"add_to_books":true,"wilds_on_dirty_books":false,"wilds_on_clean_books":false,"one_pile_per_rank":false,"wild_melds":false,"clean_books":2,"dirty_books":3,"wild_books":0,"special_books_needed":false,"must_discard_to_go_out":false,"no_final_discard":false,"floating":false,"partners_in_foot":false,"partner_played_foot":false,"ask_to_go_out":false,"yes_obliges":false,"last_turn":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-100,"red_three":-300,"clean_bonus":500,"dirty_bonus":300,"wild_bonus":0,"special_rank":null,"special_bonus":0,"special_books":[],"red_three_bonus":0,"red_three_set":null,"red_threes_need_down":false,"going_out_bonus":300,"perfect_cut_bonus":100}	{"plan": [], "games": [], "pairs": [], "terms": {"base": "gocc", "games": 3, "venue": {"may_attach": true, "may_make_threads": true}, "closing": null, "is_fast": false, "deadline": "PT24H", "in_pairs": true}, "opened": "2026-12-29T09:52:36.751Z"}	2	1798537956760	1801129956751	0
\.


--
-- Name: messages_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.messages_id_seq', 768, true);


--
-- Name: tables_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.tables_id_seq', 10, true);


--
-- Name: tournaments_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.tournaments_id_seq', 2, true);


--
-- Name: _sqlx_migrations _sqlx_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);


--
-- Name: entrants entrants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (tournament_id, number);


--
-- Name: messages messages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);


--
-- Name: moves moves_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (table_id, number);


--
-- Name: own_rule_sets own_rule_sets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.own_rule_sets
    ADD CONSTRAINT own_rule_sets_pkey PRIMARY KEY (person_id, key);


--
-- Name: people people_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (id);


--
-- Name: processes processes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.processes
    ADD CONSTRAINT processes_pkey PRIMARY KEY (id);


--
-- Name: ratings ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (server_id, person_id);


--
-- Name: results results_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (table_id, person_id);


--
-- Name: rule_drafts rule_drafts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rule_drafts
    ADD CONSTRAINT rule_drafts_pkey PRIMARY KEY (person_id, server_id);


--
-- Name: rule_sets rule_sets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rule_sets
    ADD CONSTRAINT rule_sets_pkey PRIMARY KEY (server_id, key);


--
-- Name: servers servers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (id);


--
-- Name: shards shards_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shards
    ADD CONSTRAINT shards_pkey PRIMARY KEY (shard, total);


--
-- Name: starters starters_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.starters
    ADD CONSTRAINT starters_pkey PRIMARY KEY (table_id, seat);


--
-- Name: table_rules table_rules_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_rules
    ADD CONSTRAINT table_rules_pkey PRIMARY KEY (table_id);


--
-- Name: tables tables_opened_by_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_opened_by_key UNIQUE (opened_by);


--
-- Name: tables tables_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);


--
-- Name: timers timers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.timers
    ADD CONSTRAINT timers_pkey PRIMARY KEY (table_id);


--
-- Name: tournament_tables tournament_tables_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_tables
    ADD CONSTRAINT tournament_tables_pkey PRIMARY KEY (table_id);


--
-- Name: tournaments tournaments_opened_by_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_opened_by_key UNIQUE (opened_by);


--
-- Name: tournaments tournaments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);


--
-- Name: entrants_by_partner; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entrants_by_partner ON public.entrants USING btree (partner_id) WHERE (partner_id IS NOT NULL);


--
-- Name: entrants_by_person; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entrants_by_person ON public.entrants USING btree (person_id);


--
-- Name: messages_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_table ON public.messages USING btree (table_id);


--
-- Name: messages_by_tournament; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX messages_by_tournament ON public.messages USING btree (tournament_id) WHERE (tournament_id IS NOT NULL);


--
-- Name: messages_due_loud; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_due_loud ON public.messages USING btree (due_at) WHERE ((due_at IS NOT NULL) AND (fresh = 2));


--
-- Name: messages_due_quiet; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_due_quiet ON public.messages USING btree (due_at) WHERE ((due_at IS NOT NULL) AND (fresh < 2));


--
-- Name: messages_kept; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX messages_kept ON public.messages USING btree (table_id, (ARRAY[person_id])) WHERE (notice IS NULL);


--
-- Name: messages_with_old_posts; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_with_old_posts ON public.messages USING btree (id) WHERE (old_posts IS NOT NULL);


--
-- Name: outages_by_end; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX outages_by_end ON public.outages USING btree (ended_at);


--
-- Name: ratings_by_person; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ratings_by_person ON public.ratings USING btree (person_id);


--
-- Name: results_by_person; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_by_person ON public.results USING btree (person_id, server_id, ended_at);


--
-- Name: results_by_season; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX results_by_season ON public.results USING btree (server_id, ended_at) WHERE among_people;


--
-- Name: starters_by_person; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX starters_by_person ON public.starters USING btree (person_id);


--
-- Name: tables_by_channel; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tables_by_channel ON public.tables USING btree (channel_id, id);


--
-- Name: tables_by_parent; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tables_by_parent ON public.tables USING btree (parent_id) WHERE (parent_id IS NOT NULL);


--
-- Name: tables_by_person; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tables_by_person ON public.tables USING gin (people jsonb_path_ops) WITH (fastupdate=off);


--
-- Name: tables_by_server; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tables_by_server ON public.tables USING btree (server_id, status);


--
-- Name: tables_closed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tables_closed ON public.tables USING btree (id) WHERE (status = 'closed'::text);


--
-- Name: timers_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX timers_by_time ON public.timers USING btree (due_at);


--
-- Name: tournament_tables_by_tournament; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournament_tables_by_tournament ON public.tournament_tables USING btree (tournament_id);


--
-- Name: tournament_tables_finished; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournament_tables_finished ON public.tournament_tables USING btree (tournament_id) WHERE (totals IS NOT NULL);


--
-- Name: tournaments_by_organiser; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_by_organiser ON public.tournaments USING btree (organiser_id);


--
-- Name: tournaments_by_server; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_by_server ON public.tournaments USING btree (server_id);


--
-- Name: tournaments_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_by_time ON public.tournaments USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: entrants entrants_tournament_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;


--
-- Name: messages messages_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: messages messages_tournament_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;


--
-- Name: moves moves_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: results results_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.results
    ADD CONSTRAINT results_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: rule_sets rule_sets_server_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rule_sets
    ADD CONSTRAINT rule_sets_server_id_fkey FOREIGN KEY (server_id) REFERENCES public.servers(id) ON DELETE CASCADE;


--
-- Name: starters starters_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.starters
    ADD CONSTRAINT starters_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: table_rules table_rules_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_rules
    ADD CONSTRAINT table_rules_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: timers timers_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.timers
    ADD CONSTRAINT timers_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: tournament_tables tournament_tables_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_tables
    ADD CONSTRAINT tournament_tables_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


--
-- Name: tournament_tables tournament_tables_tournament_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournament_tables
    ADD CONSTRAINT tournament_tables_tournament_id_fkey FOREIGN KEY (tournament_id) REFERENCES public.tournaments(id) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


