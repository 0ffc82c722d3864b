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

CREATE TABLE profile_marks (
  id INTEGER PRIMARY KEY,
  mark_json TEXT NOT NULL UNIQUE
) STRICT;

-- Only what is filtered, sorted or counted, so that a scan of all crops reads a few megabytes.
CREATE TABLE crops (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  batch_id INTEGER NOT NULL REFERENCES batches,
  lump_id INTEGER REFERENCES lumps,
  profile_mark_id INTEGER REFERENCES profile_marks,
  label TEXT NOT NULL CHECK (label IN ('coal', 'gangue', 'mixed', 'foreign', 'unlabelled')),
  simulated INTEGER NOT NULL CHECK (simulated IN (0, 1)),
  scale_factor REAL NOT NULL,
  -- The local date on which it was stored.
  day TEXT NOT NULL,
  sharpness REAL NOT NULL,
  clipped_share REAL NOT NULL,
  binned INTEGER NOT NULL DEFAULT 0,
  -- Where the crop lies in the split that the Dataset screen shows.
  part TEXT CHECK (part IN ('train', 'test')),
  -- From a model that never saw the crop's lump; positive means gangue. A model never writes `label`.
  score REAL,
  -- Near-duplicates share the id of their earliest crop, until a person sets `not_alike`.
  alike_group INTEGER,
  not_alike INTEGER NOT NULL DEFAULT 0,
  -- Set when the same pixels are offered again under another label.
  dispute TEXT CHECK (dispute IN ('open', 'settled')),
  -- A label that a model doubted, and a person then gave again.
  confirmed_label TEXT
) STRICT;
CREATE INDEX crops_by_lump ON crops (lump_id);
CREATE INDEX crops_by_batch ON crops (batch_id);
CREATE INDEX crops_by_alike_group ON crops (alike_group) WHERE alike_group IS NOT NULL;

CREATE TABLE crop_origins (
  crop_id INTEGER PRIMARY KEY REFERENCES crops,
  pixel_sha256 TEXT NOT NULL UNIQUE,
  created_at TEXT NOT NULL,
  file TEXT,
  conditions_json TEXT,
  -- For finding near-duplicates. A picture too plain to recognise has none.
  signature BLOB
) STRICT;

-- Rows are only ever added, which lets a backup copy them a few at a time.
CREATE TABLE crop_contents (
  crop_id INTEGER PRIMARY KEY REFERENCES crops,
  -- Of the three pictures, one after the other.
  crc32 INTEGER NOT NULL,
  png BLOB NOT NULL,
  overview_png BLOB,
  original BLOB
) STRICT;

CREATE TABLE dataset_state (
  -- Rises whenever a stored crop changes, whichever program changed it.
  revision INTEGER NOT NULL,
  alike_checked_crop_id INTEGER NOT NULL
) STRICT;
INSERT INTO dataset_state VALUES (0, 0);

CREATE TABLE label_history (
  id INTEGER PRIMARY KEY,
  crop_id INTEGER NOT NULL REFERENCES crops,
  label TEXT NOT NULL,
  origin TEXT NOT NULL,
  created_at TEXT NOT NULL
) STRICT;
CREATE INDEX label_history_by_crop ON label_history (crop_id);

CREATE TABLE edits (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  crops INTEGER NOT NULL,
  undone INTEGER NOT NULL
) STRICT;

CREATE TABLE edit_changes (
  edit_id INTEGER NOT NULL REFERENCES edits ON DELETE CASCADE,
  crop_id INTEGER NOT NULL,
  old_value ANY,
  new_value ANY,
  PRIMARY KEY (edit_id, crop_id)
) STRICT, WITHOUT ROWID;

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
  settings_json TEXT NOT NULL,
  stale INTEGER NOT NULL
) STRICT;

-- A cache. `key` is a hash of the recipe and of the code that computed the rows.
CREATE TABLE feature_sets (
  id INTEGER PRIMARY KEY,
  key TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE feature_rows (
  set_id INTEGER NOT NULL REFERENCES feature_sets ON DELETE CASCADE,
  crop_id INTEGER NOT NULL,
  float64s BLOB NOT NULL,
  PRIMARY KEY (set_id, crop_id)
) STRICT;
