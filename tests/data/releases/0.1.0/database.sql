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
-- Name: messages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.messages (
    id bigint NOT NULL,
    table_id bigint NOT NULL,
    person_id bigint NOT NULL,
    notice text,
    wanted bigint NOT NULL,
    fresh smallint NOT NULL,
    posts integer DEFAULT 0 NOT NULL,
    channel_id bigint,
    message_id bigint,
    due_at bigint,
    leased_until bigint DEFAULT 0 NOT NULL,
    attempts integer DEFAULT 0 NOT NULL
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
    log_seconds double precision NOT NULL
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
-- Name: table_people; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.table_people (
    person_id bigint NOT NULL,
    table_id bigint NOT NULL,
    seated boolean NOT NULL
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
    affairs text NOT NULL,
    state bytea,
    CONSTRAINT tables_status_check CHECK ((status = ANY (ARRAY['lobby'::text, 'playing'::text, 'finished'::text, 'closed'::text, 'set_aside'::text])))
)
WITH (fillfactor='60', toast_tuple_target='8160', autovacuum_analyze_scale_factor='1');
ALTER TABLE ONLY public.tables ALTER COLUMN affairs SET STATISTICS 0;
ALTER TABLE ONLY public.tables ALTER COLUMN state SET STATISTICS 0;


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
-- Data for Name: _sqlx_migrations; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public._sqlx_migrations (version, description, installed_on, success, checksum, execution_time) FROM stdin;
1	tables	2026-12-25 06:58:10.842171+00	t	\\x76cb2826cf5eb52f965406b1801975a8b563f770770454778772543cb592a2eed33a89ef9b3a686f7fe2f3560c6e67a9	19906548
2	house rules	2026-12-25 06:58:10.862593+00	t	\\x650139abbe04cfbd24286332bb5995c7cd62d3156f0c9503e507d1c30c756ddf84c07795d82ecd1409e9c55f6f3cb695	3918297
3	results	2026-12-25 06:58:10.866699+00	t	\\xa0dfd2e6e2bf5ab26ec69574924ebe9462637f56f18e1a7067835304d4a05b7b2c1f695f434fa538d26e0c1afedee0d0	5300957
4	clearing	2026-12-25 06:58:10.872282+00	t	\\x2a6c7b697d445696d368498b890c330716da336894a15d5ba9b5d6d2d5f2ce6f03d8c6d55ca6d75d4010cdee5a2f8a39	898943
\.


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.messages (id, table_id, person_id, notice, wanted, fresh, posts, channel_id, message_id, due_at, leased_until, attempts) FROM stdin;
1	1	0	\N	120	0	1	2251799813685248	1585914541856784384	\N	0	0
20	3	5629499534213120	\N	4	0	1	1585914538618781698	1585914541982613504	\N	0	0
3	1	3377699720527872	\N	120	0	23	1585914538618781696	1585914541902921728	\N	0	0
4	1	4503599627370496	\N	120	0	23	1585914538618781697	1585914542100054016	\N	0	0
37	5	5629499534213120	\N	5	0	1	1585914538618781698	1585914541873561600	\N	0	0
38	5	6755399441055744	\N	5	0	1	1585914538618781699	1585914542074888192	\N	0	0
11	2	4503599627370496	\N	114	0	12	1585914538618781697	1585914542083276800	\N	0	0
19	3	4503599627370496	\N	4	0	1	1585914538618781697	1585914542108442624	\N	0	0
36	5	4503599627370496	\N	5	0	1	1585914538618781697	1585914542007779328	\N	0	0
22	4	0	\N	94	0	1	2251799813685248	1585914541848395776	\N	0	0
26	4	3377699720527872	\N	89	0	9	1585914538618781696	1585914542292992000	\N	0	0
42	6	3377699720527872	\N	5	0	3	1585914538618781696	1585914542318157824	\N	0	0
6	2	0	\N	124	0	1	2251799813685248	1585914541865172992	\N	0	0
43	6	4503599627370496	\N	5	0	3	1585914538618781697	1585914542410432513	\N	0	0
40	6	0	\N	5	0	1	2251799813685248	1585914541739343872	\N	0	0
15	3	0	\N	5	0	1	2251799813685248	1585914541655457792	\N	0	0
18	3	3377699720527872	\N	5	0	1	1585914538618781696	1585914542162968576	\N	0	0
35	5	3377699720527872	\N	9	0	1	1585914538618781696	1585914542188134400	\N	0	0
31	5	0	\N	9	0	1	2251799813685248	1585914541722566656	\N	0	0
10	2	3377699720527872	\N	124	0	12	1585914538618781696	1585914541894533120	\N	0	0
28	4	5629499534213120	\N	94	0	9	1585914538618781698	1585914542372683776	\N	0	0
12	2	5629499534213120	\N	117	0	13	1585914538618781698	1585914542150385664	\N	0	0
13	2	6755399441055744	\N	120	0	12	1585914538618781699	1585914542192328704	\N	0	0
27	4	4503599627370496	\N	92	0	10	1585914538618781697	1585914542464958464	\N	0	0
29	4	6755399441055744	\N	86	0	9	1585914538618781699	1585914542469152768	\N	0	0
611	7	0	\N	3	0	1	2251799813685248	1585914543786164224	\N	0	0
613	8	3377699720527872	\N	1	0	1	1585914538618781696	1585914542523678720	\N	0	0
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
1	84	{"move":[1,"draw"]}
1	83	{"move":[0,{"discard":"8C"}]}
1	85	{"move":[1,{"meld":[{"rank":"6","to":"meld","cards":["6S"]}]}]}
1	87	{"move":[0,"draw"]}
1	89	{"move":[0,{"discard":"KH"}]}
1	91	{"move":[1,{"meld":[{"rank":"8","to":"meld","cards":["8D"]}]}]}
1	93	{"move":[0,"draw"]}
1	95	{"move":[1,"draw"]}
1	97	{"move":[1,{"discard":"JS"}]}
1	99	{"move":[0,{"meld":[{"rank":"4","to":"meld","cards":["4D"]},{"rank":"7","to":"meld","cards":["7S"]}]}]}
1	101	{"move":[1,"draw"]}
1	103	{"move":[1,{"discard":"7C"}]}
1	105	{"move":[0,{"meld":[{"rank":"Q","to":"meld","cards":["QS"]}]}]}
1	107	{"move":[1,"draw"]}
1	109	{"move":[1,{"discard":"7D"}]}
1	111	{"move":[0,{"meld":[{"rank":"4","to":"meld","cards":["4S"]}]}]}
1	113	{"move":[1,"draw"]}
1	115	{"move":[1,{"discard":"3C"}]}
1	117	{"move":[0,{"meld":[{"rank":"4","to":"meld","cards":["JK"]},{"rank":"7","to":"meld","cards":["7D"]}]}]}
2	4	{"move":[0,{"discard":"3S"}]}
2	7	{"move":[1,{"discard":"3H"}]}
2	10	{"move":[2,{"discard":"3D"}]}
2	13	{"move":[3,{"discard":"3C"}]}
2	16	{"move":[1,"draw"]}
2	19	{"move":[2,{"take":[{"rank":"8","to":"meld","cards":["8H","8S"]}]}]}
2	22	{"move":[3,{"discard":"QC"}]}
2	25	{"move":[1,"draw"]}
2	28	{"move":[2,{"take":[{"rank":"9","to":"meld","cards":["9D","9S"]}]}]}
2	31	{"move":[3,{"take":[{"rank":"6","to":"meld","cards":["6D","6S"]}]}]}
2	34	{"move":[0,{"meld":[{"rank":"K","to":"meld","cards":["KC"]}]}]}
2	37	{"move":[1,{"meld":[{"rank":"K","to":"meld","cards":["KC","KH","KS"]}]}]}
2	40	{"move":[2,{"meld":[{"rank":"8","to":"meld","cards":["8D"]},{"rank":"9","to":"meld","cards":["9S"]},{"rank":"10","to":"meld","cards":["10D"]},{"rank":"J","to":"meld","cards":["JC","JD","JH"]}]}]}
2	43	{"move":[3,{"discard":"8D"}]}
2	46	{"move":[0,{"discard":"7D"}]}
2	49	{"move":[1,{"discard":"4S"}]}
2	52	{"move":[2,{"discard":"3C"}]}
2	55	{"move":[3,{"discard":"8D"}]}
2	58	{"move":[1,"draw"]}
2	61	{"move":[2,{"discard":"6H"}]}
2	64	{"move":[3,{"discard":"7D"}]}
2	67	{"move":[0,{"meld":[{"rank":"7","to":"meld","cards":["7H"]},{"rank":"9","to":"meld","cards":["9H"]},{"rank":"10","to":"meld","cards":["10H"]},{"rank":"K","to":"meld","cards":["KH","2C","JK"]}]}]}
2	70	{"move":[1,{"meld":[{"rank":"4","to":"meld","cards":["4D","2D"]},{"rank":"5","to":"meld","cards":["5C","5H","JK"]},{"rank":"J","to":"meld","cards":["JS","JK"]},{"rank":"A","to":"meld","cards":["2H"]}]}]}
2	73	{"move":[2,{"meld":[{"rank":"9","to":"meld","cards":["9S"]}]}]}
2	76	{"move":[3,{"meld":[{"rank":"4","to":"meld","cards":["4C","JK"]},{"rank":"6","to":"meld","cards":["6D","6H"]}]}]}
2	79	{"move":[0,{"discard":"3H"}]}
2	82	{"move":[1,{"discard":"10H"}]}
2	85	{"move":[2,{"discard":"6C"}]}
2	88	{"move":[3,{"discard":"10S"}]}
2	91	{"move":[0,{"discard":"3S"}]}
2	94	{"move":[2,"draw"]}
2	97	{"move":[3,"draw"]}
2	100	{"move":[0,"draw"]}
2	103	{"move":[1,"draw"]}
2	106	{"move":[2,"draw"]}
2	110	{"move":[1,{"meld":[{"rank":"A","to":"meld","cards":["AC","AS","2H"]},{"rank":"9","to":"meld","cards":["9D","9D","9H"]}]}]}
2	113	{"move":[2,{"meld":[{"rank":"A","to":"meld","cards":["AC","AH","JK"]}]}]}
2	116	{"move":[3,{"meld":[{"rank":"9","to":"meld","cards":["9C"]},{"rank":"Q","to":"meld","cards":["QC","QH","QS"]},{"rank":"A","to":"meld","cards":["AS"]}]}]}
2	119	{"move":[0,{"meld":[{"rank":"A","to":"meld","cards":["AC","AC","AH"]}]}]}
4	3	{"move":[0,{"meld":[{"rank":"Q","to":"meld","cards":["QC","QC","QD"]},{"rank":"J","to":"meld","cards":["JC","JD","2H"]}]}]}
4	6	{"move":[1,{"meld":[{"rank":"10","to":"meld","cards":["10C","10D","JK"]},{"rank":"2","to":"meld","cards":["2C","2D","2H","JK"]}]}]}
4	9	{"move":[2,{"meld":[{"rank":"Q","to":"meld","cards":["QD"]}]}]}
4	12	{"move":[3,{"meld":[{"rank":"10","to":"meld","cards":["10D"]},{"rank":"2","to":"meld","cards":["2H","JK"]}]}]}
4	15	{"move":[0,{"meld":[{"rank":"7","to":"meld","cards":["7C","7H","7H","7H"]}]}]}
4	18	{"move":[1,{"discard":"7D"}]}
4	21	{"move":[2,{"discard":"8D"}]}
4	24	{"move":[3,{"discard":"7D"}]}
4	27	{"move":[0,{"discard":"8D"}]}
4	30	{"move":[1,{"discard":"3S"}]}
4	33	{"move":[2,{"meld":[{"rank":"4","to":"meld","cards":["4D"]},{"rank":"7","to":"meld","cards":["7D"]},{"rank":"9","to":"meld","cards":["9H"]},{"rank":"J","to":"meld","cards":["JH"]},{"rank":"Q","to":"meld","cards":["QD","QS"]},{"rank":"K","to":"meld","cards":["KD"]},{"rank":"2","to":"meld","cards":["2C","2D","2D"]}]}]}
4	36	{"move":[3,{"meld":[{"rank":"8","to":"meld","cards":["8H"]},{"rank":"J","to":"meld","cards":["JD","JD","JH"]}]}]}
4	39	{"move":[0,{"meld":[{"rank":"7","to":"meld","cards":["7H"]},{"rank":"9","to":"meld","cards":["9H"]},{"rank":"K","to":"meld","cards":["KD"]},{"rank":"2","to":"meld","cards":["JK"]}]}]}
4	42	{"move":[1,"draw"]}
4	45	{"move":[2,{"meld":[{"rank":"10","to":"meld","cards":["10H","10S"]}]}]}
4	48	{"move":[3,{"discard":"3C"}]}
4	51	{"move":[1,"draw"]}
4	54	{"move":[2,"draw"]}
4	57	{"move":[3,"draw"]}
4	60	{"move":[0,"draw"]}
4	63	{"move":[1,"draw"]}
4	66	{"move":[2,"draw"]}
4	69	{"move":[3,"draw"]}
4	72	{"move":[0,"draw"]}
1	86	{"move":[1,{"discard":"JC"}]}
1	88	{"move":[0,{"meld":[{"rank":"5","to":"meld","cards":["5C","5H","2H"]}]}]}
1	90	{"move":[1,"draw"]}
1	92	{"move":[1,{"discard":"QH"}]}
1	94	{"move":[0,{"discard":"KD"}]}
1	96	{"move":[1,{"meld":[{"rank":"8","to":"meld","cards":["8S"]}]}]}
1	98	{"move":[0,"draw"]}
1	100	{"move":[0,{"discard":"KS"}]}
1	102	{"move":[1,{"meld":[{"rank":"6","to":"meld","cards":["6C","6D"]}]}]}
1	104	{"move":[0,"draw"]}
1	106	{"move":[0,{"discard":"6H"}]}
1	108	{"move":[1,{"meld":[{"rank":"5","to":"meld","cards":["5C"]}]}]}
1	110	{"move":[0,"draw"]}
1	112	{"move":[0,{"discard":"10D"}]}
1	114	{"move":[1,{"meld":[{"rank":"9","to":"meld","cards":["9H"]}]}]}
1	116	{"move":[0,"draw"]}
1	118	{"move":[0,{"discard":"6D"}]}
2	2	{"move":[0,"draw"]}
2	3	{"move":[0,{"meld":[{"rank":"A","to":"meld","cards":["AH","AH","AS","AS"]},{"rank":"Q","to":"meld","cards":["QD","QH","QH","QS","QS"]}]}]}
2	5	{"move":[1,"draw"]}
2	6	{"move":[1,{"meld":[{"rank":"J","to":"meld","cards":["JC","JH","JK"]}]}]}
2	8	{"move":[2,"draw"]}
2	9	{"move":[2,{"meld":[{"rank":"Q","to":"meld","cards":["QH","QS"]},{"rank":"A","to":"meld","cards":["AD"]}]}]}
2	11	{"move":[3,"draw"]}
2	12	{"move":[3,{"meld":[{"rank":"A","to":"meld","cards":["AC","AC","AC","AH"]}]}]}
2	14	{"move":[0,"draw"]}
2	15	{"move":[0,{"discard":"8H"}]}
2	17	{"move":[1,{"meld":[{"rank":"A","to":"meld","cards":["AD"]}]}]}
2	18	{"move":[1,{"discard":"8C"}]}
2	20	{"move":[2,{"discard":"JD"}]}
2	21	{"move":[3,"draw"]}
2	23	{"move":[0,"draw"]}
2	24	{"move":[0,{"discard":"9C"}]}
2	26	{"move":[1,{"meld":[{"rank":"J","to":"meld","cards":["JD"]}]}]}
2	27	{"move":[1,{"discard":"9H"}]}
2	29	{"move":[2,{"meld":[{"rank":"K","to":"meld","cards":["KC","KD","2S"]}]}]}
2	30	{"move":[2,{"discard":"6C"}]}
2	32	{"move":[3,{"discard":"10S"}]}
2	33	{"move":[0,{"take":[{"rank":"10","to":"meld","cards":["10C","10D"]}]}]}
2	35	{"move":[0,{"discard":"7C"}]}
2	36	{"move":[1,"draw"]}
2	38	{"move":[1,{"discard":"10S"}]}
2	39	{"move":[2,"draw"]}
2	41	{"move":[2,{"discard":"3H"}]}
2	42	{"move":[3,"draw"]}
2	44	{"move":[0,"draw"]}
2	45	{"move":[0,{"meld":[{"rank":"J","to":"meld","cards":["JS"]}]}]}
2	47	{"move":[1,"draw"]}
2	48	{"move":[1,{"meld":[{"rank":"6","to":"meld","cards":["6C"]},{"rank":"A","to":"meld","cards":["AC"]}]}]}
2	50	{"move":[2,"draw"]}
2	51	{"move":[2,{"meld":[{"rank":"9","to":"meld","cards":["9C"]},{"rank":"8","to":"meld","cards":["2D","2H","2S"]}]}]}
2	53	{"move":[3,"draw"]}
2	54	{"move":[3,{"meld":[{"rank":"K","to":"meld","cards":["KD"]}]}]}
2	56	{"move":[0,"draw"]}
2	57	{"move":[0,{"discard":"6D"}]}
2	59	{"move":[1,{"discard":"9H"}]}
2	60	{"move":[2,"draw"]}
2	62	{"move":[3,"draw"]}
2	63	{"move":[3,{"meld":[{"rank":"5","to":"meld","cards":["5D","5D","5H","2D"]},{"rank":"4","to":"meld","cards":["4H","4S","JK"]},{"rank":"J","to":"meld","cards":["2D"]}]}]}
2	65	{"move":[0,"draw"]}
2	66	{"move":[0,{"meld":[{"rank":"Q","to":"book","cards":["QD"]},{"rank":"7","to":"meld","cards":["7C","7D","2H"]}]}]}
2	68	{"move":[0,{"discard":"3D"}]}
2	69	{"move":[1,"draw"]}
2	71	{"move":[1,{"discard":"7D"}]}
2	72	{"move":[2,"draw"]}
2	74	{"move":[2,{"discard":"KH"}]}
2	75	{"move":[3,"draw"]}
2	77	{"move":[3,{"discard":"3C"}]}
2	78	{"move":[0,"draw"]}
2	80	{"move":[1,"draw"]}
2	81	{"move":[1,{"meld":[{"rank":"5","to":"meld","cards":["5D","5H","5S"]},{"rank":"6","to":"meld","cards":["6H"]},{"rank":"7","to":"meld","cards":["7H","7S","7S"]}]}]}
2	83	{"move":[2,"draw"]}
2	84	{"move":[2,{"meld":[{"rank":"4","to":"meld","cards":["4C","4D","4H"]}]}]}
2	86	{"move":[3,"draw"]}
2	87	{"move":[3,{"meld":[{"rank":"5","to":"meld","cards":["5C","5S"]},{"rank":"7","to":"meld","cards":["7C"]}]}]}
2	89	{"move":[0,"draw"]}
2	90	{"move":[0,{"meld":[{"rank":"J","to":"meld","cards":["JH"]}]}]}
2	92	{"move":[1,"draw"]}
2	93	{"move":[1,{"discard":"QC"}]}
2	95	{"move":[2,{"meld":[{"rank":"4","to":"meld","cards":["4D"]}]}]}
2	96	{"move":[2,{"discard":"QC"}]}
2	98	{"move":[3,{"meld":[{"rank":"K","to":"meld","cards":["KH"]}]}]}
2	99	{"move":[3,{"discard":"3S"}]}
2	101	{"move":[0,{"meld":[{"rank":"10","to":"meld","cards":["2H","2S"]},{"rank":"Q","to":"book","cards":["QC"]},{"rank":"8","to":"book","cards":["8S"]}]}]}
2	102	{"move":[0,{"discard":"3S"}]}
2	104	{"move":[1,{"meld":[{"rank":"J","to":"book","cards":["JC","JS"]},{"rank":"6","to":"book","cards":["6S"]},{"rank":"9","to":"meld","cards":["9D","9H","2S"]}]}]}
2	105	{"move":[1,{"discard":"8C"}]}
2	107	{"move":[2,{"meld":[{"rank":"4","to":"meld","cards":["4S"]},{"rank":"8","to":"book","cards":["8H"]},{"rank":"9","to":"book","cards":["9C"]},{"rank":"K","to":"book","cards":["KS"]}]}]}
2	108	{"deal":"152f1ef08a712eb746b8d892eab8f4a272a22e6128f4d4431fdae55991273828"}
2	109	{"move":[1,"draw"]}
2	111	{"move":[1,{"discard":"8C"}]}
2	114	{"move":[2,{"discard":"3D"}]}
2	117	{"move":[3,{"discard":"3S"}]}
4	4	{"move":[0,{"discard":"AC"}]}
4	7	{"move":[1,{"discard":"JD"}]}
4	10	{"move":[2,{"discard":"10H"}]}
4	13	{"move":[3,{"discard":"3S"}]}
4	16	{"move":[0,{"discard":"10C"}]}
4	19	{"move":[2,"draw"]}
4	22	{"move":[3,"draw"]}
4	25	{"move":[0,"draw"]}
4	28	{"move":[1,{"take":[{"rank":"8","to":"meld","cards":["8D","8S"]}]}]}
4	31	{"move":[2,"draw"]}
4	34	{"move":[2,{"discard":"8S"}]}
4	37	{"move":[3,{"discard":"4C"}]}
4	40	{"move":[0,{"meld":[{"rank":"5","to":"meld","cards":["5S"]},{"rank":"6","to":"meld","cards":["6H"]},{"rank":"9","to":"meld","cards":["9D","9H"]},{"rank":"10","to":"meld","cards":["10D","10H","10S"]},{"rank":"J","to":"meld","cards":["JC"]},{"rank":"Q","to":"meld","cards":["QC"]},{"rank":"K","to":"meld","cards":["KC","KS"]}]}]}
4	43	{"move":[1,{"discard":"AC"}]}
4	46	{"move":[2,{"discard":"9C"}]}
4	49	{"move":[0,"draw"]}
4	52	{"move":[1,{"meld":[{"rank":"6","to":"meld","cards":["6D","6S","6S"]}]}]}
4	55	{"move":[2,{"meld":[{"rank":"6","to":"meld","cards":["6D"]}]}]}
4	58	{"move":[3,{"meld":[{"rank":"6","to":"meld","cards":["6D","6H","6H"]},{"rank":"10","to":"meld","cards":["10D"]}]}]}
4	61	{"move":[0,{"meld":[{"rank":"J","to":"meld","cards":["JS"]},{"rank":"2","to":"meld","cards":["2S"]}]}]}
4	64	{"move":[1,{"meld":[{"rank":"8","to":"meld","cards":["8C"]}]}]}
4	67	{"move":[2,{"meld":[{"rank":"10","to":"meld","cards":["10S"]}]}]}
4	70	{"move":[3,{"meld":[{"rank":"6","to":"meld","cards":["6C"]}]}]}
4	73	{"move":[0,{"meld":[{"rank":"10","to":"meld","cards":["10S"]}]}]}
4	76	{"move":[1,{"meld":[{"rank":"8","to":"meld","cards":["8H"]},{"rank":"9","to":"meld","cards":["9H","9S","9S"]}]}]}
4	79	{"move":[2,{"discard":"5D"}]}
4	82	{"move":[3,{"discard":"10C"}]}
4	85	{"move":[0,{"discard":"JK"}]}
4	88	{"move":[1,{"discard":"3S"}]}
6	2	"abandon"
2	112	{"move":[2,"draw"]}
2	115	{"move":[3,"draw"]}
2	118	{"move":[0,"draw"]}
2	120	{"undo":0}
4	2	{"move":[0,"draw"]}
4	5	{"move":[1,"draw"]}
4	8	{"move":[2,"draw"]}
4	11	{"move":[3,"draw"]}
4	14	{"move":[0,"draw"]}
4	17	{"move":[1,"draw"]}
4	20	{"move":[2,{"meld":[{"rank":"4","to":"meld","cards":["4C","4H","4S"]},{"rank":"7","to":"meld","cards":["7S"]}]}]}
4	23	{"move":[3,{"meld":[{"rank":"5","to":"meld","cards":["5C","5D","5H"]}]}]}
4	26	{"move":[0,{"meld":[{"rank":"4","to":"meld","cards":["4C"]},{"rank":"5","to":"meld","cards":["5C","5D","5H"]}]}]}
4	29	{"move":[1,{"meld":[{"rank":"5","to":"meld","cards":["5H"]},{"rank":"8","to":"meld","cards":["8D"]},{"rank":"10","to":"meld","cards":["10C","10H"]}]}]}
4	32	{"move":[2,{"meld":[{"rank":"5","to":"meld","cards":["5C","5H","5H"]},{"rank":"9","to":"meld","cards":["9C","9D","9S"]},{"rank":"K","to":"meld","cards":["KD","KS","JK"]},{"rank":"6","to":"meld","cards":["6D","6H","JK"]}]}]}
4	35	{"move":[3,"draw"]}
4	38	{"move":[0,"draw"]}
4	41	{"move":[0,{"discard":"3C"}]}
4	44	{"move":[2,"draw"]}
4	47	{"move":[3,"draw"]}
4	50	{"move":[0,{"discard":"AC"}]}
4	53	{"move":[1,{"discard":"KH"}]}
4	56	{"move":[2,{"discard":"8H"}]}
4	59	{"move":[3,{"discard":"3S"}]}
4	62	{"move":[0,{"discard":"QH"}]}
4	65	{"move":[1,{"discard":"AS"}]}
4	68	{"move":[2,{"discard":"3C"}]}
4	71	{"move":[3,{"discard":"9H"}]}
4	74	{"move":[0,{"discard":"7C"}]}
4	77	{"move":[1,{"discard":"3C"}]}
4	80	{"move":[3,"draw"]}
4	83	{"move":[0,"draw"]}
4	86	{"move":[1,"draw"]}
4	75	{"move":[1,{"take":[{"rank":"7","to":"meld","cards":["7D","7D"]}]}]}
4	78	{"move":[2,"draw"]}
4	81	{"move":[3,{"meld":[{"rank":"J","to":"meld","cards":["JH"]}]}]}
4	84	{"move":[0,{"meld":[{"rank":"4","to":"meld","cards":["4D"]}]}]}
4	87	{"move":[1,{"meld":[{"rank":"4","to":"meld","cards":["4C","4D","4H"]}]}]}
8	0	{"start":{"players":2,"first":0}}
8	1	{"deal":"b47fed088c4e847039790b9c931bb922ef2ae2d9bdc0adecfa8480d0cb43a3b4"}
\.


--
-- Data for Name: outages; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.outages (shard, total, began_at, ended_at) FROM stdin;
\.


--
-- Data for Name: people; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.people (id, settings, dm_channel) FROM stdin;
5629499534213120	{}	1585914538618781698
6755399441055744	{}	1585914538618781699
3377699720527872	{"zone":"America/Chicago","quiet":"03:00-03:01"}	1585914538618781696
4503599627370496	{"away":{"until":"2026-12-27T06:58:11.795753297Z","computer_plays":false}}	1585914538618781697
\.


--
-- Data for Name: processes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.processes (id, seen_at) FROM stdin;
2648192185000324654	1798181890908
\.


--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ratings (server_id, person_id, name, skill, uncertainty, games, wins, experience) FROM stdin;
1125899906842624	3377699720527872	North	\N	\N	0	0	0
1125899906842624	4503599627370496	East	\N	\N	0	0	0
\.


--
-- Data for Name: results; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.results (table_id, person_id, server_id, ended_at, side, partners, among_people, rated, won, score, clean_books, dirty_books, went_out, turns, log_seconds) FROM stdin;
1	3377699720527872	1125899906842624	1798181891310	0	{}	t	f	t	2075	1	3	1	22	0
1	4503599627370496	1125899906842624	1798181891310	1	{}	t	f	f	1025	0	2	0	21	0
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
1125899906842624	sunday rules	Sunday rules	classic	{"name":"Sunday rules","players":[4],"decks":[5],"side_size":2,"pile_size":13,"minimums":[50,90],"passing":["keep"],"pick_hand":false,"draw":2,"reshuffles":0,"take":1,"take_with_wild":false,"book_size":7,"max_wilds":2,"naturals_outnumber_wilds":true,"add_to_books":false,"clean_books":2,"dirty_books":2,"must_discard_to_go_out":false,"floating":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"going_out_bonus":100,"perfect_cut_bonus":0,"peek_at_foot":false,"stock_piles":1,"first_player":"random","turn_up":true,"take_up_to":7,"take_whole_pile":false,"take_only_when_down":false,"lay_red_threes":true,"red_three_bonus":100,"wild_melds":true,"wild_bonus":1500,"wild_books":1,"special_rank":"7","special_bonus":1500,"wilds_on_dirty_books":false,"twice_as_many_naturals":true,"partners_in_foot":true,"ask_to_go_out":true,"target_score":0}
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
\.


--
-- Data for Name: table_people; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.table_people (person_id, table_id, seated) FROM stdin;
3377699720527872	1	t
4503599627370496	1	t
3377699720527872	2	t
4503599627370496	2	t
5629499534213120	2	t
6755399441055744	2	t
3377699720527872	3	t
4503599627370496	3	t
5629499534213120	3	t
3377699720527872	4	t
4503599627370496	4	t
5629499534213120	4	t
6755399441055744	4	t
3377699720527872	6	t
4503599627370496	6	t
3377699720527872	5	t
4503599627370496	5	t
5629499534213120	5	t
6755399441055744	5	f
7881299347898368	5	f
3377699720527872	7	t
4503599627370496	7	t
5629499534213120	7	f
3377699720527872	8	t
\.


--
-- Data for Name: table_rules; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.table_rules (table_id, rules) FROM stdin;
1	{"name":"Quick","players":[2,3,4,5,6],"decks":[3,4,5,6,7],"side_size":1,"pile_size":11,"minimums":[50],"passing":["keep"],"pick_hand":false,"draw":2,"reshuffles":1,"take":1,"take_with_wild":false,"book_size":7,"max_wilds":3,"naturals_outnumber_wilds":true,"add_to_books":true,"clean_books":1,"dirty_books":1,"must_discard_to_go_out":false,"floating":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"going_out_bonus":100,"perfect_cut_bonus":0,"peek_at_foot":false,"stock_piles":1,"first_player":"random","turn_up":true,"take_up_to":0,"take_whole_pile":false,"take_only_when_down":false,"lay_red_threes":false,"red_three_bonus":0,"wild_melds":false,"wild_bonus":0,"wild_books":0,"special_rank":null,"special_bonus":0,"wilds_on_dirty_books":false,"twice_as_many_naturals":false,"partners_in_foot":false,"ask_to_go_out":false,"target_score":0}
2	{"name":"GOCC partners","players":[4,6],"decks":[4,6],"side_size":2,"pile_size":11,"minimums":[50,90,120,150],"passing":["left","right","partner","keep"],"pick_hand":false,"draw":2,"reshuffles":1,"take":1,"take_with_wild":false,"book_size":7,"max_wilds":3,"naturals_outnumber_wilds":true,"add_to_books":true,"clean_books":2,"dirty_books":3,"must_discard_to_go_out":false,"floating":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-100,"red_three":-300,"clean_bonus":500,"dirty_bonus":300,"going_out_bonus":300,"perfect_cut_bonus":100,"peek_at_foot":false,"stock_piles":1,"first_player":"random","turn_up":false,"take_up_to":0,"take_whole_pile":false,"take_only_when_down":false,"lay_red_threes":false,"red_three_bonus":0,"wild_melds":false,"wild_bonus":0,"wild_books":0,"special_rank":null,"special_bonus":0,"wilds_on_dirty_books":false,"twice_as_many_naturals":false,"partners_in_foot":false,"ask_to_go_out":false,"target_score":0}
3	{"name":"Mattson house","players":[3,4,5,6],"decks":[5,5,6,6],"side_size":1,"pile_size":11,"minimums":[30,60,90,120],"passing":["both"],"pick_hand":true,"draw":2,"reshuffles":1,"take":3,"take_with_wild":true,"book_size":7,"max_wilds":2,"naturals_outnumber_wilds":false,"add_to_books":true,"clean_books":2,"dirty_books":3,"must_discard_to_go_out":true,"floating":true,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"9","black_three":0,"red_three":-500,"clean_bonus":500,"dirty_bonus":300,"going_out_bonus":0,"perfect_cut_bonus":0,"peek_at_foot":false,"stock_piles":2,"first_player":"oldest","turn_up":false,"take_up_to":0,"take_whole_pile":false,"take_only_when_down":false,"lay_red_threes":false,"red_three_bonus":0,"wild_melds":false,"wild_bonus":0,"wild_books":0,"special_rank":null,"special_bonus":0,"wilds_on_dirty_books":false,"twice_as_many_naturals":false,"partners_in_foot":false,"ask_to_go_out":false,"target_score":0}
4	{"name":"Classic partners","players":[4],"decks":[5],"side_size":2,"pile_size":13,"minimums":[50,90,120,150],"passing":["keep"],"pick_hand":false,"draw":2,"reshuffles":0,"take":1,"take_with_wild":false,"book_size":7,"max_wilds":2,"naturals_outnumber_wilds":true,"add_to_books":false,"clean_books":2,"dirty_books":2,"must_discard_to_go_out":false,"floating":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"going_out_bonus":100,"perfect_cut_bonus":0,"peek_at_foot":false,"stock_piles":1,"first_player":"random","turn_up":true,"take_up_to":7,"take_whole_pile":false,"take_only_when_down":false,"lay_red_threes":true,"red_three_bonus":100,"wild_melds":true,"wild_bonus":1500,"wild_books":1,"special_rank":null,"special_bonus":0,"wilds_on_dirty_books":false,"twice_as_many_naturals":true,"partners_in_foot":true,"ask_to_go_out":true,"target_score":0}
5	{"name":"Quick","players":[2,3,4,5,6],"decks":[3,4,5,6,7],"side_size":1,"pile_size":11,"minimums":[50],"passing":["keep"],"pick_hand":false,"draw":2,"reshuffles":1,"take":1,"take_with_wild":false,"book_size":7,"max_wilds":3,"naturals_outnumber_wilds":true,"add_to_books":true,"clean_books":1,"dirty_books":1,"must_discard_to_go_out":false,"floating":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"going_out_bonus":100,"perfect_cut_bonus":0,"peek_at_foot":false,"stock_piles":1,"first_player":"random","turn_up":true,"take_up_to":0,"take_whole_pile":false,"take_only_when_down":false,"lay_red_threes":false,"red_three_bonus":0,"wild_melds":false,"wild_bonus":0,"wild_books":0,"special_rank":null,"special_bonus":0,"wilds_on_dirty_books":false,"twice_as_many_naturals":false,"partners_in_foot":false,"ask_to_go_out":false,"target_score":0}
6	{"name":"Quick","players":[2,3,4,5,6],"decks":[3,4,5,6,7],"side_size":1,"pile_size":11,"minimums":[50],"passing":["keep"],"pick_hand":false,"draw":2,"reshuffles":1,"take":1,"take_with_wild":false,"book_size":7,"max_wilds":3,"naturals_outnumber_wilds":true,"add_to_books":true,"clean_books":1,"dirty_books":1,"must_discard_to_go_out":false,"floating":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"going_out_bonus":100,"perfect_cut_bonus":0,"peek_at_foot":false,"stock_piles":1,"first_player":"random","turn_up":true,"take_up_to":0,"take_whole_pile":false,"take_only_when_down":false,"lay_red_threes":false,"red_three_bonus":0,"wild_melds":false,"wild_bonus":0,"wild_books":0,"special_rank":null,"special_bonus":0,"wilds_on_dirty_books":false,"twice_as_many_naturals":false,"partners_in_foot":false,"ask_to_go_out":false,"target_score":0}
7	{"name":"Sunday rules","players":[4],"decks":[5],"side_size":2,"pile_size":13,"minimums":[50,90],"passing":["keep"],"pick_hand":false,"draw":2,"reshuffles":0,"take":1,"take_with_wild":false,"book_size":7,"max_wilds":2,"naturals_outnumber_wilds":true,"add_to_books":false,"clean_books":2,"dirty_books":2,"must_discard_to_go_out":false,"floating":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"going_out_bonus":100,"perfect_cut_bonus":0,"peek_at_foot":false,"stock_piles":1,"first_player":"random","turn_up":true,"take_up_to":7,"take_whole_pile":false,"take_only_when_down":false,"lay_red_threes":true,"red_three_bonus":100,"wild_melds":true,"wild_bonus":1500,"wild_books":1,"special_rank":"7","special_bonus":1500,"wilds_on_dirty_books":false,"twice_as_many_naturals":true,"partners_in_foot":true,"ask_to_go_out":true,"target_score":0}
8	{"name":"Quick","players":[2,3,4,5,6],"decks":[3,4,5,6,7],"side_size":1,"pile_size":11,"minimums":[50],"passing":["keep"],"pick_hand":false,"draw":2,"reshuffles":1,"take":1,"take_with_wild":false,"book_size":7,"max_wilds":3,"naturals_outnumber_wilds":true,"add_to_books":true,"clean_books":1,"dirty_books":1,"must_discard_to_go_out":false,"floating":false,"joker":50,"deuce":20,"ace":20,"high_card":10,"low_card":5,"lowest_high_card":"8","black_three":-5,"red_three":-100,"clean_bonus":500,"dirty_bonus":300,"going_out_bonus":100,"perfect_cut_bonus":0,"peek_at_foot":false,"stock_piles":1,"first_player":"random","turn_up":true,"take_up_to":0,"take_whole_pile":false,"take_only_when_down":false,"lay_red_threes":false,"red_three_bonus":0,"wild_melds":false,"wild_bonus":0,"wild_books":0,"special_rank":null,"special_bonus":0,"wilds_on_dirty_books":false,"twice_as_many_naturals":false,"partners_in_foot":false,"ask_to_go_out":false,"target_score":0}
\.


--
-- Data for Name: tables; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tables (id, server_id, channel_id, name, status, opened_by, version, changed_at, waiting_for, move_count, affairs, state) FROM stdin;
1	1125899906842624	2251799813685248	Table 1	finished	7451860938747435638	120	1798181891310	\N	119	{"opened":"2026-12-25T06:58:11.069Z","chairs":[{"name":"North","holder":{"person":{"id":3377699720527872,"last_seen":"2026-12-25T06:58:11.31Z","settings":{"zone":"America/Chicago","quiet":"03:00-03:01"},"own_turns":22}}},{"name":"East","holder":{"person":{"id":4503599627370496,"last_seen":"2026-12-25T06:58:11.306Z","own_turns":21}}}],"host":3377699720527872,"base":null,"deadline":"PT24H","wait":null,"due":null,"requests":[7164965238222758662,7844295267916653521,2771522502006933552,8137933814631386953,8211094686436229569,1462839438396442959]}	\\x0105517569636b050203040506050304050607010b0164010300020101000703010101010000642828140a0609c701e807d804c801000001000100000000000000000000000000000005000002000001000000030100040003040100010500000200010000000501000003010003050102000002000000000100000002050001030000000400000005000000060000000700000008000000090400010a0400000b0000000c00000000000000040c050200080402010305020005070000010000000000000100000002030000030400010400000005000000060500000706000008000000090000000a0000000b0300000c05000000000000020a050101040601000100002b2519052c062b041f1b2c160b2307241c07182e052d1d1e2011271225062218242e2a2d272f14121521041121005400000102020203030808080909090b0b0c0c0d0d0e0e0e0f0f1010111213131415151617171718191a1a1b1c1c1e1e1f1f202122232426262728282829292a2a2b2b2c2e2f3030313131323232333334343434342b000000000000000000000000020001000107010000000000000001040000000000020200000105010000010507000000000000011101000102010300e807880e0000c80100fe08000000020000b00900000000de078b010001002b02000002033400211b2216260c01001d131d2105072d19230401330d29102f300a0f250a14060a1a2000000140396133373434353034353630363339656336373062376131376434393262323733653037376230613936626566353862613737363037373965353434353436652c00ce2c98f5
2	1125899906842624	2251799813685248	Table 2	playing	6660604276694436493	124	1798181891798	3377699720527872	121	{"opened":"2026-12-25T06:58:11.099Z","chairs":[{"name":"North","holder":{"person":{"id":3377699720527872,"last_seen":"2026-12-25T06:58:11.466Z","settings":{"zone":"America/Chicago","quiet":"03:00-03:01"},"own_turns":10}}},{"name":"East","holder":{"person":{"id":4503599627370496,"last_seen":"2026-12-25T06:58:11.453Z","settings":{"away":{"until":"2026-12-27T06:58:11.795753297Z","computer_plays":false}},"own_turns":11}}},{"name":"South","holder":{"person":{"id":5629499534213120,"last_seen":"2026-12-25T06:58:11.456Z","own_turns":11}}},{"name":"West","holder":{"person":{"id":6755399441055744,"last_seen":"2026-12-25T06:58:11.46Z","own_turns":10}}}],"host":3377699720527872,"base":null,"deadline":"PT24H","wait":{"seat":0,"turn":44,"began":"2026-12-25T06:58:11.46Z","counted_to":"2026-12-25T06:58:11.46Z","spent":"PT0S","told":"arrived"},"due":"2026-12-25T18:59:11.46Z","requests":[1585914541093421056,6752343040852594035,2362060210417718826,3272785466207178920,9040703596643140348,2141757120424823585]}	\\x010d474f434320706172746e657273020406020406020b0464b401f001ac02040001020300020101000703010102030000642828140a06c701d704e807d804d804c80100010000000000000000000000000000000000010001040b0b0000000000000000000000000000000000060b0000000000000000000100000000000000090b0000000001000000000000000000000000070b000000000100000000000000000000000002000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0200010000000000010000000000000100000002000000030000000400000005000000060000000704000008000000090000000a0300000b0000000c0301000000000000010000031805077a000e021c1d1d1e282a2b3030323333340301000000000000000000000004000200040201000006010000070100000b0100000000000000000100010100020c02010007030000000001000001180000010200010c02000100000100000105000001030003070100000a0300000c0100000000000000010700000102020300d00f880e0000d80400b40b1300010400e807e01200000000b40b9f0100010227040b010a1314151c21243030320b0307080d1117192428313406090b1114222e0b00040c0f131e2026263134090406060c0e16181c1d0b0105060916181922252c31070000010b16252e0b05060b0c20212324282d2e7a200d0e071f1520262229290a2c0e3419091b142b1a2b2a1f10151e0d0329271b2b2d1c210f080f241b1e0234021328272c0a03081a2f12290d2e1f15012a0a331217230f231931112c2a1727083325101f1a0004100e1d0b0c1213321b021814172627251a3410162d05093432032d122f2f07342f112322210400010102403030306566656338376335373439656331313537393132653065313731663630646539653533343133343838313961326465393966313430633539613432346340313532663165663038613731326562373436623864383932656162386634613237326132326536313238663464343433316664616535353939313237333832382c03a9348855
3	1125899906842624	2251799813685248	Table 3	playing	2967315777374510698	5	1798181891805	3377699720527872	2	{"opened":"2026-12-25T06:58:11.12Z","chairs":[{"name":"North","holder":{"person":{"id":3377699720527872,"last_seen":"2026-12-25T06:58:11.129Z","settings":{"zone":"America/Chicago","quiet":"03:00-03:01"}}}},{"name":"East","holder":{"person":{"id":4503599627370496,"last_seen":"2026-12-25T06:58:11.123Z","settings":{"away":{"until":"2026-12-27T06:58:11.795753297Z","computer_plays":false}}}}},{"name":"South","holder":{"person":{"id":5629499534213120,"last_seen":"2026-12-25T06:58:11.126Z"}}}],"host":3377699720527872,"base":null,"deadline":"PT24H","wait":{"seat":0,"turn":1,"began":"2026-12-25T06:58:11.129Z","counted_to":"2026-12-25T06:58:11.129Z","spent":"PT0S","told":"arrived"},"due":"2026-12-25T18:59:11.129Z","requests":[3756475058524652059,9079645418175827838,2160118027843954173]}	\\x010d4d617474736f6e20686f75736504030405060405050606010b043c78b401f001010401020103010702000102030101642828140a0700e707e807d804000000020100000000000000000000000000000000010000030b0b00010000000000000000000000000000000b0b00010000000000000000000000000000000b0b000100000000000000000000000000000003000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000000000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000000000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c000000000000000000000000cc010000000000000000000000000000000000030b0a0b1117171818293032330b0202060a0d131a1c1e26280b040c0e0f161a1d1d2224330b000c0e142327292a2c31340b0609090c13131b1c252d340b0f1117191a2122252d3434cc011b2a10160a0320121f2407291401061019182f272e131a2f342b1e0e032b1e21111e292708190615082b0a1228002c3021241f202c0b31310d2e19281f2625052518340505121b23240726211d221433121d05130f1100030e2f2a302019261c09341624141f022323042732032d200f31150d09171c1b340a32100e2d1201280426222c2d2a181b2a2e082b29172e1d010b0b0d2f15343222272101042f111e2331160805100d03150b200008330709042b0c073415001007321633021c2e2c30140c1a060f013002251f280000014037396231313433346135666463373730623933363036313434323634303039653536316338326430643066326164343631383834373438646536336164343965010073bca6d7
5	1125899906842624	2251799813685248	Table 5	playing	5898795354160168629	9	1798181891808	3377699720527872	2	{"opened":"2026-12-25T06:58:11.148Z","chairs":[{"name":"North","holder":{"person":{"id":3377699720527872,"last_seen":"2026-12-25T06:58:11.158Z","settings":{"zone":"America/Chicago","quiet":"03:00-03:01"}}}},{"name":"East","holder":{"person":{"id":4503599627370496,"last_seen":"2026-12-25T06:58:11.676Z","settings":{"away":{"until":"2026-12-27T06:58:11.795753297Z","computer_plays":false}}}}},{"name":"South","holder":{"person":{"id":5629499534213120,"last_seen":"2026-12-25T06:58:11.669Z"}}},{"name":"Computer 1","holder":{"computer":"normal"},"changed_hands":true}],"host":3377699720527872,"base":null,"deadline":"PT24H","wait":{"seat":0,"turn":1,"began":"2026-12-25T06:58:11.158Z","counted_to":"2026-12-25T06:58:11.158Z","spent":"PT0S","told":"arrived"},"due":"2026-12-25T18:59:11.158Z","requests":[9130699205635987553,8794921976087108577,7127932506691328606,4198745784391562768,5612850982403072199,6426031629217010703],"offer":{"seat":2,"to":{"person":7881299347898368},"made":"2026-12-25T06:58:11.669Z","consented":true,"holder_asked":false},"vote":{"opened":"2026-12-25T06:58:11.676Z","to_end":[4503599627370496]},"former":[[6755399441055744,3]]}	\\x0105517569636b050203040506050304050607010b0164010300020101000703010101010000642828140a0609c701e807d804c8010000010001000000000000000000000000000000010000040b0b00000000000000000000000000000000000b0b00000000000000000000000000000000000b0b00000000000000000000000000000000000b0b000000000000000000000000000000000004000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000000000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000000000000000001000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000000000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c00000000000000000000000106b5010000000000000000000000000000000000040b0b0d0d0e0f151620252b340b000307091417191a1c33340b04060c0c1113131d22282e0b081213141a23252c3132330b04080f12181b1c262631340b02090d1b1c2526292d2e310b0e131415181a1e212632340b07080e191b1c1d1d1f3034b501151d03341f2d2330201d0e03100108172f0f0a2a0c0a2406202a16122c2113070f20112134222b25051428170b1f190c15112b050a021e312e0e060f3233061e331900302e03142116020100160b31042f190d00180932102c162f2d30231a102a1b031f222e2c072d290b0a1e011109052f24251a1724342f23292718220d0034262428342018272d22270b2724212a150a32331e29021c172b05011f08072c0412232930100212112b2a0c28090104101b27280500000140303532613632656536353531316135643132396434656436633963643262336630396361393231313039396433306439396639366238643535393634663239360100425ea3ca
6	1125899906842624	2251799813685248	Table 6	finished	6160644145538376032	5	1798181891679	\N	3	{"opened":"2026-12-25T06:58:11.163Z","chairs":[{"name":"North","holder":{"person":{"id":3377699720527872,"last_seen":"2026-12-25T06:58:11.678Z","settings":{"zone":"America/Chicago","quiet":"03:00-03:01"}}}},{"name":"East","holder":{"person":{"id":4503599627370496,"last_seen":"2026-12-25T06:58:11.679Z"}}}],"host":3377699720527872,"base":null,"deadline":"PT24H","wait":null,"due":null,"requests":[3941300956383542630,6683514641964285379,746944004385369843,816382078751618995],"ended_early":true}	\\x0105517569636b050203040506050304050607010b0164010300020101000703010101010000642828140a0609c701e807d804c8010000010001000000000000000000000000000000050000020b0b00000000000000000000000000000000000b0b000000000000000000000000000000000002000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000000000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c00000000000000000000000129750000000000000000000000000000000000020b0105060f11191a212224280b051212181d2124272b2b2e0b0a17171c1f2325282c2d330b000d121318191a1c223232750903102c22062c1f092f300d00171f070a040c1c131e1134152a0f09161514312500180232300a251d01031b2934261b110815300720082e132f3134332a0b0429102b1e081e270c0f34040e201a1d1931143401260227240610160c2d0716232133200328260e1423050d0b0b022d342a0e2f1b2e0000014064656563353931633636303562313632633437356166616136653336366436393036306237626234306430323934666433316432626139383936346634333063020096ee77b7
8	\N	\N	Practice 8	playing	1585914542045528064	1	1798181891778	3377699720527872	2	{"opened":"2026-12-25T06:58:11.778Z","chairs":[{"name":"North","holder":{"person":{"id":3377699720527872,"last_seen":"2026-12-25T06:58:11.778Z","settings":{"zone":"America/Chicago","quiet":"03:00-03:01"}}}},{"name":"Computer 1","holder":{"computer":"normal"}}],"host":3377699720527872,"base":"quick","deadline":null,"wait":{"seat":0,"turn":1,"began":"2026-12-25T06:58:11.778Z","counted_to":"2026-12-25T06:58:11.778Z","spent":"PT0S","told":"arrived"},"due":null,"requests":[]}	\\x0105517569636b050203040506050304050607010b0164010300020101000703010101010000642828140a0609c701e807d804c8010000010001000000000000000000000000000000010000020b0b00000000000000000000000000000000000b0b000000000000000000000000000000000002000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c0000000000000000000000000000000100000002000000030000000400000005000000060000000700000008000000090000000a0000000b0000000c00000000000000000000000107750000000000000000000000000000000000020b04080c11121c1f232728290b01050a1213151b2223262d0b06060c0d1011141819242a0b01090f181a1a222c2f313175091a1026000c2d19251e0d1d00311d010e15251d2021303034171f250d242b07033232291c2a0824130b0e2f0b061f032d11082c2729040f153422182a0e27033434162e1e34021b201e141c022e260232100b1b160a332e1705170a3413092f1207300f28282023330433192c212b0016142b0521000001406234376665643038386334653834373033393739306239633933316262393232656632616532643962646330616465636661383438306430636234336133623401000d012a21
4	1125899906842624	2251799813685248	Table 4	playing	2309296701794739911	94	1798181891807	\N	89	{"opened":"2026-12-25T06:58:11.134Z","chairs":[{"name":"North","holder":{"person":{"id":3377699720527872,"last_seen":"2026-12-25T06:58:11.654Z","settings":{"zone":"America/Chicago","quiet":"03:00-03:01"},"own_turns":8}}},{"name":"East","holder":{"person":{"id":4503599627370496,"last_seen":"2026-12-25T06:58:11.667Z","settings":{"away":{"until":"2026-12-27T06:58:11.795753297Z","computer_plays":false}},"own_turns":8}}},{"name":"South","holder":{"person":{"id":5629499534213120,"last_seen":"2026-12-25T06:58:11.635Z","own_turns":7}}},{"name":"West","holder":{"person":{"id":6755399441055744,"last_seen":"2026-12-25T06:58:11.642Z","own_turns":7}}}],"host":3377699720527872,"base":null,"deadline":"PT24H","wait":{"seat":2,"turn":31,"began":"2026-12-25T06:58:11.661Z","counted_to":"2026-12-25T06:58:11.661Z","spent":"PT0S","told":"arrived"},"due":"2027-01-08T06:58:11.667Z","requests":[521386556821458603,4358836011695741109,3207882820600550673,3921348786341071181,5676185975935808681,4413298585826697912],"pause":{"called":{"until":"2027-01-08T06:58:11.667Z"}}}	\\x0110436c617373696320706172746e65727301040105020d0464b401f001ac02010300020001000702010002020000642828140a0609c701e807d804c801000001000107000001c80101b81701000000010101000100000401000100000001000000010100010001000201030d0000022a33000300000001000000010001020002000100000001000100000301010000000000040d000000000301000001000101000000000002000004010100000002060000030000000404000105000000060000000700000008000000090501000a0000000b0000000c00000000000000060507000003070000070700000a0700000b06000108070000010301000004020100000002030000030400000400000005030000060000000703000008000000090400000a0000000b0000000c000000000000000308060001040700000607000001030011093025071b0804301c04302e040d2034076700720000010101020202030505050606060808080909090a0a0b0c0c0c0d0d0e0e0e0e0e0f101111111112121212131314141515151616161617181919191a1a1b1c1d1d1e1e1e1e1f1f1f202021212121222222232323232424252525262626272828282929292b2c2d2d2d2f2f3434343434341e00020000000000000000000004000200000000000000010d00000003000109010000000000000001200000000000010201000000000000000134000000010001020300000000000000010700000004013400032a31330d01030406070f141c1e2a2a2e3202182c00042c2f31320d01020607080a0f171c1f2021276732030a2a0d180d142d252e1f2b1517141816151305172e130f341b0b03312b330200170b2f290a282c18302d10112a2c0c0b321a272700270b1333031d002b1b071a241a10232f34192433191d2026320510242e0f33312912092622101b301d042b1c2228310c00000140393566613461653136343438363339303435316664336532623565613464636431366231363636376239313331613363326264396663353965353161336135651f00809cc186
7	1125899906842624	2251799813685248	Table 7	lobby	6250721997851517992	3	1798181891811	\N	0	{"opened":"2026-12-25T06:58:11.683Z","chairs":[{"name":"North","holder":{"person":{"id":3377699720527872,"last_seen":"2026-12-25T06:58:11.683Z","settings":{"zone":"America/Chicago","quiet":"03:00-03:01"}}}},{"name":"East","holder":{"person":{"id":4503599627370496,"last_seen":"2026-12-25T06:58:11.688Z","settings":{"away":{"until":"2026-12-27T06:58:11.795753297Z","computer_plays":false}},"partner":5629499534213120}}}],"host":3377699720527872,"base":null,"deadline":"PT24H","wait":null,"due":"2027-01-01T06:58:11.683Z","requests":[3986384427247288541]}	\N
\.


--
-- Data for Name: timers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.timers (table_id, due_at) FROM stdin;
3	1798225151129
5	1798225151158
2	1798225151460
4	1799391491667
7	1798786691683
\.


--
-- Name: messages_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.messages_id_seq', 622, true);


--
-- Name: tables_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.tables_id_seq', 8, true);


--
-- Name: _sqlx_migrations _sqlx_migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);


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
-- Name: table_people table_people_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_people
    ADD CONSTRAINT table_people_pkey PRIMARY KEY (person_id, table_id);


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
-- Name: messages_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_table ON public.messages USING btree (table_id);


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

CREATE UNIQUE INDEX messages_kept ON public.messages USING btree (table_id, person_id) WHERE (notice IS NULL);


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
-- Name: starters_by_person; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX starters_by_person ON public.starters USING btree (person_id);


--
-- Name: table_people_by_table; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX table_people_by_table ON public.table_people USING btree (table_id);


--
-- Name: tables_by_channel; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tables_by_channel ON public.tables USING btree (channel_id, id);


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
-- Name: messages messages_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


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
-- Name: table_people table_people_table_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.table_people
    ADD CONSTRAINT table_people_table_id_fkey FOREIGN KEY (table_id) REFERENCES public.tables(id) ON DELETE CASCADE;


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
-- PostgreSQL database dump complete
--


