-- Each metric is the mean of one of these over words. A word that was not ranked has a NULL rank, and adds 0.
CREATE MACRO hit(rank, k) AS coalesce(rank <= k, false)::INTEGER;
CREATE MACRO reciprocal_rank(rank) AS coalesce(1 / rank, 0);
CREATE MACRO reciprocal_rank_at(rank, n) AS hit(rank, n) * reciprocal_rank(rank);

-- The standard metrics of a group of gold words, as a struct. `counts` is true for the words in the denominator.
CREATE MACRO figures(rank, counts) AS {
  gold_words: count(*),
  covered_words: count(*) FILTER (counts),
  coverage: avg(counts::INTEGER),
  acc1: avg(CASE WHEN counts THEN hit(rank, 1) END),
  acc5: avg(CASE WHEN counts THEN hit(rank, 5) END),
  acc10: avg(CASE WHEN counts THEN hit(rank, 10) END),
  -- Summed as decimals, so that the last digit does not depend on the order of the rows.
  mrr: avg(CASE WHEN counts THEN reciprocal_rank(rank)::DECIMAL(18, 15) END),
  acc1_all: avg(hit(rank, 1))
};

CREATE VIEW gold_sets AS SELECT id, corpus, name, hash, origin, created FROM store.gold_sets;

CREATE VIEW gold_pairs AS SELECT gold_set, source, target, fold, split, spelling FROM store.gold_pairs;

CREATE VIEW evaluations AS SELECT run, gold_set FROM store.evaluations;

CREATE VIEW gold_ranks AS
SELECT e.run, e.gold_set, g.source, g.status, g.frequency, nullif(g.rank, 0) AS rank,
       nullif(g.translation, '') AS translation, nullif(g.answer, '') AS answer
FROM store.evaluations e JOIN store.gold_ranks g USING (stage);

-- cut is the length of an imported ranking's longest list: no metric of that run counts a rank beyond it.
CREATE VIEW metrics AS
SELECT m.run, r.method, r.corpus, m.gold_set, unnest(m.figures), r.signature || '|gold:' || g.hash[:8] AS signature,
       (t.report ->> 'cut')::INTEGER AS cut
FROM (
  SELECT run, gold_set, figures(rank, status = 'covered') AS figures
  FROM gold_ranks WHERE status <> 'seed' GROUP BY run, gold_set
) m
JOIN store.runs r ON r.id = m.run
JOIN store.gold_sets g ON g.id = m.gold_set
LEFT JOIN store.tasks t ON t.stage = r.ranking AND t.part = 0;

CREATE VIEW bucket_metrics AS
SELECT run, gold_set, bucket, unnest(figures)
FROM (
  SELECT run, gold_set, CASE WHEN frequency <= 50 THEN '≤ 50' ELSE '> 50' END AS bucket, figures(rank, true) AS figures
  FROM gold_ranks WHERE status = 'covered' GROUP BY run, gold_set, bucket
);
