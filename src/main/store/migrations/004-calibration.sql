CREATE TABLE profiles (
  id TEXT PRIMARY KEY,
  profile_json TEXT NOT NULL
) STRICT;
