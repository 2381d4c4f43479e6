-- A document has an id of its own on its side, and the pairs are data beside it. In format 1 the two were one number.
CREATE TABLE store.alignments (stage INTEGER, part INTEGER, pair INTEGER, side UTINYINT, document INTEGER, score FLOAT);
INSERT INTO store.alignments SELECT stage, part, pair, side, pair, 'NaN' FROM store.documents ORDER BY stage, pair, side;
ALTER TABLE store.documents RENAME pair TO document;
ALTER TABLE store.tokens RENAME pair TO document;
ALTER TABLE store.sentences RENAME pair TO document;
ALTER TABLE store.occurrences RENAME pair TO document;
