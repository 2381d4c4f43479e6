-- Format 1 had a column for each term of fusion's score. Now each is a row, so a new signal needs no migration.
CREATE TABLE store.fusion_terms (stage INTEGER, part INTEGER, id UTINYINT, name VARCHAR, title VARCHAR);
CREATE TABLE store.fusion_contributions (
  stage INTEGER, part INTEGER, term UTINYINT, candidate INTEGER, contribution FLOAT
);

CREATE OR REPLACE TABLE store.fusion_candidates AS
SELECT stage, part, (row_number() OVER (PARTITION BY stage ORDER BY rowid) - 1)::INTEGER AS id, * EXCLUDE (stage, part)
FROM store.fusion_candidates ORDER BY stage, id;

INSERT INTO store.fusion_contributions
SELECT stage, part, term::UTINYINT AS term_id, id, contribution
FROM store.fusion_candidates UNPIVOT (contribution FOR term IN (
  documents AS '0', spelling AS '1', frequency AS '2', context AS '3', passages AS '4', leftovers AS '5',
  relatives AS '6', word_class AS '7', seed AS '8', baseline AS '9', rivals AS '10'
))
QUALIFY bool_or(contribution <> 0) OVER (PARTITION BY stage, term)
ORDER BY stage, term_id, id;

INSERT INTO store.fusion_terms
SELECT DISTINCT stage, part, term, name, title
FROM store.fusion_contributions JOIN (VALUES
  (0, 'documents', 'Shared documents'), (1, 'spelling', 'Spelling'), (2, 'frequency', 'Frequency'),
  (3, 'context', 'Neighbours'), (4, 'passages', 'Matching passages'), (5, 'leftovers', 'Unexplained words'),
  (6, 'relatives', 'Related words'), (7, 'word-class', 'Word class'), (8, 'seed', 'Seed lexicon'),
  (9, 'baseline', 'Starting value'), (10, 'rivals', 'Rival words')
) terms(term, name, title) USING (term);

CREATE OR REPLACE TABLE store.fusion_candidates AS
SELECT stage, part, id, source, target, score, confidence FROM store.fusion_candidates;
