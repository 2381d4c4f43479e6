CREATE TABLE store.exclusions (
  stage INTEGER, part INTEGER, side UTINYINT, document INTEGER, start INTEGER, length INTEGER, reason VARCHAR, language VARCHAR
);
