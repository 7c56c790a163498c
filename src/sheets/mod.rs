//! The one reader and writer of CSV files, workbooks and pasted text.
