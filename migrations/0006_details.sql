-- A table's JSON becomes jsonb, so that it is always well formed and Postgres can find the people in it.
-- Text that is not JSON is kept as a string, beside a list of the people whom it was known to hold.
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

-- Every person's id in `details`: those seated, asked for as partners, lately replaced, or offered a seat.
-- A move leaves it as it was, and so touches no index.
ALTER TABLE tables ADD people jsonb NOT NULL GENERATED ALWAYS AS (
    jsonb_path_query_array(details, '$.chairs[*].holder.person.id')
    || jsonb_path_query_array(details, '$.chairs[*].holder.person.partner')
    || jsonb_path_query_array(details, '$.former[*][0]')
    || jsonb_path_query_array(details, '$.offer.to.person')) STORED;
ALTER TABLE tables ALTER details SET STATISTICS 0;
CREATE INDEX tables_by_person ON tables USING gin (people jsonb_path_ops) WITH (fastupdate = off);
DROP TABLE table_people;

-- The ids of the people seated at a table, as a JSON array.
CREATE FUNCTION seated(details jsonb) RETURNS jsonb LANGUAGE sql IMMUTABLE
AS $$ SELECT jsonb_path_query_array(details, '$.chairs[*].holder.person.id') $$;

-- A message for the table's channel has no person. In an array, two nulls count as equal.
DROP INDEX messages_kept;
ALTER TABLE messages ALTER person_id DROP NOT NULL;
UPDATE messages SET person_id = NULL WHERE person_id = 0;
CREATE UNIQUE INDEX messages_kept ON messages (table_id, (ARRAY[person_id])) WHERE notice IS NULL;
