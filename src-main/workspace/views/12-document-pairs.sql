-- A decision is listed under every version of its corpus.
CREATE VIEW pair_decisions AS
SELECT v.corpus, d.source, d.target, d.status, d.decided
FROM store.pair_decisions d JOIN store.corpus_versions v USING (lineage);

-- A corpus's current alignment is the automatic one that has the fewest withdrawn decisions, then the fewest missing
-- ones, then the most recently used vocabulary.
CREATE VIEW document_alignments AS
WITH stages AS (
  SELECT s.id, v.corpus, v.id AS vocabulary, s.settings, t.report, (s.settings ->> 'alignment') = 'auto' AS is_auto
  FROM store.stages s JOIN vocabularies v ON v.id = s.inputs[1] JOIN store.tasks t ON t.stage = s.id
  WHERE s.name = 'alignment'
), applied AS (
  SELECT id, status, unnest((settings -> (status || '-pairs'))::VARCHAR[][]) AS names
  FROM stages, (VALUES ('confirmed'), ('broken')) statuses(status)
), expected AS (
  SELECT id, status, [source, target] AS names FROM stages JOIN pair_decisions USING (corpus)
), differences AS (
  SELECT id, count(*) FILTER (e.id IS NULL) AS withdrawn_count, count(*) FILTER (a.id IS NULL) AS missing_count
  FROM applied a FULL JOIN expected e USING (id, status, names) GROUP BY id
), uses AS (
  SELECT vocabulary, max(created) AS last_used
  FROM (SELECT vocabulary, created FROM store.runs UNION ALL SELECT vocabulary, chosen FROM store.vocabulary_choices)
  GROUP BY vocabulary
)
SELECT id, corpus, vocabulary, settings, report,
       is_auto AND row_number() OVER (
         PARTITION BY corpus
         ORDER BY is_auto DESC, coalesce(withdrawn_count, 0), coalesce(missing_count, 0), last_used DESC NULLS LAST, id DESC
       ) = 1 AS is_current,
       coalesce(withdrawn_count + missing_count, 0) = 0 AS is_up_to_date
FROM stages LEFT JOIN differences USING (id) LEFT JOIN uses USING (vocabulary);

CREATE MACRO given_pairs() AS TABLE
SELECT s.stage AS corpus, s.pair, s.document AS source, t.document AS target
FROM store.alignments s JOIN store.alignments t USING (stage, pair) WHERE s.side = 0 AND t.side = 1;

-- A given pair keeps its number in `documents`, and the other pairs are numbered after the given ones.
-- model_pair is the index that a topic model stores.
CREATE MACRO numbered_pairs() AS TABLE
SELECT p.stage AS alignment, c.id AS corpus, p.source, p.target, p.score, p.status,
       coalesce(g.pair, c.pairs - 1 + row_number() OVER by_origin)::INTEGER AS pair,
       CASE WHEN p.status <> 'rejected' THEN row_number() OVER by_use - 1 END AS model_pair
FROM store.document_pairs p JOIN store.stages s ON s.id = p.stage JOIN vocabularies v ON v.id = s.inputs[1]
JOIN corpora c ON c.id = v.corpus
LEFT JOIN given_pairs() g ON g.corpus = c.id AND g.source = p.source AND g.target = p.target
WINDOW by_origin AS (PARTITION BY p.stage, g.pair IS NULL ORDER BY p.source),
       by_use AS (PARTITION BY p.stage, p.status = 'rejected' ORDER BY p.source);

CREATE VIEW document_pairs AS
SELECT p.corpus, p.alignment, p.pair, s.name AS source, t.name AS target, p.score, p.status,
       p.source AS source_document, p.target AS target_document
FROM numbered_pairs() p
JOIN store.documents s ON s.stage = p.corpus AND s.side = 0 AND s.document = p.source
JOIN store.documents t ON t.stage = p.corpus AND t.side = 1 AND t.document = p.target;

-- False for the statuses whose documents are not partners.
CREATE MACRO is_active_pair(status) AS status IN ('given', 'inferred', 'confirmed');

-- The pairs of the corpus's current alignment, or else its given pairs, with the stored decisions applied.
CREATE MACRO current_pairs(corpus_id) AS TABLE
WITH current_alignment AS MATERIALIZED (
  SELECT id FROM document_alignments WHERE corpus = corpus_id AND is_current
), given AS (
  SELECT source, target, true AS is_given FROM given_pairs() WHERE corpus = corpus_id
), aligned AS (
  SELECT source, target, score, status FROM store.document_pairs WHERE stage = (FROM current_alignment)
  UNION ALL SELECT source, target, NULL, 'given' FROM given WHERE NOT EXISTS (FROM current_alignment)
), decided AS MATERIALIZED (
  -- Where several documents have a name, a decision applies to the given pairs among them.
  SELECT s.document AS source, t.document AS target, d.status AS decision
  FROM pair_decisions d
  JOIN store.documents s ON s.stage = corpus_id AND s.side = 0 AND s.name = d.source
  JOIN store.documents t ON t.stage = corpus_id AND t.side = 1 AND t.name = d.target
  LEFT JOIN given g ON g.source = s.document AND g.target = t.document
  WHERE d.corpus = corpus_id QUALIFY is_given OR count(*) OVER (PARTITION BY d.source, d.target) = 1
), resolved AS (
  SELECT source, target, score, CASE
    WHEN decision IS NOT NULL THEN decision
    WHEN source IN (SELECT source FROM decided WHERE decision = 'confirmed')
      OR target IN (SELECT target FROM decided WHERE decision = 'confirmed') THEN if(is_given, 'rejected', NULL)
    WHEN status = 'confirmed' THEN if(is_given, 'given', NULL)
    ELSE status END AS status
  FROM aligned FULL JOIN decided USING (source, target) LEFT JOIN given USING (source, target)
)
SELECT source AS source_document, target AS target_document, score, status FROM resolved WHERE status IS NOT NULL;

-- current_pairs with the names, and a row with the status `unpaired` for each document that has no partner.
CREATE MACRO document_partners(corpus_id) AS TABLE
WITH pairs AS MATERIALIZED (FROM current_pairs(corpus_id)),
sources AS (SELECT document AS source_document, name, title FROM store.documents WHERE stage = corpus_id AND side = 0),
targets AS (SELECT document AS target_document, name, title FROM store.documents WHERE stage = corpus_id AND side = 1),
partners AS (
  FROM pairs
  UNION ALL SELECT source_document, NULL, NULL, 'unpaired'
  FROM sources ANTI JOIN (FROM pairs WHERE is_active_pair(status)) USING (source_document)
  UNION ALL SELECT NULL, target_document, NULL, 'unpaired'
  FROM targets ANTI JOIN (FROM pairs WHERE is_active_pair(status)) USING (target_document)
)
SELECT s.name AS source, t.name AS target, score, status, source_document, target_document,
       s.title AS source_title, t.title AS target_title
FROM partners LEFT JOIN sources s USING (source_document) LEFT JOIN targets t USING (target_document);
