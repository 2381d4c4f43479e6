CREATE MACRO side_name(side) AS CASE side WHEN 0 THEN 'source' ELSE 'target' END;
-- What getSearchKey gives for a word that is folded already.
CREATE MACRO search_key(word) AS translate(strip_accents(replace(lower(word), 'œ', 'oe')), 'ıςیک' || chr(8204), 'iσيك');

CREATE VIEW corpora AS
SELECT c.id, c.name, c.source_language, c.target_language, c.annotation, (t.report ->> 'pairs')::INTEGER AS pairs,
       s.key AS hash, c.origin, t.report, c.created, v.lineage, v.version, v.is_latest,
       w.settings AS vocabulary_settings,
       -- In the reports of older releases, every document is in a pair.
       coalesce(t.report ->> '$.documents[0]', t.report ->> 'pairs')::INTEGER AS source_documents,
       coalesce(t.report ->> '$.documents[1]', t.report ->> 'pairs')::INTEGER AS target_documents
FROM store.corpora c JOIN store.stages s USING (id) JOIN store.tasks t ON t.stage = c.id
JOIN store.corpus_versions v ON v.corpus = c.id LEFT JOIN store.vocabulary_choices w ON w.lineage = v.lineage;

CREATE VIEW alignments AS
SELECT stage AS corpus, pair, side_name(side) AS side, document, nullif(score, 'NaN') AS score FROM store.alignments;

CREATE VIEW documents AS
SELECT stage AS corpus, pair, side_name(side) AS side, name, title, text, document
FROM store.documents LEFT JOIN store.alignments USING (stage, side, document);

CREATE VIEW annotations AS
SELECT id, inputs[1] AS corpus, settings ->> 'annotator' AS annotator
FROM store.stages s
WHERE name = 'annotate' AND parts = (SELECT count(*) FROM store.tasks WHERE stage = s.id);

CREATE VIEW tokens AS
SELECT a.corpus, a.id AS annotation, p.pair, side_name(t.side) AS side, t.sentence, t.position, y.form, y.lemma,
       nullif(y.pos, '') AS pos, nullif(t.head, -1) AS head, nullif(y.relation, '') AS relation, t.document
FROM store.tokens t JOIN store.token_types y USING (stage, part, type) JOIN annotations a ON a.id = t.stage
LEFT JOIN store.alignments p ON p.stage = a.corpus AND p.side = t.side AND p.document = t.document;

CREATE VIEW vocabularies AS
SELECT s.id, a.corpus, a.id AS annotation, s.settings, t.report,
       s.id IN (SELECT vocabulary FROM store.vocabulary_choices) AS is_chosen,
       json_merge_patch((SELECT settings FROM store.stages WHERE id = a.id), s.settings) AS all_settings
FROM store.stages s JOIN annotations a ON a.id = s.inputs[1] JOIN store.tasks t ON t.stage = s.id
WHERE s.name = 'vocabulary';

CREATE VIEW words AS
SELECT stage AS vocabulary, side_name(side) AS side, id, word, display, nullif(pos, '') AS pos, frequency, documents
FROM store.words;
