-- A fusion run's estimate of its own reliability, made without gold. A run of an older release has no row.
CREATE VIEW trust_reports AS
SELECT r.id AS run, (t.report ->> 'comparability')::DOUBLE AS comparability,
       (t.report ->> 'confidentWords')::INTEGER AS confident_words, (t.report ->> 'isTrusted')::BOOLEAN AS is_trusted,
       coalesce((t.report -> 'warnings')::VARCHAR[], []) AS warnings
FROM (SELECT id, unnest(stages) AS stage FROM store.runs WHERE method = 'fusion') r
JOIN store.stages s ON s.id = r.stage JOIN store.tasks t ON t.stage = s.id
WHERE s.name = 'fusion' AND json_exists(t.report, '$.isTrusted');
