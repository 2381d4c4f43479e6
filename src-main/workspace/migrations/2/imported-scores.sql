-- score is the file's own, and NaN where it has none. Both are NULL for rankings that format 1 imported, whose
-- candidates are in store.candidates.
ALTER TABLE store.imported_lists ADD COLUMN rank INTEGER;
ALTER TABLE store.imported_lists ADD COLUMN score DOUBLE;
