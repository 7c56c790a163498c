//! Making a drawn face.
