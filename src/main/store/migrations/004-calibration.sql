CREATE TABLE profiles (
  id TEXT PRIMARY KEY,
  profile_json TEXT NOT NULL
) STRICT;

CREATE TRIGGER profiles_never_change BEFORE UPDATE ON profiles
BEGIN
  SELECT RAISE(ABORT, 'a profile never changes');
END;

CREATE TABLE profiles_in_force (
  camera_serial TEXT PRIMARY KEY,
  profile_id TEXT NOT NULL REFERENCES profiles (id),
  settings_json TEXT NOT NULL
) STRICT;

CREATE TABLE daily_checks (
  id INTEGER PRIMARY KEY,
  profile_id TEXT NOT NULL REFERENCES profiles (id),
  check_json TEXT NOT NULL
) STRICT;
