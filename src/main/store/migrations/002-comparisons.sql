CREATE TABLE comparisons (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  heading_json TEXT NOT NULL,
  -- Null until every run is stored.
  statistics_json TEXT,
  -- The landscape and learning curve, once they have been asked for.
  study_json TEXT
) STRICT;

CREATE TABLE comparison_runs (
  comparison_id INTEGER NOT NULL REFERENCES comparisons,
  recipe INTEGER NOT NULL,
  seed INTEGER NOT NULL,
  run_json TEXT NOT NULL,
  -- The run's test crops, and each method's test and out-of-fold scores.
  scores_msgpack BLOB NOT NULL,
  PRIMARY KEY (comparison_id, recipe, seed)
) STRICT;
