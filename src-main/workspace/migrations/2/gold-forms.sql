-- Format 1 stored a gold set in the letter case of the first run that it scored. Later sets are stored as given.
ALTER TABLE store.gold_sets ADD COLUMN is_legacy BOOLEAN;
UPDATE store.gold_sets SET is_legacy = true;
-- Each word under each folding, in the order of the macro word_folding. NULL until the set is first used.
ALTER TABLE store.gold_pairs ADD COLUMN source_forms VARCHAR[];
ALTER TABLE store.gold_pairs ADD COLUMN target_forms VARCHAR[];
