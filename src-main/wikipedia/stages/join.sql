-- Builds `checked_links` (each link as a pair of titles, with its drop reason or '') from `pages` and `file_links`.

CREATE TABLE links AS
SELECT l.side, p.title AS from_title, l.to_title, l.drop_reason
FROM file_links l LEFT JOIN pages p ON p.side = l.side AND p.id = l.from_id
WHERE l.from_id >= 0
UNION ALL SELECT side, from_title, to_title, drop_reason FROM file_links WHERE from_id < 0
UNION ALL SELECT side, title, link, '' FROM pages WHERE link <> '';

-- Only the redirects that links lead to are followed, up to three in a row.
CREATE TABLE endpoints AS
SELECT side, title, title AS resolved_title
FROM (SELECT side, from_title AS title FROM links UNION SELECT 1 - side, to_title FROM links);

CREATE MACRO follow_redirects() AS TABLE
SELECT e.side, e.title, coalesce(p.redirect, e.resolved_title) AS resolved_title
FROM endpoints e LEFT JOIN (SELECT side, title, redirect FROM pages WHERE redirect <> '') p
  ON p.side = e.side AND p.title = e.resolved_title;

CREATE OR REPLACE TABLE endpoints AS FROM follow_redirects();
CREATE OR REPLACE TABLE endpoints AS FROM follow_redirects();
CREATE OR REPLACE TABLE endpoints AS FROM follow_redirects();

CREATE OR REPLACE TABLE endpoints AS
SELECT e.*, CASE
    WHEN contains(e.resolved_title, '#') THEN 'section'
    WHEN p.title IS NULL OR p.redirect <> '' THEN 'missing'
    WHEN p.namespace <> 0 THEN 'namespace'
  END AS drop_reason
FROM endpoints e LEFT JOIN pages p ON p.side = e.side AND p.title = e.resolved_title;

-- Deduplicates links that occur in both wikis or in several files.
CREATE TABLE resolved AS
SELECT source, target, max(drop_reason) AS drop_reason
FROM (
  SELECT
    coalesce(if(l.side = 0, f.resolved_title, t.resolved_title), '') AS source,
    coalesce(if(l.side = 0, t.resolved_title, f.resolved_title), '') AS target,
    coalesce(nullif(l.drop_reason, ''), if(l.from_title IS NULL, 'missing', f.drop_reason), t.drop_reason, '') AS drop_reason
  FROM links l
  LEFT JOIN endpoints f ON f.side = l.side AND f.title = l.from_title
  JOIN endpoints t ON t.side = 1 - l.side AND t.title = l.to_title
)
GROUP BY source, target;

DROP TABLE links;
DROP TABLE endpoints;

CREATE TABLE checked_links AS
SELECT r.source, r.target, if(r.drop_reason = '' AND (s.source IS NOT NULL OR t.target IS NOT NULL), 'many', r.drop_reason) AS drop_reason
FROM resolved r
LEFT JOIN (SELECT source FROM resolved WHERE drop_reason = '' GROUP BY source HAVING count(*) > 1) s ON s.source = r.source
LEFT JOIN (SELECT target FROM resolved WHERE drop_reason = '' GROUP BY target HAVING count(*) > 1) t ON t.target = r.target;

DROP TABLE resolved;
