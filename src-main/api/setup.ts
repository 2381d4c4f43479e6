export * from '../pipeline/setup-spacy'
