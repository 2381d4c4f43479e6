-- Builds `filtered_pairs` (each pair with its drop reason or '') from `pairs`, `texts` and the filter variables.

CREATE TABLE filtered_pairs AS
SELECT
  p.source, p.target,
  s.file_index AS source_file, s.text_start AS source_start, s.text_bytes AS source_bytes,
  t.file_index AS target_file, t.text_start AS target_start, t.text_bytes AS target_bytes,
  s.words AS source_words, t.words AS target_words, s.sentences AS source_sentences, t.sentences AS target_sentences,
  CASE
    WHEN s.is_disambiguation + t.is_disambiguation > 0 THEN 'disambiguation'
    WHEN least(s.text_bytes, t.text_bytes) = 0 THEN 'empty'
    WHEN least(s.words, t.words) < getvariable('min_words') THEN 'short'
    WHEN greatest(s.words, t.words) > getvariable('max_ratio') * least(s.words, t.words) THEN 'ratio'
    ELSE ''
  END AS drop_reason
FROM pairs p
JOIN texts s ON s.side = 0 AND s.title = p.source
JOIN texts t ON t.side = 1 AND t.title = p.target;

-- A pair's sort key depends only on the seed and its title, so a larger sample is a superset of a smaller one.
UPDATE filtered_pairs SET drop_reason = 'sample'
WHERE source IN (
  SELECT source FROM filtered_pairs WHERE drop_reason = ''
  QUALIFY row_number() OVER (ORDER BY md5(getvariable('seed') || ' ' || source)) > getvariable('sample')
);
