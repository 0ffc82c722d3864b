CREATE TABLE batches (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL CHECK (kind IN ('import', 'capture')),
  notes TEXT NOT NULL,
  created_at TEXT NOT NULL
) STRICT;

CREATE TABLE lumps (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE crops (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  batch_id INTEGER NOT NULL REFERENCES batches,
  lump_id INTEGER REFERENCES lumps,
  label TEXT NOT NULL CHECK (label IN ('coal', 'gangue', 'mixed', 'foreign', 'unlabelled')),
  simulated INTEGER NOT NULL CHECK (simulated IN (0, 1)),
  scale_factor REAL NOT NULL,
  -- Where the crop lies in the split that the Dataset screen shows.
  part TEXT CHECK (part IN ('train', 'test'))
) STRICT;
CREATE INDEX crops_by_label ON crops (label);

-- Apart from `crops`, so that listing and counting never page through pictures.
CREATE TABLE crop_contents (
  crop_id INTEGER PRIMARY KEY REFERENCES crops,
  pixel_sha256 TEXT NOT NULL UNIQUE,
  created_at TEXT NOT NULL,
  file TEXT,
  conditions_json TEXT,
  png BLOB NOT NULL,
  overview_png BLOB,
  original BLOB
) STRICT;

CREATE TABLE label_history (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  crop_id INTEGER NOT NULL REFERENCES crops,
  label TEXT NOT NULL,
  origin TEXT NOT NULL,
  created_at TEXT NOT NULL
) STRICT;
CREATE INDEX label_history_by_crop ON label_history (crop_id);

CREATE TABLE set_aside_lumps (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  batch_id INTEGER NOT NULL REFERENCES batches,
  reason TEXT NOT NULL,
  overview_png BLOB NOT NULL
) STRICT;

-- The crops that something was made from, with their labels and lumps as they were then.
CREATE TABLE versions (
  id INTEGER PRIMARY KEY,
  sha256 TEXT NOT NULL UNIQUE,
  created_at TEXT NOT NULL,
  data_json TEXT NOT NULL,
  members_json TEXT NOT NULL
) STRICT;

CREATE TABLE splits (
  id INTEGER PRIMARY KEY,
  version_id INTEGER NOT NULL REFERENCES versions,
  settings_json TEXT NOT NULL,
  test_crop_ids_json TEXT NOT NULL
) STRICT;

CREATE TABLE shown_split (
  id INTEGER PRIMARY KEY CHECK (id = 1),
  split_id INTEGER NOT NULL REFERENCES splits,
  last_label_change INTEGER NOT NULL
) STRICT;
