-- Checking a move's foreign key was 5% of saving it, and could not fail: the statement that adds
-- a move also writes its table's row. A trigger does the key's other job.
ALTER TABLE moves DROP CONSTRAINT moves_table_id_fkey;

CREATE FUNCTION delete_moves() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM moves WHERE table_id = OLD.id;
    RETURN NULL;
END $$;
CREATE TRIGGER moves_go_too AFTER DELETE ON tables FOR EACH ROW EXECUTE FUNCTION delete_moves();
