-- A decision is listed under every version of its corpus, so that it joins to the runs of each.
CREATE VIEW decisions AS
SELECT v.corpus, d.source, d.target, d.status, d.note, d.decided
FROM store.decisions d JOIN store.corpus_versions v ON v.lineage = d.corpus;

CREATE VIEW saved_queries AS SELECT name, sql FROM store.saved_queries;

CREATE VIEW notes AS SELECT id, note FROM store.notes UNION ALL SELECT id, note FROM store.runs WHERE note IS NOT NULL;
