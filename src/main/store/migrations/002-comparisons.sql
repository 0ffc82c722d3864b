CREATE TABLE comparisons (
  id INTEGER PRIMARY KEY,
  heading_json TEXT NOT NULL
) STRICT;

CREATE TABLE comparison_runs (
  comparison_id INTEGER NOT NULL REFERENCES comparisons,
  number INTEGER NOT NULL,
  split_id INTEGER NOT NULL REFERENCES splits,
  run_json TEXT NOT NULL,
  PRIMARY KEY (comparison_id, number)
) STRICT;
