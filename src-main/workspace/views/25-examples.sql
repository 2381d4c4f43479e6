-- An example sentence is long enough to show a word's sense, and short enough for a table cell. The penalty counts
-- steps of `tolerance` characters from the ideal length.
CREATE MACRO example_length_penalty(length, tolerance) AS abs(length - 90) // tolerance;
CREATE MACRO max_example_length() AS 400;

-- One sentence per document that contains `term` on the side side_index (0 or 1), with the term's inflected forms.
-- is_shared is true if the document's partner contains `translation`. The ids are constants so that scans skip other stages.
CREATE MACRO example_sentences(corpus_id, annotation_id, vocabulary_id, side_index, term, translation) AS TABLE
WITH entries AS (
  SELECT side, id FROM store.words WHERE stage = vocabulary_id AND word = if(side = side_index, term, translation)
), matches AS (
  SELECT o.side, o.document, o.sentence FROM store.occurrences o JOIN entries e ON e.side = o.side AND e.id = o.word
  WHERE o.stage = vocabulary_id
), shared AS (
  SELECT if(side_index = 0, source_document, target_document) AS document FROM current_pairs(corpus_id)
  WHERE is_active_pair(status)
    AND if(side_index = 0, target_document, source_document) IN (SELECT document FROM matches WHERE side <> side_index)
), selected AS (
  SELECT DISTINCT document, document IN (FROM shared) AS is_shared FROM matches WHERE side = side_index
  ORDER BY is_shared DESC, document LIMIT 50
), best AS (
  SELECT document, is_shared, unnest(min({penalty: example_length_penalty(s.length, 40), start: s.start, length: s.length}))
  FROM selected JOIN matches USING (document) JOIN store.sentences s USING (side, document, sentence)
  WHERE s.stage = annotation_id AND s.side = side_index GROUP BY document, is_shared
), forms AS (
  SELECT coalesce(list(DISTINCT y.form), []) AS forms
  FROM store.type_words t JOIN store.token_types y ON y.part = t.tokens_part AND y.type = t.type
  SEMI JOIN (FROM store.tokens SEMI JOIN best USING (document) WHERE stage = annotation_id AND side = side_index) k
    ON k.part = y.part AND k.type = y.type
  WHERE t.stage = vocabulary_id AND y.stage = annotation_id AND t.word = (SELECT id FROM entries WHERE side = side_index)
)
SELECT b.document, substr(d.text, b.start + 1, least(b.length, max_example_length())) AS sentence, forms, is_shared, penalty
FROM best b JOIN store.documents d USING (document), forms WHERE d.stage = corpus_id AND d.side = side_index;
