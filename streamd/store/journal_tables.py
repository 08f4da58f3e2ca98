"""The journal's tables, and their upgrade."""

from functools import partial

from streamd.errors import JournalError
from streamd.store.database import Schema, run_statements

_FORMAT_1 = (
    """CREATE TABLE events (
        offset INTEGER PRIMARY KEY, time REAL NOT NULL, type TEXT NOT NULL, camera TEXT, subject TEXT,
        body BLOB NOT NULL
    )""",
    "CREATE INDEX events_by_time ON events (time)",
    "CREATE INDEX events_by_subject ON events (subject) WHERE subject IS NOT NULL",
    """CREATE TABLE tracks (
        offset INTEGER PRIMARY KEY, track TEXT NOT NULL UNIQUE, camera TEXT NOT NULL, kind TEXT NOT NULL,
        started REAL NOT NULL, duration REAL, status TEXT, subject TEXT, latest INTEGER NOT NULL, verdict INTEGER
    )""",
    "CREATE INDEX open_tracks ON tracks (offset) WHERE duration IS NULL",
    "CREATE INDEX tracks_by_time ON tracks (started)",
    "CREATE INDEX tracks_by_camera ON tracks (camera, started, status, kind)",
    "CREATE INDEX tracks_by_status ON tracks (status, started, kind)",
    "CREATE INDEX tracks_by_kind ON tracks (kind, started)",
    "CREATE INDEX tracks_by_subject ON tracks (subject, started, camera, status, kind) WHERE subject IS NOT NULL",
    "CREATE TABLE people (person TEXT PRIMARY KEY) WITHOUT ROWID",
    "CREATE TABLE head (newest INTEGER NOT NULL)",
    # Offsets start from the clock, so that one saved from an earlier journal is never taken for ours.
    "INSERT INTO head VALUES (strftime('%s', 'now') * 1000)",
)
_FORMAT_2 = (
    # Some journals of format 1 have this table already.
    "CREATE TABLE IF NOT EXISTS corrections (track TEXT PRIMARY KEY, was TEXT, person TEXT) WITHOUT ROWID",
    # This many of a track's corrections were applied by a command, and their announcements are still to come.
    "ALTER TABLE corrections ADD COLUMN unannounced INTEGER NOT NULL DEFAULT 0",
    # `offset` is that of the visit's start, and `latest` that of the event which holds its present state.
    # `original` is its verdict before the user corrected it, and `naming` is what else undoing that must take back.
    """CREATE TABLE visits (
        offset INTEGER PRIMARY KEY, visit TEXT NOT NULL UNIQUE, latest INTEGER NOT NULL, started REAL NOT NULL,
        last_seen REAL NOT NULL, duration REAL, merged_into TEXT, dismissed INTEGER NOT NULL DEFAULT 0,
        original BLOB, naming BLOB
    )""",
    "CREATE INDEX visits_by_duration ON visits (duration)",
    "CREATE INDEX merged_visits ON visits (merged_into) WHERE merged_into IS NOT NULL",
    # A visit has a row here for each of its cameras and one for any camera, so that one index serves each filter.
    """CREATE TABLE visit_list (
        offset INTEGER NOT NULL, camera TEXT NOT NULL, dismissed INTEGER NOT NULL, started REAL NOT NULL, ended REAL,
        status TEXT NOT NULL, person TEXT, PRIMARY KEY (offset, camera)
    ) WITHOUT ROWID""",
    "CREATE INDEX visit_list_by_time ON visit_list (dismissed, camera, started, offset, ended)",
    "CREATE INDEX visit_list_by_status ON visit_list (dismissed, camera, status, started, offset, ended)",
    """CREATE INDEX visit_list_by_person ON visit_list (dismissed, camera, person, started, offset, ended, status)
       WHERE person IS NOT NULL""",
    # In these two, what belonged to a merged visit belongs to the one that it joined.
    "CREATE TABLE visit_events (offset INTEGER PRIMARY KEY, visit TEXT NOT NULL)",
    "CREATE INDEX events_of_visit ON visit_events (visit)",
    # A body's track can be in two visits, if it turned out to carry someone else.
    "CREATE TABLE visit_tracks (track TEXT, visit TEXT, PRIMARY KEY (track, visit)) WITHOUT ROWID",
    "CREATE INDEX tracks_of_visit ON visit_tracks (visit)",
)
"""These change no stored row, so the upgrade is quick however long the journal is."""
FIRST_WITH_VISITS = 2
ANY_CAMERA = ""

JOURNAL = Schema(
    kind="journal",
    application=b"strj",
    statements=_FORMAT_1,
    error=JournalError,
    recovery="a new one is started",
    upgrades=(partial(run_statements, _FORMAT_2),),
)
