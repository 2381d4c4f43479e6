-- Text that an annotation left out of the statistics. `start` counts characters from 0.
CREATE VIEW exclusions AS
SELECT a.corpus, a.id AS annotation, d.pair, side_name(e.side) AS side, e.start, e.length, e.reason,
       nullif(e.language, '') AS language, substr(d.text, e.start + 1, e.length) AS text, e.document
FROM store.exclusions e
JOIN annotations a ON a.id = e.stage
JOIN documents d ON d.corpus = a.corpus AND d.document = e.document AND d.side = side_name(e.side);
