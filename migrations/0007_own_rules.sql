-- A person's own rule sets, which they can use in any server. The columns are those of `rule_sets`.
CREATE TABLE own_rule_sets (
    person_id bigint NOT NULL,
    key       text NOT NULL,
    name      text NOT NULL,
    base      text NOT NULL,
    rules     text NOT NULL,
    PRIMARY KEY (person_id, key)
);
