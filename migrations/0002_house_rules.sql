-- The key of the rules that a table gets when none are named: a set's, a preset's or a file's.
ALTER TABLE servers ADD COLUMN default_rules text;

CREATE TABLE rule_sets (
    server_id bigint NOT NULL REFERENCES servers ON DELETE CASCADE,
    -- The name with its letter case ironed out.
    key       text NOT NULL,
    name      text NOT NULL,
    -- The preset that it is compared with.
    base      text NOT NULL,
    -- JSON: every setting.
    rules     text NOT NULL,
    PRIMARY KEY (server_id, key)
);

-- The rules that a manager is changing and has not saved.
CREATE TABLE rule_drafts (
    person_id  bigint NOT NULL,
    server_id  bigint NOT NULL,
    base       text NOT NULL,
    rules      text NOT NULL,
    changed_at bigint NOT NULL,
    PRIMARY KEY (person_id, server_id)
);
