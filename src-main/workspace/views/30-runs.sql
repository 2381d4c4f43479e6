CREATE MACRO is_imported(method) AS starts_with(method, 'imported-');

-- display_name is the run's name, or else its label in the first experiment that has one. Where it is NULL, the run is
-- shown under its method's title. Only imports of format 1 can share a name, or lack one.
CREATE VIEW runs AS
SELECT id, corpus, method, settings, (settings ->> 'seed')::BIGINT AS seed, status, error, seconds, peak_memory,
       vocabulary, model, stages, signature, name, note, created,
       CASE WHEN name IS NULL THEN coalesce(label, CASE WHEN is_imported(method) THEN 'Run ' || id END)
            WHEN id = min(id) OVER (PARTITION BY corpus, name) THEN name
            ELSE coalesce(nullif(label, name), name || ' (run ' || id || ')') END AS display_name
FROM store.runs
LEFT JOIN (
  SELECT run AS id, first(label ORDER BY experiment, position) AS label
  FROM store.experiment_runs WHERE label IS NOT NULL GROUP BY run
) USING (id);

-- The settings that differ among a method's runs on one corpus, and any alpha other than the default.
CREATE VIEW distinguishing_settings AS
SELECT r.id AS run, s.key AS name,
       CASE WHEN s.type = 'ARRAY' THEN 'of ' || json_array_length(s.value) ELSE s.value ->> '$' END AS text
FROM store.runs r, json_each(r.settings) s
WHERE CASE WHEN s.key = 'alpha' THEN NOT is_default_alpha(s.value::DOUBLE, (r.settings ->> 'topics')::DOUBLE) ELSE true END
QUALIFY s.key = 'alpha' OR min(text) OVER (PARTITION BY r.corpus, r.method, s.key)
  <> max(text) OVER (PARTITION BY r.corpus, r.method, s.key);

-- The candidates of imported rankings, including out-of-vocabulary words.
CREATE VIEW imported_candidates AS
SELECT r.id AS run, l.source, l.rank, l.target, CASE WHEN NOT isnan(l.score) THEN l.score END AS score
FROM store.runs r JOIN store.stages k ON k.id = r.ranking JOIN store.imported_lists l ON l.stage = k.inputs[2]
WHERE l.rank IS NOT NULL;

-- score is in single precision; imported_score has every digit of an imported ranking's.
CREATE VIEW candidates AS
SELECT r.id AS run, s.word AS source, c.rank, t.word AS target, c.score,
       CASE WHEN NOT isnan(c.confidence) THEN c.confidence END AS confidence,
       c.source AS source_id, c.target AS target_id, NULL::DOUBLE AS imported_score
FROM store.runs r
JOIN store.candidates c ON c.stage = r.ranking
JOIN store.words s ON s.stage = r.vocabulary AND s.side = 0 AND s.id = c.source
JOIN store.words t ON t.stage = r.vocabulary AND t.side = 1 AND t.id = c.target
UNION ALL
SELECT c.run, c.source, c.rank, c.target, TRY_CAST(c.score AS FLOAT), NULL, s.id, t.id, c.score
FROM imported_candidates c JOIN store.runs r ON r.id = c.run
LEFT JOIN store.words s ON s.stage = r.vocabulary AND s.side = 0 AND s.word = c.source
LEFT JOIN store.words t ON t.stage = r.vocabulary AND t.side = 1 AND t.word = c.target;

-- Each source word's best targets in order. Through `candidates`, DuckDB would read the candidates of every run.
CREATE MACRO top_targets(run_ids, target_count) AS TABLE
WITH ranked AS MATERIALIZED (
  SELECT r.id AS run, r.vocabulary, c.source, c.target, c.rank
  FROM store.candidates c JOIN (FROM store.runs WHERE list_contains(run_ids, id)) r ON r.ranking = c.stage
  WHERE c.rank <= target_count
)
SELECT run, source, list(target ORDER BY rank) AS targets
FROM (
  SELECT run, s.word AS source, t.word AS target, rank FROM ranked
  JOIN store.words s ON s.stage = vocabulary AND s.side = 0 AND s.id = ranked.source
  JOIN store.words t ON t.stage = vocabulary AND t.side = 1 AND t.id = ranked.target
  UNION ALL
  SELECT run, source, target, rank FROM imported_candidates WHERE list_contains(run_ids, run) AND rank <= target_count
) GROUP BY run, source;

-- Domain specificity: log frequency times residual IDF, the log ratio of the document frequency that a Poisson
-- model predicts to the observed one. Terms are bursty; general words are spread evenly.
CREATE MACRO expected_documents(frequency, document_count) AS document_count * (1 - exp(-frequency / document_count));
CREATE MACRO typicality(frequency, documents, document_count) AS ln(1 + frequency) *
  (0.1 + log2(expected_documents(frequency, document_count) / least(documents, expected_documents(frequency, document_count))));
