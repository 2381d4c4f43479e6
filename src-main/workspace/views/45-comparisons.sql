CREATE VIEW experiments AS SELECT id, name, spec, created FROM store.experiments;

-- A rename overrides the experiment's label. Another experiment's label never shows here.
CREATE VIEW experiment_runs AS
SELECT m.experiment, m.run, m.position, m.corpus_name, m.label,
       CASE WHEN r.is_renamed THEN r.name ELSE m.label END AS display_name
FROM store.experiment_runs m LEFT JOIN store.runs r ON r.id = m.run;

CREATE VIEW experiment_gold AS SELECT experiment, gold_set, position, corpus_name, name FROM store.experiment_gold;

-- A word that is in no development fold is a test word.
CREATE VIEW gold_words AS
SELECT DISTINCT gold_set, source, fold, coalesce(split, 'test') AS split, spelling FROM store.gold_pairs;

-- The evaluations of run_ids. Runs of built-in methods decide the word set, and imports do so only where there is none.
-- Gold words that any deciding run folds together are one word for all, which is what shared_folding gives.
CREATE MACRO compared_evaluations(run_ids) AS TABLE
SELECT *, bit_or(CASE WHEN is_deciding THEN folding END) OVER (PARTITION BY gold_set) AS shared_folding
FROM (
  SELECT e.run, e.gold_set, e.stage, r.vocabulary, word_folding(r.settings) AS folding,
         coalesce(r.settings ->> 'seed-lexicon', '[]') AS seeds,
         NOT is_imported(r.method) OR bool_and(is_imported(r.method)) OVER (PARTITION BY e.gold_set) AS is_deciding
  FROM store.evaluations e JOIN store.runs r ON r.id = e.run WHERE list_contains(run_ids, e.run)
);

-- Maps run_source, a gold word in gold_ranks of a run with that folding, to source, its form in the shared word set.
-- Format 1 scored some runs on the stored spelling, so that maps too.
CREATE MACRO compared_sources(run_ids) AS TABLE
SELECT DISTINCT * FROM (
  SELECT k.gold_set, k.folding, unnest([run_form.source_form, run_form.source]) AS run_source, shared_form.source_form AS source
  FROM (SELECT DISTINCT gold_set, folding, shared_folding FROM compared_evaluations(run_ids)) k
  JOIN gold_forms run_form ON run_form.gold_set = k.gold_set AND run_form.folding = k.folding
  JOIN gold_forms shared_form ON shared_form.gold_set = k.gold_set AND shared_form.folding = k.shared_folding
    AND shared_form.source = run_form.source AND shared_form.target = run_form.target
);

-- The gold words of run_ids, except any in a seed lexicon. Those that are covered are the runs' shared word set.
CREATE MACRO compared_words(run_ids) AS TABLE
WITH representatives AS (
  -- Runs with the same vocabulary and seed lexicon cover the same words, unless format 1 scored the earlier ones.
  SELECT gold_set, vocabulary, folding, shared_folding, unnest(list_distinct([min(stage), max(stage)])) AS stage
  FROM compared_evaluations(run_ids) WHERE is_deciding GROUP BY gold_set, vocabulary, folding, shared_folding, seeds
), coverage AS (
  SELECT k.gold_set, m.source, bool_or(g.status = 'covered') AS covered, max(g.frequency) AS frequency,
         max(nullif(w.pos, '')) AS pos
  FROM representatives k JOIN store.gold_ranks g USING (stage)
  JOIN compared_sources(run_ids) m ON m.gold_set = k.gold_set AND m.folding = k.folding AND m.run_source = g.source
  LEFT JOIN store.words w ON w.stage = k.vocabulary AND w.side = 0 AND w.word = g.source
  GROUP BY k.gold_set, m.source HAVING NOT bool_or(g.status = 'seed')
), attributes AS (
  -- Development folds come first, so the least fold and the least split agree.
  SELECT f.gold_set, f.source_form AS source, min(f.fold) AS fold, min(coalesce(f.split, 'test')) AS split,
         arg_min(f.spelling, list_position(['identical', 'similar', 'different'], f.spelling)) AS spelling,
         list_sort(list(DISTINCT f.target)) AS translations
  FROM gold_forms f SEMI JOIN representatives k ON k.gold_set = f.gold_set AND k.shared_folding = f.folding
  GROUP BY f.gold_set, f.source_form
)
FROM coverage JOIN attributes USING (gold_set, source);

-- Each run's result for each gold word, under its form in the shared word set. A run that distinguishes several spellings of
-- the word is scored on one, the most frequent that it covers, so that it gets no second attempt.
CREATE MACRO compared_ranks(run_ids) AS TABLE
SELECT e.run, e.gold_set, e.stage, m.source, m.run_source, nullif(g.rank, 0) AS rank,
       nullif(g.translation, '') AS translation, nullif(g.answer, '') AS answer
FROM compared_evaluations(run_ids) e JOIN store.gold_ranks g USING (stage)
JOIN compared_sources(run_ids) m ON m.gold_set = e.gold_set AND m.folding = e.folding AND m.run_source = g.source
QUALIFY row_number() OVER (
  PARTITION BY e.run, e.gold_set, m.source
  ORDER BY g.status = 'covered' DESC, g.frequency DESC, g.answer = '', g.source) = 1;

-- Each run's rank for each word of the shared set. It is NULL where the run lacks the word, which counts as wrong.
CREATE MACRO shared_ranks(run_ids) AS TABLE
SELECT g.run, w.* EXCLUDE (covered, translations), g.rank, g.translation, g.answer, g.run_source, w.translations
FROM compared_words(run_ids) w JOIN compared_ranks(run_ids) g USING (gold_set, source)
WHERE w.covered;

-- Edges ascend, and each is the highest frequency of its bucket: [50] gives the paper's '≤ 50' and '> 50'.
CREATE MACRO frequency_bucket_number(frequency, edges) AS len(list_filter(edges, lambda edge: edge < frequency));
CREATE MACRO frequency_bucket_name(number, edges) AS CASE
  WHEN len(edges) = 0 THEN 'all'
  WHEN number = 0 THEN '≤ ' || edges[1]
  WHEN number = len(edges) THEN '> ' || edges[number]
  WHEN edges[number] + 1 = edges[number + 1] THEN edges[number + 1]::VARCHAR
  ELSE (edges[number] + 1) || '–' || edges[number + 1] END;

-- compared_words with each word's bucket. kind is 'frequency' (numbers are the edges), 'quantiles' (numbers is
-- [bucket count]), 'pos', 'spelling' or 'none'.
CREATE MACRO bucketed_words(run_ids, kind, numbers) AS TABLE
WITH compared AS (FROM compared_words(run_ids)), sorted AS (
  SELECT gold_set, list_sort(list(frequency) FILTER (covered)) AS frequencies FROM compared GROUP BY gold_set
), bucket_edges AS (
  SELECT gold_set, list_sort(list_distinct(CASE kind
    WHEN 'quantiles' THEN list_transform(
      range(1, least(numbers[1], 100)::INTEGER), lambda part: frequencies[ceil(part * len(frequencies) / numbers[1])::INTEGER])
    ELSE numbers::INTEGER[] END)) AS edges
  FROM sorted
)
SELECT w.*,
  CASE kind
    WHEN 'spelling' THEN list_position(['identical', 'similar', 'different'], spelling)
    WHEN 'pos' THEN 0
    WHEN 'none' THEN 0
    ELSE frequency_bucket_number(frequency, edges) END AS bucket_number,
  CASE kind
    WHEN 'spelling' THEN spelling
    WHEN 'pos' THEN coalesce(pos, 'untagged')
    WHEN 'none' THEN 'all'
    ELSE frequency_bucket_name(bucket_number, edges) END AS bucket
FROM compared w JOIN bucket_edges USING (gold_set);
