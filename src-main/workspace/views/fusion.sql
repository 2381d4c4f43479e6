-- The terms of each fusion score. A candidate's contributions add up to its `score`.
CREATE VIEW fusion_contributions AS
SELECT r.id AS run, s.word AS source, t.word AS target, c.score, c.confidence,
  term.name AS signal, term.title, term.id::INTEGER AS position, v.contribution
FROM store.runs r
JOIN store.fusion_candidates c ON list_contains(r.stages, c.stage)
JOIN store.words s ON s.stage = r.vocabulary AND s.side = 0 AND s.id = c.source
JOIN store.words t ON t.stage = r.vocabulary AND t.side = 1 AND t.id = c.target
JOIN store.fusion_contributions v ON v.stage = c.stage AND v.candidate = c.id
JOIN store.fusion_terms term ON term.stage = v.stage AND term.id = v.term;

-- The same in wide form, with a fixed set of columns.
CREATE VIEW fusion_signals AS
SELECT run, source, target, score, confidence, coalesce(COLUMNS(* EXCLUDE (run, source, target, score, confidence)), 0)
FROM fusion_contributions PIVOT (
  first(contribution) FOR signal IN (
    'documents', 'spelling', 'frequency', 'context', 'passages', 'leftovers', 'relatives', 'word-class' AS word_class,
    'seed', 'baseline', 'rivals', 'embeddings', 'numbers'
  ) GROUP BY run, source, target, score, confidence
);
