CREATE VIEW models AS
SELECT s.id, v.corpus, v.id AS vocabulary, (s.settings ->> 'topics')::INTEGER AS topics,
       (s.settings ->> 'sweeps')::INTEGER AS sweeps, (s.settings ->> 'alpha')::DOUBLE AS alpha,
       (s.settings ->> 'beta')::DOUBLE AS beta, (s.settings ->> 'seed')::BIGINT AS seed,
       (t.report ->> 'logLikelihood')::DOUBLE AS log_likelihood, (t.report ->> 'trainSeconds')::DOUBLE AS train_seconds
FROM store.stages s JOIN vocabularies v ON v.id = s.inputs[1] JOIN store.tasks t ON t.stage = s.id
WHERE s.name = 'model';

-- True if alpha has its default value, which follows from the number of topics and so distinguishes no two models.
CREATE MACRO is_default_alpha(alpha, topics) AS abs(alpha * topics - 50) <= 1e-6;

-- Filter on both model and vocabulary, so that DuckDB scans only their rows.
CREATE VIEW topic_words AS
SELECT c.stage AS model, w.stage AS vocabulary, side_name(c.side) AS side, c.word AS id, w.word, w.display, c.topic, c.count
FROM store.topic_counts c
JOIN store.stages m ON m.id = c.stage
JOIN store.words w ON w.stage = m.inputs[1] AND w.side = c.side AND w.id = c.word;

CREATE VIEW topic_counts AS SELECT model, side, word, topic, count FROM topic_words;

-- A model of an older release has no alignment among its inputs, and was trained on the given pairs.
CREATE VIEW pair_topics AS
WITH model_pairs AS (
  SELECT m.id AS model, p.model_pair, p.pair, p.source, p.target
  FROM (SELECT id, unnest(inputs) AS alignment FROM store.stages WHERE name = 'model') m JOIN numbered_pairs() p USING (alignment)
  UNION ALL
  SELECT m.id, g.pair, g.pair, g.source, g.target FROM models m JOIN given_pairs() g USING (corpus)
  WHERE m.id NOT IN (SELECT s.id FROM store.stages s JOIN store.stages a ON list_contains(s.inputs, a.id) WHERE a.name = 'alignment')
)
SELECT t.stage AS model, p.pair, t.topic, t.count, p.source AS source_document, p.target AS target_document
FROM store.pair_topics t JOIN model_pairs p ON p.model = t.stage AND p.model_pair = t.pair;

CREATE VIEW likelihoods AS SELECT stage AS model, sweep, log_likelihood FROM store.likelihoods;

-- In the two spaces of responses, a dimension is a word, whose text is `response`.
CREATE VIEW word_vectors AS
SELECT x.stage, v.id AS vocabulary, x.space, side_name(x.side) AS side, w.word, x.dimension, r.word AS response, x.value
FROM store.word_vectors x
JOIN (SELECT id AS stage, unnest(inputs) AS input FROM store.stages) i USING (stage)
JOIN store.stages v ON v.id = i.input AND v.name = 'vocabulary'
JOIN store.words w ON w.stage = v.id AND w.side = x.side AND w.id = x.word
LEFT JOIN store.words r ON r.stage = v.id AND r.id = x.dimension AND side_name(r.side) || '-responses' = x.space;

-- The display forms and strengths of the responses to source_word, from the model's latest responses stage.
CREATE MACRO word_responses(model_id, vocabulary_id, source_word) AS TABLE
SELECT side_name(r.side) AS side, r.display AS response, x.value
FROM store.word_vectors x
JOIN store.words r ON r.stage = vocabulary_id AND r.id = x.dimension AND side_name(r.side) || '-responses' = x.space
WHERE x.stage = (SELECT max(id) FROM store.stages WHERE name = 'responses' AND list_contains(inputs, model_id))
  AND x.side = 0 AND x.word = (SELECT id FROM store.words WHERE stage = vocabulary_id AND side = 0 AND word = source_word);

-- The vector components of source_word and target_word in the stages of run_ids. The latest stage takes precedence.
CREATE MACRO word_features(run_ids, source_word, target_word) AS TABLE
SELECT x.space, x.dimension, arg_max(x.value, x.stage) FILTER (x.side = 0) AS source,
       arg_max(x.value, x.stage) FILTER (x.side = 1) AS target
FROM (SELECT DISTINCT unnest(stages) AS stage, vocabulary FROM store.runs WHERE list_contains(run_ids, id)) r
JOIN store.word_vectors x USING (stage)
JOIN store.words w ON w.stage = r.vocabulary AND w.side = x.side AND w.id = x.word
WHERE w.word = CASE x.side WHEN 0 THEN source_word ELSE target_word END GROUP BY x.space, x.dimension;
