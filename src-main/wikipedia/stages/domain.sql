-- Builds `members`, the domain's articles by side, from `named_titles`, `named_categories` and `pages`.

CREATE TABLE category_links AS
SELECT side, title, namespace, unnest(string_split(categories, chr(10))) AS category FROM pages WHERE categories <> '';

CREATE TABLE members AS
WITH RECURSIVE tree (side, category, remaining_depth) AS (
  SELECT side, title, getvariable('depth') FROM named_categories
  UNION
  SELECT f.side, trim(f.title[strpos(f.title, ':') + 1:]), t.remaining_depth - 1
  FROM tree t JOIN category_links f ON f.side = t.side AND f.category = t.category
  WHERE f.namespace = 14 AND t.remaining_depth > 0
)
SELECT f.side, f.title FROM category_links f JOIN tree t ON f.side = t.side AND f.category = t.category WHERE f.namespace = 0
UNION
SELECT n.side, coalesce(nullif(p.redirect, ''), p.title) FROM named_titles n JOIN pages p USING (side, title);

UPDATE checked_links SET drop_reason = 'domain'
WHERE drop_reason = ''
  AND source NOT IN (SELECT title FROM members WHERE side = 0)
  AND target NOT IN (SELECT title FROM members WHERE side = 1);
