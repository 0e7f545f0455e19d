-- What a server calls a book with no wilds. Each table has a copy, so that a move reads one row.
ALTER TABLE servers ADD COLUMN book_names text;
ALTER TABLE tables ADD COLUMN book_names text;
