-- A user's decision on two documents, by their names, so that it holds for every version. status is confirmed or broken.
CREATE TABLE store.pair_decisions (lineage INTEGER, source VARCHAR, target VARCHAR, status VARCHAR, decided TIMESTAMP);
