//! Reading photos and cropping them to faces.
