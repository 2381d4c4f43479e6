-- The absolute paths of the files that were read into the workspace, which no export may replace.
CREATE TABLE store.input_files (path VARCHAR);
