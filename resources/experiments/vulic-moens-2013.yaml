# yaml-language-server: $schema=experiment.schema.json
name: vulic-moens-2013
description: >-
  Vulić & Moens (2013), "Cross-Lingual Semantic Similarity of Words as the Similarity of Their Semantic Word
  Responses": four methods on one bilingual topic model a corpus. Gives the shape of their Tables 1 to 4.

# Put your own corpora here. Paths are relative to this file.
corpora:
  - { name: IT-EN-W, path: it-en/pairs.jsonl.gz, from: it, to: en, gold: [it-en/gold.tsv] }
  - { name: ES-EN-W, path: es-en/pairs.jsonl.gz, from: es, to: en, gold: [es-en/gold.tsv] }
  - { name: NL-EN-W, path: nl-en/pairs.jsonl.gz, from: nl, to: en, gold: [nl-en/gold.tsv] }
  - name: NL-EN-W+EP
    path: nl-en/pairs.jsonl.gz
    merge: [nl-en/europarl.jsonl.gz]
    from: nl
    to: en
    gold: [nl-en/gold.tsv]

methods: [direct-swr, topic-bc, ti-cue, response-bc]

# The paper's settings; alpha follows as 50/topics. It gives no number of sweeps.
settings:
  annotator: spacy
  alignment: given
  min-count: 5
  topics: 2000
  beta: 0.01
  top-topics: 200
  top-responses: 2000

tables:
  table-1: { list: responses, method: response-bc }
  table-2: { rows: [method], columns: [corpus, metric], metrics: [acc1, mrr, acc10], baseline: topic-bc }
  table-3: { list: candidates, method: response-bc }
  table-4: { list: only, method: response-bc, top: 6 }
  by-frequency: { metrics: [acc1], buckets: { by: frequency }, baseline: topic-bc }
