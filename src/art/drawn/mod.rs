//! Drawing faces and trait pictures from vector parts.
