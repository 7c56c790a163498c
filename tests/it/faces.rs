//! `faces show`, `import` and `export`.
