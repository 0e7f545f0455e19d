-- So that the hourly search for closed lobbies does not read every game.
CREATE INDEX tables_closed ON tables (id) WHERE status = 'closed';
