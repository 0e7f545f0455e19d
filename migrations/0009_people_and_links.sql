-- Every person's id in a table's details: those seated, asked for as partners, lately replaced or
-- offered a seat, and any under the key `who`. Postgres plans a column's own expression anew for
-- each move, and a function's only once.
CREATE FUNCTION people_in(details jsonb) RETURNS jsonb LANGUAGE plpgsql IMMUTABLE AS $$
BEGIN
    RETURN jsonb_path_query_array(details, '$.chairs[*].holder.person.id')
        || jsonb_path_query_array(details, '$.chairs[*].holder.person.partner')
        || jsonb_path_query_array(details, '$.former[*][0]')
        || jsonb_path_query_array(details, '$.offer.to.person')
        || jsonb_path_query_array(details, 'strict $.**{1 to 3}.who');
END $$;

ALTER TABLE tables DROP people;

-- A panel links to the public table's message.
UPDATE tables SET details = details || jsonb_build_object('message', message_id)
FROM messages
WHERE table_id = tables.id AND person_id IS NULL AND notice IS NULL AND message_id > 0
  AND messages.channel_id = tables.channel_id AND status IN ('lobby', 'playing')
  AND jsonb_typeof(details) = 'object';

-- A rematch used to seat people unasked. They are now invited, and have yet to say yes.
UPDATE tables SET details = jsonb_set(details, '{chairs}', (
    SELECT jsonb_agg(
        CASE WHEN chair #> '{holder,person,id}' <> details -> 'host'
             THEN jsonb_set(chair, '{holder,person,invited}', 'true') ELSE chair END ORDER BY place)
    FROM jsonb_array_elements(details -> 'chairs') WITH ORDINALITY AS chairs (chair, place)))
WHERE status = 'lobby' AND details @? 'strict $.chairs[0]'
  AND to_jsonb(id) IN (SELECT details -> 'rematch' FROM tables WHERE status = 'finished');

ALTER TABLE tables ADD people jsonb NOT NULL GENERATED ALWAYS AS (people_in(details)) STORED;
CREATE INDEX tables_by_person ON tables USING gin (people jsonb_path_ops) WITH (fastupdate = off);
