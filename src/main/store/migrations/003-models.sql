CREATE TABLE models (
  id INTEGER PRIMARY KEY,
  split_id INTEGER NOT NULL REFERENCES splits,
  card_json TEXT NOT NULL,
  file_text TEXT NOT NULL
) STRICT;

-- The latest row that was not rolled back names the model in service.
CREATE TABLE model_service (
  id INTEGER PRIMARY KEY,
  model_id INTEGER NOT NULL REFERENCES models,
  started_at TEXT NOT NULL,
  rolled_back_at TEXT
) STRICT;
