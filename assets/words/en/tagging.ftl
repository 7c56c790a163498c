### The Traits page of the set editor.

## From a sheet

tagging_sheet_refused = No traits were imported. { $cause }

## Steps that can be undone. Each follows "Undo:".

tagging_step_sheet = import a sheet
