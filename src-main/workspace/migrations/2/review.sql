-- The versions of one corpus share a lineage, which is the id that the first of them had.
-- store.decisions.corpus is a lineage. given_name is the name at import, which a rename does not change.
CREATE TABLE store.corpus_versions (corpus INTEGER, lineage INTEGER, version INTEGER, is_latest BOOLEAN, given_name VARCHAR);
INSERT INTO store.corpus_versions SELECT id, id, 1, true, name FROM store.corpora;
-- Every location that a lineage was imported from: its source paths, or the lineages that were merged.
CREATE TABLE store.corpus_locations (lineage INTEGER, location JSON, imported TIMESTAMP);
INSERT INTO store.corpus_locations SELECT id, origin, created FROM store.corpora WHERE json_exists(origin, '$.sources');
-- The settings that were last given to "corpus annotate", and the vocabulary that they produced.
CREATE TABLE store.vocabulary_choices (lineage INTEGER, vocabulary INTEGER, settings JSON, chosen TIMESTAMP);
-- The seed lexicon of a run of "review rerun", before the decisions were applied to it.
CREATE TABLE store.reruns (run INTEGER, seed_lexicon JSON);
-- True if the decision was made on a vocabulary that keeps letter case.
ALTER TABLE store.decisions ADD COLUMN is_case_sensitive BOOLEAN;
