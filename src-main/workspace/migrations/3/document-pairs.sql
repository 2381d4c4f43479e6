CREATE TABLE store.document_pairs (stage INTEGER, part INTEGER, source INTEGER, target INTEGER, score FLOAT, status VARCHAR);
