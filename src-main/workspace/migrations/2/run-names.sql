-- True where the user chose the name, which then overrides the labels of experiments.
ALTER TABLE store.runs ADD COLUMN is_renamed BOOLEAN;
UPDATE store.runs SET is_renamed = true
WHERE name IS NOT NULL AND name NOT IN (SELECT label FROM store.experiment_runs WHERE run = id AND label IS NOT NULL)
  AND (method NOT LIKE 'imported-%' OR id IN (SELECT run FROM store.experiment_runs))
  -- Format 1 gave a second import of one name a numbered label, which is no rename.
  AND NOT EXISTS (FROM store.experiment_runs WHERE run = id AND starts_with(label, name || ' ('));
